//! Copies, versions and letter case. The file that must be graded holds `right`.

use std::time::{Duration, SystemTime};

use rstest::rstest;

use super::*;

const DAY: Duration = Duration::from_secs(86_400);

/// `files` are as for [`zip_of`], and a `<` before a name makes that file a day older. Returns the
/// copy, and what a person is told.
fn hand_in(files: &str, command: &str) -> (tempfile::TempDir, String) {
    let (folder, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for file in files.split(", ") {
        let (name, text) = file.split_once('=').unwrap_or((file, ""));
        let path = folder.path().join(name.trim_start_matches('<'));
        files::write(&path, text).unwrap();
        let age = DAY * u32::from(name.starts_with('<'));
        fs::File::open(path).unwrap().set_modified(SystemTime::now() - age).unwrap();
    }
    let notes = notes(&Submission::single(folder.path()), &copy, command);
    (copy, notes)
}

fn notes(submission: &Submission, copy: &tempfile::TempDir, command: &str) -> String {
    let mut expected = ExpectedFiles::default();
    expected.add_command(command);
    submission.unpack(copy.path(), &expected).unwrap().1.doubtful.join("; ")
}

fn text(copy: &tempfile::TempDir, path: &str) -> String {
    files::read_text(&copy.path().join(path)).unwrap_or_else(|_| files_in(copy))
}

#[rstest]
fn a_copy_gets_the_name_that_is_needed(
    #[values(
        "engine (1).py",
        "engine(2).py",
        "engine copy.py",
        "engine copy 2.py",
        "engine 2.py",
        "engine - Copy (2).py",
        "engine - Kopie.py",
        "Copy of engine.py",
        "engine_v2_final.py",
        "engine.py.txt",
        "engine.py.py",
        "engine.py (1)",
        "engine.py.1",
        "engine2.py",
        "Engine.py",
        "engine.PY",
        "ENGINE (1).PY",
        "hw/src/Engine-1.py"
    )]
    name: &str,
) {
    let (copy, notes) = hand_in(&format!("{name}=right"), "python3 engine.py");
    assert_eq!(text(&copy, "engine.py"), "right");
    assert!(notes.contains(&format!("renamed {name} to")), "{notes}");
}

#[rstest]
#[case("<engine.py=wrong, engine (1).py=right")]
#[case("engine.py=right, <engine (1).py=wrong")]
#[case("<engine.py=wrong, engine - Copy.py=right")]
#[case("engine.py=right, engine - Copy.py=wrong")]
#[case("<engine.py=right, engine_old.py=wrong")]
#[case("engine-10.py=right, engine-9.py=wrong, engine.py=also wrong")]
#[case("engine_final.py=right, engine_v3.py=wrong")]
#[case("v1/engine.py=right, <v2/engine.py=wrong")]
#[case("v2/engine.py=right, v1/engine.py=wrong")]
#[case("hw/engine.py=right, <hw copy/engine.py=wrong")]
#[case("<engine.py=wrong, final/engine.py=right")]
#[case("<engine.py=right, backup/engine.py=wrong")]
fn the_latest_version_is_graded_and_the_choice_is_stated(#[case] files: &str) {
    let (copy, notes) = hand_in(files, "python3 engine.py");
    assert_eq!(text(&copy, "engine.py"), "right");
    assert!(notes.contains("as the latest version, and passed over"), "{notes}");
}

#[rstest]
#[case("engine.py=right, engine (1).py=right")]
#[case("Mancala/engine.py=right, Mancala/report.pdf, Mancala/tests/engine.py=a test")]
#[case("engine.py=right, board.py=class Board, main.py=from board import Board")]
#[case("engine.py=right, Random.py, main.py=import random\nimport Random")]
#[case("engine.py=right, makefile=all:, level-1.json=1, level-2.json=2")]
#[case("engine.py=right, docs/page.js=load('jquery.js'), docs/jquery-3.3.1.js")]
fn tidy_work_needs_no_look(#[case] files: &str) {
    let (copy, notes) = hand_in(files, "make && python3 engine.py");
    assert_eq!((&*text(&copy, "engine.py"), &*notes), ("right", ""));
}

#[test]
fn a_newer_file_in_what_may_be_a_package_is_only_mentioned() {
    let (copy, notes) = hand_in("<engine.py=right, kalah/engine.py=other", "python3 engine.py");
    assert_eq!(text(&copy, "engine.py"), "right");
    assert_eq!(notes, "graded the top folder, though kalah/ has newer files of the same names");
}

#[rstest]
#[case("cc *.c", "a.c=#include \"Board.h\", board.h", "Board.h, a.c")]
#[case("cc *.c", "a.c=#include \"B.h\", b.c=#include \"b.h\", b.h", "B.h, a.c, b.c, b.h")]
#[case("cc *.c", "a.c=#include \"inc/b.h\", Inc/B.H, Inc/c.h", "a.c, inc/b.h, inc/c.h")]
#[case("cc *.c", "<main.c=int one;\nint two;, main (1).c=int one;\nint two;\nint three;", "main.c")]
#[case("cc src/*.c", "Src/A.C", "src/A.c")]
#[case("make", "MakeFile=all: board.o, board (1).c", "Makefile, board.c")]
#[case("node a.js", "a.js=require('./Board'), board.js", "Board.js, a.js")]
#[case("python3 adapter.py", "adapter.py=kit.load(\"engine\"), Engine.py", "adapter.py, engine.py")]
#[case("node a.js", "a-1.0.2.js", "a.js")]
#[case("javac *.java", "engine.java=public class Engine {}", "Engine.java")]
#[case("javac *.java", "<Pit.java=class Pit {}, Pit_v2.java=class Pit { }", "Pit.java")]
#[case("javac *.java", "Pit.java=class Pit {}, Pit2.java=class Pit2 {}", "Pit.java, Pit2.java")]
#[case("javac *.java", "Pit.java.txt=class Pit {}", "Pit.java")]
fn names_are_spelled_as_the_code_needs_them(
    #[case] command: &str,
    #[case] files: &str,
    #[case] expected: &str,
) {
    assert_eq!(files_in(&hand_in(files, command).0), expected);
}

/// One file, saved on that day of March 2026.
fn dated(name: &str, text: &str, day: u8, method: zip::CompressionMethod) -> Vec<u8> {
    let time = zip::DateTime::from_date_and_time(2026, 3, day, 12, 0, 0).unwrap();
    let options = SimpleFileOptions::default().last_modified_time(time).compression_method(method);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, options).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

/// The text of `engine.py` for the first student of this download, and what a person is told.
fn first_of(entries: &[(&str, &[u8])]) -> (String, String) {
    let (folder, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    entries
        .iter()
        .for_each(|(name, bytes)| files::write(&folder.path().join(name), bytes).unwrap());
    let notes = notes(&open(folder.path()).unwrap().submissions[0], &copy, "python3 engine.py");
    (text(&copy, "engine.py"), notes)
}

#[test]
fn of_several_archives_or_uploads_the_latest_is_graded() {
    let on = |day, name, text| dated(name, text, day, zip::CompressionMethod::Deflated);
    let (early, late) = (on(1, "engine.py", "wrong"), on(2, "hw/engine.py", "right"));
    let downloads: [&[(&str, &[u8])]; 6] = [
        &[("ana/a.zip", &late), ("ana/b.zip", &early)],
        &[("ana/hw_v2.zip", &on(1, "engine.py", "right")), ("ana/hw_v1.zip", &early)],
        &[("ana/engine.py", b"right"), ("ana/hw.zip", &early)],
        &[("ana/v1.zip", &late), ("ana/v2.zip", b"cut short")],
        &[("ana_1_9_engine-1.py", b"wrong"), ("ana_1_10_engine.py", b"right")],
        &[("ana_1_5_hw.zip", &late), ("ana_1_6_hw-1.zip", &early)],
    ];
    for download in downloads {
        let (text, notes) = first_of(download);
        assert_eq!(text, "right", "{}", download[0].0);
        assert!(notes.contains("passed over"), "{notes}");
    }
    let apart = first_of(&[("ana/code.zip", &late), ("ana/tests.zip", &on(3, "check.py", ""))]);
    assert_eq!(apart, ("right".to_owned(), String::new()));
}

#[test]
fn every_common_way_to_pack_a_zip_is_opened_and_a_rare_one_is_no_zero() {
    use zip::CompressionMethod::{Bzip2, Ppmd, Stored, Xz};
    for method in [Stored, Bzip2, Xz, Ppmd] {
        assert_eq!(first_of(&[("ana.zip", &dated("engine.py", "right", 1, method))]).0, "right");
    }
    let mut zstd = dated("engine.py", "right", 1, Stored);
    let directory = zstd.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    (zstd[8], zstd[directory + 10]) = (93, 93);
    assert!(matches!(unpack(&zstd, "", ""), Err(Unusable::Machine(_))));
}

#[rstest]
fn work_that_went_on_under_another_name_is_graded(
    #[values("engine2.py", "new_engine.py", "Engine.py", "engine-LAPTOP.py", "src/engine.py")]
    name: &str,
) {
    let files = format!("<engine.py=sow()\nend()\nwrong, {name}=sow()\nend()\nright");
    let (copy, notes) = hand_in(&files, "python3 engine.py");
    assert!(text(&copy, "engine.py").ends_with("right"));
    assert!(notes.contains("as the latest version"), "{notes}");
}

#[rstest]
#[case::other_work("<engine.py=right, engine_tests.py=test()")]
#[case::built_on_it("<engine.py=right, engine_gui.py=import engine\nright")]
fn a_newer_file_of_another_purpose_is_no_version(#[case] files: &str) {
    let (copy, notes) = hand_in(files, "python3 engine.py");
    assert_eq!((&*text(&copy, "engine.py"), &*notes), ("right", ""));
}
