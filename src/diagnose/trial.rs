//! Plays an engine and the reference side by side, until they disagree.

use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::engine::{
    self, Cause, Driver, EngineError, Exchange, Reply, Request, State, has_winner,
};
use crate::model::Situation;
use crate::run::{NoAnswer, Referee, RunConfig};

/// Each costs the engine's time limit or a restart, so they are counted as many requests.
const COST_OF_TIMEOUT: usize = 4000;
const COST_OF_CRASH: usize = 60;

/// A game that ends in a wrong reply.
#[derive(Clone)]
pub struct Disagreement {
    pub requests: Vec<Request>,
    /// The position that the last request met. Empty before a start.
    pub before: State,
    /// The fields that the engine reports, or `None` if it gave no state.
    pub reported: Option<Vec<String>>,
    /// The engine has a winner where the game goes on.
    pub ends_early: bool,
    pub kind: Mismatch,
    pub situation: Option<&'static Situation>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mismatch {
    WrongState,
    WrongVerdict,
    WrongMoves,
    Broke,
}

pub struct Trial<'a> {
    pub config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    pub referee: Referee<'a>,
    /// Requests so far, with errors counted as more.
    pub cost: usize,
    pub compared: usize,
    /// Operations and start options that the engine has said it lacks.
    lacking: Vec<String>,
    pub reports_turn: bool,
}

/// Why a game cannot go on.
pub enum Stop {
    Disagrees(Box<Disagreement>),
    Unsupported,
    NoReference(Error),
    Machine(Error),
}

impl<'a> Trial<'a> {
    pub fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Result<Self> {
        Ok(Self {
            config,
            engine,
            referee: Referee::new(config)?,
            cost: 0,
            compared: 0,
            lacking: Vec::new(),
            reports_turn: false,
        })
    }

    pub fn can(&self, what: &str) -> bool {
        !self.config.waives(what) && !self.lacking.iter().any(|lacking| lacking == what)
    }

    pub fn legal_moves(&mut self) -> Vec<Value> {
        self.referee.legal_moves().unwrap_or_default()
    }

    /// The disagreement that these requests lead to, if any.
    pub fn replay(&mut self, requests: &[Request]) -> Option<Disagreement> {
        match requests.iter().try_for_each(|request| self.ask(request.clone())) {
            Err(Stop::Disagrees(found)) => Some(*found),
            _ => None,
        }
    }

    /// The engine's own replies to `requests`, as far as it gives them.
    pub fn record(&mut self, requests: &[Request]) -> Vec<Exchange> {
        engine::record(requests, |request| self.config.ask(self.engine, request))
    }

    pub fn ask(&mut self, request: Request) -> Result<(), Stop> {
        if matches!(request, Request::Start(_) | Request::Set(_)) {
            self.engine.take_log();
        }
        self.cost += 1;
        if !self.config.game.by_hand.is_asked(&self.config.variant, &request) {
            return Err(Stop::Unsupported);
        }
        if self.config.is_waived_move(&self.referee.position, &request) {
            return Ok(());
        }
        let reply = match self.referee.ask(self.engine, &request) {
            Ok(reply) => reply,
            Err(NoAnswer::Broke(error)) => return Err(self.broke(request, &error)),
            Err(NoAnswer::Lacks(what)) => {
                self.lacking.extend(self.can(&what).then_some(what));
                return Err(Stop::Unsupported);
            }
        };
        if let Some(state) = reply.state().filter(|state| !state.is_empty()) {
            self.reports_turn = state.contains_key("turn");
            self.compared += 1;
        }
        self.compared += usize::from(request == Request::Moves);
        match self.referee.follow() {
            Ok(_) => Ok(()),
            Err(None | Some(Reply::Unsupported(_))) => {
                let op = request.op();
                Err(Stop::NoReference(
                    Error::new(format!("the reference engine gave no answer to `{op}`"))
                        .help("test it alone, with `gamespec check`"),
                ))
            }
            Err(Some(expected)) => {
                let reply = self.referee.game.pop().expect("it was just added").reply;
                let kind = match (&expected, &reply) {
                    (Reply::Moves(_), _) => Mismatch::WrongMoves,
                    (Reply::Done(_), Reply::Done(_))
                    | (Reply::Refused { .. }, Reply::Refused { .. }) => Mismatch::WrongState,
                    _ => Mismatch::WrongVerdict,
                };
                let found = self.disagreement(request, kind, Some((&expected, &reply)));
                Err(Stop::Disagrees(Box::new(found)))
            }
        }
    }

    fn broke(&mut self, request: Request, error: &EngineError) -> Stop {
        self.cost += match error.cause {
            Cause::Machine => return Stop::Machine(Error::new(&error.message)),
            Cause::Timeout => COST_OF_TIMEOUT,
            Cause::Crash | Cause::BadReply | Cause::Aftermath => COST_OF_CRASH,
        };
        Stop::Disagrees(Box::new(self.disagreement(request, Mismatch::Broke, None)))
    }

    fn disagreement(
        &self,
        request: Request,
        kind: Mismatch,
        replies: Option<(&Reply, &Reply)>,
    ) -> Disagreement {
        let Self { config, referee, .. } = self;
        let situation = config.game.at_stake(&config.variant, &referee.position, &request, replies);
        let states = replies.and_then(|(expected, actual)| expected.state().zip(actual.state()));
        let played = self
            .referee
            .game
            .iter()
            .map(|exchange| exchange.request.clone())
            .filter(|earlier| *earlier != Request::Moves);
        Disagreement {
            requests: played.chain([request]).collect(),
            before: self.referee.position.clone(),
            reported: states.map(|(_, actual)| actual.keys().cloned().collect()),
            ends_early: states
                .is_some_and(|(expected, actual)| has_winner(actual) && !has_winner(expected)),
            kind,
            situation,
        }
    }
}
