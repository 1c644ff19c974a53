//! Tic-tac-toe for the built-in bot, which can search it to the end.

use super::rules::TicTacToe;
use super::state::{Side, State, Winner};
use crate::model::{Strategy, WIN};

impl Strategy for TicTacToe {
    const BUDGET: usize = 50_000;

    fn first(&self) -> Side {
        Side::X
    }

    fn turn(state: &State) -> Option<Side> {
        state.turn
    }

    fn lead(&self, state: &State) -> i32 {
        match state.winner {
            Some(Winner::X) => WIN,
            Some(Winner::O) => -WIN,
            _ => 0,
        }
    }
}
