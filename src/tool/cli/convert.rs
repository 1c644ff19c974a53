//! `gamespec convert`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::tool::authoring::convert::convert;
use crate::tool::authoring::junit;
use crate::tool::project::{Flags, Settings};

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

pub fn run(args: &Args) -> Result<Exit> {
    let usual = Some(junit::GAME.to_owned());
    let flags = args.game.flags();
    let settings =
        Settings::new(&Flags { game: flags.game.or(usual), waive: args.waive.clone(), ..flags })?;
    convert(&settings, &args.files, &args.filter.filter(), args.out.as_deref()).map(Exit::passed_if)
}
