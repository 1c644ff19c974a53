//! Each kind of board on a page. A view lists the places; `board` turns them into markup.

mod grid;
mod piles;
mod rows;
mod view;

pub use view::{BoardView, Place, escape};

use crate::engine::State;
use crate::model::layout::{Layout, Piles};
use crate::model::{Frame, Rulebook};

pub const STYLES: &str = concat!(
    include_str!("rows.css"),
    include_str!("points.css"),
    include_str!("cells.css"),
    include_str!("piles.css")
);

/// `frames`, with the places marked that each one changes or that its caption names. One that
/// changes nothing leads up to the next, or else dwells on the one before.
pub fn story(game: &Rulebook, before: &State, mut frames: Vec<Frame>) -> Vec<Frame> {
    let Some(view) = view(game) else { return frames };
    view.stage(before, &mut frames);
    let mut earlier = view.picture(before).places;
    for Frame { state, active, caption } in &mut frames {
        let places = view.picture(state).places;
        let is_active = |(now, was): &(&Place, &Place)| {
            now.holds != was.holds || caption.as_ref().is_some_and(|it| it.contains(&now.name))
        };
        *active = places
            .iter()
            .zip(&earlier)
            .filter(is_active)
            .map(|(now, _)| now.name.clone())
            .collect();
        earlier = places;
    }
    for at in 0..frames.len() {
        if frames[at].active.is_empty() {
            let neighbour = frames.get(at + 1).unwrap_or(&frames[at.saturating_sub(1)]);
            frames[at].active = neighbour.active.clone();
        }
    }
    frames
}

/// `None` for a game that is drawn as text.
pub fn view(game: &Rulebook) -> Option<&'static dyn BoardView> {
    match &game.schema().layout {
        Layout::Rows(rows) => Some(rows),
        Layout::Grid(grid) => Some(grid),
        Layout::Piles => Some(&Piles),
        Layout::Free => None,
    }
}
