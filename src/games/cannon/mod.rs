//! Cannon, by David Whitcher: fifteen soldiers and a city for each side, on 10 by 10 points.
//!
//! ```
//! use gamespec::cannon::{Board, Piece, Side};
//!
//! let board: Board = "5W4/////////4B5".parse().unwrap();
//! assert_eq!(board.0[9][5], Some(Piece::City(Side::White))); // f9
//! ```

#[cfg(feature = "cli")]
mod artist;
mod cases;
mod draw;
mod faults;
mod faulty;
mod geometry;
#[cfg(feature = "cli")]
mod junit;
mod notation;
mod outline;
mod probes;
mod rulebook;
mod rules;
mod state;
#[cfg(feature = "cli")]
mod strategy;
#[cfg(test)]
mod tests;

pub use state::{Board, Piece, Side, Start, State};

/// The game, for `impl Engine<Cannon>`. A move is text such as `a1-a4`, and may be malformed.
#[derive(Debug, Clone, Copy)]
pub struct Cannon;

impl crate::Game for Cannon {
    const NAME: &'static str = "cannon";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = String;
}
