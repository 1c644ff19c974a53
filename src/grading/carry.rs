//! Joins a download to the class that the results already hold, so that nothing is lost.

use std::collections::HashSet;
use std::path::Path;

use super::class::Class;
use super::grade::Grade;
use super::intake::Identity;
use super::results::Folder;
use super::review::Row;
use crate::error::Result;

/// The class of an earlier run into the same folder, if there was one.
pub struct Earlier<'a> {
    out: &'a Folder,
    class: Option<Class>,
    /// The folder or zip of this run.
    download: &'a Path,
}

impl<'a> Earlier<'a> {
    /// `download` is a real path.
    pub fn read(out: &'a Folder, download: &'a Path) -> Result<Self> {
        Ok(Self { out, class: out.earlier_class()?, download })
    }

    pub fn exists(&self) -> bool {
        self.class.is_some()
    }

    /// Adds those who were graded before and are not in this download. Returns their results.
    ///
    /// Only taking a submission out of a folder that still has others takes it out of the class.
    /// Any other download may be late work, even under the same name.
    pub fn join(&self, class: &mut Class) -> Vec<Grade> {
        let here = self.download.to_string_lossy();
        let names = class.submissions.iter().map(|one| (one.name.clone(), here.to_string()));
        class.downloads = names.collect();
        let Some(earlier) = &self.class else { return Vec::new() };
        // In lower case, since on some systems those are the same files.
        let present: HashSet<_> = class.downloads.keys().map(|name| name.to_lowercase()).collect();
        let (again, absent): (Vec<_>, Vec<_>) =
            earlier.submissions.iter().partition(|one| present.contains(&one.name.to_lowercase()));
        let is_from_here =
            |one: &Identity| earlier.downloads.get(&one.name).is_some_and(|from| *from == here);
        let was_edited = self.download.is_dir() && again.iter().any(|one| is_from_here(one));
        for one in again.iter().filter(|one| !class.downloads.contains_key(&one.name)) {
            let worth = self.out.load(&one.name).map(|old| old.worth()).unwrap_or_default();
            let reason =
                format!("its result{worth} gave way to one whose name differs only in letter case");
            class.review.push(Row::new(&one.name, &reason));
        }
        let mut grades = Vec::new();
        for one in absent {
            let Some(stored) = self.out.load(&one.name) else { continue };
            // The same folder may now go by its student's name.
            if is_from_here(one) && self.download.join(&one.name).exists() {
                continue;
            } else if is_from_here(one) && was_edited {
                let reason = format!(
                    "it is no longer in the folder, so its result{} was removed",
                    stored.worth()
                );
                class.review.push(Row::new(&one.name, &reason));
                continue;
            }
            class.submissions.push(one.clone());
            class.downloads.extend(
                earlier
                    .downloads
                    .get_key_value(&one.name)
                    .map(|(name, from)| (name.clone(), from.clone())),
            );
            class.pending.extend(earlier.pending.get(&one.name).cloned());
            grades.push(self.out.result_for(class, one));
        }
        grades
    }

    /// What to tell a person, if `new` takes the place of a result from another download.
    pub fn replacement(&self, old: &Grade, new: &Grade) -> Option<String> {
        let from = Path::new(self.class.as_ref()?.downloads.get(&new.submission)?);
        let name = from.file_name()?.to_string_lossy();
        (from != self.download && old.score.is_some() && old.score != new.score)
            .then(|| format!("this replaces the result{} of the submission in {name}", old.worth()))
    }
}
