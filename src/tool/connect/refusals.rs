//! Finds which bad moves a game refuses, and the function that validates for it.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{move_roles, name, with_roles};
use super::site::Site;
use crate::engine::{Driver, Reply, Request};
use crate::model::layout::{BAD_CELL, TAKEN_CELL};
use crate::tool::mapping::host::Callable;
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{ClassGame, Validator};

/// Whether it refuses a place that does not exist, a void one, and any other that the rules bar. A crash
/// is neither. `None` if a legal move is refused.
fn bad_moves(site: &Site, game: &mut ClassGame) -> Option<Vec<Option<bool>>> {
    let ([first, second], places) = (site.first_moves(), &site.places);
    let mut last_reply = |moves: &[(usize, usize)]| {
        let mut reply = game.ask(&places.start());
        for (seat, at) in moves {
            let choice = if *at < places.choices() { places.choice(*at) } else { (*at).into() };
            reply = game.ask(&Request::Move { by: places.side(*seat), choice });
        }
        reply.ok()
    };
    let legal = [(0, first), (1, second)];
    matches!(last_reply(&legal[..1]), Some(Reply::Done(_))).then_some(())?;
    matches!(last_reply(&legal), Some(Reply::Done(_))).then_some(())?;
    let void = match places.drops() {
        true => (0..=places.shape()[0]).map(|played| (played % 2, first)).collect(),
        false => vec![legal[0], legal[1], legal[0]],
    };
    let mut bad = vec![last_reply(&[(0, 3 * places.choices())]), last_reply(&void)];
    // An empty cell that the rules do not allow.
    let open = site.open_moves(&places.opening, 0);
    let barred = (0..places.choices()).find(|at| !open.contains(at));
    bad.extend(barred.map(|at| last_reply(&[(0, at)])));
    let is_refusal = |reply: Reply| matches!(reply, Reply::Refused { .. });
    Some(bad.into_iter().map(|reply| reply.map(is_refusal)).collect())
}

/// How many kinds of bad move it refuses.
pub fn refusals(site: &Site, game: &mut ClassGame) -> usize {
    bad_moves(site, game).into_iter().flatten().filter(|it| *it == Some(true)).count()
}

/// The kinds of bad move that a board on a grid does not refuse at all.
pub fn unchecked(site: &Site, game: &mut ClassGame) -> Vec<&'static str> {
    let replies = bad_moves(site, game).unwrap_or_default().into_iter().zip([BAD_CELL, TAKEN_CELL]);
    replies.filter(|(reply, _)| *reply != Some(true)).map(|(_, kind)| kind.name).collect()
}

/// Gives a game the function that its caller is meant to ask first, unless its move checks for itself
/// and gets that wrong.
pub fn find_validator(
    site: &Site,
    game: &mut ClassGame,
    callables: &[Callable],
    holders: &[String],
) {
    let replies = bad_moves(site, game).unwrap_or_default();
    let own = replies.iter().filter(|it| **it == Some(true)).count();
    if own > 0 && replies.contains(&Some(false)) {
        return;
    }
    let is_likely = |it: &&Callable| {
        it.is_public
            && has_any(&name(&it.path), "valid legal can allowed playable validate check ok")
            || it.is_public
                && site.places.grid.is_some()
                && has_any(
                    &name(&it.path),
                    "free empty available open allows full taken occupied canput",
                )
    };
    let has_player = game.mapping.players.is_some() || game.mapping.marks.is_some();
    let calls = callables.iter().filter(is_likely).cartesian_product(move_roles(site));
    let calls = calls.flat_map(|(it, roles)| with_roles(it, roles, holders));
    let calls: Vec<_> =
        calls.filter(|call| has_player || !call.iter().any(|it| it == "$player")).collect();
    let mut best = (own, None);
    let approvals = [json!(true), Value::Null, json!(""), json!(1), json!(false)];
    let approvals = approvals.into_iter().take(if site.places.grid.is_some() { 5 } else { 4 });
    for (call, approves) in calls.into_iter().cartesian_product(approvals) {
        game.mapping.legal = Some(Validator { call, approves });
        let refused = refusals(site, game);
        if refused > best.0 {
            best = (refused, game.mapping.legal.clone());
        }
    }
    game.mapping.legal = best.1;
}
