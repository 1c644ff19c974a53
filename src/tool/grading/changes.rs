//! Whose grade a run has changed, from what, and why.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::grade::{Adjustment, Grade};
use crate::base::text::uncapitalised;
use crate::tool::submission::Status;

/// What a change in each piece of a grade's fingerprint means.
const CAUSES: [&str; 6] = [
    "gamespec changed",
    "the assignment changed",
    "the scenarios changed",
    "an overlay changed",
    "its files changed",
    "its attempt, its adapter, a readable file or the reference changed",
];

/// As much of a grade as it takes to explain the next one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    status: Status,
    pub score: Option<f64>,
    pub earned: Option<f64>,
    parts: Vec<(String, f64)>,
    adjustments: Vec<Adjustment>,
    fingerprint: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    pub submission: String,
    pub before: Option<f64>,
    pub after: Option<f64>,
    pub reason: String,
}

impl Mark {
    pub fn of(grade: &Grade) -> Self {
        Self {
            status: grade.status,
            score: grade.score,
            earned: grade.earned(),
            parts: grade.parts.iter().map(|part| (part.name.clone(), part.score)).collect(),
            adjustments: grade.adjustments.clone(),
            fingerprint: grade.fingerprint.clone(),
        }
    }

    /// `None` if the score is the same, or the new one is still to come.
    pub fn change_to(&self, grade: &Grade) -> Option<Change> {
        if self.score == grade.score || grade.fingerprint.is_empty() {
            return None;
        }
        let new = Self::of(grade);
        let regraded = (self.earned != new.earned)
            .then(|| format!("{}: {}", self.causes(&new), self.effects(&new)));
        let reason = regraded.into_iter().chain(self.readjustments(&new)).join("; ");
        Some(Change {
            submission: grade.submission.clone(),
            before: self.score,
            after: new.score,
            reason,
        })
    }

    fn causes(&self, new: &Self) -> String {
        let [old, new] = [self, new].map(|mark| mark.fingerprint.split('-').collect_vec());
        if old.len() != new.len() {
            return CAUSES[0].to_owned();
        }
        let pieces = CAUSES.iter().zip(old.iter().zip(&new));
        let mut causes =
            pieces.filter(|(_, (old, new))| old != new).map(|(cause, _)| cause).collect_vec();
        // The last piece changes with most of the others.
        if causes.len() > 1 {
            causes.retain(|cause| Some(*cause) != CAUSES.last());
        }
        match causes.is_empty() {
            true => "the same files gave another result".to_owned(),
            false => causes.iter().join(" and "),
        }
    }

    fn effects(&self, new: &Self) -> String {
        if self.status != new.status {
            return format!("{} became {}", self.status.words(), new.status.words());
        }
        let names = self.parts.iter().chain(&new.parts).map(|(name, _)| name).unique();
        let moved = names.filter_map(|name| {
            let points = |mark: &Self| {
                mark.parts.iter().find(|part| part.0 == *name).map_or(0.0, |part| part.1)
            };
            let (old, new) = (points(self), points(new));
            (old != new).then(|| format!("{name} {old} to {new}"))
        });
        moved.collect_vec().join(", ")
    }

    fn readjustments(&self, new: &Self) -> impl Iterator<Item = String> {
        let compare = |is_of_kind: fn(&&Adjustment) -> bool, gone: &str| {
            let reasons =
                [self, new].map(|mark| Some(&mark.adjustments.iter().find(is_of_kind)?.reason));
            match reasons {
                [old, Some(new)] if old != Some(new) => Some(uncapitalised(new)),
                [Some(_), None] => Some(gone.to_owned()),
                _ => None,
            }
        };
        let late = compare(|it| it.is_late, "no longer charged as late");
        late.into_iter().chain(compare(|it| it.sets_score, "its override was removed"))
    }
}
