//! `scoring: cause`, on the built-in suite.

use std::collections::BTreeMap;

use super::{RUN, engine, grade, handed_back, result, submit};
use crate::support::Scratch;

/// Grades each student's faults.
fn graded(lines: &str, class: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("assignment.yaml", format!("game: mancala\nscoring: cause\n{RUN}{lines}"));
    class.iter().for_each(|(name, faults)| submit(&scratch, name, &engine(faults)));
    grade(&scratch).exits(0);
    scratch
}

/// The share of its points that each rule lost, where it lost any.
fn losses(scratch: &Scratch, name: &str) -> BTreeMap<String, f64> {
    let result = result(scratch, name);
    let loss = |part: &serde_json::Value| {
        let kept = part["score"].as_f64().unwrap() / part["max_score"].as_f64().unwrap();
        (part["name"].as_str().unwrap().to_owned(), 1.0 - kept)
    };
    result["parts"].as_array().unwrap().iter().map(loss).filter(|(_, lost)| *lost > 0.0).collect()
}

#[test]
fn a_fault_costs_its_own_rule_at_least_a_quarter_and_no_other() {
    let class = [
        ("skips-own-store", "sow"),
        ("lap-skips-origin@north", "sow"),
        ("wrong-opposite-pit", "capture"),
        ("captures=false.if.last-pit=6@north", "capture"),
        ("no-extra-turn", "extra-turn"),
        ("moves-again=true.if.has-captured", "end-turn"),
        ("empty-pit-is-a-pass", "invalid-move"),
        ("no-sweep", "end-game"),
    ];
    let names: Vec<_> = (0..class.len()).map(|at| format!("student{at}")).collect();
    let mut faults: Vec<_> = names.iter().zip(class).map(|(name, it)| (&**name, it.0)).collect();
    faults.push(("right", ""));
    let scratch = graded("", &faults);
    for (name, (fault, rule)) in names.iter().zip(class) {
        let losses = losses(&scratch, name);
        assert_eq!(Vec::from_iter(losses.keys()), [rule], "{fault}");
        assert!(losses[rule] >= 0.25, "{fault}: {losses:?}");
    }
    assert_eq!(result(&scratch, "right")["score"], 100.0);
    let report = handed_back(&scratch, "student0");
    assert!(report.contains("Points lost") && report.contains("from a bug in another rule"));
}

#[test]
fn an_engine_that_never_moves_a_seed_earns_only_for_the_start_and_for_refusals() {
    let scratch =
        graded("", &[("idle", "left-behind=seeds,hand=0,no-capture"), ("shy", "has-seeds=false")]);
    for name in ["idle", "shy"] {
        let losses = losses(&scratch, name);
        for rule in ["sow", "capture", "extra-turn", "end-turn", "end-game"] {
            assert_eq!(losses.get(rule), Some(&1.0), "{name}: {losses:?}");
        }
    }
}

#[test]
fn students_who_share_an_uncatalogued_bug_are_grouped_under_its_sentence() {
    let bug = "moves-again=false.if.pit=4";
    let scratch = graded("", &[("ana", bug), ("ben", "no-sweep"), ("cy", bug)]);
    let page = scratch.read("out/class.html");
    let (_, row) =
        page.split_once("You do not give the extra turn if the chosen pit is 4.").unwrap();
    let (row, _) = row.split_once("</tr>").unwrap();
    assert!(row.contains("ana") && row.contains("cy") && !row.contains("ben"), "{row}");
}
