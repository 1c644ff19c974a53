//! The files that a source file refers to.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::kinds::{JAVASCRIPT, is_makefile, language};
use super::listing::Listing;
use super::paths::ending;

/// How many of a student's files are read.
const MOST_READ: usize = 300;

/// Those of all the student's sources.
pub fn of_all(listing: &Listing) -> BTreeSet<String> {
    let is_code = |path: &str| language(path).is_some() || is_script(path);
    let sources = listing.own().filter(|(path, _)| is_code(path)).take(MOST_READ);
    sources.flat_map(|(path, file)| of(path, &file.text())).collect()
}

/// Each as the end of a path, as it is spelled: `kalah/board.py` for `import kalah.board`.
pub fn of(path: &str, text: &str) -> BTreeSet<String> {
    let mut found = Vec::new();
    for line in text.lines().map(str::trim) {
        if is_script(path) {
            let objects = command_words(line).filter_map(|word| word.strip_suffix(".o"));
            found.extend(objects.flat_map(|stem| [format!("{stem}.c"), format!("{stem}.cpp")]));
            found.extend(command_words(line).map(str::to_owned));
            continue;
        }
        let loads = ["require", "import", "load(", "from "].iter().any(|word| line.contains(word));
        let quoted = line.split(['"', '\'']).skip(1).step_by(2);
        found.extend(quoted.clone().map(str::to_owned));
        for module in quoted.filter(|_| loads).map(str::to_owned).chain(imported(line)) {
            found.push(format!("{module}.{}", ending(path)));
            found.extend((language(path) == Some(JAVASCRIPT)).then(|| format!("{module}.js")));
        }
    }
    found.iter().filter_map(|path| tail(path)).collect()
}

fn is_script(path: &str) -> bool {
    is_makefile(path) || path.ends_with(".sh") || path.ends_with("CMakeLists.txt")
}

/// The modules of an import without quotes, with `/` between their parts.
fn imported(line: &str) -> Vec<String> {
    let words: Vec<_> = line.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    let modules = match words[..] {
        ["from", ".", "import", ref names @ ..] | ["import", "qualified", ref names @ ..] => names,
        ["from" | "mod", ref name, ..] | ["pub", "mod", ref name] => std::slice::from_ref(name),
        ["import", ref names @ ..] if !line.contains(['"', '\'']) => names,
        _ => &[],
    };
    let modules = modules.iter().take_while(|word| **word != "as" && !word.starts_with(['(', '#']));
    modules.map(|module| module.replace('.', "/")).collect()
}

/// What a path is sure to end in, wherever it starts from. `None` unless it could name a file.
pub fn tail(path: &str) -> Option<String> {
    let tail = path.split(['/', '\\']).filter(|name| !["", ".", ".."].contains(name)).join("/");
    let has_ending = (1..=5).contains(&ending(&tail).len());
    ((has_ending || is_makefile(&tail)) && tail.len() < 200).then_some(tail)
}

/// The words of a shell line, also those inside quotes, lists and substitutions.
pub fn command_words(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |letter: char| letter.is_whitespace() || "\"';&|()<>=:`".contains(letter);
    line.split(is_mark).filter(|word| !word.is_empty())
}
