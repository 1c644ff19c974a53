//! `gamespec book`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{capitalised, count};
use crate::scenario::Specs;
use crate::tool::authoring::book::book;
use crate::tool::console::{note, print};
use crate::tool::project::Settings;
use crate::{report, run};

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
    suite.check_snapshots(true)?;
    let outcomes = run::run_on_reference(&suite)?;
    if let Some(wrong) = outcomes.iter().find(|outcome| !outcome.passed()) {
        let message = format!("the reference fails this scenario: {}", report::message(wrong));
        let help = "a rule book must be right; `gamespec check` shows every disagreement";
        note(wrong.scenario.blame(Error::new(message).help(help)));
        return Ok(Exit::FellShort);
    }
    let usual_title = || format!("The rules of {}", capitalised(suite.config.game.name()));
    let page = book(&suite, &args.title.clone().unwrap_or_else(usual_title))?;
    match &args.out {
        Some(path) => {
            files::write(path, page)?;
            note(format_args!(
                "wrote {}, with {}",
                path.display(),
                count(outcomes.len(), "example")
            ));
        }
        None => print(|out| writeln!(out, "{page}"))?,
    }
    Ok(Exit::Passed)
}
