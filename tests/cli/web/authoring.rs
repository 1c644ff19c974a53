//! Saving scenarios, opening failures, and pending snapshots.

use super::{CAPTURE, Served, between, unescaped};
use crate::support::{Ran, Scratch, reference};

const HEADER: &str = "game: mancala\nrule: extra-turn\nscenarios:\n";
const SNAPSHOT: &str = "  - {name: one, given: start, when: 3}\n";

fn faulty() -> String {
    reference("mancala --fault no-extra-turn")
}

fn first_failure(served: &Served) -> String {
    unescaped(between(&served.get("/scenarios").stdout, r#"✗ failed</span> <a href=""#, "\""))
}

#[cfg(target_os = "linux")]
#[test]
fn the_command_for_a_students_saved_move_runs_that_student() {
    let scratch = Scratch::new();
    let assignment = format!(
        "game: mancala\nreadable: ['{}']\nengine: {{run: sh engine.sh}}\n",
        crate::support::BINARY
    );
    scratch.write("course.yaml", assignment).write("class/Bo B/engine.sh", faulty());
    scratch.write("class/al/engine.sh", reference("mancala"));
    let served = Served::start(&scratch, &["--class", "class", "--assignment", "course.yaml"]);
    let page = served.post("/save", "submission=Bo+B&moves=3").exits(200).stdout;
    let command = unescaped(between(&page, r#"id="command" class="wrapped">"#, "</pre>"));
    let run = |line: &str| Ran::of(scratch.command("sh").args(["-c", line]));
    run(&command).exits(1).says("it is north's turn, expected south's");
    run(&command.replace("'Bo B'", "al")).exits(0);
    run(&command.replace("'Bo B'", "bob")).exits(2).says("unknown submission `bob`");
    run("gamespec run --class class --assignment course.yaml").exits(2).says("--submission");
}

#[test]
fn a_scenario_that_the_board_shows_nothing_wrong_with_says_why_it_fails() {
    let scratch = Scratch::new();
    let with_turn =
        |side| format!("{HEADER}  - {{name: one, given: start, when: 3, then: {{turn: {side}}}}}");
    scratch.write("a.yaml", with_turn("north"));
    let served = Served::start(&scratch, &["a.yaml"]);
    let link = first_failure(&served);
    served.get(&link).says("✗ failed").says("expected north").says("The reference fails this");
    scratch.write("a.yaml", with_turn("south"));
    served.get(&link).says("passes now").never_says("✗ failed");

    scratch.write("a.yaml", [HEADER, SNAPSHOT].concat());
    scratch.gamespec(["run", "a.yaml", "--accept", "--engine", &faulty()]).exits(0);
    served.get(&first_failure(&served)).says("✗ failed").says("<mark>turn: north</mark>");
}

#[test]
fn a_review_withdraws_what_an_earlier_engine_left_pending() {
    let scratch = Scratch::new();
    scratch.write("a.yaml", [HEADER, SNAPSHOT].concat()).gamespec(["run", "a.yaml", "--accept"]);
    let served = Served::start(&scratch, &["a.yaml"]);
    scratch.gamespec(["run", "a.yaml", "--review", "--engine", &faulty()]).exits(1);
    scratch.gamespec(["run", "a.yaml"]).exits(0);
    served.get("/snapshots").says("1 pending snapshot");
    scratch.gamespec(["run", "a.yaml", "--review"]).exits(0);
    served.get("/snapshots").says("0 pending snapshots");
}

#[test]
fn the_review_says_where_it_looked_and_what_waits_elsewhere() {
    let scratch = Scratch::new();
    scratch.write("mine/a.yaml", [HEADER, SNAPSHOT].concat());
    scratch.gamespec(["run", "mine", "--review", "--rules", "sweep=none"]).exits(1);
    let page = |flags| Served::start(&scratch, flags).get("/snapshots");
    let command = "gamespec serve mine --rules classroom,sweep=none<";
    page(&[]).says("0 pending").says("<b>built-in, scenarios</b>").says(command);
    page(&["mine"]).says("0 pending").says("for the rules <b>classroom</b>").says(command);
    page(&["mine", "--rules", "classroom,sweep=none"]).says("1 pending").never_says("elsewhere");
}

#[test]
fn undo_restores_a_replaced_snapshot_but_never_overwrites_a_newer_one() {
    let (scratch, file) = (Scratch::new(), "snapshots/a__one.snap");
    scratch.write("a.yaml", [HEADER, SNAPSHOT].concat()).write(file, "by hand\r\n");
    scratch.gamespec(["run", "a.yaml", "--review"]).exits(1);
    let served = Served::start(&scratch, &["a.yaml"]);
    let page = served.get("/snapshots").stdout;
    let id = between(&page, r#"name="snapshot" value=""#, "\"");
    let decide = |verdict| served.post("/snapshots", &format!("snapshot={id}&verdict={verdict}"));
    decide("accept").exits(200).says("Accepted: one");
    decide("undo").exits(200).says("1 pending snapshot");
    assert_eq!(scratch.read(file), "by hand\r\n");
    decide("accept").exits(200);
    scratch.write(file, "newer");
    decide("undo").exits(400).says("nothing was undone");
    assert_eq!(scratch.read(file), "newer");
}

#[test]
fn the_editor_warns_of_a_scenario_that_the_waivers_leave_out() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &["--waive", "set,turn"]);
    served
        .get(&format!("/editor?{CAPTURE}"))
        .says("will not run here")
        .never_says("Play from here");
    served.post("/editor", CAPTURE).exits(200).says("will not run here");
    served.post("/editor", "moves=3&name=opening").exits(200).never_says("will not run");
    scratch.gamespec(["run", "scenarios/extra-turn-opening.yaml", "--waive", "set,turn"]).exits(0);
}

#[cfg(unix)]
#[test]
fn the_editor_asks_for_the_rule_in_a_game_of_ones_own() {
    let scratch = Scratch::new();
    let renamed =
        r#"while read -r line; do echo "$line" | sed 's/"drop-four"/"connect-four"/'; done"#;
    scratch.write("own.sh", format!("{renamed} | {}", reference("connect-four")));
    scratch.write(
        "a.yaml",
        "game: drop-four\nrule: gravity\nscenarios: [{name: a, given: start, when: 1}]",
    );
    let served =
        Served::start(&scratch, &["a.yaml", "--game", "drop-four", "--reference", "sh own.sh"]);
    served.get("/editor?moves=1").says("<option>gravity</option>").says("name the rule");
    served.post("/editor", "moves=1").exits(400);
    served.post("/editor", "moves=1&rule=gravity").exits(200).says("rule: gravity");
}

#[cfg(unix)]
#[test]
fn an_engine_is_held_to_the_reading_that_it_follows() {
    let (scratch, engine) = (Scratch::new(), reference("mancala --fault empty-capture"));
    let rules = "capture=needs-opposite|always";
    let served = Served::start(&scratch, &["--rules", rules, "--engine", &engine]);
    let facing_none = CAPTURE.replace("5,4", "0,4");
    served.get(&format!("/?{facing_none}")).says("south store: 4 seeds").never_says("disagree");
    served.get("/scenarios").exits(200).says("✓ passed").never_says("✗");
    let page = served.post("/save", &facing_none).exits(200).stdout;
    let command = unescaped(between(&page, r#"id="command" class="wrapped">"#, "</pre>"));
    Ran::of(scratch.command("sh").args(["-c", &command])).exits(0);
}
