//! Finds which bad moves a game refuses, and what it does next.

use itertools::Itertools;

use super::languages::Project;
use super::site::Site;
use super::trial::Game;
use crate::engine::{Driver, Reply, Request};
use crate::model::layout::{BAD_CELL, TAKEN_CELL};
use crate::run::{AFTER_END, Tour};
use crate::tool::mapping::host::is_under;
use crate::tool::mapping::{Class, ClassGame};

const MOVES_TO_CROWD: usize = 12;

/// Whether a game refuses a place that does not exist, a void one, and any other that the rules bar.
/// A crash is neither. Empty if it refuses a legal move.
#[derive(Default)]
pub struct Refusals(Vec<Option<bool>>);

impl Refusals {
    pub fn count(&self) -> usize {
        self.0.iter().filter(|it| **it == Some(true)).count()
    }

    /// It refuses every kind, and no legal move.
    pub fn are_whole(&self) -> bool {
        self.count() == self.0.len().max(1)
    }

    /// It refuses one kind, and takes another.
    pub fn are_patchy(&self) -> bool {
        self.count() > 0 && self.0.contains(&Some(false))
    }

    /// Whether it takes a move to an empty place that the rules bar.
    pub fn takes_a_barred_move(&self) -> bool {
        self.0.get(2) == Some(&Some(false))
    }
}

/// Moves from the start, each a seat and a place, of which only the last is bad: those of [`Refusals`].
fn bad_endings(site: &Site) -> Vec<Vec<(usize, usize)>> {
    let ([first, second], places) = (site.first_moves(), &site.places);
    let void = match places.drops() {
        true => (0..=places.shape()[0]).map(|played| (played % 2, first)).collect(),
        // A mark that is written over itself would change nothing.
        false => {
            vec![(0, first), (1, second), (0, if places.grid.is_some() { second } else { first })]
        }
    };
    let open = site.places.open_moves(&places.opening, 0);
    let barred = (0..places.choices()).find(|at| !open.contains(at)).map(|at| vec![(0, at)]);
    [vec![(0, 3 * places.choices())], void].into_iter().chain(barred).collect()
}

pub fn last_reply(site: &Site, game: &mut dyn Driver, moves: &[(usize, usize)]) -> Option<Reply> {
    let places = &site.places;
    let mut reply = game.ask(&places.start());
    for (seat, at) in moves {
        let choice = if *at < places.choices() { places.choice(*at) } else { (*at).into() };
        reply = game.ask(&Request::Move { by: places.side(*seat), choice });
    }
    reply.ok()
}

pub fn refusals(site: &Site, game: &mut ClassGame) -> Refusals {
    let legal = Vec::from_iter(site.first_moves().into_iter().enumerate());
    let is_made = |count| matches!(last_reply(site, game, &legal[..count]), Some(Reply::Done(_)));
    if !(1..=2).all(is_made) {
        return Refusals::default();
    }
    let is_refused =
        |moves: &Vec<_>| Some(matches!(last_reply(site, game, moves)?, Reply::Refused { .. }));
    Refusals(bad_endings(site).iter().map(is_refused).collect())
}

/// Excuses a class on a grid from the checks that a window or console beside it may make. Returns what
/// it then refuses, of which it has `signalled` some.
pub fn leave_to_the_caller(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
    games: &[Game],
    signalled: &Refusals,
) -> Refusals {
    // A `true` for a move that was not made misleads its caller too.
    game.mapping.silent = !game.mapping.answers_true();
    let refused = refusals(site, game);
    // A class that keeps the turn is meant to know which cells are free, unless no other can be clicked.
    let is_guarded = site.places.has_lines() && project.disables_buttons();
    let takes_any_cell = (game.mapping.is_a_mere_board() || is_guarded)
        && (signalled.0.get(1).is_some_and(|it| *it != Some(true))
            || closes_lines_from_a_taken_cell(site, game, &games[0]));
    let excuses = [(BAD_CELL, !guards_its_edges(site, game)), (TAKEN_CELL, takes_any_cell)];
    game.mapping.unchecked = excuses.iter().filter(|it| it.1).map(|(kind, _)| kind.name).collect();
    if site.places.has_lines() && game.mapping.stops_itself() && plays_on(site, game, games) {
        game.mapping.unchecked.push(AFTER_END.name);
    }
    refused
}

/// Whether a move past any edge of the grid is refused, and changes nothing.
fn guards_its_edges(site: &Site, game: &mut ClassGame) -> bool {
    let (places, last) = (&site.places, site.places.choices() as i64);
    // In JavaScript, a list grows to take a piece past its end.
    let lengths = |game: &mut ClassGame| {
        let Class { board, .. } = &game.mapping;
        let holds_cells = |list: &str| board.iter().any(|cell| is_under(cell, list));
        let mut leaves = game.host.look().unwrap_or_default();
        leaves.0.retain(|path, _| path.strip_suffix(".length").is_some_and(holds_cells));
        leaves
    };
    let guards_the_first = [-1, 0, last + 1, last + 2].into_iter().all(|choice| {
        let start = game.ask(&places.start()).ok().and_then(Reply::into_state);
        let before = lengths(game);
        let reply = game.ask(&Request::Move { by: places.side(0), choice: choice.into() });
        matches!(reply, Ok(Reply::Refused { state, .. }) if Some(&state) == start.as_ref())
            && lengths(game) == before
    });
    // Where discs turn, a first move may be refused only because it turns nothing.
    let tour = Tour::of(site.config).filter(|_| places.begins_with_pieces());
    guards_the_first
        && tour.iter().flat_map(|it| &it.strays).all(|requests| {
            let last = requests.iter().map(|it| game.ask(it)).last();
            matches!(last, Some(Ok(Reply::Refused { .. })))
        })
}

/// An Othello board may refuse a taken square only where no disc would turn.
fn closes_lines_from_a_taken_cell(site: &Site, game: &mut ClassGame, played: &Game) -> bool {
    let Some(next) = played.moves().nth(MOVES_TO_CROWD) else { return false };
    let way = Vec::from_iter(played.moves().take(MOVES_TO_CROWD).map(|it| (it.mover, it.at)));
    let is_made = |at| {
        let moves = [&way[..], &[(next.mover, at)]].concat();
        matches!(last_reply(site, game, &moves), Some(Reply::Done(_)))
    };
    site.places.begins_with_pieces() && next.before.iter().positions(|it| *it > 0).any(is_made)
}

/// Whether it takes another move after one of these `games` has been won.
fn plays_on(site: &Site, game: &mut ClassGame, games: &[Game]) -> bool {
    let is_won = |it: &&Game| it.ending().is_some_and(|last| game.mapping.is_over(&last.after));
    let with_one_more = |it: &Game| {
        let last = it.ending()?;
        let board = site.places.numbers(&last.due)?;
        let free = (0..site.places.choices()).find(|at| !site.places.is_void(&board, 0, *at))?;
        let moves = it.moves().map(|step| (step.mover, step.at));
        Some(Vec::from_iter(moves.chain([(1 - last.mover, free)])))
    };
    let moves = games.iter().filter(is_won).find_map(with_one_more);
    moves.is_some_and(|it| matches!(last_reply(site, game, &it), Some(Reply::Done(_))))
}

/// Whether the legal move after a refusal is lost, as on a console that waits for a key.
pub fn swallows_a_move(site: &Site, game: &mut dyn Driver) -> bool {
    let mut is_lost = |moves: &Vec<(usize, usize)>| {
        let Reply::Refused { state, .. } = last_reply(site, game, moves)? else { return None };
        let seat = state.get("turn").map_or(Some(moves.last()?.0), |it| site.places.seat(it))?;
        let board = site.places.numbers(&state)?;
        let open = site.places.open_moves(&board, seat);
        let after = game.ask(&site.request(seat, *open.get(open.len() / 2)?)).ok();
        Some(after.and_then(|it| site.places.numbers(it.state()?)).is_none_or(|it| it == board))
    };
    bad_endings(site).iter().any(|moves| is_lost(moves) == Some(true))
}
