//! Source files, and their text apart from its layout.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::quoted_length;

/// The endings of the programming languages that `lizard` reads.
const MEASURABLE: [&str; 25] = [
    "c", "cc", "cpp", "cxx", "h", "hh", "hpp", "cs", "go", "java", "js", "cjs", "mjs", "jsx", "ts",
    "tsx", "kt", "lua", "m", "php", "py", "rb", "rs", "scala", "swift",
];
const UNMEASURABLE: [&str; 4] = ["hs", "lhs", "rkt", "clj"];
pub const LARGEST_MIB: u64 = 4;

#[derive(Debug)]
pub struct Source {
    /// From the top of its project.
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(folder: &Path, path: PathBuf) -> Result<Self> {
        Ok(Self { text: files::read_text(&folder.join(&path))?, path })
    }

    pub fn is_measurable(&self) -> bool {
        MEASURABLE.contains(&&*ending(&self.path))
    }

    /// `code` from this file, without what an editor or a formatter may change: comments, spaces,
    /// braces, and the letters that depend on the encoding.
    pub fn essence(&self, code: &str) -> String {
        let comments: &[_] = match &*ending(&self.path) {
            "py" | "rb" => &[("#", "\n")],
            "lua" | "hs" => &[("--", "\n")],
            _ => &[("//", "\n"), ("/*", "*/")],
        };
        let (mut essence, mut rest) = (String::new(), code);
        while let Some(first) = rest.chars().next() {
            if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
                rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
                continue;
            }
            let (token, after) = rest.split_at(quoted_length(rest).unwrap_or(first.len_utf8()));
            if !["{", "}"].contains(&token) {
                // Formatters also choose between the two kinds of quote.
                essence.extend(token.replace('\'', "\"").chars().filter(char::is_ascii_graphic));
            }
            rest = after;
        }
        essence
    }
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_source(path: &Path) -> bool {
    let ending = ending(path);
    MEASURABLE.contains(&&*ending) || UNMEASURABLE.contains(&&*ending)
}

pub fn is_too_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > LARGEST_MIB << 20)
}

/// Paths from `folder`, without the libraries that a package manager fetched.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| entry.file_name() != "node_modules") {
        let entry = entry.map_err(|cause| Error::io("read", folder, cause))?;
        if entry.file_type().is_file() {
            found.push(entry.relative_path().to_owned());
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn essence(name: &str, code: &str) -> String {
        Source { path: name.into(), text: String::new() }.essence(code)
    }

    #[test]
    fn layout_and_comments_are_no_change() {
        let plain = essence("A.java", "if (a) return \"Zug für\";");
        let formatted = "if(a) { // it's \"so\"\n\treturn /* why */ \"Zug f\u{fffd}r\";\n}";
        assert_eq!(essence("A.java", formatted), plain);
        assert_eq!(essence("a.py", "x = 'a'  # b"), essence("a.py", "x=\"a\""));
    }

    #[test]
    fn what_only_looks_like_a_comment_is_kept() {
        assert_eq!(
            essence("A.java", r#"f("\"//", '"'); g("/*{"); // h"#),
            r#"f("\"//",""");g("/*{");"#
        );
        assert_eq!(essence("a.py", "x = '#' + y // 2"), "x=\"#\"+y//2");
    }
}
