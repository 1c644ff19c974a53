//! The file names that an assignment expects, which show where a submission's project starts.

use std::collections::BTreeSet;
use std::path::Path;

use glob::{MatchOptions, Pattern};

use super::kinds::language;
use super::paths::ending;
use super::references::{self, command_words};

/// The file that each build tool looks for without being told.
const BUILD_FILES: [(&str, &str); 11] = [
    ("make", "Makefile"),
    ("make", "makefile"),
    ("cmake", "CMakeLists.txt"),
    ("cargo", "Cargo.toml"),
    ("mvn", "pom.xml"),
    ("gradle", "build.gradle*"),
    ("ant", "build.xml"),
    ("npm", "package.json"),
    ("go", "go.mod"),
    ("cabal", "*.cabal"),
    ("stack", "stack.yaml"),
];

/// In a command, a folder comes after each of these words.
const BEFORE_A_FOLDER: [&str; 6] = ["cd", "find", "-C", "-cp", "-classpath", "-sourcepath"];

#[derive(Default)]
pub struct ExpectedFiles {
    /// Every word of the commands that could be a path.
    patterns: Vec<Pattern>,
    /// Every recipe's `when`, unless one of them suits any submission.
    pub selectors: Vec<Pattern>,
    /// Whether any Python package may be imported by its name.
    pub needs_packages: bool,
    /// The folders that the commands work in.
    folders: BTreeSet<String>,
    /// The paths of the instructor's files.
    supplied: BTreeSet<String>,
    /// The files that the commands and the instructor's files refer to, patterns aside.
    pub(super) references: BTreeSet<String>,
    /// The text of the commands and of the instructor's files.
    text: String,
}

impl ExpectedFiles {
    /// A shell line, or a pattern of file names.
    pub fn add_command(&mut self, line: &str) {
        let mut previous = "";
        for word in command_words(line).map(|word| word.trim_start_matches("./")) {
            let implied =
                BUILD_FILES.iter().filter(|(tool, _)| *tool == word).map(|(_, file)| *file);
            let is_specific = word.contains(char::is_alphanumeric) && !word.starts_with(['-', '/']);
            let paths = implied.chain(is_specific.then_some(word));
            let literal = paths.clone().filter(|path| !path.contains(['*', '?', '[', '$']));
            self.references.extend(literal.filter_map(references::tail));
            self.patterns.extend(paths.filter_map(|path| Pattern::new(path).ok()));
            if BEFORE_A_FOLDER.contains(&previous) || word == "src" {
                self.folders.extend(word.split('/').next().map(str::to_owned));
            }
            previous = word;
        }
        self.text.extend([line, "\n"]);
    }

    pub fn add_instructor_file(&mut self, path: &Path, contents: &[u8]) {
        let path = path.to_string_lossy().replace('\\', "/");
        let text = str::from_utf8(contents).unwrap_or_default();
        self.references.extend(references::of(&path, text));
        self.text.extend([text, "\n"]);
        self.supplied.insert(path);
    }

    /// Whether a command names the file, and expects the student to hand it in.
    pub(super) fn names(&self, path: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        !self.supplied.contains(path)
            && self.patterns.iter().any(|pattern| pattern.matches_with(path, options))
    }

    /// Whether the file makes a recipe suit the submission.
    pub(super) fn selects(&self, path: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        self.selectors.iter().any(|pattern| pattern.matches_with(path, options))
    }

    /// Whether a command names this source, and not just by a pattern.
    pub(super) fn spells_out(&self, path: &str) -> bool {
        self.references.contains(path) && language(path).is_some() && self.names(path)
    }

    /// Whether a command names the file, or one of the instructor's files imports it.
    pub(super) fn expects(&self, path: &str) -> bool {
        self.names(path)
            || (self.references.contains(path)
                && language(path).is_some()
                && !self.supplied.contains(path))
    }

    /// Whether the assignment reaches the file through the folder at the start of its path.
    pub(super) fn goes_through_folder(&self, path: &str) -> bool {
        let Some((folder, rest)) = path.split_once('/') else { return false };
        let (prefix, next) = (format!("{folder}/"), rest.split(['/', '.']).next().unwrap_or(rest));
        let is_named = self.patterns.iter().any(|pattern| pattern.as_str().starts_with(&prefix));
        let is_neighbour =
            |other: &String| other.starts_with(&prefix) && ending(other) == ending(path);
        self.folders.contains(folder)
            || is_named && self.names(path)
            || self.supplied.iter().any(is_neighbour)
            || rest == "__main__.py" && self.mentions(&format!("-m {folder}"))
            || ["/", ".", " import "]
                .iter()
                .any(|joint| self.mentions(&format!("{folder}{joint}{next}")))
    }

    /// Those that the commands work in, and those at the start of their paths.
    pub(super) fn named_folders(&self) -> impl Iterator<Item = &str> {
        let starts = self.patterns.iter().filter_map(|path| Some(path.as_str().split_once('/')?.0));
        self.folders.iter().map(String::as_str).chain(starts)
    }

    pub(super) fn mentions(&self, word: &str) -> bool {
        has_word(&self.text, word)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_-".contains(letter)
}

pub fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_in_word) && !text[at + word.len()..].starts_with(is_in_word)
    })
}
