//! The reference with known faults put in: each replaces one phase of a move, from outside.

use super::faults::FAULTS;
use super::rules::{self, Capture, End, Illegal, Rules};
use super::state::{Place, Side, State, Winner};
use crate::model::Fault;

/// For each side, one bit for each entry of [`FAULTS`].
#[derive(Clone, Copy)]
pub struct Faulty([u32; 2]);

/// One move, with the faults of the side that makes it.
struct Turn {
    rules: Rules,
    mover: Side,
    faults: u32,
}

struct Sown {
    last: Place,
    /// Whether the seeds went on past the mover's own store.
    wrapped: bool,
}

fn bit(id: &str) -> u32 {
    1 << FAULTS.iter().position(|known| known.id == id).expect("the id is in the catalogue")
}

impl Faulty {
    pub fn new(faults: &[Fault]) -> Self {
        let of = |side: Side| faults.iter().filter(move |fault| fault.affects(side.name()));
        Self(Side::BOTH.map(|side| of(side).fold(0, |bits, fault| bits | bit(fault.known.id))))
    }

    pub fn play(
        self,
        rules: Rules,
        state: &mut State,
        mover: Side,
        pit: i32,
    ) -> Result<(), Illegal> {
        let turn = Turn { rules, mover, faults: self.0[mover as usize] }.under_other_variant();
        let Some(pit) = turn.validate(state, pit)? else { return Ok(()) };
        let sown = turn.sow(state, pit);
        turn.capture(state, &sown);
        let next = turn.pass_turn(state, &sown);
        if turn.is_over(state, next, &sown) {
            turn.finish(state);
        }
        Ok(())
    }
}

impl Turn {
    fn has(&self, id: &str) -> bool {
        self.faults & bit(id) != 0
    }

    fn under_other_variant(mut self) -> Self {
        if self.has("empty-capture") {
            self.rules.capture = Capture::Always;
        }
        if self.has("no-capture") {
            self.rules.capture = Capture::None;
        }
        if self.has("ends-when-mover-stuck") {
            self.rules.end = End::MoverStuck;
        }
        self.rules.sweep &= !self.has("no-sweep");
        self
    }

    /// `None` for a move that is accepted although there is nothing to sow.
    fn validate(&self, state: &mut State, pit: i32) -> Result<Option<usize>, Illegal> {
        let pit = if pit == 0 && self.has("pit-zero-wraps") { 6 } else { pit };
        let turn =
            if self.has("out-of-turn") { state.turn.and(Some(self.mover)) } else { state.turn };
        match rules::validate(&State { turn, ..*state }, self.mover, pit) {
            Ok(pit) => Ok(Some(pit)),
            Err(Illegal::EmptyPit) if self.has("empty-pit-is-a-pass") => {
                state.turn = Some(self.mover.other());
                Ok(None)
            }
            Err(why @ (Illegal::EmptyPit | Illegal::NoSuchPit))
                if self.has("refusal-passes-turn") =>
            {
                state.turn = Some(self.mover.other());
                Err(why)
            }
            Err(why) => {
                self.rules.punish(state, self.mover, why);
                Err(why)
            }
        }
    }

    fn sow(&self, state: &mut State, pit: usize) -> Sown {
        let (own_store, other_store) = (Place::Store(self.mover), Place::Store(self.mover.other()));
        let origin = Place::Pit(self.mover, pit);
        let sows_other_store = self.has("sows-opponent-store");
        let eats_seed = self.has("skipped-store-eats-seed") && !sows_other_store;
        let skipped = [
            (!sows_other_store && !eats_seed).then_some(other_store),
            self.has("skips-own-store").then_some(own_store),
            self.has("lap-skips-origin").then_some(origin),
            self.has("skips-last-opponent-pit").then_some(Place::Pit(self.mover.other(), 6)),
        ];
        let first = if pit == 5 && self.has("wrap-skips-pit") { own_store } else { origin.next() };
        let round = std::iter::successors(Some(first), |place| Some(place.next()));
        let mut sown = Sown { last: origin, wrapped: false };
        for place in
            round.filter(|place| !skipped.contains(&Some(*place))).take(state.lift(origin) as usize)
        {
            *state.seeds_mut(place) += u32::from(!(eats_seed && place == other_store));
            sown.wrapped |= matches!(place, Place::Pit(side, _) if side != self.mover);
            sown.last = place;
        }
        sown
    }

    fn capture(&self, state: &mut State, sown: &Sown) {
        let Place::Pit(side, pit) = sown.last else { return };
        let facing = if self.has("wrong-opposite-pit") { pit } else { 7 - pit };
        let opposite = Place::Pit(side.other(), facing);
        let noticed = if side == self.mover {
            !(sown.wrapped && self.has("wrap-capture-missed"))
        } else {
            self.has("either-side-capture")
        };
        if noticed && state.seeds(sown.last) == 1 && self.rules.captures(state.seeds(opposite)) {
            state.bank(opposite, self.mover);
            if !self.has("capturer-stays") {
                state.bank(sown.last, self.mover);
            }
        }
    }

    fn pass_turn(&self, state: &mut State, sown: &Sown) -> Side {
        let missed =
            self.has("no-extra-turn") || (sown.wrapped && self.has("lap-extra-turn-missed"));
        // That engine passes the turn as usual, even to a side without seeds.
        let end = if self.has("ends-when-both-empty") { End::RowEmpty } else { self.rules.end };
        Rules { end, ..self.rules }.pass_turn(
            state,
            self.mover,
            sown.last == Place::Store(self.mover) && !missed,
        )
    }

    fn is_over(&self, state: &State, next: Side, sown: &Sown) -> bool {
        let end = if self.has("ends-when-both-empty") { End::BoardEmpty } else { self.rules.end };
        let untested = (sown.last == Place::Store(self.mover)
            && self.has("end-missed-after-extra-turn"))
            || (!state.is_empty(self.mover) && self.has("end-missed-after-capture"));
        !untested && Rules { end, ..self.rules }.is_over(state, next)
    }

    fn finish(&self, state: &mut State) {
        if self.rules.sweep && self.has("sweep-to-wrong-player") {
            state.bank_row(self.mover, self.mover.other());
        }
        self.rules.sweep(state);
        rules::declare_winner(state);
        if state.winner == Some(Winner::Draw) && self.has("tie-called-a-win") {
            state.winner = Some(Winner::North);
        }
    }
}
