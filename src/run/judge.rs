//! Plays one seat of a scenario, and compares each reply with what is demanded.

use serde_json::Value;

use super::compare::{
    add_objections, mismatches, with_reference_choices, wrong_moves, wrongly_refused,
};
use super::hangs::HangTracker;
use super::plan::{self, Check, Plan};
use super::{Problem, RunConfig};
use crate::base::text::{one_line, shorten};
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
    let game = Vec::with_capacity(checks.len());
    let mut table = Table { config, scenario, swapped, engine, hangs, game };
    let shortfall = checks.into_iter().find_map(|check| table.step(check).err());
    (table.game, shortfall)
}

struct Table<'a> {
    config: &'a RunConfig,
    scenario: &'a Scenario,
    swapped: bool,
    engine: &'a mut dyn Driver,
    hangs: &'a HangTracker,
    game: Vec<Exchange>,
}

impl Table<'_> {
    fn state(&self) -> Option<&State> {
        self.game.iter().rev().find_map(|exchange| exchange.reply.state())
    }

    fn ask(&mut self, request: Request, legal: bool) -> Result<&Reply, Shortfall> {
        match self.hangs.ask(self.config, self.engine, &request, legal) {
            Err(error) => Err(Shortfall::Problem(Problem::Broke { request, error })),
            Ok(Reply::Unsupported(what)) => Err(Shortfall::Lacks(shorten(&one_line(&what), 40))),
            Ok(reply) => {
                self.game.push(Exchange { request, reply });
                Ok(&self.game[self.game.len() - 1].reply)
            }
        }
    }

    fn step(&mut self, Check { step, out_of_turn }: Check) -> Result<(), Shortfall> {
        let Step { mut request, legal, then } = step;
        let Demands { state: mut expected, moves, choice } = Demands::new(then);
        let turn = self.state().and_then(|state| state.get("turn"));
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            *by = turn.cloned().unwrap_or_default();
        }
        let cannot_know_turn = out_of_turn && turn.is_none();
        if !legal {
            expected = self.state().cloned().into_iter().flatten().chain(expected).collect();
        }

        let verdict = match (self.ask(request, legal)?, legal) {
            (Reply::Done(_), false) if cannot_know_turn => {
                return Err(Shortfall::Lacks("turn".to_owned()));
            }
            (Reply::Done(_), false) => {
                Some("the engine accepted it, but must refuse it".to_owned())
            }
            (Reply::Refused { message, .. }, true) => Some(wrongly_refused(message)),
            _ => None,
        };
        let rulebook = &*self.config.game;
        rulebook.allow_choices(&self.game, &mut expected);
        let actual = self.state().expect("a start, a set and a move are answered with a state");
        let mut sentences: Vec<_> = verdict.into_iter().collect();
        if sentences.is_empty() || !legal {
            sentences.extend(mismatches(rulebook, &expected, actual));
            add_objections(&mut sentences, rulebook, &self.game);
        }
        if !sentences.is_empty() && !self.is_excused() {
            return Err(Shortfall::Problem(Problem::Wrong { expected, sentences }));
        }
        // A snapshot draws every field, so the engine must report them all.
        let drawn = rulebook
            .schema()
            .fields
            .iter()
            .map(|field| field.name)
            .filter(|_| self.scenario.is_snapshot);
        let mut needed = expected.keys().map(String::as_str).chain(drawn);
        if let Some(field) =
            needed.find(|field| !actual.contains_key(*field) && !self.config.waives(field))
        {
            return Err(Shortfall::Lacks(field.to_owned()));
        }
        self.check_moves(moves, choice)
    }

    fn check_moves(&mut self, stated: Option<Vec<Value>>, choice: bool) -> Result<(), Shortfall> {
        let mut sentences = Vec::new();
        if let Some(expected) = &stated {
            sentences = wrong_moves(expected, self.ask(Request::Moves, true)?.moves());
        }
        if sentences.is_empty() && choice {
            let played = self.game.iter().map(|exchange| &exchange.request);
            let legal = stated.unwrap_or_else(|| self.config.moves_after(played));
            if let Reply::Chosen(choice) = self.ask(Request::Choose, true)?
                && !legal.contains(choice)
            {
                sentences.push(format!(
                    "the bot chose {}, which is not a legal move",
                    shorten(&choice.to_string(), 80)
                ));
            }
        }
        if sentences.is_empty() || self.is_excused() {
            return Ok(());
        }
        Err(Shortfall::Problem(Problem::Wrong { expected: State::new(), sentences }))
    }

    /// Whether only its free choices keep the engine from a result that the reference gets.
    fn is_excused(&self) -> bool {
        let Self { config, scenario, swapped, .. } = *self;
        let reference_passes = |plan| {
            config.reference().is_ok_and(|mut reference| {
                play(config, scenario, plan, &mut *reference, &HangTracker::default()).1.is_none()
            })
        };
        with_reference_choices(config, &self.game).is_some()
            && (plan::for_scenario(config, scenario).into_iter())
                .any(|plan| plan.swapped == swapped && reference_passes(plan))
    }
}
