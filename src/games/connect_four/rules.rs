//! The rules, written to be read. Every grade rests on this file.

use super::state::{Board, Cell, Side, Start, State, fours, is_on_board};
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
        grid::schema(&[include_str!("schema.yaml"), grid::TURNS, grid::LINES])
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let (turn, winner) = grid::begin("red-begins", trace);
        Ok(State { turn, winner, ..State::default() })
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<i32> {
        let is_in_play = state.turn.is_some() && state.winner.is_none();
        grid::list(7, &state.board.open_columns(), is_in_play, trace, |column, trace| {
            trace.fact("column", column);
            trace.fact("lowest-empty-row", state.board.lowest_empty_row(column).unwrap_or(7));
        })
    }

    fn play(
        &self,
        state: &mut State,
        by: Side,
        column: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        // So that a diagnosis tries bad moves at each stage of a game.
        trace.fact("open-before", state.board.open_columns().len());
        trace.fact("off-the-board", !(1..=7).contains(&column));
        let (mover, (column, landing)) =
            grid::admit((&mut state.turn, state.winner), by, trace, |mover, trace| {
                let column = trace.number("column", column);
                let exists = (1..=7).contains(&column);
                trace.require("column-exists", exists, "columns are numbered 1 to 7")?;
                let column = if trace.decide("from-the-left", true) { column } else { 8 - column };
                trace.fact("lowest-empty-row", state.board.lowest_empty_row(column).unwrap_or(7));
                let landing = landing(&state.board, mover, column, trace);
                let has_room = match trace.decide("top-tells-room", true) {
                    true => state
                        .board
                        .at((trace.number("checked-column", column) - 1).rem_euclid(7) + 1, 6)
                        .is_none(),
                    false => landing.is_some(),
                };
                trace.require("has-room", has_room, "that column is full")?;
                Ok((column, landing))
            })?;

        let row = trace.number("row", landing.unwrap_or(6));
        trace.fact("rows-alike", state.board.0.iter().all(|row| *row == state.board.0[0]));
        trace.fact("columns-alike", state.board.0.iter().all(|row| *row == [row[0]; 7]));
        let top = if trace.decide("one-disc", true) { row } else { 6 };
        let disc = grid::piece(mover, trace);
        disc.inspect(|disc| put(&mut state.board, *disc, (column, row, top), trace));
        trace.tell(state, || format!("{} drops a disc into column {column}.", mover.name()));

        let board = &state.board;
        trace.fact("empty-cells", board.0.as_flattened().iter().filter(|it| it.is_none()).count());
        trace.fact("full-rows", board.0.iter().filter(|row| !row.contains(&None)).count());
        let new = (trace.number("line-column", column), row, top);
        let wins = |side, trace: &mut Trace| has_line(board, side, new, trace);
        (state.turn, state.winner) =
            grid::after_a_piece((mover, disc), &board.open_columns(), state.winner, trace, wins);
        Ok(())
    }
}

fn put(board: &mut Board, disc: Side, (column, row, top): (i32, i32, i32), trace: &mut Trace) {
    let columns = if trace.decide("one-column", true) { column..=column } else { 1..=7 };
    if trace.decide("lands-on-top", true) {
        columns.for_each(|column| (row..=top).for_each(|row| board.put(column, row, Some(disc))));
    } else {
        (2..=6).rev().for_each(|row| board.put(column, row, board.at(column, row - 1)));
        board.put(column, 1, Some(disc));
    }
}

/// The row in which a disc comes to rest, if the column has room.
fn landing(board: &Board, mover: Side, column: i32, trace: &mut Trace) -> Option<i32> {
    let [upwards, falls] = [trace.decide("from-the-bottom", true), trace.decide("falls", false)];
    let is_free = |row: &i32| {
        trace.within(|trace| {
            trace.fact("cell-row", *row);
            trace.fact("holds", board.at(column, *row).map_or("nothing", Side::name));
            trace.fact("holds-own", board.at(column, *row) == Some(mover));
            trace.decide("is-free", board.at(column, *row).is_none())
        })
    };
    match (falls, upwards) {
        (true, _) => (1..=6).rev().take_while(is_free).last(),
        (false, true) => (1..=6).find(is_free),
        (false, false) => (1..=6).rev().find(is_free),
    }
}

/// Whether `side` has four in a line, after a disc of this column has come to rest between these rows.
fn has_line(
    board: &Board,
    side: Side,
    (column, row, top): (i32, i32, i32),
    trace: &mut Trace,
) -> bool {
    let (mut longest, placed) = (0, row);
    let row = trace.number("line-row", row);
    let counts_outwards = trace.decide("counts-outwards", false) || row != placed;
    let mut wins_along = |(line, across, up): (&'static str, i32, i32), trace: &mut Trace| {
        trace.fact("line", line);
        let left_stops = trace.decide("left-stops", true);
        let turns = ["turns-across", "turns-up"].map(|decision| trace.decide(decision, true));
        let is_own = |step: i32| {
            let [sideways, upwards] = turns.map(|turns| if turns { step } else { step.abs() });
            let column = column + sideways * across;
            let column = if column < 1 && !left_stops { column + 7 } else { column };
            board.at(column, row + upwards * up) == Some(side)
        };
        let [ahead, behind] = [1, -1].map(|way| (1..7).take_while(|it| is_own(way * it)).count());
        longest = longest.max(behind + 1 + ahead);
        trace.fact("ahead", ahead);
        trace.fact("behind", behind);
        trace.fact("longer-half", ahead.max(behind));
        if trace.keeps_facts() {
            let is_open =
                |it: &i32| board.at(column + it * across, row + it * up) != Some(side.other());
            let unblocked = |reach: i32| {
                let half = |way| (1..=reach).map(move |it| way * it).take_while(is_open);
                half(1).chain(half(-1)).filter(|step| is_own(*step)).count() + 1
            };
            trace.fact("unblocked", unblocked(6));
            trace.fact("unblocked-nearby", unblocked(3));
            trace.fact("nearby", (-3..=3).filter(|step| is_own(*step)).count());
            let is_inside = |it: &i32| is_on_board((column + it * across, row + it * up));
            if across * up != 0 {
                trace.fact("span", (-6..=6).filter(is_inside).count());
            }
            trace.fact("most-along", board.most_along((across, up), side));
            trace.fact("longest-along", board.longest_along((across, up), side));
        }
        trace.fact("length", behind + 1 + ahead);
        trace.fact("fills-gap", ahead > 0 && behind > 0);
        let stops = ["sides-stop", "top-stops", "rows-are-apart"].map(|it| trace.decide(it, true));
        let is_new = |cell: &Cell| cell.0 == column && (row..=top).contains(&cell.1);
        let if_old = board.at(column, row) != Some(side) || stops.contains(&false);
        let wins = fours((across, up), stops).any(|four| {
            let new = four.iter().position(is_new);
            trace.within(|trace| counts(board, side, four, new, if_old, trace))
        });
        let strays = counts_outwards
            || turns.contains(&false)
            || !is_on_board((column, row))
            || across > 0 && behind >= column as usize;
        trace.decide("line-wins", if strays { ahead + behind >= 3 } else { wins })
    };
    let wins = LINES.into_iter().any(|line| trace.attempt(|trace| wins_along(line, trace)));
    if !wins {
        trace.fact("longest", longest);
    }
    wins
}

/// Whether these cells win. They have the new disc at `new`, without which they count only `if_old`.
fn counts(
    board: &Board,
    side: Side,
    four: [Cell; 4],
    new: Option<usize>,
    if_old: bool,
    trace: &mut Trace,
) -> bool {
    let discs = four.map(|(column, row)| board.at(column, row));
    let mut others = (1..).zip(discs).filter(|(_, disc)| *disc != Some(side));
    let (odd, None) = (others.next(), others.next()) else { return false };
    trace.fact("first-column", four[0].0);
    trace.fact("last-column", four[3].0);
    trace.fact("lowest-row", four[0].1.min(four[3].1));
    trace.fact("highest-row", four[0].1.max(four[3].1));
    trace.fact("has-new-disc", new.is_some());
    new.inspect(|new| trace.fact("new-disc", new + 1));
    if let Some((place, disc)) = odd {
        trace.fact("odd-cell", place);
        trace.fact("odd-cell-is-empty", disc.is_none());
    }
    let mut strays = false;
    let mut is_own = |(at, (column, row)): (usize, Cell), trace: &mut Trace| {
        trace.fact("place", at + 1);
        let cell = (trace.number("disc-column", column), trace.number("disc-row", row));
        strays |= cell != (column, row);
        board.at(cell.0, cell.1) == Some(side)
            && (Some(at) == new || trace.decide("disc-is-seen", true))
    };
    let is_whole = trace.within(|trace| four.into_iter().enumerate().all(|it| is_own(it, trace)));
    trace.decide("four-counts", is_whole && (new.is_some() || if_old || strays))
}
