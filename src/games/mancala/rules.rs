//! The rules, written to be read. Every grade rests on this file and on `sow.rs`.

use std::cmp::Ordering;

use super::position::{AnyPits, Place, Position};
use super::sow::sow;
use super::state::{Side, Start, Winner};
use crate::base::text::count;
use crate::engine::Game;
use crate::model::{Fact, GameSchema, Refusal, Rules, Trace};

/// The game on a board of one size.
pub struct Kalah {
    pub pits: i32,
}

impl Game for Kalah {
    const NAME: &'static str = AnyPits::NAME;
    type State = Position;
    type Start = Start;
    type Side = Side;
    type Move = i32;
}

impl Rules for Kalah {
    fn schema(&self) -> GameSchema {
        let (pits, lap) = (self.pits, 2 * self.pits + 1);
        let numbers = [
            ("<pits>", pits),
            ("<pits-1>", pits - 1),
            ("<pits+1>", pits + 1),
            ("<lap>", lap),
            ("<lap-1>", lap - 1),
            ("<lap+1>", lap + 1),
            ("<lap*2>", lap * 2),
            ("<seeds>", 8 * pits),
            ("<seeds/2>", 4 * pits),
            ("<most>", 50_000 / pits),
        ];
        let fill =
            |text: String, (blank, number): (&str, i32)| text.replace(blank, &number.to_string());
        let text = numbers.into_iter().fold(include_str!("schema.yaml").to_owned(), fill);
        text.parse().expect("the schema is valid")
    }

    fn start(&self, Start { seeds, first }: Start, trace: &mut Trace) -> Result<Position, Refusal> {
        trace.fact("first", first.name());
        trace.fact("chosen", seeds);
        let turn = Side::named(&trace.word("begins", first.name()));
        let mut state = Position { turn, ..Position::empty(self.pits) };
        for side in Side::BOTH {
            trace.within(|trace| {
                trace.fact("row", side.name());
                *state.seeds_mut(Place::Store(side)) = trace.number("store-starts", 0);
                for pit in 1..=self.pits {
                    trace.fact("place-pit", pit);
                    *state.seeds_mut(Place::Pit(side, pit)) = trace.number("seeds-each", seeds);
                }
            });
        }
        Ok(state)
    }

    fn moves(&self, state: &Position, trace: &mut Trace) -> Vec<i32> {
        let mut mover = state.turn.filter(|_| state.winner.is_none());
        if mover.is_none() && trace.decide("lists-after-end", false) {
            mover = Side::BOTH.into_iter().find(|side| !state.is_empty(*side));
        }
        let Some(mover) = mover else { return Vec::new() };
        let trace = &mut trace.supposing(mover.name());
        let listed = |pit: i32| {
            trace.fact("pit", pit);
            trace.fact("pit-from-far-end", state.store() - pit);
            let has_seeds = note_pit(state, mover, pit, trace) > 0;
            trace.decide("listed", has_seeds).then(|| trace.number("listed-as", pit))
        };
        let mut pits: Vec<_> = (1..=state.pits()).filter_map(listed).collect();
        if trace.decide("lists-store", false) && state.seeds(Place::Store(mover)) > 0 {
            pits.push(state.store());
        }
        pits
    }

    fn play(
        &self,
        state: &mut Position,
        mover: Side,
        pit: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        let (before, is_on) = (state.clone(), state.turn.is_some() && state.winner.is_none());
        trace.fact("opponent", mover.other().name());
        trace.require("in-play", is_on, "the game is over")?;
        let is_due = state.turn != Some(mover.other());
        trace.fact("out-of-turn", !is_due);
        trace.fact("side-to-move", state.turn.unwrap_or(mover).name());
        trace.require("own-turn", is_due, "it is the other side's turn")?;
        let mover = mover.decided("plays-for", trace);
        let origin =
            choose_pit(state, mover, pit, trace).inspect_err(|_| punish(state, mover, trace))?;
        let last = sow(state, mover, origin, trace);
        let was_over = state.has_empty_row();
        let has_captured = capture(&before, state, mover, last, trace);
        trace.fact("has-captured", has_captured);
        let next = pass_turn(state, mover, last, trace);
        trace.fact("over-before-move", before.has_empty_row());
        trace.fact("over-before-capture", was_over);
        if is_over(state, mover, next, trace) {
            let unswept = state.clone();
            sweep(&unswept, state, mover, trace);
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

/// The mover must choose one of their own pits that holds seeds.
fn choose_pit(
    state: &Position,
    mover: Side,
    pit: i32,
    trace: &mut Trace,
) -> Result<Place, Refusal> {
    let pits = i64::from(state.pits());
    trace.fact("pit-from-far-end", pits + 1 - i64::from(pit));
    trace.fact("pit-counted-round", (i64::from(pit) - 1).rem_euclid(pits) + 1);
    let pit = trace.number("pit", pit);
    if !trace.decide("pit-exists", (1..=state.pits()).contains(&pit)) {
        return Err(format!("pits are numbered 1 to {pits}").into());
    }
    let seeds = note_pit(state, mover, pit, trace);
    trace.require("has-seeds", seeds > 0, "that pit is empty")?;
    Ok(state.numbered(mover, pit))
}

/// Returns its seeds.
fn note_pit(state: &Position, mover: Side, pit: i32, trace: &mut Trace) -> u32 {
    let seeds = state.seeds(state.numbered(mover, pit));
    trace.fact("seeds", seeds);
    trace.fact("twin-has-seeds", state.seeds(state.numbered(mover.other(), pit)) > 0);
    seeds
}

/// A bad pit costs nothing, unless it forfeits every seed and the game.
fn punish(state: &mut Position, mover: Side, trace: &mut Trace) {
    let opponent = mover.other();
    if trace.decide("loses-turn", false) {
        state.turn = Some(opponent);
    } else if trace.follows("illegal", "forfeit") {
        let seeds = std::mem::replace(state, Position::empty(state.pits())).total();
        *state.seeds_mut(Place::Store(opponent)) = seeds;
        state.winner = Some(opponent.into());
    }
}

/// A last seed alone in an own pit goes to the store, along with the pit opposite. Returns whether
/// that changed anything.
fn capture(
    before: &Position,
    state: &mut Position,
    mover: Side,
    last: Place,
    trace: &mut Trace,
) -> bool {
    let Place::Pit(row, pit) = last else { return false };
    trace.fact("was-empty", before.seeds(last) == 0);
    let mover = mover.decided("capturer", trace);
    if !trace.decide("alone", state.seeds(last) == 1) || !trace.decide("own-row", row == mover) {
        return false;
    }
    let facing = trace.number("facing-pit", state.store() - pit);
    let opposite = state.numbered(row.other(), facing);
    let prey = state.seeds(state.numbered(row.other(), trace.number("tested-pit", facing)));
    trace.fact("prey", prey);
    trace.fact("faced-seeds", before.seeds(opposite) > 0);
    trace.fact("mirror-has-seeds", state.seeds(state.mirrored(last)) > 0);
    let has_prey = trace.decide("faces-seeds", prey > 0);
    let is_allowed =
        trace.follows("capture", "always") || has_prey && !trace.follows("capture", "none");
    if !trace.decide("captures", is_allowed) {
        return false;
    }
    trace.show(state);
    let sown = state.clone();
    let emptied = state.numbered(row.other(), trace.number("emptied-pit", facing));
    let counted = state.numbered(row.other(), trace.number("counted-pit", facing));
    let last_seeds = usize::from(!trace.follows("capture", "opposite-only"));
    let parts = [("facing", [counted, emptied]), ("last-seed", [last, last])];
    let parts = parts.map(|(part, pits)| (("part", part.into()), pits));
    let decisions = ["capture-store", "capture-keeps", "takes", "capture-leaves", "captured"];
    bank(state, parts.into_iter().take(1 + last_seeds), mover, decisions, trace);
    let taken = || count(prey as usize + last_seeds, "seed");
    trace.tell(state, || format!("{} captures {}.", mover.name(), taken()));
    *state != sown
}

/// Empties `pits`, each known by a fact, into `owner`'s store. Only a fault counts another pit than
/// it empties. A capture and the sweep name the decisions differently, since an engine gets one of
/// them wrong and not the other.
fn bank(
    state: &mut Position,
    pits: impl IntoIterator<Item = ((&'static str, Fact), [Place; 2])>,
    owner: Side,
    [whose, keeps, takes, leaves, adds]: [&'static str; 5],
    trace: &mut Trace,
) {
    let store = Place::Store(owner.decided(whose, trace));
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
fn pass_turn(state: &mut Position, mover: Side, last: Place, trace: &mut Trace) -> Side {
    let in_store = last == state.numbered(mover, trace.number("store-place", state.store()));
    let earns_turn = in_store && !trace.follows("extra-turn", "none");
    let had_turn = mover.decided("turn-from", trace);
    let due = if trace.decide("moves-again", earns_turn) { had_turn } else { had_turn.other() };
    let is_stuck = state.is_empty(due) && trace.follows("end", "board-empty");
    let next = if trace.decide("passed-over", is_stuck) { due.other() } else { due };
    trace.fact("next", next.name());
    state.turn = Some(next);
    next
}

pub fn is_over(state: &Position, mover: Side, next: Side, trace: &mut Trace) -> bool {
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

fn is_bare(state: &Position, side: Side, mover: Side, trace: &mut Trace) -> bool {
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

/// Gives the seeds that are left to whoever the rules say.
fn sweep(before: &Position, state: &mut Position, mover: Side, trace: &mut Trace) {
    let to_owner = trace.follows("sweep", "to-owner");
    for side in Side::BOTH {
        trace.within(|trace| {
            trace.fact("is-own-row", side == mover);
            trace.fact("row", side.name());
            trace.fact("non-owner", side.other().name());
            if to_owner || trace.follows("sweep", "to-emptier") {
                let pit = |pit: i32| (("place-pit", pit.into()), [Place::Pit(side, pit); 2]);
                let decisions = ["sweep-store", "sweep-keeps", "sweeps", "sweep-leaves", "swept"];
                let taker = if to_owner { side } else { side.other() };
                bank(state, (1..=before.pits()).map(pit), taker, decisions, trace);
            }
        });
    }
    let [south, north] = Side::BOTH.map(|side| score(state, side, trace));
    trace.fact("sweep-decides", before.south_store.cmp(&before.north_store) != south.cmp(&north));
    trace.fact(
        "rows-decide",
        state.owned(Side::South).cmp(&state.owned(Side::North)) != south.cmp(&north),
    );
    if state != before {
        let taker = if to_owner { "their owner" } else { "the side whose row is empty" };
        trace.tell(state, || {
            format!("The game is over, and the seeds that are left go to {taker}.")
        });
    }
}

fn score(state: &Position, side: Side, trace: &Trace) -> u32 {
    if trace.follows("sweep", "counted") {
        state.owned(side)
    } else {
        state.seeds(Place::Store(side))
    }
}

/// The fuller store wins.
fn declare_winner(
    [before, unswept]: [&Position; 2],
    state: &mut Position,
    mover: Side,
    trace: &mut Trace,
) {
    let [south, north] = Side::BOTH.map(|side| {
        trace.within(|trace| {
            trace.fact("row", side.name());
            trace.fact("score-before-move", before.seeds(Place::Store(side)));
            trace.fact("score-before-sweep", unswept.seeds(Place::Store(side)));
            trace.fact("score-with-row", state.owned(side));
            trace.number("score", score(state, side, trace))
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
