//! How the built-in bot looks ahead: alpha-beta, written once for every game.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::rules::Rules;
use super::trace::Trace;
use super::variant::Variant;
use crate::engine::State;

/// Above any [`Strategy::lead`] of a game in play.
pub const WIN: i32 = 1_000_000;

const MOST_DEPTH: i32 = 40;

/// What the bot needs beyond the rules, in a game for two.
pub trait Strategy: Rules<Side: PartialEq> {
    /// How many positions to look at for one move. Unlike a time limit, this gives the same move
    /// on every machine.
    const BUDGET: usize;

    /// The side that moves first.
    fn first(&self) -> Self::Side;

    /// Whose turn it is. A side may move twice in a row.
    fn turn(state: &Self::State) -> Option<Self::Side>;

    /// How far [`Self::first`] is ahead; plus or minus [`WIN`] once a side has won.
    fn lead(&self, state: &Self::State) -> i32;

    /// Puts the promising moves first.
    fn rank(_state: &Self::State, _moves: &mut [Self::Move]) {}
}

pub fn best_move<S: Strategy>(
    rules: &S,
    variant: &Variant,
    position: &State,
    random: &mut Rng,
) -> Option<Value> {
    let mut search = Search { rules, trace: Trace::new(variant, &[]), budget: S::BUDGET };
    serde_json::to_value(search.deepen(&S::State::deserialize(position).ok()?, random)?).ok()
}

struct Search<'a, S> {
    rules: &'a S,
    trace: Trace<'a>,
    budget: usize,
}

impl<S: Strategy> Search<'_, S> {
    /// Searches one move deeper at a time, and keeps the result of the last search that it finished.
    fn deepen(&mut self, state: &S::State, random: &mut Rng) -> Option<S::Move> {
        let mut moves = self.moves(state);
        random.shuffle(&mut moves);
        let deepest = if moves.len() > 1 { MOST_DEPTH } else { 0 };
        for depth in 1..=deepest {
            let Some((best, _)) = self.best_of(state, &moves, depth, (i32::MIN, i32::MAX)) else {
                break;
            };
            moves[..=best].rotate_right(1);
        }
        moves.into_iter().next()
    }

    fn moves(&mut self, state: &S::State) -> Vec<S::Move> {
        let mut moves = self.rules.moves(state, &mut self.trace);
        S::rank(state, &mut moves);
        moves
    }

    /// Which of `moves` is best, and its value, held within the window from `alpha` to `beta`.
    /// `None` when the budget runs out.
    fn best_of(
        &mut self,
        state: &S::State,
        moves: &[S::Move],
        depth: i32,
        (mut alpha, mut beta): (i32, i32),
    ) -> Option<(usize, i32)> {
        let wants_most = S::turn(state) == Some(self.rules.first());
        let mut best = 0;
        for (at, choice) in moves.iter().enumerate() {
            self.budget = self.budget.checked_sub(1)?;
            let mut next = state.clone();
            self.rules.play(&mut next, S::turn(state)?, choice.clone(), &mut self.trace).ok()?;
            let value = self.value(&next, depth - 1, (alpha, beta))?;
            if wants_most && value > alpha {
                (best, alpha) = (at, value);
            } else if !wants_most && value < beta {
                (best, beta) = (at, value);
            }
            if alpha >= beta {
                break;
            }
        }
        Some((best, if wants_most { alpha } else { beta }))
    }

    fn value(&mut self, state: &S::State, depth: i32, window: (i32, i32)) -> Option<i32> {
        let moves = if depth > 0 { self.moves(state) } else { Vec::new() };
        if moves.is_empty() {
            // A win is worth more the sooner it comes, or the bot would put it off for ever.
            let lead = self.rules.lead(state);
            return Some(lead + lead / WIN * depth);
        }
        self.best_of(state, &moves, depth, window).map(|(_, value)| value)
    }
}
