//! The system calls that Landlock leaves open, and what seccomp does about each.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use libc::{c_int, c_long};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

/// These fail with "permission denied".
#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network, and every other socket with an address.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_bind,
    // Other processes.
    libc::SYS_ptrace, libc::SYS_process_vm_readv, libc::SYS_process_vm_writev, libc::SYS_ioprio_set,
    // Stores that outlive a process, or that the user's other processes share.
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget, libc::SYS_semop,
    libc::SYS_semtimedop, libc::SYS_semctl, libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv,
    libc::SYS_msgctl,
    // Files outside the sandbox.
    libc::SYS_truncate, libc::SYS_inotify_add_watch, libc::SYS_fanotify_init,
    // Parts of the kernel that no engine needs.
    libc::SYS_unshare, libc::SYS_setns, libc::SYS_bpf, libc::SYS_perf_event_open,
    libc::SYS_userfaultfd, libc::SYS_syslog,
];

/// These seem not to exist, so that libraries fall back on calls that can be judged or measured.
#[rustfmt::skip]
const ABSENT: &[c_long] = &[
    libc::SYS_clone3, libc::SYS_openat2, libc::SYS_io_uring_setup, libc::SYS_pidfd_open,
    libc::SYS_pidfd_send_signal, libc::SYS_memfd_create, MEMFD_SECRET,
];
const MEMFD_SECRET: c_long = 447;
/// Later calls seem absent too, as this list has not considered them. So do those of x32.
const LAST_KNOWN: u32 = 450;

/// These fail as on a file system that lacks them, which tools take in their stride.
#[rustfmt::skip]
const UNSUPPORTED: &[c_long] = &[
    libc::SYS_fallocate, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
];

/// These succeed and do nothing. With no way out of the process group, one signal ends it all.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_fchown, libc::SYS_fchownat,
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
];

/// These wait for the broker, which looks at what they are aimed at.
#[rustfmt::skip]
const BROKERED: &[c_long] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
    libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// Opening a file to write waits for the broker too, which only takes note.
fn writes() -> Vec<Case> {
    let opens = [
        (libc::SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, 1),
    ];
    let modes = [libc::O_WRONLY as u64, libc::O_RDWR as u64];
    opens.iter().flat_map(|&(call, at)| modes.map(|bit| (call, at, MaskedEq(bit), bit))).collect()
}

/// A folder that is made without one of these could be neither measured nor removed.
const OWNER_RIGHTS: [c_int; 3] = [0o400, 0o200, 0o100];
const F_SETOWN_EX: u64 = 15;
/// `FIOSETOWN` and `SIOCSPGRP` aim a signal; `FS_IOC_SETFLAGS` and `FS_IOC_FSSETXATTR` change a file.
const REFUSED_IOCTLS: [u64; 4] = [0x8901, 0x8902, 0x4008_6602, 0x401c_5820];

/// A call, and a test of the argument at this index.
type Case = (c_long, u8, SeccompCmpOp, u64);

/// Calls that are refused only with certain arguments.
fn refused_cases() -> Vec<Case> {
    let has =
        |call, index, mask: c_int, bits: c_int| (call, index, MaskedEq(mask as u64), bits as u64);
    let read_and_truncate =
        |call, index| has(call, index, libc::O_TRUNC | libc::O_ACCMODE, libc::O_TRUNC);
    let mut cases = vec![
        has(libc::SYS_clone, 0, libc::CLONE_NEWUSER, libc::CLONE_NEWUSER),
        // A datagram socket can send to any address, even as one of a pair.
        has(libc::SYS_socketpair, 1, 0xf, libc::SOCK_DGRAM),
        has(libc::SYS_socketpair, 1, 0xf, libc::SOCK_RAW),
        (libc::SYS_socketpair, 0, Ne, libc::AF_UNIX as u64),
        (libc::SYS_fcntl, 1, Eq, libc::F_SETOWN as u64),
        (libc::SYS_fcntl, 1, Eq, F_SETOWN_EX),
        (libc::SYS_fcntl, 1, Eq, libc::F_SETLEASE as u64),
        (libc::SYS_setpriority, 0, Ne, 0),
        (libc::SYS_setpriority, 1, Ne, 0),
        read_and_truncate(libc::SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        read_and_truncate(libc::SYS_open, 1),
    ];
    cases.extend(REFUSED_IOCTLS.map(|request| (libc::SYS_ioctl, 1, Eq, request)));
    let tuning = [
        libc::SYS_prlimit64,
        libc::SYS_sched_setaffinity,
        libc::SYS_sched_setscheduler,
        libc::SYS_sched_setparam,
        libc::SYS_sched_setattr,
    ];
    // Zero means the caller itself.
    cases.extend(tuning.map(|call| (call, 0, Ne, 0)));
    for right in OWNER_RIGHTS {
        cases.extend([
            has(libc::SYS_mkdirat, 2, right, 0),
            #[cfg(target_arch = "x86_64")]
            has(libc::SYS_mkdir, 1, right, 0),
        ]);
    }
    cases
}

pub struct Filters {
    /// Those that answer by themselves.
    pub fixed: Vec<BpfProgram>,
    brokered: BpfProgram,
}

impl Filters {
    pub fn compile() -> io::Result<Self> {
        let fail = |errno: c_int| SeccompAction::Errno(errno as u32);
        let mut brokered = compile(BROKERED, writes(), SeccompAction::Trap)?;
        // seccompiler has no word for asking a listener.
        let traps = brokered.iter_mut().filter(|step| **step == give(libc::SECCOMP_RET_TRAP));
        traps.for_each(|step| *step = give(libc::SECCOMP_RET_USER_NOTIF));
        let ceiling = vec![
            step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0),
            sock_filter { jf: 1, ..step(libc::BPF_JMP | libc::BPF_JGT | libc::BPF_K, LAST_KNOWN) },
            give(fail(libc::ENOSYS).into()),
        ];
        let locking_umasks =
            OWNER_RIGHTS.map(|right| (libc::SYS_umask, 0, MaskedEq(right as u64), right as u64));
        let fixed = vec![
            compile(REFUSED, refused_cases(), fail(libc::EACCES))?,
            [ceiling, compile(ABSENT, Vec::new(), fail(libc::ENOSYS))?].concat(),
            compile(UNSUPPORTED, Vec::new(), fail(libc::EOPNOTSUPP))?,
            compile(IGNORED, locking_umasks.into(), fail(0))?,
        ];
        Ok(Self { fixed, brokered })
    }

    /// From now on, brokered calls by this thread and its children arrive at the descriptor.
    pub fn listen(&self) -> io::Result<OwnedFd> {
        rustix::thread::set_no_new_privs(true)?;
        let program = libc::sock_fprog {
            len: self.brokered.len() as u16,
            filter: self.brokered.as_ptr().cast_mut().cast(),
        };
        let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
        // SAFETY: the kernel only reads the program, and returns a descriptor that nobody else owns.
        match unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program) } {
            -1 => Err(io::Error::other(format!(
                "seccomp refused a listener: {}",
                io::Error::last_os_error()
            ))),
            listener => Ok(unsafe { OwnedFd::from_raw_fd(listener as c_int) }),
        }
    }
}

/// Makes the calls that only sleep return at once.
pub fn skip_pauses(command: &mut Command) -> io::Result<()> {
    let sleeps = [libc::SYS_nanosleep, libc::SYS_clock_nanosleep];
    let filter = compile(&sleeps, Vec::new(), SeccompAction::Errno(0))?;
    // SAFETY: setting a filter is two system calls, which are safe after a fork.
    unsafe {
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(io::Error::other))
    };
    Ok(())
}

fn compile(calls: &[c_long], cases: Vec<Case>, action: SeccompAction) -> io::Result<BpfProgram> {
    let build = || -> Result<BpfProgram, BackendError> {
        let mut rules: BTreeMap<_, _> = calls.iter().map(|call| (*call, Vec::new())).collect();
        for (call, index, test, value) in cases {
            let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?;
            rules.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
        }
        SeccompFilter::new(rules, SeccompAction::Allow, action, std::env::consts::ARCH.try_into()?)?
            .try_into()
    };
    build().map_err(io::Error::other)
}

fn step(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn give(verdict: u32) -> sock_filter {
    step(libc::BPF_RET | libc::BPF_K, verdict)
}
