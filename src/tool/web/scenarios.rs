//! The view that runs the suite, and lists its results by rule.

use askama::Template;

use super::Visit;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::diagnose::Diagnoser;
use crate::engine::Request;
use crate::report::{cause_heading, diagnosis_notes, html};
use crate::run::{self, Outcome, Problem, Suite, Tally, by_rule};
use crate::scenario::{BUILT_IN, Hidden, is_built_in};

/// For each rule.
const MOST_IN_FULL: usize = 3;
const MOST_LISTED: usize = 300;

#[derive(Template)]
#[template(path = "tool/web/scenarios.html")]
struct Results<'a> {
    visit: &'a Visit<'a>,
    outcomes: &'a [Outcome],
    tally: Tally,
    /// Each as a heading and a hint.
    causes: Vec<(String, &'a str)>,
    notes: Vec<String>,
}

pub fn view(visit: &Visit) -> Result<String> {
    let suite = suite(visit)?;
    let (outcomes, diagnosis) = visit.engine().lend_fresh(|engine| {
        let outcomes = run::run(&suite, engine);
        let diagnosis = Diagnoser::new(&suite.config).diagnose(&outcomes, engine);
        (outcomes, diagnosis)
    })?;
    if let Some(cause) = outcomes.iter().find_map(Outcome::machine_fault) {
        return Err(Error::new(cause));
    }
    let tally = Tally::of(&outcomes);
    let causes = diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    let causes =
        causes.map(|cause| (cause_heading(cause, &tally), &*cause.fault.known.hint)).collect();
    let notes =
        diagnosis.as_ref().map(|found| diagnosis_notes(&suite.config, found)).unwrap_or_default();
    let results = Results { visit, outcomes: &outcomes, tally, causes, notes };
    Ok(visit.page("/scenarios", &visit.base(), &results.to_string()))
}

/// Read afresh each time, with whatever has been saved from the page.
pub fn suite(visit: &Visit) -> Result<Suite> {
    let site = visit.site;
    let mut specs = site.specs.shown()?.files;
    if visit.config.game.schema().is_free() {
        specs.retain(|path| !is_built_in(path));
    }
    let is_other_game = visit.config.game.name() != site.config.game.name();
    specs.extend(is_other_game.then(|| BUILT_IN.into()));
    let saved = files::find(&site.out, files::YAML).unwrap_or_default();
    let hidden = Hidden::new(&site.specs.hidden);
    specs.extend(saved.into_iter().filter(|file| !hidden.covers(file)));
    Suite::load(visit.config.clone(), &specs, &site.games)
}

impl Results<'_> {
    /// Those that did not pass come first.
    fn of_rule(&self, rule: &str) -> Vec<&Outcome> {
        let mut outcomes: Vec<_> =
            self.outcomes.iter().filter(|outcome| outcome.scenario.source.rule == rule).collect();
        outcomes.sort_by_key(|outcome| outcome.passed());
        outcomes.truncate(MOST_LISTED);
        outcomes
    }

    /// The scenario on the board, from the seat in which it failed.
    fn link(&self, outcome: &Outcome) -> String {
        let mut record = outcome.record();
        let script: Vec<_> = match record.failure.take().filter(|failure| failure.swapped) {
            None => outcome.scenario.steps().into_iter().map(|step| step.request).collect(),
            Some(failure) => {
                let played = record
                    .games
                    .swap_remove(failure.game)
                    .into_iter()
                    .map(|exchange| exchange.request);
                let broke = if let Problem::Broke { request, .. } = failure.problem {
                    Some(request)
                } else {
                    None
                };
                played.chain(broke).filter(|request| *request != Request::Moves).collect()
            }
        };
        let link = self.visit.base().with_game(&self.visit.config.game, &script);
        link.with("at", 0).with("title", &outcome.scenario.name).href("/")
    }
}
