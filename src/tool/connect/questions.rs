//! Finds which of a game's other functions may be called between moves, and which one validates.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{name, with_roles};
use super::fit::Subject;
use super::site::Site;
use super::trial;
use crate::engine::{Driver, Reply, Request};
use crate::tool::mapping::host::{Callable, Leaves, is_under, result_name};
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Call, ClassGame, Validator};

pub const WINNER: &str = "winner win wins won winning result outcome victor champion leader";
pub const OVER: &str = "over end ended ends finish finished done terminal complete gameover";
pub const SWEEP: &str = "sweep collect final finalize finalise remaining cleanup clean leftover leftovers settle tally gather bank scoop rake";
const LISTS: &str = "legal valid possible available moves actions playable";
const OTHERS: &str =
    "turn player current active who whose side state status board pits store stores snapshot check";
/// Never called on a guess.
pub const ACTIONS: &str = "print show display draw render reset new init start setup run random best ai computer switch change swap toggle undo set create add main minimax alphabeta search copy clone input ask prompt loop demo test simulate";

/// What may be called after any move, and what only once the game is over.
#[derive(Default)]
pub struct Questions {
    pub harmless: Vec<Call>,
    pub last: Vec<Call>,
    pub lists: Vec<Call>,
}

/// Tries each likely function in the middle of a game.
pub fn sort(game: &mut ClassGame, callables: &[Callable], holders: &[String]) -> Questions {
    let mut questions = Questions::default();
    let likely = [WINNER, OVER, SWEEP, LISTS, OTHERS].join(" ");
    let own = |leaves: Leaves| {
        Vec::from_iter(leaves.0.into_iter().filter(|(path, _)| is_under(path, "game")))
    };
    for callable in callables.iter().filter(|it| it.is_public) {
        let words = name(&callable.path);
        if !has_any(&words, &likely) || has_any(&words, ACTIONS) && !has_any(&words, "winner") {
            continue;
        }
        let is_list = has_any(&words, LISTS);
        let calls = with_roles(callable, &[], holders).into_iter();
        for call in calls.filter(|call| is_list || !call.iter().any(|it| it == "$player")) {
            let mut try_it = || {
                game.open().ok()?;
                let before = game.play(0, &game.mapping.pits.theirs(0, 1, true, &[])).ok()?;
                let called = game.call(&call, 0, &Value::Null, &result_name(&call)).ok()?;
                let is_harmless = own(before) == own(game.host.look().ok()?);
                (called.raised.is_none() || called.is_deliberate).then_some(is_harmless)
            };
            let ends =
                has_any(&words, &[WINNER, OVER, SWEEP].join(" ")) && !has_any(&words, "turn");
            match try_it() {
                Some(true) if is_list => questions.lists.push(call),
                Some(true) => questions.harmless.push(call),
                Some(false) if ends => questions.last.push(call),
                _ => continue,
            }
            break;
        }
    }
    // The winner is asked for when all else has had its effect.
    for calls in [&mut questions.harmless, &mut questions.last] {
        calls.sort_by_key(|call| has_any(&name(&result_name(call)), WINNER));
    }
    questions
}

/// Of a pit that does not exist and an empty one, how many are refused and how many are played. `None`
/// if a legal move is refused.
fn bad_moves(site: &Site, game: &mut ClassGame) -> Option<(usize, usize)> {
    let pits = site.places.pits;
    let mut last_reply = |moves: &[(usize, usize)]| {
        let mut reply = game.ask(&site.start());
        for (seat, pit) in moves {
            reply = game.ask(&Request::Move { by: site.places.side(*seat), choice: (*pit).into() });
        }
        reply.ok()
    };
    let legal = [(0, 1), (1, 1)];
    matches!(last_reply(&legal[..1]), Some(Reply::Done(_))).then_some(())?;
    matches!(last_reply(&legal), Some(Reply::Done(_))).then_some(())?;
    let bad = [last_reply(&[(0, 3 * pits)]), last_reply(&[legal[0], legal[1], legal[0]])];
    let refused = bad.iter().filter(|reply| matches!(reply, Some(Reply::Refused { .. }))).count();
    Some((refused, bad.iter().flatten().count() - refused))
}

/// Gives a game the function that its caller is meant to ask first, unless its move checks for itself
/// and gets that wrong. Returns how many kinds of bad move it then refuses.
pub fn find_validator(
    site: &Site,
    game: &mut ClassGame,
    callables: &[Callable],
    holders: &[String],
) -> usize {
    let (own, played) = bad_moves(site, game).unwrap_or_default();
    if own > 0 && played > 0 {
        return own;
    }
    let is_likely = |it: &&Callable| {
        it.is_public
            && has_any(&name(&it.path), "valid legal can allowed playable validate check ok")
    };
    let has_player = game.mapping.players.is_some();
    let calls =
        callables.iter().filter(is_likely).flat_map(|it| with_roles(it, &["$pit"], holders));
    let calls: Vec<_> =
        calls.filter(|call| has_player || !call.iter().any(|it| it == "$player")).collect();
    let mut best = (own, None);
    for (call, approves) in
        calls.into_iter().cartesian_product([json!(true), Value::Null, json!(""), json!(1)])
    {
        game.mapping.legal = Some(Validator { call, approves });
        if let Some((refused, _)) = bad_moves(site, game).filter(|(refused, _)| *refused > best.0) {
            best = (refused, game.mapping.legal.clone());
        }
    }
    game.mapping.legal = best.1;
    best.0
}

/// Gives a game the first of `lists` that names the mover's pits as its move takes them.
pub fn find_list(site: &Site, game: &mut ClassGame, lists: &[Call]) {
    let all = Reply::Moves((1..=site.places.pits).map(Value::from).collect());
    let first_move = Request::Move { by: site.places.side(0), choice: 1.into() };
    for call in lists {
        game.mapping.asks.push(call.clone());
        let first = format!("{}.0", result_name(call));
        let paths = game
            .open()
            .map(|leaves| leaves.0.into_keys().filter(|path| path.starts_with(&first)).collect());
        for path in paths.unwrap_or_else(|_| Vec::new()) {
            game.mapping.moves = Some(path.replacen(".0", ".*", 1));
            let mut lists_all = |request: &Request| {
                game.ask(request).and_then(|_| game.ask(&Request::Moves)).is_ok_and(|listed| {
                    all.moves().iter().all(|pit| listed.moves().contains(pit))
                        && listed.moves().len() <= site.places.pits + 1
                })
            };
            if lists_all(&site.start()) && lists_all(&first_move) {
                return;
            }
        }
        game.mapping.asks.pop();
    }
    game.mapping.moves = None;
}

/// Whether the seeds that are left were ever taken off the board in these games.
pub fn sweeps(site: &Site, board: &[String], games: &[trial::Game]) -> bool {
    let is_bare = |numbers: Vec<i64>| {
        [0, 1].iter().all(|seat| site.places.row(&numbers, *seat).iter().all(|seeds| *seeds == 0))
    };
    games
        .iter()
        .filter_map(|game| trial::numbers(&game.ending()?.after, board))
        .filter(|it| is_bare(it.clone()))
        .count()
        >= 2
}
