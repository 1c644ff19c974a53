//! What a test chooses: its engine, scenarios, rules and limits.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::engine::{DEFAULT_TIMEOUT, Engine, Game, Local, MakeDriver};
use crate::games;
use crate::model::{OwnGame, Rulebook, Rules};
use crate::run::Filter;
use crate::scenario::BUILT_IN;

/// Takes a snapshot's folder, name and text, and panics unless `insta` accepts it.
type AssertSnapshot = fn(&Path, &str, &str);

/// Scenarios to run against a Rust engine. Make one with [`suite!`](crate::suite).
#[must_use = "end with `.main()` or `.assert()` to run the scenarios"]
pub struct Harness {
    pub(super) game: &'static str,
    pub(super) own: OwnGame,
    pub(super) make: MakeDriver,
    pub(super) assert_snapshot: AssertSnapshot,
    pub(super) specs: Vec<PathBuf>,
    pub(super) rules: String,
    pub(super) waive: Vec<String>,
    pub(super) filter: Filter,
    pub(super) timeout: Duration,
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
        self.own = self.own.described_by(Rulebook::new(rules));
        self
    }

    /// Gives a game of your own its validation and drawing, where its [`Rules`] are not at hand.
    ///
    /// # Panics
    ///
    /// When `yaml` is no [`GameSchema`](crate::GameSchema).
    pub fn schema(mut self, yaml: &str) -> Self {
        self.own = self.own.with_schema(self.game, yaml).unwrap_or_else(|error| panic!("{error}"));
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
}
