//! Plays one scenario, from each of its seats.

use std::sync::Arc;
use std::time::Instant;

use super::judge::{self, Shortfall};
use super::{Failure, HangTracker, Outcome, Record, RunConfig, Status, plan, snapshot};
use crate::engine::Driver;
use crate::scenario::Scenario;

pub fn play(
    config: &RunConfig,
    scenario: &Arc<Scenario>,
    engine: &mut dyn Driver,
    hangs: &HangTracker,
) -> Outcome {
    let began = Instant::now();
    let record = play_seats(config, scenario, engine, hangs);
    Outcome::new(Arc::clone(scenario), &record, began.elapsed())
}

fn play_seats(
    config: &RunConfig,
    scenario: &Scenario,
    engine: &mut dyn Driver,
    hangs: &HangTracker,
) -> Record {
    let mut record = Record::default();
    let mut seats = Vec::new();
    for plan in plan::for_scenario(config, scenario) {
        let swapped = plan.swapped;
        let (game, shortfall) = judge::play(config, scenario, plan, engine, hangs);
        let log = engine.take_log();
        seats.push(swapped);
        record.games.push(game);
        match shortfall {
            None => {}
            Some(Shortfall::Lacks(what)) => record.lacks = record.lacks.or(Some(what)),
            Some(Shortfall::Problem(problem)) => {
                let timed_out = problem.status() == Status::TimedOut;
                let game = record.games.len() - 1;
                record.failure.get_or_insert(Failure { game, swapped, problem, log });
                if timed_out {
                    break;
                }
            }
        }
    }
    if scenario.is_snapshot && record.failure.is_none() && record.lacks.is_none() {
        let problem = snapshot::compare(config, scenario, seats.into_iter().zip(&record.games));
        record.failure =
            problem.map(|problem| Failure { game: 0, swapped: false, problem, log: String::new() });
    }
    record
}
