//! Players with piles of cards, and a table between them.

use serde_json::Value;

use super::board::{Board, Mishap, miscount};
use super::cards;
use crate::base::text::count;
use crate::engine::State;
use crate::model::describe::{differences, status_lines, word};
use crate::model::field::Field;

const CARDS_PER_LINE: usize = 13;
const MOST_LISTED: usize = 8;

pub struct Piles;

impl Board for Piles {
    fn fields(&self) -> Vec<Field> {
        cards::fields()
    }

    fn start_options(&self) -> Vec<Field> {
        cards::start_options()
    }

    /// The counts and the roles.
    fn complete(&self, position: &mut State) {
        let players = position.get_mut("players").and_then(Value::as_array_mut);
        for player in players.into_iter().flatten().filter_map(Value::as_object_mut) {
            let count = items(player.get("pile")).len();
            player.entry("count").or_insert(count.into());
            player.entry("role").or_insert(if count == 0 { "viewer" } else { "player" }.into());
        }
    }

    fn draw(&self, state: &State) -> Option<String> {
        Some(draw(state))
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        describe(field, expected, actual)
    }

    fn symptom(&self, expected: &State, actual: &State) -> Option<&'static str> {
        let total = |state: &State| {
            let is_whole = state.contains_key("players") && state.contains_key("table");
            is_whole.then(|| all_cards(state).len())
        };
        miscount(total(expected)?, total(actual)?, ["cards are lost", "cards appear from nowhere"])
    }

    fn mishap(&self, expected: &State, actual: &State) -> Option<Mishap> {
        let pairs = players(expected).iter().zip(players(actual));
        let differs = |key: &str| pairs.clone().any(|(one, other)| one[key] != other[key]);
        let miscounted = differs("count").then_some(Mishap::Miscounted);
        differs("pile").then_some(Mishap::Misplayed).or(miscounted)
    }

    /// With one player fewer, or without cards from the bottom of one pile.
    fn simpler(&self, position: &State) -> Vec<State> {
        let players = players(position);
        let without_player = |seat: usize| [&players[..seat], &players[seat + 1..]].concat();
        let with_pile_cut = |seat: usize, keep: usize| {
            let mut next = players.to_vec();
            next[seat]["pile"] = pile(&players[seat])[..keep].into();
            next[seat]["count"] = keep.into();
            next
        };
        let cuts = (0..players.len()).flat_map(|seat| {
            let held = pile(&players[seat]).len();
            let lengths = (0..held).filter(move |keep| *keep < 6 || keep + 1 == held);
            lengths.map(move |keep| with_pile_cut(seat, keep))
        });
        let seated = |players: Vec<Value>| {
            position.clone().into_iter().chain([("players".to_owned(), players.into())]).collect()
        };
        (0..players.len()).map(without_player).chain(cuts).map(seated).collect()
    }
}

/// The items of a list that may be missing.
pub fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

pub fn players(state: &State) -> &[Value] {
    items(state.get("players"))
}

pub fn pile(player: &Value) -> &[Value] {
    items(player.get("pile"))
}

/// The piles, then the table.
pub fn all_cards(state: &State) -> Vec<Value> {
    players(state).iter().flat_map(pile).chain(items(state.get("table"))).cloned().collect()
}

/// What is left of `cards` when each of `others` has been taken away once.
pub fn without(cards: &[Value], others: &[Value]) -> Vec<Value> {
    let mut left = cards.to_vec();
    for other in others {
        if let Some(at) = left.iter().position(|card| card == other) {
            left.remove(at);
        }
    }
    left
}

/// Each pile is drawn from its top card on.
///
/// ```text
/// 1. Ann (player, 3 cards)
///      4D  KS 10H
/// 2. Bob (player, 2 cards)
///      9C  2S
/// 3. Cy (viewer, 0 cards)
/// table: 2 cards
///      7S  7H
/// winner: none yet
/// ```
fn draw(state: &State) -> String {
    let player = |(number, player): (usize, &Value)| {
        let part = |key| player.get(key).map_or("?".to_owned(), word);
        let cards = if player["count"] == 1 { "card" } else { "cards" };
        let (name, role, count) = (part("name"), part("role"), part("count"));
        format!("{number}. {name} ({role}, {count} {cards})\n{}", rows(pile(player)))
    };
    let table = state.get("table").map(|table| match items(Some(table)) {
        [] => "table: empty\n".to_owned(),
        cards => format!("table: {}\n{}", count(cards.len(), "card"), rows(cards)),
    });
    (1..).zip(players(state)).map(player).chain(table).chain([status_lines(state)]).collect()
}

fn rows(cards: &[Value]) -> String {
    let row = |cards: &[Value]| {
        format!(
            "   {}\n",
            cards.iter().map(|card| format!("{:>4}", word(card))).collect::<String>()
        )
    };
    cards.chunks(CARDS_PER_LINE).map(row).collect()
}

/// Cards inside a sentence.
pub fn listed(cards: &[Value]) -> String {
    let shown = cards.iter().take(MOST_LISTED).map(word).collect::<Vec<_>>().join(" ");
    match cards.len().saturating_sub(MOST_LISTED) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

fn describe(field: &str, expected: &Value, actual: &Value) -> Vec<String> {
    let (wanted, found) = (items(Some(expected)), items(Some(actual)));
    match field {
        "table" => vec![describe_cards("the table", wanted, found)],
        "players" if wanted.len() != found.len() => {
            vec![format!(
                "the game has {}, expected {}",
                count(found.len(), "player"),
                wanted.len()
            )]
        }
        "players" => (1..).zip(wanted.iter().zip(found)).flat_map(describe_player).collect(),
        _ => differences(field, expected, actual),
    }
}

fn describe_player((number, (wanted, found)): (usize, (&Value, &Value))) -> Vec<String> {
    let name = word(&found["name"]);
    let sentence = |key: &str| {
        let (want, has) = wanted.get(key).zip(found.get(key)).filter(|(want, has)| want != has)?;
        Some(match key {
            "name" => format!("player {number} is called {name}, expected {}", word(want)),
            "pile" => describe_cards(&format!("{name}'s pile"), pile(wanted), pile(found)),
            _ => format!("{name}'s {key} is {}, expected {}", word(has), word(want)),
        })
    };
    ["name", "pile", "count", "role"].into_iter().filter_map(sentence).collect()
}

fn describe_cards(place: &str, wanted: &[Value], found: &[Value]) -> String {
    let (lacking, extra) = (without(wanted, found), without(found, wanted));
    match (listed(&lacking), listed(&extra)) {
        (none, also_none) if none.is_empty() && also_none.is_empty() => {
            let at = wanted.iter().zip(found).take_while(|(want, has)| want == has).count();
            let card = |cards: &[Value]| cards.get(at).map(word).unwrap_or_default();
            let (number, has, want) = (at + 1, card(found), card(wanted));
            format!(
                "{place} has the right cards in a wrong order: card {number} from the top is {has}, expected {want}"
            )
        }
        (lacking, none) if none.is_empty() => format!("{place} lacks {lacking}"),
        (none, extra) if none.is_empty() => format!("{place} should not have {extra}"),
        (lacking, extra) => format!("{place} lacks {lacking}, and should not have {extra}"),
    }
}
