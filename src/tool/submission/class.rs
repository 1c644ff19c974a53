//! Tells a plain folder from each platform's export, and divides it into submissions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use itertools::Itertools;

use super::item::Item;
use super::names::{self, Upload};
use super::zip_file::Zip;
use super::{
    Identity, Intake, Part, Person, Platform, Submission, Unusable, attempts, canvas, kinds,
};
use crate::base::error::{Error, Result};
use crate::base::files;

const GRADESCOPE_METADATA: &str = "submission_metadata.yml";
const WHAT_A_CLASS_IS: &str = "give a folder with one folder or zip for each student, or the zip \
                               that your platform exports";

/// Lists the submissions without opening any.
pub fn open(path: &Path) -> Result<Intake> {
    let failed = |cause| Error::io("read", path, cause);
    let root = if fs::metadata(path).map_err(failed)?.is_dir() {
        Item::on_disk(path)
    } else {
        let zip = Zip::export(path).map_err(|problem| problem.into_error().help(WHAT_A_CLASS_IS));
        Item::zipped(zip?)
    };
    let mut class = divide(&root)?;
    if class.submissions.is_empty() {
        let loose = class.ignored.first().map(|name| format!(", only loose files such as {name}"));
        let message =
            format!("there are no submissions in {}{}", path.display(), loose.unwrap_or_default());
        return Err(Error::new(message).help(WHAT_A_CLASS_IS));
    }
    name_uniquely(&mut class.submissions);
    class.submissions.sort_by(|a, b| a.identity.name.cmp(&b.identity.name));
    Ok(class)
}

fn divide(folder: &Item) -> Result<Intake> {
    let items = folder.children()?;
    if let Some(class) = export(&items)? {
        return Ok(class);
    }
    let handed_in: Vec<_> =
        items.iter().filter(|item| item.is_folder || item.is_archive()).collect();
    // A lone folder is one student's, unless it wraps an export or a zipped class.
    if let [only] = handed_in[..]
        && only.is_folder
        && let Ok(inside) = only.children()
    {
        if let Some(class) = export(&inside)? {
            return Ok(class);
        } else if only.path().is_none() && looks_like_a_class(&inside) {
            return divide(only);
        }
    }
    let mut class = Intake::default();
    items.iter().for_each(|item| add_plain(&mut class, item));
    Ok(class)
}

fn looks_like_a_class(items: &[Item]) -> bool {
    let is_student =
        |item: &Item| item.is_archive() || item.is_folder && !kinds::is_project_folder(&item.name);
    items.iter().filter(|item| is_student(item)).count() > items.len() / 2
}

fn export(items: &[Item]) -> Result<Option<Intake>> {
    let is_most = |found: usize| found > 0 && found * 2 >= items.len();
    let are_most = |uploads: &Vec<Option<Upload>>| is_most(uploads.iter().flatten().count());
    let attempts = [attempts::blackboard(items), items.iter().map(attempts::brightspace).collect()];
    let attempts = attempts.into_iter().find(|entries| is_most(entries.iter().flatten().count()));
    let moodle = items.iter().map(|item| names::moodle(&item.name)).collect();
    let files: Vec<_> =
        items.iter().map(|item| if item.is_folder { "" } else { &*item.name }).collect();
    Ok(if let Some(metadata) = items.iter().find(|item| item.name == GRADESCOPE_METADATA) {
        Some(gradescope(items, metadata).map_err(Unusable::into_error)?)
    } else if are_most(&moodle) {
        Some(group(items, Platform::Moodle, moodle))
    } else if let Some(entries) = attempts {
        let mut class = Intake::default();
        let others = items.iter().zip(&entries).filter(|(_, entry)| entry.is_none());
        others.for_each(|(item, _)| add_plain(&mut class, item));
        class.submissions.extend(attempts::latest(entries.into_iter().flatten()));
        Some(class)
    } else {
        canvas::uploads(&files)
            .filter(are_most)
            .map(|uploads| group(items, Platform::Canvas, uploads))
    })
}

/// One submission for each id. A folder or archive that the instructor added is one too.
fn group(items: &[Item], platform: Platform, uploads: Vec<Option<Upload>>) -> Intake {
    let mut grouped = BTreeMap::new();
    let mut class = Intake::default();
    for (item, upload) in items.iter().zip(uploads) {
        let Some(upload) = upload else {
            add_plain(&mut class, item);
            continue;
        };
        let submission = grouped.entry((upload.id, upload.person)).or_insert_with(|| {
            let identity = Identity {
                name: format!("{}_{}", upload.person, upload.id).trim_matches('_').to_owned(),
                platform,
                id: Some(upload.id.to_owned()).filter(|id| !id.is_empty()),
                other_id: upload.other_id.map(str::to_owned),
                people: vec![Person { name: upload.person.to_owned(), ..Person::default() }],
                ..Identity::default()
            };
            Submission::of(identity, Vec::new())
        });
        submission.identity.late |= upload.late;
        let mut part =
            Part { upload: upload.attachment.parse().ok(), ..Part::named(item, upload.file) };
        if submission.parts.iter().all(|earlier| earlier.upload <= part.upload) {
            submission.identity.label = item.name.strip_suffix(upload.file).map(str::to_owned);
        }
        // A later download, unpacked over an earlier one, leaves two attachments of one name.
        if !upload.attachment.is_empty()
            && submission.parts.iter().any(|one| one.place == part.place)
        {
            let (stem, endings) =
                part.place.split_at(part.place.find('.').unwrap_or(part.place.len()));
            part.place = format!("{stem} ({}){endings}", upload.attachment);
        }
        submission.parts.push(part);
    }
    class.submissions.extend(grouped.into_values());
    class
}

fn add_plain(class: &mut Intake, item: &Item) {
    if item.is_folder || item.is_archive() {
        class.submissions.push(Submission::named_after(item.clone()));
    } else {
        class.ignored.push(item.name.clone());
    }
}

fn gradescope(items: &[Item], metadata: &Item) -> Result<Intake, Unusable> {
    let (mut found, mut submitters) = (Vec::new(), BTreeMap::new());
    metadata.list(GRADESCOPE_METADATA, &mut found)?;
    for (_, file) in found {
        submitters = file.open(|reader| {
            let lines = BufReader::new(reader).split(b'\n').map_ok(|line| files::decode(&line));
            lines
                .process_results(|lines| names::gradescope(lines))
                .map_err(|cause| file.unreadable(cause))
        })?;
    }
    let mut class = Intake::default();
    for item in items.iter().filter(|item| item.name != GRADESCOPE_METADATA) {
        match submitters.remove(&item.name) {
            Some(identity) => class.submissions.push(Submission::whole(identity, item.clone())),
            None => add_plain(&mut class, item),
        }
    }
    Ok(class)
}

/// Namesakes get their ids, and `ana.zip` beside a folder `ana` keeps its ending.
/// Letter case does not tell two names apart, since results are stored under them.
fn name_uniquely(submissions: &mut [Submission]) {
    let uses = submissions.iter().counts_by(|one| one.identity.name.to_lowercase());
    let mut taken = BTreeSet::new();
    for Submission { identity, parts, .. } in submissions {
        if uses[&identity.name.to_lowercase()] > 1 {
            identity.name = match &identity.id {
                Some(id) => format!("{}_{id}", identity.name),
                None => parts[0].item.name.clone(),
            };
        }
        while !taken.insert(identity.name.to_lowercase()) {
            identity.name.push('_');
        }
    }
}
