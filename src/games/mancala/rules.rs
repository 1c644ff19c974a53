//! The rules, written to be read. Every grade rests on this file.

use super::state::{Place, Side, Start, State, Winner};
use crate::base::text::count;
use crate::engine::Game;
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// The game, for `impl Engine<Mancala>`. A move is a pit number, which may be outside 1 to 6.
#[derive(Debug, Clone, Copy)]
pub struct Mancala;

impl Game for Mancala {
    const NAME: &'static str = "mancala";
    type State = State;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

impl Rules for Mancala {
    fn schema(&self) -> GameSchema {
        include_str!("schema.yaml").parse().expect("the schema is valid")
    }

    fn start(&self, Start { seeds, first }: Start, trace: &mut Trace) -> Result<State, Refusal> {
        trace.fact("first", first.name());
        let row = [trace.number("seeds-each", seeds); 6];
        Ok(State { south: row, north: row, turn: Some(first), ..State::default() })
    }

    fn moves(&self, state: &State, _: &Trace) -> Vec<i32> {
        let pits = state.turn.into_iter().flat_map(|mover| (1..).zip(state.row(mover)));
        pits.filter(|(_, seeds)| **seeds > 0).map(|(pit, _)| pit).collect()
    }

    fn play(
        &self,
        state: &mut State,
        mover: Side,
        pit: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        trace.require("in-play", state.turn.is_some(), "the game is over")?;
        trace.require("own-turn", state.turn == Some(mover), "it is the other side's turn")?;
        let pit =
            choose_pit(state, mover, pit, trace).inspect_err(|_| punish(state, mover, trace))?;
        let last = sow(state, mover, pit, trace);
        capture(state, mover, last, trace);
        let next = pass_turn(state, mover, last == Place::Store(mover), trace);
        if is_over(state, mover, next, trace) {
            sweep(state, mover, trace);
            declare_winner(state, mover, trace);
            return Ok(());
        }
        trace.fact("turn-passes", next != mover);
        if next == mover && last == Place::Store(mover) {
            let who = mover.name();
            trace.tell(state, || format!("The last seed is in the store, so {who} moves again."));
        } else if next == mover {
            let who = mover.other().name();
            trace.tell(state, || format!("{who} has no seeds, and is passed over."));
        }
        Ok(())
    }
}

/// The mover must choose one of their own pits that holds seeds.
fn choose_pit(state: &State, mover: Side, pit: i32, trace: &mut Trace) -> Result<usize, Refusal> {
    let pit = trace.number("pit", pit);
    trace.require("pit-exists", (1..=6).contains(&pit), "pits are numbered 1 to 6")?;
    let pit = pit as usize;
    trace.require("has-seeds", state.seeds(Place::Pit(mover, pit)) > 0, "that pit is empty")?;
    Ok(pit)
}

/// A bad pit costs nothing, unless it forfeits every seed and the game.
fn punish(state: &mut State, mover: Side, trace: &mut Trace) {
    let opponent = mover.other();
    if trace.decide("loses-turn", false) {
        state.turn = Some(opponent);
    } else if trace.follows("illegal", "forfeit") {
        state.bank_row(mover, opponent);
        state.bank_row(opponent, opponent);
        state.bank(Place::Store(mover), opponent);
        (state.turn, state.winner) = (None, Some(opponent.into()));
    }
}

/// Lifts the pit's seeds and drops them one by one, counter-clockwise, skipping the opponent's
/// store. Returns where the last one fell.
pub fn sow(state: &mut State, mover: Side, pit: usize, trace: &mut Trace) -> Place {
    let origin = Place::Pit(mover, pit);
    let seeds = state.lift(origin) as usize;
    trace.fact("seeds", seeds);
    trace.tell(state, || format!("{} sows {} from pit {pit}.", mover.name(), count(seeds, "seed")));
    let (mut place, mut in_hand, mut steps, mut wrapped) = (origin, seeds, 0, false);
    while in_hand > 0 {
        (place, steps) = (place.next(), steps + 1);
        trace.fact("first-step", steps == 1);
        trace.fact("place", if place == origin { "origin" } else { place.seen_by(mover) });
        trace.fact("place-pit", place.number());
        if !trace.decide("skips", place == Place::Store(mover.other())) {
            *state.seeds_mut(place) += trace.number("dropped", 1_u32);
            in_hand -= 1;
            wrapped |= matches!(place, Place::Pit(side, _) if side != mover);
            trace.show(state);
        }
    }
    trace.fact("wrapped", wrapped);
    trace.fact("passes-other-store", pit + steps > 14);
    trace.fact("lands", place.seen_by(mover));
    place
}

/// A last seed alone in an own pit goes to the store, along with the pit opposite.
fn capture(state: &mut State, mover: Side, last: Place, trace: &mut Trace) {
    let Place::Pit(side, pit) = last else { return };
    if !trace.decide("alone", state.seeds(last) == 1) || !trace.decide("own-row", side == mover) {
        return;
    }
    let opposite = Place::Pit(side.other(), trace.number("facing-pit", 7 - pit));
    let has_prey = trace.decide("faces-seeds", state.seeds(opposite) > 0);
    let is_allowed =
        trace.follows("capture", "always") || has_prey && !trace.follows("capture", "none");
    if trace.decide("captures", is_allowed) {
        let taken = state.seeds(opposite) as usize + 1;
        trace.show(state);
        state.bank(opposite, mover);
        if trace.decide("takes-last-seed", true) {
            state.bank(last, mover);
        }
        trace.tell(state, || format!("{} captures {}.", mover.name(), count(taken, "seed")));
    }
}

/// Gives the turn to whoever is next, and returns that side.
fn pass_turn(state: &mut State, mover: Side, in_store: bool, trace: &mut Trace) -> Side {
    let due = if trace.decide("moves-again", in_store) { mover } else { mover.other() };
    let is_stuck = state.is_empty(due) && trace.follows("end", "board-empty");
    let next = if trace.decide("passed-over", is_stuck) { due.other() } else { due };
    state.turn = Some(next);
    next
}

pub fn is_over(state: &State, mover: Side, next: Side, trace: &mut Trace) -> bool {
    let [own, other] = [mover, mover.other()].map(|side| state.is_empty(side));
    trace.fact("own-row-empty", own);
    trace.fact("other-row-empty", other);
    let ends = if trace.follows("end", "row-empty") {
        own || other
    } else if trace.follows("end", "mover-stuck") {
        state.is_empty(next)
    } else {
        own && other
    };
    trace.decide("ends", ends)
}

/// The seeds that are left go to their owner.
fn sweep(state: &mut State, mover: Side, trace: &mut Trace) {
    let before = *state;
    for side in Side::BOTH {
        trace.fact("own-row-swept", side == mover);
        if !trace.follows("sweep", "none") {
            state.bank_row(
                side,
                if trace.decide("owner-sweeps", true) { side } else { side.other() },
            );
        }
    }
    let lead = |state: &State| state.south_store.cmp(&state.north_store);
    trace.fact("sweep-decides", lead(&before) != lead(state));
    if *state != before {
        trace.tell(state, || {
            "The game is over, and the seeds that are left go to their owner.".into()
        });
    }
}

/// The fuller store wins.
fn declare_winner(state: &mut State, mover: Side, trace: &mut Trace) {
    let winner = if trace.decide("tie", state.south_store == state.north_store) {
        Winner::Draw
    } else if trace.decide("south-wins", state.south_store > state.north_store) {
        Winner::South
    } else {
        Winner::North
    };
    trace.fact("mover-wins", winner == mover.into());
    (state.turn, state.winner) = (None, Some(winner));
}
