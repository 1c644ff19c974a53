//! Chooses the scenarios of a run.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::tour::Tour;
use super::{RunConfig, derive, plan};
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::text::{count, one_line};
use crate::model::{Registry, Variant};
use crate::scenario::{self, Scenario, Step, snapshot};

/// The scenarios that count under one set-up.
#[derive(Clone)]
pub struct Suite {
    pub config: RunConfig,
    pub scenarios: Vec<Arc<Scenario>>,
    /// How many more are for other rule sets.
    pub for_other_rules: usize,
    /// How many more there would be without the waivers.
    pub waived: usize,
    /// How many more are for other games.
    pub for_other_games: usize,
    pub losses: Vec<Loss>,
    /// Empty unless the rules allow several. The rest of the suite is then the first one's.
    pub readings: Vec<Reading>,
    /// Plays the built-in scenarios when `set` is waived.
    pub tour: Option<Arc<Tour>>,
}

#[derive(Clone)]
pub struct Reading {
    pub suite: Suite,
    /// Scenarios that hold under this reading, and not under all.
    pub(super) telling: Vec<Arc<Scenario>>,
}

/// What the waivers take from a rule.
#[derive(Clone)]
pub struct Loss {
    pub rule: String,
    pub lost: usize,
    pub of: usize,
}

impl Loss {
    pub fn is_most(&self) -> bool {
        2 * self.lost > self.of
    }
}

impl Suite {
    /// Reads `specs`, in which `built-in` stands for the embedded suite, as does an empty list.
    pub fn load(config: RunConfig, specs: &[PathBuf], games: &Registry) -> Result<Self> {
        let (built_in, paths): (Vec<_>, Vec<_>) =
            specs.iter().cloned().partition(|path| scenario::is_built_in(path));
        let mut scenarios = if specs.is_empty() || !built_in.is_empty() {
            scenario::embedded(&config.game)?
        } else {
            Vec::new()
        };
        scenarios.extend(scenario::load(&paths, &games.under(&config.variant.name))?);
        Self::new(config, scenarios)
    }

    /// Leaves out what is for another game or rule set, or is waived. Nothing left is an error.
    pub fn new(config: RunConfig, scenarios: Vec<Scenario>) -> Result<Self> {
        let scenarios: Vec<_> = scenarios.into_iter().map(Arc::new).collect();
        if config.variant.readings.is_empty() {
            return Self::select(config, &scenarios);
        }
        let each = config.variant.each_reading();
        let suite = |variant: &Variant| Self::select(config.under(variant.clone()), &scenarios);
        let suites = parallel::try_map(&each, parallel::cores(), suite)?;
        let readings = Reading::all(suites)?;
        Ok(Self { readings: readings.clone(), ..readings[0].suite.clone() })
    }

    /// Of a `file` that gamespec has written for the reading in force.
    pub fn written(config: &RunConfig, file: &str, text: &str) -> Result<Self> {
        let read = scenario::parse(file, text.to_owned(), false, &Registry::only(&config.game))?;
        Self::select(config.clone(), &Vec::from_iter(read.into_iter().map(Arc::new)))
    }

    /// [`Self::new`] under the one reading that is in force.
    pub(super) fn select(config: RunConfig, scenarios: &[Arc<Scenario>]) -> Result<Self> {
        let (losses, readings, tour) = Default::default();
        let [for_other_games, for_other_rules, waived] = [0; 3];
        let (scenarios, chosen) = (scenarios.to_vec(), &config.clone());
        let mut suite = Self {
            config,
            scenarios,
            for_other_games,
            for_other_rules,
            waived,
            losses,
            readings,
            tour,
        };
        let RunConfig { game, variant, waived, left_out, .. } = chosen;
        suite.for_other_games = suite.narrow(
            |scenario| scenario.source.game.name() == game.name(),
            |first| {
                first
                    .blame(Error::new(format!("no scenario is for the game `{}`", game.name())))
                    .help(format!(
                        "these are for `{}`: choose that with `--game`",
                        first.source.game.name()
                    ))
            },
        )?;
        let first = Arc::clone(&suite.scenarios[0]);
        suite.drop_other_rules();
        let Some(first) = suite.scenarios.first().cloned() else {
            let message = format!("no scenario applies under the rules `{}`", variant.name);
            return Err(first
                .blame(Error::new(message))
                .help("their `only` leaves them all to other rules"));
        };
        suite.drop_waived();
        if suite.scenarios.is_empty() {
            let waived = Vec::from_iter(waived.iter().chain(left_out).cloned()).join(", ");
            return Err(first
                .blame(Error::new("no scenario is left to run, not even this one"))
                .help(format!("each needs, or checks only, what is waived: {waived}")));
        }
        Ok(suite)
    }

    /// What would be left of this suite if `list` were waived too.
    pub fn waiving(&self, list: &str) -> Result<Self> {
        let mut suite = self.clone();
        suite.config.waive(list)?;
        suite.drop_waived();
        for reading in &mut suite.readings {
            reading.suite = reading.suite.waiving(list)?;
        }
        Ok(suite)
    }

    /// Where the built-in suite was not written for these rules, derived scenarios fill its gaps.
    fn drop_other_rules(&mut self) {
        let Self { config, scenarios, .. } = self;
        let all = scenarios.len();
        let has_built_in = scenarios.iter().any(|scenario| scenario.source.embedded);
        let is_usual =
            Variant::parse(config.game.schema(), "").is_ok_and(|it| it == config.variant);
        scenarios.retain(|scenario| {
            let is_asked =
                |step: &Step| config.game.by_hand.is_asked(&config.variant, &step.request);
            let applies = match scenario.source.embedded {
                true => derive::holds(config, scenario),
                false => scenario.applies_to(&config.variant),
            };
            applies && (is_usual || scenario.steps().first().is_none_or(is_asked))
        });
        self.for_other_rules = all - scenarios.len();
        if has_built_in && derive::is_needed(config) {
            let written = scenarios.iter().take_while(|scenario| scenario.source.embedded).count();
            let derived = derive::derive(config, &scenarios[..written]);
            let built_in = written + derived.len();
            scenarios.splice(written..written, derived);
            scenarios[..built_in].sort_by_key(|it| config.game.schema().rule_rank(&it.source.rule));
        }
    }

    fn drop_waived(&mut self) {
        if self.config.waived.is_empty() && self.config.left_out.is_empty() {
            return;
        }
        let has_built_in = self.scenarios.iter().any(|scenario| scenario.source.embedded);
        if self.tour.is_none() && has_built_in && self.config.waives("set") {
            self.tour = Tour::of(&self.config);
            self.tour.iter().for_each(|tour| tour.replace(&mut self.scenarios));
        }
        let mut rules: Vec<Loss> = Vec::new();
        self.scenarios.retain(|scenario| {
            let rule = &scenario.source.rule;
            let at = rules.iter().position(|known| known.rule == *rule).unwrap_or_else(|| {
                rules.push(Loss { rule: rule.clone(), lost: 0, of: 0 });
                rules.len() - 1
            });
            let is_lost = self.config.left_out.iter().any(|word| scenario.is_called(word))
                || plan::for_scenario(&self.config, scenario).is_empty();
            rules[at].of += 1;
            rules[at].lost += usize::from(is_lost);
            !is_lost
        });
        self.waived = rules.iter().map(|rule| rule.lost).sum();
        self.losses = rules.into_iter().filter(|rule| rule.lost > 0).collect();
    }

    /// Names each rule that the waivers take more than half of the scenarios from.
    pub fn waiver_warning(&self) -> Option<String> {
        self.losses_in_words(", so a wrong engine may pass", |loss| loss.is_most())
    }

    /// Names the other rules that they take any scenario from.
    pub fn waiver_note(&self) -> Option<String> {
        self.losses_in_words("", |loss| !loss.is_most())
    }

    fn losses_in_words(&self, effect: &str, counts: impl Fn(&&Loss) -> bool) -> Option<String> {
        let rule = |Loss { rule, lost, of }: &Loss| format!("`{rule}` loses {lost} of {of}");
        let rules: Vec<_> = self.losses.iter().filter(counts).map(rule).collect();
        let all = count(self.scenarios.len() + self.waived, "scenario");
        let waived = self.config.waived.iter().chain(&self.config.left_out);
        let waived = Vec::from_iter(waived.cloned()).join(",");
        (!rules.is_empty()).then(|| {
            let (lost, rules) = (self.waived, rules.join(", "));
            one_line(&format!("waiving {waived} leaves out {lost} of {all}{effect}: {rules}"))
        })
    }

    /// Returns how many were left out.
    fn narrow(
        &mut self,
        keep: impl Fn(&Scenario) -> bool,
        none_left: impl FnOnce(&Scenario) -> Error,
    ) -> Result<usize> {
        let before = self.scenarios.len();
        let first =
            self.scenarios.first().cloned().ok_or_else(|| Error::new("there are no scenarios"))?;
        self.scenarios.retain(|scenario| keep(scenario));
        if self.scenarios.is_empty() {
            Err(none_left(&first))
        } else {
            Ok(before - self.scenarios.len())
        }
    }

    /// Refuses scenarios that would share a snapshot file and, if `recorded`, those that have none.
    pub fn check_snapshots(&self, recorded: bool) -> Result<()> {
        let mut owners = HashMap::new();
        let problem = |scenario: &Arc<Scenario>| {
            let path = snapshot::path(scenario, &self.config.variant);
            let (name, shown) = (&scenario.name, path.display());
            let error = if let Some(other) = owners.insert(path.clone(), scenario.place()) {
                Error::new(format!("this scenario would share {shown} with the one at {other}"))
                    .help("make their names differ in more than case and punctuation")
            } else if recorded && !path.exists() {
                Error::new(format!("`{name}` has no `then` and no snapshot, so it checks nothing"))
                    .help(
                        "add a `then`, let `gamespec bless` add it, or record a snapshot with \
                         `gamespec run --accept`",
                    )
            } else {
                return None;
            };
            Some(scenario.blame(error))
        };
        Error::any(self.scenarios.iter().filter(|one| one.is_snapshot).filter_map(problem))
    }
}
