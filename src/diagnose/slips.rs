//! The ways in which the decisions of a move can go wrong.

use std::collections::{BTreeMap, HashSet};

use super::probe::Probe;
use crate::engine::Reply;
use crate::model::{CRASHES, Condition, Effect, Fact, Override, REFUSES, Visit};
use crate::run::RunConfig;

/// A game that lists no slips gets each flag flipped, and each number off by one or 0.
pub fn slips(config: &RunConfig, probe: &Probe, visits: &[Visit]) -> Vec<Override> {
    if probe.answer.is_err() {
        return vec![crash()];
    }
    let listed = config.game.schema().slips.values().flat_map(BTreeMap::keys);
    let listed: Vec<_> = listed.flat_map(|text| Override::try_from(text.clone())).collect();
    let mut seen = HashSet::from([CRASHES]);
    let of_decision = |visit @ Visit { decision, .. }: &Visit| match visit.get(decision) {
        _ if *decision == REFUSES => vec![flag(decision, false)],
        _ if !listed.is_empty() => {
            listed.iter().filter(|it| it.decision == *decision).cloned().collect()
        }
        Some(Fact::Number(_)) => [Effect::Add(1), Effect::Add(-1), Effect::Set(0.into())]
            .map(|effect| slip(decision, effect))
            .into(),
        _ => vec![flag(decision, true), flag(decision, false)],
    };
    let decisions = visits.iter().filter(|visit| seen.insert(visit.decision));
    let mut slips: Vec<_> = decisions.flat_map(of_decision).collect();
    // Of equals the first is named. A yes or no claims the least, and a wrong test is the likeliest
    // cause of a refusal.
    let is_refused = matches!(probe.answer, Ok(Reply::Refused { .. }));
    slips.sort_by_key(|slip| match slip.effect {
        Effect::Set(Fact::Flag(flag)) => u8::from(flag && is_refused),
        _ => 2,
    });
    slips
}

pub fn crash() -> Override {
    flag(CRASHES, true)
}

pub fn slip(decision: &str, effect: Effect) -> Override {
    Override { decision: decision.to_owned(), effect, condition: Condition::default() }
}

fn flag(decision: &str, value: bool) -> Override {
    slip(decision, Effect::Set(Fact::Flag(value)))
}
