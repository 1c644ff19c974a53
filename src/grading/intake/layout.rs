//! Opens the archives in a submission, and removes the folders that only wrap its project.

use std::collections::BTreeSet;

use super::listing::{Listing, ending, is_hidden, split};
use super::{Landmarks, Unusable, archive};

/// Archives within archives.
const DEEPEST_ARCHIVE: usize = 4;
const MOST_ARCHIVES: usize = 20;
const PROJECT_FOLDERS: [&str; 9] =
    ["src", "lib", "include", "app", "bin", "out", "build", "test", "tests"];
const DOCUMENTS: [&str; 15] = [
    "pdf", "md", "txt", "rtf", "doc", "docx", "odt", "pages", "html", "csv", "png", "jpg", "jpeg",
    "gif", "iml",
];

pub fn is_project_folder(name: &str) -> bool {
    PROJECT_FOLDERS.contains(&name)
}

/// A report or a screenshot, as students hand in beside their project.
fn is_document(path: &str) -> bool {
    let name = split(path).1.to_lowercase();
    (DOCUMENTS.contains(&ending(&name)) || name == "readme" || name == "license")
        && name != "cmakelists.txt"
}

/// Opens archives for as long as the project has not appeared, so that a backup or a data file
/// beside the sources stays closed.
pub fn open_archives(listing: &mut Listing, landmarks: &Landmarks) -> Result<(), Unusable> {
    let mut opened = 0;
    for depth in 0.. {
        let (archives, others): (Vec<_>, Vec<_>) =
            listing.visible().partition(|path| archive::stem(split(path).1).is_some());
        let mut sources = others.into_iter().filter(|path| !is_document(path)).peekable();
        let has_sources = sources.peek().is_some();
        let is_expected = |path| tails(path).any(|tail| landmarks.expects(tail));
        let at_top = archives.iter().any(|path| !path.contains('/'));
        if archives.is_empty() || has_sources && (!at_top || sources.any(is_expected)) {
            break;
        }
        opened += archives.len();
        if depth == DEEPEST_ARCHIVE || opened > MOST_ARCHIVES {
            let why = "the submission has too many archives within archives".to_owned();
            return if has_sources { Ok(()) } else { Err(Unusable::Rejected(why)) };
        }
        for path in archives.into_iter().map(str::to_owned).collect::<Vec<_>>() {
            let Some(file) = listing.0.remove(&path) else { continue };
            let (folder, name) = split(&path);
            let inside = match archive::list(name, &file).and_then(Listing::checked) {
                Err(Unusable::Rejected(_)) if has_sources => continue,
                inside => inside?,
            };
            for (path, file) in inside.0 {
                listing.0.entry(format!("{folder}{path}")).or_insert(file);
            }
            listing.check_size()?;
        }
    }
    Ok(())
}

/// `a/b/c`, `b/c` and `c`.
fn tails(path: &str) -> impl Iterator<Item = &str> {
    [path].into_iter().chain(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]))
}

/// Moves the project to the top, and says where it was.
pub fn unwrap(listing: &mut Listing, landmarks: &Landmarks) -> Option<String> {
    let mut top = String::new();
    while let Some(folder) = wrapper(listing, &top, landmarks) {
        top.push_str(&folder);
    }
    hoist(listing, &top);
    if let Some(folder) = expected_below(listing, landmarks) {
        hoist(listing, &folder);
        top.push_str(&folder);
    }
    (!top.is_empty()).then(|| format!("graded the project in the folder {top}"))
}

/// What lay beside the folder stays, unless the names clash.
fn hoist(listing: &mut Listing, folder: &str) {
    let project = listing.take(folder);
    for (path, _) in &project {
        let first = path.split('/').next().unwrap_or(path);
        listing.0.remove(first);
        listing.take(&format!("{first}/"));
    }
    listing.0.extend(project);
}

/// The one folder in `top` that holds all but its documents, unless the code needs that folder.
fn wrapper(listing: &Listing, top: &str, landmarks: &Landmarks) -> Option<String> {
    let files = || listing.below(top).filter(|(path, _)| !is_hidden(path));
    let mut sources =
        files().map(|(path, _)| path).filter(|path| !is_document(path) || landmarks.names(path));
    let (name, _) = sources.next()?.split_once('/')?;
    let folder = format!("{name}/");
    let only_wraps = sources.all(|path| path.starts_with(&folder))
        && !is_project_folder(name)
        && !is_needed(listing, top, &folder, landmarks);
    only_wraps.then_some(folder)
}

/// Whether the code or the assignment reaches files through `folder`, which lies in `top`.
fn is_needed(listing: &Listing, top: &str, folder: &str, landmarks: &Landmarks) -> bool {
    let whole = format!("{top}{folder}");
    let files = || listing.below(&whole).filter(|(path, _)| !is_hidden(path));
    // `mancala/mancala/` is a package in a project of the same name.
    if files().any(|(path, _)| path.starts_with(folder)) {
        return false;
    }
    let in_package = files()
        .filter(|(path, _)| path.ends_with(".java"))
        .take(5)
        .any(|(path, file)| java_package(&file.text()) == format!("{folder}{}", split(path).0));
    let named_inside = files().any(|(path, _)| landmarks.names(path));
    let is_module = |path| {
        path == "__init__.py" && !named_inside && landmarks.mentions(folder.trim_end_matches('/'))
    };
    in_package
        || files().any(|(path, _)| {
            is_module(path) || landmarks.goes_through_folder(&format!("{folder}{path}"))
        })
}

/// Where the files that the assignment expects are, if they are not at the top: an Eclipse project's
/// `src`, say. Between two equally deep folders it does not guess.
fn expected_below(listing: &Listing, landmarks: &Landmarks) -> Option<String> {
    let mut folders = BTreeSet::new();
    for (path, file) in listing.below("").filter(|(path, _)| !is_hidden(path)) {
        if landmarks.expects(path) || landmarks.goes_through_folder(path) {
            return None;
        }
        let Some(tail) = tails(path).find(|tail| landmarks.expects(tail)) else { continue };
        let mut folder = &path[..path.len() - tail.len()];
        if path.ends_with(".java") && !tail.contains('/') {
            folder = folder.strip_suffix(&java_package(&file.text())).unwrap_or(folder);
        }
        let is_aside =
            |name| ["test", "tests", "bin", "out", "build", "node_modules"].contains(&name);
        if !folder.split('/').any(is_aside) {
            folders.insert((folder.matches('/').count(), folder));
        }
    }
    let (depth, folder) = folders.pop_first()?;
    folders.first().is_none_or(|(next, _)| *next > depth).then(|| folder.to_owned())
}

/// `edu/games/` for a file in the package `edu.games`.
fn java_package(source: &str) -> String {
    let declared =
        source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
    declared.map(|(package, _)| package.trim().replace('.', "/") + "/").unwrap_or_default()
}
