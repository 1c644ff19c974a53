//! `gamespec init`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::base::text::printable;
use crate::tool::adapter::starter::Starter;
use crate::tool::console::print;
use crate::tool::project::Flags;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gamespec init python my-engine\n  gamespec init java . --adapter-only\n  gamespec init python oware --new-game oware"
)]
pub struct Args {
    /// rust, python, java, c, cpp, javascript, or haskell for a grid game or a Cannon bot
    language: String,
    /// The project's folder. No file in it is overwritten
    dir: PathBuf,
    /// The game [default: your own in this folder; else mancala, or cannon for haskell]
    #[arg(long)]
    game: Option<String>,
    /// The rules to write the engine for, as for `gamespec run`
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// For a game that is not built in, the command that starts its reference
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
    /// Lay out a game of your own with this name: a reference, a schema and scenarios
    #[arg(long, value_name = "NAME", conflicts_with_all = ["game", "rules", "reference", "adapter_only"])]
    new_game: Option<String>,
    /// For an engine that exists: add only the kit, an adapter and gamespec.yaml
    #[arg(long)]
    adapter_only: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (game, rules, reference) = (args.game.clone(), args.rules.clone(), args.reference.clone());
    let flags = Flags { game, rules, reference, ..Flags::default() };
    let mut starter = match &args.new_game {
        Some(name) => Starter::new_game(&args.language, name)?,
        None => Starter::choose(&args.language, &flags, args.adapter_only)?,
    };
    starter.write(&args.dir)?;
    let text = starter.next_steps(&args.dir);
    print(|out| writeln!(out, "{}", printable(&text)))?;
    Ok(Exit::Passed)
}
