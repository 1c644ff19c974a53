//! No result depends on the order of the scenarios, however an engine hangs.
#![cfg(unix)]

use rstest::rstest;

use crate::support::Scratch;

/// How many pass, when each scenario makes one of `moves` and `engine` is a shell script.
fn passed(game: &str, given: &str, moves: &[u32], engine: &str) -> serde_json::Value {
    let items = moves.iter().enumerate().map(|(at, choice)| {
        format!("- {{name: case {at}, given: {given}, when: {choice}, then: {{winner: null}}}}\n")
    });
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        format!("game: {game}\nrule: sow\nscenarios:\n{}", items.collect::<String>()),
    );
    scratch.write("engine.sh", engine);
    let run = ["run", "a.yaml", "--engine", "sh engine.sh", "--timeout", "0.4", "--format", "json"];
    scratch.gamespec(run).json()["summary"]["passed"].clone()
}

/// Never answers a move that matches the shell pattern, and accepts all others.
fn hanging_on(pattern: &str) -> String {
    format!(
        r#"while read -r line; do
            id=${{line#*\"id\":}}
            case $line in *'"move":'{pattern}*) continue;; esac
            echo '{{"id":'${{id%%[,\}}]*}}',"ops":["start","move"],"legal":true,"state":{{"winner":null}}}}'
        done"#
    )
}

#[rstest]
#[case::a_short_suite("mancala", "[1-5]", &[1, 2, 3, 4, 5, 1, 2], 1)]
#[case::a_built_in_game("mancala", "[1-5]", &[1, 2, 3, 4, 5, 1, 2], 30)]
#[case::an_own_game_without_a_reference("heap", "9", &[9, 90, 91, 92, 93, 94, 95], 30)]
fn hanging_on_some_moves_costs_just_those(
    #[case] game: &str,
    #[case] pattern: &str,
    #[case] hanging: &[u32],
    #[case] working: usize,
) {
    let moves = [hanging, &vec![6; working]].concat();
    assert_eq!(passed(game, "start", &moves, &hanging_on(pattern)), working);
}

#[test]
fn a_long_suite_meets_the_engine_in_one_order_however_it_is_written() {
    let tires = format!("n=0; {}", hanging_on("0"))
        .replace("case $line", r#"n=$((n + 1)); [ $n -gt 41 ] && w='"draw"'; case $line"#)
        .replace("null}}'", "'${w:-null}'}}'");
    let scratch = Scratch::new();
    scratch.write("engine.sh", tires);
    let passing = |moves: Vec<u32>| {
        let item =
            |n| format!("- {{name: '{n}', given: start, when: {n}, then: {{winner: null}}}}\n");
        let items: String = moves.into_iter().map(item).collect();
        scratch.write("a.yaml", format!("game: heap\nrule: add\nscenarios:\n{items}"));
        let run =
            scratch.gamespec(["run", "a.yaml", "--engine", "sh engine.sh", "--format", "json"]);
        let all = run.json()["scenarios"].as_array().unwrap().clone();
        all.into_iter()
            .filter(|one| one["status"] == "passed")
            .map(|one| one["name"].clone())
            .collect::<Vec<_>>()
    };
    let (forwards, mut backwards) =
        (passing((1..=40).collect()), passing((1..=40).rev().collect()));
    backwards.reverse();
    assert_eq!((forwards.len(), &forwards), (20, &backwards));
}
