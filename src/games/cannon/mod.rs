//! Cannon, by David Whitcher: fifteen soldiers and a city for each side, on 10 by 10 points.
//!
//! ```
//! use gamespec::cannon::{Board, Piece, Side};
//!
//! let board: Board = "5W4/////////4B5".parse().unwrap();
//! assert_eq!(board.0[9][5], Some(Piece::City(Side::White))); // f9
//! ```

mod by_hand;
mod geometry;
pub(crate) mod notation;
mod rules;
mod state;

pub(crate) use by_hand::rulebook;
pub use geometry::Side;
pub use rules::Cannon;
pub use state::{Board, Piece, Start, State};
