//! Turns the YAML of one file into scenarios, refusing whatever could be a slip.

use std::collections::HashMap;
use std::sync::Arc;

use super::steps::read_steps;
use super::{Scenario, Source};
use crate::base::error::{Error, Result};
use crate::base::packed::Packed;
use crate::base::text::single_spaced;
use crate::base::yaml::{self, Keys, Node};
use crate::model::{GameSchema, Registry, Variant};

const FILE_KEYS: &[&str] =
    &["game", "rule", "only", "both_seats", "description", "tags", "scenarios"];
const SCENARIO_KEYS: &[&str] =
    &["name", "description", "tags", "only", "both_seats", "given", "when", "then"];

/// The tree of a file takes ten times its size, so that of a longer one is never held whole.
const LONG_FILE_BYTES: usize = 256 << 10;

type Only = Vec<(String, Vec<String>)>;

struct File<'a> {
    file: &'a str,
    embedded: bool,
    games: &'a Registry,
}

/// What a document says for all of its scenarios.
struct Header {
    source: Arc<Source>,
    only: Only,
    tags: Vec<String>,
    both_seats: bool,
}

/// The scenarios in `text`, which is the content of `file`.
pub fn parse(file: &str, text: String, embedded: bool, games: &Registry) -> Result<Vec<Scenario>> {
    let text = yaml::tidy(text);
    let read = || {
        let from = File { file, embedded, games };
        let lists = match text.len() > LONG_FILE_BYTES {
            true => read_long(&text, &from)?,
            false => yaml::parse(&text)?.iter().map(|it| read_document(it, &from)).collect(),
        };
        let mut scenarios: Vec<_> = Error::collect(lists)?.into_iter().flatten().collect();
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
    let mut lines = HashMap::with_capacity(scenarios.len());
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

/// Goes through the text twice, since a document's other keys may follow its scenarios.
fn read_long(text: &str, from: &File) -> Result<Vec<Result<Vec<Scenario>>>> {
    let documents = yaml::parse_streaming(text, "scenarios", &mut |_, _| {})?;
    let header = |document: &Node| read_header(&file_keys(document)?, from);
    let headers = Error::collect(documents.iter().map(header))?;
    let mut lists: Vec<_> = headers.iter().map(|_| Vec::new()).collect();
    yaml::parse_streaming(text, "scenarios", &mut |at, scenario| {
        lists[at].push(read_scenario(&headers[at], &scenario));
    })?;
    let finish = |(streamed, document): (Vec<_>, &Node)| match streamed.is_empty() {
        true => read_document(document, from),
        false => Error::collect(streamed),
    };
    Ok(lists.into_iter().zip(&documents).map(finish).collect())
}

fn read_document(document: &Node, from: &File) -> Result<Vec<Scenario>> {
    let keys = file_keys(document)?;
    let (header, list) = (read_header(&keys, from)?, keys.require("scenarios")?);
    if list.items().is_empty() {
        return Err(list
            .error("there are no scenarios here")
            .help("add one, starting `- name: ...`"));
    }
    Error::collect(list.items().iter().map(|scenario| read_scenario(&header, scenario)))
}

fn file_keys(document: &Node) -> Result<Keys<'_>> {
    document.keys("a scenario file", FILE_KEYS)
}

fn read_header(keys: &Keys, from: &File) -> Result<Header> {
    let name = keys.require("game")?;
    let game = name.blame(from.games.find(&name.text()?))?;
    let rule = keys.require("rule")?;
    let rule = match game.schema() {
        schema if schema.is_free() => read_name(rule)?,
        schema => rule.word("rule", &schema.rule_names())?.to_owned(),
    };
    name.blame(from.games.refuse_misspelling(&game, &rule))?;
    Ok(Header {
        only: read_only(game.schema(), keys)?,
        tags: read_tags(keys)?,
        both_seats: read_both_seats(game.schema(), keys)?.unwrap_or(false),
        source: Arc::new(Source {
            file: from.file.to_owned(),
            embedded: from.embedded,
            game,
            rule,
        }),
    })
}

fn read_scenario(header: &Header, node: &Node) -> Result<Scenario> {
    let keys = node.keys("a scenario", SCENARIO_KEYS)?;
    let name = read_name(keys.require("name")?)?;
    let only = [header.only.clone(), read_only(header.source.game.schema(), &keys)?].concat();
    let source = resized(&header.source, &only);
    let game = &Arc::clone(&source.game);
    let steps = read_steps(game, &keys)?;
    Ok(Scenario {
        source,
        name,
        line: node.offset,
        description: keys.read("description", Node::text)?.map(|text| text.trim().into()),
        tags: [header.tags.clone(), read_tags(&keys)?].concat().into(),
        only: only.into(),
        both_seats: read_both_seats(game.schema(), &keys)?.unwrap_or(header.both_seats),
        is_snapshot: steps[0].legal && steps.iter().all(|step| step.then.is_empty()),
        steps: Packed::new(&steps),
    })
}

/// A scenario that is not for the run's board is read as one for its own.
fn resized(source: &Arc<Source>, only: &Only) -> Arc<Source> {
    let game = &source.game;
    let sizes = only.iter().rfind(|(option, _)| game.schema().size_option() == Some(option));
    let Some((option, sizes)) = sizes else { return Arc::clone(source) };
    let boards = || sizes.iter().map(|size| game.under(&Variant::default().setting(option, size)));
    let board = boards().find(|board| Arc::ptr_eq(board, game)).or_else(|| boards().next());
    Arc::new(Source { game: board.unwrap_or_else(|| Arc::clone(game)), ..(**source).clone() })
}

fn read_name(node: &Node) -> Result<String> {
    let name = single_spaced(&node.text()?);
    if name.is_empty() { Err(node.error("a name cannot be empty")) } else { Ok(name) }
}

fn read_tags(keys: &Keys) -> Result<Vec<String>> {
    keys.items("tags").iter().map(read_name).collect()
}

fn read_both_seats(schema: &GameSchema, keys: &Keys) -> Result<Option<bool>> {
    keys.read("both_seats", |node| match node.flag()? {
        true if schema.sides.len() != 2 => Err(node
            .error("gamespec cannot swap the sides of this game")
            .help("write the other seat's scenarios out")),
        flag => Ok(flag),
    })
}

fn read_only(schema: &GameSchema, keys: &Keys) -> Result<Only> {
    let entries = keys.read("only", |node| node.entries("options and their values"))?;
    Error::collect(entries.unwrap_or_default().iter().map(|entry| {
        let option = schema.option_name(&entry.key).map_err(|error| error.at(entry.offset))?;
        if entry.value.items().is_empty() {
            return Err(entry
                .value
                .error(format!("`{option}` has no values, so this would never run")));
        }
        let value =
            |node: &Node| node.blame(schema.option_value(option, &node.text()?).map(str::to_owned));
        Ok((option.to_owned(), entry.value.items().iter().map(value).collect::<Result<_>>()?))
    }))
}
