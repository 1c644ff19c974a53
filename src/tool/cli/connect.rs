//! `gamespec connect`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::games;
use crate::run::RunConfig;
use crate::tool::connect::write_settings;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gamespec connect my-project\n  gamespec connect . --rules no-capture"
)]
pub struct Args {
    /// The project's folder. Its code is run, with your own rights
    dir: PathBuf,
    /// The game [default: mancala]
    #[arg(long)]
    game: Option<String>,
    /// The rules that it is to follow, as for `gamespec run`
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let game = games::named_or_first(args.game.as_deref())?;
    let config = RunConfig::new(game, args.rules.as_deref().unwrap_or_default())?;
    write_settings(&args.dir, &config, args.rules.as_deref()).map(Exit::passed_if)
}
