//! Searches for moves on which an engine and the reference disagree.

use std::collections::HashSet;

use fastrand::Rng;
use serde_json::Value;

use super::Finding;
use super::diagnosis::reproduces;
use super::shrink::shrink;
use super::trial::{Disagreement, Mismatch, Stop, Trial};
use crate::base::error::{Error, Result};
use crate::engine::{Driver, Request, State};
use crate::model::{Fault, Generator};
use crate::run::RunConfig;

/// Some games never end.
pub const MOST_MOVES_IN_A_GAME: usize = 200;
const MOST_TRIES_IN_A_POSITION: usize = 8;
const ODD_MOVES_IN_A_POSITION: usize = 3;
const MOST_FINDINGS: usize = 8;

/// Bounded by requests and not by time, so that a seed always gives the same result.
pub struct Exploration {
    pub seed: u64,
    pub requests: usize,
}

impl Exploration {
    pub const DEFAULT_REQUESTS: usize = 12_000;
}

/// Each distinct disagreement, shrunk, the simplest first.
pub fn explore(
    config: &RunConfig,
    engine: &mut dyn Driver,
    exploration: &Exploration,
) -> Result<Vec<Finding>> {
    explore_for(config, engine, exploration, MOST_FINDINGS)
}

/// Stops at `wanted` findings.
pub fn explore_for(
    config: &RunConfig,
    engine: &mut dyn Driver,
    exploration: &Exploration,
    wanted: usize,
) -> Result<Vec<Finding>> {
    let mut explorer = Explorer {
        trial: Trial::new(config, engine)?,
        random: Rng::with_seed(exploration.seed),
        moves_seen: Vec::new(),
        odd_starts: config.game.by_hand.odd_starts(),
        generator: config.generator(),
    };
    let (mut seen, mut found) = (HashSet::new(), Vec::<Disagreement>::new());
    let (mut spent, mut spent_on_games) = (0, 0);
    while spent < exploration.requests && found.len() < wanted {
        let can_build = explorer.trial.can("set") && explorer.generator.is_some();
        let plays_game = explorer.trial.can("start") && (!can_build || spent_on_games * 3 <= spent);
        let before = explorer.trial.cost;
        let result = match (plays_game, can_build) {
            (true, _) => explorer.whole_game(),
            (false, true) => explorer.edge_position(),
            (false, false) => break,
        };
        spent += explorer.trial.cost - before;
        spent_on_games += if plays_game { explorer.trial.cost - before } else { 0 };
        match result {
            Err(Stop::Machine(error) | Stop::NoReference(error)) => return Err(error),
            Err(Stop::Disagrees(first)) if seen.insert((first.kind, first.situation)) => {
                let shrunk = shrink(&mut explorer.trial, *first, &mut explorer.random);
                match found
                    .iter_mut()
                    .find(|other| (other.kind, other.situation) == (shrunk.kind, shrunk.situation))
                {
                    Some(other) if shrunk.requests.len() < other.requests.len() => *other = shrunk,
                    Some(_) => {}
                    None => found.push(shrunk),
                }
            }
            _ => {}
        }
    }
    if found.is_empty() && explorer.trial.compared == 0 {
        return Err(Error::new("nothing could be compared: the engine reports no state, or can neither start nor set a game")
            .help("test its adapter with `gamespec doctor`"));
    }
    let situations = config.situations();
    found.sort_by_key(|one| {
        (
            situations.iter().position(|situation| Some(*situation) == one.situation),
            one.requests.len(),
        )
    });
    Ok(without_repeats(&mut explorer.trial, found)
        .iter()
        .map(|one| Finding::new(config, one))
        .collect())
}

/// One mistake shows in many situations. Where a known fault is the cause, its simplest will do.
fn without_repeats(trial: &mut Trial, mut found: Vec<Disagreement>) -> Vec<Disagreement> {
    let config = trial.config;
    let mut named = HashSet::new();
    if found.len() > 1 {
        found.retain(|one| {
            if one.kind == Mismatch::Broke {
                return true;
            }
            let game = trial.record(&one.requests);
            let is_cause = |known| {
                game.len() == one.requests.len()
                    && reproduces(config, &[Fault::catalogued(known, None)], [&game])
            };
            let causes: Vec<_> = config
                .game
                .schema()
                .faults
                .iter()
                .filter(|known| is_cause(*known))
                .map(|known| &known.id)
                .collect();
            let is_repeat = causes.iter().any(|id| named.contains(id));
            named.extend(causes);
            !is_repeat
        });
    }
    found
}

struct Explorer<'a> {
    trial: Trial<'a>,
    random: Rng,
    generator: Option<Generator<'a>>,
    /// For a game without a generator: a move that was legal once makes a good bad move later.
    moves_seen: Vec<Value>,
    /// Those not tried yet.
    odd_starts: Vec<State>,
}

impl Explorer<'_> {
    fn whole_game(&mut self) -> Result<(), Stop> {
        let options = self.start_options();
        self.trial.ask(Request::Start(options))?;
        // Favouring the first moves piles pieces up, which even play seldom does.
        let (favours_first, tries_bad_moves) = (self.random.bool(), self.random.bool());
        for _ in 0..MOST_MOVES_IN_A_GAME {
            let legal = self.trial.legal_moves();
            if self.trial.referee.position.is_empty() {
                break;
            }
            if self.random.u8(..8) == 0 {
                self.list_moves()?;
            }
            if legal.is_empty() || (tries_bad_moves && self.random.u8(..10) == 0) {
                match self.odd_move(&legal).map(|request| self.trial.ask(request)) {
                    // An instructor's reference need not expect moves that we made up.
                    Some(Err(Stop::NoReference(_))) => break,
                    tried => tried.unwrap_or(Ok(()))?,
                }
            }
            let reach = if favours_first && self.random.u8(..4) > 0 {
                legal.len().div_ceil(2)
            } else {
                legal.len()
            };
            let Some(choice) = self.random.choice(&legal[..reach]) else { break };
            if self.moves_seen.len() < 500 && !self.moves_seen.contains(choice) {
                self.moves_seen.push(choice.clone());
            }
            let Some(by) = self.mover() else { break };
            self.trial.ask(Request::Move { by, choice: choice.clone() })?;
        }
        Ok(())
    }

    fn start_options(&mut self) -> State {
        let game = &self.trial.config.game;
        let defaults = game.schema().usual_options();
        let random = || Some(self.generator.as_ref()?.random_start(&mut self.random));
        let mut options = self.odd_starts.pop().or_else(random).unwrap_or_default();
        options.retain(|option, _| self.trial.can(option));
        defaults.into_iter().chain(options).collect()
    }

    fn edge_position(&mut self) -> Result<(), Stop> {
        let Some(generator) = &mut self.generator else { return Ok(()) };
        let set = Request::Set(generator.edge_position(&mut self.random));
        self.trial.ask(set.clone())?;
        let mut legal = self.trial.legal_moves();
        let by = self.mover().unwrap_or_default();
        let mut odd: Vec<_> =
            (0..ODD_MOVES_IN_A_POSITION).filter_map(|_| self.odd_move(&legal)).collect();
        odd.dedup();
        if self.random.u8(..4) == 0 {
            self.list_moves()?;
        }
        self.random.shuffle(&mut legal);
        let tries = legal
            .into_iter()
            .take(MOST_TRIES_IN_A_POSITION)
            .map(|choice| Request::Move { by: by.clone(), choice });
        for (at, request) in tries.chain(odd).enumerate() {
            if at > 0 {
                self.trial.ask(set.clone())?;
            }
            self.trial.ask(request)?;
        }
        Ok(())
    }

    /// `None` once the game is over; null in a game without turns.
    fn mover(&self) -> Option<Value> {
        self.trial
            .referee
            .position
            .get("turn")
            .map_or(Some(Value::Null), |turn| Some(turn.clone()).filter(|turn| !turn.is_null()))
    }

    fn list_moves(&mut self) -> Result<(), Stop> {
        match self.trial.can("moves").then(|| self.trial.ask(Request::Moves)) {
            None | Some(Err(Stop::Unsupported)) => Ok(()),
            Some(result) => result,
        }
    }

    /// A move that is probably not allowed: a bad one, one out of turn, or any after the end.
    fn odd_move(&mut self, legal: &[Value]) -> Option<Request> {
        let (game, position) = (&self.trial.config.game, &self.trial.referee.position);
        let odd = self.generator.as_mut().map(|it| it.odd_moves(position, &mut self.random));
        let mut choices = odd.unwrap_or_else(|| with_neighbours(&self.moves_seen));
        let any_side = self.random.choice(game.schema().side_names()).map(Value::from);
        let any_side = any_side.or_else(|| self.trial.referee.last_mover());
        let by = match self.mover() {
            Some(_)
                if self.trial.reports_turn && any_side.is_some() && self.random.u8(..3) == 0 =>
            {
                choices.extend(legal.iter().map(|choice| game.board().swap_move(choice)));
                any_side?
            }
            Some(mover) => mover,
            None => any_side?,
        };
        Some(Request::Move { by, choice: self.random.choice(choices)? })
    }
}

/// The moves and, if they are numbers, those just outside their range.
fn with_neighbours(moves: &[Value]) -> Vec<Value> {
    let numbers = || moves.iter().filter_map(Value::as_i64);
    let outside = [
        numbers().min().map(|least| least.saturating_sub(1)),
        numbers().max().map(|most| most.saturating_add(1)),
    ];
    moves.iter().cloned().chain(outside.into_iter().flatten().map(Value::from)).collect()
}
