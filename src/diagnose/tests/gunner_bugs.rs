//! One-line bugs for [`Gunner`], none of which may earn full marks.

use super::bugs::{self, Bug, ONCE, assert_each_fails_a_scenario};
use super::gunner::Decision::{self, *};
use super::gunner::{Gunner, Now};
use crate::run::RunConfig;

type Table = bugs::Table<Decision, Now>;

fn is_corner(file: i32, rank: i32) -> bool {
    file % 9 == 0 && rank % 9 == 0
}

#[rustfmt::skip]
const PLACE: Table = ("place-city", &[
    ("no city on file #", Places, false, 1..=8, |m, n| m.file == n),
    ("a city in corner #", Places, true, 0..=1, |m, n| m.file == n * 9 && m.rank == 0),
    ("a city on an enemy", Places, true, ONCE, |m, _| m.rank == 0 && m.target == 'e'),
    ("a city on an own soldier", Places, true, ONCE, |m, _| m.rank == 0 && m.target == 'm'),
]);

#[rustfmt::skip]
const STEP: Table = ("step", &[
    ("no step in way #", Steps, false, 0..=2, |m, n| m.way == n),
    ("no straight step on file #", Steps, false, 0..=9, |m, n| m.way == 0 && m.file == n),
    ("no step left from file #", Steps, false, 1..=9, |m, n| m.way == 1 && m.file == n),
    ("no step right from file #", Steps, false, 0..=8, |m, n| m.way == 2 && m.file == n),
    ("no step right from rank #", Steps, false, 0..=8, |m, n| m.way == 2 && m.rank == n),
    ("no step into a corner", Steps, false, ONCE, |m, _| is_corner(m.to_file, m.to_rank)),
    ("no step out of a corner", Steps, false, ONCE, |m, _| is_corner(m.file, m.rank)),
    ("a step in way #", Steps, true, 3..=7, |m, n| m.way == n && m.target == '.'),
    ("a sideways step on rank #", Steps, true, 0..=9, |m, n| m.way == 3 && m.rank == n && m.target == '.'),
    ("a step onto an own soldier in way #", Steps, true, 0..=4, |m, n| m.way == n && m.target == 'm'),
    ("a step onto an own soldier on file #", Steps, true, 0..=9, |m, n| m.way < 3 && m.to_file == n && m.target == 'm'),
    ("a step wraps in way #", Wraps, true, 0..=2, |m, n| m.length == 1 && m.way == n && m.target == '.'),
]);

#[rustfmt::skip]
const CAPTURE: Table = ("capture", &[
    ("no capture in way #", Captures, false, 0..=4, |m, n| m.way == n),
    ("no straight capture on file #", Captures, false, 0..=9, |m, n| m.way == 0 && m.file == n),
    ("no diagonal capture from rank #", Captures, false, 0..=8, |m, n| m.way == 1 && m.rank == n),
    ("no capture to the left on rank #", Captures, false, 0..=9, |m, n| m.way == 3 && m.rank == n),
    ("no capture to the right from file #", Captures, false, 0..=8, |m, n| m.way == 4 && m.file == n),
    ("no capture in a corner", Captures, false, ONCE, |m, _| is_corner(m.to_file, m.to_rank)),
    ("the city cannot be captured", Captures, false, ONCE, |m, _| m.target == 'E'),
    ("the city cannot be captured in way #", Captures, false, 0..=4, |m, n| m.target == 'E' && m.way == n),
    ("the city cannot be captured on file #", Captures, false, 1..=8, |m, n| m.target == 'E' && m.to_file == n),
    ("a capture in way #", Captures, true, 5..=7, |m, n| m.way == n),
    ("a capture wraps in way #", Wraps, true, 0..=4, |m, n| m.length == 1 && m.way == n && m.target == 'e'),
]);

#[rustfmt::skip]
const RETREAT: Table = ("retreat", &[
    ("no retreat in way #", Retreats, false, 5..=7, |m, n| m.way == n),
    ("no straight retreat on file #", Retreats, false, 0..=9, |m, n| m.way == 5 && m.file == n),
    ("no retreat to the left from rank #", Retreats, false, 2..=9, |m, n| m.way == 6 && m.rank == n),
    ("no retreat to the right from file #", Retreats, false, 0..=7, |m, n| m.way == 7 && m.file == n),
    ("no retreat into a corner", Retreats, false, ONCE, |m, _| is_corner(m.to_file, m.to_rank)),
    ("a retreat in way #", Retreats, true, 0..=4, |m, n| m.way == n),
    ("an enemy in way # is no threat", Threatens, false, 0..=2, |m, n| m.at == n),
    ("an enemy in way # is no threat", Threatens, false, 5..=7, |m, n| m.at == n),
    ("an enemy in way # is no threat on an edge", Threatens, false, 0..=2, |m, n| m.at == n && m.file % 9 == 0),
    ("an enemy in way # is no threat on an edge", Threatens, false, 5..=7, |m, n| m.at == n && m.file % 9 == 0),
    ("an own soldier in way # is a threat", Threatens, true, 0..=7, |m, n| m.at == n && m.piece == 'm'),
    ("the city ahead in way # is a threat", Threatens, true, 0..=2, |m, n| m.at == n && m.piece == 'E'),
    ("an enemy beyond edge # is a threat", Threatens, true, 0..=1, |m, n| m.file == n * 9 && m.piece == 'e'),
    ("a retreat in way # jumps an enemy", IsClear, true, 5..=7, |m, n| m.length == 2 && m.at == 1 && m.way == n && m.piece == 'e'),
    ("a retreat in way # jumps an own soldier", IsClear, true, 5..=7, |m, n| m.length == 2 && m.at == 1 && m.way == n && m.piece == 'm'),
    ("a retreat in way # captures", IsClear, true, 5..=7, |m, n| m.length == 2 && m.at == 2 && m.way == n && m.piece == 'e'),
    ("a retreat in way # ends on an own soldier", IsClear, true, 5..=7, |m, n| m.length == 2 && m.at == 2 && m.way == n && m.piece == 'm'),
    ("a retreat ends on the city", IsClear, true, ONCE, |m, _| m.length == 2 && m.piece == 'M'),
    ("a retreat wraps in way #", Wraps, true, 5..=7, |m, n| m.length == 2 && m.way == n),
]);

#[rustfmt::skip]
const SLIDE: Table = ("slide", &[
    ("no slide in way #", Slides, false, 0..=7, |m, n| m.way == n),
    ("no slide forward on file #", Slides, false, 0..=9, |m, n| m.way == 0 && m.file == n),
    ("no slide back from rank #", Slides, false, 3..=9, |m, n| m.way == 5 && m.rank == n),
    ("no slide to the left on rank #", Slides, false, 0..=9, |m, n| m.way == 3 && m.rank == n),
    ("no slide in way # ends on an edge", Slides, false, 0..=7, |m, n| m.way == n && (m.to_file % 9 == 0 || m.to_rank % 9 == 0)),
    ("no slide in way # starts in a corner", Slides, false, 0..=7, |m, n| m.way == n && is_corner(m.file, m.rank)),
    ("a slide in way # needs no front", InCannon, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.at == 2 && m.piece == '.'),
    ("an enemy is the middle in way #", InCannon, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.at == 1 && m.piece == 'e'),
    ("the city is soldier # of a cannon", InCannon, true, 1..=2, |m, n| m.length == 3 && m.at == n && m.piece == 'M'),
    ("a slide in way # captures", IsClear, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.piece == 'e'),
    ("a slide in way # ends on an own soldier", IsClear, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.piece == 'm'),
    ("a slide ends on the own city", IsClear, true, ONCE, |m, _| m.length == 3 && m.piece == 'M'),
    ("a slide takes the city", IsClear, true, ONCE, |m, _| m.length == 3 && m.piece == 'E'),
    ("a slide wraps in way #", Wraps, true, 0..=7, |m, n| m.length == 3 && m.way == n),
]);

#[rustfmt::skip]
const SHOT: Table = ("shot", &[
    ("no shot of length #", Shoots, false, 4..=5, |m, n| m.length == n),
    ("no short shot in way #", Shoots, false, 0..=7, |m, n| m.length == 4 && m.way == n),
    ("no long shot in way #", Shoots, false, 0..=7, |m, n| m.length == 5 && m.way == n),
    ("no short shot forward on file #", Shoots, false, 0..=9, |m, n| m.length == 4 && m.way == 0 && m.file == n),
    ("no long shot to the right on rank #", Shoots, false, 0..=9, |m, n| m.length == 5 && m.way == 4 && m.rank == n),
    ("no long shot hits file #", Shoots, false, 0..=9, |m, n| m.length == 5 && m.to_file == n),
    ("no shot in way # hits a corner", Shoots, false, 0..=7, |m, n| m.way == n && is_corner(m.to_file, m.to_rank)),
    ("the city cannot be shot", Shoots, false, ONCE, |m, _| m.target == 'E'),
    ("the city cannot be shot from afar in way #", Shoots, false, 0..=4, |m, n| m.target == 'E' && m.length == 5 && m.way == n),
    ("a shot in way # hits an own soldier", Shoots, true, 0..=7, |m, n| m.way == n && m.length < 6 && m.target == 'm'),
    ("a shot of length # hits the own city", Shoots, true, 4..=5, |m, n| m.length == n && m.target == 'M'),
    ("a shot in way # needs no target", Shoots, true, 0..=7, |m, n| m.way == n && m.length == 5 && m.target == '.'),
    ("a shot in way # goes too far", Shoots, true, 0..=7, |m, n| m.way == n && m.target == 'e'),
    ("a shot in way # needs no front", InCannon, true, 0..=7, |m, n| m.length > 3 && m.way == n && m.at == 2 && m.piece == '.'),
    ("an own soldier does not block in way #", IsClear, true, 0..=7, |m, n| m.length > 3 && m.way == n && m.piece == 'm'),
    ("an enemy does not block a shot of length #", IsClear, true, 4..=5, |m, n| m.length == n && m.piece == 'e'),
    ("the own city does not block", IsClear, true, ONCE, |m, _| m.length > 3 && m.piece == 'M'),
    ("a shot wraps in way #", Wraps, true, 0..=7, |m, n| m.length == 4 && m.way == n),
]);

// The rest cannot show in a list of moves.

#[rustfmt::skip]
const PLACE_PLAYED: Table = ("place-city", &[
    ("a city on rank #", Places, true, 1..=9, |m, n| m.rank == n && m.target == '.'),
    ("the city moves", OwnSoldier, true, ONCE, |m, _| m.piece == 'M'),
]);

#[rustfmt::skip]
const SOLDIER_PLAYED: Table = ("capture", &[
    ("a capture from file # leaves a soldier behind", Leaves, false, 0..=9, |m, n| m.length == 1 && m.target == 'e' && m.file == n),
    ("a capture on rank # loses both soldiers", Arrives, false, 0..=9, |m, n| m.length == 1 && m.target == 'e' && m.to_rank == n),
    ("a capture in way # keeps the turn", PassesTurn, false, 0..=4, |m, n| m.length == 1 && m.target == 'e' && m.way == n),
    ("a backward capture from rank #", Captures, true, 1..=9, |m, n| m.rank == n),
    ("a capture crashes", Crashes, true, ONCE, |m, _| m.length == 1 && m.target != '.'),
]);

/// Such a list would hold a capture too, so only the bot's own scenarios have one.
#[rustfmt::skip]
const RETREAT_PLAYED: Table = ("retreat", &[
    ("an enemy in way # is no threat", Threatens, false, 3..=4, |m, n| m.at == n),
    ("an enemy in way # is no threat on an edge", Threatens, false, 3..=4, |m, n| m.at == n && m.file % 9 == 0),
]);

#[rustfmt::skip]
const SLIDE_PLAYED: Table = ("slide", &[
    ("a slide in way # needs no rear", InCannon, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.at == 0),
    ("a slide in way # needs no middle", InCannon, true, 0..=7, |m, n| m.length == 3 && m.way == n && m.at == 1 && m.piece == '.'),
    ("a slide in way # keeps its rear", Leaves, false, 0..=7, |m, n| m.length == 3 && m.way == n),
]);

#[rustfmt::skip]
const SHOT_PLAYED: Table = ("shot", &[
    ("a shot needs no rear", InCannon, true, ONCE, |m, _| m.length > 3 && m.at == 0 && m.piece == '.'),
    ("a long shot in way # needs no rear", InCannon, true, 0..=7, |m, n| m.length == 5 && m.way == n && m.at == 0 && m.piece == '.'),
    ("a shot in way # needs no middle", InCannon, true, 0..=7, |m, n| m.length == 4 && m.way == n && m.at == 1 && m.piece == '.'),
    ("an enemy is soldier # of a shooting cannon", InCannon, true, 0..=2, |m, n| m.length > 3 && m.at == n && m.piece == 'e'),
    ("nothing blocks a shot from file #", IsClear, true, 0..=9, |m, n| m.length > 3 && m.file == n),
    ("a shot in way # costs the rear soldier", Leaves, true, 0..=7, |m, n| m.way == n),
    ("a shot leaves a soldier on rank #", Arrives, true, 0..=9, |m, n| m.to_rank == n),
]);

#[rustfmt::skip]
const INVALID: Table = ("invalid-move", &[
    ("a move of length # is made out of turn", InTurn, true, 0..=5, |m, n| m.length == n && !m.over),
    ("a step is made after the end", InTurn, true, ONCE, |m, _| m.length == 1 && m.over),
    ("a move of length # starts on no piece", OwnSoldier, true, 1..=2, |m, n| m.length == n && m.piece == '.'),
    ("an enemy soldier is moved", OwnSoldier, true, ONCE, |m, _| m.piece == 'e'),
]);

#[rustfmt::skip]
const END: Table = ("end-game", &[
    ("losing the city is not noticed", CityWins, false, ONCE, |_, _| true),
    ("losing the city on file # is not noticed", CityWins, false, 1..=8, |m, n| m.to_file == n),
    ("a shot of length # at the city does not win", CityWins, false, 4..=5, |m, n| m.length == n),
    ("a shot at the city in way # does not win", CityWins, false, 0..=4, |m, n| m.length > 3 && m.way == n),
    ("any capture wins", CityWins, true, ONCE, |m, _| m.target == 'e'),
    ("a capture on the far rank wins", CityWins, true, ONCE, |m, _| m.target == 'e' && m.to_rank == 9),
    ("a soldier on file # is overlooked", Escapes, false, 0..=9, |m, n| m.file == n),
    ("a soldier on rank # is overlooked", Escapes, false, 0..=9, |m, n| m.rank == n && m.length > 0),
    ("a step in way # is overlooked", Escapes, false, 0..=2, |m, n| m.length == 1 && m.way == n && m.target == '.'),
    ("captures are overlooked", Escapes, false, ONCE, |m, _| m.target == 'e'),
    ("a capture in way # is overlooked", Escapes, false, 3..=4, |m, n| m.length == 1 && m.way == n && m.target != '.'),
    ("a retreat in way # is overlooked", Escapes, false, 5..=7, |m, n| m.length == 2 && m.way == n),
    ("a slide in way # is overlooked", Escapes, false, 3..=4, |m, n| m.length == 3 && m.way == n),
    ("a move of length # leaves nobody stuck", StuckLoses, false, 1..=5, |m, n| m.length == n),
]);

pub const LISTED: [Table; 6] = [PLACE, STEP, CAPTURE, RETREAT, SLIDE, SHOT];
const PLAYED: [Table; 7] =
    [PLACE_PLAYED, SOLDIER_PLAYED, RETREAT_PLAYED, SLIDE_PLAYED, SHOT_PLAYED, INVALID, END];

fn config(waived: &str) -> RunConfig {
    RunConfig::named("cannon", &crate::games::registry(None), "", &[waived.to_owned()]).unwrap()
}

/// An engine that both plays and lists meets the scenarios of both courses.
#[rstest::rstest]
#[case::an_engine("moves", &PLAYED)]
#[case::a_bot("start,move", &[])]
fn no_bug_passes_the_suite(#[case] waived: &str, #[case] more: &[Table]) {
    assert_each_fails_a_scenario(config(waived), &Bug::<Gunner>::all(&[&LISTED, more].concat()));
}

#[cfg(feature = "cli")]
#[rstest::rstest]
#[case("the city cannot be captured", "")]
#[case("the city cannot be captured", "moves")]
#[case("the city cannot be shot", "moves")]
#[case("no step in way #", "moves")]
#[case("no shot of length #", "")]
#[case("a capture crashes", "moves")]
#[case("a capture in way #", "")]
#[case("a shot needs no rear", "moves")]
#[case("the city moves", "moves")]
#[case("any capture wins", "moves")]
#[case("losing the city is not noticed", "moves")]
fn a_finding_is_filed_under_the_rule_that_was_broken(#[case] name: &str, #[case] waived: &str) {
    let bugs = Bug::<Gunner>::all(&[&LISTED[..], &PLAYED].concat());
    bugs::assert_filed_under_its_rule(&config(waived), &bugs, name);
}
