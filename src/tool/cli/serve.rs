//! `gamespec serve`

use std::path::{Path, PathBuf};

use super::settings::{EngineOptions, GameOptions, Settings, specs_of};
use super::{Exit, class, note, print};
use crate::base::error::Result;
use crate::tool::process::Launch;
use crate::tool::project::{Assignment, FILE_NAME, own_game};
use crate::tool::submission::build::Builder;
use crate::tool::web::{ClassEngines, Engines, Program, Server, Site};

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
        Some(assignment) => for_class(args, assignment)?,
        None => Settings::new(&args.game, &args.engine)?,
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
        let submissions = class::submissions(class, assignment, None)?;
        Ok(ClassEngines {
            submissions,
            builder: Builder::new(assignment, !args.uncontained, &[class])?,
        })
    };
    let class = args.class.as_ref().zip(assignment.as_ref()).map(open).transpose()?;
    let (games, timeout, flags) =
        (settings.games.clone(), settings.timeout, settings.flags.clone());
    let program =
        settings.program.as_ref().map(|program| (program.command.clone(), program.launch.clone()));
    let program = program.map(|(command, launch)| Program {
        command,
        launch,
        build: Box::new(move || settings.build()),
    });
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

/// The assignment stands in for the flags that were not given. Its engine is the students'.
fn for_class(args: &Args, assignment: &Assignment) -> Result<Settings> {
    let (mut game, mut engine) = (args.game.clone(), args.engine.clone());
    game.game.get_or_insert_with(|| assignment.game.clone());
    game.rules.get_or_insert_with(|| assignment.rules.clone());
    engine.timeout.get_or_insert(assignment.timeout);
    engine.waive.extend_from_slice(&assignment.waive);
    let mut settings = Settings::new(&game, &engine)?;
    settings.program.take_if(|_| args.engine.engine.is_none());
    if let (None, Some(line)) = (&game.reference, &assignment.reference) {
        settings.games.own =
            Some(own_game(Launch::shell(line, &assignment.folder), settings.timeout));
    }
    settings.specs = specs_of(assignment);
    settings.are_rules_fixed = args.game.rules.is_none();
    Ok(settings)
}
