//! The scenarios that a game's own rules suggest, for an author to name and keep.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::confirm::confirm;
use super::generated::{check_replaceable, write_scenarios};
use crate::base::error::{Error, Result};
use crate::base::text::count;
use crate::diagnose::{Finding, findings_file};
use crate::engine::Request;
use crate::model::Situation;
use crate::run::{self, RunConfig};
use crate::scenario::{self, Scenario};
use crate::tool::console::{note, print};
use crate::tool::project::Settings;

/// A longer game is hard to read, and fails for a bug in any rule that it passes through.
const MOST_STEPS: usize = 13;

/// The scenarios that `written` lack to reach every situation of the rules, as a file.
pub fn first_suite(config: &RunConfig, written: &[Scenario], save_to: Option<&Path>) -> Result<()> {
    if config.generator().is_none() || config.situations().is_empty() {
        let name = config.game.name();
        return Err(Error::new(format!("gamespec knows no situations of `{name}`"))
            .help("let its reference send a schema that has `situations`, and a trace"));
    }
    let asked = |scenario: &Scenario| run::last_asked(config, scenario);
    let covered = Vec::from_iter(written.iter().filter_map(asked));
    let short = run::derive(config, &[]).into_iter().filter(|it| it.steps().len() <= MOST_STEPS);
    let (added, derived): (Vec<_>, Vec<_>) = short
        .map(|scenario| (asked(&scenario), scenario))
        .filter(|(own, _)| !own.iter().any(|own| covered.iter().any(|it| it.is_like(own))))
        .unzip();
    let all = added.into_iter().flatten().chain(covered);
    let reached = Vec::from_iter(all.flat_map(|it| it.situations));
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
