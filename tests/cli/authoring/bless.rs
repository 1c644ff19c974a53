use std::fs;

use rstest::rstest;

use super::{HEADER, with_scenarios};
use crate::support::Scratch;

/// After south plays pit 1 of a new game.
const FIELDS: [&str; 6] = [
    "south: [0, 5, 5, 5, 5, 4]",
    "north: [4, 4, 4, 4, 4, 4]",
    "south_store: 0",
    "north_store: 0",
    "turn: north",
    "winner: null",
];

/// In a sample, `@` marks where a block `then` belongs, and `%` a flow one.
fn filled(sample: &str) -> String {
    let line = |line: &str| match line.strip_suffix("@\n") {
        Some(margin) => {
            format!(
                "{margin}then:\n{}",
                FIELDS.map(|field| format!("{margin}  {field}\n")).concat()
            )
        }
        None => line.replace('%', &format!(", then: {{{}}}", FIELDS.join(", "))),
    };
    sample.split_inclusive('\n').map(line).collect()
}

fn unfilled(sample: &str) -> String {
    let lines = sample.split_inclusive('\n').filter(|line| !line.ends_with("@\n"));
    lines.collect::<String>().replace('%', "")
}

#[rstest]
#[case::comments(
    "  - name: a  # first\n    given: start\n    when: 1  # pit\n    # a note\n    @\n\n  # about b\n  - name: b\n    when: 1\n    given: start\n    @\n# the end\n"
)]
#[case::unindented_lists(
    "- name: a\n  given: start\n  when:\n  - 1\n  @\n-\n     name: b\n     given: start\n     when: 1\n     @\n"
)]
#[case::text_that_looks_like_yaml(
    "  - name: a\n    given: start\n    when: 1\n    description: |\n      - name: b\n\n      # then: {\n    @\n"
)]
#[case::outdented_bracket("  - name: a\n    given: start\n    when: [\n1,\n]\n    @\n")]
#[case::flow(
    "  - {name: a, given: start, when: 1%}  # }\n  - { when: [1], given: start, name: \"b\\\" }\"% }\n  - {given: start, when: 1, name: 'it''s }'%}\n  - {given: start, when: 1, name: south's%}\n"
)]
#[case::flow_list(
    "  [{name: a, given: start, when: 1%}, {name: b, given: start, when: {move: 1}%}]\n"
)]
#[case::anchors(
    "  - name: a\n    given: &g {start: {seeds: 4}}\n    when: 1\n    @\n  - name: b\n    when: 1\n    given: *g\n    @\n"
)]
#[case::documents(
    "  - name: a\n    given: start\n    when: 1\n    @\n...\n---\nscenarios:\n  - Name: b\n    Given: start\n    When: 1\n    @\ngame: mancala\nrule: end-turn\n"
)]
#[case::last_step_unchecked(
    "  - name: a\n    given: start\n    when:\n      - {move: 1, by: north, legal: false, then: {turn: south}}\n      - 1\n    @\n"
)]
fn a_missing_then_is_filled_in_and_nothing_else_changes(#[case] sample: &str) {
    let scratch = with_scenarios(&unfilled(sample));
    scratch.gamespec(["bless", "a.yaml"]).exits(0).says("FILLED a.yaml: a");
    assert_eq!(scratch.read("a.yaml"), format!("{HEADER}{}", filled(sample)));
    scratch.gamespec(["bless", "a.yaml"]).exits(0).says("Filled in 0 of");
}

#[rstest]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into_bytes())]
#[case::carriage_returns(|text: &str| text.replace('\n', "\r").into_bytes())]
#[case::one_odd_line_end(|text: &str| text.replace("sow\n", "sow\r\n").into_bytes())]
#[case::byte_order_mark(|text: &str| format!("\u{feff}{text}").into_bytes())]
#[case::pasted_spaces(|text: &str| text.replace("given: start\n", "given:\u{a0}start\u{200b}\n").into_bytes())]
#[case::windows_1252(|text: &str| text.chars().map(|letter| letter as u8).collect())]
#[case::utf_16(|text: &str| format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::utf_16_big_endian(|text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect())]
fn a_file_keeps_the_form_in_which_it_was_saved(#[case] save: fn(&str) -> Vec<u8>) {
    let sample = format!(
        "{HEADER}  - name: säen\n    given: start\n    when: 1\n    @\n  - {{name: café, given: start, when: 1%}} # né\n"
    );
    let scratch = Scratch::new();
    scratch.write("a.yaml", save(&unfilled(&sample))).gamespec(["bless", "a.yaml"]).exits(0);
    assert_eq!(fs::read(scratch.path("a.yaml")).unwrap(), save(&filled(&sample)));
}

#[test]
fn a_last_line_without_an_end_is_ended() {
    let scratch = with_scenarios("  - name: a\n    given: start\n    when: 1 # last");
    scratch.gamespec(["bless", "a.yaml"]).exits(0);
    assert!(scratch.read("a.yaml").ends_with(&filled("1 # last\n    @\n")));
}

#[test]
fn json_stays_json() {
    let file = serde_json::json!({"game": "mancala", "rule": "sow", "scenarios": [{"name": "a", "given": "start", "when": 3}]});
    let scratch = Scratch::new();
    scratch.write("a.yaml", format!("{file:#}")).gamespec(["bless", "a.yaml"]).exits(0);
    let blessed: serde_json::Value = serde_json::from_str(&scratch.read("a.yaml")).unwrap();
    assert_eq!(blessed["scenarios"][0]["then"]["south_store"], 1);
}

const WRONG: &str = "  - name: wrong
    given: start
    when:
      - {move: 3, then: {turn: north, moves: [1, 2]}}
      - 1
    then:
      south: [0,  5,  9,  6,  6,  5]  # aligned
      north:
        - 4  # first
        - 4
        - 4
        - 4
        - 4
        - 7
      South_Store: '3'
      winner:   draw # no
";

#[test]
fn a_stated_then_is_reported_and_kept_while_the_rest_is_filled() {
    let sample = format!("{WRONG}  - {{name: b, given: start, when: 1%}}\n");
    let scratch = with_scenarios(&unfilled(&sample));
    scratch.gamespec(["bless", "a.yaml"]).exits(1).prints_as_before();
    assert_eq!(scratch.read("a.yaml"), format!("{HEADER}{}", filled(&sample)));
}

#[test]
fn overwriting_changes_just_the_wrong_values_and_names_each() {
    let scratch = with_scenarios(WRONG);
    scratch.gamespec(["bless", "a.yaml", "--overwrite", "--dry-run"]).exits(0).prints_as_before();
    assert_eq!(scratch.read("a.yaml"), format!("{HEADER}{WRONG}"));

    scratch.gamespec(["bless", "a.yaml", "--overwrite"]).exits(0).prints_as_before();
    let changes = [
        ("north, moves: [1, 2]", "south, moves: [1, 2, 4, 5, 6]"),
        ("9", "1"),
        ("- 7", "- 4"),
        ("'3'", "1"),
        ("draw", "null"),
    ];
    let right = changes.iter().fold(WRONG.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(scratch.read("a.yaml"), format!("{HEADER}{right}"));
}

#[rstest]
#[case::a_refused_move("  - {name: a, given: start, when: 9}\n", 1)]
#[case::an_accepted_move(
    "  - {name: a, given: start, when: {move: 1, legal: false}, then: {turn: south}}\n",
    1
)]
#[case::a_comment_in_the_way(
    "  - name: a\n    given: start\n    then:\n      moves:\n        - 1 # why\n        - 2\n",
    1
)]
#[case::a_value_that_another_shares(
    "  - {name: a, given: start, when: 1, then: &t {south_store: 1}}\n  - {name: b, given: start, when: 3, then: *t}\n",
    2
)]
#[case::a_faulty_file("  - {name: a, given: start, when: 1}\n  - {nmae: b}\n", 2)]
fn what_cannot_be_changed_safely_is_left(#[case] items: &str, #[case] exit: i32) {
    let scratch = with_scenarios(items);
    scratch.gamespec(["bless", "a.yaml", "--overwrite"]).exits(exit).prints_as_before();
    assert_eq!(scratch.read("a.yaml"), format!("{HEADER}{items}"));
}

#[test]
fn a_snapshot_under_any_rules_keeps_its_scenario_as_it_is() {
    let scratch = with_scenarios("  - {name: a, given: start, when: 1}\n");
    scratch.gamespec(["run", "a.yaml", "--accept", "--rules", "forfeit"]).exits(0);
    scratch.gamespec(["bless", "a.yaml"]).exits(0).prints_as_before();
    assert!(!scratch.read("a.yaml").contains("then"));
}

#[test]
fn a_scenario_is_only_filled_under_rules_that_it_is_for() {
    let lone_seed = "given: {south: [1, 0, 0, 0, 0, 2], north: [1, 1, 1, 1, 0, 1], south_store: 0, north_store: 0, turn: south}, when: 1";
    let scratch = with_scenarios(&format!(
        "  - {{name: a, {lone_seed}}}\n  - {{name: b, only: {{capture: always}}, {lone_seed}}}\n"
    ));
    scratch.gamespec(["bless", "a.yaml"]).exits(0).prints_as_before();
    scratch.gamespec(["bless", "a.yaml", "--rules", "capture=always", "--name", "b"]).exits(0);
    let text = scratch.read("a.yaml");
    let thens: Vec<_> = text.split("then: {south: ").skip(1).map(|rest| &rest[..18]).collect();
    assert_eq!(thens, ["[0, 1, 0, 0, 0, 2]", "[0, 0, 0, 0, 0, 2]"]);
}

#[test]
fn the_embedded_suite_cannot_be_blessed() {
    Scratch::new().gamespec(["bless"]).exits(2).prints_as_before();
}
