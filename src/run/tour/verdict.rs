//! Holds each wrong answer of a tour against one situation, and makes outcomes of that.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::routes::Goal;
use super::walk::{Journey, Step, seat};
use crate::engine::{Cause, Exchange, Reply, Request};
use crate::model::{Field, Sequel, Situation};
use crate::run::outcome::OUT_OF_REACH;
use crate::run::{Difference, Failure, Outcome, Problem, Record, RunConfig, differences};
use crate::scenario::Scenario;

/// From so many wrong answers on, with few right ones, a situation is their cause.
const ALWAYS_WRONG: usize = 3;
const WRONG_FOR_A_RIGHT: usize = 3;
/// Of the right and of the wrong answers, in one record.
const MOST_KEPT: usize = 30;

type Place = (&'static str, usize);

pub struct Verdicts<'a> {
    config: &'a RunConfig,
    journey: &'a Journey,
    /// The right answers and the wrong ones, by situation and seat.
    answers: HashMap<Place, [Vec<&'a Step>; 2]>,
    /// How many are right and how many wrong, in finer detail.
    tallies: HashMap<&'a Goal, [usize; 2]>,
}

impl<'a> Verdicts<'a> {
    pub fn new(config: &'a RunConfig, journey: &'a Journey) -> Self {
        let mut answers = HashMap::<_, [Vec<_>; 2]>::new();
        let mut tallies = HashMap::<_, [usize; 2]>::new();
        for step in &journey.steps {
            let seat = seat(config, &step.before, &step.request);
            for situation in step.situations.iter().filter(|it| bears_on(config, step, it)) {
                let side = usize::from(is_wrong_in(config, step, situation));
                answers.entry((&*situation.name, seat)).or_default()[side].push(step);
                for goal in step.goals.iter().filter(|goal| goal.0 == situation.name) {
                    tallies.entry(goal).or_default()[side] += 1;
                }
            }
        }
        Self { config, journey, answers, tallies }
    }

    pub fn outcome(
        &self,
        scenario: &Arc<Scenario>,
        situation: &'static Situation,
        seat: usize,
    ) -> Outcome {
        let (right, wrong) = self.at((&situation.name, seat));
        let is_charged = |step: &&Step| {
            self.cause(step).is_some_and(|cause| {
                cause == situation || cause.rule == situation.rule && right.is_empty()
            })
        };
        let mut charged: Vec<_> = wrong.iter().copied().filter(is_charged).collect();
        charged.sort_by_key(|step| (!self.is_first_mistake(step), step.at));
        let is_machine =
            |step: &&Step| step.answer.as_ref().is_err_and(|it| it.cause == Cause::Machine);
        let broken =
            self.journey.false_start.iter().chain(self.journey.steps.iter().find(is_machine));
        charged.splice(0..0, broken);

        let mut record = Record::default();
        if let Some(step) = charged.first() {
            record.games.push(self.way_to(step));
            record.failure = Some(self.failure(step));
        } else if let Some(what) = self.lack(scenario, situation) {
            record.lacks = Some(what.clone());
        } else if right.is_empty() || situation.is_idle && !self.is_shown(&situation.rule) {
            record.lacks = Some(OUT_OF_REACH.to_owned());
        }
        // As evidence for a diagnosis. Each answer is kept once.
        let own = right.iter().filter(|step| step.situations[0] == situation).take(MOST_KEPT);
        let answered = charged.iter().skip(1).filter(|step| step.answer.is_ok()).take(MOST_KEPT);
        record.games.extend(answered.chain(own).map(|step| from_its_position(step)));
        Outcome::new(Arc::clone(scenario), &record, Duration::ZERO)
    }

    fn at(&self, place: Place) -> (&[&'a Step], &[&'a Step]) {
        self.answers.get(&place).map_or((&[], &[]), |[right, wrong]| (right, wrong))
    }

    /// The situation that the answer itself points to, unless another explains more.
    fn cause(&self, step: &Step) -> Option<&'static Situation> {
        let Step { before, request, expected, answer, situations, goals, .. } = step;
        let config = self.config;
        let replies = answer.as_ref().ok().map(|answer| (expected, answer));
        let at_stake = config.game.at_stake(&config.variant, before, request, replies);
        let explained = |situation: &&'static Situation| {
            // What goes wrong with one move wherever it is made is about the move itself.
            let is_of_the_move = config.game.settled_by(situation).is_none();
            let is_own =
                |goal: &&Goal| goal.0 == situation.name && (goal.2.is_none() || is_of_the_move);
            let tallies =
                goals.iter().filter(is_own).filter_map(|goal| self.tallies.get(goal).copied());
            let telling = tallies
                .filter(|[right, wrong]| *wrong >= ALWAYS_WRONG.max(WRONG_FOR_A_RIGHT * right));
            telling.map(|[_, wrong]| wrong).max()
        };
        // A wrong board comes before whose turn it is.
        let is_turn = |situation| config.game.settled_by(situation) == Some(Sequel::Turn);
        let rivals = situations.iter().rev().copied().filter(|situation| {
            is_wrong_in(config, step, situation)
                && (!is_turn(situation) || at_stake.is_some_and(is_turn))
        });
        // Of equals, the last.
        rivals.chain(at_stake).max_by_key(explained)
    }

    /// Whether the rule has ever been seen at work.
    fn is_shown(&self, rule: &str) -> bool {
        let own = self.config.situations().into_iter().filter(|it| it.rule == rule && !it.is_idle);
        let seats = 0..=self.config.game.schema().sides.len();
        let mut places = own.flat_map(|it| seats.clone().map(|seat| (&*it.name, seat)));
        places.any(|place| !self.at(place).0.is_empty())
    }

    fn lack(&self, scenario: &Scenario, situation: &'static Situation) -> Option<&'a String> {
        let last = scenario.steps().pop()?;
        let is_needed = |what: &&String| match (&***what, self.config.game.settled_by(situation)) {
            _ if self.config.waives(what) => false,
            ("turn", settles) => {
                let is_out_of_turn =
                    matches!(&last.request, Request::Move { by, .. } if !by.is_null());
                settles == Some(Sequel::Turn) || settles.is_none() && is_out_of_turn
            }
            ("winner", settles) => settles == Some(Sequel::Winner),
            (what, _) => ["start", "move"].contains(&what) || last.then.contains_key(what),
        };
        self.journey.lacks.iter().find(is_needed)
    }

    fn is_first_mistake(&self, step: &Step) -> bool {
        !self.journey.steps.iter().any(|it| it.game == step.game && it.at < step.at && !it.is_right)
    }

    /// From the start if all went well until then, since a student can play that again.
    fn way_to(&self, step: &Step) -> Vec<Exchange> {
        if !self.is_first_mistake(step) {
            return from_its_position(step);
        }
        let (earlier, rest) = self.journey.games[step.game].split_at(step.at);
        let played = earlier.iter().filter(|it| matches!(it.reply, Reply::Done(_)));
        played.chain(rest.first()).cloned().collect()
    }

    fn failure(&self, Step { request, expected, answer, log, .. }: &Step) -> Failure {
        let problem = match answer {
            Err(error) => Problem::Broke { request: request.clone(), error: error.clone() },
            Ok(answer) => Problem::Wrong {
                expected: expected.state().cloned().unwrap_or_default(),
                differences: differences(&self.config.game, expected, answer),
            },
        };
        Failure { game: 0, swapped: false, problem, log: log.clone() }
    }
}

/// An answer without a board, as at the end of some games, says nothing about how it is changed.
fn bears_on(config: &RunConfig, step: &Step, situation: &'static Situation) -> bool {
    let Ok(Reply::Done(state)) = &step.answer else { return true };
    let is_about_board = matches!(config.game.settled_by(situation), Some(Sequel::Board) | None);
    let is_reported = |field: &Field| state.contains_key(&field.name) || config.waives(&field.name);
    !is_about_board
        || !matches!(step.expected, Reply::Done(_))
        || config.game.board().fields().iter().all(is_reported)
}

/// Whether the answer is wrong in something that the rule of `situation` decides.
fn is_wrong_in(config: &RunConfig, step: &Step, situation: &'static Situation) -> bool {
    let (false, Ok(answer)) = (step.is_right, &step.answer) else { return !step.is_right };
    let is_move = matches!(step.expected, Reply::Done(_));
    differences(&config.game, &step.expected, answer).iter().any(|difference| {
        let (true, Difference::Field { name, .. }) = (is_move, difference) else { return true };
        match config.game.settled_by(situation) {
            Some(Sequel::Turn) => name == "turn",
            Some(Sequel::Winner) => !situation.is_idle || name == "winner",
            Some(Sequel::Board) | None => name != "turn" && name != "winner",
        }
    })
}

/// As if the position had been set.
fn from_its_position(Step { before, request, answer, .. }: &Step) -> Vec<Exchange> {
    let set =
        Exchange { request: Request::Set(before.clone()), reply: Reply::Done(before.clone()) };
    let last = answer.clone().map(|reply| Exchange { request: request.clone(), reply });
    [set].into_iter().chain(last).collect()
}
