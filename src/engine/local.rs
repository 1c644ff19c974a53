//! Drives a Rust [`Engine`] in this process.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Cause, Driver, Engine, EngineError, Game, Reply, Request, State};
use crate::base::panic::catch_panic;

pub struct Local<G, E, F> {
    make: F,
    engine: Option<E>,
    game: PhantomData<fn() -> G>,
}

impl<G: Game, E: Engine<G>, F: Fn() -> E> Local<G, E, F> {
    /// `make` is called for each new game.
    pub fn new(make: F) -> Self {
        Self { make, engine: None, game: PhantomData }
    }

    fn answer(&mut self, request: &Request) -> Result<Reply, String> {
        if matches!(request, Request::Start(_) | Request::Set(_)) {
            self.engine = Some((self.make)());
        }
        let engine = self.engine.as_mut().ok_or("no game has been started")?;
        let misfit =
            |error| format!("the `{}` does not fit the engine's types: {error}", request.op());
        let unsupported = || Ok(Reply::Unsupported(request.op().to_owned()));
        let played = match request {
            Request::Start(options) => {
                match engine.start(G::Start::deserialize(options).map_err(misfit)?) {
                    Ok(()) => Ok(()),
                    Err(message) => return Ok(Reply::Refused { message, state: State::new() }),
                }
            }
            Request::Set(state) => {
                engine.set(G::State::deserialize(state).map_err(misfit)?);
                Ok(())
            }
            // A move that the game's types cannot even hold is as good as refused.
            Request::Move { by, choice } => {
                match (G::Side::deserialize(by), G::Move::deserialize(choice)) {
                    (Ok(by), Ok(choice)) => engine.play(by, choice),
                    (Err(error), _) | (_, Err(error)) => Err(misfit(error)),
                }
            }
            Request::Moves => {
                let Some(moves) = engine.moves() else { return unsupported() };
                return moves.iter().map(to_value).collect::<Result<_, _>>().map(Reply::Moves);
            }
            Request::Choose => {
                return engine
                    .choose()
                    .map_or_else(unsupported, |choice| to_value(choice).map(Reply::Chosen));
            }
        };
        let Value::Object(state) = to_value(engine.state())? else {
            return Err("the engine's state is not a struct with named fields".to_owned());
        };
        Ok(match played {
            Ok(()) => Reply::Done(state),
            Err(message) => Reply::Refused { message, state },
        })
    }
}

fn to_value(value: impl Serialize) -> Result<Value, String> {
    serde_json::to_value(value).map_err(|error| error.to_string())
}

impl<G: Game, E: Engine<G>, F: Fn() -> E> Driver for Local<G, E, F> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        catch_panic(|| self.answer(request))
            .unwrap_or_else(|panicked| Err(format!("the engine {panicked}")))
            .map_err(|message| EngineError::new(Cause::Crash, message))
    }
}
