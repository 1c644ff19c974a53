//! What the results of one class have in common. It names the hidden scenarios, so it is not for
//! students.

use serde::{Deserialize, Serialize};

use super::grade::{FORMAT, Grade, Part, Status, total};
use super::intake::Identity;

#[derive(Clone, Serialize, Deserialize)]
pub struct Class {
    pub format: u32,
    pub title: String,
    /// Of the assignment, and the same on every machine.
    pub fingerprint: String,
    /// The rules, then the search, then the code checks.
    pub columns: Vec<Column>,
    /// The public ones first.
    pub scenarios: Vec<Listed>,
    /// Everybody, whichever shard they are in.
    pub submissions: Vec<Identity>,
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

    /// The grade of a submission that has earned nothing yet.
    pub fn blank_grade(&self, identity: &Identity, status: Status, message: String) -> Grade {
        Grade {
            format: FORMAT,
            submission: identity.name.clone(),
            status,
            score: (status != Status::NotGraded).then_some(0.0),
            max_score: self.max_score(),
            message,
            output: String::new(),
            notes: Vec::new(),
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
