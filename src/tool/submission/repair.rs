//! Undoes, in the private copy, what an editor or an archiver did to files that worked at home.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::kinds::{C, is_makefile, language};
use super::listing::Listing;
use crate::base::error::{Error, Result};
use crate::base::files;

/// Mends the encoding of sources and the line ends of scripts, and sets modes and times so
/// that they do not depend on how the submission was packed.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn contents(listing: &Listing, folder: &Path) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (name, file) in &listing.0 {
        let path = folder.join(name);
        let failed = |cause| Error::io("prepare", &path, cause);
        let mut start = Vec::new();
        fs::File::open(&path)
            .and_then(|file| file.take(512).read_to_end(&mut start))
            .map_err(failed)?;
        let is_script = start.starts_with(b"#!") || name.ends_with(".sh") || is_makefile(name);
        let is_compiled = start.contains(&0) && language(name).is_none();
        // Visual Studio reads UTF-16, and no compiler here does.
        let is_wide = start.contains(&0) && !is_compiled;
        if name.ends_with(".java") || is_wide || is_script && !is_compiled && start.contains(&b'\r')
        {
            let bytes = fs::read(&path).map_err(failed)?;
            let is_plain = str::from_utf8(&bytes).is_ok_and(|text| !text.starts_with('\u{feff}'));
            if is_script || !is_plain {
                fs::write(&path, files::decode(&bytes)).map_err(failed)?;
                notes.push(format!("converted {name} to UTF-8 with Unix line ends"));
            }
        }
        if language(name) == Some(C) {
            let text = files::read_text(&path)?;
            if text.lines().any(has_windows_path) {
                let mend = |line: &str| {
                    if has_windows_path(line) { line.replace('\\', "/") } else { line.to_owned() }
                };
                fs::write(&path, text.split_inclusive('\n').map(mend).collect::<String>())
                    .map_err(failed)?;
                notes.push(format!("wrote / for \\ in the `#include` lines of {name}"));
            }
        }
        if is_compiled {
            // Older than every source, so that `make` and `javac` build it afresh.
            let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
            let opened = fs::File::options().write(true).open(&path);
            opened.and_then(|file| file.set_modified(long_ago)).map_err(failed)?;
        }
        #[cfg(unix)]
        if file.executable || is_script || start.starts_with(b"\x7fELF") {
            let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
            fs::set_permissions(&path, mode).map_err(failed)?;
        }
    }
    Ok(notes)
}

fn has_windows_path(line: &str) -> bool {
    line.trim_start().starts_with("#include")
        && line.trim_end().trim_end_matches('\\').contains('\\')
}
