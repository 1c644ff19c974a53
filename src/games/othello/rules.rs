//! The rules, written to be read. Every grade rests on this file.

use super::state::{Board, CENTRE, Side, Square, Start, State, name, named, squares};
use crate::engine::Game;
use crate::games::grid::{self, Player};
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// A name, and the step in files and in rows.
type Direction = (&'static str, i32, i32);

pub const DIRECTIONS: [Direction; 8] = [
    ("up-left", -1, -1),
    ("up", 0, -1),
    ("up-right", 1, -1),
    ("left", -1, 0),
    ("right", 1, 0),
    ("down-left", -1, 1),
    ("down", 0, 1),
    ("down-right", 1, 1),
];

/// The game, for `impl Engine<Othello>`. A move is a square such as `d3`, or any other text.
#[derive(Debug, Clone, Copy)]
pub struct Othello;

impl Game for Othello {
    const NAME: &'static str = "othello";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = String;
}

impl Rules for Othello {
    fn schema(&self) -> GameSchema {
        include_str!("schema.yaml").parse().expect("the schema is valid")
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let first = if trace.decide("black-begins", true) { Side::Black } else { Side::White };
        let on_d4 = if trace.decide("white-on-d4", true) { Side::White } else { Side::Black };
        let mut state = State { turn: Some(first), ..State::default() };
        for (file, row) in CENTRE {
            state.board.put((file, row), if file == row { on_d4 } else { on_d4.other() });
        }
        Ok(state)
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<String> {
        let Some(side) = state.turn else { return Vec::new() };
        options(&state.board, side, trace).map(name).collect()
    }

    fn play(
        &self,
        state: &mut State,
        mover: Side,
        choice: String,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        trace.fact("played", true);
        let (square, lines) = grid::admit(&mut state.turn, mover, trace, |trace| {
            let square = locate(&choice, trace)?;
            let held = state.board.at(square);
            trace.fact("holds-own", held == Some(mover));
            trace.require("is-empty", held.is_none(), "that square is taken")?;
            let lines = closed_lines(&state.board, mover, square, trace);
            trace.fact("lines", lines.len());
            trace.require("closes-a-line", !lines.is_empty(), "a disc there would turn nothing")?;
            Ok((square, lines))
        })?;

        if trace.decide("disc-is-put", true) {
            state.board.put(square, grid::piece(mover, trace));
        }
        trace.tell(state, || format!("{} puts a disc on {choice}.", mover.name()));
        for (number, (direction, discs)) in (1..).zip(&lines) {
            note(*direction, trace);
            trace.fact("first-line", number == 1);
            trace.fact("last-line", number == lines.len());
            trace.fact("length", discs.len());
            for (distance, disc) in (1..).zip(discs) {
                trace.fact("distance", distance);
                trace.fact("farthest", distance == discs.len());
                if trace.decide("disc-turns", true) {
                    state.board.put(*disc, mover);
                }
            }
            let turned = || Vec::from_iter(discs.iter().copied().map(name)).join(", ");
            trace.tell(state, || format!("That turns {}.", turned()));
        }
        trace.fact("longest", lines.iter().map(|(_, discs)| discs.len()).max().unwrap_or(0));
        hand_over(state, mover, trace);
        Ok(())
    }
}

fn locate(choice: &str, trace: &mut Trace) -> Result<Square, Refusal> {
    trace.fact("malformed", named(choice).is_none());
    let (file, row) = named(choice).ok_or("a move is a file and a row, such as d3")?;
    let (file, row) = if trace.decide("file-first", true) { (file, row) } else { (row, file) };
    let (file, row) = (trace.number("file", file), trace.number("row", row));
    let exists = (1..=8).contains(&file) && (1..=8).contains(&row);
    trace.require("square-exists", exists, "the squares run from a1 to h8")?;
    Ok((file, if trace.decide("from-the-top", true) { row } else { 9 - row }))
}

/// A side without a move is passed over. When neither has one, the discs are counted.
fn hand_over(state: &mut State, mover: Side, trace: &mut Trace) {
    let [replies, goes_on] = [mover.other(), mover].map(|side| {
        options(&state.board, side, &mut trace.supposing(side.name())).next().is_some()
    });
    let lead = state.board.count(Some(mover)) - state.board.count(Some(mover.other()));
    trace.fact("empty-squares", state.board.count(None));
    trace.fact("wiped-out", state.board.count(Some(mover.other())) == 0);
    trace.fact("mover-can-move", goes_on);
    trace.fact("opponent-can-move", replies);
    if trace.decide("ends", !replies && !goes_on) {
        trace.fact("mover-leads", lead > 0);
        trace.fact("margin", lead.abs());
        let leader = (lead != 0).then(|| if lead > 0 { mover } else { mover.other() });
        let more_win = trace.decide("more-discs-win", true);
        (state.turn, state.winner) =
            grid::conclude(leader.map(|it| if more_win { it } else { it.other() }), trace);
    } else if trace.decide("passed-over", !replies) {
        state.turn = Some(mover);
        trace.tell(state, || format!("{} has no move, and is passed over.", mover.other().name()));
    } else {
        state.turn = Some(if trace.decide("turn-passes", true) { mover.other() } else { mover });
    }
}

/// The squares on which `side` may put a disc.
fn options(board: &Board, side: Side, trace: &mut Trace) -> impl Iterator<Item = Square> {
    trace.fact("played", false);
    let skips_taken = trace.decide("skips-taken", true);
    squares().filter(move |square| {
        (board.at(*square).is_none() || !skips_taken)
            && trace.within(|trace| {
                trace.fact("file", square.0);
                trace.fact("row", square.1);
                let closes = !closed_lines(board, side, *square, trace).is_empty();
                trace.decide("listed", closes)
            })
    })
}

fn closed_lines(
    board: &Board,
    side: Side,
    square: Square,
    trace: &mut Trace,
) -> Vec<(Direction, Vec<Square>)> {
    let line = |direction| {
        Some((direction, trace.within(|trace| closed_line(board, side, square, direction, trace))?))
    };
    DIRECTIONS.into_iter().filter_map(line).collect()
}

/// The other side's discs that lie unbroken between `square` and a disc of `side`.
fn closed_line(
    board: &Board,
    side: Side,
    square: Square,
    direction: Direction,
    trace: &mut Trace,
) -> Option<Vec<Square>> {
    note(direction, trace);
    let (mut at, mut discs, mut closed, mut end) = (square, Vec::new(), None, "edge");
    for _ in 0..8 {
        let Some(next) = step(at, direction, trace) else { break };
        at = next;
        trace.fact("length", discs.len());
        match board.at(at) {
            Some(owner) if owner != side => discs.push(at),
            Some(_) => {
                (closed, end) = (Some((discs.len(), at)), "own-disc");
                if trace.decide("own-disc-stops", true) {
                    break;
                }
            }
            None if trace.decide("gap-stops", true) => {
                end = "gap";
                break;
            }
            None => {}
        }
    }
    let (length, (file, row)) = closed.unwrap_or((discs.len(), at));
    if length == 0 && closed.is_none() {
        return None;
    }
    discs.truncate(length);
    trace.fact("length", length);
    trace.fact("ends-at", end);
    trace.fact("end-file", file);
    trace.fact("end-row", row);
    trace.decide("closes", closed.is_some() && length > 0).then_some(discs)
}

/// The next square, unless the edge comes first.
fn step((file, row): Square, (_, across, down): Direction, trace: &mut Trace) -> Option<Square> {
    let (file, mut row) = (file + across, row + down);
    let stops_at = |edge, trace: &mut Trace| {
        trace.fact("edge", edge);
        trace.decide("edge-stops", true)
    };
    if !(1..=8).contains(&file) {
        if !trace.decide("rows-are-apart", true) {
            row += across;
        } else if stops_at(if file < 1 { "left" } else { "right" }, trace) {
            return None;
        }
    }
    if !(1..=8).contains(&row) && stops_at(if row < 1 { "top" } else { "bottom" }, trace) {
        return None;
    }
    Some(((file - 1).rem_euclid(8) + 1, (row - 1).rem_euclid(8) + 1))
}

fn note((name, across, down): Direction, trace: &mut Trace) {
    trace.fact("direction", name);
    trace.fact("diagonal", across != 0 && down != 0);
}
