//! Tells whether a class has signalled that it refuses a move, by how its answer differs from that
//! to a legal one.

use serde_json::Value;

use super::Class;
use super::host::{Leaves, is_under};
use super::words::{has_any, is_complaint, plain};

/// The kind of any answer that comes with output.
pub const PRINTS: &str = "prints";

fn wording(text: &str) -> String {
    plain(&text.replace(char::is_numeric, "")).trim().to_owned()
}

/// What a move's result is like: its kind, and any flags, words and codes in it.
pub fn kinds(before: &Leaves, after: &Leaves) -> Vec<String> {
    let kind = match after.get("result").unwrap_or(&Value::Null) {
        Value::Number(number) if number.as_i64().is_none_or(|it| it > 0) => "a number".to_owned(),
        same if Some(same) == before.get("game") => "the same game".to_owned(),
        _ if after.get("result.length").is_some() => "a list".to_owned(),
        Value::String(text) if text.starts_with('@') => "an object".to_owned(),
        Value::String(text) => wording(text),
        other => other.to_string(),
    };
    let parts = after.0.iter().filter_map(|(path, value)| {
        let name = path.strip_prefix("result.").filter(|it| !it.contains('.'))?;
        let told = match value {
            Value::String(text) => Some(wording(text)).filter(|_| !text.starts_with('@'))?,
            Value::Number(_) if !has_any(&plain(name), "code status") => return None,
            other => other.to_string(),
        };
        Some(format!("{name} {told}"))
    });
    let output = (!after.printed().is_empty()).then(|| PRINTS.to_owned());
    [kind].into_iter().chain(parts).chain(output).collect()
}

/// For a move that has left the board as it was.
pub fn is_signalled(class: &Class, opening: &Leaves, before: &Leaves, after: &Leaves) -> bool {
    let complains = |(path, value): (&String, &Value)| {
        let is_new = is_under(path, "result") || opening.get(path) != Some(value);
        value.as_str().filter(|it| is_new && !it.is_empty()).is_some_and(|text| {
            is_complaint(text) || has_any(&plain(path), "error") && !text.starts_with('@')
        })
    };
    class.silent
        || kinds(before, after).iter().any(|it| !class.accepts.contains(it))
        || after.0.iter().any(complains)
}
