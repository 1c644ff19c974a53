//! The fields of a state and the options of a start, with the values that each may hold.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::error::{Error, Result, choose};
use crate::base::text::shorten;
use crate::engine::State;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub name: String,
    #[serde(with = "serde_yaml::with::singleton_map")]
    pub shape: Shape,
    /// What stands in when a `given` leaves it out.
    pub default: Option<Value>,
    /// Whether a `given` must state it.
    #[serde(skip)]
    pub is_required: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Count {
        least: i64,
        most: i64,
    },
    Counts {
        length: usize,
        most: i64,
    },
    Word(Vec<String>),
    WordOrNull(Vec<String>),
    /// Checks the value and returns its one standard form, so that equal values compare equal.
    #[serde(skip)]
    Other(Arc<Reader>),
}

type Reader = dyn Fn(&Value, Origin) -> Result<Value> + Send + Sync;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Typed by a person: `"4"` and `South` are understood, and counts must be possible.
    File,
    /// Sent by a program: types are exact, and a count of -1 is a wrong answer worth drawing.
    Engine,
}

impl Field {
    pub fn optional(name: &str, shape: Shape) -> Self {
        Self { name: name.to_owned(), shape, default: None, is_required: false }
    }

    pub fn required(name: &str, shape: Shape) -> Self {
        Self { is_required: true, ..Self::optional(name, shape) }
    }

    pub fn with_default(name: &str, shape: Shape, default: impl Into<Value>) -> Self {
        Self { default: Some(default.into()), ..Self::optional(name, shape) }
    }

    pub fn names(fields: &[Self]) -> Vec<&str> {
        fields.iter().map(|field| &*field.name).collect()
    }

    /// The fields that have a default, at that default.
    pub fn defaults(fields: &[Self]) -> State {
        let entry = |field: &Self| Some((field.name.clone(), field.default.clone()?));
        fields.iter().filter_map(entry).collect()
    }

    /// Checks `value`, and puts it into its standard form.
    pub fn read(&self, value: &mut Value, origin: Origin) -> Result<()> {
        self.standardise(value, origin)
            .map_err(|error| error.context(format_args!("`{}`", self.name)))
    }

    fn standardise(&self, value: &mut Value, origin: Origin) -> Result<()> {
        match (&self.shape, &mut *value) {
            (Shape::Count { least, most }, _) => count(value, *least, *most, origin),
            (Shape::Counts { length, most }, Value::Array(items)) if items.len() == *length => {
                items.iter_mut().try_for_each(|item| count(item, 0, *most, origin))
            }
            (Shape::Counts { length, .. }, Value::Array(items)) => {
                let message = format!("expected {length} numbers, found {}", items.len());
                Err(Error::new(message)
                    .help(format!("list exactly {length}, with 0 for an empty place")))
            }
            (Shape::Counts { length, .. }, _) => {
                Err(expected(&format!("a list of {length} numbers"), value))
            }
            (Shape::WordOrNull(_), Value::Null) => Ok(()),
            (Shape::Word(words) | Shape::WordOrNull(words), Value::String(word))
                if words.contains(word) =>
            {
                Ok(())
            }
            (Shape::Word(words) | Shape::WordOrNull(words), Value::String(word))
                if origin == Origin::File =>
            {
                let words: Vec<_> = words.iter().map(String::as_str).collect();
                *word = choose("value", word, &words)
                    .map_err(|error| self.null_hint(error, word))?
                    .to_owned();
                Ok(())
            }
            (Shape::Word(words), _) => Err(expected(
                &Value::from(&words[..]).to_string().replace(['[', ']'], "").replace(',', " or "),
                value,
            )),
            (Shape::WordOrNull(words), _) => {
                Err(expected(&format!("\"{}\" or null", words.join("\", \"")), value))
            }
            (Shape::Other(read), _) => read(value, origin).map(|standard| *value = standard),
        }
    }

    fn null_hint(&self, error: Error, word: &str) -> Error {
        let means_null = ["none", "nobody", "nil"].contains(&word.to_lowercase().as_str());
        if means_null && matches!(self.shape, Shape::WordOrNull(_)) {
            error.help("write `null` for nobody")
        } else {
            error
        }
    }
}

/// A whole position has either a side to move or a winner.
pub fn check_result(position: &State) -> Result<()> {
    let is_set = |field| position.get(field).is_some_and(|value| !value.is_null());
    match (is_set("turn"), is_set("winner")) {
        (true, true) => Err(Error::new("this game has a winner, so it is nobody's turn")
            .help("write `turn: null`, or remove `winner`")),
        (false, false) => Err(Error::new("it is nobody's turn, so this game needs a winner")
            .help("add `winner`, or name a side in `turn`")),
        _ => Ok(()),
    }
}

impl Origin {
    /// A move that is a number, of which `help` says more.
    pub fn numbered_move(choice: &Value, help: String) -> Result<Value> {
        let too_large = |_| Error::new(format!("{choice} is far too large a number"));
        let number = Self::File.whole_number(choice);
        let number = number.and_then(|number| i32::try_from(number).map_err(too_large));
        number.map(Value::from).map_err(|error| error.help(help))
    }

    /// `4`, `4.0`, and from a file also `"4"`.
    pub fn whole_number(self, value: &Value) -> Result<i64> {
        if let Some(number) = value.as_i64() {
            return Ok(number);
        }
        let number = match value {
            Value::String(text) if self == Self::File => text.trim().parse().ok(),
            _ => value.as_f64(),
        };
        let whole = number.filter(|number| number.fract() == 0.0).map(|number| number as i64);
        whole.ok_or_else(|| expected("a whole number", value))
    }
}

#[inline]
fn count(value: &mut Value, least: i64, most: i64, origin: Origin) -> Result<()> {
    if value.as_i64().is_some_and(|number| (least..=most).contains(&number)) {
        return Ok(());
    }
    unusual_count(value, least, most, origin)
}

fn unusual_count(value: &mut Value, least: i64, most: i64, origin: Origin) -> Result<()> {
    let number = origin.whole_number(value)?;
    let least = if origin == Origin::File { least } else { -most };
    if (least..=most).contains(&number) {
        *value = number.into();
        Ok(())
    } else if origin == Origin::Engine {
        Err(Error::new(format!("{value} is far too large a number"))
            .help("look for an overflow, or a value that is never set"))
    } else {
        let problem = match number {
            ..0 => "is negative".to_owned(),
            _ if number < least => "is too few".to_owned(),
            _ => format!("is over the limit of {most}"),
        };
        Err(Error::new(format!("{value} {problem}"))
            .help(format!("use a number from {least} to {most}")))
    }
}

/// The error for a value of the wrong kind.
pub fn expected(what: &str, found: &Value) -> Error {
    Error::new(format!("expected {what}, found {}", shorten(&found.to_string(), 60)))
}
