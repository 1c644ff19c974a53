//! Spells paths as the assignment and the code do, since Windows and macOS ignore letter case.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::ExpectedFiles;
use super::kinds::language;
use super::listing::Listing;
use super::paths::{ending, split, tails};

const MOST_CHANGES: usize = 100;

/// `used` are the files that the student's sources refer to. Returns what it did.
pub fn settle(
    listing: &mut Listing,
    expected: &ExpectedFiles,
    used: &BTreeSet<String>,
) -> Vec<String> {
    let mut notes = Vec::new();
    let wanted: BTreeSet<&str> =
        used.iter().chain(&expected.references).map(|one| &**one).collect();
    while let Some((old, new)) = ending_in_capitals(listing, expected, &wanted)
        .or_else(|| misspelt_folder(listing, expected))
        .or_else(|| misspelt_file(listing, expected, &wanted))
        .filter(|_| notes.len() < MOST_CHANGES)
    {
        let moved = listing.0.remove_entry(&old).into_iter();
        let inside = listing.take(&format!("{old}/")).into_iter();
        let moved: Vec<_> =
            moved.chain(inside.map(|(rest, file)| (format!("{old}/{rest}"), file))).collect();
        let depth = old.matches('/').count();
        // With two spellings in use, both must exist.
        let is_still_wanted = moved
            .iter()
            .any(|(path, _)| tails(path).take(depth + 1).any(|tail| wanted.contains(tail)));
        for (path, file) in moved {
            listing.0.entry(format!("{new}{}", &path[old.len()..])).or_insert(file.clone());
            listing.0.extend(is_still_wanted.then_some((path, file)));
        }
        let verb = if is_still_wanted { "copied" } else { "renamed" };
        notes.push(format!("{verb} {old} to {new}, since letter case counts here"));
    }
    notes
}

fn own(listing: &Listing) -> impl Iterator<Item = &str> {
    listing.own().map(|(path, _)| path)
}

fn ending_in_capitals(
    listing: &Listing,
    expected: &ExpectedFiles,
    wanted: &BTreeSet<&str>,
) -> Option<(String, String)> {
    own(listing).filter(|path| language(path).is_some()).find_map(|path| {
        let ending = ending(path);
        let lower = format!("{}{}", &path[..path.len() - ending.len()], ending.to_lowercase());
        // To a compiler, `.C` is C++.
        let is_meant = tails(path).any(|tail| wanted.contains(tail) || expected.names(tail));
        (!listing.0.contains_key(&lower) && !is_meant).then(|| (path.to_owned(), lower))
    })
}

/// One that a command works in, such as `src`.
fn misspelt_folder(listing: &Listing, expected: &ExpectedFiles) -> Option<(String, String)> {
    let folders = own(listing).flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..at]));
    let folders: BTreeSet<_> = folders.collect();
    expected.named_folders().find_map(|wanted| {
        let mut alike = folders.iter().filter(|one| split(one).1.eq_ignore_ascii_case(wanted));
        let is_there = alike.clone().any(|folder| split(folder).1 == wanted);
        let old = alike.next().filter(|_| !is_there)?;
        Some(((*old).to_owned(), format!("{}{wanted}", split(old).0)))
    })
}

/// Up to the first name on its path that differs.
fn misspelt_file(
    listing: &Listing,
    expected: &ExpectedFiles,
    wanted: &BTreeSet<&str>,
) -> Option<(String, String)> {
    let spellings = wanted.iter().copied().into_group_map_by(|one| one.to_lowercase());
    let mut tails = own(listing).flat_map(|path| tails(path).map(move |tail| (path, tail)));
    tails.find_map(|(path, tail)| {
        let folder = &path[..path.len() - tail.len()];
        // `Random.py` beside `import random` is two modules on every system. `make` takes either.
        let is_meant = |other: &str| {
            ["makefile", "Makefile"].contains(&tail)
                || (tail.ends_with(".py")
                    && wanted.contains(tail)
                    && !expected.references.contains(other))
        };
        let mut others = spellings.get(&tail.to_lowercase())?.iter();
        let other = others.find(|other| {
            !listing.0.contains_key(&format!("{folder}{other}")) && !is_meant(other)
        })?;
        let same =
            tail.split('/').zip(other.split('/')).take_while(|(old, new)| old == new).count();
        let start = |path: &str| path.split('/').take(same + 1).join("/");
        Some((format!("{folder}{}", start(tail)), format!("{folder}{}", start(other))))
    })
}
