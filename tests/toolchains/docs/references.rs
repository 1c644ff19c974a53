//! What a page says about the repository.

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
