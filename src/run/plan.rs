//! Works out, before any engine is asked, what a scenario demands from each seat.

use serde_json::Value;

use super::RunConfig;
use crate::engine::{Driver, Request, State};
use crate::model::Rulebook;
use crate::scenario::{Scenario, Step};

pub struct Plan {
    pub swapped: bool,
    pub checks: Vec<Check>,
}

pub struct Check {
    /// With `by` filled in wherever it can be known beforehand, and no waived field in `then`.
    pub step: Step,
    /// The move is by the side that is not to move, which only an engine that tracks `turn` can see.
    pub out_of_turn: bool,
    /// It is a bad move of a kind that is never sent.
    is_waived: bool,
    /// The rules change the position, as a forfeit does.
    changes: bool,
}

/// One plan for each seat. None at all when the waivers leave the scenario out.
pub fn for_scenario(config: &RunConfig, scenario: &Scenario) -> Vec<Plan> {
    let steps = scenario.steps();
    let swapped = scenario.both_seats.then(|| swap_seats(&config.game, &steps)).flatten();
    let Some(written) = Plan::new(config, scenario, steps, false) else { return Vec::new() };
    [Some(written), swapped.and_then(|steps| Plan::new(config, scenario, steps, true))]
        .into_iter()
        .flatten()
        .collect()
}

impl Plan {
    fn new(
        config: &RunConfig,
        scenario: &Scenario,
        steps: Vec<Step>,
        swapped: bool,
    ) -> Option<Self> {
        let needs_waived = |step: &Step| {
            config.rules_out(&step.request)
                || (config.waives("moves") && step.then.contains_key("moves"))
                || (config.waives("choose") && step.asks_for_choice())
        };
        if steps.iter().any(needs_waived) {
            return None;
        }
        let mut checks = follow_turns(config, steps, swapped);
        let refusals = || checks.iter().filter(|check| !check.step.legal);
        let is_about_waived = refusals().any(|check| check.is_waived)
            && refusals()
                .all(|check| check.is_waived || check.out_of_turn && config.waives("turn"));
        if is_about_waived || checks.iter().any(|check| check.is_waived && check.changes) {
            return None;
        }
        // Such a move changes nothing, so what holds after it holds after the step before.
        checks.dedup_by(|check, before| {
            let is_dropped =
                check.is_waived || check.out_of_turn && !check.step.legal && config.waives("turn");
            if is_dropped {
                before.step.then.append(&mut check.step.then);
            }
            is_dropped
        });
        for check in checks.iter_mut().filter(|_| !config.waived.is_empty()) {
            check.step.then.retain(|field, _| !config.waives(field));
        }
        let checks_something = if scenario.is_snapshot {
            // A waived field can be taken out of a drawing only if it has a line to itself.
            let mut fields = config.game.schema().fields.iter().map(|field| &*field.name);
            !fields.any(|field| config.waives(field) && !["turn", "winner"].contains(&field))
        } else {
            checks.iter().any(|check| !check.step.legal || !check.step.then.is_empty())
        };
        checks_something.then_some(Self { swapped, checks })
    }
}

/// Fills in each `by`, and what the rules make an illegal move do. Whose turn it should be comes
/// from the scenario or else the reference, never from the engine, which may have it wrong.
fn follow_turns(config: &RunConfig, steps: Vec<Step>, swapped: bool) -> Vec<Check> {
    let is_plain = matches!(
        &steps[..],
        [_] | [Step { request: Request::Set(_), .. }, Step { legal: true, .. }]
    );
    let mut reference = if is_plain { None } else { config.reference().ok() };
    let first_side = config.game.schema().sides.get(usize::from(swapped));
    let mut last_mover = first_side.map_or(Value::Null, |side| Value::from(&**side));
    let mut turn = None;
    let mut before: Option<State> = None;
    let mut checks = Vec::with_capacity(steps.len());
    for mut step in steps {
        let mut out_of_turn = false;
        if let Request::Move { by, .. } = &mut step.request {
            match &turn {
                // After the end it is nobody's turn, yet somebody has to try.
                Some(Value::Null) if by.is_null() => by.clone_from(&last_mover),
                Some(side) if by.is_null() => by.clone_from(side),
                Some(side) => out_of_turn = !side.is_null() && by != side,
                None => {}
            }
            last_mover.clone_from(by);
        }
        let is_waived = |before: &State| {
            config.kinds_of(before, &step.request).iter().any(|kind| config.waives(kind.name))
        };
        let is_waived = !step.legal
            && (before.as_ref().is_some_and(is_waived)
                || out_of_turn && config.waives("out-of-turn"));
        let after = state_after(&mut reference, &step.request);
        let changes = is_waived && before.as_ref().zip(after.as_ref()).is_some_and(|(a, b)| a != b);
        if let (false, Some(before), Some(after)) = (step.legal, &before, &after) {
            for (field, value) in
                after.iter().filter(|(field, value)| before.get(*field) != Some(value))
            {
                step.then.entry(field).or_insert_with(|| value.clone());
            }
        }
        let set = if let Request::Set(state) = &step.request { Some(state) } else { None };
        let known = [Some(&step.then), set, after.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|state| state.get("turn"));
        turn = known.cloned().or(turn.filter(|_| !step.legal));
        before = after.or_else(|| set.cloned());
        checks.push(Check { step, out_of_turn, is_waived, changes });
    }
    checks
}

/// A reference that breaks down is asked no more.
fn state_after(reference: &mut Option<Box<dyn Driver>>, request: &Request) -> Option<State> {
    let reply = reference.as_mut()?.ask(request).ok();
    let state = reply.and_then(|reply| reply.into_state());
    if state.is_none() {
        *reference = None;
    }
    state
}

fn swap_seats(game: &Rulebook, steps: &[Step]) -> Option<Vec<Step>> {
    let swap = |step: &Step| {
        let request = match &step.request {
            Request::Start(options) => Request::Start(game.swap_start(options)?),
            Request::Set(state) => Request::Set(game.swap_state(state)),
            Request::Move { by, choice } => Request::Move {
                by: game.schema().other_side(by),
                choice: game.board().swap_move(choice),
            },
            other => other.clone(),
        };
        let mut then = step.then.clone();
        let moves = then.remove("moves");
        let mut then = game.swap_state(&then);
        if let Some(Value::Array(moves)) = moves {
            then.insert(
                "moves".to_owned(),
                moves.iter().map(|choice| game.board().swap_move(choice)).collect(),
            );
        }
        Some(Step { request, legal: step.legal, then })
    };
    steps.iter().map(swap).collect()
}
