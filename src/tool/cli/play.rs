//! `gamespec play`

use fastrand::Rng;

use super::exit::Exit;
use super::options::{EngineOptions, GameOptions};
use crate::base::error::Result;
use crate::tool::play::link::{read_bot, read_given};
use crate::tool::play::terminal;
use crate::tool::project::Settings;
use crate::tool::tournament::BuiltIn;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec play --bot north
  gamespec play --rules forfeit --first random
  gamespec play --game war players=Ann,Bob,Cy")]
pub struct Args {
    /// Start options or a position, as in a link: seeds=3
    #[arg(value_name = "NAME=VALUE")]
    given: Vec<String>,
    /// The side that moves first, or `random`
    #[arg(long, value_name = "SIDE")]
    first: Option<String>,
    /// Let a bot play this side, or `all`
    #[arg(long, value_name = "SIDE")]
    bot: Option<String>,
    /// The kind of bot [default: the strongest]
    #[arg(long, value_name = "BOT", requires = "bot", value_parser = BuiltIn::NAMES)]
    level: Option<String>,
    /// Makes whatever is random the same each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game.with(&args.engine))?;
    let config = settings.config()?;
    let mut random = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let given = terminal::given(&config, &args.given, args.first.as_deref())?;
    let start = read_given(&config, &given, &mut random)?;
    let bot = args.bot.as_deref().map(|side| read_bot(&config, side)).transpose()?;
    let level = args.level.as_deref().map(BuiltIn::named).transpose()?;
    settings.build()?;
    let mut engine = settings.engine(&config)?;
    terminal::play(&config, &mut *engine, start, (bot, level), &mut random).map(Exit::passed_if)
}
