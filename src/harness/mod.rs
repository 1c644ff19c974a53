//! Runs scenarios from `cargo test`, with snapshots through `insta`.

mod arguments;
mod program;
mod session;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::engine::{self, DEFAULT_TIMEOUT, Engine, Game, Local, MakeDriver};
use crate::games;
use crate::model::{OwnGame, Rulebook, Rules};
use crate::report::{style, terminal};
use crate::run::Filter;
use crate::scenario::BUILT_IN;
use arguments::Arguments;
use session::{Session, failures};

/// Takes a snapshot's folder, name and text, and panics unless `insta` accepts it.
type AssertSnapshot = fn(&Path, &str, &str);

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
    assert_snapshot: AssertSnapshot,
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
        assert_snapshot: AssertSnapshot,
    ) -> Self {
        let make = Arc::new(make);
        Self {
            game: G::NAME,
            own: OwnGame {
                chosen: Some(G::NAME.to_owned()),
                reference: None,
                is_certain: !games::built_in().iter().any(|game| game.is::<G>()),
                rulebook: None,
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

    /// Gives a game of your own its [`Rules`], and with them a reference engine, validation,
    /// drawing and diagnosis.
    pub fn reference(mut self, rules: impl Rules) -> Self {
        self.own.rulebook = Some(Arc::new(Rulebook::new(rules)));
        self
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
        let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let ran = Arguments::parse(words).and_then(|arguments| program::run(&arguments, self));
        ran.unwrap_or_else(|error| {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::from(2)
        })
    }

    /// Runs all the scenarios inside one ordinary `#[test]` or `rstest` case.
    ///
    /// # Panics
    ///
    /// When a scenario fails or a file is faulty.
    #[track_caller]
    pub fn assert(self) {
        let run = match Session::new(self) {
            Ok(session) => session.run(|_| {}),
            Err(error) => panic!("\n{error}"),
        };
        if let Some(warning) = run.suite.waiver_warning() {
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
        let failures: Vec<_> = failures(&run, false).into_iter().map(|(_, text)| text).collect();
        if !failures.is_empty() {
            let mut report = terminal::diagnosis(&run) + &failures.join("\n");
            if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
                report = style::plain(&report);
            }
            panic!("{} of {} scenarios failed\n\n{report}", failures.len(), run.outcomes.len());
        }
    }
}

/// Speaks the engine protocol on standard input and output, so that `gamespec run --engine`,
/// `gamespec grade` and `--reference` can use a Rust engine. Return this from `main`.
#[must_use = "return this from `main`"]
pub fn serve<G: Game, E: Engine<G> + 'static>(
    make_engine: impl Fn() -> E + Clone + 'static,
) -> ExitCode {
    match engine::serve(|_| Ok(Box::new(Local::new(make_engine.clone())))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}
