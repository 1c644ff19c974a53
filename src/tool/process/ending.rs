//! How a program ended, in words that its author can act on.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A program that was run to its end.
#[derive(Debug, Clone)]
pub struct Finished {
    pub ending: Ending,
    /// The start and end of both streams, safe to show.
    pub output: String,
}

/// Shown as the rest of a sentence: "the build {ending}".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    TimedOut(Duration),
    /// It went over this limit of its sandbox: "64 processes".
    Exceeded(String),
    /// The system refused to run the file, for this reason.
    NotStarted(String),
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signalled(signal);
        }
        Self::Exited(status.code().unwrap_or(-1))
    }
}

impl Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(126) => write!(out, "exited with code 126 (a file is not executable)"),
            Self::Exited(127) => write!(out, "exited with code 127 (a command was not found)"),
            Self::Exited(code) => match signal_name(code.saturating_sub(128)) {
                Some(name) => write!(out, "exited with code {code}, a shell's way to say {name}"),
                None => write!(out, "exited with code {code}"),
            },
            Self::Signalled(signal) => match signal_name(*signal) {
                Some(name) => write!(out, "was killed by {name}"),
                None => write!(out, "was killed by signal {signal}"),
            },
            Self::TimedOut(limit) => write!(out, "did not finish within {} s", limit.as_secs_f64()),
            Self::Exceeded(limit) => write!(out, "was stopped for going over the limit of {limit}"),
            Self::NotStarted(reason) => write!(out, "could not be started: {reason}"),
        }
    }
}

/// The name of a signal, with its usual cause.
#[cfg(unix)]
fn signal_name(signal: i32) -> Option<String> {
    let name = signal_hook::low_level::signal_name(signal)?;
    let cause = match signal {
        libc::SIGSEGV => {
            "segmentation fault: look for an index out of range, a bad pointer or endless recursion"
        }
        libc::SIGBUS => "bus error: look for a bad pointer",
        libc::SIGABRT => "aborted: look for a failed assertion or an uncaught exception",
        libc::SIGFPE => "arithmetic error: look for a division or remainder by zero",
        libc::SIGILL | libc::SIGTRAP => "look for a function that ends without returning its value",
        libc::SIGKILL => "the system does this when memory runs out",
        _ => return Some(name.to_owned()),
    };
    Some(format!("{name} ({cause})"))
}

#[cfg(not(unix))]
fn signal_name(_signal: i32) -> Option<String> {
    None
}
