//! The view that runs the suite, and lists its results by rule.

use askama::Template;
use itertools::Itertools;

use super::Visit;
use crate::base::error::{Error, Result};
use crate::base::text::count;
use crate::diagnose::Diagnoser;
use crate::engine::Request;
use crate::report::{cause_heading, diagnosis_notes, html};
use crate::run::{self, Outcome, Problem, RunConfig, Suite, Tally, by_rule};
use crate::scenario::Step;
use crate::tool::authoring::confirm::reference_fails;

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
    left_out: Vec<String>,
}

#[derive(Template)]
#[template(path = "tool/web/verdict.html")]
struct Verdict<'a> {
    config: &'a RunConfig,
    outcome: &'a Outcome,
    fails_the_reference: bool,
}

pub fn view(visit: &Visit) -> Result<String> {
    // A submission takes long to build, and an engine that shuffles would lose the game on the board.
    let is_cheap = visit.submission().is_none() && !visit.config.game.by_hand.leaves_choices();
    if is_cheap || visit.query.get("again").is_some() {
        visit.engine().restart()?;
    }
    let visit = &visit.fitted()?;
    let suite = visit.suite()?;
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
    let left_out = left_out(visit, &suite)?;
    let results = Results { visit, outcomes: &outcomes, tally, causes, notes, left_out };
    Ok(visit.page("/scenarios", &visit.base(), &results.to_string()))
}

/// A sentence for each reason why scenarios are not listed.
fn left_out(visit: &Visit, suite: &Suite) -> Result<Vec<String>> {
    let reasons = [
        (
            visit.site.specs.sift()?.hidden_files,
            "hidden file",
            ", as the assignment says. To list hidden scenarios, name their folder after `gamespec serve`",
        ),
        (suite.waived, "scenario", ", for what is waived"),
    ];
    let reasons = reasons.into_iter().filter(|(number, ..)| *number > 0);
    Ok(reasons
        .map(|(number, noun, why)| format!("Left out {}{why}.", count(number, noun)))
        .collect())
}

/// The game's rules or, for a game that lists none, those that its scenarios name.
pub fn rules(visit: &Visit) -> Vec<String> {
    let rules = visit.config.game.schema().rule_names();
    if !rules.is_empty() {
        return rules.into_iter().map(str::to_owned).collect();
    }
    let scenarios = visit.suite().map(|suite| suite.scenarios).unwrap_or_default();
    scenarios.iter().map(|scenario| scenario.source.rule.clone()).unique().collect()
}

/// Runs one listed scenario, and says as markup how it fares.
pub fn verdict(visit: &Visit, file: &str, name: &str) -> Option<String> {
    let mut suite = visit.suite().ok()?;
    suite.scenarios.retain(|scenario| scenario.source.file == file && scenario.name.trim() == name);
    let outcome = visit.engine().lend_fresh(|engine| run::run(&suite, engine)).ok()?.pop()?;
    let config = &visit.config;
    let fails_the_reference = matches!(reference_fails(config, &outcome.scenario), Ok(Some(_)));
    Some(Verdict { config, outcome: &outcome, fails_the_reference }.to_string())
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

    /// The scenario on the board: at its start, or at its failure, from the seat in which that was.
    fn link(&self, outcome: &Outcome) -> String {
        let (scenario, mut record) = (&outcome.scenario, outcome.record());
        let requests = |steps: Vec<Step>| steps.into_iter().map(|step| step.request).collect_vec();
        let mut script = Vec::new();
        if let Some(failure) = record.failure.take() {
            script = requests(Step::all_in(record.games.swap_remove(failure.game)));
            if let Problem::Broke { request, .. } = failure.problem {
                script.push(request);
            }
            script.retain(|request| !matches!(request, Request::Moves | Request::Choose));
        }
        if script.is_empty() {
            script = requests(scenario.steps());
        }
        let link = self.visit.base().with_game(&self.visit.config.game, &script);
        let link = if outcome.passed() {
            link.with("at", 0)
        } else {
            link.with("scenario", &scenario.source.file)
        };
        link.with("title", &scenario.name).href("/")
    }
}
