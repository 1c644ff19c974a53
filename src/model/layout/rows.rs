//! Two rows of pits, each with its store, and seeds that only ever change places.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::board::{Board, Mishap, miscount, numbers_around};
use crate::base::error::{Error, Result};
use crate::engine::State;
use crate::model::describe::{differences, status_lines};
use crate::model::field::{Field, Origin, Shape};

/// Far above any real game, and low enough that sowing seed by seed stays instant.
const MOST_SEEDS: i64 = 100_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rows {
    pub pits: usize,
    /// In a usual game. Made-up positions have as many, since some engines count on it.
    seeds: u32,
    #[serde(skip)]
    pub sides: [String; 2],
}

/// For each side, the seeds in its pits and then in its store.
pub type Seeds = [Vec<u32>; 2];

impl Rows {
    /// The seeds in a side's pit, counted from 0. Past the last pit is the store.
    pub fn at<'a>(&self, state: &'a State, seat: usize, place: usize) -> Option<&'a Value> {
        let side = &self.sides[seat];
        if place < self.pits { state.get(side)?.get(place) } else { state.get(&store(side)) }
    }

    /// `None` unless every place holds a possible number.
    pub fn seeds(&self, state: &State) -> Option<Seeds> {
        let count = |seat, place| u32::deserialize(self.at(state, seat, place)?).ok();
        let row = |seat| (0..=self.pits).map(|place| count(seat, place)).collect::<Option<_>>();
        Some([row(0)?, row(1)?])
    }

    pub fn with_seeds(&self, mut state: State, seeds: &Seeds) -> State {
        for (side, row) in self.sides.iter().zip(seeds) {
            state.insert(side.clone(), row[..self.pits].into());
            state.insert(store(side), row[self.pits].into());
        }
        state
    }

    fn total(&self, state: &State) -> Option<i64> {
        let row = |seat| (0..=self.pits).map(move |place| self.at(state, seat, place)?.as_i64());
        row(0).chain(row(1)).sum()
    }

    fn each_pit(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..2).flat_map(|seat| (0..self.pits).map(move |pit| (seat, pit)))
    }

    fn random_row(&self, random: &mut Rng) -> Vec<u32> {
        let (filled, most) = [(0.25, 2), (0.3, 7), (0.6, 3), (0.7, 6), (1.0, 4)][random.usize(..5)];
        let pit = |_| if random.f32() < filled { random.u32(1..=most) } else { 0 };
        (0..self.pits).map(pit).collect()
    }

    /// Each of the mover's piles moved to the next pit with one seed fewer, which lands in the
    /// same place.
    fn one_pit_on(&self, seeds: &Seeds, mover: usize) -> impl Iterator<Item = Seeds> {
        (1..self.pits).filter(move |pit| seeds[mover][pit - 1] > 1).map(move |pit| {
            let mut next = seeds.clone();
            let row = &mut next[mover];
            row[self.pits] += row[pit] + 1;
            (row[pit - 1], row[pit]) = (0, row[pit - 1] - 1);
            next
        })
    }
}

fn store(side: &str) -> String {
    format!("{side}_store")
}

impl Board for Rows {
    fn fields(&self) -> Vec<Field> {
        let row = |side: &String| {
            Field::required(side, Shape::Counts { length: self.pits, most: MOST_SEEDS })
        };
        let store = |side: &String| {
            Field::required(&store(side), Shape::Count { least: 0, most: MOST_SEEDS })
        };
        self.sides.iter().map(row).chain(self.sides.iter().map(store)).collect()
    }

    fn read_move(&self, pit: &Value) -> Result<Value> {
        Origin::numbered_move(pit, format!("a move is a pit number, from 1 to {}", self.pits))
    }

    fn check(&self, position: &State) -> Result<()> {
        match self.total(position).filter(|total| *total > MOST_SEEDS) {
            Some(total) => {
                Err(Error::new(format!("{total} seeds in all is over the limit of {MOST_SEEDS}")))
            }
            None => Ok(()),
        }
    }

    fn swap(&self, state: State) -> State {
        let [first, second] = &self.sides;
        let swap = |(field, value): (String, Value)| match (
            field.strip_prefix(first),
            field.strip_prefix(second),
        ) {
            (Some(rest), _) => (format!("{second}{rest}"), value),
            (_, Some(rest)) => (format!("{first}{rest}"), value),
            _ => (field, value),
        };
        state.into_iter().map(swap).collect()
    }

    /// ```text
    ///        store  6    5    4    3    2    1
    ///       +----+----+----+----+----+----+----+----+
    /// north |  0 |  4 |  4 |  4 |  4 |  4 |  4 |    |
    ///       |    +----+----+----+----+----+----+    |
    /// south |    |  4 |  4 |  0 |  5 |  5 |  5 |  1 |
    ///       +----+----+----+----+----+----+----+----+
    ///               1    2    3    4    5    6  store
    /// ```
    fn draw(&self, state: &State) -> Option<String> {
        let cell = |seat, place| {
            format!("{:>3} |", self.at(state, seat, place).map_or("?".to_owned(), Value::to_string))
        };
        let upper: String = (0..=self.pits).rev().map(|place| cell(1, place)).collect();
        let lower: String = (0..=self.pits).map(|place| cell(0, place)).collect();
        let rising: String = (1..=self.pits).map(|pit| format!("{pit:>3}  ")).collect();
        let falling: String = (1..=self.pits).rev().map(|pit| format!("{pit:>3}  ")).collect();
        let (inner, [first, second]) = ("----+".repeat(self.pits), &self.sides);
        let lines = [
            ("", format!(" store{}", falling.trim_end())),
            ("", format!("+----+{inner}----+")),
            (second, format!("|{upper}    |")),
            ("", format!("|    +{inner}    |")),
            (first, format!("|    |{lower}")),
            ("", format!("+----+{inner}----+")),
            ("", format!("      {rising}store")),
        ];
        let width = first.len().max(second.len());
        Some(
            lines.map(|(side, line)| format!("{side:width$} {line}\n")).concat()
                + &status_lines(state),
        )
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        match (field.strip_suffix("_store"), expected, actual) {
            (Some(side), ..) => vec![format!("{side}'s store has {actual}, expected {expected}")],
            (None, Value::Array(expected), Value::Array(actual)) => (1..)
                .zip(expected.iter().zip(actual))
                .filter(|(_, (expected, actual))| expected != actual)
                .map(|(pit, (expected, actual))| {
                    format!("{field}'s pit {pit} has {actual}, expected {expected}")
                })
                .collect(),
            _ => differences(field, expected, actual),
        }
    }

    fn symptom(&self, expected: &State, actual: &State) -> Option<&'static str> {
        let sentences = ["seeds are lost", "seeds appear from nowhere"];
        miscount(self.total(expected)?, self.total(actual)?, sentences)
    }

    /// Captures and sweeps only ever empty a pit, so any other wrong count comes from sowing.
    fn mishap(&self, expected: &State, actual: &State) -> Option<Mishap> {
        let count = |state, (seat, pit)| self.at(state, seat, pit)?.as_i64();
        let pair = |pit| count(expected, pit).zip(count(actual, pit));
        let pits: Vec<_> = self.each_pit().filter_map(pair).collect();
        if pits.iter().any(|(due, found)| due != found && *due > 0 && *found > 0) {
            return Some(Mishap::Misplayed);
        }
        let emptied: i64 = pits.iter().filter(|(_, found)| *found == 0).map(|(due, _)| due).sum();
        (emptied > 1).then_some(Mishap::Removed)
    }

    fn lead(&self, state: &State) -> Option<i32> {
        let [first, second] = self.seeds(state)?.map(|row| row[self.pits] as i32);
        Some(first - second)
    }

    fn random_position(&self, random: &mut Rng) -> Option<State> {
        let lap = 2 * self.pits as u32 + 1;
        let (mover, mut seeds, stored) = std::iter::repeat_with(|| {
            let mover = random.usize(..2);
            let mut seeds = [self.random_row(random), self.random_row(random)];
            if random.u8(..5) < 2 {
                let pile = if random.bool() { lap / 2 + 1..=lap + 7 } else { lap..=3 * lap + 3 };
                seeds[mover][random.usize(..self.pits)] = random.u32(pile);
            }
            let stored = self.seeds.checked_sub(seeds.iter().flatten().sum())?;
            Some((mover, seeds, stored))
        })
        .take(1000)
        .find_map(|found| found)?;
        let for_a_tie = (self.seeds / 2 + random.u32(..3))
            .saturating_sub(seeds[0].iter().sum::<u32>() + random.u32(..3));
        let first_store = if random.bool() { for_a_tie.min(stored) } else { random.u32(..=stored) };
        seeds[0].push(first_store);
        seeds[1].push(stored - first_store);
        let status = [("turn", self.sides[mover].clone().into()), ("winner", Value::Null)];
        let status = status.into_iter().map(|(field, value)| (field.to_owned(), value));
        Some(self.with_seeds(status.collect(), &seeds))
    }

    fn odd_moves(&self, random: &mut Rng) -> Option<Vec<Value>> {
        Some(numbers_around(self.pits, random))
    }

    /// Seeds only ever move from a pit to a store, which keeps their total.
    fn simpler(&self, position: &State) -> Vec<State> {
        let Some(seeds) = self.seeds(position) else { return Vec::new() };
        let lap = 2 * self.pits as u32 + 1;
        let amounts = |all: u32| [all, all.saturating_sub(1), lap, 1];
        let mut simpler = Vec::new();
        for kind in 0..amounts(0).len() {
            for (seat, pit) in self.each_pit() {
                let amount = amounts(seeds[seat][pit])[kind];
                for owner in [seat, 1 - seat].into_iter().filter(|_| amount <= seeds[seat][pit]) {
                    let mut next = seeds.clone();
                    next[seat][pit] -= amount;
                    next[owner][self.pits] += amount;
                    simpler.push(next);
                }
            }
        }
        let mover = self
            .sides
            .iter()
            .position(|side| position.get("turn").is_some_and(|turn| turn == side));
        simpler.extend(mover.into_iter().flat_map(|mover| self.one_pit_on(&seeds, mover)));
        simpler.iter().map(|next| self.with_seeds(position.clone(), next)).collect()
    }
}
