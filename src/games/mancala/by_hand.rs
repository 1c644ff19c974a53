//! What the search and the bot need to know of Mancala, beyond its rules.

use serde::Deserialize;

use super::rules::{self, Mancala};
use super::state::{Place, Side, State, Winner};
use crate::engine::{self, Request, to_state};
use crate::model::{Handwritten, Rulebook, Strategy, Trace, Variant, WIN};

pub fn rulebook() -> Rulebook {
    Rulebook::new(Mancala).with_hand(&Mancala).with_bot(Mancala)
}

impl Handwritten for Mancala {
    fn is_reachable(&self, variant: &Variant, position: &engine::State) -> bool {
        let state = State::deserialize(position).unwrap_or_default();
        let trace = &mut Trace::new(variant, &[]);
        state.turn.is_some_and(|mover| !rules::is_over(&state, mover, mover, trace))
    }

    /// With both rows kept alive and the last pit filled, and then with only the former.
    fn plainer(&self, before: &engine::State, request: &Request) -> Vec<engine::State> {
        let positions = || {
            let Request::Move { choice, .. } = request else { return None };
            let before = State::deserialize(before).ok()?;
            let mover = before.turn?;
            let has_seeds = |pit: &usize| (1..=6).contains(pit) && before.row(mover)[pit - 1] > 0;
            let pit = usize::deserialize(choice).ok().filter(has_seeds)?;
            let last = rules::sow(
                &mut { before },
                mover,
                Place::Pit(mover, pit),
                &mut Trace::new(&Variant::default(), &[]),
            );
            let spare = |side| {
                let is_idle = |at: &usize| {
                    let (own, facing) = (Place::Pit(side, *at), Place::Pit(side.other(), 7 - at));
                    own != Place::Pit(mover, pit) && own != last && facing != last
                };
                (1..=6).find(is_idle).map(|at| Place::Pit(side, at))
            };
            let (own, other) = (spare(mover)?, spare(mover.other())?);
            let played = Place::Pit(mover, pit);
            // Two more seeds in the hand carry a sowing past the store.
            let plainest = match last {
                Place::Store(_) => vec![own, other, played, last.after(2)],
                Place::Pit(..) => vec![own, other, last],
            };
            Some([plainest, vec![own, other]].map(|places| topped_up(before, played, &places)))
        };
        positions().iter().flatten().flatten().map(to_state).collect()
    }
}

/// With two more seeds in each of `places`, from the fullest place that is not `played`.
/// Some engines count on 48 seeds, so only a smaller game may gain any.
fn topped_up(mut state: State, played: Place, places: &[Place]) -> Option<State> {
    for place in places {
        let others = (1..14).map(|steps| played.after(steps)).filter(|one| !places.contains(one));
        let fullest = others.max_by_key(|one| state.seeds(*one))?;
        let (held, total) = (state.seeds(fullest), state.total());
        *state.seeds_mut(fullest) = held.checked_sub(2).or((total < 48).then_some(held))?;
        *state.seeds_mut(*place) += 2;
    }
    Some(state)
}

impl Strategy for Mancala {
    const BUDGET: usize = 5000;
    const FIRST: Side = Side::South;

    fn turn(state: &State) -> Option<Side> {
        state.turn
    }

    fn lead(state: &State) -> i32 {
        match state.winner {
            Some(Winner::South) => WIN,
            Some(Winner::North) => -WIN,
            _ => state.south_store as i32 - state.north_store as i32,
        }
    }

    fn rank(_: &State, pits: &mut [i32]) {
        pits.reverse();
    }
}
