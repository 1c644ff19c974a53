use super::{CORRECT, HALF_RIGHT, METADATA, course, grade};
use crate::support::{Ran, Scratch};

/// `<ana>` and `<bo>` stand for the two students' grades.
pub const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (8811),Mancala (8812),Current Score\r
,,,,,,Manual Posting,\r
    Points Possible,,,,,5.00,20.00,(read only)\r
\"Young, Cy\",5122,0044,cyoung,CS 101,4.00,,80.00\r
\"Ruíz, Ana\",5120,0042,aruiz,CS 101,5.00,<ana>,100.00\r
\"Li, Bo \"\"B\"\"\",5121,0043,bli,CS 101,EX,<bo>,\r
\"Student, Test\",5999,,f00d,CS 101,,,\r
";

const MOODLE: &str = "\u{feff}\
ID;\"Vollständiger Name\";E-Mail-Adresse;Status;Bewertung;Bestwertung;\"Zuletzt geändert\";Feedback
Teilnehmer/in3052;\"Bo Li\";bli@example.edu;Abgegeben;<bo>;100,00;-;\"two;\nlines\"
Teilnehmer/in3051;\"Ana Ruíz\";aruiz@example.edu;Abgegeben;<ana>;100,00;-;
";

pub fn with(sheet: &str, ana: &str, bo: &str) -> String {
    sheet.replace("<ana>", ana).replace("<bo>", bo)
}

/// The first submission scores 100, and the second 30.
pub fn graded(correct: &str, half_right: &str) -> Scratch {
    let scratch = course("");
    scratch
        .write(&format!("class/{correct}"), CORRECT)
        .write(&format!("class/{half_right}"), HALF_RIGHT);
    grade(&scratch, "class").exits(0);
    scratch
}

fn from_canvas() -> Scratch {
    graded("ruízana_5120_1_engine.sh", "libo_5121_2_engine.sh")
}

pub fn fill(scratch: &Scratch, download: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    scratch.write("download.csv", download);
    scratch.gamespec([&["gradebook", "out", "download.csv", "--out", "upload.csv"], flags].concat())
}

#[test]
fn a_canvas_gradebook_comes_back_the_same_but_for_the_grades() {
    let scratch = from_canvas();
    fill(&scratch, with(CANVAS, "", "1.00"), &[])
        .exits(0)
        .prints_as_before()
        .never_says("Student, Test");
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"));
    fill(&scratch, with(CANVAS, "", ""), &["--unscaled"]).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "100.00", "30.00"));
}

#[test]
fn the_encoding_separator_and_decimal_mark_are_kept() {
    let scratch = from_canvas();
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace(',', ";").replace('.', ",")).into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| {
            format!("\u{feff}{}", text.replace(',', "\t"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| text.replace("20.00", "\"20,00\"").replace("6.00", "\"6,00\"").into(),
    ];
    for form in forms {
        fill(&scratch, form(&with(CANVAS, "", "")), &[]).exits(0);
        assert_eq!(
            std::fs::read(scratch.path("upload.csv")).unwrap(),
            form(&with(CANVAS, "20.00", "6.00"))
        );
    }
}

#[test]
fn the_maximum_is_read_in_any_form_and_never_assumed() {
    let scratch = from_canvas();
    for (maximum, ana, bo) in [("20.000", "20.00", "6.00"), ("\"1,000.00\"", "1000.00", "300.00")] {
        let sheet = CANVAS.replace("20.00", maximum);
        fill(&scratch, with(&sheet, "", ""), &[]).exits(0);
        assert_eq!(scratch.read("upload.csv"), with(&sheet, ana, bo));
    }
    for maximum in ["", "#REF!"] {
        let download = with(&CANVAS.replace("20.00", maximum), "", "");
        fill(&scratch, &download, &[]).exits(2).prints_as_before();
        fill(&scratch, &download, &["--unscaled"]).exits(0);
    }
}

#[test]
fn the_column_is_never_guessed_among_several() {
    let (scratch, sheet) = (from_canvas(), CANVAS.replace("Mancala", "Project"));
    let download = with(&sheet, "", "");
    fill(&scratch, &download, &[]).exits(2).prints_as_before();
    fill(&scratch, &download, &["--column", "Projekt"]).exits(2).prints_as_before();
    assert!(!scratch.path("upload.csv").exists());
    for column in ["project", "8812"] {
        fill(&scratch, &download, &["--column", column]).exits(0);
        assert_eq!(scratch.read("upload.csv"), with(&sheet, "20.00", "6.00"));
    }
}

#[test]
fn an_excused_or_ungraded_student_keeps_the_cell_as_it_was() {
    let scratch = from_canvas();
    scratch.write("class/youngcy_5122_3_hw.rar", "Rar!");
    assert_ne!(grade(&scratch, "class").code, Some(0));
    fill(&scratch, with(CANVAS, "", "EX"), &[]).exits(1).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "EX"));
}

#[test]
fn a_translated_moodle_worksheet_is_filled_in() {
    let folder = |student| format!("{student}_assignsubmission_file/engine.sh");
    let scratch = graded(&folder("Ana Ruíz_3051"), &folder("Bo Li_3052"));
    fill(&scratch, with(MOODLE, "", ""), &[]).exits(0).never_says("Scaled");
    assert_eq!(scratch.read("upload.csv"), with(MOODLE, "100,00", "30,00"));
    let blind = "Identifier,Status,Grade,Maximum Grade\nParticipant 3051,Submitted,<ana>,10.00\n";
    fill(&scratch, with(blind, "", ""), &[]).exits(1).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(blind, "10.00", ""));
}

#[test]
fn a_moodle_team_is_matched_by_its_name_and_not_by_a_students_number() {
    let folder = |team| format!("{team}_assignsubmission_file/engine.sh");
    let scratch = graded(&folder("Red_2"), &folder("Blue_3"));
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 1,Ana Ruiz,Submitted,Red,<ana>,100.00
Participant 2,Bo Li,Submitted,Blue,<bo>,100.00
Participant 3,Cy Young,Submitted,Red,<ana>,100.00
";
    fill(&scratch, with(sheet, "", ""), &[]).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(sheet, "100.00", "30.00"));
    fill(&scratch, with(sheet, "", "").replace("Blue", "Green"), &[]).exits(1).prints_as_before();
}

#[test]
fn plain_folders_are_matched_by_name_login_or_number() {
    for (ana, bo) in [("Ana Ruiz", "43"), ("kalah-aruiz", "kalah-bli"), ("ruiz_ana", "5121")] {
        let scratch = graded(&format!("{ana}/engine.sh"), &format!("{bo}/engine.sh"));
        fill(&scratch, with(CANVAS, "", ""), &[]).exits(0);
        assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"), "{ana}");
    }
}

#[test]
fn nothing_is_entered_for_namesakes_or_for_two_submissions_of_one_student() {
    let scratch = graded("Ana Ruiz/engine.sh", "bli/engine.sh");
    let namesakes = CANVAS.replace("Young, Cy", "Ruiz, Ana");
    fill(&scratch, with(&namesakes, "", ""), &[]).exits(1).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(&namesakes, "", "6.00"));
    let scratch = graded("Ana Ruiz/engine.sh", "aruiz/engine.sh");
    fill(&scratch, with(CANVAS, "", ""), &[]).exits(1).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "", ""));
}

#[test]
fn every_member_of_a_gradescope_group_gets_the_grade() {
    let scratch = graded("submission_90017/engine.sh", "submission_90018/engine.sh");
    grade(scratch.write("class/submission_metadata.yml", METADATA), "class").exits(0);
    let sheet = CANVAS.replace("4.00,,", "4.00,<ana>,");
    fill(&scratch, with(&sheet, "", ""), &[]).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(&sheet, "20.00", "6.00"));
}

#[test]
fn a_file_that_is_not_this_classs_gradebook_is_refused() {
    let scratch = from_canvas();
    fill(&scratch, "name,grade,note\nana,,\n", &[]).exits(2).prints_as_before();
    fill(&scratch, "", &[]).exits(2).prints_as_before();
    fill(&scratch, b"PK\x03\x04", &[]).exits(2).prints_as_before();
    fill(&scratch, &CANVAS[..CANVAS.find("Cy").unwrap()], &[]).exits(2).prints_as_before();
    fill(&scratch, CANVAS.replace(",512", ",712"), &[]).exits(2).prints_as_before();
    assert!(!scratch.path("upload.csv").exists());
}
