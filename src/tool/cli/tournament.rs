//! `gamespec tournament`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use super::exit::Exit;
use super::options::{GameOptions, seconds};
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::text::shell_word;
use crate::run::RunConfig;
use crate::tool::console::{note, print};
use crate::tool::project::{Assignment, Flags, Settings};
use crate::tool::submission::build::Builder;
use crate::tool::submission::of_course;
use crate::tool::tournament::report::{self, Format};
use crate::tool::tournament::{Entrant, Field, Folder, Results, Tournament};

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
    /// Write the tables as JSON, CSV and HTML here, and each game as a replay and a scenario file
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
    let mut field = Field::new(Error::collect(args.bot.iter().map(|text| Entrant::parse(text)))?);
    tournament.check(&field.entrants)?;
    if let Some((assignment, folder)) = assignment.as_ref().zip(args.submissions.as_deref()) {
        let class = of_course(folder, assignment, args.out.as_deref())?;
        let builder = Builder::new(assignment, !args.uncontained, &[folder])?;
        field.add_class(&builder, &class.submissions, tournament.jobs)?;
    }
    field.close()?;

    let out = args.out.as_deref().map(Folder::create).transpose()?;
    let games = tournament.play(&field.entrants, out.as_ref())?;
    let results = Results::new(&tournament.config, args.seed, games, field.absent);
    out.as_ref().map(|out| out.finish(&results)).transpose()?;
    let text = report::render(&results, args.format)?;
    print(|to| to.write_all(text.as_bytes()))?;
    if let Some(out) = out {
        let games = shell_word(&out.games().to_string_lossy());
        let flags = same_rules(args, assignment.as_ref(), &tournament.config);
        note(format_args!("Open {}, and click a game to replay it.", out.page().display()));
        note(format_args!("To play on from any position: gamespec serve {games}{flags}"));
    }
    Ok(Exit::Passed)
}

/// The flags under which another command takes the saved games as they were played.
fn same_rules(args: &Args, assignment: Option<&Assignment>, config: &RunConfig) -> String {
    let in_its_folder = |assignment: &Assignment| {
        let folder = shell_word(&Path::new(".").join(&assignment.folder).to_string_lossy());
        let line = format!("cd {folder} && {}", assignment.reference.as_ref()?);
        Some(format!("sh -c {}", shell_word(&line)))
    };
    let flags = [
        ("game", Some(config.game.name().to_owned())),
        ("rules", Some(config.variant.name.clone())),
        ("reference", args.game.flags().reference.or_else(|| in_its_folder(assignment?))),
    ];
    let flag =
        |(name, value): (_, Option<String>)| Some(format!(" --{name} {}", shell_word(&value?)));
    flags.into_iter().filter_map(flag).collect()
}

fn tournament(args: &Args, assignment: Option<&Assignment>) -> Result<Tournament> {
    let flags = Flags { timeout: args.timeout, ..args.game.flags() };
    let settings = match assignment {
        Some(assignment) => Settings::over(Some(assignment), &flags)?,
        None => Settings::new(&flags)?,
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
