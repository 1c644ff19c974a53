//! A position as HTML, with the places marked in which it differs from another.

use std::fmt::Write;

use super::boards::{Place, escape, view};
use crate::base::text::shorten;
use crate::engine::State;
use crate::model::{Rulebook, standing};

/// Far more than any board's text, and little enough for a report full of them.
const MOST_TEXT: usize = 20_000;

/// As wide as its container. A game without a view is drawn as text.
pub fn board(game: &Rulebook, state: &State, compared_with: Option<&State>) -> String {
    let Some(view) = view(game) else {
        return text(&game.draw(state), compared_with.map(|other| game.draw(other)).as_deref());
    };
    // A field that the other board does not report is no difference.
    let other = compared_with.map(|other| state.clone().into_iter().chain(other.clone()).collect());
    let other: &State = other.as_ref().unwrap_or(state);
    let (picture, others) = (view.picture(state), view.picture(other).places);
    let mut places = String::new();
    for Place { name, holds, class, inside } in &picture.places {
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
