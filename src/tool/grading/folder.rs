//! The folder that `grade` writes, and `merge` and the gradebooks read.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::adjust::{Policy, Whom};
use super::class::Class;
use super::grade::{FORMAT, Grade};
use super::pages;
use super::results::{CHANGES, CLASS_PAGE, GRADES, REPORTS, REVIEW, Results, file_stem};
use super::rubric::assignment_digest;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::tool::project::Assignment;
use crate::tool::submission::{Identity, Status};

const RESULTS: &str = "results";
const CLASS: &str = "class.json";

pub struct Folder(pub PathBuf);

impl Folder {
    /// Makes it, and returns the folders inside.
    pub fn create(&self) -> Result<[PathBuf; 2]> {
        let inside = [RESULTS, REPORTS].map(|name| self.0.join(name));
        for folder in &inside {
            fs::create_dir_all(folder).map_err(|cause| Error::io("make", folder, cause))?;
        }
        Ok(inside)
    }

    pub(super) fn result(&self, name: &str) -> PathBuf {
        self.0.join(RESULTS).join(file_stem(name) + ".json")
    }

    pub(super) fn report(&self, name: &str) -> PathBuf {
        self.0.join(REPORTS).join(file_stem(name) + ".html")
    }

    /// Whoever has no result here, as in a single shard, is not graded.
    pub fn results(&self) -> Result<Results> {
        let class = self.class()?;
        self.refuse_outdated(&class)?;
        let grades = class.submissions.iter().map(|one| self.result_for(&class, one)).collect();
        Ok(Results::new(class, grades))
    }

    /// An override that was written after the last run must not be missing from an upload.
    pub(super) fn refuse_outdated(&self, class: &Class) -> Result<()> {
        let assignment =
            class.assignment.as_ref().and_then(|file| Assignment::read(file.as_ref()).ok());
        // The file may by now be that of the next assignment.
        let Some(assignment) = assignment.filter(|now| {
            class.fingerprint.contains(&assignment_digest(now))
                && now.records().all(|file| file.exists())
        }) else {
            return Ok(());
        };
        if Policy::read(&assignment, Whom::Class(&class.submissions), class.max_score())?
            == class.policy
        {
            return Ok(());
        }
        let (results, file) = (self.0.display(), assignment.file.display());
        Err(Error::new(format!(
            "`late` or `overrides` in {file} changed after {results} was graded"
        ))
        .help("run the same `gamespec grade` again, which regrades nobody"))
    }

    /// `None` unless it is all there.
    pub fn load(&self, name: &str) -> Option<Grade> {
        let grade: Grade = read_stored(&self.result(name)).ok()?;
        (grade.submission == name && self.report(name).is_file()).then_some(grade)
    }

    /// Adjusts the grade and its report as the `class` says, and stores them.
    pub fn store(&self, class: &Class, grade: &mut Grade, page: &str) -> Result<()> {
        class.adjust(grade);
        let page = pages::adjusted(page, grade);
        // The result goes first and comes last, since it vouches for the report.
        let _ = fs::remove_file(self.result(&grade.submission));
        files::write(&self.report(&grade.submission), page)?;
        files::write(&self.result(&grade.submission), to_json(grade)?)
    }

    /// Brings the adjustments of a stored grade up to date.
    pub(super) fn readjust(&self, class: &Class, grade: &mut Grade) -> Result<()> {
        // One that only stands in for a missing result has no files.
        if grade.fingerprint.is_empty() {
            return Ok(());
        }
        let stored = grade.adjustments.clone();
        class.adjust(grade);
        if grade.adjustments == stored {
            return Ok(());
        }
        let page = files::read_text(&self.report(&grade.submission))?;
        self.store(class, &mut read_stored(&self.result(&grade.submission))?, &page)
    }

    /// Writes the files of the whole class, and removes those of anybody who has left it.
    pub fn finish(&self, results: &Results) -> Result<()> {
        // In lower case, since on some systems those are the same files.
        let present = results.class.submissions.iter().map(|one| one.name.to_lowercase());
        let present: HashSet<_> = present.collect();
        let earlier = self.class().map(|class| class.submissions).unwrap_or_default();
        for gone in earlier.iter().filter(|one| !present.contains(&one.name.to_lowercase())) {
            let _ = fs::remove_file(self.result(&gone.name));
            let _ = fs::remove_file(self.report(&gone.name));
        }
        files::write(&self.0.join(CLASS), to_json(&results.class)?)?;
        files::write(&self.0.join(GRADES), results.csv()?)?;
        match results.class.changes {
            Some(_) => files::write(&self.0.join(CHANGES), results.changes_csv()?)?,
            None => drop(fs::remove_file(self.0.join(CHANGES))),
        }
        self.write_review(results)
    }

    /// Writes the review, and the page that shows it.
    fn write_review(&self, results: &Results) -> Result<()> {
        files::write(&self.0.join(CLASS_PAGE), pages::class(results))?;
        files::write(&self.0.join(REVIEW), results.review_csv()?)
    }

    /// Writes the review again if it has changed. Results from before there was one are left alone.
    pub fn update_review(&self, results: &Results) -> Result<()> {
        let wanted = results.review_csv()?;
        let is_current = fs::read(self.0.join(REVIEW)).map_or(true, |written| written == wanted);
        if is_current { Ok(()) } else { self.write_review(results) }
    }

    /// `None` before the first run has finished.
    pub(super) fn earlier_class(&self) -> Result<Option<Class>> {
        let class = self.0.join(CLASS).exists().then(|| self.class()).transpose();
        class.map_err(|error| error.help("give `--out` another folder, or delete that file"))
    }

    pub(super) fn class(&self) -> Result<Class> {
        if !self.0.join(CLASS).exists() {
            let message = format!("{} holds no finished run of `gamespec grade`", self.0.display());
            return Err(Error::new(message)
                .help("name the folder that was its `--out`; if it was stopped, run it again"));
        }
        read_stored(&self.0.join(CLASS))
    }

    /// One that was made for `class`.
    pub(super) fn current(&self, class: &Class, name: &str) -> Option<Grade> {
        self.load(name).filter(|grade| {
            grade.fingerprint.starts_with(&class.fingerprint)
                && grade.parts.len() == class.columns.len()
                && !class.pending.contains(name)
        })
    }

    /// The one that was made for `class`, or else one that is not graded and says why.
    pub(super) fn result_for(&self, class: &Class, identity: &Identity) -> Grade {
        let name = &identity.name;
        self.current(class, name).unwrap_or_else(|| {
            let message = match self.load(name) {
                _ if class.pending.contains(name) => "the run that was to grade it has not finished".to_owned(),
                None => "it has no result: is its shard missing?".to_owned(),
                Some(stale) => format!(
                    "its result{} is stale, since the assignment or gamespec has changed: grade {} again, or delete its file in `results`",
                    stale.worth(),
                    class.downloads.get(name).map_or("its download", String::as_str)
                ),
            };
            class.blank_grade(identity, Status::NotGraded, message)
        })
    }
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string_pretty(value).map(|text| text + "\n").map_err(Error::new)
}

fn read_stored<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let damaged = |cause| Error::io("read", path, cause);
    let value: Value = serde_json::from_str(&files::read_text(path)?).map_err(damaged)?;
    if value["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(Error::io("read", path, "a newer gamespec wrote it").help("upgrade gamespec"));
    }
    serde_json::from_value(value).map_err(damaged)
}
