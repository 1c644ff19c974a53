//! Gives the latest copy of a file the name that the assignment or the code needs.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use super::kinds::{JAVASCRIPT, language};
use super::listing::{File, Listing};
use super::marks::{ALL_COUNTERS, USUAL_COUNTERS, is_number, originals};
use super::paths::split;
use super::versions::{self, Version, are_alike};
use super::{ExpectedFiles, references};

const KINDS_OF_CLASS: [&str; 4] = ["class", "interface", "enum", "record"];

/// `used` are the files that the student's sources refer to. Returns what it did.
pub fn settle(
    listing: &mut Listing,
    expected: &ExpectedFiles,
    used: &BTreeSet<String>,
) -> Vec<String> {
    let wanted = used.iter().chain(&expected.references).map(|path| split(path).1).collect();
    let search = Search { listing, expected, wanted };
    let copy = |(path, file)| Some((search.original(path, file)?, path.to_owned()));
    let copies = listing.own().filter_map(copy).into_group_map().into_iter().sorted();
    copies.filter_map(|(original, paths)| keep_latest(listing, original, paths)).collect()
}

struct Search<'a> {
    listing: &'a Listing,
    expected: &'a ExpectedFiles,
    /// The names of the files that anything refers to.
    wanted: HashSet<&'a str>,
}

impl Search<'_> {
    /// The path that this file stands for, if that is not its own.
    fn original(&self, path: &str, file: &File) -> Option<String> {
        let (folder, name) = split(path);
        if self.wanted.contains(name) {
            return None;
        }
        let original = if name.to_lowercase().contains(".java") {
            java_name(name, &file.text())?
        } else {
            originals(name, ALL_COUNTERS)
                .find_map(|plain| self.stands_for(path, file, &plain))
                .or_else(|| self.continues(path, file))?
        };
        // As in `jquery-3.3.1.js`.
        let is_a_library = language(name) == Some(JAVASCRIPT)
            && name.split(['-', '.']).filter(|it| is_number(it)).count() >= 3
            && !self.expected.names(&original);
        (!is_a_library).then(|| format!("{folder}{original}"))
    }

    /// The older file that `new_engine.py` was saved from, whatever the student called the copy.
    fn continues(&self, path: &str, file: &File) -> Option<String> {
        let (folder, name) = split(path);
        let own_language = language(name)?;
        let wanted = self.wanted.iter().filter(|one| language(one) == Some(own_language));
        let is_source = |wanted: &&&str| {
            let stem = wanted.split('.').next().unwrap_or(wanted).to_lowercase();
            let older = self.listing.0.get(&format!("{folder}{wanted}"));
            older.is_some_and(|older| {
                name.to_lowercase().contains(&stem)
                    && versions::is_continued(older, file)
                    && !references::of(path, &file.text()).contains(**wanted)
            })
        };
        let first = wanted.filter(is_source).min_by_key(|one| (Reverse(one.len()), **one));
        first.map(|one| (*one).to_owned())
    }

    fn stands_for(&self, path: &str, file: &File, plain: &str) -> Option<String> {
        let (folder, name) = split(path);
        let neighbours = || self.listing.below(folder).filter(|(other, _)| *other != name);
        let is_plainly_a_copy =
            |name: &str| originals(name, USUAL_COUNTERS).any(|one| one == plain);
        let wanted = self
            .wanted
            .get(plain)
            .or_else(|| self.wanted.iter().filter(|one| one.eq_ignore_ascii_case(plain)).min());
        let Some(wanted) = wanted else {
            // A pattern such as `*.c` takes in every copy, but also `part-1.c` and `part-2.c`.
            let mut siblings =
                neighbours().filter(|(other, _)| *other == plain || is_plainly_a_copy(other));
            let is_copy = self.expected.names(plain)
                && is_plainly_a_copy(name)
                && siblings.any(|(_, other)| name.contains(' ') || are_alike(file, other));
            return is_copy.then(|| plain.to_owned());
        };
        // Beside `player.py`, `player2.py` may be another player, and one that imports it is no copy.
        let is_taken = neighbours().any(|(other, _)| other == *wanted);
        let is_copy = !is_taken
            || (is_plainly_a_copy(name) && !references::of(path, &file.text()).contains(*wanted));
        is_copy.then(|| (*wanted).to_owned())
    }
}

/// Java wants a file to be named after its class, so the source tells what a copy is a copy of.
fn java_name(name: &str, source: &str) -> Option<String> {
    let names: Vec<_> =
        [name.to_owned()].into_iter().chain(originals(name, ALL_COUNTERS)).collect();
    let is_in_word = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    let words: Vec<_> = source.split(|letter| !is_in_word(letter)).collect();
    let declarations = words.windows(2).filter(|pair| KINDS_OF_CLASS.contains(&pair[0]));
    let classes: Vec<_> = declarations.map(|pair| format!("{}.java", pair[1])).collect();
    let is_class_name = |name: &&String| {
        let stem = name.strip_suffix(".java").unwrap_or("?");
        stem.chars().all(is_in_word) || ["module-info", "package-info"].contains(&stem)
    };
    let declared = names.iter().find_map(|name| {
        classes
            .iter()
            .find(|class| *class == name)
            .or_else(|| classes.iter().find(|class| class.eq_ignore_ascii_case(name)))
    });
    let is_public = |class: &&String| {
        let stem = class.trim_end_matches(".java");
        name.contains(stem)
            && source.lines().any(|line| line.starts_with(&format!("public class {stem}")))
    };
    let plain = declared.or_else(|| classes.iter().find(is_public));
    plain.or_else(|| names.iter().find(is_class_name)).filter(|plain| *plain != name).cloned()
}

/// No note is due where an unchanged copy was merely dropped.
fn keep_latest(listing: &mut Listing, original: String, copies: Vec<String>) -> Option<String> {
    let paths = [original.clone()].into_iter().chain(copies);
    let files = paths.filter_map(|path| listing.0.remove_entry(&path));
    let mut files = files.unique_by(|(_, file)| (file.size, file.text())).collect_vec();
    let version = |(path, file): &(String, File)| Version {
        name: split(path).1.to_owned(),
        saved: file.saved,
    };
    let versions: Vec<_> = files.iter().map(version).collect();
    let (chosen, file) = (!files.is_empty()).then(|| files.remove(versions::latest(&versions)))?;
    listing.0.insert(original.clone(), file);
    match files.is_empty() {
        true => (chosen != original).then(|| format!("renamed {chosen} to {original}")),
        false => Some(versions::choice(&chosen, files.iter().map(|(path, _)| &**path))),
    }
}
