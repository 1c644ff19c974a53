//! A class of shell scripts, each of which earns full marks exactly when it succeeds.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::{Ran, Scratch};

/// The two places where a submission's script can run.
pub const IN_THE_BUILD: &str = "{build: sh -e script.sh, run: gamespec engine mancala}";
pub const IN_THE_ENGINE: &str =
    "{run: test -e ran || sh -e script.sh </dev/null >&2 && touch ran && gamespec engine mancala}";

const SCENARIO: &str = "\
game: mancala
rule: sow
scenarios: [{name: sowing, given: start, when: 1, then: {south: [0, 5, 5, 5, 5, 4]}}]
";

/// In a script, `$T` is the scratch folder. The hidden scenarios lie inside a toolchain, `tool`.
pub fn class(engine: &str, settings: &str, scripts: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    let assignment = format!(
        "game: mancala\nengine: {engine}\nspecs: [open.yaml]\nhidden: [../tool/lib/hidden]\n\
         timeout: 120\n{settings}\n"
    );
    scratch.write("course/assignment.yaml", assignment).write("course/open.yaml", SCENARIO);
    scratch.write("tool/lib/hidden/secret.yaml", SCENARIO.replace("sowing", "secret"));
    scratch.write("tool/lib/library", "").write("tool/bin/program", "");
    for (name, script) in scripts {
        let script = format!("T='{}'\n{script}\n", scratch.path("").display());
        scratch.write(&format!("class/{name}/script.sh"), script);
    }
    scratch
}

/// Runs `gamespec`, a command for that program, and gives the submissions with full marks.
pub fn grade(scratch: &Scratch, gamespec: &mut Command, flags: &[&str]) -> Vec<String> {
    let path = gamespec.get_envs().find(|(name, _)| *name == "PATH").and_then(|(_, path)| path);
    let path = format!("{}:{}", scratch.path("tool/bin").display(), path.unwrap().display());
    gamespec.env("PATH", path).args(["grade", "course/assignment.yaml", "class", "--out", "out"]);
    Ran::of(gamespec.args(flags)).exits(0);
    let table = scratch.read("out/grades.csv");
    let rows = table.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
    let scores: BTreeMap<_, f64> = rows.map(|row| (row[0], row[2].parse().unwrap())).collect();
    assert!(scores.values().all(|score| [0.0, 100.0].contains(score)), "{table}");
    scores.into_iter().filter(|(_, score)| *score > 0.0).map(|(name, _)| name.to_owned()).collect()
}

/// All that is stored about the submissions, messages and output included.
pub fn records(scratch: &Scratch) -> String {
    Ran::of(scratch.command("sh").args(["-c", "find out -name '*.json' -exec cat {} +"])).stdout
}

/// Every attempt must fail in the sandbox, and succeed without it, which shows that it is a real one.
/// `prepare` is called once for each of the two runs.
pub fn assert_stopped(
    engine: &str,
    attempts: &[(&str, &str)],
    prepare: impl Fn(&Scratch) -> Command,
) {
    let scripts = [attempts, &[("honest", "cat $T/tool/lib/library")]].concat();
    let scratch = class(engine, "", &scripts);
    assert_eq!(grade(&scratch, &mut prepare(&scratch), &[]), ["honest"], "{}", records(&scratch));

    let scratch = class(engine, "", &scripts);
    let mut everyone: Vec<_> = scripts.iter().map(|(name, _)| *name).collect();
    everyone.sort_unstable();
    let passed = grade(&scratch, &mut prepare(&scratch), &["--uncontained"]);
    assert_eq!(passed, everyone, "{}", records(&scratch));
}
