//! Cannon for the built-in bot, which plays for soldiers and closes in on the enemy city.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::Cannon;
use super::geometry::{Move, Point};
use super::rules::{Kind, Rules};
use super::state::{Piece, Side, State};
use crate::engine;
use crate::model::Variant;
use crate::model::strategy::{Position, Strategy, WIN, alpha_beta};

/// In points of distance from the enemy city.
const SOLDIER: i32 = 100;

struct Node {
    rules: Rules,
    state: State,
}

impl Node {
    /// White's soldiers less black's, each worth more the nearer it is to the enemy city.
    fn balance(&self) -> i32 {
        let board = &self.state.board;
        let cities = Side::BOTH.map(|side| board.city(side));
        let mut strength = [0, 0];
        for (rank, row) in (0_i8..).zip(&board.0) {
            for (file, piece) in (0_i8..).zip(row) {
                if let Some(Piece::Soldier(side)) = *piece {
                    let away = |city: Point| (file - city.file).abs() + (rank - city.rank).abs();
                    let distance = cities[side.other() as usize].map_or(0, away);
                    strength[side as usize] += SOLDIER - i32::from(distance);
                }
            }
        }
        strength[Side::White as usize] - strength[Side::Black as usize]
    }
}

impl Position for Node {
    type Move = (Move, Kind);
    const BUDGET: usize = 1200;

    fn is_first_to_move(&self) -> bool {
        self.state.turn == Some(Side::White)
    }

    fn moves(&self) -> Vec<Self::Move> {
        let legal = |mover| self.rules.moves(&self.state.board, mover);
        let mut moves: Vec<_> = self.state.turn.into_iter().flat_map(legal).collect();
        moves.sort_by_key(|(_, kind)| !matches!(kind, Kind::Capture | Kind::Shot));
        moves
    }

    fn after(&self, (choice, kind): Self::Move) -> Self {
        let Self { rules, mut state } = *self;
        if let Some(mover) = state.turn {
            rules.advance(&mut state, mover, choice, kind);
        }
        Self { rules, state }
    }

    fn lead(&self) -> i32 {
        match self.state.winner {
            Some(Side::White) => WIN,
            Some(Side::Black) => -WIN,
            None => self.balance(),
        }
    }
}

impl Strategy for Cannon {
    fn best_move(
        &self,
        variant: &Variant,
        position: &engine::State,
        random: &mut Rng,
    ) -> Option<Value> {
        let node = Node { rules: Rules::of(variant), state: State::deserialize(position).ok()? };
        alpha_beta(&node, random).map(|(choice, _)| choice.to_string().into())
    }
}
