//! The rules, written to be read. Every grade rests on this file.
//!
//! The length of a move tells its kind: 0 places the city, 1 steps or captures, 2 retreats,
//! 3 slides a cannon, and 4 or 5 shoots.

use super::geometry::{Direction, Heading, Move, Point, Side};
use super::notation::{self, read_move};
use super::state::{Board, Piece, Start, State};
use crate::engine::Game;
use crate::model::{GameSchema, Refusal, Rules, Trace};

const START: &str = "/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/";
const OCCUPIED: &str = "that point is occupied";

/// The game, for `impl Engine<Cannon>`. A move is text such as `a1-a4`, and may be malformed.
#[derive(Debug, Clone, Copy)]
pub struct Cannon;

/// What a legal move does, by the name of its rule.
type Verdict = Result<&'static str, Refusal>;

impl Game for Cannon {
    const NAME: &'static str = "cannon";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = String;
}

impl Rules for Cannon {
    fn schema(&self) -> GameSchema {
        let schema: GameSchema = include_str!("schema.yaml").parse().expect("the schema is valid");
        schema.with_notation(notation::FEN)
    }

    fn start(&self, _: Start, trace: &mut Trace) -> Result<State, Refusal> {
        let first = if trace.decide("white-begins", true) { Side::White } else { Side::Black };
        Ok(State { board: START.parse()?, turn: Some(first), winner: None })
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<String> {
        let Some(mover) = state.turn else { return Vec::new() };
        let soldiers = || state.board.find(Piece::Soldier(mover));
        trace.fact("has-city", state.board.city(mover).is_some());
        trace.fact("soldiers", soldiers().count());
        trace.fact("on-edge", soldiers().any(|it| it.file % 9 == 0 || it.rank % 9 == 0));
        moves(&state.board, mover, trace).map(|choice| choice.to_string()).collect()
    }

    /// Taking the city wins, and so does leaving the opponent without a move.
    fn play(
        &self,
        state: &mut State,
        mover: Side,
        text: String,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        trace.fact("has-won", state.winner == Some(mover));
        trace.require("in-play", state.turn.is_some(), "the game is over")?;
        trace.fact("out-of-turn", state.turn == Some(mover.other()));
        trace.require("own-turn", state.turn == Some(mover), "it is the other side's turn")?;
        trace.fact("characters", text.len());
        // An engine that does not check the form of a move reads as much of it as it needs.
        let is_checked = trace.decide("checks-length", true);
        let choice = read_move(text.get(..5).filter(|_| !is_checked).unwrap_or(&text));
        trace.fact("well-formed", choice.is_ok());
        let choice = choice.map_err(|_| "a move is written FROM-TO, as in a1-a4")?;
        let kind = judge(&state.board, mover, choice, trace)?;
        trace.show(state);

        let takes_city = shift_pieces(&mut state.board, mover, choice, kind, trace);
        let has_no_move = |side, trace: &Trace| moves(&state.board, side, trace).next().is_none();
        if trace.keeps_facts() {
            trace.fact("mover-stuck", has_no_move(mover, trace));
            trace.fact(
                "no-enemy-left",
                state.board.find(Piece::Soldier(mover.other())).count() == 0,
            );
        }
        let is_stuck = !takes_city && has_no_move(mover.other(), trace);
        let is_stuck = trace.decide("stalemate", is_stuck);
        let side = |is_mover| Some(if is_mover { mover } else { mover.other() });
        (state.turn, state.winner) = match trace.decide("wins", takes_city || is_stuck) {
            true => (None, side(trace.decide("mover-wins", true))),
            false => (side(trace.decide("moves-again", false)), None),
        };
        trace.tell(state, || caption(mover, choice, kind, takes_city, is_stuck));
        Ok(())
    }
}

/// A shot leaves the cannon where it is. Returns whether a city was taken.
fn shift_pieces(
    board: &mut Board,
    mover: Side,
    Move { from, to }: Move,
    kind: &str,
    trace: &mut Trace,
) -> bool {
    let (piece, taken) = (board[from], board[to]);
    let advances = kind != "place-city" && trace.decide("advances", kind != "shot");
    if trace.decide("vacates", advances) {
        board[from] = None;
    }
    if trace.decide("clears", true) {
        board[to] = None;
    }
    if kind == "place-city" {
        board[to] = Some(Piece::City(mover));
    } else if trace.decide("arrives", advances) {
        let becomes_soldier = trace.decide("becomes-soldier", false);
        board[to] = if becomes_soldier { Some(Piece::Soldier(mover)) } else { piece };
    }
    trace.decide("takes-city", matches!(taken, Some(Piece::City(_))))
}

/// What stands on a point, as the mover sees it.
fn occupant(piece: Option<Piece>, mover: Side) -> &'static str {
    match piece.map(|piece| (piece, piece.side() == mover)) {
        None => "nothing",
        Some((Piece::Soldier(_), true)) => "own-soldier",
        Some((Piece::City(_), true)) => "own-city",
        Some((Piece::Soldier(_), false)) => "enemy-soldier",
        Some((Piece::City(_), false)) => "enemy-city",
    }
}

/// What kind of move this is, were it the mover's turn.
pub fn judge(board: &Board, mover: Side, choice: Move, trace: &mut Trace) -> Verdict {
    let kind = classify(board, mover, choice, trace)?;
    trace.fact("kind", kind);
    trace.require("legal", true, "that move is not allowed").map(|()| kind)
}

fn classify(board: &Board, mover: Side, choice: Move, trace: &mut Trace) -> Verdict {
    let (direction, distance) = choice.line().unwrap_or_default();
    trace.fact("to-rank", choice.to.rank);
    trace.fact("to-file", choice.to.file_name());
    trace.fact("rank", choice.from.rank);
    trace.fact("file", choice.from.file_name());
    trace.fact("target", occupant(board[choice.to], mover));
    trace.fact("distance", distance);
    if board.city(mover).is_none() {
        return place_city(board, mover, choice, trace);
    }
    let line = Line { board, mover, from: choice.from, direction };
    trace.fact("piece", occupant(line.at(0), mover));
    let is_own = line.at(0) == Some(Piece::Soldier(mover));
    let reason = "a move starts at one of the mover's soldiers";
    let moves_soldier = trace.require("own-soldier", is_own, reason);
    moves_soldier.inspect_err(|_| trace.fact("meant", line.meaning(choice, distance)))?;
    let reason = "a move goes one to five points along a rank, file or diagonal";
    trace.require("in-reach", (1..=5).contains(&distance), reason)?;
    trace.fact("towards", direction.seen_by(Side::Black));
    trace.fact("along", direction.line());
    trace.fact("heading", direction.heading(mover).name());
    trace.fact("direction", direction.seen_by(mover));
    match distance {
        1 => line.step_or_capture(trace),
        2 => line.retreat(trace),
        3 => line.slide(trace),
        _ => line.shot(distance, trace),
    }
}

/// The city goes on an empty point of the home rank, but not in a corner.
fn place_city(board: &Board, mover: Side, Move { from, to }: Move, trace: &mut Trace) -> Verdict {
    trace.fact("at-enemy-home", to.rank == mover.other().home_rank());
    trace.require("places-city", from == to, "a side without a city must place it")?;
    trace.require(
        "at-home",
        to.rank == mover.home_rank(),
        "a city goes on its side's home rank",
    )?;
    trace.require("free-for-city", board[to].is_none(), OCCUPIED)?;
    trace.require("off-corner", (1..=8).contains(&to.file), "a city may not stand in a corner")?;
    Ok("place-city")
}

/// A soldier of the mover, looking in one direction.
struct Line<'a> {
    board: &'a Board,
    mover: Side,
    from: Point,
    direction: Direction,
}

impl Line<'_> {
    fn at(&self, distance: i8) -> Option<Piece> {
        self.board[self.from.towards(self.direction, distance)]
    }

    fn has_piece_of(&self, side: Side, distance: i8) -> bool {
        self.at(distance).is_some_and(|piece| piece.side() == side)
    }

    fn has_front(&self) -> bool {
        [self.at(1), self.at(2)] == [Some(Piece::Soldier(self.mover)); 2]
    }

    /// One point forward or diagonally forward to an empty point, or also sideways onto an enemy.
    fn step_or_capture(&self, trace: &mut Trace) -> Verdict {
        let heading = self.direction.heading(self.mover);
        let meets_enemy = self.has_piece_of(self.mover.other(), 1);
        trace.fact("sideways", heading == Heading::Sideways);
        trace.fact("meets-enemy", meets_enemy);
        if trace.decide("captures", meets_enemy) {
            trace.require(
                "captures-onward",
                heading != Heading::Back,
                "a capture cannot go backward",
            )?;
            return Ok("capture");
        }
        trace.require("free", self.at(1).is_none(), OCCUPIED)?;
        let reason = "a step goes forward or diagonally forward";
        trace.require("steps-forward", heading == Heading::Forward, reason)?;
        Ok("step")
    }

    /// A soldier next to an enemy may go two points straight or diagonally back, if both are empty.
    fn retreat(&self, trace: &mut Trace) -> Verdict {
        let is_back = self.direction.heading(self.mover) == Heading::Back;
        trace.require(
            "retreats-back",
            is_back,
            "a move of two points is a retreat, and goes backward",
        )?;
        let near = |piece| {
            let holds =
                move |way: &Direction| self.board[self.from.towards(*way, 1)] == Some(piece);
            Direction::ALL.into_iter().filter(holds)
        };
        let enemy = self.mover.other();
        let mut soldiers = near(Piece::Soldier(enemy));
        let soldier = soldiers.next();
        if let (Some(lone), None) = (soldier, soldiers.next()) {
            trace.fact("threat", lone.seen_by(self.mover));
        }
        let only_city = soldier.is_none() && near(Piece::City(enemy)).next().is_some();
        trace.fact("only-city-near", only_city);
        trace.fact("friend-near", near(Piece::Soldier(self.mover)).next().is_some());
        let threatens = |way: Direction| {
            trace.within(|trace| {
                trace.fact("enemy-towards", way.seen_by(Side::Black));
                trace.fact("enemy-along", way.line());
                trace.fact("enemy-heading", way.heading(self.mover).name());
                trace.decide("threatens", true)
            })
        };
        let is_threatened = near(Piece::Soldier(enemy)).any(threatens)
            || only_city && trace.follows("retreat", "near-piece");
        trace.require(
            "threatened",
            is_threatened,
            "only a soldier next to an enemy may retreat",
        )?;
        trace.fact("between", occupant(self.at(1), self.mover));
        let behind = Point { file: self.from.file, ..self.from.towards(self.direction, 1) };
        trace.fact("clear-behind", self.board[behind].is_none());
        trace.require("free", self.at(2).is_none(), OCCUPIED)?;
        trace.require("way-clear", self.at(1).is_none(), "a retreat cannot pass over a piece")?;
        Ok("retreat")
    }

    /// Three own soldiers side by side are a cannon. This one is its rear.
    fn cannon(&self, trace: &mut Trace) -> Result<(), Refusal> {
        trace
            .fact("own-line", self.has_piece_of(self.mover, 1) && self.has_piece_of(self.mover, 2));
        trace.fact("middle", occupant(self.at(1), self.mover));
        trace.fact("front", occupant(self.at(2), self.mover));
        let reason = "a slide or shot starts at the rear of three soldiers in a line";
        trace.require("cannon", self.has_front(), reason)
    }

    /// The rear soldier goes to the empty point just past the front.
    fn slide(&self, trace: &mut Trace) -> Verdict {
        self.cannon(trace)?;
        trace.require("free", self.at(3).is_none(), OCCUPIED)?;
        Ok("slide")
    }

    /// With that point empty, the cannon removes an enemy piece two or three points past its front.
    fn shot(&self, distance: i8, trace: &mut Trace) -> Verdict {
        self.cannon(trace)?;
        let has_target = self.has_piece_of(self.mover.other(), distance);
        trace.require("has-target", has_target, "there is no enemy piece to shoot there")?;
        let reason = "the point past the cannon's front is occupied";
        trace.fact("muzzle", occupant(self.at(3), self.mover));
        trace.require("muzzle-clear", self.at(3).is_none(), reason)?;
        let is_over_piece = distance == 5 && self.at(4).is_some();
        trace.fact("over-piece", is_over_piece);
        trace.fact("over-enemy", is_over_piece && self.has_piece_of(self.mover.other(), 4));
        let is_stopped = is_over_piece && trace.follows("long-shot", "needs-clear");
        trace.require("shot-arrives", !is_stopped, "a long shot cannot pass over a piece")?;
        Ok("shot")
    }

    /// What a move that starts at no own soldier was meant to be.
    fn meaning(&self, Move { from, to }: Move, distance: i8) -> &'static str {
        let is_city = self.at(0) == Some(Piece::City(self.mover));
        match (is_city, (3..=5).contains(&distance) && self.has_front()) {
            (true, true) => "city-in-cannon",
            (false, true) => "rearless-cannon",
            _ if from == to && from.rank == self.mover.home_rank() => "second-city",
            (true, false) => "moved-city",
            (false, false) => "nothing",
        }
    }
}

/// The legal moves, were it the mover's turn.
pub fn moves(board: &Board, mover: Side, trace: &Trace) -> impl Iterator<Item = Move> {
    let is_legal = move |choice: &Move| {
        judge(board, mover, *choice, &mut trace.supposing(mover.name())).is_ok()
    };
    candidates(board, mover).filter(is_legal)
}

/// Every move worth judging: each place for a city, and each own piece's straight lines, to one point
/// past the longest shot.
pub fn candidates(board: &Board, mover: Side) -> impl Iterator<Item = Move> {
    let lines = board.find(Piece::Soldier(mover)).chain(board.city(mover)).flat_map(move |from| {
        Direction::ALL.into_iter().flat_map(move |direction| {
            // Only a cannon reaches further than two points, and it has a piece next to its rear.
            let reach = if board[from.towards(direction, 1)].is_some() { 6 } else { 2 };
            (1..=reach).map(move |distance| Move { from, to: from.towards(direction, distance) })
        })
    });
    let may_place = board.city(mover).is_none();
    let sites = Point::all().filter(move |point| may_place || point.rank == mover.home_rank());
    let placements = sites.map(|point| Move { from: point, to: point });
    lines.filter(|choice| choice.to.is_on_board()).chain(placements)
}

fn caption(
    mover: Side,
    Move { from, to }: Move,
    kind: &str,
    takes_city: bool,
    is_stuck: bool,
) -> String {
    let target = if takes_city { "the city" } else { "a soldier" };
    let deed = match kind {
        "place-city" => format!("places its city on {to}"),
        "capture" => format!("captures {target} on {to}, from {from}"),
        "slide" => format!("slides a cannon from {from} to {to}"),
        "shot" => format!("shoots {target} on {to}, from {from}"),
        _ => format!("{kind}s from {from} to {to}"),
    };
    let ending = is_stuck.then(|| format!(", and {} has no move left", mover.other().name()));
    format!("{} {deed}{}.", mover.name(), ending.unwrap_or_default())
}
