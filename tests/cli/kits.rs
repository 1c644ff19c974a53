//! `init` and `doctor`, as far as they need no other toolchain.

use std::fs;

use rstest::rstest;

use crate::support::{Scratch, gamespec, reference};

fn names(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn init_writes_nothing_if_it_would_overwrite_a_file() {
    let scratch = Scratch::new();
    scratch.write("engine.py", "mine");
    scratch.gamespec(["init", "python", "."]).exits(2).prints_as_before();
    assert_eq!(names(&scratch, ""), ["engine.py"]);
    assert_eq!(scratch.read("engine.py"), "mine");
}

#[test]
fn init_keeps_the_readme_of_a_new_repository() {
    let scratch = Scratch::new();
    scratch.write("README.md", "mine");
    scratch.gamespec(["init", "c", "."]).exits(0).prints_as_before().never_says("README");
    assert_eq!(scratch.read("README.md"), "mine");
}

#[rstest]
#[case("python", &["adapter.py", "gamespec.yaml", "gamespec_kit.py"])]
#[case("Java", &["Adapter.java", "Gamespec.java", "gamespec.yaml"])]
#[case("js", &["adapter.cjs", "gamespec.yaml", "gamespec_kit.cjs"])]
#[case("c", &["adapter.c", "gamespec.yaml", "gamespec_kit.h"])]
#[case("C++", &["adapter.cpp", "gamespec.yaml", "gamespec_kit.hpp"])]
#[case("rust", &["gamespec.yaml", "src", "vendor"])]
fn adapter_only_adds_kit_adapter_and_settings(#[case] language: &str, #[case] expected: &[&str]) {
    let scratch = Scratch::new();
    scratch.gamespec(["init", language, "a project", "--adapter-only"]).exits(0).prints_as_before();
    assert_eq!(names(&scratch, "a project"), expected);
}

#[test]
fn a_rust_starter_holds_the_library_without_the_command_line() {
    let scratch = Scratch::new();
    scratch.gamespec(["init", "rust", "."]).exits(0).says("TODOs in src/lib.rs");
    let modules = names(&scratch, "vendor/gamespec/src");
    assert!(modules.contains(&"harness".to_owned()), "{modules:?}");
    assert!(!modules.iter().any(|name| ["tool", "main.rs"].contains(&&**name)), "{modules:?}");
}

#[rstest]
#[case(&["pyhton", "new"])]
#[case(&["python", "new", "--game", "chess"])]
#[case(&["haskell", "new", "--game", "war"])]
#[case(&["python", "file"])]
fn init_explains_bad_input(#[case] arguments: &[&str]) {
    let scratch = Scratch::new();
    scratch.write("file", "");
    scratch.gamespec([&["init"], arguments].concat()).exits(2).prints_as_before();
    assert_eq!(names(&scratch, ""), ["file"]);
}

#[rstest]
#[case("game: [", "invalid YAML")]
#[case("{game: nim, reference: 'true'}", "the reference for nim sends none")]
fn init_says_why_the_folders_own_game_gives_no_starter(#[case] file: &str, #[case] why: &str) {
    let scratch = Scratch::new();
    scratch.write("gamespec.yaml", file);
    scratch.gamespec(["init", "python", "own", "--game", "nim"]).exits(2).says(why);
    scratch.gamespec(["init", "python", "new"]).exits(0).says("warning").says(why);
    assert!(scratch.read("new/gamespec.yaml").contains("game: mancala"));
}

#[test]
fn a_language_with_one_starter_needs_no_game() {
    let scratch = Scratch::new();
    scratch.gamespec(["init", "haskell", "."]).exits(0);
    assert!(scratch.read("gamespec.yaml").contains("game: cannon"));
}

#[test]
fn doctor_needs_an_engine() {
    gamespec(["doctor"]).exits(2).prints_as_before();
}

#[rstest]
#[case("mancala", "classroom")]
#[case("mancala", "no-capture")]
#[case("mancala", "forfeit")]
#[case("cannon", "course")]
#[case("war", "default")]
fn doctor_finds_nothing_in_the_reference(#[case] game: &str, #[case] rules: &str) {
    gamespec(["doctor", "--game", game, "--rules", rules, "--engine", &reference(game)])
        .exits(0)
        .says("ok    plain moves")
        .never_says("note");
}
