//! Opens the archives in a submission. Where they hold versions of one project, the latest counts.

use std::collections::{BTreeMap, HashMap};

use super::kinds::is_document;
use super::listing::{File, Listing};
use super::paths::{is_hidden, split, tails};
use super::versions::{self, Version};
use super::{ExpectedFiles, Unusable, archive, clutter};

/// Archives within archives.
const DEEPEST_ARCHIVE: usize = 4;
const MOST_ARCHIVES: usize = 20;
const LOOSE: &str = "the files outside the archives";

/// What an archive holds, or the sources that lie beside the archives.
struct Part {
    version: Version,
    files: Listing,
}

/// Opens archives for as long as the project has not appeared, so that data beside the sources
/// stays closed. Returns what it chose or passed over.
pub fn open_archives(
    listing: &mut Listing,
    expected: &ExpectedFiles,
) -> Result<Vec<String>, Unusable> {
    let (mut notes, mut opened) = (Vec::new(), 0);
    for depth in 0.. {
        let (archives, others): (Vec<_>, Vec<_>) =
            listing.visible().map(str::to_owned).partition(|path| is_archive(path));
        let sources: Vec<_> = others.into_iter().filter(|path| !is_document(path)).collect();
        let at_top = archives.iter().any(|path| !path.contains('/'));
        if archives.is_empty() || (!sources.is_empty() && !at_top) {
            break;
        }
        opened += archives.len();
        if depth == DEEPEST_ARCHIVE || opened > MOST_ARCHIVES {
            let why = "the submission has too many archives within archives".to_owned();
            return if sources.is_empty() { Err(Unusable::Rejected(why)) } else { Ok(notes) };
        }
        let has_project =
            sources.iter().flat_map(|path| tails(path)).any(|tail| expected.expects(tail));
        let (mut parts, mut problems) = (Vec::new(), Vec::new());
        for path in &archives {
            match open(path, &listing.0[path]) {
                Ok(part) => parts.push(part),
                Err(Unusable::Machine(error)) if !has_project => {
                    return Err(Unusable::Machine(error));
                }
                Err(problem) => problems.push(problem),
            }
        }
        if parts.is_empty() && sources.is_empty() {
            return Err(problems.remove(0));
        }
        notes.extend(
            problems
                .into_iter()
                .map(|problem| format!("passed over an archive: {}", problem.into_error().brief())),
        );
        let loose =
            Listing(sources.iter().filter_map(|path| listing.0.remove_entry(path)).collect());
        if has_project {
            parts.retain(|part| !shared(&part.files, &loose).is_empty());
        } else {
            archives.iter().for_each(|path| drop(listing.0.remove(path)));
        }
        parts.insert(0, Part { version: Version::of(LOOSE, loose.below("")), files: loose });
        for (path, file) in
            latest_of_each(parts, &mut notes).into_iter().flat_map(|part| part.files.0)
        {
            listing.0.entry(path).or_insert(file);
        }
        listing.check_size()?;
        if has_project {
            break;
        }
    }
    Ok(notes)
}

fn is_archive(path: &str) -> bool {
    archive::stem(split(path).1).is_some()
}

fn open(path: &str, archive: &File) -> Result<Part, Unusable> {
    let (folder, name) = split(path);
    let inside = archive::list(name, archive).and_then(clutter::tidy)?;
    let mut files = Listing(BTreeMap::new());
    for (path, mut file) in inside.0 {
        file.saved.upload = archive.saved.upload;
        files.0.insert(format!("{folder}{path}"), file);
    }
    Ok(Part { version: Version::of(path, files.below("")), files })
}

/// Parts that have a source's name in common are versions. Others complete one another.
fn latest_of_each(mut parts: Vec<Part>, notes: &mut Vec<String>) -> Vec<Part> {
    let mut kept = Vec::new();
    while !parts.is_empty() {
        let versions: Vec<_> = parts.iter().map(|part| part.version.clone()).collect();
        let latest = parts.remove(versions::latest(&versions));
        let rivals = parts.extract_if(.., |part| !shared(&part.files, &latest.files).is_empty());
        let differs = |part: &Part| {
            shared(&part.files, &latest.files).iter().any(|(one, other)| one.text() != other.text())
        };
        let rivals: Vec<_> = rivals.filter(differs).collect();
        if !rivals.is_empty() {
            let names = rivals.iter().map(|part| &*part.version.name);
            notes.push(versions::choice(&latest.version.name, names));
        }
        kept.push(latest);
    }
    kept
}

/// The sources that both have under one name, in whichever folder.
fn shared<'a>(one: &'a Listing, other: &'a Listing) -> Vec<(&'a File, &'a File)> {
    let [one, other] = [one, other].map(|listing| {
        let files = listing.below("").filter(|(path, _)| !is_document(path) && !is_hidden(path));
        let mut named: HashMap<_, _> =
            files.map(|(path, file)| (split(path).1.to_lowercase(), file)).collect();
        named.remove("__init__.py");
        named
    });
    one.iter().filter_map(|(name, file)| Some((*file, *other.get(name)?))).collect()
}
