//! Turns JUnit-style tests into scenarios, and scenarios into such tests.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::confirm::confirm;
use super::junit::{self, Test};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::free_name;
use crate::engine::{Exchange, Reply, State};
use crate::run::{self, Outcome, RunConfig, Suite};
use crate::scenario::{Step, write};

pub struct Conversion {
    pub text: String,
    pub converted: usize,
    pub left_out: Vec<Error>,
}

/// A test asserts whole states, so the reference plays each scenario to fill them in.
pub fn to_tests(mut suite: Suite, class: &str) -> Result<Conversion> {
    suite.config.waived.clear();
    let convert = |outcome: &Outcome| {
        let (scenario, games) = (&outcome.scenario, outcome.record().games);
        let disagrees = "the reference does not pass it, as `gamespec check` shows";
        let obstacle = games.iter().find_map(|game| junit::obstacle(game));
        if let Some(why) = obstacle.or((!outcome.passed()).then_some(disagrees)) {
            return Err(scenario.blame(Error::new(format!("`{}`: {why}", scenario.name))));
        }
        let named = |(game, seat)| Test { name: format!("{}{seat}", scenario.name), game };
        Ok(games.into_iter().zip(["", " swapped"]).map(named).collect::<Vec<_>>())
    };
    let (mut tests, mut left_out) = (Vec::new(), Vec::new());
    for outcome in run::run_on_reference(&suite)? {
        match convert(&outcome) {
            Ok(seats) => tests.extend(seats),
            Err(why) => left_out.push(why),
        }
    }
    Ok(Conversion { text: junit::class(class, &tests), converted: tests.len(), left_out })
}

/// One YAML document for each rule.
pub fn to_scenarios(config: &RunConfig, paths: &[PathBuf]) -> Result<Conversion> {
    let (mut by_rule, mut names, mut left_out) = (BTreeMap::new(), HashSet::new(), Vec::new());
    let (mut converted, mut wrong) = (0, Vec::new());
    for path in paths {
        let (file, source) = (path.to_string_lossy(), files::read_text(path)?);
        let mut tests = junit::tests(&source);
        if tests.is_empty() {
            tests.push(Err(Error::new("there is no `@Test` method in this file")));
        }
        let tests = tests
            .into_iter()
            .filter_map(|test| test.map_err(|why| left_out.push(why.in_text(&file, &source))).ok());
        for Test { name, game } in tests {
            for game in split_off_opening(game) {
                let numbered = |number| format!("{name} {number}");
                let name = free_name(&name, numbered, |name| names.insert(name.clone()));
                let (rule, steps) = rule_and_steps(config, game);
                let place = (config.game.schema().rule_rank(rule), rule);
                let header = write::header(&config.game, rule, &config.variant);
                let item = write::scenario(&config.game, &name, &steps) + "\n";
                match confirm(config, header.clone() + &item) {
                    Ok(_) => {
                        *by_rule.entry(place).or_insert(header) += &item;
                        converted += 1;
                    }
                    Err(why) => wrong.push(why.in_text(&file, &source)),
                }
            }
        }
    }
    left_out.extend(wrong);
    let text = by_rule.into_values().collect::<Vec<_>>().join("---\n");
    Ok(Conversion { text: text.trim_end().to_owned() + "\n", converted, left_out })
}

/// A scenario checks nothing between its `given` and its first move, so that becomes another.
fn split_off_opening(game: Vec<Exchange>) -> Vec<Vec<Exchange>> {
    match &game[..] {
        [opening, _, ..] if opening.reply.state().is_some_and(|state| !state.is_empty()) => {
            vec![vec![opening.clone()], game]
        }
        _ => vec![game],
    }
}

/// The rule is the one at stake in the last move.
fn rule_and_steps(config: &RunConfig, game: Vec<Exchange>) -> (&'static str, Vec<Step>) {
    let played = config.rehearse(game.iter().map(|exchange| &exchange.request));
    let rule = config.situations_at_end(&played).first().map(|case| &*case.rule);
    let step = |Exchange { request, reply }| Step {
        request,
        legal: matches!(reply, Reply::Done(_)),
        then: reply.into_state().unwrap_or_default(),
    };
    let mut steps: Vec<Step> = game.into_iter().map(step).collect();
    // Without any `then` it would ask for a snapshot. The winner adds least to what was asserted.
    if let [_, moves @ ..] = &mut steps[..]
        && moves.iter().all(|step| step.then.is_empty())
        && let Some(last) = moves.last_mut()
    {
        let winner = played.last().and_then(|last| last.reply.state()?.get("winner").cloned());
        last.then = State::from_iter([("winner".to_owned(), winner.unwrap_or_default())]);
    }
    (rule.unwrap_or(&config.game.schema().rules[0].name), steps)
}
