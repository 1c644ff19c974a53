//! Two rows of pits on a page.

use serde_json::Value;

use super::view::{BoardView, Picture, Place};
use crate::engine::{Request, State};
use crate::model::layout::Rows;

/// What `rows.css` has room for. The number of seeds is always written too.
const MOST_SEEDS_DRAWN: i64 = 18;

const BRUSHES: [&str; 3] = ["add a seed", "take a seed", "empty"];

/// A seat, and its pit from 0. Past the last pit is the store.
type Hollow = (usize, usize);

impl BoardView for Rows {
    fn look(&self) -> String {
        format!(r#"class="board pit-rows" style="--pits: {}""#, self.pits)
    }

    fn picture(&self, state: &State) -> Picture {
        let side = |seat: usize| {
            let row: Vec<_> = (0..self.pits).map(|pit| number(self, state, (seat, pit))).collect();
            let store = number(self, state, (seat, self.pits));
            format!("{} {}, store {store}", self.sides[seat], row.join(" "))
        };
        let places = hollows(self).map(|hollow| place(self, state, hollow)).collect();
        Picture { summary: [0, 1].map(side).join("; "), places }
    }

    fn scores(&self, state: &State) -> Vec<(String, String)> {
        [0, 1].map(|seat| (self.sides[seat].clone(), number(self, state, (seat, self.pits)))).into()
    }

    fn move_at(&self, from: Option<&str>, place: &str) -> Option<Request> {
        let (seat, pit) =
            named(self, place).filter(|(_, pit)| from.is_none() && *pit < self.pits)?;
        Some(Request::Move { by: self.sides[seat].clone().into(), choice: (pit + 1).into() })
    }

    fn brushes(&self) -> Vec<String> {
        BRUSHES.map(str::to_owned).into()
    }

    fn paint(&self, state: &mut State, place: &str, brush: &str) {
        let (Some(mut all), Some((seat, pit))) = (self.seeds(state), named(self, place)) else {
            return;
        };
        let seeds = &mut all[seat][pit];
        *seeds = match BRUSHES.iter().position(|known| *known == brush) {
            Some(0) => *seeds + 1,
            Some(1) => seeds.saturating_sub(1),
            _ => 0,
        };
        *state = self.with_seeds(std::mem::take(state), &all);
    }
}

/// In reading order: the upper store and row from the left, then the lower row and store.
fn hollows(rows: &Rows) -> impl Iterator<Item = Hollow> {
    let upper = (0..=rows.pits).rev().map(|pit| (1, pit));
    upper.chain((0..=rows.pits).map(|pit| (0, pit)))
}

fn named(rows: &Rows, place: &str) -> Option<Hollow> {
    hollows(rows).find(|hollow| name(rows, *hollow) == place)
}

fn name(rows: &Rows, (seat, pit): Hollow) -> String {
    let side = &rows.sides[seat];
    if pit < rows.pits { format!("{side} pit {}", pit + 1) } else { format!("{side} store") }
}

fn number(rows: &Rows, state: &State, (seat, pit): Hollow) -> String {
    let seeds = rows.at(state, seat, pit).and_then(Value::as_i64);
    seeds.map_or("?".to_owned(), |seeds| seeds.to_string())
}

fn place(rows: &Rows, state: &State, hollow: Hollow) -> Place {
    let number = number(rows, state, hollow);
    let drawn = number.parse().unwrap_or(0).clamp(0, MOST_SEEDS_DRAWN) as usize;
    Place {
        name: name(rows, hollow),
        holds: format!("{number} seed{}", if number == "1" { "" } else { "s" }),
        class: if hollow.1 == rows.pits { "store" } else { ["", "far"][hollow.0] },
        inside: format!("{}<b>{number}</b>", "<u></u>".repeat(drawn)),
    }
}
