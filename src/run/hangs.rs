//! Gives up on an engine that hangs on everything, without wronging one that hangs on some things.
//!
//! A short suite is always played to its end. In a long one an operation is given up on only when
//! it has never once worked, has timed out several times, and also times out in the plainest cases
//! there are: at the start of a game. Where nobody knows those cases, it is never given up on.

use std::collections::HashMap;
use std::sync::Mutex;

use super::RunConfig;
use crate::base::parallel::lock;
use crate::engine::{self, Cause, Driver, EngineError, Reply, Request};

const SHORT_SUITE: usize = 30;
const MOST_TIMEOUTS: usize = 6;
const MOST_OPENING_MOVES: usize = 6;

/// An operation, and whether it should be accepted: an endless sowing loop still lets refusals through.
type Operation = (&'static str, bool);

#[derive(Clone)]
enum History {
    Timeouts(usize),
    WorthTrying,
    /// With what was said of the last time-out.
    GivenUp(String),
}

/// What one engine has shown so far. The default never gives up.
#[derive(Default)]
pub struct HangTracker(Option<Mutex<HashMap<Operation, History>>>);

impl HangTracker {
    pub fn for_suite(scenarios: usize) -> Self {
        Self((scenarios > SHORT_SUITE).then(Mutex::default))
    }

    pub fn can_give_up(&self) -> bool {
        self.0.is_some()
    }

    pub fn ask(
        &self,
        config: &RunConfig,
        engine: &mut dyn Driver,
        request: &Request,
        legal: bool,
    ) -> Result<Reply, EngineError> {
        let Some(known) = &self.0 else { return config.ask(engine, request) };
        let op = request.op();
        let history = |legal| lock(known).get(&(op, legal)).cloned();
        let earlier = match history(legal).unwrap_or(History::Timeouts(0)) {
            History::Timeouts(earlier) => earlier,
            History::WorthTrying => return config.ask(engine, request),
            History::GivenUp(last) => {
                let message = format!(
                    "the engine was not tried: it has hung on every `{op}` so far. The last time, {last}"
                );
                return Err(EngineError::new(Cause::Timeout, message));
            }
        };
        let reply = config.ask(engine, request);
        let next = match timeout(&reply) {
            None => History::WorthTrying,
            Some(_) if earlier + 1 < MOST_TIMEOUTS => History::Timeouts(earlier + 1),
            Some(last) if legal && hangs_on_plain_cases(config, engine, request) => {
                History::GivenUp(last.message.clone())
            }
            Some(_) if legal => History::WorthTrying,
            Some(_) => match history(true) {
                Some(given_up @ History::GivenUp(_)) => given_up,
                _ => History::Timeouts(earlier + 1),
            },
        };
        lock(known).insert((op, legal), next);
        reply
    }
}

fn timeout(reply: &Result<Reply, EngineError>) -> Option<&EngineError> {
    reply.as_ref().err().filter(|error| error.cause == Cause::Timeout)
}

fn hangs_on_plain_cases(config: &RunConfig, engine: &mut dyn Driver, like: &Request) -> bool {
    let start = config.game.schema().usual_start();
    if matches!(like, Request::Start(_)) {
        return timeout(&engine.ask(&start)).is_some();
    }
    let opening = config.rehearse([&start, &Request::Moves]);
    let [started, listed] = &opening[..] else { return false };
    let position = started.reply.state().cloned().unwrap_or_default();
    let by = engine::turn(&position);
    let set_ups = [start.clone(), Request::Set(position)];
    let plain = match like {
        Request::Set(_) => return timeout(&engine.ask(&set_ups[1])).is_some(),
        Request::Move { .. } => {
            let moves = listed.reply.moves();
            let spread = moves.iter().step_by(moves.len().div_ceil(MOST_OPENING_MOVES).max(1));
            spread.map(|choice| Request::Move { by: by.clone(), choice: choice.clone() }).collect()
        }
        other => vec![other.clone()],
    };
    let hangs = |request: &Request| {
        let is_ready = set_ups.iter().any(|set_up| {
            !config.rules_out(set_up) && matches!(engine.ask(set_up), Ok(Reply::Done(_)))
        });
        is_ready && timeout(&engine.ask(request)).is_some()
    };
    !plain.is_empty() && plain.iter().all(hangs)
}
