//! Writes the scenario that somebody asks for on the command line.

use std::path::PathBuf;

use fastrand::Rng;

use super::destination::Destination;
use super::draft::Draft;
use super::rehearsal::Rehearsal;
use crate::base::error::{Error, Result, choose};
use crate::base::text::{free_name, single_spaced};
use crate::base::yaml::{self, Node};
use crate::engine::Request;
use crate::model::Rulebook;
use crate::run::RunConfig;
use crate::scenario::{Step, read_given, read_step};
use crate::tool::console::{note, print};
use crate::tool::project::Settings;

#[derive(clap::Args)]
pub struct Wish {
    /// The start or position, as in a scenario file [default: start]
    #[arg(long, value_name = "YAML")]
    given: Option<String>,
    /// The moves, with commas between them. One that the reference refuses gets `legal: false`
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    when: Vec<String>,
    /// Then play up to this many random moves. With --rule, stop at the first that tests it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=5000))]
    random: Option<u16>,
    /// The same seed gives the same random moves [default: a new one each time]
    #[arg(long, value_name = "N", requires = "random")]
    seed: Option<u64>,
    /// The scenario's name [default: what the last move does]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The rule that it tests [default: that of the last move]
    #[arg(long, value_name = "RULE")]
    rule: Option<String>,
    /// Add it to this file, which need not exist yet [default: print a whole file]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Wish {
    /// Adds it to `out`, whose game it takes unless one was chosen, or else prints a whole file.
    pub fn write(&self, settings: &Settings, is_game_chosen: bool) -> Result<()> {
        let destination = Destination::open(self.out.as_deref(), &settings.games)?;
        let neighbour = destination.scenarios.last().map(|last| &*last.source);
        let config = match neighbour.filter(|_| !is_game_chosen) {
            Some(source) => settings.config_of(source.game.name())?,
            None => settings.config()?,
        };
        let schema = config.game.schema();
        let rule = match self.rule.as_deref() {
            Some(rule) if !schema.is_free() => Some(choose("rule", rule, &schema.rule_names())?),
            rule => rule,
        };
        let draft = self.draft(&config, rule)?;
        let case = draft.situation(rule);
        let rule = rule.or(case.map(|case| &*case.rule)).or(neighbour.map(|source| &*source.rule));
        let rule = rule.or(schema.rules.first().map(|rule| &*rule.name)).unwrap_or("play");
        let situation = case.map_or_else(|| draft.last_step(), |case| case.name.to_owned());
        let item = draft.item(&self.name(&destination, &situation)?);
        let edited = destination.with(&config, rule, &item)?;
        match &self.out {
            Some(path) => {
                edited.write(path)?;
                print(|out| writeln!(out, "{item}\nAdded to {}, under `{rule}`.", path.display()))?;
            }
            None => print(|out| write!(out, "{}", edited.text))?,
        }
        draft.refusals().for_each(note);
        Ok(())
    }

    fn draft<'a>(&self, config: &'a RunConfig, rule: Option<&str>) -> Result<Draft<'a>> {
        let game = &config.game;
        let mut random = self.seed.map_or_else(Rng::new, Rng::with_seed);
        let given = self.given.as_deref().unwrap_or("start");
        let mut steps = vec![read_flag("--given", given, |node| read_given(game, node))?];
        if let (None, Some(generator)) = (&self.given, config.generator())
            && !Rehearsal::of(config, &steps)?.is_forced()
        {
            // A game that starts with a shuffle gets a fixed one.
            steps[0] = Step::new(Request::Start(generator.random_start(&mut random)));
        }
        for moves in &self.when {
            steps.extend(read_moves(game, moves.trim())?);
        }
        match self.random {
            Some(most) => Draft::random(config, &steps, most.into(), rule, &mut random),
            None => Draft::new(config, steps),
        }
    }

    /// A name that the file does not have yet.
    fn name(&self, destination: &Destination, situation: &str) -> Result<String> {
        let Some(name) = &self.name else {
            let numbered = |number| format!("{situation} ({number})");
            return Ok(free_name(situation, numbered, |name| !destination.has(name)));
        };
        let name = single_spaced(name);
        if destination.has(&name) {
            return Err(Error::new(format!("the file already has a scenario called `{name}`"))
                .help("choose another `--name`"));
        }
        Ok(name)
    }
}

/// A YAML list, whose brackets may be left out. Plain moves may have spaces between them instead.
fn read_moves(game: &Rulebook, moves: &str) -> Result<Vec<Step>> {
    let list = match moves {
        _ if moves.starts_with('[') => moves.to_owned(),
        _ if moves.contains([',', '{', '"', '\'']) => format!("[{moves}]"),
        _ => format!("[{}]", moves.split_whitespace().collect::<Vec<_>>().join(", ")),
    };
    read_flag("--when", &list, |list| {
        Error::collect(list.items().iter().map(|step| read_step(game, step)))
    })
}

fn read_flag<T>(flag: &str, text: &str, read: impl Fn(&Node) -> Result<T>) -> Result<T> {
    let text = yaml::tidy(text.to_owned());
    yaml::parse_value(&text)
        .and_then(|node| read(&node))
        .map_err(|error| error.in_text(flag, &text))
}
