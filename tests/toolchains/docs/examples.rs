//! Follows a page from top to bottom, in a scratch copy of the repository.
//!
//! - A `console` block is run, as `shell` describes.
//! - A block that opens with a comment naming a file is written to that file.
//! - A `yaml` block is a valid scenario file, a valid assignment, or a workflow whose steps work.
//! - An `sh` block builds or measures gamespec itself, which `.ci/installed` does.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::shell::Shell;
use crate::support::{Scratch, copy};

pub fn follow(page: &Path) {
    let scratch = Scratch::with(&["examples", "kits", "specs"]);
    let (mut shell, blocks) = (Shell::new(&scratch), blocks(&fs::read_to_string(page).unwrap()));
    let lines = blocks.iter().flat_map(|block| block.text.lines());
    shell.links = lines.filter_map(|line| Some(line.split_once(":8642/")?.1.to_owned())).collect();
    for Block { language, text } in blocks {
        let comment = text.lines().next().and_then(|line| line.strip_prefix("# "));
        if let Some(file) = comment.filter(|name| name.contains('.') && !name.contains(' ')) {
            scratch.write(file, &text);
        }
        match language.as_str() {
            "console" => shell.run_block(&text),
            "yaml" if text.starts_with("jobs:") => run_workflow(&text),
            "yaml" => check_yaml(&text),
            "sh" => assert!(!text.contains("gamespec "), "make this a `console` block:\n{text}"),
            _ => {}
        }
    }
}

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
    } else {
        // A part of an assignment is completed. Of the files that it names, only the template must exist.
        let assignment =
            if has("game:") { text.to_owned() } else { format!("game: mancala\n{text}") };
        scratch
            .write("gamespec.yaml", assignment)
            .write("handout/engine.py", "")
            .gamespec(["run", "--list"])
            .never_says("--> gamespec.yaml");
    }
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
                    None => shell.run(&text(&step["run"]), 0),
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
