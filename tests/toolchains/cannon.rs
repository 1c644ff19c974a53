//! The Cannon course: its Java engine and Haskell bot, from `init` to grades.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};

use libtest_mimic::Trial;
use walkdir::WalkDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Ran, Scratch, copy, repository};

const SAMPLE: &str = "examples/cannon-course/submissions/sample";
const SERVER: &str = "src/de/tuberlin/sese/swtpp/gameserver";
const JUNIT: &str = "/usr/share/java/junit4.jar";
const HAS_JARS: &str = "ls /usr/share/java/junit4.jar /usr/share/java/org.jacoco.core.jar";

pub fn tests() -> Vec<Trial> {
    let test = |name: &str, needs, body: fn()| crate::test(format!("cannon::{name}"), needs, body);
    vec![
        test(
            "eclipse_zips_are_graded_on_rules_metrics_and_coverage",
            &["javac", "lizard", HAS_JARS],
            engines,
        ),
        test("a_getter_neither_hides_a_bug_nor_causes_one", &["javac"], getters),
        test("a_missing_file_is_named", &["javac", "lizard", HAS_JARS], missing_files),
        test("haskell_bots_are_graded_on_lists_choices_and_imports", &["ghc"], bots),
        test("the_haskell_starter_fails_on_rules_until_it_is_filled_in", &["ghc"], haskell_starter),
        test("the_java_starter_fails_on_rules_only", &["javac"], java_starter),
        test("an_unchanged_project_passes_with_the_ready_adapter", &["javac"], ready_adapter),
        test("converted_scenarios_pass_under_junit", &["javac", HAS_JARS], converted_tests),
    ]
}

/// The sample as Eclipse keeps it: in ISO-8859-1, with files that need a servlet container. Each
/// edit replaces a text wherever it stands.
fn project(edits: &[(&str, &str)]) -> BTreeMap<String, Vec<u8>> {
    let entries = WalkDir::new(repository(SAMPLE)).into_iter().flatten();
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(repository(SAMPLE)).ok()?.to_str()?.to_owned();
        Some((path, fs::read_to_string(entry.path()).ok()?))
    };
    let mut files: BTreeMap<_, _> = entries.filter_map(read).collect();
    for (old, new) in edits {
        let text = files.values_mut().find(|text| text.contains(old));
        let text = text.unwrap_or_else(|| panic!("the sample has no {old:?}"));
        *text = text.replace(old, new);
    }
    let servlet = "class HaskellBot extends javax.servlet.http.HttpServlet {}";
    files.insert(format!("{SERVER}/model/HaskellBot.java"), servlet.to_owned());
    files.insert("WebContent/index.jsp".to_owned(), "<html></html>".to_owned());
    files.insert(".project".to_owned(), "<projectDescription/>".to_owned());
    let save = |(path, text): (String, String)| {
        let text = if path.ends_with(".java") { text.replace("army", "stärke") } else { text };
        (path, text.replace('\n', "\r\n").chars().map(|letter| letter as u8).collect())
    };
    files.into_iter().map(save).collect()
}

fn zipped(edits: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in project(edits) {
        zip.start_file(format!("GameServer/{path}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A submission's name, how it differs from the sample, and the columns in which it loses points.
type Submission<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a [&'a str]);

/// The first submission must earn full marks.
fn assert_losses(assignment: &str, full_marks: f64, class: &[Submission]) {
    let scratch = Scratch::with(&["examples/cannon-course", "kits"]);
    for (name, edits, _) in class {
        scratch.write(&format!("class/{name}.zip"), zipped(edits));
    }
    let assignment = format!("examples/cannon-course/{assignment}");
    scratch.gamespec(["grade", &assignment, "class", "--out", "out"]).exits(0);
    let table = scratch.read("out/grades.csv");
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split(',').collect()).collect();
    let points = |name: &str| {
        let row = rows.iter().find(|row| row[0] == name).unwrap();
        row.iter().map(|cell| cell.parse::<f64>().ok()).collect::<Vec<_>>()
    };
    let best = points(class[0].0);
    assert_eq!(best[2..4], [Some(full_marks); 2], "{table}");
    for (name, _, expected) in class {
        let columns = rows[0].iter().zip(points(name).into_iter().zip(&best)).skip(4);
        let lost = columns.filter(|(_, (own, best))| own < *best).map(|(column, _)| *column);
        assert_eq!(lost.collect::<Vec<_>>(), *expected, "{name} in\n{table}");
    }
}

fn engines() {
    let long_method = format!("int extra = 0;{}\nchar taken = army", "\nextra++;".repeat(20));
    let careless = [
        // Its own tests never shoot towards file j.
        ("if (distance > 3) {", "if (distance > 3 && to.charAt(0) <= from.charAt(0)) {"),
        ("char taken = army", &long_method),
    ];
    assert_losses(
        "engine.yaml",
        100.0,
        &[
            ("right", &[], &[]),
            ("careless", &careless, &["shot", "end-game", "method length", "branch coverage"]),
        ],
    );
}

/// A project with the ready adapter.
fn connected(edits: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (path, bytes) in project(edits) {
        scratch.write(&path, bytes);
    }
    scratch.gamespec(["init", "java", ".", "--game", "cannon", "--adapter-only"]).exits(0);
    scratch
}

fn getters() {
    let (getter, ending) = ("return board.toString();", "finish(player);");
    let fields = ("private Board board", "boolean seen; Player won; private Board board");
    let misses_the_end = |in_getter: &str, at_the_end| {
        let edits = [fields, (getter, &*format!("{in_getter} {getter}")), (ending, at_the_end)];
        let report = connected(&edits).gamespec(["run", "--format", "json"]).exits(1).json();
        let mut scenarios = report["scenarios"].as_array().unwrap().iter();
        assert!(scenarios.all(|one| one["rule"] != "start" || one["status"] == "passed"));
        assert_eq!(report["summary"]["crashed"], 0);
    };
    misses_the_end("seen = true;", "if (seen) finish(player);");
    misses_the_end("if (won != null) finish(won);", "won = player;");
    let spoils = "String fen = board.toString(); board = null; return fen;";
    connected(&[(getter, spoils)]).gamespec(["run"]).exits(0);
}

fn missing_files() {
    let scratch = Scratch::with(&["examples/cannon-course", "kits"]);
    for (path, bytes) in project(&[]) {
        scratch.write(&format!("class/moved/{}", path.replace("test/cannon", "test")), bytes);
    }
    scratch.write("class/python/cannon.py", "def try_move(move):\n    return False\n");
    let grade = ["grade", "examples/cannon-course/engine.yaml", "class", "--out", "out"];
    scratch.gamespec(grade).exits(0);
    let table = scratch.read("out/grades.csv");
    assert!(table.contains("moved,graded,80,") && table.contains("python,no_engine,0,"), "{table}");
    let place = format!(
        "expected at {SERVER}/test/cannon/TryMoveTest.java, but the submission has {SERVER}/test/TryMoveTest.java"
    );
    assert!(scratch.read("out/results/moved.json").contains(&place));
    let engine = format!("{SERVER}/model/cannon/CannonGame.java");
    assert!(scratch.read("out/results/python.json").contains(&engine));
}

fn bots() {
    let black_retreat = [("| threatened,", "| threatened, me == 'w',")];
    let forbidden = [("import Util", "import Util\nimport qualified {- -} Data.List")];
    let bad_choice = [("getMove text = showMove", "getMove text = reverse $ showMove")];
    // The course's stripPrefix gives a list, where the standard one gives a Maybe.
    let course_util = [("getMove text = showMove", "getMove text = stripPrefix \"-\" $ showMove")];
    let all_play = ["place-city", "step", "capture", "retreat", "slide", "shot", "explore"];
    assert_losses(
        "bot.yaml",
        50.0,
        &[
            ("right", &[], &[]),
            ("course-util", &course_util, &[]),
            ("black-retreat", &black_retreat, &["retreat", "explore"]),
            ("forbidden", &forbidden, &["imports"]),
            ("bad-choice", &bad_choice, &all_play),
        ],
    );
}

fn assert_only_failures(scratch: &Scratch) {
    let report = scratch.gamespec(["run", "--format", "json"]).exits(1).json();
    for status in ["crashed", "timed_out", "skipped"] {
        assert_eq!(report["summary"][status], 0, "{status}");
    }
}

fn haskell_starter() {
    let scratch = Scratch::new();
    scratch.gamespec(["init", "haskell", ".", "--game", "cannon"]).exits(0);
    assert_only_failures(&scratch);
    let solution = fs::read_to_string(repository(SAMPLE).join("CannonBot.hs")).unwrap();
    let run = |old: &str, new: &str| {
        scratch.write("CannonBot.hs", solution.replace(old, new)).gamespec(["run", "--all"])
    };
    run("", "").exits(0);
    run("(',' :)", "(\", \" ++)").exits(1).says("should not have \" b9-b9\"");
    run(" ++ \"]\"", "").exits(1).says("listMoves must return a list like [a1-a4,b2-b3]");
    run("(last text)", "(error \"größer\")").exits(1).says("größer").says("CannonBot.hs:");
}

fn java_starter() {
    let scratch = Scratch::new();
    scratch.gamespec(["init", "java", ".", "--game", "cannon"]).exits(0).says("CannonGame.java");
    assert_only_failures(&scratch);
}

fn ready_adapter() {
    let scratch = connected(&[]);
    scratch.gamespec(["run"]).exits(0);
    scratch
        .gamespec(["run", "--rules", "official"])
        .exits(1)
        .says("the enemy city allows a retreat");
    scratch.gamespec(["explore"]).exits(0);
}

fn converted_tests() {
    let scratch = Scratch::new();
    copy(&repository(SAMPLE).join("src"), &scratch.path("src"));
    scratch
        .gamespec(["convert", "built-in", "--waive", "moves", "--out", "RulesTest.java"])
        .exits(0);
    let compile = ["-d", ".", "-cp", JUNIT, "-sourcepath", "src", "RulesTest.java"];
    Ran::of(scratch.command("javac").args(compile)).exits(0);
    let class = "de.tuberlin.sese.swtpp.gameserver.test.cannon.RulesTest";
    let run = ["-cp", &format!(".:{JUNIT}"), "org.junit.runner.JUnitCore", class];
    let tests = scratch.read("RulesTest.java").matches("@Test").count();
    Ran::of(scratch.command("java").args(run)).exits(0).says(&format!("OK ({tests} tests)"));
}
