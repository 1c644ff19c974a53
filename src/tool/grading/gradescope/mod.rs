//! Gradescope's autograder: the zip that an instructor uploads, and what runs inside it.

mod binary;
mod metadata;
mod pack;
mod results;
mod scripts;

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::adjust::{Policy, Whom};
use super::class::Class;
use super::{Grade, Grader, review};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::tool::process::Sandbox;
use crate::tool::project::Assignment;
use crate::tool::submission::{Identity, Status, Submission};

pub use pack::{Extras, pack};

/// Grades `root/submission` and writes `root/results/results.json` within `limit`, whatever
/// happens. Returns what the staff should look at. An error means that it was not graded.
pub fn grade(assignment: &Path, root: &Path, limit: Duration) -> Result<Vec<String>> {
    let (started, (sender, receiver)) = (Instant::now(), mpsc::channel());
    let (file, folder) = (assignment.to_owned(), root.to_owned());
    thread::spawn(move || drop(sender.send(grade_submission(&file, &folder, limit))));
    // Gradescope's clock started before ours, and it shows nothing of a run that it has to stop.
    let graded = match receiver.recv_timeout(limit.mul_f64(0.9)) {
        Ok(graded) => graded,
        Err(RecvTimeoutError::Timeout) => Ok(out_of_time(started.elapsed())),
        Err(RecvTimeoutError::Disconnected) => Err(Error::new("the grader crashed")),
    };
    let mut review = Vec::new();
    let outcome = graded.and_then(|mut grade| {
        review.extend(review::failed(&grade).into_iter().chain(grade.review.clone()));
        review.extend(adjust(&mut grade, assignment, root)?);
        grade.score.ok_or_else(|| Error::new(&grade.message))?;
        Ok(results::graded(&grade, started.elapsed()))
    });
    let results = outcome.as_ref().map_or_else(|_| results::not_graded(), Clone::clone);
    files::write(&root.join("results/results.json"), format!("{results:#}\n"))?;
    outcome.map(|_| review)
}

fn out_of_time(time: Duration) -> Grade {
    let message = format!(
        "Time ran out: grading was stopped after {} s. Look for an endless loop, in your tests too.",
        time.as_secs()
    );
    Class::default().blank_grade(&Identity::default(), Status::DidNotStart, message)
}

/// Applies `late` and `overrides`. Returns why it could not.
fn adjust(grade: &mut Grade, assignment: &Path, root: &Path) -> Result<Option<String>> {
    let identity = metadata::read(root);
    // The scores were checked when the zip was packed.
    let whom = Whom::Only(identity.as_ref().map_or(&[], std::slice::from_ref));
    match (Policy::read(&Assignment::read(assignment)?, whom, f64::MAX)?, identity) {
        (None, _) => Ok(None),
        (_, Err(error)) => Ok(Some(format!("nothing was adjusted: {}", error.brief()))),
        (Some(policy), Ok(identity)) => {
            (grade.submission, grade.identity) = (identity.name.clone(), identity);
            policy.apply(grade);
            Ok(policy.doubt(&grade.identity).map(str::to_owned))
        }
    }
}

fn grade_submission(assignment: &Path, root: &Path, limit: Duration) -> Result<Grade> {
    let mut assignment = Assignment::read(assignment)?;
    // A slow stage then ends early enough for the others to earn their points.
    let limits = &mut assignment.limits;
    (limits.build, limits.run) = (limits.build.min(limit / 4), limits.run.min(limit / 5));
    let share = limit.div_f64(4.0 * assignment.checks.len().max(1) as f64);
    let commands = assignment.checks.iter_mut().filter(|check| check.command().is_some());
    commands.for_each(|check| check.timeout = check.timeout.min(share));
    let submission = root.join("submission");
    // Without a sandbox, `run_autograder` has the submission run as an unprivileged user.
    let contained = Sandbox::available().is_ok();
    let grader = Grader::new(assignment, None, contained, &[&submission, &root.join("results")])?;
    Ok(grader.grade_alone(&Submission::single(&submission)).grade)
}
