//! Chooses the latest of several versions of a file, a folder or an archive.

use std::collections::HashSet;

use super::kinds::is_document;
use super::listing::{File, Saved};
use super::marks::{Age, age};

#[derive(Clone)]
pub struct Version {
    pub name: String,
    pub saved: Saved,
}

impl Version {
    /// A folder or an archive is as new as its newest source.
    pub fn of<'a>(name: &str, files: impl IntoIterator<Item = (&'a str, &'a File)>) -> Self {
        let sources = files.into_iter().filter(|(path, _)| !is_document(path));
        let newest = sources.map(|(_, file)| file.saved).max_by_key(|saved| saved.time);
        Self { name: name.to_owned(), saved: newest.unwrap_or_default() }
    }
}

/// Whether most lines of the shorter file are in the other.
pub fn are_alike(one: &File, other: &File) -> bool {
    let texts = [one.text(), other.text()];
    let [one, other] = texts.each_ref().map(|text| {
        let lines = text.lines().map(str::trim);
        lines.filter(|line| line.len() > 2 && !line.starts_with('#')).collect::<HashSet<_>>()
    });
    one.intersection(&other).count() * 2 > one.len().min(other.len())
}

/// Whether the work on `older` seems to have gone on in `newer`.
pub fn is_continued(older: &File, newer: &File) -> bool {
    older.saved.is_before(newer.saved) && are_alike(older, newer)
}

/// Its place among the `versions`, of which there is at least one. A backup never wins. Then the
/// times decide, the order of uploading, and what the names say.
pub fn latest(versions: &[Version]) -> usize {
    let is_backup = |version: &Version| age(&version.name).0 == Age::Earlier;
    let rank = |version: &Version| {
        let mut others = versions.iter().filter(|other| !is_backup(other));
        let is_newest = !others.any(|other| version.saved.is_before(other.saved));
        let Saved { time, upload } = version.saved;
        (!is_backup(version), is_newest, upload, age(&version.name), time)
    };
    (0..versions.len()).rev().max_by_key(|at| rank(&versions[*at])).unwrap_or_default()
}

/// The sentence that states the choice.
pub fn choice<'a>(chosen: &str, others: impl IntoIterator<Item = &'a str>) -> String {
    let others = others.into_iter().collect::<Vec<_>>().join(", ");
    format!("graded {chosen} as the latest version, and passed over {others}")
}
