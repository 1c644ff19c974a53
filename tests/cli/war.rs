//! War: its suite, its known faults and its files.

use rstest::rstest;
use serde_json::json;

use crate::support::{Scratch, fault_ids, gamespec, reference};

fn with_scenario(scenario: &str) -> Scratch {
    let scratch = Scratch::new();
    let file = format!("game: war\nrule: battle\nscenarios:\n  - {{name: one, {scenario}}}\n");
    scratch.write("one.yaml", file);
    scratch
}

#[test]
fn the_reference_agrees_with_the_suite() {
    let results = gamespec(["run", "--game", "war", "--format", "json"]).exits(0).json();
    assert!(results["summary"]["passed"].as_u64() >= Some(30));
    gamespec(["check", "--game", "war"]).exits(0);
}

#[test]
fn each_known_fault_is_caught_and_diagnosed_alone() {
    let audit = gamespec(["audit", "--game", "war", "--format", "json"]).exits(0).json();
    assert_eq!(audit["missed"], json!([]));
    let faults = audit["caught"].as_array().unwrap();
    assert!(!faults.is_empty());
    for id in faults.iter().map(|id| id.as_str().unwrap()) {
        let engine = reference(&format!("war --fault {id}"));
        let run = gamespec(["run", "--game", "war", "--engine", &engine, "--format", "json"]);
        let diagnosis = &run.exits(1).json()["diagnosis"];
        assert_eq!(diagnosis["exact"], true, "{id}");
        assert_eq!(fault_ids(diagnosis), [id]);
    }
}

#[test]
fn explore_shrinks_a_fault_to_a_scenario_that_catches_it() {
    let (scratch, engine) = (Scratch::new(), reference("war --fault beaten-stay-at-war"));
    let explore = "explore --game war --requests 2000 --out found.yaml --engine".split(' ');
    scratch.gamespec(explore.chain([&*engine])).exits(1);
    assert!(scratch.read("found.yaml").contains("rule: bystander"));
    scratch.gamespec(["check", "found.yaml"]).exits(0);
    scratch.gamespec(["run", "found.yaml", "--engine", &engine]).exits(1);
}

#[rstest]
#[case("repeated-name-accepted", "register")]
#[case("count-misses-won-cards", "count")]
#[case("ends-at-first-out", "end-game")]
#[case("plays-after-end", "end-game")]
fn explore_files_a_finding_under_the_rule_that_is_broken(#[case] fault: &str, #[case] rule: &str) {
    let (scratch, engine) = (Scratch::new(), reference(&format!("war --fault {fault}")));
    let explore = "explore --game war --requests 1000 --out found.yaml --engine".split(' ');
    scratch.gamespec(explore.chain([&*engine])).exits(1);
    assert!(scratch.read("found.yaml").contains(&format!("rule: {rule}")));
    scratch.gamespec(["check", "found.yaml"]).exits(0);
}

const BATTLE: &str = "given: {players: [{name: Ann, pile: [9H, 2C, 3C]}, \
                      {name: Bob, pile: [5S, 4D]}]}, when: play";

#[rstest]
#[case("[{pile: [2C, 3C, 9H, 5S]}, {}]")]
#[case("[{pile: [2c, 3c, 5s, 9h]}, {pile: [4D]}]")]
#[case("[{count: 4, role: player}, {Name: Bob, count: '1'}]")]
fn a_then_may_name_part_of_a_player_and_any_order_of_won_cards(#[case] players: &str) {
    let scratch = with_scenario(&format!("{BATTLE}, then: {{players: {players}}}"));
    scratch.gamespec(["run", "one.yaml"]).exits(0);
}

#[rstest]
#[case("[{pile: [3C, 2C, 9H, 5S]}, {}]")]
#[case("[{pile: [9H, 5S, 2C, 3C]}, {}]")]
#[case("[{pile: [2C, 9H, 3C, 5S]}, {}]")]
#[case("[{pile: [2C, 3C, 9H]}, {}]")]
#[case("[{}, {pile: [4D, 5S]}]")]
#[case("[{}, {count: 2}]")]
#[case("[{}, {role: viewer}]")]
#[case("[{count: 4}]")]
fn any_other_difference_is_named(#[case] players: &str) {
    let scratch = with_scenario(&format!("{BATTLE}, then: {{players: {players}}}"));
    scratch.gamespec(["run", "one.yaml"]).exits(1).prints_as_before();
}

#[test]
fn a_then_with_a_wars_cards_on_top_is_wrong() {
    let scratch = with_scenario(
        "given: {players: [{name: Ann, pile: [2C, 9H, 3C]}, {name: Bob, pile: [4D, 5S, 6D]}], \
         table: [7S, 7H]}, when: play, then: {players: [{pile: [7S, 7H, 2C, 4D, 9H, 5S, 3C]}, {}]}",
    );
    scratch.gamespec(["run", "one.yaml"]).exits(1).prints_as_before();
}

#[rstest]
#[case("{name: Ann, pile: [1H]}, {name: Bob, pile: [2C]}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob, pile: [2C]}")]
#[case("{name: Ann, pile: [2C]}, {name: Ann, pile: [3C]}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob, pille: [3C]}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob, pile: [3C], count: 2}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob, pile: [3C], role: bystander}")]
#[case("{name: Ann, pile: [2C]}, {name: Bob, pile: []}")]
fn an_impossible_position_is_an_error(#[case] players: &str) {
    let scratch = with_scenario(&format!("given: {{players: [{players}]}}, then: {{table: []}}"));
    scratch.gamespec(["check", "one.yaml"]).exits(2).prints_as_before();
}

/// Users' snapshots hold this text.
#[test]
fn the_drawing_does_not_change() {
    let scratch = with_scenario(
        "given: {players: [{name: Ann, pile: [7S, 10H]}, {name: Bob, pile: [7H, 2C, 3C]}, \
         {name: Cy, pile: []}]}, when: play, then: {winner: Cy}",
    );
    scratch.gamespec(["run", "one.yaml"]).exits(1).prints_as_before();
}
