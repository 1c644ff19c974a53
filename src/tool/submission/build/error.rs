//! Why a submission has no engine to run.

use crate::base::error::Error;
use crate::tool::submission::{Status, Unusable};

pub struct SubmissionError {
    pub status: Status,
    /// One sentence for the student, or for `NotGraded` the instructor.
    pub message: String,
    pub output: String,
    pub timed_out: bool,
}

impl SubmissionError {
    pub fn new(status: Status, message: String) -> Self {
        Self { status, message, output: String::new(), timed_out: false }
    }
}

/// An error of ours is never the student's fault.
impl From<Error> for SubmissionError {
    fn from(error: Error) -> Self {
        Self::new(Status::NotGraded, error.brief())
    }
}

impl From<Unusable> for SubmissionError {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Empty(message) => Self::new(Status::Empty, message),
            Unusable::Rejected(message) => Self::new(Status::Unreadable, message),
            Unusable::Machine(error) => error.into(),
        }
    }
}
