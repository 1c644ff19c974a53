//! Words for states, and for how two of them differ, that serve any game.

use serde_json::Value;

use crate::base::text::{one_line, shorten};
use crate::base::yaml::inline;
use crate::engine::State;

/// A side or a move inside a sentence.
pub fn word(value: &Value) -> String {
    match value {
        Value::String(text) if !text.trim().is_empty() && text.trim() == text => {
            shorten(&one_line(text), 80)
        }
        _ => quoted(value),
    }
}

/// As JSON, so that `4` and `"4"` never read alike.
fn quoted(value: &Value) -> String {
    shorten(&one_line(&value.to_string()), 200)
}

/// The lines under a drawn board. Each starts with its field's name, by which a waiver finds it.
pub fn status_lines(state: &State) -> String {
    let line = |(field, when_null): (&str, &str)| {
        let value = state.get(field)?;
        Some(format!(
            "{field}: {}\n",
            if value.is_null() { when_null.to_owned() } else { word(value) }
        ))
    };
    [("turn", "nobody"), ("winner", "none yet")].into_iter().filter_map(line).collect()
}

/// The `turn` or the `winner` in words, unless there is none.
pub fn standing(state: &State, field: &str) -> Option<String> {
    Some(match state.get(field).filter(|value| !value.is_null())? {
        side if field == "turn" => format!("{} to move", word(side)),
        // Where players are not sides, one of them may go by that name.
        winner if winner == "draw" && state.contains_key("turn") => "a draw".to_owned(),
        winner => format!("{} wins", word(winner)),
    })
}

/// A state with no drawing of its own: a field a line, and a grid a row a line.
pub fn list_fields(state: &State) -> String {
    // Rows of text are all quoted, which keeps their columns in line.
    let row = |row: &Value| {
        format!("  - {}\n", if row.is_string() { one_line(&row.to_string()) } else { inline(row) })
    };
    let field = |(name, value): (&String, &Value)| match value {
        Value::Array(rows) if is_grid(rows) => {
            format!("{}:\n{}", one_line(name), rows.iter().map(row).collect::<String>())
        }
        _ => format!("{}: {}\n", one_line(name), inline(value)),
    };
    state.iter().map(field).collect()
}

/// Whether a list reads best with an item a line: lists, mappings, or texts of one length.
pub fn is_grid(rows: &[Value]) -> bool {
    let width =
        |row: &Value| row.as_str().map(|text| text.chars().count()).filter(|width| *width > 2);
    let is_nested = |row: &Value| row.is_array() || row.is_object();
    rows.len() > 1
        && (rows.iter().all(is_nested)
            || rows.iter().all(|row| width(row).is_some() && width(row) == width(&rows[0])))
}

/// One sentence for each innermost value that differs, named by its path: `board[2][0]`.
pub fn differences(path: &str, expected: &Value, actual: &Value) -> Vec<String> {
    match (path, expected, actual) {
        _ if expected == actual => Vec::new(),
        ("turn", Value::String(side), Value::Null) => {
            vec![format!(
                "it is nobody's turn, expected {}'s: the game is not over",
                one_line(side)
            )]
        }
        ("turn", Value::Null, Value::String(side)) => {
            vec![format!("it is {}'s turn, expected nobody's: the game is over", one_line(side))]
        }
        ("turn", Value::String(_), Value::String(_)) => {
            vec![format!("it is {}'s turn, expected {}'s", word(actual), word(expected))]
        }
        ("winner", Value::String(_) | Value::Null, Value::String(_) | Value::Null) => {
            vec![format!("the result is {}, expected {}", result(actual), result(expected))]
        }
        (_, Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
            let pairs = expected.iter().zip(actual).enumerate();
            pairs
                .flat_map(|(at, (one, other))| differences(&format!("{path}[{at}]"), one, other))
                .collect()
        }
        (_, Value::Object(expected), Value::Object(actual))
            if expected.keys().eq(actual.keys()) =>
        {
            let pairs = expected.iter().zip(actual.values());
            pairs
                .flat_map(|((key, one), other)| differences(&format!("{path}.{key}"), one, other))
                .collect()
        }
        _ => {
            vec![format!("{} is {}, expected {}", one_line(path), quoted(actual), quoted(expected))]
        }
    }
}

fn result(winner: &Value) -> String {
    match winner.as_str() {
        None => "no winner yet".to_owned(),
        Some("draw") => "a draw".to_owned(),
        Some(_) => format!("a win for {}", word(winner)),
    }
}
