//! Temporary folders that go away whatever a submission did in them, even after a killed run.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use crate::error::{Error, Result};

const PREFIX: &str = "gamespec-work-";
/// A younger folder may not be locked yet.
const SETTLED: Duration = Duration::from_secs(60);

pub struct Scratch {
    pub path: PathBuf,
    /// Shows that the folder is in use.
    _lock: Option<fs::File>,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o711));
        let folder = builder.prefix(PREFIX).tempdir().map_err(Error::temporary)?.keep();
        let path =
            if cfg!(unix) { fs::canonicalize(folder).map_err(Error::temporary)? } else { folder };
        Ok(Self { _lock: lock(&path), path })
    }

    /// Removes those that killed runs left behind.
    pub fn sweep() {
        for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
            let is_settled = |folder: fs::Metadata| {
                let age = folder.modified().ok().and_then(|time| time.elapsed().ok());
                folder.is_dir() && age.is_some_and(|age| age > SETTLED)
            };
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && entry.metadata().is_ok_and(is_settled)
                && lock(&entry.path()).is_some()
            {
                remove(&entry.path());
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

#[cfg(unix)]
fn lock(folder: &Path) -> Option<fs::File> {
    let file = fs::File::open(folder).ok()?;
    rustix::fs::flock(&file, rustix::fs::FlockOperation::NonBlockingLockExclusive).ok()?;
    Some(file)
}

#[cfg(not(unix))]
fn lock(_folder: &Path) -> Option<fs::File> {
    None
}

fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        open_up(folder);
        let _ = fs::remove_dir_all(folder);
    }
}

/// A build may leave folders that not even their owner may change.
#[cfg(unix)]
fn open_up(folder: &Path) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let is_ours = |folder: fs::Metadata| {
        folder.is_dir() && folder.uid() == rustix::process::geteuid().as_raw()
    };
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        if fs::symlink_metadata(&folder).is_ok_and(is_ours) {
            let _ = fs::set_permissions(&folder, fs::Permissions::from_mode(0o700));
            waiting.extend(
                fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()),
            );
        }
    }
}
