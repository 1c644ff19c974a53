//! Any game's [`Rules`] as an engine, and behind a trait that does not name their types.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::condition::Fact;
use super::fault::{CRASHES, REFUSES};
use super::rules::Rules;
use super::trace::{Seated, Trace};
use super::variant::Variant;
use crate::engine::{
    Driver, Engine, EngineError, Local, Reply, Request, State, has_winner, to_state,
};

pub trait Model: Send + Sync {
    fn reference(self: Arc<Self>, variant: Variant, overrides: Vec<Seated>) -> Box<dyn Driver>;

    /// Answers `request` in the position `before`. `None` if the game's types cannot hold them.
    fn retrace(&self, before: &State, request: &Request, trace: &mut Trace) -> Option<Reply>;
}

impl<R: Rules> Model for R {
    fn reference(self: Arc<Self>, variant: Variant, overrides: Vec<Seated>) -> Box<dyn Driver> {
        let may_not_refuse = overrides.iter().any(|(change, _)| change.decision == REFUSES);
        let shared = Arc::new((self, variant, overrides));
        let own = Arc::clone(&shared);
        let make = move || Reference { shared: Arc::clone(&own), state: R::State::default() };
        let engine = Box::new(Local::new(make));
        if may_not_refuse { Box::new(Lenient { engine, shared }) } else { engine }
    }

    fn retrace(&self, before: &State, request: &Request, trace: &mut Trace) -> Option<Reply> {
        let position = || R::State::deserialize(before).ok();
        Some(match request {
            Request::Start(options) => {
                match start(self, R::Start::deserialize(options).ok()?, trace) {
                    Ok(state) => Reply::Done(to_state(&state)),
                    Err(message) => Reply::Refused { message, state: State::new() },
                }
            }
            Request::Move { by, choice } => {
                let (by, mut state) = (R::Side::deserialize(by).ok()?, position()?);
                match play(self, &mut state, by, R::Move::deserialize(choice).ok(), trace) {
                    Ok(()) => Reply::Done(to_state(&state)),
                    Err(message) => Reply::Refused { message, state: to_state(&state) },
                }
            }
            Request::Moves => {
                let moves = list(self, &position()?, trace);
                Reply::Moves(moves.iter().flat_map(serde_json::to_value).collect())
            }
            Request::Set(_) | Request::Choose => return None,
        })
    }
}

fn start<R: Rules>(rules: &R, options: R::Start, trace: &mut Trace) -> Result<R::State, String> {
    trace.fact("starts", true);
    let started = rules.start(options, trace);
    survive(trace);
    started.map_err(|refusal| refusal.to_string())
}

fn list<R: Rules>(rules: &R, state: &R::State, trace: &mut Trace) -> Vec<R::Move> {
    if trace.keeps_facts() {
        let fields = to_state(state);
        trace.fact("lists", true);
        trace.fact("over", has_winner(&fields));
        if let Some(Value::String(side)) = fields.get("turn") {
            trace.fact("mover", Fact::Word(side.clone().into()));
        }
    }
    let moves = rules.moves(state, trace);
    survive(trace);
    moves
}

fn survive(trace: &mut Trace) {
    assert!(!trace.decide(CRASHES, false), "it was told to crash here");
}

fn play<R: Rules>(
    rules: &R,
    state: &mut R::State,
    by: R::Side,
    choice: Option<R::Move>,
    trace: &mut Trace,
) -> Result<(), String> {
    if trace.keeps_facts()
        && let Ok(Value::String(side)) = serde_json::to_value(&by)
    {
        trace.fact("mover", Fact::Word(side.into()));
    }
    trace.fact("lists", false);
    let played = match choice {
        Some(choice) => rules.play(state, by, choice, trace),
        None => {
            trace.fact("malformed", true);
            Err("that is no move of this game".into())
        }
    };
    trace.fact("allowed", played.is_ok());
    let refusal = played.err().filter(|_| trace.decide(REFUSES, true));
    survive(trace);
    refusal.map_or(Ok(()), |refusal| Err(refusal.to_string()))
}

type Shared<R> = Arc<(Arc<R>, Variant, Vec<Seated>)>;

/// Lets a fault take a malformed move, which never reaches an [`Engine`].
struct Lenient<R: Rules> {
    engine: Box<dyn Driver>,
    shared: Shared<R>,
}

impl<R: Rules> Driver for Lenient<R> {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let (reply, (rules, variant, overrides)) = (self.engine.ask(request)?, &*self.shared);
        let is_malformed = matches!(request, Request::Move { choice, .. } if R::Move::deserialize(choice).is_err());
        let mut overrides = overrides.clone();
        overrides.retain(|(change, _)| change.decision == REFUSES);
        let anew = |state| rules.retrace(state, request, &mut Trace::new(variant, &overrides));
        Ok(reply.state().filter(|_| is_malformed).and_then(anew).unwrap_or(reply))
    }
}

struct Reference<R: Rules> {
    shared: Shared<R>,
    state: R::State,
}

impl<R: Rules> Engine<R> for Reference<R> {
    fn start(&mut self, options: R::Start) -> Result<(), String> {
        let (rules, variant, overrides) = &*self.shared;
        start(&**rules, options, &mut Trace::new(variant, overrides))
            .map(|state| self.state = state)
    }

    fn set(&mut self, state: R::State) {
        self.state = state;
    }

    fn play(&mut self, by: R::Side, choice: R::Move) -> Result<(), String> {
        let (rules, variant, overrides) = &*self.shared;
        play(&**rules, &mut self.state, by, Some(choice), &mut Trace::new(variant, overrides))
    }

    fn state(&self) -> R::State {
        self.state.clone()
    }

    fn moves(&self) -> Option<Vec<R::Move>> {
        let (rules, variant, overrides) = &*self.shared;
        Some(list(&**rules, &self.state, &mut Trace::new(variant, overrides)))
    }

    fn choose(&mut self) -> Option<R::Move> {
        self.moves()?.into_iter().next()
    }
}
