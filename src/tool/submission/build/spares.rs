//! Sources that the engine does not need, and that a line such as `javac *.java` chokes on: the
//! student's tests, a second `main`, an IDE's `module-info.java`.

use std::fs;
use std::path::Path;

use super::Workspace;
use crate::base::files;
use crate::tool::submission::{has_word, is_borrowed, language};

const TEST_LIBRARIES: [&str; 8] =
    ["org.junit", "org.testng", "gtest", "catch2", "catch.hpp", "doctest", "unity.h", "CUnit"];
const MOST_READ: usize = 300;

struct Source<'a> {
    path: &'a str,
    text: String,
}

/// `output` is that of the failed build.
pub fn find(workspace: &Workspace, output: &str) -> Vec<String> {
    let instructors = workspace.instructor_files.iter().filter_map(|path| path.to_str());
    let paths = workspace.student_files.iter().map(String::as_str).chain(instructors);
    let paths = paths.filter(|path| language(path).is_some() && !is_borrowed(path));
    let read = |path| {
        let file = files::direct(&workspace.folder, path)?;
        Some(Source { path, text: files::read_text(&file).ok()? })
    };
    let (mut spares, mut needed): (Vec<_>, Vec<_>) =
        paths.take(MOST_READ).filter_map(read).partition(|source| {
            let is_own = workspace.student_files.iter().any(|own| own == source.path);
            is_own && source.could_be_spared(output)
        });
    let when = workspace.recipe.when.iter().map(|pattern| format!(" {pattern}"));
    let lines = workspace.recipe.lines().cloned().chain(when).collect::<Vec<_>>().join("\n");
    needed.push(Source { path: "", text: lines });
    while let Some(at) = spares.iter().position(|one| needed.iter().any(|other| other.uses(one))) {
        needed.push(spares.remove(at));
    }
    spares.into_iter().map(|source| source.path.to_owned()).collect()
}

impl Source<'_> {
    fn stem(&self) -> &str {
        Path::new(self.path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    fn could_be_spared(&self, output: &str) -> bool {
        let is_compiled =
            files::has_ending(Path::new(self.path), &["java", "c", "cc", "cpp", "cxx"]);
        let is_program = ["main(", "main ("].iter().any(|start| self.text.contains(start));
        let is_test = TEST_LIBRARIES.iter().any(|library| self.text.contains(library))
            || (is_program && self.path.to_lowercase().contains("test"));
        // A linker names the function, and not always the file.
        let is_blamed = output.contains(self.stem()) || output.contains("multiple definition");
        is_compiled && (is_test || self.stem() == "module-info" || (is_program && is_blamed))
    }

    fn uses(&self, other: &Self) -> bool {
        match other.path.ends_with(".java") {
            true => has_word(&self.text, other.stem()),
            false => [".h", ".c"].iter().any(|ending| {
                ['"', '/', ' ']
                    .iter()
                    .any(|before| self.text.contains(&format!("{before}{}{ending}", other.stem())))
            }),
        }
    }
}

/// Does `work` while the `spares` are away. They come back, since a check may run the tests.
pub fn without<T>(workspace: &Workspace, spares: &[String], work: impl FnOnce() -> T) -> T {
    let rename = |old: &str, new: &str| {
        for path in spares {
            let file = files::direct(&workspace.folder, format!("{path}{old}"));
            let _ =
                file.map(|file| fs::rename(file, workspace.folder.join(format!("{path}{new}"))));
        }
    };
    rename("", ".aside");
    let result = work();
    rename(".aside", "");
    result
}
