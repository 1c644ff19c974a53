//! A game's knowledge of where engines go wrong, for the search and the audit.

use fastrand::Rng;
use serde_json::Value;

use super::Variant;
use crate::engine::{Request, State};

/// One situation that a rule covers, such as a capture after going round the board.
#[derive(PartialEq, Eq, Hash)]
pub struct Situation {
    pub rule: &'static str,
    pub situation: &'static str,
}

impl Situation {
    pub const fn new(rule: &'static str, situation: &'static str) -> Self {
        Self { rule, situation }
    }
}

pub trait Probes {
    /// Every situation that can arise under `variant`, the plainest first.
    fn cases(&self, variant: &Variant) -> Vec<&'static Situation>;

    /// The situations in `request`, sent to the position `before` (empty before a start). The one
    /// that says most about it comes first, and names the rule at stake.
    fn cases_in(
        &self,
        variant: &Variant,
        before: &State,
        request: &Request,
    ) -> Vec<&'static Situation>;

    /// What a wrong state is about, when that is not the first of the move's `cases`.
    fn case_at_stake(
        &self,
        _cases: &[&'static Situation],
        _expected: &State,
        _actual: &State,
    ) -> Option<&'static Situation> {
        None
    }

    /// Which of a move's `cases` says whether it is allowed, whatever would follow from it.
    fn case_of_verdict(&self, cases: &[&'static Situation]) -> Option<&'static Situation> {
        cases.first().copied()
    }

    /// Positions like `before` in which `request` brings fewer rules into play, the plainest
    /// first. A mistake that still shows there is not about the rules that were taken out.
    fn plainer(&self, _before: &State, _request: &Request) -> Vec<State> {
        Vec::new()
    }

    /// Start options, every one spelled out.
    fn random_start(&self, random: &mut Rng) -> State;

    /// Start options that the rules refuse.
    fn odd_starts(&self) -> Vec<State> {
        Vec::new()
    }

    /// A position that play could reach under `variant` but random play rarely does.
    fn edge_position(&self, variant: &Variant, random: &mut Rng) -> State;

    /// Moves to try in `position` besides the legal ones: near misses and nonsense.
    fn odd_moves(&self, position: &State, random: &mut Rng) -> Vec<Value>;

    /// Positions one step simpler than `position`, and as valid, the simplest first. Following
    /// them must come to an end.
    fn simpler(&self, variant: &Variant, position: &State) -> Vec<State>;

    /// What a wrong state has in common with many others, as in "seeds are lost".
    fn symptom(&self, _expected: &State, _actual: &State) -> Option<&'static str> {
        None
    }
}
