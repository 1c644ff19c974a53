//! What a project calls its pits.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::model::word;

/// No row has a pit of this letter.
const BAD_LETTER: &str = "Z";

/// For each side the first and the last in sowing order, written `1-6`, `0-5 7-12`, `A-F L-G` or
/// `A1-A6 B1-B6`.
#[derive(Clone, Default, PartialEq)]
pub struct Pits {
    pub rows: [[i64; 2]; 2],
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spelling {
    #[default]
    Numbers,
    /// The numbers are their codes.
    Letters,
    /// Each side's numbers follow a letter of its own.
    Prefixed([char; 2]),
}

impl Spelling {
    pub fn name(self, seat: usize, number: i64) -> Value {
        match (self, u8::try_from(number).map(char::from)) {
            (Self::Numbers, _) => number.into(),
            (Self::Prefixed(letters), _) => format!("{}{number}", letters[seat]).into(),
            (Self::Letters, Ok(letter)) if letter.is_ascii_alphabetic() => {
                letter.to_string().into()
            }
            (Self::Letters, _) => BAD_LETTER.into(),
        }
    }

    fn number(self, seat: usize, name: &Value) -> Option<i64> {
        match self {
            Self::Numbers => name.as_i64(),
            Self::Letters => name.as_str()?.bytes().exactly_one().ok().map(i64::from),
            Self::Prefixed(letters) => name.as_str()?.strip_prefix(letters[seat])?.parse().ok(),
        }
    }
}

impl Pits {
    /// Whether a pit's name tells whose it is.
    pub fn are_distinct(&self) -> bool {
        self.rows[0].iter().all(|end| !self.is_own(1, &self.spelling.name(0, *end)))
    }

    pub fn count(&self) -> usize {
        self.rows[0][0].abs_diff(self.rows[0][1]) as usize + 1
    }

    pub fn is_own(&self, seat: usize, name: &Value) -> bool {
        self.ours(seat, name).is_some_and(|pit| (1..=self.count() as i64).contains(&pit))
    }

    fn step(&self, seat: usize) -> i64 {
        (self.rows[seat][1] - self.rows[seat][0]).signum()
    }

    /// For our `pit`, which need not exist. One that does not never becomes a `reserved` number, nor
    /// one of the other side's unless the project `knows_the_mover`.
    pub fn theirs(&self, seat: usize, pit: i64, knows_the_mover: bool, reserved: &[i64]) -> Value {
        let outwards = if pit < 1 { -1 } else { 1 };
        let pits = std::iter::successors(Some(pit), |pit| pit.checked_add(outwards));
        let number = |pit: i64| {
            self.rows[seat][0].saturating_add(pit.saturating_sub(1).saturating_mul(self.step(seat)))
        };
        let is_fair = |name: &Value| {
            let is_reserved = name.as_i64().is_some_and(|number| reserved.contains(&number));
            self.is_own(seat, name)
                || !is_reserved && (knows_the_mover || !self.is_own(1 - seat, name))
        };
        let name =
            pits.map(|pit| self.spelling.name(seat, number(pit))).find(is_fair).unwrap_or_default();
        // Any other letter may be a command.
        let is_a_pit = self.is_own(0, &name) || self.is_own(1, &name);
        if self.spelling == Spelling::Letters && !is_a_pit { BAD_LETTER.into() } else { name }
    }

    pub fn ours(&self, seat: usize, name: &Value) -> Option<i64> {
        let offset = self.spelling.number(seat, name)?.checked_sub(self.rows[seat][0])?;
        offset.checked_mul(self.step(seat))?.checked_add(1)
    }

    /// "0 to 5", or "0 to 5 for south and 7 to 12 for north".
    pub fn in_words(&self, sides: &[String; 2]) -> String {
        match self.ranges(" to ") {
            [first, second] if first == second => first,
            [first, second] => format!("{first} for {} and {second} for {}", sides[0], sides[1]),
        }
    }

    fn ranges(&self, joint: &str) -> [String; 2] {
        [0, 1]
            .map(|seat| self.rows[seat].map(|end| word(&self.spelling.name(seat, end))).join(joint))
    }
}

impl FromStr for Pits {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !["", "to", "and"].contains(word)).collect();
        let read = || {
            let ends = match words[..] {
                [first, last] => [[first, last]; 2],
                [a, b, c, d] => [[a, b], [c, d]],
                _ => return None,
            };
            let spelling = match ends[0][0] {
                first if first.parse::<u8>().is_ok() => Spelling::Numbers,
                first if first.len() == 1 => Spelling::Letters,
                first => Spelling::Prefixed([first.chars().next()?, ends[1][0].chars().next()?]),
            };
            let name = |word: &str| word.parse::<u8>().map_or_else(|_| word.into(), Value::from);
            let row = |seat: usize| {
                Some([
                    spelling.number(seat, &name(ends[seat][0]))?,
                    spelling.number(seat, &name(ends[seat][1]))?,
                ])
            };
            let rows = [row(0)?, row(1)?];
            let [south, north] = rows.map(|[first, last]| first.abs_diff(last));
            (south == north && south > 0).then_some(Self { rows, spelling })
        };
        read().ok_or("pits are written as `1-6` for both sides, or as `0-5 7-12`")
    }
}

impl Display for Pits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.ranges("-").iter().dedup().join(" "))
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
    #[case("A1-A6 B1-B6", 1, 7, json!("B7"))]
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
