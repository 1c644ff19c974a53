//! Runs a [`Launch`] to its end.

use std::time::{Duration, Instant};

use super::child::Child;
use super::log::Log;
use super::{Ending, Event, Finished, Launch, Sandbox};
use crate::base::error::{Error, Result};

impl Launch {
    /// Runs the program to its end, with no input. An error is the machine's fault.
    pub fn finish(&self, limit: Duration) -> Result<Finished> {
        let mut child = Child::spawn(self).map_err(Error::new)?;
        child.close_input();
        let (started, mut log) = (Instant::now(), Log::default());
        let ending = loop {
            let left = limit.saturating_sub(started.elapsed());
            match child.next(left) {
                Event::Ended(ending) => break ending.map_err(Error::new)?,
                _ if left.is_zero() => break Ending::TimedOut(limit),
                Event::Printed { stdout, stderr } => log.push(&[stdout, stderr].concat()),
                Event::Quiet => {}
            }
        };
        Ok(Finished { ending, output: log.take() })
    }
}

impl Sandbox {
    /// Says why this system cannot contain a program, if it cannot.
    pub fn available() -> Result<()> {
        let cannot = |why: &str| Error::new(format!("this system cannot contain programs: {why}"));
        if !cfg!(target_os = "linux") {
            return Err(cannot("that needs Linux"));
        }
        let folder = tempfile::tempdir().map_err(Error::temporary)?;
        let sandbox = Self { temporary: folder.path().to_owned(), ..Self::default() };
        let trial = Launch::shell("exit 0", folder.path()).contained(sandbox);
        match trial.finish(Duration::from_secs(60)) {
            Ok(finished) if finished.succeeded() => Ok(()),
            Ok(finished) => Err(cannot(&format!("a contained shell {}", finished.ending))),
            Err(error) => Err(cannot(&error.brief())),
        }
    }
}
