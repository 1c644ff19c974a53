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
    run(EXAMPLE, &["--engine", FAULTY]).exits(1).prints_as_before();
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
    let ran = awkward("tap").prints_as_before();
    let block = ran.stdout.split_once("  ---\n").unwrap().1.split_once("\n  ...\n").unwrap().0;
    let diagnostics: serde_yaml::Value = serde_yaml::from_str(block).unwrap();
    assert_eq!(diagnostics["at"], "rules.yaml:6");
}

#[test]
fn a_github_annotation_is_one_escaped_line() {
    let ran = awkward("github").prints_as_before();
    assert_eq!(ran.stdout.lines().count(), 3);
}

fn annotations(ran: &Ran) -> Vec<&str> {
    ran.stdout.lines().filter(|line| line.starts_with("::error ")).collect()
}

#[test]
fn github_gets_ten_annotations_and_the_other_failures_in_its_log() {
    let engine = reference("mancala --fault skips-own-store");
    let failed = gamespec(["run", "--engine", &engine, "--format", "json"]).json();
    let ran = gamespec(["run", "--engine", &engine, "--format", "github"]).exits(1);
    assert_eq!(annotations(&ran).len(), 10);
    assert!(annotations(&ran).iter().all(|line| line.starts_with("::error title=")));
    let logged = ran.stdout.lines().filter(|line| line.starts_with("FAILED ")).count();
    assert_eq!(failed["summary"]["failed"], 10 + logged);
}

#[test]
fn a_github_annotation_points_at_a_file_from_the_top_of_the_checkout() {
    let scratch = Scratch::new();
    scratch.write("repo/hw/rules.yaml", EXAMPLE).write("outside.yaml", EXAMPLE);
    let mut command = scratch.command(BINARY);
    command.current_dir(scratch.path("repo/hw")).env("GITHUB_WORKSPACE", scratch.path("repo"));
    command.args(["run", "./rules.yaml", "../../outside.yaml", "--engine", FAULTY]);
    let ran = Ran::of(command.args(["--format", "github"])).exits(1);
    let starts: Vec<_> =
        annotations(&ran).iter().flat_map(|line| line.split("title").next()).collect();
    assert_eq!(starts, ["::error file=hw/rules.yaml,line=6,", "::error "]);
}

#[test]
fn rules_that_the_course_set_are_named_and_never_offered_for_change() {
    let engine = reference("mancala --fault no-capture");
    let scratch = Scratch::new();
    scratch.gamespec(["run", "--engine", &engine]).says("use `--rules classroom,capture=none`");
    let run = serde_json::json!(engine);
    scratch.write(
        "gamespec.yaml",
        format!("game: mancala\nrules: classroom\nengine: {{run: {run}}}\n"),
    );
    let reading = "`capture=none` and must play `capture=needs-opposite`";
    scratch.gamespec(["run"]).exits(1).says(reading).never_says("--rules");

    scratch.write("a.yaml", format!("game: mancala\nengine: {{run: {run}}}\n"));
    scratch.write("class/ana/notes.txt", "done");
    scratch.gamespec(["grade", "a.yaml", "class", "--out", "out", "--uncontained"]).exits(0);
    let report =
        scratch.read("out/reports/ana.html").replace("<code>", "`").replace("</code>", "`");
    assert!(report.contains(reading) && !report.contains("--rules"), "{report}");
}
