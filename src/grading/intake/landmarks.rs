//! The file names that an assignment expects, which show where a submission's project starts.

use std::collections::BTreeSet;
use std::path::Path;

use glob::{MatchOptions, Pattern};

use super::listing::split;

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

#[derive(Default)]
pub struct Landmarks {
    /// Every word of the commands that could be a path.
    patterns: Vec<Pattern>,
    /// The paths of the instructor's files.
    supplied: BTreeSet<String>,
    /// The text of the commands and of the instructor's files.
    text: String,
    /// The last word of each module that the instructor's files import.
    imports: BTreeSet<String>,
}

impl Landmarks {
    /// A shell line, or a pattern of file names.
    pub fn add_command(&mut self, line: &str) {
        let words =
            line.split(|letter: char| letter.is_whitespace() || "\"';&|()<>=:`".contains(letter));
        for word in words.map(|word| word.trim_start_matches("./")) {
            let implied =
                BUILD_FILES.iter().filter(|(tool, _)| *tool == word).map(|(_, file)| *file);
            let is_specific = word.contains(char::is_alphanumeric) && !word.starts_with(['-', '/']);
            let paths = implied.chain(is_specific.then_some(word));
            self.patterns.extend(paths.filter_map(|path| Pattern::new(path).ok()));
        }
        self.text.extend([line, "\n"]);
    }

    pub fn add_instructor_file(&mut self, path: &Path, contents: &[u8]) {
        self.supplied.insert(path.to_string_lossy().replace('\\', "/"));
        let Ok(text) = str::from_utf8(contents) else { return };
        self.text.extend([text, "\n"]);
        let imports = text.lines().filter(|line| {
            ["import ", "from ", "#include \"", "require("].iter().any(|mark| line.contains(mark))
                && !line.trim_start().starts_with(['/', '*'])
                && !line.trim_start().starts_with("# ")
        });
        let words = imports.flat_map(|line| line.split(|letter| !is_in_word(letter)));
        self.imports.extend(words.filter(|word| !word.is_empty()).map(str::to_owned));
    }

    /// Whether a command names the file, and expects the student to hand it in.
    pub(super) fn names(&self, path: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        !self.supplied.contains(path)
            && self.patterns.iter().any(|pattern| pattern.matches_with(path, options))
    }

    /// Whether a command names the file, or one of the instructor's files imports it from the top.
    pub(super) fn expects(&self, path: &str) -> bool {
        let module =
            path.rsplit_once('.').filter(|(_, ending)| !["md", "txt", "pdf"].contains(ending));
        self.names(path) || module.is_some_and(|(module, _)| self.imports.contains(module))
    }

    /// Whether the assignment reaches the file through the folder at the start of its path.
    pub(super) fn goes_through_folder(&self, path: &str) -> bool {
        let Some((folder, rest)) = path.split_once('/') else { return false };
        let next = rest.split(['/', '.']).next().unwrap_or(rest);
        let prefix = format!("{folder}/");
        let spellings = [
            format!("{folder}/{next}"),
            format!("{folder}.{next}"),
            format!("{folder} import {next}"),
        ];
        self.patterns.iter().any(|pattern| pattern.as_str() == folder && folder == "src")
            || self.patterns.iter().any(|pattern| pattern.as_str().starts_with(&prefix))
                && self.names(path)
            || self.supplied.iter().any(|supplied| split(supplied).0.starts_with(&prefix))
            || spellings.iter().any(|spelling| self.mentions(spelling))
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
