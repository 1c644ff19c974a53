//! The files that a contained program may touch, and how much it may use.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// The system's folders and the toolchains are always readable. All paths are absolute.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Sandbox {
    /// An existing, private folder that serves as `HOME` and `TMPDIR`.
    pub temporary: PathBuf,
    /// Further folders that may be changed, such as the program's own copy.
    pub writable: Vec<PathBuf>,
    pub readable: Vec<PathBuf>,
    /// Unreadable even inside a readable folder. A path that is named and lies deeper still wins.
    pub hidden: Vec<PathBuf>,
    /// Set on top of the few variables that are passed on.
    pub environment: Vec<(String, String)>,
    pub limits: Limits,
    /// A file outside the sandbox, which gets a line for each path that the program may not write.
    pub journal: Option<PathBuf>,
}

/// Each counts a program together with everything that it started.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
        // Gradescope's container has 768 MB, for the grader too.
        Self { memory_mib: 640, processes: 64, file_mib: 256, disk_mib: 1024 }
    }
}

impl Sandbox {
    #[cfg(target_os = "linux")]
    pub(super) fn own_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.writable.iter().chain([&self.temporary])
    }
}
