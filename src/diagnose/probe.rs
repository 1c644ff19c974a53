//! One request to an engine in a known position, with its answer: the unit of evidence.

use std::cell::Cell;

use crate::engine::{Cause, EngineError, Exchange, Reply, Request, State, has_winner};
use crate::model::{Situation, Trace};
use crate::run::{Outcome, Problem, RunConfig};

/// The distance between two answers that are not even of one kind.
const FAR: usize = 100;

#[derive(Clone)]
pub struct Probe {
    /// Empty before a start.
    pub before: State,
    pub request: Request,
    /// By the rules.
    pub expected: Reply,
    pub answer: Result<Reply, EngineError>,
    /// For an engine that keeps fields to itself, since a fault may have changed those.
    pub earlier: Option<Box<Earlier>>,
    /// The last suspect that was held against it, and its distance: each step of a diagnosis
    /// asks again about the guess of the step before.
    pub last_tried: Cell<Option<(u64, usize)>>,
}

/// The last move that was made, and the fields that the engine did not report after it.
#[derive(Clone)]
pub struct Earlier {
    pub before: State,
    pub request: Request,
    pub unreported: Vec<String>,
}

/// Turns the answers of one game into probes, following the engine's own positions.
pub struct Walk<'a> {
    config: &'a RunConfig,
    /// `None` once the engine's position cannot be known, or makes no sense.
    pub position: Option<State>,
    earlier: Option<Box<Earlier>>,
}

impl Probe {
    /// Those of a scenario. A run gives up on an engine that hangs, so its time-outs are no evidence.
    pub fn all_in(config: &RunConfig, outcome: &Outcome) -> Vec<Self> {
        let (record, mut probes) = (outcome.record(), Vec::new());
        for (at, game) in record.games.into_iter().enumerate() {
            let mut walk = Walk::new(config);
            probes.extend(game.into_iter().filter_map(|one| walk.step(one.request, Ok(one.reply))));
            let failure = record.failure.as_ref().filter(|failure| failure.game == at);
            if let Some(Problem::Broke { request, error }) = failure.map(|it| &it.problem)
                && error.cause != Cause::Timeout
            {
                probes.extend(walk.step(request.clone(), Err(error.clone())));
            }
        }
        probes
    }

    /// In how many places the engine's answer differs from `reply`, where `None` is a crash.
    pub fn distance(&self, config: &RunConfig, reply: Option<&Reply>) -> usize {
        match (reply, &self.answer) {
            (None, Err(_)) => 0,
            (Some(Reply::Done(state)), Ok(answer @ Reply::Done(actual)))
            | (
                Some(Reply::Refused { state, .. }),
                Ok(answer @ Reply::Refused { state: actual, .. }),
            ) => {
                let apart = |state: &State| -> usize {
                    let pairs =
                        actual.iter().filter_map(|(name, it)| Some((name, state.get(name)?, it)));
                    let board = config.game.board();
                    let differing = pairs.filter(|(_, due, actual)| due != actual);
                    differing
                        .map(|(name, due, it)| board.describe(name, due, it).len().max(1))
                        .sum()
                };
                if !config.game.by_hand.leaves_choices() {
                    return apart(state);
                }
                let mut state = state.clone();
                config.allow_choices(&self.game(answer), &mut state);
                apart(&state)
            }
            (Some(Reply::Moves(moves)), Ok(Reply::Moves(listed))) => {
                let mut spare = Vec::from_iter(listed);
                let mut take =
                    |it| Some(spare.swap_remove(spare.iter().position(|one| *one == it)?));
                let lacking = moves.iter().filter(|choice| take(*choice).is_none()).count();
                lacking + spare.len()
            }
            _ => FAR,
        }
    }

    pub fn is_right(&self, config: &RunConfig) -> bool {
        self.distance(config, Some(&self.expected)) == 0
    }

    pub fn is_played_after_the_end(&self) -> bool {
        has_winner(&self.before) && matches!(self.answer, Ok(Reply::Done(_)))
    }

    pub fn at_stake(&self, config: &RunConfig) -> Option<&'static Situation> {
        // An answer with a field that cannot be read is about that field.
        let garbled = || {
            let (field, _) = self.answer.as_ref().err()?.unreadable_field()?;
            let Reply::Done(mut state) = self.expected.clone() else { return None };
            state.insert(field.to_owned(), "?".into());
            Some(Reply::Done(state))
        };
        let garbled = garbled();
        let answer = self.answer.as_ref().ok().or(garbled.as_ref());
        let replies = answer.map(|answer| (&self.expected, answer));
        config.game.at_stake(&config.variant, &self.before, &self.request, replies)
    }

    fn game(&self, answer: &Reply) -> Vec<Exchange> {
        let set = Exchange {
            request: Request::Set(self.before.clone()),
            reply: Reply::Done(self.before.clone()),
        };
        let last = Exchange { request: self.request.clone(), reply: answer.clone() };
        if self.before.is_empty() { vec![last] } else { vec![set, last] }
    }
}

impl<'a> Walk<'a> {
    pub fn new(config: &'a RunConfig) -> Self {
        Self { config, position: None, earlier: None }
    }

    /// `None` for an answer that says nothing about the rules.
    pub fn step(&mut self, request: Request, answer: Result<Reply, EngineError>) -> Option<Probe> {
        let Self { config, position, earlier } = self;
        let before = match (&request, &answer) {
            (_, Ok(Reply::Unsupported(_))) | (Request::Choose, Ok(_)) => return None,
            (Request::Set(set), Ok(Reply::Done(kept))) => {
                let is_kept =
                    kept.iter().all(|(name, it)| set.get(name).is_none_or(|own| own == it));
                (*position, *earlier) = (is_kept.then(|| set.clone()), None);
                return None;
            }
            (Request::Start(_), _) => {
                (*position, *earlier) = (None, None);
                State::new()
            }
            _ => position.take()?,
        };
        if answer.as_ref().is_err_and(|it| it.cause == Cause::Machine) {
            return None;
        }
        let expected =
            config.game.retrace(&before, &request, &mut Trace::new(&config.variant, &[]))?;
        let (earlier, last_tried) = (earlier.clone(), Cell::default());
        let probe = Probe { before, request, expected, answer, earlier, last_tried };
        self.follow(&probe);
        Some(probe)
    }

    fn follow(&mut self, probe: &Probe) {
        let Ok(answer) = &probe.answer else { return };
        let (Some(due), Some(reported)) = (probe.expected.state(), answer.state()) else {
            self.position = Some(probe.before.clone());
            return;
        };
        let unreported: Vec<_> =
            due.keys().filter(|it| !reported.contains_key(*it)).cloned().collect();
        let mut position: State = due.clone().into_iter().chain(reported.clone()).collect();
        self.config.game.by_hand.resume(due, &mut position);
        let is_known = probe.is_right(self.config)
            || unreported.is_empty() && self.config.game.check_position(&position).is_ok();
        self.position = Some(position).filter(|position| is_known && !position.is_empty());
        if !unreported.is_empty() && matches!(answer, Reply::Done(_)) {
            let (before, request) = (probe.before.clone(), probe.request.clone());
            self.earlier = Some(Box::new(Earlier { before, request, unreported }));
        }
    }
}
