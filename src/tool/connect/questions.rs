//! Finds which of a game's other functions may be called between moves.

use std::slice;

use itertools::Itertools;

use super::arguments::{move_roles, name, with_roles};
use super::fit::{Fit, Subject};
use super::site::Site;
use super::trial;
use crate::engine::{Driver, Request, has_winner};
use crate::model::word;
use crate::tool::mapping::host::{Callable, is_under, result_name};
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Call, Class, ClassGame, mentions};

pub const TURN: &str = "turn current active next whose mover side player";
pub const WINNER: &str = "winner win wins won winning result outcome victor victory champion leader goal connects connected four three";
pub const OVER: &str = "over end ended ends finish finished done terminal complete gameover";
pub const SWEEP: &str = "sweep collect final finalize finalise remaining cleanup clean leftover leftovers settle tally gather bank scoop rake";
pub const FULL: &str =
    "full filled marked occupied draw drawn tie tied stalemate cat cats empty left space";
pub const LISTS: &str = "legal valid possible available moves actions playable";
pub const STATUS: &str = "status state phase running playing active progress going ongoing";
const OTHERS: &str =
    "turn player current who whose side board pits store stores snapshot check continue evaluate";
/// Never called on a guess.
pub const ACTIONS: &str = "print show display draw render reset new init start setup run random best ai computer switch change swap toggle undo set create add main minimax alphabeta search copy clone input ask prompt loop demo test simulate";

/// What may be called after any move, and what only once the game is over.
#[derive(Default)]
pub struct Questions {
    pub harmless: Vec<Call>,
    pub last: Vec<Call>,
    pub lists: Vec<Call>,
}

/// Tries each likely function in the middle of a game. `unasked` were played without any.
pub fn sort(
    site: &Site,
    game: &mut ClassGame,
    callables: &[Callable],
    holders: &[String],
    fit: &Fit,
    unasked: &[trial::Game],
) -> Questions {
    let mut questions = Questions::default();
    // Beside a game that tells its own end, a function of a bare board may be for other marks.
    let tells_its_end =
        callables.iter().any(|it| is_under(&it.path, "game") && is_about_the_end(it));
    // An object in a module offers each function twice, and their answers would have one name.
    let own = callables.iter().unique_by(|it| (name(&it.path), &it.parameters));
    for callable in own.filter(|it| may_be_asked(site, it)) {
        let is_foreign = tells_its_end && !is_under(&callable.path, "game");
        let holders = if is_foreign { &holders[..1] } else { holders };
        let words = name(&callable.path);
        let ends = has_any(&words, &[WINNER, OVER, SWEEP].join(" ")) && !has_any(&words, "turn");
        for call in ways_to_ask(site, &game.mapping, callable, holders) {
            match is_harmless(site, game, &call, fit, &unasked[0]) {
                Some(true) if is_a_list(site, callable) => questions.lists.push(call),
                Some(true) => questions.harmless.push(call),
                Some(false) if ends => questions.last.push(call),
                _ => continue,
            }
            break;
        }
    }
    if site.places.grid.is_some() && disturbs(site, game, &questions.harmless, fit, unasked) {
        questions.harmless.retain(|it| !disturbs(site, game, slice::from_ref(it), fit, unasked));
    }
    // The winner is asked for when all else has had its effect.
    for calls in [&mut questions.harmless, &mut questions.last] {
        calls.sort_by_key(|call| has_any(&name(&result_name(call)), WINNER));
    }
    questions
}

/// So many games, with `calls` after each move too.
fn asking(
    site: &Site,
    game: &mut ClassGame,
    calls: &[Call],
    fit: &Fit,
    games: usize,
) -> Vec<trial::Game> {
    let usual = game.mapping.asks.clone();
    game.mapping.asks.extend_from_slice(calls);
    let asked = trial::play(site, game, fit, games).unwrap_or_default();
    game.mapping.asks = usual;
    asked
}

/// Whether these `calls` ever change the board, as a search that leaves its tries there does. At the
/// end they may paint the winning line, but not wipe it.
fn disturbs(
    site: &Site,
    game: &mut ClassGame,
    calls: &[Call],
    fit: &Fit,
    unasked: &[trial::Game],
) -> bool {
    let asked = asking(site, game, calls, fit, if calls.is_empty() { 0 } else { unasked.len() });
    asked.iter().zip(unasked).any(|(asked, unasked)| {
        // A question may be where it passes, and the games then part.
        let steps = asked.steps.iter().zip(&unasked.steps);
        let mut steps = steps.take_while_inclusive(|(step, _)| !step.keeps_the_turn(site));
        let first = steps
            .find(|(one, other)| shown(site, fit, asked, one) != shown(site, fit, unasked, other));
        // A refusal may be that of a game which the question has ended too early.
        first.is_some_and(|(step, _)| step.is_move)
    })
}

/// The board after a `step` of the `game`, in which a winning line may have been painted.
fn shown(site: &Site, fit: &Fit, game: &trial::Game, step: &trial::Step) -> Option<Vec<i64>> {
    let mut board = fit.read(&step.after)?;
    if site.places.has_lines() && has_winner(&step.due) {
        step.after.unpaint(&mut board, (&game.opening, &fit.board()), step.mover);
    }
    Some(board)
}

/// Such a value tells of the last question, and not of the game.
pub fn is_a_cache(path: &str) -> bool {
    has_any(&plain(path), "cache cached")
}

fn is_about_the_end(callable: &Callable) -> bool {
    has_any(&name(&callable.path), &[WINNER, OVER].join(" "))
}

fn may_be_asked(site: &Site, callable: &Callable) -> bool {
    let (is_grid, words) = (site.places.grid.is_some(), name(&callable.path));
    let is = |any: &str| has_any(&words, any);
    let likely =
        [WINNER, OVER, if is_grid { FULL } else { SWEEP }, LISTS, STATUS, OTHERS].join(" ");
    let is_query = is("winner") || is_grid && is("draw") && is("is check");
    let looks_ahead = is_grid && is("can could would") && is("win");
    callable.is_public && is(&likely) && (!is(ACTIONS) || is_query) && !looks_ahead
}

/// Whether it may list a side's legal moves.
pub fn is_a_list(site: &Site, callable: &Callable) -> bool {
    let is = |words| has_any(&name(&callable.path), words);
    let is_a_flag = site.places.grid.is_some() && is("has any no is left");
    callable.is_public && is(LISTS) && !is(ACTIONS) && !is_a_flag
}

fn ways_to_ask(site: &Site, class: &Class, callable: &Callable, holders: &[String]) -> Vec<Call> {
    let mut calls = with_roles(site, callable, &[], holders);
    // Where a line wins, the question may be whether the last move has made one.
    if site.places.has_lines() && is_about_the_end(callable) {
        let landings: &[&[&str]] = match (site.places.drops(), &class.landing) {
            (false, _) => &[],
            (true, Some(_)) => &[&["$landing", "$column"]],
            (true, None) => &[&["$result", "$column"], &["$result.row", "$column"]],
        };
        let roles = move_roles(site).iter().chain(landings);
        calls.extend(roles.flat_map(|it| with_roles(site, callable, it, holders)));
    } else if !is_a_list(site, callable) {
        calls.retain(|call| !mentions(call, "$player"));
    }
    calls
}

/// `None` if it crashes. On a grid it may take notes, as of the legal moves or a winning line, so
/// long as they decide nothing and the game goes on alike.
fn is_harmless(
    site: &Site,
    game: &mut ClassGame,
    call: &Call,
    fit: &Fit,
    unasked: &trial::Game,
) -> Option<bool> {
    let first_move = game.mapping.names.of(&site.places, 0, site.first_moves()[0]);
    game.open().ok()?;
    let before = game.play(0, &first_move).ok()?;
    let called = game.call(call, 0, &first_move, &result_name(call)).ok()?;
    let after =
        game.host.look().ok().filter(|_| called.raised.is_none() || called.is_deliberate)?;
    let paths = before.0.keys().chain(after.0.keys()).filter(|it| is_under(it, "game"));
    let changed = Vec::from_iter(paths.filter(|it| before.get(it) != after.get(it)));
    let decides = |path: &&String| {
        let is_plain = after.get(path).is_some_and(|it| !word(it).starts_with('@'));
        let words = [TURN, WINNER, OVER, "status state"].join(" ");
        is_plain && has_any(&name(path), &words) && !is_a_cache(path)
    };
    if changed.is_empty() || site.places.grid.is_none() || changed.iter().any(decides) {
        return Some(changed.is_empty());
    }
    let asked = asking(site, game, slice::from_ref(call), fit, 1);
    let boards =
        |game: &trial::Game| game.steps.iter().map(|it| shown(site, fit, game, it)).collect_vec();
    Some(asked.first().map(boards) == Some(boards(unasked)))
}

/// Gives a game the first of `lists` that names the mover's moves as its move takes them.
pub fn find_list(site: &Site, game: &mut ClassGame, lists: &[Call]) {
    // Where discs turn, the first two lists are the same with row and column swapped.
    let (places, played) = (&site.places, 1 + usize::from(site.places.begins_with_pieces()));
    let (mut board, mut due) = (places.opening.clone(), Vec::new());
    due.push((places.start(), site.places.open_moves(&board, 0)));
    for (seat, at) in site.first_moves().into_iter().enumerate().take(played) {
        let after = site.after(site.config, &board, seat, at);
        board = after.and_then(|it| places.numbers(&it)).unwrap_or_default();
        due.push((site.request(seat, at), site.places.open_moves(&board, 1 - seat)));
    }
    for call in lists {
        game.mapping.asks.push(call.clone());
        let first = format!("{}.0", result_name(call));
        let paths = game
            .open()
            .map(|leaves| leaves.0.into_keys().filter(|path| path.starts_with(&first)).collect());
        for path in paths.unwrap_or_else(|_| Vec::new()) {
            game.mapping.moves = Some(path.replacen(".0", ".*", 1));
            let lists_all = |(request, due): &(Request, Vec<usize>)| {
                game.ask(request).and_then(|_| game.ask(&Request::Moves)).is_ok_and(|listed| {
                    due.iter().all(|at| listed.moves().contains(&places.choice(*at)))
                        && listed.moves().len() <= due.len() + usize::from(places.grid.is_none())
                })
            };
            if due.iter().all(lists_all) {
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
    site.places.grid.is_none()
        && games
            .iter()
            .filter_map(|game| game.ending()?.after.board(board, None).ok())
            .filter(|it| is_bare(it.clone()))
            .count()
            >= 2
}
