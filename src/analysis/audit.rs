//! Measures a suite: which known faults it catches, and which situations it reaches.

use std::sync::Arc;

use super::Finding;
use super::explore::{Exploration, explore_for};
use crate::engine::State;
use crate::error::{Error, Result};
use crate::game::{Case, Fault, KnownFault};
use crate::parallel;
use crate::runner::{self, Outcome, Patience, Setup, Suite};
use crate::scenario::Scenario;

#[derive(Default)]
pub struct Audit {
    pub caught: Vec<&'static KnownFault>,
    /// Each with a scenario that would catch it.
    pub missed: Vec<(&'static KnownFault, Finding)>,
    /// Caught when both sides have it, but not when only this side does.
    pub missed_on_one_seat: Vec<Fault>,
    /// Faults that change nothing under these rules.
    pub harmless: Vec<&'static KnownFault>,
    /// Every situation, with how many scenarios reach it.
    pub cases: Vec<(&'static Case, usize)>,
    /// Scenarios that the reference fails. They would catch every fault, so they do not count.
    pub wrong: Vec<Arc<Scenario>>,
}

pub fn audit(suite: &Suite) -> Result<Audit> {
    let setup = &suite.setup;
    let outline = setup.game.outline();
    if outline.faults.is_empty() {
        return Err(Error::new(format!("gamespec knows no faults of `{}`", setup.game.name()))
            .help(
                "run the scenarios on faulty engines of your own, with `gamespec run --engine CMD`",
            ));
    }
    let (sound, wrong): (Vec<_>, Vec<_>) =
        runner::run_on_reference(suite)?.into_iter().partition(Outcome::passed);
    let wrong = wrong.into_iter().map(|outcome| outcome.scenario).collect();
    let mut audit = Audit { cases: cases_reached(setup, &sound), wrong, ..Audit::default() };
    let judge = |known: &'static KnownFault| -> Result<_> {
        if catches(setup, &sound, Fault { known, seat: None }) {
            let seats = outline.sides.iter().map(|side| Fault { known, seat: Some(side) });
            let uncaught = seats.filter(|fault| !catches(setup, &sound, *fault));
            return Ok((
                true,
                None,
                uncaught.filter(|fault| matches!(example(setup, *fault), Ok(Some(_)))).collect(),
            ));
        }
        Ok((false, example(setup, Fault { known, seat: None })?, Vec::new()))
    };
    for (known, judged) in
        outline.faults.iter().zip(parallel::map(outline.faults, parallel::cores(), judge))
    {
        let (caught, example, seats) = judged?;
        audit.missed_on_one_seat.extend(seats);
        match example {
            _ if caught => audit.caught.push(known),
            Some(finding) => audit.missed.push((known, finding)),
            None => audit.harmless.push(known),
        }
    }
    Ok(audit)
}

fn catches(setup: &Setup, sound: &[Outcome], fault: Fault) -> bool {
    let Some(mut engine) = setup.game.reference(&setup.variant, &[fault]) else { return false };
    let (likely, others): (Vec<_>, Vec<_>) = sound
        .iter()
        .map(|outcome| &outcome.scenario)
        .partition(|scenario| scenario.source.rule == fault.known.rule);
    likely
        .into_iter()
        .chain(others)
        .any(|scenario| !runner::play(setup, scenario, &mut *engine, &Patience::default()).passed())
}

/// `None` when the search finds no move that the fault changes.
fn example(setup: &Setup, fault: Fault) -> Result<Option<Finding>> {
    let is_the_rule =
        fault.known.variant.is_some_and(|(option, value)| setup.variant.get(option) == value);
    let Some(mut engine) = setup.game.reference(&setup.variant, &[fault]).filter(|_| !is_the_rule)
    else {
        return Ok(None);
    };
    let exploration = Exploration { seed: 0, requests: 2 * Exploration::DEFAULT_REQUESTS };
    let finding = explore_for(setup, &mut *engine, &exploration, 1)?.pop();
    Ok(finding.map(|finding| Finding {
        rule: fault.known.rule,
        name: format!("catches {fault}"),
        ..finding
    }))
}

fn cases_reached(setup: &Setup, sound: &[Outcome]) -> Vec<(&'static Case, usize)> {
    let mut cases: Vec<_> = setup.cases().into_iter().map(|case| (case, 0)).collect();
    for outcome in sound {
        let mut reached = Vec::new();
        for game in outcome.record().games {
            let mut before = State::new();
            for exchange in game {
                reached.extend(setup.cases_in(&before, &exchange.request));
                before = exchange.reply.into_state().unwrap_or(before);
            }
        }
        cases
            .iter_mut()
            .filter(|(case, _)| reached.contains(case))
            .for_each(|(_, scenarios)| *scenarios += 1);
    }
    cases.sort_by_key(|(case, _)| setup.game.outline().rule_rank(case.rule));
    cases
}
