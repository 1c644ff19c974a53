//! How the built-in bot looks ahead: alpha-beta, written once for every game.

use fastrand::Rng;
use serde_json::Value;

use super::Variant;
use crate::engine::State;

/// Above any [`Position::lead`] of a game in play.
pub const WIN: i32 = 1_000_000;

const MOST_DEPTH: i32 = 40;

pub trait Strategy {
    /// `None` when there is no move to make. `random` decides between moves that look alike.
    fn best_move(&self, variant: &Variant, position: &State, random: &mut Rng) -> Option<Value>;
}

/// A position of a game for two, in the game's own types.
pub trait Position: Sized {
    type Move: Copy;

    /// How many positions to look at for one move. Unlike a time limit, this gives the same move
    /// on every machine.
    const BUDGET: usize;

    /// Whether the first of the two sides is to move. A side may move twice in a row.
    fn is_first_to_move(&self) -> bool;

    /// The legal moves, the promising ones first. None once the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    fn after(&self, choice: Self::Move) -> Self;

    /// How far the first side is ahead; plus or minus [`WIN`] once a side has won.
    fn lead(&self) -> i32;
}

/// Searches one move deeper at a time, and keeps the result of the last search that it finished.
pub fn alpha_beta<P: Position>(position: &P, random: &mut Rng) -> Option<P::Move> {
    let mut moves = position.moves();
    random.shuffle(&mut moves);
    let mut budget = P::BUDGET;
    let deepest = if moves.len() > 1 { MOST_DEPTH } else { 0 };
    for depth in 1..=deepest {
        let Some((best, _)) = best_of(position, &moves, depth, (i32::MIN, i32::MAX), &mut budget)
        else {
            break;
        };
        moves[..=best].rotate_right(1);
    }
    moves.first().copied()
}

/// Which of `moves` is best, and its value, held within the window from `alpha` to `beta`.
/// `None` when the budget runs out.
fn best_of<P: Position>(
    position: &P,
    moves: &[P::Move],
    depth: i32,
    (mut alpha, mut beta): (i32, i32),
    budget: &mut usize,
) -> Option<(usize, i32)> {
    let wants_most = position.is_first_to_move();
    let mut best = 0;
    for (at, choice) in moves.iter().enumerate() {
        *budget = budget.checked_sub(1)?;
        let value = value(&position.after(*choice), depth - 1, (alpha, beta), budget)?;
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

fn value<P: Position>(
    position: &P,
    depth: i32,
    window: (i32, i32),
    budget: &mut usize,
) -> Option<i32> {
    let moves = if depth > 0 { position.moves() } else { Vec::new() };
    if moves.is_empty() {
        // A win is worth more the sooner it comes, or the bot would put it off for ever.
        let lead = position.lead();
        return Some(lead + lead / WIN * depth);
    }
    best_of(position, &moves, depth, window, budget).map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Take one to three sticks; whoever takes the last one wins.
    struct Sticks {
        left: i32,
        is_first: bool,
    }

    impl Position for Sticks {
        type Move = i32;
        const BUDGET: usize = 100_000;

        fn is_first_to_move(&self) -> bool {
            self.is_first
        }

        fn moves(&self) -> Vec<i32> {
            (1..=self.left.min(3)).collect()
        }

        fn after(&self, taken: i32) -> Self {
            Self { left: self.left - taken, is_first: !self.is_first }
        }

        fn lead(&self) -> i32 {
            match (self.left, self.is_first) {
                (0, true) => -WIN,
                (0, false) => WIN,
                _ => 0,
            }
        }
    }

    #[test]
    fn either_side_finds_the_only_winning_move_and_leaves_a_multiple_of_four() {
        for left in (1..12).filter(|left| left % 4 != 0) {
            for is_first in [true, false] {
                let choice = alpha_beta(&Sticks { left, is_first }, &mut Rng::with_seed(1));
                assert_eq!(choice, Some(left % 4), "from {left}");
            }
        }
    }
}
