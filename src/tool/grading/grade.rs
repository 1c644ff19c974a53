//! One submission's result, as it is stored. A student may see all of it.

use serde::{Deserialize, Serialize};

use crate::run;
use crate::tool::submission::{Identity, Status};

/// Of every stored file. A later version may add fields, but must go on reading these.
pub const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Grade {
    pub format: u32,
    pub submission: String,
    pub status: Status,
    /// With its adjustments. `None` when it was not graded.
    pub score: Option<f64>,
    pub max_score: f64,
    /// What lies between the sum of the parts and the score, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<Adjustment>,
    /// Explains any status but `graded`.
    pub message: String,
    /// What the compiler printed, or an engine that did not start.
    pub output: String,
    /// What was put right while unpacking.
    pub notes: Vec<String>,
    /// What a person should see before the grade goes out, besides its status.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub review: Vec<String>,
    /// A scenario file that the engine fails, although it passes those of the assignment.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub found: String,
    /// The machine may have cost it points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_provisional: bool,
    /// Where the rules allow several, the one that it was graded by: `capture=always`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reading: Option<String>,
    /// What its interface cannot be asked, besides what the assignment waives for all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived: Vec<String>,
    /// In the order of the class's columns.
    pub parts: Vec<Part>,
    /// The diagnosis of the public scenarios.
    pub mistakes: Vec<Mistake>,
    /// The public scenarios that did not pass.
    pub failures: Vec<Failure>,
    /// Every scenario that did not pass, as its place in the class's list.
    pub missed: Vec<usize>,
    pub identity: Identity,
    /// Changes whenever anything does that could change the result.
    pub fingerprint: String,
}

/// For lateness, or by an override.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adjustment {
    pub points: f64,
    pub reason: String,
    /// The instructor's own words.
    pub comment: String,
    pub is_late: bool,
    pub sets_score: bool,
}

/// A rule, the search or a code check.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
    /// Why that score: "7 of 9 scenarios passed".
    pub summary: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    pub id: String,
    /// The one side that it affects.
    pub seat: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rule: String,
    pub symptom: String,
    pub hint: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub rule: String,
    pub name: String,
    pub status: run::Status,
    pub message: String,
    /// The whole explanation, with boards. Only those that the report shows in full have it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

impl Adjustment {
    /// Its points, with their sign.
    pub fn amount(&self) -> String {
        format!("{}{}", if self.points > 0.0 { "+" } else { "" }, self.points)
    }
}

impl Grade {
    /// The score before any adjustment.
    pub fn earned(&self) -> Option<f64> {
        (self.status != Status::NotGraded).then(|| total(self.parts.iter().map(|part| part.score)))
    }

    pub fn is_late(&self) -> bool {
        self.identity.late || self.adjustments.iter().any(|adjustment| adjustment.is_late)
    }

    pub fn is_set_by_hand(&self) -> bool {
        self.adjustments.iter().any(|adjustment| adjustment.sets_score)
    }

    /// Whether nothing that is installed or mended on the machine would change it.
    pub fn is_final(&self) -> bool {
        use Status::{BuildFailed, DidNotStart, NotGraded};
        !self.is_provisional && !matches!(self.status, NotGraded | BuildFailed | DidNotStart)
    }

    /// To follow "its result".
    pub fn worth(&self) -> String {
        self.score.map(|score| format!(" of {score} points")).unwrap_or_default()
    }
}

/// Adds points up, without the dust that binary fractions leave.
pub fn total(points: impl IntoIterator<Item = f64>) -> f64 {
    points.into_iter().fold(0.0, |sum, points| sum + (points * 100.0).round()) / 100.0
}

/// The `passed` share of `points`, to the nearest hundredth, but never all of them after a failure.
pub fn share(points: f64, passed: usize, out_of: usize) -> f64 {
    // A rule that one reading has no use for.
    if out_of == 0 {
        return points;
    }
    let (all, passed, out_of) = ((points * 100.0).round() as u64, passed as u64, out_of as u64);
    let nearest = (2 * all * passed + out_of) / (2 * out_of);
    nearest.min(all.saturating_sub(u64::from(passed < out_of))) as f64 / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_half_up_and_a_failure_always_costs_something() {
        assert_eq!(share(10.0, 2, 3), 6.67);
        assert_eq!(share(10.0, 1, 3), 3.33);
        assert_eq!(share(1.0, 1, 8), 0.13);
        assert_eq!(share(14.29, 9, 9), 14.29);
        assert_eq!(share(10.0, 4999, 5000), 9.99);
        assert_eq!(share(0.0, 1, 2), 0.0);
        assert_eq!(total([0.1, 0.2]).to_string(), "0.3");
    }
}
