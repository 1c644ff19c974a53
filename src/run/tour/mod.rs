//! The built-in suite for an engine that cannot be given a position: a few whole games that pass
//! through every situation, from both seats. Each move is judged from the engine's own board, so
//! one mistake does not spoil the rest of its game.

mod routes;
mod verdict;
mod walk;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex};

use serde_json::Value;

use super::candidate::Candidate;
use super::{Outcome, RunConfig};
use crate::base::parallel::lock;
use crate::engine::{Driver, Reply, Request};
use crate::model::layout::BAD_CELL;
use crate::model::{Situation, TourPlan};
use crate::scenario::{Scenario, Source};
use routes::Route;
use walk::{Journey, Step, seat};

/// Enough to tell two readings of the rules apart.
const GAMES_IN_A_SAMPLE: usize = 5;

pub struct Tour {
    routes: Vec<Route>,
    stops: Vec<Stop>,
    /// Games that end in a move off the board.
    pub strays: Vec<Vec<Request>>,
}

/// One situation from one seat. The scenario's own steps are one way to get there.
struct Stop {
    situation: &'static Situation,
    seat: usize,
    scenario: Arc<Scenario>,
}

impl Tour {
    /// `None` for a game whose schema asks for none. The same whatever is waived.
    pub fn of(config: &RunConfig) -> Option<Arc<Self>> {
        type Made = HashMap<(usize, String), Arc<Tour>>;
        static MADE: LazyLock<Mutex<Made>> = LazyLock::new(Mutex::default);
        let schema = config.game.schema();
        let plan = schema.tour.as_ref()?;
        let key = (std::ptr::from_ref(schema).addr(), format!("{:?}", config.variant.options));
        let mut reference = config.reference().ok()?;
        let new = || Arc::new(Self::new(&config.unwaived(), plan, &mut *reference));
        Some(Arc::clone(lock(&MADE).entry(key).or_insert_with(new)))
    }

    fn new(config: &RunConfig, plan: &TourPlan, reference: &mut dyn Driver) -> Self {
        let routes = routes::choose(config, plan);
        let Journey { games, mut steps, .. } = walk::whole(config, &routes, reference);
        steps.sort_by_key(|step| step.at);
        let played = |step: &Step| {
            let earlier = games[step.game][..step.at].iter();
            let played = earlier.filter(|it| matches!(it.reply, Reply::Done(_)));
            Vec::from_iter(played.map(|it| it.request.clone()))
        };
        let strays =
            steps.iter().filter(|it| config.kinds_of(&it.before, &it.request) == [BAD_CELL]);
        let strays = strays.map(|it| [played(it), vec![it.request.clone()]].concat());
        let strays = strays.collect();
        let (mut stops, mut seen) = (Vec::new(), HashSet::new());
        for step in &steps {
            let seat = seat(config, &step.before, &step.request);
            for situation in step.situations.iter().copied() {
                if !seen.insert((&situation.name, seat)) {
                    continue;
                }
                let played = Arc::new(played(step));
                let (way, _) = Candidate::new(config, &played, &step.before, step.request.clone());
                stops.push((situation, seat, way.steps(config, situation)));
            }
        }
        let (schema, all) = (config.game.schema(), config.situations());
        stops.sort_by_key(|(situation, seat, _)| {
            (schema.rule_rank(&situation.rule), all.iter().position(|it| it == situation), *seat)
        });
        let stop =
            |(at, (situation, seat, steps)): (usize, (&'static Situation, usize, Vec<_>))| {
                let (game, rule) = (Arc::clone(&config.game), situation.rule.clone());
                let file = format!("specs/{}/{rule} (by play)", game.name());
                let name = match schema.sides.get(seat) {
                    Some(side) => format!("{}, for {side}", situation.name),
                    None => situation.name.clone(),
                };
                let source = Arc::new(Source { file, embedded: true, game, rule });
                let mut scenario = Scenario::made(source, name, &["by-play", "from-start"], steps);
                (scenario.line, scenario.both_seats) = (at + 1, false);
                Stop { situation, seat, scenario: Arc::new(scenario) }
            };
        Self { routes, stops: stops.into_iter().enumerate().map(stop).collect(), strays }
    }

    /// The moves of each, and its winner.
    pub fn games(&self) -> impl Iterator<Item = (&[Request], &Value)> {
        self.routes.iter().map(|route| (&route.moves[..], &route.winner))
    }

    /// Puts its own scenarios in the place of the built-in ones of the same rules.
    pub fn replace(&self, scenarios: &mut Vec<Arc<Scenario>>) {
        let is_toured = |rule: &str| self.stops.iter().any(|stop| stop.situation.rule == rule);
        scenarios.retain(|it| !(it.source.embedded && is_toured(&it.source.rule)));
        let built_in = scenarios.iter().take_while(|it| it.source.embedded).count();
        scenarios.splice(built_in..built_in, self.stops.iter().map(|it| Arc::clone(&it.scenario)));
    }

    /// An outcome for each of the `scenarios` that is its own.
    pub fn run(
        &self,
        config: &RunConfig,
        scenarios: &[Arc<Scenario>],
        engine: &mut dyn Driver,
    ) -> Vec<Option<Outcome>> {
        let stop = |it| self.stops.iter().find(|stop| Arc::ptr_eq(&stop.scenario, it));
        let stops: Vec<_> = scenarios.iter().map(stop).collect();
        if stops.iter().all(Option::is_none) {
            return vec![None; scenarios.len()];
        }
        let journey = walk::whole(config, &self.routes, engine);
        let verdicts = verdict::Verdicts::new(config, &journey);
        let outcome = |stop: &Stop| verdicts.outcome(&stop.scenario, stop.situation, stop.seat);
        stops.into_iter().map(|stop| stop.map(outcome)).collect()
    }

    /// Which of the `readings` finds the least wrong in a few games. Of equals, the first.
    pub fn nearest(&self, readings: &[&RunConfig], engine: &mut dyn Driver) -> usize {
        let routes = &self.routes[..GAMES_IN_A_SAMPLE.min(self.routes.len())];
        let Journey { steps, .. } = walk::along(readings[0], routes, engine);
        let moves = steps.iter().filter(|step| matches!(step.request, Request::Move { .. }));
        let wrong =
            |at: &usize| moves.clone().filter(|it| !it.is_right_under(readings[*at])).count();
        (0..readings.len()).min_by_key(wrong).unwrap_or_default()
    }
}
