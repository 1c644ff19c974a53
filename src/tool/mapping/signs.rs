//! What the values of a class say, by the signs of its mapping.

use std::cmp::Ordering;

use itertools::Itertools;
use serde_json::Value;

use super::host::{Leaves, is_under};
use super::words::{self, Verdict, plain};
use super::{Call, Class, Sign, Validator, refusal};
use crate::model::word;

const PAIRS: [[&str; 2]; 4] = [["0", "1"], ["row", "col"], ["row", "column"], ["x", "y"]];
const LISTED: &str = "$cell";
const COUNTED: &str = "$some";

/// Whether a value is the one that a sign names. Text need only hold its words.
pub fn is_same(value: &Value, wanted: &Value) -> bool {
    let is_words = |text: &str| text.contains(char::is_alphabetic) || wanted.is_number();
    value == wanted
        || value.as_str().is_some_and(|text| {
            is_words(&word(wanted))
                && !text.starts_with('@')
                && plain(text).contains(&plain(&word(wanted)))
        })
}

impl Class {
    pub fn tells_the_turn(&self) -> bool {
        self.turn.is_some() || self.again.is_some()
    }

    /// A move may name who is next, and leave it to its caller to remember that.
    pub fn remembers_the_turn(&self) -> bool {
        self.turn.iter().any(|sign| !is_under(&sign.at, "result"))
    }

    pub fn tells_the_end(&self) -> bool {
        self.winner.is_some() || self.over.is_some()
    }

    /// A grid that keeps no turn. It is for its caller to stop asking once the game is over.
    pub fn is_a_mere_board(&self) -> bool {
        self.marks.is_some() && self.turn.is_none()
    }

    pub fn is_told_the_mover(&self) -> bool {
        self.players.is_some() || self.pass.is_some() || self.handover.is_some()
    }

    pub fn stops_itself(&self) -> bool {
        self.turn.is_some() && self.tells_the_end()
    }

    /// Whether the result of each legal move is `true`.
    pub fn answers_true(&self) -> bool {
        self.accepts.iter().filter(|it| *it != refusal::PRINTS).eq(["true"])
    }

    pub fn is_over(&self, leaves: &Leaves) -> bool {
        let is_won = || self.winner.iter().any(|sign| Self::verdict(sign, leaves, 0).is_some());
        self.over.as_ref().map_or_else(is_won, |sign| sign.holds(leaves))
            || self.drawn.iter().any(|sign| sign.holds(leaves))
    }

    /// `None` while it names no result.
    pub fn verdict(sign: &Sign<[Value; 2]>, leaves: &Leaves, mover: usize) -> Option<Verdict> {
        if sign.at.contains('*') {
            let [south, north] = sign.paths().map(|path| leaves.get(&path));
            let (south, north) = south.zip(north)?;
            let score = |it: &Value| it.as_i64().or(it.as_bool().map(i64::from));
            return match score(south)?.cmp(&score(north)?) {
                Ordering::Equal => (*south != false).then_some(Verdict::Drawn),
                order => Some(Verdict::Won(usize::from(order.is_lt()))),
            };
        }
        let value = leaves.get(&sign.at)?;
        let by_name = || sign.is.iter().position(|side| is_same(value, side)).map(Verdict::Won);
        let Some(text) = value.as_str() else { return Some(by_name()?.of_mover(&sign.is, mover)) };
        let labels = sign.is.each_ref().map(|side| plain(&word(side)));
        let is_a_name = plain(text).split_whitespace().count() <= 2
            && !words::has_any(&plain(text), "turn next")
            && !sign.at.ends_with("printed");
        words::verdict(text, &labels)
            .map(|(_, verdict)| verdict)
            .or_else(|| by_name().filter(|_| is_a_name))
            .map(|verdict| verdict.of_mover(&sign.is, mover))
    }
}

/// The moves in a list, where `*` in `pattern` is the place of each. One may be a pair.
pub(super) fn items<'a>(leaves: &'a Leaves, pattern: &'a str) -> impl Iterator<Item = Value> + 'a {
    (0..leaves.0.len()).map_while(|at| {
        let path = pattern.replace('*', &at.to_string());
        let part = |name: &&str| leaves.get(&format!("{path}.{name}")).cloned();
        let pair = PAIRS.iter().find_map(|names| names.iter().map(part).collect::<Option<Value>>());
        pair.or_else(|| leaves.get(&path).cloned())
    })
}

impl Validator {
    /// For a call whose result is a list of the legal moves.
    pub fn by_list(call: Call) -> Self {
        Self { call, approves: LISTED.into() }
    }

    /// For one whose result is the discs that would turn, or how many.
    pub fn by_count(call: Call) -> Self {
        Self { call, approves: COUNTED.into() }
    }

    pub fn is_a_list(&self) -> bool {
        self.approves == LISTED
    }

    pub(super) fn allows(&self, leaves: &Leaves, choice: &Value) -> bool {
        // In Python, the moves may be the keys of a dictionary.
        let as_a_key = || leaves.get(&format!("legal.({}, {})", choice[0], choice[1]));
        let count = || leaves.get("legal.length").or(leaves.get("legal"))?.as_i64();
        match self.approves.as_str() {
            Some(LISTED) => items(leaves, "legal.*").contains(choice) || as_a_key().is_some(),
            Some(COUNTED) => count() > Some(0),
            _ => leaves.get("legal") == Some(&self.approves),
        }
    }
}

impl<T> Sign<T> {
    pub fn path(&self) -> &str {
        self.at.trim_start_matches("not ")
    }
}

impl Sign<[Value; 2]> {
    /// For each side, whose value fills a `*`.
    pub fn paths(&self) -> [String; 2] {
        self.is.each_ref().map(|side| self.at.replace('*', &word(side)))
    }
}

impl Sign<Value> {
    pub fn holds(&self, leaves: &Leaves) -> bool {
        match self.at.strip_prefix("not ") {
            // No move has been made.
            Some(path) if is_under(path, "result") && leaves.get("result").is_none() => false,
            // Python takes the one for the other.
            Some(path) if self.is == 0 && leaves.get(path) == Some(&false.into()) => false,
            Some(path) => *leaves.get(path).unwrap_or(&Value::Null) != self.is,
            None => leaves.get(&self.at).is_some_and(|value| is_same(value, &self.is)),
        }
    }
}
