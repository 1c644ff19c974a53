//! The kinds of board. A game's schema chooses one, and its fields, validation, drawing,
//! symmetry and shrinking follow.

mod board;
mod card;
mod cards;
mod choice;
mod grid;
pub mod piles;
mod rows;

pub use board::{Board, Mishap};
pub use card::Card;
pub use cards::check_distinct;
pub use choice::Layout;
pub use grid::{Cells, EMPTY, Grid, Moves, Notation, Piece};
pub use piles::Piles;
pub use rows::Rows;
