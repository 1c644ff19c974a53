//! The supervisor's part in containment: starts a program inside its sandbox, and stays with it.

use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::mpsc;
use std::{fs, io, thread};

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::broker::Broker;
use super::journal::Journal;
use super::meter::{self, Meter};
use super::{Limits, Sandbox, calls, paths, toolchains};
use crate::tool::process::Ending;

/// With less free space than this, a failure is put down to the disk.
const FULL_DISK_BYTES: u64 = 1 << 20;

pub struct Guard {
    sandbox: Sandbox,
    broker: Broker,
    meter: Meter,
}

impl Guard {
    /// `command` must be set to lead a process group, which nothing in the sandbox can then leave.
    pub fn spawn(mut command: Command, sandbox: &Sandbox) -> io::Result<(Child, Self)> {
        let own_folders = sandbox.own_folders().map(|folder| {
            folder
                .canonicalize()
                .map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))
        });
        let own_folders = own_folders.collect::<io::Result<Vec<_>>>()?;
        let mut ruleset = Some(paths::ruleset(sandbox)?);
        let filters = calls::Filters::compile()?;
        let (fixed, limits, home) =
            (filters.fixed.clone(), sandbox.limits, sandbox.temporary.clone());
        let caches = toolchains::package_caches();
        command.env_clear().envs(sandbox.environment.iter().cloned());
        let enter = move || {
            set_limits(limits)?;
            ruleset
                .take()
                .map(|ruleset| ruleset.restrict_self())
                .transpose()
                .map_err(io::Error::other)?;
            drop_privileges()?;
            // Only now: an earlier run may have left links in its home that lead outside.
            toolchains::link_into(&home, &caches);
            fixed
                .iter()
                .try_for_each(|filter| seccompiler::apply_filter(filter))
                .map_err(io::Error::other)
        };
        // SAFETY: at the fork, the only other thread is waiting for `started` and holds no lock.
        // Nothing in `enter` may make a brokered call, since nobody answers before the spawn returns.
        unsafe { command.pre_exec(enter) };
        // A filter binds only the thread that sets it, and that thread's children. So a thread of
        // its own gets us the listener, and leaves this one free to make the calls.
        let (outbox, started) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let _ =
                outbox.send(filters.listen().and_then(|listener| Ok((listener, command.spawn()?))));
            // The program dies with the thread that started it.
            loop {
                thread::park();
            }
        })?;
        let (listener, child) = started.recv().map_err(io::Error::other)??;
        // If the machine runs out of memory all the same, the grader should be the last to go.
        let _ = fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000");
        let group = Pid::from_child(&child);
        let meter = Meter::new(group, limits, own_folders.clone());
        let broker = Broker { listener, group, own_folders, journal: Journal::new(sandbox) };
        Ok((child, Self { sandbox: sandbox.clone(), broker, meter }))
    }

    /// Readable when the program has made a call that needs our answer.
    pub fn as_fd(&self) -> BorrowedFd<'_> {
        self.broker.listener.as_fd()
    }

    /// Answers a call if there was one, and names a limit if the program has gone over it.
    pub fn attend(&mut self, called: bool) -> Option<String> {
        if called {
            self.broker.answer();
        }
        self.meter.exceeded()
    }

    /// Puts a failure down to a limit or to the machine, where one of them caused it.
    pub fn explain(self, ending: Ending) -> io::Result<Ending> {
        if ending == Ending::Exited(0) {
            return Ok(ending);
        }
        if let Some(limit) = self.meter.disk_exceeded() {
            return Ok(Ending::Exceeded(limit));
        }
        for folder in self.sandbox.own_folders() {
            let is_full = |disk: rustix::fs::StatVfs| {
                disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < FULL_DISK_BYTES
            };
            if rustix::fs::statvfs(folder).is_ok_and(is_full) {
                return Err(io::Error::other(format!("the disk of {} is full", folder.display())));
            }
        }
        Ok(match ending {
            Ending::Signalled(libc::SIGXFSZ) => {
                Ending::Exceeded(meter::file_limit(self.sandbox.limits))
            }
            other => other,
        })
    }
}

fn set_limits(limits: Limits) -> io::Result<()> {
    // The meter enforces the limit on processes. This one counts all of the user's threads, so it
    // is a generous backstop for the moments between two measurements.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let running = load.split(['/', ' ']).nth(4).and_then(|threads| threads.parse::<u64>().ok());
    let threads =
        running.unwrap_or(u64::MAX).saturating_add(meter::most_threads(limits).saturating_mul(4));
    let wanted = [
        (Resource::Core, 0),
        (Resource::Fsize, limits.file_mib.saturating_mul(1 << 20)),
        (Resource::Nofile, 4096),
        (Resource::Nproc, threads),
    ];
    for (resource, most) in wanted {
        let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    // At equal priority, a fork bomb starves the meter for long enough to make thousands.
    rustix::process::nice(10)?;
    Ok(())
}

/// Gives up root's powers, and any file that whoever started the grader left open.
fn drop_privileges() -> io::Result<()> {
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // SAFETY: this only marks descriptors, and takes no pointers.
    match unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
