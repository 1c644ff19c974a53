//! One engine process: sends it a request, waits for the reply, and explains a missing one.

use std::time::{Duration, Instant};

use super::child::Child;
use super::log::Log;
use super::replies::{Reader, Search};
use super::{Ending, Event, Launch};
use crate::engine::protocol::Sent;
use crate::engine::{Cause, EngineError};

/// How long a proper reply may lag behind a near miss before we look whether one is still coming.
const NEAR_MISS_WAIT: Duration = Duration::from_millis(200);
/// How long an engine that is waiting for input may take to read some.
const PROBE_WAIT: Duration = Duration::from_millis(100);
/// How long an engine may take to exit once its input has ended.
const EXIT_WAIT: Duration = Duration::from_millis(500);
/// Bytes printed during one request that make a flood the likely reason for a time-out.
const FLOOD: usize = 256 << 10;

pub struct Session {
    child: Child,
    /// Standard output since the last newline.
    line: Vec<u8>,
    /// Bytes on standard output and standard error since the last request.
    printed: [usize; 2],
    ending: Option<Result<Ending, String>>,
    has_replied: bool,
    /// Divides the waits after a near miss.
    haste: u32,
}

impl Session {
    /// After several `bad_replies`, a near miss is very likely one more, and gets less benefit of the doubt.
    pub fn start(launch: &Launch, bad_replies: u32) -> Result<Self, EngineError> {
        let child =
            Child::spawn(launch).map_err(|error| EngineError::new(Cause::Machine, error))?;
        Ok(Self {
            child,
            line: Vec::new(),
            printed: [0; 2],
            ending: None,
            has_replied: false,
            haste: if bad_replies < 4 { 1 } else { 20 },
        })
    }

    /// After an error the session is of no further use.
    pub fn ask<T>(
        &mut self,
        request: &Sent,
        read: Reader<T>,
        limit: Duration,
        log: &mut Log,
    ) -> Result<T, EngineError> {
        self.printed = [0; 2];
        self.child.send(&request.line);
        let mut search = Search::new(request, read);
        let started = Instant::now();
        let left = || limit.saturating_sub(started.elapsed());
        let mut is_waiting = false;
        while !is_waiting
            && self.listen(left().min(NEAR_MISS_WAIT / self.haste), &mut search, log)
            && !left().is_zero()
        {
            is_waiting = search.near_miss.is_some()
                && self.wants_input(PROBE_WAIT / self.haste, &mut search, log);
        }
        if self.ending.is_some() {
            search.finish_line(&mut self.line, log);
        }
        let reply = search
            .found
            .take()
            .unwrap_or_else(|| Err(self.explain(search, is_waiting, limit, log)));
        self.has_replied = true;
        reply.inspect_err(|_| self.catch_up(log))
    }

    /// Logs what has been printed and not yet read, without waiting for more.
    pub fn catch_up(&mut self, log: &mut Log) {
        log.push(&std::mem::take(&mut self.line));
        if let Event::Printed { stdout, stderr } = self.child.next(Duration::ZERO) {
            log.push(&[stderr, stdout].concat());
        }
    }

    /// Lets the engine exit by itself, which is when a coverage tool writes its report.
    pub fn close(mut self) {
        self.child.close_input();
        self.listen(
            EXIT_WAIT,
            &mut Search::new(&Sent::default(), &|_| Ok(())),
            &mut Log::default(),
        );
    }

    /// Reads output for up to `patience`, and says whether the reply may still come.
    fn listen<T>(&mut self, patience: Duration, search: &mut Search<T>, log: &mut Log) -> bool {
        let started = Instant::now();
        while search.found.is_none() && self.ending.is_none() {
            let left = patience.saturating_sub(started.elapsed());
            match self.child.next(left) {
                Event::Printed { stdout, stderr } => {
                    self.printed[0] += stdout.len();
                    self.printed[1] += stderr.len();
                    log.push(&stderr);
                    search.feed(&stdout, &mut self.line, log);
                }
                Event::Ended(ending) => self.ending = Some(ending),
                Event::Quiet => {}
            }
            if left.is_zero() {
                break;
            }
        }
        search.found.is_none() && self.ending.is_none()
    }

    /// Whether the engine has gone back to reading, with nothing more to say. It is offered a
    /// space, which JSON allows before the next request.
    fn wants_input<T>(&mut self, wait: Duration, search: &mut Search<T>, log: &mut Log) -> bool {
        if self.child.has_read_everything() != Some(true) {
            return false;
        }
        let printed = self.printed;
        self.child.send(b" ");
        self.listen(wait, search, log);
        let took_it = self.child.has_read_everything() == Some(true);
        self.listen(Duration::ZERO, search, log) && took_it && self.printed == printed
    }

    fn explain<T>(
        &mut self,
        mut search: Search<T>,
        is_waiting: bool,
        limit: Duration,
        log: &mut Log,
    ) -> EngineError {
        let op = search.request.op;
        let moment =
            if self.has_replied { format!("during `{op}`") } else { "while starting".to_owned() };
        if let Some(ending) = self.ending.take() {
            let how = match ending {
                Err(error) => return EngineError::new(Cause::Machine, error),
                Ok(ending @ Ending::Exited(0)) => format!(
                    "{ending} {moment}: it must keep answering until its input ends, so look for a call to exit"
                ),
                Ok(ending @ Ending::NotStarted(_)) => ending.to_string(),
                Ok(ending) => format!("{ending} {moment}"),
            };
            return EngineError::new(Cause::Crash, format!("the engine {how}"));
        }
        search.finish_line(&mut self.line, log);
        if search.found.is_some() {
            let message = format!(
                "the engine's reply to `{op}` does not end with a newline: print one after each reply"
            );
            return EngineError::new(Cause::BadReply, message);
        }
        let near_miss = search.near_miss.take();
        let waiting = is_waiting || self.wants_input(PROBE_WAIT, &mut search, log);
        let seconds = limit.as_secs_f64();
        let what = if self.has_replied { "answer" } else { "start" };
        let late = |why: &str| {
            let message = format!("the engine did not {what} within {seconds} s: {why}");
            EngineError::new(Cause::Timeout, message)
        };
        let [stdout, stderr] = self.printed;
        match near_miss {
            // An engine that is still busy is late, whatever it printed on the way.
            Some(message) if waiting || self.child.has_read_everything().is_none() => {
                EngineError::new(Cause::BadReply, message)
            }
            _ if !waiting && stdout.max(stderr) > FLOOD => {
                let stream = if stdout > stderr { "output" } else { "error" };
                late(&format!(
                    "it flooded standard {stream}, so look for a print inside a loop that never ends"
                ))
            }
            _ if waiting && !self.has_replied && self.replies_on_exit(&mut search) => late(
                "its reply only came out when it exited, so flush standard output after each reply",
            ),
            _ if waiting => late(
                "it is waiting for input. Look for code that reads the keyboard, such as input(), Scanner or scanf, and check that every request gets a reply and that it is flushed",
            ),
            _ if self.child.is_input_full() => late("it has stopped reading its requests"),
            _ if self.has_replied => EngineError::timeout(limit),
            _ => late(
                "it never answered `hello`, so look for a loop or a window that starts when the code is loaded",
            ),
        }
    }

    /// What it prints on the way out is our doing, so that stays out of its log.
    fn replies_on_exit<T>(&mut self, search: &mut Search<T>) -> bool {
        self.child.close_input();
        self.listen(2 * EXIT_WAIT, search, &mut Log::default());
        search.found.is_some()
    }
}
