//! The built-in suite when `set` is waived, and the file of a connected project.

use std::collections::BTreeSet;

use rstest::rstest;
use serde_json::Value;

use crate::support::{Scratch, gamespec, reference};

fn run(engine: &str, rules: &str) -> Value {
    let engine = reference(&format!("mancala {engine}"));
    gamespec(["run", "--waive", "set", "--rules", rules, "--engine", &engine, "--format", "json"])
        .json()
}

fn rules_with(report: &Value, status: &str) -> BTreeSet<String> {
    let all = report["scenarios"].as_array().unwrap().iter().filter(|it| it["status"] == status);
    all.map(|it| it["rule"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn play_reaches_the_rare_situations_from_both_seats() {
    let mut listed = gamespec(["run", "--waive", "set", "--list"]).exits(0);
    for situation in [
        "two laps or more",
        "the last seed comes back to the emptied pit",
        "the last seed lands in the store after a lap",
        "a capture empties the opponent's row",
        "the sweep changes who is ahead",
        "a tie",
        "a move after the end",
    ] {
        for side in ["south", "north"] {
            listed = listed.says(&format!(": {situation}, for {side} "));
        }
    }
}

#[rstest]
fn play_reaches_each_line_of_connect_four_at_each_edge(
    #[values("row", "column", "rising", "falling")] line: &str,
    #[values("first-column = 1", "last-column = 7", "lowest-row = 1", "highest-row = 6")]
    edge: &str,
) {
    let fault = format!("four-counts = false if line = {line} and {edge}");
    let engine = reference(&format!("connect-four --fault '{fault}'"));
    let run = ["run", "--game", "connect-four", "--waive", "set", "--rule", "end-game"];
    gamespec([&run[..], &["--engine", &engine]].concat()).exits(1).says("failed");
}

#[rstest]
fn a_right_engine_passes_under_any_rules(
    #[values("classroom", "forfeit", "no-capture", "ayo", "congkak", "pits=4,sweep=counted")]
    rules: &str,
) {
    let report = run("", rules);
    assert_eq!(report["summary"]["passed"], report["summary"]["total"], "{report}");
    assert!(
        rules_with(&report, "passed").is_superset(&["sow", "end-game"].map(String::from).into())
    );
}

#[rstest]
#[case("sows-opponent-store", "sow")]
#[case("lap-skips-origin", "sow")]
#[case("empty-capture", "capture")]
#[case("wrap-capture-missed", "capture")]
#[case("lap-extra-turn-missed", "extra-turn")]
#[case("pit-zero-wraps", "invalid-move")]
#[case("end-missed-after-capture", "end-game")]
#[case("sweep-to-wrong-player", "end-game")]
#[case("tie-called-a-win", "end-game")]
fn a_fault_on_one_seat_fails_its_own_rule_only_and_is_named(
    #[case] fault: &str,
    #[case] rule: &str,
    #[values("south", "north")] seat: &str,
) {
    let report = run(&format!("--fault {fault}@{seat}"), "classroom");
    assert_eq!(rules_with(&report, "failed"), [rule.to_owned()].into());
    let named = &report["diagnosis"]["faults"][0];
    assert_eq!((&named["id"], &named["seat"]), (&fault.into(), &seat.into()), "{named}");
}

#[rstest]
fn a_line_of_tic_tac_toe_is_won_beside_an_empty_one(
    #[values("middle-row", "bottom-row", "middle-column", "right-column")] line: &str,
) {
    let fault = format!("line-wins=false.if.line={line}.and.after-empty-line");
    let engine = reference(&format!("tic-tac-toe --fault {fault}"));
    gamespec(["run", "--game", "tic-tac-toe", "--waive", "set", "--engine", &engine]).exits(1);
}

#[test]
fn an_engine_that_never_captures_passes_nothing_about_capture() {
    let passed = rules_with(&run("--fault no-capture", "classroom"), "passed");
    assert!(!passed.contains("capture") && passed.contains("sow"), "{passed:?}");
}

#[rstest]
#[case("pits: 0-5", "pits: 0-6", "7 pits a side, and the rules have 6", ":6:")]
#[case("pits: 0-5", "pits: first", "pits are written as `1-6`", ":6:")]
#[case("N S", "N", "`board` must name each of s1", ":5:")]
#[case("turn: [A, B]", "turn: A", "words for each of the two sides", ":7:")]
#[case("turn:", "trun:", "did you mean `turn`?", ":7:")]
#[case("game: mancala", "game: cannon", "needs an adapter", ":5:")]
fn a_wrong_mapping_is_refused_with_its_place(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] cause: &str,
    #[case] line: &str,
) {
    let file = "game: mancala\nengine:\n  run: ./game\n  console:\n    \
        board: \"n6 n5 n4 n3 n2 n1\\nN S\\ns1 s2 s3 s4 s5 s6\"\n    pits: 0-5\n    turn: [A, B]\n";
    let scratch = Scratch::new();
    scratch.write("gamespec.yaml", file).gamespec(["run", "--list"]).exits(0);
    let ran =
        scratch.write("gamespec.yaml", file.replace(right, wrong)).gamespec(["run", "--list"]);
    ran.exits(2).says(cause).says(&format!("gamespec.yaml{line}"));
}
