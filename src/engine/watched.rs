//! Gives an engine in this process a time limit, by keeping it on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Breakdown, Cause, Driver, EAGER_WAIT, Reply, Request};

/// As much as a main thread has, so that a deep search behaves as it does in the student's program.
const STACK_BYTES: usize = 8 << 20;

type Worker = (Sender<Request>, Receiver<Result<Reply, Breakdown>>);

pub struct Watched {
    make: Arc<dyn Fn() -> Box<dyn Driver> + Send + Sync>,
    timeout: Duration,
    worker: Option<Worker>,
}

impl Watched {
    pub fn new(make: Arc<dyn Fn() -> Box<dyn Driver> + Send + Sync>, timeout: Duration) -> Self {
        Self { make, timeout, worker: None }
    }

    fn spawn(&self) -> Result<Worker, Breakdown> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let make = Arc::clone(&self.make);
        let work = move || {
            let mut engine = make();
            while let Some(request) = soon(&inbox).or_else(|| inbox.recv().ok()) {
                let _ = outbox.send(engine.ask(&request));
            }
        };
        let spawned =
            thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES).spawn(work);
        spawned.map_err(|error| {
            Breakdown::new(Cause::Machine, format!("cannot start a thread: {error}"))
        })?;
        Ok((requests, replies))
    }
}

impl Driver for Watched {
    fn ask(&mut self, request: &Request) -> Result<Reply, Breakdown> {
        let (requests, replies) = self.worker.take().map_or_else(|| self.spawn(), Ok)?;
        let _ = requests.send(request.clone());
        match soon(&replies).map_or_else(|| replies.recv_timeout(self.timeout), Ok) {
            Ok(reply) => {
                self.worker = Some((requests, replies));
                reply
            }
            // A thread cannot be stopped: it is left behind, and ends with the process.
            Err(RecvTimeoutError::Timeout) => Err(Breakdown::timeout(self.timeout)),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Breakdown::new(Cause::Crash, "the engine's thread ended"))
            }
        }
    }
}

/// A message that comes within [`EAGER_WAIT`].
fn soon<T>(messages: &Receiver<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < EAGER_WAIT {
        match messages.try_recv() {
            Ok(message) => return Some(message),
            Err(_) => thread::yield_now(),
        }
    }
    None
}
