use proptest::prelude::*;
use rstest::rstest;

use super::geometry::{Move, Point};
use super::notation::{read_board, read_move, turn_move};
use super::outline::OUTLINE;
use super::rules::{self, Rules};
use super::{Board, Piece, Side, State};
use crate::model::Variant;

fn course() -> Rules {
    Rules::of(&Variant::parse(&OUTLINE, "course").unwrap())
}

fn sequences(state: &State, length: u32) -> usize {
    let Some(mover) = state.turn else { return 0 };
    let moves = course().moves(&state.board, mover);
    if length == 1 {
        return moves.count();
    }
    let after = |(choice, kind)| {
        let mut next = *state;
        course().advance(&mut next, mover, choice, kind);
        sequences(&next, length - 1)
    };
    moves.map(after).sum()
}

/// The counts come from a separate implementation of the rules.
#[rstest]
#[case(&[], &[8, 64, 2656, 111_376])]
#[case(&["f9-f9", "e0-e0"], &[41, 1699, 69_759])]
fn move_sequences_match_an_independent_count(#[case] opening: &[&str], #[case] counts: &[usize]) {
    let mut state = rules::start();
    for (choice, mover) in opening.iter().zip(Side::BOTH) {
        course().play(&mut state, mover, choice).unwrap();
    }
    for (length, count) in (1..).zip(counts) {
        assert_eq!(sequences(&state, length), *count, "length {length}");
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    let side = || prop::sample::select(&Side::BOTH[..]);
    let piece =
        prop_oneof![30 => side().prop_map(Piece::Soldier), 1 => side().prop_map(Piece::City)];
    prop::collection::vec((0..10_usize, 0..10_usize, piece), 0..90).prop_map(|pieces| {
        let mut board: Board = "5W4/////////4B5".parse().unwrap();
        pieces.into_iter().for_each(|(rank, file, piece)| board.0[rank][file] = Some(piece));
        board
    })
}

/// A FEN written without the code under test, its runs of empty points cut at random.
fn loose_fen(board: &Board, seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut row = |row: &[Option<Piece>; 10]| {
        let mut text = Vec::new();
        for point in row {
            match (point, text.last_mut()) {
                (None, Some(digit @ b'1'..=b'8')) if random.bool() => *digit += 1,
                (None, _) => text.push(b'1'),
                (Some(Piece::Soldier(side)), _) => text.push(b"wb"[*side as usize]),
                (Some(Piece::City(side)), _) => text.push(b"WB"[*side as usize]),
            }
        }
        match random.u8(..3) {
            0 if *row == [None; 10] => String::new(),
            1 if *row == [None; 10] => "e".to_owned(),
            _ => String::from_utf8(text).unwrap(),
        }
    };
    board.0.iter().rev().map(&mut row).collect::<Vec<_>>().join("/")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_fen_reads_back_as_the_same_board(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn every_spelling_of_a_fen_is_the_same_board(board in any_board(), seed: u64) {
        prop_assert_eq!(loose_fen(&board, seed).parse(), Ok(board));
    }

    #[test]
    fn a_stray_character_in_a_fen_is_pointed_at(board in any_board(), at: prop::sample::Index) {
        let mut fen = board.to_string();
        let at = at.index(fen.len() + 1);
        fen.insert(at, 'é');
        let error = read_board(&fen).unwrap_err().in_text("fen", &fen).to_string();
        prop_assert!(error.contains(&format!("fen:1:{}\n", at + 1)), "{}", error);
    }

    #[test]
    fn no_text_makes_the_readers_panic(text in "[wbWBea-k0-9/ é-]{0,40}") {
        if let Ok(board) = read_board(&text) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Ok(choice) = read_move(&text) {
            prop_assert_eq!(choice.to_string(), text);
        }
    }

    #[test]
    fn the_list_holds_exactly_the_moves_that_are_accepted(board in any_board(), rank in 0..10_i8) {
        let pairs = Point::rank(rank).flat_map(|from| Point::all().map(move |to| Move { from, to }));
        let accepted = pairs.filter(|choice| course().judge(&board, Side::White, *choice).is_ok());
        let listed = course().moves(&board, Side::White).map(|(choice, _)| choice);
        let listed = listed.filter(|choice| choice.from.rank == rank);
        prop_assert_eq!(sorted(listed, str::to_owned), sorted(accepted, str::to_owned));
    }

    #[test]
    fn both_colours_have_the_same_moves_on_a_swapped_board(board in any_board()) {
        let moves = |board, mover| course().moves(board, mover).map(|(choice, _)| choice);
        let swapped = board.swapped();
        let black = sorted(moves(&swapped, Side::Black), turn_move);
        prop_assert_eq!(sorted(moves(&board, Side::White), str::to_owned), black);
    }
}

fn sorted(moves: impl Iterator<Item = Move>, write: fn(&str) -> String) -> Vec<String> {
    let mut moves: Vec<_> = moves.map(|choice| write(&choice.to_string())).collect();
    moves.sort();
    moves
}
