//! Cannon on a grid, with a table of the eight directions.

use super::bugs::{Judge, Subject};
use crate::engine::{Driver, Engine, Local};
use crate::games::cannon::{Board, Cannon, Piece, Side, Start, State};
use crate::run::RunConfig;

/// As black sees them, in files and ranks: 0 to 2 go forward, 3 and 4 sideways, 5 to 7 back.
const WAYS: [(i32, i32); 8] =
    [(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    InTurn,
    Wraps,
    Places,
    OwnSoldier,
    Steps,
    Captures,
    Threatens,
    IsClear,
    Retreats,
    InCannon,
    Slides,
    Shoots,
    Leaves,
    Arrives,
    Crashes,
    PassesTurn,
    CityWins,
    Escapes,
    StuckLoses,
}

/// As black would see it: white's board is turned half round. Pieces are `m` and `M` for the
/// mover's soldier and city, `e` and `E` for the enemy's, and `.` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Now {
    pub white: bool,
    pub over: bool,
    pub file: i32,
    pub rank: i32,
    pub to_file: i32,
    pub to_rank: i32,
    pub way: i32,
    pub length: i32,
    pub target: char,
    /// The distance along the move, or for a threat its way, of the piece that is decided on.
    pub at: i32,
    pub piece: char,
}

#[derive(Clone)]
pub struct Gunner {
    judge: Judge<Decision, Now>,
    state: State,
}

impl Subject for Gunner {
    type Decision = Decision;
    type Circumstances = Now;

    fn engine(_: &RunConfig, judge: Judge<Decision, Now>) -> Box<dyn Driver> {
        Box::new(Local::new(move || Self { judge: judge.clone(), state: State::default() }))
    }

    fn seat(now: Now) -> usize {
        now.white.into()
    }
}

fn is_on_board(file: i32, rank: i32) -> bool {
    (0..10).contains(&file) && (0..10).contains(&rank)
}

/// One side's view of the board.
struct View<'a> {
    judge: &'a Judge<Decision, Now>,
    board: Board,
    side: Side,
    has_city: bool,
    over: bool,
}

impl View<'_> {
    /// From the view's files or ranks to the board's, and back.
    fn turned(&self, number: i32) -> i32 {
        if self.side == Side::White { 9 - number.rem_euclid(10) } else { number.rem_euclid(10) }
    }

    fn piece(&self, file: i32, rank: i32) -> char {
        match self.board.0[self.turned(rank) as usize][self.turned(file) as usize] {
            None => '.',
            Some(Piece::Soldier(side)) => ['e', 'm'][usize::from(side == self.side)],
            Some(Piece::City(side)) => ['E', 'M'][usize::from(side == self.side)],
        }
    }

    fn put(&mut self, file: i32, rank: i32, piece: Option<Piece>) {
        self.board.0[self.turned(rank) as usize][self.turned(file) as usize] = piece;
    }

    /// The move may go over an edge, and then comes in at the other.
    fn line(&self, file: i32, rank: i32, way: i32, length: i32) -> Now {
        let (across, ahead) = WAYS[way as usize];
        let (to_file, to_rank) = (file + across * length, rank + ahead * length);
        let (white, over) = (self.side == Side::White, self.over);
        let (target, piece) = (self.piece(to_file, to_rank), '.');
        Now { white, over, file, rank, to_file, to_rank, way, length, target, at: 0, piece }
    }

    fn along(&self, decision: Decision, m: Now, at: i32, wanted: char) -> bool {
        let piece = self.line(m.file, m.rank, m.way, at).target;
        (self.judge)(decision, Now { at, piece, ..m }, piece == wanted)
    }

    fn is_threatened(&self, m: Now) -> bool {
        (0..8).any(|at| {
            let next = self.line(m.file, m.rank, at, 1);
            let is_real = is_on_board(next.to_file, next.to_rank) && next.target == 'e';
            let now = Now { at, piece: next.target, ..m };
            next.target != '.' && (self.judge)(Decision::Threatens, now, is_real)
        })
    }

    fn allows(&self, m: Now) -> bool {
        let (decide, at_enemy) =
            (|what, right| (self.judge)(what, m, right), "eE".contains(m.target));
        if !is_on_board(m.to_file, m.to_rank) && !decide(Decision::Wraps, false) {
            return false;
        }
        if m.length == 0 {
            let is_home = m.rank == 0 && (1..=8).contains(&m.file) && m.target == '.';
            return decide(Decision::Places, is_home && !self.has_city);
        }
        let is_cannon = || (0..3).all(|at| self.along(Decision::InCannon, m, at, 'm'));
        let is_own = || self.along(Decision::OwnSoldier, m, 0, 'm');
        let is_clear = |at| self.along(Decision::IsClear, m, at, '.');
        self.has_city
            && match m.length {
                1 if at_enemy => is_own() && decide(Decision::Captures, m.way < 5),
                1 => is_own() && decide(Decision::Steps, m.way < 3 && m.target == '.'),
                2 => {
                    (is_own() && self.is_threatened(m) && is_clear(1) && is_clear(2))
                        && decide(Decision::Retreats, m.way > 4)
                }
                3 => is_cannon() && is_clear(3) && decide(Decision::Slides, true),
                _ => {
                    is_cannon() && is_clear(3) && decide(Decision::Shoots, at_enemy && m.length < 6)
                }
            }
    }

    fn moves(&self) -> impl Iterator<Item = Now> {
        let points = (0..100).map(|point| (point % 10, point / 10));
        let soldiers = points.filter(|(file, rank)| self.piece(*file, *rank) == 'm');
        let lines = soldiers.flat_map(move |(file, rank)| {
            (0..8).flat_map(move |way| {
                let reach = if self.line(file, rank, way, 1).target == '.' { 2 } else { 6 };
                (1..=reach).map(move |length| self.line(file, rank, way, length))
            })
        });
        (0..10).map(|file| self.line(file, 0, 0, 0)).chain(lines).filter(|m| self.allows(*m))
    }

    fn read(&self, text: &str) -> Option<Now> {
        let [
            file @ b'a'..=b'j',
            rank @ b'0'..=b'9',
            b'-',
            to_file @ b'a'..=b'j',
            to_rank @ b'0'..=b'9',
        ] = *text.as_bytes()
        else {
            return None;
        };
        let [file, rank, to_file, to_rank] =
            [file - b'a', rank - b'0', to_file - b'a', to_rank - b'0']
                .map(|n| self.turned(n.into()));
        let lines = (0..=6).flat_map(|length| (0..8).map(move |way| (way, length)));
        let mut lines = lines.map(|(way, length)| self.line(file, rank, way, length));
        let ends_there =
            |m: &Now| (m.to_file.rem_euclid(10), m.to_rank.rem_euclid(10)) == (to_file, to_rank);
        lines.find(|m| ends_there(m) && self.allows(*m))
    }

    fn write(&self, m: Now) -> String {
        let point = |file, rank| {
            format!("{}{}", (b'a' + self.turned(file) as u8) as char, self.turned(rank))
        };
        format!("{}-{}", point(m.file, m.rank), point(m.to_file, m.to_rank))
    }
}

impl Gunner {
    fn view(&self, board: Board, side: Side) -> View<'_> {
        let has_city = board.0.as_flattened().contains(&Some(Piece::City(side)));
        View { judge: &self.judge, board, side, has_city, over: self.state.winner.is_some() }
    }
}

impl Engine<Cannon> for Gunner {
    fn start(&mut self, _: Start) -> Result<(), String> {
        for file in [0, 2, 4, 6, 8] {
            for rank in 1..=3 {
                self.state.board.0[rank][file] = Some(Piece::Soldier(Side::Black));
                self.state.board.0[rank + 5][file + 1] = Some(Piece::Soldier(Side::White));
            }
        }
        self.state.turn = Some(Side::White);
        Ok(())
    }

    fn set(&mut self, state: State) {
        self.state = state;
    }

    fn play(&mut self, by: Side, text: String) -> Result<(), String> {
        let mut view = self.view(self.state.board, by);
        let m = view.read(&text).ok_or("no such move")?;
        let decide = |decision, right| (self.judge)(decision, m, right);
        if !decide(Decision::InTurn, self.state.turn == Some(by)) {
            return Err("not your turn".into());
        }
        assert!(!decide(Decision::Crashes, false), "index out of range");
        if decide(Decision::Leaves, m.length < 4) {
            view.put(m.file, m.rank, None);
        }
        let piece = if m.length == 0 { Piece::City(by) } else { Piece::Soldier(by) };
        view.put(m.to_file, m.to_rank, decide(Decision::Arrives, m.length < 4).then_some(piece));
        let (board, enemy) = (view.board, self.view(view.board, by.other()));
        let wins = decide(Decision::CityWins, m.target == 'E') || {
            let escapes = enemy.moves().any(|reply| (self.judge)(Decision::Escapes, reply, true));
            decide(Decision::StuckLoses, !escapes)
        };
        let next = if decide(Decision::PassesTurn, true) { by.other() } else { by };
        self.state = State { board, turn: (!wins).then_some(next), winner: wins.then_some(by) };
        Ok(())
    }

    fn state(&self) -> State {
        self.state
    }

    fn moves(&self) -> Option<Vec<String>> {
        let State { board, turn, winner } = self.state;
        let view = self.view(board, turn.or(winner)?);
        let moves = view.moves().filter(|m| (self.judge)(Decision::InTurn, *m, turn.is_some()));
        Some(moves.map(|m| view.write(m)).collect())
    }
}
