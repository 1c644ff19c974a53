//! What a person should look at before the grades go out.

use std::collections::BTreeMap;

use super::class::{Class, Row};
use super::grade::Grade;
use crate::base::text::shorten;
use crate::tool::submission::Status;

/// In the order of the `grades`, and then those that belong to none of them.
pub fn rows(class: &Class, grades: &[Grade]) -> Vec<Row> {
    let plain = |name: String| name.to_lowercase();
    let mut namesakes = BTreeMap::<_, Vec<_>>::new();
    for one in &class.submissions {
        namesakes.entry(plain(one.plain_name())).or_default().push(&one.name);
    }
    let mut rows = Vec::new();
    for grade in grades {
        let others = namesakes.get(&plain(grade.identity.plain_name())).into_iter().flatten();
        let twins = others.filter(|other| ***other != grade.submission).map(|other| {
            format!("{other} has nearly the same name: is it a second hand-in, or another student?")
        });
        let failed = failed(grade).filter(|_| !grade.is_set_by_hand());
        let untimed = class.policy.iter().filter_map(|policy| policy.doubt(&grade.identity));
        let reasons = failed.into_iter().chain(grade.review.clone()).chain(twins);
        let reasons = reasons.chain(untimed.map(str::to_owned));
        rows.extend(reasons.map(|reason| Row::new(&grade.submission, &reason)));
    }
    [rows, class.review.clone()].concat()
}

/// Why the rules did not decide this grade, if they did not.
pub fn failed(grade: &Grade) -> Option<String> {
    let telling = telling_line(&grade.output);
    let telling =
        telling.map(|line| format!(" ({})", shorten(line.trim(), 200))).unwrap_or_default();
    // The last line of a crash says more than the traceback before it.
    let mut message = grade.message.lines();
    let message = [message.next(), message.next_back()].into_iter().flatten().collect::<Vec<_>>();
    (grade.status != Status::Graded)
        .then(|| format!("{}: {}{telling}", grade.status.words(), message.join(" … ")))
}

/// A compiler starts with its first error, and a traceback ends with it.
pub fn telling_line(output: &str) -> Option<&str> {
    let mut lines = output.lines().filter(|line| !line.trim().is_empty());
    let signs = ["error", "Error", "Exception", "multiple definition", "undefined reference"];
    let is_error = |line: &&str| signs.iter().any(|sign| line.contains(sign));
    lines.clone().find(is_error).or_else(|| lines.next_back())
}
