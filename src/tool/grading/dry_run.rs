//! Tries an assignment on the instructor's own solution.

use std::path::Path;

use super::Grader;
use super::adjust::{Policy, Whom};
use crate::base::error::{Error, Result};
use crate::base::text::{indent, printable};
use crate::tool::console::print;
use crate::tool::submission::{Status, Submission};

/// Prints its grade. Returns whether that is full marks.
pub fn dry_run(grader: &Grader, solution: &Path) -> Result<bool> {
    Policy::read(&grader.assignment, Whom::Only(&[]), grader.class().max_score())?;
    let grade = grader.grade_alone(&Submission::single(solution)).grade;
    let score = grade.score.ok_or_else(|| Error::new(format!("not graded: {}", grade.message)))?;
    let mut text = String::new();
    if grade.status != Status::Graded {
        text += &format!(
            "{}: {}\n{}\n",
            grade.status.words(),
            grade.message,
            indent(&grade.output, "  ")
        );
    }
    text.extend(
        grade
            .failures
            .iter()
            .take(3)
            .filter(|one| !one.text.is_empty())
            .map(|one| format!("{}\n", one.text)),
    );
    let width = grade.parts.iter().map(|part| part.name.chars().count()).max().unwrap_or(0);
    for part in &grade.parts {
        let points = format!("{} / {}", part.score, part.max_score);
        text += &format!("{:width$}  {points:>13}  {}\n", part.name, part.summary);
        let missed = grade.missed.iter().map(|at| &grader.class().scenarios[*at]);
        let hidden = missed.filter(|one| one.hidden && one.rule == part.name);
        text.extend(hidden.map(|one| format!("    hidden: {}\n", one.name)));
        if part.score < part.max_score {
            text += &(indent(&part.details.join("\n"), "    ") + &indent(&part.output, "    "));
        }
    }
    text.extend(grade.review.iter().map(|reason| format!("review: {reason}\n")));
    let is_full = score == grade.max_score && grade.missed.is_empty();
    let verdict = if is_full { "Full marks" } else { "The solution falls short" };
    print(|out| {
        writeln!(out, "{}\n{verdict}: {score} of {} points.", printable(&text), grade.max_score)
    })?;
    Ok(is_full)
}
