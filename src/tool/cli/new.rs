//! `gamespec new`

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
    #[command(flatten)]
    wish: Wish,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::for_reference(&args.game.flags())?;
    args.wish.write(&settings, args.game.flags().game.is_some()).map(|()| Exit::Passed)
}
