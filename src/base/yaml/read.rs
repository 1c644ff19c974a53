//! Builds the tree from the parser's events, within limits, and words every error.

use std::collections::{HashMap, HashSet};
use std::io::{Chain, Read};

use libyaml_safer::{EventData, Parser, ScalarStyle};

use super::node::{Entry, Kind, Node, repeated_key};
use super::plain;
use crate::base::error::{Error, Result};
use crate::base::panic::catch_panic;
use crate::base::text::shorten;

const MOST_DEPTH: usize = 64;
/// How many values aliases may add to those written out.
const MOST_ALIASED_VALUES: usize = 500_000;
/// Of a streamed item, whose tree takes many times its size.
const MOST_ITEM_MIB: usize = 4;

/// The documents of `text`, without the empty ones.
pub fn parse(text: &str) -> Result<Vec<Node>> {
    Reader::new(text, None).documents()
}

/// As [`parse`], but a list that is written out under the top-level `key` is left empty. Its items
/// go to `take` one at a time, each with the number of its document.
pub fn parse_streaming(
    text: &str,
    key: &str,
    take: &mut dyn FnMut(usize, Node),
) -> Result<Vec<Node>> {
    Reader::new(text, Some(Stream { key, take })).documents()
}

struct Stream<'a> {
    key: &'a str,
    take: &'a mut dyn FnMut(usize, Node),
}

struct Reader<'a> {
    text: &'a str,
    parser: Parser<Chain<&'a [u8], &'a [u8]>>,
    stream: Option<Stream<'a>>,
    documents: Vec<Node>,
    anchors: HashMap<String, Node>,
    /// How many more values may be copied for anchors and aliases.
    budget: usize,
    /// Where the latest event starts.
    offset: usize,
    /// Where the item that is being streamed starts.
    item_offset: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, stream: Option<Stream<'a>>) -> Self {
        let mut parser = Parser::new();
        // The parser cannot finish a block of text whose last line has no end.
        let last_line_end = if text.ends_with('\n') { "" } else { "\n" };
        parser.set_input(text.as_bytes().chain(last_line_end.as_bytes()));
        Self {
            text,
            parser,
            stream,
            documents: Vec::new(),
            anchors: HashMap::new(),
            budget: MOST_ALIASED_VALUES + text.len() / 2,
            offset: 0,
            item_offset: None,
        }
    }

    fn documents(mut self) -> Result<Vec<Node>> {
        loop {
            match self.next()? {
                EventData::StreamEnd => return Ok(self.documents),
                EventData::DocumentStart { .. } => {
                    let event = self.next()?;
                    let document = self.node(event, 0)?;
                    self.documents.extend((!document.is_null()).then_some(document));
                }
                _ => self.anchors.clear(),
            }
        }
    }

    fn next(&mut self) -> Result<EventData> {
        // It panics at a tag that a comma follows, as in `[!a, b]`.
        let event =
            catch_panic(|| self.parser.parse()).map_err(|_| unknown_tag().at(self.offset))?;
        let event = event.map_err(|error| syntax_error(self.text, &error))?;
        self.offset = event.start_mark.index as usize;
        if let Some(item) = self.item_offset.filter(|at| self.offset > at + (MOST_ITEM_MIB << 20)) {
            let message = format!("this item is over the limit of {MOST_ITEM_MIB} MiB");
            return Err(Error::new(message).help("split it into several").at(item));
        }
        Ok(event.data)
    }

    /// `None` at the end of the list or mapping.
    fn next_inside(&mut self) -> Result<Option<EventData>> {
        Ok(match self.next()? {
            EventData::SequenceEnd | EventData::MappingEnd => None,
            event => Some(event),
        })
    }

    /// The value that `event` begins.
    fn node(&mut self, event: EventData, depth: usize) -> Result<Node> {
        let offset = self.offset;
        let (node, anchor, tag) = match event {
            _ if depth > MOST_DEPTH => return Err(too_deep().at(offset)),
            EventData::Alias { anchor } => {
                return self.aliased(&anchor, depth).map_err(|error| error.at(offset));
            }
            EventData::Scalar { value, style, anchor, tag, .. } => {
                (scalar(value, style, tag.as_deref(), offset), anchor, tag)
            }
            EventData::SequenceStart { anchor, tag, .. } => (self.list(depth + 1)?, anchor, tag),
            EventData::MappingStart { anchor, tag, .. } => (self.map(depth + 1)?, anchor, tag),
            _ => unreachable!("no other event begins a value"),
        };
        if tag.is_some_and(|tag| tag.starts_with('!')) {
            return Err(unknown_tag().at(offset));
        }
        if let Some(name) = anchor {
            node.blame(charge(&node, depth, &mut self.budget))?;
            self.anchors.insert(name, node.clone());
        }
        Ok(node)
    }

    fn aliased(&mut self, name: &str, depth: usize) -> Result<Node> {
        let node = self.anchors.get(name).ok_or_else(|| {
            Error::new(format!("invalid YAML: unknown anchor `{}`", shorten(name, 60))).help(
                "mark an earlier value with `&`, or put quotes around text that starts with `*`",
            )
        })?;
        charge(node, depth, &mut self.budget).map(|()| node.clone())
    }

    fn list(&mut self, depth: usize) -> Result<Node> {
        let (offset, mut items) = (self.offset, Vec::new());
        while let Some(event) = self.next_inside()? {
            items.push(self.node(event, depth)?);
        }
        Ok(Node { offset, kind: Kind::List(items) })
    }

    fn streamed_list(&mut self, depth: usize) -> Result<Node> {
        let offset = self.offset;
        while let Some(event) = self.next_inside()? {
            self.item_offset = Some(self.offset);
            let item = self.node(event, depth)?;
            self.item_offset = None;
            if let Some(stream) = &mut self.stream {
                (stream.take)(self.documents.len(), item);
            }
        }
        Ok(Node { offset, kind: Kind::List(Vec::new()) })
    }

    fn map(&mut self, depth: usize) -> Result<Node> {
        let (start, mut entries) = (self.offset, Vec::new());
        while let Some(event) = self.next_inside()? {
            let name = self.node(event, depth)?;
            let key = match name.kind {
                Kind::Text(text) => text,
                _ => name.text().map_err(|_| name.expected("a key"))?.into_owned(),
            };
            let is_streamed = depth == 1 && self.stream.as_ref().is_some_and(|it| it.key == key);
            let value = match self.next()? {
                EventData::SequenceStart { anchor: None, .. } if is_streamed => {
                    self.streamed_list(depth + 1)?
                }
                event => self.node(event, depth)?,
            };
            entries.push(Entry { key, offset: name.offset, value });
        }
        if let Some(entry) = repeated(&entries) {
            return Err(repeated_key(entry));
        }
        let offset = entries.first().map_or(start, |entry| entry.offset);
        Ok(Node { offset, kind: Kind::Map(merged(entries)?) })
    }
}

fn scalar(text: String, style: ScalarStyle, tag: Option<&str>, start: usize) -> Node {
    let may_be_more_than_text = match tag {
        Some(tag) => [":null", ":bool", ":int", ":float"].iter().any(|end| tag.ends_with(end)),
        None => style == ScalarStyle::Plain,
    };
    let meaning = may_be_more_than_text.then(|| plain::meaning(&text)).flatten();
    // Past the quote, so that a place inside the text can be added to it.
    let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
    Node { offset: start + usize::from(is_quoted), kind: meaning.unwrap_or(Kind::Text(text)) }
}

/// Aliases of aliases grow without bound, in size and in depth.
fn charge(node: &Node, depth: usize, budget: &mut usize) -> Result<()> {
    let cost = match &node.kind {
        Kind::Text(text) => 1 + text.len() / 32,
        Kind::Map(entries) => 1 + entries.iter().map(|it| 1 + it.key.len() / 32).sum::<usize>(),
        _ => 1,
    };
    *budget = budget.checked_sub(cost).ok_or_else(|| {
        Error::new(format!("aliases expand past the limit of {MOST_ALIASED_VALUES} values"))
            .help("write the values out")
    })?;
    match &node.kind {
        _ if depth > MOST_DEPTH => Err(too_deep()),
        Kind::List(items) => items.iter().try_for_each(|item| charge(item, depth + 1, budget)),
        Kind::Map(entries) => {
            entries.iter().try_for_each(|it| charge(&it.value, depth + 1, budget))
        }
        _ => Ok(()),
    }
}

/// The first entry whose key an earlier one has.
fn repeated(entries: &[Entry]) -> Option<&Entry> {
    let mut sorted: Vec<_> = entries.iter().collect();
    sorted.sort_by_key(|entry| &entry.key);
    let repeats = sorted.windows(2).filter(|pair| pair[0].key == pair[1].key);
    repeats.map(|pair| pair[1]).min_by_key(|entry| entry.offset)
}

/// Applies `<<`. Inner mappings were built first, so chains are already resolved.
fn merged(mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let Some(at) = entries.iter().position(|entry| entry.key == "<<") else {
        return Ok(entries);
    };
    let sources = entries.remove(at).value;
    let mut taken: HashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
    for source in sources.items() {
        let offered = source.entries("what `<<` merges")?.iter();
        entries.extend(offered.filter(|entry| taken.insert(entry.key.clone())).cloned());
    }
    Ok(entries)
}

fn unknown_tag() -> Error {
    Error::new("invalid YAML: `!` starts a tag, and no tag is known here")
        .help("put quotes around text that starts with `!`")
}

fn too_deep() -> Error {
    Error::new(format!("nested deeper than the limit of {MOST_DEPTH} levels"))
}

fn syntax_error(text: &str, error: &libyaml_safer::Error) -> Error {
    let mut message = format!("invalid YAML: {}", error.problem());
    if let Some((context, mark)) = error.context().zip(error.context_mark()) {
        message += &format!(", {context} at {mark}");
    }
    let help = if message.contains("mapping values are not allowed") {
        "check this line's indentation, and put quotes around text that contains `: `"
    } else if message.contains("flow") {
        "look for a missing `,`, `]` or `}` here or on the line above"
    } else if message.contains("quoted scalar") {
        "look for a missing closing quote"
    } else {
        "check the indentation and punctuation here and on the line above"
    };
    // The parser does not say where a control character stands.
    let control = || text.find(|letter: char| letter.is_control() && !"\t\n".contains(letter));
    let offset = error.problem_mark().map(|mark| mark.index as usize).or_else(control);
    let last_character = text.trim_end().len().saturating_sub(1);
    Error::new(message).help(help).at(offset.unwrap_or(0).min(last_character))
}
