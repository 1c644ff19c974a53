//! Tests that need another toolchain. Without it they show as ignored, unless
//! `GAMESPEC_REQUIRE_TOOLS` is set, as it is in CI.

#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod arena;
mod cannon;
#[cfg(target_os = "linux")]
mod connect;
#[cfg(target_os = "linux")]
mod connect_courses;
#[cfg(target_os = "linux")]
mod connect_folders;
mod connect_grids;
#[cfg(target_os = "linux")]
mod connect_habits;
#[cfg(target_os = "linux")]
mod connect_misreadings;
#[cfg(target_os = "linux")]
mod connect_native;
#[cfg(target_os = "linux")]
mod connect_objects;
#[cfg(target_os = "linux")]
mod connect_parts;
#[cfg(target_os = "linux")]
mod connect_screens;
mod docs;
#[cfg(unix)]
mod gradescope;
mod grading;
mod kits;
mod options;
mod own_game;
mod platforms;
mod process;
mod tap;
mod war;
mod web;

use std::collections::BTreeMap;
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;

use libtest_mimic::{Arguments, Trial};

/// A need: this build of gamespec would run on Gradescope's system.
const CAN_BE_PACKED: &str = concat!(
    "'",
    env!("CARGO_BIN_EXE_gamespec"),
    "' gradescope tests/stored/v1/assignment.yaml --out /dev/null"
);

/// A test with its needs: each is a program on PATH, or a shell line that succeeds when the tool
/// is there, such as `python3 -c 'import pyspiel'`.
fn test(name: impl Into<String>, needs: &[&str], body: impl FnOnce() + Send + 'static) -> Trial {
    let required = std::env::var_os("GAMESPEC_REQUIRE_TOOLS").is_some();
    let ignored = !required && !needs.iter().all(|need| is_met(need));
    let trial = Trial::test(name, || {
        body();
        Ok(())
    });
    trial.with_ignored_flag(ignored)
}

fn is_met(need: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let line = if need.contains(' ') { need.to_owned() } else { format!("command -v {need}") };
    *KNOWN.lock().unwrap().entry(line).or_insert_with_key(|line| {
        let mut probe = Command::new("sh");
        probe.args(["-c", line]).current_dir(support::repository(""));
        let status = probe.stdout(Stdio::null()).stderr(Stdio::null()).status();
        status.is_ok_and(|status| status.success())
    })
}

fn main() -> ExitCode {
    let areas = [
        analysis::tests,
        arena::tests,
        cannon::tests,
        #[cfg(target_os = "linux")]
        connect::tests,
        #[cfg(target_os = "linux")]
        connect_folders::tests,
        connect_grids::tests,
        #[cfg(target_os = "linux")]
        connect_native::tests,
        #[cfg(target_os = "linux")]
        connect_objects::tests,
        #[cfg(target_os = "linux")]
        connect_parts::tests,
        #[cfg(target_os = "linux")]
        connect_screens::tests,
        #[cfg(target_os = "linux")]
        connect_habits::tests,
        #[cfg(target_os = "linux")]
        connect_misreadings::tests,
        #[cfg(target_os = "linux")]
        connect_courses::tests,
        docs::tests,
        #[cfg(unix)]
        gradescope::tests,
        grading::tests,
        kits::tests,
        options::tests,
        own_game::tests,
        platforms::tests,
        process::tests,
        tap::tests,
        war::tests,
        web::tests,
    ];
    let tests = areas.iter().flat_map(|tests| tests()).collect();
    let mut arguments = Arguments::from_args();
    let threads = std::env::var("RUST_TEST_THREADS").ok().and_then(|count| count.parse().ok());
    arguments.test_threads = arguments.test_threads.or(threads);
    libtest_mimic::run(&arguments, tests).exit_code()
}
