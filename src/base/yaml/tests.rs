use std::path::Path;

use rstest::rstest;
use serde_json::Value;

use super::{Node, parse, parse_streaming, parse_value};
use crate::base::files;

fn assert_read_as_by_serde_yaml(text: &str) {
    let documents = serde_yaml::Deserializer::from_str(text).map(serde::Deserialize::deserialize);
    let theirs: Vec<Value> = documents.collect::<Result<_, _>>().unwrap();
    let ours: Vec<_> = parse(text).unwrap().iter().map(Node::value).collect();
    assert_eq!(ours, theirs, "{text}");
}

#[test]
fn the_built_in_files_read_as_by_serde_yaml() {
    let specs = Path::new(env!("CARGO_MANIFEST_DIR")).join("specs");
    for path in files::find(&specs, files::YAML).unwrap() {
        assert_read_as_by_serde_yaml(&files::read_text(&path).unwrap());
    }
}

#[rstest]
#[case::numbers(
    "[0, -0, +7, 007, -01, 0x1F, -0o17, 0b11, 0x, 0x-1, --1, 1_000, 1., .5, 1e3, 01.5]"
)]
#[case::large("[18446744073709551615, -9223372036854775808, 1e999, inf, nan]")]
#[case::words("[~, null, NULL, nULL, True, tRUE, yes, off, '1', \"null\", 10H, 5W4/b1, 23:59]")]
#[case::tags("[!!str 1, !!int '2', !!float 2.5, !!null ~, !!bool 'true']")]
#[case::no_value("a:\nb: {c, d: }\n")]
#[case::continued_text("a: b\n  c\nd: 'it''s\ne'\nf: \"\\n\\u00e9\"\n")]
#[case::blocks("a: |\n  b\n  # c\nd: >-\n  e\n  f\ng: |\n  last\n")]
#[case::brackets_at_the_margin("a:\n  b: [1,\n2, {c:\n3}\n]\n")]
#[case::tabs_between_words("a:\t1\nb: [1,\t2]\t# c\n")]
#[case::tab_inside_brackets("a: [1,\n\t2]\n")]
#[case::dash_and_close_comment("a: [x, -, o]# c\n")]
#[case::aliases("a: &x [1, &y {b: 2}]\nc: *x\nd: *y\n---\ne: &x 1\nf: *x\n")]
#[case::json("{\"a\":[1,{\"b\":null}],\n\t\"c\":\"d\"}")]
fn odd_spellings_read_as_by_serde_yaml(#[case] text: &str) {
    assert_read_as_by_serde_yaml(text);
}

#[test]
fn the_last_line_of_a_block_needs_no_end() {
    assert_eq!(parse_value("|\n  a").unwrap().value(), "a\n");
}

#[test]
fn a_value_knows_its_byte() {
    let text = "é: [\"ü\\n\", 12, # 7\n  true, {k: ~}]";
    let document = parse_value(text).unwrap();
    let list = &document.entries("").unwrap()[0].value;
    let nodes = [list].into_iter().chain(list.items());
    let firsts: String = nodes.filter_map(|node| text[node.offset..].chars().next()).collect();
    assert_eq!(firsts, "[ü1tk");
}

#[rstest]
#[case::repeated_key("b: 1\na: 2\nb: 3\na: 4\n", "3:1", "duplicate key `b`")]
#[case::alias_inside_its_anchor("a: &x [*x]", "1:8", "unknown anchor `x`")]
#[case::tag("a: !b c", "1:4", "put quotes")]
#[case::tag_before_a_comma("a: [!b, c]", "1:4", "put quotes")]
#[case::merged_number("<<: 3", "1:5", "what `<<` merges")]
#[case::colon_in_text("a: b: c", "1:5", "put quotes")]
#[case::open_quote("a: 'b\nc: d\n", "2:4", "closing quote")]
#[case::control_character("a: 1\nb: \u{1b}", "2:4", "control characters")]
#[case::document_after_a_mistake("a: [1}\n---\nb: 2\n", "1:", "missing `,`")]
fn a_mistake_is_placed(#[case] text: &str, #[case] place: &str, #[case] cause: &str) {
    let error = parse(text).unwrap_err().in_text("a.yaml", text).to_string();
    assert!(error.contains(&format!("a.yaml:{place}")) && error.contains(cause), "{error}");
}

#[test]
fn aliases_cannot_nest_past_the_limit() {
    let chain: String = (1..100).map(|at| format!("- &a{at} [*a{}]\n", at - 1)).collect();
    let error = parse(&format!("- &a0 x\n{chain}")).unwrap_err();
    assert!(error.brief().contains("deeper than the limit"));
}

#[test]
fn only_a_top_level_list_without_an_anchor_is_streamed() {
    let text = "k: [1, 2]\nm: {k: [3]}\n---\n---\nk: &x [4]\n---\nk: [5]\n";
    let mut taken = Vec::new();
    let left = parse_streaming(text, "k", &mut |at, item| taken.push((at, item.value()))).unwrap();
    assert_eq!(taken, [(0, 1.into()), (0, 2.into()), (2, 5.into())]);
    let left: Vec<_> = left.iter().map(|document| super::inline(&document.value())).collect();
    assert_eq!(left, ["{k: [], m: {k: [3]}}", "{k: [4]}", "{k: []}"]);
}
