//! The values that the fields of a card game may hold.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::card::Card;
use crate::base::error::{Error, Result, choose};
use crate::model::field::{Field, Origin, Shape, expected};

/// Far more than a game can have, even one that breaks the rules.
const MOST_ITEMS: usize = 1000;

pub fn fields() -> Vec<Field> {
    vec![
        Field::required("players", shape(players)),
        Field::with_default("table", shape(cards), json!([])),
        Field::with_default("winner", shape(winner), ()),
    ]
}

pub fn start_options() -> Vec<Field> {
    let players = Field::with_default("players", shape(names), ["Ann", "Bob"]);
    vec![players, Field::optional("deck", shape(deck))]
}

/// A file may leave any of these out of a `then`. An engine must report them all.
fn player_fields() -> [Field; 4] {
    let roles = ["player", "bystander", "viewer"].map(str::to_owned);
    [
        Field::optional("name", shape(name)),
        Field::optional("pile", shape(cards)),
        Field::optional("count", Shape::Count { least: 0, most: MOST_ITEMS as i64 }),
        Field::optional("role", Shape::Word(roles.into())),
    ]
}

fn shape(read: fn(&Value, Origin) -> Result<Value>) -> Shape {
    Shape::Other(Arc::new(read))
}

fn list<'a>(value: &'a Value, of: &str) -> Result<&'a [Value]> {
    match value.as_array() {
        Some(items) if items.len() <= MOST_ITEMS => Ok(items),
        Some(items) => Err(Error::new(format!("{} {of} are far too many", items.len()))),
        None => Err(expected(&format!("a list of {of}"), value)),
    }
}

fn name(value: &Value, origin: Origin) -> Result<Value> {
    match value {
        Value::String(_) => Ok(value.clone()),
        Value::Number(_) | Value::Bool(_) if origin == Origin::File => Ok(value.to_string().into()),
        _ => Err(expected("a name", value)),
    }
}

fn names(value: &Value, origin: Origin) -> Result<Value> {
    list(value, "names")?.iter().map(|item| name(item, origin)).collect()
}

fn winner(value: &Value, origin: Origin) -> Result<Value> {
    if value.is_null() { Ok(Value::Null) } else { name(value, origin) }
}

fn card(value: &Value, origin: Origin) -> Result<Value> {
    let card = match (value.as_str(), origin) {
        (Some(text), Origin::File) => text.trim().to_uppercase().parse().map_err(Error::new),
        (Some(text), Origin::Engine) => text.parse().map_err(Error::new),
        (None, _) => Err(expected("a card", value)),
    };
    card.map(|card: Card| card.to_string().into()).map_err(|error| {
        error.help("a card is a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S): `10H`, `AS`")
    })
}

fn cards(value: &Value, origin: Origin) -> Result<Value> {
    list(value, "cards")?.iter().map(|item| card(item, origin)).collect()
}

fn deck(value: &Value, origin: Origin) -> Result<Value> {
    let deck = cards(value, origin)?;
    check_distinct(list(&deck, "cards")?).map(|()| deck)
}

pub fn check_distinct(cards: &[Value]) -> Result<()> {
    match (0..cards.len()).find(|at| cards[..*at].contains(&cards[*at])) {
        Some(at) => Err(Error::new(format!("the card {} is there twice", cards[at]))
            .help("there is one deck: for a tie, use the same rank in another suit")),
        None => Ok(()),
    }
}

fn players(value: &Value, origin: Origin) -> Result<Value> {
    let fields = player_fields();
    let read = |(number, item): (usize, &Value)| {
        player(&fields, item, origin)
            .map_err(|error| error.context(format_args!("player {number}")))
    };
    (1..).zip(list(value, "players")?).map(read).collect()
}

fn player(fields: &[Field], value: &Value, origin: Origin) -> Result<Value> {
    let what = "`name`, `pile`, `count` and `role`";
    let entries = value.as_object().ok_or_else(|| expected(what, value))?;
    let mut player = Map::new();
    for (key, value) in entries {
        let key = match origin {
            Origin::File => choose("key", key, &Field::names(fields))?,
            Origin::Engine => key,
        };
        if let Some(field) = fields.iter().find(|field| field.name == key) {
            let mut value = value.clone();
            field.read(&mut value, origin)?;
            if player.insert(key.to_owned(), value).is_some() {
                return Err(Error::new(format!("duplicate key `{key}`")));
            }
        }
    }
    match fields.iter().find(|field| !player.contains_key(&field.name)) {
        Some(field) if origin == Origin::Engine => {
            Err(Error::new(format!("`{}` is missing", field.name))
                .help(format!("report {what} for every player")))
        }
        _ => Ok(player.into()),
    }
}
