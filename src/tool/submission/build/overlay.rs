//! The instructor's files, laid over a copy of a submission.

use std::fs::{self, Permissions};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::tool::submission::Fingerprint;

/// Read once, so that every submission gets the same files even if they are edited meanwhile.
#[derive(Default)]
pub struct Overlay(pub Vec<File>);

pub struct File {
    /// Within the copy.
    pub path: PathBuf,
    pub contents: Vec<u8>,
    permissions: Permissions,
}

impl Overlay {
    /// A file goes to the top of the copy, as do a folder's contents. `secrets` are left out.
    pub fn read(paths: &[PathBuf], secrets: &[PathBuf]) -> Result<Self> {
        let mut files = Vec::new();
        for root in paths {
            let real = fs::canonicalize(root).map_err(|cause| Error::io("read", root, cause))?;
            if real.is_file() && secrets.contains(&real) {
                let message = format!("{} is hidden, so no submission may get it", root.display());
                return Err(Error::new(message).help("take it out of `overlay`"));
            }
            let is_wanted = |entry: &DirEntry| {
                let is_secret =
                    || fs::canonicalize(entry.path()).is_ok_and(|real| secrets.contains(&real));
                let is_junk = [".git", "__pycache__", ".DS_Store"]
                    .iter()
                    .any(|junk| entry.file_name() == *junk);
                entry.depth() == 0 || !(is_junk || is_secret())
            };
            let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(is_wanted) {
                let entry = entry.map_err(|cause| Error::io("read", root, cause))?;
                let metadata = fs::metadata(entry.path())
                    .map_err(|cause| Error::io("read", entry.path(), cause))?;
                if metadata.is_file() {
                    let inside = entry.path().strip_prefix(root).ok().filter(|_| entry.depth() > 0);
                    files.push(File {
                        path: inside.unwrap_or(Path::new(entry.file_name())).to_owned(),
                        contents: files::read(entry.path())?,
                        permissions: metadata.permissions(),
                    });
                }
            }
        }
        Ok(Self(files))
    }

    pub fn add_to(&self, fingerprint: &mut Fingerprint) {
        for file in &self.0 {
            fingerprint.add(file.path.to_string_lossy()).add_bytes(&file.contents);
        }
    }

    /// `copy` must hold no links.
    pub fn lay_over(&self, copy: &Path) -> Result<()> {
        self.0.iter().try_for_each(|file| {
            file.put_in(copy).map_err(|cause| Error::io("write", &copy.join(&file.path), cause))
        })
    }
}

impl File {
    /// Whatever the submission has in the way gives way.
    fn put_in(&self, copy: &Path) -> io::Result<()> {
        let target = copy.join(&self.path);
        if let Some(obstacle) = target.ancestors().find(|path| path.is_file()) {
            fs::remove_file(obstacle)?;
        } else if target.is_dir() {
            fs::remove_dir_all(&target)?;
        }
        fs::create_dir_all(target.parent().unwrap_or(copy))?;
        fs::write(&target, &self.contents)?;
        fs::set_permissions(&target, self.permissions.clone())
    }
}
