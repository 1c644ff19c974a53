//! A game that is not built in, added from a Rust crate. `tests/toolchains` has one in Python.

use std::path::Path;

use crate::cargo_test::{cargo, crate_copy};
use crate::support::{Ran, Scratch, gamespec, reference};

/// One test, because the copies of one crate would overwrite each other's build products.
#[test]
fn a_rust_crate_adds_a_game_serves_as_its_reference_and_is_caught_when_broken() {
    let scratch = crate_copy("examples/rust-own-game");
    Ran::of(cargo(&scratch).arg("test")).exits(0).says("4 passed");

    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("downstream/debug/examples/serve");
    let program = format!("'{}'", program.display());
    scratch.gamespec(["check", "specs", "--reference", &program]).exits(0).says("4 scenarios");
    let new = ["new", "--reference", &program, "--when", "1,4,2,5,3", "--out", "specs/rules.yaml"];
    scratch.gamespec(new).exits(0).says("board: xxxoo....").says("winner: x").says("`end-game`");

    scratch.write("src/lib.rs", scratch.read("src/lib.rs").replace("[2, 4, 6]", "[2, 4, 7]"));
    let broken = Ran::of(cargo(&scratch).arg("test")).exits(101).says("4 passed; 1 failed");
    broken.says("    oox\n").says("- winner: x").says("+ turn: o");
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
