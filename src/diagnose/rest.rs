//! Describes the wrong answers that no fault explains. A slip may give many of them exactly,
//! although no condition was found that says when: the engine makes it *sometimes*.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;

use super::learner::{Case, Learner, REPRODUCED, changes};
use super::probe::Probe;
use super::sentence::{can_word, commonest_rule, plain_deed, word_habit};
use super::slips::{crash, slips};
use super::suspect::Bench;
use crate::engine::Cause;
use crate::model::{Clause, Fault, Override, Situation, Visit};

const MOST_HABITS: usize = 3;
/// Of the wrong answers about one rule, and of the right ones.
const WRONG_SAMPLE: usize = 20;
const RIGHT_SAMPLE: usize = 400;
/// How many wrong answers suggest slips.
const LEADS: usize = 3;
/// Fewer could be chance.
const LEAST_ANSWERS: usize = 3;
const MOST_CLAUSES: usize = 2;

pub struct Rest {
    pub rule: Option<&'static str>,
    /// Worded as a fault, but its condition is only what the answers share.
    pub habit: Option<Fault>,
    /// What all of the answers have in common, as in "seeds are lost".
    pub symptom: Option<&'static str>,
    pub example: Probe,
    /// The example comes out right when its position is set, and not played to.
    pub is_stale: bool,
}

/// A wrong answer, and the visit at which a slip gives it.
type Sighting<'a> = (&'a Probe, Visit);

struct Evidence<'a> {
    bench: &'a Bench<'a>,
    faults: &'a [Fault],
    right: Vec<&'a Probe>,
}

/// One for each habit, and one for the answers that show none.
pub fn rest(bench: &Bench, probes: &[Probe], faults: &[Fault]) -> Vec<Rest> {
    let (whole, mut shuffled) = (bench.suspect(faults), Vec::from_iter(probes));
    fastrand::Rng::with_seed(0).shuffle(&mut shuffled);
    let (right, wrong): (Vec<_>, Vec<_>) =
        shuffled.into_iter().partition(|it| whole.reproduces(it));
    let evidence = Evidence { bench, faults, right };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for probe in wrong {
        let rule = probe.at_stake(bench.config).map(|situation| &situation.rule);
        groups.entry((rule, probe.answer.is_err())).or_default().push(probe);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| Reverse(group.len()));

    let (mut habits, mut left) = (Vec::<(Override, Vec<Sighting>)>::new(), Vec::new());
    for group in groups {
        let found = evidence.commonest_slip(&group[..group.len().min(WRONG_SAMPLE)]);
        let Some((slip, sightings)) = found else {
            left.extend(group);
            continue;
        };
        match habits.iter().position(|(known, _)| *known == slip) {
            Some(at) => habits[at].1.extend(sightings),
            None if habits.len() < MOST_HABITS => habits.push((slip, sightings)),
            None => left.extend(group),
        }
    }
    let described = habits.into_iter().map(|(slip, sightings)| evidence.habit(slip, &sightings));
    described.chain((!left.is_empty()).then(|| evidence.remainder(&left))).collect()
}

impl<'a> Evidence<'a> {
    /// The slip that gives the most of these answers, if that is half of them.
    fn commonest_slip(&self, wrong: &[&'a Probe]) -> Option<(Override, Vec<Sighting<'a>>)> {
        let suspect = self.bench.suspect(self.faults);
        let case = |probe: &&'a Probe| Case { probe, distance: suspect.distance(probe) };
        let traced: Vec<_> = wrong.iter().map(|it| (case(it), suspect.visits(it, None))).collect();
        let sighting = |slip: &Override, (case, visits): &(Case<'a>, Vec<Visit>)| {
            let learner = Learner::new(self.bench, self.faults, slip.clone(), *case, visits)?;
            (learner.promise == REPRODUCED).then(|| (case.probe, learner.key_visit()))
        };
        let mut rivals = Vec::new();
        for lead @ (case, visits) in traced.iter().take(LEADS) {
            // Of slips that give the same answers, one in an outer loop claims less than one within.
            let mut times = BTreeMap::<_, usize>::new();
            visits.iter().for_each(|it| *times.entry(it.decision).or_default() += 1);
            let mut outer_first = visits.clone();
            outer_first.sort_by_key(|it| times[it.decision]);
            for slip in slips(self.bench.config, case.probe, &outer_first) {
                let is_inner = self.bench.config.game.schema().inner.contains(&slip.decision);
                if !is_inner && !rivals.contains(&slip) && sighting(&slip, lead).is_some() {
                    rivals.push(slip);
                }
            }
        }
        let sighted = rivals.into_iter().map(|slip| {
            let sightings: Vec<_> = traced.iter().filter_map(|it| sighting(&slip, it)).collect();
            (slip, sightings)
        });
        let best = sighted.min_by_key(|(_, sightings)| Reverse(sightings.len()));
        // That a refusal has changed something is no guess, so once is enough.
        let is_sure = wrong[0].answer.as_ref().is_err_and(|it| it.cause == Cause::Aftermath);
        best.filter(|(_, it)| (is_sure || it.len() >= LEAST_ANSWERS) && 2 * it.len() >= wrong.len())
    }

    fn habit(&self, slip: Override, sightings: &[Sighting]) -> Rest {
        let probes: Vec<_> = sightings.iter().map(|(probe, _)| *probe).collect();
        let habit = self.worded(slip, sightings, &probes);
        let mut rules = self.bench.config.game.schema().rule_names().into_iter();
        let rule = rules.find(|rule| *rule == habit.known.rule);
        Rest {
            rule,
            habit: Some(habit),
            symptom: None,
            example: self.bench.smallest(&probes),
            is_stale: false,
        }
    }

    /// Any wrong answer is then like a crash, whose only mystery is its condition.
    fn remainder(&self, wrong: &[&Probe]) -> Rest {
        let (config, suspect, slip) = (self.bench.config, self.bench.suspect(self.faults), crash());
        let rule = commonest_rule(config, wrong);
        let about_it = |probe: &&Probe| probe.at_stake(config).map(|it| &*it.rule) == rule;
        let most: Vec<_> = wrong.iter().copied().filter(about_it).take(RIGHT_SAMPLE).collect();
        let last_visit = |probe| Some((probe, suspect.visits(probe, Some(&slip.decision)).pop()?));
        let sightings: Vec<_> = most.iter().copied().filter_map(last_visit).collect();
        let mut habit = self.worded(crash(), &sightings, &most);
        let has_facts = !habit.known.overrides[0].condition.is_always();
        let situation = most[0].at_stake(config);
        let situation = situation
            .filter(|_| !has_facts && most.iter().all(|it| it.at_stake(config) == situation));
        if let Some(Situation { name, .. }) = situation {
            let symptom = &mut habit.known.to_mut().symptom;
            *symptom = format!("{} in this situation: {name}.", symptom.trim_end_matches('.'));
        }
        let says_when = has_facts || situation.is_some() || habit.seat.is_some();
        let says_what = plain_deed(&most).is_some();
        let symptom = |probe: &&Probe| {
            let actual = probe.answer.as_ref().ok()?.state()?;
            config.game.board().symptom(probe.expected.state()?, actual)
        };
        let is_shared =
            |it: &_| wrong.len() > 3 && wrong.iter().all(|one| symptom(one) == Some(*it));
        Rest {
            rule,
            habit: (says_when || says_what).then_some(habit),
            symptom: symptom(&wrong[0]).filter(is_shared),
            example: self.bench.smallest(&most),
            is_stale: false,
        }
    }

    fn worded(&self, slip: Override, sightings: &[Sighting], probes: &[&Probe]) -> Fault {
        let fault = self.bench.fault(&slip, &self.shared_facts(&slip, sightings));
        word_habit(self.bench.config, fault, probes)
    }

    /// Those of all `sightings` that are too rare among the right answers to be chance.
    fn shared_facts(&self, slip: &Override, sightings: &[Sighting]) -> Vec<Clause> {
        let Some((_, first)) = sightings.first() else { return Vec::new() };
        let (schema, suspect) = (self.bench.config.game.schema(), self.bench.suspect(self.faults));
        let holds = |it: &Clause, visit: &Visit| visit.get(&it.fact) == Some(&it.value);
        let facts = first.facts.iter().rev().map(|(name, it)| Clause::new(name, "=", it.clone()));
        // The words for taking a bad move, or refusing a good one, already say which it was.
        let mistakes_legality = |(probe, _): &Sighting| {
            probe.answer.as_ref().is_ok_and(|it| discriminant(it) != discriminant(&probe.expected))
        };
        let is_told = sightings.iter().all(mistakes_legality);
        let shared: Vec<_> = facts
            .filter(|it| !(is_told && it.fact == "allowed"))
            .filter(|it| can_word(schema, it) && sightings.iter().all(|(_, one)| holds(it, one)))
            .collect();
        let right = self.right.iter().take(RIGHT_SAMPLE);
        let mut right: Vec<_> =
            right.flat_map(|it| suspect.visits(it, Some(&slip.decision))).collect();
        right.retain(|visit| changes(slip, visit));
        let mut chosen = Vec::new();
        while chosen.len() < MOST_CLAUSES && !right.is_empty() {
            let times = |clause: &&Clause| right.iter().filter(|it| holds(clause, it)).count();
            let Some(rarest) = shared.iter().min_by_key(times) else { break };
            let share = times(&rarest) as f64 / right.len() as f64;
            let is_common = share > if rarest.fact == "mover" { 0.7 } else { 0.4 };
            // Scenarios repeat one another's positions, so they count for half.
            if is_common || share.powf(sightings.len() as f64 / 2.0) > 0.01 {
                break;
            }
            right.retain(|visit| holds(rarest, visit));
            chosen.push(rarest.clone());
        }
        chosen
    }
}
