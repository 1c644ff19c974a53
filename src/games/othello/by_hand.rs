//! Positions with passes, early endings and long lines, which random play rarely reaches.

use fastrand::Rng;
use serde::Deserialize;

use super::lines::DIRECTIONS;
use super::rules::Othello;
use super::state::{CENTRE, Side, State, squares};
use crate::engine::{self, to_state};
use crate::games::grid::Player;
use crate::model::{Handwritten, Variant};

impl Handwritten for Othello {
    /// The centre is taken from the start, and each later disc goes next to another.
    fn is_reachable(&self, _: &Variant, position: &engine::State) -> bool {
        let Ok(State { board, .. }) = State::deserialize(position) else { return false };
        let mut joined = CENTRE.to_vec();
        for next in 0.. {
            let Some((file, row)) = joined.get(next).copied() else { break };
            let mut around =
                DIRECTIONS.map(|(_, across, down)| (file + across, row + down)).to_vec();
            around.retain(|at| board.at(*at).is_some() && !joined.contains(at));
            joined.extend(around);
        }
        CENTRE.iter().all(|at| board.at(*at).is_some())
            && joined.len() as i32 + board.count(None) == 64
    }

    fn random_position(&self, random: &mut Rng) -> Option<engine::State> {
        let mover = random.choice(Side::BOTH)?;
        let mut state = State { turn: Some(mover), ..State::default() };
        let discs = [random.i32(5..12), random.i32(12..56), random.i32(56..64), 63];
        // A side with few discs is soon stuck. With somewhat fewer, the move can draw level.
        let (discs, own_share) = (random.choice(discs)?, random.choice([0.15, 0.45, 0.45, 0.9])?);
        let mut open = CENTRE.to_vec();
        for laid in 0..discs {
            let (file, row) = open.remove(if laid < 4 { 0 } else { random.usize(..open.len()) });
            let side = if random.f32() < own_share { mover } else { mover.other() };
            state.board.put((file, row), side);
            let mut new = Vec::from_iter(squares().filter(|at| state.board.at(*at).is_none()));
            new.retain(|at| {
                (at.0 - file).abs() < 2 && (at.1 - row).abs() < 2 && !open.contains(at)
            });
            open.extend(new);
        }
        Some(to_state(&state))
    }
}
