//! `gamespec new`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::GameOptions;
use crate::base::error::Result;
use crate::tool::authoring::wish::Wish;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec new --when 3,6 --out specs/opening.yaml
  gamespec new --given '{start: {seeds: 3}}' --random 20 --rule capture")]
pub struct Args {
    /// The start or position, as in a scenario file [default: start]
    #[arg(long, value_name = "YAML")]
    given: Option<String>,
    /// The moves, with commas between them. One that the reference refuses gets `legal: false`
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    when: Vec<String>,
    /// Then play up to this many random moves. With --rule, stop at the first that tests it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=5000))]
    random: Option<u16>,
    /// The same seed gives the same random moves [default: a new one each time]
    #[arg(long, value_name = "N", requires = "random")]
    seed: Option<u64>,
    /// The scenario's name [default: what the last move does]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The rule that it tests [default: that of the last move]
    #[arg(long, value_name = "RULE")]
    rule: Option<String>,
    /// Add it to this file, which need not exist yet [default: print a whole file]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::for_reference(&args.game.flags())?;
    let wish = Wish {
        given: args.given.as_deref(),
        when: &args.when,
        random: args.random,
        seed: args.seed,
        name: args.name.as_deref(),
        rule: args.rule.as_deref(),
    };
    wish.write(&settings, args.game.flags().game.is_some(), args.out.as_deref())?;
    Ok(Exit::Passed)
}
