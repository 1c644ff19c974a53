//! Reads the `given`, `when` and `then` of one scenario.

use serde_json::Value;

use super::Step;
use crate::base::error::{Error, Result};
use crate::base::yaml::{Keys, Kind, Node};
use crate::engine::{Request, State, standard_numbers};
use crate::model::{Field, GameSchema, Origin, Rulebook};

const MOST_STEPS: usize = 10_000;
const STEP_KEYS: &[&str] = &["move", "by", "legal", "then"];

pub fn read_steps(game: &Rulebook, keys: &Keys) -> Result<Vec<Step>> {
    let given = keys.require("given")?;
    let moves = keys.items("when");
    if let Some(extra) = moves.get(MOST_STEPS) {
        return Err(extra
            .error(format!("this is over the limit of {MOST_STEPS} steps"))
            .help("split the scenario"));
    }
    let steps =
        [read_given(game, given)].into_iter().chain(moves.iter().map(|node| read_step(game, node)));
    let mut steps = Error::collect(steps)?;
    if !steps[0].legal && (steps.len() > 1 || keys.get("then").is_some()) {
        return Err(given
            .error("nothing can follow a refused start")
            .help("remove `when` and `then`"));
    }
    if let (Some(node), Some(last)) = (keys.get("then"), steps.last_mut()) {
        for (field, value) in read_then(game, node)? {
            if last.then.get(&field).is_some_and(|earlier| *earlier != value) {
                let message = format!("the last step's `then` gives another value for `{field}`");
                return Err(node.error(message).help("both describe the same moment; keep one"));
            }
            last.then.insert(field, value);
        }
    }
    Ok(steps)
}

/// `start`, `{start: OPTIONS}` or a whole state.
pub fn read_given(game: &Rulebook, node: &Node) -> Result<Step> {
    let schema = game.schema();
    let no_options = Node { offset: node.offset, kind: Kind::Map(Vec::new()) };
    let start = |options: &Node| {
        let options = if options.is_null() { &no_options } else { options };
        read_whole(schema, &schema.start_options, options, "a start").map(Request::Start)
    };
    match &node.kind {
        Kind::Map(_) if node.has("start") => {
            let keys = node.keys("a start", &["start", "legal"])?;
            let step = Step::new(start(keys.require("start")?)?);
            Ok(Step { legal: keys.read("legal", Node::flag)?.unwrap_or(true), ..step })
        }
        Kind::Map(_) => {
            let mut position = read_whole(schema, &schema.fields, node, "a position")?;
            game.board().complete(&mut position);
            node.blame(game.check_position(&position))?;
            Ok(Step::new(Request::Set(position)))
        }
        Kind::Text(word) if word.trim().eq_ignore_ascii_case("start") => {
            start(&no_options).map(Step::new)
        }
        _ => Err(node
            .expected("`start` or a position")
            .help("write `given: start`, or the state's fields under `given:`")),
    }
}

/// Every one of `fields`, with defaults for those left out.
fn read_whole(schema: &GameSchema, fields: &[Field], node: &Node, what: &str) -> Result<State> {
    if schema.is_free() {
        return read_free(node, what);
    }
    let keys = node.keys(what, &Field::names(fields))?;
    let mut state = read_fields(fields, &keys)?;
    for field in fields.iter().filter(|field| keys.get(&field.name).is_none()) {
        if field.is_required {
            keys.require(&field.name)?;
        }
        state.extend(field.default.clone().map(|value| (field.name.to_owned(), value)));
    }
    Ok(state)
}

fn read_fields(fields: &[Field], keys: &Keys) -> Result<State> {
    let stated = fields.iter().filter_map(|field| Some((field, keys.get(&field.name)?)));
    let mut state = State::new();
    Error::collect(stated.map(|(field, node)| {
        let value = state.entry(&field.name).or_insert(node.value());
        node.blame(field.read(value, Origin::File))
    }))?;
    Ok(state)
}

fn read_free(node: &Node, what: &str) -> Result<State> {
    let entries = node.entries(what)?.iter();
    Ok(entries.map(|entry| (entry.key.to_string(), free_value(&entry.value))).collect())
}

fn free_value(node: &Node) -> Value {
    let mut value = node.value();
    standard_numbers(&mut value);
    value
}

fn read_then(game: &Rulebook, node: &Node) -> Result<State> {
    if node.is_null() || node.entries("the expected fields")?.is_empty() {
        let help =
            "name a field and its value, or remove `then` and let `gamespec bless` fill it in";
        return Err(node.error("this `then` checks nothing").help(help));
    }
    let fields = &game.schema().fields;
    let (mut then, moves) = if game.schema().is_free() {
        let moves = node.entries("")?.iter().find(|entry| entry.key == "moves");
        (read_free(node, "")?, moves.map(|entry| &entry.value))
    } else {
        let keys =
            node.keys("a `then`", &[&Field::names(fields)[..], &["moves", "choice"]].concat())?;
        let mut then = read_fields(fields, &keys)?;
        let choice =
            keys.read("choice", |node| node.word("check of a bot's choice:", &["legal"]))?;
        then.extend(choice.map(|word| ("choice".to_owned(), word.into())));
        (then, keys.get("moves"))
    };
    if let Some(list) = moves {
        let read = |choice: &Node| choice.blame(game.read_move(&free_value(choice)));
        then.insert("moves".to_owned(), Error::collect(list.items().iter().map(read))?.into());
    }
    Ok(then)
}

/// A bare move, or `{move, by, legal, then}`.
pub fn read_step(game: &Rulebook, node: &Node) -> Result<Step> {
    let is_map = matches!(node.kind, Kind::Map(_));
    let is_step = || STEP_KEYS.iter().any(|key| node.has(key));
    if !is_map || (game.schema().allows_mapping_as_move() && !is_step()) {
        return Ok(Step::new(Request::Move {
            by: Value::Null,
            choice: read_move(game, node, true)?,
        }));
    }
    let keys = node.keys("a step", STEP_KEYS)?;
    let legal = keys.read("legal", Node::flag)?.unwrap_or(true);
    let by = keys.read("by", |by| match &game.schema().side_names()[..] {
        [] => Ok(free_value(by)),
        sides => by.word("side", sides).map(Value::from),
    })?;
    Ok(Step {
        request: Request::Move {
            by: by.unwrap_or_default(),
            choice: read_move(game, keys.require("move")?, legal)?,
        },
        legal,
        then: keys.read("then", |then| read_then(game, then))?.unwrap_or_default(),
    })
}

/// A move that must be refused may be malformed on purpose.
fn read_move(game: &Rulebook, node: &Node, legal: bool) -> Result<Value> {
    if node.is_null() {
        return Err(node.expected("a move"));
    }
    let written = free_value(node);
    match game.read_move(&written) {
        Err(_) if !legal => Ok(written),
        read => node.blame(read),
    }
}
