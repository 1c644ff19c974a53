//! Tic-tac-toe, added to gamespec from outside: `Game` names the types, and `Engine` plays.

use gamespec::{Engine, Game};
use serde::{Deserialize, Serialize};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    X,
    O,
}

/// The options of `given: {start: {first: o}}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    first: Option<Side>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TicTacToe {
    /// Squares 1 to 9, row by row: `x`, `o` or `.`.
    board: String,
    turn: Option<Side>,
    winner: Option<String>,
}

impl Game for TicTacToe {
    const NAME: &'static str = "tic-tac-toe";
    type State = Self;
    type Start = Start;
    type Side = Side;
    type Move = usize;

    fn draw(state: &Self) -> Option<String> {
        let rows = [state.board.get(..3)?, state.board.get(3..6)?, state.board.get(6..)?];
        let status = match (&state.winner, state.turn) {
            (Some(winner), _) => format!("winner: {winner}"),
            (None, turn) => format!("turn: {}", turn?.mark()),
        };
        Some(format!("{}\n{status}", rows.join("\n")))
    }
}

impl Engine<Self> for TicTacToe {
    fn start(&mut self, options: Start) -> Result<(), String> {
        *self = Self { board: ".".repeat(9), turn: options.first.or(Some(Side::X)), winner: None };
        Ok(())
    }

    fn set(&mut self, state: Self) {
        *self = state;
    }

    fn play(&mut self, by: Side, square: usize) -> Result<(), String> {
        if self.turn != Some(by) || !self.free_squares().contains(&square) {
            return Err(format!("{} cannot take square {square} now", by.mark()));
        }
        self.board.replace_range(square - 1..square, by.mark());
        let is_line = |line: &[usize; 3]| line.iter().all(|&at| &self.board[at..=at] == by.mark());
        if LINES.iter().any(is_line) {
            self.winner = Some(by.mark().to_owned());
        } else if !self.board.contains('.') {
            self.winner = Some("draw".to_owned());
        }
        let other = if by == Side::X { Side::O } else { Side::X };
        self.turn = self.winner.is_none().then_some(other);
        Ok(())
    }

    fn state(&self) -> Self {
        self.clone()
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(if self.turn.is_some() { self.free_squares() } else { Vec::new() })
    }
}

impl TicTacToe {
    fn free_squares(&self) -> Vec<usize> {
        self.board.match_indices('.').map(|(at, _)| at + 1).collect()
    }
}

impl Side {
    fn mark(self) -> &'static str {
        if self == Self::X { "x" } else { "o" }
    }
}
