//! A course's own rules: options, readings, and what is left out.

use rstest::rstest;

use crate::support::{Scratch, gamespec, reference};

#[rstest]
#[case("relay=anny", "did you mean `any`")]
#[case("pit=7", "did you mean `pits`")]
#[case("pits=13", "unknown value for `pits`")]
#[case("capture=always|nome", "did you mean `none`")]
#[case("pits=6|7", "each value is another board")]
#[case(
    "capture=always|none|needs-opposite,sweep=none|counted|to-owner,lap=fills-origin|skips-origin,relay=own|any",
    "over 32 rule sets"
)]
fn rules_that_make_no_game_are_refused(#[case] rules: &str, #[case] reason: &str) {
    gamespec(["run", "--rules", rules]).exits(2).says(reason);
}

/// Worked out from the rules. The last seed of pit 1 joins north's pit 1, whose two seeds are sown
/// on into an empty pit.
const THREE_PITS: &str = "
game: mancala
rule: sow
scenarios:
  - name: a relay
    only: {pits: 3, relay: any}
    given: {south: [4, 1, 1], north: [1, 2, 0], south_store: 0, north_store: 0, turn: south}
    when: 1
    then: {south: [0, 2, 2], north: [0, 3, 1], south_store: 1, turn: north}
  - name: the opening
    only: {pits: 6}
    given: start
    then: {south: [4, 4, 4, 4, 4, 4]}
";

#[rstest]
fn each_scenario_is_read_for_its_own_board(#[values("pits=3,relay=any", "classroom")] rules: &str) {
    let scratch = Scratch::new();
    scratch.write("a.yaml", THREE_PITS);
    scratch.gamespec(["run", "a.yaml", "--rules", rules]).exits(0).says("1 of 1 scenario");
}

#[test]
fn rows_for_another_board_are_an_error_unless_they_say_so() {
    let scratch = Scratch::new();
    scratch.write("a.yaml", THREE_PITS.replace("    only: {pits: 6}\n", ""));
    let ran = scratch.gamespec(["check", "a.yaml", "--rules", "pits=3,relay=any"]);
    ran.exits(2).says("expected 3 numbers, found 6");
}

#[test]
fn hello_names_the_preset_and_the_first_reading() {
    let scratch = Scratch::new();
    let rules = "no-capture,capture=always|none,pits=7";
    scratch.write("e.sh", "tee seen.txt | gamespec engine mancala");
    scratch.gamespec(["run", "--rule", "start", "--rules", rules, "--engine", "sh e.sh"]).exits(0);
    let hello: serde_json::Value =
        serde_json::from_str(scratch.read("seen.txt").lines().next().unwrap()).unwrap();
    let told = [&hello["rules"], &hello["options"]["capture"], &hello["options"]["pits"]];
    assert_eq!(told, ["no-capture", "always", "7"]);
}

#[rstest]
#[case("pits=9", "skips-last-opponent-pit", "You pass over the opponent's pit 9.")]
#[case("ayo", "relays=false.if.last-pit=2", "You stop although the last seed has joined others")]
#[case("sweep=counted", "sweep=none", "count for nobody")]
fn a_fault_is_named_in_words_that_fit_the_rules(
    #[case] rules: &str,
    #[case] fault: &str,
    #[case] words: &str,
) {
    let engine = reference(&format!("mancala --fault {fault}"));
    let ran = gamespec(["run", "--rules", rules, "--engine", &engine, "--format", "json"]).exits(1);
    let diagnosis = &ran.json()["diagnosis"];
    assert!(diagnosis["faults"][0]["id"] == fault && diagnosis["exact"] == true, "{diagnosis}");
    ran.says(words);
}

fn course(keys: &str, fault: &str) -> Scratch {
    let (scratch, run) = (Scratch::new(), reference(&format!("mancala {fault}")));
    let run = serde_json::json!(run);
    scratch.write("a.yaml", format!("game: mancala\nengine: {{run: {run}}}\n{keys}"));
    scratch.write("solution/notes.txt", "done");
    scratch
}

const DRY_RUN: [&str; 5] = ["grade", "a.yaml", "solution", "--dry-run", "--uncontained"];

#[test]
fn the_points_of_a_rule_that_is_waived_away_go_to_the_others() {
    let keys = "waive: [moves, out-of-turn, after-end, empty-pit, bad-pit]\n\
                points: {sow: 20, capture: 10, invalid-move: 10}\n";
    let ran = course(keys, "--fault empty-pit-is-a-pass").gamespec(DRY_RUN).exits(0);
    ran.says("the others share its 10 points").says("26.67 / 26.67").says("40 of 40");
}

#[test]
fn scenarios_are_left_out_by_name_or_tag_and_the_instructor_is_told() {
    let keys = "leave_out: [Lap, a new game has no winner]\n";
    let ran = course(keys, "").gamespec(DRY_RUN).exits(0);
    ran.says("note: waiving Lap,a new game has no winner leaves out").says("`start` loses 1 of 10");
    let ran = course("leave_out: [laps]\n", "").gamespec(DRY_RUN).exits(2);
    ran.says("a.yaml:3").says("did you mean `lap`");
}

#[rstest]
#[case("[]", 1)]
#[case("[bad-name]", 0)]
fn names_in_war_can_be_left_unchecked(#[case] waive: &str, #[case] exit: i32) {
    let engine = reference("war --fault empty-name-accepted --fault repeated-name-accepted");
    let scratch = Scratch::new();
    let keys = format!("game: war\nscoring: cause\nwaive: {waive}\nengine: {{run: {engine:?}}}\n");
    scratch.write("a.yaml", keys);
    scratch.write("solution/notes.txt", "");
    scratch.gamespec(DRY_RUN).exits(exit);
}

#[test]
fn the_book_states_the_rules_that_are_graded_and_no_others() {
    let keys = "rules: pits=7,relay=own,capture=always|none\nwaive: [empty-pit, moves]\n";
    let ran = course(keys, "").gamespec(["book", "--assignment", "a.yaml"]).exits(0);
    ran.says("Each side has 7 pits")
        .says("they are all lifted and sown on")
        .says("Or: There are no captures")
        .says("A pit outside 1 to 7 is refused")
        .says("noticing a move from an empty pit; listing the legal moves")
        .never_says("An empty pit is refused")
        .never_says("an own empty pit, facing seeds");
}
