//! Turns the YAML of one file into scenarios, refusing whatever could be a slip.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::{Scenario, Source, Step};
use crate::engine::{Request, State, standard_numbers};
use crate::error::{Error, Result};
use crate::game::{Field, Origin, Outline, Presence, Rulebook};
use crate::games::{self, OwnGame};
use crate::packed::Packed;
use crate::yaml::{self, Keys, Kind, Node};

const MOST_STEPS: usize = 10_000;

const FILE_KEYS: &[&str] =
    &["game", "rule", "only", "both_seats", "description", "tags", "scenarios"];
const SCENARIO_KEYS: &[&str] =
    &["name", "description", "tags", "only", "both_seats", "given", "when", "then"];
const STEP_KEYS: &[&str] = &["move", "by", "legal", "then"];

type Only = Vec<(String, Vec<String>)>;

/// What a document says for all of its scenarios.
struct Header {
    source: Arc<Source>,
    only: Only,
    tags: Vec<String>,
    both_seats: bool,
}

/// The scenarios in `text`, which is the content of `file`.
pub fn parse(
    file: &str,
    text: String,
    embedded: bool,
    own: Option<&OwnGame>,
) -> Result<Vec<Scenario>> {
    let text = yaml::tidy(text);
    let read = || {
        let documents = yaml::parse(&text)?;
        let read = documents.iter().map(|document| read_document(document, file, embedded, own));
        let mut scenarios: Vec<_> = Error::collect(read)?.into_iter().flatten().collect();
        if scenarios.is_empty() {
            return Err(Error::new("this file is empty")
                .help("a scenario file has `game`, `rule` and `scenarios`"));
        }
        number_lines(&mut scenarios, &text)?;
        Ok(scenarios)
    };
    read().map_err(|error| error.in_text(file, &text))
}

/// Turns the byte offset that each `line` holds so far into a line, and refuses repeated names.
fn number_lines(scenarios: &mut [Scenario], text: &str) -> Result<()> {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut lines = HashMap::new();
    Error::collect(scenarios.iter_mut().map(|Scenario { name, line, .. }| {
        let offset = *line;
        *line = line_ends.partition_point(|end| *end < offset) + 1;
        lines.insert(name.as_str(), *line).map_or(Ok(()), |first| {
            let message = format!("duplicate scenario name `{name}`: line {first} has it too");
            Err(Error::new(message).help("give each scenario in a file its own name").at(offset))
        })
    }))
    .map(drop)
}

fn read_document(
    document: &Node,
    file: &str,
    embedded: bool,
    own: Option<&OwnGame>,
) -> Result<Vec<Scenario>> {
    let keys = document.keys("a scenario file", FILE_KEYS)?;
    let name = keys.require("game")?;
    let game = name.blame(games::find(&name.text()?, own))?;
    let rule = keys.require("rule")?;
    let rule = match game.outline() {
        outline if outline.is_free() => read_name(rule)?,
        outline => rule.word("rule", &outline.rule_names())?.to_owned(),
    };
    let header = Header {
        only: read_only(game.outline(), &keys)?,
        tags: read_tags(&keys)?,
        both_seats: read_both_seats(game.outline(), &keys)?.unwrap_or(false),
        source: Arc::new(Source { file: file.to_owned(), embedded, game, rule }),
    };
    let list = keys.require("scenarios")?;
    if list.items().is_empty() {
        return Err(list
            .error("there are no scenarios here")
            .help("add one, starting `- name: ...`"));
    }
    Error::collect(list.items().iter().map(|scenario| read_scenario(&header, scenario)))
}

fn read_scenario(header: &Header, node: &Node) -> Result<Scenario> {
    let game = &*header.source.game;
    let keys = node.keys("a scenario", SCENARIO_KEYS)?;
    let name = read_name(keys.require("name")?)?;
    let steps = read_steps(game, &keys)?;
    Ok(Scenario {
        source: Arc::clone(&header.source),
        name,
        line: node.offset,
        description: keys.read("description", Node::text)?.map(|text| text.trim().into()),
        tags: [header.tags.clone(), read_tags(&keys)?].concat().into(),
        only: [header.only.clone(), read_only(game.outline(), &keys)?].concat().into(),
        both_seats: read_both_seats(game.outline(), &keys)?.unwrap_or(header.both_seats),
        is_snapshot: steps[0].legal && steps.iter().all(|step| step.then.is_empty()),
        steps: Packed::new(&steps),
    })
}

fn read_name(node: &Node) -> Result<String> {
    let name = node.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() { Err(node.error("a name cannot be empty")) } else { Ok(name) }
}

fn read_tags(keys: &Keys) -> Result<Vec<String>> {
    keys.get("tags").map_or(&[][..], Node::items).iter().map(read_name).collect()
}

fn read_both_seats(outline: &Outline, keys: &Keys) -> Result<Option<bool>> {
    keys.read("both_seats", |node| match node.flag()? {
        true if outline.sides.len() != 2 => Err(node
            .error("gamespec cannot swap the sides of this game")
            .help("write the other seat's scenarios out")),
        flag => Ok(flag),
    })
}

fn read_only(outline: &Outline, keys: &Keys) -> Result<Only> {
    let entries = keys.read("only", |node| node.entries("options and their values"))?;
    Error::collect(entries.unwrap_or_default().iter().map(|entry| {
        let option = outline.option_name(&entry.key).map_err(|error| error.at(entry.offset))?;
        if entry.value.items().is_empty() {
            return Err(entry
                .value
                .error(format!("`{option}` has no values, so this would never run")));
        }
        let value = |node: &Node| {
            node.blame(outline.option_value(option, &node.text()?).map(str::to_owned))
        };
        Ok((option.to_owned(), entry.value.items().iter().map(value).collect::<Result<_>>()?))
    }))
}

fn read_steps(game: &dyn Rulebook, keys: &Keys) -> Result<Vec<Step>> {
    let given = keys.require("given")?;
    let moves = keys.get("when").map_or(&[][..], Node::items);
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
pub fn read_given(game: &dyn Rulebook, node: &Node) -> Result<Step> {
    let outline = game.outline();
    match &node.kind {
        Kind::Map(_) if node.has("start") => {
            let keys = node.keys("a start", &["start", "legal"])?;
            let options = match keys.require("start")? {
                none if none.is_null() => Node { offset: node.offset, kind: Kind::Map(Vec::new()) },
                options => options.clone(),
            };
            let options = read_whole(outline, outline.start_options, &options, "a start")?;
            Ok(Step {
                legal: keys.read("legal", Node::flag)?.unwrap_or(true),
                ..Step::new(Request::Start(options))
            })
        }
        Kind::Map(_) => {
            let mut position = read_whole(outline, outline.fields, node, "a position")?;
            game.complete_position(&mut position);
            node.blame(game.check_position(&position))?;
            Ok(Step::new(Request::Set(position)))
        }
        Kind::Text(word) if word.trim().eq_ignore_ascii_case("start") => {
            let options = Node { offset: node.offset, kind: Kind::Map(Vec::new()) };
            Ok(Step::new(Request::Start(read_whole(
                outline,
                outline.start_options,
                &options,
                "a start",
            )?)))
        }
        _ => Err(node
            .expected("`start` or a position")
            .help("write `given: start`, or the state's fields under `given:`")),
    }
}

/// Every one of `fields`, with defaults for those left out.
fn read_whole(outline: &Outline, fields: &[Field], node: &Node, what: &str) -> Result<State> {
    if outline.is_free() {
        return read_free(node, what);
    }
    let keys = node.keys(what, &Field::names(fields))?;
    let mut state = read_fields(fields, &keys)?;
    for field in fields.iter().filter(|field| keys.get(field.name).is_none()) {
        if matches!(field.presence, Presence::Required) {
            keys.require(field.name)?;
        }
        state.extend(field.default().map(|value| (field.name.to_owned(), value)));
    }
    Ok(state)
}

fn read_fields(fields: &[Field], keys: &Keys) -> Result<State> {
    let stated = fields.iter().filter_map(|field| Some((field, keys.get(field.name)?)));
    let read = stated.map(|(field, node)| {
        let mut value = node.value();
        node.blame(field.read(&mut value, Origin::File)).map(|()| (field.name.to_owned(), value))
    });
    Ok(Error::collect(read)?.into_iter().collect())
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

fn read_then(game: &dyn Rulebook, node: &Node) -> Result<State> {
    if node.is_null() || node.entries("the expected fields")?.is_empty() {
        let help =
            "name a field and its value, or remove `then` and let `gamespec bless` fill it in";
        return Err(node.error("this `then` checks nothing").help(help));
    }
    let fields = game.outline().fields;
    let (mut then, moves) = if game.outline().is_free() {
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
pub fn read_step(game: &dyn Rulebook, node: &Node) -> Result<Step> {
    let is_map = matches!(node.kind, Kind::Map(_));
    // In a game of the user's own, a move may itself be a mapping.
    if !is_map || (game.outline().is_free() && !STEP_KEYS.iter().any(|key| node.has(key))) {
        return Ok(Step::new(Request::Move {
            by: Value::Null,
            choice: read_move(game, node, true)?,
        }));
    }
    let keys = node.keys("a step", STEP_KEYS)?;
    let legal = keys.read("legal", Node::flag)?.unwrap_or(true);
    let by = keys.read("by", |by| match game.outline().sides {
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
fn read_move(game: &dyn Rulebook, node: &Node, legal: bool) -> Result<Value> {
    if node.is_null() {
        return Err(node.expected("a move"));
    }
    let written = free_value(node);
    match game.read_move(&written) {
        Err(_) if !legal => Ok(written),
        read => node.blame(read),
    }
}
