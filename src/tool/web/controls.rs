//! Decides what a click on each place of the board does.

use crate::engine::Request;
use crate::model::Rulebook;
use crate::report::html;
use crate::tool::play::Turn;
use crate::tool::play::link::write_move;

/// The name and value that a click on each place adds to the link. `from` is the place clicked
/// first, where a move takes two clicks.
pub fn clicks(
    game: &Rulebook,
    turn: &Turn,
    from: Option<&str>,
    allow_illegal: bool,
) -> impl Fn(&str) -> Option<(&'static str, String)> {
    let view = html::view(game);
    let places = view.map(|view| view.picture(&turn.state).places).unwrap_or_default();
    move |place| {
        let view = view?;
        let is_legal = |request: &Request| {
            let Request::Move { by, choice } = turn.plainly(request) else { return false };
            by.is_null() && turn.legal.contains(&choice)
        };
        let offered = |request: &Request| allow_illegal || is_legal(request);
        let play = |request: Request| ("move", write_move(game, &turn.plainly(&request)));
        let between = |from, to| view.move_at(Some(from), to).filter(offered);
        let begins = || places.iter().any(|to| between(place, &to.name).is_some());
        let alone = view.move_at(None, place);
        if let Some(second) = from.and_then(|from| between(from, place)) {
            Some(play(second))
        } else if from == Some(place) {
            Some(("from", String::new()))
        } else if !alone.as_ref().is_some_and(is_legal) && begins() {
            Some(("from", place.to_owned()))
        } else {
            alone.filter(offered).map(play)
        }
    }
}
