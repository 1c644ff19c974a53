//! Plays one game on an engine and on the reference at once, and notes where they disagree.

use serde_json::Value;

use super::turn::{Dispute, Kind, Turn};
use crate::base::error::{Error, Result};
use crate::base::text::{one_line, shorten};
use crate::engine::{Driver, Exchange, Reply, Request};
use crate::model::Field;
use crate::run::{
    RunConfig, add_objections, describe_request, follow, mismatches, wrong_moves, wrongly_refused,
};

pub struct Referee<'a> {
    config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    reference: Box<dyn Driver>,
    /// The game in the engine's own replies.
    seen: Vec<Exchange>,
    /// The start or position, then each move.
    pub turns: Vec<Turn>,
}

impl<'a> Referee<'a> {
    pub fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Result<Self> {
        Ok(Self {
            config,
            engine,
            reference: config.reference()?,
            seen: Vec::new(),
            turns: Vec::new(),
        })
    }

    /// As much of `script` as the engine and the reference can play together.
    pub fn replay(
        config: &RunConfig,
        engine: &mut dyn Driver,
        script: &[Request],
    ) -> Result<Vec<Turn>> {
        let mut referee = Referee::new(config, engine)?;
        for request in script {
            if referee.play(request.clone())?.halts() {
                break;
            }
        }
        Ok(referee.turns)
    }

    /// Fails only when the reference does.
    pub fn play(&mut self, mut request: Request) -> Result<&Turn> {
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            // After the end it is nobody's turn, yet somebody has to try.
            let mover = self.turns.iter().rev().find_map(Turn::mover).cloned();
            *by = mover
                .or(self.config.game.schema().sides.first().map(|side| (*side).into()))
                .unwrap_or_default();
        }
        let (expected, mut finding) = self.compare(&request);
        let (refusal, state) = match expected {
            Some(Reply::Done(state)) => (None, state),
            Some(Reply::Refused { message, state }) => (Some(message), state),
            _ => {
                let message =
                    format!("the reference gives no answer when {}", describe_request(&request));
                return Err(Error::new(message).help("try it with `gamespec doctor --engine CMD`"));
            }
        };
        let mut turn = Turn { request, refusal, state, legal: Vec::new(), dispute: None };
        let is_about_moves = finding.is_none();
        let mut log = self.engine.take_log();
        if !turn.state.is_empty()
            && let Ok(Reply::Moves(legal)) = self.reference.ask(&Request::Moves)
        {
            turn.legal = legal;
            // What a finished game lists is left to the scenarios: the page offers nothing then.
            if is_about_moves && !turn.is_over() {
                finding = self.compare_moves(&turn.legal);
                log += &self.engine.take_log();
            }
        }
        turn.dispute =
            finding.map(|(kind, sentences)| Dispute { kind, is_about_moves, sentences, log });
        self.turns.push(turn);
        Ok(&self.turns[self.turns.len() - 1])
    }

    /// The reference's reply, and what is wrong with the engine's.
    fn compare(&mut self, request: &Request) -> (Option<Reply>, Option<(Kind, Vec<String>)>) {
        let game = &*self.config.game;
        let reply = match self.config.ask(self.engine, request) {
            Ok(Reply::Unsupported(what)) => {
                let what = shorten(&one_line(&what), 40);
                let is_option = Field::names(game.schema().start_options).contains(&&*what);
                let help = if is_option {
                    format!("; `--waive {what}` plays without it")
                } else {
                    String::new()
                };
                Err(format!("the engine does not support `{what}`{help}"))
            }
            asked => asked.map_err(|error| error.message),
        };
        let reply = match reply {
            Ok(reply) => reply,
            Err(why) => {
                return (self.reference.ask(request).ok(), Some((Kind::NoAnswer, vec![why])));
            }
        };
        let actual = reply.state().cloned().unwrap_or_default();
        self.seen.push(Exchange { request: request.clone(), reply: reply.clone() });
        let expected = follow(game, &mut *self.reference, &self.seen)
            .map_or_else(|difference| difference.expected, Some);
        let mut sentences = match (&expected, &reply) {
            (Some(Reply::Done(_)), Reply::Refused { message, .. }) => {
                vec![wrongly_refused(message)]
            }
            (Some(Reply::Refused { message, .. }), Reply::Done(_)) => {
                vec![format!("the engine accepted it, but must refuse it: {message}")]
            }
            (Some(expected), _) => {
                expected.state().map(|state| mismatches(game, state, &actual)).unwrap_or_default()
            }
            (None, _) => Vec::new(),
        };
        add_objections(&mut sentences, game, &self.seen);
        (expected, (!sentences.is_empty()).then_some((Kind::Answer(actual), sentences)))
    }

    fn compare_moves(&mut self, legal: &[Value]) -> Option<(Kind, Vec<String>)> {
        if self.config.waives("moves") {
            return None;
        }
        match self.config.ask(self.engine, &Request::Moves) {
            Ok(Reply::Moves(listed)) => Some((Kind::LegalMoves, wrong_moves(legal, &listed)))
                .filter(|(_, wrong)| !wrong.is_empty()),
            Ok(_) => None,
            Err(error) => Some((
                Kind::NoAnswer,
                vec![format!("asked for the legal moves, {}", error.message)],
            )),
        }
    }
}
