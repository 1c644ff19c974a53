//! The board as text, and sentences about its places.

use serde_json::Value;

use crate::engine::State;
use crate::model::{differences, status_lines};

/// ```text
///        store  6    5    4    3    2    1
///       +----+----+----+----+----+----+----+----+
/// north |  0 |  4 |  4 |  4 |  4 |  4 |  4 |    |
///       |    +----+----+----+----+----+----+    |
/// south |    |  4 |  4 |  0 |  5 |  5 |  5 |  1 |
///       +----+----+----+----+----+----+----+----+
///               1    2    3    4    5    6  store
/// ```
pub fn board(state: &State) -> String {
    let cell =
        |seeds: Option<&Value>| format!("{:>3} |", seeds.map_or("?".to_owned(), Value::to_string));
    let pit = |side: &str, at: usize| cell(state.get(side).and_then(|row| row.get(at)));
    let north: String = (0..6).rev().map(|at| pit("north", at)).collect();
    let south: String = (0..6).map(|at| pit("south", at)).collect();
    let (north_store, south_store) =
        (cell(state.get("north_store")), cell(state.get("south_store")));
    let lines = [
        "       store  6    5    4    3    2    1",
        "      +----+----+----+----+----+----+----+----+",
        &format!("north |{north_store}{north}    |"),
        "      |    +----+----+----+----+----+----+    |",
        &format!("south |    |{south}{south_store}"),
        "      +----+----+----+----+----+----+----+----+",
        "              1    2    3    4    5    6  store",
    ];
    format!("{}\n{}", lines.join("\n"), status_lines(state))
}

pub fn describe(field: &str, expected: &Value, actual: &Value) -> Vec<String> {
    match (field.strip_suffix("_store"), expected, actual) {
        (Some(side), ..) => vec![format!("{side}'s store has {actual}, expected {expected}")],
        (None, Value::Array(expected), Value::Array(actual)) => (1..)
            .zip(expected.iter().zip(actual))
            .filter(|(_, (expected, actual))| expected != actual)
            .map(|(pit, (expected, actual))| {
                format!("{field}'s pit {pit} has {actual}, expected {expected}")
            })
            .collect(),
        _ => differences(field, expected, actual),
    }
}

/// `None` unless all fourteen places are known.
pub fn total_seeds(state: &State) -> Option<i64> {
    let row = |side| state.get(side)?.as_array()?.iter().map(Value::as_i64).sum::<Option<i64>>();
    let store = |name| state.get(name)?.as_i64();
    Some(row("south")? + row("north")? + store("south_store")? + store("north_store")?)
}
