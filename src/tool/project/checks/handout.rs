//! The code that a course handed out, which the assignment calls its `template`. It is known by a
//! fingerprint of each file and each function, wherever in a submission they lie.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::lizard::{self, DEFAULT_TIMEOUT, Function};
use super::source::{Source, files_in, is_source};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::one_line;

const DIGITS: usize = 16;
/// The first line of a list of fingerprints.
const HEADER: &str = "# gamespec fingerprints 1";

#[derive(Debug, Default)]
pub struct Handout {
    sources: Vec<Source>,
    /// From lists that stand in for sources.
    listed: BTreeSet<String>,
    /// Of the sources' functions. Finding those takes lizard, so it waits until they are needed.
    functions: OnceLock<BTreeSet<String>>,
}

/// The code that one check judges.
pub struct Subject<'a> {
    pub folder: &'a Path,
    pub is_judged: &'a dyn Fn(&Path) -> bool,
    pub handout: &'a Handout,
    pub timeout: Duration,
}

/// A file that the student wrote or edited.
pub struct Edited {
    pub source: Source,
    pub own: Vec<Function>,
    unchanged: Vec<Function>,
}

impl Edited {
    /// Whether `line` lies outside every function that is as it was handed out.
    pub fn owns(&self, line: usize) -> bool {
        !self.unchanged.iter().any(|function| (function.start..=function.end).contains(&line))
    }
}

impl Handout {
    /// `path` is a folder, a source file, or what [`Handout::list`] wrote.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        let neither = || {
            Error::new(format!("{} holds no source code", path.display())).help(
                "name the folder that was handed out, unpacked, or a list from `gamespec fingerprint`",
            )
        };
        if path.is_dir() {
            let is_shown = |file: &PathBuf| {
                !file.iter().any(|name| files::is_clutter(&name.to_string_lossy()))
            };
            let mut found = files_in(path)?;
            found.retain(|file| is_source(file) && is_shown(file));
            if found.is_empty() {
                return Err(neither());
            }
            let sources = found.into_iter().map(|file| Source::read(path, file));
            self.sources.extend(Error::collect(sources)?);
            return Ok(());
        }
        let text = files::read_text(path)?;
        if is_source(path) {
            self.sources.push(Source { path: path.file_name().unwrap_or_default().into(), text });
            return Ok(());
        }
        for (line, number) in text.strip_prefix(HEADER).ok_or_else(neither)?.lines().zip(1..) {
            let Some(word) = line.split_whitespace().next().filter(|word| !word.starts_with('#'))
            else {
                continue;
            };
            if word.len() != DIGITS || !word.bytes().all(|byte| byte.is_ascii_hexdigit()) {
                let message = format!("line {number} of {} is no fingerprint", path.display());
                return Err(Error::new(message).help("write it anew with `gamespec fingerprint`"));
            }
            self.listed.insert(word.to_lowercase());
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.listed.is_empty()
    }

    /// Changes whenever what counts as handed out does.
    pub fn digest(&self) -> String {
        let texts: Vec<_> = self.sources.iter().map(|source| &source.text).collect();
        fingerprint(&serde_json::json!([texts, self.listed]).to_string())
    }

    /// The fingerprints of the sources, each with a name for the reader.
    pub fn list(&self) -> Result<String> {
        let mut list = format!("{HEADER}\n");
        let functions = lizard::functions(&self.sources, DEFAULT_TIMEOUT)?;
        for (source, functions) in self.sources.iter().zip(functions) {
            list += &format!("{} {}\n", of_file(source), one_line(&source.path.to_string_lossy()));
            for function in &functions {
                list +=
                    &format!("{}   {}\n", of_function(source, function), one_line(&function.name));
            }
        }
        Ok(list)
    }

    /// Drops the files that are as they were handed out, and sorts the functions of the others.
    pub fn edited(&self, mut sources: Vec<Source>, timeout: Duration) -> Result<Vec<Edited>> {
        let whole: BTreeSet<_> = self.sources.iter().map(of_file).collect();
        let has =
            |known: &BTreeSet<_>, print| known.contains(&print) || self.listed.contains(&print);
        sources.retain(|source| self.is_empty() || !has(&whole, of_file(source)));
        if sources.is_empty() {
            return Ok(Vec::new());
        }
        let (given, functions) = (self.functions(timeout)?, lizard::functions(&sources, timeout)?);
        let sort = |(source, functions): (Source, Vec<Function>)| {
            let is_given =
                |one: &Function| !self.is_empty() && has(given, of_function(&source, one));
            let (unchanged, own) = functions.into_iter().partition(is_given);
            Edited { source, own, unchanged }
        };
        Ok(sources.into_iter().zip(functions).map(sort).collect())
    }

    fn functions(&self, timeout: Duration) -> Result<&BTreeSet<String>> {
        if let Some(known) = self.functions.get() {
            return Ok(known);
        }
        let found = self.sources.iter().zip(lizard::functions(&self.sources, timeout)?);
        let prints =
            found.flat_map(|(source, all)| all.into_iter().map(|one| of_function(source, &one)));
        Ok(self.functions.get_or_init(|| prints.collect()))
    }
}

fn of_file(source: &Source) -> String {
    fingerprint(&source.essence(&source.text))
}

/// From its name on, since a formatter may put what comes before that on a line of its own.
fn of_function(source: &Source, function: &Function) -> String {
    let lines = source.text.lines().take(function.end).skip(function.start.saturating_sub(1));
    let code = source.essence(&lines.collect::<Vec<_>>().join("\n"));
    let name = function.name.rsplit([':', '.']).next().unwrap_or_default();
    // A statement before it belongs to another function on the same line.
    let at = code.find(&format!("{name}(")).filter(|at| !code[..*at].contains(';'));
    fingerprint(&code[at.unwrap_or(0)..])
}

fn fingerprint(text: &str) -> String {
    Sha256::digest(text)[..DIGITS / 2].iter().map(|byte| format!("{byte:02x}")).collect()
}
