//! How much time, memory and disk a submission may use.

use std::time::Duration;

use super::values::{seconds, whole_number};
use crate::base::error::Result;
use crate::base::yaml::Node;
use crate::tool::process;

const KEYS: &[&str] =
    &["memory_mib", "processes", "file_mib", "disk_mib", "build_seconds", "run_seconds"];

const BUILD_TIME: Duration = Duration::from_secs(120);
const RUN_TIME: Duration = Duration::from_secs(600);
/// A run has at least room for this many time-outs, so that one endless loop does not cost the
/// scenarios that come after it.
const TIMEOUTS_IN_A_RUN: u32 = 300;

#[derive(Clone, Copy)]
pub struct Limits {
    pub sandbox: process::Limits,
    pub build: Duration,
    /// For each of the public scenarios, the search and the hidden scenarios.
    pub run: Duration,
}

impl Limits {
    pub(super) fn read(node: Option<&Node>, timeout: Duration) -> Result<Self> {
        let keys = node.map(|node| node.keys("`limits`", KEYS)).transpose()?;
        let get = |key| keys.as_ref()?.get(key);
        let size = |key, usual| get(key).map_or(Ok(usual), |node| whole_number(node, 1));
        let time = |key, usual| get(key).map_or(Ok(usual), seconds);
        let usual = process::Limits::default();
        Ok(Self {
            sandbox: process::Limits {
                memory_mib: size("memory_mib", usual.memory_mib)?,
                processes: size("processes", usual.processes)?,
                file_mib: size("file_mib", usual.file_mib)?,
                disk_mib: size("disk_mib", usual.disk_mib)?,
            },
            build: time("build_seconds", BUILD_TIME)?,
            run: time("run_seconds", RUN_TIME.max(timeout * TIMEOUTS_IN_A_RUN))?,
        })
    }
}
