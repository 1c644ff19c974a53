//! The difference between two drawings, with the places that differ marked.
//!
//! ```text
//! - south |    |  0 |  0 |  4 |  4 |  4 |  4 |  9 |
//! + south |    |  0 |  1 |  4 |  4 |  4 |  4 |  3 |
//!                       ^                        ^
//! ```

use std::time::Duration;

use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices};

use super::style::{BAD, GOOD, paint};
use crate::base::text::printable;

/// Enough to show a whole board around each difference.
const CONTEXT_LINES: usize = 14;

pub fn diff(expected: &str, actual: &str) -> String {
    let (expected, actual) = (printable(expected), printable(actual));
    let (expected, actual): (Vec<_>, Vec<_>) =
        (expected.lines().collect(), actual.lines().collect());
    let lines =
        TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&expected, &actual);
    let removed = |line: &str| paint(GOOD, format!("- {line}")) + "\n";
    let added = |line: &str| paint(BAD, format!("+ {line}")) + "\n";
    let change = |change: &similar::DiffOp| -> String {
        let (tag, old, new) = change.as_tag_tuple();
        let (old, new) = (&expected[old], &actual[new]);
        match tag {
            DiffTag::Equal => {
                old.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
            }
            _ if old.len() == new.len() => {
                let pair = |(old, new): (&&str, &&str)| {
                    format!(
                        "{}{}  {}\n",
                        removed(old),
                        added(new),
                        paint(BAD.bold(), marks(old, new))
                    )
                };
                old.iter().zip(new).map(pair).collect()
            }
            _ => old
                .iter()
                .map(|line| removed(line))
                .chain(new.iter().map(|line| added(line)))
                .collect(),
        }
    };
    let groups = lines.grouped_ops(CONTEXT_LINES);
    groups
        .iter()
        .map(|group| group.iter().map(change).collect::<String>())
        .collect::<Vec<_>>()
        .join("  ...\n")
}

/// `^` under each word or number of `new` that differs from `old`.
fn marks(old: &str, new: &str) -> String {
    let (old, new): (Vec<_>, Vec<_>) = (old.chars().collect(), new.chars().collect());
    let mut marked = vec![false; new.len() + 1];
    if old.len() == new.len() || new.len() > 400 {
        // On a board, places keep their columns.
        (0..new.len()).for_each(|at| marked[at] = old.get(at) != Some(&new[at]));
    } else {
        for (tag, _, range) in capture_diff_slices(Algorithm::Myers, &old, &new)
            .iter()
            .map(similar::DiffOp::as_tag_tuple)
        {
            if tag != DiffTag::Equal {
                marked[range.start..range.end.max(range.start + 1)].fill(true);
            }
        }
    }
    let mut at = 0;
    for word in new.chunk_by(|one, other| one.is_alphanumeric() && other.is_alphanumeric()) {
        let word = &mut marked[at..at + word.len()];
        word.fill(word.contains(&true));
        at += word.len();
    }
    marked
        .iter()
        .map(|marked| if *marked { '^' } else { ' ' })
        .collect::<String>()
        .trim_end()
        .to_owned()
}
