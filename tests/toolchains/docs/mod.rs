//! Holds the README and the other pages to what they say.

mod examples;
mod references;
mod shell;

use std::fs;

use libtest_mimic::Trial;

use crate::support::repository;
use crate::{CAN_BE_PACKED, test};

/// The examples use every language.
const NEEDS: &[&str] = &[
    "python3",
    "javac",
    "node",
    "cc",
    "c++",
    "ghc",
    "lizard",
    "parallel",
    "curl",
    "test -f /usr/share/java/org.jacoco.core.jar",
    CAN_BE_PACKED,
];

pub fn tests() -> Vec<Trial> {
    let docs = fs::read_dir(repository("docs")).unwrap();
    let docs = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let others = ["README.md", "examples/class/README.md"].map(str::to_owned);
    let two_tests = |name: String| {
        let (page, same) = (repository(&name), repository(&name));
        [
            test(format!("docs::examples_work::{name}"), NEEDS, move || examples::follow(&page)),
            test(format!("docs::what_it_names_exists::{name}"), &[], move || {
                references::check(&same)
            }),
        ]
    };
    let layers = test("docs::modules_import_only_from_above", &[], references::check_layers);
    let pages = docs.filter(|name| name.ends_with(".md")).chain(others);
    pages.flat_map(two_tests).chain([layers]).collect()
}
