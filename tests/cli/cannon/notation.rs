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
#[case("5W4////4x5///b9//4B5", 22, "`x` in rank 5 has no meaning")]
#[case("\"5W4////4x5///b9//4B5\"", 23, "`x` in rank 5 has no meaning")]
#[case("5W4////4w6///b9//4B5", 23, "rank 5 has more than 10 points")]
#[case("5W4////4w4///b9//4B5", 23, "rank 5 has 9 of its 10 points")]
#[case("5W4////4e5///b9//4B5", 22, "rank 5 has 9 of its 10 points")]
#[case("5W4/10///4w5///b9//4B5", 19, "each digit counts alone")]
#[case("5W4////4w5///b9//4B5/", 34, "expected 10 rows, found 11")]
#[case("5W4////4w5///b9/4B5", 33, "expected 10 rows, found 9")]
#[case("5W4////4W5///b9//4B5", 22, "white has a second city")]
#[case("55", 14, "expected a FEN")]
fn a_bad_fen_is_pointed_at(#[case] fen: &str, #[case] column: usize, #[case] cause: &str) {
    check(fen, "e5-e4", AFTER).exits(2).says(&format!("one.yaml:6:{column}\n")).says(cause);
}

#[rstest]
#[case("k5-e4", 11, "a file from `a` to `j`, found `k`")]
#[case("e5e4", 13, "expected `-`, found `e`")]
#[case("e5–e4", 13, "expected `-`, found `–`")]
#[case("e5-ex", 15, "a rank from `0` to `9`, found `x`")]
#[case("e5-e10", 16, "expected its end, found `0`")]
#[case("7", 11, "expected a move")]
fn a_bad_move_is_pointed_at(#[case] choice: &str, #[case] column: usize, #[case] cause: &str) {
    check(BEFORE, choice, AFTER).exits(2).says(&format!("one.yaml:8:{column}\n")).says(cause);
}

#[test]
fn a_wrong_board_is_drawn_and_its_points_are_named() {
    check(BEFORE, "e5-d4", AFTER)
        .exits(1)
        .says("d4 holds a white soldier, expected nothing")
        .says("e4 holds nothing, expected a white soldier")
        .says("- 4 | . . . . w . . . . . |")
        .says("+ 4 | . . . w . . . . . . |");
}
