//! Files that users stored with format 1. They must load for ever: never edit them to make a test
//! pass. A stored grading result is tested in `grading`.

use rstest::rstest;

use crate::support::{BINARY, Ran, Scratch};

fn in_sample(arguments: &[&str]) -> Ran {
    let scratch = Scratch::with(&["tests/stored/v1"]);
    Ran::of(scratch.command(BINARY).current_dir(scratch.path("tests/stored/v1")).args(arguments))
}

#[rstest]
#[case("mancala", "classroom", 3)]
#[case("mancala", "forfeit", 3)]
#[case("cannon", "course", 2)]
#[case("war", "default", 3)]
fn scenarios_and_their_snapshots_still_pass(
    #[case] game: &str,
    #[case] rules: &str,
    #[case] total: usize,
) {
    in_sample(&["run", &format!("specs/{game}.yaml"), "--rules", rules])
        .exits(0)
        .says(&format!("{total} of {total} "));
}

/// Mancala's engine plays it under another name, so that the state has no drawing of its own.
#[test]
fn the_snapshot_of_an_own_game_still_passes() {
    in_sample(&["run", "own/kalah.yaml", "--engine", "sh own/engine.sh"]).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn an_assignment_still_gives_full_marks() {
    in_sample(&["grade", "assignment.yaml", "own", "--dry-run"]).exits(0);
}
