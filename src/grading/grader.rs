//! Grades one submission.

use std::path::Path;

use super::class::Class;
use super::feedback::Feedback;
use super::fingerprint::Fingerprint;
use super::grade::{Grade, Part, Status, total};
use super::intake::Submission;
use super::pages;
use super::proctor::Proctor;
use super::rubric::{EXPLORE, Rubric};
use super::workshop::{Setback, Workshop, Workspace};
use crate::analysis::{Exploration, explore, findings_file};
use crate::assignment::checks::Check;
use crate::assignment::{Assignment, Explore, own_game};
use crate::error::{Error, Result};
use crate::process::Launch;
use crate::runner::{self, Outcome};
use crate::text::count;

pub struct Grader {
    assignment: Assignment,
    pub rubric: Rubric,
    pub workshop: Workshop,
}

pub struct Graded {
    pub grade: Grade,
    /// The student's report.
    pub page: String,
}

/// One go at a submission.
struct Attempt<'a> {
    grader: &'a Grader,
    is_alone: bool,
    grade: Grade,
    /// The public scenarios, which are all that a student hears about.
    public: Vec<Outcome>,
    /// Something went wrong that a busy machine could have caused.
    is_doubtful: bool,
}

impl Grader {
    /// `reference` overrides the assignment's. `private` are the submissions and the results.
    pub fn new(
        assignment: Assignment,
        reference: Option<Launch>,
        contained: bool,
        private: &[&Path],
    ) -> Result<Self> {
        let folder = Path::new(".").join(&assignment.folder);
        let reference =
            reference.or_else(|| Some(Launch::shell(assignment.reference.as_ref()?, &folder)));
        // The reference is trusted, and must not fail for being as slow as a student may not be.
        let own =
            reference.map(|launch| own_game(launch, assignment.limits.run)).unwrap_or_default();
        let mut rubric = Rubric::new(&assignment, &own)?;
        let workshop = Workshop::new(&assignment, contained, private)?;
        let both = (&rubric.class.fingerprint, workshop.files.finish());
        rubric.class.fingerprint = Fingerprint::default().add(both).finish();
        Ok(Self { assignment, rubric, workshop })
    }

    pub fn class(&self) -> &Class {
        &self.rubric.class
    }

    /// It begins with the class's.
    pub fn fingerprint(&self, submission: &Submission) -> String {
        let own = self.workshop.fingerprint(submission).add(&self.rubric.reference).finish();
        format!("{}-{own}", self.class().fingerprint)
    }

    /// The final word, for when nothing else is being graded.
    pub fn grade_alone(&self, submission: &Submission) -> Graded {
        self.attempt(submission, true).finish()
    }

    /// `None` after a time-out or a fault of the machine, which the others may have caused.
    pub fn grade_among_others(&self, submission: &Submission) -> Option<Graded> {
        let attempt = self.attempt(submission, false);
        (!attempt.is_doubtful).then(|| attempt.finish())
    }

    fn attempt(&self, submission: &Submission, is_alone: bool) -> Attempt<'_> {
        let grade = self.class().blank_grade(&submission.identity, Status::Graded, String::new());
        let mut attempt =
            Attempt { grader: self, is_alone, grade, public: Vec::new(), is_doubtful: false };
        match attempt.run(submission) {
            Ok(()) => {}
            Err(Setback { status: Status::NotGraded, message, .. }) => {
                attempt.grade =
                    self.class().blank_grade(&submission.identity, Status::NotGraded, message);
                attempt.public.clear();
                attempt.is_doubtful = true;
            }
            Err(Setback { status, message, output, timed_out }) => {
                attempt.grade = Grade { status, message, output, ..attempt.grade };
                attempt.public.clear();
                attempt.is_doubtful |= timed_out;
            }
        }
        attempt
    }
}

impl Attempt<'_> {
    fn run(&mut self, submission: &Submission) -> Result<(), Setback> {
        let workspace = self.grader.workshop.unpack(submission)?;
        self.grade.notes.clone_from(&workspace.notes);
        self.run_checks(&workspace, true)?;
        let examined = match workspace.build() {
            Ok(()) => self.examine(&workspace),
            Err(failed) if failed.status == Status::BuildFailed => {
                self.run_checks(&workspace, false)?;
                Err(failed)
            }
            fault => fault,
        };
        examined.map_err(|setback| match &workspace.missing_adapter {
            Some(folder) if setback.status != Status::NotGraded => Error::new(format!(
                "it does not run without an adapter: write one in {}, or make that an empty folder to grade it as it is",
                folder.display()
            ))
            .into(),
            _ => setback,
        })
    }

    fn examine(&mut self, workspace: &Workspace) -> Result<(), Setback> {
        let Grader { assignment, rubric, .. } = self.grader;
        let times = [assignment.timeout, assignment.limits.run];
        let mut proctor = Proctor::new(&rubric.public.setup, workspace, times, self.is_alone);
        self.public = proctor.sitting(|engine| runner::run(&rubric.public, engine));
        if !proctor.is_void() {
            if let Some(wanted) = &assignment.explore {
                let part = proctor.sitting(|engine| self.search(wanted, engine))?;
                self.award(part);
            }
            self.run_checks(workspace, false)?;
        }
        // Last, since the engine may keep what it sees here, and whatever ran later could print it.
        let hidden = proctor.sitting(|engine| runner::run(&rubric.hidden, engine));
        self.is_doubtful |= proctor.timed_out;
        let outcomes = [&self.public[..], &hidden].concat();
        let fault = proctor
            .machine_fault
            .take()
            .or_else(|| outcomes.iter().find_map(Outcome::machine_fault));
        if let Some(fault) = fault {
            return Err(Error::new(fault).into());
        }
        if !proctor.has_answered {
            return Err(self.did_not_start());
        }
        rubric.score(&outcomes).into_iter().for_each(|part| self.award(part));
        self.grade.missed = (0..outcomes.len()).filter(|at| !outcomes[*at].passed()).collect();
        Ok(())
    }

    fn did_not_start(&self) -> Setback {
        let Some(record) = self.public.first().map(Outcome::record) else {
            return Setback::new(Status::DidNotStart, "the engine answered no request".to_owned());
        };
        let setback = Setback::new(Status::DidNotStart, record.message());
        Setback { output: record.failure.map(|failure| failure.log).unwrap_or_default(), ..setback }
    }

    fn search(&self, wanted: &Explore, engine: &mut Proctor) -> Result<Part> {
        let part = |score, summary| Part {
            name: EXPLORE.to_owned(),
            score,
            max_score: wanted.points,
            summary,
            ..Part::default()
        };
        if !self.public.iter().all(Outcome::passed) {
            return Ok(part(
                0.0,
                "not searched: the public scenarios must all pass first".to_owned(),
            ));
        }
        let setup = &self.grader.rubric.public.setup;
        let found =
            explore(setup, engine, &Exploration { seed: wanted.seed, requests: wanted.requests });
        // Saying nothing about an unfamiliar position is no way to survive.
        if let Some(what) = &engine.withheld {
            return Ok(part(
                0.0,
                format!("the engine left out `{what}` in a position that no scenario has"),
            ));
        }
        Ok(match &found?[..] {
            [] => part(wanted.points, "a search found no disagreement with the rules".to_owned()),
            findings => Part {
                details: findings.iter().map(|finding| finding.name.clone()).collect(),
                output: format!(
                    "# Save this as found.yaml, and try `gamespec run found.yaml`.\n{}",
                    findings_file(setup, findings)
                ),
                ..part(
                    0.0,
                    format!(
                        "a search found {} with the rules",
                        count(findings.len(), "disagreement")
                    ),
                )
            },
        })
    }

    fn run_checks(&mut self, workspace: &Workspace, before_build: bool) -> Result<()> {
        let is_due = |check: &&Check| check.before_build() == before_build;
        for check in self.grader.assignment.checks.iter().filter(is_due) {
            let launch = |line: &str| workspace.launch(line);
            let result = check.run(&workspace.folder, &workspace.instructor_files, &launch)?;
            self.is_doubtful |= result.timed_out;
            self.award(Part {
                name: check.name.clone(),
                score: check.score(&result),
                max_score: check.points,
                summary: result.summary,
                details: result.findings,
                output: workspace.shorten_paths(&result.output),
            });
        }
        Ok(())
    }

    fn award(&mut self, part: Part) {
        if let Some(blank) = self.grade.parts.iter_mut().find(|blank| blank.name == part.name) {
            *blank = part;
        }
    }

    fn finish(self) -> Graded {
        let feedback = Feedback::new(&self.grader.rubric.public.setup, &self.public);
        let grade = Grade {
            score: self.grade.score.map(|_| total(self.grade.parts.iter().map(|part| part.score))),
            mistakes: feedback.mistakes(),
            failures: feedback.failures(),
            ..self.grade
        };
        Graded { page: pages::student(self.grader.class(), &grade, &feedback), grade }
    }
}
