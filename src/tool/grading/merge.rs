//! Joins the results of shards.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;

use super::carry::Earlier;
use super::class::Class;
use super::folder::Folder;
use super::grade::Grade;
use super::results::Results;
use crate::base::error::{Error, Result};
use crate::base::files;

impl Folder {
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
        if let Some(odd) = classes.iter().position(|other| other.policy != class.policy) {
            let (first, odd) = (shards[0].0.display(), shards[odd].0.display());
            return Err(Error::new(format!("{first} and {odd} differ in `late` or `overrides`"))
                .help("run each shard's `gamespec grade` again, which regrades nobody"));
        }
        shards[0].refuse_outdated(&class)?;
        // A shard's unfinished run leaves its results out of date in that shard only.
        let shards: Vec<_> = shards.iter().zip(&classes).collect();
        class.pending.clear();
        class.work.clear();
        class.before.clear();
        class.downloads = classes.iter().flat_map(|class| class.downloads.clone()).collect();
        let everybody = classes.iter().flat_map(|class| class.submissions.clone());
        let everybody: BTreeMap<_, _> = everybody.map(|one| (one.name.clone(), one)).collect();
        class.submissions = everybody.into_values().collect();
        let chosen =
            Error::collect(class.submissions.iter().map(|one| choose(&shards, &one.name)))?;
        let download = PathBuf::from(class.downloads.values().next().cloned().unwrap_or_default());
        let earlier = Earlier::read(self, &download)?;
        let mut grades = earlier.join(&mut class)?;
        grades.iter_mut().try_for_each(|grade| self.readjust(&class, grade))?;
        for (identity, found) in class.submissions.iter().zip(chosen) {
            let Some((shard, mut grade)) = found else {
                let _ = fs::remove_file(self.result(&identity.name));
                grades.push(self.result_for(&class, identity));
                continue;
            };
            earlier.note_replacement(&class, &mut grade);
            let seen = classes.iter().filter_map(|class| class.work.get(&identity.name));
            if seen.collect::<HashSet<_>>().len() > 1 {
                let shard = shard.0.display();
                grade
                    .review
                    .push(format!("its files changed between the shards' runs: is {shard} stale?"));
            }
            self.store(&class, &mut grade, &files::read_text(&shard.report(&identity.name))?)?;
            grades.push(grade);
        }
        let results = earlier.compare(class, grades);
        self.finish(&results).map(|()| results)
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
