//! Mancala (Kalah): six pits and a store for each side.

#[cfg(feature = "cli")]
mod artist;
mod draw;
mod faults;
mod faulty;
#[cfg(feature = "cli")]
mod mapping;
mod outline;
mod probes;
mod rulebook;
mod rules;
mod state;
#[cfg(feature = "cli")]
mod strategy;
#[cfg(test)]
mod tests;

pub use state::{Side, Start, State, Winner};

/// The game, for `impl Engine<Mancala>`. A move is a pit number, which may be outside 1 to 6.
#[derive(Debug, Clone, Copy)]
pub struct Mancala;

impl crate::Game for Mancala {
    const NAME: &'static str = "mancala";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}
