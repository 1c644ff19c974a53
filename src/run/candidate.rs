//! Requests along seeded games, each of which could become a scenario.

use std::sync::Arc;

use fastrand::Rng;
use serde_json::Value;

use super::{RunConfig, describe_request, requests_in};
use crate::base::text::count;
use crate::engine::{Reply, Request, State, has_winner, turn};
use crate::model::{Fact, Sequel, Situation, Trace};
use crate::scenario::{Scenario, Step};

const POSITIONS: usize = 600;
const MOVES_FROM_A_POSITION: usize = 3;
const GAMES: usize = 16;
const MOVES_FROM_THE_START: usize = 90;
const STARTS: usize = 30;

/// A request at the end of some moves.
pub struct Candidate {
    pub earlier: Arc<Vec<Request>>,
    pub request: Request,
    /// The most telling first.
    pub situations: Vec<&'static Situation>,
    /// The values of the schema's `breadth`, or else the request itself.
    pub breadth: Vec<(usize, Fact)>,
}

/// Starts, and the requests along seeded games: short ones from edge positions, and whole ones.
pub fn candidates(config: &RunConfig) -> Vec<Candidate> {
    let (Some(mut generator), random) = (config.generator(), &mut Rng::with_seed(0)) else {
        return Vec::new();
    };
    let usual = config.game.schema().usual_options();
    let mut starts = config.game.by_hand.odd_starts();
    starts.extend((0..STARTS).map(|_| generator.random_start(random)));
    let starts = starts.into_iter().map(Request::Start).filter(|start| !config.rules_out(start));
    let start = |request| Candidate::new(config, &Arc::default(), &State::new(), request).0;
    let mut all: Vec<_> = starts.map(start).collect();
    for round in 0..POSITIONS + GAMES {
        let (opening, moves) = if round < POSITIONS {
            (Request::Set(generator.edge_position(random)), MOVES_FROM_A_POSITION)
        } else {
            let options = generator.random_start(random).into_iter().chain(usual.clone());
            (Request::Start(options.collect()), MOVES_FROM_THE_START)
        };
        let mut position = config.rehearse([&opening]).pop().and_then(|it| it.reply.into_state());
        let mut earlier = Arc::new(vec![opening]);
        while let Some(before) = position.take().filter(|_| earlier.len() <= moves) {
            let mut next = None;
            let mut requests = requests_in(config, &mut generator, &before, random);
            // Later moves are only for what no first move shows, so a sample of them will do.
            if earlier.len() > 1 && requests.len() > 2 {
                let other = random.usize(1..requests.len());
                requests.swap(1, other);
                requests.truncate(2);
            }
            for request in requests {
                let (candidate, reply) = Candidate::new(config, &earlier, &before, request);
                let Some(reply) = reply else { continue };
                if let (None, Reply::Done(after)) = (&next, reply) {
                    next = Some((candidate.request.clone(), after));
                }
                all.push(candidate);
            }
            if let Some((request, after)) = next {
                Arc::make_mut(&mut earlier).push(request);
                position = Some(after);
            }
        }
    }
    all
}

/// What the last thing that `scenario` asks is about. That may be the list of moves.
pub fn last_asked(config: &RunConfig, scenario: &Scenario) -> Option<Candidate> {
    let mut steps = scenario.steps();
    let lists = steps.last()?.then.keys().eq(["moves"]);
    steps.extend(lists.then(|| Step::new(Request::Moves)));
    Candidate::last_of(config, steps)
}

impl Candidate {
    pub fn new(
        config: &RunConfig,
        earlier: &Arc<Vec<Request>>,
        before: &State,
        request: Request,
    ) -> (Self, Option<Reply>) {
        let (schema, mut trace) = (config.game.schema(), Trace::noting(&config.variant));
        let reply = config.game.retrace(before, &request, &mut trace);
        let noted = |(at, name): (usize, &String)| Some((at, trace.get(name)?.into_owned()));
        let mut breadth: Vec<_> = schema.breadth.iter().enumerate().filter_map(noted).collect();
        if breadth.is_empty() {
            let listed = reply.as_ref().map_or(0, |reply| reply.moves().len());
            breadth.push((
                usize::MAX,
                Fact::Word(format!("{} {listed}", describe_request(&request)).into()),
            ));
        }
        let situations = trace.situations(schema).collect();
        (Self { earlier: Arc::clone(earlier), request, situations, breadth }, reply)
    }

    pub fn last_of(config: &RunConfig, steps: Vec<Step>) -> Option<Self> {
        let (mut before, mut last) = (State::new(), None);
        let opening = Arc::new(vec![steps.first()?.request.clone()]);
        for Step { mut request, .. } in steps {
            match &mut request {
                Request::Set(position) => before = std::mem::take(position),
                other => {
                    if let Request::Move { by: by @ Value::Null, .. } = other {
                        *by = turn(&before);
                    }
                    let (candidate, reply) = Self::new(config, &opening, &before, request);
                    before = reply.and_then(Reply::into_state).unwrap_or_default();
                    last = Some(candidate);
                }
            }
        }
        last
    }

    pub fn is_from_start(&self) -> bool {
        matches!(self.earlier.first().unwrap_or(&self.request), Request::Start(_))
    }

    /// Whether a scenario for it would add nothing to one for `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.situations, &self.breadth, self.is_from_start())
            == (&other.situations, &other.breadth, other.is_from_start())
    }

    pub fn is_in(&self, situation: &Situation) -> bool {
        self.situations.iter().any(|known| std::ptr::eq(*known, situation))
    }

    /// How many other rules have more to say about the request than that of `situation`.
    pub fn other_rules(&self, situation: &Situation) -> usize {
        let earlier = self.situations.iter().take_while(|it| !std::ptr::eq(**it, situation));
        let mut rules: Vec<_> = earlier.map(|it| &it.rule).collect();
        rules.retain(|rule| **rule != situation.rule);
        rules.dedup();
        rules.len()
    }

    pub fn name(&self, situation: &Situation) -> String {
        let after = match self.earlier.len() {
            ..2 => String::new(),
            steps => format!(" after {}", count(steps - 1, "move")),
        };
        let moment = describe_request(&self.request);
        format!("{}, when {moment}{after}", situation.name)
    }

    /// They demand only the fields that the rule is about.
    pub fn steps(&self, config: &RunConfig, situation: &'static Situation) -> Vec<Step> {
        let mut steps = Step::all_in(config.rehearse(self.earlier.iter().chain([&self.request])));
        let is_move = matches!(self.request, Request::Move { .. });
        if let Some(last) = steps.last_mut().filter(|last| is_move && last.legal) {
            let says_more = has_winner(&last.then) || self.situations[0] == situation;
            last.then.retain(|field, _| match config.game.settled_by(situation) {
                Some(Sequel::Winner) => says_more || field == "winner",
                Some(Sequel::Turn) => field == "turn",
                Some(Sequel::Board) | None => !["turn", "winner"].contains(&&**field),
            });
        }
        steps
    }
}
