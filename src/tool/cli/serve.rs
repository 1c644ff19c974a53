//! `gamespec serve`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{ClassOptions, EngineOptions, GameOptions};
use crate::base::error::Result;
use crate::tool::console::{note, print};
use crate::tool::project::Settings;
use crate::tool::web::{Engines, Server, Site};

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
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    class: ClassOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (settings, class) = args.class.open(&args.game.with(&args.engine))?;
    let specs = settings.specs(&args.specs);
    let config = if specs.paths.is_empty() {
        settings.config()?
    } else {
        settings.suites(&specs, &Default::default())?.remove(0).config
    };
    config.reference()?;
    settings.build()?;
    let Settings { games, program, timeout, flags, .. } = settings;
    let site = Site {
        config,
        games,
        engines: Engines::new(program, class, timeout),
        specs,
        out: args.out.clone(),
        flags,
        decisions: Default::default(),
    };

    let server = Server::bind(args.port)?;
    print(|out| writeln!(out, "{}", server.url))?;
    note("Open this address in a browser. Ctrl-C ends the server.");
    server.run(site).map(|()| Exit::Passed)
}
