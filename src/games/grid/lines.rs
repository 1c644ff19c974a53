//! Games that a line wins and a full board draws, and in which a move is a number.

use super::position::Player;
use super::turns::conclude;
use crate::model::Trace;

/// The turn and the winner after the mover has put down `piece`. `has_line` looks for a side's
/// line, and `open` are the moves that are left.
pub fn after_a_piece<S: Player>(
    (mover, piece): (S, Option<S>),
    open: &[i32],
    earlier: Option<S::Winner>,
    trace: &mut Trace,
    has_line: impl Fn(S, &mut Trace) -> bool,
) -> (Option<S>, Option<S::Winner>) {
    trace.fact("full", open.is_empty());
    trace.fact("open", open.len());
    let is_other = piece == Some(mover.opponent()) && trace.decide("line-of-piece", true);
    let wins = has_line(if is_other { mover.opponent() } else { mover }, trace)
        || !trace.decide("tells-sides-apart", true) && has_line(mover.opponent(), trace);
    if trace.decide("wins", wins) {
        let is_own = !is_other || trace.decide("mover-wins", true);
        conclude(Some(if is_own { mover } else { mover.opponent() }), trace)
    } else if !trace.decide("own-lines-only", true) && has_line(mover.opponent(), trace) {
        conclude(Some(mover.opponent()), trace)
    } else if earlier.is_some() && trace.decide("result-stays", true) {
        (None, earlier)
    } else if is_drawn(open, trace) {
        conclude(None, trace)
    } else {
        let next = if trace.decide("turn-passes", true) { mover.opponent() } else { mover };
        (Some(next), earlier.filter(|_| trace.decide("winner-stays", false)))
    }
}

fn is_drawn(open: &[i32], trace: &mut Trace) -> bool {
    open.first().inspect(|first| trace.fact("first-open", **first));
    open.last().inspect(|last| trace.fact("last-open", **last));
    trace.decide("drawn", open.is_empty())
}

/// The `open` ones of the numbers up to `last`, while the game is on. `note` tells the facts of one.
pub fn list(
    last: i32,
    open: &[i32],
    is_in_play: bool,
    trace: &mut Trace,
    note: impl Fn(i32, &mut Trace),
) -> Vec<i32> {
    if !trace.decide("has-moves", is_in_play) {
        return Vec::new();
    }
    let listed = |choice: i32| {
        trace.within(|trace| {
            note(choice, trace);
            let is_listed = trace.decide("listed", open.contains(&choice));
            is_listed.then(|| trace.number("listed-as", choice))
        })
    };
    (1..=last).filter_map(listed).collect()
}
