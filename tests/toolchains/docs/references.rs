//! What a page says about the repository.

use std::fs;
use std::path::{Path, PathBuf};

use super::page::Page;
use crate::support::repository;

pub fn has_any(page: &Page) -> bool {
    !links(page).is_empty() || !paths(page).is_empty()
}

pub fn check(page: &Page) {
    for link in links(page) {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target =
            if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
        assert!(target.exists(), "no such file: {link}");
        assert!(
            anchor.is_empty() || Page::read(target).has_anchor(anchor),
            "no such heading: {link}"
        );
    }
    for path in paths(page) {
        assert!(repository(path).exists(), "no such path: {path}");
    }
    // Only `console` blocks are run here. `.ci/installed` runs those that build or measure gamespec.
    for block in page.blocks().iter().filter(|block| block.language == "sh") {
        assert!(!block.text.contains("gamespec "), "make this a `console` block:\n{}", block.text);
    }
}

fn links(page: &Page) -> Vec<&str> {
    let targets = page.prose().flat_map(|prose| prose.split("](").skip(1));
    let targets = targets.filter_map(|rest| rest.split(')').next());
    targets.filter(|link| !link.starts_with("http")).collect()
}

/// Paths of the repository in backticks, or in the comment that opens an excerpt.
fn paths(page: &Page) -> Vec<&str> {
    const FOLDERS: [&str; 6] = ["src/", "examples/", "tests/cli", "kits/", "benches/", ".ci/"];
    let comments =
        page.text.lines().filter_map(|line| line.strip_prefix("# ").or(line.strip_prefix("// ")));
    let is_ours = |path: &&str| FOLDERS.iter().any(|folder| path.starts_with(folder));
    let is_literal = |path: &&str| !path.contains([' ', '*', '<', '\n']);
    page.text.split('`').chain(comments).filter(is_ours).filter(is_literal).collect()
}

/// The table of the architecture page has every module, each below all that it imports.
pub fn check_layers() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| `src/"));
    let paths = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    let stem = |path: &Path| path.file_stem().unwrap().display().to_string();
    let order: Vec<_> = paths.map(|path| stem(Path::new(path))).collect();
    for module in entries(&repository("src")) {
        if ["lib", "main"].contains(&&*stem(&module)) {
            continue;
        }
        let place = order.iter().position(|name| *name == stem(&module));
        let below = &order[place.unwrap_or_else(|| panic!("{module:?} is not listed")) + 1..];
        for file in sources(module) {
            let text = fs::read_to_string(&file).unwrap();
            let upward = imports(&text).find(|name| below.iter().any(|other| other == name));
            assert_eq!(upward, None, "{}", file.display());
        }
    }
}

/// The words after `crate::`, outside a file's tests.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    code.split("crate::").skip(1).flat_map(|rest| {
        let list = rest.strip_prefix('{').and_then(|list| list.split('}').next());
        let first = rest.split(|letter: char| !letter.is_alphanumeric()).next();
        list.or(first).unwrap_or_default().split(", ")
    })
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        return entries(&path).into_iter().flat_map(sources).collect();
    }
    let is_code = path.extension().is_some_and(|ending| ending == "rs");
    Vec::from_iter((is_code && !path.ends_with("tests.rs")).then_some(path))
}
