//! A game that a person plays on an engine, on the page or in a terminal.

mod class;
pub mod link;
pub mod terminal;
mod turn;
mod watched;

pub use class::ClassEngines;
pub use link::Query;
pub use turn::{Dispute, DisputeKind, Turn, cycle_in_words};
pub use watched::WatchedGame;
