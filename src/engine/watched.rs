//! Gives an engine in this process a time limit, by keeping it on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Breakdown, Cause, Driver, Reply, Request};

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
            inbox.iter().try_for_each(|request| outbox.send(engine.ask(&request)).ok())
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
        match replies.recv_timeout(self.timeout) {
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
