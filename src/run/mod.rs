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
mod seats;
mod snapshot;
mod suite;
mod tour;
mod waivers;

use crate::base::error::Result;
use crate::base::parallel;
use crate::engine::Driver;

pub use candidate::{candidates, last_asked};
pub use compare::first_difference;
pub use config::RunConfig;
pub use derive::derive;
pub use difference::{Difference, differences, mismatches, objections, wrong_moves};
pub use filter::Filter;
pub use hangs::HangTracker;
pub use misfit::fitting;
pub use outcome::{
    Failure, OUT_OF_REACH, Outcome, Problem, Record, Status, Tally, by_rule, describe_request,
};
pub use referee::{NoAnswer, Referee};
pub use requests::requests_in;
pub use seats::play;
pub use suite::Suite;
pub use tour::Tour;
#[cfg(feature = "cli")]
pub use waivers::AFTER_END;

const SCENARIOS_IN_A_BATCH: usize = 200;

/// An outcome for every scenario of the suite, in its order.
pub fn run(suite: &Suite, engine: &mut dyn Driver) -> Vec<Outcome> {
    let Suite { config, scenarios, tour, .. } = suite;
    let hangs = HangTracker::for_suite(scenarios.len());
    let mut order: Vec<_> = (0..scenarios.len()).collect();
    if hangs.can_give_up() {
        // What is played first then decides the rest, so that must not be up to the files' order.
        order.sort_by_cached_key(|at| scenarios[*at].digest());
    }
    let mut outcomes = match tour {
        Some(tour) => tour.run(config, scenarios, engine),
        None => vec![None; scenarios.len()],
    };
    for at in order {
        outcomes[at].get_or_insert_with(|| play(config, &scenarios[at], engine, &hangs));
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
