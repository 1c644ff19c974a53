//! Grades one submission.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::class::Class;
use super::feedback::Feedback;
use super::grade::{Grade, Part};
use super::monitored::MonitoredEngine;
use super::points::EXPLORE;
use super::rubric::{Rubric, carry_over};
use super::symptoms::{printed, symptoms};
use super::{cause, pages, search};
use crate::base::error::{Error, Result};
use crate::base::parallel::lock;
use crate::diagnose::{Diagnoser, Diagnosis};
use crate::report;
use crate::run::{self, Outcome, RunConfig};
use crate::tool::process::Launch;
use crate::tool::project::checks::Check;
use crate::tool::project::{Assignment, own_game};
use crate::tool::submission::build::{Builder, SubmissionError, Workspace, missing};
use crate::tool::submission::{Notes, Status, Submission};

pub struct Grader {
    pub(super) assignment: Assignment,
    pub rubric: Rubric,
    pub builder: Builder,
    /// By the name of the rules, and what is waived.
    diagnosers: Mutex<HashMap<String, Arc<Diagnoser>>>,
    /// Whether full marks get a short search. One for points makes that needless.
    searches_briefly: bool,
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
    /// Under which it was examined.
    config: RunConfig,
    /// The public scenarios, which are all that a student hears about.
    public: Vec<Outcome>,
    /// The failures that a search found, where they cost points.
    found: Vec<Outcome>,
    diagnosis: Diagnosis,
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
        let builder = Builder::new(&assignment, contained, private)?;
        rubric.class.fingerprint += &format!("-{}", builder.files.finish());
        let is_unsearched = assignment.explore.is_none_or(|explore| explore.points == 0.0);
        let searches_briefly =
            (is_unsearched || assignment.is_by_cause) && search::is_possible(rubric.config());
        Ok(Self { assignment, rubric, builder, diagnosers: Mutex::default(), searches_briefly })
    }

    fn diagnoser(&self, config: &RunConfig) -> Arc<Diagnoser> {
        let key = format!("{:?} {:?}", config.variant.options, config.waived);
        Arc::clone(
            lock(&self.diagnosers).entry(key).or_insert_with(|| Diagnoser::new(config).into()),
        )
    }

    pub fn class(&self) -> &Class {
        &self.rubric.class
    }

    /// It begins with the class's, and its pieces tell `changes` what has changed.
    pub fn fingerprint(&self, submission: &Submission) -> String {
        let own = self.builder.fingerprint(submission).add(&self.rubric.reference).finish();
        format!("{}-{}-{own}", self.class().fingerprint, submission.fingerprint())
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
        let (public, found, diagnosis, is_doubtful) = Default::default();
        let config = self.rubric.config().clone();
        let mut attempt = Attempt {
            grader: self,
            is_alone,
            grade,
            config,
            public,
            found,
            diagnosis,
            is_doubtful,
        };
        match attempt.run(submission) {
            Ok(()) => {}
            // Not even a check earns points then.
            Err(SubmissionError {
                status: status @ (Status::NotGraded | Status::NoEngine),
                message,
                timed_out,
                ..
            }) => {
                attempt.grade = self.class().blank_grade(&submission.identity, status, message);
                (attempt.public, attempt.found, attempt.diagnosis) = Default::default();
                // Finding that a project cannot be connected is slow, and the same each time.
                let is_settled = self.assignment.is_auto && !timed_out && !attempt.is_doubtful;
                attempt.is_doubtful = status == Status::NotGraded && !is_settled;
            }
            Err(SubmissionError { status, message, output, timed_out }) => {
                attempt.grade = Grade { status, message, output, ..attempt.grade };
                (attempt.public, attempt.found, attempt.diagnosis) = Default::default();
                attempt.is_doubtful |= timed_out;
            }
        }
        attempt
    }
}

impl Attempt<'_> {
    fn run(&mut self, submission: &Submission) -> Result<(), SubmissionError> {
        let mut workspace = self.grader.builder.unpack(submission)?;
        self.run_checks(&workspace, true)?;
        let built = workspace.build();
        let Notes { routine, doubtful } = workspace.notes.clone();
        self.grade.notes = [&routine[..], &doubtful].concat();
        self.grade.review = doubtful;
        let examined = match built {
            Ok(()) => self.examine(&workspace),
            Err(failed) if failed.status == Status::BuildFailed => {
                self.run_checks(&workspace, false)?;
                self.note_symptoms(&workspace, vec![failed.message.clone(), failed.output.clone()]);
                Err(failed)
            }
            fault => fault,
        };
        if workspace.has_started_gamespec() {
            let message = "the engine leaves the playing to gamespec, which earns nothing";
            return Err(SubmissionError::new(Status::NoEngine, message.to_owned()));
        }
        examined.map_err(|failed| match &workspace.missing_adapter {
            _ if failed.status == Status::NotGraded => failed,
            Some(folder) => Error::new(format!(
                "it does not run without an adapter: write one in {}, or make that an empty folder to grade it as it is",
                folder.display()
            ))
            .into(),
            None => missing::explain(&workspace, failed),
        })
    }

    fn examine(&mut self, workspace: &Workspace) -> Result<(), SubmissionError> {
        let Grader { assignment, rubric, searches_briefly, .. } = self.grader;
        let times = [assignment.timeout, assignment.limits.run];
        let mut monitored = MonitoredEngine::new(rubric.config(), workspace, times, self.is_alone);
        let waivers = workspace.recipe.waivers();
        let paper = &*monitored.sitting(|engine| rubric.paper_of(engine, &waivers.join(",")))?;
        let config = &paper.public.config;
        let diagnoser = self.grader.diagnoser(config);
        self.config = config.clone();
        if paper.listed.is_empty() {
            let why = "it cannot be given a position, and every scenario needs one";
            return Err(Error::new(why).help("add `built-in` to the assignment's `specs`").into());
        }
        self.note_waivers(&waivers);
        let passes = |outcomes: &[Outcome]| outcomes.iter().all(Outcome::passed);
        let find = monitored.sitting(|engine| {
            self.public = run::run(&paper.public, engine);
            let wants_search = *searches_briefly && passes(&self.public);
            let find = wants_search.then(|| search::briefly(config, engine)).flatten();
            engine.is_probed = true;
            self.diagnosis = match assignment.is_by_cause && engine.replies > 0 {
                true => {
                    let found = find.as_ref().map_or(&[][..], |find| &find.failures);
                    diagnoser.examine_thoroughly(&self.public, found, engine)
                }
                false => diagnoser.diagnose(&self.public, engine).unwrap_or_default(),
            };
            find
        });
        if !monitored.is_void() {
            if let Some(wanted) = &assignment.explore {
                let has_passed = passes(&self.public);
                let (part, found) = monitored.sitting(|engine| {
                    search::for_points(config, has_passed.then_some(engine), wanted)
                })?;
                self.award(part);
                self.found = found;
            }
            self.run_checks(workspace, false)?;
        }
        let told = self.note_symptoms(workspace, printed(&self.public));
        // Last, since the engine may keep what it sees here, and whatever ran later could print it.
        let hidden = monitored.sitting(|engine| run::run(&paper.hidden, engine));
        self.is_doubtful |= monitored.timed_out;
        let outcomes = [&self.public[..], &hidden].concat();
        let fault = monitored
            .machine_fault
            .take()
            .or_else(|| outcomes.iter().find_map(Outcome::machine_fault));
        if let Some(fault) = fault {
            return Err(Error::new(fault).into());
        }
        // Without the engine's words, which could give a hidden position away.
        let untold = symptoms(workspace, &printed(&hidden)).into_iter();
        for (cause, _) in untold.filter(|(cause, _)| !told.contains(cause)) {
            self.doubt_the_machine(format!("{cause}, in a hidden scenario"));
        }
        if monitored.replies == 0 {
            return Err(self.did_not_start());
        }
        self.grade.reading = config.variant.reading();
        let mut parts = rubric.score(paper, &outcomes);
        // What a diagnosis accounts for needs nobody's attention.
        let find = find.filter(|_| self.diagnosis.causes.is_empty());
        if assignment.is_by_cause {
            let found = find.iter().flat_map(|find| find.rule(config));
            cause::charge(&mut parts, config, &outcomes, &self.diagnosis, &Vec::from_iter(found));
            self.grade.review.extend(cause::doubt(&parts, &self.diagnosis));
            if let Some(find) = find.as_ref().filter(|_| self.found.is_empty()) {
                self.found.clone_from(&find.failures);
            }
        }
        if !waivers.is_empty() {
            let is_charged =
                |it: &_| assignment.is_by_cause && cause::has_a_cause(it, &self.diagnosis);
            carry_over(&mut parts, paper, is_charged);
        }
        parts.into_iter().for_each(|part| self.award(part));
        let missed = paper.listed.iter().zip(&outcomes);
        let missed = missed.filter(|(_, outcome)| !outcome.passed() && !outcome.is_out_of_reach());
        self.grade.missed = missed.map(|(at, _)| *at).collect();
        if let Some(find) = find.filter(|_| passes(&hidden)) {
            let example = find.names().first().map(|name| format!(": {name}")).unwrap_or_default();
            self.grade
                .review
                .push(format!("it passes every scenario, but {}{example}", find.summary));
            self.grade.found = find.file;
        }
        if outcomes.iter().all(|outcome| !outcome.passed() && outcome.status != run::Status::Failed)
        {
            self.grade.review.push("it started, but got to the end of no scenario".to_owned());
        }
        Ok(())
    }

    fn note_waivers(&mut self, waivers: &[&str]) {
        let own = waivers.iter().filter(|what| !self.grader.rubric.config().waives(what));
        self.grade.waived = own.map(|what| (*what).to_owned()).collect();
        let words: Vec<_> =
            self.grade.waived.iter().map(|it| self.config.waiver_in_words(it)).collect();
        if !words.is_empty() {
            self.grade.notes.push(format!("Not asked of this project: {}.", words.join("; ")));
        }
    }

    /// Looks at what failing programs `printed`, and at the checks. Returns the causes that it saw.
    fn note_symptoms(
        &mut self,
        workspace: &Workspace,
        mut printed: Vec<String>,
    ) -> Vec<&'static str> {
        let short = self.grade.parts.iter().filter(|part| part.score < part.max_score);
        let checks = short.filter(|part| part.name != EXPLORE);
        printed.extend(checks.flat_map(|part| [part.summary.clone(), part.output.clone()]));
        let found = symptoms(workspace, &printed);
        found.iter().for_each(|(cause, sign)| self.doubt_the_machine(format!("{cause}: {sign}")));
        found.into_iter().map(|(cause, _)| cause).collect()
    }

    fn doubt_the_machine(&mut self, reason: String) {
        self.grade.review.push(reason);
        self.grade.is_provisional = true;
    }

    fn did_not_start(&self) -> SubmissionError {
        let Some(outcome) = self.public.first() else {
            return SubmissionError::new(
                Status::DidNotStart,
                "the engine answered no request".to_owned(),
            );
        };
        let failed = SubmissionError::new(Status::DidNotStart, report::message(outcome));
        SubmissionError { output: outcome.log(), ..failed }
    }

    fn run_checks(&mut self, workspace: &Workspace, before_build: bool) -> Result<()> {
        let is_due = |check: &&Check| check.before_build() == before_build;
        for check in self.grader.assignment.checks.iter().filter(is_due) {
            let launch = |line: &str| workspace.launch(line);
            let result = check.run(&workspace.folder, &workspace.instructor_files, &launch)?;
            self.is_doubtful |= result.timed_out;
            if result.lacks_file {
                self.grade.review.push(format!("no points for {}: {}", check.name, result.summary));
            }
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
        let feedback = Feedback::new(&self.config, &self.public, self.diagnosis);
        let grade = Grade {
            score: self.grade.earned(),
            mistakes: feedback.mistakes(),
            failures: feedback.failures(),
            ..self.grade
        };
        Graded { page: pages::student(self.grader.class(), &grade, &feedback, &self.found), grade }
    }
}
