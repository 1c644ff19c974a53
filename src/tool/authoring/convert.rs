//! Turns JUnit-style tests into scenarios, and scenarios into such tests.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::confirm::confirm;
use super::junit::{self, Test};
use super::known_failures::every_scenario;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{count, free_name};
use crate::engine::{Exchange, Reply, State};
use crate::run::{self, Filter, Outcome, RunConfig, Suite};
use crate::scenario::{Step, write};
use crate::tool::console::{note, print};
use crate::tool::project::Settings;

struct Conversion {
    text: String,
    converted: usize,
    left_out: Vec<Error>,
}

/// In the direction that the `inputs` call for. Returns whether nothing was left out.
pub fn convert(
    settings: &Settings,
    inputs: &[PathBuf],
    filter: &Filter,
    output: Option<&Path>,
) -> Result<bool> {
    let config = settings.config()?;
    if config.game.name() != junit::GAME {
        return Err(no_style(config.game.name()));
    }
    let is_java = |file: &Path| files::has_ending(file, &["java"]);
    let from_java = inputs.iter().any(|file| is_java(file));
    if let Some(odd) = inputs.iter().find(|file| is_java(file) != from_java) {
        return Err(Error::new(format!("{} is not a Java file like the others", odd.display()))
            .help("convert in one direction at a time"));
    }
    let (Conversion { text, converted, left_out }, noun) = if from_java {
        (to_scenarios(&config, inputs)?, "scenario")
    } else {
        let specs = settings.specs(inputs);
        // Loading them for this game would advise a `--game` that cannot be converted.
        let paths = specs.shown()?.files;
        let all = every_scenario([&config].into_iter(), &paths, &settings.games)?;
        if all.iter().all(|scenario| scenario.source.game.name() != junit::GAME) {
            return Err(all[0].blame(no_style(all[0].source.game.name())));
        }
        let suite = settings.suite(&specs, filter)?;
        (to_tests(suite, class_name(output)?)?, "test")
    };
    left_out.iter().for_each(|why| note(format_args!("{why}\n")));
    if converted == 0 {
        return Err(Error::new("nothing could be converted, so nothing was written"));
    }
    match output {
        Some(path) => files::create(path, text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    let rest = match left_out.len() {
        0 => String::new(),
        number => format!(", and left out the {number} above"),
    };
    note(format_args!("Wrote {}{rest}.", count(converted, noun)));
    Ok(left_out.is_empty())
}

fn no_style(game: &str) -> Error {
    Error::new(format!("{game} has no JUnit style to convert: only {} has one", junit::GAME))
        .help("`gamespec run` tests a Java engine on the scenarios as they are")
}

/// Java wants a public class to have its file's name.
fn class_name(out: Option<&Path>) -> Result<&str> {
    let Some(path) = out else { return Ok("TryMoveTest") };
    let is_name = |name: &&str| {
        name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    path.file_stem().and_then(|stem| stem.to_str()).filter(is_name).ok_or_else(|| {
        Error::new(format!("{} cannot hold a Java class", path.display()))
            .help("name it like one, as in RulesTest.java")
    })
}

/// A test asserts whole states, so the reference plays each scenario to fill them in.
fn to_tests(mut suite: Suite, class: &str) -> Result<Conversion> {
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
    let outcomes = run::run_on_reference(&suite)?;
    let (tests, left_out): (Vec<_>, _) =
        outcomes.iter().map(convert).flatten_ok().partition_result();
    Ok(Conversion { text: junit::class(class, &tests), converted: tests.len(), left_out })
}

/// One YAML document for each rule.
fn to_scenarios(config: &RunConfig, paths: &[PathBuf]) -> Result<Conversion> {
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
    let text = by_rule.into_values().join("---\n");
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
    let rule = config.situations_at_end(&played).first().map(|situation| &*situation.rule);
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
