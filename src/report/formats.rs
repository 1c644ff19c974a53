//! Reports for other programs: JSON, JUnit XML, TAP and GitHub annotations.

use std::io::{self, Write};
use std::{env, fs};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;
use serde_json::{Value, json};

use super::style::plain;
use super::wording::message;
use super::{Report, Run, terminal};
use crate::base::text::{one_line, printable};
use crate::base::yaml::scalar;
use crate::diagnose::{Cause, Diagnosis};
use crate::run::{Outcome, Status, Suite};
use crate::scenario::Source;

/// GitHub drops a step's later errors.
const MOST_ANNOTATIONS: usize = 10;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Terminal,
    Json,
    Junit,
    Tap,
    /// Annotations for GitHub Actions
    Github,
}

pub fn write(out: &mut dyn Write, format: Format, report: &Report) -> io::Result<()> {
    match format {
        Format::Terminal => terminal::write(out, report),
        Format::Json => write_json(out, report),
        Format::Junit => write_junit(out, report),
        Format::Tap => write_tap(out, report),
        Format::Github => write_github(out, report),
    }
}

fn details(report: &Report, run: &Run, outcome: &Outcome) -> String {
    plain(&terminal::failure(&run.suite.config, outcome, Some(&(report.rerun)(&outcome.scenario))))
}

#[derive(Serialize)]
struct ScenarioResult<'a> {
    name: &'a str,
    file: &'a str,
    line: usize,
    rule: &'a str,
    status: Status,
    #[serde(skip_serializing_if = "String::is_empty")]
    message: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    log: String,
}

impl<'a> ScenarioResult<'a> {
    fn of(outcome: &'a Outcome) -> Self {
        let (scenario, source) = (&outcome.scenario, &outcome.scenario.source);
        Self {
            name: &scenario.name,
            file: &source.file,
            line: scenario.line,
            rule: &source.rule,
            status: outcome.status,
            message: printable(&message(outcome)),
            log: outcome.log(),
        }
    }
}

fn diagnosis_json(diagnosis: &Diagnosis) -> Value {
    let faults = diagnosis.causes.iter().map(|Cause { fault, .. }| {
        let (known, symptom) = (&fault.known, super::symptom(fault));
        json!({"id": known.id, "seat": fault.seat, "rule": known.rule, "symptom": symptom})
    });
    let rest = diagnosis
        .rest
        .iter()
        .map(|rest| json!({"rule": rest.rule, "symptom": rest.habit.as_ref().map(super::symptom)}));
    json!({
        "exact": diagnosis.exact,
        "faults": Vec::from_iter(faults),
        "rules": diagnosis.variant,
        "unexplained": Vec::from_iter(rest),
    })
}

/// Written a scenario at a time, so that a large run is never in memory twice.
fn write_json(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let engine = json!(report.engine.unwrap_or("reference"));
    write!(
        out,
        "{{\"format\":1,\"engine\":{engine},\"summary\":{},\"scenarios\":[",
        serde_json::to_string(&report.tally())?
    )?;
    for (at, (_, outcome)) in report.outcomes().enumerate() {
        write!(
            out,
            "{}\n{}",
            if at > 0 { "," } else { "" },
            serde_json::to_string(&ScenarioResult::of(outcome))?
        )?;
    }
    let diagnosis = report.runs.iter().find_map(|run| run.diagnosis.as_ref()).map(diagnosis_json);
    let reading = report.runs.iter().find_map(|run| run.suite.config.variant.reading());
    let reading = reading.map(|it| format!("\"reading\":{},", json!(it))).unwrap_or_default();
    writeln!(out, "],\n{reading}\"diagnosis\":{}}}", diagnosis.unwrap_or_default())
}

fn write_junit(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let mut junit = quick_junit::Report::new("gamespec");
    let mut names = std::collections::HashSet::new();
    for run in report.runs {
        let game = one_line(run.suite.config.game.name());
        let mut suite = TestSuite::new(game.as_str());
        for outcome in &run.outcomes {
            let mut status = match outcome.status {
                Status::Passed => TestCaseStatus::success(),
                Status::Skipped => TestCaseStatus::skipped(),
                Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
                Status::Crashed | Status::TimedOut => {
                    TestCaseStatus::non_success(NonSuccessKind::Error)
                }
            };
            if !outcome.passed() {
                status
                    .set_message(one_line(&message(outcome)))
                    .set_description(details(report, run, outcome));
            }
            let scenario = &outcome.scenario;
            // GitLab keeps only the first test of a name.
            let name = if names.insert(&scenario.name) {
                scenario.name.clone()
            } else {
                format!("{} ({})", scenario.name, scenario.place())
            };
            let mut case = TestCase::new(one_line(&name), status);
            case.set_classname(format!("{game}.{}", one_line(&scenario.source.rule)))
                .set_time(outcome.time);
            case.extra.insert("file".into(), one_line(&scenario.source.file).into());
            case.extra.insert("line".into(), scenario.line.to_string().into());
            suite.add_test_case(case);
        }
        junit.add_test_suite(suite);
    }
    junit.serialize(out).map_err(io::Error::other)
}

fn write_tap(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    // Debian 12's `prove` fails a run that calls itself version 14, whose readers all take 13.
    writeln!(out, "TAP version 13\n1..{}", report.tally().total)?;
    for (number, (run, outcome)) in (1..).zip(report.outcomes()) {
        let name = one_line(&outcome.scenario.name).replace('\\', r"\\").replace('#', r"\#");
        // A skip is `not ok`: TAP's own SKIP would let the run pass.
        writeln!(out, "{} {number} - {name}", if outcome.passed() { "ok" } else { "not ok" })?;
        if !outcome.passed() {
            writeln!(out, "  ---\n  status: {}", json!(outcome.status))?;
            writeln!(out, "  message: {}", scalar(&printable(&message(outcome))))?;
            writeln!(out, "  at: {}", scalar(&outcome.scenario.place()))?;
            let details: String =
                details(report, run, outcome).lines().map(|line| format!("    {line}\n")).collect();
            writeln!(out, "  details: |\n{details}  ...")?;
        }
    }
    Ok(())
}

fn write_github(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| escape(&one_line(text)).replace(':', "%3A").replace(',', "%2C");
    let mut annotations = 0;
    for run in report.runs {
        let diagnosis = plain(&terminal::diagnosis(run));
        if !diagnosis.is_empty() {
            writeln!(out, "::notice title=Diagnosis::{}", escape(diagnosis.trim_end()))?;
        }
        let failed = run.outcomes.iter().filter(|outcome| !outcome.passed());
        for outcome in terminal::most_varied_first(failed.collect()) {
            annotations += 1;
            if annotations > MOST_ANNOTATIONS {
                let why = one_line(&message(outcome));
                writeln!(out, "{}: {why}", plain(&terminal::heading(outcome)))?;
                continue;
            }
            let scenario = &outcome.scenario;
            let place = in_repository(&scenario.source)
                .map(|file| format!("file={},line={},", property(&file), scenario.line));
            let text = escape(details(report, run, outcome).trim_end());
            let title = property(&scenario.name);
            writeln!(out, "::error {}title={title}::{text}", place.unwrap_or_default())?;
        }
        writeln!(out, "{}", plain(&terminal::summary(report, run)))?;
    }
    Ok(())
}

/// The file's path from the top of the checkout, which is all that an annotation can point at.
fn in_repository(source: &Source) -> Option<String> {
    let here = fs::canonicalize(".").ok().filter(|_| !source.embedded)?;
    let top = env::var_os("GITHUB_WORKSPACE").and_then(|top| fs::canonicalize(top).ok());
    let top = top.filter(|top| here.starts_with(top)).unwrap_or(here);
    let file = fs::canonicalize(&source.file).ok()?;
    let parts: Vec<_> =
        file.strip_prefix(top).ok()?.iter().map(|part| part.to_string_lossy()).collect();
    Some(parts.join("/"))
}

/// The scenarios alone, one a line.
pub fn list(out: &mut dyn Write, suites: &[Suite]) -> io::Result<()> {
    suites.iter().flat_map(|suite| &suite.scenarios).try_for_each(|scenario| {
        let tags = if scenario.tags.is_empty() {
            String::new()
        } else {
            format!(" [{}]", scenario.tags.join(", "))
        };
        writeln!(out, "{}", one_line(&format!("{}: {}{tags}", scenario.place(), scenario.name)))
    })
}
