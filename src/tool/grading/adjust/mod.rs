//! What the assignment's `late` and `overrides` do to a score. None of it needs an engine to run.

mod overrides;
mod times;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::grade::{Adjustment, Grade, total};
use super::tables::Directory;
use crate::base::error::Result;
use crate::base::text::count;
use crate::tool::project::{Assignment, Late, Time};
use crate::tool::submission::{Identity, Platform};
use overrides::Override;

/// The column of `grades.csv` that makes a row add up.
pub const ADJUSTMENT: &str = "adjustment";

/// Ends a row of the review that a change to the override settles.
pub const SHOULD_IT_STAY: &str = "should its override stay?";

/// With its tables read, and their rows by submission.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    late: Option<Late>,
    times: BTreeMap<String, Time>,
    overrides: BTreeMap<String, Override>,
}

/// The submissions that the tables are read for.
#[derive(Clone, Copy)]
pub enum Whom<'a> {
    Class(&'a [Identity]),
    /// Rows about others are checked, and then passed over.
    Only(&'a [Identity]),
}

impl Policy {
    /// `None` if the assignment has neither key.
    pub fn read(assignment: &Assignment, whom: Whom, max_score: f64) -> Result<Option<Self>> {
        if assignment.late.is_none() && assignment.overrides.is_none() {
            return Ok(None);
        }
        let (Whom::Class(submissions) | Whom::Only(submissions)) = whom;
        let directory = Directory::new(submissions);
        let find = |cell: &str| match whom {
            Whom::Only(_) if directory.find(cell).is_empty() => Ok(None),
            _ => directory.require(cell).map(|name| Some(name.to_owned())),
        };
        let times = assignment.times.as_ref().map(|file| times::read(file, &directory, &find));
        let overrides = assignment.overrides.as_ref();
        let overrides = overrides.map(|file| overrides::read(file, &find, max_score));
        Ok(Some(Self {
            late: assignment.late,
            times: times.transpose()?.unwrap_or_default(),
            overrides: overrides.transpose()?.unwrap_or_default(),
        }))
    }

    /// Sets the final score. Whatever was adjusted before is forgotten.
    pub fn apply(&self, grade: &mut Grade) {
        let own = self.overrides.get(&grade.submission).cloned().unwrap_or_default();
        if own.score.is_none() || grade.score != own.score {
            grade.review.retain(|reason| !reason.ends_with(SHOULD_IT_STAY));
        }
        (grade.score, grade.adjustments) = (grade.earned(), Vec::new());
        let adjustment = |points, reason| Adjustment { points, reason, ..Adjustment::default() };
        if let Some((earned, (percent, how))) = grade.score.zip(self.lateness(&grade.identity)) {
            let late = match own.is_excused {
                true => adjustment(0.0, format!("{how}, and excused")),
                // The score is rounded, and not the loss, so that a half goes to the student.
                false => adjustment(
                    total([earned * (100.0 - percent) / 100.0 + 1e-9, -earned]),
                    format!("{how}: {percent}% off"),
                ),
            };
            grade.score = Some(total([earned, late.points]));
            grade.adjustments.push(Adjustment { is_late: true, ..late });
        }
        if let Some(score) = own.score {
            let points = total([score, -grade.score.unwrap_or(0.0)]);
            let set = adjustment(points, format!("Set to {score} by the instructor"));
            grade.adjustments.push(Adjustment { sets_score: true, ..set });
            grade.score = Some(score);
        }
        if own.comment.is_empty() {
            return;
        } else if own.score.is_none() && (!own.is_excused || grade.adjustments.is_empty()) {
            grade.adjustments.push(adjustment(0.0, "From the instructor".to_owned()));
        }
        grade
            .adjustments
            .last_mut()
            .into_iter()
            .for_each(|last| last.comment = own.comment.clone());
    }

    fn time(&self, identity: &Identity) -> Option<Time> {
        self.times.get(&identity.name).copied().or(identity.handed_in)
    }

    /// The percentage that it loses, and how late it is.
    fn lateness(&self, identity: &Identity) -> Option<(f64, String)> {
        let Late { percent, is_daily, due } = self.late?;
        let Some((time, due)) = self.time(identity).zip(due) else {
            return (identity.late && !is_daily).then(|| (percent, "Handed in late".to_owned()));
        };
        let days = time.days_after(due);
        let how = if is_daily { count(days as usize, "day") + " late" } else { "Late".to_owned() };
        let percent = if is_daily { total([percent * days as f64]).min(100.0) } else { percent };
        (days > 0).then(|| (percent, format!("{how} (handed in {time}, due {due})")))
    }

    /// Why `late` cannot decide about this one, if it is the exception.
    pub fn doubt(&self, identity: &Identity) -> Option<&'static str> {
        let late = self.late.filter(|late| late.due.is_some() && self.time(identity).is_none())?;
        let own = self.overrides.get(&identity.name);
        let has_times = [Platform::Gradescope, Platform::Blackboard, Platform::Brightspace]
            .contains(&identity.platform);
        match identity.late {
            _ if own.is_some_and(|own| own.is_excused || own.score.is_some()) => None,
            true => late.is_daily.then_some(
                "it is marked as late, but has no time and so lost nothing: give `late` its `times`, or a `penalty`",
            ),
            false if identity.platform == Platform::Canvas => None,
            false => (has_times || !self.times.is_empty())
                .then_some("it is not known when it was handed in, so it counts as on time"),
        }
    }

    /// If `late` can apply to none of the `submissions`.
    pub fn warning(&self, submissions: &[Identity]) -> Option<&'static str> {
        let late = self.late?;
        let is_timed = submissions.iter().any(|one| self.time(one).is_some());
        match (is_timed, late.due) {
            _ if submissions.iter().any(|one| one.platform == Platform::Canvas) => None,
            (true, Some(_)) => None,
            (true, None) => Some(
                "this download has times and no late marks, so `late` costs nobody anything until it has a `due`",
            ),
            (false, _) => Some(
                "this download does not say who was late, so `late` costs nobody anything until it has a `due` and `times`",
            ),
        }
    }
}
