//! Finds the condition under which a slip best explains an engine: the fewest clauses that keep
//! the wrong answers in, and every right one out.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::probe::Probe;
use super::sentence::can_word;
use super::suspect::Bench;
use crate::model::{Clause, Effect, Fact, Fault, Override, Visit};

/// What it is worth to reproduce a wrong answer, and to come nearer to it. A clause costs far
/// less, so it only decides between equals.
pub const REPRODUCED: i64 = 300;
const NEARER: i64 = 100;
const MOST_CLAUSES: usize = 4;
const MOST_KEYS: usize = 6;
/// How many of the best conditions get another clause.
const BEAM: usize = 10;

/// A probe, and how far the faults found so far are from it.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub probe: &'a Probe,
    pub distance: usize,
}

/// One bit for each of a row's visits.
type Mask = u128;

struct Row<'a> {
    case: Case<'a>,
    /// Those at which the slip would change the decision.
    visits: Vec<Visit>,
    /// Conditions that pick the same visits have the same gain.
    gains: Vec<(Mask, i64)>,
}

/// Clauses, and what they pick in each row.
#[derive(Clone)]
struct Guess {
    clauses: Vec<Clause>,
    masks: Vec<Mask>,
    /// Less the clauses' cost, and less the right answers that it would spoil.
    score: i64,
    spoils: bool,
}

pub struct Learner<'a> {
    bench: &'a Bench<'a>,
    known: &'a [Fault],
    slip: Override,
    /// The first is the one that every guess must help.
    rows: Vec<Row<'a>>,
    /// Visits of the first row at which the slip helps most.
    keys: Vec<usize>,
    /// What the slip can gain on the first row.
    pub promise: i64,
}

impl Case<'_> {
    pub fn gain(self, distance: usize) -> i64 {
        match (self.distance, distance) {
            (0, 0) => 0,
            (0, _) => -REPRODUCED,
            (_, 0) => REPRODUCED,
            (old, new) => NEARER * old.cmp(&new) as i64,
        }
    }
}

impl<'a> Learner<'a> {
    /// `None` unless `slip`, at some of the `visits` of `case`, brings the rules nearer to it.
    pub fn new(
        bench: &'a Bench<'a>,
        known: &'a [Fault],
        slip: Override,
        case: Case<'a>,
        visits: &[Visit],
    ) -> Option<Self> {
        let mut learner =
            Self { bench, known, slip, rows: Vec::new(), keys: Vec::new(), promise: 0 };
        learner.push(case, visits.to_vec());
        let visits = &learner.rows[0].visits;
        let facts: BTreeSet<_> = visits.iter().flat_map(|visit| visit.facts.clone()).collect();
        let words =
            facts.iter().filter(|(name, it)| matches!(it, Fact::Word(_)) && *name != "mover");
        let clause = |sign| move |(name, it): &(&str, Fact)| Clause::new(name, sign, it.clone());
        let clauses = facts.iter().map(clause("=")).chain(words.map(clause("!=")));
        let (root, singles) = (learner.root(), learner.singles(clauses.collect()));
        let pairs = (0..singles.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let mut tried = BTreeSet::from([0]);
        let pairs = pairs.map(|(one, other)| vec![&singles[one], &singles[other]]);
        for parts in [vec![&root]].into_iter().chain(singles.iter().map(|it| vec![it])).chain(pairs)
        {
            let mask = parts.iter().fold(Mask::MAX, |all, part| all & part.masks[0]);
            // The same board can come from a slip in either of two rounds of a loop.
            let is_open =
                learner.promise < REPRODUCED || parts.len() == 1 && learner.keys.len() < 2;
            if is_open && tried.insert(mask) {
                let clauses: Vec<_> = parts.iter().flat_map(|part| part.clauses.clone()).collect();
                let (gain, key) = (learner.gain(0, mask, &clauses), mask.trailing_zeros() as usize);
                if gain > learner.promise {
                    (learner.promise, learner.keys) = (gain, vec![key]);
                } else if gain == REPRODUCED && !learner.keys.contains(&key) {
                    learner.keys.push(key);
                }
            }
        }
        if learner.promise == REPRODUCED && learner.slip.effect != Effect::Set(Fact::Flag(false)) {
            learner.add_lone_keys(&singles);
        }
        (learner.promise > 0).then_some(learner)
    }

    /// A number that is changed everywhere, or a test that always holds, often gives the answer by chance, which says nothing of
    /// where it belongs. A visit at which it is enough by itself does.
    fn add_lone_keys(&mut self, singles: &[Guess]) {
        for (one, other) in
            singles.iter().flat_map(|it| singles.iter().map(move |other| (it, other)))
        {
            let mask = one.masks[0] & other.masks[0];
            let key = mask.trailing_zeros() as usize;
            if mask.is_power_of_two()
                && self.keys.len() < MOST_KEYS
                && !self.keys.contains(&key)
                && self.gain(0, mask, &[&one.clauses[..], &other.clauses].concat()) == REPRODUCED
            {
                self.keys.push(key);
            }
        }
    }

    /// With only the facts that all key visits share, since any of them may be the one.
    pub fn key_visit(&self) -> Visit {
        let visits = &self.rows[0].visits;
        let mut first = visits[self.keys[0]].clone();
        first.facts.retain(|fact| self.keys.iter().all(|key| visits[*key].facts.contains(fact)));
        first
    }

    pub fn add(&mut self, cases: &[Case<'a>]) {
        let suspect = self.bench.suspect(self.known);
        for case in cases {
            self.push(*case, suspect.visits(case.probe, Some(&self.slip.decision)));
        }
    }

    /// The best fault that spoils none of the right answers added so far, with its score.
    pub fn best(&mut self) -> Option<(i64, Fault)> {
        let singles = self.singles(self.clauses());
        let mut root = self.root();
        let mut best = self.judge(&mut root).then(|| root.clone()).filter(|root| !root.spoils);
        let mut beam = vec![root];
        for _ in 0..MOST_CLAUSES {
            let (mut helpful, mut idle) = (Vec::new(), Vec::new());
            for (guess, single) in
                beam.iter().flat_map(|it| singles.iter().map(move |one| (it, one)))
            {
                let masks: Vec<_> =
                    guess.masks.iter().zip(&single.masks).map(|(a, b)| a & b).collect();
                if masks == guess.masks {
                    continue;
                }
                let clauses = [&guess.clauses[..], &single.clauses].concat();
                let mut next = Guess { clauses, masks, score: 0, spoils: false };
                if self.judge(&mut next) {
                    helpful.push(next);
                } else if guess.clauses.is_empty() && single.clauses[0].sign() == "=" {
                    // In a loop, one clause alone may still pick too many rounds to help.
                    idle.push(next);
                }
            }
            helpful.sort_by_key(|guess| Reverse(guess.score));
            let sound = helpful.iter().find(|guess| !guess.spoils);
            if let Some(sound) =
                sound.filter(|it| best.as_ref().is_none_or(|best| it.score > best.score))
            {
                best = Some(sound.clone());
            }
            helpful.dedup_by(|one, other| one.masks == other.masks);
            beam = helpful.into_iter().take(BEAM).chain(idle).collect();
        }
        best.map(|best| (best.score, self.fault(&self.needed(best))))
    }

    /// A later clause may have made an earlier one idle.
    fn needed(&self, Guess { mut clauses, masks, .. }: Guess) -> Vec<Clause> {
        for at in (0..clauses.len().saturating_sub(1)).rev() {
            let others = [&clauses[..at], &clauses[at + 1..]].concat();
            if self.guess(others).masks == masks {
                clauses.remove(at);
            }
        }
        clauses
    }

    fn push(&mut self, case: Case<'a>, mut visits: Vec<Visit>) {
        visits.retain(|visit| changes(&self.slip, visit));
        visits.truncate(Mask::BITS as usize);
        self.rows.push(Row { case, visits, gains: vec![(0, 0)] });
    }

    /// Those that hold at a key visit. Of equals the first is kept, so the facts that were noted
    /// last, which are nearest to the decision, come first.
    fn clauses(&self) -> Vec<Clause> {
        let mut clauses = Vec::new();
        let keys = self.keys.iter().map(|key| &self.rows[0].visits[*key]);
        for (name, own) in keys.flat_map(|visit| visit.facts.iter().rev()) {
            clauses.push(Clause::new(name, "=", own.clone()));
            let visits = self.rows.iter().flat_map(|row| &row.visits);
            let values: BTreeSet<_> = visits.filter_map(|visit| visit.get(name)).collect();
            let signs: &[&str] = match own {
                Fact::Number(_) => &[">=", "<=", "!="],
                Fact::Word(_) if *name != "mover" => &["!="],
                _ => &[],
            };
            for sign in signs {
                let each = values.iter().map(|value| Clause::new(name, sign, (*value).clone()));
                clauses.extend(each.filter(|clause| clause.accepts(own)));
            }
        }
        clauses.sort_by_key(cost);
        clauses
    }

    fn root(&self) -> Guess {
        self.guess(Vec::new())
    }

    /// A guess for each of the `clauses` that picks other visits than those before it.
    fn singles(&self, clauses: Vec<Clause>) -> Vec<Guess> {
        let schema = self.bench.config.game.schema();
        let mut seen = BTreeSet::from([self.root().masks]);
        let worded = clauses.into_iter().filter(|clause| can_word(schema, clause));
        let guesses = worded.map(|clause| self.guess(vec![clause]));
        guesses.filter(|guess| seen.insert(guess.masks.clone())).collect()
    }

    fn guess(&self, clauses: Vec<Clause>) -> Guess {
        let holds = |visit: &Visit| {
            clauses.iter().all(|it| visit.get(&it.fact).is_some_and(|fact| it.accepts(fact)))
        };
        let mask =
            |row: &Row| row.visits.iter().rfold(0, |mask, it| mask << 1 | Mask::from(holds(it)));
        Guess { masks: self.rows.iter().map(mask).collect(), clauses, score: 0, spoils: false }
    }

    /// Scores a guess, unless it does less for the first row than the slip can.
    fn judge(&mut self, guess: &mut Guess) -> bool {
        guess.score = -guess.clauses.iter().map(cost).sum::<i64>();
        for (at, mask) in guess.masks.iter().enumerate() {
            let gain = self.gain(at, *mask, &guess.clauses);
            if at == 0 && gain < self.promise {
                return false;
            }
            guess.spoils |= gain == -REPRODUCED;
            // Rivals have other first rows, which must not count.
            guess.score += if at == 0 { 0 } else { gain };
        }
        true
    }

    fn gain(&mut self, row: usize, mask: Mask, clauses: &[Clause]) -> i64 {
        if let Some((_, gain)) = self.rows[row].gains.iter().find(|(known, _)| *known == mask) {
            return *gain;
        }
        let case = self.rows[row].case;
        let gain =
            case.gain(self.bench.with(self.known, &self.fault(clauses)).distance(case.probe));
        self.rows[row].gains.push((mask, gain));
        gain
    }

    fn fault(&self, clauses: &[Clause]) -> Fault {
        self.bench.fault(&self.slip, clauses)
    }
}

/// Whether `slip` would change the decision of this visit.
pub fn changes(Override { decision, effect, .. }: &Override, visit: &Visit) -> bool {
    let replacement = match effect {
        Effect::Set(word @ Fact::Word(name)) => visit.get(name).or(Some(word)),
        Effect::Set(value) => Some(value),
        Effect::Add(_) => None,
    };
    visit.decision == decision && replacement != visit.get(decision)
}

/// The plainer that a clause reads, the less.
fn cost(clause: &Clause) -> i64 {
    match (clause.sign(), &clause.value) {
        _ if clause.fact == "mover" => 8,
        ("=", Fact::Flag(false)) => 11,
        ("=", _) => 10,
        ("!=", _) => 14,
        _ => 12,
    }
}
