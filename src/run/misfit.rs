//! Users had games of their own before some names were built in, and those must go on working.

use super::outcome::Outcome;
use super::run_on_reference;
use super::suite::Suite;
use crate::base::error::Result;
use crate::base::text::shorten;
use crate::model::Registry;
use crate::scenario::snapshot;

/// What `load` gives. If its files do not fit a built-in game that can yield its name, they are
/// loaded as the user's own game, and a sentence says so.
pub fn fitting<T: AsRef<[Suite]>>(
    games: &Registry,
    load: impl Fn(&Registry) -> Result<T>,
) -> Result<(T, Option<String>)> {
    let is_contested = |suite: &&Suite| games.is_contested(suite.config.game.name());
    let loaded = load(games);
    let why = match &loaded {
        _ if games.own.is_none() => None,
        Ok(suites) => suites.as_ref().iter().filter(is_contested).find_map(disagreement),
        Err(error) => Some(error.brief()),
    };
    if let Some(why) = why
        && let Ok(own) = load(&games.preferring_own())
        && let Some(suite) = own.as_ref().iter().find(is_contested)
    {
        let (name, why) = (suite.config.game.name(), shorten(&why, 200));
        let sentence = format!(
            "the scenarios do not fit the built-in {name}, so they run as a game of your own: {why}"
        );
        return Ok((own, Some(sentence)));
    }
    loaded.map(|suites| (suites, None))
}

/// The first scenario that the built-in rules fail, for more than a missing snapshot.
fn disagreement(suite: &Suite) -> Option<String> {
    let is_built_in = suite.config.game.is_built_in();
    if !is_built_in || suite.scenarios.iter().any(|scenario| scenario.source.embedded) {
        return None;
    }
    let is_unrecorded = |outcome: &Outcome| {
        outcome.new_snapshot().is_some()
            && !snapshot::path(&outcome.scenario, &suite.config.variant).exists()
    };
    let outcomes = run_on_reference(suite).ok()?;
    let failed = outcomes.iter().find(|outcome| !outcome.passed() && !is_unrecorded(outcome))?;
    Some(format!("its rules give another result for {}", failed.scenario.place()))
}
