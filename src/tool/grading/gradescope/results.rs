//! A grade as Gradescope's `results.json`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::base::text::shorten;
use crate::tool::grading::{Grade, Part};
use crate::tool::submission::Status;

/// Characters in one test's output.
const LONGEST_OUTPUT: usize = 20_000;

/// One test for each rule and check.
pub fn graded(grade: &Grade, time: Duration) -> Value {
    let tests = grade.parts.iter().zip(1..).map(|(part, number): (_, u32)| {
        json!({
            "number": number.to_string(),
            "name": part.name,
            "score": part.score,
            "max_score": part.max_score,
            "output": explain(part, grade),
            "visibility": "visible",
        })
    });
    let problem = [&grade.message, &grade.output].map(String::clone);
    let mistakes = grade.mistakes.iter().map(|mistake| {
        let seat =
            mistake.seat.as_ref().map(|seat| format!(" (only for {seat})")).unwrap_or_default();
        format!("Likely mistake{seat}: {}\n{}", mistake.symptom, mistake.hint)
    });
    let notes = grade.notes.iter().map(|note| format!("Note: {note}"));
    let notes = notes.chain(grade.reading.as_deref().map(crate::report::reading_note));
    // The cause of `not_graded` may name a hidden scenario.
    let has_failed = ![Status::Graded, Status::NotGraded].contains(&grade.status);
    let problem = problem.into_iter().filter(|_| has_failed);
    let adjustments = grade.adjustments.iter();
    let adjustments =
        adjustments.map(|it| format!("{} ({} points)\n{}", it.reason, it.amount(), it.comment));
    let mut results =
        document(&paragraphs(adjustments.chain(problem).chain(mistakes).chain(notes)));
    let has_run_out = grade.parts.is_empty() && !grade.is_set_by_hand();
    results["score"] = if has_run_out { json!(0) } else { json!(grade.score) };
    results["execution_time"] = json!(time.as_secs());
    results["tests"] = tests.collect();
    results
}

/// Without a score, Gradescope records an autograder error and not a zero. The cause may name a
/// hidden scenario, so it goes to the log that only the staff see.
pub fn not_graded() -> Value {
    document("Not graded, through no fault of your submission. Please tell the course staff.")
}

/// Gradescope would read `List<Pit>` in the output as HTML unless it is told otherwise.
fn document(output: &str) -> Value {
    json!({
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
    })
}

fn explain(part: &Part, grade: &Grade) -> String {
    let failures =
        grade.failures.iter().filter(|failure| failure.rule == part.name).map(|failure| {
            let why = if failure.text.is_empty() { &failure.message } else { &failure.text };
            format!("Failed: {}\n{why}", failure.name)
        });
    let own = [part.summary.clone(), part.details.join("\n"), part.output.clone()];
    paragraphs(own.into_iter().chain(failures))
}

fn paragraphs(texts: impl Iterator<Item = String>) -> String {
    let texts = texts.map(|text| text.trim_end().to_owned()).filter(|text| !text.is_empty());
    shorten(&texts.collect::<Vec<_>>().join("\n\n"), LONGEST_OUTPUT)
}
