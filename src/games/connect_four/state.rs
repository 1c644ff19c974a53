//! A position, and the discs on its board.

use serde::{Deserialize, Serialize};

/// A player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// First to move.
    Red,
    /// Second to move.
    Yellow,
}

/// How a finished game came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Red has four in a line.
    Red,
    /// Yellow has four in a line.
    Yellow,
    /// The board is full.
    Draw,
}

/// The discs, as `[row][column]` from the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[String; 6]", into = "[String; 6]")]
pub struct Board(pub [[Option<Side>; 7]; 6]);

/// The options of a new game. Connect Four has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Start {}

/// A position.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// Where the discs lie.
    pub board: Board,
    /// Who moves next; `None` once the game is over.
    pub turn: Option<Side>,
    /// `None` during play.
    pub winner: Option<Winner>,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }
}

impl From<Side> for Winner {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Yellow => Self::Yellow,
        }
    }
}

impl Board {
    /// Columns count from 1 at the left, and rows from 1 at the bottom. Beyond them is nothing.
    pub(crate) fn at(&self, column: i32, row: i32) -> Option<Side> {
        let cells = self.0.get(usize::try_from(6 - row).ok()?)?;
        *cells.get(usize::try_from(column - 1).ok()?)?
    }

    pub(crate) fn put(&mut self, column: i32, row: i32, side: Side) {
        self.0[6 - row as usize][column as usize - 1] = Some(side);
    }

    pub(crate) fn lowest_empty_row(&self, column: i32) -> Option<i32> {
        (1..=6).find(|row| self.at(column, *row).is_none())
    }
}

impl TryFrom<[String; 6]> for Board {
    type Error = String;

    fn try_from(rows: [String; 6]) -> Result<Self, String> {
        let disc = |mark| match mark {
            'R' => Some(Some(Side::Red)),
            'Y' => Some(Some(Side::Yellow)),
            '.' => Some(None),
            _ => None,
        };
        let mut board = Self::default();
        for (cells, row) in board.0.iter_mut().zip(rows) {
            let discs: Option<Vec<_>> = row.chars().map(disc).collect();
            let discs = discs.and_then(|discs| discs.try_into().ok());
            *cells = discs.ok_or(format!("{row:?} is not seven of `R`, `Y` and `.`"))?;
        }
        Ok(board)
    }
}

impl From<Board> for [String; 6] {
    fn from(board: Board) -> Self {
        let mark = |cell| match cell {
            Some(Side::Red) => 'R',
            Some(Side::Yellow) => 'Y',
            None => '.',
        };
        board.0.map(|row| row.into_iter().map(mark).collect())
    }
}
