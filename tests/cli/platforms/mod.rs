//! What comes from and goes back to Canvas, Moodle and Gradescope, and code checks.

mod archive;
mod checks;
mod exports;
mod gradebooks;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;

use crate::support::{Ran, Scratch};
use archive::zip;

const CORRECT: &str = "exec gamespec engine mancala\n";
/// It passes `starts` and fails `refuses`.
const HALF_RIGHT: &str = "gamespec engine mancala | sed -u 's/\"legal\":false/\"legal\":true/'\n";

/// An assignment of two scenarios, worth 30 and 70 points, whose engine is `engine.sh`.
fn course(more: &str) -> Scratch {
    let scratch = Scratch::new();
    let scenario =
        |rule: &str, rest: &str| format!("game: mancala\nrule: {rule}\nscenarios:\n  - {rest}\n");
    let starts = "{name: starts, given: start, then: {turn: south}}";
    let refuses = "{name: a secret refusal, given: start, when: {move: 7, legal: false}, then: {turn: south}}";
    let assignment =
        "game: mancala\nspecs: [specs]\nhidden: [hidden]\npoints: {start: 30, invalid-move: 70}\n";
    let engine = if more.contains("engine:") { "" } else { "engine: {run: sh engine.sh}\n" };
    scratch
        .write("course/specs/start.yaml", scenario("start", starts))
        .write("course/hidden/refusal.yaml", scenario("invalid-move", refuses))
        .write("course/gamespec.yaml", [assignment, engine, more].concat());
    scratch
}

/// Into `out`. Containment has its own tests, and not every system has it.
fn grade(scratch: &Scratch, class: &str) -> Ran {
    scratch.gamespec(["grade", "course/gamespec.yaml", class, "--out", "out", "--uncontained"])
}

/// `submission,status,score` for each row of `grades.csv`.
fn scores(scratch: &Scratch) -> Vec<String> {
    let row = |row: &str| row.split(',').take(3).collect::<Vec<_>>().join(",");
    scratch.read("out/grades.csv").trim_start_matches('\u{feff}').lines().skip(1).map(row).collect()
}

const METADATA: &str = "---
submission_90017:
  :submitters:
  - :name: Ana Ruíz
    :sid: '0042'
    :email: aruiz@example.edu
  - :name: Cy Young
    :sid:
    :email: cyoung@example.edu
  :results:
    output: !binary |-
      /w==
  :history:
  - :submitters:
    - :name: Somebody Else
...
submission_90018:
  :created_at: 2026-03-02 18:20:11.000000000 Z
  :submitters:
  - :name: Bo Li
    :email: bli@example.edu
";
