//! The types of a position on a grid.

use crate::model::layout::EMPTY;

/// One of the two sides of such a game.
pub trait Player: Copy + PartialEq {
    const BOTH: [Self; 2];
    type Winner: PartialEq;

    fn name(self) -> &'static str;

    /// On the board.
    fn mark(self) -> char;

    /// `None` is a draw.
    fn result(winner: Option<Self>) -> Self::Winner;

    fn opponent(self) -> Self {
        Self::BOTH[usize::from(self == Self::BOTH[0])]
    }
}

/// Makes a game's public `Side`, `Winner`, `Board`, `Start` and `State`.
macro_rules! position_types {
    (
        $width:literal by $height:literal,
        $first:ident($first_name:literal, $first_mark:literal),
        $second:ident($second_name:literal, $second_mark:literal)
    ) => {
        use serde::{Deserialize, Serialize};

        /// A player.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Side {
            /// First to move.
            $first,
            /// Second to move.
            $second,
        }

        /// How a finished game came out.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Winner {
            /// The side that moved first has won.
            $first,
            /// The side that moved second has won.
            $second,
            /// Nobody has won.
            Draw,
        }

        /// The pieces, as `[row][column]` from the top left.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "Vec<String>", into = "Vec<String>")]
        pub struct Board(pub [[Option<Side>; $width]; $height]);

        /// The options of a new game. This game has none.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
        #[non_exhaustive]
        pub struct Start {}

        /// A position.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct State {
            /// Where the pieces lie.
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
                $crate::games::grid::Player::opponent(self)
            }
        }

        impl $crate::games::grid::Player for Side {
            const BOTH: [Self; 2] = [Self::$first, Self::$second];
            type Winner = Winner;

            fn name(self) -> &'static str {
                [$first_name, $second_name][self as usize]
            }

            fn mark(self) -> char {
                [$first_mark, $second_mark][self as usize]
            }

            fn result(winner: Option<Self>) -> Winner {
                winner.map_or(Winner::Draw, Winner::from)
            }
        }

        impl From<Side> for Winner {
            fn from(side: Side) -> Self {
                [Self::$first, Self::$second][side as usize]
            }
        }

        impl TryFrom<Vec<String>> for Board {
            type Error = String;

            fn try_from(rows: Vec<String>) -> Result<Self, String> {
                $crate::games::grid::read(&rows).map(Self)
            }
        }

        impl TryFrom<[String; $height]> for Board {
            type Error = String;

            fn try_from(rows: [String; $height]) -> Result<Self, String> {
                Vec::from(rows).try_into()
            }
        }

        impl From<Board> for [String; $height] {
            fn from(board: Board) -> Self {
                board.0.map($crate::games::grid::write)
            }
        }

        impl From<Board> for Vec<String> {
            fn from(board: Board) -> Self {
                <[String; $height]>::from(board).into()
            }
        }
    };
}
pub(crate) use position_types;

pub fn read<S: Player, const WIDTH: usize, const HEIGHT: usize>(
    rows: &[String],
) -> Result<[[Option<S>; WIDTH]; HEIGHT], String> {
    let piece = |mark| match mark {
        EMPTY => Some(None),
        _ => S::BOTH.into_iter().find(|side| side.mark() == mark).map(Some),
    };
    let row = |row: &String| row.chars().map(piece).collect::<Option<Vec<_>>>()?.try_into().ok();
    let board = rows.iter().map(row).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    board.ok_or_else(|| {
        let [first, second] = S::BOTH.map(S::mark);
        format!("{rows:?} is not {HEIGHT} rows, each {WIDTH} of `{first}`, `{second}` and `.`")
    })
}

pub fn write<S: Player, const WIDTH: usize>(row: [Option<S>; WIDTH]) -> String {
    row.into_iter().map(|cell| cell.map_or(EMPTY, S::mark)).collect()
}
