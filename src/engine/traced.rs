//! How a reference in another program explains an answer. `docs/protocol.md` describes it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{EngineError, Reply, State};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// Null takes the fact back.
    Fact(String, Value),
    /// With the rules' own verdict, even where it was overridden.
    Decide(String, Value),
    /// A caption, perhaps with the position at that moment.
    Tell(String, Option<State>),
}

/// A decision's place among the events, its name, and the value to go on with.
pub type Forced = (usize, String, Value);

/// A crash has its events too: the next try may override the decision that led to it.
pub type Traced = (Result<Reply, EngineError>, Vec<Event>);
