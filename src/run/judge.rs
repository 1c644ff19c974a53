//! Plays one seat of a scenario, and compares each reply with what is demanded.

use serde_json::Value;

use super::compare::with_reference_choices;
use super::difference::{Difference, mismatches, objections, wrong_moves};
use super::hangs::HangTracker;
use super::plan::{self, Check, Plan};
use super::referee::{NoAnswer, Referee};
use super::{Problem, RunConfig};
use crate::engine::{Driver, Exchange, Reply, Request, State};
use crate::scenario::{Demands, Scenario, Step};

pub enum Shortfall {
    /// The operation, start option or field that the engine does not have.
    Lacks(String),
    Problem(Problem),
}

/// The game as far as it went, and why it stopped if it stopped early.
pub fn play(
    config: &RunConfig,
    scenario: &Scenario,
    Plan { swapped, checks }: Plan,
    engine: &mut dyn Driver,
    hangs: &HangTracker,
) -> (Vec<Exchange>, Option<Shortfall>) {
    let referee = Referee::without_reference(config);
    let mut judge = Judge { referee, scenario, swapped, engine, hangs };
    let shortfall = checks.into_iter().find_map(|check| judge.step(check).err());
    (judge.referee.game, shortfall)
}

struct Judge<'a> {
    referee: Referee<'a>,
    scenario: &'a Scenario,
    swapped: bool,
    engine: &'a mut dyn Driver,
    hangs: &'a HangTracker,
}

impl Judge<'_> {
    fn ask(&mut self, request: Request, legal: bool) -> Result<&Reply, Shortfall> {
        let answer = self.hangs.ask(self.referee.config, self.engine, &request, legal);
        self.referee.record(&request, answer).map_err(|why| match why {
            NoAnswer::Lacks(what) => Shortfall::Lacks(what),
            NoAnswer::Broke(error) => Shortfall::Problem(Problem::Broke { request, error }),
        })
    }

    fn step(&mut self, Check { step, out_of_turn, .. }: Check) -> Result<(), Shortfall> {
        let Step { mut request, legal, then } = step;
        let Demands { state: mut expected, moves, choice } = Demands::new(then);
        let turn = self.referee.reported().and_then(|state| state.get("turn"));
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            *by = turn.cloned().unwrap_or_default();
        }
        let cannot_know_turn = out_of_turn && turn.is_none();
        if !legal {
            expected =
                self.referee.reported().cloned().into_iter().flatten().chain(expected).collect();
        }

        let mut differences = match (self.ask(request, legal)?, legal) {
            (Reply::Done(_), false) if cannot_know_turn => {
                return Err(Shortfall::Lacks("turn".to_owned()));
            }
            (Reply::Done(_), false) => vec![Difference::Accepted { reason: None }],
            (Reply::Refused { message, .. }, true) => {
                vec![Difference::Refused { message: message.clone() }]
            }
            _ => Vec::new(),
        };
        let Referee { config, game, .. } = &self.referee;
        let rulebook = &config.game;
        config.allow_choices(game, &mut expected);
        let actual = self.referee.reported().expect("a start, a set and a move give a state");
        if differences.is_empty() || !legal {
            differences.extend(mismatches(rulebook, &expected, actual));
            differences.extend(objections(rulebook, game));
        }
        if !differences.is_empty() && !self.is_excused() {
            return Err(Shortfall::Problem(Problem::Wrong { expected, differences }));
        }
        // A snapshot draws every field, so the engine must report them all.
        let drawn = rulebook
            .schema()
            .fields
            .iter()
            .map(|field| &*field.name)
            .filter(|_| self.scenario.is_snapshot);
        let mut needed = expected.keys().map(String::as_str).chain(drawn);
        if let Some(field) =
            needed.find(|field| !actual.contains_key(*field) && !config.waives(field))
        {
            return Err(Shortfall::Lacks(field.to_owned()));
        }
        self.check_moves(moves, choice)
    }

    fn check_moves(&mut self, stated: Option<Vec<Value>>, choice: bool) -> Result<(), Shortfall> {
        let mut differences = Vec::new();
        if let Some(expected) = &stated {
            differences = wrong_moves(expected, self.ask(Request::Moves, true)?.moves());
        }
        if differences.is_empty() && choice {
            let played = self.referee.game.iter().map(|exchange| &exchange.request);
            let legal = stated.unwrap_or_else(|| self.referee.config.moves_after(played));
            if let Reply::Chosen(choice) = self.ask(Request::Choose, true)?
                && !legal.contains(choice)
            {
                differences.push(Difference::IllegalChoice(choice.clone()));
            }
        }
        if differences.is_empty() || self.is_excused() {
            return Ok(());
        }
        Err(Shortfall::Problem(Problem::Wrong { expected: State::new(), differences }))
    }

    /// Whether only its free choices keep the engine from a result that the reference gets.
    fn is_excused(&self) -> bool {
        let Self { referee: Referee { config, .. }, scenario, swapped, .. } = *self;
        let reference_passes = |plan| {
            config.reference().is_ok_and(|mut reference| {
                play(config, scenario, plan, &mut *reference, &HangTracker::default()).1.is_none()
            })
        };
        with_reference_choices(config, &self.referee.game).is_some()
            && (plan::for_scenario(config, scenario).into_iter())
                .any(|plan| plan.swapped == swapped && reference_passes(plan))
    }
}
