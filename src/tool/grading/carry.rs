//! Joins a download to the class that the results already hold, so that nothing is lost.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::adjust::{Policy, SHOULD_IT_STAY};
use super::changes::Mark;
use super::class::{Class, Row};
use super::folder::Folder;
use super::grade::Grade;
use super::results::Results;
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::tool::submission::{Identity, Person};

/// The class of an earlier run into the same folder, if there was one.
pub struct Earlier<'a> {
    out: &'a Folder,
    class: Option<Class>,
    /// Its grades, as its last finished run left them.
    pub marks: BTreeMap<String, Mark>,
    /// The folder or zip of this run.
    download: &'a Path,
}

impl<'a> Earlier<'a> {
    /// `download` is a real path.
    pub fn read(out: &'a Folder, download: &'a Path) -> Result<Self> {
        let class = out.earlier_class()?;
        let submissions = class.as_ref().map_or(&[][..], |class| &class.submissions);
        let mark = |one: &Identity| Some((one.name.clone(), Mark::of(&out.load(&one.name)?)));
        let stored = parallel::map(submissions, parallel::cores(), mark).into_iter().flatten();
        let marks = stored.chain(class.iter().flat_map(|class| class.before.clone())).collect();
        Ok(Self { out, class, marks, download })
    }

    pub fn had_another_policy(&self, policy: Option<&Policy>) -> bool {
        self.class.as_ref().is_some_and(|class| class.policy.as_ref() != policy)
    }

    /// The results of a run that has finished, with what it has changed.
    pub fn compare(&self, class: Class, grades: Vec<Grade>) -> Results {
        let mut results = Results::new(class, grades);
        let change = |grade: &Grade| self.marks.get(&grade.submission)?.change_to(grade);
        let changes = results.grades.iter().filter_map(change).collect();
        results.class.changes = self.exists().then_some(changes);
        results
    }

    pub fn exists(&self) -> bool {
        self.class.is_some()
    }

    /// Adds those who were graded before and are not in this download. Returns their results.
    ///
    /// Only taking a submission out of a folder that still has others takes it out of the class.
    /// Any other download may be late work, even under the same name.
    pub fn join(&self, class: &mut Class) -> Result<Vec<Grade>> {
        let here = self.download.to_string_lossy();
        let Some(earlier) = &self.class else { return Ok(Vec::new()) };
        refuse_namesakes(earlier, class)?;
        // In lower case, since on some systems those are the same files.
        let present: HashSet<_> =
            class.submissions.iter().map(|one| one.name.to_lowercase()).collect();
        let (again, absent): (Vec<_>, Vec<_>) =
            earlier.submissions.iter().partition(|one| present.contains(&one.name.to_lowercase()));
        let is_from_here =
            |one: &Identity| earlier.downloads.get(&one.name).is_some_and(|from| *from == here);
        let was_edited = self.download.is_dir() && again.iter().any(|one| is_from_here(one));
        let names: HashSet<_> = class.submissions.iter().map(|one| one.name.clone()).collect();
        for one in again.iter().filter(|one| !names.contains(&one.name)) {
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
            if let Some(from) = earlier.downloads.get(&one.name) {
                // Or the next run would take it for removed.
                let from = if *from == here { format!("{from} (as it was)") } else { from.clone() };
                class.downloads.insert(one.name.clone(), from);
            }
            class.pending.extend(earlier.pending.get(&one.name).cloned());
            grades.push(self.out.result_for(class, one));
        }
        for row in &earlier.review {
            let from = earlier.downloads.get(&row.submission).filter(|from| **from != here);
            if let Some(from) = from.filter(|_| !class.downloads.contains_key(&row.submission)) {
                class.downloads.insert(row.submission.clone(), from.clone());
                class.review.push(row.clone());
            }
        }
        Ok(grades)
    }

    /// Tells a person if `new` is about to take the place of a result from another download, or if
    /// an override hides that it differs.
    pub fn note_replacement(&self, class: &Class, new: &mut Grade) {
        class.adjust(new);
        let replacement = self.replacement(new);
        new.review.extend(replacement);
    }

    fn replacement(&self, new: &Grade) -> Option<String> {
        let old = self.marks.get(&new.submission)?;
        let earned = old.earned.filter(|earned| Some(*earned) != new.earned())?;
        if new.is_set_by_hand() && old.score == new.score {
            let now = new.earned()?;
            return Some(format!("it now earns {now} points and not {earned}: {SHOULD_IT_STAY}"));
        }
        let from = Path::new(self.class.as_ref()?.downloads.get(&new.submission)?);
        let name = from.file_name()?.to_string_lossy();
        (from != self.download).then(|| {
            format!("this replaces the result of {earned} points of the submission in {name}")
        })
    }
}

/// Results are stored by name, and only within one export do namesakes get names of their own.
fn refuse_namesakes(earlier: &Class, class: &Class) -> Result<()> {
    let clues = |person: &Person| [person.student_number.clone(), person.email.clone()];
    let are_two = |old: &Identity, new: &Identity| {
        let ([old], [new]) = (&old.people[..], &new.people[..]) else { return false };
        let known = clues(old).into_iter().zip(clues(new)).filter_map(|(old, new)| old.zip(new));
        known.map(|(old, new)| old != new).reduce(|all, one| all && one).unwrap_or(false)
    };
    let clashes = |new: &&Identity| {
        earlier.submissions.iter().any(|old| old.name == new.name && are_two(old, new))
    };
    class.submissions.iter().find(clashes).map_or(Ok(()), |one| {
        Err(Error::new(format!("these results already hold another student called {}", one.name))
            .help("grade one export that has both, or give `--out` another folder"))
    })
}
