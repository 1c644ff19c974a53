//! A position with any number of pits, and the places on its board.

use serde::{Deserialize, Serialize};

use super::state::{Mancala, Side, Start, Winner};
use crate::engine::Game;

/// [`Mancala`] under any value of the rule option `pits`, for `impl Engine<AnyPits>`.
#[derive(Debug, Clone, Copy)]
pub struct AnyPits;

impl Game for AnyPits {
    const NAME: &'static str = Mancala::NAME;
    type State = Position;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

/// A [`State`](super::State) whose rows are as long as the rules say.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// South's pits, from pit 1.
    pub south: Vec<u32>,
    /// North's pits, from pit 1.
    pub north: Vec<u32>,
    /// The seeds in south's store.
    pub south_store: u32,
    /// The seeds in north's store.
    pub north_store: u32,
    /// Who moves next; `None` once the game is over.
    pub turn: Option<Side>,
    /// `None` during play.
    pub winner: Option<Winner>,
}

/// Somewhere a seed can lie. Pits are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Pit(Side, i32),
    Store(Side),
}

impl Place {
    pub fn seen_by(self, mover: Side) -> &'static str {
        match self {
            Self::Pit(side, _) if side == mover => "own-pit",
            Self::Pit(..) => "other-pit",
            Self::Store(side) if side == mover => "own-store",
            Self::Store(_) => "other-store",
        }
    }
}

impl Position {
    pub(crate) fn empty(pits: i32) -> Self {
        let row = vec![0; pits as usize];
        Self { south: row.clone(), north: row, ..Self::default() }
    }

    pub(crate) fn pits(&self) -> i32 {
        self.south.len() as i32
    }

    /// The number of a store, which comes after the last pit.
    pub(crate) fn store(&self) -> i32 {
        self.pits() + 1
    }

    /// All the way round, with both stores.
    pub(crate) fn places(&self) -> i32 {
        2 * self.store()
    }

    /// Counts on past `side`'s row, either way, so that 0 is the other store.
    pub(crate) fn numbered(&self, side: Side, number: i32) -> Place {
        match number.rem_euclid(self.places()) {
            0 => Place::Store(side.other()),
            pit if pit < self.store() => Place::Pit(side, pit),
            past if past > self.store() => Place::Pit(side.other(), past - self.store()),
            _ => Place::Store(side),
        }
    }

    pub(crate) fn number(&self, place: Place) -> i32 {
        if let Place::Pit(_, pit) = place { pit } else { self.store() }
    }

    /// Counter-clockwise, whoever may sow there.
    pub(crate) fn after(&self, place: Place, steps: i32) -> Place {
        let (Place::Pit(side, _) | Place::Store(side)) = place;
        self.numbered(side, self.number(place).saturating_add(steps))
    }

    /// A pit counted from the other end of its row.
    pub(crate) fn mirrored(&self, place: Place) -> Place {
        if let Place::Pit(side, pit) = place { Place::Pit(side, self.store() - pit) } else { place }
    }

    pub(crate) fn row(&self, side: Side) -> &[u32] {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }

    pub(crate) fn is_empty(&self, side: Side) -> bool {
        self.row(side).iter().all(|seeds| *seeds == 0)
    }

    pub(crate) fn has_empty_row(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_empty(side))
    }

    /// In a side's store and row together.
    pub(crate) fn owned(&self, side: Side) -> u32 {
        self.seeds(Place::Store(side)) + self.row(side).iter().sum::<u32>()
    }

    pub(crate) fn total(&self) -> u32 {
        self.owned(Side::South) + self.owned(Side::North)
    }

    pub(crate) fn seeds(&self, place: Place) -> u32 {
        match place {
            Place::Pit(side, pit) => self.row(side)[pit as usize - 1],
            Place::Store(Side::South) => self.south_store,
            Place::Store(Side::North) => self.north_store,
        }
    }

    pub(crate) fn seeds_mut(&mut self, place: Place) -> &mut u32 {
        match place {
            Place::Pit(Side::South, pit) => &mut self.south[pit as usize - 1],
            Place::Pit(Side::North, pit) => &mut self.north[pit as usize - 1],
            Place::Store(Side::South) => &mut self.south_store,
            Place::Store(Side::North) => &mut self.north_store,
        }
    }
}
