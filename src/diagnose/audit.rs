//! Measures a suite: which known faults and mutants it catches, and which situations it reaches.

use std::sync::Arc;

use super::Finding;
use super::explore::{Exploration, explore_for};
use super::mutants::{Mutants, mutants};
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::engine::{Driver, State};
use crate::model::{Fault, KnownFault, Situation};
use crate::run::{self, HangTracker, Outcome, RunConfig, Status, Suite};
use crate::scenario::Scenario;

const SEARCH: Exploration = Exploration { seed: 0, requests: 2 * Exploration::DEFAULT_REQUESTS };

#[derive(Default)]
pub struct Audit {
    pub caught: Vec<&'static KnownFault>,
    /// Each with a scenario that would catch it, unless the search finds none.
    pub missed: Vec<(&'static KnownFault, Option<Finding>)>,
    /// Caught when both sides have it, but not when only this side does.
    pub missed_on_one_seat: Vec<Fault>,
    /// Faults that change nothing under these rules.
    pub harmless: Vec<&'static KnownFault>,
    /// Every situation, with how many scenarios reach it.
    pub situations: Vec<(&'static Situation, usize)>,
    pub mutants: Mutants,
    /// Scenarios that the reference fails. They would catch every fault, so they do not count.
    pub wrong: Vec<Arc<Scenario>>,
}

/// `faulty` are the author's own wrong engines, by name.
pub fn audit(suite: &Suite, faulty: Vec<(String, Box<dyn Driver>)>) -> Result<Audit> {
    let config = &suite.config;
    let schema = config.game.schema();
    if config.generator().is_none() && faulty.is_empty() {
        return Err(Error::new(format!("gamespec knows no faults of `{}`", config.game.name()))
            .help("name wrong engines of your own with `--faulty NAME=CMD`, or let the reference send a schema and a trace"));
    }
    let (sound, wrong): (Vec<_>, Vec<_>) =
        run::run_on_reference(suite)?.into_iter().partition(Outcome::passed);
    let wrong = wrong.into_iter().map(|outcome| outcome.scenario).collect();
    let mut audit =
        Audit { situations: situations_reached(config, &sound), wrong, ..Audit::default() };
    if config.generator().is_some() {
        audit.mutants = mutants(config, &sound)?;
    }
    let judge = |known: &'static KnownFault| -> Result<_> {
        if catches(config, &sound, &Fault::catalogued(known, None)) {
            let seats = schema.sides.iter().map(|side| Fault::catalogued(known, Some(side)));
            let uncaught = seats.filter(|fault| !catches(config, &sound, fault));
            return Ok((
                true,
                None,
                uncaught.filter(|fault| matches!(example(config, fault), Ok(Some(_)))).collect(),
            ));
        }
        Ok((false, example(config, &Fault::catalogued(known, None))?, Vec::new()))
    };
    for (known, judged) in
        schema.faults.iter().zip(parallel::map(&schema.faults, parallel::cores(), judge))
    {
        let (caught, example, seats) = judged?;
        audit.missed_on_one_seat.extend(seats);
        match example {
            _ if caught => audit.caught.push(known),
            Some(finding) => audit.missed.push((known, Some(finding))),
            None => audit.harmless.push(known),
        }
    }
    for (name, mut engine) in faulty {
        try_engine(&mut audit, config, &sound, name, &mut *engine)?;
    }
    Ok(audit)
}

fn try_engine(
    audit: &mut Audit,
    config: &RunConfig,
    sound: &[Outcome],
    name: String,
    engine: &mut dyn Driver,
) -> Result<()> {
    let hangs = HangTracker::default();
    let play = |sound: &Outcome| run::play(config, &sound.scenario, engine, &hangs);
    let outcomes: Vec<_> = sound.iter().map(play).collect();
    // Any scenario would catch an engine that cannot even be started.
    if let Some(first) = outcomes.first()
        && outcomes.iter().all(|it| !matches!(it.status, Status::Passed | Status::Failed))
    {
        let message = format!("the faulty engine `{name}` plays no scenario\n{}", first.log());
        return Err(Error::new(message.trim_end()).help("try it with `gamespec run --engine CMD`"));
    }
    let (rule, only, overrides, hint) = Default::default();
    let symptom = "this engine passes every scenario".to_owned();
    let known = Box::leak(Box::new(KnownFault { id: name, rule, only, overrides, symptom, hint }));
    if outcomes.iter().all(Outcome::passed) {
        let found = explore_for(config, engine, &SEARCH, 1)?.pop();
        let name = format!("catches {}", known.id);
        audit.missed.push((known, found.map(|finding| Finding { name, ..finding })));
    } else {
        audit.caught.push(known);
    }
    Ok(())
}

fn catches(config: &RunConfig, sound: &[Outcome], fault: &Fault) -> bool {
    let Some(mut engine) = config.game.reference(&config.variant, std::slice::from_ref(fault))
    else {
        return false;
    };
    let (likely, others): (Vec<_>, Vec<_>) = sound
        .iter()
        .map(|outcome| &outcome.scenario)
        .partition(|scenario| scenario.source.rule == fault.known.rule);
    likely.into_iter().chain(others).any(|scenario| {
        !run::play(config, scenario, &mut *engine, &HangTracker::default()).passed()
    })
}

/// `None` when the search finds no move that the fault changes.
fn example(config: &RunConfig, fault: &Fault) -> Result<Option<Finding>> {
    let is_the_rule =
        fault.known.variant().is_some_and(|(option, value)| config.variant.get(option) == value);
    let Some(mut engine) = config
        .game
        .reference(&config.variant, std::slice::from_ref(fault))
        .filter(|_| !is_the_rule)
    else {
        return Ok(None);
    };
    let finding = explore_for(config, &mut *engine, &SEARCH, 1)?.pop();
    Ok(finding.map(|finding| Finding {
        rule: config.game.schema().rule(&fault.known.rule).map_or("", |rule| &rule.name),
        name: format!("catches {fault}"),
        ..finding
    }))
}

fn situations_reached(config: &RunConfig, sound: &[Outcome]) -> Vec<(&'static Situation, usize)> {
    let mut situations: Vec<_> =
        config.situations().into_iter().map(|situation| (situation, 0)).collect();
    for outcome in sound {
        let mut reached = Vec::new();
        for game in outcome.record().games {
            let mut before = State::new();
            for exchange in game {
                reached.extend(config.situations_in(&before, &exchange.request));
                before = exchange.reply.into_state().unwrap_or(before);
            }
        }
        situations
            .iter_mut()
            .filter(|(situation, _)| reached.contains(situation))
            .for_each(|(_, scenarios)| *scenarios += 1);
    }
    situations.sort_by_key(|(situation, _)| config.game.schema().rule_rank(&situation.rule));
    situations
}
