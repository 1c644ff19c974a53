//! Reads files as people really save them, and writes files whole or not at all.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use encoding::all::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding::{DecoderTrap, Encoding, EncodingRef};

use crate::base::error::{Error, Result};

const MOST_BYTES: u64 = 100 << 20;

/// The endings of YAML files.
pub const YAML: &[&str] = &["yaml", "yml"];

const STRAY_BYTES_ARE_WINDOWS_1252: DecoderTrap = DecoderTrap::Call(|_, bytes, text| {
    WINDOWS_1252.decode_to(bytes, DecoderTrap::Replace, text).is_ok()
});

/// A text file in any common encoding, with `\n` line ends and no byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&read(path)?))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let failed = |cause| Error::io("read", path, cause);
    let too_large =
        || Error::io("read", path, format!("it is over the limit of {} MiB", MOST_BYTES >> 20));
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > MOST_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe or a device reports no size.
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// [`decode_as_saved`], with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = decode_as_saved(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// The text, and the encoding that its byte-order mark or an ASCII first letter shows.
pub fn decode_as_saved(bytes: &[u8]) -> (String, EncodingRef) {
    let unmarked: EncodingRef = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, encoding) = encoding::decode(bytes, STRAY_BYTES_ARE_WINDOWS_1252, unmarked);
    (text.expect("every byte is a letter in Windows-1252"), encoding)
}

/// Replaces `path` in one step, making its folder if need be. A failure leaves what was there.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    // Through a link, so that the link stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    let written = match &existing {
        Some(device) if !device.is_file() => fs::write(&target, contents),
        _ => replace(&target, contents.as_ref(), existing),
    };
    written.map_err(|cause| Error::io("write", path, cause))
}

fn replace(path: &Path, contents: &[u8], existing: Option<fs::Metadata>) -> io::Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = path.with_file_name(format!(".gamespec-{}-{number}.tmp", std::process::id()));
    make_parent(path)?;
    let written = fs::write(&draft, contents)
        .and_then(|()| {
            existing.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions()))
        })
        .and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Like [`write`], but refuses to replace a file.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = make_parent(path).and_then(|()| File::create_new(path)).and_then(|mut file| {
        file.write_all(contents.as_ref()).inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => {
            Error::new(format!("{} already exists", path.display()))
                .help("choose another name, or delete it first")
        }
        _ => Error::io("write", path, cause),
    })
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// The last part of `path`.
pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What is in `folder`: nothing if it cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The file at `path` in `folder`, unless a program has put a link on the way to it.
pub fn direct(folder: &Path, path: impl AsRef<Path>) -> Option<PathBuf> {
    let file = folder.join(path);
    let is_linked = file.ancestors().any(|step| step.starts_with(folder) && step.is_symlink());
    (!is_linked && file.is_file()).then_some(file)
}

/// Whether its owner may run it.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn is_executable(file: &fs::Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::mode(file) & 0o100 != 0;
    #[cfg(not(unix))]
    false
}

/// Hidden files, and what editors and archivers leave behind.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name.ends_with('~') || name == "__MACOSX"
}

/// In any letter case.
pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
}

/// The files under `folder` with one of the `endings`, sorted. Each folder is entered once,
/// so a loop of links ends.
pub fn find(folder: &Path, endings: &[&str]) -> Result<Vec<PathBuf>> {
    let (mut found, mut entered) = (Vec::new(), HashSet::new());
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        let failed = |cause| Error::io("read", &folder, cause);
        if !entered.insert(fs::canonicalize(&folder).map_err(failed)?) {
            continue;
        }
        for entry in fs::read_dir(&folder).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let path = entry.path();
            if is_clutter(&entry.file_name().to_string_lossy()) {
                continue;
            } else if path.is_dir() {
                waiting.push(path);
            } else if has_ending(&path, endings) {
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}
