//! Plays a suite in order. While another program works on a request, the scenario before is packed
//! and the one after is planned, so that the program waits for neither.

use std::sync::Arc;
use std::time::Instant;

use super::{Outcome, Patience, Suite, plan, play_plans};
use crate::engine::{Breakdown, Chore, Driver, Reply, Request};

/// Every scenario of the suite, in its order.
pub fn run(Suite { setup, scenarios, .. }: &Suite, engine: &mut dyn Driver) -> Vec<Outcome> {
    let pack = |(scenario, record, time)| Outcome::new(Arc::clone(scenario), &record, time);
    let (patience, mut outcomes) = (Patience::default(), Vec::with_capacity(scenarios.len()));
    let mut upcoming =
        scenarios.iter().map(|scenario| (scenario, plan::for_scenario(setup, scenario))).peekable();
    let mut played = None;
    while let Some((scenario, plans)) = upcoming.next() {
        let (began, mut before) = (Instant::now(), played.take());
        let chore = &mut || {
            outcomes.extend(before.take().map(pack));
            upcoming.peek();
        };
        let record = play_plans(setup, scenario, plans, &mut Busy { engine, chore }, &patience);
        played = Some((scenario, record, began.elapsed()));
        chore();
    }
    outcomes.extend(played.map(pack));
    outcomes
}

struct Busy<'a> {
    engine: &'a mut dyn Driver,
    chore: Chore<'a>,
}

impl Driver for Busy<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, Breakdown> {
        self.engine.ask_during(request, self.chore)
    }

    fn take_log(&mut self) -> String {
        self.engine.take_log()
    }
}
