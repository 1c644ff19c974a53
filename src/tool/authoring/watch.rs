//! Waits for the user to change a file, and tells such changes from those that a run makes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use walkdir::{DirEntry, WalkDir};

use crate::base::files::{YAML, has_ending, is_clutter};
use crate::tool::project::{Assignment, FILE_NAME, Flags};

const POLL: Duration = Duration::from_millis(150);
/// For each root, so that watching a home folder by mistake stays cheap.
const MOST_FILES: usize = 20_000;
const TOOL_FOLDERS: &[&str] = &["target", "node_modules", "__pycache__", "dist-newstyle", "venv"];
const CODE: &[&str] = &[
    "c", "cc", "cjs", "cpp", "cs", "go", "h", "hpp", "hs", "java", "js", "kt", "mjs", "py", "rb",
    "rs", "sh", "toml", "ts",
];

type Stamps = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

#[derive(Default)]
pub struct Watcher {
    /// What runs are known to write: build products and logs.
    products: BTreeSet<PathBuf>,
    /// The sources that changed during the last run.
    suspects: BTreeSet<PathBuf>,
    /// The files at the last look.
    seen: Stamps,
}

impl Watcher {
    /// Calls `run`, and notes what it writes under `roots`.
    ///
    /// What changes during `run` is taken for its product, except a source that was there before:
    /// the user may well save one during a slow build. If that happens twice in a row, the build
    /// is generating it.
    pub fn observe(&mut self, roots: &[PathBuf], run: impl FnOnce()) {
        let before = scan(roots);
        run();
        let after = scan(roots);
        let is_edit = |path: &PathBuf| {
            (has_ending(path, YAML) || (has_ending(path, CODE) && before.contains_key(path)))
                && !self.products.contains(path)
                && !self.suspects.contains(path)
        };
        let (edits, products): (BTreeSet<_>, _) = changes(&before, &after).partition(is_edit);
        self.products.extend(products);
        self.suspects = edits;
        self.seen = after;
    }

    /// The first file that the user changes, during the last run or after it.
    pub fn next_edit(&mut self, roots: &[PathBuf]) -> PathBuf {
        if let Some(edit) = self.suspects.first() {
            return edit.clone();
        }
        let (mut first, mut pause) = (None, POLL);
        loop {
            sleep(pause);
            let began = Instant::now();
            let now = scan(roots);
            pause = POLL.max(began.elapsed() * 4);
            let is_edit = |path: &PathBuf| {
                has_ending(path, YAML) || has_ending(path, CODE) || !self.products.contains(path)
            };
            let edits: Vec<_> = changes(&self.seen, &now).filter(is_edit).collect();
            self.products.retain(|product| !edits.contains(product));
            // An editor saves in several steps, so wait for one quiet look.
            match first {
                Some(path) if edits.is_empty() => return path,
                _ => first = first.or(edits.into_iter().next()),
            }
            self.seen = now;
        }
    }
}

/// What to watch for a command: the files that it names, and the folders of those that are code.
fn named_by(command: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let words = shell_words::split(command).unwrap_or_default().into_iter().map(PathBuf::from);
    words.filter(|path| path.exists()).map(|path| match path.parent() {
        Some(folder) if has_ending(&path, CODE) && folder.is_dir() => folder.to_owned(),
        _ => path,
    })
}

fn scan(roots: &[PathBuf]) -> Stamps {
    let matters = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(is_clutter(&name) || TOOL_FOLDERS.contains(&&*name))
    };
    let walk = |root| {
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        entries.filter_entry(matters).flatten().take(MOST_FILES)
    };
    let stamp = |entry: DirEntry| {
        let file = entry.metadata().ok().filter(|file| file.is_file())?;
        let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
        Some((path.to_owned(), (file.modified().ok(), file.len())))
    };
    roots.iter().flat_map(walk).filter_map(stamp).collect()
}

/// The files that were changed, made or removed.
fn changes<'a>(old: &'a Stamps, new: &'a Stamps) -> impl Iterator<Item = PathBuf> {
    let removed = old.keys().filter(|path| !new.contains_key(*path));
    new.keys().filter(|path| old.get(*path) != new.get(*path)).chain(removed).cloned()
}

/// What a run depends on besides the `named` files. The current folder counts only when it may
/// hold an engine.
pub fn roots(named: &[PathBuf], flags: &Flags) -> Vec<PathBuf> {
    let mut roots = [named, &[FILE_NAME.into()]].concat();
    let mut commands: Vec<_> = flags.engine.iter().chain(&flags.reference).cloned().collect();
    if let Ok(Some(file)) = Assignment::here() {
        roots.extend(file.specs);
        commands.extend(file.engine.map(|engine| engine.run).into_iter().chain(file.reference));
    }
    if !commands.is_empty() {
        roots.push(".".into());
    }
    roots.extend(commands.iter().flat_map(|command| named_by(command)));
    roots
}
