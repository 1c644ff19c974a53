//! An engine whose board is no FEN has given a wrong answer.

use rstest::rstest;

use crate::support::Scratch;

const ENGINE: &str = "sh engine.sh gamespec engine cannon";
const SCENARIOS: &str = "game: cannon
rule: step
scenarios:
  - {name: board, given: start, when: f9-f9, then: {board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/}}
  - {name: turn only, given: start, when: f9-f9, then: {turn: black}}
";

/// It is right until white's city is on f9, and then reports `board`. It notes each of its starts.
fn engine(board: &str) -> Scratch {
    let script = format!("echo started >> starts\n$* | sed -u 's|\"5W4/[^\"]*\"|{board}|'\n");
    let scratch = Scratch::new();
    scratch.write("engine.sh", script).write("step.yaml", SCENARIOS);
    scratch
}

#[rstest]
#[case(r#""5W4////////4B5""#, "expected 10 rows, found 9")]
#[case(r#""5W5/////////""#, "rank 9 has more than 10 points")]
#[case(r#""5W4/<i>////////""#, "`<` in rank 8 has no meaning")]
#[case(r#""""#, "expected 10 rows, found 1")]
#[case("null", "expected a FEN, found null")]
#[case(r#"[["W"]]"#, "is not a valid FEN")]
fn it_fails_with_the_reason_and_without_a_restart(#[case] board: &str, #[case] reason: &str) {
    let scratch = engine(board);
    let run = ["run", "step.yaml", "--engine", ENGINE];
    let report = scratch.gamespec(run.iter().chain(&["--format", "json"])).exits(1).json();
    assert_eq!(report["summary"]["failed"], 2, "{report}");
    assert_eq!(report["diagnosis"]["exact"], false);
    assert_eq!(scratch.read("starts"), "started\n");
    scratch.gamespec(run).exits(1).says(reason);
}

#[test]
fn the_report_page_shows_it_as_text_and_marks_no_point() {
    let scratch = engine(r#""5W4/<i>////////""#);
    let assignment = "game: cannon\nspecs: step.yaml\nengine: {overlay: engine.sh, run: sh engine.sh gamespec engine cannon}\n";
    scratch.write("course.yaml", assignment).write("class/ana/Board.java", "class Board {}");
    scratch.gamespec(["grade", "course.yaml", "class", "--out", "out", "--uncontained"]).exits(0);
    let page = scratch.read("out/reports/ana.html");
    assert!(page.contains("has no meaning in a FEN") && page.contains("the right board is"));
    assert!(!page.contains("<i>//") && !page.contains("differs\""));
}

#[test]
fn a_search_saves_a_scenario_that_the_reference_passes() {
    let scratch = engine(r#""5W4////////4B5""#);
    let explore = ["explore", "--game", "cannon", "--engine", ENGINE, "--out", "found.yaml"];
    scratch.gamespec(explore).exits(1).says("expected 10 rows, found 9");
    scratch.gamespec(["check", "found.yaml"]).exits(0);
}
