//! Positions as files and engines give them: perhaps partial, perhaps impossible.

use serde::Deserialize;
use serde_json::Value;

use super::outline::check_distinct;
use super::rules;
use super::state::{Player, Role, State};
use crate::base::error::{Error, Result};
use crate::engine;

/// The items of a list that may be missing.
pub fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

pub fn players(state: &engine::State) -> &[Value] {
    items(state.get("players"))
}

pub fn pile(player: &Value) -> &[Value] {
    items(player.get("pile"))
}

/// The piles, then the table.
pub fn all_cards(state: &engine::State) -> Vec<Value> {
    players(state).iter().flat_map(pile).chain(items(state.get("table"))).cloned().collect()
}

/// What is left of `cards` when each of `others` has been taken away once.
pub fn without(cards: &[Value], others: &[Value]) -> Vec<Value> {
    let mut left = cards.to_vec();
    for other in others {
        if let Some(at) = left.iter().position(|card| card == other) {
            left.remove(at);
        }
    }
    left
}

/// Fills in the counts and roles that a `given` leaves out.
pub fn complete(position: &mut engine::State) {
    let players = position.get_mut("players").and_then(Value::as_array_mut);
    for player in players.into_iter().flatten().filter_map(Value::as_object_mut) {
        let count = items(player.get("pile")).len();
        player.entry("count").or_insert(count.into());
        player.entry("role").or_insert(if count == 0 { "viewer" } else { "player" }.into());
    }
}

/// Rejects a whole position that no game could reach.
pub fn check(position: &engine::State) -> Result<()> {
    let state = State::deserialize(position).map_err(|error| {
        Error::new(format!("a player is incomplete: {error}"))
            .help("in `given`, every player has a `name` and a `pile`")
    })?;
    let names: Vec<_> = state.players.iter().map(|player| player.name.clone()).collect();
    if let Some(why) = rules::registration_problems(&names).next() {
        return Err(Error::new(why.reason())
            .help("to test a refusal, write `given: {start: {players: [...]}, legal: false}`"));
    }
    check_distinct(&all_cards(position))?;
    state.players.iter().try_for_each(|player| check_player(player, state.is_at_war()))?;
    if state.is_at_war() && state.warriors().len() < 2 {
        return Err(Error::new("cards on the table mean a war, which takes two players")
            .help("write `role: player` for each one who is at war, even with an empty pile"));
    }
    if !state.is_at_war() && state.holders().is_empty() {
        return Err(Error::new("there are no cards in this game"));
    }
    let mut judged = state.clone();
    rules::declare_winner(&mut judged);
    match judged.winner {
        winner if winner == state.winner => Ok(()),
        Some(name) => Err(Error::new(format!("{name} holds every card, so the game is over"))
            .help(format!("write `winner: {name}`, or give another player a card"))),
        None => Err(Error::new("nobody holds every card, so there is no winner yet")
            .help("remove `winner`")),
    }
}

fn check_player(Player { name, pile, count, role }: &Player, at_war: bool) -> Result<()> {
    let (problem, help) = match (role, pile.is_empty()) {
        _ if *count != pile.len() => {
            ("'s count is not the size of their pile", "leave `count` out")
        }
        (Role::Viewer, false) => (" is a viewer, but holds cards", "leave `role` out"),
        (Role::Bystander, _) if !at_war => {
            (" is a bystander, but there is no war", "put the tied cards on the `table`")
        }
        (Role::Bystander, true) => (" has no cards, and so is a viewer", "leave `role` out"),
        (Role::Player, true) if !at_war => {
            (" has no cards, and so is a viewer", "leave `role` out")
        }
        _ => return Ok(()),
    };
    Err(Error::new(format!("{name}{problem}")).help(help))
}
