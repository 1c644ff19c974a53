//! Plays scenarios against an engine. The result is plain data; nothing here prints.

mod candidate;
mod compare;
mod config;
mod derive;
mod difference;
mod filter;
mod hangs;
mod judge;
mod misfit;
mod outcome;
mod plan;
mod readings;
mod referee;
mod requests;
mod snapshot;
mod suite;
mod waivers;

use std::sync::Arc;
use std::time::Instant;

use crate::base::error::Result;
use crate::base::parallel;
use crate::engine::Driver;
use crate::scenario::Scenario;

pub use compare::first_difference;
pub use config::RunConfig;
pub use derive::derive;
pub use difference::{Difference, differences, mismatches, objections, wrong_moves};
pub use filter::Filter;
pub use hangs::HangTracker;
pub use misfit::fitting;
pub use outcome::{Failure, Outcome, Problem, Record, Status, Tally, by_rule, describe_request};
pub use referee::{NoAnswer, Referee};
pub use requests::requests_in;
pub use suite::Suite;

use judge::Shortfall;

const SCENARIOS_IN_A_BATCH: usize = 200;

/// An outcome for every scenario of the suite, in its order.
pub fn run(Suite { config, scenarios, .. }: &Suite, engine: &mut dyn Driver) -> Vec<Outcome> {
    let hangs = HangTracker::for_suite(scenarios.len());
    let mut order: Vec<_> = (0..scenarios.len()).collect();
    if hangs.can_give_up() {
        // What is played first then decides the rest, so that must not be up to the files' order.
        order.sort_by_cached_key(|at| scenarios[*at].digest());
    }
    let mut outcomes = vec![None; scenarios.len()];
    for at in order {
        outcomes[at] = Some(play(config, &scenarios[at], engine, &hangs));
    }
    outcomes.into_iter().flatten().collect()
}

/// [`run`] on the reference engine, on every core.
pub fn run_on_reference(suite: &Suite) -> Result<Vec<Outcome>> {
    let batches: Vec<_> = suite.scenarios.chunks(SCENARIOS_IN_A_BATCH).collect();
    let hangs = HangTracker::for_suite(suite.scenarios.len());
    let outcomes = parallel::try_map(&batches, parallel::cores(), |batch| -> Result<Vec<_>> {
        let mut reference = suite.config.reference()?;
        Ok(batch
            .iter()
            .map(|scenario| play(&suite.config, scenario, &mut *reference, &hangs))
            .collect())
    });
    Ok(outcomes?.into_iter().flatten().collect())
}

/// One scenario, from each of its seats.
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
