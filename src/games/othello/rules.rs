//! The rules, written to be read. Every grade rests on this file.

use super::lines::{DIRECTIONS, closed_lines, note};
use super::state::{Board, CENTRE, Side, Square, Start, State, name, named, squares, wrapped};
use crate::engine::Game;
use crate::games::grid::{self, Player};
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// The game, for `impl Engine<Othello>`. A move is a square such as `d3`, or any other text.
#[derive(Debug, Clone, Copy)]
pub struct Othello;

impl Game for Othello {
    const NAME: &'static str = "othello";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = String;
}

impl Rules for Othello {
    fn schema(&self) -> GameSchema {
        grid::schema(&[include_str!("schema.yaml"), grid::TURNS])
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let mut state = State::default();
        (state.turn, state.winner) = grid::begin("black-begins", trace);
        for (file, row) in CENTRE {
            trace.fact("file", file);
            trace.fact("row", row);
            let is_white = (file == row) == trace.decide("usual-colour", true);
            let square = (trace.number("start-file", file), trace.number("start-row", row));
            if trace.decide("disc-is-laid", true) {
                state.board.put(square, if is_white { Side::White } else { Side::Black });
            }
        }
        Ok(state)
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<String> {
        let Some(side) = state.turn.filter(|_| state.winner.is_none()) else { return Vec::new() };
        let most = if trace.decide("listed-once", true) { 1 } else { DIRECTIONS.len() };
        let each = |(square, lines): (Square, usize)| vec![name(square); lines.clamp(1, most)];
        options(&state.board, side, trace).flat_map(each).collect()
    }

    fn play(
        &self,
        state: &mut State,
        by: Side,
        choice: String,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        trace.fact("played", true);
        let (mover, (square, lines)) =
            grid::admit((&mut state.turn, state.winner), by, trace, |mover, trace| {
                let square = locate(&choice, trace)?;
                let held = state.board.at(wrapped(square));
                trace.fact("holds", held.map_or("nothing", Side::name));
                trace.fact("holds-own", held == Some(mover));
                trace.require("is-empty", held.is_none(), "that square is taken")?;
                let lines = closed_lines(&state.board, mover, square, trace);
                trace.fact("lines", lines.len());
                trace.require(
                    "closes-a-line",
                    !lines.is_empty(),
                    "a disc there would turn nothing",
                )?;
                Ok((square, lines))
            })?;

        grid::piece(mover, trace).inspect(|disc| state.board.put(wrapped(square), *disc));
        trace.tell(state, || format!("{} puts a disc on {choice}.", mover.name()));
        for (number, (direction, discs)) in (1..).zip(&lines) {
            trace.within(|trace| {
                note(*direction, trace);
                trace.fact("first-line", number == 1);
                trace.fact("last-line", number == lines.len());
                trace.fact("length", discs.len());
                for (distance, disc) in (1..).zip(discs) {
                    trace.fact("distance", distance);
                    trace.fact("farthest", distance == discs.len());
                    if trace.decide("disc-turns", true) {
                        state.board.put(*disc, mover);
                    }
                }
            });
            trace.fact("turned-towards", direction.0);
            let turned = || Vec::from_iter(discs.iter().copied().map(name)).join(", ");
            trace.tell(state, || format!("That turns {}.", turned()));
        }
        trace.fact("longest", lines.iter().map(|(_, discs)| discs.len()).max().unwrap_or(0));
        hand_over(state, mover, lines.iter().map(|(_, discs)| discs.len() as i32).sum(), trace);
        Ok(())
    }
}

fn locate(choice: &str, trace: &mut Trace) -> Result<Square, Refusal> {
    const FORM: &str = "a move is a file and a row, such as d3";
    trace.fact("malformed", named(choice).is_none());
    let (file, row) = choice.get(..2).and_then(named).ok_or(FORM)?;
    trace.require("nothing-follows", choice.len() == 2, FORM)?;
    let (file, row) = if trace.decide("file-first", true) { (file, row) } else { (row, file) };
    trace.fact("file", file);
    let (row, file) = (trace.number("row", row), trace.number("file", file));
    trace.fact("too-high", file > 8 || row > 8);
    let exists = (1..=8).contains(&file) && (1..=8).contains(&row);
    trace.require("square-exists", exists, "the squares run from a1 to h8")?;
    Ok((file, if trace.decide("from-the-top", true) { row } else { 9 - row }))
}

/// A side without a move is passed over. When neither has one, the discs are counted.
fn hand_over(state: &mut State, mover: Side, turned: i32, trace: &mut Trace) {
    trace.fact("empty-squares", state.board.count(None));
    let [replies, goes_on] = [mover.other(), mover].map(|side| {
        let moves = options(&state.board, side, &mut trace.supposing(side.name())).take(2).count();
        trace.within(|trace| {
            trace.fact("is-mover", side == mover);
            trace.fact("options", moves);
            trace.decide("can-move", moves > 0)
        })
    });
    trace.fact("wiped-out", state.board.count(Some(mover.other())) == 0);
    trace.fact("mover-can-move", goes_on);
    trace.fact("opponent-can-move", replies);
    if trace.decide("ends", !replies && !goes_on) {
        let winner = leader(&state.board, mover, turned, trace);
        (state.turn, state.winner) = grid::conclude(winner, trace);
    } else if trace.decide("passed-over", !replies) {
        state.turn = Some(mover);
        trace.tell(state, || format!("{} has no move, and is passed over.", mover.other().name()));
    } else {
        state.turn = Some(if trace.decide("turn-passes", true) { mover.other() } else { mover });
    }
}

/// The side with more discs, after a move that has `turned` some.
fn leader(board: &Board, mover: Side, turned: i32, trace: &mut Trace) -> Option<Side> {
    let [own, other] = [(mover, turned), (mover.other(), -turned)].map(|(side, gain)| {
        trace.within(|trace| {
            trace.fact("colour", side.name());
            let own = squares().filter(|square| board.at(*square) == Some(side));
            let discs = own.filter(|it| is_counted(*it, trace)).count() as i32;
            trace.fact("with-empty", discs + board.count(None));
            trace.fact("before-turning", discs - gain);
            trace.number("counted", discs)
        })
    });
    trace.fact("mover-leads", own > other);
    trace.fact("margin", (own - other).abs());
    let mover_wins = (own > other) == trace.decide("more-discs-win", true);
    (own != other).then(|| if mover_wins { mover } else { mover.other() })
}

fn is_counted((file, row): Square, trace: &mut Trace) -> bool {
    trace.within(|trace| {
        trace.fact("disc-file", file);
        trace.fact("disc-row", row);
        trace.decide("disc-counts", true)
    })
}

/// The squares on which `side` may put a disc, each with how many lines it would close.
fn options(board: &Board, side: Side, trace: &mut Trace) -> impl Iterator<Item = (Square, usize)> {
    trace.fact("played", false);
    let skips_taken = trace.decide("skips-taken", true);
    let open = squares().filter(move |square| board.at(*square).is_none() || !skips_taken);
    open.filter_map(move |square| {
        trace.within(|trace| {
            trace.fact("file", square.0);
            trace.fact("row", square.1);
            trace.fact("holds-own", board.at(square) == Some(side));
            let lines = closed_lines(board, side, square, trace).len();
            trace.fact("lines", lines);
            trace.decide("listed", lines > 0).then_some((square, lines))
        })
    })
}
