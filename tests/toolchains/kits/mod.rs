//! The kits, starters and example engines, in each of their languages.

mod doctor;
mod examples;
mod habits;
mod new_game;
mod protocol;
mod starters;

use libtest_mimic::Trial;

use crate::support::Scratch;

pub fn tests() -> Vec<Trial> {
    [
        doctor::tests,
        examples::tests,
        habits::tests,
        new_game::tests,
        protocol::tests,
        starters::tests,
    ]
    .iter()
    .flat_map(|tests| tests())
    .collect()
}

fn needs(language: &str) -> &'static [&'static str] {
    match language {
        "python" => &["python3"],
        "javascript" => &["node"],
        "java" => &["javac", "java"],
        "c" => &["cc"],
        "cpp" => &["c++"],
        "haskell" => &["ghc"],
        _ => &["cargo"],
    }
}

fn starter(language: &str, game: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.gamespec(["init", language, ".", "--game", game]).exits(0);
    scratch
}

/// Replaces the first `old` in a file, and returns the number of its line.
#[track_caller]
fn edit(scratch: &Scratch, file: &str, old: &str, new: &str) -> usize {
    let text = scratch.read(file);
    let at = text.find(old).unwrap_or_else(|| panic!("{old:?} is not in {file}"));
    scratch.write(file, text.replacen(old, new, 1));
    text[..at].matches('\n').count() + 1
}
