//! A grid on a page: pieces on the points of ten lines by ten, discs in a frame, or squares.

use serde_json::Value;

use super::view::{BoardView, Picture, Place, escape};
use crate::base::text::count;
use crate::engine::{Request, State};
use crate::model::layout::{EMPTY, Grid, Moves, Piece};
use crate::model::word;

impl BoardView for Grid {
    fn look(&self) -> String {
        let kind = match self.moves {
            _ if has_points(self) => return r#"class="board point-grid""#.to_owned(),
            Moves::Column => "cell-grid",
            _ if has_discs(self) => "square-grid discs",
            _ => "square-grid",
        };
        let (columns, rows) = (self.columns.len(), self.rows.len());
        format!(r#"class="board {kind}" style="--columns: {columns}; --rows: {rows}""#)
    }

    fn picture(&self, state: &State) -> Picture {
        let cells = self.cells(state);
        if let (None, Some(notation), true) = (&cells, self.notation, state.contains_key("board")) {
            return Picture {
                summary: format!("not a valid {}", notation.name),
                places: Vec::new(),
            };
        }
        let place = |at: usize| {
            let piece = cells.as_ref().and_then(|cells| self.piece(cells[at]));
            Place {
                name: self.place_name(at),
                holds: if cells.is_some() { words(piece) } else { "not reported".to_owned() },
                class: piece.map_or("", |piece| class(self, piece)),
                inside: inside(self, at, piece),
            }
        };
        let written = |board: &Value| board.as_str().map_or_else(|| word(board), str::to_owned);
        Picture {
            summary: state.get("board").map_or("no board".to_owned(), written),
            places: (0..self.size()).map(place).collect(),
        }
    }

    fn scores(&self, state: &State) -> Vec<(String, String)> {
        let cells = self.cells(state).unwrap_or_default();
        let score = |Piece { mark, side, name, .. }: &Piece| {
            (side.clone(), count(cells.iter().filter(|cell| *cell == mark).count(), name))
        };
        self.pieces.iter().filter(|piece| !piece.unique).map(score).collect()
    }

    fn move_at(&self, from: Option<&str>, place: &str) -> Option<Request> {
        let choice = match (self.moves, from) {
            (Moves::FromTo, _) => format!("{}-{place}", from.unwrap_or(place)).into(),
            (Moves::Column, None) => (named(self, place)? % self.columns.len() + 1).into(),
            (Moves::Cell, None) => (named(self, place)? + 1).into(),
            (Moves::Square, None) => place.into(),
            (_, Some(_)) => return None,
        };
        Some(Request::Move { by: Value::Null, choice })
    }

    fn brushes(&self) -> Vec<String> {
        self.pieces.iter().map(Some).chain([None]).map(words).collect()
    }

    fn paint(&self, state: &mut State, place: &str, brush: &str) {
        let piece = self.pieces.iter().map(Some).chain([None]).find(|it| words(*it) == brush);
        let (Some(mut cells), Some(at), Some(piece)) =
            (self.cells(state), named(self, place), piece)
        else {
            return;
        };
        let mark = piece.map(|piece| piece.mark).filter(|mark| cells[at] != *mark);
        if let Some(piece) = piece.filter(|piece| piece.unique) {
            cells.iter_mut().filter(|cell| **cell == piece.mark).for_each(|cell| *cell = EMPTY);
        }
        cells[at] = mark.unwrap_or(EMPTY);
        *state = self.with_cells(std::mem::take(state), &cells);
    }
}

/// `points.css` draws this one size.
fn has_points(grid: &Grid) -> bool {
    grid.moves == Moves::FromTo && [grid.columns.len(), grid.rows.len()] == [10, 10]
}

/// Colour alone tells the pieces apart: the first side is black, and the second white.
fn has_discs(grid: &Grid) -> bool {
    grid.sides == ["black", "white"] && grid.pieces.len() == 2
}

/// A piece's mark, and the labels that belong to this place.
fn inside(grid: &Grid, at: usize, piece: Option<&Piece>) -> String {
    let (row, column) = (at / grid.columns.len(), at % grid.columns.len());
    let tag = |name: &str, text: String| format!("<{name}>{}</{name}>", escape(&text));
    let is_square = grid.moves != Moves::Column;
    let mark = piece.filter(|_| is_square && !has_discs(grid));
    let is_labelled = grid.moves != Moves::Cell;
    let parts = [
        mark.map(|piece| tag("b", piece.mark.into())),
        (!is_labelled).then(|| tag("sup", (at + 1).to_string())),
        (is_labelled && row + 1 == grid.rows.len())
            .then(|| tag("small", grid.columns[column].into())),
        (is_labelled && is_square && column == 0).then(|| tag("sub", grid.rows[row].into())),
    ];
    parts.into_iter().flatten().filter(|_| !has_points(grid)).collect()
}

fn named(grid: &Grid, place: &str) -> Option<usize> {
    (0..grid.size()).find(|at| grid.place_name(*at) == place)
}

fn words(piece: Option<&Piece>) -> String {
    piece.map_or("empty".to_owned(), |piece| format!("{} {}", piece.side, piece.name))
}

fn class(grid: &Grid, piece: &Piece) -> &'static str {
    match (piece.side == grid.sides[0], piece.unique) {
        (true, false) => "first",
        (true, true) => "first unique",
        (false, false) => "second",
        (false, true) => "second unique",
    }
}
