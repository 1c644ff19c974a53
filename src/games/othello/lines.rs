//! The lines that a disc closes.

use super::state::{Board, Side, Square, wrapped};
use crate::model::Trace;

/// A name, and the step in files and in rows.
pub type Direction = (&'static str, i32, i32);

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

pub fn closed_lines(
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
        trace.fact("length", discs.len());
        let Some(next) = step(board, side, at, direction, trace) else { break };
        at = next;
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
            None => discs.extend(trace.decide("gap-is-filled", false).then_some(at)),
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
    let beyond = [file + direction.1, row + direction.2];
    trace.fact("end-is-last", !beyond.iter().all(|it| (1..=8).contains(it)));
    trace.decide("closes", closed.is_some() && length > 0).then_some(discs)
}

/// The next square, unless the edge comes first.
fn step(
    board: &Board,
    side: Side,
    (file, row): Square,
    (_, across, down): Direction,
    trace: &mut Trace,
) -> Option<Square> {
    let (file, row) = (file + across, row + down);
    let runs_on = !(1..=8).contains(&file) && !trace.decide("rows-are-apart", true);
    let row = if runs_on { row + across } else { row };
    let next = wrapped((file, row));
    let edges = [
        ("left", file < 1 && !runs_on),
        ("right", file > 8 && !runs_on),
        ("top", row < 1),
        ("bottom", row > 8),
    ];
    let mut crossed = edges.into_iter().filter(|(_, is_crossed)| *is_crossed);
    let stops = crossed.any(|(edge, _)| {
        trace.fact("edge", edge);
        trace.fact("beyond-is-own", board.at(next) == Some(side));
        trace.decide("edge-stops", true)
    });
    (!stops).then_some(next)
}

pub fn note((name, across, down): Direction, trace: &mut Trace) {
    trace.fact("direction", name);
    trace.fact("diagonal", across != 0 && down != 0);
}
