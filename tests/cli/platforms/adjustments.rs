//! `late` and `overrides`, and what a second run says has changed.

use rstest::rstest;

use super::gradebooks::{CANVAS, fill, with};
use super::{CORRECT, HALF_RIGHT, course, grade, scores};
use crate::support::Scratch;

const ANA: &str = "class/ruizana_LATE_5120_71_engine.sh";
const BO: &str = "class/libo_5121_72_engine.sh";

/// Ana earns 100 and is late, and Bo earns 30.
fn class(late: &str) -> Scratch {
    let scratch = course(&format!("late: {late}\noverrides: overrides.csv\n"));
    scratch.write(ANA, CORRECT).write(BO, HALF_RIGHT).write("course/overrides.csv", "");
    scratch
}

fn set<'a>(scratch: &'a Scratch, rows: &str) -> &'a Scratch {
    scratch.write("course/overrides.csv", format!("submission,score,late,comment\n{rows}"))
}

fn edit(scratch: &Scratch, old: &str, new: &str) {
    scratch.write("course/gamespec.yaml", scratch.read("course/gamespec.yaml").replace(old, new));
}

fn changes(scratch: &Scratch) -> Vec<String> {
    scratch.read("out/changes.csv").lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn changing_them_regrades_nobody_and_can_be_undone() {
    let scratch = class("{penalty: 12.5%}");
    let log = scratch.path("started");
    scratch.write("class/youngcy_5122_73_engine.sh", format!("echo >> '{}'", log.display()));
    grade(&scratch, "class").exits(0).never_says("changed");
    let (starts, report) = (scratch.read("started"), scratch.read("out/reports/libo_5121.html"));

    set(&scratch, "libo_5121,\"42,5\",,=well argued\nruizana_5120,,Excused,ill, with a note\n");
    grade(&scratch, "class").exits(0).prints_as_before();
    assert_eq!(
        scratch.read("out/grades.csv"),
        "submission,status,score,max_score,start,invalid-move,adjustment\n\
         libo_5121,graded,42.5,100,30,0,12.5\n\
         ruizana_5120,graded,100,100,30,70,0\n\
         youngcy_5122,did_not_start,0,100,0,0,0\n"
    );
    assert!(scratch.read("out/reports/ruizana_5120.html").contains("ill, with a note"));
    assert!(scratch.read("out/class.html").contains("Set to 42.5"));

    edit(&scratch, "12.5%", "20");
    grade(set(&scratch, ""), "class").exits(0);
    let expected = [
        "libo_5121,42.5,30,its override was removed",
        "ruizana_5120,100,80,handed in late: 20% off",
    ];
    assert_eq!(changes(&scratch), expected);
    assert_eq!(scratch.read("out/reports/libo_5121.html"), report);

    edit(&scratch, "late: {penalty: 20}\noverrides: overrides.csv\n", "");
    grade(&scratch, "class").exits(0);
    assert!(
        scratch.read("out/grades.csv").contains("invalid-move\nlibo_5121,graded,30,100,30,0\n")
    );
    assert_eq!(scratch.read("started"), starts);
}

#[test]
fn they_survive_a_regrade_which_says_what_changed_and_why() {
    let scratch = class("{penalty: 10}");
    grade(set(&scratch, "libo_5121,55,,\n"), "class").exits(0);
    edit(&scratch, "start: 30, invalid-move: 70", "start: 30, invalid-move: 50");
    grade(&scratch, "class").exits(0);
    assert_eq!(
        changes(&scratch),
        ["ruizana_5120,90,72,the assignment changed: invalid-move 70 to 50"]
    );

    grade(scratch.write(ANA, "exit").write(BO, CORRECT), "class").exits(0);
    assert_eq!(
        changes(&scratch),
        ["ruizana_5120,72,0,its files changed: graded became did not start"]
    );
    assert_eq!(scores(&scratch)[0], "libo_5121,graded,55");
    grade(&scratch, "class")
        .exits(0)
        .says("No grade has changed")
        .says("now earns 80 points and not 30");
    grade(set(&scratch, ""), "class").exits(0).never_says("now earns");
}

#[test]
fn they_survive_a_merge_of_shards_that_agree_on_them() {
    let scratch = class("{penalty: 10}");
    let shard = |part: &str| {
        let flags = ["--out", part, "--shard", &format!("{part}/2"), "--uncontained"];
        scratch
            .gamespec([&["grade", "course/gamespec.yaml", "class"], &flags[..]].concat())
            .exits(0)
    };
    let merge = || scratch.gamespec(["merge", "1", "2", "--out", "out"]);
    shard("1");
    set(&scratch, "libo_5121,55,,by hand\n");
    shard("2");
    merge().exits(2).says("differ in `late` or `overrides`");
    shard("1").says("kept 1 earlier result");
    merge().exits(0);
    assert_eq!(scores(&scratch), ["libo_5121,graded,55", "ruizana_5120,graded,90"]);
    assert_eq!(scratch.read("out/reports/libo_5121.html").matches("by hand").count(), 1);
}

#[test]
fn an_override_gives_a_score_to_work_that_could_not_be_graded_or_is_missing() {
    let scratch = class("{penalty: 10}");
    std::fs::remove_file(scratch.path(BO)).unwrap();
    grade(scratch.write("class/libo_5121_72_work.7z", b"7z\xbc\xaf"), "class").exits(2);
    scratch.write("class/cyoung/.keep", "");
    grade(set(&scratch, "5121,60,,\nCYOUNG,10,,\n"), "class").exits(0).says("Nothing needs a look");
    assert!(scratch.read("out/grades.csv").contains("libo_5121,not_graded,60,100,0,0,60\n"));
    assert!(!scratch.read("out/reports/libo_5121.html").contains("Not graded yet"));
    fill(&scratch, with(CANVAS, "", ""), &[]).exits(0);
    let expected = with(CANVAS, "18.00", "12.00").replace("4.00,,", "4.00,2.00,");
    assert_eq!(scratch.read("upload.csv"), expected);
    grade(set(&scratch, ""), "class").exits(2);
    assert_eq!(scores(&scratch)[1], "libo_5121,not_graded,");
}

#[test]
fn an_override_that_has_not_been_applied_stops_the_upload() {
    let scratch = class("{penalty: 10}");
    grade(&scratch, "class").exits(0);
    set(&scratch, "libo_5121,55,,\n");
    fill(&scratch, with(CANVAS, "", ""), &[]).exits(2).says("regrades nobody");
    scratch.gamespec(["feedback", "out", "--out", "back.zip"]).exits(2).says("regrades nobody");
}

#[test]
fn each_faulty_override_is_named_with_its_line_before_anything_is_graded() {
    let scratch = class("{penalty: 10}");
    let rows = "libo_5122,50,,\nruizana_5120,100.5,,\n\nlibo_5121,+5,,\nRuizana 5120,,,\n,3,,\n";
    grade(set(&scratch, rows), "class").exits(2).prints_as_before();
    assert!(!scratch.path("out/grades.csv").exists());
    for (table, cause) in [
        ("submission,late\nlibo_5121,yes", "`late` is `excused` or empty"),
        ("submission,points,late\nlibo_5121,5,", "unknown column `points`"),
        ("submission,score\nlibo_5121,42,5", "more cells than there are titles"),
        ("submission,comment\nlibo_5121,\"fine\nruizana_5120,\"ill\"", "runs on into the next row"),
    ] {
        grade(scratch.write("course/overrides.csv", table), "class").exits(2).says(cause);
    }
}

#[test]
fn overrides_as_a_spreadsheet_saves_them_give_the_same_grades() {
    let scratch = class("{penalty: 10}");
    for table in [
        "\u{feff}Homework 3;;\r\n;;\r\nLate;SUBMISSION;Score\r\n;Libo_5121 ;42,50\r\n;;\r\nEXCUSED;ruizana_5120;\r\n",
        "submission\tscore\tlate\tprivate\nlibo_5121\t42.499999\t\tsecret\nruizana_5120\t\texcused",
    ] {
        grade(scratch.write("course/overrides.csv", table), "class").exits(0);
        assert_eq!(scores(&scratch), ["libo_5121,graded,42.5", "ruizana_5120,graded,100"]);
        assert!(!scratch.read("out/reports/libo_5121.html").contains("secret<"));
    }
}

#[test]
fn a_mark_without_a_time_costs_no_days_until_the_times_are_given() {
    let scratch = class("{due: 2 March 2026, per_day: 30}");
    grade(&scratch, "class").exits(0).says("ruizana_5120: it is marked as late, but has no time");
    assert_eq!(scores(&scratch)[1], "ruizana_5120,graded,100");
    edit(&scratch, "per_day", "times: times.csv, per_day");
    for (time, score) in [("03.03.2026 08:00", 70), ("3/14/2026 8:00 AM", 0)] {
        scratch.write("course/times.csv", format!("submission,time\nruizana_5120,{time}\n"));
        grade(&scratch, "class").exits(0).says("Nothing needs a look");
        assert_eq!(scores(&scratch)[1], format!("ruizana_5120,graded,{score}"));
    }
}

#[test]
fn lateness_that_the_download_cannot_show_is_pointed_out() {
    let scratch = course("late: {penalty: 10}\n");
    grade(scratch.write("class/ana/engine.sh", CORRECT), "class")
        .exits(0)
        .says("does not say who was late");
}

#[rstest]
#[case("{per_day: 10}", "`per_day` needs `due`")]
#[case("{due: 2026-03-02, per_day: 10, penalty: 5}", "either `penalty` or `per_day`")]
#[case("{penalty: 110}", "a percentage from 0 to 100")]
#[case("{penalty: 0.1}", "write `10%` or `0.1%`")]
#[case("{due: 3/2/2026, per_day: 10}", "the day or the month first")]
#[case("{due: Mar 2, 2026 23:59, per_day: 10}", "put quotes around")]
fn a_faulty_late_is_named_with_its_cause(#[case] late: &str, #[case] cause: &str) {
    grade(&class(late), "class").exits(2).says(cause).says("gamespec.yaml:6:");
}
