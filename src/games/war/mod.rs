//! War: a card game for two to four players, in which the highest card takes the table.

#[cfg(feature = "cli")]
mod artist;
mod card;
mod choices;
mod draw;
mod faults;
mod faulty;
mod outline;
mod position;
mod probes;
mod rulebook;
mod rules;
mod state;

pub use card::Card;
pub use state::{Move, Player, Role, Start, State};

/// The game, for `impl Engine<War>`. Everyone plays at once, so a move is by no side: `()`.
#[derive(Debug, Clone, Copy)]
pub struct War;

impl crate::Game for War {
    const NAME: &'static str = "war";
    type State = State;
    type Start = Start;
    type Side = ();
    type Move = Move;
}
