use rstest::rstest;

use super::with_scenarios;
use crate::support::gamespec;

#[rstest]
fn a_book_has_every_scenario_and_needs_no_other_file(
    #[values("mancala", "cannon", "war")] game: &str,
) {
    let scenarios = gamespec(["run", "--game", game, "--list"]).exits(0).stdout.lines().count();
    let book = gamespec(["book", "--game", game]).exits(0);
    assert_eq!(book.stdout.matches("<section").count(), scenarios);
    book.never_says("src=").never_says("<link").never_says("href=\"http").never_says("@import");
}

#[test]
fn a_book_states_the_chosen_rules_and_leaves_out_what_is_waived() {
    let scratch = with_scenarios(
        "  - {name: turns, given: start, when: 1, then: {turn: north}}
  - {name: seeds, given: start, when: 1, then: {south_store: 0}}\n",
    );
    scratch.gamespec(["book", "--rules", "no-capture"]).exits(0).says("There are no captures");
    scratch.write("gamespec.yaml", "game: mancala\nspecs: a.yaml\nwaive: turn\n");
    scratch
        .gamespec(["book"])
        .exits(0)
        .says("Seeds</h3>")
        .says("South plays 1")
        .never_says("Turns</h3>");
}

#[test]
fn an_authors_text_stays_text() {
    let scratch = with_scenarios(
        "  - {name: <script>, description: <script>, given: start, when: {move: <script>, legal: false}, then: {turn: south}}\n",
    );
    scratch.gamespec(["book", "a.yaml", "--title", "<script>", "--out", "book.html"]).exits(0);
    let book = scratch.read("book.html");
    assert!(
        !book.contains("<script") && book.contains("Refused: south plays &#60;script"),
        "{book}"
    );
}

#[test]
fn no_book_is_made_of_a_scenario_that_is_wrong() {
    let scratch = with_scenarios("  - {name: a, given: start, then: {turn: north}}\n");
    scratch.gamespec(["book", "a.yaml", "--out", "book.html"]).exits(1).says("a.yaml:4");
    assert!(!scratch.path("book.html").exists());
}
