//! Cannon for the built-in bot, which plays for soldiers and closes in on the enemy city.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::Cannon;
use super::geometry::{Move, Point};
use super::rules::{Kind, Rules};
use super::state::{Piece, Side, State};
use crate::engine;
use crate::game::Variant;
use crate::game::strategy::{Position, Strategy, WIN, alpha_beta};

/// In points of distance from the enemy city.
const SOLDIER: i32 = 100;

struct Node {
    rules: Rules,
    state: State,
}

impl Node {
    fn strength(&self, side: Side) -> i32 {
        let board = &self.state.board;
        let city = board.city(side.other());
        let distance = |from: Point| {
            city.map_or(0, |city| (from.file - city.file).abs() + (from.rank - city.rank).abs())
        };
        board.find(Piece::Soldier(side)).map(|point| SOLDIER - i32::from(distance(point))).sum()
    }
}

impl Position for Node {
    type Move = (Move, Kind);
    const BUDGET: usize = 2500;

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
            None => self.strength(Side::White) - self.strength(Side::Black),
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
