//! Finds the faults with which the rules give an engine's answers, one at a time: each explains
//! as many of the remaining wrong answers as it can, and spoils no right one.

use std::cmp::Reverse;

use super::learner::{Case, Learner, REPRODUCED};
use super::probe::Probe;
use super::slips::{slip, slips};
use super::suspect::Bench;
use crate::engine::Request;
use crate::model::{Effect, Fact, Fault, Visit};

const MOST_FAULTS: usize = 8;
/// Bounds the search for an engine that nothing explains.
pub const MOST_WORK: usize = 60_000;
/// Wrong answers on which guesses are scored.
const SAMPLE: usize = 40;
/// Wrong answers that gave no fault, before giving up.
const MOST_IDLE_LEADS: usize = 12;
const MOST_SLIPS_FOR_A_LEAD: usize = 8;
/// How many spoilt answers a learner is shown at a time, and how often.
const OBJECTIONS: usize = 8;
const MOST_CORRECTIONS: usize = 30;
/// Once a guess spoils only a few.
const LAST_CORRECTIONS: usize = 6;
/// Among equals, a catalogued fault beats any other, since it has a name and a hint.
const FOR_THE_CATALOGUE: i64 = 50;
/// By so many faults and clauses, a guess at how the code works must be shorter than a plain account.
const FOR_PLAINNESS: usize = 3;

/// One step of the search.
struct Step<'a> {
    bench: &'a Bench<'a>,
    known: &'a [Fault],
    /// Decisions that are not guessed at.
    barred: &'a [String],
    right: Vec<Case<'a>>,
    sample: Vec<Case<'a>>,
}

/// Those `known`, and any of the catalogue that help. That is quick.
pub fn with_catalogued(bench: &Bench, probes: &[Probe], known: Vec<Fault>) -> Vec<Fault> {
    search(bench, probes, known, None)
}

pub fn infer(bench: &Bench, probes: &[Probe]) -> Vec<Fault> {
    let inner = &bench.config.game.schema().inner;
    let found = search(bench, probes, Vec::new(), Some(&[]));
    let mut guesses = found.iter().filter_map(Fault::inference);
    if !guesses.any(|it| inner.contains(&it.decision) && !it.condition.is_always()) {
        return found;
    }
    // Under a condition, such a guess often gives the right answers for a false reason.
    let plain = search(bench, probes, with_catalogued(bench, probes, Vec::new()), Some(inner));
    let size = |faults: &[Fault]| {
        let clauses = faults.iter().filter_map(Fault::inference).map(|it| it.condition.size());
        faults.len() + clauses.sum::<usize>()
    };
    let explains_all = |faults: &[Fault]| {
        let suspect = bench.suspect(faults);
        probes.iter().all(|probe| suspect.reproduces(probe))
    };
    let is_far_shorter = size(&found) + FOR_PLAINNESS < size(&plain);
    if explains_all(&found) && (is_far_shorter || !explains_all(&plain)) { found } else { plain }
}

/// Adds to those `known`: from the catalogue, and by slips in any decision but those `barred`, if given.
fn search(
    bench: &Bench,
    probes: &[Probe],
    mut known: Vec<Fault>,
    barred: Option<&[String]>,
) -> Vec<Fault> {
    let (limit, mut idle) = (bench.work.get() + MOST_WORK, Vec::new());
    while known.len() < MOST_FAULTS && idle.len() < MOST_IDLE_LEADS && bench.work.get() < limit {
        let step =
            Step { barred: barred.unwrap_or_default(), ..Step::new(bench, &known, probes, &idle) };
        let leads = if barred.is_some() { step.leads() } else { Vec::new() };
        let catalogued = step.best_catalogued();
        let bar = catalogued.as_ref().map_or(0, |(score, _)| *score);
        let is_enough = bar >= step.sample.len() as i64 * REPRODUCED;
        let pair = (!is_enough).then(|| step.catalogued_pair()).flatten();
        let inferred = || (!is_enough).then(|| step.best_inferred(&leads, bar)).flatten();
        match pair.or_else(|| inferred().or(catalogued).map(|(_, fault)| vec![fault])) {
            Some(faults) => known.extend(faults),
            None if leads.is_empty() => break,
            None => idle.extend(leads.iter().map(|(case, _)| case.probe.clone())),
        }
    }
    known
}

impl<'a> Step<'a> {
    /// `idle` are the wrong answers that gave no fault.
    fn new(bench: &'a Bench<'a>, known: &'a [Fault], probes: &'a [Probe], idle: &[Probe]) -> Self {
        let suspect = bench.suspect(known);
        let cases = probes.iter().map(|probe| Case { probe, distance: suspect.distance(probe) });
        let (mut right, mut wrong): (Vec<_>, Vec<_>) = cases.partition(|case| case.distance == 0);
        let mut random = fastrand::Rng::with_seed(0);
        random.shuffle(&mut right);
        random.shuffle(&mut wrong);
        // A list of moves is dear to check, and mixes the faults of many moves.
        let is_list = |case: &Case| case.probe.request == Request::Moves;
        right.sort_by_key(is_list);
        let situation = |probe: &Probe| probe.at_stake(bench.config).map(|it| &it.name);
        let barren: Vec<_> = idle.iter().map(situation).collect();
        wrong.retain(|Case { probe, .. }| {
            !idle.iter().any(|it| it.request == probe.request && it.before == probe.before)
        });
        wrong.sort_by_cached_key(|case| {
            let own = (!barren.is_empty()).then(|| situation(case.probe));
            (barren.iter().filter(|it| Some(**it) == own).count(), is_list(case))
        });
        wrong.truncate(SAMPLE);
        Self { bench, known, barred: &[], right, sample: wrong }
    }

    /// The plainest wrong answers are the likeliest to show one fault alone.
    fn leads(&self) -> Vec<(Case<'a>, Vec<Visit>)> {
        let suspect = self.bench.suspect(self.known);
        let traced = self.sample.iter().map(|case| (*case, suspect.visits(case.probe, None)));
        let mut traced: Vec<_> = traced.collect();
        // A long move tells more slips apart than the very shortest does.
        traced.sort_by_key(|(_, visits)| visits.len());
        let places = [0, traced.len() / 2];
        traced
            .into_iter()
            .enumerate()
            .filter(|(at, _)| places.contains(at))
            .map(|(_, it)| it)
            .collect()
    }

    /// Of the catalogue's faults, and the other values of rule options.
    fn best_catalogued(&self) -> Option<(i64, Fault)> {
        let (config, schema) = (self.bench.config, self.bench.config.game.schema());
        let options = schema.options.iter().filter(|it| !it.resizes).flat_map(|option| {
            let others =
                option.values.iter().filter(|value| config.variant.get(&option.name) != *value);
            others.map(|value| {
                Fault::inferred(slip(&option.name, Effect::Set(Fact::read(value))), None)
            })
        });
        let known = schema.faults.iter().filter(|it| it.only.holds(|it| config.variant.fact(it)));
        let all = known.map(|known| Fault::catalogued(known, None)).chain(options);
        let mut scored = Vec::new();
        for fault in all {
            let Some(score) = self.score(&fault) else { continue };
            let seated =
                schema.sides.iter().map(|side| Fault { seat: Some(side), ..fault.clone() });
            let seated: Vec<_> =
                seated.filter_map(|one| Some((self.score(&one)? - 1, one))).collect();
            scored.push((score, fault));
            scored.extend(seated);
        }
        scored.sort_by_key(|(score, _)| Reverse(*score));
        scored.into_iter().find(|(score, fault)| {
            *score > FOR_THE_CATALOGUE && self.spoilt_by(fault).next().is_none()
        })
    }

    /// Two faults of one rule that always show in the same move, so that neither helps alone.
    fn catalogued_pair(&self) -> Option<Vec<Fault>> {
        let all = &self.bench.config.game.schema().faults;
        let pairs = (0..all.len()).flat_map(|late| (0..late).map(move |it| [&all[it], &all[late]]));
        let pairs = pairs.filter(|[one, other]| one.rule == other.rule && self.sample.len() > 3);
        pairs.map(|pair| pair.map(|known| Fault::catalogued(known, None)).to_vec()).find(|pair| {
            let suspect = self.bench.suspect(&[self.known, pair].concat());
            self.sample.iter().chain(&self.right).all(|case| suspect.reproduces(case.probe))
        })
    }

    /// `None` if it brings no answer nearer.
    fn score(&self, fault: &Fault) -> Option<i64> {
        let suspect = self.bench.with(self.known, fault);
        let gains: Vec<_> =
            self.sample.iter().map(|it| it.gain(suspect.distance(it.probe))).collect();
        gains.iter().any(|gain| *gain > 0).then(|| gains.iter().sum::<i64>() + FOR_THE_CATALOGUE)
    }

    fn spoilt_by(&self, fault: &Fault) -> impl Iterator<Item = Case<'a>> {
        let suspect = self.bench.with(self.known, fault);
        self.right.iter().copied().filter(move |case| !suspect.reproduces(case.probe))
    }

    /// Checking a guess against every right answer is the dear part, so only the best one is, and
    /// its learner then corrects it.
    fn best_inferred(&self, leads: &[(Case<'a>, Vec<Visit>)], bar: i64) -> Option<(i64, Fault)> {
        let mut rivals = Vec::new();
        for mut learner in leads.iter().flat_map(|(case, visits)| self.learners(*case, visits)) {
            learner.add(&self.sample);
            rivals.extend(learner.best().map(|best| (best, learner)));
        }
        // Two faults can cancel in a few answers. The first then spoils those until the next is found.
        let (mut nearly, mut corrections) = (None, MOST_CORRECTIONS);
        while let Some(at) = (0..rivals.len()).min_by_key(|at| Reverse(rivals[*at].0.0)) {
            let ((score, fault), mut learner) = rivals.remove(at);
            let is_far_worse = |(best, _): &(i64, Fault)| score * 5 < best * 4;
            if score <= bar || corrections == 0 || nearly.as_ref().is_some_and(is_far_worse) {
                break;
            }
            corrections -= 1;
            let spoilt: Vec<_> = self.spoilt_by(&fault).take(OBJECTIONS).collect();
            if spoilt.is_empty() {
                return Some((score, fault));
            }
            if nearly.is_none()
                && spoilt.len() < OBJECTIONS
                && score > spoilt.len() as i64 * REPRODUCED
            {
                (nearly, corrections) = (Some((score, fault)), corrections.min(LAST_CORRECTIONS));
            }
            learner.add(&spoilt);
            if let Some(best) = learner.best() {
                rivals.insert(at, (best, learner));
            }
        }
        nearly
    }

    fn learners(&self, lead: Case<'a>, visits: &[Visit]) -> Vec<Learner<'a>> {
        let learner = |slip| Learner::new(self.bench, self.known, slip, lead, visits);
        let slips = slips(self.bench.config, lead.probe, visits).into_iter();
        let slips = slips.filter(|slip| !self.barred.contains(&slip.decision));
        let mut learners: Vec<_> = slips.filter_map(learner).collect();
        let most = learners.iter().map(|learner| learner.promise).max();
        learners.retain(|learner| Some(learner.promise) == most);
        learners.truncate(MOST_SLIPS_FOR_A_LEAD);
        learners
    }
}
