//! A student's report.

use askama::Template;

use crate::base::text::{capitalised, count, printable};
use crate::report::{cause_heading, diagnosis_notes, examples, html, style};
use crate::run::Tally;
use crate::tool::grading::class::Class;
use crate::tool::grading::feedback::Feedback;
use crate::tool::grading::grade::{Failure, Grade};
use crate::tool::submission::Status;

#[derive(Template)]
#[template(path = "tool/grading/pages/student.html")]
struct Page<'a> {
    title: &'a str,
    grade: &'a Grade,
    /// Each with its hint.
    causes: Vec<(String, &'a str)>,
    remarks: Vec<String>,
    /// Of the mistakes that no scenario shows.
    examples: Vec<String>,
    is_by_cause: bool,
    /// As markup.
    in_full: Vec<String>,
    in_brief: Vec<&'a Failure>,
    hidden_missed: usize,
}

pub fn student(class: &Class, grade: &Grade, feedback: &Feedback) -> String {
    let Feedback { config, outcomes, diagnosis, in_full } = feedback;
    let reached = outcomes.iter().filter(|outcome| !outcome.is_out_of_reach());
    let tally: Tally = reached.map(|outcome| outcome.status).collect();
    let causes = diagnosis.causes.iter();
    let page = Page {
        title: &class.title,
        grade,
        causes: causes
            .map(|cause| (cause_heading(cause, &tally), &*cause.fault.known.hint))
            .collect(),
        remarks: errors(&tally).chain(diagnosis_notes(config, diagnosis)).collect(),
        examples: examples(config, diagnosis, &tally).iter().map(|it| style::plain(it)).collect(),
        is_by_cause: class.is_by_cause,
        in_full: in_full.iter().map(|at| html::failure(config, &outcomes[*at])).collect(),
        in_brief: grade.failures.iter().filter(|failure| failure.text.is_empty()).collect(),
        hidden_missed: grade.missed.iter().filter(|at| class.scenarios[**at].hidden).count(),
    };
    html::page(&printable(&format!("{}: {}", class.title, grade.submission)), &page.to_string())
}

fn errors(tally: &Tally) -> impl Iterator<Item = String> {
    let kinds = [
        (tally.timed_out, "The engine did not answer in time in"),
        (tally.crashed, "The engine crashed in"),
        (tally.skipped, "The engine lacks something that is needed in"),
    ];
    let kinds = kinds.into_iter().filter(|(number, _)| *number > 0);
    kinds.map(|(number, what)| format!("{what} {}.", count(number, "scenario")))
}

fn heading(status: Status) -> &'static str {
    match status {
        Status::Graded => "",
        Status::DidNotStart => "The engine did not start",
        Status::BuildFailed => "The build failed",
        Status::NoEngine => "No engine was found",
        Status::Unreadable => "The submission cannot be unpacked",
        Status::Empty => "The submission is empty",
        Status::NotGraded => "Not graded yet. This is not a zero, and not your fault",
    }
}

/// A message is written to follow a colon.
fn sentence(message: &str) -> String {
    printable(&capitalised(message))
}
