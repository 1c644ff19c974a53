//! A position as HTML, with the places marked in which it differs from another.

use std::fmt::Write;

use itertools::Itertools;

use super::boards::{BoardView, Place, escape, view};
use crate::base::text::shorten;
use crate::engine::{Request, State};
use crate::model::{Rulebook, standing};

/// Far more than any board's text, and little enough for a report full of them.
const MOST_TEXT: usize = 20_000;

/// As wide as its container. A game without a view is drawn as text.
pub fn board(game: &Rulebook, state: &State, compared_with: Option<&State>) -> String {
    board_with_refusals(game, state, compared_with, &[])
}

/// [`board`], with a cross where each `refused` move would end, and a ring where it would begin.
/// Several are numbered from 1.
pub fn board_with_refusals(
    game: &Rulebook,
    state: &State,
    compared_with: Option<&State>,
    refused: &[&Request],
) -> String {
    let Some(view) = view(game) else {
        return text(&game.draw(state), compared_with.map(|other| game.draw(other)).as_deref());
    };
    // A field that the other board does not report is no difference.
    let other = compared_with.map(|other| state.clone().into_iter().chain(other.clone()).collect());
    let other: &State = other.as_ref().unwrap_or(state);
    let (picture, others) = (view.picture(state), view.picture(other).places);
    let paths: Vec<_> = refused.iter().map(|it| path(view, &picture.places, it)).collect();
    let mut places = String::new();
    for Place { name, holds, class, inside } in &picture.places {
        let inside = inside.clone() + &refusal_sign(&paths, name);
        let same = others.is_empty()
            || others.iter().any(|other| other.name == *name && other.holds == *holds);
        let _ = match format!("{class}{}", if same { "" } else { " differs" }).trim() {
            "" => write!(places, "<i>{inside}</i>"),
            class => write!(places, r#"<i class="{class}">{inside}</i>"#),
        };
    }
    format!(
        r#"<div class="position"><div {} role="img" aria-label="{}">{places}</div><p>{}</p></div>"#,
        view.look(),
        escape(&shorten(&picture.summary, 500)),
        status(state, other)
    )
}

/// Where a move begins, if elsewhere, and where it ends. Neither, if it is not on the board.
type Path<'a> = [Option<&'a str>; 2];

fn path<'a>(view: &dyn BoardView, places: &'a [Place], request: &Request) -> Path<'a> {
    let Request::Move { by, choice } = request else { return [None; 2] };
    let makes_it = |from, place| {
        matches!(view.move_at(from, place), Some(Request::Move { by: side, choice: made })
            if made == *choice && (side.is_null() || side == *by))
    };
    let names = places.iter().map(|place| &*place.name);
    let named = names.clone().filter(|name| choice.as_str().is_some_and(|it| it.contains(name)));
    let two_clicks = named.permutations(2).find(|pair| makes_it(Some(pair[0]), pair[1]));
    match two_clicks {
        Some(pair) => [Some(pair[0]), Some(pair[1])],
        None => [None, names.into_iter().find(|place| makes_it(None, place))],
    }
}

fn refusal_sign(paths: &[Path], place: &str) -> String {
    let [begins, ends] = [0, 1].map(|end| {
        paths.iter().positions(|path| path[end] == Some(place)).map(|at| at + 1).join(",")
    });
    let numbers = |list: &str| if paths.len() > 1 { list.to_owned() } else { String::new() };
    match (&*begins, &*ends) {
        ("", "") => String::new(),
        (_, "") => r#"<em class="tried"></em>"#.to_owned(),
        _ => format!(r#"<em class="refused">✗{}</em>"#, numbers(&ends)),
    }
}

/// What a game is dealt from, if the `options` of its start say.
pub fn stock(game: &Rulebook, options: &State) -> Option<String> {
    let view = view(game)?;
    let (look, Place { class, inside, .. }) = (view.look(), view.stock(options)?);
    Some(format!(
        r#"<div class="position"><div {look}><i class="{class}">{inside}</i></div></div>"#
    ))
}

/// A board to play on, with the `active` places marked. Where `control` gives a name and a value
/// for a place, it is a button that submits them.
pub fn live_board(
    game: &Rulebook,
    state: &State,
    active: &[String],
    control: impl Fn(&str) -> Option<(&'static str, String)>,
) -> String {
    let Some(view) = view(game) else { return board(game, state, None) };
    let mut places = String::new();
    for (at, Place { name, holds, class, inside }) in view.picture(state).places.iter().enumerate()
    {
        let mark = if active.contains(name) { " active" } else { "" };
        let common = format!(
            r#"class="{class}{mark}" aria-label="{}""#,
            escape(&format!("{name}: {holds}"))
        );
        let _ = match control(name) {
            None => write!(places, r#"<i {common} role="img">{inside}</i>"#),
            Some((key, value)) => {
                let value = escape(&value);
                write!(
                    places,
                    r#"<button {common} id="place-{at}" name="{key}" value="{value}">{inside}</button>"#
                )
            }
        };
    }
    format!(
        r#"<div class="position"><div {} role="group" aria-label="Board">{places}</div></div>"#,
        view.look()
    )
}

/// A board under a caption. Several go side by side in a `<div class="boards">`.
pub fn figure(caption: &str, board: &str) -> String {
    format!("<figure><figcaption>{}</figcaption>{board}</figure>", prose(caption))
}

/// Text as markup, in which what stands between backticks is code.
pub fn prose(text: &str) -> String {
    let text = escape(text);
    if text.matches('`').count() % 2 == 1 {
        return text;
    }
    let part =
        |(at, part)| if at % 2 == 1 { format!("<code>{part}</code>") } else { String::from(part) };
    text.split('`').enumerate().map(part).collect()
}

/// Preformatted text, with the lines marked that `compared_with` does not have.
pub fn text(text: &str, compared_with: Option<&str>) -> String {
    let (text, other) =
        (shorten(text, MOST_TEXT), shorten(compared_with.unwrap_or(text), MOST_TEXT));
    let lines = similar::TextDiff::from_lines(&other, &text);
    let line = |change: similar::Change<&str>| {
        let line = escape(change.value().trim_end());
        match change.tag() {
            similar::ChangeTag::Equal => format!("{line}\n"),
            similar::ChangeTag::Insert => format!("<mark>{line}</mark>\n"),
            similar::ChangeTag::Delete => String::new(),
        }
    };
    format!("<pre>{}</pre>", lines.iter_all_changes().map(line).collect::<String>())
}

fn status(state: &State, other: &State) -> String {
    let part = |field: &str| {
        let value = state.get(field)?;
        let differs = other.get(field) != Some(value);
        let words = match standing(state, field) {
            Some(words) => words,
            None if !differs => return None,
            None if field == "turn" => "nobody to move".to_owned(),
            None => "no winner yet".to_owned(),
        };
        let tag = if differs { "mark" } else { "span" };
        Some(format!("<{tag}>{}</{tag}>", escape(&words)))
    };
    ["turn", "winner"].into_iter().filter_map(part).collect()
}
