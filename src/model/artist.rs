//! How a game looks on a page, and what a click on it means. An artist lists the places of a
//! board; `report::html` turns them into markup and marks where two boards differ.

use fastrand::Rng;
use serde_json::Value;

use super::{Variant, word};
use crate::base::text::printable;
use crate::engine::{Request, State};

pub trait Artist {
    /// The CSS that lays out this game's places. The board has the game's name as a class.
    fn style(&self) -> &'static str;

    /// `state` may be partial, and may hold what no legal game does.
    fn picture(&self, state: &State) -> Picture;

    /// Each player with their count: `south`, `12`.
    fn scores(&self, state: &State) -> Vec<(String, String)>;

    /// A legal move, step by step. The last frame stays on show, so it has the board after the move.
    fn story(&self, variant: &Variant, played: &Played) -> Vec<Frame>;

    /// The move, legal or not, that a click on `place` makes, after one on `from` if any.
    fn move_at(&self, _from: Option<&str>, _place: &str) -> Option<Request> {
        None
    }

    /// What the position editor can do to a place. The first is the default.
    fn brushes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn paint(&self, _state: &mut State, _place: &str, _brush: &str) {}

    /// Adds the start options that have no default, and whatever an engine would leave to chance,
    /// so that a link gives the same game every time.
    fn complete_start(&self, _options: &mut State, _random: &mut Rng) {}

    /// Takes out of a position what a `given` may leave out, so that it is short to link and edit.
    fn abridge(&self, _position: &mut State) {}
}

pub struct Picture {
    /// The whole board in few words, for a screen reader.
    pub summary: String,
    pub places: Vec<Place>,
}

/// A pit, a point, a seat: whatever can differ between two boards.
pub struct Place {
    /// Unique on its board, and fit to be read aloud: `south pit 3`.
    pub name: String,
    /// What is there, in words: `4 seeds`. Two places with other words here are marked.
    pub holds: String,
    pub class: &'static str,
    /// Markup, so anything from a state must be escaped.
    pub inside: String,
}

/// A move that the reference has accepted.
pub struct Played<'a> {
    pub before: &'a State,
    pub by: &'a Value,
    pub choice: &'a Value,
    pub after: &'a State,
}

/// One moment of a move.
pub struct Frame {
    pub state: State,
    /// The names of the places where something has just happened.
    pub active: Vec<String>,
    /// A sentence. A frame without one is passed over quickly.
    pub caption: Option<String>,
}

/// The `turn` or the `winner` in words, unless there is none.
pub fn standing(state: &State, field: &str) -> Option<String> {
    Some(match state.get(field).filter(|value| !value.is_null())? {
        side if field == "turn" => format!("{} to move", word(side)),
        // Where players are not sides, one of them may go by that name.
        winner if winner == "draw" && state.contains_key("turn") => "a draw".to_owned(),
        winner => format!("{} wins", word(winner)),
    })
}

/// Safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let Ok(escaped) = askama::filters::escape(printable(text), askama::filters::Html);
    escaped.to_string()
}
