//! The marks that browsers, file managers, platforms and students put on a copy's name.

use super::kinds::language;
use super::paths::ending;

/// A bare number may also count a series, so it is a mark only after one of these.
#[derive(Clone, Copy)]
pub struct Counters(&'static [&'static str]);

/// `team-1` and `team-2` are two teams.
pub const NO_COUNTERS: Counters = Counters(&[]);
/// Canvas's `engine-1.py`, and macOS's `engine 2.py`.
pub const USUAL_COUNTERS: Counters = Counters(&["-", " "]);
pub const ALL_COUNTERS: Counters = Counters(&["-", " ", "_", ""]);

const SEPARATORS: [char; 4] = [' ', '-', '_', '.'];
const COPY: [&str; 9] =
    ["copy", "kopie", "copie", "copia", "cópia", "kopia", "копия", "副本", "コピー"];
const EARLIER: [&str; 7] = ["old", "backup", "bak", "orig", "original", "draft", "starter"];
#[rustfmt::skip]
const LATER: [&str; 10] =
    ["final", "new", "latest", "fixed", "updated", "revised", "late", "resubmit", "resubmitted", "resubmission"];

/// What a name says about its age. The later is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Age {
    Earlier,
    Copy,
    Unsaid,
    Later,
}

/// With the numbers in the name, which order names of one age.
pub fn age(name: &str) -> (Age, Vec<u64>) {
    let name = name.to_lowercase();
    let has = |words: &[&str]| {
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
    };
    let ages = [(&EARLIER[..], Age::Earlier), (&LATER, Age::Later), (&COPY, Age::Copy)];
    let age = ages.into_iter().find(|(words, _)| has(words)).map_or(Age::Unsaid, |(_, age)| age);
    let numbers = name.split(|letter: char| !letter.is_ascii_digit());
    (age, numbers.filter_map(|number| number.parse().ok()).collect())
}

/// `engine-1 (2).py` gives `engine-1.py`, and then `engine.py`.
pub fn originals(name: &str, counters: Counters) -> impl Iterator<Item = String> + use<> {
    let plainer = move |name: &String| {
        let splits = [name.find('.'), name.rfind('.'), Some(name.len())];
        let mut splits = splits.into_iter().flatten().map(|at| name.split_at(at));
        without_second_ending(name).map(str::to_owned).or_else(|| {
            splits
                .find_map(|(stem, endings)| Some(format!("{}{endings}", unmarked(stem, counters)?)))
        })
    };
    std::iter::successors(Some(name.to_owned()), plainer).skip(1)
}

/// Notepad saves `engine.py.txt`, a hidden ending gives `engine.py.py`, and wget `engine.py.1`.
fn without_second_ending(name: &str) -> Option<&str> {
    let (rest, last) = name.rsplit_once('.')?;
    let is_added = last == "txt" || last == ending(rest) || is_number(last);
    (is_added && language(rest).is_some()).then_some(rest)
}

fn unmarked(stem: &str, Counters(counters): Counters) -> Option<&str> {
    let bracketed = || Some(&stem[..stem.strip_suffix([')', ']'])?.rfind(['(', '['])?]);
    let worded = || {
        let (rest, word) = stem.rsplit_once(SEPARATORS)?;
        is_version_word(word).then_some(rest)
    };
    let counted = || {
        let rest = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_counter = counters.iter().any(|joint| rest.ends_with(joint));
        (is_counter && rest.len() < stem.len()).then_some(rest)
    };
    let plain = stem.strip_prefix("Copy of ").or_else(|| without_uuid(stem));
    let plain = plain.or_else(bracketed).or_else(worded).or_else(counted)?;
    Some(plain.trim_end_matches(SEPARATORS)).filter(|plain| !plain.is_empty())
}

/// `v2`, `final2` or `Copy`.
pub fn is_version_word(word: &str) -> bool {
    let lower = word.to_lowercase();
    let bare = lower.trim_end_matches(|letter: char| letter.is_ascii_digit());
    [&COPY[..], &EARLIER, &LATER].iter().any(|words| words.contains(&bare))
        || (["v", "version", "attempt", "try"].contains(&bare) && bare != lower)
}

/// Canvas's mark from the eighth copy on.
fn without_uuid(stem: &str) -> Option<&str> {
    let (rest, mark) = stem.split_at_checked(stem.len().checked_sub(37)?)?;
    let is_uuid = mark.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
        && mark.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit());
    is_uuid.then_some(rest)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
