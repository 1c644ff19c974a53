//! Which situations a request is in, and which of them a wrong reply is about.

use super::layout::Mishap;
use super::rulebook::Rulebook;
use super::schema::{Sequel, Situation};
use super::trace::Trace;
use super::variant::Variant;
use crate::engine::{Reply, Request, State, has_winner, turn};

type Found = &'static Situation;

impl Rulebook {
    /// Every situation that can arise under `variant`, the plainest first.
    pub fn situations(&self, variant: &Variant) -> Vec<Found> {
        let all = self.schema().situations.iter();
        all.filter(|situation| situation.when.may_hold(|option| variant.fact(option))).collect()
    }

    /// The situations in `request`, sent to the position `before` (empty before a start). The one
    /// that says most about it comes first, and names the rule at stake.
    pub fn situations_in(
        &self,
        variant: &Variant,
        before: &State,
        request: &Request,
    ) -> Vec<Found> {
        let mut trace = Trace::noting(variant);
        self.retrace(before, request, &mut trace);
        trace.situations(self.schema()).collect()
    }

    /// The situation that a wrong reply is about. `replies` are the right one and the engine's, or
    /// `None` if it broke.
    pub fn at_stake(
        &self,
        variant: &Variant,
        before: &State,
        request: &Request,
        replies: Option<(&Reply, &Reply)>,
    ) -> Option<Found> {
        let situations = self.situations_in(variant, before, request);
        let first = situations.first().copied();
        match replies {
            None => first,
            // A wrong list is about the first move that it lacks or should not have.
            Some((Reply::Moves(due), listed)) => first.or_else(|| {
                let mut all = due.iter().chain(listed.moves());
                let choice = all.find(|one| due.contains(one) != listed.moves().contains(one))?;
                let request = Request::Move { by: turn(before), choice: choice.clone() };
                self.situation_of_move(&self.situations_in(variant, before, &request))
            }),
            Some(
                (Reply::Done(expected), Reply::Done(actual))
                | (Reply::Refused { state: expected, .. }, Reply::Refused { state: actual, .. }),
            ) => self.situation_of_state(&situations, expected, actual),
            Some(_) => self.situation_of_move(&situations),
        }
    }

    /// Which of a move's `situations` says whether it is allowed, whatever would follow from it.
    fn situation_of_move(&self, situations: &[Found]) -> Option<Found> {
        self.settling(situations, None).or(situations.first().copied())
    }

    /// Which of a move's `situations` a wrong state is about.
    pub fn situation_of_state(
        &self,
        situations: &[Found],
        expected: &State,
        actual: &State,
    ) -> Option<Found> {
        let first = *situations.first()?;
        let differs = |field: &&String| expected.get(*field) != actual.get(*field);
        let differing: Vec<_> = actual.keys().filter(differs).collect();
        let is_only_turn = differing == ["turn"];
        let sequel = match (self.board().mishap(expected, actual), self.settled_by(first)) {
            (Some(Mishap::Misplayed), _) => None,
            _ if differing.iter().any(|field| *field == "winner") => Some(Sequel::Winner),
            _ if is_only_turn && has_winner(expected) => Some(Sequel::Winner),
            _ if is_only_turn => Some(Sequel::Turn),
            (Some(Mishap::Miscounted), _) | (Some(Mishap::Removed), None) => Some(Sequel::Board),
            (_, Some(Sequel::Turn)) => None,
            _ => return Some(first),
        };
        self.settling(situations, sequel).or(Some(first))
    }

    fn settling(&self, situations: &[Found], sequel: Option<Sequel>) -> Option<Found> {
        situations.iter().copied().find(|situation| self.settled_by(situation) == sequel)
    }

    pub fn settled_by(&self, situation: Found) -> Option<Sequel> {
        self.schema().rule(&situation.rule)?.settles
    }
}
