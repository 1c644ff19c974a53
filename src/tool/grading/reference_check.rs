//! Tries the reference engine before anybody is measured against it.

use crate::base::error::{Error, Result};
use crate::diagnose::{Exploration, Reach, explore};
use crate::engine::{Driver, EngineError, Reply, Request};
use crate::report;
use crate::run::{self, Status, Suite};
use crate::tool::project::Explore;
use crate::tool::submission::Fingerprint;

#[derive(Default)]
pub struct ReferenceCheck {
    /// One for each scenario that the reference fails. The scenario has the last word.
    pub warnings: Vec<String>,
    /// Of its replies, which show when an instructor's own engine has been changed.
    pub fingerprint: Fingerprint,
}

struct Recorder<'a> {
    reference: Box<dyn Driver>,
    replies: &'a mut Fingerprint,
}

impl ReferenceCheck {
    /// A reference that breaks down is an error, since refusals are judged by what it does.
    pub fn new(suite: &Suite, search: Option<Explore>) -> Result<Self> {
        let mut check = Self::default();
        check.fingerprint.add(suite.config.game.schema().to_standalone());
        let reference = match (suite.config.reference(), search) {
            (Ok(reference), _) => reference,
            (Err(error), Some(_)) => return Err(error.context("`explore` cannot be graded")),
            (Err(_), None) => return Ok(check),
        };
        let mut recorder = Recorder { reference, replies: &mut check.fingerprint };
        for outcome in run::run(suite, &mut recorder).iter().filter(|outcome| !outcome.passed()) {
            let (scenario, message) = (&outcome.scenario, report::message(outcome));
            let what = format!("`{}` ({}): {message}", scenario.name, scenario.place());
            if matches!(outcome.status, Status::Crashed | Status::TimedOut) {
                let log = outcome.log();
                return Err(Error::new(
                    format!("the reference cannot play {what}\n{log}").trim_end(),
                ));
            }
            check.warnings.push(format!("the reference itself fails {what}"));
        }
        // A built-in game's suite has what a search of the usual length misses.
        let is_known = |it: &Explore| {
            suite.config.game.is_built_in() && it.requests >= Exploration::DEFAULT_REQUESTS
        };
        let Some(Explore { seed, requests, .. }) = search.filter(|it| !is_known(it)) else {
            return Ok(check);
        };
        let mut reach = Reach::new(&suite.config, &mut recorder);
        if let Some(found) =
            explore(&suite.config, &mut reach, &Exploration { seed, requests })?.first()
        {
            let message = format!("the reference disagrees with itself when {}", found.name);
            return Err(
                Error::new(message).help("`explore` needs a game without chance; leave it out")
            );
        }
        let warning = |gap| format!("{gap}. Give `explore` more than {requests} `requests`");
        check.warnings.extend(reach.shortfall().map(warning));
        Ok(check)
    }
}

impl Driver for Recorder<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.reference.ask(request).inspect(|reply| _ = self.replies.add(reply))
    }

    fn take_log(&mut self) -> String {
        self.reference.take_log()
    }
}
