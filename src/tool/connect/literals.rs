//! Reads the texts and constants in a project's source, as guesses at its arguments.

use serde_json::Value;

const MARKS: [[&str; 2]; 13] = [
    ["X", "O"],
    ["x", "o"],
    ["B", "W"],
    ["b", "w"],
    ["R", "Y"],
    ["r", "y"],
    ["R", "B"],
    ["r", "b"],
    ["black", "white"],
    ["Black", "White"],
    ["BLACK", "WHITE"],
    ["red", "yellow"],
    ["Red", "Yellow"],
];

pub fn is_quoted(source: &str, text: &str) -> bool {
    ['"', '\''].iter().any(|quote| source.contains(&format!("{quote}{text}{quote}")))
}

/// The texts in `source`, among the pieces of code between them.
pub fn literals(source: &str) -> impl Iterator<Item = &str> {
    source.split(['"', '\''])
}

/// What its constants for black and white hold, and the usual marks that it has.
pub fn sides(source: &str) -> Vec<[Value; 2]> {
    let constant = |colour| {
        source.lines().filter_map(|line| line.split_once('=')).find_map(|(name, value)| {
            let name = name.split_whitespace().last().filter(|it| it.contains(colour))?;
            let value = value.split_whitespace().next()?.trim_end_matches(';').replace('\'', "\"");
            serde_json::from_str::<Value>(&value).ok().filter(|_| !name.contains('.'))
        })
    };
    let own = constant("BLACK").zip(constant("WHITE")).map(Into::into);
    let usual = MARKS.iter().filter(|both| both.iter().all(|it| is_quoted(source, it)));
    own.into_iter().chain(usual.map(|both| both.map(Value::from))).collect()
}
