//! `gamespec audit`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::{Error, Result};
use crate::diagnose::audit;
use crate::report::audit::{as_json, write_tables};
use crate::tool::authoring::audit::{examples, faulty_engine};
use crate::tool::authoring::generated::check_replaceable;
use crate::tool::console::print;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gamespec audit my-tests/ --out missing.yaml")]
pub struct Args {
    /// Scenario files or folders [default: the embedded suite]
    specs: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "terminal")]
    format: Format,
    /// Write the scenarios that would catch the missed faults to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// A wrong engine of your own that the scenarios should catch, with a name for it
    #[arg(long, value_name = "NAME=CMD")]
    faulty: Vec<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Terminal,
    Json,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::for_reference(&args.game.flags())?;
    let suite = settings.suite(&settings.specs(&args.specs), &args.filter.filter())?;
    suite.check_snapshots(true)?;
    args.out.as_deref().map(check_replaceable).transpose()?;
    let faulty = args.faulty.iter().map(|text| faulty_engine(&settings, &suite, text));
    let audit = audit(&suite, Error::collect(faulty)?)?;
    let examples = examples(&suite.config, &audit, args.out.as_deref())?;
    let unsaved = if args.out.is_none() { &examples } else { "" };
    print(|out| match args.format {
        Format::Json => writeln!(out, "{}", as_json(&audit, &examples)),
        Format::Terminal => write_tables(out, &audit, suite.scenarios.len(), unsaved),
    })?;
    Ok(Exit::passed_if(audit.missed.is_empty() && audit.wrong.is_empty()))
}
