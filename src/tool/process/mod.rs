//! Other programs: starting, containing and ending them.
//!
//! A [`Launch`] says what to run. On Unix each run goes through a supervisor, a second copy of
//! this program, which applies the [`Sandbox`] and ends every process that the run started.

mod driver;
mod ending;
mod launch;
mod log;
mod peer;
mod programs;
mod replies;
mod running;
mod sandbox;
mod scratch;
mod session;
mod shell;
#[cfg(unix)]
mod supervisor;

#[cfg_attr(not(unix), path = "child_portable.rs")]
mod child;
#[cfg_attr(not(target_os = "linux"), path = "terminal_absent.rs")]
mod terminal;
#[cfg(target_os = "linux")]
mod waiting;

pub use driver::START_LIMIT;
pub use ending::{Ending, Finished};
pub use launch::Launch;
pub use log::{Log, is_our_doing};
pub use peer::Peer;
pub use sandbox::{Limits, Sandbox};
pub use scratch::Scratch;
pub use terminal::Terminal;

/// Called first in `main`. In a supervisor, or beneath a submission's engine, it never returns.
///
/// No signal handler is needed for Ctrl-C: a supervisor notices when this program is gone, however
/// it went.
pub fn init() {
    #[cfg(unix)]
    {
        supervisor::take_over_if_asked();
        supervisor::refuse_if_forbidden();
    }
}

/// What a running program did next.
enum Event {
    Printed {
        stdout: Vec<u8>,
        stderr: Vec<u8>,
    },
    /// Comes after all of its output. An error is the machine's fault.
    Ended(Result<Ending, String>),
    /// Nothing, up to the deadline.
    Quiet,
}

/// What a program that printed `output` has answered to `request`, whose id is 1.
#[cfg(fuzzing)]
pub fn find_reply(
    request: &crate::engine::Request,
    output: &[u8],
) -> Option<Result<crate::engine::Reply, crate::engine::EngineError>> {
    let (wire, read) =
        (request.to_wire(1), |message| crate::engine::Reply::from_wire(request, message));
    let (mut search, mut line, mut log) =
        (replies::Search::new(&wire, &read), Vec::new(), log::Log::default());
    for part in output.chunks(100) {
        search.feed(part, &mut line, &mut log);
    }
    search.finish_line(&mut line, &mut log);
    log.take();
    search.found
}
