//! Decides which scenarios are hidden from students, by whatever path their files are reached.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::load::{files_at, real_path};
use super::{BUILT_IN, Scenario, is_built_in};
use crate::base::error::{Error, Result};

/// The real paths of the hidden files and folders, as they are now.
pub struct Hidden(HashSet<PathBuf>);

/// Where a command's scenarios come from.
#[derive(Clone, Default)]
pub struct Specs {
    /// Files and folders. Empty for the embedded suite.
    pub paths: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// The user typed `paths`, so one that is itself hidden is wanted all the same.
    pub are_named: bool,
}

/// Chosen before any file is read, so that not even an error quotes a hidden one.
pub struct Shown {
    pub files: Vec<PathBuf>,
    pub hidden_files: usize,
}

impl Hidden {
    /// `paths` need not exist: students get the assignment without them.
    pub fn new(paths: &[PathBuf]) -> Self {
        let inside = paths.iter().filter(|path| !is_built_in(path)).flat_map(|path| files_at(path));
        Self(paths.iter().cloned().chain(inside.flatten()).map(|path| real_path(&path)).collect())
    }

    pub fn has(&self, scenario: &Scenario) -> bool {
        let source = &scenario.source;
        self.covers(Path::new(if source.embedded { BUILT_IN } else { &source.file }))
    }

    pub fn covers(&self, path: &Path) -> bool {
        !self.0.is_empty() && real_path(path).ancestors().any(|path| self.0.contains(path))
    }
}

impl Specs {
    /// Like [`Self::sift`], but nothing left is an error.
    pub fn shown(&self) -> Result<Shown> {
        Some(self.sift()?).filter(|shown| !shown.files.is_empty()).ok_or_else(|| {
            Error::new("all of these scenarios are `hidden` in the assignment")
                .help("name their files or folder to use them, though never in a rule book")
        })
    }

    pub fn sift(&self) -> Result<Shown> {
        let (hidden, built_in) = (Hidden::new(&self.hidden), [BUILT_IN.into()]);
        let mut shown = Shown { files: Vec::new(), hidden_files: 0 };
        for path in if self.paths.is_empty() { &built_in[..] } else { &self.paths } {
            if self.hidden.is_empty() || (self.are_named && hidden.covers(path)) {
                shown.files.push(path.clone());
                continue;
            }
            for file in if is_built_in(path) { vec![path.clone()] } else { files_at(path)? } {
                match hidden.covers(&file) {
                    true => shown.hidden_files += 1,
                    false => shown.files.push(file),
                }
            }
        }
        Ok(shown)
    }
}
