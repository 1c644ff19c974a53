//! How much of the rules a search has reached, so that finding nothing is not taken for proof.

use std::collections::HashSet;

use crate::base::text::count;
use crate::engine::{Driver, EngineError, Reply, Request, State, is_over};
use crate::model::{Situation, Trace};
use crate::run::{RunConfig, candidates};

/// Where the situations are not known. An ending that one game in thirty has is then seldom missed.
const FEWEST_ENDINGS: usize = 100;

/// An engine, watched.
pub struct Reach<'a> {
    config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    position: State,
    reached: HashSet<&'static Situation>,
    endings: usize,
}

impl<'a> Reach<'a> {
    pub fn new(config: &'a RunConfig, engine: &'a mut dyn Driver) -> Self {
        Self { config, engine, position: State::new(), reached: HashSet::new(), endings: 0 }
    }

    /// A sentence, if a wrong engine may well have got through.
    pub fn shortfall(&self) -> Option<String> {
        let mut missed = self.config.situations();
        if missed.is_empty() {
            return (self.endings < FEWEST_ENDINGS).then(|| {
                let games = count(self.endings, "game");
                format!("the search played only {games} to the end, so it may miss a rare rule")
            });
        }
        let all = missed.len();
        missed.retain(|situation| !self.reached.contains(situation));
        // No search asks what is waived, or what a built-in game leaves to chance.
        if !missed.is_empty() && (self.config.game.is_built_in() || !self.config.waived.is_empty())
        {
            let asked = candidates(self.config);
            missed.retain(|situation| asked.iter().any(|it| it.is_in(situation)));
        }
        let names = Vec::from_iter(missed.iter().map(|situation| &*situation.name)).join("; ");
        let missed = Some(missed.len()).filter(|missed| *missed > 0)?;
        Some(format!(
            "the search did not reach {missed} of the {all} situations of the rules: {names}"
        ))
    }
}

impl Driver for Reach<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let reply = self.engine.ask(request)?;
        if let Reply::Unsupported(_) = reply {
            return Ok(reply);
        }
        // By the rules, since an engine need not report every field.
        let (game, mut trace) = (&self.config.game, Trace::noting(&self.config.variant));
        let due = game.retrace(&self.position, request, &mut trace);
        self.reached.extend(trace.situations(game.schema()));
        let set = if let Request::Set(position) = request { Some(position) } else { None };
        if let Some(state) = set.or(due.as_ref().and_then(Reply::state)).or(reply.state()) {
            self.endings += usize::from(!is_over(&self.position) && is_over(state));
            self.position.clone_from(state);
        }
        Ok(reply)
    }

    fn take_log(&mut self) -> String {
        self.engine.take_log()
    }
}
