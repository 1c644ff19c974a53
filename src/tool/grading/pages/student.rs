//! A student's report.

use askama::Template;

use super::repeat::{self, Repeat};
use crate::base::text::{count, printable};
use crate::report::{cause_heading, diagnosis_notes, examples, html};
use crate::run::{Outcome, RunConfig, Tally};
use crate::tool::grading::class::Class;
use crate::tool::grading::feedback::Feedback;
use crate::tool::grading::grade::{Failure, Grade};
use crate::tool::grading::points::EXPLORE;
use crate::tool::mapping::Places;

#[derive(Template)]
#[template(path = "tool/grading/pages/student.html")]
struct Page<'a> {
    title: &'a str,
    game: &'a str,
    may_connect: bool,
    grade: &'a Grade,
    /// Each with its hint.
    causes: Vec<(String, &'a str)>,
    remarks: Vec<String>,
    /// Of the mistakes that no scenario shows: any heading, and markup.
    examples: Vec<(Option<String>, String)>,
    is_by_cause: bool,
    /// Headings, each with its failures as markup.
    in_full: [(&'a str, Vec<String>); 2],
    shows_search: bool,
    in_brief: Vec<&'a Failure>,
    hidden_missed: usize,
}

/// `found` are the failures that a search came upon.
pub fn student(class: &Class, grade: &Grade, feedback: &Feedback, found: &[Outcome]) -> String {
    let Feedback { config, outcomes, diagnosis, in_full } = feedback;
    let reached = outcomes.iter().filter(|outcome| !outcome.is_out_of_reach());
    let tally: Tally = reached.map(|outcome| outcome.status).collect();
    let causes = diagnosis.causes.iter();
    let page = Page {
        game: config.game.name(),
        may_connect: config.game.is_built_in() && Places::of(config).is_some(),
        title: &class.title,
        grade,
        causes: causes
            .map(|cause| (cause_heading(cause, &tally), &*cause.fault.known.hint))
            .collect(),
        remarks: errors(&tally).chain(diagnosis_notes(config, diagnosis)).collect(),
        examples: examples(diagnosis, &tally)
            .into_iter()
            .map(|(heading, probe)| (heading, html::example(config, probe)))
            .collect(),
        is_by_cause: class.is_by_cause,
        in_full: [
            (
                "Scenarios that did not pass",
                in_full.iter().map(|at| card(config, &outcomes[*at])).collect(),
            ),
            (
                "Wrong answers that a search found",
                found.iter().map(|it| card(config, it)).collect(),
            ),
        ],
        shows_search: !found.is_empty(),
        in_brief: grade.failures.iter().filter(|failure| failure.text.is_empty()).collect(),
        hidden_missed: grade.missed.iter().filter(|at| class.scenarios[**at].hidden).count(),
    };
    html::page(&printable(&format!("{}: {}", class.title, grade.submission)), &page.to_string())
}

/// With no path, which would be one on the instructor's machine.
fn card(config: &RunConfig, outcome: &Outcome) -> String {
    #[derive(Template)]
    #[template(path = "tool/grading/pages/repeat.html")]
    struct Footer {
        repeat: Repeat,
    }
    let footer = Footer { repeat: Repeat::new(config, &outcome.scenario) };
    html::failure_card(config, outcome, None, &footer.to_string())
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
