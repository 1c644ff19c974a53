//! Branch coverage, read from a JaCoCo XML or LCOV report and held against a threshold.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::Verdict;
use crate::assignment::values::filled;
use crate::error::{Error, Result};
use crate::files;
use crate::text::{one_line, shorten};
use crate::yaml::Node;

/// The endings of the counts that JaCoCo and gcov add to, run after run.
const COUNTS: [&str; 2] = ["exec", "gcda"];
const LARGEST_REPORT: u64 = 32 << 20;

#[derive(Debug, Clone)]
pub struct Coverage {
    /// From the top of the submission.
    report: PathBuf,
    least_percent: f64,
}

/// How many branches of each source file were taken, and how many it has.
type Branches = BTreeMap<String, (u64, u64)>;

impl Coverage {
    pub fn read(node: &Node) -> Result<Self> {
        let keys = node.keys("`coverage`", &["report", "branches"])?;
        let (path, threshold) = (keys.require("report")?, keys.require("branches")?);
        let report = PathBuf::from(filled(path, "a file name")?);
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !report.components().all(stays_inside) || report.file_name().is_none() {
            return Err(path.expected("a file inside the submission"));
        }
        let percent = threshold.text()?.trim().trim_end_matches('%').trim().parse().ok();
        // 0.8 is far more likely to mean 80% than to be a threshold that anyone wants.
        let least_percent = percent
            .filter(|percent| (1.0..=100.0).contains(percent))
            .ok_or_else(|| threshold.expected("a percentage from 1 to 100, such as 80"))?;
        Ok(Self { report, least_percent })
    }

    /// The report, unless the student's code has put a link on the way to it.
    fn real_report(&self, folder: &Path) -> Option<PathBuf> {
        let mut steps = self.report.ancestors().filter(|step| step.file_name().is_some());
        let is_linked = steps.any(|step| folder.join(step).is_symlink());
        Some(folder.join(&self.report)).filter(|report| !is_linked && report.is_file())
    }

    /// Only what the command itself measures may count.
    pub fn discard_shipped(&self, folder: &Path) -> Result<()> {
        let files = WalkDir::new(folder).into_iter().flatten();
        let counts =
            files.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
        let mut stale: Vec<_> = counts
            .filter(|path| COUNTS.iter().any(|ending| path.extension() == Some(ending.as_ref())))
            .collect();
        stale.extend(self.real_report(folder));
        stale.iter().try_for_each(|path| {
            fs::remove_file(path).map_err(|cause| Error::io("remove", path, cause))
        })
    }

    pub fn judge(&self, folder: &Path, is_judged: &dyn Fn(&Path) -> bool) -> Verdict {
        let name = self.report.display();
        let mut branches = match self.real_report(folder).map(|report| read_report(&report)) {
            Some(Ok(branches)) => branches,
            Some(Err(why)) => return Verdict::failed(one_line(&format!("{name} {why}"))),
            None => return Verdict::failed(format!("the command did not write {name}")),
        };
        branches.retain(|file, _| is_judged(Path::new(file)));
        let add = |sum: (u64, u64), (taken, all): &(u64, u64)| (sum.0 + taken, sum.1 + all);
        let (taken, all) = branches.values().fold((0, 0), add);
        if all == 0 {
            return Verdict::failed(format!("{name} records no branches of the student's code"));
        }
        let passed = taken as f64 * 100.0 >= self.least_percent * all as f64 - 1e-9;
        // Rounded down, so that a miss never reads as the threshold.
        let percent = (taken as f64 * 1000.0 / all as f64).floor() / 10.0;
        let needed = self.least_percent;
        let finding = |(file, (taken, all)): (&String, &(u64, u64))| {
            let file = Path::new(file).strip_prefix(folder).unwrap_or(Path::new(file));
            let file = shorten(&one_line(&file.to_string_lossy()), 200);
            (!passed && taken < all).then(|| format!("{file}: {taken} of {all} branches covered"))
        };
        Verdict {
            passed,
            summary: format!(
                "{taken} of {all} branches covered: {percent}%, and {needed}% is needed"
            ),
            findings: branches.iter().filter_map(finding).collect(),
            ..Verdict::default()
        }
    }
}

/// An error is the rest of a sentence about the report.
fn read_report(path: &Path) -> Result<Branches, String> {
    if fs::metadata(path).is_ok_and(|report| report.len() > LARGEST_REPORT) {
        return Err(format!("is over {} MiB", LARGEST_REPORT >> 20));
    }
    let text = files::read_text(path).map_err(|_| "cannot be read")?;
    if text.trim_start().starts_with('<') { jacoco(text.trim_start()) } else { lcov(&text) }
}

fn jacoco(text: &str) -> Result<Branches, String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options)
        .map_err(|cause| format!("is not valid XML: {cause}"))?;
    if !document.root_element().has_tag_name("report") {
        return Err("is XML, but not JaCoCo's".to_owned());
    }
    let mut branches = Branches::new();
    for counter in document.descendants().filter(|node| node.attribute("type") == Some("BRANCH")) {
        let Some(owner) = counter.parent_element() else { continue };
        // Classes, unlike source files, are listed even when compiled without debugging information.
        if !owner.has_tag_name("class") {
            continue;
        }
        let class = Path::new(owner.attribute("name").unwrap_or_default());
        let source = owner.attribute("sourcefilename");
        let file =
            source.map_or_else(|| class.with_extension("java"), |name| class.with_file_name(name));
        let number = |name| {
            let number = counter.attribute(name).and_then(|number| number.parse::<u32>().ok());
            number.map(u64::from).ok_or_else(|| format!("has a counter without a number `{name}`"))
        };
        let (taken, all) = branches.entry(file.to_string_lossy().into_owned()).or_default();
        *taken += number("covered")?;
        *all += number("covered")? + number("missed")?;
    }
    Ok(branches)
}

/// A file may have a record for each test, so a branch is counted once, and taken if any took it.
fn lcov(text: &str) -> Result<Branches, String> {
    let (mut file, mut seen) = (None, BTreeMap::<_, bool>::new());
    let mut totals = Branches::new();
    for (key, value) in text.lines().filter_map(|line| line.trim().split_once(':')) {
        let total = || value.parse::<u32>().map(u64::from).unwrap_or_default();
        match (key, file) {
            ("SF", _) => file = Some(value.trim_start_matches("./")),
            ("BRDA", Some(file)) => {
                let (branch, times) = value.rsplit_once(',').unwrap_or((value, "-"));
                *seen.entry((file, branch)).or_default() |=
                    times.parse().is_ok_and(|times: f64| times > 0.0);
            }
            ("BRH", Some(file)) => totals.entry(file.to_owned()).or_default().0 = total(),
            ("BRF", Some(file)) => totals.entry(file.to_owned()).or_default().1 = total(),
            _ => {}
        }
    }
    file.ok_or("is neither JaCoCo XML nor LCOV")?;
    let mut branches = Branches::new();
    for ((file, _), was_taken) in seen {
        let (taken, all) = branches.entry(file.to_owned()).or_default();
        *taken += u64::from(was_taken);
        *all += 1;
    }
    // Some tools give only the totals.
    for (file, (taken, all)) in totals {
        branches.entry(file).or_insert((taken.min(all), all));
    }
    Ok(branches)
}
