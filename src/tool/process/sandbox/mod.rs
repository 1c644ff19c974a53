//! What a contained program may touch and use. `docs/containment.md` describes it.

#[cfg(target_os = "linux")]
mod broker;
#[cfg(target_os = "linux")]
mod calls;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), path = "guard_absent.rs")]
mod guard;
#[cfg(target_os = "linux")]
mod journal;
#[cfg(target_os = "linux")]
mod meter;
#[cfg(target_os = "linux")]
mod paths;
#[cfg(target_os = "linux")]
mod toolchains;

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(unix)]
pub use guard::Guard;

use super::Launch;
use crate::base::error::{Error, Result};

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
        // Gradescope's container has 768 MB, for the grader too.
        Self { memory_mib: 640, processes: 64, file_mib: 256, disk_mib: 1024 }
    }
}

impl Sandbox {
    /// Says why this system cannot contain a program, if it cannot.
    pub fn available() -> Result<()> {
        let cannot = |why: &str| Error::new(format!("this system cannot contain programs: {why}"));
        if !cfg!(target_os = "linux") {
            return Err(cannot("that needs Linux"));
        }
        let folder = tempfile::tempdir().map_err(Error::temporary)?;
        let sandbox = Self { temporary: folder.path().to_owned(), ..Self::default() };
        let trial = Launch::shell("exit 0", folder.path()).contained(sandbox);
        match trial.finish(Duration::from_secs(60)) {
            Ok(finished) if finished.succeeded() => Ok(()),
            Ok(finished) => Err(cannot(&format!("a contained shell {}", finished.ending))),
            Err(error) => Err(cannot(&error.brief())),
        }
    }

    /// Adds the toolchains, and those of the `programs` that a shell line calls.
    #[cfg_attr(not(target_os = "linux"), allow(unused_mut, unused_variables))]
    pub(super) fn equipped(mut self, programs: &[String]) -> Self {
        #[cfg(target_os = "linux")]
        toolchains::equip(&mut self, programs);
        self
    }

    #[cfg(target_os = "linux")]
    fn own_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.writable.iter().chain([&self.temporary])
    }
}
