//! A Rust engine, or a game's rules, as a program that speaks the protocol.

use std::cell::RefCell;
use std::process::ExitCode;
use std::sync::Arc;

use serde_json::Value;

use crate::engine::{
    self, Cause, Driver, Engine, EngineError, Forced, Game, Local, Reply, Request, State, Traced,
};
use crate::model::{AnyGame, Rulebook, Rules, Script, Trace, Variant};

/// Speaks the engine protocol on standard input and output, so that `gamespec run --engine`,
/// `gamespec grade` and `--reference` can use a Rust engine. Return this from `main`.
#[must_use = "return this from `main`"]
pub fn serve<G: Game, E: Engine<G> + 'static>(
    make_engine: impl Fn() -> E + Clone + 'static,
) -> ExitCode {
    let served = engine::serve(|_| Ok(Box::new(Local::new(make_engine.clone()))));
    served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Like [`serve`], for the [`Rules`] of your own game. As a `reference`, the program sends their
/// schema and trace, so every command treats the game as it does a built-in one.
#[must_use = "return this from `main`"]
pub fn serve_rules(rules: impl Rules) -> ExitCode {
    let game = Arc::new(Rulebook::new(rules));
    let served = engine::serve(|hello| {
        let mut variant = Variant::parse(game.schema(), "")?;
        variant.options.extend(hello.options.clone());
        let engine = game.reference(&variant, &[]).expect("rules are a reference");
        Ok(Box::new(Explained { game: Arc::clone(&game), variant, engine, position: State::new() }))
    });
    served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

struct Explained {
    game: AnyGame,
    variant: Variant,
    engine: Box<dyn Driver>,
    position: State,
}

impl Driver for Explained {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let reply = self.engine.ask(request)?;
        reply.state().inspect(|state| self.position.clone_from(state));
        Ok(reply)
    }

    fn schema(&mut self) -> Option<Value> {
        Some(self.game.schema().to_standalone())
    }

    fn trace(&mut self, request: &Request, forced: &[Forced]) -> Traced {
        if let Request::Set(_) | Request::Choose = request {
            return (self.ask(request), Vec::new());
        }
        let script = RefCell::new(Script::forcing(forced));
        let trace = &mut Trace::scripted(&self.variant, &script);
        let reply = self.game.retrace(&self.position, request, trace);
        let crash = || EngineError::new(Cause::Crash, "the rules panicked");
        (reply.ok_or_else(crash), script.take().events)
    }
}
