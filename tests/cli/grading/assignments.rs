//! The keys of the assignment file, its mistakes, and the dry run.

use rstest::rstest;

use super::*;

#[rstest]
#[case("points: {sow: 5, captur: 5}")]
#[case("points: {sow: 5, end-game: 5}")]
#[case("leave_out: [nothing]")]
#[case("points: {sow: 5, Sow: 5}")]
#[case("points: {sow: 5, explore: 5}")]
#[case("points: {sow: -1}")]
#[case("points: {sow: 0.125}")]
#[case("checks: [{name: tidy, points: 0.125, run: 'true'}]")]
#[case("points: {sow: 0}")]
#[case("hidden: [secrt]")]
#[case("overlay: [adaptr]")]
#[case("adapters: adaptrs")]
#[case("readable: [class/ann]")]
#[case("limits: {memory: 5}")]
#[case("limits: {processes: 0}")]
#[case("checks: [{name: sow, points: 1, run: 'true'}]")]
#[case("reference: 'true'")]
#[case("engine: [{run: a}, {when: b, run: c}]")]
#[case("engine: {run: ''}")]
fn a_mistake_in_the_assignment_stops_before_any_grade(#[case] lines: &str) {
    let scratch = course(lines);
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(2).prints_as_before();
    assert!(!scratch.path("out/grades.csv").exists());
}

#[test]
fn a_rule_without_points_is_worth_nothing_and_the_instructor_is_told() {
    let scratch = course(&format!("{RUN}points: {{capture: 9}}"));
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(0).prints_as_before();
    assert_eq!(rows(&scratch), ["ann,graded,9,9,0,9"]);
}

#[test]
fn a_scenario_that_the_reference_fails_is_pointed_out() {
    let scratch = course(RUN);
    scratch.write(
        "specs/rules.yaml",
        SPECS.replace("then: {south_store: 7}", "then: {south_store: 8}"),
    );
    submit(&scratch, "ann", &engine(""));
    grade(&scratch).exits(0).prints_as_before();
}

#[test]
fn the_instructors_files_replace_the_students_in_the_copy_only() {
    let scratch = course(&format!("{RUN}overlay: [trusted]\nadapters: adapters"));
    scratch.write("trusted/run.sh", "sh lib/start.sh").write("trusted/lib/start.sh", "sh game.sh");
    for name in ["ann", "bo"] {
        submit(&scratch, name, &engine(""));
        scratch.write(&format!("class/{name}/lib"), "in the way");
    }
    scratch.write("class/ann/game.sh", engine("empty-capture"));
    scratch
        .write("class/bo/odd.sh", engine("empty-capture"))
        .write("adapters/Bo/run.sh", "sh odd.sh");
    scratch.write("adapters/bob/run.sh", "");
    grade(&scratch).exits(0).prints_as_before();
    assert_eq!(rows(&scratch), ["ann,graded,83.33,100,50,33.33", "bo,graded,83.33,100,50,33.33"]);
    assert_eq!(scratch.read("class/ann/run.sh"), engine(""));
}

#[test]
fn a_submission_that_still_waits_for_its_adapter_gets_no_zero() {
    let scratch = course(&format!("{RUN}adapters: adapters"));
    std::fs::create_dir(scratch.path("adapters")).unwrap();
    scratch.write("class/ann/odd.sh", engine(""));
    grade(&scratch).exits(2).prints_as_before();
    scratch.write("adapters/ann/run.sh", "sh odd.sh");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50"]);
}

#[test]
fn lines_may_name_the_instructors_files_by_absolute_path() {
    let scratch = course("");
    let tools = scratch.path("my tools").display().to_string();
    scratch.write("my tools/start.sh", "sh copied.sh").write("my tools/adapter.sh", engine(""));
    assign(
        &scratch,
        &format!(
            "engine:\n  build: cp '{tools}/adapter.sh' copied.sh\n  run: sh \"{tools}/start.sh\""
        ),
    );
    submit(&scratch, "ann", "");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,50,50"]);

    scratch.write("my tools/start.sh", "exit 1");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,did_not_start,0,100,0,0"]);
}

#[test]
fn a_dry_run_confirms_full_marks_or_says_what_is_missing() {
    let scratch = course(RUN);
    let dry_run = || scratch.gamespec(["grade", "assignment.yaml", "solution", "--dry-run"]);
    dry_run().exits(2).prints_as_before();
    scratch.write("solution/run.sh", engine(""));
    dry_run().exits(0).prints_as_before();
    scratch.write("solution/run.sh", engine("empty-capture"));
    dry_run().exits(1).prints_as_before();
}

#[rstest]
fn the_written_assignment_works_as_it_is_and_with_its_comments_taken_up(
    #[values("mancala", "cannon", "war")] game: &str,
) {
    let scratch = Scratch::new();
    scratch.gamespec(["assignment", "--game", game]).exits(0);
    scratch.gamespec(["assignment"]).exits(2).prints_as_before();
    scratch.write("class/ann/notes.txt", "");
    grade(&scratch).exits(0);

    let is_setting = |line: &&str| {
        line.starts_with(|first: char| first == ' ' || first.is_lowercase())
            && line.contains(": ") | line.ends_with(':')
    };
    let written = scratch.read("assignment.yaml");
    let lines =
        written.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
    let needs_more = |line: &&str| {
        ["reference", "specs", "hidden", "waive", "leave_out"]
            .iter()
            .any(|key| line.starts_with(key))
    };
    let all: Vec<_> = lines.filter(|line| !needs_more(line)).collect();
    scratch
        .write("assignment.yaml", all.join("\n"))
        .write("adapter/a", "")
        .write("handout/a.py", "")
        .write("adapters/ann/a", "");
    grade(&scratch).exits(0).never_says("warning");
    assert!(scratch.read("out/grades.csv").contains(",explore,style,readme\n"));
}

/// A game of the instructor's own, whose engine counts from 0 and adds `step` at each move.
fn counter(step: u32) -> String {
    format!(
        r#"while read -r request; do
    id=${{request#*'"id":'}}; id=${{id%%[,\}}]*}}
    case $request in
    *'"hello"'*) reply='"ops":["start","move","moves"]' ;;
    *'"start"'*) n=0; reply='"state":{{"n":0}}' ;;
    *'"moves"'*) reply='"moves":["up"]' ;;
    *) n=$((n < 2 ? n + 1 : n + {step})); reply='"legal":true,"state":{{"n":'$n'}}' ;;
    esac
    echo '{{"id":'$id,$reply'}}'
done"#
    )
}

#[test]
fn an_own_game_is_graded_against_its_scenarios_and_its_reference() {
    let scratch = Scratch::new();
    let scenario = "{name: up, given: start, when: up, then: {n: 1}}";
    scratch
        .write("course/specs.yaml", format!("game: counter\nrule: count\nscenarios: [{scenario}]"));
    scratch.write("course/reference.sh", counter(1));
    submit(&scratch, "ann", &counter(1));
    submit(&scratch, "bo", &counter(2));
    let grade = |lines: &str, flags: &[&str]| {
        scratch.write(
            "course/gamespec.yaml",
            format!("game: counter\nspecs: specs.yaml\n{RUN}{lines}"),
        );
        scratch.gamespec([&["grade", "course", "class", "--out", "out"], flags].concat())
    };
    grade("", &[]).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,100,100", "bo,graded,100,100,100"]);

    let explore = "explore: {points: 5, requests: 100}\n";
    let searched = ["ann,graded,105,105,100,5", "bo,graded,100,105,100,0"];
    grade(explore, &[]).exits(2).prints_as_before();
    grade(explore, &["--reference", "false"]).exits(2).prints_as_before();
    grade(explore, &["--reference", "sh course/reference.sh"]).exits(0);
    assert_eq!(rows(&scratch), searched);
    let with_key = format!("{explore}reference: sh reference.sh");
    grade(&with_key, &[]).exits(0);
    assert_eq!(rows(&scratch), searched);

    scratch.write("course/reference.sh", counter(2));
    grade(&with_key, &[]).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,100,105,100,0", "bo,graded,105,105,100,5"]);
}
