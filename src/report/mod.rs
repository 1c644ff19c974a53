//! Outcomes in, text out: for a terminal, and for the programs that read test results.

mod advice;
#[cfg(feature = "cli")]
pub mod audit;
#[cfg(feature = "cli")]
pub mod check;
mod diff;
mod explain;
#[cfg(feature = "cli")]
pub mod formats;
#[cfg(feature = "cli")]
pub mod html;
pub mod style;
pub mod terminal;
mod wording;

use crate::diagnose::Diagnosis;
use crate::run::{Outcome, Suite};
use crate::scenario::Scenario;

#[cfg(feature = "cli")]
pub use advice::on_seat;
pub use advice::{
    OTHER_RULES, cause_heading, diagnosis_notes, examples, reading_note, rules_to_follow, symptom,
};
pub use diff::diff;
pub use explain::{Boards, Explanation, explain};
pub use wording::{message, sentences};

/// One suite, run on one engine.
pub struct Run {
    pub suite: Suite,
    pub outcomes: Vec<Outcome>,
    pub diagnosis: Option<Diagnosis>,
}

pub struct Report<'a> {
    /// One for each game.
    pub runs: &'a [Run],
    /// The engine's command, or `None` for the reference engine.
    pub engine: Option<&'a str>,
    /// Explain every failure in full.
    pub everything: bool,
    /// The command that runs just this scenario.
    pub rerun: &'a dyn Fn(&Scenario) -> String,
}

impl Report<'_> {
    pub fn outcomes(&self) -> impl Iterator<Item = (&Run, &Outcome)> {
        self.runs.iter().flat_map(|run| run.outcomes.iter().map(move |outcome| (run, outcome)))
    }

    pub fn tally(&self) -> crate::run::Tally {
        self.outcomes().map(|(_, outcome)| outcome.status).collect()
    }
}
