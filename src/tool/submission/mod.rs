//! Finds the submissions in what an instructor downloaded, and makes a private copy of each.
//!
//! A submission is first a list of files. Its archives are opened, its names repaired and
//! its project found on that list, and only then is anything written.

mod archive;
mod attempts;
pub mod build;
pub mod canvas;
mod class;
mod clutter;
mod copies;
mod course;
mod expected;
mod fingerprint;
mod identity;
mod item;
mod kinds;
mod layout;
mod letter_case;
mod listing;
pub mod marks;
pub mod names;
mod outcome;
mod paths;
mod references;
mod repair;
mod status;
mod unzip;
mod versions;
mod zip_file;

use std::path::Path;

use item::Item;
use listing::{Listing, Saved};
use paths::tails;

pub use course::{contains, of_course};
pub use expected::{ExpectedFiles, has_word};
pub use fingerprint::Fingerprint;
pub use identity::{Identity, Person, Platform};
pub use kinds::{is_borrowed, is_document, language};
pub use outcome::{Notes, Unusable};
pub use references::command_words;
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
    /// How it was chosen among its student's attempts.
    notes: Notes,
}

/// Something that was handed in.
struct Part {
    item: Item,
    /// Within the submission. A folder's is empty.
    place: String,
    /// Canvas's number for it.
    upload: Option<u64>,
}

impl Part {
    /// Under the student's own name for it, if the platform's has one.
    fn named(item: &Item, file: &str) -> Self {
        let place = if file.is_empty() && !item.is_folder { &item.name } else { file };
        Self { item: item.clone(), place: place.to_owned(), upload: None }
    }
}

impl Submission {
    fn of(identity: Identity, parts: Vec<Part>) -> Self {
        Self { identity, parts, notes: Notes::default() }
    }

    /// One folder or archive, such as the instructor's solution.
    pub fn single(path: &Path) -> Self {
        Self::named_after(Item::on_disk(path))
    }

    fn named_after(item: Item) -> Self {
        Self::whole(Identity { name: item.stem().to_owned(), ..Identity::default() }, item)
    }

    fn whole(identity: Identity, item: Item) -> Self {
        Self::of(identity, vec![Part::named(&item, "")])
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
        let mut notes = self.notes.clone();
        notes.doubtful.extend(unzip::open_archives(&mut listing, expected)?);
        // A virtual environment's `python3` is not the one that a command calls.
        let is_needed = |path: &str| {
            !path.contains("/bin/python") && tails(path).any(|tail| expected.expects(tail))
        };
        notes.doubtful.extend(listing.remove_links(is_needed)?);
        if listing.visible().next().is_none() {
            let why = [&["the submission holds no files".to_owned()], &self.notes.doubtful[..]];
            return Err(Unusable::Empty(why.concat().join("; ")));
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
        clutter::tidy(found)
    }
}

#[cfg(test)]
mod tests;
