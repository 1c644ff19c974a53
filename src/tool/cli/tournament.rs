//! `gamespec tournament`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use indicatif::ProgressBar;

use super::settings::{EngineOptions, GameOptions, Settings, seconds};
use super::{Exit, class, note, print};
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::text::{one_line, shell_word};
use crate::tool::project::Assignment;
use crate::tool::submission::Status;
use crate::tool::submission::build::{Builder, Workspace};
use crate::tool::tournament::report::{self, Format};
use crate::tool::tournament::{Absent, Bot, Entrant, Folder, Results, Tournament};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec tournament --bot mine='python3 adapter.py' --bot alpha-beta --bot random
  gamespec tournament assignment.yaml submissions --bot random --rounds 5 --out results")]
pub struct Args {
    /// An assignment file, which says how to build and start each submission
    #[arg(requires = "submissions")]
    assignment: Option<PathBuf>,
    /// The submissions that play, as `gamespec grade` takes them
    submissions: Option<PathBuf>,
    /// A bot and the command that starts it. `random` and `alpha-beta` are built in
    #[arg(long, value_name = "NAME=CMD", num_args = 1..)]
    bot: Vec<String>,
    /// Decides the openings and the built-in bots' random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How often each pair meets from both seats
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1, 1000))]
    rounds: usize,
    /// How many random moves each round's games begin with
    #[arg(long, value_name = "MOVES", default_value_t = 2, value_parser = within(0, 100))]
    opening: usize,
    /// A game that is not over after this many moves is a draw
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = within(1, 10_000))]
    max_moves: usize,
    /// The time limit for each move [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// How many games run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// What to print
    #[arg(long, value_enum, default_value = "terminal")]
    format: Format,
    /// Write the tables as JSON, CSV and HTML here, and each game as a scenario file
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Run the submissions with all of your own rights, where they cannot be contained
    #[arg(long, requires = "submissions")]
    uncontained: bool,
    #[command(flatten)]
    game: GameOptions,
}

fn within(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    (least..=most).into()
}

pub fn run(args: &Args) -> Result<Exit> {
    let assignment = args.assignment.as_deref().map(Assignment::read).transpose()?;
    let tournament = tournament(args, assignment.as_ref())?;
    let mut entrants = Error::collect(args.bot.iter().map(|text| Entrant::parse(text)))?;
    tournament.check(&entrants)?;
    let class = assignment.as_ref().zip(args.submissions.as_deref());
    let class = class.map(|(assignment, folder)| build(args, assignment, folder, tournament.jobs));
    let Class { built, absent } = class.transpose()?.unwrap_or_default();
    entrants.extend(built.iter().map(|(name, workspace)| Entrant {
        name: name.clone(),
        bot: Bot::Command(workspace.engine().into()),
    }));
    // So that the order of the flags changes nothing.
    entrants.sort_by(|one, other| one.name.cmp(&other.name));
    check_field(&entrants, &absent)?;

    let out = args.out.as_deref().map(Folder::create).transpose()?;
    let pairings = tournament.pairings(entrants.len());
    let bar = ProgressBar::new(pairings.len() as u64);
    let games = tournament.play(&entrants, &pairings, out.as_ref(), || bar.inc(1));
    bar.finish_and_clear();
    let results = Results::new(&tournament, games?, absent);
    out.as_ref().map(|out| out.finish(&results)).transpose()?;
    let text = report::render(&results, args.format)?;
    print(|to| to.write_all(text.as_bytes()))?;
    if let Some(out) = out {
        let games = shell_word(&out.games().to_string_lossy());
        note(format_args!("To step through the games: gamespec serve {games}"));
    }
    Ok(Exit::Passed)
}

fn tournament(args: &Args, assignment: Option<&Assignment>) -> Result<Tournament> {
    let engine = EngineOptions { timeout: args.timeout, ..EngineOptions::default() };
    let settings = match assignment {
        Some(assignment) => Settings::over(Some(assignment), &args.game, &engine)?,
        None => Settings::new(&args.game, &engine)?,
    };
    Ok(Tournament {
        config: settings.config()?,
        seed: args.seed,
        rounds: args.rounds,
        opening: args.opening,
        most_moves: args.max_moves,
        timeout: settings.timeout,
        jobs: args.jobs.map_or_else(parallel::cores, usize::from),
    })
}

#[derive(Default)]
struct Class {
    /// A workspace is removed when it is dropped, so these are kept to the last game.
    built: Vec<(String, Workspace)>,
    absent: Vec<Absent>,
}

fn build(args: &Args, assignment: &Assignment, folder: &Path, jobs: usize) -> Result<Class> {
    let submissions = class::submissions(folder, assignment, args.out.as_deref())?;
    let builder = Builder::new(assignment, !args.uncontained, &[folder])?;
    let bar = ProgressBar::new(submissions.len() as u64);
    let prepared = parallel::map(&submissions, jobs, |one| (builder.prepare(one), bar.inc(1)).0);
    bar.finish_and_clear();
    let mut class = Class::default();
    for (submission, prepared) in submissions.iter().zip(prepared) {
        let name = submission.identity.name.clone();
        match prepared {
            Ok(workspace) => class.built.push((name, workspace)),
            Err(failed) if failed.status == Status::NotGraded => {
                return Err(Error::new(format!("cannot build `{name}`: {}", failed.message)));
            }
            Err(failed) => {
                class.absent.push(Absent { name, message: failed.message, output: failed.output });
            }
        }
    }
    Ok(class)
}

/// `entrants` are sorted by name.
fn check_field(entrants: &[Entrant], absent: &[Absent]) -> Result<()> {
    if let Some(pair) = entrants.windows(2).find(|pair| pair[0].name == pair[1].name) {
        return Err(Error::new(format!("two bots are called `{}`", pair[0].name))
            .help("give each its own name, as in `--bot second=random`"));
    }
    if entrants.len() >= 2 {
        return Ok(());
    }
    for Absent { name, message, .. } in absent {
        note(format_args!("note: {} cannot play: {message}", one_line(name)));
    }
    Err(Error::new("a tournament needs at least two bots")
        .help("add one with `--bot NAME=CMD`, or `--bot random` for a built-in one"))
}
