//! Code checks against the real `lizard` and coverage tools, and exports against real compilers.

use std::fs;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::{Ran, Scratch, repository};
use crate::test;

#[path = "../cli/platforms/archive.rs"]
mod archive;
use archive::zip;

const LIMITS: &str =
    "{name: check, points: 10, limits: {lines: 25, complexity: 20, nesting: 4, parameters: 5}}";
const JACOCO: &str = "test -f /usr/share/java/org.jacoco.agent.rt.jar";

pub fn tests() -> Vec<Trial> {
    vec![
        test("platforms::each_limit_is_exact_and_names_the_function", &["lizard"], exact_limits),
        test("platforms::a_student_cannot_switch_the_limits_off", &["lizard"], no_way_round),
        test("platforms::only_the_students_own_code_is_measured", &["lizard"], own_code),
        test("platforms::limits_skip_what_is_as_it_was_handed_out", &["lizard"], template_limits),
        test("platforms::coverage_skips_what_is_as_it_was_handed_out", &["lizard"], template_lines),
        test("platforms::a_missing_lizard_is_not_a_zero", &[], missing_lizard),
        test("platforms::a_missing_python_tool_is_not_a_zero", &["python3"], missing_python_tool),
        test("platforms::jacoco_measures_a_real_run", &["javac", JACOCO], jacoco),
        test(
            "platforms::the_example_class_scores_the_same_from_every_platform",
            &["python3", "javac", "cc", "node"],
            example_class,
        ),
        test("platforms::java_from_canvas_compiles", &["javac"], java_from_canvas),
        test("platforms::the_autograders_scripts_pass_shellcheck", &["shellcheck"], shellcheck),
    ]
}

fn course(more: &str) -> Scratch {
    let scratch = Scratch::new();
    let engine =
        if more.contains("engine:") { "" } else { "engine: {run: gamespec engine mancala}" };
    scratch.write("course/gamespec.yaml", format!("game: mancala\n{engine}\n{more}\n"));
    scratch
}

const GRADE: [&str; 6] =
    ["grade", "course/gamespec.yaml", "class", "--out", "out", "--uncontained"];

fn result(scratch: &Scratch, student: &str) -> Value {
    serde_json::from_str(&scratch.read(&format!("out/results/{student}.json"))).unwrap()
}

/// The last part of the grade.
fn check(scratch: &Scratch, student: &str) -> Value {
    result(scratch, student)["parts"].as_array().unwrap().last().unwrap().clone()
}

/// Four methods, each `over` past one limit.
fn python(over: usize) -> String {
    let nested = (0..4 + over).map(|depth| format!("        {}if a:\n", "    ".repeat(depth)));
    let parameters: Vec<_> = (0..5 + over).map(|number| format!("p{number}")).collect();
    [
        "class Board:\n    def long(self):\n        # Comments and blank lines are free.\n\n",
        &"        a = 1\n".repeat(24 + over),
        &format!("    def branchy(self, a):\n        return a{}\n", " or a".repeat(19 + over)),
        &format!(
            "    def deep(self, a):\n{}{}pass\n",
            nested.collect::<String>(),
            "    ".repeat(6 + over)
        ),
        &format!("    def wide(self, {}):\n        pass\n", parameters.join(", ")),
    ]
    .concat()
}

fn exact_limits() {
    let scratch = course(&format!("checks: [{LIMITS}]"));
    let rust = "impl B { fn wide(&mut self, a: u8, b: u8, c: u8, d: u8, e: u8) {} }";
    let java = "class B { void wide(int self, int b, int c, int d, int e, int f) {} }";
    scratch.write("class/at/board.py", python(0)).write("class/at/board.rs", rust);
    scratch.write("class/over/a, \"b\".py", python(1)).write("class/over/src/B.java", java);
    scratch.gamespec(GRADE).exits(0);
    assert_eq!(check(&scratch, "at")["summary"], "5 functions, none over a limit");
    assert_eq!(
        (check(&scratch, "at")["score"].as_f64(), check(&scratch, "over")["score"].as_f64()),
        (Some(10.0), Some(0.0))
    );
    let expected = [
        "a, \"b\".py:2 long: lines 26 (limit 25)",
        "a, \"b\".py:30 branchy: complexity 21 (limit 20)",
        "a, \"b\".py:32 deep: nesting 5 (limit 4)",
        "a, \"b\".py:39 wide: parameters 6 (limit 5)",
        "src/B.java:1 B::wide: parameters 6 (limit 5)",
    ];
    assert_eq!(check(&scratch, "over")["details"], Value::from(&expected[..]));
}

fn no_way_round() {
    let scratch = course(&format!(
        "engine: {{build: rm -f wide.py, run: gamespec engine mancala}}\nchecks: [{LIMITS}]"
    ));
    let wide = "def wide(a, b, c, d, e, f):\n    pass\n";
    let tricks = [
        ("forgives", "wide.py", wide.replace("pass", "# #lizard forgives\n    pass")),
        ("generated", "wide.py", format!("# GENERATED CODE\n{wide}")),
        ("whitelist", "wide.py", wide.to_owned()),
        ("hidden", ".hidden/wide.py", wide.to_owned()),
    ];
    for (student, file, source) in &tricks {
        scratch.write(&format!("class/{student}/{file}"), source);
        scratch.write(&format!("class/{student}/fine.py"), "def fine():\n    pass\n");
    }
    scratch
        .write("class/whitelist/whitelizard.txt", "wide\n")
        .write("class/whitelist/.gitignore", "wide.py\n");
    scratch.gamespec(GRADE).exits(0);
    for (student, ..) in tricks {
        assert_eq!(check(&scratch, student)["summary"], "2 functions, 1 over a limit", "{student}");
    }
}

fn own_code() {
    let ignoring = LIMITS.replace("limits", "ignore: [tests], limits");
    let scratch = course(&format!("overlay: [given]\nchecks: [{ignoring}]"));
    scratch
        .write("course/given/adapter.py", python(1))
        .write("class/ana/board.py", python(0))
        .write("class/ana/tests/test_board.py", python(1))
        .write("class/bo/notes.txt", "I ran out of time.");
    scratch.gamespec(GRADE).exits(0);
    assert_eq!(check(&scratch, "ana")["score"], 10.0);
    assert_eq!(check(&scratch, "bo")["score"], 0.0);
    assert_eq!(check(&scratch, "bo")["summary"], "there are no source files to measure");
}

const HANDED_OUT: &str = "class Game {
    @Override
    public String greet(int a, int b) {
        if (a > b) return \"Grüß\"; // TODO
        return \"\";
    }
}
";

fn template_limits() {
    let checks = "checks: [{name: style, points: 10, limits: {parameters: 1}}]";
    let scratch = course(&format!("template: handout\n{checks}"));
    let with_own = |code: &str| code.replacen('{', "{\n  void own() {}", 1);
    let reformatted = "class Game {\r\n\t@Override public\r\n\tString greet( int a,\r\n int b )\r\n{\r\n\
        /* mine */ if(a>b) {\r\n return \"Grüß\";\r\n}\r\n return \"\"; } }";
    let latin: Vec<_> = with_own(reformatted).chars().map(|letter| letter as u8).collect();
    let server = "def serve(a, b):\n    return a\n";
    scratch
        .write("course/handout/v1/src/Game.java", HANDED_OUT)
        .write("course/handout/v1/server.py", server)
        .write("class/changed/Game.java", with_own(&HANDED_OUT.replace("a > b", "a >= b")))
        .write("class/idle/Game.java", HANDED_OUT)
        .write("class/tidy/project/code/Game.java", latin)
        .write("class/tidy/project/web.py", server.replace("    ", "\t"));
    let summaries = || {
        scratch.gamespec(GRADE).exits(0);
        ["changed", "idle", "tidy"].map(|student| check(&scratch, student)["summary"].clone())
    };
    let expected = [
        "2 functions besides the template's, 1 over a limit",
        "there are no functions to measure besides the template's",
        "1 function besides the template's, none over a limit",
    ];
    assert_eq!(summaries(), expected);

    let list = scratch.gamespec(["fingerprint", "course/handout"]).exits(0).stdout;
    assert!(!list.contains("return"), "{list}");
    // No result is kept from before the template changed.
    scratch.write("course/handout/v1/server.py", server.replace("return a", "return b"));
    assert_eq!(summaries()[2], "2 functions besides the template's, 1 over a limit");

    let assignment = scratch.read("course/gamespec.yaml").replace("handout", "list.txt");
    scratch.write("course/list.txt", list).write("course/gamespec.yaml", assignment);
    assert_eq!(summaries(), expected);
}

fn template_lines() {
    let check_of =
        "{name: c, points: 10, run: cp given report, coverage: {report: report, branches: 100}}";
    let scratch = course(&format!("template: handout\nchecks: [{check_of}]"));
    let own = "{\n  int own(int a) { return a > 0 ? 1 : 0; }";
    let lcov = "SF:src/kalah/Game.java\nBRDA:2,0,0,1\nBRDA:2,0,1,1\nBRDA:5,0,0,1\nBRDA:5,0,1,0\n\
                SF:src/Web.java\nBRDA:1,0,0,0\n";
    let jacoco = r#"<report><package name="kalah"><sourcefile name="Game.java">
        <line nr="2" mb="0" cb="2"/><line nr="5" mb="1" cb="1"/></sourcefile></package></report>"#;
    let web = "class Web { int port = System.in == null ? 1 : 2; }";
    scratch.write("course/handout/Game.java", HANDED_OUT).write("course/handout/Web.java", web);
    for (format, report) in [("lcov", lcov), ("jacoco", jacoco)] {
        for (student, test) in [("same", "a > b"), ("changed", "a < b")] {
            let game = HANDED_OUT.replacen('{', own, 1).replace("a > b", test);
            scratch
                .write(&format!("class/{student}-{format}/src/kalah/Game.java"), game)
                .write(&format!("class/{student}-{format}/src/Web.java"), web)
                .write(&format!("class/{student}-{format}/given"), report);
        }
    }
    scratch.gamespec(GRADE).exits(0);
    for format in ["lcov", "jacoco"] {
        assert_eq!(check(&scratch, &format!("same-{format}"))["score"], 10.0);
        let missed = check(&scratch, &format!("changed-{format}"))["details"].to_string();
        assert!(
            missed.ends_with("Game.java: 3 of 4 branches covered; missed on line 5\"]"),
            "{missed}"
        );
    }
}

fn missing_lizard() {
    let scratch = course(&format!("checks: [{LIMITS}]"));
    scratch.write("class/ana/board.py", python(0));
    let binary = std::path::Path::new(crate::support::BINARY);
    Ran::of(scratch.command(binary).args(GRADE).env("PATH", binary.parent().unwrap()))
        .says("pip install lizard");
    assert_eq!(result(&scratch, "ana")["score"], Value::Null);
}

fn missing_python_tool() {
    let scratch = course("checks: [{name: tests, points: 10, run: python3 -m pytest}]");
    scratch.write("class/ana/board.py", python(0));
    // A new environment has no packages, whatever this machine has.
    let line = format!(
        "python3 -m venv --without-pip bare && PATH=$PWD/bare/bin:$PATH gamespec {}",
        GRADE.join(" ")
    );
    Ran::of(scratch.command("sh").args(["-c", &line])).says("the Python package `pytest`");
    assert_eq!(result(&scratch, "ana")["score"], Value::Null);
}

/// Debian has JaCoCo's libraries but not its command, so this writes the report.
const REPORTER: &str = r#"
import java.io.*;
import org.jacoco.core.analysis.*;
import org.jacoco.core.tools.ExecFileLoader;

public class Reporter {
    public static void main(String[] arguments) throws Exception {
        var run = new ExecFileLoader();
        run.load(new File("jacoco.exec"));
        var coverage = new CoverageBuilder();
        new Analyzer(run.getExecutionDataStore(), coverage).analyzeAll(new File("classes"));
        var report = new org.jacoco.report.xml.XMLFormatter().createVisitor(new FileOutputStream("jacoco.xml"));
        report.visitInfo(run.getSessionInfoStore().getInfos(), run.getExecutionDataStore().getContents());
        report.visitBundle(coverage.getBundle("kalah"), null);
        report.visitEnd();
    }
}"#;

fn jacoco() {
    let jars = ["org.jacoco.agent.rt", "org.jacoco.core", "org.jacoco.report", "asm-all"];
    let jars = jars.map(|jar| format!("/usr/share/java/{jar}.jar")).join(":");
    let scratch = course(&format!(
        "overlay: [given]
checks:
  - name: coverage
    points: 10
    run: >-
      javac --release 11 -g -d classes Board*.java &&
      jar cfm agent.jar manifest &&
      java -javaagent:agent.jar=includes=Board* -cp classes:{jars} BoardTest &&
      java -cp {jars} Reporter.java
    coverage: {{report: jacoco.xml, branches: 80}}
    ignore: ['*Test.java']"
    ));
    scratch.write("course/given/Reporter.java", REPORTER);
    scratch.write("course/given/manifest", "Premain-Class: org.jacoco.agent.rt.internal.PreMain\n");
    let board =
        "class Board { static int sign(int n) { if (n > 0) return 1; return n < 0 ? -1 : 0; } }";
    for (student, cases) in [("some", "1, 0"), ("all", "1, 0, -1")] {
        let tests = format!(
            "class BoardTest {{ public static void main(String[] a) {{ for (int n : new int[] {{{cases}}}) Board.sign(n); }} }}"
        );
        scratch.write(&format!("class/{student}/Board.java"), board);
        scratch.write(&format!("class/{student}/BoardTest.java"), tests);
    }
    scratch.gamespec(GRADE).exits(0);
    let some = check(&scratch, "some");
    assert_eq!(some["summary"], "3 of 4 branches covered: 75%, and 80% is needed", "{some}");
    assert_eq!(some["details"][0], "Board.java: 3 of 4 branches covered; missed on line 1");
    assert_eq!(check(&scratch, "all")["score"], 10.0);
}

fn java_from_canvas() {
    let scratch =
        course("engine: {build: javac -encoding UTF-8 *.java, run: gamespec engine mancala}");
    let files: [(&str, &[u8]); 2] = [
        ("ana_1_7_Board-1.java", b"\xef\xbb\xbfpublic class Board { Pit pit; }"),
        ("ana_1_8_Pit-2.java", b"// By Ana Ru\xedz\npublic class Pit {}"),
    ];
    scratch.write("class", zip(files)).gamespec(GRADE).exits(0);
    assert_eq!(result(&scratch, "ana_1")["score"], 100.0);
}

/// Paths within a folder, with their contents.
type Files = Vec<(String, Vec<u8>)>;

fn files_in(folder: &std::path::Path) -> Files {
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        (file.relative_path().to_string_lossy().into_owned(), fs::read(file.path()).unwrap())
    };
    walk.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

fn example_class() {
    let (mut canvas, mut moodle, mut gradescope) = (Files::new(), Files::new(), Files::new());
    let (scratch, mut metadata) = (Scratch::new(), String::new());
    let folder = repository("examples/class/submissions");
    for (entry, id) in fs::read_dir(&folder).unwrap().zip(100..) {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        // This one hangs, which takes long and tells nothing about exports.
        if name == "emil" {
            continue;
        }
        let files = files_in(&path);
        // Canvas takes no folders, and marks the name of a file that is handed in again.
        if files.iter().any(|(file, _)| file.contains('/') || file.starts_with('.')) {
            canvas.push((format!("{name}_LATE_{id}_{id}_project.zip"), zip(files.clone())));
        } else {
            let upload = |(file, text): (String, _)| {
                (format!("{name}_{id}_{id}_{}", file.replacen('.', "-1.", 1)), text)
            };
            canvas.extend(files.iter().cloned().map(upload));
        }
        for (file, text) in files {
            scratch.write(&format!("plain/{name}/{file}"), &text);
            moodle.push((format!("{name}_{id}_assignsubmission_file/{file}"), text.clone()));
            gradescope.push((format!("export/submission_{id}/{file}"), text));
        }
        metadata += &format!("submission_{id}:\n  :submitters:\n  - :name: {name}\n");
    }
    gradescope.push(("export/submission_metadata.yml".to_owned(), metadata.into()));

    let assignment = repository("examples/class/assignment.yaml");
    let rows = |class: &std::path::Path| {
        // Otherwise each export would be added to the class.
        let _ = fs::remove_dir_all(scratch.path("out"));
        let mut grade = scratch.command(crate::support::BINARY);
        Ran::of(grade.arg("grade").args([&assignment, class]).args(&GRADE[3..])).exits(0);
        let without_id = |row: &str| {
            row.split_once(',')
                .map(|(name, rest)| format!("{},{rest}", name.split('_').next().unwrap()))
        };
        scratch.read("out/grades.csv").lines().filter_map(without_id).collect::<Vec<_>>()
    };
    let expected = rows(&scratch.path("plain"));
    assert!(expected.iter().any(|row| row.contains(",graded,100,")), "{expected:?}");
    for (platform, export) in [("canvas", canvas), ("moodle", moodle), ("gradescope", gradescope)] {
        assert_eq!(
            rows(&scratch.write(platform, zip(export)).path(platform)),
            expected,
            "{platform}"
        );
    }
}

fn shellcheck() {
    let scripts =
        ["run_autograder", "setup.sh"].map(|name| format!("src/tool/grading/gradescope/{name}"));
    Ran::of(Scratch::new().command("shellcheck").args(scripts.map(|path| repository(&path))))
        .exits(0);
}
