//! A suite as a rule book: each rule in a sentence, with its scenarios as illustrated examples.

use askama::Template;

use super::rehearsal::Rehearsal;
use crate::engine::{Exchange, Reply};
use crate::error::{Error, Result};
use crate::game::word;
use crate::report::html;
use crate::runner::{Setup, Suite, describe_request};
use crate::scenario::Scenario;
use crate::text::{count, shorten};

/// Of a longer game, only the end is drawn.
const MOST_BOARDS: usize = 6;

#[derive(Template)]
#[template(path = "authoring/book.html")]
struct Book<'a> {
    title: &'a str,
    setup: &'a Setup,
    chapters: Vec<Chapter<'a>>,
}

struct Chapter<'a> {
    rule: &'a str,
    sentence: Option<&'static str>,
    examples: Vec<Example<'a>>,
}

struct Example<'a> {
    scenario: &'a Scenario,
    /// The moves that lead to the first board.
    earlier: Option<String>,
    /// Markup.
    figures: String,
    notes: Vec<String>,
}

/// A page that needs no other file. The boards are the reference's.
pub fn book(suite: &Suite, title: &str) -> Result<String> {
    // A waiver chooses the examples, but a board is always drawn whole.
    let setup = &Setup { waived: Default::default(), ..suite.setup.clone() };
    let mut chapters: Vec<Chapter> = Vec::new();
    for scenario in &suite.scenarios {
        let (rule, example) = (&*scenario.source.rule, example(setup, scenario)?);
        match chapters.iter_mut().find(|chapter| chapter.rule == rule) {
            Some(chapter) => chapter.examples.push(example),
            None => {
                let sentence = setup.game.sentence(&setup.variant, rule);
                chapters.push(Chapter { rule, sentence, examples: vec![example] });
            }
        }
    }
    chapters.sort_by_key(|chapter| setup.game.outline().rule_rank(chapter.rule));
    let body = Book { title, setup, chapters }.render().map_err(Error::new)?;
    Ok(html::page(title, &body))
}

fn example<'a>(setup: &Setup, scenario: &'a Scenario) -> Result<Example<'a>> {
    let steps = scenario.steps();
    let rehearsal = Rehearsal::of(setup, &steps)?;
    let game = &rehearsal.game;
    let first = game.len().saturating_sub(MOST_BOARDS);
    let (mut figures, mut notes) = (String::new(), Vec::new());
    for (at, Exchange { request, reply }) in game.iter().enumerate().skip(first) {
        let mut caption = capitalised(&describe_request(request));
        if matches!(reply, Reply::Refused { .. }) {
            caption += ": refused";
        }
        let before = (at > first).then(|| game[at - 1].reply.state()).flatten();
        let state = reply.state().filter(|state| !state.is_empty());
        let board = state.map(|state| html::board(&*setup.game, state, before));
        figures += &html::figure(&caption, &board.unwrap_or_default());
        if let Some(moves) = steps[at].then.get("moves").and_then(|moves| moves.as_array()) {
            let moves = moves.iter().map(word).collect::<Vec<_>>().join(", ");
            let moves = if moves.is_empty() { "none" } else { &moves };
            notes.push(format!("Legal moves after {}: {moves}.", describe_request(request)));
        }
    }
    if !rehearsal.is_forced() {
        notes.push("The rules leave a choice here, so this is one of several outcomes.".to_owned());
    }
    let earlier = (first > 1).then(|| {
        let moves: Vec<_> =
            game[1..first].iter().map(|made| describe_request(&made.request)).collect();
        format!("After {}: {}", count(moves.len(), "move"), shorten(&moves.join(", "), 400))
    });
    Ok(Example { scenario, earlier, figures, notes })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
