//! The tools for writing scenarios. Expected boards are worked out from the rules.

mod bless;
mod book;
mod known_failures;
mod new;
#[cfg(unix)]
mod watch;

use rstest::rstest;

use crate::support::{Scratch, gamespec};

const HEADER: &str = "game: mancala\nrule: sow\nscenarios:\n";

/// A folder whose `a.yaml` holds these items of `scenarios`.
fn with_scenarios(items: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.yaml", format!("{HEADER}{items}"));
    scratch
}

#[rstest]
fn completions_know_the_commands_and_their_flags(
    #[values("bash", "zsh", "fish", "PowerShell", "elvish")] shell: &str,
) {
    gamespec(["completions", shell]).exits(0).says("bless").says("known-failures");
}

/// A reader lists its keys when it meets an unknown one. The schema must offer the same.
#[rstest]
#[case("scenario", "", "{?: 1}")]
#[case("scenario", "/scenarios/items", "{game: mancala, rule: sow, scenarios: [{?: 1}]}")]
#[case(
    "scenario",
    "/scenarios/items/properties/then",
    "{game: mancala, rule: sow, scenarios: [{name: a, given: start, then: {?: 1}}]}"
)]
#[case(
    "scenario",
    "/scenarios/items/properties/when/else/then",
    "{game: mancala, rule: sow, scenarios: [{name: a, given: start, when: {?: 1}}]}"
)]
#[case("assignment", "", "{?: 1}")]
#[case("assignment", "/engine/anyOf/1", "{game: mancala, engine: {?: 1}}")]
#[case("assignment", "/checks/anyOf/1", "{game: mancala, checks: {?: 1}}")]
#[case("assignment", "/limits", "{game: mancala, limits: {?: 1}}")]
#[case("assignment", "/explore", "{game: mancala, explore: {?: 1}}")]
fn the_schema_has_the_keys_that_the_reader_has(
    #[case] kind: &str,
    #[case] place: &str,
    #[case] file: &str,
) {
    let scratch = Scratch::new();
    let schema = scratch.gamespec(["schema", kind]).exits(0).json();
    let inner = if place.is_empty() { String::new() } else { format!("/properties{place}") };
    let offered = schema.pointer(&format!("/then{inner}/properties")).unwrap();
    let offered: Vec<_> = offered.as_object().unwrap().keys().collect();

    let name = if kind == "scenario" { "a.yaml" } else { "gamespec.yaml" };
    let error =
        scratch.write(name, file.replace('?', "qq")).gamespec(["run", name]).exits(2).stderr;
    let choices = error.split("choices are: ").nth(1).unwrap().lines().next().unwrap();
    let mut read: Vec<_> = choices.split(", ").collect();
    read.sort_unstable();
    assert_eq!(offered, read);
}
