//! The grades of a class, their tables, and the names of their files.

use super::class::{Class, Row};
use super::grade::Grade;
use super::points::FIXED_COLUMNS;
use super::review;
use crate::base::error::Result;
use crate::base::text::cell;
use crate::tool::submission::Fingerprint;

pub const GRADES: &str = "grades.csv";
pub const REVIEW: &str = "review.csv";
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

    pub(super) fn review_csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(["submission", "reason"])?;
        for Row { submission, reason } in &self.review {
            table.write_record([cell(submission), cell(reason)])?;
        }
        Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    pub(super) fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut bytes = Vec::new();
        let mut table = csv::Writer::from_writer(&mut bytes);
        let parts = self.class.columns.iter().map(|column| column.name.as_str());
        table.write_record(FIXED_COLUMNS.into_iter().chain(parts).map(cell))?;
        for grade in &self.grades {
            // An empty cell, so that no spreadsheet takes "not graded" for a zero.
            let points = |points: f64| grade.score.map(|_| points.to_string()).unwrap_or_default();
            let score = points(grade.score.unwrap_or_default());
            let fixed =
                [cell(&grade.submission), grade.status.name(), score, grade.max_score.to_string()];
            table.write_record(
                fixed.into_iter().chain(grade.parts.iter().map(|part| points(part.score))),
            )?;
        }
        drop(table);
        Ok(bytes)
    }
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
