//! Finds the function that a game's caller is meant to ask before a move.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{move_roles, name, with_roles};
use super::languages::Project;
use super::nesting::FLIPS;
use super::questions::{ACTIONS, is_a_list};
use super::refusals::{Refusals, last_reply, refusals};
use super::site::Site;
use crate::engine::Reply;
use crate::tool::mapping::host::Callable;
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Call, Class, ClassGame, Validator, mentions};

const CHECKS: &str = "valid legal can allowed playable validate check ok";
const CHECKS_OF_A_CELL: &str =
    "free empty available possible open allows full taken occupied canput";

/// Gives a game that function, and returns what it then refuses. A move that checks for itself is
/// held to that, unless a caller asks the function too, or it is a board that `is_called_for`.
pub fn find(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
    (callables, holders): (&[Callable], &[String]),
    is_called_for: bool,
) -> Refusals {
    let (own, is_grid) = (refusals(site, game), site.places.grid.is_some());
    if own.are_whole() {
        return own;
    }
    let is_likely = |it: &&Callable| {
        let is = |words| has_any(&name(&it.path), words);
        let is_asked = || is_called_for || is_grid && project.uses_from_outside(&it.path, "(");
        it.is_public
            && (is(CHECKS) || is_grid && is(CHECKS_OF_A_CELL))
            && (!own.are_patchy() || is_asked())
    };
    let calls = about_a_move(site, &game.mapping, callables.iter().filter(is_likely), holders);
    let approvals = [json!(true), Value::Null, json!(""), json!(1)].into_iter();
    let approvals = approvals.chain(is_grid.then_some(json!(false)));
    let mut best = (own, game.mapping.legal.clone());
    for (call, approves) in calls.into_iter().cartesian_product(approvals) {
        game.mapping.legal = Some(Validator { call, approves });
        let refused = refusals(site, game);
        if refused.count() > best.0.count() {
            best = (refused, game.mapping.legal.clone());
        }
    }
    let is_enough = if is_called_for { best.0.are_whole() } else { best.0.count() > 0 };
    if site.places.begins_with_pieces()
        && !is_enough
        && let Some(refused) = find_a_look_up(site, game, callables, holders)
    {
        return refused;
    }
    game.mapping.legal = best.1;
    best.0
}

/// Where discs turn, a caller often checks a move by looking it up, or by what it would turn.
fn find_a_look_up(
    site: &Site,
    game: &mut ClassGame,
    callables: &[Callable],
    holders: &[String],
) -> Option<Refusals> {
    let counters = callables.iter().filter(|it| {
        let is = |words| has_any(&name(&it.path), words);
        is("count get find num number calculate") && (is(FLIPS) || is("reverse"))
    });
    let counts = about_a_move(site, &game.mapping, counters, holders).into_iter();
    // Whatever its name, a function of a side may list that side's moves.
    let others = callables.iter().filter(|it| it.is_public && !has_any(&name(&it.path), ACTIONS));
    let others = others.flat_map(|it| with_roles(site, it, &["$player"], holders));
    let named = lists(site, callables, holders).into_iter().chain(counts.map(Validator::by_count));
    let all = named.chain(others.map(Validator::by_list));
    all.take_while(|_| !site.is_late()).find_map(|validator| {
        game.mapping.legal = Some(validator);
        let refused = takes_all_legal_moves(site, game).then(|| refusals(site, game));
        refused.filter(|it| !it.takes_a_barred_move())
    })
}

/// The calls that give one of the `callables` a move.
fn about_a_move<'a>(
    site: &Site,
    class: &Class,
    callables: impl Iterator<Item = &'a Callable>,
    holders: &[String],
) -> Vec<Call> {
    let has_player = class.players.is_some() || class.marks.is_some();
    let calls = callables.cartesian_product(move_roles(site));
    let calls = calls.flat_map(|(it, roles)| with_roles(site, it, roles, holders));
    calls.filter(|call| has_player || !mentions(call, "$player")).collect()
}

/// Ways to check a move by looking it up.
pub fn lists(site: &Site, callables: &[Callable], holders: &[String]) -> Vec<Validator> {
    let lists = callables.iter().filter(|it| is_a_list(site, it));
    lists.flat_map(|it| with_roles(site, it, &[], holders)).map(Validator::by_list).collect()
}

/// After two moves, since earlier ones are also legal with row and column swapped.
fn takes_all_legal_moves(site: &Site, game: &mut ClassGame) -> bool {
    let script = site.scripts.get().and_then(|all| all.first());
    script.is_some_and(|script| {
        site.places.open_moves(&script[1].1, 0).into_iter().all(|at| {
            let moves = [(0, script[0].0), (1, script[1].0), (0, at)];
            matches!(last_reply(site, game, &moves), Some(Reply::Done(_)))
        })
    })
}
