//! `gamespec convert`

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::settings::{EngineOptions, FilterOptions, GameOptions, Settings};
use super::{Exit, note, print};
use crate::engine::{Exchange, Reply, State};
use crate::error::{Error, Result};
use crate::game::junit::{Junit, Test};
use crate::runner::{self, Outcome, Setup, Suite};
use crate::scenario::{Step, write};
use crate::text::count;
use crate::{files, games};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec convert TryMoveTest.java --out specs/mine.yaml
  gamespec convert specs --waive moves --out RulesTest.java")]
pub struct Args {
    /// Java test files; or scenario files, folders or `built-in`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// A new file to write, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave out, without a report, the scenarios that need these: moves,choose
    #[arg(long, value_name = "LIST")]
    waive: Vec<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

struct Conversion {
    text: String,
    converted: usize,
    left_out: Vec<Error>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let has_style = games::built_in().into_iter().find(|game| game.junit().is_some());
    let usual = has_style.map(|game| game.name().to_owned());
    let game = GameOptions { game: args.game.game.clone().or(usual), ..args.game.clone() };
    let settings =
        Settings::new(&game, &EngineOptions { waive: args.waive.clone(), ..Default::default() })?;
    let setup = settings.setup()?;
    let style = setup.game.junit().ok_or_else(|| {
        Error::new(format!("{} has no JUnit style to convert", setup.game.name()))
            .help("leave out `--game` to convert for the game that has one")
    })?;
    let from_java = args.files.iter().any(|file| is_java(file));
    if let Some(odd) = args.files.iter().find(|file| is_java(file) != from_java) {
        return Err(Error::new(format!("{} is not a Java file like the others", odd.display()))
            .help("convert in one direction at a time"));
    }
    let (Conversion { text, converted, left_out }, noun) = if from_java {
        (to_scenarios(&setup, style, &args.files)?, "scenario")
    } else {
        let suite = settings.suite(&args.files, &args.filter)?;
        (to_tests(suite, style, class_name(args.out.as_deref())?)?, "test")
    };
    left_out.iter().for_each(|why| note(format_args!("{why}\n")));
    if converted == 0 {
        return Err(Error::new("nothing could be converted, so nothing was written"));
    }
    match &args.out {
        Some(path) => files::create(path, text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    let rest = match left_out.len() {
        0 => String::new(),
        number => format!(", and left out the {number} above"),
    };
    note(format_args!("Wrote {}{rest}.", count(converted, noun)));
    Ok(Exit::passed_if(left_out.is_empty()))
}

fn is_java(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("java"))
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
fn to_tests(mut suite: Suite, style: &dyn Junit, class: &str) -> Result<Conversion> {
    suite.setup.waived.clear();
    let convert = |outcome: &Outcome| {
        let (scenario, games) = (&outcome.scenario, outcome.record().games);
        let disagrees = "the reference does not pass it, as `gamespec check` shows";
        let obstacle = games.iter().find_map(|game| style.obstacle(game));
        if let Some(why) = obstacle.or((!outcome.passed()).then_some(disagrees)) {
            return Err(scenario.blame(Error::new(format!("`{}`: {why}", scenario.name))));
        }
        let named = |(game, seat)| Test { name: format!("{}{seat}", scenario.name), game };
        Ok(games.into_iter().zip(["", " swapped"]).map(named).collect::<Vec<_>>())
    };
    let (mut tests, mut left_out) = (Vec::new(), Vec::new());
    for outcome in runner::run_on_reference(&suite)? {
        match convert(&outcome) {
            Ok(seats) => tests.extend(seats),
            Err(why) => left_out.push(why),
        }
    }
    Ok(Conversion { text: style.write(class, &tests), converted: tests.len(), left_out })
}

/// One YAML document for each rule.
fn to_scenarios(setup: &Setup, style: &dyn Junit, paths: &[PathBuf]) -> Result<Conversion> {
    let (mut by_rule, mut names, mut left_out) = (BTreeMap::new(), HashSet::new(), Vec::new());
    for path in paths {
        let (file, source) = (path.to_string_lossy(), files::read_text(path)?);
        let mut tests = style.read(&source);
        if tests.is_empty() {
            tests.push(Err(Error::new("there is no `@Test` method in this file")));
        }
        let tests = tests
            .into_iter()
            .filter_map(|test| test.map_err(|why| left_out.push(why.in_text(&file, &source))).ok());
        for Test { name, game } in tests {
            for game in split_off_opening(game) {
                let numbered = (2..).map(|number| format!("{name} {number}"));
                let mut choices = [name.clone()].into_iter().chain(numbered);
                let name = choices.find(|name| names.insert(name.clone())).unwrap_or_default();
                let (rule, steps) = rule_and_steps(setup, game);
                let place = (setup.game.outline().rule_rank(rule), rule);
                let header = || write::header(&*setup.game, rule, &setup.variant);
                *by_rule.entry(place).or_insert_with(header) +=
                    &(write::scenario(&*setup.game, &name, &steps) + "\n");
            }
        }
    }
    let text = by_rule.into_values().collect::<Vec<_>>().join("---\n");
    Ok(Conversion { text: text.trim_end().to_owned() + "\n", converted: names.len(), left_out })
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
fn rule_and_steps(setup: &Setup, game: Vec<Exchange>) -> (&'static str, Vec<Step>) {
    let played = setup.rehearse(game.iter().map(|exchange| &exchange.request));
    let state_back = |back| played.iter().nth_back(back)?.reply.state().cloned();
    let cases = setup.game.probes().zip(played.last()).map(|(probes, last)| {
        probes.cases_in(&setup.variant, &state_back(1).unwrap_or_default(), &last.request)
    });
    let rule = cases.and_then(|cases| Some(cases.first()?.rule));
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
        let winner = state_back(0).and_then(|mut state| state.remove("winner"));
        last.then = State::from_iter([("winner".to_owned(), winner.unwrap_or_default())]);
    }
    (rule.unwrap_or(setup.game.outline().rules[0].name), steps)
}
