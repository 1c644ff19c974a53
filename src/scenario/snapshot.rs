//! Snapshot files, in `insta`'s format, so that `cargo test` and the command line share them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Scenario;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::slug;
use crate::base::yaml::scalar;
use crate::model::Variant;

/// File systems allow 255 bytes in a name, and `insta` adds endings of its own.
const MOST_NAME_BYTES: usize = 150;

/// `snapshots/<file>__<scenario>.snap` beside the scenario's file, with `@<rules>` before the
/// ending unless they are the default.
pub fn path(scenario: &Scenario, variant: &Variant) -> PathBuf {
    let (file, schema) = (Path::new(&scenario.source.file), scenario.source.game.schema());
    let stem = slug(&file.file_stem().unwrap_or_default().to_string_lossy());
    let mut name = format!("{stem}__{}", slug(&scenario.name));
    while name.len() > MOST_NAME_BYTES {
        name.pop();
    }
    let rules = variant.shortest_name(schema);
    if Variant::parse(schema, "").is_ok_and(|usual| usual.name != rules) {
        name = format!("{name}@{}", slug(&rules));
    }
    file.with_file_name("snapshots").join(format!("{name}.snap"))
}

/// Where a snapshot waits for review.
pub fn pending(path: &Path) -> PathBuf {
    path.with_extension("snap.new")
}

/// The recorded text without its header, or `None` when there is no such file.
pub fn read(path: &Path) -> Result<Option<String>> {
    if !path.exists() {
        return Ok(None);
    }
    let text = files::read_text(path)?;
    let body = text.strip_prefix("---\n").and_then(|rest| rest.split_once("---\n"));
    let lines = body.map_or(&*text, |(_, body)| body).trim_end().lines();
    Ok(Some(lines.map(|line| format!("{}\n", line.trim_end())).collect()))
}

pub fn write(path: &Path, scenario: &Scenario, text: &str) -> Result<()> {
    let file = files::name(Path::new(&scenario.source.file));
    files::write(path, format!("---\nsource: {}\n---\n{text}", scalar(&file)))
}

/// Records `text` as the snapshot, in place of any that was pending.
pub fn accept(path: &Path, scenario: &Scenario, text: &str) -> Result<()> {
    write(path, scenario, text).and_then(|()| reject(path))
}

/// Removes what is pending for the snapshot at `path`, if anything is.
pub fn reject(path: &Path) -> Result<()> {
    let path = pending(path);
    match fs::remove_file(&path) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::io("remove", &path, cause)),
        _ => Ok(()),
    }
}
