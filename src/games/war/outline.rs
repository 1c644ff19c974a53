//! The names that War's files use, and the values that its fields may hold.

use include_dir::{Dir, include_dir};
use serde_json::{Map, Value};

use super::Card;
use super::faults::FAULTS;
use crate::base::error::{Error, Result, choose};
use crate::model::{Field, GameSchema, Origin, Presence, Rule, Shape, expected};

/// Far more than a game can have, even one that breaks the rules.
const MOST_ITEMS: usize = 1000;

static SUITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/specs/war");

pub static OUTLINE: GameSchema = GameSchema {
    rules: &[
        Rule {
            name: "register",
            sentence: "Two to four players join by name. Fewer or more, an empty name or a repeated one is refused.",
        },
        Rule {
            name: "deal",
            sentence: "52 different cards are dealt one at a time into equal piles. With three players one card is set aside: the last, if the deck is given.",
        },
        Rule {
            name: "battle",
            sentence: "Everyone who holds cards turns up the top one. The highest rank, ace high, takes them all to the bottom of its pile, in any order.",
        },
        Rule {
            name: "war",
            sentence: "A tie for the highest card leaves the cards on the table. In the next move each tied player lays one card down and one up, and the highest up card takes the table.",
        },
        Rule {
            name: "bystander",
            sentence: "Players outside a war are bystanders, and lay nothing until it ends.",
        },
        Rule {
            name: "run-out",
            sentence: "A player who cannot lay both cards of a war loses, and their cards join the table. If all at war run out, the one who had most takes it; among equals, the first registered.",
        },
        Rule {
            name: "count",
            sentence: "Each player's count is the size of their pile. A player who has no cards, and is not at war, is a viewer.",
        },
        Rule {
            name: "end-game",
            sentence: "The game ends when one player holds every card in play. That player is the winner, and further moves are refused.",
        },
    ],
    options: &[],
    presets: &[],
    sides: &[],
    fields: &[
        Field { name: "players", shape: Shape::Other(players), presence: Presence::Required },
        Field { name: "table", shape: Shape::Other(cards), presence: Presence::Default("[]") },
        Field { name: "winner", shape: Shape::Other(winner), presence: Presence::Default("null") },
    ],
    start_options: &[
        Field {
            name: "players",
            shape: Shape::Other(names),
            presence: Presence::Default(r#"["Ann", "Bob"]"#),
        },
        Field { name: "deck", shape: Shape::Other(deck), presence: Presence::Optional },
    ],
    faults: FAULTS,
    suite: Some(&SUITE),
};

/// A file may leave any of these out of a `then`. An engine must report them all.
const PLAYER: [Field; 4] = [
    Field { name: "name", shape: Shape::Other(name), presence: Presence::Optional },
    Field { name: "pile", shape: Shape::Other(cards), presence: Presence::Optional },
    Field {
        name: "count",
        shape: Shape::Count { least: 0, most: MOST_ITEMS as i64 },
        presence: Presence::Optional,
    },
    Field {
        name: "role",
        shape: Shape::Word(&["player", "bystander", "viewer"]),
        presence: Presence::Optional,
    },
];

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
    let read = |(number, item): (usize, &Value)| {
        player(item, origin).map_err(|error| error.context(format_args!("player {number}")))
    };
    (1..).zip(list(value, "players")?).map(read).collect()
}

fn player(value: &Value, origin: Origin) -> Result<Value> {
    let what = "`name`, `pile`, `count` and `role`";
    let entries = value.as_object().ok_or_else(|| expected(what, value))?;
    let mut player = Map::new();
    for (key, value) in entries {
        let key = match origin {
            Origin::File => choose("key", key, &Field::names(&PLAYER))?,
            Origin::Engine => key,
        };
        if let Some(field) = PLAYER.iter().find(|field| field.name == key) {
            let mut value = value.clone();
            field.read(&mut value, origin)?;
            if player.insert(key.to_owned(), value).is_some() {
                return Err(Error::new(format!("duplicate key `{key}`")));
            }
        }
    }
    match PLAYER.iter().find(|field| !player.contains_key(field.name)) {
        Some(field) if origin == Origin::Engine => {
            Err(Error::new(format!("`{}` is missing", field.name))
                .help(format!("report {what} for every player")))
        }
        _ => Ok(player.into()),
    }
}
