//! One failure as HTML: the rule, the boards side by side, and each difference in words.

use askama::Template;

use super::{board, figure, prose, text};
use crate::base::text::{printable, shorten};
use crate::diagnose::Probe;
use crate::report::explain::explain_probe;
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
    place: Option<&'a str>,
    figures: &'a str,
    footer: &'a str,
}

/// A card, headed by an `<h3>`. Empty for a pass.
pub fn failure(config: &RunConfig, outcome: &Outcome) -> String {
    // An embedded scenario's path is in no folder of the reader's.
    let place = (!outcome.scenario.source.embedded).then(|| outcome.scenario.place());
    failure_card(config, outcome, place.as_deref(), "")
}

/// [`failure`], with the markup of a `footer`.
pub fn failure_card(
    config: &RunConfig,
    outcome: &Outcome,
    place: Option<&str>,
    footer: &str,
) -> String {
    let Some(explanation) = explain(config, outcome) else { return String::new() };
    let figures = figures(config, &explanation);
    Failure { outcome, explanation: &explanation, place, figures: &figures, footer }.to_string()
}

/// A wrong answer that no scenario shows.
pub fn example(config: &RunConfig, probe: &Probe) -> String {
    let explanation = explain_probe(config, probe);
    let (figures, moment) = (figures(config, &explanation), prose(&explanation.moment));
    let findings = findings(&explanation.sentences, "");
    format!(r#"<p>For example, when {moment}:</p><div class="boards">{figures}</div>{findings}"#)
}

fn figures(config: &RunConfig, explanation: &Explanation) -> String {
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
    before.unwrap_or_default() + &after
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
