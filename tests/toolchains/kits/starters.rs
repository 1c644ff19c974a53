//! `init`, and then `run`.

use std::fs::File;
use std::time::UNIX_EPOCH;

use libtest_mimic::Trial;
use walkdir::WalkDir;

use super::{edit, needs, starter};
use crate::support::{Ran, Scratch, repository};
use crate::test;

/// For each language: its skeleton, a line of its `play`, and what to put before that.
#[rustfmt::skip]
const MARKS_A_CELL: [(&str, &str, &str, &str); 6] = [
    ("python", "engine.py", "return True", "self.board[(move - 1) // 3][(move - 1) % 3] = player.upper(); "),
    ("javascript", "engine.cjs", "return true", "this.board[Math.floor((move - 1) / 3)][(move - 1) % 3] = player.toUpperCase();"),
    ("java", "Engine.java", "return true", "board[(move - 1) / 3][(move - 1) % 3] = player.toUpperCase().charAt(0);"),
    ("c", "engine.c", "return true", "game->board[(move - 1) / 3][(move - 1) % 3] = player == FIRST ? 'X' : 'O';"),
    ("cpp", "engine.hpp", "return true", r#"board[(move - 1) / 3][(move - 1) % 3] = player == "x" ? 'X' : 'O';"#),
    ("haskell", "Engine.hs", "play game _player", concat!(
        r#"play game by at | at > 0 = Just game {board = [[if 3 * r + c == at then (if by == "x" then 'X' else 'O') else old"#,
        " | (c, old) <- zip [1 ..] row] | (r, row) <- zip [0 ..] (board game)]}\n",
    )),
];

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for (language, file, old, new) in MARKS_A_CELL {
        let name = format!("kits::the_{language}_grid_starter_passes_a_rule_that_is_filled_in");
        tests.push(test(name, needs(language), move || {
            let scratch = starter(language, "tic-tac-toe");
            edit(&scratch, file, old, &format!("{new}{old}"));
            scratch.gamespec(["run", "--rule", "place", "--timeout", "20"]).exits(0);
            let refusals = ["run", "--tag", "malformed", "--waive", "turn", "--timeout", "20"];
            scratch.gamespec(refusals).exits(0);
        }));
        for game in games().into_iter().filter(|it| language != "haskell" || it == "othello") {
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

/// Each built-in game has a suite. Connect Four's starters differ from those of tic-tac-toe only in
/// their sizes, which Othello's show.
fn games() -> Vec<String> {
    let suites = WalkDir::new(repository("specs")).min_depth(1).max_depth(1).sort_by_file_name();
    let names = suites.into_iter().map(|suite| suite.unwrap().file_name().display().to_string());
    names.filter(|name| name != "connect-four").collect()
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
    let init = |arguments: &[&str]| {
        // Keeping what was compiled saves building the dependencies again.
        for entry in std::fs::read_dir(scratch.path("")).unwrap().map(Result::unwrap) {
            if entry.file_name() != "target" {
                let path = entry.path();
                std::fs::remove_dir_all(&path).or_else(|_| std::fs::remove_file(&path)).unwrap();
            }
        }
        scratch.gamespec([&["init", "rust"], arguments].concat()).exits(0);
        // The library is the same for every game. Dated back, it is compiled once too.
        for entry in WalkDir::new(scratch.path("vendor")).into_iter().map(Result::unwrap) {
            File::open(entry.path()).unwrap().set_modified(UNIX_EPOCH).unwrap();
        }
    };
    let cargo = |verb| Ran::of(scratch.command("cargo").args([verb, "--target-dir", "target"]));
    for game in games() {
        init(&[".", "--game", &game]);
        fails_on_rules_alone(&scratch);
        let tested = cargo("test").exits(101).says("test built-in::end-game::");
        tested.says("test result: FAILED").never_says("warning");
    }

    init(&[".", "--new-game", "stones"]);
    cargo("build").exits(0).never_says("warning");
    super::new_game::diagnoses(&scratch);
    let handout = Scratch::new();
    scratch.gamespec(["init", "rust", &handout.path("").to_string_lossy()]).exits(0);
    std::fs::remove_file(scratch.path("src/main.rs")).unwrap();
    for part in ["Cargo.toml", "schema.yaml", "src/lib.rs", "tests/rules.rs"] {
        scratch.write(part, handout.read(part));
    }
    let tested = cargo("test").exits(101).says("The mover takes one, two or three");
    tested.says("test result: FAILED").never_says("warning");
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
