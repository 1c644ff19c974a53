//! Diagnosis, `explore` and `audit` on Mancala.

use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{EXAMPLE, run};
use crate::support::{Scratch, fault_ids, gamespec, reference, repository};

#[test]
fn the_cause_comes_first_in_a_students_words() {
    let ran = gamespec(["run", "--engine", &reference("mancala --fault empty-capture")]).exits(1);
    assert!(
        ran.stdout.starts_with(
            "You capture even when the opposite pit is empty. This explains all 6 failures."
        ),
        "{}",
        ran.stdout
    );
    ran.says("--rules classroom,capture=always");
}

#[test]
fn three_faults_on_different_seats_are_told_apart() {
    let engine = reference(
        "mancala --fault lap-skips-origin@north --fault no-extra-turn@south --fault tie-called-a-win",
    );
    let diagnosis =
        &gamespec(["run", "--engine", &engine, "--format", "json"]).exits(1).json()["diagnosis"];
    assert_eq!(diagnosis["exact"], true);
    assert_eq!(
        fault_ids(diagnosis),
        ["lap-skips-origin@north", "no-extra-turn@south", "tie-called-a-win"]
    );
}

#[test]
fn an_engine_of_another_preset_is_told_which() {
    gamespec(["run", "--engine", &reference("mancala --fault no-capture --fault no-sweep")])
        .exits(1)
        .says("`--rules no-capture`");
}

#[test]
fn a_wrong_scenario_is_not_blamed_on_the_engine() {
    let file = EXAMPLE.replace("south_store: 9", "south_store: 8");
    run(&file, &["--engine", &reference("mancala")]).exits(1).says("answers just as the reference");
    assert_eq!(run(&file, &["--format", "json"]).json()["diagnosis"]["faults"], json!([]));
}

/// The scenarios that `explore` writes for a fault, once they are shown to be right and to catch it.
fn explored(fault: &str, flags: &[&str]) -> Vec<Value> {
    let (scratch, engine) = (Scratch::new(), reference(&format!("mancala --fault {fault}")));
    scratch
        .gamespec([&["explore", "--engine", &engine, "--out", "found.yaml"], flags].concat())
        .exits(1);
    scratch.gamespec(["check", "found.yaml"]).exits(0);
    scratch
        .gamespec([&["run", "found.yaml", "--engine", &engine], flags].concat())
        .exits(1)
        .says("\n0 of ");
    serde_yaml::from_str::<Value>(&scratch.read("found.yaml")).unwrap()["scenarios"]
        .as_array()
        .unwrap()
        .clone()
}

#[rstest]
#[case("lap-skips-origin", 15)]
#[case("sows-opponent-store@north", 10)]
#[case("empty-capture", 3)]
#[case("tie-called-a-win", 3)]
#[case("lap-extra-turn-missed", 15)]
fn explore_shrinks_to_the_fewest_seeds_and_keeps_their_total(
    #[case] fault: &str,
    #[case] most_in_pits: u64,
) {
    let given = &explored(fault, &[])[0]["given"];
    let row = |side: &str| {
        given[side].as_array().unwrap().iter().map(|seeds| seeds.as_u64().unwrap()).sum::<u64>()
    };
    let in_pits = row("south") + row("north");
    assert!(in_pits <= most_in_pits, "{given}");
    assert_eq!(
        (in_pits + given["south_store"].as_u64().unwrap() + given["north_store"].as_u64().unwrap())
            % 12,
        0,
        "{given}"
    );
}

#[rstest]
#[case("capturer-stays", 4)]
#[case("out-of-turn@south", 2)]
#[case("no-sweep", 40)]
fn without_set_explore_gives_a_short_game(#[case] fault: &str, #[case] most_moves: usize) {
    let scenario = &explored(fault, &["--waive", "set,seeds"])[0];
    assert!(scenario["when"].as_array().map_or(1, Vec::len) <= most_moves, "{scenario}");
}

#[test]
fn explore_repeats_itself_and_finds_nothing_in_a_correct_engine() {
    let explore = |engine: &str, seed| {
        gamespec(["explore", "--engine", &reference(engine), "--seed", seed, "--requests", "3000"])
    };
    assert_eq!(
        explore("mancala --fault wrong-opposite-pit", "7").exits(1).stdout,
        explore("mancala --fault wrong-opposite-pit", "7").stdout
    );
    explore("mancala", "7").exits(0).says("No disagreement");
}

#[test]
fn explore_does_not_replace_a_file_that_it_did_not_write() {
    let scratch = Scratch::new();
    scratch
        .write("mine.yaml", EXAMPLE)
        .gamespec([
            "explore",
            "--engine",
            &reference("mancala --fault no-sweep"),
            "--out",
            "mine.yaml",
        ])
        .exits(2);
    assert_eq!(scratch.read("mine.yaml"), EXAMPLE);
}

#[rstest]
fn the_embedded_suite_misses_no_fault_on_any_seat_and_no_situation(
    #[values("classroom", "no-capture", "forfeit")] rules: &str,
) {
    let audit = gamespec(["audit", "--rules", rules, "--format", "json"]).exits(0).json();
    assert_eq!((&audit["missed"], &audit["missed_on_one_seat"]), (&json!([]), &json!([])));
    let unreached: Vec<_> =
        audit["cases"].as_array().unwrap().iter().filter(|case| case["scenarios"] == 0).collect();
    assert!(unreached.is_empty(), "{unreached:?}");
}

#[test]
fn audit_lists_what_the_textbook_cases_miss_and_writes_what_would_catch_it() {
    let scratch = Scratch::new();
    for file in std::fs::read_dir(repository("specs/mancala")).unwrap().map(Result::unwrap) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        scratch.write(
            &format!("seven/{}", file.file_name().display()),
            text.split("\n\n  - name").next().unwrap(),
        );
    }
    let audit = scratch
        .gamespec(["audit", "seven", "--format", "json", "--out", "more/more.yaml"])
        .exits(1)
        .json();
    let has = |list: &str, id: &str| audit[list].as_array().unwrap().contains(&json!(id));
    assert!(
        has("caught", "no-capture") && has("caught", "no-sweep") && has("caught", "no-extra-turn")
    );
    assert!(
        has("missed", "lap-skips-origin")
            && has("missed", "empty-capture")
            && has("missed", "tie-called-a-win")
    );
    assert_eq!(
        audit["caught"].as_array().unwrap().len() + audit["missed"].as_array().unwrap().len(),
        25
    );
    scratch.gamespec(["audit", "seven", "more"]).exits(0).says("25 of 25");
}

#[test]
fn a_wrong_scenario_catches_nothing() {
    let file = crate::running::file_of("  - {name: x, given: start, then: {turn: north}}");
    let audit = Scratch::new()
        .write("a.yaml", file)
        .gamespec(["audit", "a.yaml", "--format", "json"])
        .exits(1)
        .json();
    assert_eq!((&audit["caught"], &audit["wrong"]), (&json!([]), &json!(["x"])));
}
