//! Who may move, whose piece it is, and how a game ends.

use super::position::Player;
use crate::model::{Refusal, Trace};

/// The turn and the winner of a new game, where `decision` is whether the first side begins.
pub fn begin<S: Player>(
    decision: &'static str,
    trace: &mut Trace,
) -> (Option<S>, Option<S::Winner>) {
    let first = S::BOTH[usize::from(!trace.decide(decision, true))];
    let turn = trace.decide("somebody-begins", true).then_some(first);
    (turn, trace.decide("begins-drawn", false).then(|| S::result(None)))
}

/// Refuses a move after the end or out of turn, and one that `check` refuses for the mover.
pub fn admit<S: Player, T>(
    (turn, winner): (&mut Option<S>, Option<S::Winner>),
    by: S,
    trace: &mut Trace,
    check: impl FnOnce(S, &mut Trace) -> Result<T, Refusal>,
) -> Result<(S, T), Refusal> {
    let is_due = *turn != Some(by.opponent());
    let is_in_play = turn.is_some() && winner.is_none();
    trace.fact("over", !is_in_play);
    trace.fact("asker-has-won", winner == Some(S::result(Some(by))));
    trace.require("in-play", is_in_play, "the game is over")?;
    trace.fact("due", is_due);
    trace.require("own-turn", is_due, "it is the other side's turn")?;
    let mover = if is_due || trace.decide("asker-moves", true) { by } else { by.opponent() };
    trace.fact("opponent", mover.opponent().name());
    let checked = check(mover, trace).inspect_err(|_| {
        if !trace.decide("tries-again", true) {
            *turn = Some(mover.opponent());
        } else if !trace.decide("game-goes-on", true) {
            *turn = None;
        }
    });
    Ok((mover, checked?))
}

/// The piece that the mover puts down.
pub fn piece<S: Player>(mover: S, trace: &mut Trace) -> Option<S> {
    let is_put = trace.decide("piece-is-put", true);
    is_put.then(|| if trace.decide("own-piece", true) { mover } else { mover.opponent() })
}

/// The turn and the winner of a game that has ended. Without a `winner` it is a draw.
pub fn conclude<S: Player>(winner: Option<S>, trace: &mut Trace) -> (Option<S>, Option<S::Winner>) {
    let side = |name: &str| S::BOTH.into_iter().find(|side| side.name() == name);
    trace.fact("tied", winner.is_none());
    let winner = trace.word("winner", winner.map_or("draw", S::name));
    let winner = (winner != "nobody").then(|| S::result(side(&winner)));
    (side(&trace.word("last-turn", "nobody")), winner)
}
