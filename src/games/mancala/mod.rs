//! Mancala (Kalah): a row of pits and a store for each side.

mod by_hand;
mod position;
mod rules;
mod sow;
mod state;

pub(crate) use by_hand::rulebook;
pub use position::{AnyPits, Position};
#[cfg(test)]
pub(crate) use rules::Kalah;
pub use state::{Mancala, Side, Start, State, Winner};
