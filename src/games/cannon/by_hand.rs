//! What the search and the bot need to know of Cannon, beyond its rules.

use std::collections::HashMap;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use super::geometry::{Direction, Move, Point, Side};
use super::notation::read_move;
use super::rules::{self, Cannon};
use super::state::{Board, Piece, State};
use crate::base::error::{Error, Result};
use crate::engine::{self, Request, to_state};
use crate::model::{GameSchema, Handwritten, Rulebook, Strategy, Trace, Variant, WIN, word};

/// Whatever these rules allow is legal under all, and what rule sets differ on is a near miss.
const STRICTEST: &str = "course,long-shot=needs-clear";
/// For the bot, in points of distance from the enemy city.
const SOLDIER: i32 = 100;

pub fn rulebook() -> Rulebook {
    Rulebook::new(Cannon).with_hand(&Cannon).with_bot(Cannon)
}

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

fn soldiers(board: &Board, side: Side) -> usize {
    board.find(Piece::Soldier(side)).count()
}

/// For each way in which a move can just fail, a few that do.
fn near_misses(
    schema: &GameSchema,
    strictest: &Variant,
    board: &Board,
    mover: Side,
    random: &mut Rng,
) -> Vec<Move> {
    let is_legal = |board: &Board, choice: &Move| {
        rules::judge(board, mover, *choice, &mut Trace::new(strictest, &[])).is_ok()
    };
    let mut moves: Vec<_> = rules::candidates(board, mover).collect();
    // What a soldier could do in place of the city, or where a cannon lacks its rear.
    let soldier = Some(Piece::Soldier(mover));
    let rears = board.find(Piece::Soldier(mover)).flat_map(|middle| {
        let has_front = move |way: &Direction| board[middle.towards(*way, 1)] == soldier;
        Direction::ALL.into_iter().filter(has_front).map(move |way| middle.towards(way, -1))
    });
    for from in rears.chain(board.city(mover)).filter(|from| from.is_on_board()) {
        let mut manned = *board;
        // The city moves aside, since a side without one may move nothing.
        if let Some(city @ Piece::City(_)) = manned[from].replace(Piece::Soldier(mover)) {
            manned[Point { file: (from.file + 5) % 10, ..from }] = Some(city);
        }
        let own = rules::candidates(&manned, mover).filter(|choice| choice.from == from);
        moves.extend(own.filter(|choice| is_legal(&manned, choice)));
    }
    let pieces = Point::all().filter(|point| board[*point].is_some());
    for from in pieces.chain([random_point(random)]).collect::<Vec<_>>() {
        let to = from.towards(random_direction(random), random.i8(0..=6));
        moves.extend([Move { from, to }, Move { from, to: random_point(random) }]);
    }
    moves.retain(|choice| choice.to.is_on_board() && !is_legal(board, choice));
    random.shuffle(&mut moves);
    let mut seen = HashMap::new();
    moves.retain(|choice| {
        let mut trace = Trace::noting(strictest);
        let _ = rules::judge(board, mover, *choice, &mut trace);
        let times = seen.entry(trace.situations(schema).next().map(|it| &it.name)).or_insert(0);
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

impl Handwritten for Cannon {
    fn read_move(&self, choice: &Value) -> Option<Result<Value>> {
        let text = choice.as_str().ok_or_else(|| {
            Error::new(format!("expected a move, found {}", word(choice)))
                .help("a move is FROM-TO, as in `a1-a4`")
        });
        Some(text.and_then(read_move).map(|_| choice.clone()))
    }

    fn check_position(&self, position: &engine::State) -> Result<()> {
        if position.get("winner").is_some_and(|winner| winner == "draw") {
            return Err(Error::new("Cannon has no draws").help("the winner is `white` or `black`"));
        }
        Ok(())
    }

    /// The side that moved last has a soldier, too.
    fn is_reachable(&self, _: &Variant, position: &engine::State) -> bool {
        let State { board, turn, .. } = State::deserialize(position).unwrap_or_default();
        turn.is_some() && Side::BOTH.iter().all(|side| (1..=15).contains(&soldiers(&board, *side)))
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

    fn random_position(&self, random: &mut Rng) -> Option<engine::State> {
        Some(to_state(&random_position(random)))
    }

    fn odd_moves(
        &self,
        schema: &GameSchema,
        position: &engine::State,
        random: &mut Rng,
    ) -> Option<Vec<Value>> {
        let State { board, turn, winner } = State::deserialize(position).unwrap_or_default();
        let strictest = Variant::parse(schema, STRICTEST).ok()?;
        let misses = |mover| near_misses(schema, &strictest, &board, mover, random);
        let mut moves = turn.map(misses).unwrap_or_default();
        // What the side that moved last could do if it were allowed to go on.
        if let Some(side) = turn.map(Side::other).or(winner) {
            moves.extend(rules::moves(&board, side, &Trace::new(&strictest, &[])).take(4));
        }
        Some(
            moves.iter().map(Move::to_string).chain([malformed(random)]).map(Value::from).collect(),
        )
    }
}

impl Strategy for Cannon {
    const BUDGET: usize = 1200;

    fn first(&self) -> Side {
        Side::White
    }

    fn turn(state: &State) -> Option<Side> {
        state.turn
    }

    /// Each soldier is worth more the nearer it is to the enemy city.
    fn lead(&self, State { board, winner, .. }: &State) -> i32 {
        let strength = |side: Side| {
            let city = board.city(side.other());
            let away = |from: Point| {
                city.map_or(0, |to| (from.file - to.file).abs() + (from.rank - to.rank).abs())
            };
            board
                .find(Piece::Soldier(side))
                .map(|point| SOLDIER - i32::from(away(point)))
                .sum::<i32>()
        };
        match winner {
            Some(Side::White) => WIN,
            Some(Side::Black) => -WIN,
            None => strength(Side::White) - strength(Side::Black),
        }
    }

    fn rank(state: &State, moves: &mut [String]) {
        moves.sort_by_cached_key(|text| {
            read_move(text).is_ok_and(|it| state.board[it.to].is_none())
        });
    }
}
