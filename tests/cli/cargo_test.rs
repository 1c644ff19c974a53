//! The example crate, built and tested as its student would.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Ran, Scratch, reference, repository};

/// A copy of an example crate that depends on this checkout.
pub fn crate_copy(example: &str) -> Scratch {
    let scratch = Scratch::new();
    crate::support::copy(&repository(example), &scratch.path(""));
    let here = format!("path = '{}'", repository("").display());
    scratch.write("Cargo.toml", scratch.read("Cargo.toml").replace("path = \"../..\"", &here));
    // Pins the versions that are already downloaded.
    fs::copy(repository("Cargo.lock"), scratch.path("Cargo.lock")).unwrap();
    scratch
}

/// Cargo in such a copy.
pub fn cargo(scratch: &Scratch) -> Command {
    let mut command = scratch.command(env!("CARGO"));
    command.envs(crate::support::downstream_cargo());
    command
}

fn rules(scratch: &Scratch, arguments: &[&str]) -> Ran {
    Ran::of(cargo(scratch).args(["test", "--test", "rules", "--"]).args(arguments))
}

fn edit(scratch: &Scratch, from: &str, to: &str) {
    let source = scratch.read("src/lib.rs");
    assert!(source.contains(from));
    scratch.write("src/lib.rs", source.replace(from, to));
}

/// One test, because the copies of one crate would overwrite each other's build products.
#[test]
fn a_student_adds_a_file_reviews_its_snapshot_and_breaks_the_engine() {
    let scratch = crate_copy("examples/rust");
    Ran::of(cargo(&scratch).arg("test"))
        .exits(0)
        .says("built-in::capture::a capture in pit 3")
        .says("built_in_rule::rule_3");
    rules(&scratch, &["strongest opening"]).exits(0).says(" 1 passed");

    let order = |seed| {
        rules(&scratch, &["built-in::sow", "--shuffle-seed", seed, "--logfile=log"]).exits(0);
        scratch.read("log")
    };
    assert!(order("1") == order("1") && order("1") != order("2"));
    let mut timed = cargo(&scratch);
    timed.args(["test", "--test", "rules", "--", "strongest opening", "--ensure-time"]);
    Ran::of(timed.env("RUST_TEST_TIME_INTEGRATION", "0,0"))
        .exits(101)
        .says("FAILED <")
        .says("over the limit of `--ensure-time`");

    scratch.write(
        "specs/mine.yaml",
        "game: mancala\nrule: sow\nscenarios:\n  - {name: Pit four, given: start, when: 4}\n",
    );
    rules(&scratch, &["mine"]).exits(101).says("no snapshot yet").says("cargo insta review");
    let snapshot = "specs/snapshots/mine__pit-four.snap";
    assert!(
        scratch
            .read(&format!("{snapshot}.new"))
            .contains("south |    |  4 |  4 |  4 |  0 |  5 |  5 |  1 |")
    );
    fs::rename(scratch.path(&format!("{snapshot}.new")), scratch.path(snapshot)).unwrap();
    rules(&scratch, &["mine"]).exits(0);

    // The command line reads what `insta` wrote, and the other way round.
    scratch.gamespec(["run", "specs"]).exits(0);
    fs::remove_file(scratch.path(snapshot)).unwrap();
    scratch.gamespec(["run", "specs", "--accept", "--engine", &reference("mancala")]).exits(0);
    rules(&scratch, &["mine"]).exits(0);

    edit(&scratch, "hole != 13 - 7 * self.player", "hole != 6 + 7 * self.player");
    let broken = rules(&scratch, &["mine"]).exits(101);
    broken
        .says("- south |    |  4 |  4 |  4 |  0 |  5 |  5 |  1 |")
        .says("+ south |    |  4 |  4 |  4 |  0 |  5 |  5 |  0 |")
        .says("You pass over the mover's own store");
    let many = rules(&scratch, &["built-in::sow"]).exits(101);
    assert_eq!(many.stdout.matches("Run it alone").count(), 5);
    many.says("first failure alone: cargo test -- --exact 'built-in::sow::");
    let stopped = rules(&scratch, &["built-in::sow", "--fail-fast", "--logfile", "log"]).exits(101);
    stopped.says("; 1 failed;");
    assert!(scratch.read("log").lines().last().unwrap().starts_with("failed built-in::sow::"));
    let xml = rules(&scratch, &["mine", "--format", "junit"]).exits(101).stdout;
    let xml = roxmltree::Document::parse(xml.lines().last().unwrap()).unwrap();
    let failure = xml.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.attribute("message").unwrap().contains("+ south |"));
    let for_an_editor = rules(&scratch, &["mine", "--format=json", "-Z", "unstable-options"]);
    let events = for_an_editor.exits(101).stdout;
    let events: Vec<Value> = events.lines().filter_map(|line| line.parse().ok()).collect();
    let kinds: Vec<_> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["started", "started", "failed", "failed"]);
    assert!(events[2]["stdout"].as_str().unwrap().contains("+ south |"));

    edit(
        &scratch,
        "let store = 7 * player + 6;",
        "while pit == 0 {}\nassert!(pit != 1, \"oops\");\nlet store = 7 * player + 6;",
    );
    let pit = |pit| {
        format!("  - {{name: pit {pit}, given: start, when: {pit}, then: {{winner: null}}}}\n")
    };
    scratch.write("specs/three.yaml", crate::running::file_of(&[1, 2, 3].map(pit).concat()));
    rules(&scratch, &["three.yaml"])
        .exits(101)
        .says("TIMED OUT")
        .says("panicked at src/lib.rs:")
        .says("oops")
        .says("1 passed; 2 failed");

    scratch.write("specs/faulty.yaml", "scenarios: [");
    rules(&scratch, &[]).says("faulty.yaml");
    rules(&scratch, &["--help"]).exits(0).says("--skip FILTER");
}
