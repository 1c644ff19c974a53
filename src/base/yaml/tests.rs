//! The two readers against each other. `serde_yaml` is the judge.

use std::path::Path;

use fastrand::Rng;
use rstest::rstest;

use super::simple::cross_check;
use super::{full, simple};
use crate::base::files;

const SAMPLE: &str = "\
# a comment
---
game: war
only: {capture: [always, none], 'b c': -3}
scenarios:
- name: it's é, a:b #1
  tags: []

  given:
      players:
        - {name: Ann, pile: [10H, \"4C\"]}   # top first
        - 5W4/b1
  when: [1, 0,
     a1-a4, {move: null, legal: false},
  ]
";

/// Whatever has a meaning in YAML.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " ", "  ", "\n", "\n  ", "\n    ", ":", ": ", "-", "- ", "#", " #", ",", "[", "]", "{", "}", "'",
    "\"", "\\", "?", "? ", "&a ", "*a", "!", "|", ">", "%", "@", "`", "~", "\t", "\r", "\u{85}",
    "\u{2028}", "\u{feff}", "\n---\n", "\n...\n", "<<", "0", "7", ".", "e", "x", "+", "_", "null",
    "True", "game", "9999999999999999999",
];

#[test]
fn the_built_in_files_read_alike_to_the_last_offset_and_most_take_the_quick_way() {
    let specs = Path::new(env!("CARGO_MANIFEST_DIR")).join("specs");
    let paths = files::find(&specs, files::YAML).unwrap();
    let mut quick = 0;
    for path in &paths {
        let text = files::read_text(path).unwrap();
        if let Some(node) = simple::read(&text, 0..text.len()) {
            let full = full::read(&text, 0..text.len(), |node| format!("{node:?}")).unwrap();
            assert!(full == [format!("{node:?}")], "{}", path.display());
            quick += 1;
        }
    }
    assert!(quick * 4 > paths.len() * 3, "{quick} of {}", paths.len());
}

#[test]
fn damaged_text_is_read_alike_or_left_to_the_full_reader() {
    assert!(cross_check(SAMPLE));
    let mut random = Rng::with_seed(1);
    let damaged = (0..10_000).map(|_| {
        let mut text = SAMPLE.to_owned();
        for _ in 0..random.u8(1..=3) {
            let places: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
            let from = random.usize(..places.len());
            let to = places.get(from + random.usize(..3)).copied().unwrap_or(text.len());
            text.replace_range(places[from]..to, random.choice(PIECES).unwrap());
        }
        text
    });
    let answered = damaged.filter(|text| cross_check(text)).count();
    assert!((1000..9000).contains(&answered), "{answered}");
}

#[rstest]
#[case::continued_text("a: b\n  c\n")]
#[case::continued_item("- b\n  c\n")]
#[case::doubled_quote("a: 'it''s'\n")]
#[case::escape("a: \"\\n\"\n")]
#[case::leading_zero("a: 007\n")]
#[case::hexadecimal("a: 0x10\n")]
#[case::exponent("a: 1e3\n")]
#[case::too_large("a: 18446744073709551616\n")]
#[case::no_value("a:\nb: 1\n")]
#[case::pair_in_a_list("a: [b: 1]\n")]
#[case::quoted_merge("'<<': {a: 1}\n")]
#[case::repeated_key("a: 1\na: 2\n")]
#[case::second_document("a: 1\n---\nb: 2\n")]
fn what_is_not_plain_is_left_to_the_full_reader(#[case] text: &str) {
    assert!(!cross_check(text));
}
