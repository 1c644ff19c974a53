//! `gamespec audit`

use std::path::PathBuf;

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::Result;
use crate::diagnose::{audit, findings_file};
use crate::report::audit::{as_json, write_tables};
use crate::report::style::{STRONG, paint};
use crate::tool::authoring::confirm::confirm;
use crate::tool::authoring::found::{check_replaceable, write_scenarios};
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
    let audit = audit(&suite)?;
    let examples: Vec<_> = audit.missed.iter().map(|(_, finding)| finding.clone()).collect();
    let examples = match findings_file(&suite.config, &examples) {
        none if none.is_empty() => none,
        examples => confirm(&suite.config, examples)?,
    };
    if let Some(path) = args.out.as_ref().filter(|_| !examples.is_empty()) {
        write_scenarios(path, &examples)?;
    }
    print(|out| match args.format {
        Format::Json => writeln!(out, "{}", as_json(&audit, &examples)),
        Format::Terminal => {
            if args.out.is_none() && !examples.is_empty() {
                writeln!(
                    out,
                    "{}\n{examples}",
                    paint(
                        STRONG,
                        "# These would catch the missed faults; `--out FILE` saves them."
                    )
                )?;
            }
            write_tables(out, &audit, suite.scenarios.len())
        }
    })?;
    Ok(Exit::passed_if(audit.missed.is_empty() && audit.wrong.is_empty()))
}
