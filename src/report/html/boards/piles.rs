//! Piles of cards on a page.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::view::{BoardView, Picture, Place, escape};
use crate::base::text::count;
use crate::engine::State;
use crate::model::layout::piles::{items, pile, players};
use crate::model::layout::{Board, Card, Piles};
use crate::model::{Frame, word};

/// In a frame, a player also has the cards that they have just laid, the last one face up.
const LAID: &str = "laid";
const TABLE: &str = "table";

impl BoardView for Piles {
    fn look(&self) -> String {
        r#"class="board card-piles""#.to_owned()
    }

    fn picture(&self, state: &State) -> Picture {
        let seats = players(state).iter().enumerate().map(|(at, player)| seat(at, player));
        let table = state.get(TABLE).map(|cards| table(items(Some(cards))));
        let counts = self.scores(state).into_iter().map(|(name, cards)| format!("{name} {cards}"));
        Picture {
            summary: counts.collect::<Vec<_>>().join(", "),
            places: seats.chain(table).collect(),
        }
    }

    fn scores(&self, state: &State) -> Vec<(String, String)> {
        players(state).iter().map(|player| (part(player, "name"), part(player, "count"))).collect()
    }

    /// The cards that the first frame has taken from each pile lie before their owners throughout.
    fn stage(&self, before: &State, frames: &mut [Frame]) {
        let Some(first) = frames.first_mut() else { return };
        first.state[TABLE] = before[TABLE].clone();
        let laid = |(was, is)| pile(was).strip_suffix(pile(is)).unwrap_or_default().to_vec();
        let laid: Vec<_> = players(before).iter().zip(players(&first.state)).map(laid).collect();
        for frame in frames {
            for (seat, cards) in laid.iter().enumerate() {
                frame.state["players"][seat][LAID] = cards.clone().into();
            }
        }
    }

    fn complete_start(&self, options: &mut State, random: &mut Rng) {
        let mut deck: Vec<_> = Card::deck().iter().map(Card::to_string).collect();
        random.shuffle(&mut deck);
        options.entry("deck").or_insert(deck.into());
    }

    fn stock(&self, options: &State) -> Option<Place> {
        let deck = items(Some(options.get("deck")?));
        let inside = format!("<span>{}</span>", deck.iter().map(card).collect::<String>());
        Some(Place { name: "deck".to_owned(), holds: words(deck), class: "deck", inside })
    }

    fn abridge(&self, whole: &mut State) {
        for (seat, key) in
            (0..players(whole).len()).flat_map(|seat| [(seat, "count"), (seat, "role")])
        {
            let mut shorter = whole.clone();
            shorter["players"][seat].as_object_mut().map(|player| player.remove(key));
            let mut restored = shorter.clone();
            self.complete(&mut restored);
            if restored["players"][seat][key] == whole["players"][seat][key] {
                *whole = shorter;
            }
        }
    }
}

fn part(player: &Value, key: &str) -> String {
    player.get(key).map_or("?".to_owned(), word)
}

fn seat(at: usize, player: &Value) -> Place {
    let (name, role, held) = (part(player, "name"), part(player, "role"), part(player, "count"));
    let held = format!("{held} card{}", if held == "1" { "" } else { "s" });
    let laid = items(player.get(LAID)).split_last().map(|(up, down)| {
        format!(
            r#"<span class="laid">{}{}</span>"#,
            r#"<u class="down"></u>"#.repeat(down.len()),
            card(up)
        )
    });
    Place {
        name: format!("seat {}", at + 1),
        holds: format!("{name}, {role}, {held}: {}", words(pile(player))),
        class: if role == "player" { "" } else { "aside" },
        inside: format!(
            "<b>{}</b><small>{}</small>{}<span>{}</span>",
            escape(&name),
            escape(&format!("{role}, {held}")),
            laid.unwrap_or_default(),
            pile(player).iter().map(card).collect::<String>()
        ),
    }
}

fn table(cards: &[Value]) -> Place {
    let heading = match cards.len() {
        0 => "<small>The table is empty</small>".to_owned(),
        stake => format!("<b>War</b><small>{} at stake</small>", count(stake, "card")),
    };
    Place {
        name: TABLE.to_owned(),
        holds: if cards.is_empty() { "empty".to_owned() } else { words(cards) },
        class: TABLE,
        inside: format!("{heading}<span>{}</span>", cards.iter().map(card).collect::<String>()),
    }
}

fn words(cards: &[Value]) -> String {
    cards.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn card(card: &Value) -> String {
    match Card::deserialize(card) {
        Ok(card) if "DH".contains(card.suit()) => format!("<s>{}</s>", card.face()),
        Ok(card) => format!("<u>{}</u>", card.face()),
        Err(_) => "<u>?</u>".to_owned(),
    }
}
