//! `gamespec serve`

use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::options::{EngineOptions, GameOptions};
use crate::base::error::Result;
use crate::tool::console::{note, print};
use crate::tool::project::{Assignment, FILE_NAME, Settings};
use crate::tool::submission::build::Builder;
use crate::tool::submission::of_course;
use crate::tool::web::{ClassEngines, Engines, Server, Site};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec serve --engine 'python3 adapter.py'
  gamespec serve --class submissions --assignment assignment.yaml")]
pub struct Args {
    /// The scenario files or folders to list; `built-in` names the embedded suite, the default
    specs: Vec<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one [default: 8642, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The folder that scenarios are saved in
    #[arg(long, value_name = "DIR", default_value = "scenarios")]
    out: PathBuf,
    /// Offer the engine of each submission in this folder or export, contained as in grading
    #[arg(long, value_name = "SUBMISSIONS")]
    class: Option<PathBuf>,
    /// The assignment file of the class [default: gamespec.yaml]
    #[arg(long, value_name = "FILE", requires = "class")]
    assignment: Option<PathBuf>,
    /// Run the submissions with all of your own rights, where they cannot be contained
    #[arg(long, requires = "class")]
    uncontained: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = args.assignment.as_deref().unwrap_or(Path::new(FILE_NAME));
    let assignment = args.class.as_ref().map(|_| Assignment::read(file)).transpose()?;
    let settings = match &assignment {
        Some(assignment) => Settings::for_class(&args.game.with(&args.engine), assignment)?,
        None => Settings::new(&args.game.with(&args.engine))?,
    };
    let specs = settings.specs(&args.specs);
    let config = if specs.paths.is_empty() {
        settings.config()?
    } else {
        settings.suites(&specs, &Default::default())?.remove(0).config
    };
    config.reference()?;
    settings.build()?;
    let open = |(class, assignment): (&PathBuf, &Assignment)| -> Result<ClassEngines> {
        let submissions = of_course(class, assignment, None)?.submissions;
        Ok(ClassEngines {
            submissions,
            builder: Builder::new(assignment, !args.uncontained, &[class])?,
        })
    };
    let class = args.class.as_ref().zip(assignment.as_ref()).map(open).transpose()?;
    let Settings { games, program, timeout, flags, .. } = settings;
    let site = Site {
        config,
        games,
        engines: Engines::new(program, class, timeout),
        specs,
        out: args.out.clone(),
        flags,
    };

    let server = Server::bind(args.port)?;
    print(|out| writeln!(out, "{}", server.url))?;
    note("Open this address in a browser. Ctrl-C ends the server.");
    server.run(site).map(|()| Exit::Passed)
}
