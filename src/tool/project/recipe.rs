//! How to build and start an engine, and for which submissions.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::values::{line, paths, pattern};
use crate::base::error::{Error, Result};
use crate::base::yaml::Node;
use crate::run::RunConfig;
use crate::tool::mapping::Mapping;

#[derive(Clone, Default)]
pub struct Recipe {
    /// File patterns, one of which a submission must match. Empty suits any.
    pub when: Vec<Pattern>,
    /// Laid over the submissions that get this recipe.
    pub overlay: Vec<PathBuf>,
    /// A shell line, like `run`.
    pub build: Option<String>,
    pub run: String,
    /// How to drive what `run` starts, if that does not speak the protocol.
    pub mapping: Option<Mapping>,
}

impl Recipe {
    pub fn suits(&self, folder: &Path) -> bool {
        let shell_like = MatchOptions {
            case_sensitive: true,
            require_literal_separator: true,
            require_literal_leading_dot: true,
        };
        let folder = Path::new(".").join(folder);
        let is_wanted = |entry: DirEntry| {
            let path = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
            self.when.iter().any(|pattern| pattern.matches_path_with(path, shell_like))
        };
        self.when.is_empty()
            || WalkDir::new(&folder).min_depth(1).into_iter().flatten().any(is_wanted)
    }

    /// What its engine cannot be asked.
    pub fn waivers(&self) -> Vec<&'static str> {
        self.mapping.iter().flat_map(Mapping::waivers).collect()
    }

    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.build.iter().chain([&self.run])
    }
}

/// The value of `engine`: one recipe or a list.
pub fn read(node: &Node, folder: &Path, config: &RunConfig) -> Result<Vec<Recipe>> {
    let recipes = Error::collect(node.items().iter().map(|node| read_one(node, folder, config)))?;
    let catch_all = recipes.iter().position(|recipe| recipe.when.is_empty());
    match catch_all.filter(|at| at + 1 < recipes.len()) {
        Some(at) => Err(node.items()[at]
            .error("this recipe suits every submission, so those after it would never be used")
            .help("give it a `when`, such as `when: \"*.py\"`, or move it to the end")),
        None => Ok(recipes),
    }
}

fn read_one(node: &Node, folder: &Path, config: &RunConfig) -> Result<Recipe> {
    let keys = node.keys("`engine`", &["when", "overlay", "build", "run", "console", "class"])?;
    let run = keys.require("run")?;
    Ok(Recipe {
        when: keys.items("when").iter().map(pattern).collect::<Result<_>>()?,
        overlay: paths(&keys, "overlay", folder)?,
        build: keys.read("build", shell_line)?.flatten(),
        run: shell_line(run)?
            .ok_or_else(|| run.error("`run` needs the line that starts the engine"))?,
        mapping: Mapping::read(&keys, config)?,
    })
}

/// A list of lines stops at the first that fails.
fn shell_line(node: &Node) -> Result<Option<String>> {
    let lines = node.items().iter().map(line).collect::<Result<Vec<_>>>()?;
    let joined = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).join(" && ");
    Ok((!joined.is_empty()).then_some(joined))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_mean_what_they_do_in_a_shell() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["Makefile", "._junk.py", "src/main/Bräde.java"] {
            crate::base::files::write(&folder.path().join(file), "").unwrap();
        }
        let suits = |pattern: &str| {
            let when = vec![Pattern::new(pattern).unwrap()];
            Recipe { when, ..Recipe::default() }.suits(folder.path())
        };
        for pattern in ["Makefile", "Make*", "**/Makefile", "**/*.java", "src/*/B*de.java", "src"] {
            assert!(suits(pattern), "{pattern}");
        }
        for pattern in ["Make", "*.java", "*.py", "src/*.java", "**/*.jav"] {
            assert!(!suits(pattern), "{pattern}");
        }
    }
}
