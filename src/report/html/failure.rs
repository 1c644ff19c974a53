//! One failure as HTML: the rule, the boards side by side, and each difference in words.

use askama::Template;

use super::{board, figure, text};
use crate::base::text::{printable, shorten};
use crate::report::{Boards, Explanation, explain};
use crate::run::{Outcome, RunConfig};

const MOST_SENTENCES: usize = 12;
/// The characters shown of one sentence, and of the engine's log.
const MOST_TEXT: usize = 4000;

#[derive(Template)]
#[template(path = "report/html/failure.html")]
struct Failure<'a> {
    outcome: &'a Outcome,
    explanation: &'a Explanation,
    figures: &'a str,
}

/// A card, headed by an `<h3>`. Empty for a pass.
pub fn failure(config: &RunConfig, outcome: &Outcome) -> String {
    let Some(explanation) = explain(config, outcome) else { return String::new() };
    let game = &config.game;
    let before = explanation.before.as_ref().map(|before| {
        figure(&format!("Before {}", explanation.moment), &board(game, before, None))
    });
    let after = match &explanation.boards {
        Boards::None => String::new(),
        Boards::States { expected, actual } => {
            figure("Expected", &board(game, expected, Some(actual)))
                + &figure("The engine", &board(game, actual, Some(expected)))
        }
        Boards::Snapshot { recorded: Some(recorded), actual } => {
            figure("The snapshot", &text(recorded, Some(actual)))
                + &figure("The engine", &text(actual, Some(recorded)))
        }
        Boards::Snapshot { recorded: None, actual } => figure("The engine", &text(actual, None)),
    };
    let figures = before.unwrap_or_default() + &after;
    Failure { outcome, explanation: &explanation, figures: &figures }.to_string()
}

/// What is wrong in words, and what the engine printed.
pub fn findings(sentences: &[String], log: &str) -> String {
    #[derive(Template)]
    #[template(path = "report/html/findings.html")]
    struct Findings<'a> {
        sentences: &'a [String],
        log: &'a str,
    }
    Findings { sentences, log }.to_string()
}

fn excerpt(text: &str) -> String {
    shorten(&printable(text.trim_end()), MOST_TEXT)
}
