//! Runs the real binary in a scratch folder.

// Each test binary uses its own share of this.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gamespec");

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An `--engine` command for the reference engine: `reference("mancala --fault no-sweep")`.
pub fn reference(arguments: &str) -> String {
    format!("'{BINARY}' engine {arguments}")
}

/// For cargo in a crate that depends on gamespec. It gets gamespec's own target folder, so that
/// dependencies build once.
pub fn downstream_cargo() -> [(&'static str, &'static str); 4] {
    let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/..");
    [
        ("CARGO_TARGET_DIR", target),
        ("CARGO_PROFILE_DEV_DEBUG", "0"),
        ("CARGO_INCREMENTAL", "0"),
        ("RUST_BACKTRACE", "0"),
    ]
}

/// Runs `gamespec` in an empty folder.
pub fn gamespec<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Ran {
    Scratch::new().gamespec(arguments)
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("gamespec-test").tempdir().unwrap())
    }

    /// A scratch folder holding copies of these files and folders of the repository.
    pub fn with(paths: &[&str]) -> Self {
        let scratch = Self::new();
        paths.iter().for_each(|path| copy(&repository(path), &scratch.path(path)));
        scratch
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// `program`, set to run in this folder with the `gamespec` under test first on its PATH.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let ours = Path::new(BINARY).parent().unwrap().to_owned();
        let path =
            std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&inherited)));
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("PATH", path.unwrap()).stdin(Stdio::null());
        for name in ["CI", "CLICOLOR_FORCE", "NO_COLOR", "GITHUB_STEP_SUMMARY", "INSTA_UPDATE"] {
            command.env_remove(name);
        }
        command
    }

    pub fn gamespec<S: AsRef<OsStr>>(&self, arguments: impl IntoIterator<Item = S>) -> Ran {
        Ran::of(self.command(BINARY).args(arguments))
    }
}

/// Copies a file or folder, without build products.
pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            if !["target", "build", "node_modules", "__pycache__"].iter().any(|made| name == *made)
            {
                copy(&from.join(&name), &to.join(&name));
            }
        }
    } else {
        fs::copy(from, to).unwrap_or_else(|error| panic!("{}: {error}", from.display()));
    }
}

/// What a finished command did.
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.both());
        self
    }

    /// Asserts that `text` is on either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.both().contains(text), "{text:?} is missing from:\n{}", self.both());
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.both().contains(text), "{text:?} is in:\n{}", self.both());
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error} in:\n{}", self.both()))
    }

    pub fn both(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

/// The faults of a JSON report's diagnosis, each as `ID` or `ID@SEAT`.
pub fn fault_ids(diagnosis: &Value) -> Vec<String> {
    let id = |fault: &Value| {
        let parts = [&fault["id"], &fault["seat"]].into_iter().filter_map(Value::as_str);
        parts.collect::<Vec<_>>().join("@")
    };
    diagnosis["faults"].as_array().unwrap().iter().map(id).collect()
}
