//! Finds the submissions in what an instructor downloaded, and makes a private copy of each.
//!
//! A submission is first a list of files. Its archives are opened, its names repaired and
//! its project found on that list, and only then is anything written.

mod archive;
pub mod build;
pub mod canvas;
mod class;
mod clutter;
mod copies;
mod expected;
mod fingerprint;
mod item;
mod kinds;
mod layout;
mod letter_case;
mod listing;
pub mod marks;
pub mod names;
mod references;
mod repair;
mod status;
mod unzip;
mod versions;

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::error::Error;
use item::Item;
use listing::{Listing, Saved, tails};

pub use class::open;
pub use expected::{ExpectedFiles, command_words, has_word};
pub use fingerprint::Fingerprint;
pub use kinds::{is_borrowed, is_document, language};
pub use status::Status;

#[derive(Default)]
pub struct Intake {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// Files that belong to no submission.
    pub ignored: Vec<String>,
}

pub struct Submission {
    pub identity: Identity,
    parts: Vec<Part>,
}

/// Something that was handed in.
struct Part {
    item: Item,
    /// Within the submission. A folder's is empty.
    place: String,
    /// Canvas's number for it.
    upload: Option<u64>,
}

/// What was changed on the way to the private copy.
#[derive(Default, Clone)]
pub struct Notes {
    pub routine: Vec<String>,
    /// Whatever was renamed, chosen or passed over, which a person should see.
    pub doubtful: Vec<String>,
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
    /// Canvas's id as it could also be read, where the download does not decide.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_id: Option<String>,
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

impl Unusable {
    fn into_error(self) -> Error {
        match self {
            Self::Empty(why) | Self::Rejected(why) => Error::new(why),
            Self::Machine(error) => error,
        }
    }
}

impl Identity {
    /// The name without what tells a second hand-in from the first: `ana` for `ana (1)` or `ana.zip`.
    pub fn plain_name(&self) -> String {
        let name = archive::stem(&self.name).unwrap_or(&self.name).trim_end_matches('_');
        marks::originals(name, marks::NO_COUNTERS).last().unwrap_or_else(|| name.to_owned())
    }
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
        Self { identity, parts: vec![Part { item, place, upload: None }] }
    }

    /// Where it is, unless it lies in an export.
    pub fn path(&self) -> Option<&Path> {
        self.parts.first().and_then(|part| part.item.path())
    }

    /// Changes whenever the files do.
    pub fn fingerprint(&self) -> String {
        let mut fingerprint = Fingerprint::default();
        if let Err(problem) = self.list().and_then(|listing| listing.add_to(&mut fingerprint)) {
            fingerprint.add(format!("{problem:?}"));
        }
        fingerprint.finish()
    }

    /// Writes the private copy, which holds no links, and lists its files and what was changed.
    pub fn unpack(
        &self,
        into: &Path,
        expected: &ExpectedFiles,
    ) -> Result<(Vec<String>, Notes), Unusable> {
        let mut listing = self.list()?;
        let doubtful = unzip::open_archives(&mut listing, expected)?;
        let mut notes = Notes { doubtful, ..Notes::default() };
        let is_needed = |path: &str| tails(path).any(|tail| expected.expects(tail));
        notes.doubtful.extend(listing.remove_links(is_needed)?);
        if listing.visible().next().is_none() {
            return Err(Unusable::Empty("the submission holds no files".to_owned()));
        }
        notes.doubtful.extend(clutter::remove_gamespec(&mut listing));
        let used = references::of_all(&listing);
        notes.doubtful.extend(letter_case::settle(&mut listing, expected, &used));
        notes.doubtful.extend(copies::settle(&mut listing, expected, &used));
        layout::unwrap(&mut listing, expected, &mut notes);
        listing.check_size()?;
        listing.write(into)?;
        notes.routine.extend(repair::contents(&listing, into).map_err(Unusable::Machine)?);
        Ok((listing.0.into_keys().collect(), notes))
    }

    fn list(&self) -> Result<Listing, Unusable> {
        let mut found = Vec::new();
        for Part { item, place, upload } in &self.parts {
            let first = found.len();
            item.list(place, &mut found)?;
            // Such a file has the time of the download.
            if let Some(upload) = *upload {
                found[first..]
                    .iter_mut()
                    .for_each(|(_, file)| file.saved = Saved { time: None, upload });
            }
        }
        Listing::checked(found)
    }
}

#[cfg(test)]
mod tests;
