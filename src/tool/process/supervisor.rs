//! The process between this program and another, which sees to it that nothing is left running.
//!
//! The two share a socket. The [`Launch`] goes one way, and the [`Ending`] comes back. When the
//! socket closes, as it does however this program ends, the supervisor ends everything below it.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, FdFlags, fcntl_setfd};
use rustix::process::{self as system, Pid, Signal, WaitOptions};
use serde::Serialize;
use serde::de::DeserializeOwned;
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use walkdir::WalkDir;

use super::programs::process_ids;
use super::sandbox::Guard;
use super::{Ending, Launch};

/// The first argument of a supervisor. Its end of the socket follows, and any alarm.
const FLAG: &str = "--supervise";
/// How often a contained program is measured.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

/// Starts `launch` under a supervisor, with these standard streams.
pub fn spawn(
    launch: &Launch,
    [input, output, errors]: [Stdio; 3],
) -> io::Result<(process::Child, UnixStream)> {
    let (ours, theirs) = UnixStream::pair()?;
    let socket = theirs.as_raw_fd();
    // The link still works after an upgrade has replaced the file.
    let program =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(program);
    command.arg0("gamespec").args([FLAG, &socket.to_string()]).current_dir(launch.folder());
    command.args(&launch.alarm).stdin(input).stdout(output).stderr(errors);
    // SAFETY: both calls are safe after a fork, and `theirs` stays open until after the spawn.
    unsafe {
        command.pre_exec(move || {
            // Without a terminal, Ctrl-C spares the supervisor and the engine cannot write to it.
            system::setsid()?;
            Ok(fcntl_setfd(BorrowedFd::borrow_raw(socket), FdFlags::empty())?)
        });
    }
    let mut supervisor = command.spawn()?;
    drop(theirs);
    if let Err(error) = write_line(&ours, launch) {
        drop(ours);
        supervisor.wait()?;
        return Err(error);
    }
    Ok((supervisor, ours))
}

/// Waits for the supervisor's report. An error is the machine's fault.
pub fn read_ending(control: &UnixStream) -> Result<Ending, String> {
    read_line(control).map_err(|_| "the process that supervised the program was killed")?
}

pub fn take_over_if_asked() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_none_or(|first| first != FLAG) {
        return;
    }
    let socket = arguments.next().and_then(|number| number.to_str()?.parse::<RawFd>().ok());
    // SAFETY: the call only succeeds for an open descriptor, and nothing else here owns one yet.
    let is_open =
        |socket: &RawFd| unsafe { libc::fcntl(*socket, libc::F_SETFD, libc::FD_CLOEXEC) == 0 };
    let Some(socket) = socket.filter(|socket| *socket > 2).filter(is_open) else { return };
    // SAFETY: as above.
    let control = unsafe { UnixStream::from_raw_fd(socket) };
    let ending = supervise(&control).map_err(|error| error.to_string());
    let _ = write_line(&control, &ending);
    process::exit(0);
}

/// Ends this process if a supervisor above it has an alarm. Unlike the environment or a file's
/// path, that is nothing that the program in between can change.
pub fn refuse_if_forbidden() {
    let alarm = |id: u32| {
        let line = fs::read(format!("/proc/{id}/cmdline")).ok()?;
        match line.split(|byte| *byte == 0).collect::<Vec<_>>()[..] {
            [_, flag, _, alarm, _] if flag == FLAG.as_bytes() => Some(alarm.to_vec()),
            _ => None,
        }
    };
    let mut ancestors = std::iter::successors(parent(process::id()), |id| parent(*id));
    if let Some(alarm) = ancestors.find_map(alarm) {
        let _ = fs::write(OsStr::from_bytes(&alarm), "");
        let _ = writeln!(io::stderr(), "gamespec does not play for a submission");
        process::exit(2);
    }
}

fn supervise(control: &UnixStream) -> io::Result<Ending> {
    let launch: Launch = read_line(control)?;
    let (read, write) = UnixStream::pair()?;
    let mut signals =
        SignalDelivery::with_pipe(read, write, SignalOnly, [SIGCHLD, SIGHUP, SIGINT, SIGTERM])?;
    // Orphans become our children, so leaving the process group is no escape.
    #[cfg(target_os = "linux")]
    system::set_child_subreaper(Some(system::getpid()))?;

    let mut command = launch.command();
    command.process_group(0);
    // For when every `gamespec` is killed at once, this one included.
    // SAFETY: the call is safe after a fork.
    #[cfg(target_os = "linux")]
    unsafe {
        command.pre_exec(|| Ok(system::set_parent_process_death_signal(Some(Signal::KILL))?));
    }
    #[cfg(target_os = "linux")]
    if launch.skips_pauses {
        super::sandbox::skip_pauses(&mut command)?;
    }
    if let (Some((user, group)), None) = (launch.user, &launch.sandbox) {
        hand_over(user, group)?;
        command.uid(user).gid(group).env("HOME", env::current_dir()?).env("LANG", "C.UTF-8");
    }
    let started = match &launch.sandbox {
        Some(sandbox) => Guard::spawn(command, sandbox).map(|(child, guard)| (child, Some(guard))),
        None => command.spawn().map(|child| (child, None)),
    };
    let (family, mut guard) = match started {
        Ok((child, guard)) => (Family(Pid::from_child(&child)), guard),
        Err(error) => return not_started(error),
    };
    loop {
        let sockets = [control.as_fd(), signals.get_read().as_fd()];
        let sources = sockets.into_iter().chain(guard.as_ref().map(Guard::as_fd));
        let mut watched: Vec<_> =
            sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN)).collect();
        let _ = poll(&mut watched, guard.as_ref().map(|_| &TICK));
        let dismissed = !watched[0].revents().is_empty();
        let called = watched.get(2).is_some_and(|calls| calls.revents().contains(PollFlags::IN));
        if dismissed || signals.pending().any(|signal| signal != SIGCHLD) {
            return Err(io::Error::other("the program's supervisor was told to stop"));
        }
        if let Some(status) = family.reap() {
            drop(family);
            return guard.map_or(Ok(status.into()), |guard| guard.explain(status.into()));
        }
        if let Some(limit) = guard.as_mut().and_then(|guard| guard.attend(called)) {
            return Ok(Ending::Exceeded(limit));
        }
    }
}

/// Gives away the current folder, but only once: after that, the user decides what is in it.
fn hand_over(user: u32, group: u32) -> io::Result<()> {
    if fs::metadata(".")?.uid() != user {
        for entry in WalkDir::new(".") {
            lchown(entry?.path(), Some(user), Some(group))?;
        }
    }
    Ok(())
}

/// Tells a file that cannot be run from a machine that cannot run anything.
fn not_started(error: io::Error) -> io::Result<Ending> {
    let reason = match Errno::from_io_error(&error) {
        Some(Errno::NOENT) => "the file is missing, or the interpreter on its `#!` line is",
        Some(Errno::NOEXEC) => "it is not a program for this machine, and has no `#!` line",
        Some(Errno::ACCESS) => "the file is not executable",
        Some(_) => return Err(io::Error::other(format!("cannot start a process: {error}"))),
        None => return Err(error),
    };
    Ok(Ending::NotStarted(reason.to_owned()))
}

/// The program, which leads a process group, and all that it started. Dropping it ends them.
struct Family(Pid);

impl Family {
    /// Collects the children that have ended, and gives the program's status if it is among them.
    fn reap(&self) -> Option<ExitStatus> {
        while let Ok(Some((child, status))) = system::wait(WaitOptions::NOHANG) {
            if child == self.0 {
                return Some(ExitStatus::from_raw(status.as_raw()));
            }
        }
        None
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = system::kill_process_group(self.0, Signal::KILL);
        while let Ok(Some(_)) | Err(Errno::INTR) = system::waitpgid(self.0, WaitOptions::empty()) {}
        // Whatever is left has left the group. Each round orphans the next generation.
        while let Ok(ended) = system::wait(WaitOptions::NOHANG) {
            if ended.is_none() {
                let killed = process_ids()
                    .filter(is_our_child)
                    .filter(|child| system::kill_process(*child, Signal::KILL).is_ok());
                if killed.count() == 0 {
                    break;
                }
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

fn is_our_child(id: &Pid) -> bool {
    parent(id.as_raw_nonzero().get() as u32) == Some(process::id())
}

fn parent(id: u32) -> Option<u32> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    // The name, in brackets, may hold anything. The state and the parent follow it.
    String::from_utf8_lossy(&stat).rsplit(')').next()?.split_whitespace().nth(1)?.parse().ok()
}

fn write_line(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    socket.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

fn read_line<T: DeserializeOwned>(socket: &UnixStream) -> io::Result<T> {
    let mut line = String::new();
    BufReader::new(socket).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
