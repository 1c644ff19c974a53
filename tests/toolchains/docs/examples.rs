//! Follows a page from top to bottom, in a scratch copy of the repository.
//!
//! - A `console` block is run, as `shell` describes.
//! - A block that opens with a comment naming a file of the repository is an excerpt of that file.
//!   One that names another file is written to it.
//! - A `yaml` block is a valid scenario file, a valid assignment, or a workflow whose steps work.

use std::fs;

use serde_json::Value;

use super::page::{Block, Page};
use super::shell::Shell;
use crate::support::{Scratch, copy, repository};

enum Example<'a> {
    Commands,
    ExcerptOf(&'a str),
    Workflow,
    Scenarios,
    Assignment,
}

fn example(block: &Block) -> Option<Example<'_>> {
    if let Some(file) = block.file().filter(|file| repository(file).is_file()) {
        return Some(Example::ExcerptOf(file));
    }
    match block.language.as_str() {
        "console" => Some(Example::Commands),
        "yaml" if block.has_line("jobs:") => Some(Example::Workflow),
        "yaml" if block.has_line("scenarios:") => Some(Example::Scenarios),
        "yaml" => Some(Example::Assignment),
        _ => None,
    }
}

pub fn has_any(page: &Page) -> bool {
    page.blocks().iter().any(|block| example(block).is_some())
}

pub fn follow(page: &Page) {
    let scratch = Scratch::with(&["examples", "kits", "specs"]);
    let mut shell = Shell::new(&scratch);
    let links = page.text.lines().filter_map(|line| line.split_once(":8642/"));
    shell.links = links.map(|(_, link)| link.to_owned()).collect();
    for block in page.blocks() {
        if let Some(file) = block.file().filter(|file| !repository(file).is_file()) {
            scratch.write(file, &block.text);
        }
        match example(&block) {
            Some(Example::Commands) => shell.run_block(&block.text),
            Some(Example::ExcerptOf(file)) => check_excerpt(&block, file),
            Some(Example::Workflow) => run_workflow(&block.text),
            Some(Example::Scenarios) => check_scenarios(&block),
            Some(Example::Assignment) => check_assignment(&block),
            None => {}
        }
    }
}

/// An excerpt may leave out lines, and the ends of lines.
fn check_excerpt(block: &Block, file: &str) {
    let whole = fs::read_to_string(repository(file)).unwrap();
    let mut rest = whole.lines().map(str::trim);
    let quoted: Vec<_> = block.text.lines().skip(1).map(str::trim).collect();
    assert!(!quoted.is_empty(), "the excerpt of {file} is empty");
    for quote in quoted.into_iter().filter(|quote| !quote.is_empty()) {
        assert!(rest.any(|line| line.starts_with(quote)), "{file} does not go on with: {quote}");
    }
}

fn check_scenarios(block: &Block) {
    let game = block.text.lines().find_map(|line| line.strip_prefix("game: ")).unwrap();
    let is_built_in = repository("specs").join(game).is_dir();
    let check: &[&str] = if is_built_in {
        &["check", "a.yaml"]
    } else {
        &["run", "a.yaml", "--list", "--engine", "true"]
    };
    Scratch::new().write("a.yaml", &block.text).gamespec(check).exits(0);
}

/// A part of an assignment is completed. Of the files that it names, only the template must exist.
fn check_assignment(block: &Block) {
    let game = if block.has_line("game:") { "" } else { "game: mancala\n" };
    Scratch::new()
        .write("gamespec.yaml", format!("{game}{}", block.text))
        .write("handout/engine.py", "")
        .gamespec(["run", "--list"])
        .exits(0);
}

/// Stands in for GitHub, with the sample class as the repository. Each job has its own folder.
fn run_workflow(text: &str) {
    let workflow: serde_yaml::Value = serde_yaml::from_str(text).unwrap();
    let (scratch, artifacts) = (Scratch::with(&["examples/class", "kits"]), Scratch::new());
    for job in workflow["jobs"].as_mapping().unwrap().values() {
        let job = serde_json::to_value(job).unwrap();
        let shards = job["strategy"]["matrix"]["shard"].as_array().cloned();
        for shard in shards.unwrap_or(vec![Value::Null]) {
            let text = |value: &Value| {
                value.as_str().unwrap().replace("${{ matrix.shard }}", &shard.to_string())
            };
            let mut shell = Shell::new(&scratch);
            shell.folder = scratch.path(&format!("examples/job{shard}"));
            for step in job["steps"].as_array().unwrap() {
                match step["uses"].as_str().and_then(|action| action.split('@').next()) {
                    None => shell.run(&text(&step["run"]), 0, &[]),
                    Some("actions/checkout") => {
                        copy(&scratch.path("examples/class"), &shell.folder)
                    }
                    Some("actions/download-artifact") => copy(&artifacts.path(""), &shell.folder),
                    Some("actions/upload-artifact") => copy(
                        &shell.folder.join(text(&step["with"]["path"])),
                        &artifacts.path(&text(&step["with"]["name"])),
                    ),
                    Some(other) => panic!("{other} has no stand-in"),
                }
            }
        }
    }
}
