//! A list of the scenarios that are expected to fail for now.
//!
//! Each line is a scenario's name, or `FILE: NAME` to tell namesakes apart. `#` starts a comment
//! line.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use super::edit::{Edit, Saved};
use crate::base::error::{Error, Result, nearest};
use crate::base::files;
use crate::base::text::{count, single_spaced};
use crate::model::Registry;
use crate::run::{Outcome, RunConfig, Suite};
use crate::scenario::{self, Scenario, is_built_in};

pub struct KnownFailures<'a> {
    path: &'a Path,
    saved: Saved,
    /// Each entry, with its line in the text.
    entries: Vec<(String, Range<usize>)>,
    listed: HashSet<String>,
}

impl<'a> KnownFailures<'a> {
    pub fn read(path: &'a Path, may_be_new: bool) -> Result<Self> {
        let saved = match path.exists() {
            true => Saved::read(path)?,
            false if may_be_new => Saved::new(Vec::new()),
            false => {
                return Err(Error::new(format!("{} does not exist", path.display()))
                    .help("add `--save-failures` to write it from this run"));
            }
        };
        Ok(Self::new(path, saved))
    }

    fn new(path: &'a Path, saved: Saved) -> Self {
        let mut end = 0;
        let entry = |line: &str| {
            end += line.len();
            let entry = single_spaced(line);
            (!entry.is_empty() && !entry.starts_with('#')).then(|| (entry, end - line.len()..end))
        };
        let entries: Vec<_> = saved.text.split_inclusive('\n').filter_map(entry).collect();
        let listed = entries.iter().map(|(entry, _)| entry.clone()).collect();
        Self { path, saved, entries, listed }
    }

    /// Whether this is a failure that the list expects.
    pub fn excuses(&self, outcome: &Outcome) -> bool {
        !outcome.passed()
            && spellings(&outcome.scenario).iter().any(|name| self.listed.contains(name))
    }

    pub fn summary(&self, outcomes: &[Outcome]) -> String {
        let excused = outcomes.iter().filter(|outcome| self.excuses(outcome)).count();
        format!("{} excuses {}.", self.path.display(), count(excused, "known failure"))
    }

    /// An error for each entry that names a scenario which passed, or none of `all`. Those that
    /// were left out of this run cannot be judged.
    pub fn check(&self, outcomes: &[Outcome], all: &[Arc<Scenario>]) -> Result<()> {
        let errors = self.outdated(outcomes, all).into_iter();
        Error::any(errors.map(|(line, error)| error.at(line.start)))
            .map_err(|error| error.in_text(&self.path.to_string_lossy(), &self.saved.text))
    }

    /// Makes the list true of this run, keeping its comments.
    pub fn save(&self, outcomes: &[Outcome], all: &[Arc<Scenario>]) -> Result<Self> {
        let outdated = self.outdated(outcomes, all);
        let removed = outdated.into_iter().map(|(range, _)| Edit { range, text: String::new() });
        let kept = self.saved.edited(&removed.collect::<Vec<_>>()).expect("lines do not overlap");
        let kept = Self::new(self.path, kept);
        let namesakes = all.iter().counts_by(|scenario| &*scenario.name);
        let line = |outcome: &Outcome| {
            let [short, full] = spellings(&outcome.scenario);
            let is_new = !outcome.passed() && !kept.excuses(outcome);
            let is_clear = namesakes.get(&*short) == Some(&1) && !short.starts_with('#');
            is_new.then(|| if is_clear { short } else { full } + "\n")
        };
        let lines: String = outcomes.iter().filter_map(line).collect();
        let added = Edit::insert_lines(&kept.saved.text, kept.saved.text.len(), &lines);
        let saved = kept.saved.edited(&[added]).expect("there is one edit");
        saved.write(self.path).map(|()| Self::new(self.path, saved))
    }

    fn outdated(&self, outcomes: &[Outcome], all: &[Arc<Scenario>]) -> Vec<(Range<usize>, Error)> {
        let passed = outcomes.iter().filter(|outcome| outcome.passed());
        let passed: HashSet<_> = passed.flat_map(|outcome| spellings(&outcome.scenario)).collect();
        let existing: HashSet<_> = all.iter().flat_map(|it| spellings(it)).collect();
        let names: Vec<_> = all.iter().map(|scenario| &*scenario.name).take(2000).collect();
        let fault = |entry: &String| {
            if passed.contains(entry) {
                Some(Error::new("this known failure passes now").help("remove the line"))
            } else if existing.contains(entry) {
                None
            } else {
                let near = nearest(entry, &names).map(|near| format!("did you mean `{near}`?"));
                let help = near.unwrap_or_else(|| "remove the line".to_owned());
                Some(Error::new("no scenario has this name").help(help))
            }
        };
        self.entries
            .iter()
            .filter_map(|(entry, line)| Some((line.clone(), fault(entry)?)))
            .collect()
    }
}

/// What a list may name: the scenarios of `specs`, before rules, waivers and filters choose.
pub fn every_scenario<'a>(
    played: impl Iterator<Item = &'a RunConfig>,
    specs: &[PathBuf],
    games: &Registry,
) -> Result<Vec<Arc<Scenario>>> {
    let paths: Vec<_> = specs.iter().filter(|path| !is_built_in(path)).cloned().collect();
    let mut all: Vec<_> = scenario::load(&paths, games)?.into_iter().map(Arc::new).collect();
    for config in played.filter(|_| paths.len() < specs.len()) {
        all.extend(scenario::embedded(&config.game)?.into_iter().map(Arc::new));
        let suite = Suite::load(config.unwaived(), &[], games)?;
        all.extend(suite.each_reading().into_iter().flat_map(|it| it.scenarios.clone()));
    }
    Ok(all)
}

/// The file's name goes without its folder, so that a list works from anywhere.
fn spellings(scenario: &Scenario) -> [String; 2] {
    let file = files::name(Path::new(&scenario.source.file));
    [scenario.name.clone(), format!("{}: {}", single_spaced(&file), scenario.name)]
}
