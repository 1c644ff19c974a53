//! The rules, written to be read. Every grade rests on this file.

use super::state::{Board, Side, Start, State};
use crate::engine::Game;
use crate::games::grid::{self, Player};
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// Each with its step in columns and in rows.
pub const LINES: [(&str, i32, i32); 4] =
    [("row", 1, 0), ("column", 0, 1), ("rising", 1, 1), ("falling", 1, -1)];

/// The game, for `impl Engine<ConnectFour>`. A move is a column, which may be outside 1 to 7.
#[derive(Debug, Clone, Copy)]
pub struct ConnectFour;

impl Game for ConnectFour {
    const NAME: &'static str = "connect-four";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

impl Rules for ConnectFour {
    fn schema(&self) -> GameSchema {
        include_str!("schema.yaml").parse().expect("the schema is valid")
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let first = if trace.decide("red-begins", true) { Side::Red } else { Side::Yellow };
        Ok(State { turn: Some(first), ..State::default() })
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<i32> {
        let columns = (1..=7).map(|it| (it, state.board.lowest_empty_row(it).is_some()));
        grid::list("column", columns, state.turn.is_some(), trace)
    }

    fn play(
        &self,
        state: &mut State,
        mover: Side,
        column: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        let (column, lowest) = grid::admit(&mut state.turn, mover, trace, |trace| {
            let column = trace.number("column", column);
            let exists = (1..=7).contains(&column);
            trace.require("column-exists", exists, "columns are numbered 1 to 7")?;
            let column = if trace.decide("from-the-left", true) { column } else { 8 - column };
            let lowest = state.board.lowest_empty_row(column);
            trace.fact("lowest-empty-row", lowest.unwrap_or(7));
            trace.require("has-room", lowest.is_some(), "that column is full")?;
            Ok((column, lowest))
        })?;

        let row = trace.number("row", lowest.unwrap_or(6));
        state.board.put(column, row, grid::piece(mover, trace));
        trace.tell(state, || format!("{} drops a disc into column {column}.", mover.name()));

        let open = (1..=7).filter(|column| state.board.lowest_empty_row(*column).is_some()).count();
        trace.fact("open-columns", open);
        trace.fact("full", open == 0);
        let wins = completes_line(&state.board, column, row, trace);
        (state.turn, state.winner) =
            grid::after_a_line(mover, [wins, open == 0], state.winner, trace);
        Ok(())
    }
}

/// Whether the disc here is one of four or more of its colour in a line.
fn completes_line(board: &Board, column: i32, row: i32, trace: &mut Trace) -> bool {
    let mut longest = 0;
    for (line, across, up) in LINES {
        let run = |way: i32| {
            let discs =
                (1..).map(|step| board.at(column + way * step * across, row + way * step * up));
            discs.take_while(|disc| *disc == board.at(column, row)).count() as i32
        };
        let (ahead, behind) = (run(1), run(-1));
        let length = behind + 1 + ahead;
        longest = longest.max(length);
        trace.fact("line", line);
        trace.fact("length", length);
        trace.fact("fills-gap", ahead > 0 && behind > 0);
        if trace.decide("line-wins", length >= 4) {
            return true;
        }
    }
    trace.fact("longest", longest);
    false
}
