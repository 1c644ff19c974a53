//! The board as text, and sentences about its points.

use serde_json::Value;

use super::geometry::Point;
use super::notation::{letter, read_fen};
use super::state::{Board, Piece};
use crate::base::text::{count, one_line, shorten};
use crate::engine::State;
use crate::model::{differences, status_lines};

/// Beyond this many, the drawing says it better.
const MOST_SENTENCES: usize = 4;

pub fn board_of(state: &State) -> Option<Board> {
    read_fen(state.get("board")?).ok()
}

/// What is wrong with an engine's `board`, if it is no FEN.
pub fn malformed(board: &Value) -> Option<String> {
    let why = read_fen(board).err()?.brief();
    Some(one_line(&format!(
        "the board {} is not a valid FEN: {why}",
        shorten(&board.to_string(), 130)
    )))
}

/// ```text
///     a b c d e f g h i j
/// 9 | . . . . . W . . . . |
/// 8 | . w . w . w . w . w |
///   ...
/// 0 | . . . . B . . . . . |
///     a b c d e f g h i j
/// ```
pub fn board(state: &State) -> String {
    const FILES: &str = "    a b c d e f g h i j\n";
    let board = board_of(state);
    let symbol = |point: Point| board.map_or('?', |board| board[point].map_or('.', letter));
    let row = |rank| {
        let points: String = Point::rank(rank).flat_map(|point| [symbol(point), ' ']).collect();
        format!("{rank} | {points}|\n")
    };
    let rows: String = (0..10).rev().map(row).collect();
    format!("{FILES}{rows}{FILES}{}", status_lines(state))
}

pub fn describe(field: &str, expected: &Value, actual: &Value) -> Vec<String> {
    if let Some(sentence) = (field == "board").then(|| malformed(actual)).flatten() {
        return vec![
            sentence,
            format!("the right board is {}", shorten(&expected.to_string(), 130)),
        ];
    }
    let (Ok(expected), Ok(actual)) = (read_fen(expected), read_fen(actual)) else {
        return differences(field, expected, actual);
    };
    let sentence = |point: Point| {
        format!("{point} holds {}, expected {}", name(actual[point]), name(expected[point]))
    };
    let mut sentences: Vec<_> =
        Point::all().filter(|point| expected[*point] != actual[*point]).map(sentence).collect();
    if sentences.len() > MOST_SENTENCES + 1 {
        let rest = sentences.split_off(MOST_SENTENCES);
        sentences.push(format!("{} differ too", count(rest.len(), "more point")));
    }
    sentences
}

fn name(piece: Option<Piece>) -> String {
    match piece {
        None => "nothing".to_owned(),
        Some(Piece::Soldier(side)) => format!("a {} soldier", side.name()),
        Some(Piece::City(side)) => format!("{}'s city", side.name()),
    }
}
