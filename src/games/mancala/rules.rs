//! The rules, written to be read. Every grade rests on this file, so no fault has a branch here.

use std::cmp::Ordering;

use super::state::{Place, Side, Start, State, Winner};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rules {
    pub capture: Capture,
    pub end: End,
    /// Whether the seeds left at the end go to their owner.
    pub sweep: bool,
    /// Whether choosing a bad pit loses the game.
    pub forfeit: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Capture {
    NeedsOpposite,
    Always,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum End {
    RowEmpty,
    MoverStuck,
    BoardEmpty,
}

/// Why a move is refused.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Illegal {
    GameOver,
    OutOfTurn,
    NoSuchPit,
    EmptyPit,
}

pub fn start(Start { seeds, first }: Start) -> State {
    State { south: [seeds; 6], north: [seeds; 6], turn: Some(first), ..State::default() }
}

pub fn legal_moves(state: &State) -> Vec<i32> {
    let allowed = |pit: &i32| state.turn.is_some_and(|mover| validate(state, mover, *pit).is_ok());
    (1..=6).filter(allowed).collect()
}

/// The mover must choose one of their own pits that holds seeds.
pub fn validate(state: &State, mover: Side, pit: i32) -> Result<usize, Illegal> {
    match (state.turn, usize::try_from(pit)) {
        (None, _) => Err(Illegal::GameOver),
        (Some(side), _) if side != mover => Err(Illegal::OutOfTurn),
        (_, Ok(pit @ 1..=6)) if state.seeds(Place::Pit(mover, pit)) == 0 => Err(Illegal::EmptyPit),
        (_, Ok(pit @ 1..=6)) => Ok(pit),
        _ => Err(Illegal::NoSuchPit),
    }
}

/// The places that get a seed, in order: counter-clockwise, skipping the opponent's store.
pub fn sowing_path(mover: Side, pit: usize) -> impl Iterator<Item = Place> {
    std::iter::successors(Some(Place::Pit(mover, pit).next()), |place| Some(place.next()))
        .filter(move |place| *place != Place::Store(mover.other()))
}

/// Lifts the pit's seeds and drops them one by one. Returns where the last one fell.
pub fn sow(state: &mut State, mover: Side, pit: usize) -> Place {
    let mut last = Place::Pit(mover, pit);
    let seeds = state.lift(last);
    for place in sowing_path(mover, pit).take(seeds as usize) {
        *state.seeds_mut(place) += 1;
        last = place;
    }
    last
}

/// The fuller store wins.
pub fn declare_winner(state: &mut State) {
    state.turn = None;
    state.winner = Some(match state.south_store.cmp(&state.north_store) {
        Ordering::Greater => Winner::South,
        Ordering::Less => Winner::North,
        Ordering::Equal => Winner::Draw,
    });
}

impl Rules {
    /// One whole move.
    pub fn play(self, state: &mut State, mover: Side, pit: i32) -> Result<(), Illegal> {
        let pit = validate(state, mover, pit).inspect_err(|why| self.punish(state, mover, *why))?;
        let last = sow(state, mover, pit);
        self.capture(state, mover, last);
        let next = self.pass_turn(state, mover, last == Place::Store(mover));
        if self.is_over(state, next) {
            self.sweep(state);
            declare_winner(state);
        }
        Ok(())
    }

    /// A refusal changes nothing, unless a bad pit forfeits every seed and the game.
    pub fn punish(self, state: &mut State, mover: Side, why: Illegal) {
        if self.forfeit && matches!(why, Illegal::NoSuchPit | Illegal::EmptyPit) {
            let opponent = mover.other();
            state.bank_row(mover, opponent);
            state.bank_row(opponent, opponent);
            state.bank(Place::Store(mover), opponent);
            state.turn = None;
            state.winner = Some(opponent.into());
        }
    }

    /// A last seed alone in an own pit goes to the store, along with the pit opposite.
    pub fn capture(self, state: &mut State, mover: Side, last: Place) {
        let Place::Pit(side, pit) = last else { return };
        let opposite = Place::Pit(side.other(), 7 - pit);
        if side == mover && state.seeds(last) == 1 && self.captures(state.seeds(opposite)) {
            state.bank(last, mover);
            state.bank(opposite, mover);
        }
    }

    pub fn captures(self, seeds_opposite: u32) -> bool {
        match self.capture {
            Capture::NeedsOpposite => seeds_opposite > 0,
            Capture::Always => true,
            Capture::None => false,
        }
    }

    /// Gives the turn to whoever is next, and returns that side.
    pub fn pass_turn(self, state: &mut State, mover: Side, extra_turn: bool) -> Side {
        let due = if extra_turn { mover } else { mover.other() };
        let passed_over = self.end == End::BoardEmpty && state.is_empty(due);
        let next = if passed_over { due.other() } else { due };
        state.turn = Some(next);
        next
    }

    pub fn is_over(self, state: &State, next: Side) -> bool {
        match self.end {
            End::RowEmpty => state.is_empty(Side::South) || state.is_empty(Side::North),
            End::MoverStuck => state.is_empty(next),
            End::BoardEmpty => state.is_empty(Side::South) && state.is_empty(Side::North),
        }
    }

    pub fn sweep(self, state: &mut State) {
        if self.sweep {
            Side::BOTH.into_iter().for_each(|side| state.bank_row(side, side));
        }
    }
}

impl Illegal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::GameOver => "the game is over",
            Self::OutOfTurn => "it is the other side's turn",
            Self::NoSuchPit => "pits are numbered 1 to 6",
            Self::EmptyPit => "that pit is empty",
        }
    }
}
