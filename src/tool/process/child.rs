//! A running program on Unix: its three streams and its supervisor, all read without threads.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{self, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};

use super::{Ending, Event, Launch, supervisor};

/// What a pipe holds, so that one read empties it.
const CHUNK: usize = 64 << 10;

/// Dropping it ends the program and everything that it started.
pub struct Child {
    supervisor: process::Child,
    control: UnixStream,
    input: Option<PipeWriter>,
    /// The program's end of `input`, which tells how much it has not read yet.
    input_gauge: PipeReader,
    unsent: Vec<u8>,
    /// Standard error and standard output, until each is closed.
    outputs: [Option<File>; 2],
    buffer: Vec<u8>,
    ending: Option<Result<Ending, String>>,
}

impl Child {
    /// An error is the machine's fault.
    pub fn spawn(launch: &Launch) -> Result<Self, String> {
        Self::try_spawn(launch).map_err(|error| format!("cannot start a process: {error}"))
    }

    fn try_spawn(launch: &Launch) -> io::Result<Self> {
        let (input_gauge, input) = io::pipe()?;
        ioctl_fionbio(&input, true)?;
        let streams = [input_gauge.try_clone()?.into(), Stdio::piped(), Stdio::piped()];
        let (mut supervisor, control) = supervisor::spawn(launch, streams)?;
        let outputs = [
            supervisor.stderr.take().map(OwnedFd::from),
            supervisor.stdout.take().map(OwnedFd::from),
        ];
        // A program can take its own output back out of a pipe, between our poll and our read.
        outputs.iter().flatten().try_for_each(|output| ioctl_fionbio(output, true))?;
        Ok(Self {
            supervisor,
            control,
            input: Some(input),
            input_gauge,
            unsent: Vec::new(),
            outputs: outputs.map(|output| output.map(File::from)),
            buffer: vec![0; CHUNK],
            ending: None,
        })
    }

    /// Never waits: what does not fit in the pipe is sent during [`Child::next`].
    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
        if let Some(Ok(sent)) = self.input.as_mut().map(|input| input.write(&self.unsent)) {
            self.unsent.drain(..sent);
        }
    }

    /// Whether the program has read all that was sent, where the system can tell.
    pub fn has_read_everything(&self) -> Option<bool> {
        ioctl_fionread(&self.input_gauge).ok().map(|unread| unread == 0 && self.unsent.is_empty())
    }

    pub fn is_input_full(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits at most `patience`, and may be quiet sooner.
    pub fn next(&mut self, patience: Duration) -> Event {
        let patience = if self.ending.is_some() { Duration::ZERO } else { patience };
        let [stderr, stdout, control] = self.ready(patience);
        if !self.unsent.is_empty() {
            self.send(&[]);
        }
        if stderr || stdout {
            let stderr = if stderr { self.read(0) } else { Vec::new() };
            let stdout = if stdout { self.read(1) } else { Vec::new() };
            return Event::Printed { stdout, stderr };
        }
        match &self.ending {
            Some(ending) => Event::Ended(ending.clone()),
            None if control => {
                self.ending = Some(supervisor::read_ending(&self.control));
                self.next(Duration::ZERO)
            }
            None => Event::Quiet,
        }
    }

    /// Which of standard error, standard output and the supervisor have something to say.
    fn ready(&self, patience: Duration) -> [bool; 3] {
        let mut watched = vec![PollFd::new(&self.control, PollFlags::IN)];
        watched
            .extend(self.outputs.iter().flatten().map(|output| PollFd::new(output, PollFlags::IN)));
        let blocked = self.input.iter().filter(|_| !self.unsent.is_empty());
        watched.extend(blocked.map(|input| PollFd::new(input, PollFlags::OUT)));
        // Some systems refuse a very long wait. A failed poll marks nothing as ready.
        let sleep = Timespec::try_from(patience.min(Duration::from_secs(60))).unwrap_or_default();
        let _ = poll(&mut watched, Some(&sleep));
        let mut marks = watched.iter().map(|watch| !watch.revents().is_empty());
        let control = marks.next() == Some(true);
        let [stderr, stdout] =
            self.outputs.each_ref().map(|output| output.is_some() && marks.next() == Some(true));
        [stderr, stdout, control]
    }

    fn read(&mut self, stream: usize) -> Vec<u8> {
        match self.outputs[stream].as_mut().map(|output| output.read(&mut self.buffer)) {
            Some(Ok(length @ 1..)) => return self.buffer[..length].to_vec(),
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            _ => self.outputs[stream] = None,
        }
        Vec::new()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.control.shutdown(Shutdown::Both);
        let _ = self.supervisor.wait();
    }
}
