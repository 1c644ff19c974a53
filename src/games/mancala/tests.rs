use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::outline::OUTLINE;
use super::rules::{self, Rules};
use super::{Side, Start, State, Winner};
use crate::model::Variant;

fn sequences(rules: Rules, state: &State, length: usize) -> u64 {
    let moves = rules::legal_moves(state);
    let (Some(mover), 2..) = (state.turn, length) else { return moves.len() as u64 };
    let after = |pit| {
        let mut next = *state;
        rules.play(&mut next, mover, pit).unwrap();
        sequences(rules, &next, length - 1)
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn move_sequences_are_as_many_as_openspiel_counts() {
    let classroom = Rules::of(&Variant::parse(&OUTLINE, "classroom").unwrap());
    let start = rules::start(Start { seeds: 4, first: Side::South });
    let counts: Vec<_> = (1..=8).map(|length| sequences(classroom, &start, length)).collect();
    assert_eq!(counts, [6, 35, 185, 942, 4690, 23_233, 114_430, 563_055]);
}

fn total(state: &State) -> u32 {
    state.south.iter().chain(&state.north).sum::<u32>() + state.south_store + state.north_store
}

fn swapped(state: &State) -> State {
    State {
        south: state.north,
        north: state.south,
        south_store: state.north_store,
        north_store: state.south_store,
        turn: state.turn.map(Side::other),
        winner: state.winner.map(|winner| match winner {
            Winner::South => Winner::North,
            Winner::North => Winner::South,
            Winner::Draw => Winner::Draw,
        }),
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Variant::all(&OUTLINE).iter().map(Rules::of).collect::<Vec<_>>())
}

fn any_position() -> impl Strategy<Value = State> {
    let row = || prop::array::uniform6(prop_oneof![3 => Just(0), 4 => 1..5_u32, 1 => 5..45_u32]);
    (row(), row(), 0..30_u32, 0..30_u32).prop_map(|(south, north, south_store, north_store)| {
        State { south, north, south_store, north_store, turn: Some(Side::South), winner: None }
    })
}

/// Bad pits and moves out of turn among them.
fn any_moves() -> impl Strategy<Value = Vec<(Side, i32)>> {
    prop::collection::vec((prop::sample::select(&Side::BOTH[..]), -1..=8), 1..20)
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_move_makes_or_loses_a_seed(rules in any_rules(), mut state in any_position(), moves in any_moves()) {
        let seeds = total(&state);
        for (by, pit) in moves {
            let _ = rules.play(&mut state, by, pit);
            prop_assert_eq!(total(&state), seeds);
        }
    }

    #[test]
    fn the_rules_are_the_same_from_either_seat(rules in any_rules(), mut state in any_position(), moves in any_moves()) {
        let mut mirror = swapped(&state);
        for (by, pit) in moves {
            prop_assert_eq!(rules.play(&mut state, by, pit), rules.play(&mut mirror, by.other(), pit));
            prop_assert_eq!(swapped(&state), mirror);
        }
    }
}
