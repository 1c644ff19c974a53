//! The situations that Mancala's rules cover, and positions built to reach the rare ones.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Mancala;
use super::draw::total_seeds;
use super::rules::{self, Capture, End, Illegal, Rules};
use super::state::{Place, Side, State, Winner};
use crate::engine::{self, Request, to_state};
use crate::model::{Probes, Situation, Variant};

/// What happened in a legal move.
struct Played {
    rules: Rules,
    mover: Side,
    pit: usize,
    seeds: u32,
    last: Place,
    sown: State,
    captured: State,
    after: State,
}

impl Played {
    fn wrapped(&self) -> bool {
        self.seeds as usize + self.pit > 7
    }

    fn in_store(&self) -> bool {
        self.last == Place::Store(self.mover)
    }

    /// The seeds facing a last seed that fell into an empty pit of `side`.
    fn alone_facing(&self, side: Side) -> Option<u32> {
        let Place::Pit(row, pit) = self.last else { return None };
        (row == side && self.sown.seeds(self.last) == 1)
            .then(|| self.sown.seeds(Place::Pit(side.other(), 7 - pit)))
    }

    fn can_capture(&self) -> bool {
        self.alone_facing(self.mover).is_some_and(|seeds| seeds > 0)
    }

    fn empties(&self, side: Side) -> bool {
        self.captured.is_empty(side)
    }

    fn empties_a_row(&self) -> bool {
        self.empties(self.mover) || self.empties(self.mover.other())
    }

    fn sweep_decides(&self) -> bool {
        let lead = |state: &State| state.south_store.cmp(&state.north_store);
        self.after.winner.is_some() && lead(&self.captured) != lead(&self.after)
    }
}

static STARTS: [Situation; 3] = [
    Situation::new("start", "north moves first"),
    Situation::new("start", "a start with other than four seeds"),
    Situation::new("start", "a new game"),
];

static REFUSALS: [(Illegal, Situation); 4] = [
    (Illegal::EmptyPit, Situation::new("invalid-move", "an empty pit")),
    (Illegal::NoSuchPit, Situation::new("invalid-move", "a pit outside 1 to 6")),
    (Illegal::OutOfTurn, Situation::new("invalid-move", "a move out of turn")),
    (Illegal::GameOver, Situation::new("invalid-move", "a move after the end")),
];

static LIST: Situation = Situation::new("invalid-move", "the legal moves are listed");
static LIST_AFTER_END: Situation = Situation::new("end-game", "moves are listed after the end");
/// Not a situation of the rules, but what an engine makes of a plain sowing.
static UNDUE_CAPTURE: Situation =
    Situation::new("capture", "the last seed lands in a pit that has seeds");

/// A case, whether the rules allow it at all, and whether a move is one.
type MoveCase = (Situation, fn(Rules) -> bool, fn(&Played) -> bool);

const ALWAYS: fn(Rules) -> bool = |_| true;
const CAPTURES: fn(Rules) -> bool = |rules| rules.capture != Capture::None;
const SWEEPS: fn(Rules) -> bool = |rules| rules.sweep && rules.end != End::BoardEmpty;

#[rustfmt::skip]
static MOVES: [MoveCase; 22] = [
    (Situation::new("end-game", "a tie"), ALWAYS, |m| m.after.winner == Some(Winner::Draw)),
    (Situation::new("end-game", "the sweep changes who is ahead"), SWEEPS, Played::sweep_decides),
    (Situation::new("end-game", "a capture empties the opponent's row"), CAPTURES, |m| m.empties(m.mover.other()) && m.captured != m.sown),
    (Situation::new("end-game", "a last seed in the store empties the mover's row"), ALWAYS, |m| m.empties(m.mover) && m.in_store()),
    (Situation::new("end-game", "the mover's row is emptied"), ALWAYS, |m| m.empties(m.mover)),
    (Situation::new("end-game", "the mover wins"), ALWAYS, |m| m.after.winner == Some(m.mover.into())),
    (Situation::new("end-game", "the mover loses"), ALWAYS, |m| m.after.winner == Some(m.mover.other().into())),
    (Situation::new("capture", "the last seed comes back to the emptied pit"), ALWAYS, |m| m.seeds == 13),
    (Situation::new("capture", "an own empty pit is reached after going round"), ALWAYS, |m| m.can_capture() && m.wrapped()),
    (Situation::new("capture", "the last seed lands in an own empty pit, facing seeds"), ALWAYS, Played::can_capture),
    (Situation::new("capture", "the last seed lands in an own empty pit, facing none"), ALWAYS, |m| m.alone_facing(m.mover) == Some(0)),
    (Situation::new("capture", "the last seed lands in an empty pit of the opponent"), ALWAYS, |m| m.alone_facing(m.mover.other()).is_some()),
    (Situation::new("extra-turn", "the last seed lands in the store after a lap"), ALWAYS, |m| m.in_store() && m.wrapped()),
    (Situation::new("extra-turn", "the last seed lands in the store"), ALWAYS, Played::in_store),
    (Situation::new("sow", "two laps or more"), ALWAYS, |m| m.seeds >= 26),
    (Situation::new("sow", "a whole lap"), ALWAYS, |m| m.seeds >= 13),
    (Situation::new("sow", "sowing passes the opponent's store"), ALWAYS, |m| m.seeds as usize + m.pit > 13),
    (Situation::new("sow", "sowing reaches the opponent's row"), ALWAYS, Played::wrapped),
    (Situation::new("sow", "sowing stays on the mover's side"), ALWAYS, |m| !m.wrapped()),
    (Situation::new("end-game", "the game goes on"), ALWAYS, |m| m.after.winner.is_none()),
    (Situation::new("end-turn", "the turn passes after a capture"), CAPTURES, |m| m.captured != m.sown && !m.empties_a_row()),
    (Situation::new("end-turn", "the turn passes"), ALWAYS, |m| m.after.turn == Some(m.mover.other())),
];

fn move_cases(rules: Rules, before: State, mover: Side, choice: i32) -> Vec<&'static Situation> {
    let pit = match rules::validate(&before, mover, choice) {
        Ok(pit) => pit,
        Err(why) => {
            return REFUSALS
                .iter()
                .filter(|(reason, _)| *reason == why)
                .map(|(_, case)| case)
                .collect();
        }
    };
    let (mut sown, mut after) = (before, before);
    let last = rules::sow(&mut sown, mover, pit);
    let mut captured = sown;
    rules.capture(&mut captured, mover, last);
    let _ = rules.play(&mut after, mover, choice);
    let played = Played {
        rules,
        mover,
        pit,
        seeds: before.row(mover)[pit - 1],
        last,
        sown,
        captured,
        after,
    };
    let found =
        MOVES.iter().filter(|(_, possible, is_one)| possible(played.rules) && is_one(&played));
    found.map(|(case, ..)| case).collect()
}

/// Whether a game under `rules` would still be going on here.
fn is_in_play(rules: Rules, state: &State) -> bool {
    state.turn.is_some_and(|mover| !state.is_empty(mover) && !rules.is_over(state, mover))
}

fn random_row(random: &mut Rng) -> [u32; 6] {
    let (filled, most) = [(0.25, 2), (0.3, 7), (0.6, 3), (0.7, 6), (1.0, 4)][random.usize(..5)];
    std::array::from_fn(|_| if random.f32() < filled { random.u32(1..=most) } else { 0 })
}

fn random_position(random: &mut Rng) -> Option<State> {
    let mover = Side::BOTH[random.usize(..2)];
    let mut state = State {
        south: random_row(random),
        north: random_row(random),
        turn: Some(mover),
        ..State::default()
    };
    if random.u8(..5) < 2 {
        let seeds = if random.bool() { random.u32(7..=20) } else { random.u32(13..=42) };
        *state.seeds_mut(Place::Pit(mover, random.usize(1..=6))) = seeds;
    }
    // Always 48 seeds, since some engines count on it.
    let sum = |row: [u32; 6]| row.iter().sum::<u32>();
    let stored = 48_u32.checked_sub(sum(state.south) + sum(state.north))?;
    let for_a_tie = (24 + random.u32(..3)).saturating_sub(sum(state.south) + random.u32(..3));
    state.south_store = if random.bool() { for_a_tie.min(stored) } else { random.u32(..=stored) };
    state.north_store = stored - state.south_store;
    Some(state)
}

/// Each of the mover's piles moved to the next pit with one seed fewer, which lands in the same place.
fn one_pit_on(state: State) -> impl Iterator<Item = State> {
    (1..6).filter_map(move |pit| {
        let (mover, mut next) = (state.turn?, state);
        let (from, to) = (Place::Pit(mover, pit), Place::Pit(mover, pit + 1));
        let seeds = next.lift(from).checked_sub(1).filter(|seeds| *seeds > 0)?;
        next.bank(to, mover);
        *next.seeds_mut(to) = seeds;
        *next.seeds_mut(Place::Store(mover)) += 1;
        Some(next)
    })
}

/// With two more seeds in each of `places`, from the fullest place that is not `played`.
fn topped_up(mut state: State, played: Place, places: &[Place]) -> Option<State> {
    for place in places {
        let all = std::iter::successors(Some(played.next()), |place| Some(place.next())).take(13);
        let fullest =
            all.filter(|one| !places.contains(one)).max_by_key(|one| state.seeds(*one))?;
        *state.seeds_mut(fullest) = state.seeds(fullest).checked_sub(2)?;
        *state.seeds_mut(*place) += 2;
    }
    Some(state)
}

/// The seeds that each pit should hold and does hold, as far as the engine reports them.
fn pits(expected: &engine::State, actual: &engine::State) -> Vec<(i64, i64)> {
    let row = |state: &engine::State, side| Vec::<i64>::deserialize(state.get(side)?).ok();
    let pairs = |side| Some(row(expected, side)?.into_iter().zip(row(actual, side)?));
    ["south", "north"].into_iter().filter_map(pairs).flatten().collect()
}

impl Probes for Mancala {
    fn cases(&self, variant: &Variant) -> Vec<&'static Situation> {
        let moves = MOVES.iter().rev().filter(|(_, possible, _)| possible(Rules::of(variant)));
        let refusals = REFUSALS.iter().map(|(_, case)| case).chain([&LIST, &LIST_AFTER_END]);
        STARTS.iter().rev().chain(moves.map(|(case, ..)| case)).chain(refusals).collect()
    }

    fn cases_in(
        &self,
        variant: &Variant,
        before: &engine::State,
        request: &Request,
    ) -> Vec<&'static Situation> {
        match request {
            Request::Start(options) => {
                let differs = |option: &str, usual: Value| {
                    options.get(option).is_some_and(|value| *value != usual)
                };
                let found = [differs("first", json!("south")), differs("seeds", json!(4)), true];
                STARTS.iter().zip(found).filter_map(|(case, found)| found.then_some(case)).collect()
            }
            Request::Move { by, choice } => {
                match (State::deserialize(before), Side::deserialize(by)) {
                    (Ok(before), Ok(mover)) => move_cases(
                        Rules::of(variant),
                        before,
                        mover,
                        i32::deserialize(choice).unwrap_or(0),
                    ),
                    _ => Vec::new(),
                }
            }
            Request::Moves if engine::has_winner(before) => vec![&LIST_AFTER_END],
            Request::Moves => vec![&LIST],
            _ => Vec::new(),
        }
    }

    fn case_at_stake(
        &self,
        cases: &[&'static Situation],
        expected: &engine::State,
        actual: &engine::State,
    ) -> Option<&'static Situation> {
        let differing: Vec<_> = actual
            .iter()
            .filter(|(field, value)| expected.get(*field) != Some(value))
            .map(|(field, _)| field.as_str())
            .collect();
        let under = |rules: &[&str]| cases.iter().copied().find(|case| rules.contains(&case.rule));
        let pits = pits(expected, actual);
        // Captures and sweeps only ever empty a pit, so any other wrong count comes from sowing.
        if pits.iter().any(|(due, found)| due != found && *due > 0 && *found > 0) {
            return under(&["sow"]);
        }
        let ends = [expected, actual].map(engine::has_winner);
        let emptied = pits.iter().filter(|(_, found)| *found == 0).map(|(due, _)| due).sum::<i64>();
        match differing[..] {
            _ if ends == [false, true] => under(&["end-game"]),
            ["turn"] if ends[0] => under(&["end-game"]),
            ["turn"] => under(&["extra-turn", "end-turn"]),
            _ if cases.first()?.rule == "extra-turn" => under(&["sow"]),
            _ if emptied > 1 && cases.first()?.rule == "sow" => Some(&UNDUE_CAPTURE),
            _ => None,
        }
    }

    fn case_of_verdict(&self, cases: &[&'static Situation]) -> Option<&'static Situation> {
        cases.iter().find(|case| case.rule == "sow").or(cases.first()).copied()
    }

    /// With both rows kept alive and the last pit filled, and then with only the former.
    fn plainer(&self, before: &engine::State, request: &Request) -> Vec<engine::State> {
        let positions = || {
            let Request::Move { choice, .. } = request else { return None };
            let before = State::deserialize(before).ok()?;
            let mover = before.turn?;
            let pit = rules::validate(&before, mover, i32::deserialize(choice).ok()?).ok()?;
            let last = rules::sow(&mut { before }, mover, pit);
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
                Place::Store(_) => vec![own, other, played, last.next().next()],
                Place::Pit(..) => vec![own, other, last],
            };
            Some([plainest, vec![own, other]].map(|places| topped_up(before, played, &places)))
        };
        positions().iter().flatten().flatten().map(to_state).collect()
    }

    fn random_start(&self, random: &mut Rng) -> engine::State {
        let seeds = if random.u8(..3) > 0 { 4 } else { random.u32(1..=6) };
        to_state(&json!({"seeds": seeds, "first": Side::BOTH[random.usize(..2)]}))
    }

    fn edge_position(&self, variant: &Variant, random: &mut Rng) -> engine::State {
        loop {
            if let Some(state) =
                random_position(random).filter(|state| is_in_play(Rules::of(variant), state))
            {
                return to_state(&state);
            }
        }
    }

    fn odd_moves(&self, _position: &engine::State, random: &mut Rng) -> Vec<Value> {
        (0..=7).chain([random.i32(-7..0), random.i32(8..=14)]).map(Value::from).collect()
    }

    /// Seeds only ever move from a pit to a store, which keeps their total.
    fn simpler(&self, variant: &Variant, position: &engine::State) -> Vec<engine::State> {
        let Ok(state) = State::deserialize(position) else { return Vec::new() };
        let mut simpler = Vec::new();
        let amounts: [fn(u32) -> u32; 4] = [|all| all, |all| all - 1, |_| 13, |_| 1];
        for amount in amounts {
            for (side, pit) in
                Side::BOTH.into_iter().flat_map(|side| (1..=6).map(move |pit| (side, pit)))
            {
                let place = Place::Pit(side, pit);
                let seeds = state.seeds(place);
                if seeds == 0 || !(1..=seeds).contains(&amount(seeds)) {
                    continue;
                }
                for owner in [side, side.other()] {
                    let mut next = state;
                    *next.seeds_mut(place) -= amount(seeds);
                    *next.seeds_mut(Place::Store(owner)) += amount(seeds);
                    if is_in_play(Rules::of(variant), &next) && !simpler.contains(&next) {
                        simpler.push(next);
                    }
                }
            }
        }
        simpler.extend(one_pit_on(state));
        simpler.iter().map(to_state).collect()
    }

    fn symptom(&self, expected: &engine::State, actual: &engine::State) -> Option<&'static str> {
        match total_seeds(actual)? - total_seeds(expected)? {
            0 => None,
            ..0 => Some("seeds are lost"),
            _ => Some("seeds appear from nowhere"),
        }
    }
}
