//! Reads JUnit tests. One with any statement that is not understood is left out whole, since that
//! statement might change what the others mean.

use std::collections::HashMap;

use serde_json::json;

use super::java::{self, Members, Method, Token};
use crate::base::error::{Error, Result};
use crate::engine::{self, Exchange, Reply, Request, to_state};
use crate::games::cannon::notation::{check_cities, read_board, read_move};
use crate::games::cannon::{Board, Side, State};

/// Far beyond any FEN, and a stop to text that doubles line by line.
const LONGEST_TEXT: usize = 1000;
const HELPERS: [&str; 3] = ["startGame", "assertMove", "assertGameState"];

/// One test method.
pub struct Test {
    pub name: String,
    /// Each request with the reply that is expected. A state that is not asserted is empty.
    pub game: Vec<Exchange>,
}

#[derive(Clone)]
enum Value {
    Flag(bool),
    Text(Text),
}

#[derive(Clone)]
struct Text {
    content: String,
    offset: usize,
    /// Whether the source has it letter for letter, after a quote at `offset`.
    is_verbatim: bool,
}

/// `None` for a variable whose value is not known.
type Variables<'a> = HashMap<&'a str, Option<Value>>;

/// Every test in a Java file, or else why it cannot be converted, at its offset in `source`.
pub fn tests(source: &str) -> Vec<Result<Test>> {
    let read = |tokens: Vec<Token>| Ok(read_members(&java::members(&tokens)?));
    java::tokens(source).and_then(read).unwrap_or_else(|error| vec![Err(error)])
}

fn read_members(members: &Members) -> Vec<Result<Test>> {
    let (tests, others): (Vec<&Method>, Vec<_>) =
        members.methods.iter().partition(|method| method.is_marked(&["Test"]));
    let (set_ups, others): (Vec<&Method>, Vec<_>) =
        others.iter().partition(|method| method.is_marked(&["Before", "BeforeEach"]));
    let set_up = || set_ups.iter().flat_map(|method| method.body.split(|token| token.text == ";"));
    let mut fields = Variables::new();
    for (name, value) in members.fields.iter().copied().chain(set_up()).filter_map(assignment) {
        fields.insert(name, evaluate(value, &fields).ok());
    }
    let plays = |token: &&Token| HELPERS.contains(&token.text) || token.text == "setBoard";
    let shared_start = set_up().flatten().find(plays);

    let read = tests.iter().flat_map(|method| match read_test(method, &fields, shared_start) {
        Ok(games) => {
            let test = |game| Ok(Test { name: method.name.text.to_owned(), game });
            games.into_iter().map(test).collect()
        }
        Err(error) => vec![Err(error.context(format_args!("`{}`", method.name.text)))],
    });
    let forgotten = others.iter().filter(|method| {
        !method.has_parameters && method.body.iter().any(|token| token.text == "assertMove")
    });
    let forgotten = forgotten
        .map(|method| Err(method.name.error(format!("`{}` has no `@Test`", method.name.text))));
    read.chain(forgotten).collect()
}

/// One game for each `startGame`.
fn read_test(
    method: &Method,
    fields: &Variables,
    shared_start: Option<&Token>,
) -> Result<Vec<Vec<Exchange>>> {
    if method.is_marked(&["Ignore", "Disabled"]) {
        return Err(method.name.error("it is switched off"));
    } else if method.expects_exception() {
        return Err(method.name.error("it expects an exception, which no scenario can"));
    }
    let (mut variables, mut games) = (fields.clone(), Vec::<Vec<Exchange>>::new());
    for statement in method.body.split(|token| token.text == ";") {
        let words: Vec<_> = statement.iter().map(|token| token.text).collect();
        let statement = &statement[if words.starts_with(&["this", "."]) { 2 } else { 0 }..];
        let Some(first) = statement.first().filter(|_| !words.starts_with(&["System", "."])) else {
            continue;
        };
        if let Some((name, value)) = assignment(statement) {
            variables.insert(name, Some(evaluate(value, &variables)?));
            continue;
        }
        let arguments = arguments(statement, &variables)?;
        if games.is_empty() && first.text != "startGame" {
            if shared_start.is_some() {
                let help = "move the calls from the set-up method into the test";
                return Err(first
                    .error("it goes on from a game that is set up elsewhere")
                    .help(help));
            }
            games.push(vec![unasserted(Request::Start(engine::State::new()), true)]);
        }
        apply(first, &arguments, &mut games)?;
    }
    games.retain(|game| game.len() > 1 || is_asserted(&game[0]));
    if games.is_empty() { Err(method.name.error("it asserts nothing")) } else { Ok(games) }
}

fn apply(call: &Token, arguments: &[Value], games: &mut Vec<Vec<Exchange>>) -> Result<()> {
    use Value::{Flag, Text};
    let side = |is_white: &bool| if *is_white { Side::White } else { Side::Black };
    match (call.text, arguments, games.last_mut()) {
        ("startGame", [Text(fen), Flag(white_next)], _) => {
            let state = State { board: fen.board()?, turn: Some(side(white_next)), winner: None };
            games.push(vec![unasserted(Request::Set(to_state(&state)), true)]);
        }
        ("assertMove", [Text(choice), Flag(by_white), Flag(accepted)], Some(game)) => {
            if *accepted {
                choice.blame(read_move(&choice.content))?;
            }
            let request =
                Request::Move { by: json!(side(by_white)), choice: json!(choice.content) };
            game.push(unasserted(request, *accepted));
        }
        (
            "assertGameState",
            [Text(fen), Flag(white_next), Flag(finished), Flag(white_won)],
            Some(game),
        ) => {
            let asserted = to_state(&State {
                board: fen.board()?,
                turn: (!finished).then(|| side(white_next)),
                winner: finished.then(|| side(white_won)),
            });
            if let Some(Reply::Done(state) | Reply::Refused { state, .. }) =
                game.last_mut().map(|last| &mut last.reply)
            {
                if !state.is_empty() && *state != asserted {
                    return Err(call.error("this contradicts the state asserted just before"));
                }
                *state = asserted;
            }
        }
        _ => {
            return Err(call.error(format!("these are not the arguments of `{}`", call.text)).help(
                "the helpers are startGame(fen, whiteNext), assertMove(move, byWhite, accepted) and \
                 assertGameState(fen, whiteNext, finished, whiteWon)",
            ));
        }
    }
    Ok(())
}

fn unasserted(request: Request, accepted: bool) -> Exchange {
    let state = engine::State::new();
    let reply = if accepted {
        Reply::Done(state)
    } else {
        Reply::Refused { message: String::new(), state }
    };
    Exchange { request, reply }
}

fn is_asserted(exchange: &Exchange) -> bool {
    exchange.reply.state().is_some_and(|state| !state.is_empty())
}

/// The name and the expression of `String name = ...` or `name = ...`.
fn assignment<'t, 'a>(statement: &'t [Token<'a>]) -> Option<(&'a str, &'t [Token<'a>])> {
    let (target, value) = statement.split_at(statement.iter().position(|token| !token.is_word())?);
    let is_assignment = value.len() > 1 && value[0].text == "=";
    let is_statement = target.iter().any(|token| matches!(token.text, "else" | "do" | "return"));
    Some((target.last().filter(|_| is_assignment && !is_statement)?.text, &value[1..]))
}

fn arguments(statement: &[Token], variables: &Variables) -> Result<Vec<Value>> {
    match statement {
        [name, open, inside @ .., close]
            if HELPERS.contains(&name.text) && open.text == "(" && close.text == ")" =>
        {
            let parts = inside.split(|token| token.text == ",").filter(|part| !part.is_empty());
            parts.map(|part| evaluate(part, variables)).collect()
        }
        _ => Err(statement[0].error("this statement has no counterpart in a scenario").help(
            "only calls of startGame, assertMove and assertGameState convert, with variables for them",
        )),
    }
}

/// Literals and variables, negated with `!` or joined with `+`. There is at least one token.
fn evaluate(expression: &[Token], variables: &Variables) -> Result<Value> {
    let single = |token: &Token| match (token.text.parse(), token.string()) {
        (Ok(flag), _) => Some(Value::Flag(flag)),
        (_, Some(content)) => {
            let is_verbatim = content.len() + 2 == token.text.len();
            Some(Value::Text(Text { content, offset: token.offset, is_verbatim }))
        }
        _ => variables.get(token.text).cloned().flatten(),
    };
    let text = |part: &[Token]| match (part.len(), single(part.first()?)?) {
        (1, Value::Text(text)) => Some(text.content),
        _ => None,
    };
    let value = match expression {
        [token] => single(token),
        [not, token] if not.text == "!" => match single(token) {
            Some(Value::Flag(flag)) => Some(Value::Flag(!flag)),
            _ => None,
        },
        _ => (expression.split(|token| token.text == "+").map(text).collect::<Option<String>>())
            .filter(|content| content.len() <= LONGEST_TEXT)
            .map(|content| {
                Value::Text(Text { content, offset: expression[0].offset, is_verbatim: false })
            }),
    };
    value.ok_or_else(|| {
        (expression[0].error("this value is not known without running the test"))
            .help("write it out, as a string, `true` or `false`")
    })
}

impl Text {
    fn board(&self) -> Result<Board> {
        self.blame(check_cities(&self.content).and_then(|()| read_board(&self.content)))
    }

    fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| match self.is_verbatim {
            true => error.at(self.offset + 1),
            false => Error::new(error.brief()).at(self.offset),
        })
    }
}
