//! The autograder, unpacked and run as Gradescope would.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{BINARY, Ran, Scratch};
use crate::{CAN_BE_PACKED, test};

#[path = "../cli/platforms/course.rs"]
mod course;
use course::{CORRECT, HALF_RIGHT, course, scores};

pub fn tests() -> Vec<Trial> {
    let tests: [(&str, fn()); 8] = [
        ("the_autograder_gives_the_scores_that_grade_gives", same_scores),
        ("lateness_and_overrides_reach_the_autograder", adjustments),
        ("results_are_written_when_time_runs_out", out_of_time),
        ("a_check_that_hangs_costs_only_its_own_points", hanging_check),
        ("a_fault_of_the_image_leaves_no_score", faulty_image),
        ("the_setup_script_installs_what_the_assignment_calls", setup_script),
        ("what_would_not_work_on_gradescope_is_refused", refusals),
        ("without_an_engine_key_it_installs_the_starters_tools", starters_tools),
    ];
    tests.map(|(name, body)| test(format!("gradescope::{name}"), &[CAN_BE_PACKED], body)).into()
}

/// Packs the course, and unpacks it.
fn autograder(course: &Scratch, flags: &[&str]) -> Scratch {
    course.gamespec([&["gradescope", "course/gamespec.yaml"], flags].concat()).exits(0);
    let root = Scratch::new();
    let mut zip = zip::ZipArchive::new(File::open(course.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(root.path("source")).unwrap();
    fs::copy(root.path("source/run_autograder"), root.path("run_autograder")).unwrap();
    fs::set_permissions(root.path(""), PermissionsExt::from_mode(0o755)).unwrap();
    root
}

/// With no other `gamespec` on PATH than the packed one.
fn submit(root: &Scratch, engine: &str) -> (Ran, Value) {
    root.write("submission/engine.sh", engine);
    let ran = Ran::of(root.command("bash").arg("run_autograder").env("PATH", "/usr/bin:/bin"));
    (ran, serde_json::from_str(&root.read("results/results.json")).unwrap())
}

fn same_scores() {
    let course = course("engine: {build: sh -n engine.sh, run: sh engine.sh gamespec engine}");
    // The hidden scenarios lie outside the assignment's folder.
    fs::rename(course.path("course/hidden"), course.path("hidden")).unwrap();
    let assignment = course.read("course/gamespec.yaml").replace("[hidden]", "[../hidden]");
    course.write("course/gamespec.yaml", assignment).write("course/solution.sh", CORRECT);
    let root = autograder(&course, &[]);
    assert!(!root.path("source/course/course/solution.sh").exists());
    Ran::of(root.command("bash").arg("source/setup.sh")).exits(0).says("gamespec");

    let (ran, results) = submit(&root, HALF_RIGHT);
    ran.exits(0);
    let row =
        |test: &Value| json!([test["number"], test["name"], test["score"], test["max_score"]]);
    let rows: Vec<_> = results["tests"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(rows, [json!(["1", "start", 30.0, 30.0]), json!(["2", "invalid-move", 0.0, 70.0])]);
    assert_eq!(results["score"], 30.0);
    assert!(!results.to_string().contains("secret refusal"));

    let (ran, results) = submit(&root, "if List<Pit> then (");
    ran.exits(0);
    assert_eq!((&results["score"], &results["output_format"]), (&json!(0.0), &json!("text")));
    assert!(results["output"].as_str().unwrap().to_lowercase().contains("syntax error"));

    // Without root or a sandbox, nothing keeps a program from its own user's files.
    if rustix::process::geteuid().is_root() {
        let (hidden, forged) =
            (root.path("source/course/hidden/refusal.yaml"), root.path("results/x"));
        assert!(hidden.exists());
        let prying = format!("cat {hidden:?} || touch {forged:?} || {CORRECT}");
        assert_eq!(submit(&root, &prying).1["score"], 100.0);

        // Where there is no sandbox, the user that `run_autograder` names is the only protection.
        root.write("class/ana/engine.sh", prying);
        let grade = "grade source/course/course/gamespec.yaml class --out out --uncontained";
        let tools = root.path("tools");
        fs::create_dir(&tools).unwrap();
        fs::copy(BINARY, tools.join("gamespec")).unwrap();
        let mut command = root.command(BINARY);
        command.args(grade.split(' ')).env("PATH", format!("{}:/usr/bin:/bin", tools.display()));
        Ran::of(command.env("GAMESPEC_RUN_AS", "65534:65534")).exits(0);
        assert_eq!(scores(&root), ["ana,graded,100"]);
        assert!(!forged.exists());
    }
}

fn adjustments() {
    let course = course("late: {penalty: 10}\noverrides: overrides.csv\n");
    course.write("course/overrides.csv", "submission,score,comment\nbli@example.edu,55,by hand\n");
    let root = autograder(&course, &[]);
    let results_of = |name: &str, email: &str, time: &str| {
        let metadata = json!({
            "id": 1, "created_at": time, "users": [{"name": name, "email": email}],
            "assignment": {"due_date": "2026-03-02T23:59:00.000000-08:00"},
        });
        submit(root.write("submission_metadata.json", metadata.to_string()), CORRECT).1
    };
    let on_time = results_of("Ana Ruiz", "aruiz@example.edu", "2026-03-03T07:59:10.000000Z");
    assert_eq!(on_time["score"], 100.0);
    let late = results_of("Ana Ruiz", "aruiz@example.edu", "2026-03-03T00:00:00.000000-08:00");
    assert_eq!(late["score"], 90.0);
    assert_eq!(late["output"], "Handed in late: 10% off (-10 points)");
    let set = results_of("Bo Li", "bli@example.edu", "2026-03-01T10:00:00.000000-08:00");
    assert_eq!(set["score"], 55.0);
    assert!(set["output"].as_str().unwrap().ends_with("by hand"));
}

fn out_of_time() {
    let course = course("checks: [{name: tests, points: 1, run: sleep 100}]");
    let root = autograder(&course, &["--minutes", "0.0001"]);
    let (ran, results) = submit(&root, CORRECT);
    ran.exits(0);
    assert_eq!(results["score"], 0);
    assert!(results["output"].as_str().unwrap().starts_with("Time ran out"));
}

fn hanging_check() {
    let course = course("checks: [{name: tests, points: 1, run: sleep 100}]");
    let root = autograder(&course, &["--minutes", "0.5"]);
    assert_eq!(submit(&root, CORRECT).1["score"], 100.0);
}

fn faulty_image() {
    let course = course("engine: {build: no-such-compiler, run: sh engine.sh}");
    let root = autograder(&course, &[]);
    let (ran, results) = submit(&root, CORRECT);
    ran.exits(2).says("no-such-compiler");
    assert!(results.get("score").is_none() && results.get("tests").is_none(), "{results}");
}

fn setup_script() {
    let course = course("engine: {build: javac *.java, run: java -cp .:/opt/kit.jar Adapter}");
    course.write("more.sh", "echo more\r\n");
    let root = autograder(&course, &["--setup", "more.sh"]);
    let setup = root.read("source/setup.sh");
    assert!(setup.contains("need javac openjdk-17-jdk-headless") && !setup.contains("gcc"));
    assert!(setup.ends_with("bash course-setup.sh\n"));
    assert_eq!(root.read("source/course-setup.sh"), "echo more\n");
}

fn starters_tools() {
    let setup = autograder(&course("# no engine:"), &[]).read("source/setup.sh");
    for line in ["need javac ", "need cc ", "need node ", "need python3 "] {
        assert!(setup.contains(line), "{line}is missing from:\n{setup}");
    }
    assert!(!setup.contains("need cargo"));
}

fn refusals() {
    let course = course("");
    let pack =
        |flags: &[&str]| course.gamespec([&["gradescope", "course/gamespec.yaml"], flags].concat());
    let program = fs::read(BINARY).unwrap();
    let (mut newer, mut arm) = (program.clone(), program[..4096].to_vec());
    arm[18] = 183;
    course.write("arm", arm).write("script", "#!/bin/sh\n");
    pack(&["--binary", "arm"]).exits(2).says("another processor");
    pack(&["--binary", "script"]).exits(2).says("not a 64-bit Linux program");
    if cfg!(target_env = "gnu") {
        let version = program.windows(11).position(|bytes| bytes == b"GLIBC_2.17\0").unwrap();
        newer[version + 8..version + 10].copy_from_slice(b"99");
        course.write("newer", newer);
        pack(&["--binary", "newer"]).exits(2).says("needs glibc 2.99, and the image has 2.35");
    }
    course.write("course/hidden/refusal.yaml", "scenarios: [");
    pack(&[]).exits(2).says("refusal.yaml");
    assert!(!course.path("autograder.zip").exists());
}
