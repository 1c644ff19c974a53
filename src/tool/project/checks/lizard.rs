//! Finds and measures the functions in source files, with the program `lizard`.

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use serde::Deserialize;

use super::source::{Source, ending};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{one_line, shorten};
use crate::tool::process::{Ending, Launch, Scratch};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(120);
/// Earlier ones add up the nesting of the functions in a Python file.
const OLDEST: [u32; 2] = [1, 26];
/// The exit code only says whether lizard's own limits were kept, so `-i -1` turns that off.
const MEASURE: &str = "lizard --csv -V -ENS -i -1 sources > functions.csv";

/// Each of these functions has 4 lines, complexity 2, nesting 1 and 1 parameter.
const SAMPLES: [(&str, &str); 2] = [
    ("sample.py", "def f(x):\n    if x:\n        return 1\n    return 0\n"),
    ("sample.c", "int f(int x) {\n  if (x) { return 1; }\n  return 0;\n}\n"),
];

/// A row of lizard's report.
#[derive(Deserialize)]
pub struct Function {
    #[serde(rename = "NLOC")]
    lines: u64,
    #[serde(rename = "CCN")]
    complexity: u64,
    #[serde(rename = "NS")]
    nesting: u64,
    #[serde(rename = "PARAM")]
    parameters: u64,
    file: String,
    #[serde(rename = "function")]
    pub name: String,
    long_name: String,
    /// Its first and last line, from 1.
    pub start: usize,
    pub end: usize,
}

impl Function {
    /// Lines, complexity, nesting and parameters.
    pub fn measures(&self) -> [u64; 4] {
        [self.lines, self.complexity, self.nesting, self.own_parameters()]
    }

    /// Java's `this` is no parameter, so neither is Python's or Rust's `self`.
    fn own_parameters(&self) -> u64 {
        let list = self.long_name.strip_prefix(&self.name).unwrap_or(&self.long_name);
        let list = list.split_once('(').map_or(list, |(_, list)| list);
        let first = list.split([',', ':', ')']).next().unwrap_or_default();
        let last_word = first.split([' ', '&']).rfind(|word| !word.is_empty());
        let has_receiver = matches!(
            (&*ending(Path::new(&self.file)), last_word),
            ("py", Some("self" | "cls")) | ("rs", Some("self"))
        );
        self.parameters.saturating_sub(has_receiver.into())
    }
}

/// The functions of each of the `sources`, in order.
pub fn functions(sources: &[Source], timeout: Duration) -> Result<Vec<Vec<Function>>> {
    static IS_SOUND: OnceLock<()> = OnceLock::new();
    if !sources.iter().any(Source::is_measurable) {
        return Ok(sources.iter().map(|_| Vec::new()).collect());
    }
    if IS_SOUND.get().is_none() {
        check_installation(timeout)?;
        IS_SOUND.get_or_init(|| ());
    }
    measure(sources, timeout)
}

fn check_installation(timeout: Duration) -> Result<()> {
    let launch = Launch::shell("lizard --version", Path::new("."));
    if launch.missing_tool().is_some() {
        return Err(Error::new("`lizard` is not installed").help("run `pip install lizard`"));
    }
    let said = launch.finish(timeout)?.output;
    if let Some(version) = said.lines().map(str::trim).find(|line| is_recent(line) == Some(false)) {
        return Err(unusable(&format!("lizard {version} is too old, and miscounts")));
    }
    let samples = SAMPLES.map(|(name, text)| Source { path: name.into(), text: text.repeat(3) });
    let counted = measure(&samples, timeout)?;
    if counted.iter().flatten().map(Function::measures).eq([[4, 2, 1, 1]; 6]) {
        Ok(())
    } else {
        Err(unusable("the installed lizard miscounts a known sample"))
    }
}

/// `None` unless `text` is a version.
fn is_recent(text: &str) -> Option<bool> {
    let version: Vec<u32> =
        text.split('.').take(2).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    Some(version[..] >= OLDEST[..])
}

fn any_recent() -> String {
    format!("lizard>={}.{}", OLDEST[0], OLDEST[1])
}

/// For pip on another machine: this one's version if it is sound, since two may count differently.
pub fn requirement() -> String {
    let printed = Command::new("lizard").arg("--version").output().map(|ran| ran.stdout);
    let version = String::from_utf8(printed.unwrap_or_default()).unwrap_or_default();
    match is_recent(version.trim()) {
        Some(true) => format!("lizard=={}", version.trim()),
        _ => any_recent(),
    }
}

fn unusable(message: &str) -> Error {
    Error::new(message).help(format!("run `pip install --upgrade '{}'`", any_recent()))
}

fn measure(sources: &[Source], timeout: Duration) -> Result<Vec<Vec<Function>>> {
    let scratch = Scratch::new()?;
    // Lizard sees only numbered copies, so no name, whitelist or `.gitignore` can hide a file.
    for (number, source) in sources.iter().enumerate().filter(|(_, one)| one.is_measurable()) {
        let copy = scratch.path.join(format!("sources/{number}.{}", ending(&source.path)));
        files::create(&copy, without_directives(&source.text))?;
    }
    let finished = Launch::shell(MEASURE, &scratch.path).finish(timeout)?;
    // It carries on after a file that it cannot parse, and only says so.
    if finished.ending != Ending::Exited(0) || finished.output.contains("sources/") {
        let said = shorten(&one_line(&finished.output), 500);
        return Err(unusable(&format!("lizard {} and said: {said}", finished.ending)));
    }
    read_report(&files::read_text(&scratch.path.join("functions.csv"))?, sources.len())
}

/// Comments with these words make lizard skip a function, or the rest of the file.
fn without_directives(source: &str) -> String {
    source.replace("lizard forgive", "lizard_forgive").replace("GENERATED CODE", "GENERATED_CODE")
}

fn read_report(text: &str, sources: usize) -> Result<Vec<Vec<Function>>> {
    let unreadable =
        |cause: &dyn std::fmt::Display| unusable(&format!("cannot read lizard's report: {cause}"));
    if !text.starts_with("NLOC,") {
        return Err(unreadable(&"it has no header"));
    }
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(text.as_bytes());
    let mut by_source: Vec<Vec<Function>> = (0..sources).map(|_| Vec::new()).collect();
    for function in reader.deserialize::<Function>() {
        let function = function.map_err(|cause| unreadable(&cause))?;
        let stem = Path::new(&function.file).file_stem();
        let found = stem.and_then(|stem| by_source.get_mut(stem.to_str()?.parse::<usize>().ok()?));
        found.ok_or_else(|| unreadable(&"it names an unknown file"))?.push(function);
    }
    by_source.iter_mut().for_each(|functions| functions.sort_by_key(|function| function.start));
    Ok(by_source)
}
