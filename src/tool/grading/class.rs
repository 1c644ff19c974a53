//! What the results of one class have in common. It names the hidden scenarios, so it is not for
//! students.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::adjust::Policy;
use super::changes::{Change, Mark};
use super::grade::{FORMAT, Grade, Part, total};
use crate::base::text::{one_line, shorten};
use crate::tool::submission::{Identity, Status};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Class {
    pub format: u32,
    pub title: String,
    /// Of the assignment, and the same on every machine.
    pub fingerprint: String,
    /// The rules, then the search, then the code checks.
    pub columns: Vec<Column>,
    /// Under `scoring: cause`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_by_cause: bool,
    /// The public ones first.
    pub scenarios: Vec<Listed>,
    /// Everybody, whichever shard they are in.
    pub submissions: Vec<Identity>,
    /// By submission or stray file, the folder or zip that it came from.
    #[serde(default)]
    pub downloads: BTreeMap<String, String>,
    /// In a shard, the fingerprint of everybody's files, to tell whether all shards saw the same.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub work: BTreeMap<String, String>,
    /// Those that a run is about to grade, so that what is stored for them is out of date.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub pending: BTreeSet<String>,
    /// What needs a look, and belongs to no grade.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub review: Vec<Row>,
    /// The assignment's `late` and `overrides`, as they were applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    /// Where to look whether those have been edited since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assignment: Option<String>,
    /// While a run is unfinished, the grades from before it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub before: BTreeMap<String, Mark>,
    /// What the last run changed, unless it was the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub max_score: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub rule: String,
    pub name: String,
    pub hidden: bool,
}

impl Class {
    pub fn max_score(&self) -> f64 {
        total(self.columns.iter().map(|column| column.max_score))
    }

    /// Gives a grade its final score.
    pub fn adjust(&self, grade: &mut Grade) {
        self.policy.as_ref().unwrap_or(&Policy::default()).apply(grade);
    }

    /// The grade of a submission that has earned nothing yet.
    pub fn blank_grade(&self, identity: &Identity, status: Status, message: String) -> Grade {
        Grade {
            format: FORMAT,
            submission: identity.name.clone(),
            status,
            score: (status != Status::NotGraded).then_some(0.0),
            max_score: self.max_score(),
            adjustments: Vec::new(),
            message,
            output: String::new(),
            notes: Vec::new(),
            review: Vec::new(),
            found: String::new(),
            is_provisional: false,
            reading: None,
            waived: Vec::new(),
            parts: self.columns.iter().map(Column::unearned).collect(),
            mistakes: Vec::new(),
            failures: Vec::new(),
            missed: Vec::new(),
            identity: identity.clone(),
            fingerprint: String::new(),
        }
    }
}

impl Column {
    pub fn unearned(&self) -> Part {
        let summary = "not run".to_owned();
        Part { name: self.name.clone(), max_score: self.max_score, summary, ..Part::default() }
    }
}

/// A reason for a person to look.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub submission: String,
    pub reason: String,
}

impl Row {
    pub fn new(submission: &str, reason: &str) -> Self {
        Self { submission: submission.to_owned(), reason: shorten(&one_line(reason), 600) }
    }
}
