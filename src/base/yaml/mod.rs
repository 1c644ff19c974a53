//! YAML text as a tree whose nodes know where they stand.

mod node;
mod plain;
mod read;
#[cfg(test)]
mod tests;
mod write;

use crate::base::error::{Error, Result};

pub use node::{Entry, Keys, Kind, Node};
pub use read::{parse, parse_streaming};
pub use write::{inline, scalar};

/// Undoes what a web page or word processor does to pasted text. Call it before [`parse`].
pub fn tidy(text: String) -> String {
    if text.is_ascii() {
        text
    } else {
        text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "")
    }
}

/// The one value in a flag or a link.
pub fn parse_value(text: &str) -> Result<Node> {
    let [node] = parse(text)?.try_into().map_err(|_| Error::new("expected one value"))?;
    Ok(node)
}
