//! A diagnosis in a student's words, for any renderer.

use std::collections::HashSet;

use super::diff::diff;
use super::explain::{Boards, Explanation, explain_probe};
use super::style::{BAD, GOOD, paint};
use crate::base::text::{indent, one_line, printable, uncapitalised};
use crate::diagnose::{Cause, Diagnosis, Probe, Rest};
use crate::model::{Fault, Variant};
use crate::run::{RunConfig, Tally};

pub const OTHER_RULES: &str = "The engine follows other rules than the ones you were set.";
const STALE: &str = "A move that goes wrong in a game comes out right when its position is set directly. Look at what you keep besides the board, such as a count: is it set up for a new game, and updated after each move?";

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
    notes.extend(diagnosis.rest.iter().any(|rest| rest.is_stale).then(|| STALE.to_owned()));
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
    let game = &config.game;
    let Explanation { moment, before, boards, sentences, .. } = explain_probe(config, probe);
    let mut text = match before {
        None => format!("For example, when {moment}:\n"),
        Some(before) => {
            format!("For example, before {moment}:\n{}", indent(&game.draw(&before), "    "))
        }
    };
    if let Boards::States { expected, actual } = boards {
        let legend = format!("{}, {}", paint(GOOD, "- expected"), paint(BAD, "+ the engine"));
        let boards = diff(&game.draw(&expected), &game.draw(&actual));
        text += &format!("Afterwards ({legend}):\n{}", indent(&boards, "  "));
    }
    let bullet = if probe.answer.is_ok() { "* " } else { "" };
    text.extend(sentences.iter().take(8).map(|it| format!("{bullet}{}\n", printable(it))));
    text
}

/// The wrong answers that no failing scenario stands for. Each has a heading, if there are several causes.
pub fn examples<'a>(diagnosis: &'a Diagnosis, tally: &Tally) -> Vec<(Option<String>, &'a Probe)> {
    let unshown = diagnosis.causes.iter().filter(|cause| cause.explains.is_empty());
    let causes = unshown.map(|cause| (symptom(&cause.fault), &cause.example));
    let explained: HashSet<_> = diagnosis.causes.iter().flat_map(|cause| &cause.explains).collect();
    let are_all_explained = explained.len() == tally.failed + tally.crashed;
    let rest = diagnosis.rest.iter().filter_map(|rest| {
        let bare = || are_all_explained.then(|| "A wrong answer whose cause was not found.".into());
        Some((rest.habit.as_ref().map(symptom).or_else(bare)?, &rest.example))
    });
    let needs_heading = diagnosis.causes.len() + diagnosis.rest.len() > 1;
    causes.chain(rest).map(|(heading, probe)| (needs_heading.then_some(heading), probe)).collect()
}
