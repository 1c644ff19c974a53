//! The situations that Cannon's rules cover. Engines often spell the directions out by hand, so
//! each direction is a situation of its own.

use super::geometry::{Direction, Heading, Move};
use super::notation::read_move;
use super::rules::{self, Illegal, Kind, Rules};
use super::state::{Piece, Side, State};
use crate::model::Situation;

/// A case for each direction, as the mover sees it: clockwise from straight ahead.
macro_rules! compass {
    ($rule:literal, $what:literal) => {
        [
            Situation::new($rule, concat!($what, " straight ahead")),
            Situation::new($rule, concat!($what, " ahead and to the mover's right")),
            Situation::new($rule, concat!($what, " to the mover's right")),
            Situation::new($rule, concat!($what, " back and to the mover's right")),
            Situation::new($rule, concat!($what, " straight back")),
            Situation::new($rule, concat!($what, " back and to the mover's left")),
            Situation::new($rule, concat!($what, " to the mover's left")),
            Situation::new($rule, concat!($what, " ahead and to the mover's left")),
        ]
    };
}

static STEPS: [Situation; 8] = compass!("step", "a step");
static CAPTURES: [Situation; 8] = compass!("capture", "a capture");
static RETREATS: [Situation; 8] = compass!("retreat", "a retreat");
static THREATS: [Situation; 8] = compass!("retreat", "a retreat from a lone enemy that stands");
static SLIDES: [Situation; 8] = compass!("slide", "a slide");
static SHORT_SHOTS: [Situation; 8] = compass!("shot", "a short shot");
static LONG_SHOTS: [Situation; 8] = compass!("shot", "a long shot");

pub static START: Situation = Situation::new("start", "a new game");
static PLACEMENT: Situation = Situation::new("place-city", "a city is placed");
static NEAR_CITY: Situation =
    Situation::new("retreat", "a retreat with only the enemy city adjacent");
static CITY_IN_LINE: Situation =
    Situation::new("slide", "the own city in place of a cannon's soldier");
static OVER_PIECE: Situation = Situation::new("shot", "a long shot with a piece before its target");
static CITY_TAKEN: Situation = Situation::new("end-game", "the city is taken");
static CITY_SHOT: Situation = Situation::new("end-game", "the city is shot");
static STALEMATE: Situation = Situation::new("end-game", "the opponent is left without a move");
static SLIDE_WITHOUT_REAR: Situation = Situation::new("slide", "a slide without the rear soldier");
static SHOT_WITHOUT_REAR: Situation = Situation::new("shot", "a shot without the rear soldier");
static CITY_MOVES: Situation = Situation::new("place-city", "a city is moved");
static SECOND_CITY: Situation = Situation::new("place-city", "a second city");
static GOES_ON: Situation = Situation::new("end-game", "the game goes on");
pub static LIST_AFTER_END: Situation = Situation::new("end-game", "moves are listed after the end");

/// With the length of the move, where one reason serves several rules.
#[rustfmt::skip]
static REFUSALS: [(Illegal, Option<i8>, Situation); 21] = [
    (Illegal::CityFirst, None, Situation::new("place-city", "a soldier moves before the city is placed")),
    (Illegal::CityAwayFromHome, None, Situation::new("place-city", "a city off its home rank")),
    (Illegal::CityInCorner, None, Situation::new("place-city", "a city in a corner")),
    (Illegal::Occupied, Some(0), Situation::new("place-city", "a city on an occupied point")),
    (Illegal::Occupied, Some(1), Situation::new("step", "a step onto an own piece")),
    (Illegal::StepNotForward, None, Situation::new("step", "a step sideways or back")),
    (Illegal::CaptureBack, None, Situation::new("capture", "a capture backward")),
    (Illegal::RetreatNotBack, None, Situation::new("retreat", "two points forward or sideways")),
    (Illegal::RetreatUnthreatened, None, Situation::new("retreat", "a retreat with no enemy soldier adjacent")),
    (Illegal::Occupied, Some(2), Situation::new("retreat", "a retreat onto a piece")),
    (Illegal::RetreatBlocked, None, Situation::new("retreat", "a retreat over a piece")),
    (Illegal::NoCannon, Some(3), Situation::new("slide", "a slide without a cannon")),
    (Illegal::Occupied, Some(3), Situation::new("slide", "a slide onto a piece")),
    (Illegal::NoCannon, None, Situation::new("shot", "a shot without a cannon")),
    (Illegal::NoTarget, None, Situation::new("shot", "a shot at no enemy")),
    (Illegal::ShotBlocked, None, Situation::new("shot", "a shot with the point past the front occupied")),
    (Illegal::Malformed, None, Situation::new("invalid-move", "a malformed move")),
    (Illegal::NoOwnSoldier, None, Situation::new("invalid-move", "a move that starts at no own soldier")),
    (Illegal::NoSuchMove, None, Situation::new("invalid-move", "a move of a shape that no rule has")),
    (Illegal::OutOfTurn, None, Situation::new("invalid-move", "a move out of turn")),
    (Illegal::GameOver, None, Situation::new("invalid-move", "a move after the end")),
];

pub fn all() -> Vec<&'static Situation> {
    let going = |cases: &'static [Situation; 8], headings: &'static [Heading]| {
        let directions = Direction::ALL.iter().map(|direction| direction.heading(Side::Black));
        cases.iter().zip(directions).filter(|(_, to)| headings.contains(to)).map(|(case, _)| case)
    };
    [&START, &PLACEMENT]
        .into_iter()
        .chain(going(&STEPS, &[Heading::Forward]))
        .chain(going(&CAPTURES, &[Heading::Forward, Heading::Sideways]))
        .chain(going(&RETREATS, &[Heading::Back]))
        .chain([&THREATS, &SLIDES, &SHORT_SHOTS, &LONG_SHOTS].into_iter().flatten())
        .chain([&NEAR_CITY, &CITY_IN_LINE, &OVER_PIECE, &CITY_TAKEN, &CITY_SHOT, &STALEMATE])
        .chain([&GOES_ON, &LIST_AFTER_END, &CITY_MOVES, &SECOND_CITY])
        .chain([&SLIDE_WITHOUT_REAR, &SHOT_WITHOUT_REAR])
        .chain(REFUSALS.iter().map(|(.., case)| case))
        .collect()
}

/// The situations in a move, the most telling first.
pub fn in_move(rules: Rules, before: &State, mover: Side, text: &str) -> Vec<&'static Situation> {
    let choice = rules::check_turn(before, mover)
        .and_then(|()| read_move(text).map_err(|_| Illegal::Malformed));
    let choice = match choice {
        Ok(choice) => choice,
        Err(why) => return refusal(why, 0).into_iter().collect(),
    };
    let attempt = Attempt { before, mover, choice };
    let verdict = rules.judge(&before.board, mover, choice);
    let fine_point = attempt.fine_point(verdict);
    let found = match verdict {
        Ok(kind) => {
            let ending = attempt.ending(rules, kind);
            let threat = attempt.lone_threat().filter(|_| kind == Kind::Retreat);
            let goes_on = ending.is_none().then_some(&GOES_ON);
            vec![ending, fine_point, attempt.by_direction(kind), threat, goes_on]
        }
        Err(why) => vec![fine_point, refusal(why, attempt.distance())],
    };
    found.into_iter().flatten().collect()
}

fn refusal(why: Illegal, distance: i8) -> Option<&'static Situation> {
    let fits = |(reason, length, _): &&(Illegal, Option<i8>, Situation)| {
        *reason == why && length.is_none_or(|length| length == distance)
    };
    REFUSALS.iter().find(fits).map(|(.., case)| case)
}

struct Attempt<'a> {
    before: &'a State,
    mover: Side,
    choice: Move,
}

impl Attempt<'_> {
    fn distance(&self) -> i8 {
        self.choice.line().map_or(0, |(_, distance)| distance)
    }

    fn along(&self, distance: i8) -> Option<Piece> {
        let (direction, _) = self.choice.line()?;
        self.before.board[self.choice.from.towards(direction, distance)]
    }

    fn facing(
        &self,
        cases: &'static [Situation; 8],
        direction: Direction,
    ) -> Option<&'static Situation> {
        let half_turn = if self.mover == Side::White { 4 } else { 0 };
        let at = Direction::ALL.iter().position(|other| *other == direction)?;
        Some(&cases[(at + half_turn) % 8])
    }

    /// The directions in which `piece` is next to the soldier.
    fn adjacent(&self, piece: Piece) -> Vec<Direction> {
        let holds =
            |to: &Direction| self.before.board[self.choice.from.towards(*to, 1)] == Some(piece);
        Direction::ALL.into_iter().filter(holds).collect()
    }

    fn by_direction(&self, kind: Kind) -> Option<&'static Situation> {
        let cases = match kind {
            Kind::PlaceCity => return Some(&PLACEMENT),
            Kind::Step => &STEPS,
            Kind::Capture => &CAPTURES,
            Kind::Retreat => &RETREATS,
            Kind::Slide => &SLIDES,
            Kind::Shot if self.distance() == 4 => &SHORT_SHOTS,
            Kind::Shot => &LONG_SHOTS,
        };
        self.facing(cases, self.choice.line()?.0)
    }

    fn lone_threat(&self) -> Option<&'static Situation> {
        let [direction] = self.adjacent(Piece::Soldier(self.mover.other()))[..] else {
            return None;
        };
        self.facing(&THREATS, direction)
    }

    /// The points on which rule texts and engines differ, whichever way the verdict goes.
    fn fine_point(&self, verdict: rules::Verdict) -> Option<&'static Situation> {
        let enemy = self.mover.other();
        match verdict {
            Ok(Kind::Retreat) | Err(Illegal::RetreatUnthreatened) => {
                let only_city = self.adjacent(Piece::Soldier(enemy)).is_empty()
                    && !self.adjacent(Piece::City(enemy)).is_empty();
                only_city.then_some(&NEAR_CITY)
            }
            Ok(Kind::Shot) | Err(Illegal::LongShotBlocked) => {
                (self.distance() == 5 && self.along(4).is_some()).then_some(&OVER_PIECE)
            }
            Err(Illegal::NoCannon) => {
                let ahead = [self.along(1), self.along(2)];
                let own = [Piece::Soldier(self.mover), Piece::City(self.mover)];
                own.iter().all(|piece| ahead.contains(&Some(*piece))).then_some(&CITY_IN_LINE)
            }
            Err(Illegal::NoOwnSoldier) => self.without_soldier(),
            _ => None,
        }
    }

    /// What a move that starts at no own soldier was meant to be.
    fn without_soldier(&self) -> Option<&'static Situation> {
        let Move { from, to } = self.choice;
        let (piece, soldier) = (self.before.board[from], Some(Piece::Soldier(self.mover)));
        let has_front = self.along(1) == soldier && self.along(2) == soldier;
        match (piece == Some(Piece::City(self.mover)), self.distance()) {
            (true, 3..=5) if has_front => Some(&CITY_IN_LINE),
            (false, 3) if has_front => Some(&SLIDE_WITHOUT_REAR),
            (false, 4 | 5) if has_front => Some(&SHOT_WITHOUT_REAR),
            _ if from == to && from.rank == self.mover.home_rank() => Some(&SECOND_CITY),
            (true, _) => Some(&CITY_MOVES),
            _ => None,
        }
    }

    fn ending(&self, rules: Rules, kind: Kind) -> Option<&'static Situation> {
        let mut after = *self.before;
        rules.advance(&mut after, self.mover, self.choice, kind);
        after.winner.map(|_| match (self.before.board[self.choice.to], kind) {
            (Some(Piece::City(_)), Kind::Shot) => &CITY_SHOT,
            (Some(Piece::City(_)), _) => &CITY_TAKEN,
            _ => &STALEMATE,
        })
    }
}
