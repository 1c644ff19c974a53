//! The scenario files that gamespec writes, and may write again.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::files;

/// Opens each file that we write, and marks it as one that may be written again.
const MARK: &str =
    "# Written by gamespec. Remove this line to keep the file from being replaced.\n";

/// Somebody's own scenarios are never replaced.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let existing = if path.is_file() { files::read_text(path)? } else { String::new() };
    if existing.trim().is_empty() || existing.starts_with(MARK) {
        return Ok(());
    }
    Err(Error::new(format!("{} already exists, and gamespec did not write it", path.display()))
        .help("choose another name, or delete it first"))
}

/// Returns the file's whole text.
pub fn write_scenarios(path: &Path, scenarios: &str) -> Result<String> {
    let text = format!("{MARK}{scenarios}");
    files::write(path, &text).map(|()| text)
}
