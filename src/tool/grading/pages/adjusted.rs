//! The parts of a student's report that `late` and `overrides` change after it is written.

use askama::Template;

use crate::base::text::printable;
use crate::tool::grading::grade::Grade;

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
