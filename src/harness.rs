//! Runs scenarios from `cargo test`, with snapshots through `insta`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use serde::Deserialize;

use crate::analysis::diagnose;
use crate::engine::{DEFAULT_TIMEOUT, Engine, Game, Local, MakeDriver, Watched, protocol};
use crate::error::Result;
use crate::games::OwnGame;
use crate::parallel::lock;
use crate::report::{Run, style, terminal};
use crate::runner::{self, Filter, Outcome, Patience, Setup, Suite};
use crate::scenario::{BUILT_IN, Scenario, snapshot};
use crate::text::{one_line, shell_word};

/// Later failures get one line each, so that a broken engine does not flood the terminal.
const MOST_IN_FULL: usize = 5;

/// Starts a [`Harness`] for an engine. The argument makes a new one: `suite!(Board::default)`.
///
/// It is a macro so that `insta` files snapshots under your crate.
#[macro_export]
macro_rules! suite {
    ($make_engine:expr $(,)?) => {
        $crate::Harness::__new($make_engine, |folder, name, text| {
            let mut settings = $crate::__private::insta::Settings::clone_current();
            settings.set_snapshot_path(folder);
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.remove_snapshot_suffix();
            settings.bind(|| $crate::__private::insta::assert_snapshot!(name, text));
        })
    };
}

/// Scenarios to run against a Rust engine. Make one with [`suite!`].
#[must_use = "end with `.main()` or `.assert()` to run the scenarios"]
pub struct Harness {
    game: &'static str,
    own: OwnGame,
    make: MakeDriver,
    assert_snapshot: fn(&Path, &str, &str),
    specs: Vec<PathBuf>,
    rules: String,
    waive: Vec<String>,
    filter: Filter,
    timeout: Duration,
}

impl Harness {
    #[doc(hidden)]
    pub fn __new<G: Game, E: Engine<G> + 'static>(
        make: impl Fn() -> E + Send + Sync + 'static,
        assert_snapshot: fn(&Path, &str, &str),
    ) -> Self {
        let make = Arc::new(make);
        Self {
            game: G::NAME,
            own: OwnGame {
                reference: None,
                draw: Some(|state| G::draw(&G::State::deserialize(state).ok()?)),
            },
            make: Arc::new(move || {
                let make = Arc::clone(&make);
                Box::new(Local::new(move || make()))
            }),
            assert_snapshot,
            specs: Vec::new(),
            rules: String::new(),
            waive: Vec::new(),
            filter: Filter::default(),
            timeout: DEFAULT_TIMEOUT,
        }
    }

    /// Adds the suite that comes with gamespec. It also runs when nothing else is added.
    pub fn built_in(self) -> Self {
        self.specs(BUILT_IN)
    }

    /// Adds a scenario file, or a folder of them, relative to your `Cargo.toml`.
    pub fn specs(mut self, path: impl Into<PathBuf>) -> Self {
        self.specs.push(path.into());
        self
    }

    /// Chooses the rule set, as `--rules` does: `"classroom,capture=always"`.
    pub fn rules(mut self, rules: &str) -> Self {
        rules.clone_into(&mut self.rules);
        self
    }

    /// Names what the course does not ask for, as `--waive` does: `"moves,seeds"`.
    pub fn waive(mut self, list: &str) -> Self {
        self.waive.push(list.to_owned());
        self
    }

    /// Runs only the scenarios of this rule, and of any other that is named this way.
    pub fn rule(mut self, rule: &str) -> Self {
        self.filter.rules.push(rule.to_owned());
        self
    }

    /// Sets how long one call into the engine may take. The default is two seconds.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Runs one test for each scenario. Return this from the `main` of a test with
    /// `harness = false`.
    #[must_use = "return this from `main`, or failures will not fail the test"]
    pub fn main(self) -> ExitCode {
        let mut arguments = Arguments::from_args();
        // A scenario is over sooner than threads can share it out, and failures keep their order.
        arguments.test_threads.get_or_insert(1);
        let session = match Session::new(self) {
            Ok(session) => Arc::new(session),
            Err(error) => {
                let _ = writeln!(anstream::stderr(), "{error}");
                return ExitCode::from(2);
            }
        };
        let test = |scenario: &Arc<Scenario>| {
            let (session, scenario) = (Arc::clone(&session), Arc::clone(scenario));
            Trial::test(test_name(&scenario), move || Ok(session.check(&scenario, true)?))
        };
        let conclusion =
            libtest_mimic::run(&arguments, session.suite.scenarios.iter().map(test).collect());
        let _ = write!(anstream::stdout(), "{}", session.diagnosis());
        conclusion.exit_code()
    }

    /// Runs all the scenarios inside one ordinary `#[test]` or `rstest` case.
    ///
    /// # Panics
    ///
    /// When a scenario fails or a file is faulty.
    #[track_caller]
    pub fn assert(self) {
        let session = match Session::new(self) {
            Ok(session) => Arc::new(session),
            Err(error) => panic!("\n{error}"),
        };
        let scenarios = &session.suite.scenarios;
        let failures: Vec<_> =
            scenarios.iter().filter_map(|scenario| session.check(scenario, false).err()).collect();
        let (failed, total) = (failures.len(), scenarios.len());
        assert!(
            failed == 0,
            "{failed} of {total} scenarios failed\n\n{}{}",
            for_terminal(&session.diagnosis()),
            failures.join("\n")
        );
    }
}

/// Speaks the engine protocol on standard input and output, so that `gamespec run --engine`,
/// `gamespec grade` and `--reference` can use a Rust engine. Return this from `main`.
#[must_use = "return this from `main`"]
pub fn serve<G: Game, E: Engine<G> + 'static>(
    make_engine: impl Fn() -> E + Clone + 'static,
) -> ExitCode {
    match protocol::serve(|_| Ok(Box::new(Local::new(make_engine.clone())))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

/// Unique, because nextest silently merges tests of one name.
fn test_name(scenario: &Scenario) -> String {
    let source = &scenario.source;
    let file =
        if source.embedded { format!("{BUILT_IN}::{}", source.rule) } else { source.file.clone() };
    one_line(&format!("{file}::{}", scenario.name))
}

fn for_terminal(styled: &str) -> String {
    match anstream::AutoStream::choice(&std::io::stdout()) {
        anstream::ColorChoice::Never => style::plain(styled),
        _ => styled.to_owned(),
    }
}

/// What the tests of one harness share.
struct Session {
    harness: Harness,
    suite: Suite,
    patience: Patience,
    /// Engine threads that no test is using.
    idle: Mutex<Vec<Watched<Outcome>>>,
    outcomes: Mutex<Vec<Outcome>>,
    failures: AtomicUsize,
}

impl Session {
    fn new(harness: Harness) -> Result<Self> {
        let setup = Setup::named(harness.game, Some(&harness.own), &harness.rules, &harness.waive)?;
        let suite =
            Suite::load(setup, &harness.specs, Some(&harness.own))?.filter(&harness.filter)?;
        suite.check_snapshots(false)?;
        Ok(Self {
            harness,
            suite,
            patience: Patience::default(),
            idle: Mutex::default(),
            outcomes: Mutex::default(),
            failures: AtomicUsize::new(0),
        })
    }

    fn play(self: &Arc<Self>, scenario: &Arc<Scenario>) -> Outcome {
        let idle = lock(&self.idle).pop();
        let mut watched = idle
            .unwrap_or_else(|| Watched::new(Arc::clone(&self.harness.make), self.harness.timeout));
        let (session, scenario) = (Arc::clone(self), Arc::clone(scenario));
        let outcome = watched.run(Arc::new(move |engine| {
            runner::play(&session.suite.setup, &scenario, engine, &session.patience)
        }));
        lock(&self.idle).push(watched);
        outcome
    }

    /// An error is the failure, for the terminal. `is_own_test` says that it can be run alone.
    fn check(self: &Arc<Self>, scenario: &Arc<Scenario>, is_own_test: bool) -> Result<(), String> {
        let mut outcome = self.play(scenario);
        let mut advice = "";
        if let Some(text) = scenario.is_snapshot.then(|| self.snapshot_text(&outcome)).flatten() {
            if self.insta_accepts(scenario, &text) {
                outcome.accept_snapshot();
            }
            advice = "  If the engine is right, accept this with `cargo insta review`.\n";
        }
        let verdict = if outcome.passed() {
            Ok(())
        } else if self.failures.fetch_add(1, Ordering::Relaxed) < MOST_IN_FULL {
            let rerun = format!("cargo test -- --exact {}", shell_word(&test_name(scenario)));
            let rerun = is_own_test.then_some(rerun.as_str());
            Err(terminal::failure(&self.suite.setup, &outcome, rerun) + advice)
        } else {
            let message = one_line(&outcome.record().message());
            Err(format!("{}: {message}", terminal::heading(&outcome)))
        };
        lock(&self.outcomes).push(outcome);
        verdict.map_err(|failure| for_terminal(&failure))
    }

    /// What to show `insta`. On a pass that is the recorded text, which may have waived lines.
    fn snapshot_text(&self, outcome: &Outcome) -> Option<String> {
        if !outcome.passed() {
            return outcome.new_snapshot();
        }
        snapshot::read(&snapshot::path(&outcome.scenario, &self.suite.setup.variant)).ok()?
    }

    /// `insta` leaves a differing snapshot pending, or under `INSTA_UPDATE=always` records it.
    fn insta_accepts(&self, scenario: &Scenario, text: &str) -> bool {
        let Ok(path) = std::path::absolute(snapshot::path(scenario, &self.suite.setup.variant))
        else {
            return false;
        };
        let (folder, name) = (
            path.parent().unwrap_or(&path),
            path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        crate::engine::catch_panic(|| {
            (self.harness.assert_snapshot)(folder, &name, text);
            Ok(())
        })
        .is_ok()
    }

    fn diagnosis(&self) -> String {
        let outcomes = std::mem::take(&mut *lock(&self.outcomes));
        let diagnosis = diagnose(&self.suite.setup, &outcomes)
            .filter(|diagnosis| !diagnosis.agrees_with_reference);
        terminal::diagnosis(&Run { suite: self.suite.clone(), outcomes, diagnosis })
    }
}
