//! How a kind of board looks on a page, and what a click on it means.

use fastrand::Rng;

use crate::base::text::printable;
use crate::engine::{Request, State};
use crate::model::Frame;

pub trait BoardView {
    /// The attributes by which the stylesheet lays the places out.
    fn look(&self) -> String;

    /// `state` may be partial, and may hold what no legal game does.
    fn picture(&self, state: &State) -> Picture;

    /// Each player with their count: `south`, `12`.
    fn scores(&self, state: &State) -> Vec<(String, String)>;

    /// Adds to the frames of a move what no state can hold.
    fn stage(&self, _before: &State, _frames: &mut [Frame]) {}

    /// The move, legal or not, that a click on `place` makes, after one on `from` if any.
    fn move_at(&self, _from: Option<&str>, _place: &str) -> Option<Request> {
        None
    }

    /// What the position editor can do to a place. The first is the default.
    fn brushes(&self) -> Vec<String> {
        Vec::new()
    }

    fn paint(&self, _state: &mut State, _place: &str, _brush: &str) {}

    /// Adds the start options that have no default, and whatever an engine would leave to chance,
    /// so that a link gives the same game every time.
    fn complete_start(&self, _options: &mut State, _random: &mut Rng) {}

    /// The deck or the like, if the options of a start give one.
    fn stock(&self, _options: &State) -> Option<Place> {
        None
    }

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

/// Safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let Ok(escaped) = askama::filters::escape(printable(text), askama::filters::Html);
    escaped.to_string()
}
