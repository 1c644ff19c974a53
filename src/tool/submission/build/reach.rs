//! What a submission may read outside its own copy.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::base::error::{Error, Result};
use crate::tool::project::{Assignment, Recipe};
use crate::tool::submission::{Fingerprint, command_words};

/// So many files of a readable folder are looked at for changes.
const MOST_WATCHED: usize = 2000;

/// The real paths of those that exist.
pub fn real<P: AsRef<Path>>(paths: impl IntoIterator<Item = P>) -> Vec<PathBuf> {
    let here = Path::new(".");
    paths.into_iter().filter_map(|path| fs::canonicalize(here.join(path)).ok()).collect()
}

/// The assignment's `readable`, and whatever its shell `lines` name by absolute path.
pub fn readable(
    assignment: &Assignment,
    lines: &[&str],
    secrets: &[PathBuf],
) -> Result<Vec<PathBuf>> {
    let is_secret = |path: &Path| secrets.iter().any(|secret| path.starts_with(secret));
    let mut readable = Error::collect(assignment.readable.iter().map(|path| {
        match fs::canonicalize(path).map_err(|cause| Error::io("read", path, cause))? {
            real if is_secret(&real) => Err(Error::new(format!(
                "{} cannot be `readable`: it is among the hidden scenarios, submissions or results",
                path.display()
            ))),
            real => Ok(real),
        }
    }))?;
    // A line may mention `/` or `/tmp` without meaning to open all that is in them.
    let shared = real([env::temp_dir()].into_iter().chain(env::home_dir()));
    let named = real(lines.iter().flat_map(|line| absolute_paths(line)));
    readable.extend(named.into_iter().filter(|path| {
        let is_too_wide = shared.iter().any(|folder| folder.starts_with(path));
        !(is_too_wide || is_secret(path) || path.starts_with("/dev") || path.starts_with("/proc"))
    }));
    Ok(readable)
}

/// Whether the instructor has made `gamespec` the engine: in the `recipe`, in a script that it
/// names, or in one of the files that are `laid_over` the copy.
pub fn names_gamespec<'a>(recipe: &Recipe, laid_over: impl Iterator<Item = &'a [u8]>) -> bool {
    let named = recipe.lines().flat_map(|line| absolute_paths(line));
    let is_short = |path: &PathBuf| {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 16)
    };
    let mut scripts = named.filter(is_short).filter_map(|path| fs::read_to_string(path).ok());
    recipe.lines().any(|line| starts_gamespec(line))
        || laid_over.filter_map(|contents| str::from_utf8(contents).ok()).any(starts_gamespec)
        || scripts.any(|script| starts_gamespec(&script))
}

fn starts_gamespec(script: &str) -> bool {
    let is_comment =
        |line: &&str| ["#", "//", "/*", "*", "--"].iter().any(|mark| line.starts_with(mark));
    let is_this_program =
        |word: &str| Path::new(word).is_absolute() && real([word]) == real(env::current_exe());
    script.lines().map(str::trim).filter(|line| !is_comment(line)).any(|line| {
        let words: Vec<_> = command_words(line).filter(|word| ![",", "["].contains(word)).collect();
        let is_call =
            |pair: &[&str]| Path::new(pair[0]).ends_with("gamespec") && pair[1] == "engine";
        words.windows(2).any(is_call) || words.iter().any(|word| is_this_program(word))
    })
}

/// Sizes and times stand in for the contents, which may be a whole compiler.
pub fn add_to(fingerprint: &mut Fingerprint, readable: &[PathBuf], secrets: &[PathBuf]) {
    for root in readable {
        let walk = walkdir::WalkDir::new(root).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|entry| !secrets.iter().any(|secret| secret == entry.path()));
        let files =
            walk.flatten().take(MOST_WATCHED).filter_map(|entry| fs::metadata(entry.path()).ok());
        for file in files.filter(fs::Metadata::is_file) {
            fingerprint.add((file.len(), file.modified().ok()));
        }
    }
}

/// Also those inside a word, as in `-I/opt/include` or `CLASSPATH=.:/opt/junit.jar`.
fn absolute_paths(line: &str) -> Vec<PathBuf> {
    let mut words = shell_words::split(line).unwrap_or_default();
    let marks = |letter: char| letter.is_whitespace() || "'\"<>()&|`".contains(letter);
    words.extend(line.split(marks).map(str::to_owned));
    // A real path may have one of the separators in it.
    let uncut = words.iter().map(String::as_str).filter(|word| Path::new(word).exists());
    let pieces = words.iter().flat_map(|word| word.split([':', '=', ',', ';'])).chain(uncut);
    let path = |piece: &str| {
        let piece = piece.strip_prefix('-').and_then(|flag| flag.get(1..)).unwrap_or(piece);
        // For a pattern, the folder that it looks in.
        let parts =
            Path::new(piece).iter().take_while(|part| !part.to_string_lossy().contains('*'));
        Some(parts.collect::<PathBuf>()).filter(|path| path.is_absolute())
    };
    let mut paths: Vec<_> = pieces.filter_map(path).collect();
    // The first half of a quoted path with a space in it is no path.
    let whole = paths.clone();
    paths.retain(|path| {
        let start = format!("{} ", path.display());
        !whole.iter().any(|other| other.to_string_lossy().starts_with(&start) && other.exists())
    });
    paths
}

#[cfg(all(test, unix))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn paths_are_found_in_flags_lists_and_patterns() {
        let line =
            "cc -I/a/include src/x.c /b/*.c && KIT=/c java -cp .:/d.jar Main </e; sed s/x/y/";
        let found: BTreeSet<_> = absolute_paths(line).into_iter().collect();
        assert_eq!(found, ["/a/include", "/b", "/c", "/d.jar", "/e"].map(PathBuf::from).into());
    }
}
