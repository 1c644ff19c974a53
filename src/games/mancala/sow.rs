//! The rule of sowing, with its laps and relays.

use super::position::{Place, Position};
use super::state::Side;
use crate::base::text::count;
use crate::model::Trace;

/// How far a move's seeds have got.
struct Sowing {
    mover: Side,
    origin: Place,
    last: Place,
    steps: i32,
    wrapped: bool,
}

/// Sows the chosen pit and, in a relay, each pit in which a last seed joins others. Returns where
/// the very last seed fell.
pub fn sow(state: &mut Position, mover: Side, origin: Place, trace: &mut Trace) -> Place {
    let (pit, seeds, places) = (state.number(origin), state.seeds(origin), state.places());
    let mut sowing = Sowing { mover, origin, last: origin, steps: 0, wrapped: false };
    sow_once(state, &mut sowing, trace);
    if trace.follows("relay", "any") || trace.follows("relay", "own") {
        relay(state, &mut sowing, trace);
    }
    let Sowing { last, steps, wrapped, .. } = sowing;
    trace.fact("wrapped", wrapped);
    trace.fact("passes-own-store", pit + steps > state.store());
    trace.fact("passes-other-store", pit + steps > places);
    trace.fact("in-store-by-fourteen", (pit + seeds as i32) % places == state.store());
    trace.fact("last-held", state.seeds(last).saturating_sub(1));
    trace.fact("ends-at-origin", last == origin);
    trace.fact("last-pit", state.number(last));
    trace.fact("lands", last.seen_by(mover));
    last
}

fn relay(state: &mut Position, sowing: &mut Sowing, trace: &mut Trace) {
    // Each lap banks a seed, so only a fault gets this far.
    let most_steps = (state.total() as i32 + 1).saturating_mul(state.places());
    for relays in 0_usize.. {
        trace.fact("relay-count", relays);
        let Place::Pit(row, pit) = sowing.last else { return };
        trace.fact("last-held", state.seeds(sowing.last).saturating_sub(1));
        trace.fact("last-pit", pit);
        trace.fact("lands", sowing.last.seen_by(sowing.mover));
        let is_allowed = row == sowing.mover || trace.follows("relay", "any");
        let relays = trace.decide("relays", is_allowed && state.seeds(sowing.last) > 1);
        if !relays || sowing.steps > most_steps {
            return;
        }
        sow_once(state, sowing, trace);
    }
}

/// Lifts the last place's seeds and drops them one by one, counter-clockwise, skipping the
/// opponent's store.
fn sow_once(state: &mut Position, sowing: &mut Sowing, trace: &mut Trace) {
    let Sowing { mover, origin, last: mut place, steps: earlier, .. } = *sowing;
    let (pit, seeds) = (state.number(origin), state.seeds(place));
    *state.seeds_mut(place) = trace.number("left-behind", 0);
    let lifted = || count(seeds as usize, "seed");
    trace.tell(state, || match earlier {
        0 => format!("{} sows {} from pit {pit}.", mover.name(), lifted()),
        _ => format!("The last seed joins others, so {} sows on with {}.", mover.name(), lifted()),
    });
    let mut in_hand = trace.number("hand", seeds);
    let skipped = Place::Store(mover.other().decided("skipped-store", trace));
    let spares_origin = trace.follows("lap", "skips-origin");
    while in_hand > 0 {
        sowing.steps += 1;
        trace.within(|trace| {
            trace.fact("first-step", sowing.steps == 1);
            place = state.after(place, trace.number("stride", 1));
            trace.fact("last-seed", in_hand == 1);
            trace.fact("come-round", pit + sowing.steps > state.places());
            trace.fact("second-lap", sowing.steps > state.places());
            trace.fact("origin", place == origin);
            trace.fact(
                "up-to-origin",
                matches!(place, Place::Pit(row, at) if row == mover && at <= pit),
            );
            trace.fact("held", state.seeds(place));
            trace.fact("place-pit", state.number(place));
            trace.fact("place", place.seen_by(mover));
            let is_spared = spares_origin && place == origin && trace.decide("spared", true);
            let skips = is_spared || trace.decide("skips", place == skipped);
            let handful = trace.number("handful", 1).min(in_hand);
            sowing.last = place;
            if !skips {
                sowing.last = drop_seeds(state, place, handful, trace);
                sowing.wrapped |= matches!(place, Place::Pit(side, _) if side != mover);
            }
            if trace.decide("uses-seed", !skips) {
                in_hand -= handful;
            }
        });
    }
}

/// Returns where the sowing has got to.
fn drop_seeds(state: &mut Position, place: Place, seeds: u32, trace: &mut Trace) -> Place {
    let place = if trace.decide("from-far-end", false) { state.mirrored(place) } else { place };
    let target = if trace.decide("on-other-side", false) {
        state.after(place, state.store())
    } else {
        place
    };
    let kept = trace.number("kept", state.seeds(target));
    *state.seeds_mut(target) = kept + trace.number("dropped", seeds);
    trace.show(state);
    place
}
