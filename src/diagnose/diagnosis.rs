//! Names the cause of a failing run, when the engine's replies prove one.

use super::patterns::patterns;
use super::search::{Search, explains};
use crate::model::{Fault, Variant};
use crate::run::{Outcome, RunConfig, Status};

#[derive(Default)]
pub struct Diagnosis {
    /// The reference with the faults of `causes` reproduces every reply seen. No crash or
    /// time-out is ever reproduced.
    pub exact: bool,
    /// Empty unless together they reproduce every reply that was not a crash or time-out.
    pub causes: Vec<Cause>,
    /// Other sets of faults that fit as well, which these scenarios cannot tell apart.
    pub alternatives: Vec<Vec<Fault>>,
    /// The `--rules` under which the engine's every reply is right.
    pub variant: Option<String>,
    /// The engine answers as the reference does, so it is the scenarios that differ from the rules.
    pub agrees_with_reference: bool,
    /// The known faults were tried, and no set of them fits.
    pub is_unknown_mistake: bool,
    /// What the failures have in common, when nothing explains them.
    pub patterns: Vec<String>,
}

impl Diagnosis {
    pub fn of_the_reference() -> Self {
        Self { agrees_with_reference: true, ..Self::default() }
    }
}

pub struct Cause {
    pub fault: Fault,
    /// Positions of the failed outcomes that it has a part in. The best example is first.
    pub explains: Vec<usize>,
}

/// `None` when all passed.
pub fn diagnose(config: &RunConfig, outcomes: &[Outcome]) -> Option<Diagnosis> {
    if outcomes.iter().all(Outcome::passed) {
        return None;
    }
    if config.reference().is_err()
        || !outcomes.iter().any(|outcome| outcome.status == Status::Failed)
    {
        return Some(Diagnosis::default());
    }
    let mut search = Search::new(config, outcomes);
    if search.reproduces(config, &[]) {
        return Some(Diagnosis::of_the_reference());
    }
    let variant = variant_followed(config, &mut search);
    let mut sets = search.smallest_sets().into_iter();
    let Some(faults) = sets.next() else {
        if variant.is_some() {
            return Some(Diagnosis { variant, ..Diagnosis::default() });
        }
        let is_unknown_mistake = !config.game.schema().faults.is_empty();
        return Some(Diagnosis {
            is_unknown_mistake,
            patterns: patterns(config, outcomes),
            ..Diagnosis::default()
        });
    };
    let causes = attribute(config, &faults, outcomes);
    let broke =
        outcomes.iter().any(|outcome| matches!(outcome.status, Status::Crashed | Status::TimedOut));
    Some(Diagnosis {
        exact: !broke,
        causes,
        alternatives: sets.collect(),
        variant,
        ..Diagnosis::default()
    })
}

/// Of the rule sets that fit, a preset if there is one, and else the nearest to the run's.
fn variant_followed(config: &RunConfig, search: &mut Search) -> Option<String> {
    let schema = config.game.schema();
    let mut variants = Variant::all(schema);
    variants.sort_by_cached_key(|variant| {
        let changed = variant
            .options
            .iter()
            .filter(|(option, value)| config.variant.get(option) != *value)
            .count();
        (variant.shortest_name(schema).contains(','), changed)
    });
    let fits = |variant: &Variant| {
        search.reproduces(&RunConfig { variant: variant.clone(), ..config.clone() }, &[])
    };
    variants.into_iter().find(fits).map(|variant| variant.shortest_name(schema))
}

/// A fault has a part in a failure if the failure would go differently without it.
fn attribute(config: &RunConfig, faults: &[Fault], outcomes: &[Outcome]) -> Vec<Cause> {
    let mut parts = vec![Vec::new(); faults.len()];
    for (at, outcome) in
        outcomes.iter().enumerate().filter(|(_, outcome)| outcome.status == Status::Failed)
    {
        let record = outcome.record();
        let is_needed = |which: &usize| {
            let others = [&faults[..*which], &faults[which + 1..]].concat();
            !record.games.iter().all(|game| explains(config, &others, game))
        };
        let needed: Vec<_> = (0..faults.len()).filter(is_needed).collect();
        let moves = record.failure.map_or(0, |failure| record.games[failure.game].len());
        for which in &needed {
            let is_other_rule = outcome.scenario.source.rule != faults[*which].known.rule;
            parts[*which].push((needed.len(), is_other_rule, moves, at));
        }
    }
    let cause = |(fault, mut parts): (&Fault, Vec<(usize, bool, usize, usize)>)| {
        parts.sort_unstable();
        Cause { fault: *fault, explains: parts.into_iter().map(|(.., at)| at).collect() }
    };
    faults.iter().zip(parts).map(cause).collect()
}
