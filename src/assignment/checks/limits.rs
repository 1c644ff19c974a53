//! Limits on each function's length, complexity, nesting and parameters, as `lizard` measures them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use walkdir::WalkDir;

use super::Verdict;
use crate::assignment::values::whole_number;
use crate::error::{Error, Result};
use crate::files;
use crate::process::{Ending, Launch};
use crate::text::{count, one_line, shorten};
use crate::yaml::Node;

const MEASURES: [&str; 4] = ["lines", "complexity", "nesting", "parameters"];
/// The endings of the programming languages that `lizard` reads.
const SOURCES: [&str; 25] = [
    "c", "cc", "cpp", "cxx", "h", "hh", "hpp", "cs", "go", "java", "js", "cjs", "mjs", "jsx", "ts",
    "tsx", "kt", "lua", "m", "php", "py", "rb", "rs", "scala", "swift",
];
const UNMEASURABLE: [&str; 4] = ["hs", "lhs", "rkt", "clj"];
const LARGEST_SOURCE: u64 = 4 << 20;
/// The exit code only says whether lizard's own limits were kept, so `-i -1` turns that off.
const LIZARD: &str = "lizard --csv -V -ENS -i -1 sources > functions.csv";

/// The most that is allowed of each of [`MEASURES`].
#[derive(Debug, Clone)]
pub struct Limits([Option<u64>; 4]);

/// A row of lizard's report.
#[derive(Deserialize)]
struct Function {
    #[serde(rename = "NLOC")]
    lines: u64,
    #[serde(rename = "CCN")]
    complexity: u64,
    #[serde(rename = "NS")]
    nesting: u64,
    #[serde(rename = "PARAM")]
    parameters: u64,
    file: PathBuf,
    function: String,
    long_name: String,
    start: u64,
}

impl Limits {
    pub fn read(node: &Node) -> Result<Self> {
        let keys = node.keys("`limits`", &MEASURES)?;
        let mut limits = [None; 4];
        for (limit, measure) in limits.iter_mut().zip(MEASURES) {
            *limit = keys.read(measure, |node| whole_number(node, 0))?;
        }
        if limits == [None; 4] {
            return Err(node.expected(&format!("at least one of {}", MEASURES.join(", "))));
        }
        Ok(Self(limits))
    }

    pub fn judge(
        &self,
        folder: &Path,
        is_judged: &dyn Fn(&Path) -> bool,
        timeout: Duration,
    ) -> Result<Verdict> {
        let scratch = tempfile::tempdir().map_err(Error::temporary)?;
        let lizard = Launch::shell(LIZARD, scratch.path());
        if lizard.missing_tool().is_some() {
            return Err(Error::new("`lizard` is not installed").help("run `pip install lizard`"));
        }
        let mut sources = files_in(folder)?;
        sources.retain(|path| is_judged(path));
        let foreign = sources.iter().find(|path| UNMEASURABLE.contains(&&*ending(path))).cloned();
        sources.retain(|path| SOURCES.contains(&&*ending(path)));
        if let (Some(path), []) = (&foreign, &sources[..]) {
            return Err(Error::new(format!(
                "lizard cannot read the language of {}",
                path.display()
            ))
            .help("check it with a command instead: `run: ...`"));
        }
        // Lizard sees only numbered copies, so no name, whitelist or `.gitignore` can hide a file.
        for (number, source) in sources.iter().enumerate() {
            let path = folder.join(source);
            if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_SOURCE) {
                let (source, most) = (source.display(), LARGEST_SOURCE >> 20);
                return Ok(Verdict::failed(format!(
                    "{source} is over {most} MiB, too large to measure"
                )));
            }
            let copy = scratch.path().join(format!("sources/{number}.{}", ending(source)));
            files::create(&copy, without_directives(&files::read_text(&path)?))?;
        }
        if sources.is_empty() {
            return Ok(Verdict::failed("there are no source files to measure".to_owned()));
        }
        let finished = lizard.finish(timeout)?;
        // It carries on after a file that it cannot parse, and only says so.
        if finished.ending != Ending::Exited(0) || finished.output.contains("sources/") {
            let said = shorten(&one_line(&finished.output), 500);
            return Err(Error::new(format!("lizard {} and said: {said}", finished.ending)));
        }
        Ok(self.compare(&read_report(&scratch.path().join("functions.csv"), &sources)?))
    }

    fn compare(&self, functions: &[Function]) -> Verdict {
        let findings: Vec<_> = functions.iter().filter_map(|one| self.finding(one)).collect();
        let all = count(functions.len(), "function");
        let summary = match (functions.len(), findings.len()) {
            (0, _) => return Verdict::failed("there are no functions to measure".to_owned()),
            (_, 0) => format!("{all}, none over a limit"),
            (_, over) => format!("{all}, {over} over a limit"),
        };
        Verdict { passed: findings.is_empty(), summary, findings, ..Verdict::default() }
    }

    /// `Board.java:12 Board::sow: lines 31 (limit 25), nesting 5 (limit 4)`.
    fn finding(&self, function: &Function) -> Option<String> {
        let Function { lines, complexity, nesting, file, start, .. } = function;
        let values = [*lines, *complexity, *nesting, function.own_parameters()];
        let over =
            MEASURES.iter().zip(values).zip(self.0).filter_map(|((measure, value), limit)| {
                limit
                    .filter(|limit| value > *limit)
                    .map(|limit| format!("{measure} {value} (limit {limit})"))
            });
        let over = over.collect::<Vec<_>>().join(", ");
        let name = shorten(&function.function, 100);
        (!over.is_empty()).then(|| one_line(&format!("{}:{start} {name}: {over}", file.display())))
    }
}

impl Function {
    /// Java's `this` is no parameter, so neither is Python's or Rust's `self`.
    fn own_parameters(&self) -> u64 {
        let list = self.long_name.strip_prefix(&self.function).unwrap_or(&self.long_name);
        let list = list.split_once('(').map_or(list, |(_, list)| list);
        let first = list.split([',', ':', ')']).next().unwrap_or_default();
        let last_word = first.split([' ', '&']).rfind(|word| !word.is_empty());
        let has_receiver = matches!(
            (&*ending(&self.file), last_word),
            ("py", Some("self" | "cls")) | ("rs", Some("self"))
        );
        self.parameters.saturating_sub(has_receiver.into())
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Paths from `folder`, without the libraries that a package manager fetched.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| entry.file_name() != "node_modules") {
        let entry = entry.map_err(|cause| Error::io("read", folder, cause))?;
        if entry.file_type().is_file() {
            found.push(entry.relative_path().to_owned());
        }
    }
    Ok(found)
}

/// Comments with these words make lizard skip a function, or the rest of the file.
fn without_directives(source: &str) -> String {
    source.replace("lizard forgive", "lizard_forgive").replace("GENERATED CODE", "GENERATED_CODE")
}

/// The functions in the order of `sources`, under those files' own names.
fn read_report(report: &Path, sources: &[PathBuf]) -> Result<Vec<Function>> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Error::new(format!("cannot read lizard's report: {cause}"))
            .help("run `pip install --upgrade lizard`")
    };
    let text = files::read_text(report)?;
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(text.as_bytes());
    if !text.starts_with("NLOC,") {
        return Err(unreadable(&"it has no header"));
    }
    let mut functions = Vec::new();
    for function in reader.deserialize::<Function>() {
        let function = function.map_err(|cause| unreadable(&cause))?;
        let number =
            function.file.file_stem().and_then(|stem| stem.to_str()?.parse::<usize>().ok());
        let source = number.and_then(|number| sources.get(number));
        let file = source.ok_or_else(|| unreadable(&"it names an unknown file"))?.clone();
        functions.push(Function { file, ..function });
    }
    functions.sort_by(|a, b| (&a.file, a.start).cmp(&(&b.file, b.start)));
    Ok(functions)
}
