//! Plays steps on the reference, to learn what a scenario should expect.

use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::base::text::indent;
use crate::engine::{Driver, Exchange, Reply, Request, State};
use crate::games;
use crate::run::{RunConfig, describe_request};
use crate::scenario::Step;

pub struct Rehearsal<'a> {
    config: &'a RunConfig,
    reference: Box<dyn Driver>,
    /// One exchange for each step so far.
    pub game: Vec<Exchange>,
}

impl<'a> Rehearsal<'a> {
    pub fn of(config: &'a RunConfig, steps: &[Step]) -> Result<Self> {
        let mut rehearsal = Self { config, reference: config.reference()?, game: Vec::new() };
        steps.iter().try_for_each(|step| rehearsal.play(step.request.clone()))?;
        Ok(rehearsal)
    }

    /// A move without `by` is made by the side to move or, after the end, by the last that did.
    pub fn play(&mut self, mut request: Request) -> Result<()> {
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            let turn = self.state().remove("turn").filter(|side| !side.is_null());
            let last_mover = match self.game.last().map(|last| &last.request) {
                Some(Request::Move { by, .. }) => Some(by.clone()),
                _ => self.config.game.schema().sides.first().map(|side| Value::from(*side)),
            };
            *by = turn.or(last_mover).unwrap_or_default();
        }
        let reply = self.ask(&request)?;
        self.game.push(Exchange { request, reply });
        Ok(())
    }

    pub fn moves(&mut self) -> Result<Vec<Value>> {
        Ok(self.ask(&Request::Moves)?.moves().to_vec())
    }

    pub fn state(&self) -> State {
        self.game.last().and_then(|last| last.reply.state()).cloned().unwrap_or_default()
    }

    /// Whether every correct engine ends in this state, so that it is fair to expect it.
    pub fn is_forced(&self) -> bool {
        self.config.game.is_forced(&self.game)
    }

    fn ask(&mut self, request: &Request) -> Result<Reply> {
        let problem = match self.config.ask(&mut *self.reference, request) {
            Ok(Reply::Unsupported(what)) => format!("it does not support `{what}`"),
            Ok(reply) => return Ok(reply),
            Err(error) => error.message,
        };
        let log = indent(&self.reference.take_log(), "  | ");
        let moment = describe_request(request);
        let error =
            Error::new(format!("the reference fails when {moment}: {problem}\n{log}").trim_end());
        Err(error.help(games::or_misspelt(
            self.config.game.name(),
            "try it with `gamespec doctor --engine CMD`",
        )))
    }
}

/// Why no `then` is written for a game that [`Rehearsal::is_forced`] rejects.
pub fn left_to_chance() -> Error {
    Error::new("the outcome depends on a choice that the rules leave to the engine")
        .help("start from a fixed deal or position, play fewer moves, or write the `then` yourself")
}
