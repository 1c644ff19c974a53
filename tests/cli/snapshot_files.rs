//! Scenarios without `then`, from the command line.

use crate::running::file_of;
use crate::support::{Scratch, reference};

const SNAPSHOT: &str = "snapshots/a__a-capture.snap";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        file_of("  - {name: A capture!, both_seats: true, given: start, when: [6, 3, 1]}"),
    );
    scratch
}

#[test]
fn with_neither_then_nor_snapshot_it_is_an_error() {
    for command in ["run", "check"] {
        scratch().gamespec([command, "a.yaml"]).exits(2).prints_as_before();
    }
}

#[test]
fn a_recorded_snapshot_catches_a_change_and_is_only_replaced_on_request() {
    let (scratch, faulty) = (scratch(), reference("mancala --fault no-capture@north"));
    scratch.gamespec(["run", "a.yaml", "--accept"]).exits(0);
    let recorded = scratch.read(SNAPSHOT);
    scratch.gamespec(["run", "a.yaml"]).exits(0);
    scratch.gamespec(["run", "a.yaml", "--engine", &faulty]).exits(1).prints_as_before();
    assert!(!scratch.path(&format!("{SNAPSHOT}.new")).exists());
    scratch.gamespec(["run", "a.yaml", "--engine", &faulty, "--review"]).exits(1);
    assert_eq!(scratch.read(SNAPSHOT), recorded);
    assert_ne!(scratch.read(&format!("{SNAPSHOT}.new")), recorded);
}

#[test]
fn a_snapshot_survives_windows_line_ends_and_serves_under_waivers() {
    let scratch = scratch();
    scratch.gamespec(["run", "a.yaml", "--accept"]).exits(0);
    scratch.write(SNAPSHOT, format!("\u{feff}{}", scratch.read(SNAPSHOT).replace('\n', "\r\n")));
    scratch.gamespec(["run", "a.yaml"]).exits(0);
    scratch.gamespec(["run", "a.yaml", "--waive", "turn,first"]).exits(0);
}

#[test]
fn each_rule_set_has_its_own_snapshot() {
    let scratch = scratch();
    scratch.gamespec(["run", "a.yaml", "--accept"]).exits(0);
    scratch.gamespec(["run", "a.yaml", "--rules", "no-capture"]).exits(2);
    scratch.gamespec(["run", "a.yaml", "--rules", "no-capture", "--accept"]).exits(0);
    scratch.gamespec(["run", "a.yaml", "--rules", "classroom,sweep=none,capture=none"]).exits(0);
    scratch.gamespec(["run", "a.yaml"]).exits(0);
}

#[test]
fn accepting_never_overrides_a_then() {
    let scratch = Scratch::new();
    scratch
        .write("a.yaml", file_of("  - {name: x, given: start, when: 3, then: {south_store: 7}}"));
    scratch.gamespec(["run", "a.yaml", "--accept"]).exits(1);
    assert!(!scratch.path("snapshots").exists());
}

#[test]
fn two_scenarios_cannot_share_a_snapshot() {
    let file = file_of("  - {name: a b, given: start}\n  - {name: A-B, given: start, when: 1}");
    Scratch::new()
        .write("a.yaml", file)
        .gamespec(["run", "a.yaml", "--accept"])
        .exits(2)
        .prints_as_before();
}
