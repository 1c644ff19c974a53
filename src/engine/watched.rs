//! Gives an engine in this process a time limit, by keeping it on a thread of its own.
//!
//! The jobs run on that thread too, since crossing to it would cost more than most requests do. A
//! thread cannot be stopped, so one that hangs is left behind. Its job then starts again on a new
//! thread, where the request that hung times out at once.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{Driver, EngineError, Reply, Request};
use crate::base::panic::catch_panic;
use crate::base::parallel::lock;

/// As much as a main thread has, so that a deep search behaves as it does in the student's program.
const STACK_BYTES: usize = 8 << 20;
/// How often the engine is looked at within one time limit.
const LOOKS: u32 = 20;

pub type MakeDriver = Arc<dyn Fn() -> Box<dyn Driver> + Send + Sync>;
/// Takes its own number. It must make the same requests whenever it gets the same replies.
pub type Job = Arc<dyn Fn(usize, &mut dyn Driver) + Send + Sync>;

/// Which request of which job.
#[derive(Clone, Copy, PartialEq)]
struct Call {
    job: usize,
    request: usize,
}

/// The engine as a job sees it.
struct Watched<'a> {
    engine: &'a mut dyn Driver,
    last: Call,
    hangs: &'a [Call],
    timeout: Duration,
    /// The call that is being answered. The watcher takes it to give up on the thread.
    current: &'a Mutex<Option<Call>>,
}

/// Does jobs 0 to `count - 1` in order. A panic of a job's own is passed on.
pub fn run_watched(make: &MakeDriver, timeout: Duration, count: usize, job: &Job) {
    let mut hangs: Vec<Call> = Vec::new();
    loop {
        let first = hangs.last().map_or(0, |hang| hang.job);
        let (current, (alive, ended)) = (Arc::default(), mpsc::channel::<()>());
        let shared = (Arc::clone(make), Arc::clone(job), hangs.clone(), Arc::clone(&current));
        let work = move || {
            let (_alive, (make, job, hangs, current)) = (alive, &shared);
            let mut driver = make();
            for number in first..count {
                let (engine, last) = (&mut *driver, Call { job: number, request: 0 });
                job(number, &mut Watched { engine, last, hangs, timeout, current });
            }
            // Dropping runs the engine's code too, which must not cost the finished results.
            *lock(current) = Some(Call { job: count, request: 0 });
            let _ = catch_panic(|| drop(driver));
        };
        let thread = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
        let thread = thread.spawn(work).expect("the system has room for the engine's thread");
        let Some(hang) = first_hang(&current, &ended, timeout) else {
            return thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        };
        if hang.job == count {
            return;
        }
        hangs.push(hang);
    }
}

/// The first call that takes longer than `timeout`, or `None` once the thread has `ended`.
fn first_hang(
    current: &Mutex<Option<Call>>,
    ended: &mpsc::Receiver<()>,
    timeout: Duration,
) -> Option<Call> {
    let (mut seen, mut since) = (None, Instant::now());
    while ended.recv_timeout(timeout / LOOKS) == Err(RecvTimeoutError::Timeout) {
        let mut current = lock(current);
        if *current != seen {
            (seen, since) = (*current, Instant::now());
        } else if seen.is_some() && since.elapsed() >= timeout {
            return current.take();
        }
    }
    None
}

impl Driver for Watched<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.last.request += 1;
        if self.hangs.contains(&self.last) {
            return Err(EngineError::timeout(self.timeout));
        }
        *lock(self.current) = Some(self.last);
        let reply = self.engine.ask(request);
        if lock(self.current).take().is_none() {
            // Too late: another thread has taken over the jobs.
            loop {
                thread::park();
            }
        }
        reply
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists moves at once, and never finishes choosing one or being dropped.
    struct Stuck;

    impl Drop for Stuck {
        fn drop(&mut self) {
            thread::sleep(Duration::MAX);
        }
    }

    impl Driver for Stuck {
        fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
            if *request == Request::Choose {
                thread::sleep(Duration::MAX);
            }
            Ok(Reply::Moves(Vec::new()))
        }
    }

    #[test]
    fn each_job_ends_once_and_only_the_requests_that_hang_time_out() {
        use Request::{Choose, Moves};
        let jobs = [[Moves, Moves, Moves], [Choose, Moves, Choose], [Moves, Choose, Moves]];
        let (outbox, answered) = mpsc::channel();
        let job: Job = Arc::new(move |number, engine| {
            outbox
                .send(jobs[number].each_ref().map(|request| engine.ask(request).is_ok()))
                .unwrap();
        });
        let make: MakeDriver = Arc::new(|| Box::new(Stuck));
        run_watched(&make, Duration::from_millis(500), 3, &job);
        let answered: Vec<_> = answered.try_iter().collect();
        assert_eq!(answered, [[true; 3], [false, true, false], [true, false, true]]);
    }
}
