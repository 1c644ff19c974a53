//! Writes games as JUnit tests.

use std::collections::HashSet;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::read::Test;
use crate::base::text::{capitalised, free_name, indent, one_line, slug};
use crate::engine::{Exchange, Reply, Request};
use crate::games::cannon::{Side, State};

const TEMPLATE: &str = include_str!("TryMoveTest.java.in");

/// Why no test can play this game, if none can.
pub fn obstacle(game: &[Exchange]) -> Option<&'static str> {
    game.iter().find_map(|exchange| call(exchange, false).err())
}

/// A whole Java file. The games have no obstacle, and whole states.
pub fn class(name: &str, tests: &[Test]) -> String {
    let mut taken = HashSet::new();
    let method = |test: &Test| {
        let plain = method_name(&test.name);
        let name = free_name(&plain, |n| format!("{plain}{n}"), |name| taken.insert(name.clone()));
        let calls = test.game.iter().map(|exchange| call(exchange, test.game.len() == 1));
        let body: String = calls.flatten().collect();
        format!(
            "\n{}@Test\npublic void {name}() {{\n{}}}\n",
            comment(&test.name),
            indent(&body, "    ")
        )
    };
    let methods: String = tests.iter().map(method).collect();
    TEMPLATE.replacen("CLASS_NAME", name, 1).replacen(
        "TEST_METHODS",
        indent(&methods, "    ").trim_end(),
        1,
    )
}

/// The scenario's name, where the method's cannot show it. Java reads escapes even in comments.
fn comment(name: &str) -> String {
    if name.is_ascii() {
        String::new()
    } else {
        format!("// {}\n", one_line(name).replace('\\', "/"))
    }
}

/// In ASCII, which reads the same in every encoding. The prefix keeps it from being a keyword.
fn method_name(name: &str) -> String {
    let words = slug(&name.nfd().filter(|it| it.is_ascii() && *it != '\'').collect::<String>());
    format!("test{}", words.split('-').map(capitalised).collect::<String>())
}

/// The lines for one exchange, or why there can be none.
fn call(Exchange { request, reply }: &Exchange, is_alone: bool) -> Result<String, &'static str> {
    let state = reply.state().and_then(|state| State::deserialize(state).ok());
    let state = state.ok_or("the course's tests cannot ask for a list or a choice of moves")?;
    let start = format!("startGame(\"{}\", {});\n", state.board, state.turn == Some(Side::White));
    Ok(match request {
        // `startGame` would overwrite the very position that is in question.
        Request::Start(_) if is_alone => assert_state(&state),
        Request::Move { by, choice } => {
            let choice = choice.as_str().ok_or("`tryMove` takes nothing but text")?;
            let accepted = matches!(reply, Reply::Done(_));
            let line = format!("assertMove({}, {}, {accepted});\n", literal(choice), by == "white");
            line + &assert_state(&state)
        }
        _ if state.winner.is_some() => return Err("`startGame` cannot set a finished game"),
        _ if is_alone => start + &assert_state(&state),
        _ => start,
    })
}

fn assert_state(State { board, turn, winner }: &State) -> String {
    // The course's engines pass the turn after the winning move too.
    let white_next = turn.or(winner.map(Side::other)) == Some(Side::White);
    let (finished, white_won) = (winner.is_some(), *winner == Some(Side::White));
    format!("assertGameState(\"{board}\", {white_next}, {finished}, {white_won});\n")
}

fn literal(text: &str) -> String {
    // Java reads `\u` escapes before it reads strings, so quotes and line ends need their own.
    let escape = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok(letter @ ('"' | '\\' | '\n' | '\r')) => letter.escape_default().to_string(),
        Ok(letter @ ' '..='~') => letter.to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
}
