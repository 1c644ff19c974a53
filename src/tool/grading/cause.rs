//! `scoring: cause`: each bug is charged once, to its own rule.

use itertools::Itertools;

use super::grade::{Part, share, total};
use crate::base::text::{canonical, count};
use crate::diagnose::Diagnosis;
use crate::report::symptom;
use crate::run::{Outcome, RunConfig};

/// Scores again the `parts` that were scored by share. `found` are the rules in which a search met
/// wrong answers.
pub fn charge(
    parts: &mut [Part],
    config: &RunConfig,
    outcomes: &[Outcome],
    diagnosis: &Diagnosis,
    found: &[&str],
) {
    let graded: Vec<_> = parts.iter().map(|part| canonical(&part.name)).collect();
    let rule_of = |cause: usize| canonical(&diagnosis.causes[cause].fault.known.rule);
    let is_excused = |outcome: &Outcome| {
        let own = canonical(&outcome.scenario.source.rule);
        let charged = Vec::from_iter(diagnosis.causes_of(config, outcome).into_iter().map(rule_of));
        // A bug in a rule that the assignment does not have would otherwise cost nothing.
        !charged.is_empty() && charged.iter().all(|rule| *rule != own && graded.contains(rule))
    };
    for part in parts {
        let is_own = |rule: &str| canonical(rule) == canonical(&part.name);
        let mut own: Vec<_> =
            outcomes.iter().filter(|it| is_own(&it.scenario.source.rule)).collect();
        // Where the rule has no bug of its own, what another's keeps out of reach is not its fault.
        if own.iter().any(|it| it.passed())
            || !has_a_cause(part, diagnosis) && !diagnosis.causes.is_empty()
        {
            own.retain(|it| !it.is_out_of_reach());
        }
        let failed: Vec<_> = own.iter().filter(|outcome| !outcome.passed()).collect();
        let excused = failed.iter().filter(|outcome| is_excused(outcome)).count();
        let faults = diagnosis.causes.iter().map(|cause| &cause.fault);
        let mut reasons: Vec<_> = faults.filter(|it| is_own(&it.known.rule)).map(symptom).collect();
        let rest = diagnosis.rest.iter().filter(|rest| rest.rule.is_some_and(is_own));
        let habits: Vec<_> = rest.map(|rest| rest.habit.as_ref()).collect();
        reasons.extend(habits.iter().flatten().map(|habit| symptom(habit)));
        if habits.iter().any(Option::is_none) || found.iter().any(|rule| is_own(rule)) {
            reasons.push("There are wrong answers whose cause was not found.".to_owned());
        }
        let mut score = share(part.max_score, own.len() - failed.len() + excused, own.len());
        if diagnosis.unproven.iter().any(|rule| is_own(rule)) {
            reasons.push("No move of the engine shows this rule at work.".to_owned());
            score = 0.0;
        } else if !reasons.is_empty() {
            score = score.min((part.max_score * 75.0 + 1e-6).floor() / 100.0);
        }
        if own.is_empty() && has_a_cause(part, diagnosis) {
            part.summary = "no scenario could show this rule at work".to_owned();
        }
        if excused > 0 {
            let failures = count(excused, "failure");
            part.summary += &format!("; not counted: {failures} from a bug in another rule");
        }
        if !reasons.is_empty() {
            let lost = total([part.max_score, -score]);
            part.summary += &format!(". Points lost: {lost}. {}", reasons.join(" "));
        }
        part.score = score;
    }
}

pub fn has_a_cause(part: &Part, diagnosis: &Diagnosis) -> bool {
    diagnosis.causes.iter().any(|it| canonical(&it.fault.known.rule) == canonical(&part.name))
}

/// Only a bug that is wholly explained can be kept to its own rule.
pub fn doubt(parts: &[Part], diagnosis: &Diagnosis) -> Option<String> {
    let is_explained = |part: &&Part| has_a_cause(part, diagnosis);
    let short = Vec::from_iter(parts.iter().filter(|part| part.score < part.max_score));
    (!diagnosis.rest.is_empty() && short.len() > 1 && !short.iter().all(is_explained)).then(|| {
        let rules = short.iter().map(|part| &part.name).join(", ");
        format!("not every wrong answer was explained, so one bug may have cost points in several of {rules}")
    })
}
