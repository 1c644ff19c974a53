//! A scenario as an example in a rule book: its boards, and what happens on each in words.

use itertools::Itertools;
use serde_json::Value;

use super::rehearsal::Rehearsal;
use crate::base::error::Result;
use crate::base::text::{capitalised, count, shorten};
use crate::engine::{Exchange, Reply, Request, State};
use crate::model::word;
use crate::report::html;
use crate::run::{RunConfig, describe_request};
use crate::scenario::Scenario;

/// Of a longer game, only the end is drawn.
const MOST_BOARDS: usize = 6;

pub struct Example<'a> {
    pub scenario: &'a Scenario,
    /// The moves that lead to the first board.
    pub earlier: Option<String>,
    /// Markup.
    pub figures: Vec<String>,
    pub is_forced: bool,
}

/// One board. A refused move changes nothing, so it is only marked on the board before it.
#[derive(Default)]
struct Frame<'a> {
    /// The step that it follows.
    at: usize,
    caption: String,
    state: State,
    notes: Vec<String>,
    /// Each with its words.
    refused: Vec<(&'a Request, String)>,
}

impl<'a> Example<'a> {
    pub fn new(config: &RunConfig, scenario: &'a Scenario) -> Result<Self> {
        let steps = scenario.steps();
        let rehearsal = Rehearsal::of(config, &steps)?;
        let game = rehearsal.game();
        let mut frames: Vec<Frame> = Vec::new();
        for (at, (exchange, step)) in game.iter().zip(&steps).enumerate() {
            let mut frame = Frame::new(config, at, exchange, &mut frames);
            if let Some(moves) = step.then.get("moves").and_then(Value::as_array) {
                let moves = moves.iter().map(word).join(", ");
                frame.notes.push(format!(
                    "Legal moves: {}",
                    if moves.is_empty() { "none" } else { &moves }
                ));
            }
            frames.push(frame);
        }
        let shown = &frames[frames.len().saturating_sub(MOST_BOARDS)..];
        let first = shown[0].at;
        let stock = match &game[0].request {
            Request::Start(options) if first == 0 => html::stock(&config.game, options),
            _ => None,
        };
        let stock = stock.map(|stock| html::figure("The deck, from its top card", &stock));
        let before = [None].into_iter().chain(shown.iter().map(|frame| Some(&frame.state)));
        let boards = shown.iter().zip(before).map(|(frame, before)| frame.figure(config, before));
        let earlier = (first > 1).then(|| {
            let moves =
                game[1..first].iter().map(|made| describe_request(&made.request)).join(", ");
            format!("After {}: {}", count(first - 1, "move"), shorten(&moves, 400))
        });
        let figures = stock.into_iter().chain(boards).collect();
        Ok(Self { scenario, earlier, figures, is_forced: rehearsal.is_forced() })
    }
}

impl<'a> Frame<'a> {
    /// Takes the place of the last of the `earlier` frames, if the board is the same.
    fn new(config: &RunConfig, at: usize, exchange: &'a Exchange, earlier: &mut Vec<Self>) -> Self {
        let Exchange { request, reply } = exchange;
        let state = reply.state().cloned().unwrap_or_default();
        let moment = match request {
            Request::Start(options) => format!("the start{}", in_words(config, options)),
            Request::Set(_) => "the position".to_owned(),
            // In a game without turns, which has no choice either.
            Request::Move { by: Value::Null, .. } if !config.game.schema().is_free() => {
                format!("move {at}")
            }
            _ => describe_request(request),
        };
        let Reply::Refused { message, .. } = reply else {
            let notes = earlier
                .last()
                .map(|last| config.game.captions(&config.variant, &last.state, request));
            let notes = notes
                .filter(|all| !all.is_empty())
                .map(|all| all.iter().map(|it| capitalised(it)).join(" "))
                .into_iter()
                .collect();
            return Self { at, caption: capitalised(&moment), state, notes, ..Self::default() };
        };
        let reason = Some(message.trim().trim_end_matches('.')).filter(|it| !it.is_empty());
        let reason = reason.map(|it| format!("{}.", capitalised(it)));
        let caption = format!("Refused: {moment}");
        match earlier.pop_if(|last| last.state == state) {
            Some(mut same) => {
                let words = format!("{caption}. {}", reason.unwrap_or_default());
                same.refused.push((request, words));
                same
            }
            None => Self { at, caption, state, notes: Vec::from_iter(reason), ..Self::default() },
        }
    }

    fn figure(&self, config: &RunConfig, before: Option<&State>) -> String {
        let refused: Vec<_> = self.refused.iter().map(|(request, _)| *request).collect();
        let board = (!self.state.is_empty())
            .then(|| html::board_with_refusals(&config.game, &self.state, before, &refused));
        let notes = self.notes.iter().map(|note| format!("<p>{}</p>", html::prose(note)));
        let refusals = self.refused.iter().zip(1..).map(|((_, words), number)| {
            let number = if refused.len() > 1 { number.to_string() } else { String::new() };
            format!(r#"<p><b class="bad">✗{number}</b> {}</p>"#, html::prose(words))
        });
        html::figure(
            &self.caption,
            &board.into_iter().chain(notes).chain(refusals).collect::<String>(),
        )
    }
}

/// The unusual options of a start that no picture shows: " with players Ann, Bob".
fn in_words(config: &RunConfig, options: &State) -> String {
    let usual = config.game.schema().usual_options();
    let is_drawn = |name: &String, value: &Value| {
        html::stock(&config.game, &State::from_iter([(name.clone(), value.clone())])).is_some()
    };
    let told =
        options.iter().filter(|(name, it)| usual.get(*name) != Some(it) && !is_drawn(name, it));
    let told = told.map(|(name, value)| match value {
        Value::Array(items) => format!("{name} {}", items.iter().map(word).join(", ")),
        _ => format!("{name} {}", word(value)),
    });
    told.enumerate()
        .map(|(at, it)| format!(" {} {it}", if at == 0 { "with" } else { "and" }))
        .collect()
}
