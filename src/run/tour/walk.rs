//! Takes an engine along the routes. Once it has left one, the game goes on from its own board.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::routes::{Forecast, Goal, MOST_MOVES, Route, forecast, legal_moves, shortest};
use crate::engine::{
    Cause, Driver, EngineError, Exchange, Reply, Request, State, has_winner, turn,
};
use crate::model::layout::{BAD_CELL, Layout, Moves};
use crate::model::{Fault, Situation, Trace};
use crate::run::{RunConfig, differences};

/// A bad move may end its game, so they get games of their own.
const GAMES_FOR_BAD_MOVES: usize = 8;
const MOST_FAILURES_OF_A_BAD_MOVE: usize = 2;
const MOST_TIMEOUTS: usize = 5;

#[derive(Default)]
pub struct Journey {
    pub games: Vec<Vec<Exchange>>,
    /// All but the starts.
    pub steps: Vec<Step>,
    /// The operations and fields that the engine turned out not to have.
    pub lacks: Vec<String>,
    /// The first start that went wrong.
    pub false_start: Option<Step>,
}

pub struct Step {
    /// Which game, and how many of its exchanges came before.
    pub game: usize,
    pub at: usize,
    /// The engine's position, with what it does not report filled in by the rules.
    pub before: State,
    pub request: Request,
    pub situations: Vec<&'static Situation>,
    pub goals: Vec<Goal>,
    pub expected: Reply,
    pub answer: Result<Reply, EngineError>,
    pub is_right: bool,
    /// What the engine printed, if it went wrong.
    pub log: String,
}

struct Walker<'a> {
    config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    random: Rng,
    journey: Journey,
    met: HashSet<Goal>,
    /// The known faults that a move off the board has been tried for, by id and seat.
    baited: HashSet<(&'static str, usize)>,
    /// By the most telling situation and the mover.
    failures: HashMap<Goal, usize>,
    timeouts: usize,
}

/// Of the side that makes the move, or is to move. Past the last seat if there is none.
pub fn seat(config: &RunConfig, before: &State, request: &Request) -> usize {
    let mover = if let Request::Move { by, .. } = request { by.clone() } else { turn(before) };
    let sides = &config.game.schema().sides;
    sides.iter().position(|side| mover == **side).unwrap_or(sides.len())
}

/// The routes, and then the bad moves.
pub fn whole(config: &RunConfig, routes: &[Route], engine: &mut dyn Driver) -> Journey {
    let mut walker = Walker::new(config, engine);
    routes.iter().for_each(|route| walker.play(route, false));
    for route in routes.iter().take(GAMES_FOR_BAD_MOVES) {
        let known = walker.bad_moves_made();
        walker.play(route, true);
        if walker.bad_moves_made() == known {
            break;
        }
    }
    // False wins may have ended each game before a column was full.
    if walker.is_on_a_grid() && walker.journey.steps.iter().any(|step| !step.is_right) {
        shortest(config).inspect(|route| walker.play(route, true));
    }
    walker.journey
}

pub fn along(config: &RunConfig, routes: &[Route], engine: &mut dyn Driver) -> Journey {
    let mut walker = Walker::new(config, engine);
    routes.iter().for_each(|route| walker.play(route, false));
    walker.journey
}

impl Step {
    pub fn is_right_under(&self, config: &RunConfig) -> bool {
        let trace = &mut Trace::new(&config.variant, &[]);
        let expected = config.game.retrace(&self.before, &self.request, trace);
        let replies = expected.as_ref().zip(self.answer.as_ref().ok());
        replies.is_some_and(|(due, answer)| differences(&config.game, due, answer).is_empty())
    }
}

impl<'a> Walker<'a> {
    fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Self {
        let (journey, met, baited, failures, timeouts) = Default::default();
        let random = Rng::with_seed(0);
        Self { config, engine, random, journey, met, baited, failures, timeouts }
    }

    fn bad_moves_made(&self) -> usize {
        let steps = self.journey.steps.iter().filter(|step| !has_winner(&step.before));
        steps.filter(|step| matches!(step.expected, Reply::Refused { .. })).count()
    }

    fn play(&mut self, route: &Route, tries_bad_moves: bool) {
        if self.timeouts >= MOST_TIMEOUTS || self.journey.false_start.is_some() {
            return;
        }
        self.journey.games.push(Vec::new());
        let mut position = self.send(&State::new(), self.config.game.schema().usual_start());
        for played in 0..MOST_MOVES {
            while let Some(before) = &position
                && let Some(request) = self.aside(before, tries_bad_moves)
            {
                position = self.send(before, request);
            }
            let Some(before) = position else { return };
            let Some(request) = self.next_move(route, played, &before) else { return };
            position = self.send(&before, request);
            if self.is_on_a_grid() && self.blames_a_bad_move() {
                return;
            }
        }
    }

    /// There an engine may keep a turn that it does not tell, or a count of moves.
    fn is_on_a_grid(&self) -> bool {
        matches!(self.config.game.schema().layout, Layout::Grid(_))
    }

    /// What a bad move has done to those shows only later, and is no fault of the move in which it does.
    fn blames_a_bad_move(&mut self) -> bool {
        let [earlier @ .., last] = &mut self.journey.steps[..] else { return false };
        let is_bad =
            |it: &Step| it.game == last.game && matches!(it.expected, Reply::Refused { .. });
        let is_suspect = !last.is_right && !is_bad(last);
        let Some(bad) = earlier.iter().rposition(is_bad).filter(|_| is_suspect) else {
            return false;
        };
        let went_well =
            |it: &Step| it.is_right && it.request == last.request && it.before == last.before;
        let (game, mut exchanges, mut steps) = (last.game, last.at, earlier.len());
        if earlier.iter().all(|it| it.is_right || !is_bad(it)) {
            if !earlier.iter().any(went_well) {
                return false;
            }
            let message = "the move is refused, but a later one then goes wrong: is the turn lost, or the move counted?";
            let refusal = &mut earlier[bad];
            (refusal.is_right, refusal.answer) =
                (false, Err(EngineError::new(Cause::Aftermath, message)));
            (refusal.log, exchanges, steps) = (std::mem::take(&mut last.log), refusal.at, bad + 1);
        }
        self.journey.games[game].truncate(exchanges);
        self.journey.steps.truncate(steps);
        true
    }

    fn next_move(&mut self, route: &Route, played: usize, before: &State) -> Option<Request> {
        let game = self.journey.games.len() - 1;
        let mut steps = self.journey.steps.iter().rev().take_while(|step| step.game == game);
        if steps.all(|step| step.is_right) && !has_winner(before) {
            return route.moves.get(played).cloned();
        }
        let legal = legal_moves(self.config, before);
        let is_new = |request: &&Request| {
            let goals = forecast(self.config, before, request).map(|it| it.goals);
            goals.iter().flatten().any(|goal| goal.2.is_none() && !self.met.contains(goal))
        };
        let new = legal.iter().find(is_new).cloned();
        new.or_else(|| route.style.pick(legal, played, &mut self.random))
    }

    /// Something new to ask that should leave the position as it is.
    fn aside(&mut self, position: &State, tries_bad_moves: bool) -> Option<Request> {
        let config = self.config;
        let mut requests = vec![Request::Moves];
        if tries_bad_moves || has_winner(position) {
            let legal = legal_moves(config, position);
            let choices = config.generator()?.odd_moves(position, &mut self.random);
            let moves = config.game.schema().sides.iter().flat_map(|side| {
                let by_side = |choice| Request::Move { by: side.clone().into(), choice };
                choices.iter().cloned().map(by_side)
            });
            requests.extend(moves.filter(|request| !legal.contains(request)));
        }
        requests.into_iter().find(|request| self.is_worth_asking(position, request))
    }

    fn is_worth_asking(&mut self, position: &State, request: &Request) -> bool {
        let config = self.config;
        let lacks = |what: &str| self.journey.lacks.iter().any(|it| it == what);
        let kinds = config.kinds_of(position, request);
        let is_out_of_turn = kinds.iter().any(|kind| kind.name == "out-of-turn");
        // A move that is bad in two ways would be charged for the wrong one.
        let is_mixed = kinds.len() > 1;
        if config.rules_out(request)
            || config.is_waived_move(position, request)
            || lacks(request.op())
            || is_mixed
            || is_out_of_turn && lacks("turn")
        {
            return false;
        }
        let Some(Forecast { goals, situations, .. }) = forecast(config, position, request) else {
            return false;
        };
        let failures = goals.first().and_then(|goal| self.failures.get(goal));
        if failures.is_some_and(|failures| *failures >= MOST_FAILURES_OF_A_BAD_MOVE) {
            return false;
        }
        let is_bait = kinds == [BAD_CELL]
            && situations.first().is_some_and(|it| self.baits(position, request, &it.rule));
        is_bait || goals.iter().any(|goal| !self.met.contains(goal))
    }

    /// Whether this is the first move that some known fault of the `rule` would make. Where discs
    /// turn, an engine that checks no edge still refuses most moves past it, since they turn nothing.
    fn baits(&mut self, position: &State, request: &Request, rule: &str) -> bool {
        let (RunConfig { game, variant, .. }, known) = (self.config, self.baited.len());
        let seat = seat(self.config, position, request);
        for fault in game.schema().faults.iter().filter(|it| it.rule == rule) {
            if self.baited.contains(&(&fault.id, seat)) {
                continue;
            }
            let overrides = game.overrides(&[Fault::catalogued(fault, None)]);
            let reply = game.retrace(position, request, &mut Trace::new(variant, &overrides));
            if matches!(reply, Some(Reply::Done(_))) {
                self.baited.insert((&fault.id, seat));
            }
        }
        self.baited.len() > known
    }

    /// The position from which the game can go on, if it can.
    fn send(&mut self, before: &State, request: Request) -> Option<State> {
        let config = self.config;
        let Forecast { reply: expected, situations, goals } = forecast(config, before, &request)?;
        self.met.extend(goals.iter().cloned());
        let answer = config.ask(self.engine, &request);
        let log = self.engine.take_log();
        if let Ok(Reply::Unsupported(what)) = answer {
            self.journey.lacks.push(what);
            return (!matches!(expected, Reply::Done(_))).then(|| before.clone());
        }
        let is_right =
            answer.as_ref().is_ok_and(|it| differences(&config.game, &expected, it).is_empty());
        // A square past the edge may be any other part of an engine's state.
        let is_spoilt = !is_right
            && matches!(&config.game.schema().layout, Layout::Grid(it) if it.moves == Moves::Square)
            && config.kinds_of(before, &request) == [BAD_CELL];
        let sound = answer.as_ref().ok().filter(|_| !is_spoilt);
        let after = sound.and_then(|it| self.after(before, &expected, it, is_right));
        if let (false, Some(goal)) = (is_right, goals.first()) {
            *self.failures.entry(goal.clone()).or_default() += 1;
        }
        match answer.as_ref().map_err(|error| error.cause) {
            Err(Cause::Timeout) => self.timeouts += 1,
            Err(Cause::Machine) => self.timeouts = MOST_TIMEOUTS,
            _ => {}
        }
        let (game, exchanges) = self.journey.games.iter_mut().enumerate().next_back()?;
        let at = exchanges.len();
        exchanges.extend(answer.clone().map(|reply| Exchange { request: request.clone(), reply }));
        let (before, log) = (before.clone(), if is_right { String::new() } else { log });
        let step =
            Step { game, at, before, request, situations, goals, expected, answer, is_right, log };
        if at > 0 {
            self.journey.steps.push(step);
        } else {
            self.note_start(step, after.is_some());
        }
        after
    }

    fn note_start(&mut self, step: Step, goes_on: bool) {
        let reported = step.answer.as_ref().ok().and_then(Reply::state);
        if let Some((due, reported)) = step.expected.state().zip(reported) {
            self.journey.lacks.extend(due.keys().filter(|it| !reported.contains_key(*it)).cloned());
        }
        // After one that worked, a failed start is the echo of the game before.
        let is_machine = step.answer.as_ref().is_err_and(|it| it.cause == Cause::Machine);
        if !goes_on && (step.game == 0 || is_machine) {
            self.journey.false_start = Some(step);
        }
    }

    fn after(&self, before: &State, due: &Reply, answer: &Reply, is_right: bool) -> Option<State> {
        let guesses_the_turn = self.config.waives("turn") && self.is_on_a_grid();
        if !is_right && matches!(due, Reply::Refused { .. }) && guesses_the_turn {
            return None;
        }
        let (Some(due), Some(reported)) = (due.state(), answer.state()) else {
            return Some(before.clone());
        };
        let unreported = if matches!(answer, Reply::Refused { .. }) { before } else { due };
        let position: State = unreported.clone().into_iter().chain(reported.clone()).collect();
        let game = &self.config.game;
        let can_go_on = || {
            // An end that was missed may be noticed in the next move, which is not at fault.
            (has_winner(&position) || !has_winner(due))
                && game.check_position(&position).is_ok()
                && game.by_hand.is_reachable(&self.config.variant, &position)
        };
        let has_ended = has_winner(due)
            && has_winner(&position)
            && !has_winner(before)
            && turn(&position).is_null();
        if is_right { Some(due.clone()) } else { (has_ended || can_go_on()).then_some(position) }
    }
}
