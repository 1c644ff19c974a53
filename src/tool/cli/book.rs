//! `gamespec book`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::scenario::Specs;
use crate::tool::authoring::book::publish;
use crate::tool::project::{Assignment, Flags, Settings};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec book --out rules.html
  gamespec book --assignment assignment.yaml --out brief.html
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
    /// Take the rules, waivers and scenarios from this assignment [default: gamespec.yaml]
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// What the course does not ask for, as for `gamespec run`
    #[arg(long, value_name = "LIST")]
    waive: Vec<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    // With the waivers of gamespec.yaml, so that the book has just what students are asked for.
    let flags = Flags { waive: args.waive.clone(), ..args.game.flags() };
    let settings = match &args.assignment {
        Some(file) => Settings::over(Some(&Assignment::read(file)?), &flags)?,
        None => Settings::new(&flags)?,
    };
    // A book is for students, and `specs/*` names a hidden folder by accident.
    let specs = Specs { are_named: false, ..settings.specs(&args.specs) };
    let suite = settings.suite(&specs, &args.filter.filter())?;
    publish(&suite, args.title.as_deref(), args.out.as_deref()).map(Exit::passed_if)
}
