//! Measures a suite against every mutant that the rules yield: each decision changed, under each
//! single fact. Unlike the catalogue of faults, nobody chose them.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::explore::{Exploration, explore};
use crate::base::error::Result;
use crate::base::parallel;
use crate::engine::{Driver, EngineError, Exchange, Reply, Request, State};
use crate::model::{
    CRASHES, Clause, Condition, Effect, Fact, Fault, Override, Trace, Visit, Visits,
};
use crate::run::{self, HangTracker, Outcome, RunConfig, first_difference};

/// How many requests of the search show which decisions the rules make.
const SAMPLE: usize = 3000;
/// A fact with more values, such as a count of seeds, makes no mistake that anybody would.
const MOST_VALUES: usize = 10;
/// A mutant that changes none of this many sampled moves is taken to change nothing.
const MOST_TRIES: usize = 20;

/// A decision as it was made, with one of the facts that held then.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Site {
    decision: &'static str,
    /// `None` for a number.
    verdict: Option<bool>,
    fact: Option<(&'static str, Fact)>,
}

impl Site {
    fn all_in(visit: Visit) -> Vec<Self> {
        let verdict = match visit.get(visit.decision) {
            Some(Fact::Flag(verdict)) if visit.decision != CRASHES => Some(*verdict),
            Some(Fact::Number(_)) => None,
            _ => return Vec::new(),
        };
        let facts = visit.facts.into_iter().map(Some).chain([None]);
        facts.map(|fact| Self { decision: visit.decision, verdict, fact }).collect()
    }

    /// The overrides that change this decision, whenever this fact holds.
    fn mutants(&self) -> Vec<Override> {
        let effects = match self.verdict {
            Some(verdict) => vec![Effect::Set(Fact::Flag(!verdict))],
            None => vec![Effect::Add(1), Effect::Add(-1)],
        };
        let clause = self.fact.iter().map(|(name, value)| Clause::new(name, "=", value.clone()));
        let condition = clause.fold(Condition::default(), |all, clause| all.and(&clause));
        let decision = self.decision.to_owned();
        let mutant =
            |effect| Override { decision: decision.clone(), effect, condition: condition.clone() };
        effects.into_iter().map(mutant).collect()
    }
}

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
        let mut mutant =
            config.game.reference(&config.variant, &[Fault::inferred(change.clone(), None)])?;
        let mut tries = sampled[*site].iter().take(MOST_TRIES);
        tries.find_map(|at| first_difference(config, &mut *mutant, &sample[*at]))?;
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
        let visits = Visits::to(None);
        for game in games {
            let mut before = &State::new();
            for Exchange { request, reply } in game {
                let mut trace = Trace::noting(&config.variant).collecting(&visits);
                config.game.retrace(before, request, &mut trace);
                before = reply.state().unwrap_or(before);
            }
        }
        visits.seen.into_inner().into_iter().flat_map(Site::all_in).collect::<HashSet<_>>()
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
