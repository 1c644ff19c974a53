//! Rejects positions that no game could reach.

use serde::Deserialize;

use super::rules;
use super::state::{Player, Role, State};
use crate::base::error::{Error, Result};
use crate::engine;
use crate::model::layout::check_distinct;
use crate::model::layout::piles::all_cards;
use crate::model::{Trace, Variant};

pub fn check(position: &engine::State) -> Result<()> {
    let state = State::deserialize(position).map_err(|error| {
        Error::new(format!("a player is incomplete: {error}"))
            .help("in `given`, every player has a `name` and a `pile`")
    })?;
    let names: Vec<_> = state.players.iter().map(|player| player.name.clone()).collect();
    let variant = Variant::default();
    let trace = &mut Trace::new(&variant, &[]);
    if let Err(why) = rules::register(&names, trace) {
        return Err(Error::new(why)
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
    rules::declare_winner(&mut judged, trace);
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
