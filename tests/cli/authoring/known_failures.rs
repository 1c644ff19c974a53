use super::with_scenarios;
use crate::support::{Ran, Scratch, reference};

/// On the reference, `wrong` and `also wrong` fail.
fn suite() -> Scratch {
    with_scenarios(
        "  - {name: right, given: start, then: {turn: south}}
  - {name: wrong, given: start, then: {turn: north}}
  - {name: also wrong, given: start, then: {south_store: 1}}
  - {name: elsewhere, only: {capture: none}, given: start, then: {turn: north}}\n",
    )
}

fn run(scratch: &Scratch, list: &str, flags: &[&str]) -> Ran {
    scratch.write("known.txt", list);
    scratch.gamespec([&["run", ".", "--known-failures", "known.txt"], flags].concat())
}

#[test]
fn listed_failures_let_the_run_pass_and_keep_their_status_in_json() {
    let (scratch, list) =
        (suite(), "\u{feff}# for now\r\n\r\n wrong \r\na.yaml: also  wrong\r\nelsewhere");
    run(&scratch, list, &[]).exits(0).prints_as_before().never_says("FAILED");
    run(&scratch, list, &["--all"]).exits(0).prints_as_before();
    run(&scratch, list, &["--format", "tap"]).exits(0).never_says("not ok");
    run(&scratch, list, &["--name", "right"]).exits(0);
    run(&scratch, list, &["--name", "wrong"]).exits(0);
    let report = run(&scratch, list, &["--format", "json"]).exits(0).json();
    assert_eq!(report["summary"]["failed"], 2);
    assert_eq!(report["scenarios"][1]["status"], "failed");
}

#[test]
fn a_new_failure_a_fixed_one_and_an_unknown_name_each_fail_the_run() {
    let scratch = suite();
    run(&scratch, "wrong\n", &[]).exits(1).prints_as_before().never_says("FAILED wrong");
    run(&scratch, "wrong\nalso wrong\nright\n", &[]).exits(1).prints_as_before();
    run(&scratch, "wrong\nalso wrong\nwronk\n", &[]).exits(1).prints_as_before();
    scratch.gamespec(["run", ".", "--known-failures", "none.txt"]).exits(2).prints_as_before();
}

#[test]
fn saving_keeps_comments_and_tells_namesakes_apart() {
    let scratch = suite();
    scratch.write("b.yaml", scratch.read("a.yaml").replace("south_store: 1", "south_store: 0"));
    run(&scratch, "# mine\nright\nwrong\ngone", &["--save-failures"]).exits(0);
    assert_eq!(scratch.read("known.txt"), "# mine\nwrong\na.yaml: also wrong\n");
}

#[test]
fn a_saved_list_fails_the_run_once_the_engine_is_fixed() {
    let scratch = Scratch::new();
    let run = |engine: &str, flags: &[&str]| {
        let common = ["run", "--known-failures", "known.txt", "--engine", &reference(engine)];
        scratch.gamespec([&common, flags].concat())
    };
    run("mancala --fault no-sweep", &["--save-failures"]).exits(0);
    run("mancala --fault no-sweep", &[]).exits(0);
    run("mancala", &[]).exits(1).says("passes now");
}
