//! People's names, as platforms and folders spell them.

use unicode_normalization::UnicodeNormalization;

use crate::tool::submission::marks::is_number;

/// In lower case and without accents.
pub fn words(name: &str) -> Vec<String> {
    let plain: String = name.nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)).collect();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Run together, as Canvas does it. Numbers stay apart, or `Team 1-11` would be `Team 11-1`.
pub fn joined(name: &str) -> String {
    join(&words(name))
}

fn join(words: &[String]) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    words.iter().fold(String::new(), |text, word| {
        let gap = if text.ends_with(is_digit) && word.starts_with(is_digit) { " " } else { "" };
        text + gap + word
    })
}

/// The name run together, starting from each of its words: `ruizana` and `anaruiz`.
pub fn orders(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|start| join(&[&words[start..], &words[..start]].concat())).collect()
}

/// Whether they are one name, but for its order, a middle name or a prefix that a site adds.
pub fn agree(listed: &str, exported: &str) -> bool {
    let (own, other) = (words(listed), words(exported));
    let is_within = |part: &[String], whole: &[String]| {
        part.len() > 1 && part.iter().all(|word| whole.contains(word))
    };
    orders(listed).contains(&join(&other)) || is_within(&own, &other) || is_within(&other, &own)
}

/// A gradebook without names contradicts none.
pub fn share_a_word(listed: &str, exported: &str) -> bool {
    let (listed, exported) = (words(listed), words(exported));
    listed.is_empty() || listed.iter().any(|word| exported.contains(word))
}

/// A login, number or address, without Brightspace's `#` and the zeros that a spreadsheet drops or adds.
pub fn key(cell: &str) -> String {
    let cell = cell.trim().trim_start_matches('#').trim_start_matches('0');
    cell.strip_suffix(".0").filter(|whole| is_number(whole)).unwrap_or(cell).to_lowercase()
}
