//! Shows and saves the scenarios that a search finds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::confirm::confirm;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::count;
use crate::diagnose::{
    Audit, Diagnoser, Exploration, Finding, MOST_MOVES_IN_A_GAME, Reach, explore, findings_file,
};
use crate::engine::{Driver, Request};
use crate::model::Situation;
use crate::report::{Run, reading_note, terminal};
use crate::run::{self, Filter, RunConfig, Suite};
use crate::scenario::{self, Scenario};
use crate::tool::console::{note, print};
use crate::tool::process::Launch;
use crate::tool::project::Settings;

/// Opens each file that we write, and marks it as one that may be written again.
const MARK: &str =
    "# Written by gamespec. Remove this line to keep the file from being replaced.\n";

/// A longer game is hard to read, and fails for a bug in any rule that it passes through.
const MOST_STEPS: usize = 13;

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
    let shortfall = reach.shortfall();
    if findings.is_empty() {
        print(|out| {
            writeln!(
                out,
                "No disagreement with the reference in {} (seed {}; games are left after {MOST_MOVES_IN_A_GAME} moves).",
                count(search.requests, "request"),
                search.seed
            )
        })?;
        shortfall.inspect(|gap| note(format_args!("warning: {gap}. More `--requests` may help")));
        return Ok(true);
    }

    let text = confirm(&config, findings_file(&config, &findings))?;
    let (file, text) = match save_to {
        Some(path) => (path.to_string_lossy(), write_scenarios(path, &text)?),
        None => ("the scenarios below".into(), text),
    };
    let scenarios = scenario::parse(&file, text.clone(), false, &settings.games)?;
    let suite = Suite::select(config, &Vec::from_iter(scenarios.into_iter().map(Arc::new)))?;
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

/// Reads `NAME=CMD`.
pub fn faulty_engine(
    settings: &Settings,
    suite: &Suite,
    text: &str,
) -> Result<(String, Box<dyn Driver>)> {
    let Some((name, command)) = text.split_once('=').filter(|(name, _)| !name.contains(' ')) else {
        return Err(Error::new(format!("`{text}` is not of the form NAME=CMD"))
            .help("write, for example, --faulty no-pass='python3 no_pass.py'"));
    };
    Ok((name.to_owned(), Launch::split(command)?.engine(suite.config.hello(), settings.timeout)))
}

/// The scenarios that `written` lack to reach every situation of the rules, as a file.
pub fn first_suite(
    config: &RunConfig,
    written: Vec<Scenario>,
    save_to: Option<&Path>,
) -> Result<()> {
    if config.generator().is_none() || config.situations().is_empty() {
        let name = config.game.name();
        return Err(Error::new(format!("gamespec knows no situations of `{name}`"))
            .help("let its reference send a schema that has `situations`, and a trace"));
    }
    let written = Vec::from_iter(written.into_iter().map(Arc::new));
    let mut derived = run::derive(config, &written);
    derived.retain(|scenario| scenario.steps().len() <= MOST_STEPS);
    let games =
        written.iter().chain(&derived).map(|scenario| run::last_situations(config, scenario));
    let reached: Vec<_> = games.flatten().collect();
    for Situation { name, .. } in config.situations().into_iter().filter(|it| !reached.contains(it))
    {
        note(format_args!(
            "warning: play did not come to `{name}`: check its `when`, or write a scenario for it"
        ));
    }
    let finding = |scenario: &Arc<Scenario>| {
        let rule = &config.game.schema().rule(&scenario.source.rule)?.name;
        let (name, steps) = (&*scenario.name, scenario.steps());
        // Only a move tells scenarios of one situation apart.
        let is_move = matches!(steps.last()?.request, Request::Move { .. });
        let name = name.rsplit_once(", when ").filter(|_| !is_move).map_or(name, |(name, _)| name);
        Some(Finding { rule, name: name.to_owned(), steps })
    };
    let findings: Vec<_> = derived.iter().filter_map(finding).collect();
    let text = findings_file(config, &findings);
    let text = if findings.is_empty() { text } else { confirm(config, text)? };
    let Some(path) = save_to else { return print(|out| write!(out, "{text}")) };
    write_scenarios(path, &text)?;
    let (written, path) = (count(findings.len(), "scenario"), path.display());
    print(|out| writeln!(out, "Wrote {written} to {path}. `gamespec audit` measures the suite."))
}

/// Those in `specs`, but for the file that is about to be replaced.
pub fn kept(settings: &Settings, specs: &[PathBuf], out: Option<&Path>) -> Result<Vec<Scenario>> {
    out.map(check_replaceable).transpose()?;
    let specs = settings.specs(specs);
    let paths = specs.paths.iter().chain(&specs.hidden).filter(|path| path.exists());
    let mut files = Vec::from_iter(paths.flat_map(|it| scenario::files_at(it)).flatten());
    files
        .retain(|file| out.is_none_or(|out| scenario::real_path(file) != scenario::real_path(out)));
    scenario::load(&files, &settings.games)
}

/// The scenarios that would catch what `audit` missed.
pub fn examples(config: &RunConfig, audit: &Audit, save_to: Option<&Path>) -> Result<String> {
    let findings: Vec<_> = audit.missed.iter().flat_map(|(_, finding)| finding.clone()).collect();
    let examples = match findings_file(config, &findings) {
        none if none.is_empty() => return Ok(none),
        examples => confirm(config, examples)?,
    };
    save_to.map(|path| write_scenarios(path, &examples)).transpose()?;
    Ok(examples)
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
fn write_scenarios(path: &Path, scenarios: &str) -> Result<String> {
    let text = format!("{MARK}{scenarios}");
    files::write(path, &text).map(|()| text)
}
