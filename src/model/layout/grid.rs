//! A rectangle of places, each empty or holding one piece of one of two sides.

use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use super::board::{BadMove, Board, Mishap, miscount, numbers_around};
use crate::base::error::{Error, Result};
use crate::base::text::{count, one_line, shorten};
use crate::engine::{State, has_winner};
use crate::model::describe::{differences, status_lines, word};
use crate::model::field::{Field, Origin, Shape, expected};

pub const EMPTY: char = '.';
pub const BAD_CELL: BadMove = BadMove { name: "bad-cell", words: "a move off the board" };
pub const TAKEN_CELL: BadMove =
    BadMove { name: "taken-cell", words: "a move where there is no room" };
const UNLABELLED: char = ' ';
/// Beyond this many, the drawing says it better.
const MOST_SENTENCES: usize = 4;

/// The marks, row by row from the top left.
pub type Cells = Vec<char>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// A label for each, from the left.
    #[serde(deserialize_with = "labels")]
    pub columns: Vec<char>,
    /// A label for each, from the top.
    #[serde(deserialize_with = "labels")]
    pub rows: Vec<char>,
    pub moves: Moves,
    pub pieces: Vec<Piece>,
    #[serde(skip)]
    pub sides: [String; 2],
    /// Without one, `board` is a list of strings, the top row first.
    #[serde(skip)]
    pub notation: Option<Notation>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moves {
    /// A piece is dropped into the column of this number.
    Column,
    /// A piece is put on the cell of this number, counted from the top left.
    Cell,
    /// A piece is put on the square of this column and row, as in `d3`.
    Square,
    /// A piece goes from one point to another, as in `a1-a4`. The sides face each other.
    FromTo,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub mark: char,
    pub side: String,
    pub name: String,
    /// A side has at most one.
    #[serde(default)]
    pub unique: bool,
}

/// A game's own way to write its board.
#[derive(Clone, Copy)]
pub struct Notation {
    pub name: &'static str,
    pub read: fn(&Value) -> Result<Cells>,
    pub write: fn(&Cells) -> Value,
    pub standardise: fn(&Value, Origin) -> Result<Value>,
}

/// A list of labels, or how many there are of none.
fn labels<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<char>, D::Error> {
    let label = |label: &Value| word(label).parse().or(label.as_str().unwrap_or_default().parse());
    let labels = match Value::deserialize(input)? {
        Value::Array(labels) => labels.iter().map(|it| label(it).ok()).collect(),
        count => u8::deserialize(count).ok().map(|count| vec![UNLABELLED; count.into()]),
    };
    labels.ok_or_else(|| de::Error::custom("give a number, or one character to label each"))
}

impl Grid {
    pub fn seat(&mut self, sides: [String; 2]) -> Result<()> {
        let stray = self.pieces.iter().find(|piece| !sides.contains(&piece.side));
        if let Some(piece) = stray {
            return Err(Error::unknown("side", &piece.side, &[&sides[0], &sides[1]]));
        }
        self.sides = sides;
        if self.moves != Moves::Cell && !self.is_labelled() {
            return Err(Error::new("only a grid whose `moves` are `cell` can do without labels"));
        }
        if self.size() == 0 { Err(Error::new("a grid needs rows and columns")) } else { Ok(()) }
    }

    pub fn is_labelled(&self) -> bool {
        !self.columns.contains(&UNLABELLED) && !self.rows.contains(&UNLABELLED)
    }

    pub fn size(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn cells(&self, state: &State) -> Option<Cells> {
        self.read(state.get("board")?).ok()
    }

    pub fn with_cells(&self, mut state: State, cells: &Cells) -> State {
        let rows = || cells.chunks(self.columns.len()).map(String::from_iter).collect();
        let board = self.notation.map_or_else(rows, |notation| (notation.write)(cells));
        state.insert("board".to_owned(), board);
        state
    }

    pub fn piece(&self, mark: char) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.mark == mark)
    }

    pub fn place_name(&self, at: usize) -> String {
        let width = self.columns.len();
        let (column, row) = (self.columns[at % width], self.rows[at / width]);
        match self.moves {
            Moves::Column => format!("column {column}, row {row}"),
            Moves::Cell => format!("cell {}", at + 1),
            Moves::Square | Moves::FromTo => format!("{column}{row}"),
        }
    }

    /// How many moves put a piece down.
    pub fn choices(&self) -> usize {
        self.last_number().map_or(self.size(), |(_, last)| last)
    }

    pub fn choice(&self, at: usize) -> Value {
        self.last_number().map_or_else(|| self.place_name(at).into(), |_| (at + 1).into())
    }

    /// The reverse of [`Self::choice`].
    pub fn index(&self, choice: &Value) -> Option<usize> {
        let at = match choice.as_str() {
            Some(name) => {
                let mut labels = name.chars();
                let mut place = |all: &[char]| {
                    labels.next().and_then(|label| all.iter().position(|it| *it == label))
                };
                place(&self.columns)? + place(&self.rows)? * self.columns.len()
            }
            None => usize::try_from(choice.as_u64()?.checked_sub(1)?).ok()?,
        };
        (at < self.choices() && self.choice(at) == *choice).then_some(at)
    }

    fn read(&self, board: &Value) -> Result<Cells> {
        if let Some(notation) = self.notation {
            return (notation.read)(board);
        }
        let (height, width) = (self.rows.len(), self.columns.len());
        let marks: Vec<_> = self.pieces.iter().map(|piece| format!("`{}`", piece.mark)).collect();
        let help =
            || format!("a row is {width} characters, each {} or `{EMPTY}`", marks.join(", "));
        let rows = board.as_array().filter(|rows| rows.len() == height);
        let rows =
            rows.ok_or_else(|| expected(&format!("a list of {height} rows"), board).help(help()))?;
        let is_mark = |mark: &char| *mark == EMPTY || self.piece(*mark).is_some();
        let read_row = |(number, row): (usize, &Value)| {
            let cells: Cells = row.as_str().unwrap_or_default().chars().collect();
            let fits = cells.len() == width && cells.iter().all(is_mark);
            let misfit = || expected(&format!("row {number} from the top"), row).help(help());
            fits.then_some(cells).ok_or_else(misfit)
        };
        Ok((1..).zip(rows).map(read_row).collect::<Result<Vec<_>>>()?.concat())
    }

    fn complaint(&self, board: &Value) -> Option<String> {
        let (name, why) = (self.notation?.name, self.read(board).err()?.brief());
        let board = shorten(&board.to_string(), 130);
        Some(one_line(&format!("the board {board} is not a valid {name}: {why}")))
    }

    fn contents(&self, mark: char) -> String {
        match self.piece(mark) {
            None => "nothing".to_owned(),
            Some(Piece { side, name, unique: true, .. }) => format!("{side}'s {name}"),
            Some(Piece { side, .. }) if side.len() == 1 => format!("`{mark}`"),
            Some(Piece { side, name, .. }) => format!("a {side} {name}"),
        }
    }

    /// The rows from the bottom up, each from the left.
    fn upwards(&self) -> impl Iterator<Item = Vec<usize>> {
        let width = self.columns.len();
        (0..self.rows.len()).rev().map(move |row| (row * width..(row + 1) * width).collect())
    }

    /// Sets of places that can be emptied together.
    fn removals(&self, cells: &Cells) -> Vec<Vec<usize>> {
        if matches!(self.moves, Moves::Square | Moves::FromTo) {
            return self.upwards().chain(self.upwards().flatten().map(|at| vec![at])).collect();
        }
        // Where the sides put pieces down by turns, one of each keeps the turn right.
        let is_covered = |at: usize| {
            let above = at.checked_sub(self.columns.len()).filter(|_| self.moves == Moves::Column);
            above.filter(|above| cells[*above] != EMPTY)
        };
        let of = |seat: usize| {
            let owns = move |piece: &Piece| piece.side == self.sides[seat];
            (0..cells.len()).filter(move |at| self.piece(cells[*at]).is_some_and(owns))
        };
        let pairs = of(0).flat_map(|one| of(1).map(move |other| vec![one, other]));
        let is_free = |pair: &Vec<usize>| {
            pair.iter().all(|at| is_covered(*at).is_none_or(|above| pair.contains(&above)))
        };
        pairs.filter(is_free).collect()
    }

    fn last_number(&self) -> Option<(&'static str, usize)> {
        match self.moves {
            Moves::Column => Some(("column", self.columns.len())),
            Moves::Cell => Some(("cell", self.size())),
            Moves::Square | Moves::FromTo => None,
        }
    }
}

impl Board for Grid {
    fn fields(&self) -> Vec<Field> {
        let grid = self.clone();
        let read = move |board: &Value, origin| match grid.notation {
            Some(notation) => (notation.standardise)(board, origin),
            None => grid.read(board).map(|_| board.clone()),
        };
        vec![Field::required("board", Shape::Other(Arc::new(read)))]
    }

    fn read_move(&self, choice: &Value) -> Result<Value> {
        let Some((what, last)) = self.last_number() else { return Ok(choice.clone()) };
        Origin::numbered_move(choice, format!("a move is a {what} number, from 1 to {last}"))
    }

    fn malformed(&self, state: &State) -> Option<String> {
        self.complaint(state.get("board")?)
    }

    /// With the colours exchanged, and turned half round if the sides face each other.
    fn swap(&self, state: State) -> State {
        let Some(mut cells) = self.cells(&state) else { return state };
        for mark in &mut cells {
            let Some(own) = self.piece(*mark) else { continue };
            let twin = self.pieces.iter().find(|it| it.name == own.name && it.side != own.side);
            *mark = twin.unwrap_or(own).mark;
        }
        if self.moves == Moves::FromTo {
            cells.reverse();
        }
        self.with_cells(state, &cells)
    }

    /// A malformed move stays malformed in the same way.
    fn swap_move(&self, choice: &Value) -> Value {
        let Some(text) = choice.as_str().filter(|_| self.moves == Moves::FromTo) else {
            return choice.clone();
        };
        let turn = |symbol: char| {
            let mirror = |labels: &Vec<char>| {
                let at = labels.iter().position(|label| label.eq_ignore_ascii_case(&symbol))?;
                Some(labels[labels.len() - 1 - at])
            };
            let turned = mirror(&self.columns).or(mirror(&self.rows)).unwrap_or(symbol);
            if symbol.is_ascii_uppercase() { turned.to_ascii_uppercase() } else { turned }
        };
        text.chars().map(turn).collect::<String>().into()
    }

    /// ```text
    ///     a b c d
    /// 1 | . w . w |
    /// 0 | . . B . |
    ///     a b c d
    /// ```
    fn draw(&self, state: &State) -> Option<String> {
        let cells = self.cells(state).unwrap_or_else(|| vec!['?'; self.size()]);
        let spaced =
            |marks: &[char]| marks.iter().map(|mark| format!(" {mark}")).collect::<String>();
        if !self.is_labelled() {
            let (width, digits) = (self.columns.len(), self.size().to_string().len());
            let row = |(above, marks): (usize, &[char])| {
                let numbers = (1..=width).map(|at| format!(" {:digits$}", above * width + at));
                format!("|{} |  {}\n", spaced(marks), String::from_iter(numbers))
            };
            let rows: String = cells.chunks(width).enumerate().map(row).collect();
            return Some(rows + &status_lines(state));
        }
        let labels = format!("   {}\n", spaced(&self.columns));
        let rows = self.rows.iter().zip(cells.chunks(self.columns.len()));
        let rows: String =
            rows.map(|(label, row)| format!("{label} |{} |\n", spaced(row))).collect();
        Some(format!("{labels}{rows}{labels}{}", status_lines(state)))
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        if let Some(sentence) = self.complaint(actual).filter(|_| field == "board") {
            let right = format!("the right board is {}", shorten(&expected.to_string(), 130));
            return vec![sentence, right];
        }
        let (Ok(due), Ok(found)) = (self.read(expected), self.read(actual)) else {
            return differences(field, expected, actual);
        };
        let sentence = |at: usize| {
            let [found, due] = [found[at], due[at]].map(|mark| self.contents(mark));
            format!("{} holds {found}, expected {due}", self.place_name(at))
        };
        let wrong = self.upwards().flatten().filter(|at| due[*at] != found[*at]);
        let mut sentences: Vec<_> = wrong.map(sentence).collect();
        if sentences.len() > MOST_SENTENCES + 1 {
            let rest = sentences.split_off(MOST_SENTENCES);
            let noun = match self.moves {
                Moves::FromTo => "more point",
                Moves::Square => "more square",
                Moves::Column | Moves::Cell => "more cell",
            };
            sentences.push(format!("{} differ too", count(rest.len(), noun)));
        }
        sentences
    }

    fn symptom(&self, expected: &State, actual: &State) -> Option<&'static str> {
        let pieces = |state| Some(self.cells(state)?.iter().filter(|it| **it != EMPTY).count());
        let sentences = ["the board has too few pieces", "the board has too many pieces"];
        miscount(pieces(expected)?, pieces(actual)?, sentences)
    }

    fn mishap(&self, expected: &State, actual: &State) -> Option<Mishap> {
        (Some(self.cells(actual)?) != self.cells(expected)).then_some(Mishap::Misplayed)
    }

    fn lead(&self, state: &State) -> Option<i32> {
        let pieces = self.cells(state)?.into_iter().filter_map(|mark| self.piece(mark));
        Some(pieces.map(|piece| if piece.side == self.sides[0] { 1 } else { -1 }).sum())
    }

    fn bad_moves(&self) -> &'static [BadMove] {
        if self.moves == Moves::FromTo { &[] } else { &[BAD_CELL, TAKEN_CELL] }
    }

    /// A column is taken when its top cell is.
    fn bad_move(&self, before: &State, choice: &Value) -> Option<BadMove> {
        self.bad_moves().first()?;
        let Some(at) = self.index(choice) else { return Some(BAD_CELL) };
        (self.cells(before)?[at] != EMPTY && !has_winner(before)).then_some(TAKEN_CELL)
    }

    fn odd_moves(&self, random: &mut Rng) -> Option<Vec<Value>> {
        if self.moves != Moves::Square {
            return Some(numbers_around(self.last_number()?.1, random));
        }
        let beyond = |labels: &[char], random: &mut Rng| {
            let (least, most) = (*labels.iter().min()? as u32, *labels.iter().max()? as u32);
            let next = [least.wrapping_sub(1), most + 1].into_iter().flat_map(char::from_u32);
            random.choice(Vec::from_iter(next.filter(char::is_ascii_alphanumeric)))
        };
        let mut names = Vec::from_iter((0..self.size()).map(|at| self.place_name(at)));
        for _ in 0..3 {
            let (column, row) = (random.choice(&self.columns)?, random.choice(&self.rows)?);
            names.extend(beyond(&self.columns, random).map(|column| format!("{column}{row}")));
            names.extend(beyond(&self.rows, random).map(|row| format!("{column}{row}")));
        }
        Some(names.into_iter().map(Value::from).collect())
    }

    fn simpler(&self, position: &State) -> Vec<State> {
        let Some(cells) = self.cells(position) else { return Vec::new() };
        let is_common = |at: &usize| self.piece(cells[*at]).is_some_and(|piece| !piece.unique);
        let without = |places: Vec<usize>| {
            let mut next = cells.clone();
            places.into_iter().filter(is_common).for_each(|at| next[at] = EMPTY);
            (next != cells).then(|| self.with_cells(position.clone(), &next))
        };
        self.removals(&cells).into_iter().filter_map(without).collect()
    }
}
