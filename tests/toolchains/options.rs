//! A course's own rules, on Python engines that share no code with the reference.

use libtest_mimic::Trial;

use crate::support::{BINARY, Ran, Scratch, repository};

/// Between them, every value for which scenarios are derived. `benches/options.py` tries many more.
const RULE_SETS: [&str; 7] = [
    "mancala:capture=opposite-only,extra-turn=none,lap=skips-origin,relay=any",
    "mancala:pits=3,sweep=counted,end=mover-stuck,relay=own",
    "mancala:pits=12,sweep=to-emptier,illegal=forfeit,capture=always",
    "war:down=rank",
    "war:seats=2,down=3,move=round,deal=blocks",
    "war:down=0,move=round",
    "war:seats=2,down=2",
];

pub fn tests() -> Vec<Trial> {
    let test = |name: &str, body: fn()| crate::test(format!("options::{name}"), &["python3"], body);
    let holds = |rules: &'static str| {
        crate::test(format!("options::passes_and_is_recovered::{rules}"), &["python3"], move || {
            let scratch = Scratch::new();
            let mut bench = scratch.command("python3");
            bench.arg(repository("benches/options.py")).arg(BINARY);
            Ran::of(bench.args(["--no-neighbours", rules])).exits(0);
        })
    };
    let others = [
        test("a_waived_bad_move_is_never_sent", never_sent),
        test("either_reading_passes_and_a_mixture_fails", readings),
        test("a_class_is_graded_by_each_students_reading", graded_by_reading),
        test("what_a_solution_does_without_is_waived", does_without),
        test("a_solution_without_set_is_recovered_from_its_games", without_set),
        test("a_bug_in_the_solution_is_shown_and_never_absorbed", buggy_solution),
    ];
    RULE_SETS.map(holds).into_iter().chain(others).collect()
}

fn with_engines(engines: &[(&str, &str)]) -> Scratch {
    let (scratch, code) = (Scratch::new(), repository("tests/fixtures/mancala_options.py"));
    for (folder, arguments) in engines {
        let settings = "game: mancala\nengine:\n  run: sh run.sh\n";
        scratch
            .write(&format!("{folder}/engine.py"), std::fs::read(&code).unwrap())
            .write(&format!("{folder}/run.sh"), format!("exec python3 engine.py {arguments}\n"))
            .write(&format!("{folder}/gamespec.yaml"), settings);
    }
    scratch
}

fn run(arguments: &str, flags: &[&str]) -> (Scratch, Ran) {
    let scratch = with_engines(&[(".", arguments)]);
    let ran = scratch.gamespec(flags);
    (scratch, ran)
}

fn never_sent() {
    // The engine has a bug, so that the search shrinks and the diagnosis experiments.
    let engine = "north=capture=none spy=seen.txt";
    for (waived, sent) in [
        ("empty-pit,out-of-turn", ["after-end", "bad-pit"]),
        ("after-end,bad-pit", ["empty-pit", "out-of-turn"]),
    ] {
        let (scratch, ran) = run(&format!("'' {engine}"), &["run", "--waive", waived]);
        ran.exits(1).says("The waivers left out");
        scratch.gamespec(["explore", "--waive", waived, "--requests", "2000"]).exits(1);
        let seen = scratch.read("seen.txt");
        let kinds = std::collections::BTreeSet::from_iter(seen.lines());
        assert_eq!(Vec::from_iter(kinds), sent, "waiving {waived}");
    }
}

fn readings() {
    let rules = ["--rules", "capture=needs-opposite|always,sweep=to-owner|counted"];
    let flags = [&["run", "--format", "json"], &rules[..]].concat();
    for reading in ["capture=always,sweep=counted", "capture=needs-opposite,sweep=to-owner"] {
        let (scratch, ran) = run(reading, &flags);
        assert_eq!(ran.exits(0).json()["reading"], reading);
        scratch.gamespec([&["explore", "--requests", "1500"], &rules[..]].concat()).exits(0);
    }
    run("'' north=capture=always", &flags).1.exits(1);
    run("capture=none", &flags).1.exits(1);
}

fn graded_by_reading() {
    let class = [
        ("class/ana", "capture=always"),
        ("class/ben", "capture=needs-opposite"),
        ("class/cat", "'' north=capture=always"),
    ];
    let scratch = with_engines(&class);
    let keys = "game: mancala\nrules: capture=needs-opposite|always\nengine: {run: sh run.sh}\n";
    scratch.write("a.yaml", format!("{keys}scoring: cause\n"));
    scratch.gamespec(["grade", "a.yaml", "class", "--out", "out"]).exits(0);
    let grades = scratch.read("out/grades.csv");
    let is_full = |row: &str| row.split(',').nth(2) == Some("100");
    assert_eq!(
        Vec::from_iter(grades.lines().skip(1).map(is_full)),
        [true, true, false],
        "{grades}"
    );
    assert!(scratch.read("out/reports/ana.html").contains("capture=always"));
    assert_eq!(scratch.read("out/review.csv").lines().count(), 1);
}

/// The written file's keys, and whether the solution has full marks under it.
fn from_solution(arguments: &str, exit: i32) -> (Ran, Vec<String>) {
    let scratch = with_engines(&[("solution", arguments)]);
    let ran = scratch.gamespec(["assignment", "a.yaml", "--from", "solution"]).exits(exit);
    scratch.gamespec(["grade", "a.yaml", "solution", "--dry-run"]).exits(exit);
    let is_found = |line: &&str| line.starts_with("rules:") || line.starts_with("waive:");
    (ran, scratch.read("a.yaml").lines().filter(is_found).map(str::to_owned).collect())
}

fn does_without() {
    let (_, keys) = from_solution("capture=always no-moves no-turn careless=empty-pit,bad-pit", 0);
    assert_eq!(
        keys,
        ["rules: classroom,capture=always", "waive: [bad-pit, empty-pit, moves, turn]"]
    );
}

fn without_set() {
    let (_, keys) = from_solution("relay=any,sweep=to-emptier no-set no-seeds", 0);
    assert_eq!(keys, ["rules: classroom,relay=any,sweep=to-emptier", "waive: [seeds, set]"]);
}

fn buggy_solution() {
    let (ran, keys) = from_solution("sweep=counted north=extra-turn=none", 1);
    assert_eq!(keys, ["rules: classroom,sweep=counted"]);
    ran.says("probably a bug in the solution").says("When north moves, you pass the turn");
}
