//! `gamespec assignment`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::base::files;
use crate::base::text::shell_word;
use crate::games;
use crate::model::OwnGame;
use crate::run::RunConfig;
use crate::tool::authoring::solution::write_assignment;
use crate::tool::console::note;
use crate::tool::project::template;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec assignment
  gamespec assignment homework3.yaml --game cannon
  gamespec assignment homework3.yaml --from solution")]
pub struct Args {
    /// The file to write. One that exists is never replaced
    #[arg(default_value = "assignment.yaml")]
    file: PathBuf,
    /// A built-in game or your own [default: mancala]
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// Find the rules that the solution in this folder follows, and what it does without
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(folder) = &args.from {
        return write_assignment(folder, &args.file, args.game.clone()).map(Exit::passed_if);
    }
    let games = games::registry(Some(OwnGame::default()));
    let game = match &args.game {
        Some(name) => games.find(name)?,
        None => games::built_in()[0].clone(),
    };
    if let Some(near) = games.lookalike(game.name()) {
        note(format_args!(
            "`{}` is taken for a game of your own, not for `{}`.",
            game.name(),
            near.name()
        ));
    }
    let file = shell_word(&args.file.to_string_lossy());
    files::create(&args.file, template(RunConfig::new(game, "")?, &file, None)?)?;
    note(format_args!(
        "Wrote {file}. Edit it, then try it: gamespec grade {file} SOLUTION --dry-run"
    ));
    Ok(Exit::Passed)
}
