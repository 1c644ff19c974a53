//! Chooses, among many games on the reference, the few that show the most.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use serde_json::Value;

use crate::base::parallel;
use crate::engine::{Reply, Request, State, turn};
use crate::model::layout::Layout;
use crate::model::{Fact, Situation, TourPlan, Trace};
use crate::run::RunConfig;
use crate::run::candidate::Candidate;

const GAMES_TO_CHOOSE_FROM: usize = 400;
pub const MOST_MOVES: usize = 120;
/// A situation that is met for the first time is worth this many new ways to meet a known one.
const WORTH_OF_A_SITUATION: usize = 50;

pub struct Route {
    pub style: Style,
    pub moves: Vec<Request>,
    pub winner: Value,
}

/// Each side leaves one of its moves alone for a while. That piles pieces up, as even play seldom does.
pub struct Style {
    spared: Vec<(Value, Value, usize)>,
}

/// A situation with its mover, alone or with one of the facts that give it breadth.
pub type Goal = (&'static str, Option<String>, Option<(usize, Fact)>);

/// What the rules make of a request.
pub struct Forecast {
    pub reply: Reply,
    /// The most telling first.
    pub situations: Vec<&'static Situation>,
    pub goals: Vec<Goal>,
}

pub fn forecast(config: &RunConfig, before: &State, request: &Request) -> Option<Forecast> {
    let (Candidate { situations, breadth, .. }, reply) =
        Candidate::new(config, &Arc::default(), before, request.clone());
    let mover = if let Request::Move { by, .. } = request { by.clone() } else { turn(before) };
    let facts = || [None].into_iter().chain(breadth.iter().cloned().map(Some));
    let goals = situations.iter().flat_map(|situation| {
        facts().map(|fact| (&*situation.name, mover.as_str().map(str::to_owned), fact))
    });
    Some(Forecast { reply: reply?, goals: goals.collect(), situations })
}

/// By the rules.
pub fn legal_moves(config: &RunConfig, position: &State) -> Vec<Request> {
    let listed =
        config.game.retrace(position, &Request::Moves, &mut Trace::new(&config.variant, &[]));
    let request = |choice: &Value| Request::Move { by: turn(position), choice: choice.clone() };
    listed.iter().flat_map(Reply::moves).map(request).collect()
}

/// The one with the shortest of the schema's openings.
pub fn shortest(config: &RunConfig) -> Option<Route> {
    let openings = config.game.schema().tour.iter().flat_map(|plan| &plan.openings);
    Some(game(config, openings.min_by_key(|it| it.len())?, 0).0)
}

/// The same every time.
pub fn choose(config: &RunConfig, plan: &TourPlan) -> Vec<Route> {
    let seeds = Vec::from_iter(0..GAMES_TO_CHOOSE_FROM);
    let opening = |seed: usize| plan.openings.get(seed).map_or(&[][..], Vec::as_slice);
    let play = |seed: &usize| game(config, opening(*seed), *seed as u64);
    let mut games = parallel::map(&seeds, parallel::cores(), play);
    let worth = |goal: &Goal| if goal.2.is_none() { WORTH_OF_A_SITUATION } else { 1 };
    let mut routes = Vec::new();
    while routes.len() < plan.games.min(GAMES_TO_CHOOSE_FROM) {
        let gain = |at: &usize| games[*at].1.iter().map(worth).sum::<usize>();
        let (route, met) = games.remove((0..games.len()).max_by_key(gain).unwrap_or_default());
        games.iter_mut().for_each(|(_, goals)| goals.retain(|goal| !met.contains(goal)));
        routes.push(route);
    }
    routes
}

fn game(config: &RunConfig, opening: &[Value], seed: u64) -> (Route, HashSet<Goal>) {
    let random = &mut Rng::with_seed(seed);
    let started = forecast(config, &State::new(), &config.game.schema().usual_start());
    let mut position = started.and_then(|it| it.reply.into_state()).unwrap_or_default();
    let style = Style::new(config, &position, random);
    let (mut moves, mut met) = (Vec::new(), HashSet::new());
    // No situation tells where on a grid a line lies, so an opening to one is a goal in itself.
    if !opening.is_empty() && matches!(config.game.schema().layout, Layout::Grid(_)) {
        met.insert(("an opening", Some(seed.to_string()), None));
    }
    let mut next = |position: &State, played: usize| {
        let legal = legal_moves(config, position);
        let given = opening.get(played).cloned();
        let given = given.map(|choice| Request::Move { by: turn(position), choice });
        given.filter(|it| legal.contains(it)).or_else(|| style.pick(legal, played, random))
    };
    while moves.len() < MOST_MOVES
        && let Some(request) = next(&position, moves.len())
        && let Some(Forecast { reply, goals, .. }) = forecast(config, &position, &request)
    {
        position = reply.into_state().unwrap_or_default();
        met.extend(goals);
        moves.push(request);
    }
    (Route { style, moves, winner: position.remove("winner").unwrap_or_default() }, met)
}

impl Style {
    fn new(config: &RunConfig, start: &State, random: &mut Rng) -> Self {
        let (opening, mut spared) = (legal_moves(config, start), Vec::new());
        for side in &config.game.schema().sides {
            if let Some(Request::Move { choice, .. }) = random.choice(&opening) {
                spared.push((side.clone().into(), choice.clone(), random.usize(..MOST_MOVES / 2)));
            }
        }
        Self { spared }
    }

    /// One of the `legal` moves, when `played` moves have been made.
    pub fn pick(&self, legal: Vec<Request>, played: usize, random: &mut Rng) -> Option<Request> {
        let (mut due, mut kept, mut free) = (Vec::new(), Vec::new(), Vec::new());
        for request in legal {
            let Request::Move { by, choice } = &request else { continue };
            match self.spared.iter().find(|(side, spared, _)| (side, spared) == (by, choice)) {
                Some((.., until)) if played < *until => kept.push(request),
                Some((.., until)) if played < until + 2 => due.push(request),
                _ => free.push(request),
            }
        }
        random.choice([due, free, kept].into_iter().find(|moves| !moves.is_empty())?)
    }
}
