//! What the rules say about a move while they make it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

use serde::Serialize;

use super::condition::{Condition, Fact, Facts};
use super::fault::{CRASHES, Effect, Override, REFUSES};
use super::schema::{GameSchema, Situation};
use super::script::Script;
use super::variant::Variant;
use crate::engine::{Event, State, to_state};

/// After this many uses in one move overrides lapse, so that no mutant loops for ever. Those of
/// the catalogue never do.
const MOST_OVERRIDES: usize = 400;
const USUAL_FACTS: usize = 24;
/// A longer move jumps ahead from one caption to the next.
const MOST_FRAMES: usize = 50;

/// Why a start or a move is not allowed. Make one from text, with `into`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(Cow<'static, str>);

/// The rules note facts here and pass each decision through it, which is how gamespec tells what a
/// move is about, and how it makes the same rules go wrong on purpose.
///
/// Each decision is a fact too, and so are the rule options and `mover`. A fact that is noted
/// again takes the new value.
pub struct Trace<'a> {
    variant: &'a Variant,
    overrides: &'a [Seated],
    /// `None` when nobody will ask for them, which keeps plain play quick.
    facts: Option<Facts>,
    overridden: usize,
    visits: Option<&'a Visits<'a>>,
    frames: Option<Vec<Frame>>,
    /// When it is another program that asks.
    script: Option<&'a RefCell<Script>>,
}

/// An override, and the one side whose moves it affects.
pub type Seated = (Cow<'static, Override>, Option<&'static str>);

/// A decision as the rules came to it. Its own verdict is among the facts.
#[derive(Clone)]
pub struct Visit {
    pub decision: &'static str,
    pub facts: Facts,
}

/// Collects visits.
pub struct Visits<'a> {
    /// `None` for every decision.
    to: Option<&'a str>,
    pub seen: RefCell<Vec<Visit>>,
}

/// One moment of a move.
pub struct Frame {
    pub state: State,
    /// The names of the places where something has just happened.
    pub active: Vec<String>,
    /// A sentence. A frame without one is passed over quickly.
    pub caption: Option<String>,
}

impl Trace<'_> {
    /// Notes a flag, a whole number or a word about the move.
    pub fn fact(&mut self, name: &'static str, value: impl Into<Fact>) {
        let Some(facts) = &mut self.facts else { return };
        match facts.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value.into(),
            None => facts.push((name, value.into())),
        }
    }

    /// Returns `verdict`, unless a fault overrides it.
    pub fn decide(&mut self, name: &'static str, verdict: bool) -> bool {
        if self.facts.is_none() {
            return verdict;
        }
        self.settle(name, verdict.into()) == Fact::Flag(true)
    }

    /// Returns `number`, unless a fault overrides it with another that its type can hold.
    pub fn number<N>(&mut self, name: &'static str, number: N) -> N
    where
        N: Into<Fact> + TryFrom<i64> + Copy,
    {
        match self.facts.is_some().then(|| self.settle(name, number.into())) {
            Some(Fact::Number(settled)) => N::try_from(settled).unwrap_or(number),
            _ => number,
        }
    }

    /// Returns `word`, unless a fault overrides it with another.
    pub fn word(&mut self, name: &'static str, word: &'static str) -> Cow<'static, str> {
        match self.facts.is_some().then(|| self.settle(name, word.into())) {
            Some(Fact::Word(settled)) => settled,
            _ => word.into(),
        }
    }

    /// Does one `part` of a move, such as one round of a loop, and then forgets its new facts.
    pub fn within<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        let known = self.facts.as_ref().map_or(0, Vec::len);
        let result = part(self);
        self.facts.iter_mut().for_each(|facts| facts.truncate(known));
        result
    }

    /// [`Self::within`] for one try of a search, whose facts are kept if it succeeds.
    pub(crate) fn attempt(&mut self, part: impl FnOnce(&mut Self) -> bool) -> bool {
        let known = self.facts.as_ref().map_or(0, Vec::len);
        let is_found = part(self);
        self.facts.iter_mut().filter(|_| !is_found).for_each(|facts| facts.truncate(known));
        is_found
    }

    /// A decision that refuses the move, for this `reason`, when it is false.
    pub fn require(
        &mut self,
        name: &'static str,
        verdict: bool,
        reason: &'static str,
    ) -> Result<(), Refusal> {
        if self.decide(name, verdict) { Ok(()) } else { Err(reason.into()) }
    }

    /// Whether the rule option `name` has this `value`.
    pub fn follows(&self, name: &str, value: &str) -> bool {
        match self.effect_on(name) {
            Some(Effect::Set(Fact::Word(other))) => other == value,
            Some(Effect::Set(other)) => other.to_string() == value,
            _ => self.variant.get(name) == value,
        }
    }

    /// A moment of the move's animation, with a sentence about it.
    pub fn tell(&mut self, state: &impl Serialize, caption: impl FnOnce() -> String) {
        if let Some(script) = self.script {
            script.borrow_mut().events.push(Event::Tell(caption(), Some(to_state(state))));
        } else if let Some(frames) = &mut self.frames {
            let caption = Some(caption());
            frames.push(Frame { state: to_state(state), active: Vec::new(), caption });
        }
    }

    /// A moment of the move's animation that passes quickly.
    pub fn show(&mut self, state: &impl Serialize) {
        if let Some(frames) = self.frames.as_mut().filter(|frames| frames.len() < MOST_FRAMES) {
            frames.push(Frame { state: to_state(state), active: Vec::new(), caption: None });
        }
    }

    /// A trace for a move that `side` only might make. Its facts are not those of this move.
    #[must_use]
    pub fn supposing(&self, side: &'static str) -> Self {
        let mut trace = Self::new(self.variant, self.overrides);
        if let Some(script) = self.script {
            trace = Self::scripted(self.variant, script);
        }
        let lists = self.get("lists").is_some_and(|lists| *lists == true.into());
        if let Some(visits) = self.visits.filter(|_| lists) {
            trace = trace.collecting(visits);
        }
        trace.fact("lists", lists);
        trace.fact("mover", side);
        trace
    }

    pub(super) fn settle(&mut self, name: &'static str, mut value: Fact) -> Fact {
        if let (Some(script), Some(facts)) = (self.script, &self.facts) {
            script.borrow_mut().note(facts);
            // The program that asks makes these two itself.
            if ![CRASHES, REFUSES].contains(&name) {
                value = script.borrow_mut().decide(name, value);
            }
        }
        self.fact(name, value.clone());
        if let Some(visits) = self.visits.filter(|visits| visits.to.is_none_or(|to| to == name)) {
            let facts = self.facts.clone().unwrap_or_default();
            visits.seen.borrow_mut().push(Visit { decision: name, facts });
        }
        let settled = match (self.effect_on(name), &value) {
            (Some(Effect::Add(step)), Fact::Number(number)) => Fact::Number(number + step),
            (Some(Effect::Set(word @ Fact::Word(other))), _) => match (self.get(other), &value) {
                (Some(fact), _) => fact.into_owned(),
                (None, Fact::Word(_)) => word.clone(),
                (None, _) => return value,
            },
            (Some(Effect::Set(other)), _) => other.clone(),
            _ => return value,
        };
        self.overridden += 1;
        self.fact(name, settled.clone());
        settled
    }

    fn effect_on(&self, name: &str) -> Option<&Effect> {
        // A start is nobody's move, and so everybody's.
        let is_mover = |seat: &'static str| self.get("mover").is_none_or(|it| *it == seat.into());
        let applies = |(change, seat): &&Seated| {
            change.decision == name && seat.is_none_or(is_mover) && self.meets(&change.condition)
        };
        let (change, _) = self.overrides.iter().find(applies)?;
        (self.overridden < MOST_OVERRIDES || matches!(change, Cow::Borrowed(_)))
            .then_some(&change.effect)
    }

    pub(crate) fn get(&self, name: &str) -> Option<Cow<'_, Fact>> {
        let noted = self.facts.iter().flatten().find(|(known, _)| *known == name);
        noted.map(|(_, fact)| Cow::Borrowed(fact)).or_else(|| self.variant.fact(name))
    }

    fn meets(&self, condition: &Condition) -> bool {
        condition.holds(|name| self.get(name))
    }
}

impl<'a> Trace<'a> {
    pub(crate) fn new(variant: &'a Variant, overrides: &'a [Seated]) -> Self {
        let facts = (!overrides.is_empty()).then(|| Vec::with_capacity(USUAL_FACTS));
        Self { variant, overrides, facts, overridden: 0, visits: None, frames: None, script: None }
    }

    /// Keeps the facts, for [`Self::situations`].
    pub(crate) fn noting(variant: &'a Variant) -> Self {
        Self { facts: Some(Vec::new()), ..Self::new(variant, &[]) }
    }

    pub(crate) fn telling(variant: &'a Variant) -> Self {
        Self { frames: Some(Vec::new()), ..Self::new(variant, &[]) }
    }

    pub(crate) fn scripted(variant: &'a Variant, script: &'a RefCell<Script>) -> Self {
        Self { script: Some(script), ..Self::noting(variant) }
    }

    /// One that decides as this one would, and leaves no mark on it.
    pub(super) fn rehearsal(&self) -> Self {
        let facts = self.facts.clone().filter(|_| !self.overrides.is_empty());
        Self { facts, overridden: self.overridden, ..Self::new(self.variant, self.overrides) }
    }

    pub(super) fn variant(&self) -> &'a Variant {
        self.variant
    }

    pub(super) fn forget(&mut self, name: &str) {
        self.facts.iter_mut().for_each(|facts| facts.retain(|(known, _)| *known != name));
    }

    pub(crate) fn collecting(self, visits: &'a Visits<'a>) -> Self {
        Self { facts: Some(Vec::with_capacity(USUAL_FACTS)), visits: Some(visits), ..self }
    }

    /// Whether the overrides would have gone on for ever.
    pub(crate) fn has_lapsed(&self) -> bool {
        let can_lapse = self.overrides.iter().any(|(change, _)| matches!(change, Cow::Owned(_)));
        can_lapse && self.overridden >= MOST_OVERRIDES
    }

    pub(crate) fn keeps_facts(&self) -> bool {
        self.facts.is_some()
    }

    pub(crate) fn into_frames(self) -> Vec<Frame> {
        self.frames.unwrap_or_default()
    }

    /// Those that the facts show, the most telling first.
    pub(crate) fn situations<'s>(
        &self,
        schema: &'s GameSchema,
    ) -> impl Iterator<Item = &'s Situation> {
        schema.situations.iter().rev().filter(|situation| self.meets(&situation.when))
    }
}

impl<'a> Visits<'a> {
    pub fn to(to: Option<&'a str>) -> Self {
        Self { to, seen: RefCell::default() }
    }

    pub fn none() -> Self {
        Self::to(Some(""))
    }
}

impl Visit {
    pub fn get(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(known, _)| *known == name).map(|(_, fact)| fact)
    }
}

impl From<&'static str> for Refusal {
    fn from(reason: &'static str) -> Self {
        Self(reason.into())
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
