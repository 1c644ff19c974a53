//! Undoes, in the private copy, what a platform or an editor did to files that worked at home.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::Landmarks;
use super::landmarks::has_word;
use super::listing::{Listing, split};
use super::names::without_repeat_mark;
use crate::error::{Error, Result};
use crate::files;

/// How many of the student's files are searched for a mention of a name.
const MOST_SEARCHED: usize = 200;

/// Takes Canvas's `-1` off a name where the plain name is the one that is needed.
pub fn names(listing: &mut Listing, landmarks: &Landmarks) -> Vec<String> {
    let plain = |path: &str| {
        let (folder, name) = split(path);
        without_repeat_mark(name).map(|name| format!("{folder}{name}"))
    };
    // Canvas holds no folders, but a Java class can have no `-` wherever it is.
    let paths = listing.visible().filter(|path| !path.contains('/') || path.ends_with(".java"));
    let marked: Vec<_> = paths.filter_map(|path| Some((path.to_owned(), plain(path)?))).collect();
    let mut notes = Vec::new();
    for (path, plain) in marked.iter().take(MOST_SEARCHED) {
        // `part-1.py` and `part-2.py` are a series.
        let is_alone = marked.iter().filter(|(_, other)| other == plain).count() == 1;
        if is_alone && !listing.0.contains_key(plain) && is_wanted(listing, landmarks, path, plain)
        {
            let file = listing.0.remove(path);
            listing.0.extend(file.map(|file| (plain.clone(), file)));
            notes.push(format!("renamed {path} to {plain}"));
        }
    }
    notes
}

fn is_wanted(listing: &Listing, landmarks: &Landmarks, marked: &str, plain: &str) -> bool {
    let named = (landmarks.names(marked), landmarks.names(plain));
    if marked.ends_with(".java") || named.0 != named.1 {
        return named != (true, false);
    }
    let stem = |name: &str| name.split('.').next().unwrap_or(name).to_owned();
    let is_used = |word: &str| {
        let mut others = listing.0.iter().filter(|(path, _)| *path != marked).take(MOST_SEARCHED);
        landmarks.mentions(word) || others.any(|(_, file)| has_word(&file.text(), word))
    };
    is_used(&stem(plain)) && !is_used(&stem(marked))
}

/// Mends the encoding of Java sources and the line ends of scripts, and sets modes and times so
/// that they do not depend on how the submission was packed.
pub fn contents(listing: &Listing, folder: &Path) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (name, file) in &listing.0 {
        let path = folder.join(name);
        let failed = |cause| Error::io("prepare", &path, cause);
        let mut start = Vec::new();
        fs::File::open(&path)
            .and_then(|file| file.take(512).read_to_end(&mut start))
            .map_err(failed)?;
        let is_script = start.starts_with(b"#!") || name.ends_with(".sh");
        let is_compiled = start.contains(&0) && !name.ends_with(".java");
        if name.ends_with(".java") || is_script && !is_compiled && start.contains(&b'\r') {
            let bytes = fs::read(&path).map_err(failed)?;
            let is_plain = str::from_utf8(&bytes).is_ok_and(|text| !text.starts_with('\u{feff}'));
            if is_script || !is_plain {
                fs::write(&path, files::decode(bytes)).map_err(failed)?;
                notes.push(format!("converted {name} to UTF-8 with Unix line ends"));
            }
        }
        if is_compiled {
            // Older than every source, so that `make` and `javac` build it afresh.
            let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
            let opened = fs::File::options().write(true).open(&path);
            opened.and_then(|file| file.set_modified(long_ago)).map_err(failed)?;
        }
        if file.executable || is_script || start.starts_with(b"\x7fELF") {
            make_executable(&path).map_err(failed)?;
        }
    }
    Ok(notes)
}

#[cfg(unix)]
fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(unix))]
fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}
