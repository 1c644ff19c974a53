//! Draws a played scenario, and compares that with its recorded snapshot.

use serde_json::Value;

use super::compare::with_reference_choices;
use super::{Problem, RunConfig};
use crate::engine::{Cause, EngineError, Exchange, Reply, Request};
use crate::model::word;
use crate::scenario::{Scenario, snapshot};

/// `games` are the seats that were played, each with whether its sides are swapped.
pub fn compare<'a>(
    config: &RunConfig,
    scenario: &Scenario,
    games: impl Iterator<Item = (bool, &'a Vec<Exchange>)>,
) -> Option<Problem> {
    const SWAPPED: &str = "with the sides swapped\n";
    let mut parts = Vec::new();
    for (swapped, game) in games {
        parts.extend(swapped.then(|| SWAPPED.to_owned()));
        let replayed = with_reference_choices(config, game);
        for Exchange { request, reply } in replayed.as_ref().unwrap_or(game) {
            let refused =
                if matches!(reply, Reply::Refused { .. }) { ", which is refused" } else { "" };
            let board = reply.state().map(|state| config.game.draw(state)).unwrap_or_default();
            parts.push(format!("{}{refused}\n{board}", heading(request)));
        }
    }
    let actual = parts.join("\n");
    match snapshot::read(&snapshot::path(scenario, &config.variant)) {
        Err(error) => Some(Problem::Broke {
            request: Request::Moves,
            error: EngineError::new(Cause::Machine, error.brief()),
        }),
        Ok(recorded) => {
            let recorded = recorded.map(|text| {
                // A waiver can rule out the second seat alone.
                let one_seat = text
                    .split_once(SWAPPED)
                    .filter(|_| scenario.both_seats && !actual.contains(SWAPPED));
                without_waived(config, one_seat.map_or(&text, |(first, _)| first))
            });
            let lines = |text: &str| {
                text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
            };
            (recorded.as_deref().map(lines) != Some(lines(&actual)))
                .then_some(Problem::Snapshot { recorded, actual })
        }
    }
}

/// Stored in users' snapshots, so the wording must never change.
fn heading(request: &Request) -> String {
    match request {
        Request::Move { by: Value::Null, choice } => format!("after {}", word(choice)),
        Request::Move { by, choice } => format!("after {} plays {}", word(by), word(choice)),
        _ => "given".to_owned(),
    }
}

/// Drops each `field:` line of a waived field, with the indented lines under it.
fn without_waived(config: &RunConfig, text: &str) -> String {
    let mut dropping = false;
    let keep = |line: &&str| {
        dropping = (dropping && line.starts_with("  "))
            || line.split_once(':').is_some_and(|(field, _)| config.waives(field));
        !dropping
    };
    text.split_inclusive('\n').filter(keep).collect()
}
