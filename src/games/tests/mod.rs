//! What holds for every built-in game.

mod no_layout;
mod notation;

use fastrand::Rng;
use rstest::rstest;
use serde_json::{Value, json};

use super::cannon::Cannon;
use super::connect_four::ConnectFour;
use super::mancala::Kalah;
use super::othello::Othello;
use super::tic_tac_toe::TicTacToe;
use crate::engine::{Driver, Reply, Request, State, turn};
use crate::model::{AnyGame, GameSchema, Generator, Strategy, Trace, Variant};

fn find(name: &str) -> AnyGame {
    super::registry(None).find(name).unwrap()
}

fn sequences<R: Strategy>(rules: &R, state: &R::State, length: usize, trace: &mut Trace) -> usize {
    let moves = rules.moves(state, trace);
    if length == 1 {
        return moves.len();
    }
    let after = |choice| {
        let mut next = state.clone();
        rules.play(&mut next, R::turn(state).unwrap(), choice, trace).unwrap();
        sequences(rules, &next, length - 1, trace)
    };
    moves.into_iter().map(after).sum()
}

/// Cannon's counts come from a separate implementation of the rules. The others are OpenSpiel's.
#[rstest]
#[case(Kalah { pits: 6 }, json!({"seeds": 4, "first": "south"}), &[6, 35, 185, 942, 4690, 23_233, 114_430, 563_055])]
#[case(Cannon, json!({}), &[8, 64, 2656, 111_376])]
#[case(ConnectFour, json!({}), &[7, 49, 343, 2401, 16_807, 117_649, 823_536])]
#[case(TicTacToe, json!({}), &[9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872])]
#[case(Othello, json!({}), &[4, 12, 56, 244, 1396, 8200, 55_092])]
fn move_sequences_match_an_independent_count<R: Strategy>(
    #[case] rules: R,
    #[case] options: Value,
    #[case] counts: &[usize],
) {
    let variant = Variant::parse(&rules.schema(), "").unwrap();
    let trace = &mut Trace::new(&variant, &[]);
    let start = rules.start(serde_json::from_value(options).unwrap(), trace).unwrap();
    let found: Vec<_> =
        (1..=counts.len()).map(|length| sequences(&rules, &start, length, trace)).collect();
    assert_eq!(found, counts);
}

#[test]
fn cannon_has_the_independent_counts_once_the_cities_stand() {
    let board = "5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5";
    let state = serde_json::from_value(json!({"board": board, "turn": "white"})).unwrap();
    let variant = Variant::parse(find("cannon").schema(), "").unwrap();
    let count = |length| sequences(&Cannon, &state, length, &mut Trace::new(&variant, &[]));
    assert_eq!([1, 2, 3].map(count), [41, 1699, 69_759]);
}

fn reply(engine: &mut dyn Driver, position: &State, request: &Request) -> Reply {
    engine.ask(&Request::Set(position.clone())).unwrap();
    engine.ask(request).unwrap()
}

/// Calls `check` with legal and odd moves in edge positions, under every rule set.
fn for_seeded_moves(game: &AnyGame, mut check: impl FnMut(&mut dyn Driver, &State, &Value)) {
    let variants = Variant::parse(game.schema(), "").unwrap().relatives(game.schema());
    let mut random = Rng::with_seed(1);
    for variant in variants.iter().cycle().take(variants.len().max(40)) {
        let mut generator = Generator::new(game, variant).unwrap();
        let mut engine = game.reference(variant, &[]).unwrap();
        let position = generator.edge_position(&mut random);
        game.check_position(&position).unwrap();
        let legal = reply(&mut *engine, &position, &Request::Moves).moves().to_vec();
        let odd = generator.odd_moves(&position, &mut random);
        legal.iter().chain(&odd).for_each(|choice| check(&mut *engine, &position, choice));
    }
}

fn play(position: &State, choice: &Value) -> Request {
    Request::Move { by: turn(position), choice: choice.clone() }
}

#[test]
fn every_game_lists_exactly_the_moves_that_it_accepts() {
    for game in super::built_in() {
        for_seeded_moves(game, |engine, position, choice| {
            let is_listed = reply(engine, position, &Request::Moves).moves().contains(choice);
            let is_accepted =
                matches!(reply(engine, position, &play(position, choice)), Reply::Done(_));
            assert_eq!(is_listed, is_accepted, "{choice} in {position:?}");
        });
    }
}

#[test]
fn every_game_for_two_is_the_same_from_either_seat() {
    for game in super::built_in().iter().filter(|game| game.schema().sides.len() == 2) {
        for_seeded_moves(game, |engine, position, choice| {
            let (mirror, mirrored) = (game.swap_state(position), game.board().swap_move(choice));
            let after = reply(engine, position, &play(position, choice)).into_state().unwrap();
            let other = reply(engine, &mirror, &play(&mirror, &mirrored)).into_state().unwrap();
            assert_eq!(game.swap_state(&after), other, "{choice} in {position:?}");
        });
    }
}

#[rstest]
fn no_move_makes_or_loses_a_seed_or_a_card(#[values("mancala", "war")] name: &str) {
    let game = find(name);
    for_seeded_moves(&game, |engine, position, choice| {
        let after = reply(engine, position, &play(position, choice)).into_state().unwrap();
        assert_eq!(game.board().symptom(position, &after), None, "{choice} in {position:?}");
    });
}

#[test]
fn every_game_has_a_schema_that_reads_back_as_it_was_written() {
    for game in super::built_in() {
        let written = serde_json::to_value(game.schema()).unwrap();
        let read: GameSchema = serde_json::from_value(written.clone()).unwrap();
        assert_eq!(serde_json::to_value(&read).unwrap(), written, "{}", game.name());
        assert_eq!(read.fields.len(), game.schema().fields.len());
    }
}

#[rstest]
#[case("rulez: []", "unknown field `rulez`")]
#[case("situations: [{rule: sow, name: a, when: b}]", "unknown rule `sow`")]
#[case("situations: [{rule: a, name: a, when: b == 1}]", "`==` in `b == 1` is no comparison")]
#[case("layout: {rows: {pits: 6, seeds: 48}}", "this layout needs two `sides`")]
#[case("options: [{name: a, values: [b]}]", "options need a preset")]
fn a_faulty_schema_names_its_cause(#[case] yaml: &str, #[case] cause: &str) {
    let message = yaml.parse::<GameSchema>().err().unwrap();
    assert!(message.contains(cause), "{message}");
}

#[rstest]
#[case::takes_a_win([".......", "YRRR.YY"], 5)]
#[case::blocks_a_loss([".......", "RYYY.RR"], 5)]
fn the_bot_finds_the_only_good_move(#[case] rows: [&str; 2], #[case] column: i32) {
    let game = find("connect-four");
    let board = [&["......."; 4][..], &rows].concat();
    let position = json!({"board": board, "turn": "red"}).as_object().unwrap().clone();
    let choice = game.bot.as_ref().unwrap()(&Variant::default(), &position, &mut Rng::with_seed(1));
    assert_eq!(choice, Some(column.into()));
}
