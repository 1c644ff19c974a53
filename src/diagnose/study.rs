//! Works out which rules an engine follows, and what it does not do.

use itertools::Itertools;

use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::engine::{Driver, EngineError, Exchange, Reply, Request};
use crate::model::{Registry, Variant};
use crate::run::{self, Outcome, Problem, Referee, RunConfig, Suite};

const MOST_ROUNDS: usize = 6;
/// An engine that deals for more players is not one for two, whatever else it gets wrong.
const COST_OF_A_RIGHT_START: usize = 1000;
/// An unusual value must explain this many answers for each one that only the usual value explains.
const GAINS_FOR_A_LOSS: usize = 3;

/// The requests of one game, each with the engine's answer.
type Game = Vec<(Request, Result<Reply, EngineError>)>;

/// The rules and waivers under which the fewest of the engine's answers are wrong. Each round plays
/// the scenarios of the best guess so far, which tell that guess from its neighbours.
pub fn study(usual: &RunConfig, engine: &mut dyn Driver) -> Result<RunConfig> {
    let (mut config, mut games) = (on_its_board(usual, engine)?, Vec::new());
    for _ in 0..MOST_ROUNDS {
        let mut suite = Suite::load(config.clone(), &[], &Registry::only(&config.game))?;
        if config.waives("set") && suite.tour.is_none() {
            suite.scenarios.extend(run::derive(&config, &[]));
        }
        let tried = config.clone();
        for outcome in run::run(&suite, engine) {
            outcome.machine_fault().map_or(Ok(()), |fault| Err(Error::new(fault)))?;
            // What is no field, operation or option stays a shortfall.
            outcome.record().lacks.inspect(|what| _ = config.waive(what));
            games.extend(games_in(&outcome));
        }
        config = without_half_followed(climb(config, &games), &games)?;
        config.waived.extend(usual.waived.iter().cloned());
        if (&config.variant, &config.waived) == (&tried.variant, &tried.waived) {
            break;
        }
    }
    let schema = config.game.schema();
    let named =
        |variant: Variant, (option, value): (&String, &String)| variant.with(schema, option, value);
    Ok(config.under(config.variant.options.iter().try_fold(usual.variant.clone(), named)?))
}

/// A reply with rows of another length cannot be read.
fn on_its_board(usual: &RunConfig, engine: &mut dyn Driver) -> Result<RunConfig> {
    let schema = usual.game.schema();
    let start = schema.usual_start();
    let Some(option) = schema.options.iter().find(|option| option.resizes) else {
        return Ok(usual.clone());
    };
    let Err(error) = usual.ask(engine, &start) else { return Ok(usual.clone()) };
    let mut boards =
        option.values.iter().map(|it| usual.under(usual.variant.setting(&option.name, it)));
    let log = engine.take_log();
    boards.find(|board| board.ask(engine, &start).is_ok()).ok_or_else(|| {
        Error::new(format!("the engine cannot start a game: {}\n{log}", error.message).trim_end())
    })
}

fn games_in(outcome: &Outcome) -> Vec<Game> {
    let record = outcome.record();
    let answered =
        |game: Vec<Exchange>| game.into_iter().map(|it| (it.request, Ok(it.reply))).collect();
    let mut games: Vec<Game> = record.games.into_iter().map(answered).collect();
    if let Some(failure) = record.failure
        && let Problem::Broke { request, error } = failure.problem
    {
        games[failure.game].push((request, Err(error)));
    }
    games
}

/// Takes the best single step while one helps, or else two at once.
fn climb(mut best: RunConfig, games: &[Game]) -> RunConfig {
    loop {
        let least = cost(&best, games, usize::MAX);
        let better = |others: Vec<RunConfig>| {
            let rank = |it: &RunConfig| (cost(it, games, least), oddities(it));
            let ranks = parallel::map(&others, parallel::cores(), rank);
            let ranked = ranks.into_iter().zip(others).min_by_key(|(rank, _)| *rank);
            ranked.filter(|(rank, _)| *rank < (least, oddities(&best))).map(|(_, other)| other)
        };
        let two_steps = || {
            let all = steps(&best).into_iter().flat_map(|other| steps(&other));
            all.unique_by(|it| (it.variant.options.clone(), it.waived.clone())).collect()
        };
        match better(steps(&best)).or_else(|| (least > 0).then(two_steps).and_then(better)) {
            Some(next) => best = next,
            None => return best,
        }
    }
}

/// A value that the engine follows only some of the time, as from one seat, is a bug and no rule.
fn without_half_followed(mut config: RunConfig, games: &[Game]) -> Result<RunConfig> {
    let costs = |config: &RunConfig| -> Result<Vec<usize>> {
        let mut referee = Referee::new(config)?;
        Ok(games.iter().map(|game| cost_of(&mut referee, game)).collect())
    };
    let saved = |from: &[usize], to: &[usize]| -> usize {
        from.iter().zip(to).map(|(from, to)| from.saturating_sub(*to)).sum()
    };
    let game = config.game.clone();
    for option in game.schema().options.iter().filter(|option| !option.resizes) {
        let usual = game.schema().usual_value(&option.name);
        if config.variant.get(&option.name) != usual {
            let without = config.under(config.variant.setting(&option.name, usual));
            let (ours, theirs) = (costs(&config)?, costs(&without)?);
            if saved(&theirs, &ours) < GAINS_FOR_A_LOSS * saved(&ours, &theirs) {
                config = without;
            }
        }
    }
    Ok(config)
}

/// With one option changed, or one kind of bad move waived or asked for again.
fn steps(config: &RunConfig) -> Vec<RunConfig> {
    let options = config.game.schema().options.iter().filter(|option| !option.resizes);
    let values = options.flat_map(|it| it.values.iter().map(|value| (&it.name, value)));
    let others = values.filter(|(option, value)| config.variant.get(option) != *value);
    let toggled = config.bad_moves().into_iter().map(|kind| {
        let mut other = config.clone();
        if !other.waived.remove(kind.name) {
            other.waived.insert(kind.name.to_owned());
        }
        other
    });
    others
        .map(|(option, value)| config.under(config.variant.setting(option, value)))
        .chain(toggled)
        .collect()
}

fn oddities(config: &RunConfig) -> usize {
    let (schema, options) = (config.game.schema(), config.variant.options.iter());
    options.filter(|(option, value)| schema.usual_value(option) != *value).count()
        + config.waived.len()
}

/// Any sum over `enough` may stand for a larger one.
fn cost(config: &RunConfig, games: &[Game], enough: usize) -> usize {
    let Ok(mut referee) = Referee::new(config) else { return usize::MAX };
    let mut costs = games.iter().map(|game| cost_of(&mut referee, game));
    let sum = costs.try_fold(0, |sum, cost| Some(sum + cost).filter(|sum| *sum <= enough));
    sum.unwrap_or(usize::MAX)
}

/// A wrong answer counts against the rules. So does leaving open what the engine does well, since
/// a waiver would otherwise absorb every bug that it touches.
fn cost_of(referee: &mut Referee, game: &Game) -> usize {
    let config = referee.config;
    for (request, answer) in game {
        if config.is_waived_move(&referee.position, request) {
            return usize::from(matches!(answer, Ok(Reply::Refused { .. })));
        }
        let is_right = referee.record(request, answer.clone()).is_ok() && referee.follow().is_ok();
        if !config.game.by_hand.is_asked(&config.variant, request) {
            let starts = matches!((request, answer), (Request::Start(_), Ok(Reply::Done(_))));
            return if is_right && starts { COST_OF_A_RIGHT_START } else { 0 };
        }
        if !is_right {
            return 1;
        }
    }
    0
}
