//! Boards as FENs and moves as `a1-a4`. Each error points at the character that is wrong.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_json::Value;

use super::geometry::{Move, Point, Side};
use super::state::{Board, Piece};
use crate::base::error::{Error, Result};
use crate::base::text::shorten;
use crate::model::layout::{Cells, EMPTY, Notation};
use crate::model::{Origin, word};

const LETTERS: [(char, Piece); 4] = [
    ('w', Piece::Soldier(Side::White)),
    ('b', Piece::Soldier(Side::Black)),
    ('W', Piece::City(Side::White)),
    ('B', Piece::City(Side::Black)),
];

/// Some engines mark empty rows with this letter, and the course's tests drop it unread.
const IGNORED: char = 'e';

/// Of a malformed FEN, in characters.
const LONGEST_KEPT: usize = 300;

pub const FEN: Notation =
    Notation { name: "FEN", read: read_cells, write: write_cells, standardise: standard_fen };

fn read_cells(fen: &Value) -> Result<Cells> {
    Ok(read_fen(fen)?.0.iter().rev().flatten().map(|point| point.map_or(EMPTY, letter)).collect())
}

fn write_cells(cells: &Cells) -> Value {
    let mut board = Board::default();
    board.0.iter_mut().rev().flatten().zip(cells).for_each(|(point, mark)| *point = piece(*mark));
    board.to_string().into()
}

/// Every way to write a position becomes the same text, so boards compare as positions.
fn standard_fen(value: &Value, origin: Origin) -> Result<Value> {
    match (read_fen(value), origin, value) {
        (Ok(board), Origin::Engine, _) => Ok(board.to_string().into()),
        (board, Origin::File, _) => {
            let board = board?;
            check_cities(value.as_str().unwrap_or_default()).map(|()| board.to_string().into())
        }
        // Writing the FEN is part of an engine's task, so a malformed one is a wrong answer.
        (Err(_), _, Value::String(text)) => Ok(shorten(text, LONGEST_KEPT).into()),
        (Err(_), _, Value::Array(_) | Value::Object(_)) => Ok(word(value).into()),
        (Err(_), ..) => Ok(value.clone()),
    }
}

fn piece(symbol: char) -> Option<Piece> {
    LETTERS.iter().find(|(letter, _)| *letter == symbol).map(|(_, piece)| *piece)
}

fn letter(piece: Piece) -> char {
    LETTERS.iter().find(|(_, other)| *other == piece).map_or('?', |(letter, _)| *letter)
}

fn read_fen(value: &Value) -> Result<Board> {
    read_board(value.as_str().ok_or_else(|| {
        Error::new(format!("expected a FEN, found {}", word(value)))
            .help("a board is one piece of text, such as 5W4/////////4B5")
    })?)
}

pub fn read_board(fen: &str) -> Result<Board> {
    let mut board = Board::default();
    let mut offset = fen.len() - fen.trim_start().len();
    let mut rows = fen.trim().split('/');
    for rank in (0..10).rev() {
        let Some(row) = rows.next() else {
            let message = format!("expected 10 rows, found {}", 9 - rank);
            return Err(rows_error(message, offset - 1));
        };
        board.0[rank] = read_row(row, rank).map_err(|error| error.at(offset))?;
        offset += row.len() + 1;
    }
    match rows.count() {
        0 => Ok(board),
        more => Err(rows_error(format!("expected 10 rows, found {}", 10 + more), offset - 1)),
    }
}

fn rows_error(message: String, offset: usize) -> Error {
    Error::new(message).help("a FEN has nine `/`, between ranks 9 to 0").at(offset)
}

fn read_row(row: &str, rank: usize) -> Result<[Option<Piece>; 10]> {
    let mut points = [None; 10];
    let mut filled = 0;
    for (at, symbol) in row.char_indices().filter(|(_, symbol)| *symbol != IGNORED) {
        let piece = piece(symbol);
        let Some(width) = piece.map(|_| 1).or(symbol.to_digit(10)) else {
            return Err(Error::new(format!("`{symbol}` in rank {rank} has no meaning in a FEN"))
                .help("`w` and `b` are soldiers, `W` and `B` cities, and digits count empty points")
                .at(at));
        };
        filled += width as usize;
        if filled > 10 {
            return Err(Error::new(format!("rank {rank} has more than 10 points"))
                .help("the pieces and digits of a row add up to 10")
                .at(at));
        }
        if piece.is_some() {
            points[filled - 1] = piece;
        }
    }
    if filled == 10 || row.chars().all(|symbol| symbol == IGNORED) {
        return Ok(points);
    }
    let help = match row {
        "10" => "each digit counts alone: leave an empty row empty, or write `55`",
        _ => "the pieces and digits of a row add up to 10",
    };
    let at = row.find(IGNORED).unwrap_or(row.len() - 1);
    Err(Error::new(format!("rank {rank} has {filled} of its 10 points")).help(help).at(at))
}

/// No game reaches a board on which a side has two cities.
pub fn check_cities(fen: &str) -> Result<()> {
    Side::BOTH.into_iter().try_for_each(|side| {
        let second = fen.match_indices(letter(Piece::City(side))).nth(1);
        second.map_or(Ok(()), |(at, _)| {
            Err(Error::new(format!("{} has a second city", side.name()))
                .help("capital letters are cities; soldiers are `w` and `b`")
                .at(at))
        })
    })
}

/// Strict about case and spaces, since scenarios send such slips to engines on purpose.
pub fn read_move(text: &str) -> Result<Move> {
    const FILE: (&str, u8, u8) = ("a file from `a` to `j`", b'a', b'j');
    const RANK: (&str, u8, u8) = ("a rank from `0` to `9`", b'0', b'9');
    let unexpected = |wanted: &str, at: usize| {
        let found = text[at..].chars().next().map_or("nothing".to_owned(), |it| format!("`{it}`"));
        Error::new(format!("move `{}`: expected {wanted}, found {found}", shorten(text, 20)))
            .help("a move is FROM-TO, as in `a1-a4`; to send a malformed one, add `legal: false`")
            .at(at)
    };
    // Read in order, so that all before `at` is ASCII.
    let part = |at: usize, (wanted, first, last): (&str, u8, u8)| match text.as_bytes().get(at) {
        Some(byte) if (first..=last).contains(byte) => Ok((byte - first) as i8),
        _ => Err(unexpected(wanted, at)),
    };
    let from = Point { file: part(0, FILE)?, rank: part(1, RANK)? };
    part(2, ("`-`", b'-', b'-'))?;
    let to = Point { file: part(3, FILE)?, rank: part(4, RANK)? };
    if text.len() > 5 { Err(unexpected("its end", 5)) } else { Ok(Move { from, to }) }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (at, row) in self.0.iter().rev().enumerate() {
            if at > 0 {
                out.write_char('/')?;
            }
            for run in row.chunk_by(|one, next| one.is_none() && next.is_none()) {
                match (run[0], run.len()) {
                    (Some(piece), _) => out.write_char(letter(piece))?,
                    (None, 10) => {}
                    (None, empty) => out.write_char(char::from(b'0' + empty as u8))?,
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(fen: &str) -> Result<Self, String> {
        read_board(fen).map_err(|error| error.brief())
    }
}

impl TryFrom<String> for Board {
    type Error = String;

    fn try_from(fen: String) -> Result<Self, String> {
        fen.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a'.wrapping_add_signed(self.file)), self.rank)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.from, self.to)
    }
}
