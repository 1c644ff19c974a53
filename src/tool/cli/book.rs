//! `gamespec book`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::scenario::Specs;
use crate::tool::authoring::book::publish;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec book --out rules.html
  gamespec book specs --tag basic --title 'Assignment 2' --out rules.html")]
pub struct Args {
    /// Scenario files or folders [default: the embedded suite]
    specs: Vec<PathBuf>,
    /// Write the page to this file [default: print it]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The book's heading [default: The rules of GAME]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    // With the waivers of gamespec.yaml, so that the book has just what students are asked for.
    let settings = Settings::new(&args.game.flags())?;
    // A book is for students, and `specs/*` names a hidden folder by accident.
    let specs = Specs { are_named: false, ..settings.specs(&args.specs) };
    let suite = settings.suite(&specs, &args.filter.filter())?;
    publish(&suite, args.title.as_deref(), args.out.as_deref()).map(Exit::passed_if)
}
