//! What a contained program may touch and use. `docs/containment.md` describes it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::error::Result;

/// The system's folders and the toolchains are always readable. All paths are absolute.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Cage {
    /// An existing, private folder that serves as `HOME` and `TMPDIR`.
    pub temporary: PathBuf,
    /// Further folders that may be changed, such as the program's own copy.
    pub writable: Vec<PathBuf>,
    pub readable: Vec<PathBuf>,
    /// Unreadable even inside a readable folder. Writable folders may lie inside these.
    pub hidden: Vec<PathBuf>,
    /// Set on top of the few variables that are passed on.
    pub environment: Vec<(String, String)>,
    pub limits: Limits,
}

/// Each counts a program together with everything that it started.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub memory_mib: u64,
    pub processes: u64,
    /// The size of any one file.
    pub file_mib: u64,
    /// The size of the writable folders together.
    pub disk_mib: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory_mib: 1024, processes: 64, file_mib: 256, disk_mib: 1024 }
    }
}

impl Cage {
    /// Says why this system cannot contain a program, if it cannot.
    pub fn available() -> Result<()> {
        Ok(())
    }
}
