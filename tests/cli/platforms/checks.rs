use super::{CORRECT, course, grade, scores};
use crate::support::Scratch;

const COVERAGE: &str = "checks:
  - {name: coverage, points: 10, run: sh test.sh, coverage: {report: report, branches: 75}, ignore: tests}
";

/// Each student has a correct engine, and a `test.sh` with this text.
fn class(checks: &str, tests: &[(&str, &str)]) -> Scratch {
    let scratch = course(checks);
    for (student, script) in tests {
        scratch.write(&format!("class/{student}/engine.sh"), CORRECT);
        scratch.write(&format!("class/{student}/test.sh"), script);
    }
    scratch
}

fn writing(report: &str) -> String {
    format!("cat > report <<'END'\n{report}\nEND\n")
}

#[test]
fn a_command_is_judged_by_its_exit_code() {
    let checks = "checks: [{name: tests, points: 2.5, run: sh test.sh}]";
    let scratch = class(checks, &[("fails", "echo expected 4 seeds; exit 3"), ("passes", "true")]);
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["fails,graded,100", "passes,graded,102.5"]);
    let result = scratch.read("out/results/fails.json");
    assert!(result.contains("exited with code 3") && result.contains("expected 4 seeds"));
}

#[test]
fn a_missing_tool_is_not_a_zero() {
    let scratch = class("checks: [{name: lint, points: 5, run: no-such-linter .}]", &[("ana", "")]);
    assert_ne!(grade(&scratch, "class").says("`no-such-linter` is not installed").code, Some(0));
    assert_eq!(scores(&scratch), ["ana,not_graded,"]);
}

#[test]
fn lcov_branches_are_merged_and_held_against_the_threshold() {
    let record = |file: &str, times: [&str; 4]| {
        let lines =
            times.iter().zip(0..).map(|(times, branch)| format!("BRDA:5,0,{branch},{times}\n"));
        format!("SF:{file}\n{}end_of_record\n", lines.collect::<String>())
    };
    let half = record("a.c", ["1", "9", "0", "-"]);
    let three_quarters = writing(&(half.clone() + &record("a.c", ["0", "0", "2", "0"])));
    let padded = writing(&(half + &record("tests/t.c", ["1"; 4])));
    let no_branches = writing("SF:a.c\nDA:1,1\nend_of_record");
    let tests = [("at", &*three_quarters), ("none", &no_branches), ("padded", &padded)];
    let scratch = class(COVERAGE, &tests);
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["at,graded,110", "none,graded,100", "padded,graded,100"]);
    assert!(scratch.read("out/results/padded.json").contains("a.c: 2 of 4 branches covered"));
}

#[test]
fn jacoco_counts_each_branch_once_and_not_the_instructors() {
    let report = |covered: u32| {
        let counter =
            format!(r#"<counter type="BRANCH" missed="{}" covered="{covered}"/>"#, 8 - covered);
        writing(&format!(
            r#"<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
<report name="kalah"><package name="kalah">
<class name="kalah/Board" sourcefilename="Board.java"><method name="sow">{counter}</method>{counter}
<counter type="LINE" missed="0" covered="90"/></class>
<class name="kalah/Adapter$1" sourcefilename="Adapter.java"><counter type="BRANCH" missed="40" covered="0"/></class>
<sourcefile name="Board.java">{counter}</sourcefile>{counter}</package>{counter}</report>"#
        ))
    };
    let checks = format!("overlay: [given]\n{COVERAGE}");
    let scratch = class(&checks, &[("five", &report(5)), ("six", &report(6))]);
    grade(scratch.write("course/given/src/kalah/Adapter.java", ""), "class").exits(0);
    assert_eq!(scores(&scratch), ["five,graded,100", "six,graded,110"]);
    assert!(scratch.read("out/results/five.json").contains("5 of 8 branches covered: 62.5%"));
}

#[test]
fn a_report_that_was_handed_in_earns_nothing() {
    let scratch = class(COVERAGE, &[("linked", "ln -s kept report"), ("shipped", "true")]);
    for report in ["class/linked/kept", "class/shipped/report"] {
        scratch.write(report, "SF:a.c\nBRDA:1,0,0,1\nend_of_record\n");
    }
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["linked,graded,100", "shipped,graded,100"]);
    assert!(scratch.read("out/results/shipped.json").contains("the command did not write report"));
}

#[test]
fn a_faulty_check_is_reported_with_its_line() {
    let faults = [
        ("limits: {line: 25}", "did you mean `lines`"),
        ("limits: {lines: 2.5}", "a whole number"),
        ("limits: {lines: 25}, run: make", "either `limits` or `run`"),
        ("coverage: {report: a, branches: 80}", "`coverage` needs `run`"),
        ("run: make, coverage: {report: a, branches: 0.8}", "a percentage from 1 to 100"),
        ("run: make, coverage: {report: ../a, branches: 80}", "a file inside the submission"),
    ];
    for (keys, message) in faults {
        let scratch = class(&format!("checks: [{{name: a, points: 1, {keys}}}]"), &[("ana", "")]);
        grade(&scratch, "class").exits(2).says(message).says("gamespec.yaml:6:");
    }
}
