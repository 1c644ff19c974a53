//! Grading with real compilers, and with GNU parallel.

use std::collections::BTreeMap;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::{Ran, Scratch, repository};
use crate::test;

pub fn tests() -> Vec<Trial> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    vec![
        test(
            "grading::the_sample_class_gets_what_its_code_deserves",
            &["python3", "javac", "cc", "node"],
            sample_class,
        ),
        test(
            "grading::gnu_parallel_gives_the_grades_of_one_run",
            &["parallel --version | grep GNU"],
            gnu_parallel,
        ),
        test("grading::starter_projects_need_no_engine_key", &["python3", "cc"], starter_projects),
    ]
}

/// By submission, then by column.
fn table(scratch: &Scratch, file: &str) -> BTreeMap<String, BTreeMap<String, String>> {
    let rows = csv::Reader::from_path(scratch.path(file)).unwrap().into_deserialize();
    let rows = rows.map(|row: Result<BTreeMap<String, String>, _>| row.unwrap());
    rows.map(|row| (row["submission"].clone(), row)).collect()
}

fn sample_class() {
    let scratch = Scratch::with(&["examples/class", "kits"]);
    let grade = |rest: &[&str]| {
        scratch.gamespec([&["grade", "examples/class/assignment.yaml"], rest].concat())
    };
    grade(&["examples/class/solution", "--dry-run"]).exits(0);
    grade(&["examples/class/submissions", "--out", "out"]).exits(0);
    let grades = table(&scratch, "out/grades.csv");
    let row = |name: &str| (&*grades[name]["status"], &*grades[name]["score"]);
    assert_eq!(row("amara"), ("graded", "100"));
    assert_eq!(row("dalia"), ("build_failed", "0"));
    let emil = ["status", "start", "sow", "capture", "end-game"].map(|part| &*grades["emil"][part]);
    assert_eq!(emil, ["graded", "10", "0", "0", "0"], "only `start` has no move");
    assert_eq!(row("farah"), ("graded", "100"));
    assert_eq!(row("gus"), ("empty", "0"));
    assert_eq!(row("hana"), ("no_engine", "0"));
    assert!(scratch.read("out/reports/dalia.html").contains("legalMoves"));

    let result = |name: &str| -> Value {
        serde_json::from_str(&scratch.read(&format!("out/results/{name}.json"))).unwrap()
    };
    let listed = |name, list: &str, field: &str, keep: fn(&Value) -> bool| {
        let result = result(name);
        let items = result[list].as_array().unwrap().iter().filter(|item| keep(item));
        let mut words: Vec<_> = items.map(|item| item[field].as_str().unwrap()).collect();
        words.sort_unstable();
        words.join(" ")
    };
    let is_short = |part: &Value| part["score"] != part["max_score"];
    assert_eq!(listed("bruno", "mistakes", "id", |_| true), "empty-capture");
    assert_eq!(listed("bruno", "parts", "name", is_short), "capture explore");
    assert_eq!(listed("chen", "mistakes", "id", |_| true), "no-extra-turn sows-opponent-store");
    assert_eq!((&*grades["chen"]["extra-turn"], &*grades["chen"]["start"]), ("0", "10"));
}

/// Runs the recipe as the manual prints it.
fn gnu_parallel() {
    let manual = std::fs::read_to_string(repository("docs/grading.md")).unwrap();
    let block = manual.split("```").find_map(|block| block.split_once("$ parallel "));
    let recipe = block.unwrap().1.replace("\n$ ", "\n");
    let scratch = Scratch::new();
    scratch.write("assignment.yaml", "game: mancala\nengine: {run: sh run.sh gamespec engine}");
    for (number, flags) in
        ["", "--fault empty-capture", "--no-such-flag", "--fault no-extra-turn"].iter().enumerate()
    {
        scratch.write(
            &format!("submissions/{number}/run.sh"),
            format!("gamespec engine mancala {flags}"),
        );
    }
    let mut shell = scratch.command("sh");
    Ran::of(shell.env("HOME", scratch.path("")).args(["-ec", &format!("parallel {recipe}")]))
        .exits(0);
    scratch.gamespec(["grade", "assignment.yaml", "submissions", "--out", "whole"]).exits(0);
    assert_eq!(table(&scratch, "results/grades.csv").len(), 4);
    assert_eq!(scratch.read("results/grades.csv"), scratch.read("whole/grades.csv"));
}

fn starter_projects() {
    let scratch = Scratch::new();
    scratch.gamespec(["init", "python", "class/ann"]).exits(0);
    scratch.gamespec(["init", "c", "class/bo"]).exits(0);
    scratch.write(
        "class/ann/engine.py",
        std::fs::read(repository("examples/class/solution/engine.py")).unwrap(),
    );
    scratch.write("assignment.yaml", "game: mancala");
    scratch.gamespec(["grade", "assignment.yaml", "class", "--out", "out"]).exits(0);
    let grades = table(&scratch, "out/grades.csv");
    assert_eq!(grades["ann"]["score"], "100");
    assert_eq!((&*grades["bo"]["status"], &*grades["bo"]["capture"]), ("graded", "0"));
}
