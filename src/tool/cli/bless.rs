//! `gamespec bless`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::tool::authoring::bless_all::BlessAll;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec bless specs
  gamespec bless specs/capture.yaml --overwrite --dry-run")]
pub struct Args {
    /// Scenario files or folders [default: those that gamespec.yaml names]
    specs: Vec<PathBuf>,
    #[command(flatten)]
    all: BlessAll,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::for_reference(&args.game.flags())?;
    let suites = settings.suites(&settings.specs(&args.specs), &args.filter.filter())?;
    args.all.run(&suites, &settings.games).map(Exit::passed_if)
}
