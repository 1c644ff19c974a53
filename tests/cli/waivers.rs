//! What a waiver takes away, and those that leave too little of a rule.

use rstest::rstest;

use crate::support::{Scratch, gamespec, reference};

fn suite() -> Scratch {
    let scratch = Scratch::new();
    let file = |rule: &str, thens: [&str; 3]| {
        let items = thens.iter().zip(1..).map(|(then, number)| {
            format!("- {{name: {rule} {number}, given: start, then: {{{then}}}}}\n")
        });
        let text =
            format!("game: mancala\nrule: {rule}\nscenarios:\n{}", items.collect::<String>());
        scratch.write(&format!("specs/{rule}.yaml"), text);
    };
    file("start", ["turn: south", "turn: south", "winner: null"]);
    file("sow", ["turn: south", "south_store: 0", "winner: null"]);
    scratch
}

#[test]
fn a_run_names_each_rule_that_loses_most_of_its_scenarios() {
    let ran = suite().gamespec(["run", "specs", "--waive", "turn", "--format", "json"]).exits(0);
    assert_eq!(ran.json()["summary"]["total"], 3);
    ran.prints_as_before().never_says("`sow` loses");
    suite().gamespec(["run", "specs", "--waive", "winner"]).exits(0).never_says("warning");
}

#[test]
fn grading_warns_of_it_too() {
    let scratch = suite();
    let run = serde_json::json!(reference("mancala"));
    scratch
        .write(
            "a.yaml",
            format!("game: mancala\nspecs: [specs]\nwaive: [turn]\nengine: {{run: {run}}}\n"),
        )
        .write("class/ana/notes.txt", "done");
    let grade = ["grade", "a.yaml", "class", "--out", "out", "--uncontained"];
    scratch.gamespec(grade).exits(0).prints_as_before();
}

#[test]
fn the_advice_to_waive_says_what_it_would_cost() {
    let scratch = suite();
    let without_turn = r#"gamespec engine mancala | sed -u 's/"turn":/"other":/'"#;
    scratch.write("engine.sh", without_turn);
    scratch.gamespec(["run", "specs", "--engine", "sh engine.sh"]).exits(1).prints_as_before();
}

#[test]
fn a_built_in_scenario_is_quoted_outside_the_checkout() {
    gamespec(["run", "--waive", "set,start"]).exits(2).says("no scenario is left").says("- name: ");
}

#[rstest]
#[case("tic-tac-toe", "negative-cell-wraps", "taken-cell-overwritten")]
#[case("connect-four", "negative-column-wraps", "full-column-accepted")]
#[case("othello", "nothing-follows=true", "taken-square-accepted")]
fn each_kind_of_bad_move_on_a_grid_is_waived_alone(
    #[case] game: &str,
    #[case] off_the_board: &str,
    #[case] taken: &str,
) {
    for (fault, own) in [(off_the_board, "bad-cell"), (taken, "taken-cell")] {
        let engine = reference(&format!("{game} --fault {fault}"));
        for kind in ["bad-cell", "taken-cell"] {
            gamespec(["run", "--game", game, "--waive", kind, "--engine", &engine])
                .exits(i32::from(kind != own));
        }
    }
}
