//! Connect Four for the built-in bot, which plays for lines that it can still complete.

use super::rules::{ConnectFour, LINES};
use super::state::{Side, State, Winner};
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
            None => windows().map(|cells| worth(state, cells)).sum(),
        }
    }

    fn rank(_: &State, columns: &mut [i32]) {
        columns.sort_by_key(|column| (column - 4).abs());
    }
}

/// Every four cells in a line.
fn windows() -> impl Iterator<Item = [(i32, i32); 4]> {
    let cells = (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row)));
    let from = |(column, row)| {
        LINES.map(|(_, across, up)| {
            [0, 1, 2, 3].map(|step| (column + step * across, row + step * up))
        })
    };
    cells.flat_map(from).filter(|[.., (column, row)]| *column <= 7 && (1..=6).contains(row))
}

fn worth(state: &State, cells: [(i32, i32); 4]) -> i32 {
    let discs = cells.map(|(column, row)| state.board.at(column, row));
    let count = |side| discs.iter().filter(|disc| **disc == Some(side)).count();
    match (count(Side::Red), count(Side::Yellow)) {
        (red, 0) => WORTH[red],
        (0, yellow) => -WORTH[yellow],
        _ => 0,
    }
}
