//! `gamespec run`: the scenario format, waivers, filters and exit codes.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, Scratch, gamespec, reference};

pub const EXAMPLE: &str = "\
game: mancala
rule: capture
only: {capture: [needs-opposite, always]}
both_seats: true
scenarios:
  - name: a lone seed takes the pit opposite
    tags: [basic]
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3
      turn: south
    when: 1
    then:
      south: [0, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 9
      turn: north

  - name: the emptied pit cannot be played again
    given: start
    when:
      - {move: 3, then: {turn: south}}
      - {move: 3, legal: false}
      - {move: 1, by: north, legal: false}
      - 4
    then: {south_store: 2, turn: north}
";

/// Runs one file, given as its text.
pub fn run(file: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    Scratch::new().write("rules.yaml", file).gamespec([&["run", "rules.yaml"], flags].concat())
}

pub fn file_of(scenarios: &str) -> String {
    format!("game: mancala\nrule: sow\nscenarios:\n{scenarios}\n")
}

fn statuses(ran: &Ran) -> Vec<Value> {
    ran.json()["scenarios"].as_array().unwrap().iter().map(|one| one["status"].clone()).collect()
}

/// The reference engine, with its replies edited by a `sed` script.
fn edited(script: &str, arguments: &str) -> String {
    let line = format!(
        "gamespec engine mancala {arguments} | while read -r line; do echo \"$line\" | sed -E '{script}'; done"
    );
    format!("sh -c '{}'", line.replace('\'', r"'\''"))
}

const NO_TURN: &str = r#"s/"turn":[^,]*,//"#;

#[rstest]
fn the_reference_passes_the_embedded_suite(
    #[values("classroom", "no-capture", "forfeit")] rules: &str,
) {
    gamespec(["run", "--rules", rules]).exits(0).says("on the reference engine");
    let report =
        gamespec(["run", "--rules", rules, "--engine", &reference("mancala"), "--format", "json"])
            .exits(0)
            .json();
    assert!(report["summary"]["passed"].as_u64().unwrap() >= 70);
    assert_eq!(report["diagnosis"], Value::Null);
}

#[rstest]
fn every_rule_is_tested_without_set(#[values("classroom", "no-capture", "forfeit")] rules: &str) {
    let ran = gamespec(["run", "--rules", rules, "--waive", "set,seeds,first,moves"]).exits(0);
    for rule in ["start", "sow", "capture", "extra-turn", "end-turn", "invalid-move", "end-game"] {
        assert!(ran.stdout.contains(&format!("\n{rule} ")), "{rule}");
    }
}

#[test]
fn a_scenario_is_one_result_and_fails_if_either_seat_does() {
    let ran = run(
        EXAMPLE,
        &["--engine", &reference("mancala --fault no-capture@north"), "--format", "json"],
    )
    .exits(1);
    let report = ran.json();
    assert_eq!(report["format"], 1);
    assert_eq!(
        report["summary"],
        json!({"total": 2, "passed": 1, "failed": 1, "crashed": 0, "timed_out": 0, "skipped": 0})
    );
    assert_eq!(
        (&report["scenarios"][0]["file"], &report["scenarios"][0]["rule"]),
        (&json!("rules.yaml"), &json!("capture"))
    );
    let symptom = "When north moves, you never capture.";
    let fault = json!({"id": "no-capture", "seat": "north", "rule": "capture", "symptom": symptom});
    assert_eq!(report["diagnosis"]["faults"], json!([fault]));
}

#[rstest]
#[case::wrongly_accepted("when: {move: 1, legal: false}")]
#[case::wrongly_refused("when: 7")]
#[case::a_step_in_the_middle("when: [{move: 3, then: {turn: north}}, 1]")]
#[case::moves("when: {move: 3, then: {moves: [6, 5, 4, 3, 2]}}")]
fn each_kind_of_check_can_fail(#[case] when: &str) {
    run(
        file_of(&format!("  - name: x\n    given: start\n    {when}\n    then: {{winner: null}}")),
        &[],
    )
    .exits(1)
    .prints_as_before();
}

#[test]
fn start_options_reach_the_engine_and_moves_may_be_in_any_order() {
    let scenario = "  - {name: x, given: {start: {seeds: 3, first: north}}, when: 4, then: {north: [3, 3, 3, 0, 4, 4], moves: [6, 1, 5, 2, 3]}}";
    run(file_of(scenario), &["--engine", &reference("mancala")]).exits(0);
}

#[test]
fn a_refusal_must_change_nothing_even_in_fields_that_then_does_not_name() {
    let file =
        file_of("  - {name: x, given: start, when: {move: 0, legal: false}, then: {winner: null}}");
    run(&file, &["--engine", &reference("mancala --fault refusal-passes-turn")])
        .exits(1)
        .prints_as_before();
}

#[test]
fn under_forfeit_a_refusal_must_do_what_the_rules_say() {
    let file = file_of(
        "  - {name: x, given: start, when: {move: 0, legal: false}, then: {south_store: 0}}",
    );
    run(&file, &["--rules", "forfeit"]).exits(0);
    let refuses_only = r#"sh -c 'while read -r line; do echo "$line" | sed s/illegal.:.forfeit/illegal\":\"refuse/; done | gamespec engine mancala'"#;
    run(&file, &["--rules", "forfeit", "--engine", refuses_only]).exits(1).prints_as_before();
}

#[test]
fn only_leaves_scenarios_out_of_every_count() {
    let file = file_of(
        "  - {name: x, given: start, then: {turn: south}}\n  - {name: y, only: {capture: none}, given: start, then: {turn: north}}",
    );
    assert_eq!(statuses(&run(&file, &["--format", "json"]).exits(0)), ["passed"]);
    assert_eq!(
        statuses(&run(&file, &["--format", "json", "--rules", "classroom,capture=none"]).exits(1)),
        ["passed", "failed"]
    );
}

#[test]
fn a_field_that_is_not_reported_skips_and_fails_the_run_until_it_is_waived() {
    let engine = edited(NO_TURN, "--fault out-of-turn");
    assert_eq!(
        statuses(&run(EXAMPLE, &["--engine", &engine, "--format", "json"]).exits(1)),
        ["skipped", "skipped"]
    );
    run(EXAMPLE, &["--engine", &engine]).exits(1).prints_as_before();
    run(EXAMPLE, &["--engine", &engine, "--waive", "turn"]).exits(0).prints_as_before();
}

#[test]
fn waiving_the_turn_keeps_what_is_checked_after_a_move_out_of_turn() {
    let file = file_of(
        "  - {name: x, given: start, when: [4, {move: 1, by: south, legal: false}], then: {south_store: 1}}",
    );
    let with = |faults| run(&file, &["--waive", "turn", "--engine", &reference(faults)]);
    with("mancala --fault out-of-turn").exits(0);
    with("mancala --fault skips-own-store").exits(1).prints_as_before();
}

#[test]
fn another_game_does_not_put_the_reference_in_place_of_the_folders_engine() {
    let scratch = Scratch::new();
    scratch.write(
        "gamespec.yaml",
        "game: mancala\nwaive: [seeds]\nengine: {run: gamespec engine mancala}\n",
    );
    scratch.gamespec(["run", "--game", "cannon"]).exits(1).says("plays mancala, not cannon");
}

#[test]
fn an_engine_that_reports_nothing_passes_nothing() {
    let engine = edited(r#"s/"state":\{[^}]*\}/"state":{}/"#, "");
    assert_eq!(
        statuses(&run(EXAMPLE, &["--engine", &engine, "--format", "json"]).exits(1)),
        ["skipped", "skipped"]
    );
}

#[test]
fn the_side_to_move_comes_from_the_rules_and_not_from_the_engine() {
    let file =
        file_of("  - {name: x, given: start, when: [3, 1], then: {south: [0, 5, 1, 6, 6, 5]}}");
    run(
        &file,
        &[
            "--rules",
            "no-capture",
            "--waive",
            "turn",
            "--engine",
            &reference("mancala --fault no-extra-turn --fault out-of-turn"),
        ],
    )
    .exits(0);
}

#[rstest]
#[case::operation("set", "y z w")]
#[case::option("seeds", "x z w")]
#[case::field("turn", "x y w")]
#[case::moves("moves", "x y z")]
fn a_waiver_leaves_out_what_needs_it(#[case] waived: &str, #[case] left: &str) {
    let file = file_of("  - {name: x, given: {south: [1,1,1,1,1,1], north: [1,1,1,1,1,1], south_store: 0, north_store: 0, turn: south}, then: {winner: null}}
  - {name: y, given: {start: {seeds: 3}}, then: {winner: null}}
  - {name: z, given: {start: {seeds: 4}}, then: {turn: south}}
  - {name: w, given: start, then: {winner: null, moves: [1, 2, 3, 4, 5, 6]}}");
    let report = run(file, &["--waive", waived, "--format", "json"]).exits(0).json();
    let names: Vec<_> = report["scenarios"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["name"].as_str().unwrap())
        .collect();
    assert_eq!(names.join(" "), left);
}

#[test]
fn a_number_sent_as_text_is_named_as_such_and_a_whole_float_is_a_number() {
    run(EXAMPLE, &["--engine", &edited(r#"s/_store":([0-9]+)/_store":"\1"/"#, "")])
        .exits(1)
        .prints_as_before();
    run(EXAMPLE, &["--engine", &edited(r#"s/_store":([0-9]+)/_store":\1.0/"#, "")]).exits(0);
}

#[rstest]
#[case(&["--name", "LONE SEED"], 1)]
#[case(&["--tag", "basic"], 1)]
#[case(&["--rule", "Capture"], 2)]
#[case(&["--exact", "--name", "the emptied pit cannot be played again"], 1)]
fn filters_choose_scenarios(#[case] filter: &[&str], #[case] chosen: usize) {
    assert_eq!(
        run(EXAMPLE, &[filter, &["--list"]].concat()).exits(0).stdout.lines().count(),
        chosen
    );
}

#[test]
fn gamespec_yaml_gives_the_defaults_and_its_build_runs_first() {
    let scratch = Scratch::new();
    scratch.write("mine/rules.yaml", EXAMPLE);
    scratch.write("gamespec.yaml", "game: mancala\nspecs: [mine]\nengine:\n  build: echo gamespec engine mancala > made.sh\n  run: sh made.sh\n");
    scratch.gamespec(["run"]).exits(0).prints_as_before();
    scratch.write(
        "gamespec.yaml",
        "game: mancala\nengine: {build: 'echo no such class; exit 3', run: sh made.sh}\n",
    );
    scratch.gamespec(["run"]).exits(2).prints_as_before();
}

#[test]
fn a_file_that_is_named_twice_counts_once() {
    Scratch::new()
        .write("specs/a.yaml", EXAMPLE)
        .gamespec(["run", "specs", "./specs/a.yaml"])
        .exits(0)
        .prints_as_before();
}

#[test]
fn check_tells_a_wrong_scenario_from_a_faulty_file() {
    let check = |file: &str| Scratch::new().write("a.yaml", file).gamespec(["check", "a.yaml"]);
    check(EXAMPLE).exits(0).prints_as_before();
    check(&EXAMPLE.replace("south_store: 9", "south_store: 8")).exits(1).prints_as_before();
    check(&EXAMPLE.replace("then:", "than:")).exits(2);
}
