//! Finds the smallest set of known faults that reproduces every reply of an engine.
//!
//! Trying every set is far too slow. Instead, take a game that the set so far does not reproduce,
//! and add only a fault that changes how that game goes. Faults are added one seat at a time.

use std::collections::{BTreeSet, HashSet};

use crate::engine::{Exchange, Reply};
use crate::model::Fault;
use crate::run::{Outcome, RunConfig, first_difference};

const MOST_FAULTS: usize = 4;
/// Bounds the search for an engine that nothing explains. Unlike a time limit, it gives the same
/// answer on every machine.
const MOST_REQUESTS: usize = 40_000;

/// Positions in the game's catalogue, each with a seat.
type Choice = BTreeSet<(usize, Option<&'static str>)>;

pub struct Search<'a> {
    config: &'a RunConfig,
    /// Shortest first, which makes for cheap and telling counter-examples.
    outcomes: Vec<&'a Outcome>,
    /// Games that have refuted some set before, and so are likely to refute the next.
    refuters: Vec<Vec<Exchange>>,
    requests: usize,
}

impl<'a> Search<'a> {
    pub fn new(config: &'a RunConfig, outcomes: &'a [Outcome]) -> Self {
        let mut outcomes: Vec<_> = outcomes.iter().collect();
        outcomes.sort_by_key(|outcome| (outcome.passed(), outcome.size()));
        Self { config, outcomes, refuters: Vec::new(), requests: 0 }
    }

    /// Whether the reference, under `config`'s rules and with `faults`, gives every reply seen.
    pub fn reproduces(&mut self, config: &RunConfig, faults: &[Fault]) -> bool {
        self.refuter(config, faults).is_none()
    }

    fn refuter(&mut self, config: &RunConfig, faults: &[Fault]) -> Option<usize> {
        let mut model = config.game.reference(&config.variant, faults)?;
        let mut refutes =
            |game: &Vec<Exchange>| first_difference(&config.game, &mut *model, game).is_some();
        let known =
            self.refuters.iter().inspect(|game| self.requests += game.len()).position(&mut refutes);
        known.or_else(|| {
            let game =
                self.outcomes.iter().flat_map(|outcome| outcome.record().games).find(refutes)?;
            self.refuters.push(game);
            Some(self.refuters.len() - 1)
        })
    }

    /// Every smallest set that was found, with no two naming the same faults.
    pub fn smallest_sets(&mut self) -> Vec<Vec<Fault>> {
        let mut found: Vec<Choice> = Vec::new();
        for most in 1..=MOST_FAULTS {
            self.extend(&Choice::new(), most, &mut HashSet::new(), &mut found);
            if !found.is_empty() {
                break;
            }
        }
        found.iter().map(|choice| self.widen(choice)).collect()
    }

    fn extend(
        &mut self,
        choice: &Choice,
        most: usize,
        tried: &mut HashSet<Choice>,
        found: &mut Vec<Choice>,
    ) {
        if self.requests > MOST_REQUESTS || !tried.insert(choice.clone()) {
            return;
        }
        let Some(refuter) = self.refuter(self.config, &self.faults(choice)) else {
            if !found.iter().any(|other| ids(other) == ids(choice)) {
                found.push(choice.clone());
            }
            return;
        };
        let game = self.refuters[refuter].clone();
        let so_far = self.replies(choice, &game);
        let mut promising = Vec::new();
        for id in 0..self.config.game.schema().faults.len() {
            for seat in self.seats() {
                let mut larger = choice.clone();
                if larger.insert((id, seat))
                    && ids(&larger).len() <= most
                    && self.replies(&larger, &game) != so_far
                {
                    promising.push(larger);
                }
            }
        }
        // Those that settle this game come first, in case the budget runs out.
        promising.sort_by_cached_key(|larger| !self.settles(larger, &game));
        promising.iter().for_each(|larger| self.extend(larger, most, tried, found));
    }

    fn seats(&self) -> Vec<Option<&'static str>> {
        match &self.config.game.schema().sides[..] {
            [] => vec![None],
            sides => sides.iter().map(|side| Some(&**side)).collect(),
        }
    }

    fn replies(&mut self, choice: &Choice, game: &[Exchange]) -> Vec<Option<Reply>> {
        self.requests += game.len();
        let model = self.config.game.reference(&self.config.variant, &self.faults(choice));
        model.map_or_else(Vec::new, |mut model| {
            game.iter().map(|exchange| model.ask(&exchange.request).ok()).collect()
        })
    }

    fn settles(&self, choice: &Choice, game: &[Exchange]) -> bool {
        explains(self.config, &self.faults(choice), game)
    }

    fn faults(&self, choice: &Choice) -> Vec<Fault> {
        let catalogue = &self.config.game.schema().faults;
        choice.iter().map(|(id, seat)| Fault { known: &catalogue[*id], seat: *seat }).collect()
    }

    /// Names a seat only where the replies show that the other one is free of the fault.
    fn widen(&mut self, choice: &Choice) -> Vec<Fault> {
        let mut choice = choice.clone();
        for id in ids(&choice) {
            let mut wider = choice.clone();
            wider.retain(|(other, _)| *other != id);
            wider.insert((id, None));
            let is_on_all = self.seats().iter().all(|seat| choice.contains(&(id, *seat)));
            if is_on_all || self.reproduces(self.config, &self.faults(&wider)) {
                choice = wider;
            }
        }
        self.faults(&choice)
    }
}

fn ids(choice: &Choice) -> BTreeSet<usize> {
    choice.iter().map(|(id, _)| *id).collect()
}

/// Whether the reference with `faults` reproduces this one game.
pub fn explains(config: &RunConfig, faults: &[Fault], game: &[Exchange]) -> bool {
    let model = config.game.reference(&config.variant, faults);
    model.is_some_and(|mut model| first_difference(&config.game, &mut *model, game).is_none())
}
