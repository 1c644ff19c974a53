//! `gamespec init`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::base::text::printable;
use crate::tool::adapter::starter::Starter;
use crate::tool::console::print;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gamespec init python my-engine\n  gamespec init java . --adapter-only"
)]
pub struct Args {
    /// rust, python, java, c, cpp, javascript, or haskell for a Cannon bot
    language: String,
    /// The project's folder. No file in it is overwritten
    dir: PathBuf,
    /// The game [default: mancala, or cannon for haskell]
    #[arg(long)]
    game: Option<String>,
    /// The rules to write the engine for, as for `gamespec run`
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// For an engine that exists: add only the kit, an adapter and gamespec.yaml
    #[arg(long)]
    adapter_only: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let rules = args.rules.as_deref().unwrap_or_default();
    let mut starter =
        Starter::choose(&args.language, args.game.as_deref(), rules, args.adapter_only)?;
    starter.write(&args.dir)?;
    let text = starter.next_steps(&args.dir, args.adapter_only);
    print(|out| writeln!(out, "{}", printable(&text)))?;
    Ok(Exit::Passed)
}
