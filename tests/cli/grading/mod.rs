//! `grade`, `merge` and `assignment`. The submissions are shell scripts around the reference engine.
#![cfg(target_os = "linux")]

mod assignments;
mod cause;
mod review;
mod scale;
mod scores;
mod secrecy;

use serde_json::Value;

use crate::support::{Ran, Scratch, reference};

/// Two scenarios of `sow` and three of `capture`, of which `empty-capture` fails the last.
const SPECS: &str = "\
game: mancala
rule: sow
scenarios:
  - {name: from the first pit, given: start, when: 1, then: {south: [0, 5, 5, 5, 5, 4]}}
  - {name: from the second pit, given: start, when: 2, then: {south: [4, 0, 5, 5, 5, 5]}}
---
game: mancala
rule: capture
scenarios:
  - name: takes four
    given: {south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 4, 4], south_store: 4, north_store: 3, turn: south}
    when: 1
    then: {south_store: 9}
  - name: takes five
    given: {south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 5, 4], south_store: 3, north_store: 3, turn: south}
    when: 1
    then: {south_store: 9}
  - name: takes nothing
    given: {south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 0, 4], south_store: 7, north_store: 4, turn: south}
    when: 1
    then: {south_store: 7}
";

/// It names the reference, which the scripts could not start otherwise.
const RUN: &str = "engine: {run: sh run.sh gamespec engine}\n";

/// A course folder with `SPECS`, and an assignment with these further lines.
fn course(lines: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("specs/rules.yaml", SPECS);
    assign(&scratch, lines);
    scratch
}

fn assign(scratch: &Scratch, lines: &str) {
    scratch.write("assignment.yaml", format!("game: mancala\nspecs: [specs]\n{lines}"));
}

/// A script that plays Mancala with this fault, or with none.
fn engine(fault: &str) -> String {
    let flag = if fault.is_empty() { "" } else { "--fault" };
    format!("{}\n", reference(&format!("mancala {flag} {fault}")))
}

fn submit(scratch: &Scratch, name: &str, script: &str) {
    scratch.write(&format!("class/{name}/run.sh"), script);
}

fn grade_into(scratch: &Scratch, out: &str, flags: &[&str]) -> Ran {
    scratch.gamespec([&["grade", "assignment.yaml", "class", "--out", out], flags].concat())
}

fn grade(scratch: &Scratch) -> Ran {
    grade_into(scratch, "out", &[])
}

/// The rows of `grades.csv`, without its header.
fn rows(scratch: &Scratch) -> Vec<String> {
    scratch.read("out/grades.csv").lines().skip(1).map(str::to_owned).collect()
}

fn result(scratch: &Scratch, name: &str) -> Value {
    serde_json::from_str(&scratch.read(&format!("out/results/{name}.json"))).unwrap()
}

/// Everything that this student is given.
fn handed_back(scratch: &Scratch, name: &str) -> String {
    scratch.read(&format!("out/reports/{name}.html"))
        + &scratch.read(&format!("out/results/{name}.json"))
}
