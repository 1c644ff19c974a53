//! A game that a person plays on an engine, on the page or in a terminal.

pub mod link;
pub mod terminal;
mod turn;
mod watched;

pub use link::Query;
pub use turn::{Dispute, DisputeKind, Turn};
pub use watched::WatchedGame;
