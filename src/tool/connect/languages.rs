//! Tells from a project's files how to build it, and what could be started.

use std::cmp::Reverse;
use std::path::Path;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::base::files;
use crate::base::text::{java_package, shell_word};
use crate::tool::mapping::FOLDER;
use crate::tool::mapping::words::{has_any, plain};

const MOST_FILES: usize = 200;
const LARGEST_SOURCE: u64 = 1 << 20;
const MOST_LANGUAGES: usize = 2;
const MOST_CONSOLES: usize = 3;
const MOST_MODULES: usize = 12;
/// In the name of a file or folder that is no part of the game.
const ASIDE: &str =
    "test tests tester spec node modules venv packages target build dist gamespec adapter setup";
#[rustfmt::skip]
const WINDOWS: [&str; 10] = [
    "pygame", "tkinter", "Tkinter", "PyQt", "import turtle", "javax.swing", "javafx.", "document.",
    "addEventListener", "socket.io",
];
/// A console is started for every game, so these flags and those of `javac` favour a quick start.
const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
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

#[derive(Default)]
pub struct Project {
    pub language: &'static str,
    /// Shell lines, of which the first that works is taken.
    pub builds: Vec<String>,
    /// Shell lines that may start a game at the keyboard, the likeliest first.
    pub consoles: Vec<String>,
    /// The line that starts the language's host, and the modules that it can load.
    pub host: Option<String>,
    pub modules: Vec<String>,
    /// All of its source.
    pub text: String,
}

impl Project {
    /// Whether its classes are played through a window or a keyboard, which may hold some rules.
    pub fn has_a_caller(&self) -> bool {
        !self.consoles.is_empty() || WINDOWS.iter().any(|sign| self.text.contains(sign))
    }

    pub fn has_a_computer_player(&self) -> bool {
        has_any(&plain(&self.text), "ai bot computer cpu minimax minmax")
    }
}

struct Source {
    path: String,
    text: String,
}

/// One for each language in the folder, the one with most to say about the game first.
pub fn projects(folder: &Path) -> Vec<Project> {
    let all = sources(folder);
    let with = |endings: &[&str]| {
        let own = all.iter().filter(|it| files::has_ending(Path::new(&it.path), endings));
        Some(Vec::from_iter(own.sorted_by_key(|it| Reverse(weight(&it.text)))))
            .filter(|own| !own.is_empty())
    };
    let mut found = Vec::new();
    let mut add =
        |endings: &[&str], make: &dyn Fn(&[&Source]) -> Project| {
            found.extend(with(endings).map(|own| Project {
                text: own.iter().map(|it| &it.text).join("\n"),
                ..make(&own)
            }));
        };
    add(&["py"], &|own| script("Python", "python3 -B", "host.py", own, &["input(", "stdin"]));
    add(&["js", "cjs", "mjs"], &|own| {
        script("JavaScript", "node", "host.cjs", own, &["readline", "stdin", "readSync"])
    });
    add(&["java"], &java);
    add(&["c", "cpp", "cc", "cxx"], &|own| c_family(own, &all));
    for (language, ending, command) in SCRIPTS {
        add(&[ending], &|own| Project {
            language,
            consoles: vec![format!("{command} {}", own[0].word())],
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
    found.sort_by_cached_key(|project| Reverse(weight(&project.text)));
    found.truncate(MOST_LANGUAGES);
    found
}

fn sources(folder: &Path) -> Vec<Source> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !files::is_clutter(&name) && !has_any(&plain(&name), ASIDE)
    };
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).flatten();
    let read = |entry: walkdir::DirEntry| {
        entry.metadata().ok().filter(|it| it.is_file() && it.len() < LARGEST_SOURCE)?;
        let path = entry.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
        let text = files::read_text(entry.path()).ok().filter(|text| !text.contains('\0'))?;
        Some(Source { path, text })
    };
    entries.filter_map(read).take(MOST_FILES).collect()
}

/// How much a text has to do with playing the game.
fn weight(text: &str) -> usize {
    let text = text.to_lowercase();
    ["pit", "store", "seed", "stone", "board", "house"]
        .iter()
        .map(|word| text.matches(word).count())
        .sum()
}

impl Source {
    fn word(&self) -> String {
        shell_word(&format!("{}{}", if self.path.starts_with('-') { "./" } else { "" }, self.path))
    }

    fn stem(&self) -> &str {
        self.path.rsplit_once('.').map_or(&self.path, |(stem, _)| stem)
    }

    fn name(&self) -> &str {
        self.stem().rsplit('/').next().unwrap_or_default()
    }

    fn has(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.text.contains(sign))
    }
}

fn script(
    language: &'static str,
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
        it.has(reads) || is_interactive && !is_used(it) && it.has(&["import", "require"])
    };
    let entries = own.iter().filter(is_entry).sorted_by_key(|it| {
        (is_used(it), !it.path.to_lowercase().contains("main"), !it.has(reads))
    });
    Project {
        language,
        consoles: entries
            .take(MOST_CONSOLES)
            .map(|it| match it.has(&["\nfrom ."]) {
                // Python finds a package's other files only for a module.
                true => format!("{command} -m {}", shell_word(&it.stem().replace('/', "."))),
                false => format!("{command} {}", it.word()),
            })
            .collect(),
        host: Some(format!("{command} {FOLDER}/{host}")),
        modules: own
            .iter()
            .filter(|it| !it.stem().contains('.'))
            .take(MOST_MODULES)
            .map(|it| it.stem().to_owned())
            .collect(),
        ..Project::default()
    }
}

fn java(own: &[&Source]) -> Project {
    // A module would demand its libraries, and shut the host out.
    let own = Vec::from_iter(own.iter().copied().filter(|it| it.name() != "module-info"));
    let classes = |it: &&Source| {
        let declared =
            it.text.lines().filter(|line| !line.starts_with([' ', '\t', '*', '/'])).filter_map(
                |line| {
                    let mut words =
                        line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                    words.find(|word| ["class", "record"].contains(word))?;
                    words.next()
                },
            );
        Vec::from_iter(
            [it.name()]
                .into_iter()
                .chain(declared)
                .unique()
                .map(|name| java_package(&it.text) + name),
        )
    };
    let compile = |sources: &mut dyn Iterator<Item = &&Source>| {
        let sources = sources.map(|it| it.word()).sorted().join(" ");
        format!(
            "javac -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -nowarn -parameters -d {FOLDER} {FOLDER}/GamespecHost.java {sources}"
        )
    };
    let mains = own.iter().filter(|it| {
        it.has(&["void main"]) && own.iter().any(|it| it.has(&["System.in", "System.console"]))
    });
    let mains = mains.sorted_by_key(|it| !it.has(&["System.in"])).take(MOST_CONSOLES);
    // A broken file does not matter to a program that never uses it.
    let alone = mains.clone().map(|main| {
        let root = main.stem().strip_suffix(&(java_package(&main.text) + main.name()));
        let root = shell_word(&format!("./{}", root.unwrap_or_default()));
        format!("{} -sourcepath {root}", compile(&mut [main].into_iter()))
    });
    let builds = [compile(&mut own.iter()), compile(&mut without_libraries(&own).iter())];
    let latin = builds[0].replace("-nowarn", "-nowarn -encoding ISO-8859-1");
    Project {
        language: "Java",
        builds: builds
            .into_iter()
            .chain(own.iter().any(|it| !it.text.is_ascii()).then_some(latin))
            .chain(alone)
            .unique()
            .collect(),
        consoles: mains
            .map(|it| {
                format!(
                    "{JAVA} -cp {FOLDER} {}",
                    shell_word(&(java_package(&it.text) + it.name()).replace('/', "."))
                )
            })
            .collect(),
        host: Some(format!("{JAVA} -cp {FOLDER} GamespecHost")),
        modules: own.iter().flat_map(classes).take(MOST_MODULES).collect(),
        ..Project::default()
    }
}

/// Those that import no library, and name no class of a file that is left out.
fn without_libraries<'a>(own: &[&'a Source]) -> Vec<&'a Source> {
    let packages = Vec::from_iter(own.iter().map(|it| java_package(&it.text).replace('/', ".")));
    let is_library = |line: &str| {
        let name = line.strip_prefix("import ").unwrap_or_default().trim_start_matches("static ");
        ["org.", "javafx.", "com."].iter().any(|it| name.starts_with(it))
            && !packages.iter().any(|it| !it.is_empty() && name.starts_with(it))
    };
    let (mut left_out, mut kept): (Vec<&Source>, Vec<_>) =
        own.iter().partition(|it| it.text.lines().any(is_library));
    while let Some(gone) = left_out.pop() {
        let names_it = |it: &mut &Source| {
            let code = it.text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
            code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric())).contains(gone.name())
        };
        left_out.extend(kept.extract_if(.., names_it));
    }
    kept
}

fn begins_main(line: &str) -> bool {
    let code = format!(" {}", line.split("//").next().unwrap_or_default());
    code.contains(" main(") || code.contains(" main (")
}

/// Each `main` with all files that have none, and then alone, as when it includes the others.
fn c_family(own: &[&Source], all: &[Source]) -> Project {
    let is_c = own.iter().all(|it| it.path.ends_with(".c"));
    let (mains, parts): (Vec<&Source>, Vec<_>) =
        own.iter().partition(|it| it.text.lines().any(begins_main));
    let headers = all.iter().filter(|it| files::has_ending(Path::new(&it.path), &["h", "hpp"]));
    let includes = headers
        .filter_map(|it| Some(format!(" -I {}", shell_word(it.path.rsplit_once('/')?.0))))
        .unique()
        .join("");
    let is_for_windows = all.iter().any(|it| it.has(&["<conio.h>", "indows.h>"]));
    let includes =
        if is_for_windows { format!("{includes} -idirafter {FOLDER}") } else { includes };
    let compiler = if is_c { "cc -w -fcommon" } else { "c++ -w" };
    let compile = |sources: &[&Source]| {
        format!(
            "{compiler}{includes} -o {FOLDER}/program {} -lm",
            sources.iter().map(|it| it.word()).join(" ")
        )
    };
    let builds = mains
        .iter()
        .take(MOST_CONSOLES)
        .flat_map(|main| [compile(&[&[*main], &parts[..]].concat()), compile(&[main])]);
    let mut builds = builds.chain(mains.is_empty().then(|| compile(own))).unique().collect_vec();
    // A library does not matter to a program that never reaches the calls to it.
    builds.push(format!("{} -ffunction-sections -Wl,--gc-sections", builds[0]));
    compiled(if is_c { "C" } else { "C++" }, builds)
}

fn compiled(language: &'static str, builds: Vec<String>) -> Project {
    let consoles = builds.iter().take(1).map(|_| format!("./{FOLDER}/program")).collect();
    Project { language, builds, consoles, ..Project::default() }
}
