//! One-line bugs, put into engines that share no rule with the reference.
//!
//! Such an engine passes each of its yes-or-no decisions through a [`Judge`]. A bug forces one
//! decision, for one seat, wherever its condition holds.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::base::parallel;
use crate::engine::Driver;
use crate::run::{self, HangTracker, RunConfig, Suite};

/// Takes what is decided, the circumstances and the right answer, and gives the engine's answer.
pub type Judge<D, C> = Rc<dyn Fn(D, C, bool) -> bool>;

/// A name, the decision and its forced answer, and a condition. It is one bug for each seat and
/// each number in the range, which stands for `#` in the name and is handed to the condition.
pub type Line<D, C> = (&'static str, D, bool, RangeInclusive<i32>, fn(C, i32) -> bool);

/// The range of a bug that has no number.
pub const ONCE: RangeInclusive<i32> = 0..=0;

/// The rule that these bugs break, and the bugs.
pub type Table<D, C> = (&'static str, &'static [Line<D, C>]);

pub trait Subject: 'static {
    type Decision: Copy + Eq + Hash + Sync;
    type Circumstances: Copy + Eq + Hash + Sync;

    fn engine(
        config: &RunConfig,
        judge: Judge<Self::Decision, Self::Circumstances>,
    ) -> Box<dyn Driver>;

    /// Whose move it is: 0 or 1.
    fn seat(circumstances: Self::Circumstances) -> usize;
}

pub struct Bug<S: Subject> {
    rule: &'static str,
    line: &'static Line<S::Decision, S::Circumstances>,
    number: i32,
    /// Both, if none.
    seat: Option<usize>,
}

impl<S: Subject> Bug<S> {
    pub fn all(tables: &[Table<S::Decision, S::Circumstances>]) -> Vec<Self> {
        let lines = tables.iter().flat_map(|(rule, lines)| lines.iter().map(|line| (*rule, line)));
        lines
            .flat_map(|(rule, line)| line.3.clone().map(move |number| (rule, line, number)))
            .flat_map(|(rule, line, number)| {
                [Some(0), Some(1)].map(|seat| Self { rule, line, number, seat })
            })
            .collect()
    }

    /// `name` has the number in it.
    pub fn named(
        tables: &[Table<S::Decision, S::Circumstances>],
        name: &str,
        seat: Option<usize>,
    ) -> Self {
        Self { seat, ..Self::all(tables).into_iter().find(|bug| bug.name() == name).unwrap() }
    }

    fn name(&self) -> String {
        self.line.0.replace('#', &self.number.to_string())
    }

    fn holds(&self, now: S::Circumstances) -> bool {
        self.seat.is_none_or(|seat| seat == S::seat(now)) && self.line.4(now, self.number)
    }

    fn engine(&self, config: &RunConfig) -> Box<dyn Driver> {
        Self::engine_with(std::slice::from_ref(self), config)
    }

    pub fn engine_with(bugs: &[Self], config: &RunConfig) -> Box<dyn Driver> {
        let bugs: Vec<_> = bugs.iter().map(|bug| Self { ..*bug }).collect();
        let judge = move |decision, now, right| {
            let bug = bugs.iter().find(|bug| bug.line.1 == decision && bug.holds(now));
            bug.map_or(right, |bug| bug.line.2)
        };
        S::engine(config, Rc::new(judge))
    }
}

/// For each decision and right answer, the circumstances and the scenario in which it came up.
type Decisions<S> =
    HashMap<(<S as Subject>::Decision, bool), Vec<(<S as Subject>::Circumstances, usize)>>;

/// Plays the suite without a bug, which must pass it all.
fn decisions<S: Subject>(suite: &Suite) -> Decisions<S> {
    let seen = Rc::new(RefCell::new(HashSet::new()));
    let log = Rc::clone(&seen);
    let judge = move |decision, now, right| {
        log.borrow_mut().insert((decision, now, right));
        right
    };
    let mut engine = S::engine(&suite.config, Rc::new(judge));
    let mut decisions = Decisions::<S>::new();
    for (at, scenario) in suite.scenarios.iter().enumerate() {
        let outcome = run::play(&suite.config, scenario, &mut *engine, &HangTracker::default());
        assert!(outcome.passed(), "without a bug, {} fails", scenario.place());
        for (decision, now, right) in seen.take() {
            decisions.entry((decision, right)).or_default().push((now, at));
        }
    }
    decisions
}

/// Each bug fails a scenario that the engine passes without it, and so is a real change.
pub fn assert_each_fails_a_scenario<S: Subject>(config: RunConfig, bugs: &[Bug<S>]) {
    let suite = Suite::load(config, &[], &crate::games::registry(None)).unwrap();
    let decisions = decisions::<S>(&suite);
    let missed = parallel::map(bugs, parallel::cores(), |bug| {
        let (_, decision, forced, ..) = *bug.line;
        // To be quick, play only the scenarios in which the bug has a say, its own rule's first.
        let chances = decisions.get(&(decision, !forced)).into_iter().flatten();
        let chances: BTreeSet<_> = chances
            .filter(|(now, _)| bug.holds(*now))
            .map(|(_, at)| (suite.scenarios[*at].source.rule != bug.rule, *at))
            .collect();
        let (mut engine, hangs) = (bug.engine(&suite.config), HangTracker::default());
        let passes = |(_, at): &(bool, usize)| {
            run::play(&suite.config, &suite.scenarios[*at], &mut *engine, &hangs).passed()
        };
        chances.iter().all(passes).then(|| (bug.name(), bug.seat))
    });
    let missed: Vec<_> = missed.into_iter().flatten().collect();
    assert!(missed.is_empty(), "{} of {} pass: {missed:#?}", missed.len(), bugs.len());
}

/// The search finds the bug with this name, and files every finding under the bug's rule.
#[cfg(feature = "cli")]
pub fn assert_filed_under_its_rule<S: Subject>(config: &RunConfig, bugs: &[Bug<S>], name: &str) {
    use crate::diagnose::{Exploration, explore};

    let bug = Bug::<S> { seat: None, ..*bugs.iter().find(|bug| bug.line.0 == name).unwrap() };
    // Short searches keep the common bugs quick, and a rare one takes several.
    let search =
        |seed| explore(config, &mut *bug.engine(config), &Exploration { seed, requests: 3000 });
    let mut searches = (1..=8).map(|seed| search(seed).unwrap());
    let findings = searches.find(|found| !found.is_empty()).unwrap_or_default();
    let filed: Vec<_> = findings.iter().map(|found| (found.rule, &found.name)).collect();
    let is_right = !filed.is_empty() && filed.iter().all(|(rule, _)| *rule == bug.rule);
    assert!(is_right, "{name} breaks {}, but gave {filed:#?}", bug.rule);
}
