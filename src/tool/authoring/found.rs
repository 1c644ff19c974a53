//! Shows and saves the scenarios that a search finds.

use std::path::Path;

use super::confirm::confirm;
use super::generated::{check_replaceable, write_scenarios};
use crate::base::error::Result;
use crate::base::text::count;
use crate::diagnose::{
    Diagnoser, Exploration, MOST_MOVES_IN_A_GAME, Reach, explore, findings_file,
};
use crate::engine::Driver;
use crate::report::{Run, reading_note, terminal};
use crate::run::{self, Filter, RunConfig, Suite};
use crate::tool::console::{note, print};
use crate::tool::project::Settings;

/// Returns whether the engine agreed with the reference throughout.
pub fn search(
    settings: &Settings,
    config: RunConfig,
    search: &Exploration,
    save_to: Option<&Path>,
) -> Result<bool> {
    save_to.map(check_replaceable).transpose()?;
    settings.build()?;
    let mut engine = settings.engine(&config)?;
    let config = reading_followed(settings, config, &mut *engine);
    let mut reach = Reach::new(&config, &mut *engine);
    let findings = explore(&config, &mut reach, search)?;
    if findings.is_empty() {
        print(|out| {
            writeln!(
                out,
                "No disagreement with the reference in {} (seed {}; games are left after {MOST_MOVES_IN_A_GAME} moves).",
                count(search.requests, "request"),
                search.seed
            )
        })?;
        reach
            .shortfall()
            .inspect(|gap| note(format_args!("warning: {gap}. More `--requests` may help")));
        return Ok(true);
    }

    let text = confirm(&config, findings_file(&config, &findings))?;
    let (file, text) = match save_to {
        Some(path) => (path.to_string_lossy(), write_scenarios(path, &text)?),
        None => ("the scenarios below".into(), text),
    };
    let suite = Suite::written(&config, &file, &text)?;
    let outcomes = run::run(&suite, &mut *engine);
    let run = Run {
        diagnosis: Diagnoser::new(&suite.config).diagnose(&outcomes, &mut *engine),
        suite,
        outcomes,
    };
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
            search.seed
        )?;
        match save_to {
            Some(_) => writeln!(out, ", written to {file}."),
            None => write!(out, ". `--out FILE` saves these scenarios:\n\n{text}"),
        }
    })?;
    Ok(false)
}

/// A search holds an engine to one reading, and only scenarios can tell which.
fn reading_followed(settings: &Settings, config: RunConfig, engine: &mut dyn Driver) -> RunConfig {
    let suite =
        config.variant.reading().map(|_| settings.suite(&settings.specs, &Filter::default()));
    let Some(Ok(suite)) = suite else { return config };
    let config = suite.followed_by(engine).config;
    config.variant.reading().inspect(|reading| note(reading_note(reading)));
    config
}
