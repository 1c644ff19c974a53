//! A command to run, and where.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::child::Child;
use super::driver::ProcessDriver;
use super::log::Log;
use super::shell::{SHELL_WORDS, called_programs, names_a_program};
use super::{Ending, Event, Finished, Sandbox};
use crate::base::error::{Error, Result, nearest};
use crate::base::text::shell_word;
use crate::engine::Driver;
use crate::engine::protocol::Hello;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Launch {
    /// The program and its arguments; never empty.
    words: Vec<String>,
    #[serde(skip)]
    folder: Option<PathBuf>,
    #[serde(skip)]
    shell_line: Option<String>,
    pub(super) sandbox: Option<Sandbox>,
    /// User and group id.
    pub(super) user: Option<(u32, u32)>,
    #[serde(skip)]
    pub(super) alarm: Option<PathBuf>,
}

impl Launch {
    /// A command such as `--engine` takes: split as a shell would, and run in the current folder.
    pub fn split(command: &str) -> Result<Self> {
        // On Windows a backslash separates folders.
        let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
        let words = shell_words::split(&escaped).map_err(|_| {
            Error::new(format!("the command `{command}` has a quote that is never closed"))
                .help("close the quote, or put a backslash before it")
        })?;
        let program = words.first().filter(|word| !word.is_empty()).ok_or_else(|| {
            Error::new("the engine's command is empty")
                .help("give the command that starts it, such as \"python3 adapter.py\"")
        })?;
        if find_program(program).is_none() {
            return Err(cannot_run(program, command));
        }
        Ok(Self { words, folder: None, shell_line: None, sandbox: None, user: None, alarm: None })
    }

    /// A shell line of an assignment, run in `folder`.
    pub fn shell(line: &str, folder: &Path) -> Self {
        let line = line.trim();
        let words = shell_words::split(line).unwrap_or_default();
        let first = words.first().map_or(":", String::as_str);
        // Without a shell in between, a signal is reported as itself.
        let simple = !line.contains([';', '&', '|', '(', '\n']) && names_a_program(first);
        let words = match (cfg!(windows), simple) {
            (true, _) => ["cmd", "/C", line].map(str::to_owned),
            (_, true) => ["/bin/sh", "-c", &format!("exec {line}")].map(str::to_owned),
            (_, false) => ["/bin/sh", "-c", line].map(str::to_owned),
        };
        let (folder, shell_line) = (Some(folder.to_owned()), Some(line.to_owned()));
        Self { words: words.into(), folder, shell_line, sandbox: None, user: None, alarm: None }
    }

    pub fn contained(self, sandbox: Sandbox) -> Self {
        let programs = called_programs(self.shell_line.as_deref().unwrap_or_default());
        Self { sandbox: Some(sandbox.equipped(&programs)), ..self }
    }

    /// For root on a system that has no sandbox: gives the folder to this user, and runs as them.
    /// A sandbox already takes away more than that would, so with one this does nothing.
    pub fn run_as(self, user: u32, group: u32) -> Self {
        Self { user: Some((user, group)), ..self }
    }

    /// On Linux, any `gamespec` that the program starts does nothing but make the file `alarm`.
    pub fn without_gamespec(self, alarm: PathBuf) -> Self {
        Self { alarm: Some(alarm), ..self }
    }

    /// A program that the shell line calls by name or full path and that is not installed. Only the line and
    /// `PATH` decide this, so a submission cannot make its own failure look like the machine's.
    pub fn missing_tool(&self) -> Option<String> {
        let line = self.shell_line.as_ref().filter(|line| !line.contains("PATH="))?;
        let called = called_programs(line).into_iter();
        let installed = |word: &String| word.starts_with('/') || !word.contains('/');
        called.filter(installed).find(|word| find_program(word).is_none())
    }

    /// The program as an engine. It starts at the first request, and ends when this is dropped.
    pub fn engine(&self, hello: Hello, timeout: Duration) -> Box<dyn Driver + Send> {
        Box::new(ProcessDriver::new(self.clone(), hello, timeout))
    }

    /// Runs the program to its end, with no input. An error is the machine's fault.
    pub fn finish(&self, limit: Duration) -> Result<Finished> {
        let mut child = Child::spawn(self).map_err(Error::new)?;
        child.close_input();
        let (started, mut log) = (Instant::now(), Log::default());
        let ending = loop {
            let left = limit.saturating_sub(started.elapsed());
            match child.next(left) {
                Event::Ended(ending) => break ending.map_err(Error::new)?,
                _ if left.is_zero() => break Ending::TimedOut(limit),
                Event::Printed { stdout, stderr } => log.push(&[stdout, stderr].concat()),
                Event::Quiet => {}
            }
        };
        Ok(Finished { ending, output: log.take() })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }
}

/// The folders of `PATH`.
pub(super) fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

pub(super) fn find_program(program: &str) -> Option<PathBuf> {
    let folders = if program.contains('/') { vec![PathBuf::new()] } else { search_path() };
    let names = [program.to_owned(), format!("{program}{}", env::consts::EXE_SUFFIX)];
    let candidates = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    candidates.into_iter().find(|path| is_executable(path))
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
        return false;
    }
    path.is_file()
}

fn cannot_run(program: &str, command: &str) -> Error {
    let path = Path::new(program);
    let interpreter = match path.extension().and_then(|extension| extension.to_str()) {
        Some("py") => Some("python3"),
        Some("js" | "mjs" | "cjs") => Some("node"),
        Some("jar") => Some("java -jar"),
        Some("java") => Some("java"),
        Some("sh") => Some("sh"),
        _ => None,
    };
    let (problem, help) = if path.is_dir() {
        ("is a folder", "give the command that starts the engine inside it".to_owned())
    } else if let Some(interpreter) = interpreter.filter(|_| path.is_file()) {
        ("cannot be run by itself", format!("try \"{interpreter} {command}\""))
    } else if is_executable(path) {
        ("is not on PATH", format!("for the file in this folder, write \"./{command}\""))
    } else if path.is_file() {
        let word = shell_word(program);
        ("is not executable", format!("compile it first, or run `chmod +x {word}` for a script"))
    } else if program.contains('=') {
        ("was not found", format!("to set a variable, write \"env {command}\""))
    } else if SHELL_WORDS.contains(&program) {
        ("needs a shell", format!("try \"sh -c {}\"", shell_word(command)))
    } else {
        ("was not found", suggest_program(path))
    };
    Error::new(format!("the engine's program `{program}` {problem}")).help(help)
}

fn suggest_program(path: &Path) -> String {
    let folder = path.parent().unwrap_or(path);
    let on_path = folder.as_os_str().is_empty();
    let folders = if on_path { search_path() } else { vec![folder.to_owned()] };
    let entries = folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    let names: Vec<String> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Among thousands of programs, something is always a little alike.
    let near = nearest(&name, &names).filter(|near| strsim::damerau_levenshtein(&name, near) <= 2);
    match near {
        Some(near) => format!("did you mean `{}`?", folder.join(near).display()),
        None if on_path => "check its spelling, and that it is installed and on PATH".to_owned(),
        None => "check the path, and build the engine first if it is compiled".to_owned(),
    }
}
