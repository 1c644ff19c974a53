//! `gamespec check`

use std::path::PathBuf;

use super::settings::{FilterOptions, GameOptions, Settings};
use super::{Exit, print};
use crate::base::error::Result;
use crate::base::text::count;
use crate::report::{Report, Run, terminal};
use crate::run;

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
    let specs = settings.specs(&args.specs);
    let suites = match args.game.game {
        Some(_) => settings.suites(&specs, &args.filter)?,
        None => settings.suites_of_every_game(&specs, &args.filter)?,
    };
    for suite in suites {
        suite.check_snapshots(true)?;
        let outcomes = run::run_on_reference(&suite)?;
        runs.push(Run { suite, outcomes, diagnosis: None });
    }
    let report = Report {
        runs: &runs,
        engine: None,
        everything: args.all,
        rerun: &|scenario| settings.rerun("check", scenario),
    };
    let tally = report.tally();
    let unchecked: [(usize, _); 2] = [
        (runs.iter().map(|run| run.suite.for_other_rules).sum(), "rules, which `--rules` chooses"),
        (runs.iter().map(|run| run.suite.for_other_games).sum(), "games, which `--game` chooses"),
    ];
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
        for (number, what) in unchecked.into_iter().filter(|(number, _)| *number > 0) {
            writeln!(out, "Not played: {} for other {what}.", count(number, "scenario"))?;
        }
        Ok(())
    })?;
    Ok(Exit::passed_if(tally.passed == tally.total))
}
