//! Records the files that a contained program tried to write and may not.
//!
//! Landlock refuses without telling anybody, and a program in C may die of it without a word.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Sandbox;
use crate::base::text::{one_line, shorten};

const MOST_PATHS: usize = 5;

pub struct Journal {
    file: Option<PathBuf>,
    /// Its own folders, and those where toolchains try to keep caches and do without.
    unremarkable: Vec<PathBuf>,
    seen: BTreeSet<PathBuf>,
}

impl Journal {
    pub fn new(sandbox: &Sandbox) -> Self {
        let folders = sandbox.own_folders().chain(&sandbox.readable);
        Self {
            file: sandbox.journal.clone(),
            unremarkable: folders.filter_map(|folder| folder.canonicalize().ok()).collect(),
            seen: BTreeSet::new(),
        }
    }

    /// `path` is absolute, and need not exist.
    pub fn note_write(&mut self, path: &Path) {
        let is_device = ["/dev", "/proc", "/sys"].iter().any(|folder| path.starts_with(folder));
        let path = without_links(path);
        if (is_device && !path.starts_with("/dev/shm"))
            || self.unremarkable.iter().any(|folder| path.starts_with(folder))
            || self.seen.len() == MOST_PATHS
        {
            return;
        }
        let line = shorten(&one_line(&path.to_string_lossy()), 200);
        if let (true, Some(file)) = (self.seen.insert(path), &self.file) {
            let opened = File::options().create(true).append(true).open(file);
            let _ = opened.and_then(|mut file| writeln!(file, "{line}"));
        }
    }
}

/// As far as it exists.
fn without_links(path: &Path) -> PathBuf {
    let resolve = |part: &Path| {
        let rest = path.strip_prefix(part).ok()?;
        Some(part.canonicalize().ok()?.iter().chain(rest).collect())
    };
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned())
}
