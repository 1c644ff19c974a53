//! A diagnosis in a student's words, for any renderer.

use crate::diagnose::{Cause, Diagnosis};
use crate::model::Variant;
use crate::run::{RunConfig, Tally};

pub const OTHER_RULES: &str = "The engine follows other rules than the ones you were set.";

/// "You capture even when the opposite pit is empty. This explains all 6 failures."
pub fn cause_heading(cause: &Cause, tally: &Tally) -> String {
    let symptom = &cause.fault.known.symptom;
    let symptom = match cause.fault.seat {
        Some(seat) => {
            format!("When {seat} moves, {}{}", symptom[..1].to_lowercase(), &symptom[1..])
        }
        None => symptom.to_owned(),
    };
    let failures = tally.failed + tally.crashed + tally.timed_out;
    match cause.explains.len() {
        0 => symptom,
        1 if failures == 1 => format!("{symptom} This explains the failure."),
        all if all == failures => format!("{symptom} This explains all {all} failures."),
        some => format!("{symptom} This explains {some} of the {failures} failures."),
    }
}

/// What there is to say besides the causes.
pub fn diagnosis_notes(config: &RunConfig, diagnosis: &Diagnosis) -> Vec<String> {
    let mut notes = Vec::new();
    if diagnosis.agrees_with_reference {
        let rules = if config.are_rules_fixed { "" } else { ", or in `--rules`" };
        notes.push(format!("The engine answers just as the reference engine does, so the fault may lie in the scenarios or their snapshots{rules}."));
    }
    if let Some(rules) = &diagnosis.variant {
        notes.push(match config.are_rules_fixed {
            true => format!("{OTHER_RULES} {}", rules_to_follow(config, rules)),
            false => format!("Every answer is right under other rules. If those are the ones you were set, use `--rules {rules}`."),
        });
    }
    for faults in diagnosis.alternatives.iter().take(3) {
        let symptoms: Vec<_> = faults.iter().map(|fault| &*fault.known.symptom).collect();
        notes
            .push(format!("These scenarios cannot rule out another cause: {}", symptoms.join(" ")));
    }
    if !diagnosis.causes.is_empty() && !diagnosis.exact {
        notes.push("The crashes and time-outs have a cause of their own.".to_owned());
    }
    if diagnosis.is_unknown_mistake {
        notes.push("No known mistake explains these failures exactly.".to_owned());
    }
    if !diagnosis.patterns.is_empty() {
        notes.push(format!("In every wrong answer, {}.", diagnosis.patterns.join("; and ")));
    }
    notes
}

/// The options in which the rule set called `followed` differs from the one that was set.
pub fn rules_to_follow(config: &RunConfig, followed: &str) -> String {
    let followed = Variant::parse(config.game.schema(), followed).into_iter();
    let differences = followed.flat_map(|variant| variant.options).filter_map(|(option, value)| {
        let wanted = config.variant.get(&option);
        (wanted != value).then(|| format!("`{option}={value}` and must play `{option}={wanted}`"))
    });
    format!("It plays {}.", differences.collect::<Vec<_>>().join("; it plays "))
}
