//! Where the rules allow several readings, finds the one that an engine follows.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::suite::Reading;
use super::{HangTracker, Suite, play};
use crate::base::error::Result;
use crate::engine::Driver;
use crate::scenario::{self, Scenario};

impl Reading {
    /// The built-in scenarios tell them apart too, so that a search is never held against a
    /// reading that the user's own scenarios happen not to show.
    pub fn all(suites: Vec<Suite>) -> Result<Vec<Self>> {
        let has_built_in = suites[0].scenarios.iter().any(|scenario| scenario.source.embedded);
        let game = &suites[0].config.game;
        let built_in = match game.suite {
            Some(_) if !has_built_in => {
                scenario::embedded(game)?.into_iter().map(Arc::new).collect()
            }
            _ => Vec::new(),
        };
        let with_built_in = |suite: &Suite| {
            let more = Suite::select(suite.config.clone(), &built_in).map(|more| more.scenarios);
            [suite.scenarios.clone(), more.unwrap_or_default()].concat()
        };
        let lists: Vec<_> = suites.iter().map(with_built_in).collect();
        let digests = |list: &Vec<Arc<Scenario>>| list.iter().map(|it| it.digest()).collect();
        let digests: Vec<HashSet<_>> = lists.iter().map(digests).collect();
        let reading = |(suite, mut telling): (Suite, Vec<Arc<Scenario>>)| {
            telling.retain(|it| {
                it.is_snapshot || !digests.iter().all(|all| all.contains(&it.digest()))
            });
            Self { suite, telling }
        };
        Ok(suites.into_iter().zip(lists).map(reading).collect())
    }
}

impl Suite {
    /// One for each reading, or just this.
    pub fn each_reading(&self) -> Vec<&Self> {
        match &self.readings[..] {
            [] => vec![self],
            readings => readings.iter().map(|reading| &reading.suite).collect(),
        }
    }

    /// Which of [`Self::each_reading`] the engine comes nearest to. Of equals, the first.
    pub fn reading_of(&self, engine: &mut dyn Driver) -> usize {
        if let (Some(tour), false) = (&self.tour, self.readings.is_empty()) {
            return tour
                .nearest(&Vec::from_iter(self.readings.iter().map(|it| &it.suite.config)), engine);
        }
        let (hangs, mut passes) = (HangTracker::for_suite(usize::MAX), HashMap::new());
        let mut best = (0, f64::INFINITY);
        for (at, Reading { suite, telling }) in self.readings.iter().enumerate() {
            let fails = |scenario: &&Arc<Scenario>| {
                let key = (scenario.digest(), scenario.is_snapshot.then_some(at));
                !*passes
                    .entry(key)
                    .or_insert_with(|| play(&suite.config, scenario, engine, &hangs).passed())
            };
            let share = telling.iter().filter(fails).count() as f64 / telling.len().max(1) as f64;
            if share < best.1 {
                best = (at, share);
            }
            if share == 0.0 && !telling.is_empty() {
                return at;
            }
        }
        best.0
    }

    /// The suite of the reading that `engine` follows.
    pub fn followed_by(mut self, engine: &mut dyn Driver) -> Self {
        match self.reading_of(engine) {
            _ if self.readings.is_empty() => self,
            at => self.readings.swap_remove(at).suite,
        }
    }
}
