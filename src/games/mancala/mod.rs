//! Mancala (Kalah): six pits and a store for each side.

mod by_hand;
mod rules;
mod state;

pub(crate) use by_hand::rulebook;
pub use rules::Mancala;
pub use state::{Side, Start, State, Winner};
