//! Othello: a disc turns the lines of the other side's discs that it closes, and more discs win.

mod by_hand;
mod lines;
mod rules;
mod state;
mod strategy;

pub use rules::Othello;
pub use state::{Board, Side, Start, State, Winner};

pub(crate) fn rulebook() -> crate::model::Rulebook {
    crate::model::Rulebook::new(Othello).with_hand(&Othello).with_bot(Othello)
}
