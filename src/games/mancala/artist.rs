//! Mancala on a page.

use serde_json::Value;

use super::Mancala;
use super::state::{Place as Hollow, Side};
use crate::engine::State;
use crate::game::artist::{Artist, Picture, Place};

/// As many as `board.css` has spots for. The number is always written too.
const MOST_SEEDS_DRAWN: i64 = 18;

impl Artist for Mancala {
    fn style(&self) -> &'static str {
        include_str!("board.css")
    }

    fn picture(&self, state: &State) -> Picture {
        let side = |side: Side| {
            let row: Vec<_> = (1..=6).map(|pit| number(state, Hollow::Pit(side, pit))).collect();
            let store = number(state, Hollow::Store(side));
            format!("{} {}, store {store}", side.name(), row.join(" "))
        };
        Picture {
            summary: Side::BOTH.map(side).join("; "),
            places: hollows().map(|hollow| place(state, hollow)).collect(),
        }
    }
}

/// In reading order: north's store and row from the left, then south's row and store.
fn hollows() -> impl Iterator<Item = Hollow> {
    let north = (1..=6).rev().map(|pit| Hollow::Pit(Side::North, pit));
    let south = (1..=6).map(|pit| Hollow::Pit(Side::South, pit));
    let stores = [Side::North, Side::South].map(Hollow::Store);
    [stores[0]].into_iter().chain(north).chain(south).chain([stores[1]])
}

fn name(hollow: Hollow) -> String {
    match hollow {
        Hollow::Pit(side, pit) => format!("{} pit {pit}", side.name()),
        Hollow::Store(side) => format!("{} store", side.name()),
    }
}

fn seeds(state: &State, hollow: Hollow) -> Option<i64> {
    match hollow {
        Hollow::Pit(side, pit) => state.get(side.name())?.get(pit - 1),
        Hollow::Store(side) => state.get(&format!("{}_store", side.name())),
    }
    .and_then(Value::as_i64)
}

fn number(state: &State, hollow: Hollow) -> String {
    seeds(state, hollow).map_or("?".to_owned(), |seeds| seeds.to_string())
}

fn place(state: &State, hollow: Hollow) -> Place {
    let (seeds, number) = (seeds(state, hollow), number(state, hollow));
    let drawn = seeds.unwrap_or(0).clamp(0, MOST_SEEDS_DRAWN) as usize;
    Place {
        name: name(hollow),
        holds: format!("{number} seed{}", if seeds == Some(1) { "" } else { "s" }),
        class: if matches!(hollow, Hollow::Store(_)) { "store" } else { "" },
        inside: format!("{}<b>{number}</b>", "<u></u>".repeat(drawn)),
    }
}
