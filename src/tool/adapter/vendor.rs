//! The library's own source, which a Rust starter gets in place of a registry dependency.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, File, include_dir};

use super::new_file::NewFile;
use crate::games::SPECS;

const FOLDER: &str = "vendor/gamespec";
const NOT_COPIED: [&str; 2] = ["tool", "main.rs"];

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

pub fn library() -> Vec<NewFile> {
    let is_needed = |file: &&File| !NOT_COPIED.iter().any(|part| file.path().starts_with(part));
    let copy = |folder: &str, file: &File| NewFile {
        path: Path::new(FOLDER).join(folder).join(file.path()),
        contents: file.contents().to_vec(),
    };
    let text = |name: &str, text: &str| NewFile {
        path: PathBuf::from(FOLDER).join(name),
        contents: text.into(),
    };
    let mut files = vec![
        text("Cargo.toml", &library_manifest(include_str!("../../../Cargo.toml"))),
        text("LICENSE", include_str!("../../../LICENSE")),
    ];
    files.extend(all_files(&SOURCE).into_iter().filter(is_needed).map(|file| copy("src", file)));
    files.extend(all_files(&SPECS).into_iter().map(|file| copy("specs", file)));
    files
}

/// Pins the versions that this build used. Cargo drops the entries that a starter does not need.
pub fn lock_file() -> NewFile {
    NewFile { path: "Cargo.lock".into(), contents: include_bytes!("../../../Cargo.lock").into() }
}

pub fn all_files<'a>(folder: &'a Dir<'a>) -> Vec<&'a File<'a>> {
    let files = folder.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(inner) => all_files(inner),
        DirEntry::File(file) => vec![file],
    });
    files.collect()
}

/// Drops whatever names a file that is not copied. It reads the manifest as it is written here
/// and as `cargo package` rewrites it.
fn library_manifest(manifest: &str) -> String {
    const TABLES: [&str; 5] = ["[package]", "[lib]", "[features]", "[dependencies", "[target."];
    let mut is_wanted = false;
    let keep = |line: &&str| {
        if line.starts_with('[') {
            is_wanted = TABLES.iter().any(|table| line.starts_with(table));
        }
        is_wanted && !line.starts_with("readme =") && !line.starts_with("build =")
    };
    // What a later compiler has to say about the library is no concern of the student's.
    let quiet = "\n[lints.rust]\nwarnings = \"allow\"\n";
    manifest.split_inclusive('\n').filter(keep).chain([quiet]).collect()
}
