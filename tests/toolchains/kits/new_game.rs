//! A game of one's own whose reference sends its schema and trace.

use libtest_mimic::Trial;

use super::{edit, needs};
use crate::support::{BINARY, Ran, Scratch, copy, fault_ids, reference, repository};
use crate::test;

/// The sample game, written apart from every reference. Its argument is the number of stones at
/// which it ends the game, which is 0 by the rules.
const ENGINE: &str = r#"
stones=0 turn=null winner=null
while read -r line; do
    field() { value=${line#*\"$1\":}; value=${value%%[,\}]*}; }
    field id; reply="{\"id\":$value"; field op
    case $value in
    '"hello"') echo "$reply,\"protocol\":1,\"ops\":[\"start\",\"set\",\"move\",\"moves\"]}"; continue ;;
    '"moves"')
        case $turn$stones in null*) all= ;; *\"1) all=1 ;; *\"2) all=1,2 ;; *) all=1,2,3 ;; esac
        echo "$reply,\"moves\":[$all]}"; continue ;;
    '"start"') stones=10 turn='"one"' winner=null ;;
    '"set"') field stones; stones=$value; field turn; turn=$value; field winner; winner=$value ;;
    *)  field by; by=$value; field move; legal=false
        if [ "$by" = "$turn" ] && [ "$value" -ge 1 ] && [ "$value" -le 3 ] && [ "$value" -le "$stones" ]; then
            legal=true stones=$((stones - value))
            if [ "$stones" -le "$1" ]; then turn=null winner=$by
            elif [ "$by" = '"one"' ]; then turn='"two"'
            else turn='"one"'; fi
        fi
        reply="$reply,\"legal\":$legal" ;;
    esac
    echo "$reply,\"state\":{\"stones\":$stones,\"turn\":$turn,\"winner\":$winner}}"
done
"#;

pub fn tests() -> Vec<Trial> {
    let each = ["python", "javascript", "java", "c", "cpp"].map(|language| {
        let name = format!("new_game::a_reference_in_{language}_gives_a_suite_and_a_diagnosis");
        test(name, needs(language), move || diagnoses(&laid_out(language)))
    });
    let claims: [(&str, fn()); 6] = [
        ("a_starter_has_the_boards_and_rules_but_nothing_secret", starter),
        ("audit_tries_mutants_and_the_authors_own_engines", audited),
        ("a_short_search_says_what_it_did_not_reach", short_search),
        ("the_bot_takes_the_winning_move_and_a_fault_is_served", served),
        ("the_oware_class_is_graded_with_boards_and_bugs", oware),
        ("a_reference_that_does_not_fit_its_schema_is_refused", misfit),
    ];
    let one = |(claim, body): (&str, fn())| test(format!("new_game::{claim}"), &["python3"], body);
    each.into_iter().chain(claims.map(one)).collect()
}

fn laid_out(language: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.gamespec(["init", language, ".", "--new-game", "stones"]).exits(0);
    scratch
}

pub fn diagnoses(scratch: &Scratch) {
    scratch.write("engine.sh", ENGINE).gamespec(["check"]).exits(0).says("5 scenarios");
    scratch.gamespec(["suite", "--out", "specs/generated.yaml"]).exits(0);
    scratch.gamespec(["run", "--engine", "sh engine.sh 0"]).exits(0);
    let report = scratch.gamespec(["run", "--engine", "sh engine.sh 1", "--format", "json"]);
    let diagnosis = &report.exits(1).json()["diagnosis"];
    assert_eq!(diagnosis["exact"], true, "{diagnosis}");
    assert_eq!(fault_ids(diagnosis), ["wins=true.if.left=1"]);
    let symptom = "You end the game too early if the move leaves 1 stone.";
    assert_eq!(diagnosis["faults"][0]["symptom"], symptom);
}

fn starter() {
    let scratch = laid_out("python");
    let hidden = "{game: stones, rule: start, scenarios: [{name: secret, given: start, then: {stones: 10}}]}";
    scratch.write("specs/private/a.yaml", hidden);
    edit(&scratch, "gamespec.yaml", "specs: [specs]", "specs: [specs]\nhidden: [specs/private]");
    scratch.write("specs/drawn.yaml", hidden.replace(", then: {stones: 10}", ""));
    scratch.write("specs/snapshots/drawn__secret.snap", "given\nstones: 10\nturn: one\n");
    scratch.gamespec(["init", "python", "class/ada"]).exits(0);
    assert!(scratch.read("class/ada/specs/snapshots/drawn__secret.snap").contains("stones: 10"));
    for folder in ["specs", "class/ada/specs"] {
        std::fs::remove_file(scratch.path(folder).join("drawn.yaml")).unwrap();
    }
    assert!(!scratch.path("class/ada/specs/private").exists());
    assert!(!scratch.read("class/ada/schema.yaml").contains("takes-too-many"));

    let mut run = scratch.command(BINARY);
    let ran = Ran::of(run.current_dir(scratch.path("class/ada")).args(["run", "--all"]));
    ran.exits(1).says("The mover takes one, two or three stones.").says("1 of 5 scenarios passed");
    scratch.gamespec(["grade", "gamespec.yaml", "class", "--out", "results"]).exits(0);
    assert!(scratch.read("results/grades.csv").contains("ada,graded,"));
}

fn audited() {
    let scratch = laid_out("python");
    scratch.write("engine.sh", ENGINE);
    let audit = || {
        let flags = ["--faulty", "early=sh engine.sh 2", "--faulty", "right=sh engine.sh 0"];
        scratch.gamespec([&["audit", "--format", "json"], &flags[..]].concat()).exits(1).json()
    };
    // Only the game of the last scenario comes to one stone.
    edit(&scratch, "specs/generated.yaml", "[3, 3, 3, 1]", "[3, 3, 1, 3]");
    let before = audit();
    assert_eq!(before["missed"], serde_json::json!(["early", "right"]));
    assert!(before["suggested"].as_str().unwrap().contains("catches early"), "{before}");
    scratch.gamespec(["suite", "--out", "specs/generated.yaml"]).exits(0);
    let again = scratch.gamespec(["suite", "--out", "gaps.yaml"]).exits(0);
    again.says("Wrote 0 scenarios").never_says("warning");
    let after = audit();
    assert_eq!(after["caught"], serde_json::json!(["takes-too-many", "early"]));
    let missed = |audit: &serde_json::Value| audit["mutants"]["missed"].as_array().unwrap().len();
    assert!(missed(&after) < missed(&before), "{after}");
    scratch.gamespec(["audit", "--faulty", "none=false"]).exits(2).says("plays no scenario");
}

fn short_search() {
    let scratch = laid_out("python");
    scratch.write("engine.sh", ENGINE);
    let explore = |requests| {
        scratch.gamespec(["explore", "--engine", "sh engine.sh 0", "--requests", requests])
    };
    explore("5").exits(0).says("the search did not reach").says("a move out of turn");
    explore("2000").exits(0).never_says("did not reach");

    scratch.write("course.yaml", "{game: othello, explore: {points: 10, requests: 100}}");
    let graded = scratch.write("class/ada/notes.txt", "").gamespec([
        "grade",
        "course.yaml",
        "class",
        "--out",
        "out",
    ]);
    graded.says("the search did not reach").says("a draw").says("more than 100 `requests`");
}

fn served() {
    let scratch = laid_out("python");
    let engine = reference("stones --reference 'python3 reference.py' --fault takes-too-many");
    scratch
        .gamespec(["run", "--engine", &engine])
        .exits(1)
        .says("You take more stones than are left.");
    // Whoever begins can always leave a multiple of four.
    let duel = ["tournament", "--bot", "a=alpha-beta", "--bot", "b=alpha-beta", "--format", "json"];
    let standings = &scratch.gamespec(duel).exits(0).json()["standings"];
    assert_eq!([&standings[0]["wins"], &standings[1]["wins"]], [1, 1]);
    let requests =
        r#"{"id":1,"op":"set","state":{"stones":7,"turn":"two"}}\n{"id":2,"op":"choose"}\n"#;
    let line =
        format!("printf '{requests}' | {}", reference("stones --reference 'python3 reference.py'"));
    Ran::of(scratch.command("sh").args(["-c", &line])).says(r#""move":3"#);
}

fn misfit() {
    for (file, old, new, cause) in [
        (
            "schema.yaml",
            "rule: take,",
            "rule: taek,",
            "the reference's schema: unknown rule `taek`",
        ),
        ("reference.py", r#"{"stones": 10"#, r#"{"heap": 10"#, "it has no `stones`"),
        ("reference.py", ", moves=moves", "", "the reference cannot answer `moves`"),
    ] {
        let scratch = laid_out("python");
        edit(&scratch, file, old, new);
        scratch.gamespec(["check"]).exits(2).says(cause).never_says("generated.yaml");
    }
}

fn oware() {
    let scratch = Scratch::new();
    copy(&repository("examples/oware"), &scratch.path(""));
    let graded = scratch.gamespec(["grade", "gamespec.yaml", "submissions", "--out", "results"]);
    let graded = graded.exits(0).says("You capture only the last pit, and not the run before it.");
    graded.says("You end the game before a store has 25 if the mover's store holds 24.");
    assert!(scratch.read("results/grades.csv").contains("ada-right,graded,100,"));
    assert!(scratch.read("results/reports/bo-one-pit.html").contains(r#"<div class="board "#));
    assert_eq!(scratch.read("results/review.csv").lines().count(), 1);
}
