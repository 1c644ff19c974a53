//! A position, and the places on its board.

use serde::{Deserialize, Serialize};

/// A player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The lower row.
    South,
    /// The upper row.
    North,
}

/// How a finished game came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// South won.
    South,
    /// North won.
    North,
    /// The stores are equal.
    Draw,
}

/// The options of a new game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// The seeds in each pit.
    pub seeds: u32,
    /// Who moves first.
    pub first: Side,
}

/// A position. Each row is in its owner's sowing order, so south's pit 1 faces north's pit 6.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// South's pits 1 to 6.
    pub south: [u32; 6],
    /// North's pits 1 to 6.
    pub north: [u32; 6],
    /// The seeds in south's store.
    pub south_store: u32,
    /// The seeds in north's store.
    pub north_store: u32,
    /// Who moves next; `None` once the game is over.
    pub turn: Option<Side>,
    /// `None` during play.
    pub winner: Option<Winner>,
}

/// Somewhere a seed can lie. Pits are numbered 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Pit(Side, usize),
    Store(Side),
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
        }
    }
}

impl From<Side> for Winner {
    fn from(side: Side) -> Self {
        match side {
            Side::South => Self::South,
            Side::North => Self::North,
        }
    }
}

impl Place {
    /// Counts on past `side`'s row, either way: 7 is its store, and 0 the other store.
    pub fn numbered(side: Side, number: i32) -> Self {
        match number.rem_euclid(14) as usize {
            0 => Self::Store(side.other()),
            pit @ 1..=6 => Self::Pit(side, pit),
            7 => Self::Store(side),
            past => Self::Pit(side.other(), past - 7),
        }
    }

    /// Counter-clockwise, whoever may sow there.
    pub fn after(self, steps: i32) -> Self {
        let (Self::Pit(side, _) | Self::Store(side)) = self;
        Self::numbered(side, self.number() as i32 + steps % 14)
    }

    /// A pit counted from the other end of its row.
    pub fn mirrored(self) -> Self {
        if let Self::Pit(side, pit) = self { Self::Pit(side, 7 - pit) } else { self }
    }

    /// A store comes after pit 6.
    pub fn number(self) -> usize {
        if let Self::Pit(_, pit) = self { pit } else { 7 }
    }

    pub fn seen_by(self, mover: Side) -> &'static str {
        match self {
            Self::Pit(side, _) if side == mover => "own-pit",
            Self::Pit(..) => "other-pit",
            Self::Store(side) if side == mover => "own-store",
            Self::Store(_) => "other-store",
        }
    }
}

impl State {
    pub(crate) fn row(&self, side: Side) -> &[u32; 6] {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }

    pub(crate) fn is_empty(&self, side: Side) -> bool {
        self.row(side) == &[0; 6]
    }

    pub(crate) fn has_empty_row(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_empty(side))
    }

    pub(crate) fn total(&self) -> u32 {
        self.south.iter().chain(&self.north).sum::<u32>() + self.south_store + self.north_store
    }

    pub(crate) fn seeds(&self, place: Place) -> u32 {
        match place {
            Place::Pit(side, pit) => self.row(side)[pit - 1],
            Place::Store(Side::South) => self.south_store,
            Place::Store(Side::North) => self.north_store,
        }
    }

    pub(crate) fn seeds_mut(&mut self, place: Place) -> &mut u32 {
        match place {
            Place::Pit(Side::South, pit) => &mut self.south[pit - 1],
            Place::Pit(Side::North, pit) => &mut self.north[pit - 1],
            Place::Store(Side::South) => &mut self.south_store,
            Place::Store(Side::North) => &mut self.north_store,
        }
    }
}
