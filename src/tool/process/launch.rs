//! A command to run, and where.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::Sandbox;
use super::programs::{cannot_run, find_program};
use super::shell::{called_programs, names_a_program};
use crate::base::error::{Error, Result};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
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
    pub(super) skips_pauses: bool,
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
        Ok(Self { words, ..Self::default() })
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
        Self { words: words.into(), folder, shell_line, ..Self::default() }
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

    /// On Linux its `sleep` returns at once, since nobody watches the seeds drop.
    pub fn without_pauses(self) -> Self {
        Self { skips_pauses: true, ..self }
    }

    /// A program that the shell line calls by name or full path and that is not installed. Only the line and
    /// `PATH` decide this, so a submission cannot make its own failure look like the machine's.
    pub fn missing_tool(&self) -> Option<String> {
        let line = self.shell_line.as_ref().filter(|line| !line.contains("PATH="))?;
        let called = called_programs(line).into_iter();
        let installed = |word: &String| word.starts_with('/') || !word.contains('/');
        called.filter(installed).find(|word| find_program(word).is_none())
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
