//! What a submission earns, and what its student is told.

use rstest::rstest;

use super::*;

const POINTS: &str = "points: {sow: 5, capture: 10}\n";

#[test]
fn a_rule_earns_its_points_times_the_share_that_passed() {
    let scratch = course(&format!("{RUN}{POINTS}"));
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine("empty-capture"));
    grade(&scratch).exits(0).prints_as_before();
    assert_eq!(
        scratch.read("out/grades.csv"),
        "submission,status,score,max_score,sow,capture\nann,graded,15,15,5,10\nbo,graded,11.67,15,5,6.67\n"
    );
    assert!(handed_back(&scratch, "bo").contains("2 of 3 scenarios passed"));
}

#[rstest]
fn the_reference_gets_exactly_100_in_every_game(#[values("mancala", "cannon", "war")] game: &str) {
    let scratch = Scratch::new();
    scratch.write(
        "assignment.yaml",
        format!("game: {game}\nengine:\n  run: gamespec engine {game}\n"),
    );
    scratch.write("class/ann/notes.txt", "hello");
    grade(&scratch).exits(0).never_says("warning");
    assert!(rows(&scratch)[0].starts_with("ann,graded,100,100,"), "{:?}", rows(&scratch));
}

#[test]
fn students_see_their_diagnosis_and_the_class_page_counts_it() {
    let scratch = Scratch::new();
    scratch.write("assignment.yaml", format!("game: mancala\n{RUN}"));
    for (name, fault) in
        [("ann", "no-extra-turn"), ("bo", "empty-capture"), ("cy", "empty-capture")]
    {
        submit(&scratch, name, &engine(fault));
    }
    grade(&scratch).exits(0);
    assert_eq!(result(&scratch, "bo")["mistakes"][0]["id"], "empty-capture");
    let report = scratch.read("out/reports/bo.html");
    assert!(report.contains("You capture even when the opposite pit is empty"));
    assert!(report.contains("<figure"));
    let page = scratch.read("out/class.html");
    let (_, table) = page.split_once("Commonest mistakes").unwrap();
    let rows: Vec<_> = table.split("<tr><td>").skip(1).collect();
    for (at, id, times) in [(0, "empty-capture", 2), (1, "no-extra-turn", 1)] {
        assert!(rows[at].contains(id) && rows[at].contains(&format!(">{times}</button>")), "{id}");
    }
}

#[test]
fn a_skipped_scenario_earns_nothing() {
    let scratch = course(&format!("{RUN}{POINTS}"));
    let without_set = format!("{} | sed -u 's/\"set\",//'", engine("").trim());
    submit(&scratch, "ann", &without_set);
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,5,15,5,0"]);
    assert_eq!(result(&scratch, "ann")["failures"][0]["status"], "skipped");
}

#[test]
fn each_way_of_having_no_engine_is_that_students_zero() {
    let scratch =
        course(&format!("engine: {{when: '*.sh', build: sh build.sh, run: ./engine}}\n{POINTS}"));
    scratch.write("class/broken/build.sh", "echo \"$PWD/a.c:3: expected ';'\" >&2; exit 1");
    scratch.write("class/corrupt.zip", "PK\x03\x04 cut short");
    std::fs::create_dir_all(scratch.path("class/empty")).unwrap();
    scratch.write("class/essay/notes.txt", "sorry");
    scratch.write(
        "class/feigns/build.sh",
        "echo 'javac: not found. No space left on device'; exit 127",
    );
    scratch.write("class/lost/build.sh", "true");
    grade(&scratch).exits(0);
    assert_eq!(
        rows(&scratch),
        [
            "broken,build_failed,0,15,0,0",
            "corrupt,unreadable,0,15,0,0",
            "empty,empty,0,15,0,0",
            "essay,no_engine,0,15,0,0",
            "feigns,build_failed,0,15,0,0",
            "lost,did_not_start,0,15,0,0",
        ]
    );
    assert_eq!(result(&scratch, "broken")["output"], "a.c:3: expected ';'\n");
    assert!(scratch.read("out/reports/broken.html").contains("a.c:3: expected"));
}

#[test]
fn a_failed_build_keeps_the_points_of_a_check_that_does_not_need_it() {
    let check = "checks: [{name: readme, points: 2, run: test -s README}]";
    let scratch = course(&format!(
        "engine: {{build: 'false', run: sh run.sh gamespec engine}}\n{POINTS}{check}"
    ));
    scratch.write("class/ann/README", "Hello");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,build_failed,2,17,0,0,2"]);
}

#[test]
fn a_missing_compiler_is_no_zero_and_is_tried_again() {
    let scratch = course(&format!(
        "engine:\n  - {{when: '*.cob', build: absent-compiler, run: sh run.sh gamespec engine}}\n  - {{run: sh run.sh gamespec engine}}\n{POINTS}"
    ));
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine(""));
    scratch.write("class/bo/main.cob", "");
    grade(&scratch).exits(2).prints_as_before();
    assert_eq!(rows(&scratch), ["ann,graded,15,15,5,10", "bo,not_graded,,15,,"]);

    std::fs::create_dir(scratch.path("bin")).unwrap();
    std::os::unix::fs::symlink("/bin/sh", scratch.path("bin/absent-compiler")).unwrap();
    let line = "PATH=$PWD/bin:$PATH gamespec grade assignment.yaml class --out out";
    Ran::of(scratch.command("sh").args(["-c", line])).exits(0).prints_as_before();
    assert_eq!(rows(&scratch)[1], "bo,graded,15,15,5,10");
}

#[test]
fn a_time_out_costs_points_only_if_it_happens_again_alone() {
    let scratch = course(&format!("{RUN}{POINTS}timeout: 1\n"));
    let hang_at_pit_two = format!("sed -u '/\"move\":2/d' | {}", engine(""));
    let mark = scratch.path("has-run").display().to_string();
    submit(&scratch, "always", &hang_at_pit_two);
    let once = format!("if [ -e {mark} ]; then {}else : > {mark}; {hang_at_pit_two}fi", engine(""));
    submit(&scratch, "once", &once);
    grade_into(&scratch, "out", &["--uncontained"]).exits(0);
    assert_eq!(rows(&scratch), ["always,graded,12.5,15,2.5,10", "once,graded,15,15,5,10"]);
}

#[test]
fn an_endless_build_and_an_endless_run_are_cut_off() {
    let limits = "limits: {build_seconds: 0.2}\n";
    let scratch =
        course(&format!("engine: {{build: sleep 600, run: sh run.sh gamespec engine}}\n{limits}"));
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(0);
    assert_eq!(result(&scratch, "ann")["message"], "the build did not finish within 0.2 s");

    assign(
        &scratch,
        "engine: {run: sleep 0.1; sh run.sh gamespec engine}\nlimits: {run_seconds: 0.05}\n",
    );
    grade(&scratch).exits(0);
    assert_eq!(result(&scratch, "ann")["score"], 0.0);
}

#[test]
fn explore_pays_only_an_engine_that_knows_the_rules_beyond_the_scenarios() {
    let scratch = course(&format!("{RUN}{POINTS}explore: {{points: 3, requests: 600}}\n"));
    submit(&scratch, "correct", &engine(""));
    submit(&scratch, "lucky", &engine("no-extra-turn"));
    // These two are right only until an answer would tell something new.
    let after_ten = |reply| {
        format!(r#"{} | sed -uE '12,$s/.*("id":[0-9]+).*/{{\1,{reply}}}/'"#, engine("").trim())
    };
    submit(&scratch, "mute", &after_ten(r#""legal":true,"state":{},"moves":[]"#));
    submit(&scratch, "shy", &after_ten(r#""unsupported":"set""#));
    grade(&scratch).exits(0);
    assert_eq!(
        rows(&scratch),
        [
            "correct,graded,18,18,5,10,3",
            "lucky,graded,15,18,5,10,0",
            "mute,graded,15,18,5,10,0",
            "shy,graded,15,18,5,10,0"
        ]
    );
    let found = result(&scratch, "lucky")["parts"][2]["output"].as_str().unwrap().to_owned();
    scratch.write("found.yaml", found).gamespec(["check", "found.yaml"]).exits(0);
}

#[test]
fn names_and_output_stay_text() {
    let scratch = course(&format!("{RUN}{POINTS}"));
    submit(&scratch, "=1+1, \"x\"", "echo '<script>alert(1)</script>'; exit 3");
    submit(&scratch, "<img src=x> #1", &engine(""));
    grade(&scratch).exits(0);
    assert_eq!(
        rows(&scratch),
        ["<img src=x> #1,graded,15,15,5,10", "\"'=1+1, \"\"x\"\"\",did_not_start,0,15,0,0"]
    );
    let class_page = scratch.read("out/class.html");
    let links = class_page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let files = links.map(|link| form_urlencoded::parse(link.as_bytes()).next().unwrap().0);
    let reports: Vec<_> = files.map(|file| scratch.read(&format!("out/{file}"))).collect();
    assert!(reports.iter().any(|report| report.contains("alert(1)")));
    for page in reports.iter().chain([&class_page]) {
        assert!(!page.contains("<script>") && !page.contains("<img"));
    }
}

#[test]
fn two_submissions_with_one_name_both_get_a_row_and_a_report() {
    let scratch = course(&format!("{RUN}{POINTS}"));
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "Ann", &engine("empty-capture"));
    scratch.write("class/ann.zip", "not a zip");
    grade(&scratch).exits(0);
    let mut scores: Vec<_> =
        rows(&scratch).iter().map(|row| row.split(',').nth(2).unwrap().to_owned()).collect();
    scores.sort();
    assert_eq!(scores, ["0", "11.67", "15"]);
    assert_eq!(std::fs::read_dir(scratch.path("out/reports")).unwrap().count(), 3);
}
