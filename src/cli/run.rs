//! `gamespec run`

use std::path::PathBuf;
use std::sync::Arc;

use super::settings::{EngineOptions, FilterOptions, GameOptions, Settings};
use super::{Exit, note, print};
use crate::analysis::diagnose;
use crate::error::{Error, Result};
use crate::report::formats::{self, Format};
use crate::report::{Report, Run};
use crate::runner::{self, Outcome, Problem, Record, Suite};
use crate::scenario::snapshot;
use crate::text::one_line;

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files or folders; `built-in` names the embedded suite, which is the default
    specs: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "terminal")]
    format: Format,
    /// Show every failure in full
    #[arg(long)]
    all: bool,
    /// List the scenarios and run nothing
    #[arg(long, conflicts_with = "format")]
    list: bool,
    /// Record new and changed snapshots. A `then` is never overridden
    #[arg(long)]
    accept: bool,
    /// Leave new and changed snapshots pending, for `cargo insta review` or `gamespec serve`
    #[arg(long, conflicts_with = "accept")]
    review: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game, &args.engine)?;
    let suites = match settings.program {
        Some(_) => vec![settings.suite(&args.specs, &args.filter)?],
        None => settings.suites(&args.specs, &args.filter)?,
    };
    if args.list {
        return list(&suites);
    }
    suites.iter().try_for_each(|suite| suite.check_snapshots(!args.accept && !args.review))?;
    settings.build()?;
    let runs = suites
        .into_iter()
        .map(|suite| run_suite(args, &settings, suite))
        .collect::<Result<Vec<_>>>()?;
    let engine = settings.program.as_ref().map(|program| program.command.as_str());
    let report = Report {
        runs: &runs,
        engine,
        everything: args.all,
        rerun: &|scenario| settings.rerun("run", scenario),
    };
    print(|out| formats::write(out, args.format, &report))?;
    Ok(Exit::passed_if(report.outcomes().all(|(_, outcome)| outcome.passed())))
}

fn run_suite(args: &Args, settings: &Settings, suite: Suite) -> Result<Run> {
    let mut outcomes = runner::run(&suite, &mut *settings.engine(&suite.setup)?);
    if let Some(cause) = outcomes.iter().find_map(Outcome::machine_fault) {
        return Err(Error::new(cause));
    }
    for outcome in outcomes
        .iter_mut()
        .filter(|outcome| outcome.scenario.is_snapshot && (args.accept || args.review))
    {
        let mut record = outcome.record();
        let Some(Problem::Snapshot { actual, .. }) =
            record.failure.take().map(|failure| failure.problem)
        else {
            continue;
        };
        let path = snapshot::path(&outcome.scenario, &suite.setup.variant);
        if args.accept {
            snapshot::accept(&path, &outcome.scenario, &actual)?;
            note(format_args!("recorded {}", path.display()));
            *outcome = Outcome::new(
                Arc::clone(&outcome.scenario),
                &Record { failure: None, ..record },
                outcome.time,
            );
        } else {
            snapshot::write(&snapshot::pending(&path), &outcome.scenario, &actual)?;
        }
    }
    let diagnosis = diagnose(&suite.setup, &outcomes);
    Ok(Run { suite, outcomes, diagnosis })
}

fn list(suites: &[Suite]) -> Result<Exit> {
    print(|out| {
        suites.iter().flat_map(|suite| &suite.scenarios).try_for_each(|scenario| {
            let tags = if scenario.tags.is_empty() {
                String::new()
            } else {
                format!(" [{}]", scenario.tags.join(", "))
            };
            writeln!(out, "{}", one_line(&format!("{}: {}{tags}", scenario.place(), scenario.name)))
        })
    })?;
    Ok(Exit::Passed)
}
