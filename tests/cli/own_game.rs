//! A game that is not built in, added from a Rust crate. `tests/toolchains` has one in Python.

use std::path::Path;

use crate::cargo_test::{cargo, crate_copy};
use crate::support::{Ran, Scratch, gamespec, reference};

/// One test, because the copies of one crate would overwrite each other's build products.
#[test]
fn a_rust_crate_adds_a_game_serves_as_its_reference_and_is_caught_when_broken() {
    let scratch = crate_copy("examples/rust-own-game");
    Ran::of(cargo(&scratch).arg("test")).exits(0).says("4 passed");

    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../debug/examples/serve");
    let program = format!("'{}'", program.display());
    scratch.gamespec(["check", "specs", "--reference", &program]).exits(0).says("4 scenarios");
    let new = ["new", "--reference", &program, "--when", "1,4,2,5,3", "--out", "specs/rules.yaml"];
    scratch.gamespec(new).exits(0).says("board: xxxoo....").says("winner: x").says("`end-game`");

    scratch.write("src/lib.rs", scratch.read("src/lib.rs").replace("[2, 4, 6]", "[2, 4, 7]"));
    let broken = Ran::of(cargo(&scratch).arg("test")).exits(101).says("4 passed; 1 failed");
    broken.says("    oox\n").says("- winner: x").says("+ turn: o");
}

#[test]
fn files_that_do_not_fit_the_built_in_connect_four_run_as_ones_own() {
    let scratch = with_own_files(&[("connect-four", "add")]);
    let run = ["run", "specs", "--engine", "sh one.sh"];
    scratch.gamespec(run).exits(0).says("do not fit the built-in connect-four");
    scratch
        .gamespec(["check", "specs", "--reference", "sh one.sh"])
        .exits(0)
        .never_says("built-in");
    scratch.gamespec(["check", "specs"]).exits(2).says("unknown rule `add`");

    let assignment =
        "{game: connect-four, engine: {run: sh one.sh}, specs: [specs], waive: [undo]}";
    scratch.write("course.yaml", assignment).write("class/ada/one.sh", ONE);
    let graded = scratch.gamespec(["grade", "course.yaml", "class", "--out", "results"]);
    graded.exits(0).says("do not fit the built-in connect-four");
    assert!(scratch.read("results/grades.csv").contains(",100,"));
}

#[test]
fn files_with_other_rules_of_connect_four_run_as_ones_own_and_those_that_fit_do_not() {
    let (scratch, engine) = (Scratch::new(), reference("connect-four --fault yellow-begins"));
    for (first, code, output) in
        [("yellow", 0, "do not fit"), ("red", 1, "You let yellow move first")]
    {
        let scenarios = format!("[{{name: a, given: start, then: {{turn: {first}}}}}]");
        scratch.write(
            "a.yaml",
            format!("{{game: connect-four, rule: start, scenarios: {scenarios}}}"),
        );
        scratch.gamespec(["run", "a.yaml", "--engine", &engine]).exits(code).says(output);
    }
}

#[test]
fn a_misspelt_built_in_game_is_never_taken_for_an_own_one() {
    let engine = reference("mancala");
    for command in ["run", "check", "new", "bless", "book"] {
        let ran = gamespec([command, "--game", "mancal", "--reference", &engine]);
        ran.exits(2).says("did you mean `mancala`");
    }
}

#[test]
fn without_a_reference_the_commands_that_need_one_ask_for_it() {
    let scratch = Scratch::new();
    scratch
        .write("a.yaml", "{game: nim, rule: take, scenarios: [{name: a, given: start, when: 1}]}");
    for command in [&["check", "a.yaml"][..], &["bless", "a.yaml"], &["new", "--game", "nim"]] {
        scratch.gamespec(command).exits(2).says("--reference CMD");
    }
}

/// An engine for any game, whose total is always 1.
const ONE: &str = r#"while read -r line; do
    id=${line#*\"id\":}
    echo '{"id":'${id%%[,\}]*}',"ops":["start"],"state":{"total":1}}'
done"#;

fn with_own_files(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (at, (game, rule)) in files.iter().enumerate() {
        let scenarios = "[{name: one, given: start, then: {total: 1}}]";
        let file = format!("{{game: {game}, rule: {rule}, scenarios: {scenarios}}}");
        scratch.write(&format!("specs/{at}.yaml"), file);
    }
    scratch.write("one.sh", ONE);
    scratch
}

#[test]
fn a_name_near_a_built_in_one_is_an_own_game_when_anything_says_so() {
    let run = ["run", "specs", "--engine", "sh one.sh"];
    with_own_files(&[("wari", "sow")]).gamespec(run).exits(0);
    let scratch = with_own_files(&[("mangala", "sow")]);
    scratch.gamespec(run).exits(2).says("did you mean `mancala`").says("`--game mangala`");
    scratch.gamespec(run.into_iter().chain(["--game", "mangala"])).exits(0);
    scratch.gamespec(["check", "specs", "--reference", "sh one.sh"]).exits(0);
    scratch.write("gamespec.yaml", "game: mangala\nspecs: [specs]\nengine: {run: sh one.sh}\n");
    scratch.gamespec(["run"]).exits(0);
    scratch.write("class/ana/one.sh", ONE);
    scratch.gamespec(["grade", "gamespec.yaml", "class", "--out", "out", "--uncontained"]).exits(0);
    assert!(scratch.read("out/grades.csv").contains("ana,graded,100,"));
}

#[test]
fn two_spellings_of_a_rule_are_one_rule() {
    let scratch = with_own_files(&[("heap", "Add one"), ("heap", "add_one")]);
    let ran = scratch.gamespec(["run", "specs", "--engine", "sh one.sh"]).exits(0);
    ran.says("Add one       2      2").never_says("add_one");
}

#[test]
fn check_plays_every_game_in_the_folder() {
    let scratch = with_own_files(&[("heap", "add")]);
    let wrong = "[{name: wrong, given: start, then: {south_store: 9}}]";
    scratch.write("specs/m.yaml", format!("{{game: mancala, rule: sow, scenarios: {wrong}}}"));
    let check = ["check", "specs", "--reference", "sh one.sh"];
    scratch.gamespec(check).exits(1).says("expected 9");
    scratch.gamespec(check.into_iter().chain(["--rules", "tall"])).exits(1).says("expected 9");
    let ran = scratch.gamespec(check.into_iter().chain(["--game", "heap"]));
    ran.exits(0).says("Not played: 1 scenario for other games");
    scratch.gamespec(["run", "specs", "--reference", "sh one.sh"]).says("Left out mancala");
    scratch.write("gamespec.yaml", "game: heap\nspecs: [specs]\nreference: sh one.sh\n");
    scratch.gamespec(["check"]).exits(1).says("expected 9");
}
