//! What a project calls its pits.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// No row has a pit of this letter.
const BAD_LETTER: &str = "Z";

/// For each side the first and the last in sowing order, written `1-6`, `0-5 7-12` or `A-F L-G`.
#[derive(Clone, Default, PartialEq)]
pub struct Pits {
    pub rows: [[i64; 2]; 2],
    /// The numbers are then the codes of letters.
    pub are_letters: bool,
}

impl Pits {
    pub fn are_distinct(&self) -> bool {
        let [first, last] = self.rows[0];
        self.ours(1, &self.name(first)).is_none_or(|pit| !self.has(pit))
            && self.ours(1, &self.name(last)).is_none_or(|pit| !self.has(pit))
    }

    pub fn count(&self) -> usize {
        self.rows[0][0].abs_diff(self.rows[0][1]) as usize + 1
    }

    fn has(&self, pit: i64) -> bool {
        (1..=self.count() as i64).contains(&pit)
    }

    fn step(&self, seat: usize) -> i64 {
        (self.rows[seat][1] - self.rows[seat][0]).signum()
    }

    pub fn name(&self, number: i64) -> Value {
        match u8::try_from(number).map(char::from) {
            _ if !self.are_letters => number.into(),
            Ok(letter) if letter.is_ascii_alphabetic() => letter.to_string().into(),
            _ => BAD_LETTER.into(),
        }
    }

    /// For our `pit`, which need not exist. One that does not never becomes a `reserved` number, nor
    /// one of the other side's unless the project `knows_the_mover`.
    pub fn theirs(&self, seat: usize, pit: i64, knows_the_mover: bool, reserved: &[i64]) -> Value {
        let outwards = if pit < 1 { -1 } else { 1 };
        let number =
            |pit: i64| self.rows[seat][0].saturating_add((pit - 1).saturating_mul(self.step(seat)));
        let is_fair = |pit: &i64| {
            let is_others =
                self.ours(1 - seat, &self.name(number(*pit))).is_some_and(|it| self.has(it));
            self.has(*pit) || !reserved.contains(&number(*pit)) && (knows_the_mover || !is_others)
        };
        let mut pits = std::iter::successors(Some(pit), |pit| pit.checked_add(outwards));
        let name = self.name(number(pits.find(is_fair).unwrap_or(pit)));
        // Any other letter may be a command.
        let is_a_pit =
            [0, 1].iter().any(|seat| self.ours(*seat, &name).is_some_and(|it| self.has(it)));
        if self.are_letters && !is_a_pit { BAD_LETTER.into() } else { name }
    }

    pub fn ours(&self, seat: usize, name: &Value) -> Option<i64> {
        let letter = || name.as_str().filter(|it| it.len() == 1).map(|it| it.as_bytes()[0].into());
        let number = if self.are_letters { letter() } else { name.as_i64() }?;
        Some(number.checked_sub(self.rows[seat][0])?.checked_mul(self.step(seat))? + 1)
    }

    /// "0 to 5", or "0 to 5 for south and 7 to 12 for north".
    pub fn in_words(&self, sides: &[String; 2]) -> String {
        let [first, second] = self.rows.map(|row| self.range(row, " to "));
        match first == second {
            true => first,
            false => format!("{first} for {} and {second} for {}", sides[0], sides[1]),
        }
    }

    fn range(&self, row: [i64; 2], joint: &str) -> String {
        row.map(|number| crate::model::word(&self.name(number))).join(joint)
    }
}

impl FromStr for Pits {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let are_letters = text.contains(char::is_alphabetic);
        let end = |word: &str| match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(i64::from(*letter)),
            _ => word.parse::<u8>().ok().filter(|_| !are_letters).map(i64::from),
        };
        let ends = text.split(|letter: char| !letter.is_alphanumeric());
        let ends: Option<Vec<_>> =
            ends.filter(|word| !["", "to", "and"].contains(word)).map(end).collect();
        let rows = match ends.as_deref() {
            Some(&[a, b]) if a != b => [[a, b]; 2],
            Some(&[a, b, c, d]) if a != b && a.abs_diff(b) == c.abs_diff(d) => [[a, b], [c, d]],
            _ => {
                return Err("pits are written as `1-6` for both sides, or as `0-5 7-12`".to_owned());
            }
        };
        Ok(Self { rows, are_letters })
    }
}

impl Display for Pits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.rows.map(|row| self.range(row, "-"));
        if first == second { write!(out, "{first}") } else { write!(out, "{first} {second}") }
    }
}

impl Serialize for Pits {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case("1-6", 1, 3, json!(3))]
    #[case("1 to 6, 6 to 1", 1, 1, json!(6))]
    #[case("0-5 7-12", 1, 1, json!(7))]
    #[case("A-F L-G", 1, 2, json!("K"))]
    #[case("0-5", 0, 0, json!(-1))]
    #[case("1-6", 0, 0, json!(-1))]
    #[case("1-6 7-12", 0, 7, json!(13))]
    #[case("A-F", 0, 0, json!("Z"))]
    fn a_bad_pit_is_never_a_command_or_the_other_sides(
        #[case] pits: Pits,
        #[case] seat: usize,
        #[case] pit: i64,
        #[case] name: Value,
    ) {
        let reserved = if pits.rows[0][0] == 1 { vec![0] } else { Vec::new() };
        assert_eq!(pits.theirs(seat, pit, false, &reserved), name);
    }
}
