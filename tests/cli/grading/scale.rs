//! Jobs, shards, resuming and stored results.

use std::process::Stdio;
use std::time::Duration;

use super::*;
use crate::support::{BINARY, copy, repository};

fn mixed_class() -> Scratch {
    let scratch = course(RUN);
    let scripts =
        [engine(""), engine("empty-capture"), "exit 1".to_owned(), engine("no-extra-turn")];
    for (number, script) in scripts.iter().cycle().take(7).enumerate() {
        submit(&scratch, &format!("student{number}"), script);
    }
    scratch
}

#[test]
fn jobs_and_shards_do_not_change_the_results() {
    let scratch = mixed_class();
    grade_into(&scratch, "out", &["--jobs", "4"]).exits(0);
    grade_into(&scratch, "serial", &["--jobs", "1"]).exits(0);
    for part in ["1", "2", "3"] {
        grade_into(&scratch, part, &["--shard", &format!("{part}/3")]).exits(0);
    }
    assert_eq!(scratch.read("3/grades.csv").lines().count(), 1 + 2);
    scratch.gamespec(["merge", "3", "1", "2", "--out", "merged"]).exits(0);
    assert_eq!(rows(&scratch).len(), 7);
    for file in ["grades.csv", "class.html", "reports/student1.html", "results/student5.json"] {
        let read = |folder| scratch.read(&format!("{folder}/{file}"));
        assert_eq!(read("serial"), read("out"), "{file}");
        assert_eq!(read("merged"), read("out"), "{file}");
    }
}

#[test]
fn the_class_page_of_a_run_tells_of_crashes() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &format!("sed -u '/\"set\"/Q' | {}", engine("")));
    grade(&scratch).exits(0);
    assert!(scratch.read("out/class.html").contains("in 3 scenarios: the engine exited"));
}

#[test]
fn a_killed_run_resumes_where_it_was() {
    let scratch = mixed_class();
    let gate = scratch.path("gate/open").display().to_string();
    assign(&scratch, "engine: {build: sh wait.sh || true, run: sh run.sh gamespec engine}");
    scratch.write("class/student3/wait.sh", format!("until [ -e {gate} ]; do sleep 0.05; done"));
    let flags = ["--jobs", "1", "--uncontained"];
    let mut command = scratch.command(BINARY);
    command.args(["grade", "assignment.yaml", "class", "--out", "out"]).args(flags);
    let mut run = command.env("TMPDIR", scratch.path("")).stdout(Stdio::null()).spawn().unwrap();
    while !scratch.path("out/results/student2.json").exists() {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(!scratch.path("out/grades.csv").exists());

    scratch.write("gate/open", "");
    grade_into(&scratch, "out", &flags).exits(0).says("kept 2 earlier results");
    grade_into(&scratch, "whole", &[]).exits(0);
    assert_eq!(scratch.read("out/grades.csv"), scratch.read("whole/grades.csv"));
}

#[test]
fn a_second_run_grades_only_what_has_changed() {
    let scratch = course(&format!("{RUN}overlay: [kit.txt]"));
    scratch.write("kit.txt", "1");
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine("empty-capture"));
    grade(&scratch).exits(0).never_says("kept");
    assign(&scratch, &format!("# Only a comment is new.\n{RUN}overlay: [kit.txt]"));
    grade(&scratch).prints_as_before();
    submit(&scratch, "bo", &engine(""));
    grade(&scratch).prints_as_before();
    assert_eq!(rows(&scratch)[1], "bo,graded,100,100,50,50");
    grade(scratch.write("out/results/bo.json", "{\"format\": 1, \"subm")).prints_as_before();
    grade(scratch.write("kit.txt", "2")).exits(0).never_says("kept");
    grade(scratch.write("specs/rules.yaml", SPECS.replace("when: 2", "when: 3")))
        .never_says("kept");
    assign(&scratch, &format!("{RUN}overlay: [kit.txt]\ntimeout: 3"));
    grade(&scratch).exits(0).never_says("kept");
    grade_into(&scratch, "out", &["--again"]).exits(0).never_says("kept");

    std::fs::remove_dir_all(scratch.path("class/bo")).unwrap();
    grade(&scratch).prints_as_before();
    assert_eq!(rows(&scratch).len(), 1);
    assert!(!scratch.path("out/reports/bo.html").exists());
}

#[test]
fn merge_never_hides_a_missing_or_mismatched_shard() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    submit(&scratch, "bo", &engine(""));
    let merge = |shards: &[&str]| scratch.gamespec([&["merge", "--out", "out"], shards].concat());
    grade_into(&scratch, "first", &["--shard", "0/2"]).exits(2);
    grade_into(&scratch, "first", &["--shard", "1/2"]).exits(0);
    grade_into(&scratch, "nobody", &["--shard", "3/3"]).exits(0);
    merge(&["first", "nobody"]).exits(2).prints_as_before();
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50", "bo,not_graded,,100,,"]);
    merge(&["first", "class"]).exits(2).prints_as_before();

    submit(&scratch, "ann", &engine("empty-capture"));
    grade_into(&scratch, "later", &[]).exits(0);
    merge(&["first", "later"]).exits(2).prints_as_before();
    assign(&scratch, &format!("{RUN}points: {{sow: 1, capture: 99}}"));
    grade_into(&scratch, "second", &["--shard", "2/2"]).exits(0);
    merge(&["first", "second"]).exits(2).prints_as_before();
}

/// The folder was written by version 0.1.0. It must never be regenerated.
#[test]
fn results_of_format_1_still_load() {
    let scratch = Scratch::new();
    copy(&repository("tests/stored/results-1"), &scratch.path("old"));
    for name in ["ann", "bo", "cy"] {
        scratch.write(&format!("old/reports/{name}.html"), "");
    }
    scratch.gamespec(["merge", "old", "--out", "out"]).exits(0);
    assert_eq!(
        rows(&scratch),
        ["ann,graded,17,17,5,10,2", "bo,graded,11.67,17,5,6.67,0", "cy,build_failed,0,17,0,0,0"]
    );
    scratch.write("old/class.json", "{\"format\": 2}");
    scratch.gamespec(["merge", "old", "--out", "out"]).exits(2).prints_as_before();
}
