//! Sums a graded class up for the terminal.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::results::{CHANGES, CLASS_PAGE, GRADES, REPORTS, REVIEW};
use super::{Folder, Grade, Results};
use crate::base::error::{Error, Result};
use crate::base::text::{count, one_line, shorten};
use crate::report::on_seat;
use crate::report::style::{WARNING, paint};
use crate::tool::console::{note, print};
use crate::tool::submission::Status;

/// A larger class is summed up, and its rows are left to `grades.csv`.
const MOST_ROWS: usize = 40;
const MOST_SENTENCE: usize = 120;
const MOST_REVIEW_ROWS: usize = 20;

/// Says how the class did. Anybody who is not graded makes it an error.
pub fn summarise(results: &Results, out: &Folder) -> Result<()> {
    let grades = &results.grades;
    let name = |grade: &Grade| shorten(&one_line(&grade.submission), 40);
    let width = grades.iter().map(|grade| name(grade).chars().count()).max().unwrap_or(0);
    print(|text| {
        for grade in grades.iter().filter(|_| grades.len() <= MOST_ROWS) {
            let score = grade.score.map(|score| format!("{score:.2}")).unwrap_or_default();
            let status = match (grade.status, grade.mistakes.first()) {
                (Status::Graded, None) => String::new(),
                (Status::Graded, Some(first)) => shorten(
                    &one_line(&on_seat(first.seat.as_deref(), &first.symptom)),
                    MOST_SENTENCE,
                ),
                (status, _) => status.words(),
            };
            let late = grade.adjustments.iter().find(|adjustment| adjustment.is_late);
            let adjusted = match late {
                _ if grade.is_set_by_hand() => "(override) ".to_owned(),
                Some(late) if late.points == 0.0 => "(late, no charge) ".to_owned(),
                Some(late) => format!("(late: {}) ", late.amount()),
                None => String::new(),
            };
            let row = format!("{:width$}  {score:>7}  {adjusted}{status}", name(grade));
            writeln!(text, "{}", row.trim_end())?;
        }
        let averages = results.averages().map(|(mean, median)| {
            format!(": mean {mean:.1}, median {median:.1}, of {} points", results.class.max_score())
        });
        writeln!(text, "\n{}{}", count(grades.len(), "submission"), averages.unwrap_or_default())?;
        [("Grades", GRADES), ("Class page", CLASS_PAGE), ("For students", REPORTS)]
            .iter()
            .try_for_each(|(what, file)| {
                writeln!(text, "{what:<13} {}", out.0.join(file).display())
            })
    })?;
    let has = |status| grades.iter().any(|grade| grade.status == status);
    if grades.len() > 1
        && !has(Status::Graded)
        && (has(Status::BuildFailed) || has(Status::DidNotStart))
    {
        note(
            "warning: no engine ran at all. Try the assignment on your own solution, with --dry-run",
        );
    }
    let mut causes = BTreeMap::<_, Vec<_>>::new();
    for grade in grades.iter().filter(|grade| grade.score.is_none()) {
        causes.entry(&grade.message).or_default().push(name(grade));
    }
    let not_graded = causes.iter().map(|(cause, names)| {
        Error::new(format!("not graded ({}): {cause}", shorten(&names.join(", "), 200)))
            .help("these have no score; put it right and run the same command again")
    });
    print(|text| write_changes(text, results, out))?;
    print(|text| write_review(text, results, out))?;
    Error::any(not_graded)
}

fn write_changes(text: &mut dyn Write, results: &Results, out: &Folder) -> io::Result<()> {
    let changes = match results.class.changes.as_deref() {
        None => return Ok(()),
        Some([]) => return writeln!(text, "\nNo grade has changed."),
        Some(changes) => changes,
    };
    writeln!(text, "\n{} changed:", count(changes.len(), "grade"))?;
    for change in changes.iter().take(MOST_ROWS) {
        let [before, after] = [change.before, change.after]
            .map(|score| score.map_or("no score".to_owned(), |score| score.to_string()));
        let (name, reason) = (shorten(&one_line(&change.submission), 40), one_line(&change.reason));
        writeln!(text, "  {name}: from {before} to {after}; {}", shorten(&reason, 200))?;
    }
    writeln!(text, "The whole list is in {}", out.0.join(CHANGES).display())
}

fn write_review(text: &mut dyn Write, results: &Results, out: &Folder) -> io::Result<()> {
    let (rows, file) = (&results.review, out.0.join(REVIEW));
    if rows.is_empty() {
        return writeln!(text, "\nNothing needs a look before the upload.");
    }
    let heading = format!("{} to look at before the upload", count(rows.len(), "thing"));
    writeln!(text, "\n{}:", paint(WARNING.bold(), heading))?;
    for row in rows.iter().take(MOST_REVIEW_ROWS) {
        writeln!(
            text,
            "  {}: {}",
            shorten(&one_line(&row.submission), 40),
            shorten(&row.reason, 200)
        )?;
    }
    writeln!(text, "The whole list is in {}", file.display())
}
