//! Runs the commands and examples of the README and of each page in `docs/`.
//!
//! - In a `console` block each `$` line runs in a scratch copy of the repository, and must exit 0,
//!   or as its closing `# exits N` says.
//! - A block that opens with a comment naming a file is written to that file.
//! - A `yaml` block must be a valid scenario file or a valid assignment, unless it is a CI job.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, repository};
use crate::test;

/// The examples use every language.
const NEEDS: &[&str] = &["python3", "javac", "node", "cc", "c++", "ghc", "lizard", "parallel"];

struct Block {
    language: String,
    text: String,
}

fn blocks(page: &str) -> Vec<Block> {
    let fenced = page.split("```").skip(1).step_by(2);
    let block = |fenced: &str| {
        let (language, text) = fenced.split_once('\n').unwrap();
        let margin = &text[text.rfind('\n').unwrap() + 1..];
        let lines =
            text.lines().map(|line| format!("{}\n", line.strip_prefix(margin).unwrap_or(line)));
        Block { language: language.to_owned(), text: lines.collect() }
    };
    fenced.map(block).collect()
}

fn run_commands(scratch: &Scratch, text: &str) {
    let mut folder = scratch.path("");
    for line in text.replace("\\\n", " ").lines().filter_map(|line| line.strip_prefix("$ ")) {
        if let Some(inner) = line.strip_prefix("cd ").filter(|inner| !inner.contains(' ')) {
            folder.push(inner);
            continue;
        }
        let code = line.rsplit_once("# exits ").map_or(0, |(_, code)| code.trim().parse().unwrap());
        let mut command = scratch.command("bash");
        let ran = Ran::of(
            command
                .current_dir(&folder)
                .args(["-c", line])
                .envs(crate::support::downstream_cargo()),
        );
        assert_eq!(ran.code, Some(code), "{line}\n{}", ran.both());
    }
}

fn check_yaml(text: &str) {
    let scratch = Scratch::new();
    let has = |key: &str| text.lines().any(|line| line.starts_with(key));
    if has("scenarios:") {
        let own_game =
            !["mancala", "cannon", "war"].iter().any(|game| has(&format!("game: {game}")));
        let check: &[&str] = if own_game {
            &["run", "a.yaml", "--list", "--engine", "true"]
        } else {
            &["check", "a.yaml"]
        };
        scratch.write("a.yaml", text).gamespec(check).exits(0);
    } else if !has("jobs:") {
        // A part of an assignment is completed. The files that it names need not exist.
        let assignment =
            if has("game:") { text.to_owned() } else { format!("game: mancala\n{text}") };
        scratch
            .write("gamespec.yaml", assignment)
            .gamespec(["run", "--list"])
            .never_says("--> gamespec.yaml");
    }
}

fn follow(page: &Path) {
    let scratch = Scratch::with(&["examples", "kits", "specs"]);
    for Block { language, text } in blocks(&fs::read_to_string(page).unwrap()) {
        let comment = text.lines().next().and_then(|line| line.strip_prefix("# "));
        if let Some(file) = comment.filter(|name| name.contains('.') && !name.contains(' ')) {
            scratch.write(file, &text);
        }
        match language.as_str() {
            "console" => run_commands(&scratch, &text),
            "yaml" => check_yaml(&text),
            _ => {}
        }
    }
}

/// Links, and paths of the repository in backticks.
fn check_references(page: &Path) {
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

pub fn tests() -> Vec<Trial> {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.is_file()).chain([repository("README.md")]);
    let two_tests = |page: std::path::PathBuf| {
        let (name, same) = (page.file_name().unwrap().display().to_string(), page.clone());
        [
            test(format!("docs::examples_work::{name}"), NEEDS, move || follow(&page)),
            test(format!("docs::what_it_names_exists::{name}"), &[], move || {
                check_references(&same)
            }),
        ]
    };
    pages.flat_map(two_tests).collect()
}
