//! Runs suites on an engine and reports them, keeping snapshots and known failures up to date.

use std::path::Path;

use super::confirm::reference_fails;
use super::known_failures::{KnownFailures, every_scenario};
use crate::base::error::{Error, Result};
use crate::diagnose::{Diagnoser, Diagnosis};
use crate::engine::Driver;
use crate::report::formats::{self, Format};
use crate::report::{Report, Run};
use crate::run::{self, Outcome, Suite};
use crate::scenario::{Specs, snapshot};
use crate::tool::console::{note, print};
use crate::tool::project::Settings;

pub struct TestRun<'a> {
    pub settings: Settings,
    pub specs: Specs,
    pub format: Format,
    /// Show every failure in full.
    pub all: bool,
    /// Record new snapshots.
    pub accept: bool,
    /// Leave new snapshots pending.
    pub review: bool,
    pub known_failures: Option<&'a Path>,
    pub save_failures: bool,
}

impl TestRun<'_> {
    /// Returns whether all went as expected.
    pub fn run(&self, suites: Vec<Suite>) -> Result<bool> {
        let mut each = suites.iter().flat_map(Suite::each_reading);
        each.try_for_each(|suite| suite.check_snapshots(!self.accept && !self.review))?;
        let known = self.known_failures;
        let known = known.map(|path| KnownFailures::read(path, self.save_failures)).transpose()?;
        self.settings.build()?;
        let runs = suites.into_iter().map(|suite| self.run_suite(suite));
        let runs = runs.collect::<Result<Vec<_>>>()?;
        match known {
            Some(known) => self.report_against(runs, known),
            None => {
                self.report(&runs)?;
                Ok(runs.iter().flat_map(|run| &run.outcomes).all(Outcome::passed))
            }
        }
    }

    fn report(&self, runs: &[Run]) -> Result<()> {
        let report = Report {
            runs,
            engine: self.settings.program.as_ref().map(|program| program.command.as_str()),
            everything: self.all,
            rerun: &|scenario| self.settings.rerun("run", scenario),
        };
        print(|out| formats::write(out, self.format, &report))
    }

    /// Known failures are left out of the report, so that a new one stands out and CI stays green.
    /// JSON keeps them, because its statuses are a contract.
    fn report_against(&self, mut runs: Vec<Run>, mut known: KnownFailures) -> Result<bool> {
        let outcomes: Vec<_> = runs.iter().flat_map(|run| run.outcomes.clone()).collect();
        let configs = runs.iter().map(|run| &run.suite.config);
        let files = self.specs.shown()?.files;
        let all = every_scenario(configs, &files, &self.settings.games)?;
        if self.save_failures {
            known = known.save(&outcomes, &all)?;
        }
        if self.format != Format::Json && !self.all {
            for run in &mut runs {
                run.outcomes.retain(|outcome| !known.excuses(outcome));
                let engine = self.engine(&run.suite)?;
                run.diagnosis = diagnose(&run.suite, &run.outcomes, engine);
            }
        }
        self.report(&runs)?;
        note(known.summary(&outcomes));
        let is_current = known.check(&outcomes, &all).map_err(note).is_ok();
        let is_expected = |outcome: &Outcome| outcome.passed() || known.excuses(outcome);
        Ok(is_current && outcomes.iter().all(is_expected))
    }

    /// `None` for the reference. A program starts at its first request.
    fn engine(&self, suite: &Suite) -> Result<Option<Box<dyn Driver>>> {
        self.settings.program.as_ref().map(|_| self.settings.engine(&suite.config)).transpose()
    }

    fn run_suite(&self, suite: Suite) -> Result<Run> {
        let mut engine = self.engine(&suite)?;
        let suite = match &mut engine {
            Some(engine) => suite.followed_by(&mut **engine),
            None => suite,
        };
        let mut outcomes = match &mut engine {
            Some(engine) => run::run(&suite, &mut **engine),
            None => run::run_on_reference(&suite)?,
        };
        if let Some(cause) = outcomes.iter().find_map(Outcome::machine_fault) {
            return Err(Error::new(cause));
        }
        for outcome in outcomes.iter_mut().filter(|_| self.accept || self.review) {
            let path = snapshot::path(&outcome.scenario, &suite.config.variant);
            let Some(actual) = outcome.new_snapshot() else {
                if outcome.scenario.is_snapshot {
                    // What an earlier run left is not this engine's game.
                    snapshot::reject(&path)?;
                }
                continue;
            };
            if self.accept {
                snapshot::accept(&path, &outcome.scenario, &actual)?;
                note(format_args!("recorded {}", path.display()));
                outcome.accept_snapshot();
                if let Ok(Some(_)) = reference_fails(&suite.config, &outcome.scenario) {
                    note("warning: the reference engine plays that game differently");
                }
            } else {
                snapshot::write(&snapshot::pending(&path), &outcome.scenario, &actual)?;
            }
        }
        let diagnosis = diagnose(&suite, &outcomes, engine);
        Ok(Run { suite, outcomes, diagnosis })
    }
}

fn diagnose(
    suite: &Suite,
    outcomes: &[Outcome],
    engine: Option<Box<dyn Driver>>,
) -> Option<Diagnosis> {
    match engine {
        Some(mut engine) => Diagnoser::new(&suite.config).diagnose(outcomes, &mut *engine),
        None => (!outcomes.iter().all(Outcome::passed)).then(Diagnosis::of_the_reference),
    }
}
