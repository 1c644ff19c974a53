//! Runs the build of a private copy.

use super::{SubmissionError, Workspace, spares};
use crate::base::error::Error;
use crate::tool::process::{Ending, Launch};
use crate::tool::submission::Status;

impl Workspace {
    /// If it fails, it is tried once more without the student's tests and other programs.
    pub fn build(&mut self) -> Result<(), SubmissionError> {
        let missing = |line: &String| Launch::shell(line, &self.folder).missing_tool();
        if let Some(tool) = self.recipe.lines().find_map(missing) {
            return Err(Error::new(format!("`{tool}` is not installed, or not on PATH")).into());
        }
        let Err(failed) = self.build_once() else { return Ok(()) };
        if failed.status != Status::BuildFailed || failed.timed_out {
            return Err(failed);
        }
        let spares = spares::find(self, &failed.output);
        if spares.is_empty() {
            return Err(failed);
        }
        spares::without(self, &spares, || self.build_once()).map_err(|_| failed)?;
        let spares = spares.join(", ");
        self.notes.doubtful.push(format!("the build failed, and succeeded without {spares}"));
        Ok(())
    }

    fn build_once(&self) -> Result<(), SubmissionError> {
        let Some(line) = &self.recipe.build else { return Ok(()) };
        match self.launch(line).finish(self.build_time)? {
            built if built.succeeded() => Ok(()),
            built => Err(SubmissionError {
                output: self.shorten_paths(&built.output),
                timed_out: matches!(built.ending, Ending::TimedOut(_)),
                ..SubmissionError::new(Status::BuildFailed, format!("the build {}", built.ending))
            }),
        }
    }
}
