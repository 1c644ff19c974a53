//! Writes a trace down as the events that pass between two programs.

use serde_json::Value;

use super::condition::{Fact, Facts};
use crate::engine::{Event, Forced};

/// Writes down what rules in this program decide, and gives them the other program's overrides.
#[derive(Default)]
pub struct Script {
    pub forced: Vec<Forced>,
    pub events: Vec<Event>,
    /// As the events so far leave them.
    sent: Facts,
}

impl Script {
    pub fn forcing(forced: &[Forced]) -> Self {
        Self { forced: forced.to_vec(), ..Self::default() }
    }

    /// Only what has changed, which also covers parts of a move and moves that are only supposed.
    pub fn note(&mut self, facts: &Facts) {
        let is_gone = |(name, _): &&(_, _)| facts.iter().all(|(other, _)| other != name);
        let gone = self.sent.iter().filter(is_gone).map(|(name, _)| (name, Value::Null));
        let new = facts.iter().filter(|fact| !self.sent.contains(fact));
        let changes = gone.chain(new.map(|(name, fact)| (name, to_value(fact))));
        self.events.extend(changes.map(|(name, value)| Event::Fact((*name).to_owned(), value)));
        self.sent.clone_from(facts);
    }

    pub fn decide(&mut self, name: &'static str, verdict: Fact) -> Fact {
        let here = (self.events.len(), name);
        self.events.push(Event::Decide(name.to_owned(), to_value(&verdict)));
        let forced = self.forced.iter().find(|(place, name, _)| (*place, &**name) == here);
        let settled = forced.and_then(|(.., value)| to_fact(value)).unwrap_or(verdict);
        self.sent.retain(|(other, _)| *other != name);
        self.sent.push((name, settled.clone()));
        settled
    }
}

pub fn to_fact(value: &Value) -> Option<Fact> {
    let word = || Some(Fact::Word(value.as_str()?.to_owned().into()));
    value.as_bool().map(Fact::Flag).or(value.as_i64().map(Fact::Number)).or_else(word)
}

pub fn to_value(fact: &Fact) -> Value {
    match fact {
        Fact::Flag(flag) => (*flag).into(),
        Fact::Number(number) => (*number).into(),
        Fact::Word(word) => (**word).into(),
    }
}
