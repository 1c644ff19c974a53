//! Tells from a project's files how to build it, and what could be started.

mod c_family;
mod java;
mod project;
mod source;

use std::cmp::Reverse;
use std::path::Path;

use itertools::Itertools;

use super::literals::sides;
use crate::base::files;
use crate::base::text::shell_word;
use crate::tool::mapping::FOLDER;
use crate::tool::mapping::host::has_a_stand_in;
use c_family::c_family;
use java::java;
pub use java::{is_an_unbuilt_class, lacks_a_library};
use project::{MOST_CONSOLES, MOST_MODULES, SIGNS_OF_A_WINDOW, compiled, in_loading_order};
pub use project::{Program, Project};
pub use source::{Source, identifiers};
use source::{jars, sources, weight};

const MOST_LANGUAGES: usize = 2;
const NODE_STAND_INS: [&str; 5] = ["prompt-sync", "readline-sync", "chalk", "'colors", "\"colors"];
/// Those that need only an interpreter, or one compiler call: the name, the ending, and the command.
const SCRIPTS: [(&str, &str, &str); 5] = [
    ("Ruby", "rb", "ruby"),
    ("Perl", "pl", "perl"),
    ("Lua", "lua", "lua"),
    ("PHP", "php", "php"),
    ("Bash", "sh", "bash"),
];
const COMPILED: [(&str, &str, &str, &str); 3] = [
    ("Rust", "rs", "fn main", "rustc --edition 2021 -o"),
    ("Go", "go", "func main", "go build -o"),
    ("Haskell", "hs", "main =", "ghc -v0 -outputdir .gamespec -o"),
];

/// One for each language in the folder, the one with most to say about the game first.
pub fn projects(folder: &Path) -> Vec<Project> {
    let all = sources(folder);
    let with = |endings: &[&str]| {
        let own = all.iter().filter(|it| files::has_ending(Path::new(&it.path), endings));
        Some(Vec::from_iter(own.sorted_by_key(|it| Reverse(weight(&it.text)))))
            .filter(|own| !own.is_empty())
    };
    let mut found = Vec::new();
    let mut add = |endings: &[&str], make: &dyn Fn(&[&Source]) -> Project| {
        found.extend(with(endings).map(|own| {
            let mut project = make(&own);
            project.sources.splice(0..0, own.iter().copied().cloned());
            let text = project.sources.iter().map(|it| &it.text).join("\n");
            Project { sides: sides(&text), text, ..project }
        }));
    };
    add(&["py"], &|own| {
        let is_package =
            own.iter().any(|it| it.path.starts_with("src/") && it.name() == "__init__");
        let needs_stand_ins = own.iter().flat_map(|it| imported(it)).any(has_a_stand_in);
        let paths = [is_package.then_some("src"), needs_stand_ins.then_some(FOLDER)];
        let command = match paths.into_iter().flatten().chain(source_roots(own)).unique().join(":")
        {
            paths if paths.is_empty() => "python3 -B".to_owned(),
            paths => format!("PYTHONPATH={} python3 -B", shell_word(&paths)),
        };
        script(["Python", "python3"], &command, "host.py", own, &["input(", "stdin"])
    });
    add(&["js", "cjs", "mjs"], &|own| {
        let needs_stand_ins = own.iter().any(|it| it.has(&NODE_STAND_INS));
        let stand_in = format!("node -r ./{FOLDER}/keyboard.cjs");
        let command = if needs_stand_ins { &stand_in } else { "node" };
        let reads = ["readline", "stdin", "readSync", "prompt-sync"];
        script(["JavaScript", "node"], command, "host.cjs", own, &reads)
    });
    add(&["java"], &|own| java(own, &jars(folder)));
    add(&["c", "cpp", "cc", "cxx"], &|own| c_family(own, &all));
    for (language, ending, command) in SCRIPTS {
        add(&[ending], &|own| Project {
            language,
            consoles: vec![Program::new(command, command, &own[0].word())],
            ..Project::default()
        });
    }
    for (language, ending, main, command) in COMPILED {
        add(&[ending], &|own| {
            let mains = own.iter().filter(|it| it.text.contains(main));
            compiled(
                language,
                mains.map(|it| format!("{command} {FOLDER}/program {}", it.word())).collect(),
            )
        });
    }
    found.retain(|project| project.host.is_some() || !project.consoles.is_empty());
    // Beside other code, a shell script is for building or publishing it, and must not be run.
    if found.len() > 1 {
        found.retain(|project| project.language != "Bash");
    }
    found.sort_by_cached_key(|project| Reverse(weight(&project.text)));
    found.truncate(MOST_LANGUAGES);
    found
}

/// The first word of each name that a Python file imports.
fn imported(source: &Source) -> impl Iterator<Item = &str> {
    let lists = source.text.lines().filter_map(|line| match line.trim_start().split_once(' ')? {
        ("import", names) => Some(names),
        ("from", rest) => rest.split(' ').next(),
        _ => None,
    });
    let names = lists.flat_map(|it| it.split(',')).filter_map(|it| identifiers(it.trim()).next());
    names.filter(|it| !it.is_empty())
}

/// The folders from which Python files elsewhere import, as an editor lets them.
fn source_roots<'a>(own: &[&'a Source]) -> Vec<&'a str> {
    let root = |(user, name): (&Source, &str)| {
        let holding = |it: &&'a Source| {
            let paths = Path::new(it.stem()).ancestors();
            paths.filter(|path| path.ends_with(name)).last()?.parent()?.to_str()
        };
        let folders = Vec::from_iter(own.iter().filter_map(holding));
        let is_near = |folder: &&str| Path::new(&user.path).parent() == Some(Path::new(folder));
        folders.first().copied().filter(|_| !folders.iter().any(is_near))
    };
    let imports = own.iter().flat_map(|it| imported(it).map(move |name| (*it, name)));
    imports.filter_map(root).map(|it| if it.is_empty() { "." } else { it }).collect()
}

/// Python finds a package's other files only for a module, and not for a script.
fn needs_its_package(source: &Source) -> bool {
    let package = source.path.strip_suffix("/__main__.py");
    source.has(&["\nfrom ."]) || package.is_some_and(|it| source.has(&[&format!("from {it}.")]))
}

fn script(
    [language, tool]: [&'static str; 2],
    command: &str,
    host: &str,
    own: &[&Source],
    reads: &[&str],
) -> Project {
    let is_used = |it: &Source| {
        let lines =
            own.iter().filter(|other| other.path != it.path).flat_map(|other| other.text.lines());
        lines
            .filter(|line| line.contains("import") || line.contains("require"))
            .any(|line| line.contains(it.name()))
    };
    let is_interactive = own.iter().any(|it| it.has(reads));
    let is_entry = |it: &&&Source| {
        let may_start_one = it.has(&["import", "require"]) && !it.has(&SIGNS_OF_A_WINDOW);
        it.has(reads) || is_interactive && !is_used(it) && may_start_one
    };
    let entries = own.iter().filter(is_entry).sorted_by_key(|it| {
        let is_named = it.path.to_lowercase().contains("main") || it.name() == "index";
        (is_used(it), it.age(), !is_named, !it.has(reads))
    });
    Project {
        language,
        consoles: entries
            .take(MOST_CONSOLES)
            .map(|it| match needs_its_package(it) {
                true => format!("-m {}", shell_word(&it.stem().replace('/', "."))),
                false => it.word(),
            })
            .map(|target| Program::new(tool, command, &target))
            .collect(),
        host: Some(format!("{command} {FOLDER}/{host}")),
        modules: in_loading_order(own)
            .iter()
            .filter(|it| !it.stem().contains('.'))
            .take(MOST_MODULES)
            .map(|it| it.stem().to_owned())
            .collect(),
        ..Project::default()
    }
}
