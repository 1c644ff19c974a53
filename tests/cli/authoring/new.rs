use rstest::rstest;

use super::{HEADER, with_scenarios};
use crate::support::{Scratch, gamespec, reference};

const CAPTURE: &str = "{south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 5, 4], south_store: 3, north_store: 3, turn: south}";

#[test]
fn a_position_and_a_move_become_a_scenario_for_the_rules_that_it_holds_under() {
    let scratch = Scratch::new();
    let ran =
        scratch.gamespec(["new", "--given", CAPTURE, "--when", "1"]).exits(0).prints_as_before();
    scratch
        .write("a.yaml", ran.stdout)
        .gamespec(["check", "a.yaml", "--rules", "forfeit"])
        .exits(0);
    scratch
        .gamespec(["run", "a.yaml", "--engine", &reference("mancala --fault no-capture")])
        .exits(1);
}

#[rstest]
fn moves_may_be_written_in_several_ways(
    #[values(&["3,6"][..], &["3 6"], &["[3, {move: 6}]"], &["3", "--when", "6"])] moves: &[&str],
) {
    let ran = gamespec([&["new", "--when"], moves].concat()).exits(0);
    ran.says("when: [3, 6]").says("south: [4, 4, 0, 5, 5, 0]");
}

#[test]
fn a_refused_move_is_marked_and_pointed_out() {
    gamespec(["new", "--when", "3,3"]).exits(0).prints_as_before();
}

#[rstest]
fn random_play_follows_its_seed_and_gives_a_file_that_checks(
    #[values("mancala", "cannon", "war")] game: &str,
) {
    let scratch = Scratch::new();
    let new = |seed| {
        scratch.gamespec(["new", "--game", game, "--random", "8", "--seed", seed]).exits(0).stdout
    };
    assert_eq!(new("1"), new("1"));
    assert_ne!(new("1"), new("2"));
    scratch.write("a.yaml", new("1")).gamespec(["check", "a.yaml"]).exits(0);

    // Without its `then`, blessing gives the same one.
    let text = scratch.read("a.yaml");
    scratch
        .write("a.yaml", text.split("    then:\n").next().unwrap())
        .gamespec(["bless", "a.yaml"])
        .exits(0);
    assert_eq!(scratch.read("a.yaml"), text.split("    # ").next().unwrap());
}

#[test]
fn random_play_stops_at_the_rule_that_is_asked_for() {
    let ran = gamespec(["new", "--random", "200", "--rule", "end-game", "--seed", "5"]).exits(0);
    ran.says("rule: end-game").says("south: [0, 0, 0, 0, 0, 0]").says("turn: null");
    gamespec(["new", "--random", "2", "--rule", "invalid-move"]).exits(2).says("never came to");
}

#[test]
fn a_file_gains_scenarios_in_its_own_layout_and_loses_nothing() {
    let first = "- {name: a, given: start, when: 1, then: {turn: north}} # mine\n";
    let scratch = with_scenarios(first);
    for (moves, name) in [("2", "b: #1"), ("3,3", "c")] {
        scratch.gamespec(["new", "--when", moves, "--name", name, "--out", "a.yaml"]).exits(0);
    }
    let text = scratch.read("a.yaml");
    assert!(text.starts_with(&format!("{HEADER}{first}\n- name: \"b: #1\"\n  only: ")), "{text}");
    assert!(text.contains("---\ngame: mancala\nrule: invalid-move\n"), "{text}");
    scratch.gamespec(["new", "--name", "a", "--out", "a.yaml"]).exits(2).prints_as_before();
    assert_eq!(scratch.read("a.yaml"), text);

    for _ in 0..2 {
        scratch.gamespec(["new", "--when", "1", "--out", "a.yaml"]).exits(0);
    }
    scratch.gamespec(["check", "a.yaml"]).exits(0).prints_as_before();
}

#[rstest]
#[case(&["--when", "3,x"])]
#[case(&["--given", "{south: [1]}"])]
#[case(&["--given", ""])]
#[case(&["--rule", "captur"])]
#[case(&["--when", "{move: 1, legal: false}"])]
#[case(&["--out", "notes.txt"])]
fn bad_input_is_refused_with_its_cause(#[case] flags: &[&str]) {
    let scratch = Scratch::new();
    scratch
        .write("notes.txt", "mine")
        .gamespec([&["new"], flags].concat())
        .exits(2)
        .prints_as_before();
    assert_eq!(scratch.read("notes.txt"), "mine");
}
