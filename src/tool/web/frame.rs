//! What surrounds every view: the navigation, the choice of engine, and the page for an error.

use askama::Template;
use itertools::Itertools;

use super::Visit;
use crate::base::error::Error;
use crate::model::{Field, Shape};
use crate::report::html;
use crate::tool::play::Query;
use crate::tool::play::link::write_value;

const VIEWS: [(&str, &str); 4] = [
    ("/", "Play"),
    ("/editor", "Editor"),
    ("/scenarios", "Scenarios"),
    ("/snapshots", "Snapshots"),
];

#[derive(Template)]
#[template(path = "tool/web/frame.html")]
struct Frame<'a> {
    visit: &'a Visit<'a>,
    path: &'a str,
    link: &'a Query,
    body: &'a str,
}

impl Visit<'_> {
    /// The whole page around `body`. `link` goes into the address bar, and gives this page again.
    pub(super) fn page(&self, path: &str, link: &Query, body: &str) -> String {
        let view = VIEWS.iter().find(|(known, _)| *known == path).map_or("", |(_, name)| name);
        let title = format!("{view} · {} · gamespec", self.config.game.name());
        html::page(&title, &Frame { visit: self, path, link, body }.to_string())
    }

    /// For a view that cannot be drawn at all. Forms post to routes that cannot be visited, so their
    /// errors belong to the board.
    pub(super) fn error_page(&self, path: &str, error: Error) -> String {
        let path = if VIEWS.iter().any(|(view, _)| *view == path) { path } else { "/" };
        let again = html::escape(&self.query.clone().with("again", "on").href(path));
        let body = match path {
            // The frame offers a restart, and other engines.
            "/" => String::new(),
            _ => format!(r#"<p><a id="retry" class="button" href="{again}">Try again</a></p>"#),
        };
        Visit { news: Some(Err(error)), ..self.clone() }.page(path, self.query, &body)
    }
}

impl Frame<'_> {
    /// The rules and the student stay, as long as the game does.
    fn game_link(&self, game: &str) -> String {
        let is_same = game == self.visit.config.game.name();
        if is_same { self.visit.base() } else { Query::default().with("game", game) }
            .href(self.path)
    }
}

pub fn problem(error: &Error) -> String {
    let text = error.to_string();
    let text = html::escape(text.strip_prefix("error: ").unwrap_or(&text));
    format!(r#"<pre class="wrapped complaint" role="alert">{text}</pre>"#)
}

/// A labelled form field for a state's field or a start option.
#[derive(Template)]
#[template(path = "tool/web/input.html")]
pub struct Input {
    name: &'static str,
    value: String,
    is_long: bool,
    /// Empty for free text.
    choices: Vec<&'static str>,
}

impl Input {
    /// Filled in from `query`, or else with the default.
    pub fn new(field: &'static Field, query: &Query) -> Self {
        let choices = match &field.shape {
            Shape::Word(words) => words.iter().map(String::as_str).chain(["random"]).collect(),
            Shape::WordOrNull(words) => words.iter().map(String::as_str).chain(["null"]).collect(),
            _ => Vec::new(),
        };
        let value = query
            .get(&field.name)
            .map(str::to_owned)
            .or_else(|| field.default.as_ref().map(write_value));
        let value = value.unwrap_or_default();
        let is_grid = field.name == "board" && !value.starts_with(['[', '{', '"']);
        Self {
            name: &field.name,
            value: if is_grid { value.replace(',', "\n") } else { value },
            is_long: matches!(field.shape, Shape::Other(_)),
            choices,
        }
    }
}
