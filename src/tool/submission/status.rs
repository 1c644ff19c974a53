//! How far a submission got.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Graded,
    /// The engine answered no request.
    DidNotStart,
    BuildFailed,
    /// No recipe suits its files, or it leaves the playing to gamespec.
    NoEngine,
    /// A corrupt, oversized or escaping archive.
    Unreadable,
    Empty,
    /// The machine or the set-up is at fault, so there is no score.
    NotGraded,
}

impl Status {
    /// As stored.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    pub fn words(self) -> String {
        self.name().replace('_', " ")
    }
}
