//! `init`, and then `run`.

use std::fs::File;
use std::time::UNIX_EPOCH;

use libtest_mimic::Trial;
use walkdir::WalkDir;

use super::{edit, needs, starter};
use crate::support::{Ran, Scratch, repository};
use crate::test;

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for language in ["python", "javascript", "java", "c", "cpp"] {
        for game in games() {
            let name = format!("kits::the_{language}_{game}_starter_fails_on_rules_alone");
            let body = move || fails_on_rules_alone(&starter(language, &game));
            tests.push(test(name, needs(language), body));
        }
    }
    tests.extend([
        test("kits::the_rust_starters_work_under_run_and_cargo_test", needs("rust"), rust),
        test(
            "kits::an_existing_program_is_connected_by_editing_the_adapter",
            needs("python"),
            existing,
        ),
    ]);
    tests
}

/// Each built-in game has a suite.
fn games() -> Vec<String> {
    let suites = WalkDir::new(repository("specs")).min_depth(1).max_depth(1).sort_by_file_name();
    suites.into_iter().map(|suite| suite.unwrap().file_name().display().to_string()).collect()
}

fn fails_on_rules_alone(scratch: &Scratch) {
    let report = scratch.gamespec(["run", "--format", "json", "--timeout", "20"]).exits(1).json();
    let summary = &report["summary"];
    assert!(summary["failed"].as_u64() > summary["passed"].as_u64(), "{summary}");
    for other in ["crashed", "timed_out", "skipped"] {
        assert_eq!(summary[other], 0, "{summary}");
    }
    scratch.gamespec(["doctor", "--timeout", "20"]).exits(0).says("the engine cannot move yet");
}

fn rust() {
    let scratch = Scratch::new();
    for game in games() {
        // Keeping what was compiled saves building the dependencies again.
        for entry in std::fs::read_dir(scratch.path("")).unwrap().map(Result::unwrap) {
            if entry.file_name() != "target" {
                let path = entry.path();
                std::fs::remove_dir_all(&path).or_else(|_| std::fs::remove_file(&path)).unwrap();
            }
        }
        scratch.gamespec(["init", "rust", ".", "--game", &game]).exits(0);
        // The library is the same for every game. Dated back, it is compiled once too.
        for entry in WalkDir::new(scratch.path("vendor")).into_iter().map(Result::unwrap) {
            File::open(entry.path()).unwrap().set_modified(UNIX_EPOCH).unwrap();
        }
        fails_on_rules_alone(&scratch);
        Ran::of(scratch.command("cargo").args(["test", "--target-dir", "target"]))
            .exits(101)
            .says("test built-in::end-game::")
            .says("test result: FAILED")
            .never_says("warning");
    }
}

/// A script that plays a demonstration and reads the keyboard as soon as it is imported.
fn existing() {
    let scratch = Scratch::new();
    let engine = std::fs::read_to_string(repository("examples/engines/python/kalah.py")).unwrap();
    scratch
        .write("kalah.py", engine + "print('Welcome', end='')\nwhile True:\n    input('Pit? ')\n");
    scratch.gamespec(["init", "python", ".", "--adapter-only"]).exits(0);
    scratch
        .gamespec(["doctor"])
        .exits(1)
        .says("the adapter loads engine.py, but there is no such file");
    for (old, new) in [
        (r#"load("engine")"#, r#"load("kalah")"#),
        ("engine.Engine(0", "engine.Kalah(0"),
        ("engine.Engine(seeds", "engine.Kalah(seeds"),
        (
            "game.board = kit.like(game.board, board)",
            "for pit, seeds in zip(game.ring, board): pit.seeds = seeds",
        ),
        ("(0, 1)", "('A', 'B')"),
        ("draw=2", "draw='tie'"),
        (
            "lambda game, player, pit: game.play(player, pit)",
            "kit.refused_if_raises(engine.IllegalMove, engine.Kalah.move)",
        ),
        ("game.board,", "[pit.seeds for pit in game.ring],"),
        ("game.turn", "game.current"),
    ] {
        edit(&scratch, "adapter.py", old, new);
    }
    scratch.gamespec(["doctor"]).exits(0);
    scratch.gamespec(["run"]).exits(0);
}
