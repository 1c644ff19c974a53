//! Diagnosis and search, on engines that share no code with the reference.

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, repository};
use crate::test;

/// With the rule that each breaks.
const MISTAKES: [(&str, &str); 16] = [
    ("second-lap-sows-other-store", "sow"),
    ("skips-empty-opponent-pits", "sow"),
    ("whole-laps-vanish", "sow"),
    ("captures-with-two-seeds", "capture"),
    ("no-capture-in-origin-pit", "capture"),
    ("no-capture-in-pit-one", "capture"),
    ("spares-a-single-seed", "capture"),
    ("captured-pit-not-emptied", "capture"),
    ("negative-pit-counts-from-the-end", "invalid-move"),
    ("capture-gives-extra-turn", "end-turn"),
    ("passing-the-store-gives-extra-turn", "end-turn"),
    ("end-test-misses-pit-six", "end-game"),
    ("stops-at-25-seeds", "end-game"),
    ("sweep-misses-pit-one", "end-game"),
    ("winner-before-sweep", "end-game"),
    ("winner-assumes-48-seeds", "end-game"),
];

/// Captures nothing in every third position that it is given.
const MOODY: &str = r#"
import subprocess, sys
pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
engines = [subprocess.Popen(["gamespec", "engine", "mancala", *fault], **pipes) for fault in ([], ["--fault=no-capture"])]
positions = 1
for request in sys.stdin:
    positions += '"op":"set"' in request
    replies = [engine.stdin.write(request) and engine.stdout.readline() for engine in engines]
    print(replies[positions % 3 == 0], end="", flush=True)
"#;

fn engine(mistake: &str) -> String {
    format!("python3 '{}' {mistake}", repository("tests/fixtures/uncatalogued.py").display())
}

fn is_found_and_filed_under_its_rule(mistake: &str, rule: &str) {
    let (scratch, engine) = (Scratch::new(), engine(mistake));
    let report = scratch.gamespec(["run", "--engine", &engine, "--format", "json"]).exits(1).json();
    let faults = report["diagnosis"]["faults"].as_array().unwrap();
    assert!(!faults.is_empty() && faults.iter().all(|it| it["rule"] == rule), "{faults:?}");
    scratch.gamespec(["explore", "--engine", &engine, "--out", "found.yaml"]).exits(1);
    scratch.gamespec(["check", "found.yaml"]).exits(0);
    let found = scratch
        .gamespec(["run", "found.yaml", "--engine", &engine, "--format", "json"])
        .exits(1)
        .json();
    assert_eq!(found["summary"]["passed"], 0);
}

fn with_bug(game: &str, engine: &str, bug: &str, format: &str) -> Ran {
    let engine =
        format!("python3 '{}' {engine} {bug}", repository("benches/diagnosis/serve.py").display());
    Scratch::new()
        .gamespec(["run", "--game", game, "--engine", &engine, "--format", format])
        .exits(1)
}

fn openspiel(arguments: &[&str]) -> Ran {
    let mut command = Scratch::new().command(crate::support::BINARY);
    Ran::of(
        command
            .current_dir(repository("examples/openspiel"))
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .args(arguments),
    )
}

pub fn tests() -> Vec<Trial> {
    let (python, spiel) = (&["python3"], &["python3 -c 'import pyspiel'"]);
    let toml = &["python3 -c 'import tomllib'"];
    let mut tests = vec![
        test("analysis::a_correct_engine_passes_and_gives_no_finding", python, || {
            let scratch = Scratch::new();
            scratch.gamespec(["run", "--engine", &engine("none")]).exits(0);
            scratch
                .gamespec(["explore", "--engine", &engine("none"), "--out", "found.yaml"])
                .exits(0);
            assert!(!scratch.path("found.yaml").exists());
        }),
        test("analysis::a_mistake_without_a_condition_is_made_sometimes", python, || {
            let scratch = Scratch::new();
            scratch.write("moody.py", MOODY);
            let run = ["run", "--engine", "python3 moody.py", "--format", "json"];
            let diagnosis = &scratch.gamespec(run).exits(1).json()["diagnosis"];
            let symptom = diagnosis["unexplained"][0]["symptom"].as_str().unwrap_or_default();
            assert!(symptom.starts_with("Sometimes you do not capture"), "{diagnosis}");
            assert!(diagnosis["exact"] == false && diagnosis["faults"][0].is_null(), "{diagnosis}");
        }),
        test("analysis::a_count_that_goes_stale_is_pointed_out", toml, || {
            let run = |bug| with_bug("connect-four", "connectfour_heights", bug, "terminal");
            run("wrong-height-raised").says("Look at what you keep besides the board");
            run("backward-column-not-negated").never_says("besides the board");
        }),
        test("analysis::a_slip_on_a_grid_is_named_and_called_exact_only_if_it_is", toml, || {
            for (game, engine, bug, words, is_exact) in [
                (
                    "tic-tac-toe",
                    "tictactoe_board",
                    "put-transposed",
                    "swap its row and column",
                    true,
                ),
                (
                    "tic-tac-toe",
                    "tictactoe_board",
                    "play-after-win",
                    "after the game is over",
                    false,
                ),
                (
                    "connect-four",
                    "connectfour_heights",
                    "count-skips-bottom-row",
                    "is in row 1",
                    true,
                ),
                ("connect-four", "connectfour_scans", "falling-index-typo", "too far left", true),
            ] {
                let report = with_bug(game, engine, bug, "json").says(words).json();
                assert_eq!(report["diagnosis"]["exact"], is_exact, "{bug}");
            }
        }),
        test("analysis::openspiel_passes_scenarios_of_all_seven_rules", spiel, || {
            let report =
                openspiel(&["run", "--waive", "set,seeds", "--format", "json"]).exits(0).json();
            let rules = report["scenarios"]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| one["rule"].as_str().unwrap());
            assert_eq!(rules.collect::<std::collections::BTreeSet<_>>().len(), 7);
        }),
        test("analysis::openspiel_and_the_reference_agree_on_whole_games", spiel, || {
            openspiel(&["explore"]).exits(0);
        }),
    ];
    tests.extend(["tic-tac-toe", "connect-four", "othello"].map(|game| {
        test(
            format!("analysis::openspiel_passes_all_that_it_can_run_of::{game}"),
            spiel,
            move || {
                let engine = format!("env PYTHONPATH=../../kits/python python3 grids.py {game}");
                let flags = ["--game", game, "--engine", &engine];
                let report = openspiel(&[&["run", "--format", "json"], &flags[..]].concat()).json();
                let count = |status: &str| report["summary"][status].as_u64().unwrap();
                assert_eq!(count("passed") + count("skipped"), count("total"), "{report}");
                assert!(count("passed") >= 30, "{report}");
                openspiel(&[&["run", "--waive", "set"], &flags[..]].concat()).exits(0);
            },
        )
    }));
    tests.extend(MISTAKES.map(|(mistake, rule)| {
        test(format!("analysis::is_found_and_filed_under_its_rule::{mistake}"), python, move || {
            is_found_and_filed_under_its_rule(mistake, rule)
        })
    }));
    tests
}
