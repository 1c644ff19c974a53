//! `gamespec explore`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{EngineOptions, GameOptions};
use crate::base::error::{Error, Result};
use crate::diagnose::Exploration;
use crate::tool::authoring::found;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gamespec explore --engine \"python3 adapter.py\" --out specs/found.yaml"
)]
pub struct Args {
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = Exploration::DEFAULT_REQUESTS, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    requests: usize,
    /// Write what is found to this scenario file, instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game.with(&args.engine))?;
    let config = settings.config()?;
    if settings.program.is_none() {
        return Err(Error::new("there is no engine to explore")
            .help("name one with `--engine CMD`, or in gamespec.yaml"));
    }
    let search = Exploration { seed: args.seed, requests: args.requests };
    found::search(&settings, config, &search, args.out.as_deref()).map(Exit::passed_if)
}
