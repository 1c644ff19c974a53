//! Plays one game on an engine and on the reference at once, and notes where they disagree.

use serde_json::Value;

use super::turn::{Dispute, DisputeKind, Turn};
use crate::base::error::{Error, Result};
use crate::engine::{Driver, Reply, Request};
use crate::model::{Field, Rulebook};
use crate::report;
use crate::run::{
    Difference, NoAnswer, Referee, RunConfig, describe_request, differences, objections,
    wrong_moves,
};

pub struct WatchedGame<'a> {
    referee: Referee<'a>,
    engine: &'a mut dyn Driver,
    /// The start or position, then each move.
    pub turns: Vec<Turn>,
}

impl<'a> WatchedGame<'a> {
    pub fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Result<Self> {
        Ok(Self { referee: Referee::new(config)?, engine, turns: Vec::new() })
    }

    /// As much of `script` as the engine and the reference can play together.
    pub fn replay(
        config: &RunConfig,
        engine: &mut dyn Driver,
        script: &[Request],
    ) -> Result<Vec<Turn>> {
        let mut game = WatchedGame::new(config, engine)?;
        for request in script {
            if game.play(request.clone())?.halts() {
                break;
            }
        }
        Ok(game.turns)
    }

    /// Fails only when the reference does.
    pub fn play(&mut self, request: Request) -> Result<&Turn> {
        let request = self.referee.with_mover(request);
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
        self.referee.position.clone_from(&turn.state);
        if !turn.state.is_empty()
            && let Ok(legal) = self.referee.legal_moves()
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
    fn compare(&mut self, request: &Request) -> (Option<Reply>, Option<Finding>) {
        let game = &self.referee.config.game;
        let reply = match self.referee.ask(self.engine, request) {
            Ok(reply) => reply.clone(),
            Err(why) => {
                let finding = (DisputeKind::NoAnswer, vec![no_answer(game, why)]);
                return (self.referee.consult(request).ok(), Some(finding));
            }
        };
        let expected = self.referee.follow().map_or_else(|expected| expected, Some);
        let actual = reply.state().cloned().unwrap_or_default();
        let apart = |expected| differences(game, expected, &reply);
        let mut differences = expected.as_ref().map(apart).unwrap_or_default();
        differences.extend(objections(game, &self.referee.game));
        (expected, self.finding(DisputeKind::Answer(actual), &differences))
    }

    fn compare_moves(&mut self, legal: &[Value]) -> Option<Finding> {
        let config = self.referee.config;
        match (!config.waives("moves")).then(|| config.ask(self.engine, &Request::Moves))? {
            Ok(Reply::Moves(listed)) => {
                self.finding(DisputeKind::LegalMoves, &wrong_moves(legal, &listed))
            }
            Ok(_) => None,
            Err(error) => {
                let sentence = format!("asked for the legal moves, {}", error.message);
                Some((DisputeKind::NoAnswer, vec![sentence]))
            }
        }
    }

    fn finding(&self, kind: DisputeKind, differences: &[Difference]) -> Option<Finding> {
        let game = &self.referee.config.game;
        (!differences.is_empty()).then(|| (kind, report::sentences(game, differences)))
    }
}

/// What a dispute is about, and its sentences.
type Finding = (DisputeKind, Vec<String>);

fn no_answer(game: &Rulebook, why: NoAnswer) -> String {
    match why {
        NoAnswer::Broke(error) => error.message,
        NoAnswer::Lacks(what) if Field::names(&game.schema().start_options).contains(&&*what) => {
            format!("the engine does not support `{what}`; `--waive {what}` plays without it")
        }
        NoAnswer::Lacks(what) => format!("the engine does not support `{what}`"),
    }
}
