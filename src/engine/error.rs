//! How an engine fails to give a usable reply.

use std::time::Duration;

use serde::{Deserialize, Serialize};

const UNREADABLE: &str = " cannot be right: ";

/// An engine gave no usable reply.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EngineError {
    pub cause: Cause,
    /// For a student, starting "the engine ...". It may hold the engine's own text.
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// An exception, a panic, an exit or a signal.
    Crash,
    /// A reply that breaks the protocol.
    BadReply,
    /// A refusal that looked right, and turned out to have changed something.
    Aftermath,
    Timeout,
    /// Not the engine's fault: the machine could not run it.
    Machine,
}

impl EngineError {
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self { cause, message: message.into() }
    }

    /// For a reply to `op` with a value that the game has not. `why` may begin with its field.
    pub(crate) fn unreadable(op: &str, why: &str) -> Self {
        Self::new(Cause::BadReply, format!("the engine's reply to `{op}`{UNREADABLE}{why}"))
    }

    /// Its name, and what is wrong with it.
    pub(crate) fn unreadable_field(&self) -> Option<(&str, &str)> {
        let (_, why) = self.message.split_once(UNREADABLE)?;
        why.strip_prefix('`')?.split_once("`: ").filter(|_| self.cause == Cause::BadReply)
    }

    pub fn timeout(limit: Duration) -> Self {
        let seconds = limit.as_secs_f64();
        let message = format!(
            "the engine did not answer within {seconds} s: look for a loop that never ends"
        );
        Self::new(Cause::Timeout, message)
    }
}
