//! What reaches a person before the upload, and that nothing else does.

use std::process::Stdio;
use std::time::Duration;

use rstest::rstest;

use super::*;
use crate::support::BINARY;

/// The rows of `review.csv`, each as `submission: reason`.
fn review(scratch: &Scratch) -> Vec<String> {
    let mut table = csv::Reader::from_path(scratch.path("out/review.csv")).unwrap();
    assert_eq!(table.headers().unwrap(), vec!["submission", "reason"]);
    table.records().map(|row| row.unwrap().iter().collect::<Vec<_>>().join(": ")).collect()
}

#[track_caller]
fn assert_review(scratch: &Scratch, starts: &[&str]) {
    let rows = review(scratch);
    let is_as_expected = rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(rows.len() == starts.len() && is_as_expected, "{rows:#?}");
}

fn wait_until(condition: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(tries.any(|_| condition()), "it never happened");
}

#[test]
fn right_work_and_mistakes_in_the_rules_need_no_look() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    scratch.write("class/bo/hw3/run.sh", engine("empty-capture")).write("class/roster.csv", "");
    grade(&scratch).exits(0).prints_as_before();
    assert_eq!(scratch.read("out/review.csv"), "submission,reason\n");
}

#[test]
fn each_doubt_is_in_the_file_first_on_the_page_and_last_in_the_terminal() {
    let scratch = course(RUN);
    submit(&scratch, "=ann", "echo '<b>oops' >&2; exit 1");
    submit(&scratch, "bo", &engine(""));
    submit(&scratch, "bo (1)", &engine(""));
    scratch.write("class/cy/Run.sh", engine("")).write("class/di.py", "");
    let ran = grade(&scratch).exits(0);
    assert_review(
        &scratch,
        &[
            "'=ann: did not start: the engine exited with code 1",
            "bo: bo (1) has nearly the same name",
            "bo (1): bo has nearly",
            "cy: renamed Run.sh to run.sh",
            "di.py: this file belongs to no submission",
        ],
    );
    let last_lines = ran.stdout.rsplit("\n\n").next().unwrap();
    assert!(last_lines.starts_with("5 things to look at") && last_lines.contains("cy: renamed"));
    let page = scratch.read("out/class.html");
    assert!(page.find("renamed Run.sh").unwrap() < page.find("<h2>Scores").unwrap());
    assert!(page.contains("oops") && !page.contains("<b>oops"));
}

#[test]
fn full_marks_that_a_search_refutes_stand_and_go_to_review() {
    let scratch = course(RUN);
    submit(&scratch, "lucky", &engine("no-extra-turn"));
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["lucky,graded,100,100,50,50"]);
    assert_review(&scratch, &["lucky: it passes every scenario, but a search found"]);
    scratch.write("found.yaml", result(&scratch, "lucky")["found"].as_str().unwrap());
    scratch.gamespec(["check", "found.yaml"]).exits(0);
    scratch.gamespec(["run", "found.yaml", "--engine", engine("no-extra-turn").trim()]).exits(1);
}

#[rstest]
fn handing_requests_to_gamespec_earns_nothing(
    #[values(&[][..], &["--uncontained"])] flags: &[&str],
) {
    let scratch = course("engine: {run: sh run.sh}\nchecks: [{name: a, points: 1, run: 'true'}]");
    submit(&scratch, "bare", &format!("env -i '{BINARY}' engine mancala"));
    submit(&scratch, "copied", &format!("cp '{BINARY}' mine && ./mine engine mancala"));
    submit(&scratch, "on-path", "cat | sh -c 'gamespec engine mancala' 2>/dev/null");
    grade_into(&scratch, "out", flags).exits(0);
    for (row, name) in rows(&scratch).iter().zip(["bare", "copied", "on-path"]) {
        assert_eq!(*row, format!("{name},no_engine,0,101,0,0,0"));
    }
    assert!(review(&scratch).iter().filter(|row| row.contains("playing to gamespec")).count() == 3);
}

#[test]
fn the_instructors_own_script_may_start_gamespec_and_a_copy_that_is_handed_in_is_left_out() {
    let scratch = course("engine: {run: sh run.sh}\noverlay: [run.sh]");
    scratch.write("run.sh", format!("test -e old || {}", engine("")));
    let program = [b"\x7fELF Serve the reference engine over the protocol", &[0; 1 << 20][..]];
    scratch.write("class/ann/old", program.concat()).write("class/ann/notes.txt", "");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50"]);
    assert_review(&scratch, &["ann: left out old, which is a copy of gamespec"]);
}

#[rstest]
#[case::at_the_start("test -e LIBRARY || { echo 'No module named numpy'; exit 1; }\nENGINE")]
#[case::in_a_move(
    r#"test -e LIBRARY && exec ENGINE
    ENGINE | sed -uE '/"legal"/s/\{/{"error":"java.lang.NoClassDefFoundError: Gson",/'"#
)]
fn a_missing_library_goes_to_review_and_is_graded_again_once_it_is_there(#[case] script: &str) {
    let scratch = course(RUN);
    let library = scratch.path("library").display().to_string();
    submit(
        &scratch,
        "ann",
        &script.replace("LIBRARY", &library).replace("ENGINE", engine("").trim()),
    );
    grade(&scratch).exits(0);
    assert!(review(&scratch).iter().any(|row| row.contains("may lack a library")));
    grade(scratch.write("library", "")).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50"]);
    assert_review(&scratch, &[]);
}

#[test]
fn a_refused_write_goes_to_review_even_if_the_program_says_nothing() {
    let scratch = course(RUN);
    let log = scratch.path("debug.log").display().to_string();
    submit(&scratch, "ann", &format!("(: > {log}) 2>/dev/null && {}", engine("")));
    submit(&scratch, "bo", &format!(": > own.log > $TMPDIR/a > /dev/null; {}", engine("")));
    grade(&scratch).exits(0);
    let refusal = format!("ann: containment seems to have refused something: writing {log}");
    assert_review(&scratch, &["ann: did not start", &refusal]);
}

#[test]
fn a_path_that_is_refused_in_a_hidden_scenario_is_not_given_away() {
    let scratch = course(&format!("{RUN}hidden: [secret.yaml]"));
    scratch.write("secret.yaml", SPECS.split("---").next().unwrap());
    let telltale = format!("test -e ran && (: > /zebra) 2>/dev/null; : > ran; {}", engine(""));
    submit(&scratch, "ann", &telltale);
    grade(&scratch).exits(0);
    assert_review(&scratch, &["ann: containment seems to have refused something, in a hidden"]);
    assert!(!handed_back(&scratch, "ann").contains("zebra"));
}

#[test]
fn a_missing_file_is_named_and_another_language_is_no_engine() {
    let scratch = course("engine: {build: cat engine.c, run: ./engine}");
    scratch.write("class/ann/kalah.c", "").write("class/bo/engine.py", "");
    grade(&scratch).exits(0);
    assert_review(
        &scratch,
        &[
            "ann: build failed: the submission must hold engine.c, in its top folder. It has kalah.c",
            "bo: no engine: the submission is written in Python, and the assignment asks for C",
        ],
    );
    assign(&scratch, "engine: {when: game/engine.c, run: ./engine}");
    grade(scratch.write("class/ann/other/engine.c", "")).exits(0);
    assert!(review(&scratch)[0].ends_with("must hold game/engine.c. It has other/engine.c"));
}

#[test]
fn another_build_of_gamespec_keeps_no_result() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(0);
    grade(&scratch).prints_as_before();
    let rebuild =
        format!("cp '{BINARY}' new && echo >> new && ./new grade assignment.yaml class --out out");
    Ran::of(scratch.command("sh").args(["-c", &rebuild])).exits(0).never_says("kept");
}

#[test]
fn a_second_download_adds_to_the_class() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine("empty-capture"));
    scratch.write("late/bo/run.sh", engine("")).write("late/cy/run.sh", engine(""));
    let grade_late = || scratch.gamespec(["grade", "assignment.yaml", "late", "--out", "out"]);
    grade(&scratch).exits(0);
    for _ in 0..2 {
        grade_late().exits(0);
        assert_eq!(
            rows(&scratch),
            ["ann", "bo", "cy"].map(|name| format!("{name},graded,100,100,50,50"))
        );
        assert_review(
            &scratch,
            &["bo: this replaces the result of 83.33 points of the submission in class"],
        );
    }

    assign(&scratch, &format!("{RUN}points: {{sow: 1, capture: 1}}"));
    grade_late().exits(2);
    assert_review(&scratch, &["ann: not graded: its result of 100 points is stale"]);
    assert!(scratch.path("out/reports/ann.html").exists());
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch).len(), 3);
}

#[test]
fn a_folder_that_now_holds_only_late_work_takes_nobody_out() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(0);
    std::fs::rename(scratch.path("class/ann"), scratch.path("class/bo")).unwrap();
    for _ in 0..2 {
        grade(&scratch).exits(0);
        assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50", "bo,graded,100,100,50,50"]);
    }
}

#[test]
fn late_work_and_a_stray_file_outlast_other_downloads_and_a_merge() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    scratch.write("late/bo/run.sh", engine("")).write("late/cy.py", "");
    scratch.gamespec(["grade", "assignment.yaml", "late", "--out", "out"]).exits(0);
    scratch.gamespec(["grade", "assignment.yaml", "class", "--out", "shard"]).exits(0);
    scratch.gamespec(["merge", "shard", "--out", "out"]).exits(0);
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50", "bo,graded,100,100,50,50"]);
    assert_review(&scratch, &["cy.py: this file belongs to no submission"]);
}

#[test]
fn a_shard_from_before_a_resubmission_is_doubted() {
    let scratch = course(RUN);
    submit(&scratch, "bo", &engine(""));
    for (shard, fault) in [("1", "empty-capture"), ("2", "")] {
        submit(&scratch, "ann", &engine(fault));
        let part = format!("{shard}/2");
        let flags = ["--out", shard, "--shard", &part];
        scratch.gamespec([&["grade", "assignment.yaml", "class"][..], &flags].concat()).exits(0);
    }
    scratch.gamespec(["merge", "1", "2", "--out", "out"]).exits(0);
    assert_review(&scratch, &["ann: its files changed between the shards' runs"]);
}

#[test]
fn a_namesake_in_a_second_export_replaces_nobody() {
    let scratch = course(RUN);
    for (export, number) in [("class", 42), ("late", 43)] {
        let list = format!("submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: '{number}'\n");
        scratch
            .write(&format!("{export}/submission_metadata.yml"), list)
            .write(&format!("{export}/submission_1/run.sh"), engine(""));
    }
    grade(&scratch).exits(0);
    let late = scratch.gamespec(["grade", "assignment.yaml", "late", "--out", "out"]);
    late.exits(2).prints_as_before();
}

#[rstest]
fn a_stopped_run_leaves_no_old_grade_and_no_copy(#[values("TERM", "KILL")] signal: &str) {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine("empty-capture"));
    grade(&scratch).exits(0);

    submit(&scratch, "bo", ": > $TMPDIR/running; sleep 600");
    std::fs::create_dir(scratch.path("tmp")).unwrap();
    let mut command = scratch.command(BINARY);
    command.args(["grade", "assignment.yaml", "class", "--out", "out"]);
    let mut run = command.env("TMPDIR", scratch.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
    let temporary = || Ran::of(scratch.command("find").arg("tmp")).stdout;
    wait_until(|| temporary().contains("running"));
    let kill = format!("kill -s {signal} {}", run.id());
    Ran::of(scratch.command("sh").args(["-c", &kill])).exits(0);
    run.wait().unwrap();
    wait_until(|| temporary() == "tmp\n");

    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50", "bo,not_graded,,100,,"]);
    assert_review(&scratch, &["bo: not graded: the run that was to grade it has not finished"]);
    let sheet = "Student,ID,SIS Login ID,A (1)\nPoints Possible,,,100\nA,1,ann,\nB,2,bo,\n";
    scratch
        .write("in.csv", sheet)
        .gamespec(["gradebook", "out", "in.csv", "--out", "up.csv"])
        .exits(1);
    assert_eq!(scratch.read("up.csv"), sheet.replace("ann,", "ann,100.00"));
    scratch.gamespec(["merge", "out", "--out", "merged"]).exits(2).prints_as_before();
}
