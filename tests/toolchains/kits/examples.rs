//! The engines in `examples/engines`.

use std::collections::BTreeSet;

use libtest_mimic::Trial;

use super::needs;
use crate::support::{BINARY, Ran, Scratch};
use crate::test;

const ADAPTERS: [(&str, &str); 5] = [
    ("python", "adapter.py"),
    ("javascript", "adapter.cjs"),
    ("java", "Adapter.java"),
    ("c", "adapter.c"),
    ("cpp", "adapter.cpp"),
];

pub fn tests() -> Vec<Trial> {
    let correct = ADAPTERS.map(|(language, adapter)| {
        let name = format!("kits::the_{language}_example_passes_behind_a_short_adapter");
        test(name, needs(language), move || passes(language, adapter))
    });
    let name = "kits::the_first_year_example_is_shown_its_four_mistakes";
    correct.into_iter().chain([test(name, needs("java"), first_year)]).collect()
}

fn run_in(scratch: &Scratch, example: &str, arguments: &[&str]) -> Ran {
    let mut command = scratch.command(BINARY);
    command.current_dir(scratch.path(&format!("examples/engines/{example}")));
    Ran::of(command.args(arguments).args(["--timeout", "20"]))
}

fn passes(language: &str, adapter: &str) {
    let scratch = Scratch::with(&["kits", "examples/engines"]);
    run_in(&scratch, language, &["run"]).exits(0);
    run_in(&scratch, language, &["doctor"]).exits(0).never_says("note");
    let adapter = scratch.read(&format!("examples/engines/{language}/{adapter}"));
    assert!(adapter.lines().count() <= 15, "{adapter}");
}

fn first_year() {
    const MISTAKES: [&str; 4] =
        ["ends-when-both-empty", "out-of-turn", "sows-opponent-store", "wrap-skips-pit"];
    let scratch = Scratch::with(&["kits", "examples/engines"]);
    let report = run_in(&scratch, "java-first-year", &["run", "--format", "json"]).exits(1).json();
    let faults = report["diagnosis"]["faults"].as_array().unwrap();
    let found: BTreeSet<_> = faults.iter().map(|fault| fault["id"].as_str().unwrap()).collect();
    assert_eq!(found, MISTAKES.into());
    assert_eq!(report["diagnosis"]["exact"], true);
    MISTAKES
        .iter()
        .fold(run_in(&scratch, "java-first-year", &["run"]), |ran, mistake| ran.says(mistake));
    run_in(&scratch, "java-first-year", &["doctor"]).exits(0);
}
