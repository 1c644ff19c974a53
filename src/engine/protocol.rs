//! Requests and replies, and their form on the wire. `docs/protocol.md` describes it.

use std::collections::BTreeMap;
use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Cause, EngineError};

pub const VERSION: u64 = 1;

/// The name of each kind of [`Request`].
pub const OPS: [&str; 5] = ["start", "set", "move", "moves", "choose"];

/// A position, or the part of one that an engine reports or a `then` names.
pub type State = Map<String, Value>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Start(State),
    Set(State),
    Move { by: Value, choice: Value },
    Moves,
    Choose,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The start, position or move was accepted.
    Done(State),
    Refused {
        message: String,
        state: State,
    },
    Moves(Vec<Value>),
    Chosen(Value),
    /// The engine lacks this operation or start option.
    Unsupported(String),
}

/// The first request to another program: which game it is to play, and under which rules.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub game: String,
    pub rules: String,
    pub options: BTreeMap<String, String>,
}

/// A request as another program gets it.
#[derive(Default)]
pub struct Sent {
    pub id: u64,
    pub op: &'static str,
    /// One JSON object, and a newline.
    pub line: Vec<u8>,
}

impl Sent {
    pub fn new<T: Serialize>(
        id: u64,
        op: &'static str,
        fields: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Self {
        let mut line = Vec::with_capacity(256);
        let write = || {
            write!(line, r#"{{"id":{id},"op":"{op}""#)?;
            for (key, value) in fields {
                write!(line, r#","{key}":"#)?;
                serde_json::to_writer(&mut line, &value)?;
            }
            writeln!(line, "}}")
        };
        write().expect("plain data serialises");
        Self { id, op, line }
    }

    /// With one more field.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.line.truncate(self.line.len() - "}\n".len());
        self.line.extend(format!(",\"{key}\":{}}}\n", json!(value)).bytes());
        self
    }
}

impl Hello {
    pub fn to_wire(&self, id: u64) -> Sent {
        let Self { game, rules, options } = self;
        let values = [json!(VERSION), json!(game), json!(rules), json!(options)];
        Sent::new(id, "hello", ["protocol", "game", "rules", "options"].into_iter().zip(values))
    }
}

impl Request {
    pub fn op(&self) -> &'static str {
        match self {
            Self::Start(_) => "start",
            Self::Set(_) => "set",
            Self::Move { .. } => "move",
            Self::Moves => "moves",
            Self::Choose => "choose",
        }
    }

    pub fn to_wire(&self, id: u64) -> Sent {
        let op = self.op();
        match self {
            Self::Start(options) => Sent::new(id, op, [("options", options)]),
            Self::Set(state) => Sent::new(id, op, [("state", state)]),
            Self::Move { by, choice } => Sent::new(id, op, [("by", by), ("move", choice)]),
            Self::Moves | Self::Choose => Sent::new::<()>(id, op, []),
        }
    }

    pub(super) fn from_wire(mut message: Value) -> Option<Self> {
        let mut take = |key: &str| message.get_mut(key).map(Value::take).unwrap_or_default();
        let object =
            |value: Value| if let Value::Object(fields) = value { fields } else { State::new() };
        Some(match take("op").as_str()? {
            "start" => Self::Start(object(take("options"))),
            "set" => Self::Set(object(take("state"))),
            "move" => Self::Move { by: take("by"), choice: take("move") },
            "moves" => Self::Moves,
            "choose" => Self::Choose,
            _ => return None,
        })
    }
}

impl Reply {
    pub fn state(&self) -> Option<&State> {
        match self {
            Self::Done(state) | Self::Refused { state, .. } => Some(state),
            _ => None,
        }
    }

    pub fn into_state(self) -> Option<State> {
        match self {
            Self::Done(state) | Self::Refused { state, .. } => Some(state),
            _ => None,
        }
    }

    /// Empty unless this answers `moves`.
    pub fn moves(&self) -> &[Value] {
        if let Self::Moves(moves) = self { moves } else { &[] }
    }

    /// Reads the answer to `request` from a message that carries its id.
    pub fn from_wire(
        request: &Request,
        mut message: Map<String, Value>,
    ) -> Result<Self, EngineError> {
        let mut take = |key: &str| message.remove(key).filter(|value| !value.is_null());
        let words = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let lacks = |part: &str| {
            let message = format!("the engine's reply to `{}` has no {part}", request.op());
            EngineError::new(Cause::BadReply, message)
        };
        if let Some(error) = take("error") {
            return Err(EngineError::new(
                Cause::Crash,
                format!("the engine crashed: {}", words(error)),
            ));
        }
        if let Some(what) = take("unsupported") {
            return Ok(Self::Unsupported(words(what)));
        }
        match (request, take("legal"), take("state")) {
            (Request::Choose, ..) => take("move").map(Self::Chosen).ok_or_else(|| lacks("`move`")),
            (Request::Moves, ..) => match take("moves") {
                Some(Value::Array(moves)) => Ok(Self::Moves(moves)),
                _ => Err(lacks("list called `moves`")),
            },
            (Request::Start(_), Some(Value::Bool(false)), _) => Ok(Self::Refused {
                message: take("message").map(words).unwrap_or_default(),
                state: State::new(),
            }),
            (Request::Move { .. }, Some(Value::Bool(false)), Some(Value::Object(state))) => {
                Ok(Self::Refused { message: take("message").map(words).unwrap_or_default(), state })
            }
            (Request::Move { .. }, legal, _) if !legal.as_ref().is_some_and(Value::is_boolean) => {
                Err(lacks("`legal` that is true or false"))
            }
            (_, _, Some(Value::Object(state))) => Ok(Self::Done(state)),
            _ => Err(lacks("object called `state`")),
        }
    }

    pub(super) fn into_wire(self, request: &Request) -> Value {
        match self {
            Self::Done(state) if matches!(request, Request::Move { .. }) => {
                json!({"legal": true, "state": state})
            }
            Self::Done(state) => json!({"state": state}),
            Self::Refused { message, .. } if matches!(request, Request::Start(_)) => {
                json!({"legal": false, "message": message})
            }
            Self::Refused { message, state } => {
                json!({"legal": false, "message": message, "state": state})
            }
            Self::Moves(moves) => json!({"moves": moves}),
            Self::Chosen(choice) => json!({"move": choice}),
            Self::Unsupported(what) => json!({"unsupported": what}),
        }
    }
}
