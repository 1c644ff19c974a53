//! Tic-tac-toe: marks go into nine cells, and three in a line win.

mod rules;
mod state;
mod strategy;

pub use rules::TicTacToe;
pub use state::{Board, Side, Start, State, Winner};

pub(crate) fn rulebook() -> crate::model::Rulebook {
    crate::model::Rulebook::new(TicTacToe).with_bot(TicTacToe)
}
