//! A grid on a page: pieces on the points of ten lines by ten, or else discs in cells.

use serde_json::Value;

use super::view::{BoardView, Picture, Place, escape};
use crate::base::text::count;
use crate::engine::{Request, State};
use crate::model::layout::{EMPTY, Grid, Moves, Piece};
use crate::model::word;

impl BoardView for Grid {
    fn look(&self) -> String {
        match has_points(self) {
            true => r#"class="board point-grid""#.to_owned(),
            false => {
                format!(r#"class="board cell-grid" style="--columns: {}""#, self.columns.len())
            }
        }
    }

    fn picture(&self, state: &State) -> Picture {
        let cells = self.cells(state);
        if let (None, Some(notation), true) = (&cells, self.notation, state.contains_key("board")) {
            return Picture {
                summary: format!("not a valid {}", notation.name),
                places: Vec::new(),
            };
        }
        let last_row = self.size() - self.columns.len();
        let place = |at: usize| {
            let piece = cells.as_ref().and_then(|cells| self.piece(cells[at]));
            let label = at.checked_sub(last_row).filter(|_| !has_points(self));
            let label = label.map(|column| escape(&self.columns[column].to_string()));
            Place {
                name: self.place_name(at),
                holds: if cells.is_some() { words(piece) } else { "not reported".to_owned() },
                class: piece.map_or("", |piece| class(self, piece)),
                inside: label.map(|label| format!("<small>{label}</small>")).unwrap_or_default(),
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
