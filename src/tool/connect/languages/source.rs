//! A project's source files.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::base::files;
use crate::base::text::shell_word;
use crate::tool::mapping::words::{has_any, plain};

/// With one ending, so that generated documentation does not crowd out the code.
const MOST_FILES: usize = 200;
const MOST_ENDINGS: usize = 5;
const MOST_JARS: usize = 10;
const LARGEST_SOURCE: u64 = 1 << 20;
/// The names of files and folders that are no part of the game, without their endings.
const ASIDE: &str = "node_modules venv site-packages target build dist adapter";
const INSTALLERS: &str = "setup.py setup.sh setup.js";
const TESTS: &str = "test tests tester spec";
const LONGEST_RUNNER: usize = 30;

const DRAFTS: &str = "old prototype draft backup bak copy attempt unused";
const STAGES: &str = "stage part step phase milestone version v";

#[derive(Clone)]
pub struct Source {
    pub path: String,
    pub text: String,
}

/// Each file that may belong to the game, with its path from the `folder`.
fn entries(folder: &Path) -> impl Iterator<Item = (walkdir::DirEntry, String)> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_aside = has_any(name.split('.').next().unwrap_or_default(), ASIDE)
            || has_any(&name, INSTALLERS)
            || has_any(&plain(&name), "gamespec");
        entry.depth() == 0 || !files::is_clutter(&name) && !is_aside
    };
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).flatten();
    entries.filter(|it| it.file_type().is_file()).filter_map(move |entry| {
        let path = entry.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
        Some((entry, path))
    })
}

pub fn jars(folder: &Path) -> Vec<String> {
    let paths = entries(folder).map(|(_, path)| path);
    paths.filter(|it| it.ends_with(".jar") && !it.contains(':')).take(MOST_JARS).collect()
}

pub fn sources(folder: &Path) -> Vec<Source> {
    let read = |(entry, path): (walkdir::DirEntry, String)| {
        entry.metadata().ok().filter(|it| it.len() < LARGEST_SOURCE)?;
        let text = files::read_text(entry.path()).ok().filter(|text| !text.contains('\0'))?;
        Some(Source { path, text }).filter(|it| !is_a_test(&it.path) || it.starts_a_game())
    };
    let mut counts = HashMap::new();
    let has_room = |(entry, _): &(walkdir::DirEntry, String)| {
        let count = counts.entry(entry.path().extension().map(OsStr::to_owned)).or_insert(0);
        *count += 1;
        *count <= MOST_FILES
    };
    entries(folder).filter(has_room).filter_map(read).take(MOST_FILES * MOST_ENDINGS).collect()
}

pub fn is_a_test(path: &str) -> bool {
    has_any(&plain(path), TESTS)
}

pub fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_')
}

/// How much a text has to do with playing the game.
pub fn weight(text: &str) -> usize {
    let text = text.to_lowercase();
    ["pit", "store", "seed", "stone", "board", "house"]
        .iter()
        .map(|word| text.matches(word).count())
        .sum()
}

impl Source {
    pub fn word(&self) -> String {
        shell_word(&format!("{}{}", if self.path.starts_with('-') { "./" } else { "" }, self.path))
    }

    pub fn stem(&self) -> &str {
        let parts = self.path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/'));
        parts.map_or(&self.path, |(stem, _)| stem)
    }

    pub fn name(&self) -> &str {
        self.stem().rsplit('/').next().unwrap_or_default()
    }

    /// For a test in Java, C or C++: whether it plays at the keyboard, or only starts another.
    fn starts_a_game(&self) -> bool {
        let is_a_runner = self.has(&["void main"]) && self.text.lines().count() <= LONGEST_RUNNER;
        (is_a_runner || self.has(&["System.in", "cin >>", "cin>>", "scanf("]))
            && !self.has(&["junit"])
    }

    /// By its name, the lower the likelier that it is the version to be graded.
    pub fn age(&self) -> impl Ord + use<> {
        let words = plain(&self.path.replace("VS", "Vs"));
        let numbered = words.split(' ').tuple_windows().filter(|(word, _)| has_any(word, STAGES));
        let stage = numbered.filter_map(|(_, number)| number.parse::<u8>().ok()).max();
        let is_for_two = [" human vs human ", " two player"].iter().any(|it| words.contains(it));
        let is_aside = (has_any(&words, DRAFTS), is_a_test(&self.path));
        (is_aside, !is_for_two, !has_any(&words, "final"), Reverse(stage))
    }

    pub fn has(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.text.contains(sign))
    }
}
