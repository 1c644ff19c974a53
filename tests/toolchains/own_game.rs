//! The Connect Four example, used as its instructor would; and the schemas, as an editor would.

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, copy, repository};

const CORRECT: &str = "python3 -B adapter.py submissions/correct";
const BUGGY: &str = "python3 -B adapter.py submissions/buggy";

pub fn tests() -> Vec<Trial> {
    let claims: [(&str, fn()); 6] = [
        ("a_class_is_graded_from_a_folder_without_rust", graded),
        ("a_failure_shows_where_the_states_differ", structural_diff),
        ("new_and_bless_ask_the_instructors_engine", authored),
        ("explore_writes_scenarios_that_only_the_faulty_engine_fails", explored),
        ("a_reference_that_crashes_or_wavers_blesses_nothing", bad_reference),
        ("moves_and_states_may_have_any_shape", any_shape),
    ];
    let test =
        |(claim, body): (&str, fn())| crate::test(format!("own_game::{claim}"), &["python3"], body);
    let schema = crate::test(
        "schema::every_file_of_ours_is_valid_and_slips_are_not",
        &["python3 -c 'import jsonschema, yaml'"],
        schemas,
    );
    claims.into_iter().map(test).chain([schema]).collect()
}

fn connect_four() -> Scratch {
    let scratch = Scratch::new();
    copy(&repository("examples/connect-four"), &scratch.path(""));
    scratch
}

fn graded() {
    let scratch = connect_four();
    scratch.gamespec(["check"]).exits(0).says("14 scenarios");
    scratch.gamespec(["grade", "gamespec.yaml", "submissions", "--out", "results"]).exits(0);
    let grades = scratch.read("results/grades.csv");
    let score = |name: &str| {
        let row = grades.lines().find(|row| row.starts_with(name)).unwrap();
        row.split(',').nth(2).unwrap().parse::<f64>().unwrap()
    };
    // It fails one of five scenarios of two rules, and the search: 100 - 25/5 - 40/5 - 10.
    assert_eq!((score("correct"), score("buggy")), (100.0, 77.0), "{grades}");
}

fn structural_diff() {
    let scratch = connect_four();
    scratch.gamespec(["run", "--engine", CORRECT]).exits(0);
    let ran = scratch.gamespec(["run", "--engine", BUGGY]).exits(1).says("12 of 14");
    ran.says("FAILED four on a falling diagonal win")
        .says(r#"board[5] is "......R", expected "......."#);
}

fn authored() {
    let scratch = connect_four();
    let bottom_rows = "        - \"...Y...\"\n        - \"R..R...\"\n      turn: yellow\n";
    scratch
        .gamespec(["new", "--when", "4,4,1", "--out", "specs/drop.yaml"])
        .exits(0)
        .says(bottom_rows);
    scratch
        .gamespec(["new", "--random", "42", "--seed", "1", "--out", "specs/end-game.yaml"])
        .exits(0)
        .says("turn: null");

    let file = "game: connect-four\nrule: drop\nscenarios:\n  - name: a\n    given: start\n    when: [4, 4, 1]\n";
    scratch.write("specs/more.yaml", file).gamespec(["bless"]).exits(0).says("Filled in 1 of 17");
    let blessed = scratch.read("specs/more.yaml").replace("R..R...\"", "R..R...\" # bottom");
    assert!(blessed.contains(&bottom_rows.replace("R..R...\"", "R..R...\" # bottom")), "{blessed}");
    scratch.write("specs/more.yaml", blessed.replace("R..R...", "R.....R"));
    scratch.gamespec(["bless", "--overwrite"]).exits(0).says("overwrote 1");
    assert_eq!(scratch.read("specs/more.yaml"), blessed);

    scratch.gamespec(["run", "--engine", CORRECT]).exits(0).says("17 of 17");
    scratch.gamespec(["book"]).exits(0).says("Red plays 4");
}

fn explored() {
    let scratch = connect_four();
    let explore = |engine| {
        scratch.gamespec([
            "explore",
            "--engine",
            engine,
            "--requests",
            "3000",
            "--out",
            "found.yaml",
        ])
    };
    explore(CORRECT).exits(0);
    explore(BUGGY).exits(1);
    scratch.gamespec(["run", "found.yaml", "--engine", CORRECT]).exits(0);
    scratch.gamespec(["run", "found.yaml", "--engine", BUGGY]).exits(1).says("0 of");
}

fn bad_reference() {
    let scratch = connect_four();
    let file = "{game: connect-four, rule: drop, scenarios: [{name: a, given: start, when: 1}]}";
    let adapter = scratch.write("a.yaml", file).read("adapter.py");
    scratch.write("adapter.py", adapter.replace("game.drop(player, column)", "1 / 0"));
    scratch.gamespec(["bless", "a.yaml"]).exits(1).says("ZeroDivisionError");
    scratch.gamespec(["new", "--when", "1"]).exits(2).says("the reference fails when red plays 1");
    let clock = r#""at": str(__import__("time").time_ns()), "board":"#;
    scratch.write("adapter.py", adapter.replace(r#""board":"#, clock));
    scratch.gamespec(["bless", "a.yaml"]).exits(2).says("the same answer every time");
    assert_eq!(scratch.read("a.yaml"), file);
}

/// A game without turns, whose state is the list of the moves made.
fn any_shape() {
    let scratch = connect_four();
    scratch.write(
        "adapter.py",
        "import gamespec_kit as kit
kit.serve(start=lambda options: [], play=lambda log, by, move: log.append(move),
          state=lambda log: {'log': log, 'a: b': {'no': 'null', 'x': 0.5}},
          moves=lambda log: [[0, 1], {'from': 'a1', 'to': 'b2'}, {'move': 1}, 'yes', '1', 'a, #b'])",
    );
    scratch.gamespec(["new", "--random", "60", "--seed", "1", "--out", "a.yaml"]).exits(0);
    scratch
        .gamespec(["new", "--when", "[[0, 1]]", "--out", "a.yaml"])
        .exits(0)
        .says("log: [[0, 1]]");
    scratch.gamespec(["check", "a.yaml"]).exits(0).says("2 scenarios");
}

fn schemas() {
    let scratch = Scratch::new();
    for kind in ["scenario", "assignment"] {
        scratch.write(&format!("{kind}.json"), scratch.gamespec(["schema", kind]).exits(0).stdout);
    }
    let script = repository("tests/toolchains/own_game_schemas.py");
    Ran::of(scratch.command("python3").arg(script).arg(repository(""))).exits(0);
}
