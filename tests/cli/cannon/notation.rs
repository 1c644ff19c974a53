//! FENs and moves in scenario files, and boards in messages.

use rstest::rstest;

use crate::support::{Ran, Scratch};

/// The given board starts at line 6, column 14, and the move at line 8, column 11.
fn check(given: &str, when: &str, then: &str) -> Ran {
    let text = format!(
        "game: cannon\nrule: step\nscenarios:\n  - name: one\n    given:\n      board: {given}\n      \
         turn: white\n    when: {when}\n    then:\n      board: {then}\n"
    );
    Scratch::new().write("one.yaml", text).gamespec(["check", "one.yaml"])
}

const BEFORE: &str = "5W4////4w5///b9//4B5";
const AFTER: &str = "5W4/////4w5//b9//4B5";

#[rstest]
#[case("11111W1111/55/1111111111/91/55/22w32/55/b45/19/4B5")]
#[case("5W4/e/e/e/e/4w5/e/b9/e/4B5")]
#[case("'5W4/////4w5//b9//4B5'")]
fn boards_are_compared_as_positions(#[case] spelling: &str) {
    check(BEFORE, "e5-e4", spelling).exits(0);
}

#[rstest]
#[case("5W4////4x5///b9//4B5")]
#[case("\"5W4////4x5///b9//4B5\"")]
#[case("5W4////4w6///b9//4B5")]
#[case("5W4////4w4///b9//4B5")]
#[case("5W4////4e5///b9//4B5")]
#[case("5W4/10///4w5///b9//4B5")]
#[case("5W4////4w5///b9//4B5/")]
#[case("5W4////4w5///b9/4B5")]
#[case("5W4////4W5///b9//4B5")]
#[case("55")]
fn a_bad_fen_is_pointed_at(#[case] fen: &str) {
    check(fen, "e5-e4", AFTER).exits(2).prints_as_before();
}

#[rstest]
#[case("k5-e4")]
#[case("e5e4")]
#[case("e5–e4")]
#[case("e5-ex")]
#[case("e5-e10")]
#[case("7")]
fn a_bad_move_is_pointed_at(#[case] choice: &str) {
    check(BEFORE, choice, AFTER).exits(2).prints_as_before();
}

#[test]
fn a_wrong_board_is_drawn_and_its_points_are_named() {
    check(BEFORE, "e5-d4", AFTER).exits(1).prints_as_before();
}
