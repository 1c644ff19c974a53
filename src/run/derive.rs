//! The built-in suite under rules for which it was not written: those of its scenarios that the
//! other rules leave as they are, and new ones from the model for all that is then missing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fastrand::Rng;

use super::{HangTracker, RunConfig, describe_request, play, requests_in};
use crate::base::text::{count, free_name};
use crate::engine::{Reply, Request, State, has_winner, turn};
use crate::model::{Fact, Field, Sequel, Situation, Trace, Variant};
use crate::scenario::{Scenario, Source, Step};

const POSITIONS: usize = 600;
const MOVES_FROM_A_POSITION: usize = 3;
const GAMES: usize = 16;
const MOVES_FROM_THE_START: usize = 90;
const STARTS: usize = 30;
/// In one situation: from a position, and from the start.
const MOST: [usize; 2] = [14, 2];
const FEWEST_OF_A_RULE: usize = 5;

/// A request at the end of some moves.
struct Candidate {
    earlier: Arc<Vec<Request>>,
    request: Request,
    /// The most telling first.
    situations: Vec<&'static Situation>,
    /// The values of the schema's `breadth`, or else the request itself.
    breadth: Vec<(usize, Fact)>,
}

/// The rules for which `scenario`, or else the suite as a whole, was written.
fn written_for(config: &RunConfig, scenario: Option<&Scenario>) -> Variant {
    let (schema, variant) = (config.game.schema(), &config.variant);
    let is_named = |name: &str| {
        let mut only = scenario.iter().flat_map(|scenario| &scenario.only);
        only.any(|(option, values)| {
            option == name && values.iter().any(|it| it == variant.get(name))
        })
    };
    let options = schema.options.iter().filter(|option| {
        let is_derived = option.derived.iter().any(|value| value == variant.get(&option.name));
        (is_derived || option.resizes) && !is_named(&option.name)
    });
    options.fold(variant.clone(), |home, it| home.setting(&it.name, schema.usual_value(&it.name)))
}

/// Whether the built-in `scenario` says what it should under the rules of `config`.
pub fn holds(config: &RunConfig, scenario: &Arc<Scenario>) -> bool {
    if !is_needed(config) {
        return scenario.applies_to(&config.variant);
    }
    let bare = &config.unwaived();
    let home = bare.under(written_for(config, Some(scenario)));
    if !scenario.applies_to(&home.variant) || !Arc::ptr_eq(&home.game, &config.game) {
        return false;
    }
    let played = |config: &RunConfig| {
        let mut reference = config.reference().ok()?;
        let outcome = play(config, scenario, &mut *reference, &HangTracker::default());
        outcome.passed().then(|| outcome.record().games)
    };
    let is_shuffled =
        |games: &Vec<Vec<_>>| !games.iter().all(|it| config.game.by_hand.is_forced(it));
    played(bare).is_some_and(|games| is_shuffled(&games) || Some(games) == played(&home))
}

pub fn is_needed(config: &RunConfig) -> bool {
    written_for(config, None) != config.variant
}

/// What the `written` scenarios lack. The same every time, and whatever is waived, so that a waiver
/// only ever takes scenarios away.
pub fn derive(config: &RunConfig, written: &[Arc<Scenario>]) -> Vec<Arc<Scenario>> {
    let (config, mut derived) = (&config.unwaived(), Vec::new());
    let candidates = candidates(config);
    let mut names: HashSet<_> = written.iter().map(|scenario| scenario.name.clone()).collect();
    for rule in &config.game.schema().rules {
        let file = format!("specs/{}/{} (derived)", config.game.name(), rule.name);
        let (game, rule) = (Arc::clone(&config.game), rule.name.clone());
        let source = Arc::new(Source { file, embedded: true, game, rule });
        for (situation, candidate) in choose(config, &source.rule, &candidates, written) {
            let name = candidate.name(situation);
            let name = free_name(&name, |it| format!("{name} ({it})"), |it| !names.contains(it));
            names.insert(name.clone());
            let tags = ["derived", "from-start"];
            let tags = &tags[..1 + usize::from(candidate.is_from_start())];
            let mut scenario =
                Scenario::made(source.clone(), name, tags, candidate.steps(config, situation));
            scenario.line = derived.len() + 1;
            derived.push(Arc::new(scenario));
        }
    }
    derived
}

/// For each situation of `rule`, the plainest candidates that reach something new in it.
fn choose<'a>(
    config: &RunConfig,
    rule: &str,
    candidates: &'a [Candidate],
    written: &[Arc<Scenario>],
) -> Vec<(&'static Situation, &'a Candidate)> {
    let written = written.iter().filter(|scenario| scenario.source.rule == rule);
    let written: Vec<_> = written.map(|scenario| Candidate::last_in(config, scenario)).collect();
    let (mut chosen, mut spare) = (Vec::<(_, &Candidate)>::new(), Vec::new());
    let situations = config.situations();
    let rank: HashMap<_, _> =
        situations.iter().enumerate().map(|(at, it)| (&it.name, at)).collect();
    let own = situations.iter().copied().filter(|situation| situation.rule == rule);
    for (situation, from_start) in own.flat_map(|it| [(it, false), (it, true)]) {
        let fits = |it: &&Candidate| it.is_from_start() == from_start && it.is_in(situation);
        let mut fitting: Vec<_> = candidates.iter().filter(fits).collect();
        // One mistake should cost one rule.
        let fewest = fitting.iter().map(|it| it.other_rules(situation)).min();
        fitting.retain(|it| Some(it.other_rules(situation)) == fewest);
        fitting
            .sort_by_cached_key(|it| (it.earlier.len(), rank.get(&it.situations[0].name).copied()));
        let earlier = written.iter().flatten().chain(chosen.iter().map(|(_, it)| *it)).filter(fits);
        let mut reached: HashSet<_> = earlier.flat_map(|it| it.breadth.clone()).collect();
        let mut taken = 0;
        for candidate in fitting {
            let known = reached.len();
            reached.extend(candidate.breadth.iter().cloned());
            if reached.len() > known && taken < MOST[usize::from(from_start)] {
                taken += 1;
                chosen.push((situation, candidate));
            } else {
                spare.push((situation, candidate));
            }
        }
    }
    for (situation, candidate) in spare {
        if written.len() + chosen.len() >= FEWEST_OF_A_RULE {
            break;
        }
        let is_same =
            |it: &Candidate| (&it.earlier, &it.request) == (&candidate.earlier, &candidate.request);
        if !chosen.iter().any(|(_, it)| is_same(it)) {
            chosen.push((situation, candidate));
        }
    }
    chosen
}

/// Starts, and the requests along seeded games: short ones from edge positions, and whole ones.
fn candidates(config: &RunConfig) -> Vec<Candidate> {
    let (Some(mut generator), random) = (config.generator(), &mut Rng::with_seed(0)) else {
        return Vec::new();
    };
    let usual = Field::defaults(&config.game.schema().start_options);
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
                if let (None, Some(Reply::Done(after))) = (&next, reply) {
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

impl Candidate {
    fn new(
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

    fn last_in(config: &RunConfig, scenario: &Scenario) -> Option<Self> {
        let (mut before, mut last) = (State::new(), None);
        let steps = scenario.steps();
        let opening = Arc::new(vec![steps.first()?.request.clone()]);
        for Step { mut request, .. } in steps {
            match &mut request {
                Request::Set(position) => before = std::mem::take(position),
                other => {
                    if let Request::Move { by: by @ serde_json::Value::Null, .. } = other {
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

    fn is_from_start(&self) -> bool {
        matches!(self.earlier.first().unwrap_or(&self.request), Request::Start(_))
    }

    fn is_in(&self, situation: &Situation) -> bool {
        self.situations.iter().any(|known| std::ptr::eq(*known, situation))
    }

    /// How many other rules have more to say about the request than that of `situation`.
    fn other_rules(&self, situation: &Situation) -> usize {
        let earlier = self.situations.iter().take_while(|it| !std::ptr::eq(**it, situation));
        let mut rules: Vec<_> = earlier.map(|it| &it.rule).collect();
        rules.retain(|rule| **rule != situation.rule);
        rules.dedup();
        rules.len()
    }

    fn name(&self, situation: &Situation) -> String {
        let after = match self.earlier.len() {
            ..2 => String::new(),
            steps => format!(" after {}", count(steps - 1, "move")),
        };
        let moment = describe_request(&self.request);
        format!("{}, when {moment}{after}", situation.name)
    }

    /// They demand only the fields that the rule is about.
    fn steps(&self, config: &RunConfig, situation: &'static Situation) -> Vec<Step> {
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
