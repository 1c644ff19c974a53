//! The parts of a student's report that `late` and `overrides` change after it is written.

use askama::Template;

use crate::base::text::{capitalised, printable};
use crate::tool::grading::grade::Grade;
use crate::tool::submission::Status;

#[derive(Template)]
#[template(path = "tool/grading/pages/adjusted.html")]
struct Parts<'a> {
    grade: &'a Grade,
}

/// Each part lies between two of these. No student's text can hold one, since `<` is escaped.
const MARK: &str = "<!--adjusted-->";

/// The `page` with the final score and each adjustment of `grade`.
pub fn adjusted(page: &str, grade: &Grade) -> String {
    let parts = Parts { grade }.to_string();
    let (mut pieces, mut parts): (Vec<_>, _) = (page.split(MARK).collect(), parts.split(MARK));
    pieces.iter_mut().skip(1).step_by(2).for_each(|piece| *piece = parts.next().unwrap_or(""));
    pieces.join(MARK)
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
