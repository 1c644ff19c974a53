//! What a failing run prints, in each format.

use crate::running::{EXAMPLE, run};
use crate::support::{BINARY, Ran, Scratch, gamespec, reference};

const FAULTY: &str = "gamespec engine mancala --fault capturer-stays";
const AWKWARD_NAME: &str = "it's <b>#1</b>, 100%: a & \\ $(b)";

fn awkward(format: &str) -> Ran {
    let file = EXAMPLE.replace(
        "a lone seed takes the pit opposite",
        &format!("'{}'", AWKWARD_NAME.replace('\'', "''")),
    );
    run(file, &["--engine", FAULTY, "--format", format]).exits(1)
}

#[test]
fn a_failure_shows_the_cause_the_boards_and_a_sentence_for_each_difference() {
    let ran = run(EXAMPLE, &["--engine", FAULTY]).exits(1);
    let ran = ran
        .says("rules.yaml:6")
        .says("south's store has 8, expected 9")
        .says("south's pit 2 has 1, expected 0");
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn the_printed_command_runs_just_that_scenario() {
    let scratch = Scratch::new();
    let twin =
        "  - {name: a lone seed takes the pit opposite too, given: start, then: {turn: north}}\n";
    scratch
        .write("my rules.yaml", format!("{EXAMPLE}{twin}").replace("a lone", "Jo's $HOME `lone`"));
    for specs in ["my rules.yaml", "built-in"] {
        let ran = scratch.gamespec(["run", specs, "--engine", FAULTY, "--timeout", "9"]).exits(1);
        let command =
            ran.stdout.lines().find_map(|line| line.trim().strip_prefix("Run it alone: ")).unwrap();
        Ran::of(scratch.command("sh").args(["-c", command]))
            .exits(1)
            .says("0 of 1 scenario passed");
    }
}

#[test]
fn a_broken_engine_does_not_flood_the_terminal_unless_asked() {
    let engine =
        reference("mancala --fault skips-own-store --fault empty-pit-is-a-pass --fault no-sweep");
    let brief = gamespec(["run", "--engine", &engine]).exits(1).says("more. `--all`");
    assert!(brief.stdout.lines().count() < 200, "{}", brief.stdout);
    assert!(
        gamespec(["run", "--engine", &engine, "--all"]).stdout.matches("Run it alone").count() > 60
    );
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let coloured = |variables: &[(&str, &str)]| {
        let scratch = Scratch::new();
        Ran::of(scratch.command(BINARY).arg("run").envs(variables.iter().copied()))
            .stdout
            .contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn junit_is_well_formed_and_keeps_names_as_text() {
    let ran = awkward("junit");
    let document = roxmltree::Document::parse(&ran.stdout).unwrap();
    assert_eq!(
        (document.root_element().attribute("tests"), document.root_element().attribute("failures")),
        (Some("2"), Some("1"))
    );
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.text().unwrap().contains("south's store has 8, expected 9"));
    let case = failure.parent().unwrap();
    assert_eq!(
        (case.attribute("name"), case.attribute("classname")),
        (Some(AWKWARD_NAME), Some("mancala.capture"))
    );
}

#[test]
fn tap_has_a_plan_escaped_names_and_yaml_diagnostics() {
    let ran = awkward("tap").says("\nok 2 - the emptied pit");
    assert!(
        ran.stdout.starts_with(
            "TAP version 14\n1..2\nnot ok 1 - it's <b>\\#1</b>, 100%: a & \\\\ $(b)\n"
        )
    );
    let block = ran.stdout.split_once("  ---\n").unwrap().1.split_once("\n  ...\n").unwrap().0;
    let diagnostics: serde_yaml::Value = serde_yaml::from_str(block).unwrap();
    assert_eq!(diagnostics["at"], "rules.yaml:6");
}

#[test]
fn a_github_annotation_is_one_escaped_line() {
    let ran = awkward("github").says(
        "::error file=rules.yaml,line=6,title=it's <b>#1</b>%2C 100%25%3A a & \\ $(b)::FAILED",
    );
    assert_eq!(ran.stdout.lines().count(), 3);
}
