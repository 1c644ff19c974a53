//! The engines of a class, each built on request and contained as in grading.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::text::{indent, shell_word};
use crate::tool::project::Assignment;
use crate::tool::submission::build::{Builder, Workspace};
use crate::tool::submission::{Submission, of_course};

pub struct ClassEngines {
    builder: Builder,
    submissions: Vec<Submission>,
    /// Those that name this class, for commands that we suggest.
    flags: String,
}

impl ClassEngines {
    pub fn open(class: &Path, assignment: &Assignment, contained: bool) -> Result<Self> {
        let paths = [("--class", class), ("--assignment", &assignment.file)];
        let flags =
            paths.map(|(flag, path)| format!("{flag} {}", shell_word(&path.to_string_lossy())));
        Ok(Self {
            submissions: of_course(class, assignment, None)?.submissions,
            builder: Builder::new(assignment, contained, &[class])?,
            flags: flags.join(" ") + if contained { "" } else { " --uncontained" },
        })
    }

    pub fn names(&self) -> Vec<&str> {
        self.submissions.iter().map(|submission| submission.identity.name.as_str()).collect()
    }

    pub fn build(&self, name: &str) -> Result<Workspace> {
        let found = self.submissions.iter().find(|submission| submission.identity.name == name);
        let submission = found.ok_or_else(|| Error::unknown("submission", name, &self.names()))?;
        self.builder.prepare(submission).map_err(|failed| {
            let output = indent(&failed.output, "  ");
            Error::new(format!("{name}: {}\n{output}", failed.message).trim_end())
        })
    }

    /// The flags with which `gamespec run` tests one submission.
    pub fn flags_for(&self, name: &str) -> String {
        format!("{} --submission={}", self.flags, shell_word(name))
    }
}
