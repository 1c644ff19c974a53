//! Finds the folder of a submission in which its project starts, and moves that to the top.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::kinds::{is_document, is_project_folder};
use super::listing::{File, Listing};
use super::marks::is_version_word;
use super::paths::{is_hidden, split, tails};
use super::versions::{self, Version};
use super::{ExpectedFiles, Notes};
use crate::base::text::java_package;

/// What these hold is never the project, even under its names.
const ASIDE: [&str; 6] = ["test", "tests", "bin", "out", "build", "target"];

/// A folder that holds files that the assignment expects, with each by its path from there.
type Candidate<'a> = (&'a str, BTreeMap<&'a str, &'a File>);

pub fn unwrap(listing: &mut Listing, expected: &ExpectedFiles, notes: &mut Notes) {
    let mut top = String::new();
    while let Some(folder) = wrapper(listing, &top, expected) {
        top.push_str(&folder);
    }
    hoist(listing, &top);
    if let Some((folder, rivals)) = project(listing, expected, &mut notes.doubtful) {
        rivals.iter().for_each(|rival| drop(listing.take(rival)));
        hoist(listing, &folder);
        top.push_str(&folder);
    }
    if let Some(folder) = only_suitable(listing, expected) {
        hoist(listing, &folder);
        top.push_str(&folder);
    }
    notes
        .routine
        .extend((!top.is_empty()).then(|| format!("graded the project in the folder {top}")));
}

/// What lay beside the folder stays, unless the names clash.
fn hoist(listing: &mut Listing, folder: &str) {
    let project = listing.take(folder);
    for (path, _) in &project {
        let first = path.split('/').next().unwrap_or(path);
        listing.0.remove(first);
        listing.take(&format!("{first}/"));
    }
    listing.0.extend(project);
}

/// The one folder in `top` that holds all but its documents, unless the code needs that folder.
fn wrapper(listing: &Listing, top: &str, expected: &ExpectedFiles) -> Option<String> {
    let files = || listing.below(top).filter(|(path, _)| !is_hidden(path));
    let mut sources =
        files().map(|(path, _)| path).filter(|path| !is_document(path) || expected.names(path));
    let (name, _) = sources.next()?.split_once('/')?;
    let folder = format!("{name}/");
    let only_wraps = sources.all(|path| path.starts_with(&folder))
        && !is_project_folder(name)
        && !is_needed(listing, top, &folder, expected);
    only_wraps.then_some(folder)
}

/// Whether the code or the assignment reaches files through `folder`, which lies in `top`.
fn is_needed(listing: &Listing, top: &str, folder: &str, expected: &ExpectedFiles) -> bool {
    let whole = format!("{top}{folder}");
    let files = || listing.below(&whole).filter(|(path, _)| !is_hidden(path));
    // `mancala/mancala/` is a package in a project of the same name.
    if files().any(|(path, _)| path.starts_with(folder)) {
        return false;
    }
    let in_package = files()
        .filter(|(path, _)| path.ends_with(".java"))
        .take(5)
        .any(|(path, file)| java_package(&file.text()) == format!("{folder}{}", split(path).0));
    let named_inside = files().any(|(path, _)| expected.names(path));
    let is_module = |path| {
        path == "__init__.py"
            && !named_inside
            && (expected.needs_packages || expected.mentions(folder.trim_end_matches('/')))
    };
    in_package
        || files().any(|(path, _)| {
            is_module(path) || expected.goes_through_folder(&format!("{folder}{path}"))
        })
}

/// Where the files that the assignment expects are: the top, or an Eclipse project's `src`, say.
/// With the folders beside it that hold earlier versions of them.
fn project(
    listing: &Listing,
    expected: &ExpectedFiles,
    notes: &mut Vec<String>,
) -> Option<(String, Vec<String>)> {
    let mut candidates = candidates(listing, expected);
    let depth = |(folder, _): &Candidate| folder.matches('/').count();
    let is_named = |(_, files): &Candidate| files.keys().any(|path| expected.spells_out(path));
    candidates.sort_by_key(|one| (depth(one), !is_named(one)));
    let first = candidates.first()?.clone();
    // Another project of the same course shares the libraries, and lacks the file that counts.
    let is_part = |(folder, _): &Candidate| {
        let inside = folder.strip_prefix(first.0).and_then(|rest| rest.split('/').next());
        inside.is_some_and(is_project_folder)
    };
    candidates.retain(|other| is_named(other) || !is_named(&first) || is_part(other));
    let is_rival = |(_, files): &Candidate| files.keys().any(|path| first.1.contains_key(path));
    // Between equally deep folders of different files it does not guess.
    if candidates.iter().any(|other| depth(other) == depth(&first) && !is_rival(other)) {
        return None;
    }
    candidates.retain(is_rival);
    // A deeper folder may be a part of the project, unless its name or its files make it a version.
    let (mut rivals, deeper): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|other| {
        let mut words = other.0.split(|letter: char| !letter.is_alphanumeric());
        let mut twins = other.1.iter().filter_map(|(path, file)| Some((first.1.get(path)?, file)));
        depth(other) == depth(&first)
            || words.any(is_version_word)
            || twins.all(|(older, newer)| versions::is_continued(older, newer))
    });
    let name =
        |folder: &str| if folder.is_empty() { "the top folder".into() } else { folder.to_owned() };
    let version = |(folder, files): &Candidate| Version::of(&name(folder), files.clone());
    let chosen = rivals.remove(versions::latest(&rivals.iter().map(version).collect::<Vec<_>>()));
    let differs = |(_, files): &&Candidate| {
        files
            .iter()
            .any(|(path, file)| chosen.1.get(path).is_some_and(|own| own.text() != file.text()))
    };
    let passed: Vec<_> = rivals.iter().filter(differs).map(|(folder, _)| name(folder)).collect();
    if !passed.is_empty() {
        notes.push(versions::choice(&name(chosen.0), passed.iter().map(String::as_str)));
    }
    let newer =
        deeper.iter().filter(|other| version(&chosen).saved.is_before(version(other).saved));
    notes.extend(newer.filter(differs).map(|(folder, _)| {
        format!("graded {}, though {folder} has newer files of the same names", name(chosen.0))
    }));
    let beside = rivals.iter().filter(|other| depth(other) == depth(&chosen));
    Some((chosen.0.to_owned(), beside.map(|(folder, _)| (*folder).to_owned()).collect()))
}

/// The one folder that some recipe suits, if that is not the top: a whole starter moved into `src`.
fn only_suitable(listing: &Listing, expected: &ExpectedFiles) -> Option<String> {
    let folders = listing.own().filter_map(|(path, _)| {
        Some(&path[..path.len() - tails(path).find(|tail| expected.selects(tail))?.len()])
    });
    let mut folders = folders.filter(|folder| !folder.split('/').any(|name| ASIDE.contains(&name)));
    folders.all_equal_value().ok().filter(|folder| !folder.is_empty()).map(str::to_owned)
}

fn candidates<'a>(listing: &'a Listing, expected: &ExpectedFiles) -> Vec<Candidate<'a>> {
    let mut folders = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (path, file) in listing.own() {
        let mut inside = match tails(path).find(|tail| expected.expects(tail)) {
            _ if expected.goes_through_folder(path) => path,
            Some(tail) => tail,
            None => continue,
        };
        if path.ends_with(".java") {
            let packaged = format!("{}{}", java_package(&file.text()), split(path).1);
            let is_whole = |tail: &&str| {
                *tail == inside || *tail == packaged || expected.goes_through_folder(tail)
            };
            // No class is in two places, so one of them is another version.
            let twin = tails(path).find(|tail| *tail == packaged && listing.0.contains_key(*tail));
            inside = twin.or_else(|| tails(path).find(is_whole)).unwrap_or(inside);
        }
        let folder = &path[..path.len() - inside.len()];
        if !folder.split('/').any(|name| ASIDE.contains(&name)) {
            folders.entry(folder).or_default().insert(inside, file);
        }
    }
    folders.into_iter().collect()
}
