//! `gamespec explore`

use std::path::{Path, PathBuf};

use super::settings::{EngineOptions, GameOptions, Settings};
use super::{Exit, print};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::count;
use crate::diagnose::{Exploration, MOST_MOVES_IN_A_GAME, diagnose, explore, findings_file};
use crate::report::{Run, terminal};
use crate::run::{self, Suite};
use crate::scenario;
use crate::tool::authoring::confirm::confirm;

/// Opens each file that we write, and marks it as one that may be written again.
const MARK: &str =
    "# Written by gamespec. Remove this line to keep the file from being replaced.\n";

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gamespec explore --engine \"python3 adapter.py\" --out specs/found.yaml"
)]
pub struct Args {
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = Exploration::DEFAULT_REQUESTS, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    requests: usize,
    /// Write what is found to this scenario file, instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game, &args.engine)?;
    let config = settings.config()?;
    if settings.program.is_none() {
        return Err(Error::new("there is no engine to explore")
            .help("name one with `--engine CMD`, or in gamespec.yaml"));
    }
    args.out.as_deref().map(check_replaceable).transpose()?;
    settings.build()?;
    let mut engine = settings.engine(&config)?;
    let findings =
        explore(&config, &mut *engine, &Exploration { seed: args.seed, requests: args.requests })?;
    if findings.is_empty() {
        print(|out| {
            writeln!(
                out,
                "No disagreement with the reference in {} (seed {}; games are left after {MOST_MOVES_IN_A_GAME} moves).",
                count(args.requests, "request"),
                args.seed
            )
        })?;
        return Ok(Exit::Passed);
    }

    let text = confirm(&config, findings_file(&config, &findings))?;
    let (file, text) = match &args.out {
        Some(path) => (path.to_string_lossy(), write_scenarios(path, &text)?),
        None => ("the scenarios below".into(), text),
    };
    let suite = Suite::new(config, scenario::parse(&file, text.clone(), false, &settings.games)?)?;
    let outcomes = run::run(&suite, &mut *engine);
    let run = Run { diagnosis: diagnose(&suite.config, &outcomes), suite, outcomes };
    print(|out| {
        for outcome in &run.outcomes {
            if outcome.passed() {
                writeln!(
                    out,
                    "{}\n  It failed only once: the engine may keep something from one game to the next.\n",
                    terminal::heading(outcome)
                )?;
            } else {
                writeln!(out, "{}", terminal::failure(&run.suite.config, outcome, None))?;
            }
        }
        write!(
            out,
            "{}Found {} (seed {})",
            terminal::diagnosis(&run),
            count(findings.len(), "disagreement"),
            args.seed
        )?;
        match &args.out {
            Some(_) => writeln!(out, ", written to {file}."),
            None => write!(out, ". `--out FILE` saves these scenarios:\n\n{text}"),
        }
    })?;
    Ok(Exit::FellShort)
}

/// Somebody's own scenarios are never replaced.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let existing = if path.is_file() { files::read_text(path)? } else { String::new() };
    if existing.trim().is_empty() || existing.starts_with(MARK) {
        return Ok(());
    }
    Err(Error::new(format!("{} already exists, and gamespec did not write it", path.display()))
        .help("choose another name, or delete it first"))
}

/// Returns the file's whole text.
pub fn write_scenarios(path: &Path, scenarios: &str) -> Result<String> {
    let text = format!("{MARK}{scenarios}");
    files::write(path, &text).map(|()| text)
}
