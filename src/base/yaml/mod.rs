//! YAML text as a tree whose nodes know where they stand.

mod full;
mod node;
mod simple;
mod split;
#[cfg(test)]
mod tests;
mod write;

use std::ops::Range;

use crate::base::error::{Error, Result};

pub use node::{Entry, Keys, Kind, Node};
use node::{USUAL_LENGTH, repeated, repeated_key};
#[cfg(fuzzing)]
pub use simple::cross_check;
pub use split::split_list;
pub use write::{inline, scalar};

/// Undoes what a web page or word processor does to pasted text. Call it before [`parse`].
pub fn tidy(text: String) -> String {
    if text.is_ascii() {
        text
    } else {
        text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "")
    }
}

/// The documents of `text`, without the empty ones.
pub fn parse(text: &str) -> Result<Vec<Node<'_>>> {
    parse_each(text, 0..text.len(), |document| document)
}

/// The one value in a flag or a link.
pub fn parse_value(text: &str) -> Result<Node<'_>> {
    let [node] = parse(text)?.try_into().map_err(|_| Error::new("expected one value"))?;
    Ok(node)
}

/// Hands each document in `part` of `text` to `read`, so that only one is in memory at a time.
pub fn parse_each<'a, T>(
    text: &'a str,
    part: Range<usize>,
    mut read: impl FnMut(Node<'a>) -> T,
) -> Result<Vec<T>> {
    match simple::read(text, part.clone()) {
        Some(document) => Ok(vec![read(document)]),
        None => full::read(text, part, read),
    }
}
