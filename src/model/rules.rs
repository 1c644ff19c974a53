//! The one trait that a game implements.

use serde::Serialize;

use super::schema::GameSchema;
use super::trace::{Refusal, Trace};
use crate::engine::Game;

/// The rules of a game, written once and with no branch for any fault.
///
/// From them and their [`GameSchema`] follow the reference engine, validation, drawing, the
/// situations of a move, diagnosis and the search.
pub trait Rules:
    Game<State: Clone + Default, Side: Serialize, Move: Clone> + Send + Sync + Sized
{
    /// The game's names, board, situations and known faults.
    fn schema(&self) -> GameSchema;

    /// A new game.
    fn start(&self, options: Self::Start, trace: &mut Trace) -> Result<Self::State, Refusal>;

    /// The legal moves. None once the game is over.
    fn moves(&self, state: &Self::State, trace: &mut Trace) -> Vec<Self::Move>;

    /// One whole move, which need not be legal.
    fn play(
        &self,
        state: &mut Self::State,
        by: Self::Side,
        choice: Self::Move,
        trace: &mut Trace,
    ) -> Result<(), Refusal>;
}
