//! War on a page.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::position::{self, items, pile, players};
use super::rules::WAR_CARDS;
use super::state::{self, Role, Seat};
use super::{Card, War};
use crate::base::text::count;
use crate::engine::{State, to_state};
use crate::model::artist::{Artist, Frame, Picture, Place, Played, escape};
use crate::model::{Variant, word};

/// In a frame, a player also has the cards that they have just laid, the last one face up.
const LAID: &str = "laid";
const TABLE: &str = "table";

impl Artist for War {
    fn style(&self) -> &'static str {
        include_str!("board.css")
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

    fn story(&self, _variant: &Variant, played: &Played) -> Vec<Frame> {
        story(played).unwrap_or_default()
    }

    fn complete_start(&self, options: &mut State, random: &mut Rng) {
        let mut deck: Vec<_> = Card::deck().iter().map(Card::to_string).collect();
        random.shuffle(&mut deck);
        options.entry("deck").or_insert(deck.into());
    }

    fn abridge(&self, whole: &mut State) {
        for (seat, key) in
            (0..players(whole).len()).flat_map(|seat| [(seat, "count"), (seat, "role")])
        {
            let mut shorter = whole.clone();
            shorter["players"][seat].as_object_mut().map(|player| player.remove(key));
            let mut restored = shorter.clone();
            position::complete(&mut restored);
            if restored["players"][seat][key] == whole["players"][seat][key] {
                *whole = shorter;
            }
        }
    }
}

fn part(player: &Value, key: &str) -> String {
    player.get(key).map_or("?".to_owned(), word)
}

fn seat_name(seat: Seat) -> String {
    format!("seat {}", seat + 1)
}

fn seat(at: Seat, player: &Value) -> Place {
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
        name: seat_name(at),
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

fn face(card: Card) -> String {
    let suit = match card.suit() {
        'C' => '♣',
        'D' => '♦',
        'H' => '♥',
        _ => '♠',
    };
    format!("{}{suit}", card.rank_name())
}

fn card(card: &Value) -> String {
    match Card::deserialize(card) {
        Ok(card) if "DH".contains(card.suit()) => format!("<s>{}</s>", face(card)),
        Ok(card) => format!("<u>{}</u>", face(card)),
        Err(_) => "<u>?</u>".to_owned(),
    }
}

/// The cards are laid, and then go where the reference has put them.
fn story(played: &Played) -> Option<Vec<Frame>> {
    let [before, after] =
        [played.before, played.after].map(|state| state::State::deserialize(state).ok());
    let (before, after) = (before?, after?);
    let (seats, each) =
        if before.is_at_war() { (before.warriors(), WAR_CARDS) } else { (before.holders(), 1) };
    let (able, run_out): (Vec<Seat>, Vec<Seat>) =
        seats.iter().partition(|seat| before.held(**seat) >= each);
    let name = |seat: Seat| word(&before.players[seat].name.as_str().into());
    let frame = |state: &state::State, active: Vec<String>, caption: String| {
        let mut state = to_state(state);
        for &seat in &able {
            let laid = before.players[seat].pile[..each].iter().map(Card::to_string);
            state["players"][seat][LAID] = laid.collect();
        }
        Frame { state, active, caption: Some(caption) }
    };

    let mut laying = before.clone();
    for &seat in &able {
        let player: &mut state::Player = &mut laying.players[seat];
        player.pile.drain(..each);
        player.count -= each;
    }
    let shown = able.iter().map(|&seat| {
        format!("{} turns up {}", name(seat), face(before.players[seat].pile[each - 1]))
    });
    let deeds: Vec<_> =
        shown.chain(run_out.iter().map(|&seat| format!("{} runs out", name(seat)))).collect();
    let laid = frame(&laying, Vec::new(), format!("{}.", deeds.join(", ")));

    let outcome = if after.is_at_war() {
        let tied: Vec<_> = after.warriors().into_iter().map(name).collect();
        let waiting = after.players.iter().any(|player| player.role == Role::Bystander);
        let rest = if waiting { ", and the others stand by" } else { "" };
        frame(
            &after,
            vec![TABLE.to_owned()],
            format!("A tie: {} go to war{rest}.", tied.join(" and ")),
        )
    } else {
        let taker = seats.into_iter().find(|&seat| after.held(seat) > laying.held(seat))?;
        let taken = count(after.held(taker) - laying.held(taker), "card");
        frame(&after, vec![seat_name(taker)], format!("{} takes {taken}.", name(taker)))
    };
    Some(vec![laid, outcome])
}
