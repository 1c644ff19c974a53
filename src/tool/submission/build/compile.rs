//! Runs the build of a private copy.

use super::{SubmissionError, Workspace, spares};
use crate::base::error::Error;
use crate::run::RunConfig;
use crate::tool::connect::{Site, connect};
use crate::tool::process::{Ending, Launch};
use crate::tool::submission::Status;

impl Workspace {
    /// If it fails, it is tried once more without the student's tests and other programs.
    pub fn build(&mut self) -> Result<(), SubmissionError> {
        if let Some(config) = self.unconnected.take() {
            return self.connect(&config);
        }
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

    fn connect(&mut self, config: &RunConfig) -> Result<(), SubmissionError> {
        let launch = |line: &str| self.play(line);
        let site = Site::new(&self.folder, &launch, config, self.build_time)?;
        let connection = connect(&site).map_err(|why| {
            let advice = "To grade it, supply a gamespec.yaml for it under `adapters`";
            let message =
                format!("it could not be connected: {}. {advice}", self.shorten_paths(&why));
            SubmissionError {
                timed_out: site.timed_out.get(),
                ..SubmissionError::new(Status::NotGraded, message)
            }
        })?;
        self.notes.routine.extend(connection.sentences(config));
        self.notes.doubtful.extend(connection.doubts);
        self.recipe = connection.recipe;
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
