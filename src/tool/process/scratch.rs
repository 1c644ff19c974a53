//! Temporary folders that go away whatever a submission did in them, and however this program ends.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::Arc;

use crate::base::error::{Error, Result};

/// Removed when it is dropped.
pub struct Scratch {
    pub path: PathBuf,
    /// Removes it if this program is killed.
    janitor: Option<Child>,
    _whole: Option<Arc<Self>>,
}

impl Scratch {
    /// Among the system's temporary files.
    pub fn new() -> Result<Self> {
        let mut scratch = Self::within(&std::env::temp_dir())?;
        scratch.janitor = janitor(&scratch.path);
        Ok(scratch)
    }

    /// A folder of its own inside this one.
    pub fn part(self: &Arc<Self>) -> Result<Self> {
        let mut part = Self::within(&self.path)?;
        part._whole = Some(Arc::clone(self));
        Ok(part)
    }

    fn within(parent: &Path) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o711));
        let folder = builder.prefix("gamespec-").tempdir_in(parent).map_err(Error::temporary)?;
        let folder = folder.keep();
        let path =
            if cfg!(unix) { fs::canonicalize(folder).map_err(Error::temporary)? } else { folder };
        Ok(Self { path, janitor: None, _whole: None })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let is_gone = fs::remove_dir_all(&self.path).is_ok();
        // Waiting closes its input, which sets it to work.
        if let Some(mut janitor) =
            self.janitor.take().or_else(|| (!is_gone).then(|| janitor(&self.path))?)
        {
            let _ = janitor.wait();
        }
    }
}

/// A process that removes `folder` once its input ends, as that does however this program ends.
#[cfg(unix)]
fn janitor(folder: &Path) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    // A build may leave folders that not even their owner may change, or may still be writing.
    const SCRIPT: &str = r#"trap '' HUP INT TERM; read -r _
        for _ in 1 2 3 4 5; do chmod -R u+rwx "$1"; rm -rf "$1" && break; sleep 0.2; done"#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT, "sh"]).arg(folder).current_dir("/");
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    command.process_group(0).spawn().ok()
}

#[cfg(not(unix))]
fn janitor(_folder: &Path) -> Option<Child> {
    None
}
