//! Whole games at random, once the layout is known: to learn a project's signs from, and to check
//! the finished mapping. Who moved is told from the board alone.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use super::fit::{Fit, Subject};
use super::site::Site;
use crate::engine::{Cause, Driver, Reply, Request, State, has_winner, turn};
use crate::run::Tour;
use crate::tool::mapping::Pits;
use crate::tool::mapping::host::Leaves;

/// Grading plays a thousand moves. Only the quicker ones count, which a busy machine leaves as they are.
const LONGEST_MOVE: Duration = Duration::from_millis(30);
const MOVES_TO_TIME: usize = 24;
const MOST_HANGS: usize = 2;
const MOST_MOVES: usize = 150;
/// In a row, before a game is given up.
const MOST_REFUSALS: usize = 6;
/// More than one legal move in so many may not be refused, or be made for the other side.
const MISREAD_ONE_IN: usize = 12;

pub struct Game {
    pub opening: Leaves,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub mover: usize,
    pub at: usize,
    /// Whether it changed the board. If not, `mover` is only whom it was tried for.
    pub is_move: bool,
    pub before: Vec<i64>,
    pub shown: Vec<i64>,
    /// By the rules.
    pub due: State,
    pub after: Leaves,
    /// Of a last move: that, before the calls that finish a game.
    pub unfinished: Option<Leaves>,
}

impl Step {
    /// Whether a console has exited.
    pub fn has_stopped(&self) -> bool {
        self.after.get("ended").is_some_and(|it| it == true)
    }

    /// By the rules.
    pub fn is_drawn(&self) -> bool {
        self.due["winner"] == "draw"
    }

    /// Whether the rules then give the mover the turn again.
    pub fn keeps_the_turn(&self, site: &Site) -> bool {
        turn(&self.due) == site.places.side(self.mover)
    }
}

impl Game {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| step.is_move)
    }

    /// Those after which it went on. A last move may be a win that the rules do not give.
    pub fn middle(&self) -> &[Step] {
        match &self.steps[..] {
            [earlier @ .., last] if last.is_move => earlier,
            all => all,
        }
    }

    /// The moves up to the first that leaves the other side stuck, if none of them was refused.
    /// A console may draw the board of that one only after the pass.
    pub fn way_to_a_pass(&self, site: &Site) -> Option<&[Step]> {
        let last = self.steps.iter().position(|step| !step.is_move || step.keeps_the_turn(site))?;
        self.steps[last].keeps_the_turn(site).then(|| &self.steps[..=last])
    }

    /// The move that ends it by the rules.
    pub fn ending(&self) -> Option<&Step> {
        self.steps.last().filter(|step| step.is_move && has_winner(&step.due))
    }
}

fn apart(one: &[i64], other: &[i64]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

/// Chance seldom draws or passes on a grid, so the tour's games are followed, each result in turn.
fn plans(site: &Site) -> Vec<Vec<usize>> {
    let Some(tour) = site.places.grid.and_then(|_| Tour::of(site.config)) else {
        return Vec::new();
    };
    let mut seen = HashMap::new();
    let rank = |(_, winner): &(_, &Value)| {
        *seen.entry(winner.to_string()).and_modify(|times| *times += 1).or_insert(0)
    };
    let has_a_pass = |moves: &[Request]| {
        let by =
            |it: &Request| if let Request::Move { by, .. } = it { Some(by.clone()) } else { None };
        moves.iter().filter_map(by).tuple_windows().any(|(one, next)| one == next)
    };
    let ranked = tour.games().sorted_by_key(|(moves, _)| !has_a_pass(moves)).collect_vec();
    let ranks = ranked.iter().map(rank).collect_vec();
    let place = |request: &Request| match request {
        Request::Move { choice, .. } => site.places.index(choice),
        _ => None,
    };
    let games = ranked.into_iter().zip(ranks).sorted_by_key(|(_, rank)| *rank);
    games.map(|((moves, _), _)| moves.iter().filter_map(place).collect()).collect()
}

pub fn play(
    site: &Site,
    subject: &mut dyn Subject,
    fit: &Fit,
    games: usize,
) -> Result<Vec<Game>, String> {
    let (random, mut all) = (&mut Rng::with_seed(0), Vec::new());
    let (mut times, mut hangs, mut plans) = (Vec::new(), 0, plans(site).into_iter());
    let mut fatal = Vec::new();
    while all.len() < games && hangs < MOST_HANGS {
        let opening = subject.open().map_err(|error| site.why(error))?;
        let mut game = Game { opening, steps: Vec::new() };
        let mut plan = plans.next().unwrap_or_default().into_iter();
        let mut picked = Vec::new();
        let pick = &mut |mut open: Vec<usize>| {
            if !open.iter().all(|at| fatal.contains(at)) {
                open.retain(|at| !fatal.contains(at));
            }
            let at = plan.next().filter(|at| open.contains(at)).or_else(|| random.choice(open));
            picked.extend(at);
            at
        };
        hangs += usize::from(go_on(site, subject, fit, &mut game, pick, &mut times));
        // A column that always crashes must not keep every game from its end.
        let last = picked.get(game.steps.len()).filter(|_| site.places.drops() && fatal.is_empty());
        fatal.extend(last.filter(|at| {
            let name = fit.names.of(&site.places, 0, **at);
            let first = subject.open().and_then(|_| subject.play(0, &name));
            first.map_or(true, |after| fit.read(&after).is_none_or(|it| it == site.opening()))
        }));
        if replies_itself(site, &game) {
            return Err("it plays one side itself".to_owned());
        }
        all.push(game);
        if site.note_lateness(is_slow(&times)) {
            return Err("it takes too long over each move: look for a pause".to_owned());
        }
    }
    Ok(all)
}

fn is_slow(times: &[Duration]) -> bool {
    let quick = times.iter().filter(|time| **time < LONGEST_MOVE).count();
    times.len() >= MOVES_TO_TIME && 4 * quick < times.len()
}

/// Returns whether it hung.
fn go_on(
    site: &Site,
    subject: &mut dyn Subject,
    fit: &Fit,
    game: &mut Game,
    pick: &mut dyn FnMut(Vec<usize>) -> Option<usize>,
    times: &mut Vec<Duration>,
) -> bool {
    let (places, paths) = (&site.places, fit.board());
    let (mut board, mut seat, mut refusals) = (site.opening(), 0, 0);
    while game.steps.len() < MOST_MOVES && refusals < MOST_REFUSALS && !is_slow(times) {
        let Some(at) = pick(site.places.open_moves(&board, seat)) else { break };
        let name = fit.names.of(places, seat, at);
        let began = Instant::now();
        let mut after = match subject.play(seat, &name) {
            Ok(after) => after,
            Err(error) => return error.cause == Cause::Timeout,
        };
        times.push(began.elapsed());
        let Some(mut shown) = fit.read(&after) else { break };
        let by = |mover: usize| {
            let own = |pits: &Pits| usize::try_from(pits.ours(mover, &name)? - 1).ok();
            let at = fit.names.pits().map_or(Some(at), own)?;
            site.after(&fit.rules, &board, mover, at).map(|due| (mover, due))
        };
        if fit.rotates {
            let due = |mover: usize| places.numbers(&by(mover)?.1);
            // On an even board, one side's move turned round is the other's.
            let near = [(due(seat), 0), (Some(board.clone()), 0), (due(1 - seat), 1)];
            let views = [false, true].map(|is_turned| places.as_seen(&shown, is_turned));
            let nearest = |view: &Vec<i64>| {
                near.iter().filter_map(|(it, doubt)| Some(apart(it.as_ref()?, view) + doubt)).min()
            };
            shown = views.into_iter().min_by_key(nearest).unwrap_or_default();
            after.0.extend(paths.iter().cloned().zip(shown.iter().copied().map(Value::from)));
        }
        let distance =
            |(_, due): &(usize, State)| places.numbers(due).map(|due| apart(&due, &shown));
        // A last move need not show its board, or may show it swept in any way.
        let is_over = by(seat).is_some_and(|(_, due)| has_winner(&due));
        let movers = if is_over { vec![seat] } else { vec![seat, 1 - seat] };
        let Some((mover, due)) = movers.into_iter().filter_map(by).min_by_key(distance) else {
            break;
        };
        let is_move = shown != board || is_over && subject.has_ended(&after);
        let ends = is_move && has_winner(&due);
        let unfinished = ends.then(|| after.clone());
        if ends {
            let Ok(last) = subject.finish(after) else { break };
            after = last;
        }
        (seat, refusals) = match is_move {
            true => (places.seat(&turn(&due)).unwrap_or(seat), 0),
            false => (1 - seat, refusals + 1),
        };
        game.steps.push(Step {
            mover,
            at,
            is_move,
            shown: shown.clone(),
            before: std::mem::replace(&mut board, shown),
            due,
            after,
            unfinished,
        });
        if ends {
            break;
        }
    }
    false
}

/// Of the paths that the first moves left equal for a place, keeps the one that follows it best.
pub fn settle(site: &Site, fit: &mut Fit, games: &[Game]) -> Result<(), String> {
    if site.places.grid.is_some() {
        return Ok(());
    }
    let moves = games.iter().flat_map(Game::moves);
    let boards: Vec<_> =
        moves.filter_map(|step| Some((site.places.numbers(&step.due)?, step))).collect();
    let mut taken = Vec::new();
    for (place, paths) in fit.paths.iter_mut().enumerate() {
        let wrong = |path: &String| {
            let is_right = |(due, step): &&(Vec<i64>, &Step)| {
                let shown = step.after.get(path).and_then(Value::as_i64);
                // A store that is sown wrongly still grows when it should.
                shown == Some(due[place]) || due[place] > step.before[place] + 1 && shown > Some(0)
            };
            let grows = boards.iter().filter(|(due, _)| due[place] > 0).filter(is_right).count();
            (
                taken.contains(path),
                boards.len() - grows,
                boards.len() - boards.iter().filter(is_right).count(),
            )
        };
        paths.sort_by_cached_key(wrong);
        taken.push(paths[0].clone());
    }
    let stores = [0, 1].map(|seat| site.places.store(seat));
    let is_crossed = |(due, step): &(Vec<i64>, &Step)| {
        let gains = |board: &[i64]| stores.map(|store| board[store] - step.before[store]);
        let ([south, north], shown) = (gains(due), gains(&fit.read(&step.after)?));
        (south.abs_diff(north) > 2 && shown[0].abs_diff(shown[1]) > 1)
            .then_some((south > north) != (shown[0] > shown[1]))
    };
    let votes = |ends: bool| {
        let votes =
            boards.iter().filter(|(_, step)| has_winner(&step.due) == ends).filter_map(is_crossed);
        votes.map(|is_crossed| if is_crossed { 1 } else { -1 }).sum::<i32>()
    };
    // Captures alone may go to the wrong side, if the sweep speaks for the sowing.
    match votes(false) > 0 && votes(true) >= 0 {
        true => Err(
            "each side sows one store and banks in the other, so it is not clear which is whose"
                .to_owned(),
        ),
        false => Ok(()),
    }
}

pub fn begin_alike(games: &[Game]) -> Result<(), String> {
    match games.iter().filter_map(|game| Some(game.moves().next()?.mover)).all_equal() {
        true => Ok(()),
        false => Err("chance decides who begins, and nothing in it tells who that is".to_owned()),
    }
}

/// Whether a side that cannot move is never passed over, in games where one should be.
pub fn never_passes(site: &Site, games: &[Game]) -> bool {
    let pairs = games.iter().flat_map(|game| game.steps.iter().tuple_windows());
    let mut passes = pairs
        .filter(|(step, _)| step.is_move && step.keeps_the_turn(site))
        .map(|(step, next)| next.is_move && next.shown[next.at] == step.mover as i64 + 1);
    site.places.grid.is_some() && passes.all_equal_value().is_ok_and(|passes| !passes)
}

/// Whether discs that should drop are only ever seen in the bottom row.
pub fn never_stacks(site: &Site, games: &[Game]) -> bool {
    let above = site.places.count() - site.places.shape()[1];
    let mut cells = games.iter().flat_map(Game::moves).flat_map(|step| &step.shown[..above]);
    site.places.drops() && cells.all(|it| *it == 0)
}

/// Whether most moves on a grid bring a new piece of the other side's with them.
fn replies_itself(site: &Site, game: &Game) -> bool {
    let is_answered = |step: &&Step| {
        let shown = step.shown.iter().zip(&step.before);
        let new = shown.filter(|(now, was)| **now > 0 && **was == 0);
        new.map(|(now, _)| now).unique().count() > 1
    };
    site.places.grid.is_some()
        && 2 * game.moves().filter(is_answered).count() > game.moves().count()
}

/// How many of the moves left another board than the rules do.
pub fn mistakes(site: &Site, fit: &Fit, games: &[Game]) -> usize {
    let is_wrong = |step: &&Step| fit.read(&step.after) != site.places.numbers(&step.due);
    games.iter().flat_map(Game::moves).filter(is_wrong).count()
}

/// Plays through the finished mapping, and refuses one under which the project seems not to play.
pub fn check(site: &Site, engine: &mut dyn Driver, games: usize) -> Result<(), String> {
    let (places, random) = (&site.places, &mut Rng::with_seed(1));
    let (mut moves, mut misread) = (0, 0);
    for game in 0..games {
        let mut state = engine
            .ask(&places.start())
            .map_err(|error| site.why(error))?
            .into_state()
            .unwrap_or_default();
        let mut due_seat = 0;
        for _ in 0..MOST_MOVES {
            let seat = state.get("turn").map_or(Some(due_seat), |side| places.seat(side));
            let Some((board, seat)) = places.numbers(&state).zip(seat) else { break };
            let Some(at) = random.choice(site.places.open_moves(&board, seat)) else { break };
            // A refusal may leave a console at a question that swallows the next move.
            let void = (0..places.choices()).find(|at| places.is_void(&board, seat, *at));
            let void = void.filter(|_| game > 0 && random.bool());
            let follows_a_refusal = void.is_some();
            if let Some(void) = void
                && !engine.ask(&site.request(seat, void)).is_ok_and(|it| it.state() == Some(&state))
            {
                break;
            }
            let due = site.after(site.config, &board, seat, at).unwrap_or_default();
            let reply = match engine.ask(&site.request(seat, at)) {
                Err(error) if error.cause == Cause::Machine => return Err(error.message),
                Err(_) => break,
                Ok(reply) => reply,
            };
            let is_refused = matches!(reply, Reply::Refused { .. });
            state = reply.into_state().unwrap_or_default();
            let is_left = places
                .numbers(&state)
                .is_some_and(|after| !places.shows([&board, &after], seat, at));
            moves += 1;
            // The names of a grid are certain by now, so a first refusal there is the project's own.
            let is_own = is_refused && places.grid.is_some() && !follows_a_refusal;
            misread += usize::from(!is_own && (is_refused || is_left && !has_winner(&due)));
            let Some(next) = places.seat(&turn(&due)).filter(|_| !is_own) else { break };
            due_seat = next;
        }
    }
    match misread * MISREAD_ONE_IN > moves {
        true => Err(format!(
            "{misread} of {moves} legal moves did not change the place that was meant, so it may be misread"
        )),
        false => Ok(()),
    }
}
