//! Mancala for the built-in bot, which plays for the fuller store.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::rules::{self, Rules};
use super::{Mancala, Side, State, Winner};
use crate::engine;
use crate::model::Variant;
use crate::model::strategy::{Position, Strategy, WIN, alpha_beta};

struct Node {
    rules: Rules,
    state: State,
}

impl Position for Node {
    type Move = i32;
    const BUDGET: usize = 5000;

    fn is_first_to_move(&self) -> bool {
        self.state.turn == Some(Side::South)
    }

    fn moves(&self) -> Vec<i32> {
        rules::legal_moves(&self.state).into_iter().rev().collect()
    }

    fn after(&self, pit: i32) -> Self {
        let Self { rules, mut state } = *self;
        let played = state.turn.map(|mover| rules.play(&mut state, mover, pit));
        debug_assert_eq!(played, Some(Ok(())));
        Self { rules, state }
    }

    fn lead(&self) -> i32 {
        match self.state.winner {
            Some(Winner::South) => WIN,
            Some(Winner::North) => -WIN,
            _ => self.state.south_store as i32 - self.state.north_store as i32,
        }
    }
}

impl Strategy for Mancala {
    fn best_move(
        &self,
        variant: &Variant,
        position: &engine::State,
        random: &mut Rng,
    ) -> Option<Value> {
        let node = Node { rules: Rules::of(variant), state: State::deserialize(position).ok()? };
        alpha_beta(&node, random).map(Value::from)
    }
}
