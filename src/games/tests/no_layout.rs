//! A game that names its fields, and whose moves are mappings.

use std::sync::Arc;

use rstest::rstest;
use serde::{Deserialize, Serialize};

use crate::base::error::Result;
use crate::engine::{Game, State};
use crate::model::{GameSchema, Refusal, Registry, Rulebook, Rules, Trace};
use crate::run::{self, HangTracker, RunConfig};
use crate::scenario;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Heap {
    heap: i32,
    turn: String,
    winner: (),
}

#[derive(Clone, Serialize, Deserialize)]
struct Move {
    take: i32,
}

impl Game for Heap {
    const NAME: &'static str = "heap";
    type State = Self;
    type Start = State;
    type Side = String;
    type Move = Move;
}

impl Rules for Heap {
    fn schema(&self) -> GameSchema {
        "sides: [left, right]
fields: [{name: heap, shape: {count: {least: 0, most: 9}}}]
rules: [{name: take, sentence: The mover takes counters.}]"
            .parse()
            .unwrap()
    }

    fn start(&self, _: State, _: &mut Trace) -> Result<Self, Refusal> {
        Err("it is played from positions".into())
    }

    fn moves(&self, state: &Self, _: &mut Trace) -> Vec<Move> {
        (1..=state.heap).map(|take| Move { take }).collect()
    }

    fn play(&self, state: &mut Self, _: String, it: Move, _: &mut Trace) -> Result<(), Refusal> {
        state.heap -= it.take;
        Ok(())
    }
}

fn passes(given: &str, then: &str) -> Result<bool> {
    let game = Arc::new(Rulebook::new(Heap::default()));
    let text = format!(
        "game: heap\nrule: take\nscenarios:\n- {{name: a, given: {given}, when: {{take: 2}}, then: {then}}}"
    );
    let scenarios = scenario::parse("take.yaml", text, false, &Registry::only(&game))?;
    let config = RunConfig::new(game, "")?;
    let scenario = Arc::new(scenarios.into_iter().next().unwrap());
    Ok(run::play(&config, &scenario, &mut *config.reference()?, &HangTracker::default()).passed())
}

#[test]
fn a_move_may_be_a_mapping() {
    assert!(passes("{heap: 5, turn: left}", "{heap: 3}").unwrap());
    assert!(!passes("{heap: 5, turn: left}", "{heap: 4}").unwrap());
}

#[rstest]
#[case("{heap: 5, turn: left}", "{heaps: 3}", "`heaps`")]
#[case("{heap: 5}", "{heap: 3}", "`turn`")]
#[case("{turn: left}", "{heap: 3}", "`heap`")]
#[case("{heap: -1, turn: left}", "{heap: 3}", "-1 is negative")]
fn a_slip_in_a_file_is_not_laid_on_the_engine(
    #[case] given: &str,
    #[case] then: &str,
    #[case] cause: &str,
) {
    let message = passes(given, then).unwrap_err().brief();
    assert!(message.contains(cause), "{message}");
}
