//! Puts what went wrong into sentences. They may hold the engine's own text.

use serde_json::Value;

use crate::base::text::{one_line, shorten};
use crate::model::Rulebook;
use crate::run::{Difference, OUT_OF_REACH, Outcome, Problem};

/// What went wrong, without the boards. Empty for a pass.
pub fn message(outcome: &Outcome) -> String {
    let Some(record) = (!outcome.passed()).then(|| outcome.record()) else { return String::new() };
    match record.failure.map(|failure| failure.problem) {
        Some(Problem::Wrong { differences, .. }) => {
            sentences(&outcome.scenario.source.game, &differences).join("; ")
        }
        Some(Problem::Broke { error, .. }) => error.message,
        Some(Problem::Snapshot { recorded: None, .. }) => "there is no snapshot yet".to_owned(),
        Some(Problem::Snapshot { .. }) => "the boards differ from the snapshot".to_owned(),
        None => lack(&record.lacks.unwrap_or_default()),
    }
}

/// Why a scenario that lacks `what` was skipped.
pub fn lack(what: &str) -> String {
    match what {
        OUT_OF_REACH => "no game got this far, because of the engine's other mistakes".to_owned(),
        _ => format!("the engine does not support or report `{what}`"),
    }
}

/// One for each place that differs.
pub fn sentences(game: &Rulebook, differences: &[Difference]) -> Vec<String> {
    let mut all = Vec::new();
    for difference in differences {
        all.push(match difference {
            Difference::Field { name, expected, actual } => {
                all.extend(game.board().describe(name, expected, actual));
                continue;
            }
            Difference::Objection(sentence) if all.contains(sentence) => continue,
            Difference::Objection(sentence) => sentence.clone(),
            Difference::Accepted { reason } => {
                let reason = reason.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
                format!("the engine accepted it, but must refuse it{reason}")
            }
            Difference::Refused { message } => match shorten(&one_line(message), 200) {
                none if none.is_empty() => "the engine refused it, but it is allowed".to_owned(),
                message => format!("the engine refused it (\"{message}\"), but it is allowed"),
            },
            Difference::MissingMoves(moves) => about_moves("lacks", moves),
            Difference::IllegalMoves(moves) => about_moves("should not have", moves),
            Difference::RepeatedMoves(moves) => about_moves("has", moves) + " more than once",
            Difference::IllegalChoice(choice) => {
                let choice = shorten(&choice.to_string(), 80);
                format!("the bot chose {choice}, which is not a legal move")
            }
        });
    }
    all
}

fn about_moves(verb: &str, moves: &[Value]) -> String {
    // As JSON, so that `1` and `"1"` never read alike.
    let list = moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    format!("the list of legal moves {verb} {}", shorten(&one_line(&list), 300))
}
