//! Plays one game on an engine and on the reference at once, and notes where they disagree.

use serde_json::Value;

use super::turn::{Dispute, DisputeKind, Turn};
use crate::base::error::{Error, Result};
use crate::engine::{Driver, Reply, Request, State};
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
        Self::replay_until(config, engine, script, |_| false)
    }

    /// [`Self::replay`], but no further than a turn that `is_enough`.
    pub fn replay_until(
        config: &RunConfig,
        engine: &mut dyn Driver,
        script: &[Request],
        mut is_enough: impl FnMut(&Turn) -> bool,
    ) -> Result<Vec<Turn>> {
        let mut game = WatchedGame::new(config, engine)?;
        for request in script {
            let turn = game.play(request.clone())?;
            if turn.halts() || is_enough(turn) {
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
        let mut turn =
            Turn { request, refusal, state, legal: Vec::new(), is_stuck: false, dispute: None };
        let is_about_moves = finding.is_none();
        let mut log = self.engine.take_log();
        self.referee.position.clone_from(&turn.state);
        if !turn.state.is_empty()
            && let Ok(legal) = self.referee.legal_moves()
        {
            (turn.is_stuck, turn.legal) = (legal.is_empty() && !turn.is_over(), legal);
            // What a finished game lists is left to the scenarios: the page offers nothing then.
            if is_about_moves && !turn.is_over() {
                finding = self.compare_moves(&turn.legal);
                log += &self.engine.take_log();
            }
        }
        turn.dispute = finding.map(|dispute| Dispute { is_about_moves, log, ..dispute });
        self.turns.push(turn);
        Ok(&self.turns[self.turns.len() - 1])
    }

    /// The reference's reply, and what is wrong with the engine's.
    fn compare(&mut self, request: &Request) -> (Option<Reply>, Option<Dispute>) {
        let (config, nothing) = (self.referee.config, State::new());
        let before = self.turns.last().map_or(&nothing, |turn| &turn.state);
        if matches!(request, Request::Move { .. }) && config.is_waived_move(before, request) {
            return (self.referee.consult(request).ok(), None);
        }
        let game = &config.game;
        let reply = match self.referee.ask(self.engine, request) {
            Ok(reply) => reply.clone(),
            Err(why) => {
                let dispute = Dispute::new(DisputeKind::NoAnswer, vec![no_answer(game, why)]);
                return (self.referee.consult(request).ok(), Some(dispute));
            }
        };
        let expected = self.referee.follow().map_or_else(|expected| expected, Some);
        let dispute = expected.as_ref().and_then(|expected| {
            let mut differences = differences(game, expected, &reply);
            differences.extend(objections(game, &self.referee.game));
            self.dispute(before, request, (expected, &reply), &differences)
        });
        (expected, dispute)
    }

    fn compare_moves(&mut self, legal: &[Value]) -> Option<Dispute> {
        let config = self.referee.config;
        match (!config.waives("moves")).then(|| config.ask(self.engine, &Request::Moves))? {
            Ok(listed @ Reply::Moves(_)) => {
                let (due, wrong) =
                    (Reply::Moves(legal.to_vec()), wrong_moves(legal, listed.moves()));
                self.dispute(&self.referee.position, &Request::Moves, (&due, &listed), &wrong)
            }
            Ok(_) => None,
            Err(error) => {
                let sentence = format!("asked for the legal moves, {}", error.message);
                Some(Dispute::new(DisputeKind::NoAnswer, vec![sentence]))
            }
        }
    }

    /// `replies` are the reference's and the engine's.
    fn dispute(
        &self,
        before: &State,
        request: &Request,
        replies: (&Reply, &Reply),
        differences: &[Difference],
    ) -> Option<Dispute> {
        let RunConfig { game, variant, .. } = self.referee.config;
        (!differences.is_empty()).then(|| {
            let kind =
                replies.1.state().cloned().map_or(DisputeKind::LegalMoves, DisputeKind::Answer);
            let rule = game.at_stake(variant, before, request, Some(replies)).map(|it| &*it.rule);
            Dispute { rule, ..Dispute::new(kind, report::sentences(game, differences)) }
        })
    }
}

fn no_answer(game: &Rulebook, why: NoAnswer) -> String {
    match why {
        NoAnswer::Broke(error) => error.message,
        NoAnswer::Lacks(what) if Field::names(&game.schema().start_options).contains(&&*what) => {
            format!("the engine does not support `{what}`; `--waive {what}` plays without it")
        }
        NoAnswer::Lacks(what) => format!("the engine does not support `{what}`"),
    }
}
