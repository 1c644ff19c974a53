use proptest::prelude::*;

use crate::games::cannon::notation::{read_board, read_move};
use crate::games::cannon::{Board, Piece, Side};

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
}
