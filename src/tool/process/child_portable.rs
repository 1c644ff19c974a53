//! A running program on a system other than Unix, with a thread for each stream.

use std::io::{Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{Event, Launch};

/// How often a quiet program is checked for having ended.
const TICK: Duration = Duration::from_millis(20);

/// Dropping it ends the program and, on Windows, the processes that are still its descendants.
pub struct Child {
    process: process::Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Event>,
}

impl Child {
    /// An error is the machine's fault.
    pub fn spawn(launch: &Launch) -> Result<Self, String> {
        let mut command = launch.command();
        command.current_dir(launch.folder());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process =
            command.spawn().map_err(|error| format!("cannot start a process: {error}"))?;
        let (input, inbox) = mpsc::channel::<Vec<u8>>();
        let (outbox, output) = mpsc::sync_channel(4);
        if let Some(mut stdin) = process.stdin.take() {
            thread::spawn(move || inbox.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        }
        forward(process.stdout.take(), outbox.clone(), |stdout| Event::Printed {
            stdout,
            stderr: Vec::new(),
        });
        forward(process.stderr.take(), outbox, |stderr| Event::Printed {
            stdout: Vec::new(),
            stderr,
        });
        Ok(Self { process, input: Some(input), output })
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes.to_vec());
        }
    }

    pub fn has_read_everything(&self) -> Option<bool> {
        None
    }

    pub fn is_input_full(&self) -> bool {
        false
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits at most `patience`, and may be quiet sooner.
    pub fn next(&mut self, patience: Duration) -> Event {
        match self.output.recv_timeout(patience.min(TICK)) {
            Ok(event) => return event,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience.min(TICK)),
            Err(RecvTimeoutError::Timeout) => {}
        }
        match self.process.try_wait() {
            Ok(None) => Event::Quiet,
            Ok(Some(status)) => {
                self.output.recv_timeout(TICK).unwrap_or(Event::Ended(Ok(status.into())))
            }
            Err(error) => Event::Ended(Err(error.to_string())),
        }
    }
}

fn forward(
    stream: Option<impl Read + Send + 'static>,
    outbox: SyncSender<Event>,
    event: fn(Vec<u8>) -> Event,
) {
    let Some(mut stream) = stream else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            if outbox.send(event(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

impl Drop for Child {
    fn drop(&mut self) {
        if cfg!(windows) && matches!(self.process.try_wait(), Ok(None)) {
            let id = self.process.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
