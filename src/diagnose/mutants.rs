//! Measures a suite against every mutant that the rules yield: each decision changed, under each
//! single fact. Unlike the catalogue of faults, nobody chose them.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::explore::{Exploration, explore};
use crate::base::error::Result;
use crate::base::parallel;
use crate::engine::{Driver, EngineError, Exchange, Reply, Request, State};
use crate::model::{Override, Site, Trace};
use crate::run::{self, HangTracker, Outcome, RunConfig, first_difference};

/// How many requests of the search show which decisions the rules make.
const SAMPLE: usize = 3000;
/// A fact with more values, such as a count of seeds, makes no mistake that anybody would.
const MOST_VALUES: usize = 10;
/// A mutant that changes none of this many sampled moves is taken to change nothing.
const MOST_TRIES: usize = 20;

#[derive(Default)]
pub struct Mutants {
    pub total: usize,
    pub missed: Vec<Override>,
}

/// The mutants come from a seeded search, so their number does not depend on the suite.
pub fn mutants(config: &RunConfig, sound: &[Outcome]) -> Result<Mutants> {
    let sample = sample(config)?;
    let sampled = index(config, sample.iter().map(|game| vec![game.clone()]));
    let tested = index(config, sound.iter().map(|outcome| outcome.record().games));
    let sites = plausible(sampled.keys());
    let all: Vec<_> =
        sites.flat_map(|site| site.mutants().into_iter().map(move |it| (site, it))).collect();
    let is_caught = |(site, change): &(&Site, Override)| {
        let mut mutant = config.game.mutant(&config.variant, change.clone())?;
        let mut tries = sampled[*site].iter().take(MOST_TRIES);
        tries.find_map(|at| first_difference(&config.game, &mut *mutant, &sample[*at]))?;
        let mut scenarios = tested.get(*site).into_iter().flatten().map(|at| &sound[*at].scenario);
        Some(
            scenarios
                .any(|it| !run::play(config, it, &mut *mutant, &HangTracker::default()).passed()),
        )
    };
    let verdicts = parallel::map(&all, parallel::cores(), is_caught);
    let missed = all.iter().zip(&verdicts).filter(|(_, caught)| **caught == Some(false));
    Ok(Mutants {
        total: verdicts.iter().flatten().count(),
        missed: missed.map(|((_, change), _)| change.clone()).collect(),
    })
}

/// In a fixed order.
fn plausible<'a>(sites: impl Iterator<Item = &'a Site>) -> impl Iterator<Item = &'a Site> {
    let mut by_fact: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for site in sites {
        let fact = site.fact.as_ref().map(|(name, _)| *name);
        by_fact.entry((site.decision, site.verdict, fact)).or_default().push(site);
    }
    by_fact.values_mut().for_each(|sites| sites.sort());
    // A fact that always has one value there adds nothing to the mutant without a condition.
    let tells =
        |sites: &Vec<&Site>| sites[0].fact.is_none() || (2..=MOST_VALUES).contains(&sites.len());
    by_fact.into_values().filter(tells).flatten()
}

/// For each site, the places in `items` of those whose games reach it.
fn index(
    config: &RunConfig,
    items: impl Iterator<Item = Vec<Vec<Exchange>>>,
) -> HashMap<Site, Vec<usize>> {
    let sites_in = |games: &Vec<Vec<Exchange>>| {
        let sites = RefCell::new(HashSet::new());
        for game in games {
            let mut before = &State::new();
            for Exchange { request, reply } in game {
                let mut trace = Trace::noting(&config.variant).collecting(&sites);
                config.game.retrace(before, request, &mut trace);
                before = reply.state().unwrap_or(before);
            }
        }
        sites.into_inner()
    };
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    let reached = parallel::map(&items.collect::<Vec<_>>(), parallel::cores(), sites_in);
    for (at, sites) in reached.into_iter().enumerate() {
        sites.into_iter().for_each(|site| index.entry(site).or_default().push(at));
    }
    index
}

/// Each start and each move of a search, as a game of its own.
fn sample(config: &RunConfig) -> Result<Vec<Vec<Exchange>>> {
    let mut recorder =
        Recorder { engine: config.reference()?, position: State::new(), games: Vec::new() };
    explore(config, &mut recorder, &Exploration { seed: 0, requests: SAMPLE })?;
    Ok(recorder.games)
}

struct Recorder {
    engine: Box<dyn Driver>,
    position: State,
    games: Vec<Vec<Exchange>>,
}

impl Driver for Recorder {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let reply = self.engine.ask(request)?;
        let exchange = Exchange { request: request.clone(), reply: reply.clone() };
        let set = |position: &State| Exchange {
            request: Request::Set(position.clone()),
            reply: Reply::Done(position.clone()),
        };
        match request {
            Request::Start(_) => self.games.push(vec![exchange]),
            Request::Move { .. } => self.games.push(vec![set(&self.position), exchange]),
            _ => {}
        }
        reply.state().inspect(|state| self.position.clone_from(state));
        Ok(reply)
    }
}
