//! Gives up on an engine that hangs on everything, without wronging one that hangs on some things.
//!
//! An operation is given up on only when it has never once worked, has timed out several times,
//! and also times out in the plainest case there is: at the start of a game.

use std::sync::Mutex;

use super::Setup;
use crate::engine::{self, Breakdown, Cause, Driver, Reply, Request};
use crate::game::Field;
use crate::parallel::lock;

const MOST_TIMEOUTS: usize = 3;

/// An operation, and whether it should be accepted: an endless sowing loop still lets refusals through.
type Kind = (&'static str, bool);

#[derive(Clone, Copy, PartialEq)]
enum History {
    Timeouts(usize),
    HasWorked,
    GivenUp,
}

/// What one engine has shown so far.
#[derive(Default)]
pub struct Patience(Mutex<Vec<(Kind, History)>>);

impl Patience {
    pub fn ask(
        &self,
        setup: &Setup,
        engine: &mut dyn Driver,
        request: &Request,
        legal: bool,
    ) -> Result<Reply, Breakdown> {
        let kind = (request.op(), legal);
        let history = self.get(kind);
        if history == History::GivenUp {
            let message =
                format!("the engine was not tried: it has hung on every `{}` so far", kind.0);
            return Err(Breakdown::new(Cause::Timeout, message));
        }
        let reply = setup.ask(engine, request);
        if let History::Timeouts(earlier) = history {
            let next = match (timed_out(&reply), legal) {
                (false, _) => History::HasWorked,
                (true, false) if self.get((kind.0, true)) == History::GivenUp => History::GivenUp,
                (true, true) if earlier + 1 >= MOST_TIMEOUTS => {
                    if plain_case_works(setup, engine, request) {
                        History::HasWorked
                    } else {
                        History::GivenUp
                    }
                }
                (true, _) => History::Timeouts(earlier + 1),
            };
            self.set(kind, next);
        }
        reply
    }

    fn get(&self, kind: Kind) -> History {
        let known = lock(&self.0);
        known
            .iter()
            .find(|(other, _)| *other == kind)
            .map_or(History::Timeouts(0), |(_, history)| *history)
    }

    fn set(&self, kind: Kind, history: History) {
        let mut known = lock(&self.0);
        known.retain(|(other, _)| *other != kind);
        known.push((kind, history));
    }
}

fn timed_out(reply: &Result<Reply, Breakdown>) -> bool {
    reply.as_ref().is_err_and(|breakdown| breakdown.cause == Cause::Timeout)
}

fn plain_case_works(setup: &Setup, engine: &mut dyn Driver, like: &Request) -> bool {
    let start = Request::Start(Field::defaults(setup.game.outline().start_options));
    let opening = setup.rehearse([&start, &Request::Moves]);
    let [started, listed] = &opening[..] else { return false };
    let position = started.reply.state().cloned().unwrap_or_default();
    let by = engine::turn(&position);
    let set_ups = [start.clone(), Request::Set(position)];
    let plain = match like {
        Request::Start(_) => return !timed_out(&engine.ask(&set_ups[0])),
        Request::Set(_) => return !timed_out(&engine.ask(&set_ups[1])),
        Request::Move { .. } => {
            let moves = listed.reply.moves().iter().take(2);
            moves.map(|choice| Request::Move { by: by.clone(), choice: choice.clone() }).collect()
        }
        other => vec![other.clone()],
    };
    plain.iter().any(|request| {
        let is_ready = set_ups.iter().any(|set_up| {
            !setup.rules_out(set_up) && matches!(engine.ask(set_up), Ok(Reply::Done(_)))
        });
        is_ready && !timed_out(&engine.ask(request))
    })
}
