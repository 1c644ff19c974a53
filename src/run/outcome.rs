//! What came of a scenario, as plain data.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::difference::Difference;
use crate::base::packed::Packed;
use crate::engine::{Cause, EngineError, Exchange, Request, State};
use crate::model::word;
use crate::scenario::Scenario;

/// What a scenario lacks when the engine's other mistakes kept every game away from it.
pub const OUT_OF_REACH: &str = "a way there";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    Crashed,
    TimedOut,
    Skipped,
}

#[derive(Clone)]
pub struct Outcome {
    pub scenario: Arc<Scenario>,
    pub status: Status,
    pub time: Duration,
    record: Packed<Record>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    /// Every reply seen: one game for each seat.
    pub games: Vec<Vec<Exchange>>,
    /// The first thing that went wrong.
    pub failure: Option<Failure>,
    /// The operation, start option or field that the scenario needs and the engine lacks.
    pub lacks: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    /// Which of the record's games.
    pub game: usize,
    pub swapped: bool,
    pub problem: Problem,
    pub log: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Problem {
    /// The game's last reply is wrong. `expected` has only the fields that were checked.
    Wrong { expected: State, differences: Vec<Difference> },
    /// `request`, which follows the game's last exchange, got no usable reply.
    Broke { request: Request, error: EngineError },
    /// The drawn game differs from its snapshot, or has none.
    Snapshot { recorded: Option<String>, actual: String },
}

impl Problem {
    pub fn status(&self) -> Status {
        match self {
            Self::Broke { error, .. } if error.cause == Cause::Timeout => Status::TimedOut,
            Self::Broke { .. } => Status::Crashed,
            _ => Status::Failed,
        }
    }
}

impl Outcome {
    pub fn new(scenario: Arc<Scenario>, record: &Record, time: Duration) -> Self {
        let status = match (&record.failure, &record.lacks) {
            (Some(failure), _) => failure.problem.status(),
            (None, Some(_)) => Status::Skipped,
            (None, None) => Status::Passed,
        };
        Self { scenario, status, time, record: Packed::new(record) }
    }

    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }

    /// Such a scenario says nothing about the engine, for it or against it.
    pub fn is_out_of_reach(&self) -> bool {
        self.status == Status::Skipped && self.record().lacks.is_some_and(|it| it == OUT_OF_REACH)
    }

    pub fn record(&self) -> Record {
        self.record.get()
    }

    /// What the engine printed around the failure.
    pub fn log(&self) -> String {
        let record = (!self.passed()).then(|| self.record());
        record.and_then(|record| record.failure).map(|failure| failure.log).unwrap_or_default()
    }

    /// The drawn game, if all that is wrong is that its snapshot differs or is missing.
    pub fn new_snapshot(&self) -> Option<String> {
        let is_candidate = self.scenario.is_snapshot && self.status == Status::Failed;
        match is_candidate.then(|| self.record())?.failure?.problem {
            Problem::Snapshot { actual, .. } => Some(actual),
            _ => None,
        }
    }

    /// Turns this into a pass, once [`Self::new_snapshot`] has been recorded.
    pub fn accept_snapshot(&mut self) {
        let record = Record { failure: None, ..self.record() };
        *self = Self::new(Arc::clone(&self.scenario), &record, self.time);
    }

    /// A measure of how much was played.
    pub fn size(&self) -> usize {
        self.record.size()
    }

    /// Why the machine, and not the engine, is to blame for this outcome, if it is.
    pub fn machine_fault(&self) -> Option<String> {
        match (self.status == Status::Crashed).then(|| self.record())?.failure?.problem {
            Problem::Broke { error, .. } if error.cause == Cause::Machine => Some(error.message),
            _ => None,
        }
    }
}

/// As a clause: "south plays 3".
pub fn describe_request(request: &Request) -> String {
    match request {
        Request::Start(options) if options.is_empty() => "a game is started".to_owned(),
        Request::Start(options) => {
            let options: Vec<_> = options
                .iter()
                .map(|(option, value)| format!("{option}: {}", word(value)))
                .collect();
            format!("a game is started ({})", options.join(", "))
        }
        Request::Set(_) => "the position is set".to_owned(),
        Request::Move { by: Value::Null, choice } => format!("the move `{}` is made", word(choice)),
        Request::Move { by, choice } => format!("{} plays {}", word(by), word(choice)),
        Request::Moves => "the legal moves are asked for".to_owned(),
        Request::Choose => "a move is asked for".to_owned(),
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub total: usize,
    pub passed: usize,
    pub failed: usize,
    pub crashed: usize,
    pub timed_out: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn of(outcomes: &[Outcome]) -> Self {
        outcomes.iter().map(|outcome| outcome.status).collect()
    }

    pub fn add(&mut self, status: Status) {
        self.total += 1;
        *match status {
            Status::Passed => &mut self.passed,
            Status::Failed => &mut self.failed,
            Status::Crashed => &mut self.crashed,
            Status::TimedOut => &mut self.timed_out,
            Status::Skipped => &mut self.skipped,
        } += 1;
    }
}

impl FromIterator<Status> for Tally {
    fn from_iter<I: IntoIterator<Item = Status>>(statuses: I) -> Self {
        let mut tally = Self::default();
        statuses.into_iter().for_each(|status| tally.add(status));
        tally
    }
}

/// A tally for each rule that has outcomes, in teaching order.
pub fn by_rule(outcomes: &[Outcome]) -> Vec<(&str, Tally)> {
    let mut rules: Vec<(usize, &str, Tally)> = Vec::new();
    for Outcome { scenario, status, .. } in outcomes {
        let rule = scenario.source.rule.as_str();
        let at = rules.iter().position(|(_, known, _)| *known == rule).unwrap_or_else(|| {
            rules.push((scenario.source.game.schema().rule_rank(rule), rule, Tally::default()));
            rules.len() - 1
        });
        rules[at].2.add(*status);
    }
    rules.sort_by_key(|(rank, ..)| *rank);
    rules.into_iter().map(|(_, rule, tally)| (rule, tally)).collect()
}
