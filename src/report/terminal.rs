//! The report for a person at a terminal: the cause, a few failures in full, and a table by rule.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use super::advice::example;
use super::style::{BAD, FAINT, GOOD, STRONG, WARNING, paint};
use super::wording::{lack, message};
use super::{
    Boards, Report, Run, cause_heading, diagnosis_notes, diff, examples, explain, reading_note,
};
use crate::base::text::{count, indent, one_line, printable, shorten};
use crate::run::{OUT_OF_REACH, Outcome, RunConfig, Status, Tally, by_rule};

use std::fmt::Write as _;

/// Without `--all`, so that a broken engine does not flood the terminal.
const MOST_IN_FULL: usize = 3;
const MOST_LISTED: usize = 8;
const MOST_SENTENCES: usize = 16;

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    for (at, run) in report.runs.iter().enumerate() {
        write!(out, "{}", if at > 0 { "\n" } else { "" })?;
        write_failures(out, report, run)?;
        write!(out, "{}{}", skipped(run), table(&run.outcomes))?;
        writeln!(out, "\n{}", summary(report, run))?;
    }
    Ok(())
}

fn write_failures(out: &mut dyn Write, report: &Report, run: &Run) -> io::Result<()> {
    let tally = Tally::of(&run.outcomes);
    let mut unexplained: Vec<_> = run
        .outcomes
        .iter()
        .map(|outcome| !matches!(outcome.status, Status::Passed | Status::Skipped))
        .collect();
    let causes = run.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    if report.engine.is_some() {
        write!(out, "{}", diagnosis(run))?;
    }
    let several = causes.clone().count() > 1;
    for cause in causes {
        let group = cause.explains.iter().filter(|at| std::mem::take(&mut unexplained[**at]));
        let group: Vec<_> = group.map(|at| &run.outcomes[*at]).collect();
        if several && !group.is_empty() {
            writeln!(out, "{}\n", paint(STRONG, format!("== {}", cause.fault.known.symptom)))?;
        }
        let in_full = if tally.total - tally.passed <= MOST_IN_FULL { MOST_IN_FULL } else { 1 };
        write_group(out, report, run, &group, in_full)?;
    }
    let rest: Vec<_> = run
        .outcomes
        .iter()
        .zip(unexplained)
        .filter_map(|(outcome, left)| left.then_some(outcome))
        .collect();
    write_group(out, report, run, &most_varied_first(rest), MOST_IN_FULL)
}

/// The first failure of each kind, then the first of each rule, then the others.
pub(super) fn most_varied_first(mut outcomes: Vec<&Outcome>) -> Vec<&Outcome> {
    let (mut statuses, mut rules) = (HashSet::new(), HashSet::new());
    outcomes.sort_by_cached_key(|outcome| {
        (!statuses.insert(outcome.status), !rules.insert(outcome.scenario.source.rule.clone()))
    });
    outcomes
}

fn write_group(
    out: &mut dyn Write,
    report: &Report,
    run: &Run,
    group: &[&Outcome],
    in_full: usize,
) -> io::Result<()> {
    let mut shown = HashSet::new();
    let mut listed = Vec::new();
    for outcome in group {
        // An engine that cannot start fails everything in the same words.
        let is_new = |shown: &mut HashSet<String>| {
            shown.insert(if outcome.status == Status::Failed {
                outcome.scenario.place() + &outcome.scenario.name
            } else {
                message(outcome)
            })
        };
        if report.everything || (shown.len() < in_full && is_new(&mut shown)) {
            writeln!(
                out,
                "{}",
                failure(&run.suite.config, outcome, Some(&(report.rerun)(&outcome.scenario)))
            )?;
        } else {
            listed.push(outcome);
        }
    }
    for outcome in listed.iter().take(MOST_LISTED) {
        writeln!(
            out,
            "{}  {}",
            heading(outcome),
            paint(FAINT, one_line(&outcome.scenario.place()))
        )?;
    }
    match listed.len().checked_sub(MOST_LISTED) {
        _ if listed.is_empty() => Ok(()),
        None | Some(0) => {
            writeln!(out, "{}\n", paint(FAINT, "`--all` shows every failure in full."))
        }
        Some(more) => writeln!(
            out,
            "{}\n",
            paint(FAINT, format!("... and {more} more. `--all` shows every failure in full."))
        ),
    }
}

/// The causes with their hints, then the notes. Empty when there is nothing to say.
pub fn diagnosis(run: &Run) -> String {
    let Some(diagnosis) = &run.diagnosis else { return String::new() };
    let tally = Tally::of(&run.outcomes);
    let causes = diagnosis.causes.iter().map(|cause| {
        let id = paint(FAINT, format!("[{}]", cause.fault));
        format!(
            "{} {id}\n  Hint: {}\n\n",
            paint(WARNING.bold(), cause_heading(cause, &tally)),
            cause.fault.known.hint
        )
    });
    let notes = diagnosis_notes(&run.suite.config, diagnosis)
        .into_iter()
        .map(|note| format!("{}\n\n", paint(WARNING, printable(&note))));
    let examples = examples(diagnosis, &tally).into_iter().map(|(heading, probe)| {
        heading.map(|it| it + "\n").unwrap_or_default() + &example(&run.suite.config, probe) + "\n"
    });
    causes.chain(notes).chain(examples).collect()
}

pub fn heading(outcome: &Outcome) -> String {
    let (style, label) = match outcome.status {
        Status::Passed => (GOOD, "PASSED"),
        Status::Failed => (BAD, "FAILED"),
        Status::Crashed => (BAD, "CRASHED"),
        Status::TimedOut => (BAD, "TIMED OUT"),
        Status::Skipped => (WARNING, "SKIPPED"),
    };
    format!(
        "{} {}",
        paint(style.bold(), label),
        paint(STRONG, shorten(&one_line(&outcome.scenario.name), 300))
    )
}

/// One failure in full. Empty for a pass.
pub fn failure(config: &RunConfig, outcome: &Outcome, rerun: Option<&str>) -> String {
    let Some(explanation) = explain(config, outcome) else { return String::new() };
    let (scenario, moment) = (&outcome.scenario, &explanation.moment);
    let built_in = if scenario.source.embedded { " (built in)" } else { "" };
    let swapped = if explanation.swapped { ", with the sides swapped" } else { "" };
    let mut body = format!(
        "{}\n",
        paint(FAINT, format!("{}{built_in}{swapped}", one_line(&scenario.place())))
    );
    let rule = explanation.rule.map(|sentence| format!(": {sentence}")).unwrap_or_default();
    let _ = writeln!(body, "Rule `{}`{rule}", one_line(&scenario.source.rule));
    body.extend(scenario.description.iter().map(|description| printable(description) + "\n"));
    body.extend(explanation.earlier.iter().map(|moves| format!("So far: {moves}.\n")));
    if let Some(before) = &explanation.before {
        let _ = write!(
            body,
            "\nBefore {moment}:\n{}",
            indent(&excerpt(&config.game.draw(before)), "    ")
        );
    }
    let legend = |expected: &str| {
        format!("({}, {})", paint(GOOD, format!("- {expected}")), paint(BAD, "+ the engine"))
    };
    let _ = match &explanation.boards {
        Boards::States { expected, actual } => {
            let boards =
                diff(&excerpt(&config.game.draw(expected)), &excerpt(&config.game.draw(actual)));
            write!(body, "\nAfter {moment} {}:\n{}\n", legend("expected"), indent(&boards, "  "))
        }
        Boards::Snapshot { recorded: Some(recorded), actual } => {
            write!(
                body,
                "\nThe game {}:\n{}\n",
                legend("the snapshot"),
                indent(&diff(recorded, actual), "  ")
            )
        }
        Boards::Snapshot { recorded: None, actual } => {
            write!(body, "\nThe game:\n{}\n", indent(&printable(actual), "    "))
        }
        Boards::None if moment.is_empty() => writeln!(body),
        Boards::None => writeln!(body, "\nWhen {moment}:"),
    };
    for sentence in explanation.sentences.iter().take(MOST_SENTENCES) {
        let _ = writeln!(
            body,
            "{} {}",
            paint(BAD, "*"),
            excerpt(sentence).trim_end().replace('\n', "\n  ")
        );
    }
    if let Some(more @ 1..) = explanation.sentences.len().checked_sub(MOST_SENTENCES) {
        let _ = writeln!(body, "  and {}", count(more, "more difference"));
    }
    if !explanation.log.trim().is_empty() {
        let _ =
            write!(body, "\nThe engine printed:\n{}", indent(&excerpt(&explanation.log), "  | "));
    }
    body.extend(rerun.map(|command| format!("\nRun it alone: {}\n", one_line(command))));
    format!("{}\n{}", heading(outcome), indent(&body, "  "))
}

/// The start and end of an engine's text, safe to show.
fn excerpt(text: &str) -> String {
    const EACH_END: usize = 15;
    let text = printable(text);
    let mut lines: Vec<_> = text.lines().map(|line| shorten(line, 2500)).collect();
    if let Some(cut @ 2..) = lines.len().checked_sub(2 * EACH_END) {
        lines.splice(EACH_END..EACH_END + cut, ["[... more ...]".to_owned()]);
    }
    lines.join("\n") + "\n"
}

fn skipped(run: &Run) -> String {
    let mut reasons = BTreeMap::<String, usize>::new();
    for outcome in run.outcomes.iter().filter(|outcome| outcome.status == Status::Skipped) {
        *reasons.entry(outcome.record().lacks.unwrap_or_default()).or_default() += 1;
    }
    let label = paint(WARNING.bold(), "SKIPPED");
    let line = |(what, number): (&String, &usize)| {
        format!("{label} {}: {}\n", count(*number, "scenario"), lack(what))
    };
    let unreached =
        reasons.remove_entry(OUT_OF_REACH).map(|(what, number)| line((&what, &number)) + "\n");
    if reasons.is_empty() {
        return unreached.unwrap_or_default();
    }
    let lacking = Vec::from_iter(reasons.keys().take(MOST_LISTED).cloned()).join(",");
    let waiver = run.suite.waiving(&lacking).map(|left| {
        let warning = left.waiver_warning().map(|warning| format!("\n  Warning: {warning}."));
        format!(
            "\n  If the course does not ask for it, use `--waive {}`.{}",
            Vec::from_iter(left.config.waived).join(","),
            paint(WARNING, warning.unwrap_or_default())
        )
    });
    let advice = format!(
        "A skipped scenario earns nothing. Add this to the adapter; a field belongs in every reply, refusals too.{}",
        waiver.unwrap_or_default()
    );
    let lines: String = reasons.iter().take(MOST_LISTED).map(line).collect();
    format!("{lines}  {advice}\n\n{}", unreached.unwrap_or_default())
}

fn table(outcomes: &[Outcome]) -> String {
    let rules = by_rule(outcomes);
    let width = rules.iter().map(|(rule, _)| rule.chars().count()).max().unwrap_or(0).clamp(4, 60);
    let row = |(rule, tally): &(&str, Tally)| {
        let style = if tally.passed == tally.total { GOOD } else { BAD };
        let passed = paint(style, format!("{:>6}", tally.passed));
        format!(
            "{:width$}  {passed}  {:>5}  {}",
            one_line(rule),
            tally.total,
            shortfalls(tally).join(", ")
        )
        .trim_end()
        .to_owned()
            + "\n"
    };
    let header = paint(STRONG, format!("{:width$}  passed  total", "rule"));
    format!("{header}\n{}", rules.iter().map(row).collect::<String>())
}

fn shortfalls(tally: &Tally) -> Vec<String> {
    let kinds = [
        (tally.failed, "failed"),
        (tally.crashed, "crashed"),
        (tally.timed_out, "timed out"),
        (tally.skipped, "skipped"),
    ];
    kinds
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, kind)| format!("{number} {kind}"))
        .collect()
}

/// "152 of 155 scenarios passed, 3 failed (mancala, classroom rules, on `python3 adapter.py`)".
pub fn summary(report: &Report, run: &Run) -> String {
    let (tally, suite) = (Tally::of(&run.outcomes), &run.suite);
    let result = [
        vec![format!("{} of {} passed", tally.passed, count(tally.total, "scenario"))],
        shortfalls(&tally),
    ]
    .concat();
    let style = if tally.passed == tally.total { GOOD } else { BAD };
    let engine = report.engine.map_or("the reference engine".to_owned(), |command| {
        format!("`{}`", shorten(command, 200))
    });
    let about =
        format!("({}, {} rules, on {engine})", suite.config.game.name(), suite.config.variant.name);
    let mut text = format!("{} {}", paint(style.bold(), result.join(", ")), one_line(&about));
    text.extend(suite.config.variant.reading().map(|it| format!("\n{}", reading_note(&it))));
    if suite.waived > 0 {
        let _ = write!(text, "\nThe waivers left out {}.", count(suite.waived, "scenario"));
    }
    let is_explained =
        run.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.agrees_with_reference);
    if report.engine.is_some()
        && tally.total >= 8
        && (tally.total - tally.passed - tally.skipped) * 3 > tally.total * 2
        && !is_explained
    {
        text +=
            "\nNearly everything failed. The adapter may be at fault: `gamespec doctor` tests it.";
    }
    text
}
