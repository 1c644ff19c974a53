//! Plays a harness's scenarios on its engine, and words the failures.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::Harness;
use crate::base::error::Result;
use crate::base::panic::catch_panic;
use crate::base::parallel::lock;
use crate::base::text::{one_line, shell_word};
use crate::diagnose::Diagnoser;
use crate::engine::{Job, run_watched};
use crate::games;
use crate::report::{self, Run, terminal};
use crate::run::{self, HangTracker, Outcome, RunConfig, Suite};
use crate::scenario::{BUILT_IN, Scenario, snapshot};

/// Later failures get one line each, so that a broken engine does not flood the terminal.
pub const MOST_IN_FULL: usize = 5;

pub struct Session {
    harness: Harness,
    pub suite: Suite,
}

#[derive(Clone, Copy)]
pub enum Progress<'a> {
    Begins(&'a Scenario),
    Ends(&'a Outcome),
}

/// Unique, because nextest silently merges tests of one name.
pub fn test_name(scenario: &Scenario) -> String {
    let source = &scenario.source;
    let file =
        if source.embedded { format!("{BUILT_IN}::{}", source.rule) } else { source.file.clone() };
    one_line(&format!("{file}::{}", scenario.name))
}

pub fn command_for(test_name: &str) -> String {
    format!("cargo test -- --exact {}", shell_word(test_name))
}

impl Session {
    pub fn new(harness: Harness) -> Result<Self> {
        let games = &games::registry(Some(harness.own.clone()));
        let config = RunConfig::named(harness.game, games, &harness.rules, &harness.waive)?;
        let config = RunConfig { are_rules_fixed: true, ..config };
        let mut suite = Suite::load(config, &harness.specs, games)?.filter(&harness.filter)?;
        if !suite.readings.is_empty() {
            let (all, followed) = (suite.clone(), Arc::new(AtomicUsize::new(0)));
            let shared = Arc::clone(&followed);
            let job: Job =
                Arc::new(move |_, engine| shared.store(all.reading_of(engine), Ordering::Relaxed));
            run_watched(&harness.make, harness.timeout, 1, &job);
            suite = suite.each_reading()[followed.load(Ordering::Relaxed)].clone();
        }
        suite.check_snapshots(false).map(|()| Self { harness, suite })
    }

    /// `follow` is called on the engine's thread, so it keeps in step with what that prints.
    /// Once it breaks, no further scenario is played.
    pub fn run(self, follow: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Run {
        let (session, outcomes) = (Arc::new(self), Arc::new(Mutex::new(Vec::new())));
        let hangs = HangTracker::for_suite(session.suite.scenarios.len());
        let (begun, stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (shared, results) = (Arc::clone(&session), Arc::clone(&outcomes));
        let job: Job = Arc::new(move |at, engine| {
            let Suite { config, scenarios, .. } = &shared.suite;
            if stopped.load(Ordering::Relaxed) {
                return;
            }
            // After a time-out, a scenario is played again.
            if begun.swap(at + 1, Ordering::Relaxed) == at {
                let _ = follow(Progress::Begins(&scenarios[at]));
            }
            let mut outcome = run::play(config, &scenarios[at], engine, &hangs);
            let text = outcome.scenario.is_snapshot.then(|| shared.snapshot_text(&outcome));
            if text.flatten().is_some_and(|text| shared.insta_accepts(&scenarios[at], &text)) {
                outcome.accept_snapshot();
            }
            stopped.store(follow(Progress::Ends(&outcome)).is_break(), Ordering::Relaxed);
            lock(&results).push(outcome);
        });
        let Self { harness, suite } = &*session;
        run_watched(&harness.make, harness.timeout, suite.scenarios.len(), &job);
        let outcomes = std::mem::take(&mut *lock(&outcomes));
        let found = Arc::new(Mutex::new(None));
        if !outcomes.iter().all(Outcome::passed) {
            let shared = (Diagnoser::new(&suite.config), outcomes.clone(), Arc::clone(&found));
            let job: Job = Arc::new(move |_, engine| {
                let (diagnoser, outcomes, found) = &shared;
                let diagnosis = diagnoser.diagnose(outcomes, engine);
                *lock(found) = diagnosis.filter(|diagnosis| !diagnosis.agrees_with_reference);
            });
            run_watched(&harness.make, harness.timeout, 1, &job);
        }
        let diagnosis = lock(&found).take();
        Run { suite: suite.clone(), outcomes, diagnosis }
    }

    /// What to show `insta`. On a pass that is the recorded text, which may have waived lines.
    fn snapshot_text(&self, outcome: &Outcome) -> Option<String> {
        if !outcome.passed() {
            return outcome.new_snapshot();
        }
        snapshot::read(&snapshot::path(&outcome.scenario, &self.suite.config.variant)).ok()?
    }

    /// `insta` leaves a differing snapshot pending, or under `INSTA_UPDATE=always` records it.
    fn insta_accepts(&self, scenario: &Scenario, text: &str) -> bool {
        let Ok(path) = std::path::absolute(snapshot::path(scenario, &self.suite.config.variant))
        else {
            return false;
        };
        let (folder, name) = (
            path.parent().unwrap_or(&path),
            path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        catch_panic(|| (self.harness.assert_snapshot)(folder, &name, text)).is_ok()
    }
}

/// Each failure in colour, with its test's name. With `are_own_tests`, it says how to run that.
pub fn failures(run: &Run, are_own_tests: bool) -> Vec<(String, String)> {
    let failure = |(earlier, outcome): (usize, &Outcome)| {
        let name = test_name(&outcome.scenario);
        let text = if earlier < MOST_IN_FULL {
            let rerun = are_own_tests.then(|| command_for(&name));
            let advice = match outcome.new_snapshot() {
                Some(_) => "  If the engine is right, accept this with `cargo insta review`.\n",
                None => "",
            };
            terminal::failure(&run.suite.config, outcome, rerun.as_deref()) + advice
        } else {
            format!("{}: {}", terminal::heading(outcome), one_line(&report::message(outcome)))
        };
        (name, text)
    };
    run.outcomes.iter().filter(|outcome| !outcome.passed()).enumerate().map(failure).collect()
}
