//! Reads any YAML with `serde_yaml`, within limits, and words every error.
//!
//! `serde_yaml` has no positions to offer, but it lends keys and strings as slices of the input,
//! and a slice's address says where it stands. Numbers are found by reading on from there.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Number;

use super::{Entry, Kind, Node, USUAL_LENGTH, repeated, repeated_key};
use crate::base::error::{Error, Result};

const MOST_DEPTH: usize = 64;
/// How many values aliases may add to those written out.
const MOST_ALIASED_VALUES: usize = 500_000;

/// Hands each document in `part` of `text` to `read`, so that only one is in memory at a time.
pub fn read<'a, T>(
    text: &'a str,
    part: Range<usize>,
    mut read: impl FnMut(Node<'a>) -> T,
) -> Result<Vec<T>> {
    let (start, source) = (part.start, &text[part]);
    check_brackets(source).map_err(|error| error.at(start))?;
    let budget = MOST_ALIASED_VALUES + source.len() / 2;
    let mut builder = Builder { text, cursor: start, depth: 0, budget, refusal: None };
    let mut documents = Vec::new();
    for document in serde_yaml::Deserializer::from_str(source) {
        match builder.deserialize(document) {
            Ok(node) if node.is_null() => {}
            Ok(node) => documents.push(read(node)),
            Err(error) => {
                return Err(builder
                    .refusal
                    .unwrap_or_else(|| syntax_error(source, &error).at(start)));
            }
        }
    }
    Ok(documents)
}

/// The scanner takes quadratic time over open brackets, before any limit of ours could apply.
fn check_brackets(text: &str) -> Result<()> {
    let mut open = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => continue,
        }
        // Well past the limit, because brackets in comments and strings are counted too.
        if open > MOST_DEPTH * 16 {
            return Err(too_deep().at(offset));
        }
    }
    Ok(())
}

fn too_deep() -> Error {
    Error::new(format!("nested deeper than the limit of {MOST_DEPTH} levels"))
}

fn syntax_error(text: &str, error: &serde_yaml::Error) -> Error {
    let message = error.to_string();
    let help = if message.contains("mapping values are not allowed") {
        "check this line's indentation, and put quotes around text that contains `: `"
    } else if message.contains("flow") {
        "look for a missing `,`, `]` or `}` here or on the line above"
    } else if message.contains("quoted scalar") {
        "look for a missing closing quote"
    } else if message.contains("repetition limit") {
        "aliases expand past the limit; write the values out"
    } else {
        "check the indentation and punctuation here and on the line above"
    };
    let offset = error.location().map_or(0, |place| {
        let mut lines = text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(place.line() - 1).map(str::len).sum();
        let columns = lines.next().unwrap_or_default().chars().take(place.column() - 1);
        start + columns.map(char::len_utf8).sum::<usize>()
    });
    let last_character = text.trim_end().len().saturating_sub(1);
    Error::new(format!("invalid YAML: {message}")).help(help).at(offset.min(last_character))
}

struct Builder<'a> {
    text: &'a str,
    /// Just past the last value whose place is known.
    cursor: usize,
    depth: usize,
    budget: usize,
    /// Our own error, which would lose its place on the way through `serde_yaml`.
    refusal: Option<Error>,
}

impl<'a> Builder<'a> {
    fn refuse<E: de::Error>(&mut self, error: Error) -> E {
        self.refusal = Some(error);
        E::custom("refused")
    }

    fn node<E: de::Error>(&mut self, offset: usize, kind: Kind<'a>) -> Result<Node<'a>, E> {
        let cost = if let Kind::Text(text) = &kind { 1 + text.len() / 32 } else { 1 };
        match self.budget.checked_sub(cost) {
            Some(left) => self.budget = left,
            None => {
                let message =
                    format!("aliases expand past the limit of {MOST_ALIASED_VALUES} values");
                return Err(
                    self.refuse(Error::new(message).help("write the values out").at(offset))
                );
            }
        }
        Ok(Node { offset, kind })
    }

    /// Where the next value starts, past punctuation and comments.
    fn next_value(&self, also_skip: &[u8]) -> usize {
        let (bytes, mut at) = (self.text.as_bytes(), self.cursor);
        // Bounded, because every value behind an alias starts from the same cursor.
        let end = bytes.len().min(at + 400);
        while at < end {
            match (bytes[at], bytes.get(at + 1)) {
                (b'#', _) => at += bytes[at..end].iter().take_while(|byte| **byte != b'\n').count(),
                (b' ' | b'\n' | b'\t' | b':' | b',' | b']' | b'}', _)
                | (b'-', Some(b' ' | b'\n')) => at += 1,
                (byte, _) if also_skip.contains(&byte) => at += 1,
                _ => return at,
            }
        }
        self.cursor
    }

    /// A value that `serde_yaml` did not lend. It starts with one of `firsts`, unless it is
    /// absent or behind an alias.
    fn unlent<E: de::Error>(&mut self, firsts: &[u8], kind: Kind<'a>) -> Result<Node<'a>, E> {
        let start = self.next_value(b"[{");
        let rest = &self.text.as_bytes()[start..];
        let length = rest.iter().take(40).take_while(|byte| !b" \n,]}".contains(byte)).count();
        let is_key = rest[..length].ends_with(b":");
        if !rest.first().is_some_and(|first| firsts.contains(first)) || is_key {
            return self.node(self.cursor, kind);
        }
        self.cursor = start + length;
        self.node(start, kind)
    }

    fn number<E: de::Error>(&mut self, number: Option<Number>) -> Result<Node<'a>, E> {
        let kind = number.map_or(Kind::Text("not a number".into()), Kind::Number);
        self.unlent(b"0123456789+-.", kind)
    }

    fn nested<T, E: de::Error>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(self.refuse(too_deep().at(self.cursor)));
        }
        read(self).inspect(|_| self.depth -= 1)
    }
}

impl<'a> DeserializeSeed<'a> for &mut Builder<'a> {
    type Value = Node<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, input: D) -> Result<Node<'a>, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a> {
    type Value = Node<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a plain value (put quotes around text that starts with `!`)")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node<'a>, E> {
        self.unlent(b"nN~", Kind::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node<'a>, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Node<'a>, E> {
        self.unlent(b"tTfF", Kind::Bool(flag))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Node<'a>, E> {
        self.number(Some(number.into()))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Node<'a>, E> {
        self.number(Some(number.into()))
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Node<'a>, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Node<'a>, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Node<'a>, E> {
        self.number(Number::from_f64(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node<'a>, E> {
        self.node(self.next_value(b"[{"), Kind::Text(text.to_owned().into()))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<Node<'a>, E> {
        let offset = text.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if offset > self.text.len() {
            return self.visit_str(text);
        }
        let end = offset + text.len();
        self.cursor =
            end + usize::from(matches!(self.text.as_bytes().get(end), Some(b'"' | b'\'')));
        self.node(offset, Kind::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut input: A) -> Result<Node<'a>, A::Error> {
        let offset = self.next_value(b"");
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        while let Some(item) = self.nested(|builder| input.next_element_seed(builder))? {
            items.push(item);
        }
        self.node(offset, Kind::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut input: A) -> Result<Node<'a>, A::Error> {
        let start = self.next_value(b"");
        let mut entries = Vec::with_capacity(USUAL_LENGTH);
        while let Some(key) = self.nested(|builder| input.next_key_seed(builder))? {
            let value = self.nested(|builder| input.next_value_seed(builder))?;
            let name = key.text().map_err(|_| self.refuse(key.expected("a key")))?;
            entries.push(Entry { key: name, offset: key.offset, value });
        }
        let offset = entries.first().map_or(start, |entry| entry.offset);
        if let Some(entry) = repeated(&entries) {
            return Err(self.refuse(repeated_key(entry)));
        }
        let entries = merged(entries).map_err(|error| self.refuse(error))?;
        self.node(offset, Kind::Map(entries))
    }
}

/// Applies `<<`. Inner mappings were built first, so chains are already resolved.
fn merged(mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let Some(at) = entries.iter().position(|entry| entry.key == "<<") else {
        return Ok(entries);
    };
    let sources = entries.remove(at).value;
    let mut taken: HashSet<Cow<str>> = entries.iter().map(|entry| entry.key.clone()).collect();
    for source in sources.items() {
        let offered = source.entries("what `<<` merges")?.iter();
        entries.extend(offered.filter(|entry| taken.insert(entry.key.clone())).cloned());
    }
    Ok(entries)
}
