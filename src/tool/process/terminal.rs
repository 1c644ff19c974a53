//! A program on a pseudo-terminal, where it prints its prompts as it would for a person.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{self, LocalModes, OptionalActions, Winsize};

use super::{Ending, Launch, supervisor, waiting};
use crate::engine::{Cause, EngineError};

/// Between two inputs.
const MOST_OUTPUT: usize = 256 << 10;
/// How soon a busy program is looked at again, at first and at the latest.
const LOOKS: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(5)];
const WINDOW: Winsize = Winsize { ws_row: 60, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 };

/// Dropping it ends the program and everything that it started.
pub struct Terminal {
    supervisor: process::Child,
    control: UnixStream,
    screen: File,
    /// The program's side, which tells whether it has read all that was typed.
    keyboard: OwnedFd,
    /// `None` while it runs.
    pub ending: Option<Ending>,
}

impl Terminal {
    pub fn start(launch: &Launch) -> Result<Self, EngineError> {
        Self::try_start(launch).map_err(|error| {
            EngineError::new(Cause::Machine, format!("cannot start a process: {error}"))
        })
    }

    fn try_start(launch: &Launch) -> io::Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags)?;
        unlockpt(&screen)?;
        rustix::io::ioctl_fionbio(&screen, true)?;
        let keyboard = ioctl_tiocgptpeer(&screen, flags)?;
        let mut modes = termios::tcgetattr(&keyboard)?;
        modes.local_modes.remove(LocalModes::ECHO);
        termios::tcsetattr(&keyboard, OptionalActions::Now, &modes)?;
        termios::tcsetwinsize(&keyboard, WINDOW)?;
        let streams = [keyboard.try_clone()?, keyboard.try_clone()?, keyboard.try_clone()?];
        let (supervisor, control) = supervisor::spawn(launch, streams.map(Into::into))?;
        Ok(Self { supervisor, control, screen: screen.into(), keyboard, ending: None })
    }

    pub fn type_line(&mut self, line: &str) {
        let _ = self.screen.write_all(format!("{line}\n").as_bytes());
    }

    /// Adds to `output` all that the program prints until it waits for input or ends.
    pub fn listen(&mut self, limit: Duration, output: &mut Vec<u8>) -> Result<(), EngineError> {
        let (started, mut pause) = (Instant::now(), LOOKS[0]);
        let late = |why: String| Err(EngineError::new(Cause::Timeout, why));
        loop {
            let has_ended = self.ending.is_some() || is_ready(&self.control, Duration::ZERO);
            let is_done = has_ended
                || !is_ready(&self.keyboard, Duration::ZERO)
                    && waiting::for_input(self.supervisor.id());
            let mut chunk = [0; 4096];
            while output.len() <= MOST_OUTPUT
                && let Ok(length @ 1..) = self.screen.read(&mut chunk)
            {
                output.extend(&chunk[..length]);
            }
            if output.len() > MOST_OUTPUT {
                let why =
                    "the program floods its output: look for a print in a loop that never ends";
                return Err(EngineError::new(Cause::Crash, why));
            }
            if has_ended && self.ending.is_none() {
                let ending = supervisor::read_ending(&self.control);
                self.ending = Some(ending.map_err(|why| EngineError::new(Cause::Machine, why))?);
            }
            if is_done {
                return Ok(());
            }
            if started.elapsed() > limit {
                let seconds = limit.as_secs_f64();
                return late(format!(
                    "the program did not ask for input within {seconds} s: look for a loop that never ends"
                ));
            }
            pause =
                if is_ready(&self.screen, pause) { LOOKS[0] } else { (2 * pause).min(LOOKS[1]) };
            // Output comes in many small writes, and a look after each would starve the program.
            std::thread::sleep(LOOKS[0]);
        }
    }
}

/// Polling also hands over whatever is still on its way through the terminal.
fn is_ready(source: &impl AsFd, patience: Duration) -> bool {
    let patience = Timespec::try_from(patience).unwrap_or_default();
    poll(&mut [PollFd::new(source, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.control.shutdown(Shutdown::Both);
        let _ = self.supervisor.wait();
    }
}
