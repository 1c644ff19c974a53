//! Branch coverage, read from a JaCoCo XML or LCOV report and held against a threshold.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::CheckResult;
use super::handout::Subject;
use super::source::{Source, files_in, is_source, is_too_large};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{one_line, shorten};
use crate::base::yaml::Node;
use crate::tool::project::values::inside;

/// The endings of the counts that JaCoCo and gcov add to, run after run.
const COUNTS: [&str; 2] = ["exec", "gcda"];
const LARGEST_REPORT: u64 = 32 << 20;

#[derive(Debug, Clone)]
pub struct Coverage {
    /// From the top of the submission.
    report: PathBuf,
    least_percent: f64,
    /// Whether less than that earns its share of the points.
    is_proportional: bool,
}

/// How many branches were taken, and how many there are.
type Count = (u64, u64);
/// By line, where the report has lines.
type Lines = BTreeMap<Option<usize>, Count>;
/// By source file.
type Branches = BTreeMap<String, Lines>;

impl Coverage {
    pub fn read(node: &Node) -> Result<Self> {
        let keys = node.keys("`coverage`", &["report", "branches", "proportional"])?;
        let (report, threshold) = (inside(keys.require("report")?)?, keys.require("branches")?);
        let percent = threshold.text()?.trim().trim_end_matches('%').trim().parse().ok();
        // 0.8 is far more likely to mean 80% than to be a threshold that anyone wants.
        let least_percent = percent
            .filter(|percent| (1.0..=100.0).contains(percent))
            .ok_or_else(|| threshold.expected("a percentage from 1 to 100, such as 80"))?;
        let is_proportional = keys.read("proportional", Node::flag)?.unwrap_or(false);
        Ok(Self { report, least_percent, is_proportional })
    }

    /// Only what the command itself measures may count.
    pub fn discard_shipped(&self, folder: &Path) -> Result<()> {
        let files = WalkDir::new(folder).into_iter().flatten();
        let counts =
            files.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
        let mut stale: Vec<_> = counts
            .filter(|path| COUNTS.iter().any(|ending| path.extension() == Some(ending.as_ref())))
            .collect();
        stale.extend(files::direct(folder, &self.report));
        stale.iter().try_for_each(|path| {
            fs::remove_file(path).map_err(|cause| Error::io("remove", path, cause))
        })
    }

    pub fn judge(&self, subject: &Subject) -> Result<CheckResult> {
        let &Subject { folder, is_judged, handout, .. } = subject;
        let name = self.report.display();
        let mut branches = match files::direct(folder, &self.report)
            .map(|report| read_report(&report))
        {
            Some(Ok(branches)) => branches,
            Some(Err(why)) => return Ok(CheckResult::failed(one_line(&format!("{name} {why}")))),
            None => return Ok(CheckResult::failed(format!("the command did not write {name}"))),
        };
        branches.retain(|file, _| is_judged(Path::new(file)));
        if !handout.is_empty() {
            drop_unchanged(&mut branches, subject)?;
        }
        let (taken, all) = sum(branches.values().flat_map(Lines::values));
        if all == 0 {
            let why = format!("{name} records no branches of the student's code");
            return Ok(CheckResult::failed(why));
        }
        let needed = self.least_percent;
        // Rounded down, so that a miss never reads as the threshold.
        let percent = (taken as f64 * 1000.0 / all as f64).floor() / 10.0;
        let aim = if self.is_proportional { "earns full points" } else { "is needed" };
        let summary = format!("{taken} of {all} branches covered: {percent}%, and {needed}% {aim}");
        let share = taken as f64 * 100.0 / (needed * all as f64);
        if share >= 1.0 - 1e-12 {
            return Ok(CheckResult { share: 1.0, summary, ..CheckResult::default() });
        }
        let findings = branches.iter().filter_map(|(file, lines)| finding(folder, file, lines));
        let share = if self.is_proportional { share } else { 0.0 };
        Ok(CheckResult { share, summary, findings: findings.collect(), ..CheckResult::default() })
    }
}

fn sum<'a>(counts: impl Iterator<Item = &'a Count>) -> Count {
    counts.fold((0, 0), |sum, (taken, all)| (sum.0 + taken, sum.1 + all))
}

fn add(branches: &mut Branches, file: &Path, line: Option<usize>, count: Count) {
    let known = branches.entry(file.display().to_string()).or_default().entry(line).or_default();
    *known = sum([*known, count].iter());
}

/// `Board.java: 5 of 8 branches covered; missed on lines 12, 40`.
fn finding(folder: &Path, file: &str, lines: &Lines) -> Option<String> {
    let (taken, all) = sum(lines.values());
    let file = Path::new(file).strip_prefix(folder).unwrap_or(Path::new(file));
    let file = shorten(&one_line(&file.to_string_lossy()), 200);
    let missed = lines.iter().filter(|(_, (taken, all))| taken < all);
    let missed: Vec<_> = missed.filter_map(|(line, _)| Some((*line)?.to_string())).collect();
    let places = match &missed[..] {
        [] => String::new(),
        [line] => format!("; missed on line {line}"),
        _ => format!("; missed on lines {}", shorten(&missed.join(", "), 1000)),
    };
    (taken < all).then(|| format!("{file}: {taken} of {all} branches covered{places}"))
}

/// Takes out the files and functions that are as the course handed them out.
fn drop_unchanged(branches: &mut Branches, subject: &Subject) -> Result<()> {
    let &Subject { folder, handout, timeout, .. } = subject;
    let mut paths = files_in(folder)?;
    paths.retain(|path| is_source(path) && !is_too_large(&folder.join(path)));
    // A report names a file from its package, or from the top of the disk.
    let find = |file: &String| {
        let fitting = paths.iter().filter(|path| folder.join(path).ends_with(file));
        let nearest = fitting.min_by_key(|path| {
            (*path != Path::new(file), !path.starts_with("src"), path.iter().count())
        });
        Some((file.clone(), nearest?.clone()))
    };
    let found: Vec<_> = branches.keys().filter_map(find).collect();
    let sources = found.iter().map(|(_, path)| Source::read(folder, path.clone()));
    let edited = handout.edited(Error::collect(sources)?, timeout)?;
    for (file, path) in found {
        let edited = edited.iter().find(|edited| edited.source.path == path);
        let is_own = |line: &Option<usize>| {
            edited.is_some_and(|file| line.is_none_or(|line| file.owns(line)))
        };
        branches.entry(file).or_default().retain(|line, _| is_own(line));
    }
    Ok(())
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
    let count = |node: roxmltree::Node, names: [&str; 2]| {
        let [taken, missed] = names.map(|name| {
            let number = node.attribute(name).and_then(|number| number.parse::<u32>().ok());
            number.map(u64::from).ok_or_else(|| format!("has a counter without a number `{name}`"))
        });
        taken.and_then(|taken| Ok((taken, taken + missed?)))
    };
    let (mut by_line, mut by_class) = (Branches::new(), Branches::new());
    for node in document.descendants() {
        let Some(owner) = node.parent_element() else { continue };
        let name = Path::new(owner.attribute("name").unwrap_or_default());
        if owner.has_tag_name("sourcefile") && node.has_attribute("cb") {
            let package = owner.parent_element().and_then(|package| package.attribute("name"));
            let file = Path::new(package.unwrap_or_default()).join(name);
            let line = node.attribute("nr").and_then(|line| line.parse().ok());
            add(&mut by_line, &file, line, count(node, ["cb", "mb"])?);
        } else if owner.has_tag_name("class") && node.attribute("type") == Some("BRANCH") {
            let source = owner.attribute("sourcefilename");
            let file =
                source.map_or_else(|| name.with_extension("java"), |own| name.with_file_name(own));
            add(&mut by_class, &file, None, count(node, ["covered", "missed"])?);
        }
    }
    // Classes, unlike lines, are listed even when compiled without debugging information.
    by_class.extend(by_line);
    Ok(by_class)
}

/// A file may have a record for each test, so a branch is counted once, and taken if any took it.
fn lcov(text: &str) -> Result<Branches, String> {
    let (mut file, mut seen) = (None, BTreeMap::<_, bool>::new());
    let mut totals = BTreeMap::<_, Count>::new();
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
    for ((file, branch), was_taken) in seen {
        let line = branch.split(',').next().and_then(|line| line.parse().ok());
        add(&mut branches, Path::new(file), line, (was_taken.into(), 1));
    }
    // Some tools give only the totals.
    for (file, (taken, all)) in totals {
        branches.entry(file).or_insert_with(|| [(None, (taken.min(all), all))].into());
    }
    Ok(branches)
}
