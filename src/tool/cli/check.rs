//! `gamespec check`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::report::{self, Report, Run};
use crate::run::{self, Suite};
use crate::tool::console::print;
use crate::tool::project::Settings;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gamespec check specs --rules no-capture")]
pub struct Args {
    /// Scenario files or folders [default: the embedded suite]
    specs: Vec<PathBuf>,
    /// Show every disagreement in full
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::for_reference(&args.game.flags())?;
    let mut runs = Vec::new();
    let specs = settings.specs(&args.specs);
    let suites = match args.game.flags().game {
        Some(_) => settings.suites(&specs, &args.filter.filter())?,
        None => settings.suites_of_every_game(&specs, &args.filter.filter())?,
    };
    for suite in suites.iter().flat_map(Suite::each_reading) {
        suite.check_snapshots(true)?;
        let outcomes = run::run_on_reference(suite)?;
        runs.push(Run { suite: suite.clone(), outcomes, diagnosis: None });
    }
    let report = Report {
        runs: &runs,
        engine: None,
        everything: args.all,
        rerun: &|scenario| settings.rerun("check", scenario),
    };
    let tally = report.tally();
    print(|out| report::check::write(out, &report))?;
    Ok(Exit::passed_if(tally.passed == tally.total))
}
