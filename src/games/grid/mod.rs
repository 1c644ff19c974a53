//! What the games share in which two sides take turns to put a piece on a grid.

mod lines;
mod position;
mod turns;

use serde_yaml::Value;

use crate::model::GameSchema;

pub use lines::{after_a_piece, list};
pub(super) use position::position_types;
pub use position::{Player, read, write};
pub use turns::{admit, begin, conclude, piece};

/// The faults and words that go with each of those two files.
pub const TURNS: &str = include_str!("turns.yaml");
pub const LINES: &str = include_str!("lines.yaml");

/// A game's own schema, followed by shared parts.
pub fn schema(parts: &[&str]) -> GameSchema {
    let parts = parts.iter().map(|part| serde_yaml::from_str(part).expect("each part is YAML"));
    serde_yaml::from_value(parts.fold(Value::Null, merged)).expect("the schema is valid")
}

fn merged(own: Value, shared: Value) -> Value {
    match (own, shared) {
        (Value::Null, shared) => shared,
        (Value::Sequence(own), Value::Sequence(shared)) => [own, shared].concat().into(),
        (Value::Mapping(mut own), Value::Mapping(shared)) => {
            for (key, value) in shared {
                let entry = own.entry(key).or_insert(Value::Null);
                *entry = merged(std::mem::take(entry), value);
            }
            own.into()
        }
        (own, _) => own,
    }
}
