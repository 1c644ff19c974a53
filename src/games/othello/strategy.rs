//! Othello for the built-in bot, which plays for corners and keeps away from those still open.

use super::rules::Othello;
use super::state::{Side, Square, State, Winner, named, squares};
use crate::model::{Strategy, WIN};

/// What a disc is worth, by its distance from the nearest two edges.
const WORTH: [[i32; 4]; 4] = [[60, -10, 6, 4], [-10, -25, -2, -1], [6, -2, 1, 1], [4, -1, 1, 1]];

impl Strategy for Othello {
    const BUDGET: usize = 2000;

    fn first(&self) -> Side {
        Side::Black
    }

    fn turn(state: &State) -> Option<Side> {
        state.turn
    }

    fn lead(&self, state: &State) -> i32 {
        let sign = |side| if side == Side::Black { 1 } else { -1 };
        match state.winner {
            Some(Winner::Black) => WIN,
            Some(Winner::White) => -WIN,
            Some(Winner::Draw) => 0,
            None => squares().filter_map(|at| Some(sign(state.board.at(at)?) * worth(at))).sum(),
        }
    }

    fn rank(_: &State, moves: &mut [String]) {
        moves.sort_by_key(|name| named(name).map(|square| -worth(square)));
    }
}

fn worth((file, row): Square) -> i32 {
    let from_edge = |at: i32| (at - 1).min(8 - at) as usize;
    WORTH[from_edge(row)][from_edge(file)]
}
