//! The hosts: for each language a small program that loads a project's code, calls what it is told
//! to, and lists the values that it can reach. All judgement is on this side.

use std::path::Path;
use std::time::Duration;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Call, FOLDER, filled, inner};
use crate::base::error::Result;
use crate::base::files;
use crate::engine::EngineError;
use crate::tool::process::{Launch, Peer, START_LIMIT};

const WINDOWS: &str = include_str!("hosts/gamespec_windows.py");
const FILES: [(&str, &str); 25] = [
    ("host.py", include_str!("hosts/host.py")),
    ("gamespec_windows.py", WINDOWS),
    ("sitecustomize.py", "import gamespec_windows\n"),
    ("native/host.py", include_str!("hosts/native/host.py")),
    ("native/calls.py", include_str!("hosts/native/calls.py")),
    ("native/memory.py", include_str!("hosts/native/memory.py")),
    ("native/symbols.py", include_str!("hosts/native/symbols.py")),
    ("native/library.py", include_str!("hosts/native/library.py")),
    ("native/guard.cpp", include_str!("hosts/native/guard.cpp")),
    ("host.cjs", include_str!("hosts/host.cjs")),
    ("GamespecHost.java", include_str!("hosts/GamespecHost.java")),
    ("android/util/Log.java", include_str!("hosts/java/Log.java")),
    ("javafx/scene/paint/Color.java", include_str!("hosts/java/Color.java")),
    ("javafx/util/Pair.java", include_str!("hosts/java/Pair.java")),
    ("keyboard.cjs", include_str!("hosts/keyboard.cjs")),
    ("colours.cjs", include_str!("hosts/colours.cjs")),
    ("colorama.py", include_str!("hosts/colours.py")),
    ("termcolor.py", include_str!("hosts/colours.py")),
    ("conio.h", include_str!("hosts/conio.h")),
    // Visual Studio makes these, and they bring little but `stdio.h`.
    ("stdafx.h", "#include <stdio.h>\n"),
    ("pch.h", ""),
    ("mmsystem.h", ""),
    ("windows.h", include_str!("hosts/windows.h")),
    ("Windows.h", include_str!("hosts/windows.h")),
    (".gitignore", "*\n"),
];

/// How the names begin of results that are only arguments.
const PART: &str = "argument_";
const MOST_FLAGS: usize = 4;

pub struct Host {
    pub peer: Peer,
    pub limit: Duration,
}

/// Values with their paths, the nearest first. An object's own is an identity such as `@3`, and a
/// list has a `length` too.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<(String, Value)>")]
pub struct Leaves(pub IndexMap<String, Value>);

#[derive(Default, Deserialize)]
pub struct Called {
    pub printed: String,
    /// The exception, and the project's lines that led to it.
    pub raised: Option<String>,
    /// Whether the project's own code raised it, as opposed to the language.
    pub is_deliberate: bool,
}

#[derive(Default, Deserialize)]
pub struct Members {
    pub callables: Vec<Callable>,
    /// The first two values of each enumeration, as arguments.
    pub enums: Vec<[Value; 2]>,
    /// Why it cannot be loaded.
    pub error: Option<String>,
}

/// Its name, and its type in a language that has them.
pub type Parameter = (String, String);

#[derive(Clone, Default, Deserialize)]
pub struct Callable {
    pub path: String,
    /// Its path in the module that defines it, where others may import it.
    pub origin: Option<String>,
    pub is_public: bool,
    pub is_class: bool,
    /// Those without a default.
    pub parameters: Vec<Parameter>,
    /// Where some are those of other calls: its own arguments, with a slot for each parameter.
    #[serde(skip)]
    pub template: Vec<Value>,
}

#[derive(Deserialize)]
struct Answer<T> {
    value: T,
}

/// Writes the hosts into a project, with stand-ins for its keyboard and colours, before its build.
pub fn install(project: &Path) -> Result<()> {
    FILES.iter().try_for_each(|(name, text)| files::write(&project.join(FOLDER).join(name), text))
}

/// For what Python or Java imports by this `name`: in a file of its own, or as it only draws.
pub fn has_a_stand_in(name: &str) -> bool {
    let files = ["py", "java"].map(|ending| format!("{}.{ending}", name.replace('.', "/")));
    WINDOWS.contains(&format!("\"{name}\""))
        || FILES.iter().any(|it| files.iter().contains(&it.0.to_owned()))
}

impl Callable {
    pub fn slot(parameter: usize) -> Value {
        format!("#{parameter}").into()
    }

    /// With an argument for each parameter.
    pub fn call(&self, arguments: impl IntoIterator<Item = Value>) -> Call {
        let mut arguments = Vec::from_iter(arguments);
        if !self.template.is_empty() {
            let given = |it: &Value| (0..arguments.len()).find(|at| Self::slot(*at) == *it);
            arguments = filled(&self.template, &|it| Some(arguments[given(it)?].clone()));
        }
        [self.path.as_str().into()].into_iter().chain(arguments).collect()
    }
}

impl Leaves {
    pub fn get(&self, path: &str) -> Option<&Value> {
        self.0.get(path)
    }

    /// Also a letter of a text, as `game.board.4`.
    pub fn cell(&self, path: &str) -> Option<Value> {
        self.get(path).cloned().or_else(|| {
            let (text, at) = path.rsplit_once('.')?;
            let text = self.get(text)?.as_str().filter(|it| !it.starts_with('@'))?;
            Some(text.chars().nth(at.parse().ok()?)?.to_string().into())
        })
    }

    /// The board at these `paths`, or else the one that leads to no place.
    pub fn board<'a>(
        &self,
        paths: &'a [String],
        marks: Option<&[Value; 2]>,
    ) -> Result<Vec<i64>, &'a String> {
        let number = |path: &String| match (marks, self.cell(path)) {
            (None, seeds) => seeds?.as_i64(),
            (Some(marks), held) => {
                // A cell may be missing, as in a column that grows, but not the list of them.
                let names = path.split('.').take_while(|it| it.parse::<u8>().is_err()).take(2);
                let holder = names.collect::<Vec<_>>().join(".");
                held.as_ref().or_else(|| self.get(&holder))?;
                let seat = marks.iter().position(|mark| Some(mark) == held.as_ref());
                Some(seat.map_or(0, |seat| seat as i64 + 1))
            }
        };
        paths.iter().map(|path| number(path).ok_or(path)).collect()
    }

    /// A winning line may be given marks of its own. So each cell of the `board` that has no side's
    /// mark, and is not as it was in the `opening`, gets that of the `mover`.
    pub fn unpaint(&self, board: &mut [i64], (opening, paths): (&Self, &[String]), mover: usize) {
        for (cell, path) in board.iter_mut().zip(paths) {
            if *cell == 0 && self.cell(path) != opening.cell(path) {
                *cell = mover as i64 + 1;
            }
        }
    }

    /// A cell may have one flag for being taken, and another for its side. So each item of a list that
    /// has several gets `flags`, with a bit for each.
    fn join_flags(&mut self) {
        let flags = self.0.iter().filter_map(|(path, value)| {
            let (owner, _) = path.rsplit_once('.').filter(|it| it.0.ends_with(char::is_numeric))?;
            Some((owner, u64::from(value.as_bool()?)))
        });
        let joined = |(owner, all): (&str, Vec<u64>)| {
            let number = all.iter().fold(0, |bits, bit| bits << 1 | bit);
            (2..=MOST_FLAGS).contains(&all.len()).then(|| (format!("{owner}.flags"), number.into()))
        };
        let owners = flags.into_group_map().into_iter().sorted();
        let all = owners.filter_map(joined).collect_vec();
        self.0.extend(all);
    }

    /// By the last move.
    pub fn printed(&self) -> &str {
        self.get("printed").and_then(Value::as_str).unwrap_or_default()
    }
}

impl From<Vec<(String, Value)>> for Leaves {
    fn from(pairs: Vec<(String, Value)>) -> Self {
        Self(pairs.into_iter().collect())
    }
}

/// Whether `path` is `root`, or leads through it.
pub fn is_under(path: &str, root: &str) -> bool {
    path.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Where the result of a question is found: `winner()` for `game.winner`.
pub fn result_name(call: &Call) -> String {
    let path = call.first().and_then(Value::as_str).unwrap_or_default();
    format!("{}()", path.rsplit('.').next().unwrap_or(path))
}

impl Host {
    pub fn new(launch: &Launch, limit: Duration) -> Self {
        Self { peer: Peer::new(launch.clone().without_pauses()), limit }
    }

    /// Forgets all results, and the project's code too, which may keep a game of its own.
    pub fn reset(&mut self) -> Result<(), EngineError> {
        self.peer.ask::<Answer<IgnoredAny>>("reset", [], self.limit.max(START_LIMIT)).map(drop)
    }

    /// Of a module or an object.
    pub fn members(&mut self, path: &str) -> Result<Members, EngineError> {
        self.ask("members", [("path", path.into())])
    }

    /// Keeps the result under `name`. If that is `result` and holds a new game, it becomes `game`.
    /// Calls among the arguments are made first, and one that raises an exception is the last.
    pub fn call(&mut self, call: &[Value], name: &str) -> Result<Called, EngineError> {
        let mut call = call.to_vec();
        for (at, argument) in call.iter_mut().enumerate() {
            let Some(inner) = inner(argument) else { continue };
            let own = format!("{}{at}", if name.starts_with(PART) { name } else { PART });
            let called = self.call(inner, &own)?;
            if called.raised.is_some() {
                return Ok(called);
            }
            *argument = format!("${own}").into();
        }
        self.ask("call", [("call", call.into()), ("name", name.into())])
    }

    /// All that can be reached from the results.
    pub fn look(&mut self) -> Result<Leaves, EngineError> {
        let mut leaves: Leaves = self.ask("look", [])?;
        leaves.0.retain(|path, _| !path.starts_with(PART));
        leaves.join_flags();
        Ok(leaves)
    }

    fn ask<T: for<'de> Deserialize<'de>, const N: usize>(
        &mut self,
        op: &'static str,
        fields: [(&'static str, Value); N],
    ) -> Result<T, EngineError> {
        self.peer.ask::<Answer<T>>(op, fields, self.limit).map(|answer| answer.value)
    }
}
