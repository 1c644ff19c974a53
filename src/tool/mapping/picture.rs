//! Finds a board in a program's output, by how many numbers each of its lines has.

use std::ops::Range;

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// The lines of a drawn board that have numbers, with what each number is.
#[derive(Clone, PartialEq)]
pub struct Picture(pub Vec<Vec<Slot>>);

#[derive(Clone, PartialEq)]
pub enum Slot {
    /// By its name among the places.
    Place(String),
    Label(i64),
    Any,
}

/// A dash is more often a border than a sign, so there are no negative ones.
pub fn numbers(line: &str) -> Vec<i64> {
    line.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

impl Picture {
    pub fn parse(text: &str) -> Self {
        let slot = |word: &str| match word.parse() {
            Ok(number) => Slot::Label(number),
            Err(_) if word.contains(char::is_alphabetic) => Slot::Place(word.to_owned()),
            Err(_) => Slot::Any,
        };
        let line = |line: &str| {
            let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            Vec::from_iter(words.filter(|word| !word.is_empty()).map(slot))
        };
        Self(text.lines().map(line).filter(|slots| !slots.is_empty()).collect())
    }

    pub fn places(&self) -> impl Iterator<Item = &String> {
        self.0
            .iter()
            .flatten()
            .filter_map(|it| if let Slot::Place(name) = it { Some(name) } else { None })
    }

    /// Of the last such board in `text`: the number in each slot, and which lines it takes up.
    pub fn find(&self, text: &str) -> Option<(Vec<i64>, Range<usize>)> {
        let lines = text.lines().map(numbers).enumerate().filter(|(_, all)| !all.is_empty());
        let fits = |(slots, (_, numbers)): (&Vec<Slot>, &(usize, Vec<i64>))| {
            let is_other = |(slot, number)| matches!(slot, &Slot::Label(label) if label != number);
            slots.len() == numbers.len() && !slots.iter().zip(numbers.iter().copied()).any(is_other)
        };
        let lines: Vec<_> = lines.collect();
        let block = lines
            .windows(self.0.len().max(1))
            .rfind(|block| self.0.iter().zip(*block).all(fits))?;
        let all = block.iter().flat_map(|(_, numbers)| numbers.clone()).collect();
        Some((all, block.first()?.0..block.last()?.0 + 1))
    }

    /// [`Self::find`], with the numbers of the places that have these `names`.
    pub fn read(&self, text: &str, names: &[String]) -> Option<(Vec<i64>, Range<usize>)> {
        let (all, lines) = self.find(text)?;
        let at = |name: &String| {
            self.0.iter().flatten().position(|it| matches!(it, Slot::Place(own) if own == name))
        };
        Some((names.iter().map(|name| Some(all[at(name)?])).collect::<Option<_>>()?, lines))
    }

    pub fn lines(&self) -> Vec<String> {
        let word = |slot: &Slot| match slot {
            Slot::Place(name) => name.clone(),
            Slot::Label(number) => number.to_string(),
            Slot::Any => "_".to_owned(),
        };
        self.0.iter().map(|slots| slots.iter().map(word).join(" ")).collect()
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&(self.lines().join("\n") + "\n"))
    }
}
