//! Steps one game: asks an engine, keeps its replies, and has the reference play along.

use serde_json::Value;

use super::compare::follow;
use super::config::RunConfig;
use crate::base::error::Result;
use crate::base::text::{one_line, shorten};
use crate::engine::{Driver, EngineError, Exchange, Reply, Request, State};

pub struct Referee<'a> {
    pub config: &'a RunConfig,
    /// `None` where a scenario says what is right.
    reference: Option<Box<dyn Driver>>,
    /// From the last start or position on.
    pub game: Vec<Exchange>,
    /// The reference's, with the engine's free choices. Empty before a start.
    pub position: State,
}

/// Why a request adds nothing to the game.
pub enum NoAnswer {
    /// This operation or start option, fit for a message.
    Lacks(String),
    Broke(EngineError),
}

impl<'a> Referee<'a> {
    pub fn new(config: &'a RunConfig) -> Result<Self> {
        Ok(Self { reference: Some(config.reference()?), ..Self::without_reference(config) })
    }

    pub fn without_reference(config: &'a RunConfig) -> Self {
        Self { config, reference: None, game: Vec::new(), position: State::new() }
    }

    /// Gives a move without `by` to the side to move. After the end it is nobody's turn, yet
    /// somebody has to try: the last that did.
    pub fn with_mover(&self, mut request: Request) -> Request {
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            let first = || self.config.game.schema().sides.first().map(|side| Value::from(&**side));
            let mover = match self.position.get("turn") {
                Some(Value::Null) => self.last_mover(),
                side => side.cloned(),
            };
            *by = mover.or_else(first).unwrap_or_default();
        }
        request
    }

    pub fn last_mover(&self) -> Option<Value> {
        self.game.iter().rev().find_map(|exchange| match &exchange.request {
            Request::Move { by, .. } => Some(by.clone()),
            _ => None,
        })
    }

    /// The state that was last reported.
    pub fn reported(&self) -> Option<&State> {
        self.game.iter().rev().find_map(|exchange| exchange.reply.state())
    }

    /// Puts `request` to `engine`, and adds the reply to the game.
    pub fn ask(&mut self, engine: &mut dyn Driver, request: &Request) -> Result<&Reply, NoAnswer> {
        self.record(request, self.config.ask(engine, request))
    }

    /// [`Self::ask`], for one who does the asking.
    pub fn record(
        &mut self,
        request: &Request,
        answer: Result<Reply, EngineError>,
    ) -> Result<&Reply, NoAnswer> {
        if matches!(request, Request::Start(_) | Request::Set(_)) {
            self.game.clear();
            self.position.clear();
        }
        self.game.push(Exchange { reply: usable(answer)?, request: request.clone() });
        Ok(&self.game[self.game.len() - 1].reply)
    }

    /// Has the reference answer the last request too. Its reply is an error if the engine's is
    /// another, and the position then stays the one that the request met.
    pub fn follow(&mut self) -> Result<Reply, Option<Reply>> {
        let reference = self.reference.as_deref_mut().ok_or(None)?;
        let expected =
            follow(self.config, reference, &self.game).map_err(|apart| apart.expected)?;
        expected.state().inspect(|state| self.position.clone_from(state));
        Ok(expected)
    }

    /// Has the reference alone play `request`.
    pub fn play(&mut self, request: Request) -> Result<&Reply, NoAnswer> {
        let request = self.with_mover(request);
        let reply = self.consult(&request)?;
        self.position = self.record(&request, Ok(reply))?.state().cloned().unwrap_or_default();
        Ok(&self.game[self.game.len() - 1].reply)
    }

    /// Those of the position, by the reference.
    pub fn legal_moves(&mut self) -> Result<Vec<Value>, NoAnswer> {
        Ok(self.consult(&Request::Moves)?.moves().to_vec())
    }

    /// The reference's reply, with no field waived. It is no part of the game.
    pub fn consult(&mut self, request: &Request) -> Result<Reply, NoAnswer> {
        let lacks = || NoAnswer::Lacks(request.op().to_owned());
        let reference = self.reference.as_deref_mut().ok_or_else(lacks)?;
        usable(self.config.ask_in_full(reference, request))
    }

    /// What the reference has printed.
    pub fn take_log(&mut self) -> String {
        self.reference.as_mut().map(|reference| reference.take_log()).unwrap_or_default()
    }
}

fn usable(answer: Result<Reply, EngineError>) -> Result<Reply, NoAnswer> {
    match answer.map_err(NoAnswer::Broke)? {
        Reply::Unsupported(what) => Err(NoAnswer::Lacks(shorten(&one_line(&what), 40))),
        reply => Ok(reply),
    }
}
