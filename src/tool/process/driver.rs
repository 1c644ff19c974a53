//! Another program as an engine: greets it, restarts it, and gives up on one that cannot start.

use std::time::Duration;

use serde_json::Value;

use super::Launch;
use super::log::Log;
use super::replies::Message;
use super::session::Session;
use crate::engine::protocol::{Hello, VERSION};
use crate::engine::{Cause, Driver, EngineError, Forced, Reply, Request, Traced};

/// Start-up gets this long, or twice the time for a request if that is more.
pub const START_LIMIT: Duration = Duration::from_secs(10);
const START_TRIES: u32 = 2;

struct ProcessDriver {
    launch: Launch,
    hello: Hello,
    timeout: Duration,
    /// The process, with what it said to `hello`.
    running: Option<(Session, Greeting)>,
    last_id: u64,
    log: Log,
    failed_starts: u32,
    bad_replies: u32,
    /// Why it cannot start, and what it printed.
    given_up: Option<(EngineError, String)>,
}

enum Greeting {
    /// With its schema, if it is a reference that sends one.
    Ops(Vec<Value>, Option<Value>),
    /// It lacks this, and so can do nothing.
    Unsupported(String),
}

impl Launch {
    /// The program as an engine. It starts at the first request, and ends when this is dropped.
    pub fn engine(&self, hello: Hello, timeout: Duration) -> Box<dyn Driver + Send> {
        Box::new(ProcessDriver {
            launch: self.clone(),
            hello,
            timeout,
            running: None,
            last_id: 0,
            log: Log::default(),
            failed_starts: 0,
            bad_replies: 0,
            given_up: None,
        })
    }
}

impl ProcessDriver {
    fn start(&mut self) -> Result<(Session, Greeting), EngineError> {
        if let Some((error, _)) = &self.given_up {
            return Err(error.clone());
        }
        let is_first = self.last_id == 0;
        self.last_id += 1;
        let hello = self.hello.to_wire(self.last_id);
        let limit = START_LIMIT.max(self.timeout.saturating_mul(2));
        let started = Session::start(&self.launch, self.bad_replies).and_then(|mut session| {
            let greeting = session.ask(&hello, &read_greeting, limit, &mut self.log)?;
            Ok((session, greeting))
        });
        self.failed_starts = if started.is_ok() { 0 } else { self.failed_starts + 1 };
        started.map_err(tidy).inspect_err(|error| {
            if self.failed_starts >= START_TRIES || (is_first && error.cause == Cause::Timeout) {
                self.given_up = Some((error.clone(), self.log.take()));
            }
        })
    }

    /// With `forced`, it asks for a trace, and a crash that the engine reports is an answer.
    fn ask_once(
        &mut self,
        request: &Request,
        forced: Option<&[Forced]>,
    ) -> Result<Traced, EngineError> {
        let lacks = |what: &str| (Ok(Reply::Unsupported(what.to_owned())), Vec::new());
        let (mut session, greeting) = self.running.take().map_or_else(|| self.start(), Ok)?;
        let reply = match &greeting {
            Greeting::Unsupported(what) => lacks(what),
            Greeting::Ops(ops, _) if !ops.iter().any(|op| op == request.op()) => {
                lacks(request.op())
            }
            Greeting::Ops(..) => {
                self.last_id += 1;
                let read = |message| match forced {
                    Some(_) => read_traced(request, message),
                    None => Ok((Ok(Reply::from_wire(request, message)?), Vec::new())),
                };
                let sent = request.to_wire(self.last_id);
                let sent = forced.into_iter().fold(sent, |sent, it| sent.with("overrides", it));
                let reply = session.ask(&sent, &read, self.timeout, &mut self.log).map_err(tidy);
                reply.inspect_err(|error| {
                    self.bad_replies += u32::from(error.cause == Cause::BadReply)
                })?
            }
        };
        self.running = Some((session, greeting));
        Ok(reply)
    }
}

impl Driver for ProcessDriver {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let is_reused = self.running.is_some();
        match self.ask_once(request, None) {
            // An earlier game may have left the process dying or stuck, which is not this one's fault.
            Err(_) if is_reused && matches!(request, Request::Start(_) | Request::Set(_)) => {
                self.log = Log::default();
                self.ask_once(request, None)?.0
            }
            reply => reply?.0,
        }
    }

    fn schema(&mut self) -> Option<Value> {
        self.running = self.running.take().or_else(|| self.start().ok());
        let Some((_, Greeting::Ops(_, schema))) = &self.running else { return None };
        schema.clone()
    }

    fn trace(&mut self, request: &Request, forced: &[Forced]) -> Traced {
        self.ask_once(request, Some(forced)).unwrap_or_else(|error| (Err(error), Vec::new()))
    }

    fn take_log(&mut self) -> String {
        if let Some((session, _)) = &mut self.running {
            session.catch_up(&mut self.log);
        }
        self.given_up.as_ref().map_or_else(|| self.log.take(), |(_, log)| log.clone())
    }
}

impl Drop for ProcessDriver {
    fn drop(&mut self) {
        if let Some((session, _)) = self.running.take() {
            session.close();
        }
    }
}

fn read_greeting(mut message: Message) -> Result<Greeting, EngineError> {
    let bad = |fault: &str| {
        EngineError::new(Cause::BadReply, format!("the engine's reply to `hello` {fault}"))
    };
    let version = message.get("protocol").and_then(Value::as_f64);
    match message.remove("ops") {
        Some(Value::Array(ops)) if version.is_none_or(|version| version == VERSION as f64) => {
            Ok(Greeting::Ops(ops, message.remove("schema").filter(|schema| !schema.is_null())))
        }
        Some(Value::Array(_)) => {
            Err(bad(&format!("names another protocol than version {VERSION}")))
        }
        // `error` and `unsupported` mean the same in answer to any request.
        _ => match Reply::from_wire(&Request::Moves, message) {
            Ok(Reply::Unsupported(what)) => Ok(Greeting::Unsupported(what)),
            Err(crash) if crash.cause == Cause::Crash => Err(crash),
            _ => Err(bad(r#"has no list called `ops`, such as ["start", "set", "move"]"#)),
        },
    }
}

fn read_traced(request: &Request, mut message: Message) -> Result<Traced, EngineError> {
    let events =
        message.remove("trace").map(serde_json::from_value).transpose().map_err(|why| {
            EngineError::new(Cause::BadReply, format!("the engine's `trace` cannot be read: {why}"))
        })?;
    Ok((Reply::from_wire(request, message), events.unwrap_or_default()))
}

/// A message may hold a traceback of any length, with anything in it.
fn tidy(error: EngineError) -> EngineError {
    let mut text = Log::default();
    text.push(error.message.as_bytes());
    EngineError::new(error.cause, text.take())
}
