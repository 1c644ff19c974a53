//! War: a card game for two to four players, in which the highest card takes the table.

mod by_hand;
mod choices;
mod position;
mod rules;
mod state;

pub use crate::model::layout::Card;
pub(crate) use by_hand::rulebook;
pub use rules::War;
pub use state::{Move, Player, Role, Start, State};
