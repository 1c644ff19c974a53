//! The rules with some faults put in: a guess at what an engine does.

use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::probe::{Earlier, Probe};
use crate::engine::{Reply, Request, State};
use crate::model::{Clause, Fact, Fault, Override, Seated, Trace, Visit, Visits};
use crate::run::RunConfig;

/// Listing moves judges many of them.
const WORK_OF_A_LIST: usize = 10;

/// Counts the work of its suspects. Unlike a time limit, that is the same on every machine.
pub struct Bench<'a> {
    pub config: &'a RunConfig,
    pub work: Cell<usize>,
}

pub struct Suspect<'a> {
    bench: &'a Bench<'a>,
    overrides: Vec<Seated>,
    /// Of its faults.
    digest: u64,
}

impl<'a> Bench<'a> {
    pub fn new(config: &'a RunConfig) -> Self {
        Self { config, work: Cell::new(0) }
    }

    pub fn suspect(&'a self, faults: &[Fault]) -> Suspect<'a> {
        let names = Vec::from_iter(faults.iter().map(|fault| (&fault.known.id, fault.seat)));
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(names);
        Suspect { bench: self, overrides: self.config.game.overrides(faults), digest }
    }

    /// A clause about the mover becomes the seat.
    pub fn fault(&self, slip: &Override, clauses: &[Clause]) -> Fault {
        let (seats, clauses): (Vec<_>, Vec<_>) = clauses.iter().partition(|it| it.fact == "mover");
        let sides = self.config.game.schema().sides.iter().map(String::as_str);
        let mut seat = sides.filter(|side| seats.iter().any(|it| it.value == Fact::from(*side)));
        let condition = clauses.into_iter().fold(slip.condition.clone(), |all, it| all.and(it));
        Fault::inferred(Override { condition, ..slip.clone() }, seat.next())
    }

    /// The one with the fewest decisions in it.
    pub fn smallest(&self, probes: &[&Probe]) -> Probe {
        let rules = self.suspect(&[]);
        let size = |probe: &&&Probe| rules.visits(probe, None).len();
        (*probes.iter().take(60).min_by_key(size).expect("there is a probe")).clone()
    }

    pub fn with(&'a self, faults: &[Fault], another: &Fault) -> Suspect<'a> {
        self.suspect(&[faults, std::slice::from_ref(another)].concat())
    }

    pub fn without(&'a self, faults: &[Fault], which: usize) -> Suspect<'a> {
        self.suspect(&[&faults[..which], &faults[which + 1..]].concat())
    }
}

impl Suspect<'_> {
    /// `None` is a crash.
    pub fn answer(&self, before: &State, request: &Request) -> Option<Reply> {
        self.trace(before, request, &Visits::none())
    }

    pub fn distance(&self, probe: &Probe) -> usize {
        if self.overrides.is_empty() && probe.earlier.is_none() {
            return probe.distance(self.bench.config, Some(&probe.expected));
        }
        let known = probe.last_tried.get().filter(|(digest, _)| *digest == self.digest);
        let measure = || probe.distance(self.bench.config, self.reply(probe).as_ref());
        let distance = known.map_or_else(measure, |(_, distance)| distance);
        probe.last_tried.set(Some((self.digest, distance)));
        distance
    }

    pub fn reproduces(&self, probe: &Probe) -> bool {
        self.distance(probe) == 0
    }

    pub fn reply(&self, probe: &Probe) -> Option<Reply> {
        self.replay(probe, &Visits::none())
    }

    /// Its visits `to` one decision, or to all.
    pub fn visits(&self, probe: &Probe, to: Option<&str>) -> Vec<Visit> {
        let visits = Visits::to(to);
        self.replay(probe, &visits);
        visits.seen.take()
    }

    fn replay(&self, probe: &Probe, visits: &Visits) -> Option<Reply> {
        let Some(Earlier { before, request, unreported }) = probe.earlier.as_deref() else {
            return self.trace(&probe.before, &probe.request, visits);
        };
        let mut kept = self.trace(before, request, visits).and_then(Reply::into_state)?;
        kept.retain(|field, _| unreported.contains(field));
        self.trace(&probe.before.clone().into_iter().chain(kept).collect(), &probe.request, visits)
    }

    pub fn trace(&self, before: &State, request: &Request, visits: &Visits) -> Option<Reply> {
        let Bench { config, work } = self.bench;
        work.set(work.get() + if *request == Request::Moves { WORK_OF_A_LIST } else { 1 });
        let mut trace = Trace::new(&config.variant, &self.overrides).collecting(visits);
        let reply = config.game.retrace(before, request, &mut trace)?;
        // What an endless loop leaves behind may be the engine's answer, but only by chance.
        Some(if trace.has_lapsed() { Reply::Unsupported(request.op().into()) } else { reply })
    }
}
