use super::{CORRECT, HALF_RIGHT, METADATA, course, grade, scores, zip};

/// Grades an export whose entries are a correct engine, and a half-right one in a zip.
fn scores_of(correct: &str, half_right: &str, more: &[(&str, &str)]) -> Vec<String> {
    let zipped = zip([("Project/engine.sh", HALF_RIGHT), ("__MACOSX/Project/._engine.sh", "")]);
    let entries = [(correct, CORRECT.as_bytes()), (half_right, &zipped)];
    let entries = [
        &entries[..],
        &more.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>(),
    ]
    .concat();
    let scratch = course("");
    scratch.write("export.zip", zip(entries.clone()));
    grade(&scratch, "export.zip").exits(0);
    let from_zip = scores(&scratch);
    for (name, contents) in entries {
        scratch.write(&format!("unpacked/{name}"), contents);
    }
    grade(&scratch, "unpacked").exits(0);
    assert_eq!(scores(&scratch), from_zip, "the export gives other scores once unpacked");
    from_zip
}

#[test]
fn a_plain_submission_is_named_after_its_folder_or_zip() {
    let scores = scores_of("ana ruíz/engine.sh", "bo.v2.zip", &[("roster.csv", "")]);
    assert_eq!(scores, ["ana ruíz,graded,100", "bo.v2,graded,30"]);
}

#[test]
fn a_canvas_export_is_recognised() {
    let more = [("ruízana_LATE_5120_72_notes.txt", ""), ("ruízana_LATE_5120_text.html", "")];
    let scores = scores_of("ruízana_LATE_5120_71_engine-1.sh", "libo_5121_73_hw-2.zip", &more);
    assert_eq!(scores, ["libo_5121,graded,30", "ruízana_5120,graded,100"]);
}

#[test]
fn a_moodle_export_is_recognised_with_and_without_folders() {
    for joint in ["/", "_/", "_"] {
        let correct = format!("Ana Ruíz_3051_assignsubmission_file{joint}engine.sh");
        let half_right = format!("Bo Li_3052_assignsubmission_file{joint}hw.zip");
        let text = format!("Bo Li_3052_assignsubmission_onlinetext{joint}onlinetext.html");
        let scores = scores_of(&correct, &half_right, &[(&text, "")]);
        assert_eq!(scores, ["Ana Ruíz_3051,graded,100", "Bo Li_3052,graded,30"], "{joint}");
    }
}

#[test]
fn a_gradescope_export_is_recognised() {
    let scores = scores_of(
        "assignment_4_export/submission_90017/engine.sh",
        "assignment_4_export/submission_90018/hw.zip",
        &[("assignment_4_export/submission_metadata.yml", METADATA)],
    );
    assert_eq!(scores, ["Ana Ruíz & Cy Young,graded,100", "Bo Li,graded,30"]);
}

#[test]
fn a_bad_archive_is_one_students_status_and_the_class_goes_on() {
    let scratch = course("");
    let escaping = zip([("engine.sh", CORRECT), ("../../escaped", "")]);
    scratch
        .write("class/cut.zip", &zip([("engine.sh", CORRECT)])[..40])
        .write("class/escaping.zip", &escaping)
        .write("class/fine/engine.sh", CORRECT)
        .write("class/nothing/.gitkeep", "");
    grade(&scratch, "class").exits(0);
    let expected =
        ["cut,unreadable,0", "escaping,unreadable,0", "fine,graded,100", "nothing,empty,0"];
    assert_eq!(scores(&scratch), expected);
    assert!(scratch.read("out/results/escaping.json").contains("../../escaped leaves"));
    assert_eq!(std::fs::read(scratch.path("class/escaping.zip")).unwrap(), escaping);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_neighbours_engine_earns_nothing() {
    let scratch = course("");
    scratch.write("class/ana/engine.sh", CORRECT).write("class/bo/notes.txt", "");
    std::os::unix::fs::symlink("../ana/engine.sh", scratch.path("class/bo/engine.sh")).unwrap();
    grade(&scratch, "class").exits(0);
    assert_eq!(scores(&scratch), ["ana,graded,100", "bo,unreadable,0"]);
}

#[test]
fn a_download_that_is_no_class_is_an_error() {
    let scratch = course("");
    scratch.write("grades.csv", "Student,ID\n").write("loose/engine.sh", CORRECT);
    grade(&scratch, "grades.csv").exits(2).prints_as_before();
    grade(&scratch, "loose").exits(2).prints_as_before();
}
