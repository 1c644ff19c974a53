//! `gamespec doctor`

use super::settings::{EngineOptions, FilterOptions, GameOptions, Settings};
use super::{Exit, print};
use crate::base::error::{Error, Result};
use crate::base::text::{indent, printable};
use crate::report::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::tool::adapter::doctor::{Finding, Severity, examine};
use crate::tool::project::FILE_NAME;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gamespec doctor\n  gamespec doctor --engine 'python3 adapter.py'"
)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let settings = Settings::new(&args.game, &args.engine)?;
    if settings.program.is_none() {
        return Err(Error::new("there is no engine to examine").help(format!(
            "name one with `--engine CMD`, or go to a folder whose {FILE_NAME} does"
        )));
    }
    let config = settings.config()?;
    // Scenarios are only a source of start options, and a game of one's own may have none yet.
    let suite = settings.suite(&settings.specs, &FilterOptions::default());
    let scenarios = suite.map(|suite| suite.scenarios).unwrap_or_default();
    settings.build()?;
    let findings = examine(&config, &scenarios, &mut *settings.engine(&config)?)?;
    let is_sound = !findings.iter().any(Finding::is_mistake);
    let again =
        |verb: &str| [&[format!("gamespec {verb}")], &settings.flags[..]].concat().join(" ");
    let advice = match is_sound {
        true => format!("The adapter works. Now test the rules: {}", again("run")),
        false => format!("Fix that first, then check again: {}", again("doctor")),
    };
    let lines: String = findings.iter().map(show).collect();
    print(|out| writeln!(out, "{lines}\n{}", printable(&advice)))?;
    Ok(Exit::passed_if(is_sound))
}

fn show(Finding { check, severity, text }: &Finding) -> String {
    const MARGIN: &str = "      ";
    let (mark, fix) = match severity {
        Severity::Fine => (paint(GOOD, "ok  "), String::new()),
        Severity::Note => (paint(WARNING, "note"), String::new()),
        Severity::Mistake { fix } => {
            (paint(BAD, "FAIL"), format!("{MARGIN}{} {fix}\n", paint(STRONG, "fix:")))
        }
    };
    format!("{mark}  {check}: {}{fix}", indent(&printable(text), MARGIN).trim_start())
}
