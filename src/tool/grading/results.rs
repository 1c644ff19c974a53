//! The folder that `grade` writes, and `merge` and the gradebooks read.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::carry::Earlier;
use super::class::Class;
use super::grade::{FORMAT, Grade};
use super::pages;
use super::review::{self, Row};
use super::rubric::FIXED_COLUMNS;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::cell;
use crate::tool::submission::{Fingerprint, Identity, Status};

pub const GRADES: &str = "grades.csv";
pub const REVIEW: &str = "review.csv";
pub const CLASS_PAGE: &str = "class.html";
pub const REPORTS: &str = "reports";
const RESULTS: &str = "results";
const CLASS: &str = "class.json";
/// File systems allow 255.
const MOST_NAME_BYTES: usize = 200;

pub struct Folder(pub PathBuf);

/// A class with its grades, sorted by name.
pub struct Results {
    pub class: Class,
    pub grades: Vec<Grade>,
    pub review: Vec<Row>,
}

impl Folder {
    /// Makes it, and returns the folders inside.
    pub fn create(&self) -> Result<[PathBuf; 2]> {
        let inside = [RESULTS, REPORTS].map(|name| self.0.join(name));
        for folder in &inside {
            fs::create_dir_all(folder).map_err(|cause| Error::io("make", folder, cause))?;
        }
        Ok(inside)
    }

    fn result(&self, name: &str) -> PathBuf {
        self.0.join(RESULTS).join(file_stem(name) + ".json")
    }

    fn report(&self, name: &str) -> PathBuf {
        self.0.join(REPORTS).join(file_stem(name) + ".html")
    }

    /// `None` unless it is all there.
    pub fn load(&self, name: &str) -> Option<Grade> {
        let grade: Grade = read_stored(&self.result(name)).ok()?;
        (grade.submission == name && self.report(name).is_file()).then_some(grade)
    }

    pub fn store(&self, grade: &Grade, page: &[u8]) -> Result<()> {
        // The result goes first and comes last, since it vouches for the report.
        let _ = fs::remove_file(self.result(&grade.submission));
        files::write(&self.report(&grade.submission), page)?;
        files::write(&self.result(&grade.submission), to_json(grade)?)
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
        files::write(&self.0.join(GRADES), results.csv().map_err(Error::new)?)?;
        self.write_review(results)
    }

    /// Writes the review, and the page that shows it.
    fn write_review(&self, results: &Results) -> Result<()> {
        files::write(&self.0.join(CLASS_PAGE), pages::class(results))?;
        files::write(&self.0.join(REVIEW), results.review_csv().map_err(Error::new)?)
    }

    /// Writes the review again if it has changed. Results from before there was one are left alone.
    pub fn update_review(&self, results: &Results) -> Result<()> {
        let wanted = results.review_csv().map_err(Error::new)?;
        let is_current = fs::read(self.0.join(REVIEW)).map_or(true, |written| written == wanted);
        if is_current { Ok(()) } else { self.write_review(results) }
    }

    /// `None` before the first run has finished.
    pub(super) fn earlier_class(&self) -> Result<Option<Class>> {
        let class = self.0.join(CLASS).exists().then(|| self.class()).transpose();
        class.map_err(|error| error.help("give `--out` another folder, or delete that file"))
    }

    fn class(&self) -> Result<Class> {
        if !self.0.join(CLASS).exists() {
            let message = format!("{} holds no finished run of `gamespec grade`", self.0.display());
            return Err(Error::new(message)
                .help("name the folder that was its `--out`; if it was stopped, run it again"));
        }
        read_stored(&self.0.join(CLASS))
    }

    /// One that was made for `class`.
    fn current(&self, class: &Class, name: &str) -> Option<Grade> {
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

    /// Copies the results of `shards` here. Whoever none of them has is not graded.
    pub fn merge(&self, shards: &[Folder]) -> Result<Results> {
        let classes = Error::collect(shards.iter().map(Folder::class))?;
        let mut class =
            classes.first().cloned().ok_or_else(|| Error::new("there is nothing to merge"))?;
        if let Some(odd) = classes.iter().position(|other| other.fingerprint != class.fingerprint) {
            let (first, odd) = (shards[0].0.display(), shards[odd].0.display());
            return Err(Error::new(format!("{first} and {odd} were not graded alike"))
                .help("their assignments, scenarios, overlays or versions of gamespec differ; grade one again"));
        }
        // A shard's unfinished run leaves its results out of date in that shard only.
        let shards: Vec<_> = shards.iter().zip(&classes).collect();
        class.pending.clear();
        class.work.clear();
        class.downloads = classes.iter().flat_map(|class| class.downloads.clone()).collect();
        let everybody = classes.iter().flat_map(|class| class.submissions.clone());
        let everybody: BTreeMap<_, _> = everybody.map(|one| (one.name.clone(), one)).collect();
        class.submissions = everybody.into_values().collect();
        let chosen =
            Error::collect(class.submissions.iter().map(|one| choose(&shards, &one.name)))?;
        let download = PathBuf::from(class.downloads.values().next().cloned().unwrap_or_default());
        let earlier = Earlier::read(self, &download)?;
        let mut grades = earlier.join(&mut class)?;
        for (identity, found) in class.submissions.iter().zip(chosen) {
            let Some((shard, mut grade)) = found else {
                let _ = fs::remove_file(self.result(&identity.name));
                grades.push(self.result_for(&class, identity));
                continue;
            };
            earlier.note_replacement(&mut grade);
            let seen = classes.iter().filter_map(|class| class.work.get(&identity.name));
            if seen.collect::<HashSet<_>>().len() > 1 {
                let shard = shard.0.display();
                grade
                    .review
                    .push(format!("its files changed between the shards' runs: is {shard} stale?"));
            }
            self.store(&grade, &files::read(&shard.report(&identity.name))?)?;
            grades.push(grade);
        }
        let results = Results::new(class, grades);
        self.finish(&results).map(|()| results)
    }
}

impl Results {
    pub fn new(class: Class, mut grades: Vec<Grade>) -> Self {
        grades.sort_by_cached_key(|grade| {
            (grade.submission.to_lowercase(), grade.submission.clone())
        });
        Self { review: review::rows(&class, &grades), class, grades }
    }

    /// Whoever has no result there, as in a single shard, is not graded.
    pub fn read(folder: &Path) -> Result<Self> {
        let folder = Folder(folder.to_owned());
        let class = folder.class()?;
        let grades = class.submissions.iter().map(|one| folder.result_for(&class, one)).collect();
        Ok(Self::new(class, grades))
    }

    /// The mean and the median, if anybody has a score.
    pub fn averages(&self) -> Option<(f64, f64)> {
        let mut scores: Vec<_> = self.grades.iter().filter_map(|grade| grade.score).collect();
        scores.sort_by(f64::total_cmp);
        let median = (scores.get(scores.len() / 2)? + scores[(scores.len() - 1) / 2]) / 2.0;
        Some((scores.iter().sum::<f64>() / scores.len() as f64, median))
    }

    fn review_csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(["submission", "reason"])?;
        for Row { submission, reason } in &self.review {
            table.write_record([cell(submission), cell(reason)])?;
        }
        Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut bytes = Vec::new();
        let mut table = csv::Writer::from_writer(&mut bytes);
        let parts = self.class.columns.iter().map(|column| column.name.as_str());
        table.write_record(FIXED_COLUMNS.into_iter().chain(parts).map(cell))?;
        for grade in &self.grades {
            // An empty cell, so that no spreadsheet takes "not graded" for a zero.
            let points = |points: f64| grade.score.map(|_| points.to_string()).unwrap_or_default();
            let score = points(grade.score.unwrap_or_default());
            let fixed =
                [cell(&grade.submission), grade.status.name(), score, grade.max_score.to_string()];
            table.write_record(
                fixed.into_iter().chain(grade.parts.iter().map(|part| points(part.score))),
            )?;
        }
        drop(table);
        Ok(bytes)
    }
}

/// The one result that the shards have for `name`.
fn choose<'a>(shards: &[(&'a Folder, &Class)], name: &str) -> Result<Option<(&'a Folder, Grade)>> {
    let mut found: Vec<_> = shards
        .iter()
        .filter_map(|(shard, class)| Some((*shard, shard.current(class, name)?)))
        .collect();
    found.sort_by_key(|(_, grade)| grade.score.is_none());
    let marks = |grade: &Grade| {
        (grade.status, grade.parts.iter().map(|part| part.score).collect::<Vec<_>>())
    };
    let differs = |grade: &Grade| grade.score.is_some() && marks(grade) != marks(&found[0].1);
    if let Some((other, _)) = found.iter().find(|(_, grade)| differs(grade)) {
        let (first, other) = (found[0].0.result(name), other.result(name));
        let message = format!(
            "`{name}` has two different results: {} and {}",
            first.display(),
            other.display()
        );
        return Err(Error::new(message).help("delete the one that is out of date"));
    }
    Ok(found.into_iter().next())
}

/// The name itself where any system allows it, and else something like it that no other name gives.
pub fn file_stem(name: &str) -> String {
    let is_allowed = |letter: char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(letter);
    let mut stem: String =
        name.chars().map(|letter| if is_allowed(letter) { letter } else { '_' }).collect();
    while stem.len() > MOST_NAME_BYTES {
        stem.pop();
    }
    if stem == name && !name.is_empty() && !name.starts_with('.') {
        return stem;
    }
    format!("{}-{}", stem.trim_start_matches('.'), &Fingerprint::default().add(name).finish()[..12])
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
