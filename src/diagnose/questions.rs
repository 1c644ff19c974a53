//! Questions worth putting to any engine of a game, and the choice of those that tell most.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;

use super::suspect::{Bench, Suspect};
use crate::engine::{Reply, Request, State};
use crate::model::{CRASHES, Clause, Condition, Fact, Fault, Generator, Override, Visits};
use crate::run::{RunConfig, requests_in};

const QUESTIONS: usize = 6000;
const STARTS: usize = 30;
const MOST_GAMES: usize = 120;
const MOST_IN_A_SURVEY: usize = 1200;
/// For and against one fault. The search stops after meeting this many that it changes.
const MOST_IN_A_CHALLENGE: usize = 50;
const ENOUGH_TO_CHOOSE_FROM: usize = 200;
/// Larger numbers are all alike.
const LARGE: i64 = 14;

pub struct Question {
    /// Empty before a start.
    pub before: State,
    pub request: Request,
    /// A start and the moves that lead to `before`, for an engine that cannot be given a position.
    pub way: Arc<[Request]>,
}

/// Seeded, so that the same engine is always asked the same.
pub struct Questions(pub Vec<Question>);

/// Tells which questions are unlike all that it has seen.
#[derive(Default)]
pub struct Novelty(HashSet<(Option<&'static str>, Option<Fact>, &'static str, Fact)>);

impl Questions {
    pub fn new(config: &RunConfig, generator: &mut Generator) -> Self {
        let random = &mut Rng::with_seed(0);
        let mut starts = config.game.by_hand.odd_starts();
        starts.extend((0..STARTS).map(|_| generator.random_start(random)));
        let question = |before: &State, request| Question {
            before: before.clone(),
            request,
            way: Arc::default(),
        };
        let start = |options| question(&State::new(), Request::Start(options));
        let mut questions: Vec<_> = starts.into_iter().map(start).collect();
        for round in 0.. {
            let before = match round % 5 {
                0 => generator.opening(random),
                _ => generator.edge_position(random),
            };
            let requests = requests_in(config, generator, &before, random).into_iter();
            questions.extend(requests.map(|request| question(&before, request)));
            if questions.len() >= QUESTIONS || round >= QUESTIONS {
                break;
            }
        }
        questions.retain(|question| !config.rules_out(&question.request));
        Self(questions)
    }

    /// Each with a `way` to it.
    pub fn in_games(config: &RunConfig, generator: &mut Generator) -> Self {
        let (random, mut questions) = (&mut Rng::with_seed(0), Vec::new());
        for _ in 0..MOST_GAMES {
            let game = generator.long_game(config.game.schema().usual_start(), random);
            let (mut way, mut seen) = (Vec::new(), HashSet::new());
            for (last, before) in game {
                way.push(last);
                let way = Arc::<[_]>::from(&way[..]);
                // A win that nobody takes stays on offer for many moves.
                let requests = requests_in(config, generator, &before, random).into_iter();
                let new = requests
                    .filter(|it| seen.insert((situation(config, &before, it), format!("{it:?}"))));
                let question =
                    |request| Question { before: before.clone(), request, way: way.clone() };
                questions.extend(new.filter(|it| !config.rules_out(it)).map(question));
            }
            if questions.len() >= QUESTIONS {
                break;
            }
        }
        Self(questions)
    }

    /// Enough to reach each situation under each single fact, from each seat.
    pub fn survey(&self, bench: &Bench) -> Vec<usize> {
        let (rules, mut novelty) = (bench.suspect(&[]), Novelty::default());
        let is_new = |at: &usize| {
            let Question { before, request, .. } = &self.0[*at];
            novelty.admits(&rules, before, request, situation(bench.config, before, request))
        };
        (0..self.0.len()).filter(is_new).take(MOST_IN_A_SURVEY).collect()
    }

    /// Those on which one of the `faults` decides the answer, and those on which it would if it
    /// were a little wider. Each comes after its rank among those of its kind.
    pub fn challenge(&self, bench: &Bench, faults: &[Fault], which: usize) -> Vec<[usize; 2]> {
        let (whole, others) =
            (bench.suspect(faults), [&faults[..which], &faults[which + 1..]].concat());
        let mut wider = widened(&faults[which]);
        // So few are asked by play that the next number would be left to chance.
        if self.0.iter().any(|it| !it.way.is_empty()) {
            wider.extend(with_a_neighbour(&faults[which]));
        }
        let wider = wider.into_iter().map(|fault| bench.with(&others, &fault));
        let mut rivals: Vec<_> = [bench.suspect(&others)]
            .into_iter()
            .chain(wider)
            .map(|it| (it, Novelty::default(), 0, 0))
            .collect();
        let mut chosen = Vec::new();
        for (at, Question { before, request, .. }) in self.0.iter().enumerate() {
            rivals.retain(|(.., met, taken)| {
                *met < ENOUGH_TO_CHOOSE_FROM && *taken < MOST_IN_A_CHALLENGE
            });
            if rivals.is_empty() {
                break;
            }
            let answer = whole.answer(before, request);
            for (rival, novelty, met, taken) in &mut rivals {
                if rival.answer(before, request) != answer {
                    *met += 1;
                    if novelty.admits(&whole, before, request, None) {
                        *taken += 1;
                        chosen.push([*taken, at]);
                    }
                }
            }
        }
        chosen
    }
}

pub fn situation(config: &RunConfig, before: &State, request: &Request) -> Option<&'static str> {
    config.situations_in(before, request).first().map(|situation| &*situation.name)
}

/// The fault without its seat, and without each one of its clauses.
fn widened(fault: &Fault) -> Vec<Fault> {
    let mut wider = Vec::from_iter(fault.seat.map(|_| Fault { seat: None, ..fault.clone() }));
    let Some(change) = fault.inference() else { return wider };
    for clauses in change.condition.alternatives() {
        for left_out in clauses {
            let kept = clauses.iter().filter(|clause| *clause != left_out);
            let condition = kept.fold(Condition::default(), Condition::and);
            wider.push(Fault::inferred(Override { condition, ..change.clone() }, fault.seat));
        }
    }
    wider
}

/// The fault, and also for the number below or above each that it names.
fn with_a_neighbour(fault: &Fault) -> Vec<Fault> {
    let Some(change) = fault.inference() else { return Vec::new() };
    let mut wider = Vec::new();
    for clauses in change.condition.alternatives() {
        for (own, step) in clauses.iter().flat_map(|it| [(it, -1), (it, 1)]) {
            let Fact::Number(number) = own.value else { continue };
            let next = Clause::new(&own.fact, "=", (number + step).into());
            let all = clauses.iter().map(|it| if it == own { &next } else { it });
            let condition =
                change.condition.clone().or(&all.fold(Condition::default(), Condition::and));
            wider.push(Fault::inferred(Override { condition, ..change.clone() }, fault.seat));
        }
    }
    wider
}

impl Novelty {
    /// Whether `suspect` notes a fact about the request that is new for this mover and `situation`.
    pub fn admits(
        &mut self,
        suspect: &Suspect,
        before: &State,
        request: &Request,
        situation: Option<&'static str>,
    ) -> bool {
        let visits = Visits::to(Some(CRASHES));
        let reply = suspect.trace(before, request, &visits);
        let Some(mut last) = visits.seen.take().pop() else { return true };
        last.facts.extend(reply.iter().map(|reply: &Reply| ("listed", reply.moves().len().into())));
        let (mover, known) = (last.get("mover").cloned(), self.0.len());
        self.0.extend(last.facts.into_iter().map(|(name, value)| match value {
            Fact::Number(number) => (situation, mover.clone(), name, number.min(LARGE).into()),
            value => (situation, mover.clone(), name, value),
        }));
        self.0.len() > known
    }
}
