//! The engines that a link can choose among, and the few that are kept running between clicks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::base::error::{Error, Result};
use crate::base::parallel::lock;
use crate::engine::{Driver, EngineError, Reply, Request, State};
use crate::run::{RunConfig, Suite};
use crate::tool::play::{ClassEngines, DisputeKind, Turn, WatchedGame};
use crate::tool::project::EngineCommand;
use crate::tool::submission::build::Workspace;

/// Besides those that are answering a request.
const MOST_IDLE: usize = 4;
/// A game stops at a wrong answer, so only the latest logs can be wanted.
const MOST_LOGS: usize = 8;

pub struct Engines {
    /// `None` for the reference.
    program: Option<EngineCommand>,
    pub class: Option<ClassEngines>,
    timeout: Duration,
    /// A build that failed is tried again only at a restart.
    built: Mutex<HashMap<String, Result<Arc<Workspace>>>>,
    /// Two builds in one folder would spoil each other.
    building: Mutex<()>,
    /// The reading that an engine follows, by its submission and its greeting.
    readings: Mutex<HashMap<(Option<String>, String), usize>>,
    /// The most recently used last.
    idle: Mutex<Vec<Running>>,
}

/// An engine process in the middle of one game. It answers the start of that game from memory, so
/// a click costs one move, and an engine that shuffles goes on with the game that it began.
struct Running {
    submission: Option<String>,
    /// The game and its rules.
    greeting: String,
    script: Vec<Request>,
    /// Each with what the engine printed meanwhile.
    answers: Vec<(Result<Reply, EngineError>, String)>,
    /// How many of the `answers` this visit has had.
    given: usize,
    driver: Box<dyn Driver + Send>,
    _workspace: Option<Arc<Workspace>>,
}

impl Driver for Running {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        if self.given == self.answers.len() {
            let old = self.given.checked_sub(MOST_LOGS);
            old.into_iter().for_each(|old| self.answers[old].1 = String::new());
            self.answers.push((self.driver.ask(request), self.driver.take_log()));
        }
        self.given += 1;
        self.answers[self.given - 1].0.clone()
    }

    fn take_log(&mut self) -> String {
        self.answers[..self.given].last().map(|(_, log)| log.clone()).unwrap_or_default()
    }
}

impl Engines {
    pub fn new(
        program: Option<EngineCommand>,
        class: Option<ClassEngines>,
        timeout: Duration,
    ) -> Self {
        let (built, building, readings, idle) = Default::default();
        Self { program, class, timeout, built, building, readings, idle }
    }

    pub fn is_reference_only(&self) -> bool {
        self.program.is_none() && self.class.is_none()
    }

    /// The engine of a link that names no submission.
    pub fn label(&self) -> &str {
        self.program.as_ref().map_or("the reference", |program| &program.command)
    }

    pub fn submissions(&self) -> Vec<&str> {
        self.class.as_ref().map(ClassEngines::names).unwrap_or_default()
    }

    /// Builds the submission the first time that it is asked for.
    fn workspace(&self, name: &str) -> Result<Arc<Workspace>> {
        let Some(class) = self.class.as_ref().filter(|class| class.names().contains(&name)) else {
            return Err(Error::unknown("submission", name, &self.submissions()));
        };
        if let Some(built) = lock(&self.built).get(name) {
            return built.clone();
        }
        let built = class.build(name).map(Arc::new);
        lock(&self.built).entry(name.to_owned()).or_insert(built).clone()
    }
}

/// The engine that one link names.
pub struct Chosen<'a> {
    pub engines: &'a Engines,
    pub config: &'a RunConfig,
    pub submission: Option<&'a str>,
}

impl Chosen<'_> {
    pub fn replay(&self, script: &[Request]) -> Result<Vec<Turn>> {
        self.lend(script, |engine| WatchedGame::replay(self.config, engine, script))
    }

    /// Whether a game can begin at `position`.
    pub fn can_be_given(&self, position: &State) -> bool {
        let is_lost =
            |turn: &Turn| turn.dispute.as_ref().is_some_and(|it| it.kind == DisputeKind::NoAnswer);
        !self.config.waives("set")
            && self.replay(&[Request::Set(position.clone())]).is_ok_and(|turns| !is_lost(&turns[0]))
    }

    /// What a connected submission cannot be asked.
    pub fn waivers(&self) -> Vec<&'static str> {
        let workspace = self.submission.and_then(|name| self.engines.workspace(name).ok());
        workspace.map(|workspace| workspace.recipe.waivers()).unwrap_or_default()
    }

    /// Which of the `suite`'s readings the engine follows. It is asked once, until a restart.
    pub fn reading(&self, suite: impl FnOnce() -> Result<Suite>) -> Result<usize> {
        let key = (self.submission.map(str::to_owned), self.greeting());
        if let Some(at) = lock(&self.engines.readings).get(&key) {
            return Ok(*at);
        }
        let at = self.lend_fresh(|engine| suite().map(|suite| suite.reading_of(engine)))??;
        Ok(*lock(&self.engines.readings).entry(key).or_insert(at))
    }

    /// Lends `play` the engine. What `play` asks must depend on `script` alone, and a
    /// longer script must only add to it.
    pub fn lend<T>(
        &self,
        script: &[Request],
        play: impl FnOnce(&mut dyn Driver) -> Result<T>,
    ) -> Result<T> {
        let engines = self.engines;
        let continues = |running: &Running| {
            running.submission.as_deref() == self.submission
                && running.greeting == self.greeting()
                && running.script.iter().zip(script).all(|(earlier, now)| earlier == now)
        };
        let waiting = {
            let mut idle = lock(&engines.idle);
            idle.iter().rposition(continues).map(|at| idle.remove(at))
        };
        let Some(mut running) =
            waiting.map_or_else(|| self.start(), |running| Ok(Some(running)))?
        else {
            return play(&mut *self.config.reference()?);
        };
        running.script.extend_from_slice(script.get(running.script.len()..).unwrap_or_default());
        running.given = 0;
        let played = play(&mut running);
        let mut idle = lock(&engines.idle);
        idle.push(running);
        if idle.len() > MOST_IDLE {
            idle.remove(0);
        }
        played
    }

    /// Lends `run` a new process.
    pub fn lend_fresh<T>(&self, run: impl FnOnce(&mut dyn Driver) -> T) -> Result<T> {
        Ok(match self.start()? {
            Some(mut running) => run(&mut *running.driver),
            None => run(&mut *self.config.reference()?),
        })
    }

    /// Ends the engine's processes and builds it again. Other tabs replay their games on new ones.
    pub fn restart(&self) -> Result<()> {
        let engines = self.engines;
        lock(&engines.idle).retain(|running| running.submission.as_deref() != self.submission);
        lock(&engines.readings).retain(|(name, _), _| name.as_deref() != self.submission);
        match (self.submission, &engines.program) {
            (Some(name), _) => drop(lock(&engines.built).remove(name)),
            (None, Some(program)) => {
                let _alone = lock(&engines.building);
                program.build()?;
            }
            (None, None) => {}
        }
        Ok(())
    }

    fn greeting(&self) -> String {
        format!("{} {}", self.config.game.name(), self.config.variant.name)
    }

    /// `None` for the reference.
    fn start(&self) -> Result<Option<Running>> {
        let engines = self.engines;
        let workspace = self.submission.map(|name| engines.workspace(name)).transpose()?;
        let program = workspace.as_ref().map(|workspace| workspace.engine());
        let program = program.as_ref().or(engines.program.as_ref().map(|command| &command.program));
        Ok(program.map(|program| Running {
            submission: self.submission.map(str::to_owned),
            greeting: self.greeting(),
            script: Vec::new(),
            answers: Vec::new(),
            given: 0,
            driver: program.engine(self.config, engines.timeout),
            _workspace: workspace,
        }))
    }
}
