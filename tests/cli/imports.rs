//! The imports of `src` run one way: down the layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::repository;

/// Each may import only those before it.
const LAYERS: &[&str] = &[
    "base",
    "engine",
    "model",
    "scenario",
    "run",
    "diagnose",
    "report",
    "games",
    "harness",
    "tool::console",
    "tool::process",
    "tool::mapping",
    "tool::project",
    "tool::connect",
    "tool::adapter",
    "tool::authoring",
    "tool::submission",
    "tool::grading",
    "tool::tournament",
    "tool::play",
    "tool::web",
    "tool::cli",
    "tool::fuzz",
];

/// All that a game may import.
const BENEATH_GAMES: &[&str] = &["base", "engine", "model", "games"];

/// For each module, those that define what it uses. Modules are files, named from `crate`.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn a_layer_imports_only_those_beneath_it() {
    assert_eq!(upward(&imports(&sources())), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&imports(&sources()));
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let with = |parent: &str, second: &str| {
        let files = [
            ("crate", ""),
            ("crate::run", &format!("pub use one::One;\npub use two::Two;\n{parent}")),
            ("crate::run::one", "use super::{Shared, Two};"),
            ("crate::run::two", second),
        ];
        circles(&imports(&files.map(|(name, text)| (name.to_owned(), text.to_owned())).into()))
    };
    assert_eq!(with("pub struct Shared;", "// One"), [""; 0]);
    assert_eq!(with("pub struct Shared(One);", ""), ["run -> run::one -> run"]);
    let by_path = "use crate::run;\npub struct Two(run::One);";
    assert_eq!(with("", by_path), ["run::one -> run::two -> run::one"]);
}

#[test]
fn an_import_from_above_is_found_and_games_reach_no_further_than_the_model() {
    let pairs = [("run", "report"), ("report", "run"), ("games::war", "run")];
    let imports =
        pairs.map(|(from, to)| (format!("crate::{from}"), [format!("crate::{to}")].into()));
    assert_eq!(upward(&imports.into()), ["games::war -> run", "run -> report"]);
}

fn upward(imports: &Imports) -> Vec<String> {
    let layer = |module: &str| {
        let holds = |layer: &&str| format!("{module}::").starts_with(&format!("crate::{layer}::"));
        LAYERS.iter().position(holds).unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    let is_allowed = |from: &str, to: &str| match LAYERS[layer(from)] {
        "games" => BENEATH_GAMES.contains(&LAYERS[layer(to)]),
        _ => layer(to) <= layer(from),
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| [&**from, to]));
    pairs
        .filter(|[from, to]| *from != "crate" && (*to == "crate" || !is_allowed(from, to)))
        .map(chain)
        .collect()
}

/// At least one for each group of files that import each other.
fn circles(imports: &Imports) -> Vec<String> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut trails: Vec<_> = imports.keys().rev().map(|module| vec![&**module]).collect();
    while let Some(trail) = trails.pop() {
        let (last, earlier) = trail.split_last().unwrap();
        if let Some(first) = earlier.iter().position(|module| module == last) {
            found.push(chain(trail[first..].to_vec()));
        } else if seen.insert(*last) {
            trails.extend(imports[*last].iter().map(|next| [&trail[..], &[next]].concat()));
        }
    }
    found
}

fn chain<'a>(modules: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(modules).join(" -> ").replace("crate::", "")
}

fn imports(sources: &BTreeMap<String, String>) -> Imports {
    let modules = sources.iter().map(|(name, text)| (&**name, Module::read(text))).collect();
    let of = |(name, module): (&&str, &Module)| {
        let homes = module.mentions.iter().filter_map(|path| home(&modules, name, path));
        ((*name).to_owned(), homes.filter(|home| home != name).collect())
    };
    BTreeMap::iter(&modules).map(of).collect()
}

#[derive(Default)]
struct Module {
    /// The path that each `use` gives a name to.
    names: BTreeMap<String, String>,
    /// Every word and path in its code. To re-export something is not to mention it.
    mentions: BTreeSet<String>,
}

impl Module {
    /// Relies on the layout that rustfmt gives.
    fn read(source: &str) -> Self {
        let code = source.split("\nmod tests {").next().unwrap();
        let mut lines = code.lines().map(|line| line.split("//").next().unwrap().trim());
        let mut module = Self::default();
        while let Some(line) = lines.next() {
            let is_public = |before: &str| before.starts_with("pub") && !before.contains('"');
            match line.split_once("use ") {
                Some((before, tree)) if before.is_empty() || is_public(before) => {
                    let mut tree = tree.to_owned();
                    while !tree.ends_with(';') {
                        tree += lines.next().unwrap();
                    }
                    for path in paths(&tree) {
                        let name = path.rsplit([':', ' ']).next().unwrap().to_owned();
                        module.mentions.extend(before.is_empty().then(|| name.clone()));
                        module.names.insert(name, path.split(' ').next().unwrap().to_owned());
                    }
                }
                _ if line.ends_with(';') && line.contains("mod ") => {}
                _ => module.mentions.extend(words(&line.replace("..", " ")).map(str::to_owned)),
            }
        }
        module
    }
}

/// Names and paths, without fields and methods.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|letter: char| !letter.is_alphanumeric() && !"_:.$".contains(letter));
    let words = words.map(|word| word.split('.').next().unwrap().trim_end_matches("::"));
    words.filter(|word| !word.ends_with(':'))
}

/// `a::{self, b::{c, d}};` is `a`, `a::b::c` and `a::b::d`.
fn paths(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (text, mark) = piece.trim().split_at(piece.trim().len() - 1);
        if mark == "{" {
            prefixes.push(text);
        } else if !text.is_empty() {
            paths.push((prefixes.concat() + text).trim_end_matches("::self").to_owned());
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    paths
}

/// The module that defines what `path` means in `module`. `None` if it means a module.
fn home(modules: &BTreeMap<&str, Module>, module: &str, path: &str) -> Option<String> {
    let (first, rest) = path.split_once("::").unwrap_or((path, ""));
    let child = format!("{module}::{first}");
    let is_child = modules.contains_key(&*child);
    let named = modules[module].names.get(first);
    // As in `pub use diff::diff`.
    let is_namesake = named.is_some_and(|named| named.split("::").next() == Some(first));
    match first {
        "" => None,
        "crate" => home(modules, "crate", rest),
        "super" => home(modules, module.rsplit_once("::")?.0, rest),
        _ if is_child && !(is_namesake && rest.is_empty()) => home(modules, &child, rest),
        _ => match named.filter(|_| is_child || !is_namesake) {
            Some(named) => home(modules, module, format!("{named}::{rest}").trim_end_matches(':')),
            None => Some(module.to_owned()),
        },
    }
}

/// The text of each module, without the tests.
fn sources() -> BTreeMap<String, String> {
    fn add(sources: &mut BTreeMap<String, String>, module: &str, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "main" => continue,
                "mod" | "lib" => module.to_owned(),
                stem => format!("{module}::{stem}"),
            };
            if path.is_dir() {
                add(sources, &name, &path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                sources.insert(name, fs::read_to_string(path).unwrap());
            }
        }
    }
    let mut sources = BTreeMap::new();
    add(&mut sources, "crate", &repository("src"));
    sources
}
