//! A position, and the pieces on its board.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::geometry::Point;

/// A player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// At home on rank 9, and first to move.
    White,
    /// At home on rank 0.
    Black,
}

/// What can stand on a point, with its owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    /// `w` or `b` in a FEN.
    Soldier(Side),
    /// `W` or `B` in a FEN.
    City(Side),
}

/// The points, as `[rank][file]` with file `a` at 0. It parses from and displays as a FEN.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub [[Option<Piece>; 10]; 10]);

/// The options of a new game. Cannon has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Start {}

/// A position.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// Where the pieces stand.
    pub board: Board,
    /// Who moves next; `None` once the game is over.
    pub turn: Option<Side>,
    /// `None` during play. There are no draws.
    pub winner: Option<Side>,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    pub(crate) fn home_rank(self) -> i8 {
        match self {
            Self::White => 9,
            Self::Black => 0,
        }
    }
}

impl Piece {
    /// The owner.
    pub fn side(self) -> Side {
        let (Self::Soldier(side) | Self::City(side)) = self;
        side
    }

    fn for_other_side(self) -> Self {
        match self {
            Self::Soldier(side) => Self::Soldier(side.other()),
            Self::City(side) => Self::City(side.other()),
        }
    }
}

impl Board {
    /// The points on which `piece` stands.
    pub(crate) fn find(&self, piece: Piece) -> impl Iterator<Item = Point> {
        Point::all().filter(move |point| self[*point] == Some(piece))
    }

    pub(crate) fn city(&self, side: Side) -> Option<Point> {
        // A city is nearly always at home, and this is asked at every move.
        Point::rank(side.home_rank())
            .chain(Point::all())
            .find(|point| self[*point] == Some(Piece::City(side)))
    }

    /// Turned half round with the colours exchanged, which leaves the start position as it is.
    pub(crate) fn swapped(&self) -> Self {
        let mut swapped = Self::default();
        for point in Point::all() {
            swapped[point.turned()] = self[point].map(Piece::for_other_side);
        }
        swapped
    }
}

impl Index<Point> for Board {
    type Output = Option<Piece>;

    /// Beyond the edge there is nothing.
    fn index(&self, point: Point) -> &Option<Piece> {
        if point.is_on_board() { &self.0[point.rank as usize][point.file as usize] } else { &None }
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, point: Point) -> &mut Option<Piece> {
        &mut self.0[point.rank as usize][point.file as usize]
    }
}
