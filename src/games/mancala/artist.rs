//! Mancala on a page.

use serde::Deserialize;
use serde_json::Value;

use super::Mancala;
use super::rules::{Rules, sow, sowing_path};
use super::state::{self, Place as Hollow, Side};
use crate::base::text::count;
use crate::engine::{Request, State, to_state};
use crate::model::Variant;
use crate::model::artist::{Artist, Frame, Picture, Place, Played};

/// As many as `board.css` has spots for. The number is always written too.
const MOST_SEEDS_DRAWN: i64 = 18;
/// A larger handful is sown all at once.
const MOST_SEEDS_ANIMATED: usize = 48;

const BRUSHES: [&str; 3] = ["add a seed", "take a seed", "empty"];

impl Artist for Mancala {
    fn style(&self) -> &'static str {
        include_str!("board.css")
    }

    fn picture(&self, state: &State) -> Picture {
        let side = |side: Side| {
            let row: Vec<_> = (1..=6).map(|pit| number(state, Hollow::Pit(side, pit))).collect();
            let store = number(state, Hollow::Store(side));
            format!("{} {}, store {store}", side.name(), row.join(" "))
        };
        Picture {
            summary: Side::BOTH.map(side).join("; "),
            places: hollows().map(|hollow| place(state, hollow)).collect(),
        }
    }

    fn scores(&self, state: &State) -> Vec<(String, String)> {
        Side::BOTH.map(|side| (side.name().to_owned(), number(state, Hollow::Store(side)))).into()
    }

    fn story(&self, variant: &Variant, played: &Played) -> Vec<Frame> {
        story(Rules::of(variant), played).unwrap_or_default()
    }

    fn move_at(&self, from: Option<&str>, place: &str) -> Option<Request> {
        let (None, Hollow::Pit(side, pit)) = (from, named(place)?) else { return None };
        Some(Request::Move { by: side.name().into(), choice: pit.into() })
    }

    fn brushes(&self) -> Vec<&'static str> {
        BRUSHES.into()
    }

    fn paint(&self, state: &mut State, place: &str, brush: &str) {
        let (Some(mut board), Some(hollow)) = (typed(state), named(place)) else { return };
        let seeds = board.seeds_mut(hollow);
        *seeds = match BRUSHES.iter().position(|known| *known == brush) {
            Some(0) => *seeds + 1,
            Some(1) => seeds.saturating_sub(1),
            _ => 0,
        };
        *state = to_state(&board);
    }
}

/// Goes through the phases of [`Rules::play`], with a frame wherever one changes the board.
fn story(rules: Rules, played: &Played) -> Option<Vec<Frame>> {
    let (mut board, after) = (typed(played.before)?, typed(played.after)?);
    let (mover, pit) =
        (Side::deserialize(played.by).ok()?, usize::deserialize(played.choice).ok()?);
    let (who, origin, store) = (mover.name(), Hollow::Pit(mover, pit), Hollow::Store(mover));
    let frame = |board: &state::State, active: &[Hollow], caption| Frame {
        state: to_state(board),
        active: active.iter().copied().map(name).collect(),
        caption,
    };

    let mut sowing = board;
    let handful = sowing.lift(origin) as usize;
    let caption = format!("{who} sows {} from pit {pit}.", count(handful, "seed"));
    let mut frames = vec![frame(&sowing, &[origin], Some(caption))];
    if handful <= MOST_SEEDS_ANIMATED {
        for hollow in sowing_path(mover, pit).take(handful) {
            *sowing.seeds_mut(hollow) += 1;
            frames.push(frame(&sowing, &[hollow], None));
        }
    }
    let last = sow(&mut board, mover, pit);
    frames.extend((sowing != board).then(|| frame(&board, &[last], None)));

    let sown = board;
    rules.capture(&mut board, mover, last);
    if board != sown {
        let changed: Vec<_> = hollows().filter(|at| board.seeds(*at) != sown.seeds(*at)).collect();
        let taken = count((board.seeds(store) - sown.seeds(store)) as usize, "seed");
        frames.push(frame(&sown, &changed, None));
        frames.push(frame(&board, &changed, Some(format!("{who} captures {taken}."))));
    }
    let (active, caption) = match after.turn {
        None if hollows().any(|at| board.seeds(at) != after.seeds(at)) => (
            Side::BOTH.map(Hollow::Store).into(),
            "The game is over, and the seeds that are left go to their owner.".to_owned(),
        ),
        Some(next) if next == mover && last == store => {
            (vec![store], format!("The last seed is in the store, so {who} moves again."))
        }
        Some(next) if next == mover => {
            (Vec::new(), format!("{} has no seeds, and is passed over.", mover.other().name()))
        }
        _ => return Some(frames),
    };
    frames.push(frame(&after, &active, Some(caption)));
    Some(frames)
}

fn typed(state: &State) -> Option<state::State> {
    state::State::deserialize(state).ok()
}

fn named(place: &str) -> Option<Hollow> {
    hollows().find(|hollow| name(*hollow) == place)
}

/// In reading order: north's store and row from the left, then south's row and store.
fn hollows() -> impl Iterator<Item = Hollow> {
    let north = (1..=6).rev().map(|pit| Hollow::Pit(Side::North, pit));
    let south = (1..=6).map(|pit| Hollow::Pit(Side::South, pit));
    let stores = [Side::North, Side::South].map(Hollow::Store);
    [stores[0]].into_iter().chain(north).chain(south).chain([stores[1]])
}

fn name(hollow: Hollow) -> String {
    match hollow {
        Hollow::Pit(side, pit) => format!("{} pit {pit}", side.name()),
        Hollow::Store(side) => format!("{} store", side.name()),
    }
}

fn seeds(state: &State, hollow: Hollow) -> Option<i64> {
    match hollow {
        Hollow::Pit(side, pit) => state.get(side.name())?.get(pit - 1),
        Hollow::Store(side) => state.get(&format!("{}_store", side.name())),
    }
    .and_then(Value::as_i64)
}

fn number(state: &State, hollow: Hollow) -> String {
    seeds(state, hollow).map_or("?".to_owned(), |seeds| seeds.to_string())
}

fn place(state: &State, hollow: Hollow) -> Place {
    let (seeds, number) = (seeds(state, hollow), number(state, hollow));
    let drawn = seeds.unwrap_or(0).clamp(0, MOST_SEEDS_DRAWN) as usize;
    Place {
        name: name(hollow),
        holds: format!("{number} seed{}", if seeds == Some(1) { "" } else { "s" }),
        class: if matches!(hollow, Hollow::Store(_)) { "store" } else { "" },
        inside: format!("{}<b>{number}</b>", "<u></u>".repeat(drawn)),
    }
}
