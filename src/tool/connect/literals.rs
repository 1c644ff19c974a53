//! Reads the texts and constants in a project's source, as guesses at its arguments.

use itertools::Itertools;
use serde_json::Value;

pub const LONGEST_CHOICE: usize = 16;
const COMPARISONS: [&str; 7] =
    ["==", "!=", "case", "equals(", "equalsIgnoreCase(", "startswith(", "startsWith("];
const CONSTANTS: [[&str; 2]; 4] = [
    ["BLACK", "WHITE"],
    ["PLAYER_1", "PLAYER_2"],
    ["PLAYER1", "PLAYER2"],
    ["PLAYER_ONE", "PLAYER_TWO"],
];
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

/// The short texts with which `source` compares something, such as what was typed.
pub fn compared(source: &str) -> impl Iterator<Item = &str> {
    let compares = |code: &str| {
        let call = code.rsplit(['\n', ';', '&', '|']).next().unwrap_or_default().trim_end();
        COMPARISONS.iter().any(|it| call.ends_with(it)) || call.contains("cmp(")
    };
    let all = literals(source).tuple_windows().filter(move |(code, _)| compares(code));
    let all = all.map(|(_, text)| text.trim_end_matches("\\n").trim());
    all.filter(|it| (1..=LONGEST_CHOICE).contains(&it.len())).unique()
}

/// The keys of a dictionary that has a name for each of `count` cells, and the same text in each.
pub fn keys(source: &str, count: usize) -> Option<Vec<&str>> {
    let is_a_name = |text: &str| {
        text.contains(char::is_alphabetic)
            && text.chars().all(|it| it.is_alphanumeric() || " -_".contains(it))
    };
    let all = literals(source).tuple_windows();
    let entries = all.filter(|(key, colon, _)| colon.trim() == ":" && is_a_name(key));
    let entries = Vec::from_iter(entries.map(|(key, _, value)| (key, value)));
    let is_a_board = |all: &&[(&str, &str)]| {
        all.iter().map(|it| it.0).all_unique() && all.iter().map(|it| it.1).all_equal()
    };
    Some(entries.windows(count).find(is_a_board)?.iter().map(|it| it.0).collect())
}

/// Each name that a line assigns to, with the first word of the value.
fn assignments(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let statements = source.split(['\n', ';']).filter(|it| !it.contains("=="));
    statements.filter_map(|it| it.rsplit_once('=')).flat_map(|(names, value)| {
        let names = names.split('=').map_while(|it| it.split_whitespace().last());
        names.zip(value.split_whitespace().take(1).cycle())
    })
}

fn literal(text: &str) -> Option<Value> {
    serde_json::from_str(&text.replace('\'', "\"")).ok()
}

fn value_of(source: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Value> {
    assignments(source).filter(|(name, _)| is_wanted(name)).find_map(|(_, value)| literal(value))
}

/// The first literal or constant that is given to something whose name ends in `ending`.
pub fn assigned(source: &str, ending: &str) -> Option<Value> {
    assignments(source).filter(|(name, _)| name.ends_with(ending)).find_map(|(_, value)| {
        literal(value).or_else(|| value_of(source, |name| value.rsplit('.').next() == Some(name)))
    })
}

/// What the first constant holds that has `word` in its name.
pub fn constant(source: &str, word: &str) -> Option<Value> {
    value_of(source, |name| name.contains(word) && !name.contains('.'))
}

/// What its constants for the two sides hold, and the usual marks that it has.
pub fn sides(source: &str) -> Vec<[Value; 2]> {
    let constant = |side| constant(source, side);
    let own = CONSTANTS.iter().find_map(|[one, other]| Some([constant(one)?, constant(other)?]));
    let usual = MARKS.iter().filter(|both| both.iter().all(|it| is_quoted(source, it)));
    own.into_iter().chain(usual.map(|both| both.map(Value::from))).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn the_sides_are_its_own_constants_and_then_the_usual_marks() {
        let source = "static final int BLACK = 2; static final int WHITE = 1;\nprint('B', 'W')";
        assert_eq!(json!(super::sides(source)), json!([[2, 1], ["B", "W"]]));
        assert_eq!(json!(super::sides("PLAYER_1 = 'a'\nPLAYER_2 = 'b'")), json!([["a", "b"]]));
    }

    #[test]
    fn a_text_that_is_only_printed_is_not_looked_for() {
        let source = r#"puts("Hello"); if (!strcmp(line, "place") || mode == 'pvp') {}"#;
        assert_eq!(Vec::from_iter(super::compared(source)), ["place", "pvp"]);
    }
}
