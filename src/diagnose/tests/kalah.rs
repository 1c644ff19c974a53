//! Mancala on one array of 14, with south's store at 6 and north's at 13.

use super::bugs::{Judge, Subject};
use crate::engine::{Driver, Engine, Local};
use crate::games::mancala::{Mancala, Side, Start, State, Winner};
use crate::run::RunConfig;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    Deals,
    Opens,
    InTurn,
    InRange,
    HasSeeds,
    Lifts,
    Visits,
    Drops,
    DropsTwo,
    Captures,
    ClearsLast,
    ClearsFacing,
    Banks,
    Crashes,
    MovesAgain,
    KeepsRowAlive,
    Ends,
    Sweeps,
    SweepsToOwner,
    Draws,
    MoverWins,
    Lists,
}

/// As the mover sees it: places 1 to 6 are own pits, 7 the own store, 8 to 13 the opponent's pits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Now {
    pub north: bool,
    pub over: bool,
    pub pit: i32,
    pub seeds: i32,
    /// The seeds still in the hand.
    pub hand: i32,
    /// Where the last seed fell.
    pub last: i32,
    pub captured: i32,
    /// The place that is decided on, with its seeds and those opposite.
    pub at: i32,
    pub held: i32,
    pub facing: i32,
    pub store: i32,
    pub other_store: i32,
}

#[derive(Clone)]
pub struct Kalah {
    judge: Judge<Decision, Now>,
    rules: String,
    board: [i32; 14],
    north_next: bool,
    winner: Option<Winner>,
    now: Now,
}

impl Subject for Kalah {
    type Decision = Decision;
    type Circumstances = Now;

    fn engine(config: &RunConfig, judge: Judge<Decision, Now>) -> Box<dyn Driver> {
        let (rules, now) = (config.variant.name.clone(), Now::default());
        let fresh = Self { judge, rules, board: [0; 14], north_next: false, winner: None, now };
        Box::new(Local::new(move || fresh.clone()))
    }

    fn seat(now: Now) -> usize {
        now.north.into()
    }
}

impl Kalah {
    fn index(&self, place: i32) -> usize {
        (if self.now.north { place + 6 } else { place - 1 }).rem_euclid(14) as usize
    }

    fn seeds(&self, place: i32) -> i32 {
        self.board[self.index(place)]
    }

    fn add(&mut self, place: i32, seeds: i32) {
        self.board[self.index(place)] += seeds;
    }

    fn lift(&mut self, place: i32) -> i32 {
        std::mem::take(&mut self.board[self.index(place)])
    }

    fn decide(&self, decision: Decision, at: i32, right: bool) -> bool {
        let [held, facing, store, other_store] = [at, 14 - at, 7, 14].map(|at| self.seeds(at));
        (self.judge)(decision, Now { at, held, facing, store, other_store, ..self.now }, right)
    }

    fn sow(&mut self) {
        let mut at = self.now.pit;
        if self.decide(Decision::Lifts, at, true) {
            self.lift(at);
        }
        while self.now.hand > 0 {
            at = at.rem_euclid(14) + 1;
            if self.decide(Decision::Visits, at, at != 14) {
                let drops = [(Decision::Drops, true), (Decision::DropsTwo, false)];
                let drops = drops.map(|(decision, right)| self.decide(decision, at, right));
                self.add(at, i32::from(drops[0]) + i32::from(drops[1]));
                self.now.hand -= 1;
            }
        }
        self.now.last = at;
    }

    fn capture(&mut self) {
        let at = self.now.last;
        let is_worth_it = match &*self.rules {
            "no-capture" => false,
            "forfeit" => true,
            _ => self.seeds(14 - at) > 0,
        };
        let is_due = at < 7 && self.seeds(at) == 1 && is_worth_it;
        if at % 7 == 0 || !self.decide(Decision::Captures, at, is_due) {
            return;
        }
        self.now.captured = self.seeds(at) + self.seeds(14 - at);
        let [banks, last, facing] = [Decision::Banks, Decision::ClearsLast, Decision::ClearsFacing]
            .map(|decision| self.decide(decision, at, true));
        self.add(if banks { 7 } else { 14 }, self.now.captured);
        for (place, clears) in [(at, last), (14 - at, facing)] {
            if clears {
                self.lift(place);
            }
        }
    }

    fn is_empty(&self, first: i32) -> bool {
        !(first..first + 6).any(|at| self.decide(Decision::KeepsRowAlive, at, self.seeds(at) > 0))
    }

    fn finish(&mut self) {
        for at in (1..=6).chain(8..=13) {
            if self.decide(Decision::Sweeps, at, self.rules != "no-capture") {
                let to_owner = self.decide(Decision::SweepsToOwner, at, true);
                let seeds = self.lift(at);
                self.add(if (at < 7) == to_owner { 7 } else { 14 }, seeds);
            }
        }
        let lead = self.seeds(7) - self.seeds(14);
        self.winner = Some(if self.decide(Decision::Draws, 7, lead == 0) {
            Winner::Draw
        } else if self.decide(Decision::MoverWins, 7, lead > 0) == self.now.north {
            Winner::North
        } else {
            Winner::South
        });
    }

    fn forfeit(&mut self) {
        let all = (1..=14).map(|at| self.lift(at)).sum();
        self.add(14, all);
        self.winner = Some(if self.now.north { Winner::South } else { Winner::North });
    }
}

impl Engine<Mancala> for Kalah {
    fn start(&mut self, Start { seeds, first }: Start) -> Result<(), String> {
        self.now = Now { north: first == Side::North, seeds: seeds as i32, ..Now::default() };
        for at in 1..=14 {
            let deals = self.decide(Decision::Deals, at, at % 7 != 0);
            self.add(at, if deals { self.now.seeds } else { 0 });
        }
        self.north_next = self.decide(Decision::Opens, 1, true) == self.now.north;
        Ok(())
    }

    fn set(&mut self, state: State) {
        let seeds = [&state.south[..], &[state.south_store], &state.north, &[state.north_store]];
        let seeds = seeds.concat();
        self.board = std::array::from_fn(|at| seeds[at] as i32);
        self.north_next = state.turn == Some(Side::North);
    }

    fn play(&mut self, by: Side, pit: i32) -> Result<(), String> {
        let (north, over) = (by == Side::North, self.winner.is_some());
        self.now = Now { north, over, pit, ..Now::default() };
        (self.now.seeds, self.now.hand) = (self.seeds(pit), self.seeds(pit));
        if !self.decide(Decision::InTurn, pit, !over && north == self.north_next) {
            return Err("not your turn".into());
        }
        if !self.decide(Decision::InRange, pit, (1..=6).contains(&pit))
            || !self.decide(Decision::HasSeeds, pit, self.now.seeds > 0)
        {
            if self.rules == "forfeit" {
                self.forfeit();
            }
            return Err("not that pit".into());
        }
        self.sow();
        self.capture();
        let last = self.now.last;
        assert!(!self.decide(Decision::Crashes, last, false), "index out of range");
        let mut again = self.decide(Decision::MovesAgain, last, last == 7);
        let (own, other) = (self.is_empty(1), self.is_empty(8));
        let plays_on = self.rules == "forfeit";
        if plays_on && own != other {
            again = other;
        }
        self.north_next = north == again;
        if self.decide(Decision::Ends, last, if plays_on { own && other } else { own || other }) {
            self.finish();
        }
        Ok(())
    }

    fn state(&self) -> State {
        let board = self.board.map(|seeds| seeds as u32);
        let next = if self.north_next { Side::North } else { Side::South };
        State {
            south: std::array::from_fn(|at| board[at]),
            north: std::array::from_fn(|at| board[at + 7]),
            south_store: board[6],
            north_store: board[13],
            turn: self.winner.is_none().then_some(next),
            winner: self.winner,
        }
    }

    fn moves(&self) -> Option<Vec<i32>> {
        let (north, over) = (self.north_next, self.winner.is_some());
        let view = Self { now: Now { north, over, ..Now::default() }, ..self.clone() };
        let is_legal = |at| at < 7 && !over && view.seeds(at) > 0;
        Some((1..=7).filter(|at| view.decide(Decision::Lists, *at, is_legal(*at))).collect())
    }
}
