//! YAML text as a tree whose nodes know where they stand. The only user of `serde_yaml`.

mod parse;
mod split;

use std::borrow::Cow;

use serde_json::{Number, Value};

use crate::error::{Error, Result, choose};
use crate::text::shorten;

pub use parse::{parse, parse_each, tidy};
pub use split::split_list;

/// Errors made by a node hold a byte offset: finish them with [`Error::in_text`].
#[derive(Debug, Clone)]
pub struct Node<'a> {
    pub offset: usize,
    pub kind: Kind<'a>,
}

#[derive(Debug, Clone)]
pub enum Kind<'a> {
    Null,
    Bool(bool),
    Number(Number),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Map(Vec<Entry<'a>>),
}

#[derive(Debug, Clone)]
pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub offset: usize,
    pub value: Node<'a>,
}

/// A mapping whose keys have all been recognised.
pub struct Keys<'n, 'a> {
    of: &'n Node<'a>,
    what: &'n str,
    found: Vec<(&'n str, &'n Node<'a>)>,
}

impl<'a> Node<'a> {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::new(message).at(self.offset)
    }

    /// Points the error of something done with this node's value at the node.
    pub fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at(self.offset))
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = match &self.kind {
            Kind::Null => "nothing".to_owned(),
            Kind::List(_) => "a list".to_owned(),
            Kind::Map(_) => "`key: value` pairs".to_owned(),
            Kind::Text(text) => format!("`{}`", shorten(text, 40)),
            Kind::Bool(_) | Kind::Number(_) => format!("`{}`", self.value()),
        };
        self.error(format!("expected {what}, found {found}"))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, Kind::Null)
    }

    /// Any single value as text, since `name: 13` is a name too.
    pub fn text(&self) -> Result<Cow<'a, str>> {
        match &self.kind {
            Kind::Text(text) => Ok(text.clone()),
            Kind::Bool(_) | Kind::Number(_) => Ok(self.value().to_string().into()),
            _ => Err(self.expected("text")),
        }
    }

    /// One of the `known` words, in any letter case.
    pub fn word<'k>(&self, what: &str, known: &[&'k str]) -> Result<&'k str> {
        self.blame(choose(what, &self.text()?, known))
    }

    pub fn flag(&self) -> Result<bool> {
        match self.text().unwrap_or_default().trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.expected("`true` or `false`")),
        }
    }

    /// A number, quoted or not.
    pub fn number(&self) -> Result<f64> {
        let number = self.text().ok().and_then(|text| text.trim().parse::<f64>().ok());
        number.filter(|number| number.is_finite()).ok_or_else(|| self.expected("a number"))
    }

    /// The items of a list. A single value counts as a list of one, and nothing as an empty one.
    pub fn items(&self) -> &[Node<'a>] {
        match &self.kind {
            Kind::List(items) => items,
            Kind::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self, what: &str) -> Result<&[Entry<'a>]> {
        match &self.kind {
            Kind::Map(entries) => Ok(entries),
            _ => Err(self.expected(&format!("{what} as `key: value` pairs"))),
        }
    }

    /// Whether this is a mapping with `key`, in any letter case.
    pub fn has(&self, key: &str) -> bool {
        matches!(&self.kind, Kind::Map(entries) if entries.iter().any(|entry| entry.key.eq_ignore_ascii_case(key)))
    }

    /// This mapping, which may use only the `known` keys. `what` names it: "a scenario".
    pub fn keys<'n>(&'n self, what: &'n str, known: &[&'n str]) -> Result<Keys<'n, 'a>> {
        let mut found = Vec::with_capacity(known.len());
        Error::collect(self.entries(what)?.iter().map(|entry| {
            let key = choose("key", &entry.key, known).map_err(|error| error.at(entry.offset))?;
            if found.iter().any(|(earlier, _)| *earlier == key) {
                return Err(repeated_key(entry));
            }
            found.push((key, &entry.value));
            Ok(())
        }))?;
        Ok(Keys { of: self, what, found })
    }

    pub fn value(&self) -> Value {
        match &self.kind {
            Kind::Null => Value::Null,
            Kind::Bool(flag) => Value::Bool(*flag),
            Kind::Number(number) => Value::Number(number.clone()),
            Kind::Text(text) => Value::String(text.to_string()),
            Kind::List(items) => items.iter().map(Node::value).collect(),
            Kind::Map(entries) => {
                entries.iter().map(|entry| (entry.key.to_string(), entry.value.value())).collect()
            }
        }
    }
}

impl<'n, 'a> Keys<'n, 'a> {
    pub fn get(&self, key: &str) -> Option<&'n Node<'a>> {
        self.found.iter().find(|(found, _)| *found == key).map(|(_, node)| *node)
    }

    /// The key's value as `read` understands it, if the key is there.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'n Node<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn require(&self, key: &str) -> Result<&'n Node<'a>> {
        self.get(key).ok_or_else(|| {
            self.of.error(format!("{} needs `{key}`", self.what)).help(format!("add `{key}: ...`"))
        })
    }
}

fn repeated_key(entry: &Entry) -> Error {
    Error::new(format!("duplicate key `{}`", shorten(&entry.key, 60)))
        .help("a key may stand only once here; remove one of the two")
        .at(entry.offset)
}

/// A value on one line, as YAML that reads back the same: `[1, 2]`, `south`, `{move: 3}`.
pub fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entry =
                |(key, value): (&String, &Value)| format!("{}: {}", scalar(key), inline(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

/// Text, quoted only where it could be taken for anything else.
pub fn scalar(text: &str) -> String {
    let simple = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|letter| letter.is_alphanumeric() || " -_'./".contains(letter));
    let keyword =
        ["null", "true", "false", "yes", "no", "on", "off"].contains(&&*text.to_lowercase());
    if simple && !keyword {
        return text.to_owned();
    }
    // JSON strings are YAML, but for a few characters that YAML wants escaped.
    let escape = |letter: char| match letter {
        '\u{7f}'..='\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    Value::from(text).to_string().chars().map(escape).collect()
}
