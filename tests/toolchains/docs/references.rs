//! What a page says about the repository.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

/// Links, and paths of the repository in backticks.
pub fn check(page: &Path) {
    let text = fs::read_to_string(page).unwrap();
    let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    for link in links.filter(|link| !link.is_empty() && !link.starts_with("http")) {
        assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
    }
    let is_ours = |path: &&str| {
        ["src/", "examples/", "tests/cli", "kits/", "benches/", ".ci/"]
            .iter()
            .any(|folder| path.starts_with(folder))
    };
    for path in text
        .split('`')
        .filter(is_ours)
        .filter(|path| !path.contains([' ', '*', '<', '\n']) && !path.starts_with("src/de/"))
    {
        assert!(repository(path).exists(), "{}: {path}", page.display());
    }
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
