//! TAP, as Perl's `prove` reads it.

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, reference};
use crate::test;

pub fn tests() -> Vec<Trial> {
    vec![test("tap::prove_reads_a_passing_and_a_failing_run", &["prove"], prove)]
}

fn prove() {
    let scratch = Scratch::new();
    for (game, faults, code) in [
        ("mancala", "", 0),
        ("mancala", "--fault no-sweep", 1),
        ("war", "--fault two-cards-run-out", 1),
    ] {
        let engine = reference(&format!("{game} {faults}"));
        let run = scratch.gamespec(["run", "--game", game, "--engine", &engine, "--format", "tap"]);
        scratch.write("run.tap", run.exits(code).stdout);
        let proved = Ran::of(scratch.command("prove").args(["-e", "cat", "run.tap"]));
        proved.exits(code).never_says("Parse errors");
    }
}
