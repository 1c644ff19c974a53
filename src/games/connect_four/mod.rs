//! Connect Four: discs drop into seven columns of six, and four in a line win.

mod rules;
mod state;
mod strategy;

pub use rules::ConnectFour;
pub use state::{Board, Side, Start, State, Winner};

pub(crate) fn rulebook() -> crate::model::Rulebook {
    crate::model::Rulebook::new(ConnectFour).with_bot(ConnectFour)
}
