//! The sides, a new game, and a position with six pits a side.

use serde::{Deserialize, Serialize};

use crate::engine::Game;
use crate::model::Trace;

/// The game, for `impl Engine<Mancala>`. A move is a pit number, which may be outside 1 to 6.
#[derive(Debug, Clone, Copy)]
pub struct Mancala;

impl Game for Mancala {
    const NAME: &'static str = "mancala";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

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

    /// A decision on whom something is for.
    pub(crate) fn decided(self, decision: &'static str, trace: &mut Trace) -> Self {
        Self::named(&trace.word(decision, self.name())).unwrap_or(self)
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
