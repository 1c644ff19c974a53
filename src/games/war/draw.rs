//! The players and the table as text, and sentences about them.

use serde_json::Value;

use super::position::{items, pile, players, without};
use crate::base::text::count;
use crate::engine::State;
use crate::model::{differences, status_lines, word};

const CARDS_PER_LINE: usize = 13;
const MOST_LISTED: usize = 8;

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
pub fn board(state: &State) -> String {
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

pub fn describe(field: &str, expected: &Value, actual: &Value) -> Vec<String> {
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
