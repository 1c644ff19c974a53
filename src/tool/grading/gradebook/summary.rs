//! Tells the instructor what was entered, and what was not.

use std::io::{self, Write};
use std::path::Path;

use super::Filled;
use crate::base::error::Result;
use crate::base::text::{count, one_line};
use crate::tool::console::{note, print};
use crate::tool::grading::{Folder, REVIEW, Results, Row};

impl Filled {
    /// Whether every submission's grade was entered.
    pub fn is_whole(&self) -> bool {
        [&self.unmatched, &self.skipped, &self.not_graded].iter().all(|rows| rows.is_empty())
    }

    /// Has the review in `folder` name what was withheld, and points to it.
    pub fn add_to_review(&self, mut results: Results, folder: &Folder) -> Result<()> {
        let withheld = self.unmatched.iter().chain(&self.skipped);
        let withheld = withheld.map(|row| {
            Row::new(&row.submission, &format!("not entered in the gradebook: {}", row.reason))
        });
        results.review.extend(withheld.chain(self.by_id_alone.clone()));
        // The upload is written, and results may well be read-only.
        if let Err(error) = folder.update_review(&results) {
            note(format_args!("warning: {}", error.brief()));
        }
        let review = folder.0.join(REVIEW);
        if !review.exists() {
            note(format_args!(
                "warning: an earlier gamespec made these results, and nothing in them is marked for review: grade again before the upload"
            ));
        } else if !results.review.is_empty() {
            let things = count(results.review.len(), "thing");
            print(|out| {
                writeln!(out, "\n{things} to look at before the upload: {}", review.display())
            })?;
        }
        Ok(())
    }

    pub fn write_summary(
        &self,
        out: &mut dyn Write,
        file: &Path,
        unscaled: bool,
    ) -> io::Result<()> {
        let (grades, column) = (count(self.entered, "grade"), one_line(&self.column));
        writeln!(out, "Entered {grades} under \"{column}\" in {}", file.display())?;
        match self.maxima {
            Some((ours, theirs)) if unscaled => writeln!(
                out,
                "The scores are out of {ours}, and the gradebook's maximum is {theirs}."
            )?,
            Some((ours, theirs)) => writeln!(
                out,
                "Scaled from {ours} points to the gradebook's {theirs}; --unscaled turns that off."
            )?,
            None => {}
        }
        let lines = |rows: &[Row]| -> Vec<_> {
            rows.iter().map(|row| format!("{}: {}", row.submission, row.reason)).collect()
        };
        let lists = [
            ("Earlier grades that were replaced", &self.replaced),
            ("Exempt students, left as they were", &self.exempt),
            ("Students without a submission, left as they were", &self.without_submission),
            ("Submissions under another name than their student's", &lines(&self.by_id_alone)),
            ("Submissions that were not graded, so not entered", &lines(&self.not_graded)),
            ("Grades that the platform would skip, so not entered", &lines(&self.skipped)),
            ("Submissions that match no single student, so not entered", &lines(&self.unmatched)),
        ];
        for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(out, "\n{heading}:")?;
            lines.iter().try_for_each(|line| writeln!(out, "  {}", one_line(line)))?;
        }
        Ok(())
    }
}
