//! The reference with known faults put in, from outside: each shows the rules a board that is not
//! quite the real one, or overrules their verdict.

use super::geometry::Move;
use super::notation::read_move;
use super::rules::{self, Illegal, Kind, Rules, Verdict};
use super::state::{Board, Piece, Side, State};
use crate::model::Fault;

/// How each side's moves are handled.
#[derive(Clone, Copy)]
pub struct Faulty([Seat; 2]);

#[derive(Clone, Copy)]
struct Seat {
    mover: Side,
    rules: Rules,
    city_in_corner: bool,
    no_side_capture: bool,
    retreat_jumps: bool,
    city_in_cannon: bool,
    shot_ignores_blocker: bool,
    out_of_turn: bool,
    play_after_end: bool,
    no_stalemate: bool,
}

impl Faulty {
    pub fn new(rules: Rules, faults: &[Fault]) -> Self {
        Self(Side::BOTH.map(|mover| {
            let has =
                |id| faults.iter().any(|fault| fault.known.id == id && fault.affects(mover.name()));
            Seat {
                mover,
                rules: Rules {
                    city_allows_retreat: rules.city_allows_retreat || has("city-allows-retreat"),
                    long_shot_needs_clear: rules.long_shot_needs_clear || has("long-shot-blocked"),
                },
                city_in_corner: has("city-in-corner"),
                no_side_capture: has("no-side-capture"),
                retreat_jumps: has("retreat-jumps"),
                city_in_cannon: has("city-in-cannon"),
                shot_ignores_blocker: has("shot-ignores-blocker"),
                out_of_turn: has("out-of-turn"),
                play_after_end: has("play-after-end"),
                no_stalemate: has("no-stalemate"),
            }
        }))
    }

    pub fn play(&self, state: &mut State, mover: Side, text: &str) -> Result<(), Illegal> {
        let seat = &self.0[mover as usize];
        seat.check_turn(state)?;
        let choice = read_move(text).map_err(|_| Illegal::Malformed)?;
        let kind = seat.judge(&state.board, choice)?;
        let taken = rules::move_pieces(&mut state.board, mover, choice, kind);
        let wins = state.winner.is_some()
            || matches!(taken, Some(Piece::City(_)))
            || (!seat.no_stalemate && self.moves(&state.board, mover.other()).next().is_none());
        rules::end_turn(state, mover, wins);
        Ok(())
    }

    pub fn moves(&self, board: &Board, mover: Side) -> impl Iterator<Item = Move> {
        let seat = &self.0[mover as usize];
        rules::candidates(board, mover).filter(move |choice| seat.judge(board, *choice).is_ok())
    }
}

impl Seat {
    fn check_turn(&self, state: &State) -> Result<(), Illegal> {
        match rules::check_turn(state, self.mover) {
            Err(Illegal::OutOfTurn) if self.out_of_turn => Ok(()),
            Err(Illegal::GameOver) if self.play_after_end && state.winner == Some(self.mover) => {
                Ok(())
            }
            verdict => verdict,
        }
    }

    fn judge(&self, board: &Board, choice: Move) -> Verdict {
        match self.rules.judge(board, self.mover, choice) {
            Err(Illegal::CityInCorner) if self.city_in_corner => Ok(Kind::PlaceCity),
            Ok(Kind::Capture) if self.no_side_capture && choice.from.rank == choice.to.rank => {
                Err(Illegal::StepNotForward)
            }
            Err(Illegal::RetreatBlocked) if self.retreat_jumps => Ok(Kind::Retreat),
            Err(Illegal::NoCannon | Illegal::ShotBlocked) => {
                self.rules.move_soldier(&self.cannon_view(*board, choice), self.mover, choice)
            }
            verdict => verdict,
        }
    }

    /// The board as this seat sees it when it looks along a cannon.
    fn cannon_view(&self, mut board: Board, choice: Move) -> Board {
        let Some((direction, distance)) = choice.line() else { return board };
        let [middle, front, past] = [1, 2, 3].map(|at| choice.from.towards(direction, at));
        for point in [middle, front] {
            if self.city_in_cannon && board[point] == Some(Piece::City(self.mover)) {
                board[point] = Some(Piece::Soldier(self.mover));
            }
        }
        if self.shot_ignores_blocker && distance > 3 {
            board[past] = None;
        }
        board
    }
}
