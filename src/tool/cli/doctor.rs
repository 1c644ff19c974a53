//! `gamespec doctor`

use super::exit::Exit;
use super::options::{EngineOptions, GameOptions};
use crate::base::error::{Error, Result};
use crate::base::text::printable;
use crate::run::Filter;
use crate::tool::adapter::doctor::{Finding, examine, show};
use crate::tool::console::print;
use crate::tool::project::{FILE_NAME, Settings};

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
    let settings = Settings::new(&args.game.with(&args.engine))?;
    if settings.program.is_none() {
        return Err(Error::new("there is no engine to examine").help(format!(
            "name one with `--engine CMD`, or go to a folder whose {FILE_NAME} does"
        )));
    }
    let config = settings.config()?;
    // Scenarios are only a source of start options, and a game of one's own may have none yet.
    let suite = settings.suite(&settings.specs, &Filter::default());
    let scenarios = suite.map(|suite| suite.scenarios).unwrap_or_default();
    settings.build()?;
    let findings = examine(&config, &scenarios, &mut *settings.engine(&config)?)?;
    let is_sound = !findings.iter().any(Finding::is_mistake);
    let advice = match is_sound {
        true => format!("The adapter works. Now test the rules: {}", settings.again("run")),
        false => format!("Fix that first, then check again: {}", settings.again("doctor")),
    };
    let lines: String = findings.iter().map(show).collect();
    print(|out| writeln!(out, "{lines}\n{}", printable(&advice)))?;
    Ok(Exit::passed_if(is_sound))
}
