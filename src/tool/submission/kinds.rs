//! What a file is, going by its name.

use super::paths::{ending, split};

pub const C: &str = "C or C++";
pub const JAVASCRIPT: &str = "JavaScript";

/// Each language, with the endings of its sources.
const LANGUAGES: [(&str, &[&str]); 12] = [
    ("Python", &["py", "pyw"]),
    ("Java", &["java"]),
    (C, &["c", "h", "cc", "cpp", "cxx", "hh", "hpp"]),
    (JAVASCRIPT, &["js", "cjs", "mjs"]),
    ("TypeScript", &["ts"]),
    ("Rust", &["rs"]),
    ("Haskell", &["hs", "lhs"]),
    ("C#", &["cs"]),
    ("Go", &["go"]),
    ("Kotlin", &["kt"]),
    ("Ruby", &["rb"]),
    ("Scala", &["scala"]),
];
const DOCUMENTS: [&str; 15] = [
    "pdf", "md", "txt", "rtf", "doc", "docx", "odt", "pages", "html", "csv", "png", "jpg", "jpeg",
    "gif", "iml",
];
const PROJECT_FOLDERS: [&str; 9] =
    ["src", "lib", "include", "app", "bin", "out", "build", "test", "tests"];

/// `None` for anything but source code.
pub fn language(path: &str) -> Option<&'static str> {
    let ending = ending(path).to_lowercase();
    LANGUAGES.iter().find(|(_, endings)| endings.contains(&&*ending)).map(|(name, _)| *name)
}

/// A report or a screenshot, as students hand in beside their project.
pub fn is_document(path: &str) -> bool {
    let name = split(path).1.to_lowercase();
    (DOCUMENTS.contains(&ending(&name)) || name == "readme" || name == "license")
        && name != "cmakelists.txt"
        && language(name.trim_end_matches(".txt")).is_none()
}

pub fn is_makefile(path: &str) -> bool {
    split(path).1.eq_ignore_ascii_case("makefile")
}

pub fn is_project_folder(name: &str) -> bool {
    PROJECT_FOLDERS.contains(&name)
}

/// It lies among libraries that the student did not write.
pub fn is_borrowed(path: &str) -> bool {
    path.split('/').any(|name| ["node_modules", "vendor", "site-packages"].contains(&name))
}
