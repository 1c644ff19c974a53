//! `gamespec play`

use fastrand::Rng;

use super::exit::Exit;
use super::options::{EngineOptions, GameOptions};
use crate::base::error::{Error, Result, choose};
use crate::model::Field;
use crate::run::RunConfig;
use crate::tool::play::link::{read_bot, read_given};
use crate::tool::play::{Query, terminal};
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
    let start = read_given(&config, &given(args, &config)?, &mut random)?;
    let bot = args.bot.as_deref().map(|side| read_bot(&config, side)).transpose()?;
    let level = args.level.as_deref().map(BuiltIn::named).transpose()?;
    settings.build()?;
    let mut engine = settings.engine(&config)?;
    terminal::play(&config, &mut *engine, start, (bot, level), &mut random).map(Exit::passed_if)
}

fn given(args: &Args, config: &RunConfig) -> Result<Query> {
    let schema = config.game.schema();
    let options = Field::names(&schema.start_options);
    let known = [&options[..], &Field::names(&schema.fields), &["given"]].concat();
    let mut query = Query::default();
    for pair in &args.given {
        let (name, value) = pair
            .split_once('=')
            .ok_or_else(|| Error::new(format!("`{pair}` is not of the form NAME=VALUE")))?;
        query = query.with(choose("name", name, &known)?, value);
    }
    match &args.first {
        Some(_) if !options.contains(&"first") => Err(Error::new(format!(
            "in {}, there is no choice of who moves first",
            config.game.name()
        ))
        .help("leave out `--first`")),
        Some(side) => Ok(query.with("first", side)),
        None => Ok(query),
    }
}
