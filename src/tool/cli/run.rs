//! `gamespec run`

use std::path::PathBuf;

use super::settings::{EngineOptions, FilterOptions, GameOptions, Settings};
use super::{Exit, note, print};
use crate::base::error::{Error, Result};
use crate::base::text::one_line;
use crate::diagnose::{Diagnosis, diagnose};
use crate::report::formats::{self, Format};
use crate::report::{Report, Run};
use crate::run::{self, Outcome, Suite};
use crate::scenario::snapshot;
use crate::tool::authoring::confirm::reference_fails;
use crate::tool::authoring::known_failures::{KnownFailures, every_scenario};
use crate::tool::authoring::watch::{self, Watcher};
use crate::tool::project::{Assignment, FILE_NAME};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec run --engine 'python3 adapter.py'
  gamespec run specs --rule capture --watch
  gamespec run --known-failures known-failures.txt")]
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
    /// Run again whenever the engine or a scenario changes
    #[arg(long)]
    watch: bool,
    /// Let the scenarios named in this file fail. One that passes fails the run
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Bring the --known-failures file up to date with this run
    #[arg(long, requires = "known_failures", conflicts_with = "watch")]
    save_failures: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    if !args.watch {
        return run_once(args);
    }
    let mut watcher = Watcher::default();
    loop {
        let changed = watcher.run_and_wait(&watched(args), || {
            run_once(args).err().into_iter().for_each(note);
            note("\nWatching for changes. Ctrl-C ends it.");
        });
        // Also ends the watch once nobody reads its output.
        let rule = if args.format == Format::Terminal { "-".repeat(72) } else { String::new() };
        print(|out| writeln!(out, "\n{rule}"))?;
        note(format_args!("{} changed\n", changed.display()));
    }
}

/// The current folder counts only when it may hold an engine.
fn watched(args: &Args) -> Vec<PathBuf> {
    let mut roots = [&args.specs[..], args.known_failures.as_slice(), &[FILE_NAME.into()]].concat();
    let mut commands: Vec<_> =
        args.engine.engine.iter().chain(&args.game.reference).cloned().collect();
    if let Ok(Some(file)) = Assignment::here() {
        roots.extend(file.specs);
        commands.extend(file.engine.map(|engine| engine.run).into_iter().chain(file.reference));
    }
    if !commands.is_empty() {
        roots.push(".".into());
    }
    roots.extend(commands.iter().flat_map(|command| watch::named_by(command)));
    roots
}

fn run_once(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game, &args.engine)?;
    let specs = settings.specs(&args.specs);
    let suites = match settings.program {
        Some(_) => vec![settings.suite(&specs, &args.filter)?],
        None => settings.suites(&specs, &args.filter)?,
    };
    for warning in suites.iter().filter_map(Suite::waiver_warning) {
        note(format_args!("warning: {warning}\n"));
    }
    if args.list {
        return list(&suites);
    }
    suites.iter().try_for_each(|suite| suite.check_snapshots(!args.accept && !args.review))?;
    let known = args.known_failures.as_deref();
    let known = known.map(|path| KnownFailures::read(path, args.save_failures)).transpose()?;
    settings.build()?;
    let runs = suites.into_iter().map(|suite| run_suite(args, &settings, suite));
    let runs = runs.collect::<Result<Vec<_>>>()?;
    match known {
        Some(known) => report_against(args, &settings, runs, known),
        None => {
            report(args, &settings, &runs)?;
            Ok(Exit::passed_if(runs.iter().flat_map(|run| &run.outcomes).all(Outcome::passed)))
        }
    }
}

fn report(args: &Args, settings: &Settings, runs: &[Run]) -> Result<()> {
    let report = Report {
        runs,
        engine: settings.program.as_ref().map(|program| program.command.as_str()),
        everything: args.all,
        rerun: &|scenario| settings.rerun("run", scenario),
    };
    print(|out| formats::write(out, args.format, &report))
}

/// Known failures are left out of the report, so that a new one stands out and CI stays green.
/// JSON keeps them, because its statuses are a contract.
fn report_against(
    args: &Args,
    settings: &Settings,
    mut runs: Vec<Run>,
    mut known: KnownFailures,
) -> Result<Exit> {
    let outcomes: Vec<_> = runs.iter().flat_map(|run| run.outcomes.clone()).collect();
    let games = runs.iter().map(|run| &run.suite.config.game);
    let files = settings.specs(&args.specs).shown()?.files;
    let all = every_scenario(games, &files, &settings.games)?;
    if args.save_failures {
        known = known.save(&outcomes, &all)?;
    }
    if args.format != Format::Json && !args.all {
        for run in &mut runs {
            run.outcomes.retain(|outcome| !known.excuses(outcome));
            run.diagnosis = diagnose(&run.suite.config, &run.outcomes);
        }
    }
    report(args, settings, &runs)?;
    note(known.summary(&outcomes));
    let is_current = known.check(&outcomes, &all).map_err(note).is_ok();
    let is_expected = |outcome: &Outcome| outcome.passed() || known.excuses(outcome);
    Ok(Exit::passed_if(is_current && outcomes.iter().all(is_expected)))
}

fn run_suite(args: &Args, settings: &Settings, suite: Suite) -> Result<Run> {
    let mut outcomes = match settings.program {
        Some(_) => run::run(&suite, &mut *settings.engine(&suite.config)?),
        None => run::run_on_reference(&suite)?,
    };
    if let Some(cause) = outcomes.iter().find_map(Outcome::machine_fault) {
        return Err(Error::new(cause));
    }
    for outcome in outcomes.iter_mut().filter(|_| args.accept || args.review) {
        let Some(actual) = outcome.new_snapshot() else { continue };
        let path = snapshot::path(&outcome.scenario, &suite.config.variant);
        if args.accept {
            snapshot::accept(&path, &outcome.scenario, &actual)?;
            note(format_args!("recorded {}", path.display()));
            outcome.accept_snapshot();
            if let Ok(Some(_)) = reference_fails(&suite.config, &outcome.scenario) {
                note("warning: the reference engine plays that game differently");
            }
        } else {
            snapshot::write(&snapshot::pending(&path), &outcome.scenario, &actual)?;
        }
    }
    let diagnosis = match settings.program {
        Some(_) => diagnose(&suite.config, &outcomes),
        None => (!outcomes.iter().all(Outcome::passed)).then(Diagnosis::of_the_reference),
    };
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
