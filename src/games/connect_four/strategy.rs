//! Connect Four for the built-in bot, which plays for lines that it can still complete.

use super::rules::{ConnectFour, LINES};
use super::state::{Cell, Side, State, Winner, fours};
use crate::model::{Strategy, WIN};

/// What four cells in a line are worth to a side that alone has discs there, by their number.
const WORTH: [i32; 5] = [0, 1, 4, 16, 64];

impl Strategy for ConnectFour {
    const BUDGET: usize = 3000;

    fn first(&self) -> Side {
        Side::Red
    }

    fn turn(state: &State) -> Option<Side> {
        state.turn
    }

    fn lead(&self, state: &State) -> i32 {
        match state.winner {
            Some(Winner::Red) => WIN,
            Some(Winner::Yellow) => -WIN,
            Some(Winner::Draw) => 0,
            None => {
                let all =
                    LINES.into_iter().flat_map(|(_, across, up)| fours((across, up), [true; 3]));
                all.map(|cells| worth(state, cells)).sum()
            }
        }
    }

    fn rank(_: &State, columns: &mut [i32]) {
        columns.sort_by_key(|column| (column - 4).abs());
    }
}

fn worth(state: &State, cells: [Cell; 4]) -> i32 {
    let discs = cells.map(|(column, row)| state.board.at(column, row));
    let count = |side| discs.iter().filter(|disc| **disc == Some(side)).count();
    match (count(Side::Red), count(Side::Yellow)) {
        (red, 0) => WORTH[red],
        (0, yellow) => -WORTH[yellow],
        _ => 0,
    }
}
