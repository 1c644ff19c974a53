//! Plays a suite. While another program works on a request, the scenario before is packed and the
//! one after is planned, so that the program waits for neither.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{HangTracker, Outcome, Record, Suite, plan, play_plans};
use crate::engine::{Chore, Driver, EngineError, Reply, Request};

/// An outcome for every scenario of the suite, in its order.
pub fn run(Suite { config, scenarios, .. }: &Suite, engine: &mut dyn Driver) -> Vec<Outcome> {
    let hangs = HangTracker::for_suite(scenarios.len());
    let mut order: Vec<_> = (0..scenarios.len()).collect();
    if hangs.can_give_up() {
        // What is played first then decides the rest, so that must not be up to the files' order.
        order.sort_by_cached_key(|at| scenarios[*at].digest());
    }
    let mut outcomes = vec![None; scenarios.len()];
    let mut keep = |(at, record, time): (usize, Record, Duration)| {
        outcomes[at] = Some(Outcome::new(Arc::clone(&scenarios[at]), &record, time));
    };
    let mut upcoming =
        order.into_iter().map(|at| (at, plan::for_scenario(config, &scenarios[at]))).peekable();
    let mut played = None;
    while let Some((at, plans)) = upcoming.next() {
        let (began, mut before) = (Instant::now(), played.take());
        let chore = &mut || {
            before.take().into_iter().for_each(&mut keep);
            upcoming.peek();
        };
        let record = play_plans(config, &scenarios[at], plans, &mut Busy { engine, chore }, &hangs);
        played = Some((at, record, began.elapsed()));
        chore();
    }
    played.into_iter().for_each(keep);
    outcomes.into_iter().flatten().collect()
}

struct Busy<'a> {
    engine: &'a mut dyn Driver,
    chore: Chore<'a>,
}

impl Driver for Busy<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.engine.ask_during(request, self.chore)
    }

    fn take_log(&mut self) -> String {
        self.engine.take_log()
    }
}
