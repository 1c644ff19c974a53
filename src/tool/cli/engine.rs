//! `gamespec engine`

use super::exit::Exit;
use crate::base::error::{Error, Result};
use crate::engine::DEFAULT_TIMEOUT;
use crate::games;
use crate::tool::process::Launch;
use crate::tool::project::own_game;
use crate::tool::tournament::{BuiltIn, serve};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec run --engine 'gamespec engine mancala --fault no-sweep'
  gamespec tournament --bot mine='python3 bot.py' --bot easy='gamespec engine mancala --bot random'")]
pub struct Args {
    /// A built-in game, or your own with --reference
    game: String,
    /// The command that starts your own game's reference, which sends its schema and trace
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
    /// Make a mistake on purpose, for both sides or for one: any id that a report or `gamespec audit` gives
    #[arg(long, value_name = "ID[@SIDE]", value_delimiter = ',')]
    fault: Vec<String>,
    /// How to answer `choose` [default: alpha-beta, if the game has it]
    #[arg(long, value_name = "NAME", value_parser = BuiltIn::NAMES)]
    bot: Option<String>,
    /// Decides the bot's random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Exit> {
    let reference = args.reference.as_deref().map(Launch::split).transpose()?;
    let own = reference.map(|launch| own_game(launch, DEFAULT_TIMEOUT));
    let game = games::registry(own).find(&args.game)?;
    let faults = Error::collect(args.fault.iter().map(|fault| game.schema().fault(fault)))?;
    let bot = args.bot.as_deref().map_or(Ok(BuiltIn::strongest(&game)), BuiltIn::named)?;
    serve(&game, &faults, bot, args.seed).map(|()| Exit::Passed)
}
