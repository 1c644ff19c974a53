//! The link format: a position and its moves as a URL's query. `docs/playing.md` describes it.

use std::fmt::Display;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use crate::base::error::{Error, Result, choose};
use crate::base::text::shorten;
use crate::base::yaml::{self, inline};
use crate::engine::{Request, State, has_winner};
use crate::model::layout::{Grid, Layout};
use crate::model::{Field, GameSchema, Rulebook, Shape};
use crate::report::html;
use crate::run::RunConfig;
use crate::scenario;

/// A game this long still fits the longest URL that the server reads.
pub const MOST_MOVES: usize = 5000;

/// The names, besides fields and start options, that a person may write.
const NAMES: [&str; 5] = ["game", "rules", "given", "moves", "at"];
/// Those that the page adds for a game, and for its other views.
const OF_THE_TABLE: [&str; 11] = [
    "submission",
    "title",
    "scenario",
    "bot",
    "level",
    "illegal",
    "move",
    "repeat",
    "from",
    "earlier",
    "new-game",
];
const OF_OTHER_VIEWS: [&str; 8] =
    ["brush", "paint", "name", "rule", "snapshot", "verdict", "decided", "again"];

/// Names with their values. An empty value counts as none, as a form sends it for a blank field.
#[derive(Clone, Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &[u8]) -> Self {
        form_urlencoded::parse(text)
            .fold(Self::default(), |query, (name, value)| query.with(&name, value))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.retain(|(key, _)| key != name);
        let value = value.to_string().trim().to_owned();
        self.0.extend((!value.is_empty()).then(|| (name.to_owned(), value)));
        self
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(key, _)| !names.contains(&key.as_str()));
        self
    }

    /// Adds what `other` has under `names`.
    pub fn adopting(self, other: &Self, names: &[&str]) -> Self {
        names.iter().fold(self, |query, name| query.with(name, other.get(name).unwrap_or_default()))
    }

    /// Adds a start or a position, and the moves after it.
    pub fn with_game(mut self, game: &Rulebook, script: &[Request]) -> Self {
        let schema = game.schema();
        let (known, values) = match script.first().cloned() {
            Some(Request::Start(options)) => (&schema.start_options, options),
            Some(Request::Set(mut position)) => {
                html::view(game).inspect(|view| view.abridge(&mut position));
                (&schema.fields, position)
            }
            _ => return self,
        };
        if schema.is_free() {
            let given = inline(&values.clone().into());
            self = match &script[0] {
                Request::Set(_) => self.with("given", given),
                _ if values.is_empty() => self,
                _ => self.with("given", format!("{{start: {given}}}")),
            };
        }
        for field in known {
            let value =
                values.get(&field.name).filter(|value| !value.is_null() || field.default.is_none());
            self = self.with(&field.name, value.map(write_value).unwrap_or_default());
        }
        self.with("moves", script[1..].iter().map(|request| write_move(game, request)).join(","))
    }

    pub fn href(&self, path: &str) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        // Both are allowed in a query, and a FEN or a list stays readable with them.
        format!("{path}?{}", query.replace("%2C", ",").replace("%2F", "/"))
    }

    /// The same as the hidden fields of a form.
    pub fn inputs(&self) -> String {
        let input = |(name, value): &(String, String)| {
            let (name, value) = (html::escape(name), html::escape(value));
            format!(r#"<input type="hidden" name="{name}" value="{value}">"#)
        };
        self.0.iter().map(input).collect()
    }

    /// A misspelt field must not quietly give another position.
    pub fn check_names(&self, game: &Rulebook) -> Result<()> {
        let own =
            [&game.schema().fields[..], &game.schema().start_options].map(Field::names).concat();
        let written = [&own[..], &NAMES].concat();
        let known = [&written[..], &OF_THE_TABLE, &OF_OTHER_VIEWS].concat();
        let unknown = self.0.iter().find(|(name, _)| !known.contains(&name.as_str()));
        unknown.map_or(Ok(()), |(name, _)| Err(Error::unknown("name", name, &written)))
    }
}

/// The start or the position, then the moves.
pub fn read_script(config: &RunConfig, query: &Query) -> Result<Vec<Request>> {
    let mut script = vec![read_given(config, query, &mut Rng::new())?];
    script.extend(read_moves(&config.game, query.get("moves").unwrap_or_default())?);
    Ok(script)
}

/// A position if `query` names any field that is not a start option, and else a start.
pub fn read_given(config: &RunConfig, query: &Query, random: &mut Rng) -> Result<Request> {
    let (game, schema) = (&config.game, config.game.schema());
    if let Some(text) = query.get("given") {
        return Ok(scenario::read_given(game, &yaml::parse_value(text)?)?.request);
    }
    let options = Field::names(&schema.start_options);
    let is_given =
        |field: &Field| query.get(&field.name).is_some() && !options.contains(&&*field.name);
    let given = if schema.fields.iter().any(is_given) {
        let mut position = read_fields(&schema.fields, query, random)?;
        split_off_turn(schema, &mut position);
        if let Some(first) = schema.sides.first() {
            let turn = if has_winner(&position) { Value::Null } else { first.clone().into() };
            position.entry("turn").or_insert(turn);
        }
        position
    } else {
        let stated = read_fields(&schema.start_options, query, random)?;
        let mut options = stated.clone();
        html::view(game).inspect(|view| view.complete_start(&mut options, random));
        options.retain(|name, _| stated.contains_key(name) || !config.waives(name));
        State::from_iter([("start".to_owned(), options.into())])
    };
    Ok(scenario::read_given(game, &yaml::parse_value(&inline(&given.into()))?)?.request)
}

/// A board in a notation such as FEN may end in the side to move, or its initial: `… w`.
fn split_off_turn(schema: &GameSchema, position: &mut State) {
    let Layout::Grid(Grid { notation: Some(_), .. }) = schema.layout else { return };
    let Some((board, mark)) = position.get("board").and_then(|it| it.as_str()?.rsplit_once(' '))
    else {
        return;
    };
    let sides = schema.sides.iter().filter(|side| side.starts_with(&mark.to_lowercase()));
    if let Ok(side) = sides.exactly_one() {
        let parts = [("board", board.trim()), ("turn", side)];
        position.extend(parts.map(|(field, text)| (field.to_owned(), text.into())));
    }
}

/// The items of a scenario's `when`, separated by commas.
pub fn read_moves(game: &Rulebook, text: &str) -> Result<Vec<Request>> {
    let list = format!("[{text}]");
    let steps: Result<Vec<_>> = yaml::parse_value(&list).and_then(|list| {
        list.items().iter().map(|node| scenario::read_step(game, node)).try_collect()
    });
    match steps.map_err(|error| error.context(format_args!("`{}`", shorten(text, 60))))? {
        steps if steps.len() > MOST_MOVES => Err(too_many_moves()),
        steps => Ok(steps.into_iter().map(|step| step.request).collect()),
    }
}

pub fn too_many_moves() -> Error {
    Error::new(format!("a link holds {MOST_MOVES} moves at most"))
        .help("to go on, choose \"Edit this position\", and then \"Play from here\"")
}

/// The side that a bot plays, or `all`.
pub fn read_bot<'a>(config: &RunConfig, side: &'a str) -> Result<&'a str> {
    let schema = config.game.schema();
    if schema.is_free() {
        Ok(side)
    } else {
        choose("side", side, &[schema.side_names(), vec!["all"]].concat())
    }
}

pub fn write_move(game: &Rulebook, request: &Request) -> String {
    let Request::Move { by, choice } = request else { return String::new() };
    let by = if by.is_null() { String::new() } else { format!(", by: {}", inline(by)) };
    let malformed = if game.read_move(choice).is_err() { ", legal: false" } else { "" };
    if by.is_empty() && malformed.is_empty() && !choice.is_object() {
        inline(choice)
    } else {
        format!("{{move: {}{by}{malformed}}}", inline(choice))
    }
}

fn read_fields(fields: &[Field], query: &Query, random: &mut Rng) -> Result<State> {
    let stated = fields.iter().filter_map(|field| Some((field, query.get(&field.name)?)));
    let read = stated.map(|(field, text)| {
        let value = match &field.shape {
            Shape::Word(words) if text == "random" => {
                words[random.usize(..words.len())].clone().into()
            }
            _ => {
                read_value(text).map_err(|error| error.context(format_args!("`{}`", field.name)))?
            }
        };
        let is_lone_item = value.is_string() && field.default.as_ref().is_some_and(Value::is_array);
        Ok((field.name.to_owned(), if is_lone_item { vec![value].into() } else { value }))
    });
    read.collect()
}

/// Plain text, a list of it with commas or line ends between, or else YAML in brackets or quotes.
fn read_value(text: &str) -> Result<Value> {
    match text {
        "null" => Ok(Value::Null),
        _ if text.starts_with(['[', '{', '"']) => Ok(yaml::parse_value(text)?.value()),
        _ if text.contains([',', '\n']) => {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            Ok(lines.flat_map(|line| line.split_terminator(',')).map(str::trim).collect())
        }
        _ => Ok(text.into()),
    }
}

/// As plainly as [`read_value`] can read it back.
pub fn write_value(value: &Value) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(","),
        _ => plain(value),
    };
    // A field reads "4" as 4.
    let as_text =
        |value: &Value| if value.is_number() { plain(value).into() } else { value.clone() };
    let wanted = value
        .as_array()
        .map_or_else(|| as_text(value), |items| items.iter().map(as_text).collect());
    let survives = !text.is_empty() && read_value(text.trim()).is_ok_and(|read| read == wanted);
    match value {
        _ if survives => text,
        Value::String(_) => value.to_string(),
        _ => inline(value),
    }
}
