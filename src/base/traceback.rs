//! Reads the report of a crash, in any language.

use super::text::{one_line, printable, shorten};

/// What marks a line of code, and what marks one that is not the student's.
const PLACES: [&str; 7] = ["\", line ", ".py:", ".java:", ".js:", ".mjs:", ".rs:", ".hs:"];
const NOT_THEIRS: [&str; 6] =
    ["gamespec_kit", "gamespec.", "adapter", "node:", "java.base", "/lib/python"];

/// What went wrong, and the student's own innermost line. Python lists that last, and its code.
pub fn place_of(message: &str) -> String {
    let lines: Vec<_> = message.lines().map(str::trim).collect();
    let is_theirs = |at: &usize| {
        let (line, lower) = (lines[*at], lines[*at].to_lowercase());
        PLACES.iter().any(|it| line.contains(it)) && !NOT_THEIRS.iter().any(|it| lower.contains(it))
    };
    let places: Vec<_> = (0..lines.len()).filter(is_theirs).collect();
    let told = match (places.first(), places.last()) {
        (_, Some(at)) if lines[*at].starts_with("File ") => {
            let code = lines.get(at + 1).filter(|_| at + 2 < lines.len());
            format!("{}: `{}`: {}", lines[*at], code.unwrap_or(&"..."), lines[lines.len() - 1])
        }
        (Some(at @ 1..), _) => format!("{} {}", lines[0], lines[*at]),
        _ => message.to_owned(),
    };
    shorten(&printable(&one_line(&told)), 400)
}
