//! What an engine is: the typed [`Engine`] that Rust code implements, and the untyped [`Driver`]
//! through which the rest of the crate talks to any engine.

mod error;
mod local;
pub mod protocol;
mod serve;
mod traced;
mod watched;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::error::Error;

pub use error::{Cause, EngineError};
pub use local::Local;
pub use protocol::{Reply, Request, State};
pub use serve::serve;
pub use traced::{Event, Forced, Traced};
pub use watched::{Job, MakeDriver, run_watched};

/// The time limit for one request.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);

pub fn timeout_from_seconds(seconds: f64) -> Result<Duration, Error> {
    if (0.001..=86_400.0).contains(&seconds) {
        Ok(Duration::from_secs_f64(seconds))
    } else {
        Err(Error::new(format!("{seconds:?} seconds cannot be a time limit"))
            .help("use 0.001 to 86400"))
    }
}

/// The Rust types of a game, which scenario values are converted to and from.
///
/// The built-in games implement it. Implement it yourself to test a game of your own.
pub trait Game: 'static {
    /// What scenario files give as `game`.
    const NAME: &'static str;
    /// A whole position: what `given` holds and `then` checks.
    type State: Serialize + DeserializeOwned;
    /// The options of `given: {start: ...}`.
    type Start: DeserializeOwned;
    /// Who makes a move.
    type Side: DeserializeOwned;
    /// A move, legal or not.
    type Move: Serialize + DeserializeOwned;

    /// Draws a position of your own game for failures and snapshots. Without it they list the
    /// fields.
    fn draw(_state: &Self::State) -> Option<String> {
        None
    }
}

/// A Rust implementation of the game `G`. Every scenario gets a new value.
pub trait Engine<G: Game> {
    /// Sets up a new game, or says why the options are not allowed.
    fn start(&mut self, options: G::Start) -> Result<(), String>;

    /// Takes on a position, whatever the engine held before.
    fn set(&mut self, state: G::State);

    /// Makes a move, or says why it is not allowed. A panic is a crash, never a refusal.
    fn play(&mut self, by: G::Side, choice: G::Move) -> Result<(), String>;

    /// The current position.
    fn state(&self) -> G::State;

    /// The legal moves, in any order. `None` means that the engine does not list them.
    fn moves(&self) -> Option<Vec<G::Move>> {
        None
    }

    /// The move that a bot would make. `None` means that the engine is not a bot.
    fn choose(&mut self) -> Option<G::Move> {
        None
    }
}

/// Any engine, in this process or another, one request at a time.
pub trait Driver {
    /// After an error the engine has lost its game; the next `start` or `set` begins afresh.
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError>;

    /// What the engine has printed since the last call, capped in length.
    fn take_log(&mut self) -> String {
        String::new()
    }

    /// Its game's schema, as YAML text or as JSON, if it is a reference that sends one.
    fn schema(&mut self) -> Option<Value> {
        None
    }

    /// [`Self::ask`], with the events of its trace and with some decisions `forced`.
    fn trace(&mut self, request: &Request, _forced: &[Forced]) -> Traced {
        (self.ask(request), Vec::new())
    }

    /// Those of the current position. None if the engine does not say.
    fn legal_moves(&mut self) -> Vec<Value> {
        self.ask(&Request::Moves).map(|reply| reply.moves().to_vec()).unwrap_or_default()
    }
}

/// The side to move. Null once the game is over, and in a game without turns.
pub fn turn(state: &State) -> Value {
    state.get("turn").cloned().unwrap_or_default()
}

pub fn has_winner(state: &State) -> bool {
    state.get("winner").is_some_and(|winner| !winner.is_null())
}

/// It has a winner, or says that nobody is to move.
pub fn is_over(state: &State) -> bool {
    has_winner(state) || state.get("turn").is_some_and(Value::is_null)
}

/// The fields of a built-in game's own struct.
pub fn to_state(fields: &impl Serialize) -> State {
    match serde_json::to_value(fields) {
        Ok(Value::Object(state)) => state,
        _ => unreachable!("a struct serialises to an object"),
    }
}

/// A request with its reply. A list of these, from a `start` or `set` on, is one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub request: Request,
    pub reply: Reply,
}

/// The game that `requests` make, as far as `ask` gives replies.
pub fn record<'a>(
    requests: impl IntoIterator<Item = &'a Request>,
    mut ask: impl FnMut(&Request) -> Result<Reply, EngineError>,
) -> Vec<Exchange> {
    let answer =
        |request: &Request| Some(Exchange { reply: ask(request).ok()?, request: request.clone() });
    requests.into_iter().map_while(answer).collect()
}

/// Writes `4.0` as `4` throughout, since many languages do not tell them apart.
pub fn standard_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(standard_numbers),
        Value::Object(fields) => fields.values_mut().for_each(standard_numbers),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) =
                number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 1e15)
            {
                *value = Value::from(whole as i64);
            }
        }
        _ => {}
    }
}
