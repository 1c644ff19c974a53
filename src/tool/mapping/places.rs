//! A board as a flat list of numbers, which is all that finding and reading one needs to know of it.

use serde_json::Value;

use super::words::Verdict;
use crate::base::error::{Error, Result};
use crate::engine::State;
use crate::model::Field;
use crate::model::layout::Layout;
use crate::run::RunConfig;

/// The first side's pits in sowing order and its store, and then the other side's.
#[derive(Clone, Default)]
pub struct Places {
    pub pits: usize,
    pub sides: [String; 2],
    pub(super) start_options: &'static [Field],
}

impl Places {
    /// `None` for a game whose board is of another kind.
    pub fn of(config: &RunConfig) -> Option<Self> {
        let schema = config.game.schema();
        let Layout::Rows(rows) = &schema.layout else { return None };
        Some(Self {
            pits: rows.pits,
            sides: rows.sides.clone(),
            start_options: &schema.start_options,
        })
    }

    pub fn required(config: &RunConfig) -> Result<Self> {
        Self::of(config).ok_or_else(|| {
            Error::new(format!(
                "a project for `{}` needs an adapter: only Mancala does without",
                config.game.name()
            ))
            .help(
                config.game.or_misspelt(
                    "`gamespec init LANGUAGE DIR --adapter-only` writes one to fill in",
                ),
            )
        })
    }

    pub fn count(&self) -> usize {
        2 * self.pits + 2
    }

    pub fn store(&self, seat: usize) -> usize {
        seat * (self.pits + 1) + self.pits
    }

    pub fn row<'a>(&self, numbers: &'a [i64], seat: usize) -> &'a [i64] {
        &numbers[self.store(seat) - self.pits..self.store(seat)]
    }

    /// With the sides changed over if it `is_turned`, which also turns it back.
    pub fn as_seen(&self, numbers: &[i64], is_turned: bool) -> Vec<i64> {
        let (south, north) = numbers.split_at(if is_turned { self.pits + 1 } else { 0 });
        [north, south].concat()
    }

    /// `s1` to `s6`, `S`, `n1` to `n6` and `N`.
    pub fn names(&self) -> Vec<String> {
        let row = |side: &String| {
            let initial = side.chars().next().unwrap_or_default();
            let pits = (1..=self.pits).map(move |pit| format!("{initial}{pit}"));
            pits.chain([initial.to_uppercase().to_string()])
        };
        self.sides.iter().flat_map(row).collect()
    }

    pub fn side(&self, seat: usize) -> Value {
        self.sides[seat].clone().into()
    }

    pub fn winner(&self, verdict: Verdict) -> Value {
        if let Verdict::Won(seat) = verdict { self.side(seat) } else { "draw".into() }
    }

    pub fn seat(&self, side: &Value) -> Option<usize> {
        self.sides.iter().position(|known| side == known)
    }

    pub fn state(&self, numbers: &[i64]) -> State {
        let mut state = self.stores([0, 1].map(|seat| numbers[self.store(seat)]));
        state.extend([0, 1].map(|seat| (self.sides[seat].clone(), self.row(numbers, seat).into())));
        state
    }

    pub fn stores(&self, seeds: [i64; 2]) -> State {
        let store = |(side, seeds): (&String, i64)| (format!("{side}_store"), seeds.into());
        self.sides.iter().zip(seeds).map(store).collect()
    }

    pub fn numbers(&self, state: &State) -> Option<Vec<i64>> {
        let row = |side: &String| {
            Some(state.get(side)?.as_array()?.iter().chain(state.get(&format!("{side}_store"))))
        };
        row(&self.sides[0])?.chain(row(&self.sides[1])?).map(Value::as_i64).collect()
    }
}
