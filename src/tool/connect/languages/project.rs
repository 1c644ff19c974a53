//! What there is to try in one language of a project.

use std::path::Path;

use serde_json::Value;

use super::source::{Source, identifiers};
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Call, FOLDER};

pub const MOST_CONSOLES: usize = 3;
pub const MOST_MODULES: usize = 12;
pub const COMPUTER: &str = "ai bot computer cpu minimax minmax";
#[rustfmt::skip]
pub const SIGNS_OF_A_WINDOW: [&str; 19] = [
    "pygame", "tkinter", "Tkinter", "PyQt", "import turtle", "javax.swing", "javafx.", "document.",
    "addEventListener", "socket.io", "PySide", "import curses", "from kivy", "Flask(", "StdDraw.", "HttpServlet",
    "$(\"", "$('", "import android",
];

/// In Swing or Qt, JavaFX, tkinter and a web page, as `plain` words.
const DISABLINGS: [&str; 5] = [
    " set enabled false ",
    " set disable true ",
    " state disabled ",
    " tk disabled ",
    " disabled true ",
];

/// What may start a game at the keyboard.
#[derive(Clone, PartialEq)]
pub struct Program {
    /// A shell line.
    pub run: String,
    /// That without our own flags and paths, for messages.
    pub name: String,
}

impl Program {
    /// The `command` begins with the `tool`, or with what it needs.
    pub fn new(tool: &str, command: &str, target: &str) -> Self {
        Self { run: format!("{command} {target}"), name: format!("{tool} {target}") }
    }

    pub fn with(&self, arguments: &str) -> Self {
        Self::new(&self.name, &self.run, arguments)
    }
}

#[derive(Default)]
pub struct Project {
    pub language: &'static str,
    /// Shell lines, of which the first that works is taken.
    pub builds: Vec<String>,
    /// The likeliest first.
    pub consoles: Vec<Program>,
    /// The line that starts the language's host, and the modules that it can load.
    pub host: Option<String>,
    pub modules: Vec<String>,
    /// As `builds`, where the host needs others.
    pub host_builds: Vec<String>,
    pub sources: Vec<Source>,
    /// All of those.
    pub text: String,
    /// What that may call the two sides on a grid.
    pub sides: Vec<[Value; 2]>,
    /// What a person should know about the choice of files.
    pub doubts: Vec<String>,
}

impl Project {
    /// Whether its classes are played through a window or a keyboard, which may hold some rules.
    pub fn has_a_caller(&self) -> bool {
        !self.consoles.is_empty() || SIGNS_OF_A_WINDOW.iter().any(|sign| self.text.contains(sign))
    }

    /// Whether the member at the end of `path` is used by other code than its class's, with `sign` after it.
    pub fn uses_from_outside(&self, path: &str, sign: &str) -> bool {
        is_used_from_outside(&self.text, path, sign)
    }

    /// The same for other files than that of the `maker`.
    pub fn uses_past(&self, maker: &Call, path: &str, sign: &str) -> bool {
        let own = self.source_of(maker).map(|it| &it.path);
        let mut others = self.sources.iter().filter(|it| own.is_some_and(|own| *own != it.path));
        others.any(|it| is_used_from_outside(&it.text, path, sign))
    }

    /// The file that holds a `call`'s function.
    pub fn source_of(&self, call: &Call) -> Option<&Source> {
        let mut names = call.first()?.as_str()?.split('.');
        let module = names.next()?;
        if !self.is_one_module() {
            return self.sources.iter().find(|it| Path::new(it.stem()).ends_with(module));
        }
        let class = names.next()?;
        let signs = [format!(" {class}::"), format!("class {class}"), format!("struct {class}")];
        signs.iter().find_map(|sign| self.sources.iter().find(|it| it.has(&[sign])))
    }

    /// Whether another file names that one.
    pub fn uses(&self, call: &Call) -> bool {
        self.source_of(call).is_none_or(|own| {
            let others = self.sources.iter().filter(|it| it.name() != own.name());
            others.flat_map(|it| identifiers(&it.text)).any(|word| word == own.name())
        })
    }

    /// Whether only a computer player's files name a function, which then is its own copy of a rule.
    pub fn is_the_computers(&self, path: &str) -> bool {
        let name = path.rsplit('.').next().unwrap_or(path);
        let (its, others): (Vec<_>, Vec<_>) =
            self.sources.iter().partition(|it| has_any(&plain(it.name()), COMPUTER));
        let names = |it: &&Source| identifiers(&it.text).any(|word| word == name);
        self.is_one_module()
            && !others.is_empty()
            && its.iter().any(names)
            && !others.iter().any(names)
    }

    /// As in C and C++, where a path does not tell the file.
    fn is_one_module(&self) -> bool {
        !self.host_builds.is_empty()
    }

    pub fn disables_buttons(&self) -> bool {
        let windows = self.sources.iter().filter(|it| it.has(&SIGNS_OF_A_WINDOW));
        windows.map(|it| plain(&it.text)).any(|text| DISABLINGS.iter().any(|it| text.contains(it)))
    }

    pub fn has_a_computer_player(&self) -> bool {
        has_any(&plain(&self.text), &format!("{COMPUTER} random"))
    }
}

fn is_used_from_outside(text: &str, path: &str, sign: &str) -> bool {
    let member = path.rsplit('.').next().unwrap_or(path);
    text.match_indices(member).any(|(at, _)| {
        let (before, after) = (&text[..at], text[at + member.len()..].trim_start());
        let owner = before.strip_suffix('.').or(before.strip_suffix("->"));
        after.starts_with(sign)
            && !after.starts_with("==")
            && owner.is_some_and(|it| !it.ends_with("self") && !it.ends_with("this"))
    })
}

/// Where not all can be loaded, the rules are likelier in a file that opens no window.
pub fn in_loading_order<'a>(own: &[&'a Source]) -> Vec<&'a Source> {
    let mut all = own.to_vec();
    all.sort_by_cached_key(|it| own.len() > MOST_MODULES && it.has(&SIGNS_OF_A_WINDOW));
    all
}

pub fn compiled(language: &'static str, builds: Vec<String>) -> Project {
    let program = Program { run: format!("./{FOLDER}/program"), name: "./program".to_owned() };
    let consoles = Vec::from_iter((!builds.is_empty()).then_some(program));
    Project { language, builds, consoles, ..Project::default() }
}
