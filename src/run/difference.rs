//! The ways in which a reply can be wrong. `report` words them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{Exchange, Reply, State};
use crate::model::Rulebook;

#[derive(Clone, Serialize, Deserialize)]
pub enum Difference {
    /// What must be refused, with the reference's reason if it was asked.
    Accepted {
        reason: Option<String>,
    },
    /// What is allowed, with the engine's own words.
    Refused {
        message: String,
    },
    Field {
        name: String,
        expected: Value,
        actual: Value,
    },
    /// One of [`Rulebook::objections`].
    Objection(String),
    MissingMoves(Vec<Value>),
    IllegalMoves(Vec<Value>),
    RepeatedMoves(Vec<Value>),
    IllegalChoice(Value),
}

/// Between the reference's reply and an engine's.
pub fn differences(game: &Rulebook, expected: &Reply, actual: &Reply) -> Vec<Difference> {
    match (expected, actual) {
        (Reply::Done(_), Reply::Refused { message, .. }) => {
            vec![Difference::Refused { message: message.clone() }]
        }
        (Reply::Refused { message, .. }, Reply::Done(_)) => {
            vec![Difference::Accepted { reason: Some(message.clone()) }]
        }
        _ => match expected.state().zip(actual.state()) {
            Some((expected, actual)) => mismatches(game, expected, actual),
            None => wrong_moves(expected.moves(), actual.moves()),
        },
    }
}

/// Among the fields that both states have, in the game's order.
pub fn mismatches(game: &Rulebook, expected: &State, actual: &State) -> Vec<Difference> {
    let pairs = expected.iter().filter_map(|(name, value)| Some((name, value, actual.get(name)?)));
    // Two values can mean the same, as do two spellings of one board.
    let differ = |(name, expected, actual): &(&String, &Value, &Value)| {
        expected != actual && !game.board().describe(name, expected, actual).is_empty()
    };
    let mut pairs: Vec<_> = pairs.filter(differ).collect();
    pairs.sort_by_key(|(name, ..)| {
        game.schema().fields.iter().position(|field| field.name == **name)
    });
    let field = |(name, expected, actual): (&String, &Value, &Value)| Difference::Field {
        name: name.clone(),
        expected: expected.clone(),
        actual: actual.clone(),
    };
    pairs.into_iter().map(field).collect()
}

/// What is wrong with the last state of `game`, whatever was expected.
pub fn objections(rulebook: &Rulebook, game: &[Exchange]) -> Vec<Difference> {
    rulebook.objections(game).into_iter().map(Difference::Objection).collect()
}

/// None if two lists of legal moves differ only in their order.
pub fn wrong_moves(expected: &[Value], actual: &[Value]) -> Vec<Difference> {
    let (mut missing, mut extra) = (expected.to_vec(), actual.to_vec());
    missing.retain(|choice| {
        extra.iter().position(|other| other == choice).map(|at| extra.remove(at)).is_none()
    });
    let (repeated, illegal): (Vec<_>, Vec<_>) =
        extra.into_iter().partition(|choice| expected.contains(choice));
    let found = [
        (!missing.is_empty()).then_some(Difference::MissingMoves(missing)),
        (!illegal.is_empty()).then_some(Difference::IllegalMoves(illegal)),
        (!repeated.is_empty()).then_some(Difference::RepeatedMoves(repeated)),
    ];
    found.into_iter().flatten().collect()
}
