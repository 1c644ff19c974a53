//! Tells from an engine's replies how its adapter maps Mancala's board wrongly.
//!
//! A wrong layout cancels out when a position is set and read back, so most mistakes show only in
//! where sown seeds go. Each sign used here is one that no slip in the rules would give.

use serde_json::{Value, json};

use crate::engine::{Driver, Reply, Request, State};

/// What is wrong, and how to put it right.
type Mistake = (String, String);

/// South's and then north's six pits, each followed by the store.
type Cells = [[i64; 7]; 2];

const SIDES: [&str; 2] = ["south", "north"];
const STORE: usize = 6;
const OPENING: Cells = [[4, 4, 4, 4, 4, 4, 0]; 2];
const ALL_DIFFERENT: Cells = [[1, 2, 3, 4, 5, 6, 13], [7, 8, 9, 10, 11, 12, 14]];

/// The mistakes of the first stage that finds any, since they would confuse the later stages.
pub fn mistakes(engine: &mut dyn Driver) -> Vec<Mistake> {
    let stages = [misplaced_stores, round_trip, sowing, winner];
    let mut found = stages.iter().map(|stage| stage(engine).unwrap_or_default());
    found.find(|mistakes| !mistakes.is_empty()).unwrap_or_default()
}

fn misplaced_stores(engine: &mut dyn Driver) -> Option<Vec<Mistake>> {
    let cells = cells(&start(engine, 0)?)?;
    let mut sorted = cells.concat();
    sorted.sort_unstable();
    let is_shuffled = cells != OPENING && sorted[..2] == [0, 0] && sorted[2..] == [4; 12];
    is_shuffled.then(|| {
        vec![mistake(
            format!("the stores are in the wrong place: a new game reads {}", show(&cells)),
            "use the layout that has S and N where the engine keeps its stores, such as \
             STORES_0_7 in place of STORES_6_13",
        )]
    })
}

fn round_trip(engine: &mut dyn Driver) -> Option<Vec<Mistake>> {
    let state = set(engine, &ALL_DIFFERENT, 0)?;
    let mut read = cells(&state)?;
    let seen = format!("{} was set, and read back as {}", show(&ALL_DIFFERENT), show(&read));
    let mut found = Vec::new();
    if read[0][..STORE].iter().all(|seeds| ALL_DIFFERENT[1][..STORE].contains(seeds)) {
        found.push("the seats are swapped".to_owned());
        read.swap(0, 1);
    }
    for (seat, side) in SIDES.iter().enumerate() {
        if read[seat][..STORE].iter().rev().eq(&ALL_DIFFERENT[seat][..STORE]) {
            found.push(format!("{side}'s row is reversed"));
        }
    }
    if [read[1][STORE], read[0][STORE]] == ALL_DIFFERENT.map(|row| row[STORE]) {
        found.push("the stores are swapped".to_owned());
    }
    if found.is_empty() && state.get("turn").is_some_and(|turn| turn == "north") {
        return Some(vec![mistake(
            "the seats are swapped: south was set to move, and the turn reads north",
            "make the adapter set and read the turn alike, and check its two players",
        )]);
    }
    if found.is_empty() && read != ALL_DIFFERENT {
        found.push("the board does not survive a round trip".to_owned());
    }
    let fix = "make the adapter write the board to the same cells that it reads it from, each row \
               in its owner's sowing order";
    (!found.is_empty()).then(|| vec![mistake(format!("{}: {seen}", found.join(", and ")), fix)])
}

/// What asking for one pit of the opening position did.
struct Sowing {
    /// Both count from 0.
    asked: usize,
    emptied: usize,
    /// The row of the emptied pit, and the other one.
    row: [i64; 7],
    other: [i64; 7],
    seat: usize,
    refused: bool,
}

fn sow(engine: &mut dyn Driver, mover: usize, asked: usize) -> Option<Sowing> {
    let reply = play(engine, mover, asked)?;
    let after = cells(reply.state()?)?;
    let mut empty = (0..12).map(|at| (at / 6, at % 6)).filter(|(seat, at)| after[*seat][*at] == 0);
    // A forfeit empties every pit.
    let (seat, emptied) = empty.next().filter(|_| empty.next().is_none())?;
    let refused = matches!(reply, Reply::Refused { .. });
    Some(Sowing { asked, emptied, row: after[seat], other: after[1 - seat], seat, refused })
}

fn sowing(engine: &mut dyn Driver) -> Option<Vec<Mistake>> {
    let by_seat = [0, 1].map(|seat| {
        let mut sowings = Vec::new();
        for asked in 0..6 {
            let state = set(engine, &OPENING, seat).or_else(|| start(engine, seat))?;
            cells(&state).filter(|cells| *cells == OPENING)?;
            // An engine that cannot let north begin says nothing about north's numbers.
            state.get("turn").is_none_or(|turn| turn == SIDES[seat]).then_some(())?;
            sowings.extend(sow(engine, seat, asked));
        }
        Some(sowings)
    });
    let in_other_row = |seat: usize| {
        by_seat[seat].as_ref().is_some_and(|sowings| mostly(sowings, |sown| sown.seat != seat))
    };
    if in_other_row(0) && (in_other_row(1) || by_seat[1].is_none()) {
        return Some(vec![mistake(
            "the seats are swapped: a move by south sows from north's row",
            "swap the adapter's two players, or else the two rows in its layout",
        )]);
    }
    let mut found = Vec::new();
    for (seat, sowings) in by_seat.iter().enumerate() {
        let Some(sowings) = sowings else { continue };
        let other_side_sows = by_seat[1 - seat].as_ref().is_some_and(|other| other.len() > 3);
        if in_other_row(seat) || (sowings.is_empty() && other_side_sows) {
            found.push(mistake(
                format!("{}'s pit numbers do not reach its own row", SIDES[seat]),
                "check the pit numbers: if the engine counts on round the board, give both sides, \
                 as in \"0-5 7-12\" or \"1-6 7-12\"; if it counts per side, give one, as in \"1-6\"",
            ));
        } else {
            found.extend(row_mistake(SIDES[seat], sowings));
        }
    }
    let mut all = by_seat.iter().flatten().flatten();
    let passing: Vec<_> =
        all.clone().filter(|sown| sown.row[STORE] + sown.other[STORE] == 1).collect();
    if passing.len() > 2 && passing.iter().all(|sown| sown.other[STORE] == 1) {
        found.push(mistake(
            "the stores are swapped: a seed for the mover's store shows in the other one",
            "swap S and N in the adapter's layout",
        ));
    }
    if all.any(|sown| sown.refused) {
        found.push(mistake(
            "a move that the engine made is reported as refused",
            "the adapter's play refuses by returning false: if the engine's false means something \
             else, such as no extra turn, do not pass it on",
        ));
    }
    Some(found)
}

fn row_mistake(side: &str, sowings: &[Sowing]) -> Option<Mistake> {
    let gained = |sown: &Sowing, step: isize| {
        let pit = sown.emptied.checked_add_signed(step);
        pit.and_then(|pit| sown.row[..STORE].get(pit)) == Some(&5)
    };
    let example = sowings.get(1)?;
    let seen = format!("pit {} empties pit {}", example.asked + 1, example.emptied + 1);
    let shift = example.emptied as isize - example.asked as isize;
    if mostly(sowings, |sown| gained(sown, -1) && !gained(sown, 1)) {
        Some(mistake(
            format!("{side}'s row is reversed: its seeds travel from pit 6 towards pit 1"),
            "reverse that row in the adapter's layout: pit 1 is the farthest from its owner's store",
        ))
    } else if mostly(sowings, |sown| sown.emptied + sown.asked == 5) {
        Some(mistake(
            format!("{side}'s pit numbers run backwards: asking for {seen}"),
            "turn the adapter's pit numbers round, as in \"6-1\" for \"1-6\"",
        ))
    } else if shift != 0
        && mostly(sowings, |sown| sown.asked.checked_add_signed(shift) == Some(sown.emptied))
    {
        let amount = if shift.abs() == 1 { "one".to_owned() } else { shift.abs().to_string() };
        let example = if shift > 0 { "\"0-5\" for \"1-6\"" } else { "\"1-6\" for \"0-5\"" };
        Some(mistake(
            format!("{side}'s pit numbers are off by {amount}: asking for {seen}"),
            format!("shift the adapter's pit numbers by {amount}, as in {example}"),
        ))
    } else {
        None
    }
}

/// Plays out a game that south has won under any rules.
fn winner(engine: &mut dyn Driver) -> Option<Vec<Mistake>> {
    set(engine, &[[0, 0, 0, 0, 0, 1, 24], [0, 0, 0, 0, 0, 1, 22]], 0)?;
    let state = play(engine, 0, 5)?.state()?.clone();
    let south_leads = cells(&state).is_some_and(|cells| cells[0][STORE] > cells[1][STORE]);
    (south_leads && *state.get("winner")? == "north").then(|| {
        vec![mistake(
            "the winner is swapped: north is named although south's store is fuller",
            "make the adapter's winner use the same two players as its turn",
        )]
    })
}

/// At least four of a row's six pits agree, which one odd pit cannot bring about or prevent.
fn mostly(sowings: &[Sowing], sign: impl Fn(&Sowing) -> bool) -> bool {
    sowings.iter().filter(|sown| sign(sown)).count() >= 4
}

fn mistake(what: impl Into<String>, fix: impl Into<String>) -> Mistake {
    (what.into(), fix.into())
}

fn start(engine: &mut dyn Driver, first: usize) -> Option<State> {
    let options = json!({"seeds": 4, "first": SIDES[first]}).as_object()?.clone();
    engine.ask(&Request::Start(options)).ok()?.state().cloned()
}

fn set(engine: &mut dyn Driver, [south, north]: &Cells, turn: usize) -> Option<State> {
    let state = json!({
        "south": south[..STORE], "south_store": south[STORE],
        "north": north[..STORE], "north_store": north[STORE],
        "turn": SIDES[turn], "winner": null,
    });
    engine.ask(&Request::Set(state.as_object()?.clone())).ok()?.state().cloned()
}

fn play(engine: &mut dyn Driver, seat: usize, pit: usize) -> Option<Reply> {
    engine.ask(&Request::Move { by: json!(SIDES[seat]), choice: json!(pit + 1) }).ok()
}

fn cells(state: &State) -> Option<Cells> {
    let row = |side: &str| {
        let places = state.get(side)?.as_array()?.iter().chain(state.get(&format!("{side}_store")));
        let seeds =
            places.map(|seeds| Value::as_i64(seeds).filter(|seeds| seeds.unsigned_abs() < 1000));
        seeds.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    Some([row("south")?, row("north")?])
}

fn show([south, north]: &Cells) -> String {
    let side = |cells: &[i64; 7]| format!("{:?} and {}", &cells[..STORE], cells[STORE]);
    format!("south {}, north {}", side(south), side(north))
}
