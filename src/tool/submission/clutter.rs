//! What tools add to a student's folder, and the private copy does without.

use std::io::Read;

use super::Unusable;
use super::listing::{File, Listing};
use super::paths::split;

/// A folder with one of these is a build cache or an environment, made for another machine.
const CACHE_MARKS: [&str; 3] =
    ["/CACHEDIR.TAG", "/conda-meta/history", "/CMakeFiles/cmake.check_cache"];
/// How the paths start that Python puts beside `pyvenv.cfg`, in lower case.
#[rustfmt::skip]
const ENVIRONMENT: &[&str] = &[
    "pyvenv.cfg", "bin/", "scripts/", "lib/python", "lib/site-packages/", "lib64", "include/python",
    "include/site/", "share/", "etc/jupyter/",
];
/// Every release of gamespec has this in its help.
const IN_GAMESPEC: &[u8] = b"Serve the reference engine over the protocol";

/// What was `found`, without caches, and with a copy in place of each link.
pub fn tidy(found: Vec<(String, File)>) -> Result<Listing, Unusable> {
    let mut listing = Listing::new(found)?;
    remove_caches(&mut listing);
    listing.check_size()?;
    listing.replace_links().map(|()| listing)
}

fn remove_caches(listing: &mut Listing) {
    let before = |path: &String, mark: &str| Some(format!("{}/", path.strip_suffix(mark)?));
    let caches = listing.0.keys().flat_map(|path| CACHE_MARKS.map(|mark| before(path, mark)));
    for cache in caches.flatten().collect::<Vec<_>>() {
        // The sources may lie in the folder that CMake was run in.
        let has_project = listing.0.contains_key(&format!("{cache}CMakeLists.txt"));
        listing.take(&if has_project { cache + "CMakeFiles/" } else { cache });
    }
    // `python -m venv .` mixes an environment with the sources.
    let environments = listing.0.keys().map(|path| split(path));
    let environments = environments.filter(|(_, name)| *name == "pyvenv.cfg");
    for folder in environments.map(|(folder, _)| folder.to_owned()).collect::<Vec<_>>() {
        listing.0.retain(|path, _| {
            let inside = path.strip_prefix(&folder).unwrap_or_default().to_lowercase();
            !ENVIRONMENT.iter().any(|start| inside.starts_with(start))
        });
    }
    // An engine seldom needs its packages, so it is better tried without them than not at all.
    if listing.check_size().is_err() {
        listing.0.retain(|path, _| !path.split('/').any(|name| name == "node_modules"));
    }
}

/// An older gamespec would play for a submission, which this one refuses to do.
pub fn remove_gamespec(listing: &mut Listing) -> Vec<String> {
    let is_gamespec = |file: &File| {
        let mut bytes = Vec::new();
        let _ = file.open(|reader| {
            let is_program = reader.take(4).read_to_end(&mut bytes).is_ok() && bytes == b"\x7fELF";
            Ok(is_program.then(|| reader.take(file.size).read_to_end(&mut bytes)))
        });
        memchr::memmem::find(&bytes, IN_GAMESPEC).is_some()
    };
    let mut notes = Vec::new();
    listing.0.retain(|path, file| {
        let is_kept = file.size < 1 << 20 || !is_gamespec(file);
        notes.extend((!is_kept).then(|| format!("left out {path}, which is a copy of gamespec")));
        is_kept
    });
    notes
}
