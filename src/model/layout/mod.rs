//! The kinds of board. A game's schema chooses one, and its fields, validation, drawing,
//! symmetry and shrinking follow.

mod board;
mod card;
mod cards;
mod choice;
mod grid;
pub mod piles;
mod rows;

pub use board::{BadMove, Board, Mishap};
pub use card::Card;
pub use cards::check_distinct;
pub use choice::Layout;
pub use grid::{BAD_CELL, Cells, EMPTY, Grid, Moves, Notation, Piece, TAKEN_CELL};
pub use piles::Piles;
pub use rows::Rows;
