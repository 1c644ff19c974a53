//! Looks for wrong answers beyond the scenarios: for points, or to put full marks in doubt.

use super::grade::Part;
use super::monitored::MonitoredEngine;
use super::points::EXPLORE;
use crate::base::error::Result;
use crate::base::text::count;
use crate::diagnose::{Exploration, Finding, explore, findings_file};
use crate::run::{self, Outcome, RunConfig, Suite};
use crate::tool::authoring::confirm::confirm;
use crate::tool::project::Explore;

/// Every right engine of a class pays for the short search. So it only brings the requests of the
/// scenarios up to this many, though the fewer those are, the more it has to find.
const REQUESTS_IN_ALL: usize = 1500;
const FEWEST_REQUESTS: usize = 250;

fn short(requests_so_far: usize) -> Exploration {
    Exploration {
        seed: 1,
        requests: REQUESTS_IN_ALL.saturating_sub(requests_so_far).max(FEWEST_REQUESTS),
    }
}

/// What a search turned up.
#[derive(Default)]
pub struct Find {
    pub summary: String,
    findings: Vec<Finding>,
    /// A scenario file that the reference passes, or nothing.
    pub file: String,
    /// Those scenarios, as the engine failed them.
    pub failures: Vec<Outcome>,
}

/// Whether a search can tell right from wrong: there is a reference, and it agrees with itself.
pub fn is_possible(config: &RunConfig) -> bool {
    let agrees =
        || explore(config, &mut *config.reference()?, &short(0)).map(|found| found.is_empty());
    config.game.is_built_in() || agrees().unwrap_or(false)
}

/// One that cannot be carried out finds nothing, since the scenarios have decided the grade.
pub fn briefly(config: &RunConfig, engine: &mut MonitoredEngine) -> Option<Find> {
    let how = short(engine.replies);
    search(config, engine, &how).ok().flatten()
}

/// With the failures behind it. `None` for the engine, if it has not passed the public scenarios.
pub fn for_points(
    config: &RunConfig,
    engine: Option<&mut MonitoredEngine>,
    wanted: &Explore,
) -> Result<(Part, Vec<Outcome>)> {
    let part = |score, summary: &str| Part {
        name: EXPLORE.to_owned(),
        score,
        max_score: wanted.points,
        summary: summary.to_owned(),
        ..Part::default()
    };
    let Some(engine) = engine else {
        return Ok((
            part(0.0, "not searched: the public scenarios must all pass first"),
            Vec::new(),
        ));
    };
    let exploration = Exploration { seed: wanted.seed, requests: wanted.requests };
    Ok(match search(config, engine, &exploration)? {
        None => (part(wanted.points, "a search found no disagreement with the rules"), Vec::new()),
        Some(find) => (
            Part { details: find.names(), output: find.file, ..part(0.0, &find.summary) },
            find.failures,
        ),
    })
}

fn search(
    config: &RunConfig,
    engine: &mut MonitoredEngine,
    how: &Exploration,
) -> Result<Option<Find>> {
    engine.withheld = None;
    let found = explore(config, engine, how);
    // Saying nothing about an unfamiliar position is no way to survive.
    if let Some(what) = &engine.withheld {
        let summary = format!("the engine left out `{what}` in a position that no scenario has");
        return Ok(Some(Find { summary, ..Find::default() }));
    }
    let findings = found?;
    if findings.is_empty() {
        return Ok(None);
    }
    let summary =
        format!("a search found {} with the rules", count(findings.len(), "disagreement"));
    let advice = "# Save this as found.yaml, and try `gamespec run found.yaml`.";
    let file = confirm(config, findings_file(config, &findings));
    let file = file.map(|file| format!("{advice}\n{file}")).unwrap_or_default();
    let failures = replay(config, engine, &file).unwrap_or_default();
    Ok(Some(Find { summary, findings, file, failures }))
}

/// Only to show the student, so it can cost nothing.
fn replay(config: &RunConfig, engine: &mut MonitoredEngine, file: &str) -> Result<Vec<Outcome>> {
    let suite = Suite::written(config, "found.yaml", file)?;
    engine.is_probed = true;
    let mut outcomes = run::run(&suite, engine);
    outcomes.retain(|outcome| !outcome.passed() && outcome.machine_fault().is_none());
    Ok(outcomes)
}

impl Find {
    /// That of the simplest finding. Withholding an answer breaks no one rule, so it is the first.
    pub fn rule(&self, config: &RunConfig) -> Option<&'static str> {
        let first = || config.game.schema().rules.first().map(|rule| &*rule.name);
        self.findings.first().map(|finding| finding.rule).or_else(first)
    }

    pub fn names(&self) -> Vec<String> {
        self.findings.iter().map(|finding| finding.name.clone()).collect()
    }
}
