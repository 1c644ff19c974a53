//! The flags that several commands share, laid over the `gamespec.yaml` of the current folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::note;
use crate::base::error::{Error, Result};
use crate::base::text::{canonical, count, indent, shell_word};
use crate::engine::{DEFAULT_TIMEOUT, Driver, timeout_from_seconds};
use crate::games;
use crate::model::{OwnGame, Registry};
use crate::run::{Filter, RunConfig, Suite, fitting};
use crate::scenario::{self, BUILT_IN, Scenario, Specs};
use crate::tool::process::Launch;
use crate::tool::project::{Assignment, FILE_NAME, own_game};

const BUILD_TIME: Duration = Duration::from_secs(900);

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// The game [default: that of the scenarios, or mancala]
    #[arg(long, value_name = "GAME")]
    pub game: Option<String>,
    /// A preset with any overrides: classroom,capture=always
    #[arg(long, value_name = "RULES")]
    pub rules: Option<String>,
    /// For a game that is not built in, the command that starts your own correct engine
    #[arg(long, value_name = "CMD")]
    pub reference: Option<String>,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Engine")]
pub struct EngineOptions {
    /// The command that starts the engine [default: as gamespec.yaml says, or the reference]
    #[arg(long, value_name = "CMD")]
    pub engine: Option<String>,
    /// Fields, operations and start options that the course does not ask for: turn,set,seeds
    #[arg(long, value_name = "LIST")]
    pub waive: Vec<String>,
    /// The time limit for each request [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Choosing scenarios")]
pub struct FilterOptions {
    /// Only those with this text in their name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Vec<String>,
    /// Make --name match whole names only
    #[arg(long, requires = "name")]
    exact: bool,
    /// Only those of this rule
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    rule: Vec<String>,
    /// Only those with this tag
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    tag: Vec<String>,
}

impl FilterOptions {
    /// The suites that have a match, since a filter usually suits one of the games only.
    fn narrow(&self, suites: Vec<Suite>) -> Result<Vec<Suite>> {
        let filter = Filter {
            names: self.name.clone(),
            exact: self.exact,
            rules: self.rule.clone(),
            tags: self.tag.clone(),
        };
        let mut suites: Vec<_> = suites.into_iter().map(|suite| suite.filter(&filter)).collect();
        if suites.iter().any(Result::is_ok) {
            suites.retain(Result::is_ok);
        }
        Error::collect(suites)
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.trim().parse().map_err(|_| "expected a number of seconds, such as 2 or 0.5")?;
    timeout_from_seconds(seconds).map_err(|error| error.brief())
}

/// An engine that is another program.
#[derive(Clone)]
pub struct EngineCommand {
    /// As the user wrote it.
    pub command: String,
    pub launch: Launch,
    build: Option<Launch>,
}

#[derive(Clone)]
pub struct Settings {
    game: Option<String>,
    rules: String,
    pub are_rules_fixed: bool,
    waive: Vec<String>,
    /// Those of the assignment.
    pub specs: Specs,
    /// `None` when nothing could play a game that is not built in, which makes it an unknown one.
    pub games: Registry,
    /// `None` for the reference engine.
    pub program: Option<EngineCommand>,
    pub timeout: Duration,
    /// The flags as they were given, for commands that we suggest.
    pub flags: Vec<String>,
}

impl Settings {
    pub fn new(game: &GameOptions, engine: &EngineOptions) -> Result<Self> {
        let mut file = Assignment::here()?;
        let is_for_another_game = |file: &&mut Assignment| {
            game.game.as_ref().is_some_and(|name| canonical(name) != canonical(&file.game))
        };
        // Its engine stays, or the reference would pass in that engine's place.
        if let Some(file) = file.as_mut().filter(is_for_another_game) {
            (file.rules, file.waive, file.specs, file.reference) = Default::default();
        }
        Self::over(file.as_ref(), game, engine)
    }

    /// The flags laid over `file`, which may be in another folder.
    pub fn over(
        file: Option<&Assignment>,
        game: &GameOptions,
        engine: &EngineOptions,
    ) -> Result<Self> {
        let folder = file.map_or(Path::new(""), |file| &file.folder);
        let shell = |line: &str| Launch::shell(line, &Path::new(".").join(folder));
        let timeout = engine.timeout.or(file.map(|file| file.timeout)).unwrap_or(DEFAULT_TIMEOUT);
        let program = match (&engine.engine, file.and_then(|file| file.engine.as_ref())) {
            (Some(command), _) => Some(EngineCommand {
                command: command.clone(),
                launch: Launch::split(command)?,
                build: None,
            }),
            (None, Some(recipe)) => Some(EngineCommand {
                command: recipe.run.clone(),
                launch: shell(&recipe.run),
                build: recipe.build.as_deref().map(shell),
            }),
            (None, None) => None,
        };
        let reference = game.reference.as_deref().map(Launch::split).transpose()?;
        let reference = reference.or_else(|| file?.reference.as_deref().map(shell));
        let given = [
            ("--game", &game.game),
            ("--rules", &game.rules),
            ("--reference", &game.reference),
            ("--engine", &engine.engine),
        ];
        let given = given.into_iter().filter_map(|(flag, value)| Some((flag, value.clone()?)));
        let given = given.chain(engine.waive.iter().map(|list| ("--waive", list.clone())));
        let given =
            given.chain(engine.timeout.map(|limit| ("--timeout", limit.as_secs_f64().to_string())));
        let chosen = game.game.clone().or_else(|| file.map(|file| file.game.clone()));
        Ok(Self {
            game: chosen.clone(),
            are_rules_fixed: game.rules.is_none()
                && file.is_some_and(|file| !file.rules.is_empty()),
            rules: game
                .rules
                .clone()
                .or_else(|| file.map(|file| file.rules.clone()))
                .unwrap_or_default(),
            waive: file
                .filter(|_| engine.waive.is_empty())
                .map_or(&engine.waive, |file| &file.waive)
                .clone(),
            specs: file.map(specs_of).unwrap_or_default(),
            games: games::registry(
                reference
                    .map(|launch| own_game(launch, timeout.max(DEFAULT_TIMEOUT)))
                    .or_else(|| program.as_ref().map(|_| OwnGame { chosen, ..OwnGame::default() })),
            ),
            program,
            timeout,
            flags: given.map(|(flag, value)| format!("{flag} {}", shell_word(&value))).collect(),
        })
    }

    /// For commands that use the reference alone, whatever engine `gamespec.yaml` names.
    pub fn for_reference(game: &GameOptions) -> Result<Self> {
        let mut settings = Self::new(game, &EngineOptions::default())?;
        settings.games.own.take_if(|own| own.reference.is_none());
        Ok(Self { program: None, waive: Vec::new(), ..settings })
    }

    pub fn config(&self) -> Result<RunConfig> {
        let default = games::built_in()[0].clone();
        self.setup_of(self.game.as_deref().unwrap_or(default.name()))
    }

    pub fn setup_of(&self, game: &str) -> Result<RunConfig> {
        let config = RunConfig::named(game, &self.games, &self.rules, &self.waive)?;
        Ok(RunConfig { are_rules_fixed: self.are_rules_fixed, ..config })
    }

    /// `named`, or else those of `gamespec.yaml`. A `gamespec.yaml` in or above a named folder
    /// hides its scenarios wherever the command is given.
    pub fn specs(&self, named: &[PathBuf]) -> Specs {
        if named.is_empty() {
            return self.specs.clone();
        }
        let real: Vec<_> = named.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
        let above: BTreeSet<_> = real.iter().flat_map(|path| path.ancestors()).collect();
        let files = above.into_iter().filter(|path| path.is_dir()).flat_map(Assignment::read);
        let hidden = files.flat_map(|file| file.hidden).chain(self.specs.hidden.clone());
        Specs { paths: named.to_vec(), hidden: hidden.collect(), are_named: true }
    }

    /// One suite for each game in `specs`, unless a game was chosen.
    pub fn suites(&self, specs: &Specs, filter: &FilterOptions) -> Result<Vec<Suite>> {
        let files = shown_files(specs)?;
        let load = |games: &Registry| Self { games: games.clone(), ..self.clone() }.load(&files);
        let (suites, misfit) = fitting(&self.games, load)?;
        misfit.inspect(|sentence| note(format_args!("note: {sentence}")));
        filter.narrow(suites)
    }

    fn load(&self, files: &[PathBuf]) -> Result<Vec<Suite>> {
        if self.game.is_some() || files.iter().any(|path| scenario::is_built_in(path)) {
            return Ok(vec![Suite::load(self.config()?, files, &self.games)?]);
        }
        let games = by_game(scenario::load(files, &self.games)?).into_iter();
        let suites = games.map(|(game, all)| {
            (self.setup_of(&game).and_then(|config| Suite::new(config, all)), game)
        });
        playable(suites.collect())
    }

    /// Like [`Self::suites`], but no game is passed over: one that the chosen rules or reference do
    /// not suit gets its default ones.
    pub fn suites_of_every_game(
        &self,
        specs: &Specs,
        filter: &FilterOptions,
    ) -> Result<Vec<Suite>> {
        let (built_in, files): (Vec<_>, Vec<_>) =
            shown_files(specs)?.into_iter().partition(|path| scenario::is_built_in(path));
        let mut all = if built_in.is_empty() {
            Vec::new()
        } else {
            scenario::embedded(&self.config()?.game)?
        };
        all.extend(scenario::load(&files, &self.games)?);
        let games = by_game(all);
        let setups: Vec<_> = games.iter().map(|(game, _)| self.setup_of(game)).collect();
        if setups.iter().all(Result::is_err) {
            return Error::collect(setups).map(|_| Vec::new());
        }
        let suites = games.into_iter().zip(setups).map(|((game, all), config)| {
            let with = |rules| RunConfig::new(Arc::clone(&all[0].source.game), rules);
            let config = config.or_else(|_| with(&self.rules)).or_else(|_| with(""));
            (config.and_then(|config| Suite::new(config, all)), game)
        });
        filter.narrow(playable(suites.collect())?)
    }

    /// For commands that work on one game at a time.
    pub fn suite(&self, specs: &Specs, filter: &FilterOptions) -> Result<Suite> {
        let mut suites = self.suites(specs, filter)?;
        if suites.len() > 1 {
            let games: Vec<_> = suites.iter().map(|suite| suite.config.game.name()).collect();
            return Err(Error::new(format!(
                "these scenarios are for several games: {}",
                games.join(", ")
            ))
            .help("choose one with `--game`"));
        }
        Ok(suites.remove(0))
    }

    /// Runs the build step of `gamespec.yaml`, if there is one.
    pub fn build(&self) -> Result<()> {
        let Some(program) = &self.program else { return Ok(()) };
        if let Some(tool) =
            program.build.iter().chain([&program.launch]).find_map(Launch::missing_tool)
        {
            return Err(Error::new(format!("{FILE_NAME} needs `{tool}`, which is not installed"))
                .help("install it, or add its folder to PATH"));
        }
        match program.build.as_ref().map(|build| build.finish(BUILD_TIME)).transpose()? {
            Some(built) if !built.succeeded() => Err(Error::new(format!(
                "the build {}\n{}",
                built.ending,
                indent(&built.output, "  ").trim_end()
            ))
            .help(format!("fix the first message above; the build command is in {FILE_NAME}"))),
            _ => Ok(()),
        }
    }

    /// The engine under test. [`Self::build`] comes first.
    pub fn engine(&self, config: &RunConfig) -> Result<Box<dyn Driver>> {
        match &self.program {
            Some(program) => Ok(program.launch.engine(config.hello(), self.timeout)),
            None => config.reference(),
        }
    }

    /// The command that runs just this scenario. `verb` is `run` or `check`.
    pub fn rerun(&self, verb: &str, scenario: &Scenario) -> String {
        let source = &scenario.source;
        let from = match (source.embedded, self.specs.paths.is_empty()) {
            (true, true) => format!("--rule {}", source.rule),
            (true, false) => format!("{BUILT_IN} --rule {}", source.rule),
            (false, _) => shell_word(&source.file),
        };
        let name = format!("--exact --name {}", shell_word(&scenario.name));
        [&[format!("gamespec {verb}"), from, name], &self.flags[..]].concat().join(" ")
    }
}

pub fn specs_of(file: &Assignment) -> Specs {
    Specs { paths: file.specs.clone(), hidden: file.hidden.clone(), are_named: false }
}

fn shown_files(specs: &Specs) -> Result<Vec<PathBuf>> {
    let shown = specs.shown()?;
    if shown.hidden_files > 0 {
        note(format_args!(
            "Left out {}, as the assignment says.",
            count(shown.hidden_files, "hidden file")
        ));
    }
    Ok(shown.files)
}

fn by_game(mut rest: Vec<Scenario>) -> Vec<(String, Vec<Scenario>)> {
    let mut games = Vec::new();
    while let Some(game) = rest.first().map(|first| first.source.game.name().to_owned()) {
        let others = rest.extract_if(.., |one| one.source.game.name() != game).collect();
        games.push((game, std::mem::replace(&mut rest, others)));
    }
    games
}

/// Rules and waivers usually suit one of the games only, so the others just get a note.
fn playable(mut suites: Vec<(Result<Suite>, String)>) -> Result<Vec<Suite>> {
    if suites.iter().any(|(suite, _)| suite.is_ok()) {
        suites.retain(|(suite, game)| {
            let left_out = |why: &&Error| note(format_args!("Left out {game}: {}", why.brief()));
            suite.as_ref().inspect_err(left_out).is_ok()
        });
    }
    Error::collect(suites.into_iter().map(|(suite, _)| suite))
}
