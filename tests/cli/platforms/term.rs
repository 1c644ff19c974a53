//! Each platform, from its download to the upload.
//!
//! Ana hands in work worth 30, and then work worth 100, late. Bo's is worth 30, and is set to 55.

use std::io::Read;

use rstest::rstest;

use super::gradebooks::{CANVAS, fill, with};
use super::{CORRECT, HALF_RIGHT, course, grade, scores, zip};
use crate::support::Scratch;

const DAILY: &str = "{due: 2026-03-02 23:59, per_day: 10}";

/// Grades the `downloads` in turn, the last with the override. `bo` is his submission's name.
fn term(scratch: &Scratch, downloads: &[&[(&str, &str)]], bo: &str) {
    scratch.write("course/overrides.csv", "");
    for (number, entries) in downloads.iter().enumerate() {
        if number + 1 == downloads.len() {
            let row = format!("submission,score,late,comment\n{bo},55,,seen in <office> hours\n");
            scratch.write("course/overrides.csv", row);
        }
        let name = format!("download{number}.zip");
        grade(scratch.write(&name, zip(entries.to_vec())), &name).exits(0).never_says("warning");
    }
}

fn assigned(late: &str) -> Scratch {
    course(&format!("late: {late}\noverrides: overrides.csv\n"))
}

/// The name and text of each file that `feedback` packs.
fn feedback(scratch: &Scratch, code: i32) -> Vec<(String, String)> {
    scratch.gamespec(["feedback", "out", "--out", "back.zip"]).exits(code);
    let file = std::fs::File::open(scratch.path("back.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let all = 0..zip.len();
    let read = |at| {
        let (mut entry, mut text) = (zip.by_index(at).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        (String::from_utf8_lossy(entry.name_raw()).into_owned(), text)
    };
    all.map(read).collect()
}

/// `sheet` must get Ana's and Bo's `grades`, and their reports the `names`.
#[track_caller]
fn assert_returned(scratch: &Scratch, sheet: &str, grades: [&str; 2], names: [&str; 2]) {
    fill(scratch, with(sheet, "", ""), &[]).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(sheet, grades[0], grades[1]));
    let files = feedback(scratch, 0);
    assert_eq!(files.len(), 2);
    let [ana, bo] = names.map(|name| match files.iter().find(|file| file.0 == name) {
        Some((_, text)) => text.to_lowercase(),
        None => {
            panic!("{name} is not among {:?}", files.iter().map(|file| &file.0).collect::<Vec<_>>())
        }
    });
    assert!(
        ana.contains("% off") && bo.contains("set to 55") && bo.contains("seen in &#60;office")
    );
    for of_bo in ["set to 55", "office", "bo li", "libo", ">bli"] {
        assert!(!ana.contains(of_bo), "{of_bo}");
    }
    for of_ana in ["% off", "ruiz", "ruíz"] {
        assert!(!bo.contains(of_ana), "{of_ana}");
    }
}

#[test]
fn canvas() {
    let scratch = assigned("{penalty: 10}");
    let bo = ("libo_5121_72_engine.sh", HALF_RIGHT);
    let first = [("ruízana_5120_71_engine.sh", HALF_RIGHT), bo];
    term(&scratch, &[&first, &[("ruízana_LATE_5120_80_engine-1.sh", CORRECT), bo]], "libo_5121");
    let names = ["ruízana_LATE_5120_80_report.html", "libo_5121_72_report.html"];
    assert_returned(&scratch, CANVAS, ["18.00", "11.00"], names);
}

#[test]
fn moodle() {
    const WORKSHEET: &str = "\
Identifier,Full name,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 3051,Ana Ruiz,<ana>,100.00,\"Wednesday, 4 March 2026, 9:15 AM\",-
Participant 3052,Bo Li,<bo>,100.00,\"Monday, 2 March 2026, 11:59 PM\",-
Participant 3053,Cy Young,,100.00,-,-
";
    let scratch = assigned("{due: 2026-03-02 23:59, per_day: 10, times: worksheet.csv}");
    scratch.write("course/worksheet.csv", with(WORKSHEET, "", ""));
    let ana = "Ana Ruiz_3051_assignsubmission_file_/engine.sh";
    let bo = ("Bo Li_3052_assignsubmission_file_engine.sh", HALF_RIGHT);
    term(&scratch, &[&[(ana, HALF_RIGHT), bo], &[(ana, CORRECT)]], "Bo Li_3052");
    let names = [
        "Ana Ruiz_3051_assignsubmission_file_/report.html",
        "Bo Li_3052_assignsubmission_file_/report.html",
    ];
    assert_returned(&scratch, WORKSHEET, ["80.00", "55.00"], names);
}

#[test]
fn gradescope() {
    let metadata = |folder: &str, time: &str| {
        format!(
            "{folder}:\n  :submitters:\n  - :name: Ana Ruíz\n    :sid: '0042'\n  :created_at: {time}\n  \
             :history:\n  - :score: 1\n    :created_at: 2026-03-20 10:00:00\n\
             submission_2:\n  :created_at: 2026-03-02 18:20:11.000000000 Z\n  :submitters:\n  - :name: Bo Li\n    :sid: '0043'\n"
        )
    };
    let scratch = assigned(DAILY);
    let (bo, file) = (("submission_2/engine.sh", HALF_RIGHT), "submission_metadata.yml");
    let early = metadata("submission_1", "2026-03-01 10:00:00");
    let late = metadata("submission_3", "2026-03-03 00:00:01 -08:00");
    let first = [("submission_1/engine.sh", HALF_RIGHT), bo, (file, &early)];
    term(&scratch, &[&first, &[("submission_3/engine.sh", CORRECT), bo, (file, &late)]], "Bo Li");
    assert_returned(&scratch, CANVAS, ["18.00", "11.00"], ["Ana Ruíz.html", "Bo Li.html"]);
}

const GRADE_CENTER: &str = r#""Last Name","First Name","Username","Student ID","Last Access","Availability","Total [Total Pts: up to 30 Score] |4400","HW_3 [Total Pts: 20 Score] |4471"
"Ruiz","Ana","a_ruiz","9001","2026-03-02 10:00:00","Yes","","<ana>"
"Li","Bo","bli","9002","2026-03-02 10:00:00","Yes","","<bo>"
"Young","Cy","ruiz","9003","","Yes","",""
"#;

#[test]
fn blackboard() {
    let receipt = "Name: Ana Ruiz (a_ruiz)\nAssignment: HW_3\n\nFiles:\n\tOriginal filename: engine.sh\n\
                   \tFilename: HW_3_a_ruiz_attempt_2026-03-05-00-10-00_656e67.sh\n";
    let download = [
        ("HW_3_a_ruiz_attempt_2026-03-02-20-00-00_engine.sh", HALF_RIGHT),
        ("HW_3_a_ruiz_attempt_2026-03-05-00-10-00_656e67.sh", CORRECT),
        ("HW_3_a_ruiz_attempt_2026-03-05-00-10-00.txt", receipt),
        ("HW_3_bli_attempt_2026-03-02-23-59-40_engine.sh", HALF_RIGHT),
    ];
    let scratch = assigned(DAILY);
    term(&scratch, &[&download], "bli");
    assert_eq!(scratch.read("out/review.csv"), "submission,reason\n");
    let names = [
        "HW_3_a_ruiz_attempt_2026-03-05-00-10-00_report.html",
        "HW_3_bli_attempt_2026-03-02-23-59-40_report.html",
    ];
    assert_returned(&scratch, GRADE_CENTER, ["14.00", "11.00"], names);
    let in_letters = with(GRADE_CENTER, "", "").replace("20 Score", "20 Letter");
    fill(&scratch, in_letters, &[]).exits(2).says("is not in points");
}

const GRADES: &str = "\
OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,Mancala Points Grade <Numeric MaxPoints:50 Weight:10>,End-of-Line Indicator
#0042,#aruiz,Ruiz,Ana,4,<ana>,#
#0043,#bli,Li,Bo,,<bo>,#
#4411,#ana,Young,Cy,,,#
";

#[rstest]
#[case::folders("Ana Ruiz", "/")]
#[case::flat_with_logins("aruiz Ana Ruiz", " - ")]
fn brightspace(#[case] ana: &str, #[case] joint: &str) {
    let [early, late] =
        ["915 PM", "1105 PM"].map(|time| format!("4411-902 - {ana} - Mar 3, 2026 {time}{joint}"));
    let bo = format!("4412-902 - Bo Li - Mar 1, 2026 120 AM{joint}");
    let [early, file, other] = [&early, &late, &bo].map(|label| format!("{label}engine.sh"));
    let scratch = assigned(DAILY);
    let download =
        [(&*early, HALF_RIGHT), (&file, CORRECT), (&other, HALF_RIGHT), ("index.html", "")];
    term(&scratch, &[&download], "Bo Li_4412");
    let [late, bo] = [late, bo].map(|label| label + "report.html");
    assert_returned(&scratch, GRADES, ["45.00", "27.50"], [&late, &bo]);
}

#[test]
fn brightspaces_namesakes_need_a_roster() {
    let scratch = course("");
    scratch.write("class/4411-902 - Ana Ruiz - Mar 3, 2026 915 PM/engine.sh", CORRECT);
    grade(&scratch, "class").exits(0);
    let sheet = GRADES.replace("Li,Bo", "Ruiz,Ana");
    fill(&scratch, with(&sheet, "", ""), &[]).exits(1).says("it fits several students");
    scratch.write("roster.csv", "submission,student\nAna Ruiz_4411,43\n");
    fill(&scratch, with(&sheet, "", ""), &["--roster", "roster.csv"]).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(&sheet, "", "50.00"));
}

#[test]
fn a_last_attempt_that_only_adds_a_note_goes_to_the_review() {
    let scratch = course("");
    scratch
        .write("class/HW_3_20261234_attempt_2026-03-02-21-15-07_engine.sh", CORRECT)
        .write("class/HW_3_20261234_attempt_2026-03-02-21-20-00_notes.pdf", "")
        .write("class/HW_3_20265678_attempt_2026-03-02-21-15-07_engine.sh", CORRECT);
    grade(&scratch, "class").exits(0).says("though an earlier one has more files");
    assert_eq!(scores(&scratch), ["20261234,did_not_start,0", "20265678,graded,100"]);
}

#[test]
fn a_canvas_quiz_is_matched_by_the_id_at_the_end_of_the_name() {
    let scratch = course("");
    scratch
        .write("class/ruíz_ana5120_question_901_71_engine.sh", CORRECT)
        .write("class/ruíz_ana5120_question_902_73_notes.txt", "")
        .write("class/li_bo_b5121_question_901_72_engine.sh", HALF_RIGHT);
    grade(&scratch, "class").exits(0);
    fill(&scratch, with(CANVAS, "", ""), &[]).exits(0).never_says("to look at");
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"));
}

#[test]
fn feedback_has_no_ungraded_report_and_no_number_that_canvas_would_take_for_an_id() {
    let scratch = course("");
    scratch
        .write("class/team_5_5128_79_engine.sh", CORRECT)
        .write("class/ruizana_5120_71_work.7z", b"7z\xbc\xaf");
    grade(&scratch, "class").exits(2);
    let files = feedback(&scratch, 1);
    assert_eq!(files.iter().map(|file| &file.0).collect::<Vec<_>>(), ["team5_5128_79_report.html"]);
}
