//! A file or folder of a class, whether it lies on disk or in the class's zip.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;

use super::listing::{Content, File, Saved};
use super::paths::{self, is_junk};
use super::zip_file::Zip;
use super::{Unusable, archive};
use crate::base::error::{Error, Result};
use crate::base::files;

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub is_folder: bool,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Disk(PathBuf),
    /// The zip's entries from here down: each one's path below this item, and its index.
    Zip(Arc<Zip>, Vec<(String, usize)>),
}

impl Item {
    pub fn on_disk(path: &Path) -> Self {
        let real = || path.canonicalize().ok()?.file_name().map(ToOwned::to_owned);
        let name = path.file_name().map(ToOwned::to_owned).or_else(real).unwrap_or_default();
        let name = name.to_string_lossy().into_owned();
        Self { name, is_folder: path.is_dir(), origin: Origin::Disk(path.to_owned()) }
    }

    /// A whole zip, as a folder.
    pub fn zipped(zip: Zip) -> Self {
        let entries = zip.names().into_iter().zip(0..).collect();
        Self { name: String::new(), is_folder: true, origin: Origin::Zip(Arc::new(zip), entries) }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Disk(path) => Some(path),
            Origin::Zip(..) => None,
        }
    }

    pub fn is_archive(&self) -> bool {
        !self.is_folder && archive::stem(&self.name).is_some()
    }

    /// The name, without an archive's ending.
    pub fn stem(&self) -> &str {
        archive::stem(&self.name).filter(|_| !self.is_folder).unwrap_or(&self.name)
    }

    /// What a folder holds, sorted, without hidden files.
    pub fn children(&self) -> Result<Vec<Self>> {
        let mut children = match &self.origin {
            Origin::Disk(folder) => fs::read_dir(folder)
                .and_then(|entries| {
                    entries.map(|entry| Ok(Self::on_disk(&entry?.path()))).collect()
                })
                .map_err(|cause| Error::io("read", folder, cause))?,
            Origin::Zip(zip, entries) => {
                let mut groups = BTreeMap::<_, Vec<_>>::new();
                for (path, index) in entries {
                    let path = path.trim_start_matches("./").trim_start_matches('/');
                    let (name, below) = path.split_once('/').unwrap_or((path, ""));
                    let group = groups.entry((name, path.contains('/'))).or_default();
                    group.push((below.to_owned(), *index));
                }
                let item = |((name, is_folder), entries): ((&str, _), _)| Self {
                    name: name.to_owned(),
                    is_folder,
                    origin: Origin::Zip(zip.clone(), entries),
                };
                groups.into_iter().map(item).collect::<Vec<_>>()
            }
        };
        children.retain(|child| !child.name.is_empty() && !paths::is_hidden(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// The start of a file as text, or nothing.
    pub fn text(&self) -> String {
        let mut found = Vec::new();
        let _ = self.list(&self.name, &mut found);
        found.first().map(|(_, file)| file.text()).unwrap_or_default()
    }

    /// Adds every file from here down to `found`, as if this item were at `place`.
    pub fn list(&self, place: &str, found: &mut Vec<(String, File)>) -> Result<(), Unusable> {
        let below = |path: &str| match (place, path) {
            ("", path) | (path, "") => path.to_owned(),
            _ => format!("{place}/{path}"),
        };
        match &self.origin {
            Origin::Zip(zip, entries) => {
                for (path, index) in entries {
                    found.extend(zip.file(*index)?.map(|file| (below(path), file)));
                }
            }
            Origin::Disk(root) => {
                let failed =
                    |cause: &dyn Display| Unusable::Machine(Error::io("read", root, cause));
                let wanted = |entry: &walkdir::DirEntry| {
                    entry.depth() == 0 || !is_junk(&entry.file_name().to_string_lossy())
                };
                for entry in WalkDir::new(root).into_iter().filter_entry(wanted) {
                    let entry = entry.map_err(|cause| failed(&cause))?;
                    let path = entry.path().strip_prefix(root).unwrap_or(Path::new(""));
                    let path = path.to_string_lossy().replace('\\', "/");
                    let file = disk_file(entry.path(), entry.depth() == 0);
                    found.extend(
                        file.map_err(|cause| failed(&cause))?.map(|file| (below(&path), file)),
                    );
                }
            }
        }
        Ok(())
    }
}

/// Nothing for a folder, a pipe or a device. A link is followed only if it is the instructor's.
fn disk_file(path: &Path, follow: bool) -> std::io::Result<Option<File>> {
    let metadata = if follow { fs::metadata(path) } else { fs::symlink_metadata(path) }?;
    let executable = files::is_executable(&metadata);
    let content = if metadata.is_symlink() {
        Content::Link(fs::read_link(path)?.to_string_lossy().into_owned())
    } else if metadata.is_file() {
        Content::Disk(path.to_owned())
    } else {
        return Ok(None);
    };
    let age = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let saved = Saved::at(age.map(|age| age.as_secs() as i64));
    Ok(Some(File { size: metadata.len(), executable, saved, content }))
}
