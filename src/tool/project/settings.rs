//! What a command works on: its flags, laid over the `gamespec.yaml` of the current folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Assignment, FILE_NAME, own_game, own_schema};
use crate::base::error::{Error, Result};
use crate::base::text::{canonical, count, indent, shell_word};
use crate::engine::{DEFAULT_TIMEOUT, Driver};
use crate::games;
use crate::model::{OwnGame, Registry};
use crate::run::{Filter, RunConfig, Suite, fitting};
use crate::scenario::{self, BUILT_IN, Scenario, Specs};
use crate::tool::console::note;
use crate::tool::mapping::{Mapping, Program, host};
use crate::tool::process::Launch;

const BUILD_TIME: Duration = Duration::from_secs(900);

#[derive(Clone, Default)]
pub struct Flags {
    pub game: Option<String>,
    pub rules: Option<String>,
    pub reference: Option<String>,
    pub engine: Option<String>,
    pub waive: Vec<String>,
    pub timeout: Option<Duration>,
}

/// An engine that is another program.
#[derive(Clone)]
pub struct EngineCommand {
    /// As the user wrote it.
    pub command: String,
    pub program: Program,
    build: Option<Launch>,
    /// `None` if it is built already.
    folder: Option<PathBuf>,
}

impl EngineCommand {
    pub fn built(name: &str, program: Program) -> Self {
        Self { command: name.to_owned(), program, build: None, folder: None }
    }

    pub fn build(&self) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Some(tool) =
            self.build.iter().chain([&self.program.launch]).find_map(Launch::missing_tool)
        {
            return Err(Error::new(format!("{FILE_NAME} needs `{tool}`, which is not installed"))
                .help("install it, or add its folder to PATH"));
        }
        self.program.mapping.iter().try_for_each(|_| host::install(folder))?;
        match self.build.as_ref().map(|build| build.finish(BUILD_TIME)).transpose()? {
            Some(built) if !built.succeeded() => Err(Error::new(format!(
                "the build {}\n{}",
                built.ending,
                indent(&built.output, "  ").trim_end()
            ))
            .help(format!("fix the first message above; the build command is in {FILE_NAME}"))),
            _ => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Settings {
    game: Option<String>,
    rules: String,
    are_rules_fixed: bool,
    waive: Vec<String>,
    left_out: Vec<String>,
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
    pub fn new(flags: &Flags) -> Result<Self> {
        let mut file = Assignment::here()?;
        let is_for_another_game = |file: &&mut Assignment| {
            flags.game.as_ref().is_some_and(|name| canonical(name) != canonical(&file.game))
        };
        // Its engine stays, or the reference would pass in that engine's place.
        if let Some(file) = file.as_mut().filter(is_for_another_game) {
            (file.rules, file.waive, file.specs, file.reference, file.schema) = Default::default();
            file.leave_out.clear();
        }
        Self::over(file.as_ref(), flags)
    }

    /// The flags laid over `file`, which may be in another folder.
    pub fn over(file: Option<&Assignment>, flags: &Flags) -> Result<Self> {
        let folder = file.map_or(Path::new(""), |file| &file.folder);
        let shell = |line: &str| Launch::shell(line, &Path::new(".").join(folder));
        let timeout = flags.timeout.or(file.map(|file| file.timeout)).unwrap_or(DEFAULT_TIMEOUT);
        let program = match (&flags.engine, file.and_then(|file| file.engine.as_ref())) {
            (Some(command), _) => Some(EngineCommand {
                command: command.clone(),
                program: Program { launch: Launch::split(command)?, mapping: None },
                build: None,
                folder: Some(folder.to_owned()),
            }),
            (None, Some(recipe)) => Some(EngineCommand {
                command: recipe.run.clone(),
                program: Program { launch: shell(&recipe.run), mapping: recipe.mapping.clone() },
                folder: Some(folder.to_owned()),
                build: recipe.build.as_deref().map(shell),
            }),
            (None, None) => None,
        };
        let reference = flags.reference.as_deref().map(Launch::split).transpose()?;
        let reference = reference.or_else(|| file?.reference.as_deref().map(shell));
        let given = [
            ("--game", &flags.game),
            ("--rules", &flags.rules),
            ("--reference", &flags.reference),
            ("--engine", &flags.engine),
        ];
        let given = given.into_iter().filter_map(|(flag, value)| Some((flag, value.clone()?)));
        let given = given.filter(|(_, value)| !value.is_empty());
        let given = given.chain(flags.waive.iter().map(|list| ("--waive", list.clone())));
        let given =
            given.chain(flags.timeout.map(|limit| ("--timeout", limit.as_secs_f64().to_string())));
        let chosen = flags.game.clone().or_else(|| file.map(|file| file.game.clone()));
        let rules = flags.rules.clone().or_else(|| file.map(|file| file.rules.clone()));
        let rules = rules.unwrap_or_default();
        let schema = file.and_then(|file| Some(own_schema(&file.game, file.schema.as_ref()?)));
        Ok(Self {
            game: chosen.clone(),
            are_rules_fixed: flags.rules.is_none()
                && file.is_some_and(|file| !file.rules.is_empty()),
            left_out: file.map(Assignment::left_out).unwrap_or_default(),
            waive: file
                .filter(|_| flags.waive.is_empty())
                .map_or(&flags.waive, |file| &file.waive)
                .clone(),
            specs: file.map(specs_of).unwrap_or_default(),
            games: games::registry(
                reference
                    .map(|launch| own_game(launch, timeout.max(DEFAULT_TIMEOUT)))
                    .or(schema.transpose()?)
                    .or_else(|| program.as_ref().map(|_| OwnGame { chosen, ..OwnGame::default() })),
            )
            .under(&rules),
            rules,
            program,
            timeout,
            flags: given.map(|(flag, value)| format!("{flag} {}", shell_word(&value))).collect(),
        })
    }

    /// For commands that use the reference alone, whatever engine `gamespec.yaml` names.
    pub fn for_reference(flags: &Flags) -> Result<Self> {
        let mut settings = Self::new(flags)?;
        settings.games.own.take_if(|own| own.reference.is_none() && own.rulebook.is_none());
        Ok(Self { program: None, waive: Vec::new(), left_out: Vec::new(), ..settings })
    }

    /// For a class, whose assignment stands in for the flags that were not given. Its engine is
    /// the students'.
    pub fn for_class(given: &Flags, assignment: &Assignment) -> Result<Self> {
        let mut flags = given.clone();
        flags.game.get_or_insert_with(|| assignment.game.clone());
        flags.rules.get_or_insert_with(|| assignment.rules.clone());
        flags.timeout.get_or_insert(assignment.timeout);
        flags.waive.extend_from_slice(&assignment.waive);
        let mut settings = Self::new(&flags)?;
        settings.program.take_if(|_| flags.engine.is_none());
        if let (None, Some(line)) = (&flags.reference, &assignment.reference) {
            settings.games.own =
                Some(own_game(Launch::shell(line, &assignment.folder), settings.timeout));
        }
        Ok(Self {
            specs: specs_of(assignment),
            left_out: assignment.left_out(),
            are_rules_fixed: given.rules.is_none(),
            ..settings
        })
    }

    pub fn config(&self) -> Result<RunConfig> {
        let default = games::built_in()[0].clone();
        self.config_of(self.game.as_deref().unwrap_or(default.name()))
    }

    pub fn config_of(&self, game: &str) -> Result<RunConfig> {
        let mut config = RunConfig::named(game, &self.games, &self.rules, &self.waive)?;
        let mappings = self.program.iter().flat_map(|command| &command.program.mapping);
        mappings.flat_map(Mapping::waivers).try_for_each(|what| config.waive(what))?;
        Ok(RunConfig {
            are_rules_fixed: self.are_rules_fixed,
            left_out: self.left_out.clone(),
            ..config
        })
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
    pub fn suites(&self, specs: &Specs, filter: &Filter) -> Result<Vec<Suite>> {
        let files = shown_files(specs)?;
        let load = |games: &Registry| Self { games: games.clone(), ..self.clone() }.load(&files);
        let (suites, misfit) = fitting(&self.games, load)?;
        misfit.inspect(|sentence| note(format_args!("note: {sentence}")));
        narrow(filter, suites)
    }

    fn load(&self, files: &[PathBuf]) -> Result<Vec<Suite>> {
        if self.game.is_some() || files.iter().any(|path| scenario::is_built_in(path)) {
            return Ok(vec![Suite::load(self.config()?, files, &self.games)?]);
        }
        let games = by_game(scenario::load(files, &self.games)?).into_iter();
        let suites = games.map(|(game, all)| {
            (self.config_of(&game).and_then(|config| Suite::new(config, all)), game)
        });
        playable(suites.collect())
    }

    /// Like [`Self::suites`], but no game is passed over: one that the chosen rules or reference do
    /// not suit gets its default ones.
    pub fn suites_of_every_game(&self, specs: &Specs, filter: &Filter) -> Result<Vec<Suite>> {
        // A faulty schema would otherwise be blamed on each file that names its game.
        if let (Some(name), Some(_)) = (&self.game, &self.games.own) {
            self.games.find(name)?;
        }
        let (built_in, files): (Vec<_>, Vec<_>) =
            shown_files(specs)?.into_iter().partition(|path| scenario::is_built_in(path));
        let mut all = if built_in.is_empty() {
            Vec::new()
        } else {
            scenario::embedded(&self.config()?.game)?
        };
        all.extend(scenario::load(&files, &self.games)?);
        let games = by_game(all);
        let configs: Vec<_> = games.iter().map(|(game, _)| self.config_of(game)).collect();
        if configs.iter().all(Result::is_err) {
            return Error::collect(configs).map(|_| Vec::new());
        }
        let suites = games.into_iter().zip(configs).map(|((game, all), config)| {
            let with = |rules| RunConfig::new(Arc::clone(&all[0].source.game), rules);
            let config = config.or_else(|_| with(&self.rules)).or_else(|_| with(""));
            (config.and_then(|config| Suite::new(config, all)), game)
        });
        narrow(filter, playable(suites.collect())?)
    }

    /// For commands that work on one game at a time.
    pub fn suite(&self, specs: &Specs, filter: &Filter) -> Result<Suite> {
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
        self.program.as_ref().map_or(Ok(()), EngineCommand::build)
    }

    /// The engine under test. [`Self::build`] comes first.
    pub fn engine(&self, config: &RunConfig) -> Result<Box<dyn Driver>> {
        match &self.program {
            Some(program) => Ok(program.program.engine(config, self.timeout)),
            None => config.reference(),
        }
    }

    /// The command `verb`, with the flags of this one.
    pub fn again(&self, verb: &str) -> String {
        [&[format!("gamespec {verb}")], &self.flags[..]].concat().join(" ")
    }

    /// The command that runs just this scenario. `verb` is `run` or `check`.
    pub fn rerun(&self, verb: &str, scenario: &Scenario) -> String {
        let source = &scenario.source;
        let from = match (source.embedded, self.specs.paths.is_empty()) {
            (true, true) => format!("--rule {}", source.rule),
            (true, false) => format!("{BUILT_IN} --rule {}", source.rule),
            (false, _) => shell_word(&source.file),
        };
        self.again(&format!("{verb} {from} --exact --name {}", shell_word(&scenario.name)))
    }
}

fn specs_of(file: &Assignment) -> Specs {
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

/// The suites that have a match, since a filter usually suits one of the games only.
fn narrow(filter: &Filter, suites: Vec<Suite>) -> Result<Vec<Suite>> {
    let mut suites: Vec<_> = suites.into_iter().map(|suite| suite.filter(filter)).collect();
    if suites.iter().any(Result::is_ok) {
        suites.retain(Result::is_ok);
    }
    Error::collect(suites)
}
