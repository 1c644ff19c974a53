//! The rules, written to be read. Every grade rests on this file, so no fault has a branch here.
//!
//! The length of a move tells its kind: 0 places the city, 1 steps or captures, 2 retreats,
//! 3 slides a cannon, and 4 or 5 shoots.

use super::geometry::{Direction, Heading, Move, Point};
use super::notation::{read_board, read_move};
use super::state::{Board, Piece, Side, State};

const START: &str = "/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/";

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rules {
    /// Whether the enemy city lets its neighbours retreat, as an enemy soldier does.
    pub city_allows_retreat: bool,
    /// Whether a piece on the near target stops a shot at the far one.
    pub long_shot_needs_clear: bool,
}

/// What a legal move does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    PlaceCity,
    Step,
    Capture,
    Retreat,
    Slide,
    Shot,
}

/// Why a move is refused.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Illegal {
    GameOver,
    OutOfTurn,
    Malformed,
    CityFirst,
    CityAwayFromHome,
    CityInCorner,
    NoOwnSoldier,
    NoSuchMove,
    Occupied,
    StepNotForward,
    CaptureBack,
    RetreatNotBack,
    RetreatUnthreatened,
    RetreatBlocked,
    NoCannon,
    ShotBlocked,
    LongShotBlocked,
    NoTarget,
}

pub type Verdict = Result<Kind, Illegal>;

pub fn start() -> State {
    let board = read_board(START).expect("the start is a FEN");
    State { board, turn: Some(Side::White), winner: None }
}

fn require(condition: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub fn check_turn(state: &State, mover: Side) -> Result<(), Illegal> {
    require(state.turn.ok_or(Illegal::GameOver)? == mover, Illegal::OutOfTurn)
}

/// The city goes on an empty point of the home rank, but not in a corner.
fn place_city(board: &Board, mover: Side, Move { from, to }: Move) -> Verdict {
    require(from == to, Illegal::CityFirst)?;
    require(to.rank == mover.home_rank(), Illegal::CityAwayFromHome)?;
    require(board[to].is_none(), Illegal::Occupied)?;
    require((1..=8).contains(&to.file), Illegal::CityInCorner)?;
    Ok(Kind::PlaceCity)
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

    fn is_enemy(&self, distance: i8) -> bool {
        self.at(distance).is_some_and(|piece| piece.side() != self.mover)
    }

    fn heading(&self) -> Heading {
        self.direction.heading(self.mover)
    }

    /// One point forward or diagonally forward, to an empty point.
    fn step(&self) -> Verdict {
        require(self.at(1).is_none(), Illegal::Occupied)?;
        require(self.heading() == Heading::Forward, Illegal::StepNotForward)?;
        Ok(Kind::Step)
    }

    /// An adjacent enemy piece is taken forward, diagonally forward or sideways.
    fn capture(&self) -> Verdict {
        require(self.heading() != Heading::Back, Illegal::CaptureBack)?;
        Ok(Kind::Capture)
    }

    /// A soldier next to an enemy may go two points straight or diagonally back, if both are empty.
    fn retreat(&self, rules: Rules) -> Verdict {
        let threatens = |point: Point| match self.board[point] {
            Some(Piece::Soldier(side)) => side != self.mover,
            Some(Piece::City(side)) => side != self.mover && rules.city_allows_retreat,
            None => false,
        };
        require(self.heading() == Heading::Back, Illegal::RetreatNotBack)?;
        require(self.from.neighbours().any(threatens), Illegal::RetreatUnthreatened)?;
        require(self.at(2).is_none(), Illegal::Occupied)?;
        require(self.at(1).is_none(), Illegal::RetreatBlocked)?;
        Ok(Kind::Retreat)
    }

    /// Three own soldiers side by side are a cannon. This one is its rear.
    fn cannon(&self) -> Result<(), Illegal> {
        let soldier = Some(Piece::Soldier(self.mover));
        require(self.at(1) == soldier && self.at(2) == soldier, Illegal::NoCannon)
    }

    /// The rear soldier goes to the empty point just past the front.
    fn slide(&self) -> Verdict {
        self.cannon()?;
        require(self.at(3).is_none(), Illegal::Occupied)?;
        Ok(Kind::Slide)
    }

    /// With that point empty, the cannon removes an enemy piece two or three points past its front.
    fn shot(&self, rules: Rules, distance: i8) -> Verdict {
        self.cannon()?;
        require(self.is_enemy(distance), Illegal::NoTarget)?;
        require(self.at(3).is_none(), Illegal::ShotBlocked)?;
        let passes_over_piece = distance == 5 && self.at(4).is_some();
        require(!(passes_over_piece && rules.long_shot_needs_clear), Illegal::LongShotBlocked)?;
        Ok(Kind::Shot)
    }
}

impl Rules {
    /// One whole move. A refusal changes nothing.
    pub fn play(self, state: &mut State, mover: Side, text: &str) -> Result<(), Illegal> {
        check_turn(state, mover)?;
        let choice = read_move(text).map_err(|_| Illegal::Malformed)?;
        let kind = self.judge(&state.board, mover, choice)?;
        self.advance(state, mover, choice, kind);
        Ok(())
    }

    /// What kind of move this is, were it the mover's turn.
    pub fn judge(self, board: &Board, mover: Side, choice: Move) -> Verdict {
        match board.city(mover) {
            None => place_city(board, mover, choice),
            Some(_) => self.move_soldier(board, mover, choice),
        }
    }

    pub fn move_soldier(self, board: &Board, mover: Side, choice: Move) -> Verdict {
        require(board[choice.from] == Some(Piece::Soldier(mover)), Illegal::NoOwnSoldier)?;
        let (direction, distance) = choice.line().ok_or(Illegal::NoSuchMove)?;
        let line = Line { board, mover, from: choice.from, direction };
        match distance {
            1 if line.is_enemy(1) => line.capture(),
            1 => line.step(),
            2 => line.retreat(self),
            3 => line.slide(),
            4 | 5 => line.shot(self, distance),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    /// Makes a legal move. Taking the city wins, and so does leaving the opponent without a move.
    pub fn advance(self, state: &mut State, mover: Side, choice: Move, kind: Kind) {
        let taken = move_pieces(&mut state.board, mover, choice, kind);
        let wins = matches!(taken, Some(Piece::City(_)))
            || self.moves(&state.board, mover.other()).next().is_none();
        end_turn(state, mover, wins);
    }

    /// The legal moves, were it the mover's turn.
    pub fn moves(self, board: &Board, mover: Side) -> impl Iterator<Item = (Move, Kind)> {
        candidates(board, mover)
            .filter_map(move |choice| Some((choice, self.judge(board, mover, choice).ok()?)))
    }
}

/// Returns the piece that was taken or shot.
pub fn move_pieces(board: &mut Board, mover: Side, choice: Move, kind: Kind) -> Option<Piece> {
    let arrives = match kind {
        Kind::PlaceCity => Some(Piece::City(mover)),
        Kind::Shot => None,
        Kind::Step | Kind::Capture | Kind::Retreat | Kind::Slide => board[choice.from].take(),
    };
    std::mem::replace(&mut board[choice.to], arrives)
}

pub fn end_turn(state: &mut State, mover: Side, wins: bool) {
    (state.turn, state.winner) =
        if wins { (None, Some(mover)) } else { (Some(mover.other()), None) };
}

/// Every move worth judging: each home point, and each soldier's straight lines.
pub fn candidates(board: &Board, mover: Side) -> impl Iterator<Item = Move> {
    let lines = board.find(Piece::Soldier(mover)).flat_map(move |from| {
        Direction::ALL.into_iter().flat_map(move |direction| {
            // Only a cannon reaches further than two points, and it has a piece next to its rear.
            let reach = if board[from.towards(direction, 1)].is_some() { 5 } else { 2 };
            (1..=reach).map(move |distance| Move { from, to: from.towards(direction, distance) })
        })
    });
    let placements = Point::rank(mover.home_rank()).map(|point| Move { from: point, to: point });
    lines.filter(|choice| choice.to.is_on_board()).chain(placements)
}

impl Illegal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::GameOver => "the game is over",
            Self::OutOfTurn => "it is the other side's turn",
            Self::Malformed => "a move is written FROM-TO, as in a1-a4",
            Self::CityFirst => "a side without a city must place it",
            Self::CityAwayFromHome => "a city goes on its side's home rank",
            Self::CityInCorner => "a city may not stand in a corner",
            Self::NoOwnSoldier => "a move starts at one of the mover's soldiers",
            Self::NoSuchMove => "a move goes one to five points along a rank, file or diagonal",
            Self::Occupied => "that point is occupied",
            Self::StepNotForward => "a step goes forward or diagonally forward",
            Self::CaptureBack => "a capture cannot go backward",
            Self::RetreatNotBack => "a move of two points is a retreat, and goes backward",
            Self::RetreatUnthreatened => "only a soldier next to an enemy may retreat",
            Self::RetreatBlocked => "a retreat cannot pass over a piece",
            Self::NoCannon => "a slide or shot starts at the rear of three soldiers in a line",
            Self::ShotBlocked => "the point past the cannon's front is occupied",
            Self::LongShotBlocked => "a long shot cannot pass over a piece",
            Self::NoTarget => "there is no enemy piece to shoot there",
        }
    }
}
