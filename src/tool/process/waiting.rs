//! Tells from the system calls that its threads sleep in whether a program waits for input.

use std::fs;
use std::path::{Path, PathBuf};

use libc::c_long;

use crate::base::files;

/// These wait for any of several files, with the time limit as this argument, and whether that is
/// a number of milliseconds and not a pointer.
#[rustfmt::skip]
const WATCHES: &[(c_long, usize, bool)] = &[
    (libc::SYS_pselect6, 4, false), (libc::SYS_ppoll, 2, false), (libc::SYS_epoll_pwait, 3, true),
    #[cfg(target_arch = "x86_64")] (libc::SYS_select, 4, false),
    #[cfg(target_arch = "x86_64")] (libc::SYS_poll, 2, true),
    #[cfg(target_arch = "x86_64")] (libc::SYS_epoll_wait, 3, true),
];

/// Milliseconds. A later timer is taken for the runtime's own, such as that of its garbage collector.
const LONGEST_PAUSE: u32 = 1000;

#[derive(PartialEq)]
enum Activity {
    Busy,
    ReadsKeyboard,
    WatchesKeyboard,
    Sleeps,
}

/// For the processes below `supervisor`, whose standard input is the keyboard.
pub fn for_input(supervisor: u32) -> bool {
    let Ok(keyboard) = fs::read_link(format!("/proc/{supervisor}/fd/0")) else { return false };
    let is_keyboard = |thread: &PathBuf, file: u64| {
        fs::read_link(thread.join(format!("fd/{file}"))).is_ok_and(|it| it == keyboard)
    };
    let mut threads = threads_of(&supervisor.to_string());
    let (own, mut at, mut seen) = (threads.len(), 0, Vec::new());
    while let Some(thread) = threads.get(at).cloned() {
        if at >= own {
            match activity(&thread, is_keyboard) {
                // A read that has had its line shows as the same call while it is stopped or paged out.
                Activity::ReadsKeyboard => {
                    return is_asleep(&thread)
                        && activity(&thread, is_keyboard) == Activity::ReadsKeyboard;
                }
                Activity::Busy => return false,
                other => seen.push(other),
            }
        }
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        threads.extend(children.split_whitespace().flat_map(threads_of));
        at += 1;
    }
    // One thread may have woken another that was already looked at, so all are looked at twice.
    let again = threads[own..].iter().map(|thread| activity(thread, is_keyboard));
    seen.contains(&Activity::WatchesKeyboard) && again.eq(seen)
}

fn threads_of(process: &str) -> Vec<PathBuf> {
    files::entries(&PathBuf::from(format!("/proc/{process}/task"))).collect()
}

fn is_asleep(thread: &Path) -> bool {
    let line = fs::read_to_string(thread.join("stat")).unwrap_or_default();
    line.rsplit_once(") ").is_some_and(|(_, fields)| fields.starts_with('S'))
}

fn activity(thread: &PathBuf, is_keyboard: impl Fn(&PathBuf, u64) -> bool) -> Activity {
    let line = fs::read_to_string(thread.join("syscall")).unwrap_or_default();
    let mut words = line.split_whitespace();
    let Some(call) = words.next().and_then(|it| it.parse::<c_long>().ok()).filter(|it| *it >= 0)
    else {
        return Activity::Busy;
    };
    let number = |word: &str| u64::from_str_radix(word.trim_start_matches("0x"), 16).unwrap_or(0);
    let arguments: Vec<_> = words.map(number).collect();
    let argument = |at: usize| arguments.get(at).copied().unwrap_or_default();
    if [libc::SYS_read, libc::SYS_readv].contains(&call) && is_keyboard(thread, argument(0)) {
        return Activity::ReadsKeyboard;
    }
    let Some((_, limit, is_number)) = WATCHES.iter().find(|watch| watch.0 == call) else {
        return if call == libc::SYS_futex || call == libc::SYS_wait4 {
            Activity::Sleeps
        } else {
            Activity::Busy
        };
    };
    // An event loop has other threads that watch other files, and it lists its own.
    let listed =
        fs::read_to_string(thread.join(format!("fdinfo/{}", argument(0)))).unwrap_or_default();
    let mut watched = listed
        .lines()
        .filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok());
    let is_endless =
        if *is_number { argument(*limit) as u32 > LONGEST_PAUSE } else { argument(*limit) == 0 };
    let is_watched = *limit != 3 || watched.any(|file| is_keyboard(thread, file));
    if is_endless && is_watched { Activity::WatchesKeyboard } else { Activity::Sleeps }
}
