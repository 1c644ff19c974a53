//! The built-in bots: the reference engine, with a way of choosing.

use fastrand::Rng;

use crate::base::error::{Error, Result, choose};
use crate::engine::{Cause, Driver, EngineError, Reply, Request, State};
use crate::model::Rulebook;
use crate::run::RunConfig;

#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Random,
    AlphaBeta,
}

impl BuiltIn {
    pub const NAMES: [&str; 2] = ["random", "alpha-beta"];

    pub fn named(name: &str) -> Result<Self> {
        let name = choose("bot", name, &Self::NAMES)?;
        Ok(if name == "random" { Self::Random } else { Self::AlphaBeta })
    }

    pub fn strongest(game: &Rulebook) -> Self {
        if game.bot.is_some() { Self::AlphaBeta } else { Self::Random }
    }

    /// Whether it can play `game`.
    pub fn check(self, game: &Rulebook) -> Result<()> {
        if self == Self::AlphaBeta && game.bot.is_none() {
            let message = format!("there is no alpha-beta bot for {}", game.name());
            return Err(Error::new(message).help("the `random` bot plays any game"));
        }
        Ok(())
    }

    /// Has `engine` keep the game and list the legal moves, and answers `choose` for it.
    pub fn on(
        self,
        engine: Box<dyn Driver>,
        config: &RunConfig,
        seed: u64,
    ) -> Result<Box<dyn Driver>> {
        self.check(&config.game)?;
        let (config, random) = (config.clone(), Rng::with_seed(seed));
        Ok(Box::new(Chooser { kind: self, config, engine, position: State::new(), random }))
    }
}

struct Chooser {
    kind: BuiltIn,
    config: RunConfig,
    engine: Box<dyn Driver>,
    position: State,
    random: Rng,
}

impl Driver for Chooser {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        if *request != Request::Choose {
            let reply = self.engine.ask(request)?;
            if let Some(state) = reply.state() {
                self.position.clone_from(state);
            }
            return Ok(reply);
        }
        let choice = match self.config.game.bot.as_ref().filter(|_| self.kind == BuiltIn::AlphaBeta)
        {
            Some(bot) => bot(&self.config.variant, &self.position, &mut self.random),
            None => self.random.choice(self.engine.ask(&Request::Moves)?.moves()).cloned(),
        };
        choice
            .map(Reply::Chosen)
            .ok_or_else(|| EngineError::new(Cause::Crash, "there is no legal move to choose"))
    }
}
