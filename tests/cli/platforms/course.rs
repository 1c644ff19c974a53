//! A tiny course, and two submissions for it.

use crate::support::Scratch;

pub const CORRECT: &str = "exec gamespec engine mancala\n";
/// It passes `starts` and fails `refuses`.
pub const HALF_RIGHT: &str =
    "gamespec engine mancala | sed -u 's/\"legal\":false/\"legal\":true/'\n";

/// An assignment of two scenarios, worth 30 and 70 points, whose engine is `engine.sh`.
pub fn course(more: &str) -> Scratch {
    let scratch = Scratch::new();
    let scenario =
        |rule: &str, rest: &str| format!("game: mancala\nrule: {rule}\nscenarios:\n  - {rest}\n");
    let starts = "{name: starts, given: start, then: {turn: south}}";
    let refuses = "{name: a secret refusal, given: start, when: {move: 7, legal: false}, then: {turn: south}}";
    let assignment =
        "game: mancala\nspecs: [specs]\nhidden: [hidden]\npoints: {start: 30, invalid-move: 70}\n";
    let engine =
        if more.contains("engine:") { "" } else { "engine: {run: sh engine.sh gamespec engine}\n" };
    scratch
        .write("course/specs/start.yaml", scenario("start", starts))
        .write("course/hidden/refusal.yaml", scenario("invalid-move", refuses))
        .write("course/gamespec.yaml", [assignment, engine, more].concat());
    scratch
}

/// `submission,status,score` for each row of `grades.csv`.
pub fn scores(scratch: &Scratch) -> Vec<String> {
    let row = |row: &str| row.split(',').take(3).collect::<Vec<_>>().join(",");
    scratch.read("out/grades.csv").trim_start_matches('\u{feff}').lines().skip(1).map(row).collect()
}
