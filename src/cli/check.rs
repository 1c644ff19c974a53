//! `gamespec check`

use std::path::PathBuf;

use super::settings::{FilterOptions, GameOptions, Settings};
use super::{Exit, print};
use crate::error::Result;
use crate::report::{Report, Run, terminal};
use crate::runner;
use crate::text::count;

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
    let settings = Settings::for_reference(&args.game)?;
    let mut runs = Vec::new();
    for suite in settings.suites(&args.specs, &args.filter)? {
        suite.check_snapshots(true)?;
        let outcomes = runner::run_on_reference(&suite)?;
        runs.push(Run { suite, outcomes, diagnosis: None });
    }
    let report = Report {
        runs: &runs,
        engine: None,
        everything: args.all,
        rerun: &|scenario| settings.rerun("check", scenario),
    };
    let tally = report.tally();
    let unchecked: usize = runs.iter().map(|run| run.suite.for_other_rules).sum();
    print(|out| {
        if tally.passed == tally.total {
            writeln!(
                out,
                "The files are valid, and the reference engine agrees with {}.",
                count(tally.total, "scenario")
            )?;
        } else {
            terminal::write(out, &report)?;
            writeln!(
                out,
                "The files are valid, but the reference engine disagrees: correct the scenarios above, or limit them with `only`."
            )?;
        }
        if unchecked > 0 {
            writeln!(
                out,
                "Not played: {} for other rules, which `--rules` chooses.",
                count(unchecked, "scenario")
            )?;
        }
        Ok(())
    })?;
    Ok(Exit::passed_if(tally.passed == tally.total))
}
