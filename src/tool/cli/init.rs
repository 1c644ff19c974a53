//! `gamespec init`

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Exit, print};
use crate::base::error::{Result, choose};
use crate::base::text::{printable, shell_word};
use crate::games;
use crate::tool::adapter::starter::Starter;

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
    /// For an engine that exists: add only the kit, an adapter and gamespec.yaml
    #[arg(long)]
    adapter_only: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut games = games::built_in().to_vec();
    if let Some(name) = &args.game {
        let names: Vec<_> = games.iter().map(|game| game.name()).collect();
        let chosen = choose("game", name, &names)?.to_owned();
        games.retain(|game| game.name() == chosen);
    }
    // Without `--game`, the first game for which the language has a starter.
    let mut starters =
        games.iter().map(|game| Starter::new(&args.language, game, args.adapter_only));
    let first = starters.next().expect("there is a built-in game");
    let mut starter = first.or_else(|error| starters.find_map(Result::ok).ok_or(error))?;
    starter.write(&args.dir)?;

    let top_level = starter.files.iter().filter_map(|file| file.path.iter().next()?.to_str());
    let written = Vec::from_iter(top_level.collect::<BTreeSet<_>>()).join(", ");
    let (folder, to_edit) = (args.dir.to_string_lossy(), starter.to_edit.display());
    let (task, verb) = match args.adapter_only {
        true => (format!("Edit {to_edit} to match the engine"), "doctor"),
        false => (format!("Fill in the TODOs in {to_edit}"), "run"),
    };
    let commands = (folder != ".").then(|| format!("cd {}", shell_word(&folder))).into_iter();
    let commands =
        commands.chain(starter.prerequisite.map(str::to_owned)).chain([format!("gamespec {verb}")]);
    let commands = commands.collect::<Vec<_>>().join("\n  ");
    let text = format!("Wrote to {folder}: {written}\n{task}, and check it with:\n  {commands}");
    print(|out| writeln!(out, "{}", printable(&text)))?;
    Ok(Exit::Passed)
}
