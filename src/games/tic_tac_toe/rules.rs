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
        grid::schema(&[include_str!("schema.yaml"), grid::TURNS, grid::LINES])
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let (turn, winner) = grid::begin("x-begins", trace);
        Ok(State { turn, winner, ..State::default() })
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<i32> {
        let is_in_play = state.turn.is_some() && state.winner.is_none();
        grid::list(9, &state.board.empty_cells(), is_in_play, trace, |cell, trace| {
            trace.fact("cell", cell);
            trace.fact("holds", state.board.at(cell).map_or("nothing", Side::name));
        })
    }

    fn play(
        &self,
        state: &mut State,
        by: Side,
        cell: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        // So that a diagnosis tries bad moves at each stage of a game.
        trace.fact("open-before", state.board.empty_cells().len());
        let (mover, cell) =
            grid::admit((&mut state.turn, state.winner), by, trace, |mover, trace| {
                let cell = trace.number("cell", cell);
                trace.require(
                    "cell-exists",
                    (1..=9).contains(&cell),
                    "cells are numbered 1 to 9",
                )?;
                let cell = locate(cell, trace);
                let held = state.board.at(trace.number("checked-cell", cell));
                trace.fact("holds", held.map_or("nothing", Side::name));
                trace.fact("holds-own", held == Some(mover));
                trace.require("is-empty", held.is_none(), "that cell is taken")?;
                Ok(cell)
            })?;

        trace.fact("rows-alike", state.board.0.iter().all(|row| *row == state.board.0[0]));
        let cell = if trace.decide("marks-that-cell", true) { cell } else { transposed(cell) };
        let cell = trace.number("marked-cell", cell);
        let (held, mark) = (state.board.at(cell), grid::piece(mover, trace));
        mark.inspect(|mark| put(&mut state.board, cell, *mark, trace));
        trace.tell(state, || format!("{} marks cell {cell}.", mover.name()));

        let board = &state.board;
        trace.fact("full-rows", board.0.iter().filter(|row| !row.contains(&None)).count());
        let wins = |side, trace: &mut Trace| {
            has_line(board, side, trace) || has_false_line(board, side, trace)
        };
        (state.turn, state.winner) =
            grid::after_a_piece((mover, mark), &board.empty_cells(), state.winner, trace, wins);
        if held.is_some() && !trace.decide("covers-old-mark", true) {
            state.board.put(cell, held);
        }
        Ok(())
    }
}

fn put(board: &mut Board, cell: i32, mark: Side, trace: &mut Trace) {
    if !trace.decide("own-marks-stay", true) {
        board.0 = board.0.map(|row| row.map(|held| held.filter(|side| *side != mark)));
    }
    let apart = if trace.decide("one-mark", true) { 9 } else { 3 };
    if (1..=9).contains(&cell) || trace.decide("counts-round", true) {
        (1..=9).filter(|it| (it - cell) % apart == 0).for_each(|it| board.put(it, Some(mark)));
    }
}

/// The cell that a number stands for: they count row by row, from the top left.
fn locate(cell: i32, trace: &mut Trace) -> i32 {
    let (row, column) = ((cell - 1).div_euclid(3), (cell - 1).rem_euclid(3));
    trace.fact("row", row + 1);
    trace.fact("column", column + 1);
    let (row, column) =
        if trace.decide("row-by-row", true) { (row, column) } else { (column, row) };
    let row = if trace.decide("from-the-top", true) { row } else { 2 - row };
    let column = if trace.decide("from-the-left", true) { column } else { 2 - column };
    let column = if trace.decide("column-is-shifted", false) { (column + 1) % 3 } else { column };
    3 * row + column + 1
}

fn transposed(cell: i32) -> i32 {
    3 * ((cell - 1) % 3) + (cell - 1) / 3 + 1
}

fn has_line(board: &Board, side: Side, trace: &mut Trace) -> bool {
    trace.fact("after-empty-line", false);
    let wins = |(line, kind, cells): (&'static str, &'static str, [i32; 3]), trace: &mut Trace| {
        trace.fact("line", line);
        trace.fact("kind", kind);
        let is_own = |(place, cell): (i32, i32), trace: &mut Trace| {
            trace.fact("place", place);
            let mark = board.at(trace.number("line-cell", cell));
            trace.fact("cell-is-marked", mark.is_some());
            trace.decide("matches", mark == Some(side))
        };
        let is_whole = trace.within(|trace| (1..).zip(cells).all(|cell| is_own(cell, trace)));
        let marks = cells.map(|cell| board.at(cell));
        trace.fact("own-marks", marks.iter().filter(|mark| **mark == Some(side)).count());
        trace.fact("line-is-full", !marks.contains(&None));
        trace.fact("line-is-empty", marks == [None; 3]);
        let wins = trace.decide("line-wins", is_whole);
        if marks == [None; 3] {
            trace.fact("after-empty-line", true);
        }
        wins
    };
    LINES.into_iter().any(|line| trace.attempt(|trace| wins(line, trace)))
}

/// Cells whose numbers are as evenly spaced as a line's do not win for that.
fn has_false_line(board: &Board, side: Side, trace: &mut Trace) -> bool {
    let all = (1..=7).flat_map(|first| [1, 2].map(|step| [first, first + step, first + 2 * step]));
    let mut own = all.filter(|cells| {
        cells.iter().all(|cell| *cell <= 9 && board.at(*cell) == Some(side))
            && LINES.iter().all(|(.., line)| line != cells)
    });
    own.any(|[first, second, _]| {
        trace.within(|trace| {
            trace.fact("step", second - first);
            trace.fact("first-cell", first);
            trace.decide("false-line-wins", false)
        })
    })
}
