//! Finds which of a game's other functions may be called between moves.

use serde_json::Value;

use super::arguments::{PLACE, move_roles, name, with_roles};
use super::fit::Subject;
use super::site::Site;
use super::trial;
use crate::engine::{Driver, Request};
use crate::model::word;
use crate::tool::mapping::host::{Callable, Leaves, is_under, result_name};
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Call, ClassGame};

pub const WINNER: &str = "winner win wins won winning result outcome victor victory champion leader goal connects connected";
pub const OVER: &str = "over end ended ends finish finished done terminal complete gameover";
pub const SWEEP: &str = "sweep collect final finalize finalise remaining cleanup clean leftover leftovers settle tally gather bank scoop rake";
pub const FULL: &str = "full filled draw drawn tie tied stalemate cat cats empty left";
pub const LISTS: &str = "legal valid possible available moves actions playable";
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
pub fn sort(
    site: &Site,
    game: &mut ClassGame,
    callables: &[Callable],
    holders: &[String],
) -> Questions {
    let (mut questions, is_grid) = (Questions::default(), site.places.grid.is_some());
    let likely = [WINNER, OVER, if is_grid { FULL } else { SWEEP }, LISTS, OTHERS].join(" ");
    let board = game.mapping.board.clone();
    // On a grid, other lists than the board are mostly notes: of legal moves, or a winning line.
    let is_a_note = |path: &String, value: &Value| {
        let is_listed =
            path.ends_with(".length") || path.split('.').any(|it| it.parse::<u8>().is_ok());
        is_grid
            && (value.is_null() || word(value).starts_with('@') || is_listed)
            && !board.contains(path)
    };
    let own = |leaves: Leaves| {
        let all = leaves.0.into_iter().filter(|(path, _)| is_under(path, "game"));
        Vec::from_iter(all.filter(|(path, value)| !is_a_note(path, value)))
    };
    let first_move = game.mapping.names.of(&site.places, 0, site.first_moves()[0]);
    let is_about_the_end = |it: &Callable| has_any(&name(&it.path), &[WINNER, OVER].join(" "));
    // Beside a game that tells its own end, a function of a bare board may be for other marks.
    let tells_its_end =
        callables.iter().any(|it| is_under(&it.path, "game") && is_about_the_end(it));
    for callable in callables.iter().filter(|it| it.is_public) {
        let is_foreign = tells_its_end && !is_under(&callable.path, "game");
        let holders = if is_foreign { &holders[..1] } else { holders };
        let words = name(&callable.path);
        let is_query = has_any(&words, "winner")
            || is_grid && has_any(&words, "draw") && has_any(&words, "is check");
        if !has_any(&words, &likely) || has_any(&words, ACTIONS) && !is_query {
            continue;
        }
        let is_list = has_any(&words, LISTS) && !(is_grid && has_any(&words, "has any no is left"));
        // Whether the last move has won.
        let is_of_a_move =
            is_grid && !site.places.begins_with_pieces() && is_about_the_end(callable);
        let row = if game.mapping.landing.is_some() { "$landing" } else { "$result" };
        let landing: &[&str] = if site.places.drops() { &[row, "$column"] } else { &[] };
        let roles = move_roles(site).iter().copied().chain([landing]).filter(|_| is_of_a_move);
        let calls =
            [&[][..]].into_iter().chain(roles).flat_map(|it| with_roles(callable, it, holders));
        // A number of another name may be the length of a line.
        let is_of_a_place = |call: &Call| {
            let mut pairs = call[1..].iter().zip(&callable.parameters);
            call.len() > 2
                || pairs.all(|(role, (parameter, _))| {
                    !["$column", "$cell"].contains(&&*word(role))
                        || has_any(&plain(parameter), &format!("{PLACE} c x i index last"))
                })
        };
        for call in calls
            .filter(is_of_a_place)
            .filter(|call| is_list || is_of_a_move || !call.iter().any(|it| it == "$player"))
        {
            let mut try_it = || {
                game.open().ok()?;
                let before = game.play(0, &first_move).ok()?;
                let called = game.call(&call, 0, &first_move, &result_name(&call)).ok()?;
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

/// Gives a game the first of `lists` that names the mover's moves as its move takes them.
pub fn find_list(site: &Site, game: &mut ClassGame, lists: &[Call]) {
    // Where discs turn, the first two lists are the same with row and column swapped.
    let (places, played) = (&site.places, 1 + usize::from(site.places.begins_with_pieces()));
    let (mut board, mut due) = (places.opening.clone(), Vec::new());
    due.push((places.start(), site.open_moves(&board, 0)));
    for (seat, at) in site.first_moves().into_iter().enumerate().take(played) {
        let after = site.after(site.config, &board, seat, at);
        board = after.and_then(|it| places.numbers(&it)).unwrap_or_default();
        due.push((site.request(seat, at), site.open_moves(&board, 1 - seat)));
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
