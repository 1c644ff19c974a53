//! Grades many submissions at once, and only those that have changed.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::adjust::{Policy, Whom};
use super::carry::Earlier;
use super::class::{Class, Row};
use super::folder::Folder;
use super::grade::Grade;
use super::grader::{Graded, Grader};
use super::results::Results;
use crate::base::error::{Error, Result};
use crate::base::text::{count, one_line};
use crate::base::{files, parallel};
use crate::tool::console::note;
use crate::tool::submission::{Intake, Submission, is_document};

pub struct Batch<'a> {
    pub grader: &'a Grader,
    pub out: &'a Folder,
    pub jobs: usize,
    /// Grade even what has not changed.
    pub again: bool,
}

/// A submission, and its stored result if that still holds.
struct Job<'a> {
    submission: &'a Submission,
    fingerprint: String,
    kept: Option<Grade>,
}

impl Batch<'_> {
    /// Grades one `part` of the `class` that came from `download`, and writes the class's files.
    /// An error means that results cannot be stored.
    pub fn grade(
        &self,
        class: &Intake,
        (part, parts): (usize, usize),
        download: &Path,
    ) -> Result<Results> {
        for folder in self.grader.builder.unused_adapters(&class.submissions) {
            note(format_args!("warning: {} is named after no submission", folder.display()));
        }
        let ours: Vec<_> = class.submissions.iter().skip(part - 1).step_by(parts).collect();
        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").map_err(Error::new)?;
        let bar = ProgressBar::new(ours.len() as u64).with_style(style);
        bar.tick();
        let download = &download.canonicalize().unwrap_or_else(|_| download.to_owned());
        let earlier = Earlier::read(self.out, download)?;
        let is_shard = ours.len() < class.submissions.len();
        let work = class.submissions.iter().filter(|_| is_shard);
        let mut class = Class {
            work: work.map(|one| (one.identity.name.clone(), one.fingerprint())).collect(),
            submissions: class.submissions.iter().map(|one| one.identity.clone()).collect(),
            review: class.ignored.iter().filter_map(|name| stray(name)).collect(),
            ..self.grader.class().clone()
        };
        let names = class.submissions.iter().map(|one| &one.name);
        let names = names.chain(class.review.iter().map(|row| &row.submission));
        class.downloads =
            names.map(|name| (name.clone(), download.display().to_string())).collect();
        let mut carried = earlier.join(&mut class)?;
        self.read_policy(&mut class)?;
        let mut jobs = parallel::map(&ours, self.jobs, |submission| self.job(submission));
        retry_doubtful(&mut jobs, earlier.had_another_policy(class.policy.as_ref()));
        let mut stored = jobs.iter_mut().flat_map(|job| &mut job.kept).chain(&mut carried);
        stored.try_for_each(|grade| self.out.readjust(&class, grade))?;
        if earlier.exists() && jobs.iter().any(|job| job.kept.is_none()) {
            let unfinished = Class { before: earlier.marks.clone(), ..class.clone() };
            self.withdraw(unfinished, &jobs, &carried)?;
        }
        let store = |Graded { mut grade, page }, job: &Job| {
            job.fingerprint.clone_into(&mut grade.fingerprint);
            earlier.note_replacement(&class, &mut grade);
            self.out.store(&class, &mut grade, &page)?;
            bar.inc(1);
            Ok(brief(grade))
        };
        let first_tries = parallel::try_map(&jobs, self.jobs, |job| {
            if job.kept.is_some() {
                bar.inc(1);
                return Ok(job.kept.clone());
            }
            let graded = self.grader.grade_among_others(job.submission);
            graded.map(|graded| store(graded, job)).transpose()
        })?;
        let settle = |(job, grade): (&Job, Option<Grade>)| {
            grade.map(Ok).unwrap_or_else(|| {
                let name = one_line(&job.submission.identity.name);
                bar.set_message(format!("trying {name} again, alone"));
                store(self.grader.grade_alone(job.submission), job)
            })
        };
        let grades: Vec<_> = jobs.iter().zip(first_tries).map(settle).collect::<Result<_>>()?;
        bar.finish_and_clear();
        if let kept @ 1.. = jobs.iter().filter(|job| job.kept.is_some()).count() {
            note(format_args!(
                "note: kept {} that nothing has changed",
                count(kept, "earlier result")
            ));
        }
        let results = earlier.compare(class, [grades, carried].concat());
        self.out.finish(&results).map(|()| results)
    }

    fn read_policy(&self, class: &mut Class) -> Result<()> {
        let assignment = &self.grader.assignment;
        class.policy =
            Policy::read(assignment, Whom::Class(&class.submissions), class.max_score())?;
        class.assignment =
            assignment.file.canonicalize().ok().map(|file| file.display().to_string());
        let warning = class.policy.as_ref().and_then(|policy| policy.warning(&class.submissions));
        warning.inspect(|warning| note(format_args!("warning: {warning}")));
        Ok(())
    }

    fn job<'a>(&self, submission: &'a Submission) -> Job<'a> {
        // Taken first: a submission that changes meanwhile is then graded again next time.
        let fingerprint = self.grader.fingerprint(submission);
        let stored = self.out.load(&submission.identity.name);
        let kept = stored.filter(|stored| !self.again && stored.fingerprint == fingerprint);
        Job { submission, fingerprint, kept: kept.map(brief) }
    }

    /// Takes the grades that are about to change out of the class's files, in case the run is stopped.
    fn withdraw(&self, mut class: Class, jobs: &[Job], carried: &[Grade]) -> Result<()> {
        let due = jobs.iter().filter(|job| job.kept.is_none());
        class.pending.extend(due.map(|job| job.submission.identity.name.clone()));
        let grade = |job: &Job| {
            job.kept
                .clone()
                .unwrap_or_else(|| self.out.result_for(&class, &job.submission.identity))
        };
        let grades = jobs.iter().map(grade).chain(carried.iter().cloned()).collect();
        self.out.finish(&Results::new(class, grades))
    }
}

/// Has what the machine may have caused graded again, unless the run only applies a new policy.
fn retry_doubtful(jobs: &mut [Job], has_new_policy: bool) {
    let only_adjusts = has_new_policy && jobs.iter().all(|job| job.kept.is_some());
    let doubtful = jobs.iter_mut().filter(|job| job.kept.as_ref().is_some_and(|it| !it.is_final()));
    if !only_adjusts {
        doubtful.for_each(|job| job.kept = None);
    } else if let untried @ 1.. = doubtful.count() {
        note(format_args!(
            "note: only `late` or `overrides` changed; run this once more to retry {} that the machine may have caused",
            count(untried, "result")
        ));
    }
}

/// A loose file in the download may be somebody's work, unless it looks like the course's papers.
fn stray(name: &str) -> Option<Row> {
    let is_paper = is_document(name)
        || files::has_ending(Path::new(name), &["yaml", "yml", "json", "xls", "xlsx"]);
    (!is_paper).then(|| Row::new(name, "this file belongs to no submission, and was passed over"))
}

/// The class page counts the failures and quotes the first or the shortest of each kind. The
/// others' words would fill the memory in a large class.
fn brief(mut grade: Grade) -> Grade {
    let mut quoted = Vec::new();
    for failure in &mut grade.failures {
        failure.text = String::new();
        let own = (failure.status, failure.message.len());
        if quoted.iter().any(|(status, length)| *status == own.0 && *length <= own.1) {
            (failure.name, failure.message) = Default::default();
        } else {
            quoted.push(own);
        }
    }
    grade
}
