//! A grade goes to one student, or to nobody.

use rstest::rstest;

use super::gradebooks::{CANVAS, fill, graded, with};
use super::{CORRECT, METADATA, grade};
use crate::support::Scratch;

/// Fills in `sheet` for a submission that gets 100 and one that gets 30. Only the second, which is
/// Bo's, may be entered, and the reason for the first must reach the review.
#[track_caller]
fn assert_withheld(scratch: &Scratch, sheet: &str, bo: &str, reason: &str) {
    fill(scratch, with(sheet, "", ""), &[]).exits(1).says(reason);
    assert_eq!(scratch.read("upload.csv"), with(sheet, "", bo));
    assert!(scratch.read("out/review.csv").contains(reason));
    assert!(scratch.read("out/class.html").contains(reason));
}

#[rstest]
#[case::two_ids_that_both_exist("g_5120_5122_7_engine.sh", "it fits several students")]
#[case::only_the_groups_number_exists("team_5120_51299_700_engine.sh", "fit both the id")]
fn an_entry_that_can_be_read_in_two_ways_is_not_guessed(#[case] entry: &str, #[case] reason: &str) {
    let scratch = graded(entry, "libo_5121_8888_5_engine.sh");
    // A name that starts with a number hides the second engine, and leaves every entry ambiguous.
    assert_withheld(&scratch, CANVAS, "0.00", reason);
}

#[test]
fn a_canvas_id_under_another_students_name_is_neithers() {
    let scratch = graded("youngcy_5120_1_engine.sh", "libo_5121_2_engine.sh");
    assert_withheld(&scratch, CANVAS, "6.00", "point to different students");
}

#[test]
fn a_groups_grade_goes_to_the_member_whose_id_it_has() {
    let scratch = graded("team_5122_5120_700_engine.sh", "libo_5121_701_engine.sh");
    scratch.write("class/team_5122_5120_702_notes.txt", "");
    std::fs::remove_dir_all(scratch.path("out")).unwrap();
    grade(&scratch, "class").exits(0);
    fill(&scratch, with(CANVAS, "", ""), &[]).exits(0).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"));
}

#[test]
fn a_folder_that_is_ones_login_and_anothers_name_is_neithers() {
    let scratch = graded("anaruiz/engine.sh", "bli/engine.sh");
    assert_withheld(&scratch, &CANVAS.replace("cyoung", "anaruiz"), "6.00", "different students");
}

#[rstest]
fn a_second_hand_in_keeps_the_first_from_being_entered(
    #[values("aruiz (1)", "aruiz_v2")] copy: &str,
) {
    let scratch = graded("aruiz/engine.sh", "bli/engine.sh");
    grade(scratch.write(&format!("class/{copy}/engine.sh"), CORRECT), "class").exits(0);
    assert_withheld(&scratch, CANVAS, "6.00", "one of 2 submissions");
}

#[test]
fn a_teams_number_is_no_students_id() {
    let scratch = graded("team-1/engine.sh", "team-2/engine.sh");
    fill(&scratch, with(CANVAS, "", "").replace("5120", "1"), &[]).exits(2);
}

#[rstest]
#[case::anothers_number("'0042'", "'0044'", "different students")]
#[case::a_namesake(
    "'0042'\n    :email: aruiz",
    "'0999'\n    :email: ana7",
    "another student number"
)]
#[case::a_mistyped_number(
    "Ana Ruíz\n    :sid: '0042'\n    :email: aruiz",
    "Di Wu\n    :sid: '0042'\n    :email: dwu",
    "another name"
)]
fn gradescopes_details_must_not_contradict(
    #[case] old: &str,
    #[case] new: &str,
    #[case] reason: &str,
) {
    let scratch = graded("submission_90017/engine.sh", "submission_90018/engine.sh");
    let alone =
        METADATA.replace("  - :name: Cy Young\n    :sid:\n    :email: cyoung@example.edu\n", "");
    grade(scratch.write("class/submission_metadata.yml", alone.replace(old, new)), "class")
        .exits(0);
    assert_withheld(&scratch, CANVAS, "6.00", reason);
}

const WORKSHEET: &str = "\
Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed
Participant 1,Ana Ruiz,Team 1-11,<ana>,100.00,Yes
Participant 2,Bo Li,Blue,<bo>,100.00,Yes
Participant 3,Ana Young,Team 11-1,,100.00,Yes
";

fn from_moodle(first: &str) -> Scratch {
    graded(
        &format!("{first}_assignsubmission_file/engine.sh"),
        "Bo Li_2_assignsubmission_file/engine.sh",
    )
}

#[test]
fn teams_whose_names_differ_only_in_punctuation_stay_apart() {
    let scratch = from_moodle("Team 1-11_7");
    for other in ["Team 11-1", "Team 111", "Team 1.11", "team 1-11"] {
        let sheet = WORKSHEET.replace("Team 11-1", other);
        fill(&scratch, with(&sheet, "", ""), &[]).exits(0);
        assert_eq!(scratch.read("upload.csv"), with(&sheet, "100.00", "30.00"));
    }
    let alike = WORKSHEET.replace("Team 1-11", "Team 1/11").replace("Team 11-1", "Team 1:11");
    assert_withheld(&scratch, &alike, "30.00", "it fits both the group");
}

#[test]
fn a_first_name_does_not_confirm_a_moodle_id() {
    assert_withheld(&from_moodle("Ana Ruiz_3"), WORKSHEET, "30.00", "belongs to Ana Young");
}

#[test]
fn a_grade_that_the_platform_would_skip_is_not_entered() {
    let scratch = from_moodle("Ana Ruiz_1");
    let locked = WORKSHEET.replacen(",Yes", ",No", 1);
    assert_withheld(&scratch, &locked, "30.00", "has locked the grade");
    let german = locked.replace("Grade can be changed", "Änderbar").replace(",No", ",Nein");
    assert_withheld(&scratch, &german, "30.00", "has locked the grade");
    let lower = WORKSHEET.replace("100.00", "50.00");
    fill(&scratch, with(&lower, "", ""), &["--unscaled"]).exits(1).prints_as_before();
    assert_eq!(scratch.read("upload.csv"), with(&lower, "", "30.00"));

    fill(&scratch, with(CANVAS, "N/A", "").replace("Bo \"\"B\"\"", "Bo"), &[])
        .exits(1)
        .prints_as_before();
    let total = with(CANVAS, "", "").replace("Mancala", "Final Score");
    fill(&scratch, total, &["--column", "8812"]).exits(2).prints_as_before();
    fill(&scratch, with(WORKSHEET, "", ""), &[]).exits(0);
    assert_eq!(scratch.read("out/review.csv"), "submission,reason\n");
}
