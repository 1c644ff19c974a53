//! Makes a disagreement as simple as it can be while it still shows.

use fastrand::Rng;
use serde_json::Value;

use super::trial::{Disagreement, Mismatch, Trial};
use crate::engine::{Reply, Request, State, has_winner, turn};
use crate::model::Situation;

/// What shrinking one disagreement may cost, in requests.
const MOST_COST: usize = 3000;
/// Games played by the reference alone, in search of a shorter way to the same situation.
const SHORTCUT_GAMES: usize = 150;

pub fn shrink(trial: &mut Trial, found: Disagreement, random: &mut Rng) -> Disagreement {
    let (limit, situations) = (trial.cost + MOST_COST, trial.config.situations());
    let mut shrinker = Shrinker { trial, best: found, limit, situations };
    shrinker.blame_refused_reply();
    shrinker.jump_to_position();
    shrinker.take_rules_out();
    if matches!(shrinker.best.requests[..], [Request::Start(_), _, _, ..]) {
        shrinker.take_shortcuts(random);
    }
    while shrinker.drop_moves() || shrinker.simplify_position() {}
    shrinker.best
}

struct Shrinker<'t, 'a> {
    trial: &'t mut Trial<'a>,
    best: Disagreement,
    limit: usize,
    situations: Vec<&'static Situation>,
}

impl Shrinker<'_, '_> {
    /// Keeps `requests` if they show the same kind of mistake in the same rule, in a situation no
    /// more involved: otherwise every example would shrink to the last move of a game.
    fn attempt(&mut self, requests: &[Request]) -> bool {
        let rule = |found: &Disagreement| found.situation.map(|situation| &situation.rule);
        let found = self.replay(requests).filter(|found| rule(found) == rule(&self.best));
        found.map(|found| self.best = found).is_some()
    }

    fn replay(&mut self, requests: &[Request]) -> Option<Disagreement> {
        if self.trial.cost >= self.limit {
            return None;
        }
        self.trial.replay(requests).filter(|found| {
            found.kind == self.best.kind && self.rank(found) <= self.rank(&self.best)
        })
    }

    /// An engine that refuses the only moves left takes the game to be over. The refusal is the
    /// mistake then, and not the end.
    fn blame_refused_reply(&mut self) {
        if !self.best.ends_early || !self.trial.can("set") {
            return;
        }
        let config = self.trial.config;
        let last = config.rehearse(&self.best.requests).pop();
        let Some(position) = last.and_then(|last| last.reply.into_state()) else { return };
        let (by, set) = (turn(&position), Request::Set(position));
        let Some(choice) = config.moves_after([&set]).pop() else { return };
        let found = self.trial.replay(&[set, Request::Move { by, choice }]);
        if let Some(found) = found.filter(|found| found.kind == Mismatch::WrongVerdict) {
            self.best = found;
        }
    }

    /// A move may sow, capture and end the game at once: finds the plainest of these that fails.
    fn take_rules_out(&mut self) {
        let [Request::Set(position), request] = &self.best.requests.clone()[..] else { return };
        let plainer = self.trial.config.game.by_hand.plainer(position, request);
        let mut plainer = plainer.into_iter().map(Request::Set);
        if let Some(found) = plainer.find_map(|set| self.replay(&[set, request.clone()])) {
            self.best = found;
        }
    }

    fn rank(&self, found: &Disagreement) -> Option<usize> {
        self.situations.iter().position(|known| Some(*known) == found.situation)
    }

    /// Sets the position just before the mistake or, for a finished game, the one before that:
    /// an adapter can seldom set a game that is over.
    fn jump_to_position(&mut self) {
        let requests = self.best.requests.clone();
        if !self.trial.can("set") || requests.len() <= 2 {
            return;
        }
        let in_play = |position: &State| !has_winner(position);
        if in_play(&self.best.before) {
            self.attempt(&[
                Request::Set(self.best.before.clone()),
                requests[requests.len() - 1].clone(),
            ]);
            return;
        }
        let game = self.trial.config.rehearse(&requests);
        if let Some((at, position)) = game.iter().enumerate().rev().find_map(|(at, exchange)| {
            Some((at, exchange.reply.state().filter(|state| in_play(state))?))
        }) {
            self.attempt(&[&[Request::Set(position.clone())], &requests[at + 1..]].concat());
        }
    }

    /// Leaving out one move usually spoils the rest, so look for other short games too.
    fn take_shortcuts(&mut self, random: &mut Rng) {
        let config = self.trial.config;
        let (Some(situation), Ok(mut reference)) = (self.best.situation, config.reference()) else {
            return;
        };
        let mut shortcuts = Vec::new();
        for _ in 0..SHORTCUT_GAMES {
            let mut requests = vec![self.best.requests[0].clone()];
            while requests.len() < self.best.requests.len() - 1 {
                let Some(position) =
                    reference.ask(&requests[requests.len() - 1]).ok().and_then(Reply::into_state)
                else {
                    break;
                };
                let legal = reference.legal_moves();
                let play =
                    |choice: &Value| Request::Move { by: turn(&position), choice: choice.clone() };
                let same_end = self.best.requests.last().cloned();
                let ends = legal
                    .iter()
                    .map(play)
                    .chain(same_end)
                    .filter(|end| config.situations_in(&position, end).contains(&situation));
                shortcuts.extend(ends.take(2).map(|end| [&requests[..], &[end]].concat()));
                let Some(choice) = random.choice(&legal) else { break };
                requests.push(play(choice));
            }
        }
        shortcuts.sort_by_cached_key(|game| {
            (game.len(), serde_json::to_string(game).unwrap_or_default())
        });
        shortcuts.dedup();
        let _ = shortcuts.iter().any(|game| self.attempt(game));
    }

    fn drop_moves(&mut self) -> bool {
        let requests = self.best.requests.clone();
        let moves = requests.len().saturating_sub(2);
        let mut cuts =
            [moves, moves / 2, 2, 1].into_iter().filter(|length| (1..=moves).contains(length));
        cuts.any(|length| {
            (1..=moves + 1 - length)
                .any(|at| self.attempt(&[&requests[..at], &requests[at + length..]].concat()))
        })
    }

    fn simplify_position(&mut self) -> bool {
        let (config, requests) = (self.trial.config, self.best.requests.clone());
        let (Some(mut generator), [Request::Set(position), moves @ ..]) =
            (config.generator(), &requests[..])
        else {
            return false;
        };
        let simpler: Vec<_> = generator.simpler(position).into_iter().map(Request::Set).collect();
        simpler.iter().any(|set| self.attempt(&[std::slice::from_ref(set), moves].concat()))
            || self.attempt_new_moves(&simpler)
    }

    /// The mistake may show in a move that only one of the `simpler` positions has.
    fn attempt_new_moves(&mut self, simpler: &[Request]) -> bool {
        let [old, Request::Move { by, .. }] = &self.best.requests.clone()[..] else { return false };
        let config = self.trial.config;
        let old = config.moves_after([old]);
        simpler.iter().any(|set| {
            let mut new = config.moves_after([set]).into_iter().filter(|one| !old.contains(one));
            new.any(|choice| self.attempt(&[set.clone(), Request::Move { by: by.clone(), choice }]))
        })
    }
}
