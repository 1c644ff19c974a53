//! The rules, written to be read. Every grade rests on this file.

use super::state::{Board, Side, Start, State};
use crate::engine::Game;
use crate::games::grid::{self, Player};
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// Each with its kind and its cells.
const LINES: [(&str, &str, [i32; 3]); 8] = [
    ("top-row", "row", [1, 2, 3]),
    ("middle-row", "row", [4, 5, 6]),
    ("bottom-row", "row", [7, 8, 9]),
    ("left-column", "column", [1, 4, 7]),
    ("middle-column", "column", [2, 5, 8]),
    ("right-column", "column", [3, 6, 9]),
    ("falling", "diagonal", [1, 5, 9]),
    ("rising", "diagonal", [3, 5, 7]),
];

/// The game, for `impl Engine<TicTacToe>`. A move is a cell, which may be outside 1 to 9.
#[derive(Debug, Clone, Copy)]
pub struct TicTacToe;

impl Game for TicTacToe {
    const NAME: &'static str = "tic-tac-toe";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

impl Rules for TicTacToe {
    fn schema(&self) -> GameSchema {
        include_str!("schema.yaml").parse().expect("the schema is valid")
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let first = if trace.decide("x-begins", true) { Side::X } else { Side::O };
        Ok(State { turn: Some(first), ..State::default() })
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<i32> {
        let cells = (1..=9).map(|cell| (cell, state.board.at(cell).is_none()));
        grid::list("cell", cells, state.turn.is_some(), trace)
    }

    fn play(
        &self,
        state: &mut State,
        mover: Side,
        cell: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        let cell = grid::admit(&mut state.turn, mover, trace, |trace| {
            let cell = trace.number("cell", cell);
            trace.require("cell-exists", (1..=9).contains(&cell), "cells are numbered 1 to 9")?;
            let cell = locate(cell, trace);
            let held = state.board.at(cell);
            trace.fact("holds-own", held == Some(mover));
            trace.require("is-empty", held.is_none(), "that cell is taken")?;
            Ok(cell)
        })?;

        state.board.put(cell, grid::piece(mover, trace));
        trace.tell(state, || format!("{} marks cell {cell}.", mover.name()));

        let empty = (1..=9).filter(|cell| state.board.at(*cell).is_none()).count();
        trace.fact("empty-cells", empty);
        let wins = has_line(&state.board, mover, trace);
        (state.turn, state.winner) =
            grid::after_a_line(mover, [wins, empty == 0], state.winner, trace);
        Ok(())
    }
}

/// The cell that a number stands for: they count row by row, from the top.
fn locate(cell: i32, trace: &mut Trace) -> i32 {
    let (row, column) = ((cell - 1).div_euclid(3), (cell - 1).rem_euclid(3));
    let (row, column) =
        if trace.decide("row-by-row", true) { (row, column) } else { (column, row) };
    let row = if trace.decide("from-the-top", true) { row } else { 2 - row };
    3 * row + column + 1
}

fn has_line(board: &Board, mover: Side, trace: &mut Trace) -> bool {
    LINES.into_iter().any(|(line, kind, cells)| {
        let marks = cells.map(|cell| board.at(cell));
        trace.fact("line", line);
        trace.fact("kind", kind);
        trace.fact("own-marks", marks.iter().filter(|mark| **mark == Some(mover)).count());
        trace.fact("line-is-full", marks.iter().all(Option::is_some));
        trace.decide("line-wins", marks == [Some(mover); 3])
    })
}
