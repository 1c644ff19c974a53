//! `gamespec init`

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Exit, print};
use crate::error::{Error, Result};
use crate::games;
use crate::kits::starter::Starter;
use crate::text::{printable, shell_word};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gamespec init python my-engine\n  gamespec init java . --adapter-only"
)]
pub struct Args {
    /// rust, python, java, c, cpp, javascript, or haskell for a Cannon bot
    language: String,
    /// The project's folder. No file in it is overwritten
    dir: PathBuf,
    /// The game [default: mancala]
    #[arg(long)]
    game: Option<String>,
    /// For an engine that exists: add only the kit, an adapter and gamespec.yaml
    #[arg(long)]
    adapter_only: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let game = match &args.game {
        None => games::built_in().remove(0),
        Some(name) => games::find(name, None).map_err(|_| {
            let built_in = games::built_in();
            let names: Vec<_> = built_in.iter().map(|game| game.name()).collect();
            Error::unknown("game", name, &names)
        })?,
    };
    let mut starter = Starter::new(&args.language, &game, args.adapter_only)?;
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
