//! What the search and the bot need to know of Mancala, beyond its rules.

use serde::Deserialize;
use serde_json::Value;

use super::position::{Place, Position};
use super::rules::{self, Kalah};
use super::sow::sow;
use super::state::{Mancala, Side, Winner};
use crate::engine::{self, Request, to_state};
use crate::model::{BadMove, Handwritten, Rulebook, Strategy, Trace, Variant, WIN};

const EMPTY_PIT: BadMove = BadMove { name: "empty-pit", words: "a move from an empty pit" };
const BAD_PIT: BadMove =
    BadMove { name: "bad-pit", words: "a move from a pit that does not exist" };

pub fn rulebook() -> Rulebook {
    with_pits(6).resizable(with_pits)
}

fn with_pits(pits: i32) -> Rulebook {
    Rulebook::new(Kalah { pits }).known_as::<Mancala>().with_hand(&Mancala).with_bot(Kalah { pits })
}

impl Handwritten for Mancala {
    fn is_reachable(&self, variant: &Variant, position: &engine::State) -> bool {
        let state = Position::deserialize(position).unwrap_or_default();
        let trace = &mut Trace::new(variant, &[]);
        state.turn.is_some_and(|mover| !rules::is_over(&state, mover, mover, trace))
    }

    fn bad_moves(&self) -> &'static [BadMove] {
        &[EMPTY_PIT, BAD_PIT]
    }

    fn bad_move(&self, before: &engine::State, by: &Value, pit: &Value) -> Option<BadMove> {
        let row = before.get(by.as_str()?)?;
        match pit.as_u64().and_then(|pit| row.get((pit as usize).checked_sub(1)?)) {
            None => Some(BAD_PIT),
            Some(seeds) => (seeds == 0 && !engine::has_winner(before)).then_some(EMPTY_PIT),
        }
    }

    /// With both rows kept alive and the last pit filled, and then with only the former.
    fn plainer(&self, before: &engine::State, request: &Request) -> Vec<engine::State> {
        let positions = || {
            let Request::Move { choice, .. } = request else { return None };
            let before = Position::deserialize(before).ok()?;
            let (mover, pits) = (before.turn?, 1..=before.pits());
            let pit = i32::deserialize(choice).ok().filter(|pit| pits.contains(pit))?;
            let played = Some(Place::Pit(mover, pit)).filter(|pit| before.seeds(*pit) > 0)?;
            let plain = Variant::default();
            let last = sow(&mut before.clone(), mover, played, &mut Trace::new(&plain, &[]));
            let spare = |side: Side| {
                let is_idle = |at: &i32| {
                    let facing = before.mirrored(Place::Pit(side.other(), *at));
                    ![played, last].contains(&Place::Pit(side, *at)) && facing != last
                };
                pits.clone().find(is_idle).map(|at| Place::Pit(side, at))
            };
            let (own, other) = (spare(mover)?, spare(mover.other())?);
            // Two more seeds in the hand carry a sowing past the store.
            let plainest = match last {
                Place::Store(_) => vec![own, other, played, before.after(last, 2)],
                Place::Pit(..) => vec![own, other, last],
            };
            let with = |places: Vec<_>| topped_up(before.clone(), played, &places);
            Some([plainest, vec![own, other]].map(with))
        };
        positions().iter().flatten().flatten().map(to_state).collect()
    }
}

/// With two more seeds in each of `places`, from the fullest place that is not `played`.
/// Some engines count on the usual number of seeds, so only a smaller game may gain any.
fn topped_up(mut state: Position, played: Place, places: &[Place]) -> Option<Position> {
    for place in places {
        let others = (1..state.places()).map(|steps| state.after(played, steps));
        let fullest =
            others.filter(|one| !places.contains(one)).max_by_key(|it| state.seeds(*it))?;
        let (held, is_smaller) = (state.seeds(fullest), state.total() < 8 * state.pits() as u32);
        *state.seeds_mut(fullest) = held.checked_sub(2).or(is_smaller.then_some(held))?;
        *state.seeds_mut(*place) += 2;
    }
    Some(state)
}

impl Strategy for Kalah {
    const BUDGET: usize = 5000;

    fn first(&self) -> Side {
        Side::South
    }

    fn turn(state: &Position) -> Option<Side> {
        state.turn
    }

    fn lead(&self, state: &Position) -> i32 {
        match state.winner {
            Some(Winner::South) => WIN,
            Some(Winner::North) => -WIN,
            _ => state.south_store as i32 - state.north_store as i32,
        }
    }

    fn rank(_: &Position, pits: &mut [i32]) {
        pits.reverse();
    }
}
