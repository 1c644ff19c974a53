//! Finds scenario files, and reads them in parallel.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Scenario;
use super::read::parse;
use crate::base::error::{Error, Result, nearest};
use crate::base::files;
use crate::base::parallel;
use crate::base::text::canonical;
use crate::model::{AnyGame, Registry};

/// Stands for the embedded suite in a list of paths.
pub const BUILT_IN: &str = "built-in";

pub fn is_built_in(path: &Path) -> bool {
    path == Path::new(BUILT_IN)
}

/// The suite that ships inside gamespec, in teaching order.
pub fn embedded(game: &AnyGame) -> Result<Vec<Scenario>> {
    let Some(suite) = game.suite else {
        let message = format!("`{}` has no built-in scenarios", game.name());
        let help = "name the files or folders that hold its scenarios";
        return Err(Error::new(message).help(game.or_misspelt(help)));
    };
    let files: Vec<_> =
        suite.files().filter(|file| files::has_ending(file.path(), files::YAML)).collect();
    let parsed = parallel::map(&files, parallel::cores(), |file| {
        let name = format!("specs/{}", file.path().display());
        parse(&name, files::decode(file.contents()), true, &Registry::only(game.usual()))
    });
    let mut scenarios: Vec<_> = Error::collect(parsed)?.into_iter().flatten().collect();
    scenarios.sort_by_key(|scenario| game.schema().rule_rank(&scenario.source.rule));
    Ok(scenarios)
}

/// The scenarios in these files and folders, or the problems of every faulty one.
pub fn load(paths: &[PathBuf], games: &Registry) -> Result<Vec<Scenario>> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for path in paths {
        match files_at(path) {
            // A file that is named twice, or through a link, must not count twice.
            Ok(files) => {
                found.extend(files.into_iter().filter(|file| seen.insert(real_path(file))).map(Ok))
            }
            Err(error) => found.push(Err(error)),
        }
    }
    let parsed = parallel::map(&found, parallel::cores(), |file| {
        let file = file.clone()?;
        parse(&file.to_string_lossy(), files::read_text(&file)?, false, games)
    });
    let mut scenarios: Vec<_> = Error::collect(parsed)?.into_iter().flatten().collect();
    spell_rules_alike(&mut scenarios);
    Ok(scenarios)
}

/// `Add` and `add` are one rule, which keeps its first spelling.
fn spell_rules_alike(scenarios: &mut [Scenario]) {
    let mut spellings = HashMap::new();
    for document in scenarios.chunk_by_mut(|one, next| Arc::ptr_eq(&one.source, &next.source)) {
        let mut source = (*document[0].source).clone();
        let key = (source.game.name().to_owned(), canonical(&source.rule));
        source.rule = spellings.entry(key).or_insert(source.rule).clone();
        let source = Arc::new(source);
        document.iter_mut().for_each(|scenario| scenario.source = Arc::clone(&source));
    }
}

/// One spelling for every path to a file.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|_| !is_built_in(path)).unwrap_or_else(|| path.to_owned())
}

pub fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.exists() {
        return Err(missing(path));
    }
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = files::find(path, files::YAML)?;
    found.retain(|file| file.file_stem().is_none_or(|stem| stem != "gamespec"));
    if found.is_empty() {
        let message = format!("there are no scenario files in {}", path.display());
        return Err(Error::new(message).help("their names must end in .yaml or .yml"));
    }
    Ok(found)
}

fn missing(path: &Path) -> Error {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let names: Vec<_> =
        files::entries(folder).map(|path| files::name(&path).into_owned()).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let help = match nearest(&files::name(path), &names) {
        Some(near) => format!("did you mean {}?", path.with_file_name(near).display()),
        None => "name a scenario file, or a folder of them".to_owned(),
    };
    Error::new(format!("{} does not exist", path.display())).help(help)
}
