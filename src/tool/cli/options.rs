//! The flags that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::error::Result;
use crate::engine::timeout_from_seconds;
use crate::run::Filter;
use crate::tool::play::ClassEngines;
use crate::tool::project::{Assignment, FILE_NAME, Flags, Settings};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// The game [default: that of the scenarios, or mancala]
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// A preset with any overrides: classroom,capture=always. OPTION=ONE|OTHER accepts either
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// For a game that is not built in, the command that starts your own correct engine
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Engine")]
pub struct EngineOptions {
    /// The command that starts the engine [default: as gamespec.yaml says, or the reference]
    #[arg(long, value_name = "CMD")]
    engine: Option<String>,
    /// Fields, operations, start options and bad moves that the course does not ask for: turn,set,seeds,empty-pit
    #[arg(long, value_name = "LIST")]
    waive: Vec<String>,
    /// The time limit for each request [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A class's engines")]
pub struct ClassOptions {
    /// Take engines from the submissions in this folder or export, contained as in grading
    #[arg(long, value_name = "SUBMISSIONS")]
    class: Option<PathBuf>,
    /// The assignment file of the class [default: gamespec.yaml]
    #[arg(long, value_name = "FILE", requires = "class")]
    assignment: Option<PathBuf>,
    /// Run the submissions with all of your own rights, where they cannot be contained
    #[arg(long, requires = "class")]
    uncontained: bool,
}

#[derive(clap::Args, Clone)]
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

impl GameOptions {
    pub fn flags(&self) -> Flags {
        let Self { game, rules, reference } = self.clone();
        Flags { game, rules, reference, ..Flags::default() }
    }

    pub fn with(&self, engine: &EngineOptions) -> Flags {
        let EngineOptions { engine, waive, timeout } = engine.clone();
        Flags { engine, waive, timeout, ..self.flags() }
    }
}

impl ClassOptions {
    /// `flags` laid over the class's assignment, or over `gamespec.yaml` if there is no class.
    pub fn open(&self, flags: &Flags) -> Result<(Settings, Option<ClassEngines>)> {
        let Some(class) = &self.class else { return Ok((Settings::new(flags)?, None)) };
        let assignment =
            Assignment::read(self.assignment.as_deref().unwrap_or(Path::new(FILE_NAME)))?;
        let settings = Settings::for_class(flags, &assignment)?;
        Ok((settings, Some(ClassEngines::open(class, &assignment, !self.uncontained)?)))
    }
}

impl FilterOptions {
    pub fn filter(&self) -> Filter {
        let Self { name, exact, rule, tag } = self.clone();
        Filter { names: name, exact, rules: rule, tags: tag }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.trim().parse().map_err(|_| "expected a number of seconds, such as 2 or 0.5")?;
    timeout_from_seconds(seconds).map_err(|error| error.brief())
}
