//! Answers the system calls that are harmless inside a sandbox and harmful outside it.
//!
//! Landlock does not govern a file's mode or times, yet a linker must be able to set them. Nor does
//! it govern signals before Linux 6.12.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps};
use rustix::io::Errno;
use rustix::process::Pid;

use super::journal::Journal;
use super::meter::is_in_group;

/// The reply that lets a call go ahead.
const CONTINUE: u32 = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;

pub struct Broker {
    pub listener: OwnedFd,
    pub group: Pid,
    /// Free of links.
    pub own_folders: Vec<PathBuf>,
    pub journal: Journal,
}

/// The thread that is waiting for an answer.
struct Caller(u32);

/// A file that is held open, so that it cannot be swapped once it has been checked.
struct Pinned(OwnedFd);

impl Broker {
    pub fn answer(&mut self) {
        let listener = self.listener.as_raw_fd();
        // SAFETY: the structure is plain numbers, and the kernel wants it zeroed before it fills it.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        if unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call) } != 0 {
            return;
        }
        let (error, flags) =
            match self.decide(&Caller(call.pid), call.data.nr.into(), call.data.args) {
                Ok(flags) => (0, flags),
                Err(error) => (-error.raw_os_error().unwrap_or(libc::EPERM), 0),
            };
        let mut reply = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags };
        // SAFETY: the kernel only reads the reply. It fails harmlessly if the caller has gone.
        unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut reply) };
    }

    /// Gives the reply's flags. A path could change after we have read it, so we change files
    /// ourselves; a process id cannot, so a signal is left to go ahead.
    fn decide(
        &mut self,
        caller: &Caller,
        call: libc::c_long,
        arguments: [u64; 6],
    ) -> io::Result<u32> {
        let [first, second, third, fourth, ..] = arguments;
        match call {
            #[cfg(target_arch = "x86_64")]
            libc::SYS_chmod => self.pin(caller, libc::AT_FDCWD, first, true)?.set_mode(second)?,
            libc::SYS_fchmod => self.pin(caller, first as i32, 0, true)?.set_mode(second)?,
            libc::SYS_fchmodat => self.pin(caller, first as i32, second, true)?.set_mode(third)?,
            libc::SYS_utimensat => {
                let follow = fourth as i32 & libc::AT_SYMLINK_NOFOLLOW == 0;
                let file = self.pin(caller, first as i32, second, follow)?;
                rustix::fs::utimensat(CWD, file.path(), &caller.times(third)?, AtFlags::empty())?;
            }
            #[cfg(target_arch = "x86_64")]
            libc::SYS_open => return Ok(self.note_write(caller, libc::AT_FDCWD, first)),
            libc::SYS_openat => return Ok(self.note_write(caller, first as i32, second)),
            _ => return self.check_signal(caller, first as i32).map(|()| CONTINUE),
        }
        Ok(0)
    }

    /// Landlock decides whether the file opens.
    fn note_write(&mut self, caller: &Caller, base: i32, address: u64) -> u32 {
        if let (Ok(folder), Ok(path)) = (fs::read_link(caller.link(base)), caller.path(address)) {
            self.journal.note_write(&folder.join(path));
        }
        CONTINUE
    }

    fn check_signal(&self, caller: &Caller, target: i32) -> io::Result<()> {
        let is_inside = match target {
            // Others, such as `timeout`, believe that they have made a group of their own.
            0 => caller.0 as i32 == self.group.as_raw_pid(),
            ..0 => target == -self.group.as_raw_pid(),
            _ if !Path::new(&format!("/proc/{target}")).exists() => return Err(Errno::SRCH.into()),
            _ => is_in_group(target, self.group),
        };
        if is_inside { Ok(()) } else { Err(Errno::PERM.into()) }
    }

    /// Opens the file that the caller means, if it is the caller's own.
    fn pin(&self, caller: &Caller, base: i32, address: u64, follow: bool) -> io::Result<Pinned> {
        let process = PathBuf::from(format!("/proc/{}", caller.0));
        let mut path = caller.link(base);
        let mut flags = OFlags::PATH | OFlags::CLOEXEC;
        if address != 0 {
            let named = caller.path(address)?;
            path = named
                .strip_prefix("/proc/self")
                .map_or(path.join(&named), |rest| process.join(rest));
            flags.set(OFlags::NOFOLLOW, !follow);
        }
        let file = Pinned(rustix::fs::open(path, flags, Mode::empty())?);
        let place = fs::read_link(file.path())?;
        let is_own = self.own_folders.iter().any(|folder| place.starts_with(folder));
        if is_own { Ok(file) } else { Err(Errno::ACCESS.into()) }
    }
}

impl Caller {
    /// Where `/proc` shows one of its descriptors, or its current folder.
    fn link(&self, descriptor: i32) -> PathBuf {
        match descriptor {
            libc::AT_FDCWD => format!("/proc/{}/cwd", self.0).into(),
            _ => format!("/proc/{}/fd/{descriptor}", self.0).into(),
        }
    }

    /// May give fewer bytes than asked for, where the caller's memory ends.
    fn read(&self, address: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        let read = File::open(format!("/proc/{}/mem", self.0))?.read_at(&mut bytes, address)?;
        bytes.truncate(read);
        Ok(bytes)
    }

    fn path(&self, address: u64) -> io::Result<PathBuf> {
        let bytes = self.read(address, libc::PATH_MAX as usize)?;
        let path = CStr::from_bytes_until_nul(&bytes).map_err(|_| Errno::NAMETOOLONG)?;
        Ok(Path::new(OsStr::from_bytes(path.to_bytes())).to_owned())
    }

    /// Two pairs of seconds and nanoseconds. No address means now.
    fn times(&self, address: u64) -> io::Result<Timestamps> {
        let mut numbers = [0, rustix::fs::UTIME_NOW, 0, rustix::fs::UTIME_NOW];
        if address != 0 {
            let bytes = self.read(address, size_of_val(&numbers))?;
            for (number, bytes) in numbers.iter_mut().zip(bytes.as_chunks().0) {
                *number = i64::from_ne_bytes(*bytes);
            }
        }
        let time = |at: usize| Timespec { tv_sec: numbers[at], tv_nsec: numbers[at + 1] };
        Ok(Timestamps { last_access: time(0), last_modification: time(2) })
    }
}

impl Pinned {
    fn path(&self) -> String {
        format!("/proc/self/fd/{}", self.0.as_raw_fd())
    }

    /// Never sets set-user-id, and never locks the grader out of a folder that it must remove.
    fn set_mode(&self, mode: u64) -> io::Result<()> {
        let kept = if fs::metadata(self.path())?.is_dir() { 0o700 } else { 0 };
        fs::set_permissions(self.path(), Permissions::from_mode(mode as u32 & 0o777 | kept))
    }
}
