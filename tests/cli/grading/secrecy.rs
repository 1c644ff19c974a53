//! Hidden scenarios count, and stay hidden.

use rstest::rstest;

use super::*;

/// `empty-capture` fails it. No other position has a store of 23.
const HIDDEN: &str = "\
game: mancala
rule: capture
scenarios:
  - name: zebra crossing
    given: {south: [1, 0, 1, 1, 1, 1], north: [1, 1, 1, 1, 0, 1], south_store: 23, north_store: 15, turn: south}
    when: 1
    then: {south_store: 23}
";

#[rstest]
fn nothing_of_a_hidden_scenario_reaches_its_student(
    #[values("secret", "specs/secret")] folder: &str,
) {
    let check = "checks: [{name: tidy, points: 0, run: 'cat seen; false'}]\nexplore: {points: 0}";
    let scratch =
        course(&format!("{RUN}hidden: [{folder}]\npoints: {{sow: 5, capture: 10}}\n{check}"));
    scratch.write(&format!("{folder}/giraffe.yaml"), HIDDEN);
    // It prints every request, and at each start all that it has kept from before.
    let telltale =
        format!("cat seen >&2; tee -a seen | sed -u 'w /dev/stderr' | {}", engine("empty-capture"));
    submit(&scratch, "ann", &telltale);
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,10,15,5,5,0,0"]);
    let given = handed_back(&scratch, "ann").replace(['\\', '"'], "").replace("&#34;", "");
    assert!(given.contains("south_store:7") && given.contains("(hidden: 0 of 1)"));
    for secret in ["zebra", "giraffe", "south_store:23", "expected 23"] {
        assert!(!given.contains(secret), "{secret}");
    }
    assert!(scratch.read("out/class.html").contains("zebra crossing"));
}

#[test]
fn a_class_graded_on_hidden_scenarios_alone_learns_only_its_counts() {
    let scratch = course(&format!("{RUN}hidden: [specs]\n"));
    submit(&scratch, "ann", &engine("empty-capture"));
    submit(
        &scratch,
        "bo",
        "read hello; echo '{\"id\":1,\"ops\":[\"set\",\"start\"]}'; read it; echo $it >&2",
    );
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,83.33,100,50,33.33", "bo,did_not_start,0,100,0,0"]);
    assert!(!handed_back(&scratch, "ann").contains("takes nothing"));
    assert!(!handed_back(&scratch, "bo").contains("seeds"));
}

#[rstest]
#[case::side_by_side("class", "out", "secret")]
#[case::all_in_the_class("class", "class/out", "class/secret")]
#[case::all_in_the_results("out/class", "out", "out/secret")]
#[case::all_in_a_readable_folder("tools/class", "tools/out", "tools/secret")]
#[case::results_beside_the_assignment("class", ".", "secret")]
fn secrets_stay_unreadable_wherever_they_lie(
    #[case] class: &str,
    #[case] out: &str,
    #[case] hidden: &str,
) {
    let scratch = course("");
    let root = scratch.path("").display().to_string();
    // A line that names a path opens it, but never a secret one.
    let build = format!("sh look.sh {root}{hidden} {root}{class}/bo {root}{out}/results");
    let lines = format!(
        "engine: {{build: {build}, run: sh run.sh gamespec engine}}\nhidden: [{hidden}]\nreadable: [tools]\noverlay: [tools]"
    );
    assign(&scratch, &lines);
    scratch.write(&format!("{hidden}/giraffe.yaml"), HIDDEN).write("tools/tool.txt", "allowed\n");
    scratch
        .write(&format!("{out}/results/old.json"), "zebra")
        .write(&format!("{class}/bo/look.sh"), "# zebra");
    let look = format!(
        "cat {root}tools/tool.txt {root}specs/rules.yaml {root}assignment.yaml $1/giraffe.yaml $2/look.sh $3/old.json */*.yaml */*/*; exit 1"
    );
    scratch.write(&format!("{class}/ann/look.sh"), look);
    scratch
        .gamespec(["grade", "assignment.yaml", class, "--out", out])
        .exits(0)
        .says("2 submissions");
    let seen = scratch.read(&format!("{out}/results/ann.json"));
    assert!(seen.contains("allowed"), "{seen}");
    assert!(!seen.contains("zebra") && !seen.contains("game: mancala"), "{seen}");
}

#[test]
fn results_are_never_written_into_a_submission() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine(""));
    for out in ["class", "class/ann/out"] {
        grade_into(&scratch, out, &[]).exits(2).says("a folder of its own");
    }
    assert_eq!(std::fs::read_dir(scratch.path("class/ann")).unwrap().count(), 1);
}

#[test]
fn a_submissions_own_assignment_file_changes_nothing() {
    let scratch = course(RUN);
    submit(&scratch, "ann", &engine("empty-capture"));
    let own = "game: mancala\nengine: {run: gamespec engine mancala}\npoints: {sow: 100}\n";
    scratch.write("class/ann/gamespec.yaml", own).write("class/bo/gamespec.yaml", own);
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,graded,83.33,100,50,33.33", "bo,did_not_start,0,100,0,0"]);

    assign(&scratch, "");
    grade(&scratch).exits(0);
    assert_eq!(rows(&scratch), ["ann,no_engine,0,100,0,0", "bo,no_engine,0,100,0,0"]);
}
