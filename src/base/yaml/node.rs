//! The tree, and the questions that a reader of some format asks it.

use std::borrow::Cow;

use serde_json::{Number, Value};

use crate::base::error::{Error, Result, choose};
use crate::base::text::shorten;

/// Errors made by a node hold a byte offset: finish them with [`Error::in_text`].
#[derive(Debug, Clone)]
pub struct Node {
    pub offset: usize,
    pub kind: Kind,
}

#[derive(Debug, Clone)]
pub enum Kind {
    Null,
    Bool(bool),
    Number(Number),
    Text(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub key: String,
    pub offset: usize,
    pub value: Node,
}

/// A mapping whose keys have all been recognised.
pub struct Keys<'n> {
    of: &'n Node,
    what: &'n str,
    found: Vec<(&'n str, &'n Node)>,
}

impl Node {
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
    pub fn text(&self) -> Result<Cow<'_, str>> {
        match &self.kind {
            Kind::Text(text) => Ok(text.into()),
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
    pub fn items(&self) -> &[Node] {
        match &self.kind {
            Kind::List(items) => items,
            Kind::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self, what: &str) -> Result<&[Entry]> {
        match &self.kind {
            Kind::Map(entries) => Ok(entries),
            _ => Err(self.expected(&format!("{what} as `key: value` pairs"))),
        }
    }

    /// Whether this is a mapping with `key`, in any letter case.
    pub fn has(&self, key: &str) -> bool {
        let Kind::Map(entries) = &self.kind else { return false };
        entries.iter().any(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// This mapping, which may use only the `known` keys. `what` names it: "a scenario".
    pub fn keys<'n>(&'n self, what: &'n str, known: &[&'n str]) -> Result<Keys<'n>> {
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
            Kind::Text(text) => Value::String(text.clone()),
            Kind::List(items) => items.iter().map(Node::value).collect(),
            Kind::Map(entries) => {
                entries.iter().map(|entry| (entry.key.clone(), entry.value.value())).collect()
            }
        }
    }
}

impl<'n> Keys<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.found.iter().find(|(found, _)| *found == key).map(|(_, node)| *node)
    }

    /// The items of the key's list: none if the key is not there.
    pub fn items(&self, key: &str) -> &'n [Node] {
        self.get(key).map_or(&[], Node::items)
    }

    /// The key's value as `read` understands it, if the key is there.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'n Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn require(&self, key: &str) -> Result<&'n Node> {
        self.get(key).ok_or_else(|| {
            self.of.error(format!("{} needs `{key}`", self.what)).help(format!("add `{key}: ...`"))
        })
    }
}

pub(super) fn repeated_key(entry: &Entry) -> Error {
    Error::new(format!("duplicate key `{}`", shorten(&entry.key, 60)))
        .help("a key may stand only once here; remove one of the two")
        .at(entry.offset)
}
