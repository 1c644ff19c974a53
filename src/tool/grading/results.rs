//! The grades of a class, their tables, and the names of their files.

use super::adjust::ADJUSTMENT;
use super::changes::Change;
use super::class::{Class, Row};
use super::grade::{Grade, total};
use super::points::FIXED_COLUMNS;
use super::review;
use crate::base::error::{Error, Result};
use crate::base::text::cell;
use crate::tool::submission::Fingerprint;

pub const GRADES: &str = "grades.csv";
pub const REVIEW: &str = "review.csv";
pub const CHANGES: &str = "changes.csv";
pub const CLASS_PAGE: &str = "class.html";
pub const REPORTS: &str = "reports";
/// File systems allow 255.
const MOST_NAME_BYTES: usize = 200;

/// A class with its grades, sorted by name.
pub struct Results {
    pub class: Class,
    pub grades: Vec<Grade>,
    pub review: Vec<Row>,
}

impl Results {
    pub fn new(class: Class, mut grades: Vec<Grade>) -> Self {
        grades.sort_by_cached_key(|grade| {
            (grade.submission.to_lowercase(), grade.submission.clone())
        });
        Self { review: review::rows(&class, &grades), class, grades }
    }

    /// The mean and the median, if anybody has a score.
    pub fn averages(&self) -> Option<(f64, f64)> {
        let mut scores: Vec<_> = self.grades.iter().filter_map(|grade| grade.score).collect();
        scores.sort_by(f64::total_cmp);
        let median = (scores.get(scores.len() / 2)? + scores[(scores.len() - 1) / 2]) / 2.0;
        Some((scores.iter().sum::<f64>() / scores.len() as f64, median))
    }

    pub(super) fn review_csv(&self) -> Result<Vec<u8>> {
        let row = |Row { submission, reason }: &Row| vec![cell(submission), cell(reason)];
        table(["submission", "reason"], self.review.iter().map(row))
    }

    pub(super) fn changes_csv(&self) -> Result<Vec<u8>> {
        let row = |Change { submission, before, after, reason }: &Change| {
            vec![cell(submission), points(*before), points(*after), cell(reason)]
        };
        table(
            ["submission", "before", "after", "reason"],
            self.class.changes.iter().flatten().map(row),
        )
    }

    pub(super) fn csv(&self) -> Result<Vec<u8>> {
        let parts = self.class.columns.iter().map(|column| column.name.as_str());
        let last = self.class.policy.as_ref().map(|_| ADJUSTMENT);
        let row = |grade: &Grade| {
            let (name, most) = (cell(&grade.submission), grade.max_score.to_string());
            let parts = grade.parts.iter().map(|part| part.score);
            let adjustment = last.map(|_| total(grade.adjustments.iter().map(|one| one.points)));
            let numbers =
                parts.chain(adjustment).map(|number| points(grade.score.and(Some(number))));
            [name, grade.status.name(), points(grade.score), most]
                .into_iter()
                .chain(numbers)
                .collect()
        };
        table(FIXED_COLUMNS.into_iter().chain(parts).chain(last), self.grades.iter().map(row))
    }
}

/// An empty cell for none, so that no spreadsheet takes "not graded" for a zero.
fn points(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

fn table<'a>(
    titles: impl IntoIterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let mut rows = [titles.into_iter().map(cell).collect()].into_iter().chain(rows);
    rows.try_for_each(|row| table.write_record(row)).map_err(Error::new)?;
    table.into_inner().map_err(Error::new)
}

/// The name itself where any system allows it, and else something like it that no other name gives.
pub fn file_stem(name: &str) -> String {
    let is_allowed = |letter: char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(letter);
    let mut stem: String =
        name.chars().map(|letter| if is_allowed(letter) { letter } else { '_' }).collect();
    while stem.len() > MOST_NAME_BYTES {
        stem.pop();
    }
    if stem == name && !name.is_empty() && !name.starts_with('.') {
        return stem;
    }
    format!("{}-{}", stem.trim_start_matches('.'), &Fingerprint::default().add(name).finish()[..12])
}
