//! How a game looks on a page. An artist lists the places of a board; `report::html` turns them
//! into markup and marks where two boards differ.

use crate::engine::State;

pub trait Artist {
    /// The CSS that lays out this game's places, all under `.board.GAME`.
    fn style(&self) -> &'static str {
        ""
    }

    /// `state` may be partial, and may hold what no legal game does.
    fn picture(&self, _state: &State) -> Picture {
        Picture { summary: String::new(), places: Vec::new() }
    }
}

pub struct Picture {
    /// The whole board in few words, for a screen reader.
    pub summary: String,
    pub places: Vec<Place>,
}

/// A pit, a point, a seat: whatever can differ between two boards.
#[derive(PartialEq)]
pub struct Place {
    /// Unique on its board, and fit to be read aloud: `south pit 3`.
    pub name: String,
    /// What is there, in words: `4 seeds`. Two places with other words here are marked.
    pub holds: String,
    pub class: &'static str,
    /// Markup, so anything from a state must be escaped.
    pub inside: String,
}
