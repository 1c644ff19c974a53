//! The sides, points, the eight directions, and moves as pairs of points.

use serde::{Deserialize, Serialize};

/// A player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// At home on rank 9, and first to move.
    White,
    /// At home on rank 0.
    Black,
}

/// Files and ranks count from 0. A point may lie beyond the edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Point {
    pub file: i8,
    pub rank: i8,
}

/// The change of file and of rank from a point to its neighbour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Direction(i8, i8);

/// Where a direction leads, as a side sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Sideways,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: Point,
    pub to: Point,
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

impl Point {
    /// Rank 0 first, each from file `a`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..100).map(|at| Self { file: at % 10, rank: at / 10 })
    }

    pub fn rank(rank: i8) -> impl Iterator<Item = Self> {
        (0..10).map(move |file| Self { file, rank })
    }

    pub fn file_name(self) -> &'static str {
        "abcdefghij".get(self.file as usize..).and_then(|rest| rest.get(..1)).unwrap_or("none")
    }

    pub fn is_on_board(self) -> bool {
        (0..10).contains(&self.file) && (0..10).contains(&self.rank)
    }

    pub fn towards(self, Direction(files, ranks): Direction, distance: i8) -> Self {
        Self { file: self.file + files * distance, rank: self.rank + ranks * distance }
    }
}

impl Direction {
    /// Clockwise, from straight towards rank 9.
    pub const ALL: [Self; 8] = [
        Self(0, 1),
        Self(1, 1),
        Self(1, 0),
        Self(1, -1),
        Self(0, -1),
        Self(-1, -1),
        Self(-1, 0),
        Self(-1, 1),
    ];

    pub fn seen_by(self, side: Side) -> &'static str {
        const NAMES: [[&str; 3]; 3] = [
            ["back-left", "back", "back-right"],
            ["left", "nowhere", "right"],
            ["ahead-left", "ahead", "ahead-right"],
        ];
        let facing = if side == Side::Black { 1 } else { -1 };
        NAMES[(self.1 * facing + 1) as usize][(self.0 * facing + 1) as usize]
    }

    pub fn line(self) -> &'static str {
        match self {
            Self(0, _) => "file",
            Self(_, 0) => "rank",
            _ => "diagonal",
        }
    }

    pub fn heading(self, side: Side) -> Heading {
        match (side, self.1) {
            (_, 0) => Heading::Sideways,
            (Side::White, -1) | (Side::Black, 1) => Heading::Forward,
            _ => Heading::Back,
        }
    }
}

impl Heading {
    pub fn name(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Sideways => "sideways",
            Self::Back => "back",
        }
    }
}

impl Move {
    /// The direction and the distance, if the points differ and share a rank, file or diagonal.
    pub fn line(self) -> Option<(Direction, i8)> {
        let (files, ranks) = (self.to.file - self.from.file, self.to.rank - self.from.rank);
        let direction = Direction(files.signum(), ranks.signum());
        let distance = files.abs().max(ranks.abs());
        (distance > 0 && self.from.towards(direction, distance) == self.to)
            .then_some((direction, distance))
    }
}
