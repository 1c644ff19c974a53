//! `gamespec run`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{ClassOptions, EngineOptions, FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::report::formats::{self, Format};
use crate::run::Suite;
use crate::tool::authoring::test_run::TestRun;
use crate::tool::authoring::watch::{self, Watcher};
use crate::tool::console::{note, print};
use crate::tool::project::EngineCommand;

#[derive(clap::Args)]
#[command(mut_arg("class", |class| class.requires("submission")))]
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
    #[command(flatten)]
    class: ClassOptions,
    /// Test this submission of the class
    #[arg(long, value_name = "NAME", requires = "class", conflicts_with_all = ["engine", "watch"])]
    #[arg(help_heading = "A class's engines")]
    submission: Option<String>,
}

pub fn run(args: &Args) -> Result<Exit> {
    if !args.watch {
        return run_once(args);
    }
    let mut watcher = Watcher::default();
    let named = [&args.specs[..], args.known_failures.as_slice()].concat();
    loop {
        let roots = watch::roots(&named, &args.game.with(&args.engine));
        watcher.observe(&roots, || run_once(args).err().into_iter().for_each(note));
        note("\nWatching for changes. Ctrl-C ends it.");
        let changed = watcher.next_edit(&roots);
        // Also ends the watch once nobody reads its output.
        let rule = if args.format == Format::Terminal { "-".repeat(72) } else { String::new() };
        print(|out| writeln!(out, "\n{rule}"))?;
        note(format_args!("{} changed\n", changed.display()));
    }
}

fn run_once(args: &Args) -> Result<Exit> {
    let (mut settings, class) = args.class.open(&args.game.with(&args.engine))?;
    let mut copy = None;
    if let Some((class, name)) = class.as_ref().zip(args.submission.as_deref()) {
        let program = copy.insert(class.build(name)?).engine();
        settings.program = Some(EngineCommand::built(name, program));
        settings.flags.push(class.flags_for(name));
    }
    let specs = settings.specs(&args.specs);
    let suites = match settings.program {
        Some(_) => vec![settings.suite(&specs, &args.filter.filter())?],
        None => settings.suites(&specs, &args.filter.filter())?,
    };
    // What a mapping cannot ask was nobody's choice, and `connect` has listed it.
    let is_mapped = settings.program.iter().any(|command| command.program.mapping.is_some());
    for warning in suites.iter().filter_map(Suite::waiver_warning).filter(|_| !is_mapped) {
        note(format_args!("warning: {warning}\n"));
    }
    if args.list {
        return print(|out| formats::list(out, &suites)).map(|()| Exit::Passed);
    }
    let run = TestRun {
        settings,
        specs,
        format: args.format,
        all: args.all,
        accept: args.accept,
        review: args.review,
        known_failures: args.known_failures.as_deref(),
        save_failures: args.save_failures,
    };
    run.run(suites).map(Exit::passed_if)
}
