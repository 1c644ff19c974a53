//! Lists and reads zip and tar archives, without trusting their names or sizes.

use std::fs;
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::sync::Arc;

use chrono::NaiveDateTime;
use flate2::read::MultiGzDecoder;
use zip::CompressionMethod;

use super::Unusable;
use super::listing::{self, Content, File, MOST_BYTES, MOST_FILES, Saved};
use super::zip_file::{Zip, read_problem};
use crate::base::error::Error;
use crate::tool::process::Scratch;

const OPENED: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];
const NOT_OPENED: [&str; 5] = [".7z", ".rar", ".tar.bz2", ".tar.xz", ".tar.zst"];
/// Sound ways to pack a zip that are too rare to be worth their code.
const NOT_UNPACKED: [CompressionMethod; 4] = [
    CompressionMethod::ZSTD,
    CompressionMethod::ZSTD_DEPRECATED,
    CompressionMethod::SHRINK,
    CompressionMethod::IMPLODE,
];
const LONGEST_LINK: u64 = 4096;

/// An archive's name without its ending; nothing for another file.
pub fn stem(name: &str) -> Option<&str> {
    OPENED.iter().chain(&NOT_OPENED).find_map(|ending| {
        let (stem, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        (rest.eq_ignore_ascii_case(ending) && !stem.is_empty()).then_some(stem)
    })
}

impl Zip {
    /// Nothing for a folder.
    pub fn file(self: &Arc<Self>, index: usize) -> Result<Option<File>, Unusable> {
        let archive = self.lock();
        let entry = archive.by_index_data(index).map_err(|cause| self.problem(cause))?;
        if entry.is_dir() {
            return Ok(None);
        }
        if NOT_UNPACKED.contains(&entry.compression()) {
            return Err(unsupported(&self.name));
        }
        let time = entry.last_modified().and_then(|time| NaiveDateTime::try_from(time).ok());
        let saved = Saved::at(time.map(|time| time.and_utc().timestamp()));
        let executable = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
        let (size, is_link, checksum) = (entry.size(), entry.is_symlink(), entry.crc32());
        drop(archive);
        let mut content = Content::Zipped { zip: self.clone(), index, checksum };
        if is_link {
            let mut target = Vec::new();
            self.open(index, |reader| {
                let read = reader.take(LONGEST_LINK).read_to_end(&mut target);
                read.map_err(|cause| self.problem(cause.into()))
            })?;
            content = Content::Link(String::from_utf8_lossy(&target).into_owned());
        }
        Ok(Some(File { size, executable, saved, content }))
    }
}

fn unsupported(name: &str) -> Unusable {
    let error = Error::new(format!("{name} is packed in a format that gamespec cannot open"));
    Unusable::Machine(error.help("unpack it into a folder, and grade again"))
}

/// The files in a student's archive. Its first bytes tell its format, since endings often lie.
pub fn list(name: &str, archive: &File) -> Result<Vec<(String, File)>, Unusable> {
    let mut copy = tempfile::tempfile().map_err(no_room)?;
    archive.copy_to(&mut copy, &std::env::temp_dir())?;
    let mut start = Vec::new();
    copy.rewind().and_then(|()| (&copy).take(262).read_to_end(&mut start)).map_err(no_room)?;
    copy.rewind().map_err(no_room)?;
    let foreign: [&[u8]; 5] = [b"7z\xbc\xaf", b"Rar!", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"];
    if foreign.iter().any(|mark| start.starts_with(mark)) {
        Err(unsupported(name))
    } else if start.starts_with(b"\x1f\x8b") {
        list_tar(name, MultiGzDecoder::new(BufReader::new(copy)))
    } else if start.get(257..) == Some(b"ustar") {
        list_tar(name, BufReader::new(copy))
    } else {
        let zip = Arc::new(Zip::new(copy, name, false)?);
        let mut found = Vec::new();
        for (index, path) in zip.names().into_iter().enumerate() {
            found.extend(zip.file(index)?.map(|file| (path, file)));
        }
        Ok(found)
    }
}

/// A tar can only be read in order, so each of its files waits in a temporary one.
fn list_tar(name: &str, reader: impl Read) -> Result<Vec<(String, File)>, Unusable> {
    let corrupt = |cause| read_problem(name, &cause);
    let mut archive = tar::Archive::new(reader.take(2 * MOST_BYTES));
    let (mut found, mut total) = (Vec::new(), 0_u64);
    let scratch = Arc::new(Scratch::new().map_err(Unusable::Machine)?);
    for entry in archive.entries().map_err(corrupt)? {
        let mut entry = entry.map_err(corrupt)?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let (kind, size) = (entry.header().entry_type(), entry.size());
        let executable = entry.header().mode().is_ok_and(|mode| mode & 0o100 != 0);
        let saved = Saved::at(entry.header().mtime().ok().and_then(|time| time.try_into().ok()));
        total = total.saturating_add(size);
        if total > MOST_BYTES || found.len() > MOST_FILES {
            return Err(listing::too_large());
        }
        let content = if let Some(target) = entry.link_name_bytes() {
            // A hard link's target is named from the top of the archive.
            let depth = path.trim_start_matches("./").matches('/').count();
            let from_top = kind.is_hard_link() && !target.starts_with(b"/");
            let up = "../".repeat(if from_top { depth } else { 0 });
            Content::Link(up + &String::from_utf8_lossy(&target))
        } else if kind.is_file() {
            let place = scratch.path.join(found.len().to_string());
            let mut spool = fs::File::create(&place).map_err(no_room)?;
            if listing::pour(&mut entry, &mut spool, corrupt, no_room)? < size {
                return Err(corrupt(ErrorKind::UnexpectedEof.into()));
            }
            Content::Spooled(place, Arc::clone(&scratch))
        } else {
            continue;
        };
        found.push((path, File { size, executable, saved, content }));
    }
    Ok(found)
}

fn no_room(cause: io::Error) -> Unusable {
    Unusable::Machine(Error::temporary(cause))
}
