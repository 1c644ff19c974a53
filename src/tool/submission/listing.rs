//! The files of one submission, checked to be few enough and to stay inside its folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::kinds::is_borrowed;
use super::paths::{composed, is_hidden, is_junk, split};
use super::zip_file::Zip;
use super::{Fingerprint, Unusable};
use crate::base::error::Error;
use crate::base::text::shorten;
use crate::tool::process::Scratch;

pub const MOST_BYTES: u64 = 256 << 20;
pub const MOST_FILES: usize = 20_000;
/// How many links may lead to one another.
const LONGEST_CHAIN: usize = 8;
/// Times that are closer than this show the order of unpacking or copying, and not that of work.
const AT_ONCE_SECONDS: i64 = 3;

/// By path, with `/` between folders.
pub struct Listing(pub BTreeMap<String, File>);

#[derive(Clone)]
pub struct File {
    pub size: u64,
    pub executable: bool,
    pub saved: Saved,
    pub content: Content,
}

/// What tells an earlier version of a file from a later one.
#[derive(Clone, Copy, Default)]
pub struct Saved {
    /// In seconds, unless the platform has lost it.
    pub time: Option<i64>,
    /// The platform's number for the upload that brought it, or 0.
    pub upload: u64,
}

impl Saved {
    pub fn at(time: Option<i64>) -> Self {
        Self { time, upload: 0 }
    }

    pub fn is_before(self, other: Self) -> bool {
        let times = self.time.zip(other.time);
        times.is_some_and(|(own, other)| other.saturating_sub(own) > AT_ONCE_SECONDS)
    }
}

#[derive(Clone)]
pub enum Content {
    Disk(PathBuf),
    /// A temporary file, with the folder that it lasts as long as.
    Spooled(PathBuf, #[expect(dead_code)] Arc<Scratch>),
    Zipped {
        zip: Arc<Zip>,
        index: usize,
        checksum: u32,
    },
    /// In a [`Listing`], only one that leaves the folder. Any other is a copy of its target.
    Link(String),
}

pub fn too_large() -> Unusable {
    Unusable::Rejected(format!(
        "the submission is too large: the limit is {} MiB and {MOST_FILES} files, unpacked",
        MOST_BYTES >> 20
    ))
}

/// `path` as seen from `folder`, without `.` or `..`; nothing if it leaves the top.
fn resolve(folder: &str, path: &str) -> Option<String> {
    let has_drive = matches!(path.as_bytes(), [_, b':', b'/', ..]);
    if path.starts_with('/') || has_drive || cfg!(windows) && path.contains([':', '\\']) {
        return None;
    }
    let mut names = Vec::new();
    for name in folder.split('/').chain(path.split('/')) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()?),
            name => names.push(name),
        }
    }
    Some(composed(&names.join("/")))
}

impl Listing {
    pub fn new(found: Vec<(String, File)>) -> Result<Self, Unusable> {
        let mut listing = Self(BTreeMap::new());
        for (path, file) in found {
            let inside = resolve("", &path).ok_or_else(|| {
                let path = shorten(&path, 200);
                Unusable::Rejected(format!("the path {path} leaves the submission's folder"))
            })?;
            if !inside.is_empty() && !inside.split('/').any(is_junk) {
                listing.0.insert(inside, file);
            }
        }
        Ok(listing)
    }

    pub fn check_size(&self) -> Result<(), Unusable> {
        let bytes = self.0.values().fold(0, |sum: u64, file| sum.saturating_add(file.size));
        if bytes > MOST_BYTES || self.0.len() > MOST_FILES { Err(too_large()) } else { Ok(()) }
    }

    /// A link that leads nowhere, or to a folder above itself, is dropped.
    pub fn replace_links(&mut self) -> Result<(), Unusable> {
        let mut links = Vec::new();
        self.0.retain(|path, file| {
            let Content::Link(target) = &file.content else { return true };
            let inside = resolve(split(path).0, target);
            inside.map(|inside| links.push((path.clone(), inside))).is_none()
        });
        links.retain(|(path, target)| !path.starts_with(&format!("{target}/")));
        for _ in 0..LONGEST_CHAIN {
            for (path, target) in std::mem::take(&mut links) {
                let folder = format!("{target}/");
                let itself = self.0.get(&target).map(|file| (path.clone(), file.clone()));
                let inside = self
                    .below(&folder)
                    .map(|(rest, file)| (format!("{path}/{rest}"), file.clone()));
                let copies: Vec<_> = inside.chain(itself).collect();
                if copies.is_empty() {
                    links.push((path, target));
                }
                self.0.extend(copies);
                if self.0.len() > MOST_FILES {
                    return Err(too_large());
                }
            }
        }
        self.check_size()
    }

    /// Removes the links that leave the folder, and says so. Without a needed one it is unusable.
    pub fn remove_links(
        &mut self,
        is_needed: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>, Unusable> {
        let mut notes = Vec::new();
        for (path, file) in &self.0 {
            let Content::Link(target) = &file.content else { continue };
            let (shown, target) = (shorten(path, 200), shorten(target, 200));
            let why =
                format!("the link {shown} points to {target}, outside the submission's folder");
            if is_needed(path) {
                return Err(Unusable::Rejected(why));
            }
            notes.push(format!("{why}, and was left out"));
        }
        self.0.retain(|_, file| !matches!(file.content, Content::Link(_)));
        Ok(notes)
    }

    /// The files under `folder`, which is empty or ends in `/`, by their paths from there.
    pub fn below<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a File)> {
        let from = self.0.range(folder.to_owned()..);
        from.map_while(move |(path, file)| Some((path.strip_prefix(folder)?, file)))
    }

    /// Removes what [`Listing::below`] gives.
    pub fn take(&mut self, folder: &str) -> Vec<(String, File)> {
        let paths: Vec<_> = self.below(folder).map(|(path, _)| path.to_owned()).collect();
        let take = |path| self.0.remove(&format!("{folder}{path}")).map(|file| (path, file));
        paths.into_iter().filter_map(take).collect()
    }

    pub fn visible(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|path| !is_hidden(path))
    }

    /// The student's own files: neither hidden nor among libraries.
    pub fn own(&self) -> impl Iterator<Item = (&str, &File)> {
        self.below("").filter(|(path, _)| !is_hidden(path) && !is_borrowed(path))
    }

    pub fn add_to(&self, fingerprint: &mut Fingerprint) -> Result<(), Unusable> {
        for (path, file) in &self.0 {
            fingerprint.add((path, file.size, file.executable));
            match file.content {
                Content::Zipped { checksum, .. } => _ = fingerprint.add(checksum),
                _ => file.copy_to(fingerprint, Path::new(path))?,
            }
        }
        Ok(())
    }

    pub fn write(&self, into: &Path) -> Result<(), Unusable> {
        for (path, file) in &self.0 {
            let target = into.join(path);
            let created = fs::create_dir_all(into.join(split(path).0));
            let created = created.and_then(|()| fs::File::create(&target));
            let mut created = created.map_err(|cause| match cause.kind() {
                ErrorKind::InvalidFilename
                | ErrorKind::InvalidInput
                | ErrorKind::NotADirectory
                | ErrorKind::IsADirectory
                | ErrorKind::AlreadyExists => Unusable::Rejected(format!(
                    "no file can have the name {} ({cause})",
                    shorten(path, 200)
                )),
                _ => Unusable::Machine(Error::io("write", &target, cause)),
            })?;
            file.copy_to(&mut created, &target)?;
        }
        Ok(())
    }
}

impl File {
    pub fn open<T>(
        &self,
        read: impl FnOnce(&mut dyn Read) -> Result<T, Unusable>,
    ) -> Result<T, Unusable> {
        let path = match &self.content {
            Content::Disk(path) | Content::Spooled(path, _) => path,
            Content::Zipped { zip, index, .. } => return zip.open(*index, read),
            Content::Link(_) => return read(&mut io::empty()),
        };
        read(&mut fs::File::open(path).map_err(|cause| self.unreadable(cause))?)
    }

    pub fn unreadable(&self, cause: io::Error) -> Unusable {
        match &self.content {
            Content::Zipped { zip, .. } => zip.problem(cause.into()),
            Content::Disk(path) => Unusable::Machine(Error::io("read", path, cause)),
            _ => Unusable::Machine(Error::io("read in", &std::env::temp_dir(), cause)),
        }
    }

    /// Never more than the size that was listed, so an archive gains nothing by understating it.
    pub fn copy_to(&self, out: &mut dyn Write, target: &Path) -> Result<(), Unusable> {
        let unwritable = |cause| Unusable::Machine(Error::io("write", target, cause));
        self.open(|reader| {
            let mut reader = reader.take(self.size.saturating_add(1));
            if pour(&mut reader, out, |cause| self.unreadable(cause), unwritable)? > self.size {
                return Err(
                    self.unreadable(io::Error::other("a file is longer than its stated size"))
                );
            }
            Ok(())
        })
    }

    /// The start of the file as text; empty if it cannot be read, which copying it will report.
    pub fn text(&self) -> String {
        let mut start = Vec::new();
        let _ = self.open(|reader| Ok(reader.take(256 << 10).read_to_end(&mut start)));
        crate::base::files::decode(&start)
    }
}

/// Like `io::copy`, but tells a failure to read from a failure to write.
pub fn pour(
    from: &mut dyn Read,
    to: &mut dyn Write,
    unreadable: impl Fn(io::Error) -> Unusable,
    unwritable: impl Fn(io::Error) -> Unusable,
) -> Result<u64, Unusable> {
    let (mut buffer, mut total) = ([0; 16 << 10], 0);
    loop {
        match from.read(&mut buffer) {
            Ok(0) => return Ok(total),
            Ok(length) => {
                to.write_all(&buffer[..length]).map_err(&unwritable)?;
                total += length as u64;
            }
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(unreadable(cause)),
        }
    }
}
