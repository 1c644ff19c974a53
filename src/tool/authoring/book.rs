//! A suite as a rule book: each rule in a sentence, with its scenarios as illustrated examples.

use std::path::Path;

use askama::Template;
use itertools::Itertools;
use serde_json::Value;

use super::rehearsal::Rehearsal;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{capitalised, count, shorten};
use crate::engine::{Exchange, Reply, Request, State};
use crate::model::word;
use crate::report::{self, html};
use crate::run::{self, RunConfig, Suite, describe_request};
use crate::scenario::Scenario;
use crate::tool::console::{note, print};

/// Of a longer game, only the end is drawn.
const MOST_BOARDS: usize = 6;

#[derive(Template)]
#[template(path = "tool/authoring/book.html")]
struct Book<'a> {
    title: &'a str,
    config: &'a RunConfig,
    chapters: Vec<Chapter<'a>>,
    not_asked: Vec<String>,
}

struct Chapter<'a> {
    rule: &'a str,
    /// One for each reading.
    sentences: Vec<String>,
    examples: Vec<Example<'a>>,
}

struct Example<'a> {
    scenario: &'a Scenario,
    /// The moves that lead to the first board.
    earlier: Option<String>,
    /// Markup.
    figures: String,
    is_forced: bool,
}

/// One board. A refused move changes nothing, so it is only a note under the board before it.
struct Frame {
    /// The step that it follows.
    at: usize,
    caption: String,
    state: State,
    notes: Vec<String>,
}

impl Frame {
    fn figure(&self, config: &RunConfig, before: Option<&State>) -> String {
        let board =
            (!self.state.is_empty()).then(|| html::board(&config.game, &self.state, before));
        let notes = self.notes.iter().map(|note| format!("<p>{}</p>", html::escape(note)));
        html::figure(&self.caption, &board.into_iter().chain(notes).collect::<String>())
    }
}

/// Writes the book to `file`, or else prints it. Returns `false` if the reference fails a scenario.
pub fn publish(suite: &Suite, title: Option<&str>, file: Option<&Path>) -> Result<bool> {
    let suite = &common_to_all_readings(suite);
    suite.check_snapshots(true)?;
    let outcomes = run::run_on_reference(suite)?;
    if let Some(wrong) = outcomes.iter().find(|outcome| !outcome.passed()) {
        let message = format!("the reference fails this scenario: {}", report::message(wrong));
        let help = "a rule book must be right; `gamespec check` shows every disagreement";
        note(wrong.scenario.blame(Error::new(message).help(help)));
        return Ok(false);
    }
    let usual_title = || format!("The rules of {}", capitalised(suite.config.game.name()));
    let page = book(suite, &title.map_or_else(usual_title, str::to_owned))?;
    match file {
        Some(path) => {
            files::write(path, page)?;
            note(format_args!(
                "wrote {}, with {}",
                path.display(),
                count(outcomes.len(), "example")
            ));
        }
        None => print(|out| writeln!(out, "{page}"))?,
    }
    Ok(true)
}

/// An example must not rule out a reading that the rules allow.
fn common_to_all_readings(suite: &Suite) -> Suite {
    let mut common = suite.clone();
    for Suite { config, .. } in suite.each_reading().into_iter().skip(1) {
        common.scenarios.retain(|scenario| {
            let steps = scenario.steps();
            let game = |config| Rehearsal::of(config, &steps).ok().map(|it| it.game().to_vec());
            game(config) == game(&suite.config)
        });
    }
    common
}

/// A page that needs no other file. The boards are the reference's.
fn book(suite: &Suite, title: &str) -> Result<String> {
    // A waiver chooses the examples, but a board is always drawn whole.
    let (config, readings) = (&suite.config.unwaived(), suite.each_reading());
    let graded = readings.iter().flat_map(|reading| &reading.scenarios);
    let chapter = |rule| {
        let sentences =
            readings.iter().filter_map(|it| it.config.sentence(rule)).unique().collect();
        let own = suite.scenarios.iter().filter(|scenario| scenario.source.rule == rule);
        let examples = own.map(|scenario| example(config, scenario)).collect::<Result<_>>()?;
        Ok(Chapter { rule, sentences, examples })
    };
    let rules = graded.map(|scenario| &*scenario.source.rule).unique();
    let mut chapters = rules.map(chapter).collect::<Result<Vec<_>>>()?;
    chapters.sort_by_key(|chapter| config.game.schema().rule_rank(chapter.rule));
    let not_asked = suite.config.waived.iter().map(|it| config.waiver_in_words(it)).collect();
    let body = Book { title, config, chapters, not_asked }.render().map_err(Error::new)?;
    Ok(html::page(title, &body))
}

fn wording(sentences: &[String]) -> String {
    match sentences {
        [only] => only.clone(),
        _ => format!("Follow any one of these, in every move. Either: {}", sentences.join(" Or: ")),
    }
}

fn example<'a>(config: &RunConfig, scenario: &'a Scenario) -> Result<Example<'a>> {
    let steps = scenario.steps();
    let rehearsal = Rehearsal::of(config, &steps)?;
    let game = rehearsal.game();
    let mut frames: Vec<Frame> = Vec::new();
    for (at, (Exchange { request, reply }, step)) in game.iter().zip(&steps).enumerate() {
        let state = reply.state().cloned().unwrap_or_default();
        let moment = describe_request(request);
        let caption = match (request, reply) {
            (_, Reply::Refused { .. }) => format!("Refused: {moment}"),
            (Request::Start(_), _) => "The start".to_owned(),
            (Request::Set(_), _) => "The position".to_owned(),
            _ => capitalised(&moment),
        };
        let mut frame = match frames.pop_if(|last| !step.legal && last.state == state) {
            Some(same) => Frame { notes: [same.notes, vec![caption]].concat(), ..same },
            None => Frame { at, caption, state, notes: Vec::new() },
        };
        if let Some(moves) = step.then.get("moves").and_then(Value::as_array) {
            let moves = moves.iter().map(word).join(", ");
            frame
                .notes
                .push(format!("Legal moves: {}", if moves.is_empty() { "none" } else { &moves }));
        }
        frames.push(frame);
    }
    let shown = &frames[frames.len().saturating_sub(MOST_BOARDS)..];
    let before = [None].into_iter().chain(shown.iter().map(|frame| Some(&frame.state)));
    let figures =
        shown.iter().zip(before).map(|(frame, before)| frame.figure(config, before)).collect();
    let first = shown[0].at;
    let earlier = (first > 1).then(|| {
        let moves = game[1..first].iter().map(|made| describe_request(&made.request)).join(", ");
        format!("After {}: {}", count(first - 1, "move"), shorten(&moves, 400))
    });
    Ok(Example { scenario, earlier, figures, is_forced: rehearsal.is_forced() })
}
