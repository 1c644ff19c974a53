//! The embedded scenarios, and what they make of each known fault.

use std::collections::BTreeSet;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{fault_ids, gamespec, reference};

fn run_with(fault: &str, flags: &[&str]) -> Value {
    let engine = reference(&format!("cannon --fault {fault}"));
    let run = ["run", "--game", "cannon", "--format", "json", "--engine", &engine];
    gamespec(run.iter().chain(flags)).exits(1).json()
}

fn rules_of(report: &Value, is_counted: fn(&Value) -> bool) -> BTreeSet<&str> {
    let scenarios = report["scenarios"].as_array().unwrap().iter();
    scenarios.filter(|one| is_counted(one)).map(|one| one["rule"].as_str().unwrap()).collect()
}

#[rstest]
fn the_reference_agrees_with_the_suite_under_all_rules(
    #[values("course", "official")] preset: &str,
    #[values("over-pieces", "needs-clear")] long_shot: &str,
) {
    let rules = format!("{preset},long-shot={long_shot}");
    gamespec(["check", "--game", "cannon", "--rules", &rules]).exits(0);
}

#[rstest]
#[case("moves", 60)]
#[case("moves,set", 20)]
fn every_rule_keeps_scenarios_for_an_engine_that_lacks(#[case] waived: &str, #[case] least: u64) {
    let run = ["run", "--game", "cannon", "--format", "json", "--waive", waived];
    let report = gamespec(run).exits(0).json();
    assert!(report["summary"]["total"].as_u64().unwrap() >= least);
    assert_eq!(rules_of(&report, |_| true).len(), 9);
}

#[test]
fn the_audit_misses_nothing() {
    let audit = gamespec(["audit", "--game", "cannon", "--format", "json"]).exits(0).json();
    assert_eq!(audit["missed"], json!([]));
    assert_eq!(audit["caught"].as_array().unwrap().len(), 10);
}

#[rstest]
#[case("city-in-corner", "place-city")]
#[case("no-side-capture", "capture")]
#[case("city-allows-retreat", "retreat")]
#[case("retreat-jumps", "retreat")]
#[case("city-in-cannon", "slide")]
#[case("long-shot-blocked", "shot")]
#[case("shot-ignores-blocker", "shot")]
#[case("no-stalemate", "end-game")]
#[case("out-of-turn", "invalid-move")]
#[case("play-after-end", "invalid-move")]
fn a_fault_is_diagnosed_exactly_and_costs_one_rule(#[case] id: &str, #[case] rule: &str) {
    for seat in [None, Some("white"), Some("black")] {
        let fault = seat.map_or(id.to_owned(), |seat| format!("{id}@{seat}"));
        let report = run_with(&fault, &[]);
        assert_eq!(fault_ids(&report["diagnosis"]), [fault]);
        assert_eq!(report["diagnosis"]["exact"], true);
        assert_eq!(rules_of(&report, |one| one["status"] != "passed"), BTreeSet::from([rule]));
    }
}

#[test]
fn two_faults_on_different_sides_are_told_apart() {
    let faults = "no-side-capture@black --fault city-in-cannon@white";
    let diagnosis = &run_with(faults, &["--waive", "moves"])["diagnosis"];
    assert_eq!(fault_ids(diagnosis), ["no-side-capture@black", "city-in-cannon@white"]);
    assert_eq!(diagnosis["exact"], true);
}

#[test]
fn retreating_from_the_city_is_no_fault_under_the_official_rules() {
    let engine = reference("cannon --fault city-allows-retreat");
    gamespec(["run", "--game", "cannon", "--rules", "official", "--engine", &engine]).exits(0);
}
