//! The rules, written to be read. Every grade rests on this file.

use std::cmp::Ordering;

use super::state::{Place, Side, Start, State, Winner};
use crate::base::text::count;
use crate::engine::Game;
use crate::model::{Fact, GameSchema, Refusal, Rules, Trace};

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
        trace.fact("chosen", seeds);
        let mut state =
            State { turn: Side::named(&trace.word("begins", first.name())), ..State::default() };
        for side in Side::BOTH {
            trace.within(|trace| {
                trace.fact("row", side.name());
                *state.seeds_mut(Place::Store(side)) = trace.number("store-starts", 0);
                for pit in 1..=6 {
                    trace.fact("place-pit", pit);
                    *state.seeds_mut(Place::Pit(side, pit)) = trace.number("seeds-each", seeds);
                }
            });
        }
        Ok(state)
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<i32> {
        let mut mover = state.turn.filter(|_| state.winner.is_none());
        if mover.is_none() && trace.decide("lists-after-end", false) {
            mover = Side::BOTH.into_iter().find(|side| !state.is_empty(*side));
        }
        let Some(mover) = mover else { return Vec::new() };
        let trace = &mut trace.supposing(mover.name());
        let listed = |pit: i32| {
            trace.fact("pit", pit);
            trace.fact("pit-from-far-end", 7 - pit);
            let has_seeds = note_pit(state, mover, pit, trace) > 0;
            trace.decide("listed", has_seeds).then(|| trace.number("listed-as", pit))
        };
        let mut pits: Vec<_> = (1..=6).filter_map(listed).collect();
        if trace.decide("lists-store", false) && state.seeds(Place::Store(mover)) > 0 {
            pits.push(7);
        }
        pits
    }

    fn play(
        &self,
        state: &mut State,
        mover: Side,
        pit: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        let (before, is_on) = (*state, state.turn.is_some() && state.winner.is_none());
        trace.fact("opponent", mover.other().name());
        trace.require("in-play", is_on, "the game is over")?;
        let is_due = state.turn != Some(mover.other());
        trace.fact("out-of-turn", !is_due);
        trace.fact("side-to-move", state.turn.unwrap_or(mover).name());
        trace.require("own-turn", is_due, "it is the other side's turn")?;
        let mover = side(trace, "plays-for", mover);
        let origin =
            choose_pit(state, mover, pit, trace).inspect_err(|_| punish(state, mover, trace))?;
        let last = sow(state, mover, origin, trace);
        let sown = *state;
        capture(&before, state, mover, last, trace);
        trace.fact("has-captured", *state != sown);
        let next = pass_turn(state, mover, last, trace);
        trace.fact("over-before-move", before.has_empty_row());
        trace.fact("over-before-capture", sown.has_empty_row());
        if is_over(state, mover, next, trace) {
            let unswept = *state;
            sweep(state, mover, trace);
            declare_winner([&before, &unswept], state, mover, trace);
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

/// A decision on whom something is for.
fn side(trace: &mut Trace, name: &'static str, side: Side) -> Side {
    Side::named(&trace.word(name, side.name())).unwrap_or(side)
}

/// The mover must choose one of their own pits that holds seeds.
fn choose_pit(state: &State, mover: Side, pit: i32, trace: &mut Trace) -> Result<Place, Refusal> {
    trace.fact("pit-from-far-end", 7 - i64::from(pit));
    trace.fact("pit-counted-round", (i64::from(pit) - 1).rem_euclid(6) + 1);
    let pit = trace.number("pit", pit);
    trace.require("pit-exists", (1..=6).contains(&pit), "pits are numbered 1 to 6")?;
    let seeds = note_pit(state, mover, pit, trace);
    trace.require("has-seeds", seeds > 0, "that pit is empty")?;
    Ok(Place::numbered(mover, pit))
}

/// Returns its seeds.
fn note_pit(state: &State, mover: Side, pit: i32, trace: &mut Trace) -> u32 {
    let seeds = state.seeds(Place::numbered(mover, pit));
    trace.fact("seeds", seeds);
    trace.fact("twin-has-seeds", state.seeds(Place::numbered(mover.other(), pit)) > 0);
    seeds
}

/// A bad pit costs nothing, unless it forfeits every seed and the game.
fn punish(state: &mut State, mover: Side, trace: &mut Trace) {
    let opponent = mover.other();
    if trace.decide("loses-turn", false) {
        state.turn = Some(opponent);
    } else if trace.follows("illegal", "forfeit") {
        let seeds = std::mem::take(state).total();
        *state.seeds_mut(Place::Store(opponent)) = seeds;
        state.winner = Some(opponent.into());
    }
}

/// Lifts the pit's seeds and drops them one by one, counter-clockwise, skipping the opponent's
/// store. Returns where the last one fell.
pub fn sow(state: &mut State, mover: Side, origin: Place, trace: &mut Trace) -> Place {
    let (pit, seeds) = (origin.number(), state.seeds(origin));
    *state.seeds_mut(origin) = trace.number("left-behind", 0);
    let lifted = || count(seeds as usize, "seed");
    trace.tell(state, || format!("{} sows {} from pit {pit}.", mover.name(), lifted()));
    let mut in_hand = trace.number("hand", seeds);
    let skipped = Place::Store(side(trace, "skipped-store", mover.other()));
    let (mut place, mut last, mut steps, mut wrapped) = (origin, origin, 0, false);
    while in_hand > 0 {
        steps += 1;
        trace.within(|trace| {
            trace.fact("first-step", steps == 1);
            place = place.after(trace.number("stride", 1));
            trace.fact("last-seed", in_hand == 1);
            trace.fact("come-round", pit + steps > 14);
            trace.fact("second-lap", steps > 14);
            trace.fact("origin", place == origin);
            trace.fact(
                "up-to-origin",
                matches!(place, Place::Pit(row, at) if row == mover && at <= pit),
            );
            trace.fact("held", state.seeds(place));
            trace.fact("place-pit", place.number());
            trace.fact("place", place.seen_by(mover));
            let skips = trace.decide("skips", place == skipped);
            let handful = trace.number("handful", 1).min(in_hand);
            last = place;
            if !skips {
                last = drop_seeds(state, place, handful, trace);
                wrapped |= matches!(place, Place::Pit(side, _) if side != mover);
            }
            if trace.decide("uses-seed", !skips) {
                in_hand -= handful;
            }
        });
    }
    trace.fact("wrapped", wrapped);
    trace.fact("passes-own-store", pit + steps > 7);
    trace.fact("passes-other-store", pit + steps > 14);
    trace.fact("in-store-by-fourteen", (pit as u32 + seeds) % 14 == 7);
    trace.fact("last-held", state.seeds(last).saturating_sub(1));
    trace.fact("ends-at-origin", last == origin);
    trace.fact("last-pit", last.number());
    trace.fact("lands", last.seen_by(mover));
    last
}

/// Returns where the sowing has got to.
fn drop_seeds(state: &mut State, place: Place, seeds: u32, trace: &mut Trace) -> Place {
    let place = if trace.decide("from-far-end", false) { place.mirrored() } else { place };
    let target = if trace.decide("on-other-side", false) { place.after(7) } else { place };
    let kept = trace.number("kept", state.seeds(target));
    *state.seeds_mut(target) = kept + trace.number("dropped", seeds);
    trace.show(state);
    place
}

/// A last seed alone in an own pit goes to the store, along with the pit opposite.
fn capture(before: &State, state: &mut State, mover: Side, last: Place, trace: &mut Trace) {
    let Place::Pit(row, pit) = last else { return };
    trace.fact("was-empty", before.seeds(last) == 0);
    let mover = side(trace, "capturer", mover);
    if !trace.decide("alone", state.seeds(last) == 1) || !trace.decide("own-row", row == mover) {
        return;
    }
    let facing = trace.number("facing-pit", 7 - pit as i32);
    let opposite = Place::numbered(row.other(), facing);
    let prey = state.seeds(Place::numbered(row.other(), trace.number("tested-pit", facing)));
    trace.fact("prey", prey);
    trace.fact("faced-seeds", before.seeds(opposite) > 0);
    trace.fact("mirror-has-seeds", state.seeds(last.mirrored()) > 0);
    let has_prey = trace.decide("faces-seeds", prey > 0);
    let is_allowed =
        trace.follows("capture", "always") || has_prey && !trace.follows("capture", "none");
    if trace.decide("captures", is_allowed) {
        trace.show(state);
        let emptied = Place::numbered(row.other(), trace.number("emptied-pit", facing));
        let counted = Place::numbered(row.other(), trace.number("counted-pit", facing));
        let parts = [("facing", [counted, emptied]), ("last-seed", [last, last])];
        let parts = parts.map(|(part, pits)| (("part", part.into()), pits));
        bank(
            state,
            parts,
            mover,
            ["capture-store", "capture-keeps", "takes", "capture-leaves", "captured"],
            trace,
        );
        let taken = || count(prey as usize + 1, "seed");
        trace.tell(state, || format!("{} captures {}.", mover.name(), taken()));
    }
}

/// Empties `pits`, each known by a fact, into `owner`'s store. Only a fault counts another pit than
/// it empties. A capture and the sweep name the
/// decisions differently, since an engine gets one of them wrong and not the other.
fn bank(
    state: &mut State,
    pits: impl IntoIterator<Item = ((&'static str, Fact), [Place; 2])>,
    owner: Side,
    [whose, keeps, takes, leaves, adds]: [&'static str; 5],
    trace: &mut Trace,
) {
    let store = Place::Store(side(trace, whose, owner));
    trace.fact("store-twice", 2 * state.seeds(store));
    *state.seeds_mut(store) = trace.number(keeps, state.seeds(store));
    for ((name, value), [counted, emptied]) in pits {
        let seeds = state.seeds(counted);
        trace.within(|trace| {
            trace.fact("held", seeds);
            trace.fact(name, value);
            if seeds + state.seeds(emptied) > 0 && trace.decide(takes, true) {
                *state.seeds_mut(emptied) = trace.number(leaves, 0);
                *state.seeds_mut(store) += trace.number(adds, seeds);
            }
        });
    }
}

/// Gives the turn to whoever is next, and returns that side.
fn pass_turn(state: &mut State, mover: Side, last: Place, trace: &mut Trace) -> Side {
    let in_store = last == Place::numbered(mover, trace.number("store-place", 7));
    let had_turn = side(trace, "turn-from", mover);
    let due = if trace.decide("moves-again", in_store) { had_turn } else { had_turn.other() };
    let is_stuck = state.is_empty(due) && trace.follows("end", "board-empty");
    let next = if trace.decide("passed-over", is_stuck) { due.other() } else { due };
    trace.fact("next", next.name());
    state.turn = Some(next);
    next
}

pub fn is_over(state: &State, mover: Side, next: Side, trace: &mut Trace) -> bool {
    let [south, north] =
        Side::BOTH.map(|side| trace.within(|trace| is_bare(state, side, mover, trace)));
    let is_empty = |side| if side == Side::South { south } else { north };
    trace.fact("majority", 2 * state.south_store.max(state.north_store) > state.total());
    trace.fact("mover-has-majority", 2 * state.seeds(Place::Store(mover)) > state.total());
    trace.fact("south-row-empty", south);
    trace.fact("north-row-empty", north);
    trace.fact("own-row-empty", is_empty(mover));
    trace.fact("other-row-empty", is_empty(mover.other()));
    let ends = if trace.follows("end", "row-empty") {
        south || north
    } else if trace.follows("end", "mover-stuck") {
        is_empty(next)
    } else {
        south && north
    };
    trace.decide("ends", ends)
}

fn is_bare(state: &State, side: Side, mover: Side, trace: &mut Trace) -> bool {
    trace.fact("is-own-row", side == mover);
    trace.fact("row", side.name());
    if state.seeds(Place::Store(side)) > 0 && trace.decide("store-counts", false) {
        return false;
    }
    !(1..).zip(state.row(side)).filter(|(_, seeds)| **seeds > 0).any(|(pit, seeds)| {
        trace.fact("held", *seeds);
        trace.fact("place-pit", pit);
        trace.decide("counts", true)
    })
}

/// The seeds that are left go to their owner.
fn sweep(state: &mut State, mover: Side, trace: &mut Trace) {
    let before = *state;
    for side in Side::BOTH {
        trace.within(|trace| {
            trace.fact("is-own-row", side == mover);
            trace.fact("row", side.name());
            trace.fact("non-owner", side.other().name());
            if !trace.follows("sweep", "none") {
                let pits =
                    (1..=6).map(|pit| (("place-pit", pit.into()), [Place::Pit(side, pit); 2]));
                bank(
                    state,
                    pits,
                    side,
                    ["sweep-store", "sweep-keeps", "sweeps", "sweep-leaves", "swept"],
                    trace,
                );
            }
        });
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
fn declare_winner(
    [before, unswept]: [&State; 2],
    state: &mut State,
    mover: Side,
    trace: &mut Trace,
) {
    let [south, north] = Side::BOTH.map(|side| {
        trace.within(|trace| {
            trace.fact("row", side.name());
            trace.fact("score-before-move", before.seeds(Place::Store(side)));
            trace.fact("score-before-sweep", unswept.seeds(Place::Store(side)));
            trace.fact(
                "score-with-row",
                state.seeds(Place::Store(side)) + state.row(side).iter().sum::<u32>(),
            );
            trace.number("score", state.seeds(Place::Store(side)))
        })
    });
    let [winner, loser] = match south.cmp(&north) {
        Ordering::Greater => ["south", "north"],
        Ordering::Less => ["north", "south"],
        Ordering::Equal => ["draw", "draw"],
    };
    trace.fact("loser", loser);
    trace.fact("margin", south.abs_diff(north));
    trace.fact("mover-wins", winner == mover.name());
    trace.fact("tie", south == north);
    state.winner = match &*trace.word("winner", winner) {
        "draw" => Some(Winner::Draw),
        side => Side::named(side).map(Winner::from),
    };
    if trace.decide("turn-ends", true) {
        state.turn = None;
    }
}
