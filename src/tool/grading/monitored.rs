//! Stands between the grader and a submission's engine, and notes what scores alone do not show.

use std::time::{Duration, Instant};

use crate::engine::{Cause, Driver, EngineError, Reply, Request, State};
use crate::run::RunConfig;
use crate::tool::submission::build::Workspace;

pub struct MonitoredEngine<'a> {
    config: &'a RunConfig,
    workspace: &'a Workspace,
    timeout: Duration,
    run_time: Duration,
    /// With other submissions running, a time-out proves nothing, so the first one ends the attempt.
    is_alone: bool,
    /// The process of this sitting, and when it began.
    engine: Option<(Box<dyn Driver + Send>, Instant)>,
    /// The operations that the engine has carried out.
    operations: Vec<&'static str>,
    /// The fields that all of its states have had.
    fields: Option<Vec<String>>,
    /// The rest of this sitting is a diagnosis, which must not cost a slow engine anything.
    pub is_probed: bool,
    pub replies: usize,
    pub timed_out: bool,
    pub machine_fault: Option<String>,
    /// An operation or field that it had before, and lacked later.
    pub withheld: Option<String>,
}

impl<'a> MonitoredEngine<'a> {
    pub fn new(
        config: &'a RunConfig,
        workspace: &'a Workspace,
        [timeout, run_time]: [Duration; 2],
        is_alone: bool,
    ) -> Self {
        Self {
            config,
            workspace,
            timeout,
            run_time,
            is_alone,
            engine: None,
            operations: Vec::new(),
            fields: None,
            is_probed: false,
            replies: 0,
            timed_out: false,
            machine_fault: None,
            withheld: None,
        }
    }

    /// Gives `work` a fresh process, and ends that afterwards.
    pub fn sitting<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let result = work(self);
        (self.engine, self.is_probed) = (None, false);
        result
    }

    /// Whether going on would be wasted.
    pub fn is_void(&self) -> bool {
        self.machine_fault.is_some() || (self.timed_out && !self.is_alone)
    }

    fn forward(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let (engine, began) = self.engine.get_or_insert_with(|| {
            (self.workspace.engine().engine(self.config, self.timeout), Instant::now())
        });
        if began.elapsed() > self.run_time && !self.is_probed {
            let seconds = self.run_time.as_secs_f64();
            let message = format!(
                "the engine was not tried: it had used up its {seconds} s for the whole run"
            );
            return Err(EngineError::new(Cause::Timeout, message));
        }
        engine.ask(request)
    }

    fn note_reply(&mut self, request: &Request, reply: &Reply) {
        self.replies += 1;
        let is_known = self.operations.contains(&request.op());
        match reply {
            Reply::Unsupported(what) if is_known && !self.is_unusual_option(request, what) => {
                self.withheld = Some(request.op().to_owned());
            }
            Reply::Unsupported(_) => {}
            _ => self.operations.extend((!is_known).then_some(request.op())),
        }
        reply.state().into_iter().for_each(|state| self.note_fields(state));
    }

    fn note_fields(&mut self, state: &State) {
        let schema = self.config.game.schema();
        let counts = |name: &&String| {
            let is_field =
                schema.is_free() || schema.fields.iter().any(|field| field.name == **name);
            is_field && !self.config.waives(name)
        };
        let fields =
            self.fields.get_or_insert_with(|| state.keys().filter(counts).cloned().collect());
        if let Some(lost) = fields.extract_if(.., |field| !state.contains_key(field)).last() {
            self.withheld = Some(lost);
        }
    }

    fn is_unusual_option(&self, request: &Request, option: &str) -> bool {
        let usual = self.config.game.schema().usual_options();
        matches!(request, Request::Start(options) if options.get(option) != usual.get(option))
    }
}

impl Driver for MonitoredEngine<'_> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let is_late =
            self.engine.as_ref().is_some_and(|(_, began)| began.elapsed() > self.run_time);
        if self.is_void() || self.is_probed && is_late {
            return Err(EngineError::new(Cause::Machine, "this attempt was abandoned"));
        }
        let reply = self.forward(request).inspect(|reply| self.note_reply(request, reply));
        reply.map_err(|EngineError { cause, message }| {
            self.timed_out |= cause == Cause::Timeout;
            if cause == Cause::Machine {
                self.machine_fault = Some(message.clone());
            }
            EngineError::new(cause, self.workspace.shorten_paths(&message))
        })
    }

    fn take_log(&mut self) -> String {
        let log = self.engine.as_mut().map(|(engine, _)| engine.take_log());
        let log = log.filter(|log| !log.is_empty());
        log.map(|log| self.workspace.shorten_paths(&log)).unwrap_or_default()
    }
}
