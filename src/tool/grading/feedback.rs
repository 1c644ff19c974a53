//! What a student is told about the scenarios. It is made from the public ones alone.

use std::collections::HashSet;

use super::grade::{Failure, Mistake};
use crate::base::text::{printable, shorten};
use crate::diagnose::Diagnosis;
use crate::model::Fault;
use crate::report::{self, OTHER_RULES, rules_to_follow, style, terminal};
use crate::run::{Outcome, RunConfig, Status};

const MOST_IN_FULL: usize = 10;
const MOST_MESSAGE: usize = 300;

pub struct Feedback<'a> {
    pub config: &'a RunConfig,
    pub outcomes: &'a [Outcome],
    pub diagnosis: Diagnosis,
    /// The failures to explain in full, the most telling first.
    pub in_full: Vec<usize>,
}

impl<'a> Feedback<'a> {
    pub fn new(config: &'a RunConfig, outcomes: &'a [Outcome], diagnosis: Diagnosis) -> Self {
        let examples: Vec<_> =
            diagnosis.causes.iter().filter_map(|cause| cause.explains.first()).collect();
        let mut in_full: Vec<_> = (0..outcomes.len())
            .filter(|at| !outcomes[*at].passed() && !outcomes[*at].is_out_of_reach())
            .collect();
        // One crash in the same words is enough.
        let mut messages = HashSet::new();
        in_full.retain(|at| {
            outcomes[*at].status == Status::Failed
                || messages.insert(report::message(&outcomes[*at]))
        });
        let mut rules = HashSet::new();
        in_full.sort_by_cached_key(|at| {
            let Outcome { scenario, status, .. } = &outcomes[*at];
            (!examples.contains(&at), !rules.insert((&scenario.source.rule, status)))
        });
        in_full.truncate(MOST_IN_FULL);
        Self { config, outcomes, diagnosis, in_full }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |fault: &Fault| Mistake {
            id: fault.known.id.to_owned(),
            seat: fault.seat.map(str::to_owned),
            rule: fault.known.rule.clone(),
            symptom: fault.known.symptom.to_owned(),
            hint: fault.known.hint.to_owned(),
        };
        let Diagnosis { causes, variant, rest, .. } = &self.diagnosis;
        let other_rules = variant.iter().filter(|_| causes.is_empty()).map(|rules| Mistake {
            id: rules.clone(),
            seat: None,
            rule: String::new(),
            symptom: OTHER_RULES.to_owned(),
            hint: rules_to_follow(self.config, rules),
        });
        let habits = rest.iter().filter(|_| variant.is_none()).flat_map(|rest| &rest.habit);
        let faults = causes.iter().map(|cause| &cause.fault).chain(habits);
        faults.map(mistake).chain(other_rules).collect()
    }

    pub fn failures(&self) -> Vec<Failure> {
        let failure = |(at, outcome): (usize, &Outcome)| Failure {
            rule: outcome.scenario.source.rule.clone(),
            name: outcome.scenario.name.clone(),
            status: outcome.status,
            message: shorten(&printable(&report::message(outcome)), MOST_MESSAGE),
            text: match self.in_full.contains(&at) {
                true => style::plain(&terminal::failure(self.config, outcome, None)),
                false => String::new(),
            },
        };
        self.outcomes
            .iter()
            .enumerate()
            .filter(|(_, outcome)| !outcome.passed())
            .map(failure)
            .collect()
    }
}
