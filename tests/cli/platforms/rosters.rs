//! `gradebook --roster`: handles and groups.

use rstest::rstest;

use super::gradebooks::{CANVAS, fill, graded, with};
use crate::support::{Ran, Scratch};

fn fill_by(scratch: &Scratch, roster: &str) -> Ran {
    fill(scratch.write("roster.csv", roster), with(CANVAS, "", ""), &["--roster", "roster.csv"])
}

#[test]
fn every_form_of_roster_says_whose_a_repository_is() {
    let scratch = graded("hw-3-pixel-fox/engine.sh", "hw-3-fox/engine.sh");
    for roster in [
        "submission,student\nhw-3-pixel-fox,aruiz\nhw-3-fox,5121\nhw-3-owl,cyoung\n",
        "submission,student\npixel-fox,aruiz@example.edu\nfox,BLi@Example.edu\n",
        "Spring term;\n\nStudent;Submission\n\"Ruiz, Ana\";Pixel-Fox\n;\n43;FOX\n",
        "\"identifier\",\"github_username\",\"github_id\",\"name\"\n\"aruiz\",\"pixel-fox\",\"1\",\"Cy Young\"\n\
         \"bli\",\"fox\",\"2\",\"\"\n\"cyoung\",\"\",\"\",\"\"\n",
        "assignment_name,github_username,roster_identifier,student_repository_name\n\
         HW 3,renamed,0042,hw-3-pixel-fox\nHW 3,fox,0043,hw-3-fox\n",
        "username,first_name,last_name,email,score\npixel-fox,Ana,Ruiz,aruiz@example.edu,1\n\
         pixel-fox,Ana,Ruiz,aruiz@example.edu,0\nfox,Bo,Li,bli@example.edu,1\n",
    ] {
        fill_by(&scratch, roster).exits(0);
        assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"), "{roster}");
    }
}

#[test]
fn what_the_roster_does_not_settle_is_not_entered() {
    let scratch = graded("aruiz/engine.sh", "owl/engine.sh");
    for (rows, reason) in [
        ("owl,bli\nfox,aruiz", "it is not in the roster"),
        ("owl,bli\naruiz,nobody", "the roster has nobody: no such student"),
    ] {
        fill_by(&scratch, &format!("submission,student\n{rows}")).exits(1).says(reason);
        assert_eq!(scratch.read("upload.csv"), with(CANVAS, "", "6.00"));
    }
    fill_by(&scratch, "submission,student\nowl,\n").exits(2).says("roster.csv:2:5");
    fill_by(&scratch, "submission,student\n").exits(2).says("no row of this roster");
    fill_by(&scratch, "owl,bli\n").exits(2).says("start it with the line `submission,student`");
}

const GROUPS: &str = "\
name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
\"Ruíz, Ana\",5120,0042,aruiz,CS 101,Team_1-11,7,
\"Li, Bo\",5121,0043,bli,CS 101,Team_1-11,7,
\"Young, Cy\",5122,0044,cyoung,CS 101,Team_11-1,8,
";

#[rstest]
#[case::canvass_own(GROUPS)]
#[case::ids_as_decimals(&GROUPS.replace("5120", "5120.0"))]
#[case::typed("submission,student\nteam_111_5120,aruiz\nteam_111_5120,bli\n")]
fn every_member_of_a_canvas_group_gets_its_grade(#[case] groups: &str) {
    let scratch = graded("team_111_5120_700_engine.sh", "youngcy_5122_701_engine.sh");
    fill_by(&scratch, groups).exits(0).never_says("to look at");
    let expected = with(CANVAS, "20.00", "20.00").replace("4.00,,", "4.00,6.00,");
    assert_eq!(scratch.read("upload.csv"), expected);
}

#[test]
fn work_under_a_students_own_name_is_not_their_groups() {
    let scratch = graded("ruízana_5120_700_engine.sh", "libo_5121_701_engine.sh");
    fill_by(&scratch, GROUPS).exits(0);
    assert_eq!(scratch.read("upload.csv"), with(CANVAS, "20.00", "6.00"));
}
