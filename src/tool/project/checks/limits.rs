//! Limits on each function's length, complexity, nesting and parameters.

use itertools::Itertools;

use super::CheckResult;
use super::handout::Subject;
use super::lizard::Function;
use super::source::{LARGEST_MIB, Source, files_in, is_source, is_too_large};
use crate::base::error::{Error, Result};
use crate::base::text::{count, one_line, shorten};
use crate::base::yaml::Node;
use crate::tool::project::values::whole_number;

/// In the order of [`Function::measures`].
const MEASURES: [&str; 4] = ["lines", "complexity", "nesting", "parameters"];

/// The most that is allowed of each of [`MEASURES`].
#[derive(Debug, Clone)]
pub struct Limits([Option<u64>; 4]);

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

    pub fn judge(&self, subject: &Subject) -> Result<CheckResult> {
        let &Subject { folder, is_judged, handout, timeout } = subject;
        let mut paths = files_in(folder)?;
        paths.retain(|path| is_source(path) && is_judged(path));
        if let Some(path) = paths.iter().find(|path| is_too_large(&folder.join(path))) {
            let why = format!("{} is over {LARGEST_MIB} MiB, too large to measure", path.display());
            return Ok(CheckResult::failed(why));
        }
        let sources = Error::collect(paths.into_iter().map(|path| Source::read(folder, path)))?;
        let Some(first) = sources.first() else {
            return Ok(CheckResult::failed("there are no source files to measure".to_owned()));
        };
        if !sources.iter().any(Source::is_measurable) {
            let message = format!("lizard cannot read the language of {}", first.path.display());
            return Err(Error::new(message).help("check it with a command instead: `run: ...`"));
        }
        let edited = handout.edited(sources, timeout)?;
        let own = || edited.iter().flat_map(|file| file.own.iter().map(|one| (&file.source, one)));
        let findings: Vec<_> = own().filter_map(|(file, one)| self.finding(file, one)).collect();
        let besides = if handout.is_empty() { "" } else { " besides the template's" };
        let all = count(own().count(), "function");
        let summary = match (own().count(), findings.len()) {
            (0, _) => {
                return Ok(CheckResult::failed(format!(
                    "there are no functions to measure{besides}"
                )));
            }
            (_, 0) => format!("{all}{besides}, none over a limit"),
            (_, over) => format!("{all}{besides}, {over} over a limit"),
        };
        let share = if findings.is_empty() { 1.0 } else { 0.0 };
        Ok(CheckResult { share, summary, findings, ..CheckResult::default() })
    }

    /// `Board.java:12 Board::sow: lines 31 (limit 25), nesting 5 (limit 4)`.
    fn finding(&self, source: &Source, function: &Function) -> Option<String> {
        let measures = MEASURES.iter().zip(function.measures()).zip(self.0);
        let mut over = measures.filter_map(|((measure, value), limit)| {
            let limit = limit.filter(|limit| value > *limit)?;
            Some(format!("{measure} {value} (limit {limit})"))
        });
        let over = over.join(", ");
        let (file, name) = (source.path.display(), shorten(&function.name, 100));
        (!over.is_empty()).then(|| one_line(&format!("{file}:{} {name}: {over}", function.start)))
    }
}
