//! Gives an engine in this process a time limit, by keeping it on a thread of its own.
//!
//! A whole job crosses to that thread, since crossing costs more than most requests do. A thread
//! cannot be stopped, so one that hangs is left behind. The job then starts again on a new thread,
//! where the request that hung times out at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Breakdown, Driver, EAGER_WAIT, Reply, Request};

/// As much as a main thread has, so that a deep search behaves as it does in the student's program.
const STACK_BYTES: usize = 8 << 20;
/// How often, within one time limit, a slow job is looked at.
const LOOKS: u32 = 20;
/// In place of a request's number: the engine is not answering one, or has been given up on.
const IDLE: usize = 0;
const ABANDONED: usize = usize::MAX;

pub type MakeDriver = Arc<dyn Fn() -> Box<dyn Driver> + Send + Sync>;
/// It must make the same requests whenever it gets the same replies.
pub type Job<T> = Arc<dyn Fn(&mut dyn Driver) -> T + Send + Sync>;

pub struct Watched<T> {
    make: MakeDriver,
    timeout: Duration,
    worker: Option<Worker<T>>,
}

struct Worker<T> {
    /// Each with the numbers of its requests that are known to hang.
    jobs: Sender<(Job<T>, Vec<usize>)>,
    results: Receiver<T>,
    /// The number of the request that is being answered, counted from 1 in each job.
    current: Arc<AtomicUsize>,
}

/// The engine as a job sees it.
struct Counted<'a> {
    engine: &'a mut dyn Driver,
    asked: usize,
    hangs: Vec<usize>,
    timeout: Duration,
    current: &'a AtomicUsize,
}

impl<T: Send + 'static> Watched<T> {
    pub fn new(make: MakeDriver, timeout: Duration) -> Self {
        Self { make, timeout, worker: None }
    }

    pub fn run(&mut self, job: Job<T>) -> T {
        let mut hangs = Vec::new();
        loop {
            let worker = self.worker.take().unwrap_or_else(|| self.spawn());
            let _ = worker.jobs.send((Arc::clone(&job), hangs.clone()));
            match worker.wait(self.timeout) {
                Ok(result) => {
                    self.worker = Some(worker);
                    return result;
                }
                Err(request) => hangs.push(request),
            }
        }
    }

    fn spawn(&self) -> Worker<T> {
        let ((jobs, inbox), (outbox, results)) = (mpsc::channel(), mpsc::channel());
        let worker = Worker { jobs, results, current: Arc::default() };
        let (make, timeout) = (Arc::clone(&self.make), self.timeout);
        let current = Arc::clone(&worker.current);
        let work = move || {
            let (engine, current) = (&mut *make(), &*current);
            while let Some((job, hangs)) = soon(&inbox).or_else(|| inbox.recv().ok()) {
                let _ =
                    outbox.send(job(&mut Counted { engine, asked: 0, hangs, timeout, current }));
            }
        };
        let thread = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
        thread.spawn(work).expect("the system has room for the engine's thread");
        worker
    }
}

impl<T> Worker<T> {
    /// The job's result, or the number of a request that took longer than `timeout`.
    fn wait(&self, timeout: Duration) -> Result<T, usize> {
        if let Some(result) = soon(&self.results) {
            return Ok(result);
        }
        let (mut request, mut since) = (IDLE, Instant::now());
        loop {
            let current = self.current.load(SeqCst);
            if current != request || current == IDLE {
                (request, since) = (current, Instant::now());
            } else if since.elapsed() >= timeout
                && self.current.compare_exchange(request, ABANDONED, SeqCst, SeqCst).is_ok()
            {
                return Err(request);
            }
            match self.results.recv_timeout(timeout / LOOKS) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => panic!("the engine's thread ended"),
            }
        }
    }
}

impl Driver for Counted<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, Breakdown> {
        self.asked += 1;
        if self.hangs.contains(&self.asked) {
            return Err(Breakdown::timeout(self.timeout));
        }
        self.current.store(self.asked, SeqCst);
        let reply = self.engine.ask(request);
        if self.current.swap(IDLE, SeqCst) == ABANDONED {
            // The job has been done again without this thread, which must not go on with it.
            loop {
                thread::park();
            }
        }
        reply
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Cause;

    /// Lists moves at once, and never finishes choosing one.
    struct Stuck;

    impl Driver for Stuck {
        fn ask(&mut self, request: &Request) -> Result<Reply, Breakdown> {
            if *request == Request::Choose {
                thread::sleep(Duration::MAX);
            }
            Ok(Reply::Moves(Vec::new()))
        }
    }

    #[test]
    fn only_the_requests_that_hang_time_out() {
        let mut watched = Watched::new(Arc::new(|| Box::new(Stuck)), Duration::from_millis(300));
        let causes = |requests: &'static [Request]| -> Job<Vec<_>> {
            Arc::new(move |engine| {
                requests.iter().map(|request| Some(engine.ask(request).err()?.cause)).collect()
            })
        };
        let (list, choose, late) = (Request::Moves, Request::Choose, Some(Cause::Timeout));
        let mixed = vec![list.clone(), choose.clone(), list.clone(), choose].leak();
        assert_eq!(watched.run(causes(mixed)), [None, late, None, late]);
        assert_eq!(watched.run(causes(vec![list.clone(), list].leak())), [None, None]);
    }
}
