//! Measures a contained program against its limits.
//!
//! The kernel's own limits will not do: the one on memory breaks Java and Node, the one on
//! processes counts all of a user's and spares root, and there is none on a folder's size.

use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use walkdir::WalkDir;

use super::Limits;
use crate::base::files::entries;
use crate::tool::process::programs::process_ids;

const SHORTEST_PAUSE: Duration = Duration::from_millis(19);
const DISK_PAUSE: Duration = Duration::from_millis(200);
const THREADS_PER_PROCESS: u64 = 16;
/// What even an empty file counts as, so that their number is limited too.
const BLOCK: u64 = 4096;

pub struct Meter {
    subject: Arc<Subject>,
    measured: Instant,
    was_over_memory: bool,
}

struct Subject {
    group: Pid,
    limits: Limits,
    folders: Vec<PathBuf>,
    /// Set by a thread of its own, as a folder can take long to walk.
    disk_verdict: OnceLock<String>,
}

impl Meter {
    pub fn new(group: Pid, limits: Limits, folders: Vec<PathBuf>) -> Self {
        let subject = Arc::new(Subject { group, limits, folders, disk_verdict: OnceLock::new() });
        let watched = Arc::clone(&subject);
        thread::spawn(move || {
            loop {
                let started = Instant::now();
                if let Some(limit) = watched.disk_exceeded() {
                    return watched.disk_verdict.set(limit);
                }
                thread::sleep(DISK_PAUSE.max(started.elapsed() * 4));
            }
        });
        Self { subject, measured: Instant::now(), was_over_memory: false }
    }

    /// The limit that the program has gone over, if any.
    pub fn exceeded(&mut self) -> Option<String> {
        if self.measured.elapsed() < SHORTEST_PAUSE {
            return None;
        }
        self.measured = Instant::now();
        let limits = self.subject.limits;
        let members: Vec<_> =
            self.subject.members().take(limits.processes.saturating_add(1) as usize).collect();
        if members.len() as u64 > limits.processes {
            return Some(format!("{} processes", limits.processes));
        }
        let statuses: Vec<_> = members.iter().filter_map(|member| status(member)).collect();
        let total = |name| statuses.iter().filter_map(|status| field(status, name)).sum::<u64>();
        if total("Threads:") > most_threads(limits) {
            return Some(format!("{} threads", most_threads(limits)));
        }
        let kib: u64 = ["RssAnon:", "RssShmem:", "VmSwap:", "VmPTE:"].map(total).iter().sum();
        // Once is not enough: a process that starts another is counted double for a moment.
        let is_over = kib >> 10 > limits.memory_mib;
        if std::mem::replace(&mut self.was_over_memory, is_over) && is_over {
            return Some(format!("{} MiB of memory", limits.memory_mib));
        }
        self.subject.disk_verdict.get().cloned()
    }

    pub fn disk_exceeded(&self) -> Option<String> {
        self.subject.disk_exceeded()
    }
}

impl Subject {
    /// The `/proc` folder of each of its processes.
    fn members(&self) -> impl Iterator<Item = PathBuf> {
        let ids = process_ids().map(Pid::as_raw_pid).filter(|id| is_in_group(*id, self.group));
        ids.map(|id| PathBuf::from(format!("/proc/{id}")))
    }

    fn disk_exceeded(&self) -> Option<String> {
        let disk_limit = format!("{} MiB of files", self.limits.disk_mib);
        let walked = self
            .folders
            .iter()
            .flat_map(WalkDir::new)
            .map(|entry| fs::symlink_metadata(entry?.path()));
        // A deleted file takes room for as long as it is open.
        let open = self.members().flat_map(|member| entries(&member.join("fd")));
        let deleted = open
            .filter_map(|link| fs::metadata(link).ok())
            .filter(|file: &Metadata| file.is_file() && file.nlink() == 0);
        let (mut seen, mut bytes) = (BTreeSet::new(), 0);
        for file in walked.chain(deleted.map(Ok)) {
            let file = match file.map_err(|error| error.kind()) {
                Ok(file) => file,
                Err(ErrorKind::PermissionDenied | ErrorKind::InvalidFilename) => {
                    return Some(disk_limit + " (a folder could not be measured)");
                }
                Err(_) => continue,
            };
            if file.is_file() && file.len() >> 20 >= self.limits.file_mib {
                return Some(file_limit(self.limits));
            }
            let is_new = file.nlink() == 1 || seen.insert(file.ino());
            bytes += BLOCK.max(if is_new { file.blocks() * 512 } else { 0 });
            if bytes >> 20 > self.limits.disk_mib {
                return Some(disk_limit);
            }
        }
        None
    }
}

pub fn file_limit(limits: Limits) -> String {
    format!("{} MiB in one file", limits.file_mib)
}

pub fn most_threads(limits: Limits) -> u64 {
    limits.processes.max(Limits::default().processes).saturating_mul(THREADS_PER_PROCESS)
}

/// A process whose first thread has ended shows its memory only under its other threads.
fn status(process: &Path) -> Option<String> {
    let read = |folder: &Path| {
        let status = String::from_utf8_lossy(&fs::read(folder.join("status")).ok()?).into_owned();
        field(&status, "RssAnon:").map(|_| status)
    };
    read(process).or_else(|| entries(&process.join("task")).find_map(|thread| read(&thread)))
}

fn field(status: &str, name: &str) -> Option<u64> {
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

pub fn is_in_group(id: i32, group: Pid) -> bool {
    // SAFETY: it takes and returns plain numbers. rustix's version cannot return a kernel thread's 0.
    unsafe { libc::getpgid(id) == group.as_raw_pid() }
}
