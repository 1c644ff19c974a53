//! Finds the pending snapshots that the page does not offer, and the command that would.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::Visit;
use crate::base::files;
use crate::base::text::{count, shell_word, slug};
use crate::scenario::Hidden;

/// The server may have been started in a home folder.
const MOST_DEPTH: usize = 6;
const MOST_ENTRIES: usize = 20_000;

/// How many wait in each folder under each rule set, with a command. `offered` are real paths.
pub fn find(visit: &Visit, offered: &[PathBuf]) -> Vec<(String, String)> {
    let site = visit.site;
    let hidden = Hidden::new(&site.specs.hidden);
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !files::is_clutter(&name) && !["target", "node_modules"].contains(&&*name)
    };
    let beside = |path: &PathBuf| {
        if path.is_file() { path.with_file_name("snapshots") } else { path.clone() }
    };
    let roots = site.specs.paths.iter().map(beside).chain([".".into()]);
    let entries = roots.flat_map(|root| {
        let walk = WalkDir::new(root).max_depth(MOST_DEPTH).into_iter();
        walk.filter_entry(is_searched).flatten().take(MOST_ENTRIES).map(DirEntry::into_path)
    });
    let strays = entries
        .filter(|path| files::name(path).ends_with(".snap.new") && !hidden.covers(path))
        .filter_map(|path| Some((path.canonicalize().ok()?, path)))
        .filter(|(real, _)| !offered.contains(real))
        .unique_by(|(real, _)| real.clone());
    let places = strays.filter_map(|(_, path)| {
        let folder = path.parent().filter(|folder| folder.ends_with("snapshots"))?.parent()?;
        let name = files::name(&path);
        let rules =
            name.trim_end_matches(".snap.new").split_once('@').map(|(_, rules)| rules.to_owned());
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        Some((
            if folder == Path::new("") { ".".into() } else { folder.display().to_string() },
            rules,
        ))
    });
    let describe = |(number, (folder, rules)): (usize, (String, Option<String>))| {
        let rules =
            rules.map(|ending| format!(" --rules {}", shell_word(&rules_called(visit, ending))));
        let own = site.flags.iter().filter(|flag| flag.starts_with("--reference "));
        let flags: String = rules.into_iter().chain(own.map(|flag| format!(" {flag}"))).collect();
        let what = format!("{} in {folder}/snapshots", count(number, "snapshot"));
        (what, format!("gamespec serve {}{flags}", shell_word(&folder)))
    };
    places.sorted().dedup_with_count().map(describe).collect()
}

/// As `--rules` takes them, from how a file's name ends.
fn rules_called(visit: &Visit, ending: String) -> String {
    let schema = visit.config.game.schema();
    let relatives = visit.config.variant.relatives(schema);
    let mut names = relatives.iter().map(|variant| variant.shortest_name(schema));
    names.find(|name| slug(name) == ending).unwrap_or(ending)
}
