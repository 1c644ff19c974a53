//! Keeps the guessed faults that the evidence bears out.

use super::probe::Probe;
use super::rest::{Rest, rest};
use super::sentence::word;
use super::suspect::Bench;
use crate::model::{CRASHES, Fault, Override};

const MOST_PLAIN_CLAUSES: usize = 2;

pub struct Cause {
    pub fault: Fault,
    /// Positions of the failed outcomes that it has a part in. The best example is first.
    pub explains: Vec<usize>,
    /// The smallest probe that shows it.
    pub example: Probe,
}

/// A condition is chance where its slip also shows outside it, or where it is long and still leaves
/// wrong answers about its rule.
pub fn confirm(bench: &Bench, probes: &[Probe], faults: Vec<Fault>) -> (Vec<Cause>, Vec<Rest>) {
    let mut causes = supported(bench, probes, faults);
    let mut faults: Vec<_> = causes.iter().map(|cause| cause.fault.clone()).collect();
    let rest = rest(bench, probes, &faults);
    let habits = rest.iter().flat_map(|rest| rest.habit.as_ref()?.inference());
    // Two crashes need have nothing in common.
    let habits: Vec<_> = habits.filter(|habit| habit.decision != CRASHES).collect();
    let is_habit = |change: &Override| {
        habits.iter().any(|it| (&it.decision, &it.effect) == (&change.decision, &change.effect))
    };
    faults.retain(|fault| {
        let Some(change) = fault.inference() else { return true };
        let is_long =
            change.condition.alternatives().iter().any(|it| it.len() > MOST_PLAIN_CLAUSES);
        let falls_short = rest.iter().any(|rest| rest.rule == Some(&fault.known.rule));
        change.condition.is_always() || !(is_habit(change) || is_long && falls_short)
    });
    if faults.len() < causes.len() {
        return confirm(bench, probes, faults);
    }
    file_consequences(bench, probes, &mut causes);
    (causes, rest)
}

/// Drops each fault that spoils an answer, or that the evidence is too thin for.
fn supported(bench: &Bench, probes: &[Probe], mut faults: Vec<Fault>) -> Vec<Cause> {
    loop {
        let whole = bench.suspect(&faults);
        let fits: Vec<_> = probes.iter().map(|probe| whole.reproduces(probe)).collect();
        let support = |which: usize| {
            let (others, mut shown_by, mut misses) = (bench.without(&faults, which), Vec::new(), 0);
            for (probe, fits) in probes.iter().zip(&fits) {
                match (fits, others.reproduces(probe)) {
                    (true, false) => shown_by.push(probe),
                    (false, true) => return None,
                    (false, false) if others.reply(probe) != whole.reply(probe) => misses += 1,
                    _ => {}
                }
            }
            let is_of_its_rule = |probe: &&Probe| {
                probe.at_stake(bench.config).is_none_or(|it| it.rule == faults[which].known.rule)
            };
            // Another fault in the same move accounts for some misses, but a guess that is
            // mostly wrong is only a piece of something else.
            let is_enough = match faults[which].inference() {
                None => {
                    2 * shown_by.len() > misses
                        && (misses == 0 || shown_by.iter().any(is_of_its_rule))
                }
                Some(change) => shown_by.len() > change.condition.size().pow(2) + 3 * misses,
            };
            is_enough.then_some(shown_by)
        };
        let supports: Vec<_> = (0..faults.len()).map(support).collect();
        if let Some(weak) = supports.iter().rposition(Option::is_none) {
            faults.remove(weak);
        } else if let Some(merged) = merged(&faults) {
            faults = merged;
        } else {
            let cause = |(fault, shown_by): (&Fault, Vec<&Probe>)| Cause {
                example: bench.smallest(&shown_by),
                fault: word(bench.config, fault.clone(), &shown_by),
                explains: Vec::new(),
            };
            return faults.iter().zip(supports.into_iter().flatten()).map(cause).collect();
        }
    }
}

/// A fault that changes nothing by itself is part of the one that brings it out, and so has its rule.
/// So is a guess that shows only in or just after another's wrong answers, as a count of moves does
/// once a piece has been lost.
fn file_consequences(bench: &Bench, probes: &[Probe], causes: &mut [Cause]) {
    let rules = bench.suspect(&[]);
    for late in 1..causes.len() {
        let Cause { fault, example, .. } = &causes[late];
        let shows_beside = |others: &[Fault], probe: &Probe| {
            bench.with(others, fault).reply(probe) != bench.suspect(others).reply(probe)
        };
        let alone = bench.suspect(std::slice::from_ref(fault));
        let is_idle = probes.iter().all(|it| alone.reply(it) == rules.reply(it));
        let guess = fault.inference().filter(|it| !it.condition.is_always());
        let is_source = |source: &&Fault| {
            let is_guess = guess.is_some_and(|it| it.decision != CRASHES)
                && source.known.rule != fault.known.rule;
            let source = std::slice::from_ref(*source);
            let suspect = bench.suspect(source);
            let errs = |probe: &Probe| suspect.reply(probe) != rules.reply(probe);
            let follows = |at: usize| {
                let Probe { before, .. } = &probes[at];
                let led_there = |it: &&Probe| it.answer.iter().any(|it| it.state() == Some(before));
                errs(&probes[at]) || probes[..at].last().filter(led_there).is_some_and(errs)
            };
            let mut shown = (0..probes.len()).filter(|at| shows_beside(source, &probes[*at]));
            shows_beside(source, example) && (is_idle || is_guess && shown.all(follows))
        };
        if let Some(source) = causes[..late].iter().map(|cause| &cause.fault).find(is_source) {
            let rule = source.known.rule.clone();
            let known = causes[late].fault.known.to_mut();
            known.rule = rule;
            known.symptom = known.symptom.trim_end_matches('.').to_owned()
                + ", which follows from that other mistake.";
        }
    }
}

/// With two faults that differ only in their seat, or only in their condition, made one.
fn merged(faults: &[Fault]) -> Option<Vec<Fault>> {
    let join = |one: &Fault, other: &Fault| {
        if one.known.id == other.known.id {
            return Some(Fault { seat: None, ..one.clone() });
        }
        let (first, second) = one.inference().zip(other.inference())?;
        let is_alike = (&first.decision, &first.effect, one.seat)
            == (&second.decision, &second.effect, other.seat);
        let condition = first.condition.clone().or(&second.condition);
        is_alike.then(|| Fault::inferred(Override { condition, ..first.clone() }, one.seat))
    };
    let mut pairs = (0..faults.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
    pairs.find_map(|(early, late)| {
        let mut faults = faults.to_vec();
        faults[early] = join(&faults[early], &faults[late])?;
        faults.remove(late);
        Some(faults)
    })
}
