//! Decides what a click on each place of the board does.

use crate::engine::Request;
use crate::model::Rulebook;
use crate::report::html;
use crate::tool::play::Turn;
use crate::tool::play::link::write_move;

pub struct Controls<'a> {
    game: &'a Rulebook,
    turn: &'a Turn,
    /// The place clicked first, where a move takes two clicks.
    from: Option<&'a str>,
    allow_illegal: bool,
    places: Vec<String>,
}

impl<'a> Controls<'a> {
    pub fn new(
        game: &'a Rulebook,
        turn: &'a Turn,
        from: Option<&'a str>,
        allow_illegal: bool,
    ) -> Self {
        let places = html::view(game).map(|view| view.picture(&turn.state).places);
        let places = places.into_iter().flatten().map(|place| place.name).collect();
        Self { game, turn, from, allow_illegal, places }
    }

    /// The name and value that a click on `place` adds to the link.
    pub fn click(&self, place: &str) -> Option<(&'static str, String)> {
        let view = html::view(self.game)?;
        let offered = |request: &Request| self.allow_illegal || self.is_legal(request);
        let play = |request: Request| ("move", write_move(self.game, &self.turn.plainly(&request)));
        let begins = |check: &dyn Fn(&Request) -> bool| {
            self.places
                .iter()
                .filter_map(|to| view.move_at(Some(place), to))
                .any(|request| check(&request))
        };
        let alone = view.move_at(None, place);
        if let Some(second) =
            self.from.and_then(|from| view.move_at(Some(from), place)).filter(offered)
        {
            Some(play(second))
        } else if self.from == Some(place) {
            Some(("from", String::new()))
        } else if !alone.as_ref().is_some_and(|request| self.is_legal(request)) && begins(&offered)
        {
            Some(("from", place.to_owned()))
        } else {
            alone.filter(offered).map(play)
        }
    }

    fn is_legal(&self, request: &Request) -> bool {
        let Request::Move { by, choice } = self.turn.plainly(request) else { return false };
        by.is_null() && self.turn.legal.contains(&choice)
    }
}
