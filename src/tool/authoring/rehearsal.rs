//! Plays steps on the reference, to learn what a scenario should expect.

use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::base::text::indent;
use crate::engine::{Exchange, Request, State};
use crate::run::{NoAnswer, Referee, RunConfig, describe_request};
use crate::scenario::Step;

pub struct Rehearsal<'a>(Referee<'a>);

impl<'a> Rehearsal<'a> {
    pub fn of(config: &'a RunConfig, steps: &[Step]) -> Result<Self> {
        let mut rehearsal = Self(Referee::new(config)?);
        steps.iter().try_for_each(|step| rehearsal.play(step.request.clone()))?;
        Ok(rehearsal)
    }

    pub fn play(&mut self, request: Request) -> Result<()> {
        let request = self.0.with_mover(request);
        self.0.play(request.clone()).map(drop).map_err(|why| self.failure(&request, why))
    }

    pub fn moves(&mut self) -> Result<Vec<Value>> {
        self.0.legal_moves().map_err(|why| self.failure(&Request::Moves, why))
    }

    /// One exchange for each step so far.
    pub fn game(&self) -> &[Exchange] {
        &self.0.game
    }

    pub fn state(&self) -> State {
        self.0.position.clone()
    }

    /// Whether every correct engine ends in this state, so that it is fair to expect it.
    pub fn is_forced(&self) -> bool {
        self.0.config.game.by_hand.is_forced(self.game())
    }

    fn failure(&mut self, request: &Request, why: NoAnswer) -> Error {
        let problem = match why {
            NoAnswer::Lacks(what) => format!("it does not support `{what}`"),
            NoAnswer::Broke(error) => error.message,
        };
        let log = indent(&self.0.take_log(), "  | ");
        let moment = describe_request(request);
        let error =
            Error::new(format!("the reference fails when {moment}: {problem}\n{log}").trim_end());
        error.help(self.0.config.game.or_misspelt("try it with `gamespec doctor --engine CMD`"))
    }
}

/// Why no `then` is written for a game that [`Rehearsal::is_forced`] rejects.
pub fn left_to_chance() -> Error {
    Error::new("the outcome depends on a choice that the rules leave to the engine")
        .help("start from a fixed deal or position, play fewer moves, or write the `then` yourself")
}
