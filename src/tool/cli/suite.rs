//! `gamespec suite`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::GameOptions;
use crate::base::error::Result;
use crate::tool::authoring::first_suite::{first_suite, kept};
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gamespec suite --out specs/generated.yaml")]
pub struct Args {
    /// The scenarios that you have, so that only the gaps are filled [default: those of gamespec.yaml]
    specs: Vec<PathBuf>,
    /// Write the scenarios to this file, instead of printing them
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (settings, out) = (Settings::for_reference(&args.game.flags())?, args.out.as_deref());
    let written = kept(&settings, &args.specs, out)?;
    first_suite(&settings.config()?, &written, out).map(|()| Exit::Passed)
}
