//! A position, and the pieces on its board.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::geometry::{Point, Side};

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

impl Piece {
    /// The owner.
    pub fn side(self) -> Side {
        let (Self::Soldier(side) | Self::City(side)) = self;
        side
    }
}

impl Board {
    /// The points on which `piece` stands.
    pub(crate) fn find(&self, piece: Piece) -> impl Iterator<Item = Point> {
        let points = Point::all().zip(self.0.as_flattened());
        points.filter(move |(_, held)| **held == Some(piece)).map(|(point, _)| point)
    }

    pub(crate) fn city(&self, side: Side) -> Option<Point> {
        // A city is nearly always at home, and this is asked at every move.
        let (rank, city) = (side.home_rank(), Piece::City(side));
        let file = self.0[rank as usize].iter().position(|held| *held == Some(city));
        file.map(|file| Point { file: file as i8, rank }).or_else(|| self.find(city).next())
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
