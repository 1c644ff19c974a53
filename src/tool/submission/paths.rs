//! Paths within a submission, which have `/` between their folders.

use unicode_normalization::UnicodeNormalization;

#[rustfmt::skip]
const JUNK: &[&str] = &[
    ".git", ".svn", ".DS_Store", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", ".idea", ".vs",
    ".history", ".metadata", ".gradle", ".ipynb_checkpoints", ".stack-work", "dist-newstyle",
];

/// What version control, editors and archivers leave behind. It is never copied.
pub fn is_junk(name: &str) -> bool {
    JUNK.contains(&name)
        || ["._", ".#", "tempCodeRunnerFile."].iter().any(|start| name.starts_with(start))
}

pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|name| name.starts_with('.') || is_junk(name))
}

/// macOS stores `é` as two characters, and source code has it as one.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The folder, with its last `/` unless it is the top, and the name.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

pub fn ending(path: &str) -> &str {
    split(path).1.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// `a/b/c`, `b/c` and `c`.
pub fn tails(path: &str) -> impl Iterator<Item = &str> {
    [path].into_iter().chain(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]))
}
