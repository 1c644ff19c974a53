//! `gamespec convert`, in both directions.

use rstest::rstest;
use serde_json::json;

use crate::support::{Ran, Scratch};

const GOOD: &str = r#"
    @Test
    public void sideCapture() throws Exception {
        // startGame("a comment", true);
        String after = "5W4////5w4/" + "//b9//4B5";
        startGame(BOARD, /* white */ true);
        System.out.println("a; b");
        this.assertMove("e5-f5", true,
                true);
        assertGameState(after, !WHITE, false, false);
    }
"#;

/// `members` start at line 5.
fn class(members: &str) -> String {
    format!(
        "public class TryMoveTest {{\n    static final String BOARD = \"5W4////4wb4///b9//4B5\";\n    \
         boolean WHITE = true;\n    void startGame(String fen, boolean white) {{ game.setBoard(fen); }}\n\
         {members}}}\n"
    )
}

fn convert(source: impl AsRef<[u8]>) -> (Scratch, Ran) {
    let scratch = Scratch::new();
    scratch.write("T.java", source);
    let ran = scratch.gamespec(["convert", "T.java", "--out", "out.yaml"]);
    (scratch, ran)
}

#[test]
fn a_test_file_becomes_a_suite_that_check_and_audit_can_judge() {
    let (scratch, ran) = convert(class(GOOD));
    ran.exits(0).prints_as_before();
    let expected = r#"game: cannon
rule: capture
scenarios:
  - name: sideCapture
    given:
      board: "5W4////4wb4///b9//4B5"
      turn: white
    when: {move: e5-f5, by: white}
    then:
      board: "5W4////5w4///b9//4B5"
      turn: black
      winner: null
"#;
    assert_eq!(scratch.read("out.yaml"), expected);
    scratch.gamespec(["check", "out.yaml"]).exits(0);
    let audit = scratch.gamespec(["audit", "out.yaml", "--format", "json"]).exits(1).json();
    assert_eq!(audit["caught"], json!(["no-side-capture"]));
}

#[test]
fn a_wrong_assertion_is_reported_and_not_saved() {
    let wrong = GOOD.replace("!WHITE", "WHITE").replace("sideCapture", "wrong");
    let (scratch, ran) = convert(class(&format!("{wrong}{GOOD}")));
    ran.exits(1).prints_as_before();
    scratch.gamespec(["check", "out.yaml"]).exits(0).prints_as_before();
}

#[test]
fn a_game_without_a_style_gets_one_answer_with_or_without_the_flag() {
    let scratch = Scratch::with(&["specs/war"]);
    for flags in [&[][..], &["--game", "war"]] {
        let ran = scratch.gamespec([&["convert", "specs/war"], flags].concat());
        ran.exits(2).prints_as_before().never_says("--game");
    }
}

#[test]
fn each_game_of_a_test_is_a_scenario_even_without_a_state() {
    let test = r#"@Test void many() {
        startGame(BOARD, true); assertGameState(BOARD, true, false, false);
        assertMove("e5-e4", true, true);
        startGame(BOARD, false); assertMove("e5\u002de4\n", true, false);
    }"#;
    let (scratch, ran) = convert(class(test));
    ran.exits(0).prints_as_before();
    assert!(scratch.read("out.yaml").contains(r#"{move: "e5-e4\n", by: white, legal: false}"#));
    scratch.gamespec(["check", "out.yaml"]).exits(0).prints_as_before();
}

#[rstest]
#[case("@Test void t() { for (;;) { assertMove(\"a1-a2\", true, false); } }")]
#[case("@Test void t() { startGame(BOARD, true); game.giveUp(white); }")]
#[case("@Test void t() { startGame(board(), true); }")]
#[case("@Test void t() { startGame(\"5W4/x\", true); }")]
#[case("@Test void t() { assertMove(\"f9f9\", true, true); }")]
#[case("@Test void t() { assertMove(\"f9-f9\", true); }")]
#[case("@Test void t() { startGame(BOARD, true); }")]
#[case("@Ignore @Test void t() { assertMove(\"f9-f9\", true, true); }")]
#[case("@Test(expected = Error.class) void t() {}")]
#[case("void t() { assertMove(\"f9-f9\", true, true); }")]
fn what_cannot_be_converted_is_reported_by_line(#[case] member: &str) {
    let (scratch, ran) = convert(class(&format!("{member}\n{GOOD}")));
    ran.exits(1).prints_as_before();
    scratch.gamespec(["check", "out.yaml"]).exits(0).says("1 scenario");
}

#[rstest]
#[case("")]
#[case("class T { /* open")]
#[case("class T { @Test void t() { startGame(\"5W4, true);\n} }")]
#[case(
    "class T { @Before void b() { startGame(X, true); } @Test void t() { assertMove(\"\", true, false); } }"
)]
fn a_file_with_nothing_to_convert_writes_nothing(#[case] source: &str) {
    let (scratch, ran) = convert(source);
    ran.exits(2).prints_as_before();
    assert!(!scratch.path("out.yaml").exists());
}

#[test]
fn a_file_as_eclipse_saves_it_on_windows_converts_alike() {
    let source = class(&GOOD.replace("sideCapture", "schlägt"));
    let latin_1: Vec<u8> = source.replace('\n', "\r\n").chars().map(|it| it as u8).collect();
    let [plain, saved] =
        [source.into_bytes(), latin_1].map(|bytes| convert(bytes).0.read("out.yaml"));
    assert_eq!(plain, saved);
}

#[test]
fn the_suite_still_catches_every_fault_after_a_round_trip() {
    let scratch = Scratch::new();
    scratch
        .gamespec(["convert", "built-in", "--waive", "moves", "--out", "RulesTest.java"])
        .exits(0);
    assert!(scratch.read("RulesTest.java").contains("public class RulesTest {"));
    scratch.gamespec(["convert", "RulesTest.java", "--out", "back.yaml"]).exits(0);
    scratch.gamespec(["check", "back.yaml"]).exits(0);
    let audit = scratch.gamespec(["audit", "back.yaml", "--format", "json"]).exits(0).json();
    assert_eq!(audit["missed"], json!([]));
}

#[test]
fn a_scenario_that_no_test_can_express_is_reported_by_line() {
    let specs = "game: cannon\nrule: start\nscenarios:
  - {name: fine, given: start, when: f9-f9, then: {turn: black}}
  - {name: wrong, given: start, then: {turn: black}}
  - {name: list, given: start, then: {moves: []}}\n";
    let ran = Scratch::new().write("s.yaml", specs).gamespec(["convert", "s.yaml"]).exits(1);
    assert_eq!(ran.stdout.matches("@Test").count(), 1);
    ran.prints_as_before();
}

#[test]
fn an_existing_file_is_never_replaced() {
    let scratch = Scratch::new();
    scratch.write("T.java", class(GOOD)).write("out.yaml", "mine");
    scratch.gamespec(["convert", "T.java", "--out", "out.yaml"]).exits(2).prints_as_before();
    assert_eq!(scratch.read("out.yaml"), "mine");
}

#[test]
fn a_name_in_any_script_survives_as_a_comment() {
    let specs = "game: cannon\nrule: start\nscenarios:
  - {name: Zug für Weiß, given: start, then: {turn: white}}
  - {name: 'ход \\u000a', given: start, then: {turn: white}}\n";
    Scratch::new()
        .write("s.yaml", specs)
        .gamespec(["convert", "s.yaml"])
        .exits(0)
        .prints_as_before();
}
