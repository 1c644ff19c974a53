//! What is worth asking in a position.

use fastrand::Rng;
use serde_json::Value;

use super::RunConfig;
use crate::engine::{Request, State, has_winner, turn};
use crate::model::Generator;

const MOST_LEGAL_MOVES: usize = 8;

/// Some legal moves, some bad ones, and now and then the list of moves.
pub fn requests_in(
    config: &RunConfig,
    generator: &mut Generator,
    position: &State,
    random: &mut Rng,
) -> Vec<Request> {
    let mut legal = generator.moves_in(position);
    let mut odd = generator.odd_moves(position, random);
    odd.retain(|choice| !legal.contains(choice));
    random.shuffle(&mut legal);
    random.shuffle(&mut odd);
    let schema = config.game.schema();
    let mover = match has_winner(position) {
        true => random.choice(schema.side_names()).map(Value::from).unwrap_or_default(),
        false => turn(position),
    };
    let out_of_turn =
        legal.first().filter(|_| !mover.is_null() && !config.waives("turn") && random.u8(..4) == 0);
    let out_of_turn = out_of_turn
        .map(|choice| Request::Move { by: schema.other_side(&mover), choice: choice.clone() });
    odd.truncate(odd.len().div_ceil(4).min(MOST_LEGAL_MOVES));
    let choices = legal.into_iter().take(MOST_LEGAL_MOVES).chain(odd);
    let moves = choices.map(|choice| Request::Move { by: mover.clone(), choice });
    let lists = config.waives("move") || has_winner(position) || random.u8(..4) == 0;
    let all = moves.chain(out_of_turn).chain(lists.then_some(Request::Moves));
    all.filter(|request| !config.is_waived_move(position, request)).collect()
}
