//! Puts questions to a live engine, and keeps its answers as probes.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::probe::{Probe, Walk};
use super::questions::{Novelty, Question, Questions, situation};
use super::suspect::Bench;
use crate::engine::{Cause, Driver, Exchange, Reply, Request, State, has_winner, is_over};
use crate::model::Generator;
use crate::run::{Outcome, Problem, RunConfig, requests_in};

/// A crash may cost a restart, so a situation is left alone after this many, and all are after
/// four times as many.
const MOST_CRASHES: usize = 25;
/// For an engine without `set`, in one round.
const REQUESTS_IN_GAMES: usize = 1500;
/// In all rounds, since each game may be a start of the program.
const MOST_GAMES: usize = 30;
/// Those that lead to one question each, in one round.
const MOST_AIMED_GAMES: usize = 12;
const MOST_MOVES_IN_A_GAME: usize = 150;
const MOST_MOVES_AFTER_THE_END: usize = 200;
const MOST_MOVES_AFTER_ONE_END: usize = 7;

pub struct Inquiry<'a> {
    config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    generator: Generator<'a>,
    random: Rng,
    asked: HashSet<usize>,
    /// A new game, if it has no options.
    start: Option<Exchange>,
    lacks: HashSet<String>,
    /// By the name of the situation.
    crashes: HashMap<Option<&'static str>, usize>,
    novelty: Novelty,
    games: usize,
    moves_after_the_end: usize,
    /// Each time-out costs the whole limit, so the first one ends the inquiry.
    is_over: bool,
    pub probes: Vec<Probe>,
}

impl<'a> Inquiry<'a> {
    /// `None` for a game without a trace.
    pub fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Option<Self> {
        Some(Self {
            config,
            engine,
            generator: config.generator()?,
            random: Rng::with_seed(0),
            asked: HashSet::new(),
            start: config
                .game
                .schema()
                .start_options
                .is_empty()
                .then(|| config.rehearse([&Request::Start(State::new())]).pop())
                .flatten(),
            lacks: config.waived.iter().cloned().collect(),
            crashes: HashMap::new(),
            novelty: Novelty::default(),
            games: 0,
            moves_after_the_end: 0,
            is_over: false,
            probes: Vec::new(),
        })
    }

    /// Takes in what a scenario has shown.
    pub fn recall(&mut self, outcome: &Outcome) {
        self.probes.extend(Probe::all_in(self.config, outcome));
        let Some(record) = (!outcome.passed()).then(|| outcome.record()) else { return };
        self.lacks.extend(record.lacks);
        let problem = record.failure.map(|failure| failure.problem);
        self.is_over |=
            matches!(problem, Some(Problem::Broke { error, .. }) if error.cause == Cause::Timeout);
    }

    /// Those `chosen` that it has not been asked yet, if it has `set`.
    pub fn ask<'q>(
        &mut self,
        questions: impl Fn() -> &'q Questions,
        chosen: impl FnOnce() -> Vec<usize>,
    ) {
        if !self.is_over && !self.lacks.contains("set") {
            for at in chosen() {
                if self.asked.insert(at) {
                    self.put(&questions().0[at]);
                }
            }
        }
    }

    /// Whether questions must be played up to, and still can be.
    pub fn may_aim(&self) -> bool {
        self.config.game.schema().tour.is_some() && self.lacks.contains("set") && !self.is_over
    }

    /// The first of those `chosen` that it has not been asked yet, each in a game of its own.
    pub fn play_up_to(&mut self, questions: &Questions, chosen: impl IntoIterator<Item = usize>) {
        let mut games = 0;
        for at in chosen {
            let Question { before, request, way } = &questions.0[at];
            if games == MOST_AIMED_GAMES {
                return;
            } else if !self.may_ask(before, request) || !self.asked.insert(at) {
                continue;
            }
            games += 1;
            let mut walk = Walk::new(self.config);
            // The way is no evidence, unless it goes wrong.
            let is_there = way.iter().all(|step| {
                self.send(&mut walk, step.clone())
                    && self.probes.pop_if(|probe| probe.is_right(self.config)).is_some()
            });
            if is_there {
                self.send(&mut walk, request.clone());
            }
        }
    }

    /// For an engine that cannot be given a position: games that head for what is new.
    pub fn play_games(&mut self) {
        let bench = Bench::new(self.config);
        let (rules, goal) = (bench.suspect(&[]), self.probes.len() + REQUESTS_IN_GAMES);
        for _ in 0..(MOST_GAMES - self.games).div_ceil(2) {
            if self.is_over || !self.lacks.contains("set") || self.probes.len() >= goal {
                return;
            }
            self.games += 1;
            let mut options = self.generator.random_start(&mut self.random);
            options.retain(|option, _| !self.lacks.contains(option));
            let usual = self.config.game.schema().usual_options();
            let mut walk = Walk::new(self.config);
            self.send(&mut walk, Request::Start(usual.into_iter().chain(options).collect()));
            let first = self.probes.len();
            for _ in 0..MOST_MOVES_IN_A_GAME {
                let Some(position) = walk.position.clone() else { break };
                let requests = self.requests_in(&position);
                let is_new = |request: &&Request| {
                    let situation = situation(self.config, &position, request);
                    self.novelty.admits(&rules, &position, request, situation)
                };
                let Some(request) = requests.iter().find(is_new).or(requests.first()) else {
                    break;
                };
                if !self.send(&mut walk, request.clone()) || has_winner(&position) {
                    break;
                }
                if may_follow_from_a_bad_move(self.config, &self.probes[first..]) {
                    self.probes.pop();
                    break;
                }
            }
        }
    }

    /// Whether a wrong answer comes out right in a position that has just been set. That is no
    /// evidence for a fault, so it is not kept.
    pub fn is_right_afresh(&mut self, Probe { before, request, earlier, .. }: &Probe) -> bool {
        if earlier.is_some() || before.is_empty() {
            return false;
        }
        let mut walk = Walk::new(self.config);
        self.send(&mut walk, Request::Set(before.clone()));
        self.send(&mut walk, request.clone())
            && self.probes.pop().is_some_and(|probe| probe.is_right(self.config))
    }

    /// The game goes on for a move where it has ended or should have, which no `set` can ask about.
    /// An engine that takes that move is tried with the others too, since it may judge the board anew.
    fn put(&mut self, question: &Question) {
        let Some(mut walk) = self.play_to_the_end(question) else { return };
        let mut requests =
            walk.position.clone().map(|it| self.requests_in(&it)).unwrap_or_default();
        self.random.shuffle(&mut requests);
        let Some(first) = requests.pop().filter(|it| self.send(&mut walk, it.clone())) else {
            return;
        };
        let is_taken = self.probes.last().is_some_and(Probe::is_played_after_the_end);
        let goes_on = is_taken && self.moves_after_the_end < MOST_MOVES_AFTER_THE_END;
        let (Request::Move { by, .. }, true) = (first, goes_on) else { return };
        for choice in
            self.generator.moves_in(&question.before).into_iter().take(MOST_MOVES_AFTER_ONE_END)
        {
            self.moves_after_the_end += 1;
            let request = Request::Move { by: by.clone(), choice };
            self.play_to_the_end(question).map(|mut walk| self.send(&mut walk, request));
        }
    }

    /// Asks it, and returns the game if that ends it by the rules.
    fn play_to_the_end(&mut self, Question { before, request, .. }: &Question) -> Option<Walk<'a>> {
        let mut walk = Walk::new(self.config);
        if !before.is_empty() && self.may_ask(before, request) {
            // Some mistakes, such as rows that are one list, are made in setting up a new game.
            let start = self.start.as_ref().filter(|start| start.reply.state() == Some(before));
            start.cloned().map(|start| self.send(&mut walk, start.request));
            if walk.position.is_none() {
                self.send(&mut walk, Request::Set(before.clone()));
            }
        }
        let ends = |probe: &Probe| probe.expected.state().is_some_and(has_winner);
        (self.send(&mut walk, request.clone()) && self.probes.last().is_some_and(ends))
            .then_some(walk)
    }

    fn requests_in(&mut self, position: &State) -> Vec<Request> {
        requests_in(self.config, &mut self.generator, position, &mut self.random)
    }

    fn may_ask(&self, before: &State, request: &Request) -> bool {
        let crashes = || self.crashes.get(&situation(self.config, before, request));
        let is_sore = !self.crashes.is_empty() && crashes().is_some_and(|it| *it >= MOST_CRASHES);
        // An engine that keeps no turn cannot know a move out of turn.
        let is_unfair = self.lacks.contains("turn")
            && matches!(request, Request::Move { by, .. } if before.get("turn").is_some_and(|turn| !turn.is_null() && turn != by));
        let is_lacking = self.lacks.contains(request.op()) || self.config.rules_out(request);
        !(self.is_over || is_sore || is_unfair || is_lacking)
    }

    /// Returns whether that made a probe.
    fn send(&mut self, walk: &mut Walk, request: Request) -> bool {
        let begins = matches!(request, Request::Start(_) | Request::Set(_));
        let before = if begins { Some(State::new()) } else { walk.position.clone() };
        let Some(before) = before.filter(|before| self.may_ask(before, &request)) else {
            return false;
        };
        let answer = self.config.ask(self.engine, &request);
        match &answer {
            Ok(Reply::Unsupported(what)) => self.lacks.extend([what.clone()]),
            Ok(_) => {}
            Err(error) => {
                *self.crashes.entry(situation(self.config, &before, &request)).or_default() += 1;
                self.is_over = matches!(error.cause, Cause::Timeout | Cause::Machine)
                    || self.crashes.values().sum::<usize>() >= 4 * MOST_CRASHES;
            }
        }
        walk.step(request, answer).map(|probe| self.probes.push(probe)).is_some()
    }
}

/// An engine may count a bad move towards the end or a turn that it does not tell, or be left in any
/// state by one that it has mishandled. A wrong answer that could follow says nothing of its own move.
fn may_follow_from_a_bad_move(config: &RunConfig, game: &[Probe]) -> bool {
    let [earlier @ .., last] = game else { return false };
    let is_bad = |probe: &&Probe| matches!(probe.expected, Reply::Refused { .. });
    let ends = |reply: &Reply| reply.state().is_some_and(is_over);
    let is_legal = matches!(last.expected, Reply::Done(_));
    let stops = last.answer.as_ref().map_or(is_legal, |it| ends(it) && !ends(&last.expected));
    let is_to_blame =
        |bad: &Probe| stops || is_legal && (config.waives("turn") || !bad.is_right(config));
    !last.is_right(config) && earlier.iter().filter(is_bad).any(is_to_blame)
}
