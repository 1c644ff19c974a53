//! Finds the submissions in what an instructor downloaded, and makes a private copy of each.
//!
//! A submission is first a list of files. Its archives are opened, its wrapping folders removed
//! and its names repaired on that list, and only then is anything written.

mod archive;
mod class;
mod item;
mod landmarks;
mod layout;
mod listing;
pub mod names;
mod repair;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use crate::error::Error;
use item::Item;
use listing::Listing;

pub use class::open;
pub use landmarks::{Landmarks, command_words};

#[derive(Default)]
pub struct Class {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// Files that belong to no submission.
    pub ignored: Vec<String>,
}

pub struct Submission {
    pub identity: Identity,
    /// What was handed in, each with its place in the submission. A folder's place is empty.
    parts: Vec<(String, Item)>,
}

/// Whose a submission is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Unique in its class.
    pub name: String,
    pub platform: Platform,
    /// Canvas's user id, Moodle's participant id or Gradescope's submission id.
    pub id: Option<String>,
    pub people: Vec<Person>,
    pub late: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    #[default]
    Folder,
    Canvas,
    Moodle,
    Gradescope,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: String,
    pub student_number: Option<String>,
    pub email: Option<String>,
}

/// Why there is no private copy.
#[derive(Debug)]
pub enum Unusable {
    Empty(String),
    /// It is corrupt or too large, or reaches outside its folder.
    Rejected(String),
    /// Not the student's fault.
    Machine(Error),
}

impl Submission {
    /// One folder or archive, such as the instructor's solution.
    pub fn single(path: &Path) -> Self {
        Self::named_after(Item::on_disk(path))
    }

    fn named_after(item: Item) -> Self {
        Self::whole(Identity { name: item.stem().to_owned(), ..Identity::default() }, item)
    }

    fn whole(identity: Identity, item: Item) -> Self {
        let place = if item.is_folder { String::new() } else { item.name.clone() };
        Self { identity, parts: vec![(place, item)] }
    }

    /// Where it is, unless it lies in an export.
    pub fn path(&self) -> Option<&Path> {
        self.parts.first().and_then(|(_, item)| item.path())
    }

    /// Changes whenever the files do.
    pub fn fingerprint(&self) -> String {
        let mut fingerprint = Fingerprint::default();
        if let Err(problem) = self.list().and_then(|listing| listing.add_to(&mut fingerprint)) {
            fingerprint.add(format!("{problem:?}"));
        }
        fingerprint.finish()
    }

    /// Writes the private copy, which holds no links, and says what was changed on the way.
    pub fn unpack(&self, into: &Path, landmarks: &Landmarks) -> Result<Vec<String>, Unusable> {
        let (mut listing, mut notes) = (self.list()?, Vec::new());
        layout::open_archives(&mut listing, landmarks)?;
        if listing.visible().next().is_none() {
            return Err(Unusable::Empty("the submission holds no files".to_owned()));
        }
        notes.extend(layout::unwrap(&mut listing, landmarks));
        notes.extend(repair::names(&mut listing, landmarks));
        listing.write(into)?;
        notes.extend(repair::contents(&listing, into).map_err(Unusable::Machine)?);
        Ok(notes)
    }

    fn list(&self) -> Result<Listing, Unusable> {
        let mut found = Vec::new();
        for (place, item) in &self.parts {
            item.list(place, &mut found)?;
        }
        Listing::checked(found)
    }
}

#[cfg(test)]
mod tests;
