//! A diagnosis in a student's words, for any renderer.

use std::collections::HashSet;

use super::diff::diff;
use super::style::{BAD, GOOD, paint};
use super::wording::sentences;
use crate::base::text::{capitalised, indent, one_line, printable, uncapitalised};
use crate::diagnose::{Cause, Diagnosis, Probe, Rest};
use crate::model::{Fault, Variant};
use crate::run::{self, RunConfig, Tally, describe_request};

pub const OTHER_RULES: &str = "The engine follows other rules than the ones you were set.";

/// With its seat: "When north moves, you never capture."
pub fn symptom(Fault { known, seat }: &Fault) -> String {
    on_seat(*seat, &known.symptom)
}

pub fn on_seat(seat: Option<&str>, symptom: &str) -> String {
    match seat {
        Some(seat) => format!("When {seat} moves, {}", uncapitalised(symptom)),
        None => symptom.to_owned(),
    }
}

/// "You capture even when the opposite pit is empty. This explains all 6 failures."
pub fn cause_heading(cause: &Cause, tally: &Tally) -> String {
    let symptom = symptom(&cause.fault);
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
    for Rest { habit, symptom: sign, .. } in
        diagnosis.rest.iter().filter(|_| diagnosis.variant.is_none())
    {
        notes.push(match habit {
            Some(habit) => format!("{} {}", symptom(habit), habit.known.hint),
            None if diagnosis.causes.is_empty() && diagnosis.rest.len() == 1 => {
                "No one mistake was found that explains these failures.".to_owned()
            }
            None => "Something else is wrong too, and its cause was not found.".to_owned(),
        });
        notes.extend(sign.map(|sign| format!("In each of those wrong answers, {sign}.")));
    }
    notes
}

/// Where the rules allow several readings.
pub fn reading_note(reading: &str) -> String {
    one_line(&format!("Of the readings that the rules allow, the engine is held to `{reading}`."))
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

/// The boards of a mistake that no scenario shows.
pub fn example(config: &RunConfig, probe: &Probe) -> String {
    let (game, moment) = (&config.game, describe_request(&probe.request));
    let mut text = match probe.before.is_empty() {
        true => format!("For example, when {moment}:\n"),
        false => {
            format!("For example, before {moment}:\n{}", indent(&game.draw(&probe.before), "    "))
        }
    };
    let answer = match &probe.answer {
        Ok(answer) => answer,
        Err(error) => {
            return format!(
                "{text}{}\n",
                printable(&capitalised(error.message.lines().next().unwrap_or_default()))
            );
        }
    };
    if let Some((due, actual)) = probe.expected.state().zip(answer.state()) {
        let mut due = due.clone();
        due.retain(|field, _| actual.contains_key(field));
        let legend = format!("{}, {}", paint(GOOD, "- expected"), paint(BAD, "+ the engine"));
        text += &format!(
            "Afterwards ({legend}):\n{}",
            indent(&diff(&game.draw(&due), &game.draw(actual)), "  ")
        );
    }
    for sentence in sentences(game, &run::differences(game, &probe.expected, answer)).iter().take(8)
    {
        text += &format!("* {}\n", printable(sentence));
    }
    text
}

/// Those that no failing scenario stands for.
pub fn examples(config: &RunConfig, diagnosis: &Diagnosis, tally: &Tally) -> Vec<String> {
    let unshown = diagnosis.causes.iter().filter(|cause| cause.explains.is_empty());
    let causes = unshown.map(|cause| (symptom(&cause.fault), &cause.example));
    let explained: HashSet<_> = diagnosis.causes.iter().flat_map(|cause| &cause.explains).collect();
    let are_all_explained = explained.len() == tally.failed + tally.crashed;
    let rest = diagnosis.rest.iter().filter_map(|rest| {
        let bare = || are_all_explained.then(|| "A wrong answer whose cause was not found.".into());
        Some((rest.habit.as_ref().map(symptom).or_else(bare)?, &rest.example))
    });
    let needs_heading = diagnosis.causes.len() + diagnosis.rest.len() > 1;
    let draw = |(heading, probe)| match needs_heading {
        true => format!("{heading}\n{}", example(config, probe)),
        false => example(config, probe),
    };
    causes.chain(rest).map(draw).collect()
}
