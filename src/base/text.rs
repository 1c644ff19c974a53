//! Words as people type them, and other people's text made safe to show.

use std::fmt::Write;

/// One spelling for `Extra turn`, `extra_turn` and `extra-turn`.
pub fn canonical(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

/// `edu/games/` for a file in the package `edu.games`.
pub fn java_package(source: &str) -> String {
    let declared =
        source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
    declared.map(|(package, _)| package.trim().replace('.', "/") + "/").unwrap_or_default()
}

/// Spells out control characters, so that an engine's escape codes never reach a terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let mut safe = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let outside_xml = matches!(letter, '\u{fffe}' | '\u{ffff}');
        if (letter.is_control() && !matches!(letter, '\n' | '\t')) || reorders || outside_xml {
            let _ = write!(safe, "{}", letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// [`printable`], on a single line.
pub fn one_line(text: &str) -> String {
    printable(text.trim()).replace(['\n', '\t'], " ")
}

/// At most `most` characters, ending in `…` when some were cut.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 scenario`, `2 scenarios`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// With single spaces between its words, and none around them.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// `name` if it is free, or else the first that is among its `numbered` forms, from 2 on.
pub fn free_name(
    name: &str,
    numbered: impl Fn(usize) -> String,
    is_free: impl FnMut(&String) -> bool,
) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(numbered));
    names.find(is_free).expect("the numbers never run out")
}

/// Lower-case letters and digits joined by `-`, for file names.
pub fn slug(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

/// Puts `margin` before every line that is not empty, and ends the last line.
pub fn indent(text: &str, margin: &str) -> String {
    let line = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { margin });
    text.lines().map(line).collect()
}

/// Of the string literal that `code` begins with, if it ends on that line.
pub fn quoted_length(code: &str) -> Option<usize> {
    let mut bytes = code.bytes().enumerate().take_while(|(_, byte)| *byte != b'\n');
    let (_, quote) = bytes.next().filter(|(_, byte)| b"\"'".contains(byte))?;
    loop {
        match bytes.next()? {
            (_, b'\\') => drop(bytes.next()),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// One word of a command that the user can paste into a shell.
pub fn shell_word(word: &str) -> String {
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_./,=@:+".contains(letter);
    if !word.is_empty() && word.chars().all(plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Text that a spreadsheet will not take for a formula.
pub fn cell(text: &str) -> String {
    let is_risky =
        text.trim_start_matches(' ').starts_with(|first| "=+-@\t\r\n\0＝＋－＠".contains(first));
    format!("{}{text}", if is_risky { "'" } else { "" })
}
