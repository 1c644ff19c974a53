//! Code checks with points of their own: limits on functions, branch coverage, and any command.

mod coverage;
mod handout;
mod limits;
mod lizard;
mod needs;
mod result;
mod source;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::values::{filled, inside, pattern, points, seconds};
use crate::base::error::{Error, Result};
use crate::base::text::canonical;
use crate::base::yaml::Node;
use crate::tool::process::{Ending, Launch};
use coverage::Coverage;
use handout::Subject;
use limits::Limits;
pub use lizard::requirement as lizard_requirement;
pub use result::CheckResult;

pub use handout::Handout;

const KEYS: &[&str] =
    &["name", "points", "limits", "run", "coverage", "needs", "ignore", "timeout"];
const MOST_FINDINGS: usize = 200;

#[derive(Debug, Clone)]
pub struct Check {
    pub name: String,
    pub points: f64,
    measure: Measure,
    /// Files without which it earns nothing.
    needs: Vec<PathBuf>,
    handout: Arc<Handout>,
    /// Files that are not judged.
    ignore: Vec<glob::Pattern>,
    pub timeout: Duration,
}

#[derive(Debug, Clone)]
enum Measure {
    Limits(Limits),
    Command { line: String, coverage: Option<Coverage> },
}

/// The list under an assignment's `checks`.
pub fn read(list: &[Node], handout: &Arc<Handout>) -> Result<Vec<Check>> {
    let mut checks = Vec::<Check>::new();
    for node in list {
        let check = Check::read(node, handout)?;
        if checks.iter().any(|other| canonical(&other.name) == canonical(&check.name)) {
            return Err(node.error(format!("two checks are named `{}`", check.name)));
        }
        checks.push(check);
    }
    Ok(checks)
}

impl Check {
    fn read(node: &Node, handout: &Arc<Handout>) -> Result<Self> {
        let keys = node.keys("a check", KEYS)?;
        let measure = match (keys.get("limits"), keys.get("run"), keys.get("coverage")) {
            (Some(limits), None, None) => Measure::Limits(Limits::read(limits)?),
            (None, Some(line), coverage) => {
                let coverage = coverage.map(Coverage::read).transpose()?;
                Measure::Command { line: filled(line, "a shell line")?, coverage }
            }
            (None, None, Some(coverage)) => {
                return Err(coverage
                    .error("`coverage` needs `run`, the command that writes the report")
                    .help("a report that a student hands in proves nothing, so it is never read"));
            }
            _ => {
                return Err(node
                    .error("a check has either `limits` or `run`")
                    .help("make a check of its own for each"));
            }
        };
        Ok(Self {
            name: filled(keys.require("name")?, "a name")?,
            points: points(keys.require("points")?)?,
            measure,
            needs: Error::collect(keys.items("needs").iter().map(inside))?,
            handout: Arc::clone(handout),
            ignore: Error::collect(keys.items("ignore").iter().map(pattern))?,
            timeout: keys.read("timeout", seconds)?.unwrap_or(lizard::DEFAULT_TIMEOUT),
        })
    }

    /// Limits are measured on the sources as they were handed in, which a build could change.
    pub fn before_build(&self) -> bool {
        matches!(self.measure, Measure::Limits(_))
    }

    pub fn needs_lizard(&self) -> bool {
        match &self.measure {
            Measure::Limits(_) => true,
            Measure::Command { coverage, .. } => coverage.is_some() && !self.handout.is_empty(),
        }
    }

    /// Its shell line, if it has one.
    pub fn command(&self) -> Option<&str> {
        match &self.measure {
            Measure::Limits(_) => None,
            Measure::Command { line, .. } => Some(line),
        }
    }

    /// Rounded down to a hundredth, so that a miss never earns all of the points.
    pub fn score(&self, result: &CheckResult) -> f64 {
        let all = (self.points * 100.0).round();
        let most = if result.share < 1.0 { (all - 1.0).max(0.0) } else { all };
        (all * result.share + 1e-6).floor().min(most) / 100.0
    }

    /// Judges the private copy in `folder`. `launch` contains a shell line there. An error is the
    /// machine's fault.
    pub fn run(
        &self,
        folder: &Path,
        instructor_files: &[PathBuf],
        launch: &dyn Fn(&str) -> Launch,
    ) -> Result<CheckResult> {
        if let Some(lack) = needs::not_handed_in(folder, &self.needs)? {
            return Ok(CheckResult { lacks_file: true, ..CheckResult::failed(lack) });
        }
        let is_judged = |path: &Path| match self.measure {
            Measure::Limits(_) => {
                !instructor_files.iter().any(|file| file == path) && !self.ignores(path)
            }
            // A report names a file from its package, or from the top of the disk.
            Measure::Command { .. } => {
                let same = |file: &PathBuf| file.ends_with(path) || path == folder.join(file);
                !instructor_files.iter().any(same)
                    && !self.ignores(path.strip_prefix(folder).unwrap_or(path))
            }
        };
        let (handout, timeout) = (&*self.handout, self.timeout);
        let subject = Subject { folder, is_judged: &is_judged, handout, timeout };
        let result = match &self.measure {
            Measure::Limits(limits) => limits.judge(&subject),
            Measure::Command { line, coverage } => {
                self.run_command(line, launch, coverage.as_ref(), &subject)
            }
        };
        let mut result =
            result.map_err(|error| error.context(format!("the check `{}`", self.name)))?;
        if result.findings.len() > MOST_FINDINGS {
            let more = result.findings.drain(MOST_FINDINGS..).count();
            result.findings.push(format!("and {more} more"));
        }
        Ok(result)
    }

    /// A pattern may match the file or a folder above it, by its whole path or by its name.
    fn ignores(&self, path: &Path) -> bool {
        let mut names = path.ancestors().chain(path.iter().map(Path::new));
        names.any(|name| self.ignore.iter().any(|pattern| pattern.matches_path(name)))
    }

    fn run_command(
        &self,
        line: &str,
        launch: &dyn Fn(&str) -> Launch,
        coverage: Option<&Coverage>,
        subject: &Subject,
    ) -> Result<CheckResult> {
        let command = launch(line);
        if let Some(tool) = command.missing_tool() {
            return Err(Error::new(format!("`{tool}` is not installed")));
        }
        coverage.map_or(Ok(()), |coverage| coverage.discard_shipped(subject.folder))?;
        let finished = command.finish(self.timeout)?;
        if finished.succeeded() {
            let summary = "the command succeeded".to_owned();
            let passed = CheckResult { share: 1.0, summary, ..CheckResult::default() };
            return coverage.map_or(Ok(passed), |coverage| coverage.judge(subject));
        }
        let library = needs::not_installed(line).map(|path| path.display().to_string());
        if let Some(lack) =
            library.or(needs::python_tool_not_installed(line, launch, self.timeout)?)
        {
            return Err(Error::new(format!("its command needs {lack}, which is not installed")));
        }
        Ok(CheckResult {
            timed_out: matches!(finished.ending, Ending::TimedOut(_)),
            output: finished.output,
            ..CheckResult::failed(format!("the command {}", finished.ending))
        })
    }
}
