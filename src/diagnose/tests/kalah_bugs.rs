//! One-line bugs for [`Kalah`], none of which may earn full marks.

use super::bugs::{self, Bug, ONCE, assert_each_fails_a_scenario};
use super::kalah::Decision::{self, *};
use super::kalah::{Kalah, Now};
use crate::run::RunConfig;

type Table = bugs::Table<Decision, Now>;

#[rustfmt::skip]
const START: Table = ("start", &[
    ("place # is dealt nothing", Deals, false, 1..=6, |m, n| m.at == n),
    ("a store is dealt seeds", Deals, true, ONCE, |m, _| m.at == 7),
    ("a game of # seeds lacks a pit", Deals, false, 1..=6, |m, n| m.seeds == n && m.at == 13),
]);

#[rustfmt::skip]
const SOW: Table = ("sow", &[
    ("pit # is not emptied", Lifts, false, 1..=6, |m, n| m.pit == n),
    ("a lone seed stays in pit #", Lifts, false, 1..=6, |m, n| m.pit == n && m.seeds == 1),
    ("place # is skipped", Visits, false, 1..=13, |m, n| m.at == n),
    ("place # is skipped when empty", Visits, false, 1..=13, |m, n| m.at == n && m.held == 0),
    ("place # is skipped when it holds one", Visits, false, 1..=13, |m, n| m.at == n && m.held == 1),
    ("the last seed skips place #", Visits, false, 1..=13, |m, n| m.at == n && m.hand == 1),
    ("the second lap skips place #", Visits, false, 1..=13, |m, n| m.at == n && m.seeds - m.hand >= 13),
    ("a lap skips its origin, pit #", Visits, false, 1..=6, |m, n| m.at == n && m.pit == n),
    ("only a second lap skips its origin", Visits, false, ONCE, |m, _| m.at == m.pit && m.seeds - m.hand > 13),
    ("the store is skipped from pit #", Visits, false, 1..=6, |m, n| m.at == 7 && m.pit == n),
    ("the far pit 1 is skipped from pit #", Visits, false, 1..=6, |m, n| m.at == 8 && m.pit == n),
    ("the far pit 6 is skipped from pit #", Visits, false, 1..=6, |m, n| m.at == 13 && m.pit == n),
    ("the other store is sown from pit #", Visits, true, 1..=6, |m, n| m.at == 14 && m.pit == n),
    ("the other store is sown when it holds #", Visits, true, 0..=2, |m, n| m.at == 14 && m.other_store == n),
    ("the other store takes a last seed", Visits, true, ONCE, |m, _| m.at == 14 && m.hand == 1),
    ("the other store is sown on a second lap", Visits, true, ONCE, |m, _| m.at == 14 && m.seeds - m.hand > 13),
    ("the last of # seeds is lost", Drops, false, 1..=28, |m, n| m.seeds == n && m.hand == 1),
    ("the last of # seeds from pit 1 is lost", Drops, false, 1..=14, |m, n| m.pit == 1 && m.seeds == n && m.hand == 1),
    ("the last of # seeds from pit 3 is lost", Drops, false, 1..=14, |m, n| m.pit == 3 && m.seeds == n && m.hand == 1),
    ("the last of # seeds from pit 6 is lost", Drops, false, 1..=14, |m, n| m.pit == 6 && m.seeds == n && m.hand == 1),
    ("a store of # loses a seed", Drops, false, 0..=20, |m, n| m.at == 7 && m.held == n),
    ("a pit holds at most #", Drops, false, 9..=15, |m, n| m.at != 7 && m.held >= n),
    ("a last seed in a store of # counts twice", DropsTwo, true, 0..=2, |m, n| m.at == 7 && m.hand == 1 && m.held == n),
    ("a last seed in the store from pit # counts twice", DropsTwo, true, 1..=6, |m, n| m.at == 7 && m.hand == 1 && m.pit == n),
    ("a last seed in the store after a lap counts twice", DropsTwo, true, ONCE, |m, _| m.at == 7 && m.hand == 1 && m.seeds > 13),
    ("the store gets two seeds", DropsTwo, true, ONCE, |m, _| m.at == 7),
    ("pit # cannot be played", InRange, false, 1..=6, |m, n| m.pit == n),
    ("a lone seed cannot be played", HasSeeds, false, ONCE, |m, _| m.seeds == 1),
    ("sowing into the far row crashes", Crashes, true, ONCE, |m, _| m.pit + m.seeds > 7),
]);

#[rustfmt::skip]
const NO_CAPTURE_IS_DUE: Table = ("capture", &[
    ("the opponent's empty place # captures", Captures, true, 8..=13, |m, n| m.at == n && m.held == 1 && m.facing > 0),
    ("the opponent's place # is captured with two", Captures, true, 8..=13, |m, n| m.at == n && m.held == 2),
    ("pit # captures with two seeds", Captures, true, 1..=6, |m, n| m.at == n && m.held == 2 && m.facing > 0),
    ("any pit captures with two seeds", Captures, true, ONCE, |m, _| m.at < 7 && m.held == 2 && m.facing > 0),
    ("every one-seed move captures", Captures, true, ONCE, |m, _| m.seeds == 1 && m.held > 1),
    ("the origin captures after two laps", Captures, true, ONCE, |m, _| m.seeds == 26),
]);

#[rustfmt::skip]
const LONE_SEED_STAYS: Table = ("capture", &[
    ("pit # captures facing none", Captures, true, 2..=6, |m, n| m.at == n && m.held == 1 && m.facing == 0),
]);

#[rustfmt::skip]
const NEVER_CAPTURES: Table = ("capture", &[
    ("pit # captures after all", Captures, true, 1..=6, |m, n| m.at == n && m.held == 1 && m.facing > 0),
]);

#[rustfmt::skip]
const CAPTURE: Table = ("capture", &[
    ("nothing is ever captured", Captures, false, ONCE, |_, _| true),
    ("pit # captures nothing", Captures, false, 1..=6, |m, n| m.at == n),
    ("nothing is captured from pit #", Captures, false, 1..=6, |m, n| m.pit == n),
    ("pit # captures nothing after going round", Captures, false, 1..=6, |m, n| m.at == n && m.at <= m.pit),
    ("13 seeds from pit # capture nothing", Captures, false, 1..=6, |m, n| m.pit == n && m.seeds == 13),
    ("a move of # seeds captures nothing", Captures, false, 1..=5, |m, n| m.seeds == n),
    ("a long move of # seeds captures nothing", Captures, false, 8..=13, |m, n| m.seeds == n),
    ("# facing seeds are spared", Captures, false, 1..=16, |m, n| m.facing == n),
    ("pit # spares a single seed", Captures, false, 1..=6, |m, n| m.at == n && m.facing == 1),
    ("a store of # takes no capture", Captures, false, 0..=2, |m, n| m.store == n),
    ("the leader captures nothing", Captures, false, ONCE, |m, _| m.store > m.other_store),
    ("the last seed stays in pit #", ClearsLast, false, 1..=6, |m, n| m.at == n),
    ("the pit facing # is not cleared", ClearsFacing, false, 1..=6, |m, n| m.at == n),
    ("a capture in pit # goes to the other store", Banks, false, 1..=6, |m, n| m.at == n),
    ("a capture crashes", Crashes, true, ONCE, |m, _| m.captured > 0),
]);

#[rustfmt::skip]
const EXTRA_TURN: Table = ("extra-turn", &[
    ("pit # gives no extra turn", MovesAgain, false, 1..=6, |m, n| m.pit == n),
    ("a lap from pit # gives no extra turn", MovesAgain, false, 1..=6, |m, n| m.pit == n && m.seeds > 13),
    ("a store that now holds # gives no extra turn", MovesAgain, false, 1..=3, |m, n| m.store == n),
    ("a store of over 24 gives no extra turn", MovesAgain, false, ONCE, |m, _| m.store > 24),
]);

#[rustfmt::skip]
const END_TURN: Table = ("end-turn", &[
    ("ending in pit # gives another turn", MovesAgain, true, 1..=6, |m, n| m.at == n),
    ("ending in place # gives another turn", MovesAgain, true, 8..=13, |m, n| m.at == n),
    ("ending in the empty place # gives another turn", MovesAgain, true, 8..=13, |m, n| m.at == n && m.held == 1),
    ("passing the store from pit # gives another turn", MovesAgain, true, 1..=6, |m, n| m.pit == n && m.pit + m.seeds > 7),
    ("# seeds give another turn", MovesAgain, true, 1..=15, |m, n| m.seeds == n),
]);

#[rustfmt::skip]
const TURN_AFTER_CAPTURE: Table = ("end-turn", &[
    ("a capture in pit # gives another turn", MovesAgain, true, 1..=6, |m, n| m.at == n && m.captured > 0),
    ("a capture of # gives another turn", MovesAgain, true, 2..=3, |m, n| m.captured == n),
]);

#[rustfmt::skip]
const BAD_PIT: Table = ("invalid-move", &[
    ("the empty pit # is accepted", HasSeeds, true, 1..=6, |m, n| m.pit == n),
    ("pit # is accepted", InRange, true, -1..=0, |m, n| m.pit == n),
    ("the high pit # is accepted", InRange, true, 7..=8, |m, n| m.pit == n),
]);

#[rustfmt::skip]
const FAR_PIT: Table = ("invalid-move", &[
    ("the far pit # is accepted", InRange, true, 9..=15, |m, n| m.pit == n),
]);

#[rustfmt::skip]
const TURN_ORDER: Table = ("invalid-move", &[
    ("pit # is played out of turn", InTurn, true, 1..=6, |m, n| m.pit == n && !m.over),
]);

#[rustfmt::skip]
const OPENING: Table = ("start", &[
    ("the wrong side opens a game of # seeds", Opens, false, 3..=4, |m, n| m.seeds == n),
]);

#[rustfmt::skip]
const LISTS: Table = ("invalid-move", &[
    ("the empty place # is listed", Lists, true, 1..=7, |m, n| m.at == n && !m.over),
    ("pit # is never listed", Lists, false, 1..=6, |m, n| m.at == n),
    ("pit # is not listed with one seed", Lists, false, 1..=6, |m, n| m.at == n && m.held == 1),
    ("a pit of # is not listed", Lists, false, 12..=14, |m, n| m.held == n),
    ("a pit that faces none is not listed", Lists, false, ONCE, |m, _| m.facing == 0),
]);

#[rustfmt::skip]
const END: Table = ("end-game", &[
    ("pit # does not keep its row alive", KeepsRowAlive, false, 1..=6, |m, n| m.at == n),
    ("place # does not keep its row alive", KeepsRowAlive, false, 8..=13, |m, n| m.at == n),
    ("one seed does not keep a row alive", KeepsRowAlive, false, ONCE, |m, _| m.held == 1),
    ("the game stops at a store of 25", Ends, true, ONCE, |m, _| m.store > 24),
    ("the game stops at the other's store of 25", Ends, true, ONCE, |m, _| m.other_store > 24),
    ("a last seed in the store never ends the game", Ends, false, ONCE, |m, _| m.last == 7),
    ("equal stores are no draw", Draws, false, ONCE, |_, _| true),
    ("a last seed in the store never draws", Draws, false, ONCE, |m, _| m.last == 7),
    ("a lead of two is a draw", Draws, true, ONCE, |m, _| (1..=2).contains(&(m.store - m.other_store))),
    ("being two behind is a draw", Draws, true, ONCE, |m, _| (1..=2).contains(&(m.other_store - m.store))),
    ("the mover always wins", MoverWins, true, ONCE, |_, _| true),
    ("a last seed in the store always wins", MoverWins, true, ONCE, |m, _| m.last == 7),
    ("the mover needs 26 to win", MoverWins, false, ONCE, |m, _| m.store < 26),
]);

#[rustfmt::skip]
const FIRST_EMPTY_ROW: Table = ("end-game", &[
    ("a last move of # seeds does not end the game", Ends, false, 1..=7, |m, n| m.seeds == n),
    ("moves are listed after the end", Lists, true, ONCE, |m, _| m.over),
]);

#[rustfmt::skip]
const SWEEP: Table = ("end-game", &[
    ("pit # is not swept", Sweeps, false, 1..=6, |m, n| m.at == n),
    ("place # is not swept", Sweeps, false, 8..=13, |m, n| m.at == n),
    ("a pit of # is not swept", Sweeps, false, 1..=6, |m, n| m.held == n),
    ("a pit of ten or more is not swept", Sweeps, false, ONCE, |m, _| m.held > 9),
    ("place # is swept to the wrong store", SweepsToOwner, false, 8..=13, |m, n| m.at == n),
    ("the mover's seeds are swept to the wrong store", SweepsToOwner, false, ONCE, |m, _| m.at < 7),
    ("a capture in pit # does not end the game", Ends, false, 1..=6, |m, n| m.last == n),
    ("a capture never draws", Draws, false, ONCE, |m, _| m.captured > 0),
    ("a last capture always wins", MoverWins, true, ONCE, |m, _| m.captured > 0),
]);

#[rustfmt::skip]
const LEFTOVERS: Table = ("invalid-move", &[
    ("pit # is played after the end", InTurn, true, 1..=6, |m, n| m.pit == n && m.over),
]);

const ALWAYS: [Table; 5] = [START, SOW, NO_CAPTURE_IS_DUE, BAD_PIT, END];
const TURNS: [Table; 4] = [OPENING, EXTRA_TURN, END_TURN, TURN_ORDER];
const CLASSROOM: [Table; 4] = [CAPTURE, LONE_SEED_STAYS, FAR_PIT, SWEEP];

pub fn under_the_usual_rules() -> Vec<Table> {
    [&ALWAYS[..], &TURNS, &CLASSROOM, &[LISTS, FIRST_EMPTY_ROW]].concat()
}

fn config(rules: &str, waived: &str) -> RunConfig {
    RunConfig::named("mancala", &crate::games::registry(None), rules, &[waived.to_owned()]).unwrap()
}

#[rstest::rstest]
#[case("classroom", "", &[&CLASSROOM[..], &TURNS, &[TURN_AFTER_CAPTURE, LISTS, FIRST_EMPTY_ROW]])]
#[case("classroom", "moves", &[&CLASSROOM[..], &TURNS, &[TURN_AFTER_CAPTURE]])]
#[case("classroom", "moves,turn", &[&CLASSROOM[..]])]
#[case("no-capture", "", &[&TURNS[..], &[NEVER_CAPTURES, LISTS, FIRST_EMPTY_ROW, LEFTOVERS]])]
#[case("forfeit", "", &[&TURNS[..], &[CAPTURE, TURN_AFTER_CAPTURE, LISTS]])]
fn no_bug_passes_the_suite(#[case] rules: &str, #[case] waived: &str, #[case] more: &[&[Table]]) {
    let bugs = Bug::<Kalah>::all(&[&ALWAYS[..], &more.concat()].concat());
    assert_each_fails_a_scenario(config(rules, waived), &bugs);
}

#[cfg(feature = "cli")]
#[rstest::rstest]
fn a_finding_is_filed_under_the_rule_that_was_broken(
    #[values(
        "the store gets two seeds",
        "the far pit 1 is skipped from pit #",
        "a lap skips its origin, pit #",
        "a lone seed cannot be played",
        "sowing into the far row crashes",
        "nothing is ever captured",
        "any pit captures with two seeds",
        "a capture crashes",
        "pit # gives no extra turn",
        "# seeds give another turn",
        "the empty pit # is accepted",
        "pit # is never listed",
        "the empty place # is listed",
        "moves are listed after the end",
        "place # is not swept",
        "the game stops at a store of 25",
        "the mover always wins"
    )]
    name: &str,
) {
    let bugs = Bug::<Kalah>::all(&under_the_usual_rules());
    bugs::assert_filed_under_its_rule(&config("", ""), &bugs, name);
}
