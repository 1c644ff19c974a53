use super::{CORRECT, course, grade, scores};
use crate::support::{Ran, Scratch};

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
    assert_ne!(grade(&scratch, "class").prints_as_before().code, Some(0));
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
        "limits: {line: 25}",
        "limits: {lines: 2.5}",
        "limits: {lines: 25}, run: make",
        "coverage: {report: a, branches: 80}",
        "run: make, coverage: {report: a, branches: 0.8}",
        "run: make, coverage: {report: ../a, branches: 80}",
    ];
    for keys in faults {
        let scratch = class(&format!("checks: [{{name: a, points: 1, {keys}}}]"), &[("ana", "")]);
        grade(&scratch, "class").exits(2).prints_as_before();
    }
}

#[test]
fn proportional_coverage_is_rounded_down_and_names_the_lines_missed() {
    let report = |taken: u32, all: u32| {
        let branch = |at| format!("BRDA:{},0,{at},{}\n", 10 + at / 2, u32::from(at < taken));
        writing(&format!("SF:a.c\n{}end_of_record", (0..all).map(branch).collect::<String>()))
    };
    let checks = COVERAGE.replace("75}", "80, proportional: true}");
    let reports = [report(4, 5), report(2, 6), report(3199, 4000), report(0, 2)];
    let names = ["at", "low", "near", "none"];
    let scratch = class(&checks, &[0, 1, 2, 3].map(|at| (names[at], &*reports[at])));
    grade(&scratch, "class").exits(0);
    let expected = ["at,graded,110", "low,graded,104.16", "near,graded,109.99", "none,graded,100"];
    assert_eq!(scores(&scratch), expected);
    let missed = "a.c: 2 of 6 branches covered; missed on lines 11, 12";
    assert!(scratch.read("out/results/low.json").contains(missed));
}

#[test]
fn a_file_that_a_check_needs_is_named_with_its_place() {
    let checks = "checks: [{name: tests, points: 5, needs: tests/Game.txt, run: sh test.sh}]";
    let scratch = class(checks, &[("elsewhere", "true"), ("has", "true"), ("lacks", "true")]);
    scratch.write("class/has/tests/Game.txt", "").write("class/elsewhere/old/Game.txt", "");
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["elsewhere,graded,100", "has,graded,105", "lacks,graded,100"]);
    let missing = "Game.txt is missing: it was expected at tests/Game.txt";
    assert!(scratch.read("out/results/lacks.json").contains(missing));
    let found = format!("{missing}, but the submission has old/Game.txt");
    assert!(scratch.read("out/results/elsewhere.json").contains(&found));
    let review = scratch.read("out/review.csv");
    assert!(review.contains(&found) && !review.contains("\nhas,"), "{review}");
}

#[test]
fn a_missing_library_is_not_a_zero_and_is_regraded_once_it_is_there() {
    let machine = Scratch::new();
    let jar = machine.path("junit.jar").display().to_string();
    let checks = format!("checks: [{{name: tests, points: 5, run: cat {jar}}}]");
    let scratch = class(&checks, &[("ana", "")]);
    grade(&scratch, "class").says(&format!("needs {jar}, which is not installed"));
    assert_eq!(scores(&scratch), ["ana,not_graded,"]);
    machine.write("junit.jar", "");
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["ana,graded,105"]);
}

#[cfg(unix)]
#[test]
fn a_lizard_that_is_old_or_miscounts_is_not_a_zero() {
    use std::os::unix::fs::PermissionsExt;
    let miscount = "echo NLOC,CCN,PARAM,file,function,long_name,start,end,NS; \
                    for n in 1 2 3; do echo 4,2,1,sources/0.py,f,f,1,4,$n; done";
    for version in ["1.9.25", "1.26.0"] {
        let scratch =
            class("checks: [{name: style, points: 5, limits: {nesting: 2}}]", &[("a", "")]);
        let lizard = format!("#!/bin/sh\n[ $1 = --version ] && exec echo {version}\n{miscount}\n");
        scratch.write("bin/lizard", lizard).write("class/a/flat.py", "def f():\n    pass\n");
        std::fs::set_permissions(scratch.path("bin/lizard"), PermissionsExt::from_mode(0o755))
            .unwrap();
        let line =
            "PATH=$PWD/bin:$PATH gamespec grade course/gamespec.yaml class --out out --uncontained";
        Ran::of(scratch.command("sh").args(["-c", line])).prints_as_before();
        assert_eq!(scores(&scratch), ["a,not_graded,"]);
    }
}

#[test]
fn a_faulty_template_or_scoring_is_reported_with_its_line() {
    let faults = [
        "template: absent",
        "template: specs",
        "template: handout.zip",
        "template: list.txt",
        "scoring: curve",
    ];
    for key in faults {
        let scratch = class(key, &[("ana", "")]);
        scratch.write("course/handout.zip", "PK");
        scratch.write("course/list.txt", "# gamespec fingerprints 1\nBoard.java\n");
        grade(&scratch, "class").exits(2).prints_as_before();
    }
    grade(&class("scoring: share", &[("ana", "")]), "class").exits(0);
}
