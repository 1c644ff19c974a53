//! Positions and moves built to reach the situations that random play rarely does.

use std::collections::HashMap;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::draw::board_of;
use super::geometry::{Direction, Move, Point};
use super::notation::read_move;
use super::rules::{self, Rules};
use super::state::{Board, Piece, Side, State};
use super::{Cannon, cases};
use crate::engine::{self, Request, to_state};
use crate::model::{Probes, Situation, Variant};

/// Whatever these rules allow is legal under all, and what rule sets differ on is a near miss.
const STRICTEST: Rules = Rules { city_allows_retreat: false, long_shot_needs_clear: true };

fn random_point(random: &mut Rng) -> Point {
    Point { file: random.i8(0..10), rank: random.i8(0..10) }
}

fn random_direction(random: &mut Rng) -> Direction {
    Direction::ALL[random.usize(..8)]
}

fn put(board: &mut Board, point: Point, side: Side) {
    if point.is_on_board() && board[point].is_none() {
        board[point] = Some(Piece::Soldier(side));
    }
}

/// Both cities, and a few scenes: a cannon, a skirmish, or soldiers with nowhere left to go.
fn random_position(random: &mut Rng) -> State {
    let mover = Side::BOTH[random.usize(..2)];
    let mut board = Board::default();
    let [own_city, enemy_city] = [mover, mover.other()].map(|side| {
        let point = Point { file: random.i8(1..=8), rank: side.home_rank() };
        board[point] = Some(Piece::City(side));
        point
    });
    for _ in 0..random.u8(1..=3) {
        let centre = [own_city, enemy_city, random_point(random), random_point(random)];
        let centre = centre[random.usize(..4)];
        let either = |random: &mut Rng| Side::BOTH[random.usize(..2)];
        match random.u8(..5) {
            0..=1 => {
                let direction = random_direction(random);
                let rear = centre.towards(direction, -random.i8(0..=5));
                // Now and then the cannon lacks a soldier.
                let gap = random.i8(0..9);
                for at in (0..3).filter(|at| *at != gap) {
                    put(&mut board, rear.towards(direction, at), mover);
                }
                for (at, chance) in [(3, 0.25), (4, 0.6), (5, 0.7)] {
                    if random.f32() < chance {
                        let side = if random.u8(..4) > 0 { mover.other() } else { mover };
                        put(&mut board, rear.towards(direction, at), side);
                    }
                }
            }
            2..=3 => {
                let soldier = centre.towards(random_direction(random), 1);
                put(&mut board, soldier, mover);
                for _ in 0..random.u8(..4) {
                    let point = soldier.towards(random_direction(random), random.i8(1..=2));
                    put(&mut board, point, either(random));
                }
            }
            _ => {
                put(
                    &mut board,
                    Point { rank: own_city.rank, ..random_point(random) },
                    mover.other(),
                );
                put(&mut board, random_point(random), mover);
            }
        }
    }
    State { board, turn: Some(mover), winner: None }
}

fn can_move(rules: Rules, board: &Board, side: Side) -> bool {
    rules.moves(board, side).next().is_some()
}

fn soldiers(board: &Board, side: Side) -> usize {
    board.find(Piece::Soldier(side)).count()
}

/// Whether a game could be going on here: the side that moved last has a soldier, too.
fn is_in_play(rules: Rules, State { board, turn, .. }: &State) -> bool {
    turn.is_some_and(|mover| can_move(rules, board, mover))
        && Side::BOTH.iter().all(|side| (1..=15).contains(&soldiers(board, *side)))
}

/// For each way in which a move can just fail, a few that do.
fn near_misses(board: &Board, mover: Side, random: &mut Rng) -> Vec<Move> {
    let mut moves: Vec<_> = rules::candidates(board, mover).collect();
    // What a soldier could do in place of the city, or where a cannon lacks its rear.
    let soldier = Some(Piece::Soldier(mover));
    let rears = board.find(Piece::Soldier(mover)).flat_map(|middle| {
        let has_front = move |way: &Direction| board[middle.towards(*way, 1)] == soldier;
        Direction::ALL.into_iter().filter(has_front).map(move |way| middle.towards(way, -1))
    });
    for from in rears.chain(board.city(mover)).filter(|from| from.is_on_board()) {
        let mut manned = *board;
        manned[from] = soldier;
        let is_allowed = |choice: &Move| STRICTEST.move_soldier(&manned, mover, *choice).is_ok();
        let own = rules::candidates(&manned, mover).filter(|choice| choice.from == from);
        moves.extend(own.filter(is_allowed));
    }
    let pieces = Point::all().filter(|point| board[*point].is_some());
    for from in pieces.chain([random_point(random)]).collect::<Vec<_>>() {
        let to = from.towards(random_direction(random), random.i8(0..=6));
        moves.extend([Move { from, to }, Move { from, to: random_point(random) }]);
    }
    moves.retain(|choice| {
        choice.to.is_on_board() && STRICTEST.judge(board, mover, *choice).is_err()
    });
    random.shuffle(&mut moves);
    let before = State { board: *board, turn: Some(mover), winner: None };
    let mut seen = HashMap::new();
    moves.retain(|choice| {
        let cases = cases::in_move(STRICTEST, &before, mover, &choice.to_string());
        let times = seen.entry(cases.first().map(|case| case.situation)).or_insert(0);
        *times += 1;
        *times <= 2
    });
    moves
}

fn malformed(random: &mut Rng) -> String {
    let (from, to) = (random_point(random), random_point(random));
    match random.u8(..5) {
        0 => format!("{from}{to}"),
        1 => format!("{from}-k{}", to.rank),
        2 => format!("{from}-{to}0"),
        3 => from.to_string(),
        _ => String::new(),
    }
}

impl Probes for Cannon {
    fn cases(&self, _variant: &Variant) -> Vec<&'static Situation> {
        cases::all()
    }

    fn cases_in(
        &self,
        variant: &Variant,
        before: &engine::State,
        request: &Request,
    ) -> Vec<&'static Situation> {
        match request {
            Request::Start(_) => vec![&cases::START],
            Request::Move { by, choice } => {
                let (Ok(before), Ok(mover)) = (State::deserialize(before), Side::deserialize(by))
                else {
                    return Vec::new();
                };
                cases::in_move(Rules::of(variant), &before, mover, choice.as_str().unwrap_or(""))
            }
            Request::Moves if engine::has_winner(before) => vec![&cases::LIST_AFTER_END],
            _ => Vec::new(),
        }
    }

    /// The end is at stake only when the pieces have moved as they should.
    fn case_at_stake(
        &self,
        cases: &[&'static Situation],
        expected: &engine::State,
        actual: &engine::State,
    ) -> Option<&'static Situation> {
        let is_misplaced = board_of(actual).is_some_and(|board| Some(board) != board_of(expected));
        match [expected, actual].map(engine::has_winner) {
            _ if is_misplaced => self.case_of_verdict(cases),
            [false, true] => cases.iter().copied().find(|case| case.rule == "end-game"),
            _ => None,
        }
    }

    fn case_of_verdict(&self, cases: &[&'static Situation]) -> Option<&'static Situation> {
        cases.iter().copied().find(|case| case.rule != "end-game")
    }

    /// With a soldier for a target in place of the city, and an enemy that is free to step.
    fn plainer(&self, before: &engine::State, request: &Request) -> Vec<engine::State> {
        let position = || {
            let Request::Move { choice, .. } = request else { return None };
            let Move { from, to } = read_move(choice.as_str()?).ok()?;
            let mut state = State::deserialize(before).ok()?;
            let (enemy, board) = (state.turn?.other(), &mut state.board);
            let is_aside = |board: &Board, point: Point| {
                board[point].is_none()
                    && !(from.file.min(to.file)..=from.file.max(to.file)).contains(&point.file)
            };
            if board[to] == Some(Piece::City(enemy)) {
                let mut home = Point::rank(to.rank).filter(|point| (1..=8).contains(&point.file));
                let site = home.find(|point| is_aside(board, *point))?;
                board[site] = board[to].replace(Piece::Soldier(enemy));
            }
            let spare = Point::rank(5).find(|point| is_aside(board, *point))?;
            board[spare] = Some(Piece::Soldier(enemy));
            (soldiers(board, enemy) <= 15).then(|| to_state(&state))
        };
        position().into_iter().collect()
    }

    fn random_start(&self, _random: &mut Rng) -> engine::State {
        engine::State::new()
    }

    fn edge_position(&self, variant: &Variant, random: &mut Rng) -> engine::State {
        loop {
            let state = random_position(random);
            if is_in_play(Rules::of(variant), &state) {
                return to_state(&state);
            }
        }
    }

    fn odd_moves(&self, position: &engine::State, random: &mut Rng) -> Vec<Value> {
        let state = State::deserialize(position).unwrap_or_default();
        let mut moves =
            state.turn.map_or_else(Vec::new, |mover| near_misses(&state.board, mover, random));
        // What the side that moved last could do if it were allowed to go on.
        if let Some(side) = state.turn.map(Side::other).or(state.winner) {
            moves.extend(STRICTEST.moves(&state.board, side).map(|(choice, _)| choice).take(4));
        }
        moves.iter().map(Move::to_string).chain([malformed(random)]).map(Value::from).collect()
    }

    /// Takes soldiers away, a rank at a time and then singly, but never a side's last move.
    fn simpler(&self, variant: &Variant, position: &engine::State) -> Vec<engine::State> {
        let Ok(state) = State::deserialize(position) else { return Vec::new() };
        let rules = Rules::of(variant);
        let ranks = (0..10).map(|rank| Point::rank(rank).collect::<Vec<_>>());
        let mut simpler = Vec::new();
        for points in ranks.chain(Point::all().map(|point| vec![point])) {
            let mut next = state;
            for point in points {
                next.board[point].take_if(|piece| matches!(piece, Piece::Soldier(_)));
            }
            let keeps_moves =
                |side| can_move(rules, &next.board, side) || !can_move(rules, &state.board, side);
            if next != state
                && is_in_play(rules, &next)
                && Side::BOTH.into_iter().all(keeps_moves)
                && !simpler.contains(&next)
            {
                simpler.push(next);
            }
        }
        simpler.iter().map(to_state).collect()
    }

    fn symptom(&self, expected: &engine::State, actual: &engine::State) -> Option<&'static str> {
        let pieces = |state| Some(board_of(state)?.0.iter().flatten().flatten().count());
        match pieces(actual)?.cmp(&pieces(expected)?) {
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Less => Some("the board has too few pieces"),
            std::cmp::Ordering::Greater => Some("the board has too many pieces"),
        }
    }
}
