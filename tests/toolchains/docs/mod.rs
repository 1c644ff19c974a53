//! Holds the README and the other pages to what they say.

mod examples;
mod page;
mod references;
mod shell;

use std::fs;

use libtest_mimic::Trial;

use self::page::Page;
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
    // A page gets a test only where there is something to check.
    let tests_of = |name: String| {
        let page = Page::read(repository(&name));
        let trial = |claim, needs, check: fn(&Page)| {
            let page = page.clone();
            test(format!("docs::{claim}::{name}"), needs, move || check(&page))
        };
        [
            examples::has_any(&page).then(|| trial("examples_work", NEEDS, examples::follow)),
            references::has_any(&page)
                .then(|| trial("what_it_names_exists", &[], references::check)),
        ]
    };
    let pages = docs.filter(|name| name.ends_with(".md")).chain(others);
    pages.flat_map(tests_of).flatten().collect()
}
