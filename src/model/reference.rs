//! Any game's [`Rules`] as an engine, and behind a trait that does not name their types.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::condition::Fact;
use super::rules::Rules;
use super::trace::{Seated, Trace};
use super::variant::Variant;
use crate::engine::{Driver, Engine, Local, Request, State, has_winner};

pub trait Model: Send + Sync {
    fn reference(self: Arc<Self>, variant: Variant, overrides: Vec<Seated>) -> Box<dyn Driver>;

    /// Answers `request` in the position `before`, for what that leaves in `trace`.
    fn retrace(&self, before: &State, request: &Request, trace: &mut Trace) -> Option<()>;
}

impl<R: Rules> Model for R {
    fn reference(self: Arc<Self>, variant: Variant, overrides: Vec<Seated>) -> Box<dyn Driver> {
        let shared = Arc::new((self, variant, overrides));
        let make = move || Reference { shared: Arc::clone(&shared), state: R::State::default() };
        Box::new(Local::new(make))
    }

    fn retrace(&self, before: &State, request: &Request, trace: &mut Trace) -> Option<()> {
        let position = || R::State::deserialize(before).ok();
        match request {
            Request::Start(options) => {
                trace.fact("starts", true);
                self.start(R::Start::deserialize(options).ok()?, trace).ok()?;
            }
            Request::Move { by, choice } => {
                let by = R::Side::deserialize(by).ok()?;
                // A move that the game's types cannot hold is whatever an empty one would be.
                let read = |choice: &Value| R::Move::deserialize(choice).ok();
                let choice = [choice, &0.into(), &"".into()].into_iter().find_map(read)?;
                play(self, &mut position()?, by, choice, trace).ok()?;
            }
            Request::Moves => {
                trace.fact("lists", true);
                trace.fact("over", has_winner(before));
                self.moves(&position()?, trace);
            }
            Request::Set(_) | Request::Choose => {}
        }
        Some(())
    }
}

fn play<R: Rules>(
    rules: &R,
    state: &mut R::State,
    by: R::Side,
    choice: R::Move,
    trace: &mut Trace,
) -> Result<(), String> {
    if trace.keeps_facts()
        && let Ok(Value::String(side)) = serde_json::to_value(&by)
    {
        trace.fact("mover", Fact::Word(side.into()));
    }
    rules.play(state, by, choice, trace).map_err(|refusal| refusal.to_string())
}

struct Reference<R: Rules> {
    shared: Arc<(Arc<R>, Variant, Vec<Seated>)>,
    state: R::State,
}

impl<R: Rules> Engine<R> for Reference<R> {
    fn start(&mut self, options: R::Start) -> Result<(), String> {
        let (rules, variant, overrides) = &*self.shared;
        let started = rules.start(options, &mut Trace::new(variant, overrides));
        started.map(|state| self.state = state).map_err(|refusal| refusal.to_string())
    }

    fn set(&mut self, state: R::State) {
        self.state = state;
    }

    fn play(&mut self, by: R::Side, choice: R::Move) -> Result<(), String> {
        let (rules, variant, overrides) = &*self.shared;
        play(&**rules, &mut self.state, by, choice, &mut Trace::new(variant, overrides))
    }

    fn state(&self) -> R::State {
        self.state.clone()
    }

    fn moves(&self) -> Option<Vec<R::Move>> {
        let (rules, variant, overrides) = &*self.shared;
        Some(rules.moves(&self.state, &Trace::new(variant, overrides)))
    }

    fn choose(&mut self) -> Option<R::Move> {
        self.moves()?.into_iter().next()
    }
}
