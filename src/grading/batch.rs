//! Grades many submissions at once, and only those that have changed.

use super::grade::{Grade, Status};
use super::grader::{Graded, Grader};
use super::intake::Submission;
use super::results::Folder;
use crate::error::Result;
use crate::parallel;

pub struct Batch<'a> {
    pub grader: &'a Grader,
    pub out: &'a Folder,
    pub jobs: usize,
    /// Grade even what has not changed.
    pub again: bool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

pub enum Progress<'a> {
    Unchanged,
    Graded,
    Confirming(&'a str),
}

impl Batch<'_> {
    /// In the order of `submissions`. An error means that results cannot be stored.
    pub fn grade(&self, submissions: &[&Submission]) -> Result<Vec<Grade>> {
        let first_tries = parallel::try_map(submissions, self.jobs, |submission| {
            // Taken first: a submission that changes meanwhile is then graded again next time.
            let fingerprint = self.grader.fingerprint(submission);
            self.first_try(submission, &fingerprint).map(|grade| (fingerprint, grade))
        })?;
        let settle =
            |(submission, (fingerprint, grade)): (&&Submission, (String, Option<Grade>))| {
                grade.map(Ok).unwrap_or_else(|| {
                    (self.progress)(Progress::Confirming(&submission.identity.name));
                    self.store(self.grader.grade_alone(submission), &fingerprint)
                })
            };
        submissions.iter().zip(first_tries).map(settle).collect()
    }

    fn first_try(&self, submission: &Submission, fingerprint: &str) -> Result<Option<Grade>> {
        let stored = self.out.load(&submission.identity.name).filter(|stored| {
            !self.again && stored.fingerprint == fingerprint && stored.status != Status::NotGraded
        });
        if stored.is_some() {
            (self.progress)(Progress::Unchanged);
            return Ok(stored.map(brief));
        }
        let graded = self.grader.grade_among_others(submission);
        graded.map(|graded| self.store(graded, fingerprint)).transpose()
    }

    fn store(&self, Graded { mut grade, page }: Graded, fingerprint: &str) -> Result<Grade> {
        fingerprint.clone_into(&mut grade.fingerprint);
        self.out.store(&grade, page.as_bytes())?;
        (self.progress)(Progress::Graded);
        Ok(brief(grade))
    }
}

/// The class's files have no use for the failures, which in a large class would fill the memory.
fn brief(grade: Grade) -> Grade {
    Grade { failures: Vec::new(), ..grade }
}
