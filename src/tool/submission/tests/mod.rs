mod versions;

use std::fs;
use std::io::{Cursor, Write};

use itertools::Itertools;
use zip::write::SimpleFileOptions;

use super::class::open;
use super::names::{self, Upload};
use super::*;
use crate::base::files;

/// A name such as `a -> b` makes a link.
fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, options) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    for (name, contents) in entries {
        match name.split_once(" -> ") {
            Some((link, target)) => zip.add_symlink(link, target, options).unwrap(),
            None => {
                zip.start_file(name, options).map(|()| zip.write_all(contents)).unwrap().unwrap()
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// `a.py, b.py=import a` is two files, the second with that text.
fn zip_of(files: &str) -> Vec<u8> {
    let files = files.split(", ").map(|file| file.split_once('=').unwrap_or((file, "")));
    zip(&files.map(|(name, text)| (name, text.as_bytes())).collect::<Vec<_>>())
}

fn unpack(archive: &[u8], command: &str, adapter: &str) -> Result<tempfile::TempDir, Unusable> {
    let (class, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(class.path().join("ana.zip"), archive).unwrap();
    let mut expected = ExpectedFiles::default();
    expected.add_command(command);
    expected.add_instructor_file(Path::new("adapter.py"), adapter.as_bytes());
    Submission::single(&class.path().join("ana.zip")).unpack(copy.path(), &expected).map(|_| copy)
}

fn files_in(copy: &tempfile::TempDir) -> String {
    let walk = walkdir::WalkDir::new(copy.path()).sort_by_file_name().into_iter().flatten();
    let files = walk.filter(|entry| !entry.file_type().is_dir());
    files.map(|entry| entry.relative_path().to_string_lossy().replace('\\', "/")).join(", ")
}

#[track_caller]
fn assert_copies(command: &str, adapter: &str, cases: &[(&str, &str)]) {
    for (handed_in, expected) in cases {
        let copy = unpack(&zip_of(handed_in), command, adapter).unwrap();
        assert_eq!(files_in(&copy), *expected, "{handed_in} under `{command}`");
    }
}

#[track_caller]
fn rejection(archive: &[u8]) -> String {
    match unpack(archive, "", "") {
        Err(Unusable::Rejected(why)) => why,
        other => panic!("not rejected: {other:?}"),
    }
}

#[test]
fn wrapping_folders_and_junk_are_removed() {
    assert_copies(
        "python3 engine.py",
        "",
        &[
            ("hw/final/engine.py, __MACOSX/hw/._engine.py, hw/.DS_Store", "engine.py"),
            ("report.pdf, hw/engine.py, hw/.git/HEAD", "engine.py, report.pdf"),
            ("hw\\engine.py, hw\\lib\\a.py", "engine.py, lib/a.py"),
            (
                "./hw/engine.py, ./hw/env/pyvenv.cfg, hw/env/bin/python -> /usr/bin/python3",
                "engine.py",
            ),
            (
                "hw/src/engine.py, hw/tests/engine.py, hw/setup.py",
                "engine.py, setup.py, tests/engine.py",
            ),
            ("hw/__init__.py, hw/engine.py", "__init__.py, engine.py"),
            ("engine.py/engine.py", "engine.py"),
            ("hw/cafe\u{301}.py", "caf\u{e9}.py"),
            ("engine.py, old/engine.py", "engine.py, old/engine.py"),
            ("hw/engine.py, hw/pyvenv.cfg, hw/Lib/site-packages/a.py, hw/Scripts/b", "engine.py"),
            (
                "engine.py, pyvenv.cfg, bin/python -> /usr/bin/python3, lib/own.py",
                "engine.py, lib/own.py",
            ),
            ("engine.py, env/conda-meta/history, env/bin/python -> /opt/python", "engine.py"),
            ("hw/engine.py, hw/.history/engine_2026.py, hw/.idea/misc.xml", "engine.py"),
            ("engine.py, debug/CMakeFiles/cmake.check_cache, debug/a.c", "engine.py"),
        ],
    );
}

#[test]
fn a_folder_that_the_project_needs_stays() {
    assert_copies("gcc src/*.c", "", &[("src/a.c", "src/a.c"), ("hw/src/a.c", "src/a.c")]);
    let two = "a/lib/x.jar, a/src/Lasca.java, b/lib/x.jar, b/src/Cannon.java";
    let second = "a/lib/x.jar, a/src/Lasca.java, lib/x.jar, src/Cannon.java";
    assert_copies("javac -cp lib/* src/Cannon.java", "", &[(two, second)]);
    assert_copies("cargo build", "", &[("hw/src/lib.rs", "src/lib.rs")]);
    assert_copies("python3 game/main.py", "", &[("hw/game/main.py", "game/main.py")]);
    assert_copies(
        "cd game && make",
        "",
        &[("game/Makefile", "game/Makefile"), ("hw/game/Makefile", "game/Makefile")],
    );
    assert_copies("python3 -m kalah", "", &[("kalah/__main__.py", "kalah/__main__.py")]);
    assert_copies(
        "python3 adapter.py",
        "from kalah.board import Board",
        &[("kalah/board.py", "kalah/board.py"), ("kalah/kalah/board.py", "kalah/board.py")],
    );
    assert_copies(
        "python3 adapter.py",
        "import kalah",
        &[
            ("kalah/kalah.py", "kalah.py"),
            ("kalah/__init__.py, kalah/board.py", "kalah/__init__.py, kalah/board.py"),
            ("hw/src/kalah.py, hw/.pydevproject", ".pydevproject, kalah.py"),
        ],
    );
    assert_copies(
        "javac *.java",
        "",
        &[("edu/kalah/Board.java=package edu.kalah;", "edu/kalah/Board.java")],
    );
}

#[test]
fn an_eclipse_project_is_graded_from_where_the_build_expects_its_sources() {
    let plain = "Kalah/.project, Kalah/bin/Board.class, Kalah/src/Board.java";
    assert_copies(
        "javac *.java",
        "",
        &[
            (plain, ".project, Board.java, bin/Board.class"),
            ("Kalah/src/kalah/Board.java=package kalah;", "kalah/Board.java"),
        ],
    );
    assert_copies("javac src/*.java", "", &[(plain, ".project, bin/Board.class, src/Board.java")]);
    assert_copies(
        "javac $(find src -name '*.java')",
        "",
        &[(plain, ".project, bin/Board.class, src/Board.java")],
    );
}

#[test]
fn a_repeat_mark_is_removed_only_where_the_plain_name_is_needed() {
    assert_copies(
        "make && python3 engine.py && javac *.java",
        "import rules",
        &[
            (
                "Board-1.java, Makefile-2, engine-1.py, rules-3.py",
                "Board.java, Makefile, engine.py, rules.py",
            ),
            ("engine.py=import pits, pits-1.py", "engine.py, pits.py"),
            ("engine-3f2b8c1e-0a4d-4b6f-9c7e-5d1a2b3c4d5e.py", "engine.py"),
            ("engine.py, part-1.py", "engine.py, part-1.py"),
            ("engine.py=the part, part-1.py, part-2.py", "engine.py, part-1.py, part-2.py"),
            ("engine.py=a part in open('part-1.txt'), part-1.txt", "engine.py, part-1.txt"),
            ("engine.py=a, engine2.py=b, engine_1.py=c", "engine.py, engine2.py, engine_1.py"),
            ("engine.py=a, engine_v2.py=import engine", "engine.py, engine_v2.py"),
            ("engine.py=import engine_v2, engine_v2.py=b", "engine.py, engine_v2.py"),
        ],
    );
    assert_copies("python3 part-1.py", "", &[("part-1.py, notes.py=part", "notes.py, part-1.py")]);
    assert_copies("python3 part-1.py", "", &[("part-1-1.py", "part-1.py")]);
    assert_copies("node game.test.js", "", &[("game-1.test.js", "game.test.js")]);
    let series = "part-1.c=int one;, part-2.c=int two;";
    assert_copies("cc *.c", "", &[(series, "part-1.c, part-2.c")]);
}

#[test]
fn java_sources_and_scripts_are_mended() {
    let entries: [(&str, &[u8]); 6] = [
        ("a.c", b"#include \"inc\\b.h\"\nchar end = '\\n';\n"),
        ("b.c", b"\xff\xfei\0;\0"),
        ("A.java", b"\xef\xbb\xbfclass A {}"),
        ("B.java", b"// Jos\xe9"),
        ("run", b"#!/bin/sh\r\ntrue\r\n"),
        ("data.txt", b"\xe9\r\n"),
    ];
    let copy = unpack(&zip(&entries), "", "").unwrap();
    let read = |name| fs::read(copy.path().join(name)).unwrap();
    assert_eq!(read("a.c"), b"#include \"inc/b.h\"\nchar end = '\\n';\n");
    assert_eq!(read("b.c"), b"i;");
    assert_eq!(read("A.java"), b"class A {}");
    assert_eq!(read("B.java"), "// José".as_bytes());
    assert_eq!(read("run"), b"#!/bin/sh\ntrue\n");
    assert_eq!(read("data.txt"), b"\xe9\r\n");
}

#[test]
fn archives_are_opened_until_the_project_appears() {
    let project = zip_of("hw/engine.py");
    let copy = |entries: &[(&str, &[u8])]| {
        files_in(&unpack(&zip(entries), "python3 engine.py", "").unwrap())
    };
    assert_eq!(copy(&[("a/in.ZIP", &zip(&[("b.zip", &project)]))]), "engine.py");
    assert_eq!(copy(&[("code.zip", &project), ("plot.py", b"")]), "engine.py, plot.py");
    assert_eq!(copy(&[("backup.zip", b"broken"), ("engine.py", b"")]), "backup.zip, engine.py");
    let endless = (0..6).fold(project.clone(), |inner, _| zip(&[("in.zip", &inner)]));
    assert!(rejection(&endless).contains("too many archives"));
}

#[test]
fn a_gzipped_tar_is_opened_and_a_format_we_lack_is_not_the_students_fault() {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(2);
    tar.append_data(&mut header, "hw/main.c", &b"ok"[..]).unwrap();
    let packed = tar.into_inner().unwrap().finish().unwrap();
    let copy = unpack(&zip(&[("hw.tar.gz", &packed)]), "", "").unwrap();
    assert_eq!(fs::read(copy.path().join("main.c")).unwrap(), b"ok");
    assert!(rejection(&packed[..30]).contains("corrupt"));
    assert!(matches!(
        unpack(&zip(&[("hw.rar", b"Rar!\x1a\x07")]), "", ""),
        Err(Unusable::Machine(_))
    ));
}

#[test]
fn what_leaves_the_folder_is_rejected() {
    for path in ["../a.py", "hw/../../a.py", "/tmp/a.py", "..\\a.py", "C:\\a.py"] {
        assert!(rejection(&zip_of(path)).contains("leaves the submission"), "{path}");
    }
    for link in ["engine.py -> ../bo/engine.py", "hw/engine.py -> /hidden"] {
        let copy = unpack(&zip_of(link), "python3 engine.py", "");
        assert!(matches!(copy, Err(Unusable::Rejected(why)) if why.contains("outside the")));
    }
    let strays = "engine.py, a -> /hidden, b -> a, c -> ../../x, c/d.py, env/bin/python3 -> /usr/bin/python3";
    assert_copies("python3 engine.py", "", &[(strays, "c/d.py, engine.py")]);
}

#[test]
fn a_link_inside_the_folder_becomes_a_copy() {
    let files =
        "a.py -> b.py, b.py -> lib/c.py, lib/c.py=text, lib/up -> .., more -> lib, gone -> x";
    let copy = unpack(&zip_of(files), "", "").unwrap();
    assert_eq!(files_in(&copy), "a.py, b.py, lib/c.py, more/c.py");
    assert!(!copy.path().join("a.py").is_symlink());
    assert_eq!(files::read_text(&copy.path().join("a.py")).unwrap(), "text");
}

#[test]
fn an_archive_is_held_to_the_size_that_it_states_and_to_the_limit() {
    let stating = |size: u32| {
        let mut archive = zip(&[("a.py", &[b'#'; 5000])]);
        for (mark, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
            let at = archive.windows(4).position(|bytes| bytes == mark).unwrap() + offset;
            archive[at..at + 4].copy_from_slice(&size.to_le_bytes());
        }
        archive
    };
    assert!(rejection(&stating(257 << 20)).contains("the limit is 256 MiB"));
    assert!(rejection(&stating(10)).contains("corrupt"));
    assert!(rejection(&zip_of(&"a".repeat(300))).contains("no file can have the name"));
    assert!(rejection(&zip_of("a, a/b")).contains("no file can have the name"));
}

#[test]
fn no_damage_to_a_students_zip_is_blamed_on_the_machine() {
    let archive = zip_of("hw/engine.py=print('sow and capture, sow and capture')");
    for at in 0..archive.len() {
        let mut damaged = archive.clone();
        damaged[at] ^= 0xff;
        for bytes in [&damaged[..], &archive[..at]] {
            let outcome = unpack(bytes, "", "");
            assert!(!matches!(outcome, Err(Unusable::Machine(_))), "byte {at}: {outcome:?}");
        }
    }
}

#[test]
fn nothing_but_junk_is_an_empty_submission() {
    assert!(matches!(unpack(&zip_of("__MACOSX/._a, .gitignore"), "", ""), Err(Unusable::Empty(_))));
}

#[test]
fn export_names_are_read_as_the_platforms_write_them() {
    let upload =
        |person, id, late, file| Some(Upload { person, id, late, file, ..Upload::default() });
    let canvas = [
        ("ruizana_5120_778301_a_1_2.py", upload("ruizana", "5120", false, "a_1_2.py")),
        ("de_la_peña_LATE_7_8_B-1.java", upload("de_la_peña", "7", true, "B-1.java")),
        ("LATE_anon_x7Gq2_9_a.py", upload("anon", "x7Gq2", true, "a.py")),
        ("ruizana_5120_text.html", upload("ruizana", "5120", false, "text.html")),
        ("team_5_LATE_5128_79_a.py", upload("team_5", "5128", true, "a.py")),
        ("team_05_5128_79_a.py", upload("team_05", "5128", false, "a.py")),
        ("HW_3_20261234_attempt_2026-03-02-21-15-07_a.py", None),
        ("ruiz_ana5120_question_77_7783_a.py", upload("ruiz_ana", "5120", false, "a.py")),
        ("ana_question_77_7783_a.py", None),
        ("ruizana_5120_a.py", None),
        ("ana_2026_03_kalah.zip", None),
    ];
    for (entry, read) in canvas {
        let first = canvas::readings(entry).first().map(|one| Upload { attachment: "", ..*one });
        assert_eq!(first, read);
    }
    let moodle = [
        ("Ana Ruiz_3051_assignsubmission_file", upload("Ana Ruiz", "3051", false, "")),
        ("Ana Ruiz_3051_assignsubmission_file_", upload("Ana Ruiz", "3051", false, "")),
        ("Ana_3051_assignsubmission_file_my_a.py", upload("Ana", "3051", false, "my_a.py")),
        ("Default group_assignsubmission_file", upload("Default group", "", false, "")),
        ("Ana Ruiz_3051", None),
    ];
    moodle.into_iter().for_each(|(entry, read)| assert_eq!(names::moodle(entry), read));
}

fn names_in(class: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.zip"), zip_of(class)).unwrap();
    let class = open(&folder.path().join("class.zip")).unwrap();
    class.submissions.into_iter().map(|one| one.identity.name).collect()
}

#[test]
fn two_students_are_never_taken_for_one() {
    assert_eq!(names_in("hw_2_1_ana.zip, hw_2_1_bo.zip"), ["hw_2_1_ana", "hw_2_1_bo"]);
    assert_eq!(names_in("hw_2_1_ana.zip, hw_2_2_bo.zip"), ["hw_2_1_ana", "hw_2_2_bo"]);
    assert_eq!(names_in("hw_2_1001_a.zip, hw_2_1002_a.zip"), ["hw_2_1001_a", "hw_2_1002_a"]);
    assert_eq!(names_in("ana_26_11_x.zip, bo_26_11_x.zip"), ["ana_26_11_x", "bo_26_11_x"]);
    assert_eq!(names_in("ana/a.py, ana.zip, Ana/a.py"), ["Ana", "ana.zip", "ana_"]);
    assert_eq!(names_in("liwei_1_5_a.py, liwei_1_6_b.py, liwei_2_7_a.py"), ["liwei_1", "liwei_2"]);
}

#[test]
fn the_other_entries_tell_a_groups_number_from_canvass_id() {
    for (class, names) in [
        ("team_5_5128_79_a.py, ana_5120_71_a.py", ["ana_5120", "team_5_5128"]),
        ("team_5_5128_79_a.py, team_6_5129_80_a.py", ["team_5_5128", "team_6_5129"]),
        ("cs_101_5128_79_a.py, cs_101_5128_80_b.py, bo_1_2_a.py", ["bo_1", "cs_101_5128"]),
        ("ana_5120_7783_2_a.py, bo_5121_7784_a.py", ["ana_5120", "bo_5121"]),
        ("ana_7_8_2_a.py, ana_7_9_b.py, bo_5121_7784_a.py", ["ana_7", "bo_5121"]),
    ] {
        assert_eq!(names_in(class), names, "{class}");
    }
}

#[test]
fn a_zipped_class_may_have_a_wrapping_folder_or_a_single_student() {
    assert_eq!(names_in("class/ana/a.py, class/bo.zip, class/roster.csv"), ["ana", "bo"]);
    assert_eq!(names_in("ana/src/a.py, ana/tests/b.py"), ["ana"]);
}

#[test]
fn a_fingerprint_follows_the_contents_and_not_the_time() {
    let folder = tempfile::tempdir().unwrap();
    let after_writing = |text: &str| {
        fs::write(folder.path().join("a.py"), text).unwrap();
        Submission::single(folder.path()).fingerprint()
    };
    assert_eq!(after_writing("one"), after_writing("one"));
    assert_ne!(after_writing("one"), after_writing("two"));
}
