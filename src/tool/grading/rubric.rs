//! Which scenarios count, and what each part of the grade is worth.

use std::collections::HashSet;
use std::path::PathBuf;

use super::class::{Class, Column, Listed};
use super::grade::{FORMAT, Part, share};
use super::reference_check::ReferenceCheck;
use crate::base::error::{Error, Result, choose};
use crate::base::text::{canonical, count};
use crate::games;
use crate::model::{OwnGame, Registry};
use crate::run::{Outcome, RunConfig, Suite, fitting};
use crate::scenario::{Hidden, Specs, snapshot};
use crate::tool::project::{Assignment, RulePoints};
use crate::tool::submission::Fingerprint;

/// The name of the search's column.
pub const EXPLORE: &str = "explore";
/// The first columns of `grades.csv`.
pub const FIXED_COLUMNS: [&str; 4] = ["submission", "status", "score", "max_score"];

pub struct Rubric {
    pub public: Suite,
    pub hidden: Suite,
    /// In teaching order.
    rules: Vec<Column>,
    /// The class, with nobody in it yet.
    pub class: Class,
    /// What the instructor should know before trusting the grades.
    pub warnings: Vec<String>,
    /// The fingerprint of the reference's replies.
    pub reference: String,
}

impl Rubric {
    pub fn new(assignment: &Assignment, own: &OwnGame) -> Result<Self> {
        let own = OwnGame { chosen: Some(assignment.game.clone()), ..own.clone() };
        let ([public, hidden, all], misfit) =
            fitting(&games::registry(Some(own)), |games| load(assignment, games))?;
        if assignment.explore.is_some() && public.scenarios.is_empty() {
            return Err(Error::new("`explore` needs at least one scenario that is not hidden"));
        }
        all.check_snapshots(true)?;
        let mut warnings = Vec::from_iter(misfit.into_iter().chain(all.waiver_warning()));
        if all.for_other_games > 0 {
            let others = count(all.for_other_games, "scenario");
            warnings.push(format!("left out {others} for another game than `{}`", assignment.game));
        }
        let rules = rule_points(assignment, &all, &mut warnings)
            .map_err(|error| assignment.blame(error))?;
        let mut fingerprint = Fingerprint::default();
        fingerprint.add((env!("GAMESPEC_BUILD"), &assignment.content, public.scenarios.len()));
        for scenario in &all.scenarios {
            fingerprint.add((&scenario.name, &scenario.source.rule, &scenario.description));
            fingerprint.add((scenario.both_seats, scenario.steps()));
            if scenario.is_snapshot {
                fingerprint.add(snapshot::read(&snapshot::path(scenario, &all.config.variant))?);
            }
        }
        let checked = ReferenceCheck::new(&all, assignment.explore)?;
        warnings.extend(checked.warnings);
        let listed = all.scenarios.iter().enumerate().map(|(at, scenario)| Listed {
            rule: scenario.source.rule.clone(),
            name: scenario.name.clone(),
            hidden: at >= public.scenarios.len(),
        });
        let class = Class {
            format: FORMAT,
            title: assignment.title.clone(),
            fingerprint: fingerprint.finish(),
            columns: columns(assignment, &rules).map_err(|error| assignment.blame(error))?,
            is_by_cause: assignment.is_by_cause,
            scenarios: listed.collect(),
            ..Class::default()
        };
        Ok(Self { public, hidden, rules, class, warnings, reference: checked.fingerprint.finish() })
    }

    /// A part for each rule. `outcomes` has the public scenarios, then the hidden ones.
    pub fn score(&self, outcomes: &[Outcome]) -> Vec<Part> {
        let part = |rule: &Column| {
            let results = self.class.scenarios.iter().zip(outcomes);
            let results = results.filter(|(listed, _)| listed.rule == rule.name);
            let results: Vec<_> =
                results.map(|(listed, outcome)| (listed.hidden, outcome.passed())).collect();
            let tally = |kind| results.iter().filter(|result| **result == kind).count();
            let (hidden_passed, hidden_missed) = (tally((true, true)), tally((true, false)));
            let passed = tally((false, true)) + hidden_passed;
            let hidden = match hidden_passed + hidden_missed {
                0 => String::new(),
                hidden => format!(" (hidden: {hidden_passed} of {hidden})"),
            };
            Part {
                score: share(rule.max_score, passed, results.len()),
                summary: format!("{passed} of {} passed{hidden}", count(results.len(), "scenario")),
                ..rule.unearned()
            }
        };
        self.rules.iter().map(part).collect()
    }
}

/// The public scenarios, the hidden ones, and both in that order. A file that is among both is hidden.
fn load(assignment: &Assignment, games: &Registry) -> Result<[Suite; 3]> {
    let config = RunConfig::named(&assignment.game, games, &assignment.rules, &assignment.waive)?;
    let config = RunConfig { are_rules_fixed: true, ..config };
    let load = |paths: &[PathBuf]| Suite::load(config.clone(), paths, games);
    let secret = Hidden::new(&assignment.hidden);
    let specs = Specs {
        paths: assignment.specs.clone(),
        hidden: assignment.hidden.clone(),
        are_named: false,
    };
    let shown = specs.sift()?.files;
    let all = load(&[&shown[..], &assignment.hidden].concat())?;
    let (hidden, public): (Vec<_>, Vec<_>) =
        all.scenarios.iter().cloned().partition(|scenario| secret.has(scenario));
    for (scenarios, paths) in [(&public, &shown), (&hidden, &assignment.hidden)] {
        if scenarios.is_empty() && !paths.is_empty() {
            // Alone, they give the reason why none of them counts.
            load(paths)?;
        }
    }
    let both = [&public[..], &hidden].concat();
    Ok([public, hidden, both].map(|scenarios| Suite { scenarios, ..all.clone() }))
}

fn rule_points(
    assignment: &Assignment,
    all: &Suite,
    warnings: &mut Vec<String>,
) -> Result<Vec<Column>> {
    let mut seen = HashSet::new();
    let rules = all.scenarios.iter().map(|scenario| scenario.source.rule.as_str());
    let mut rules: Vec<_> = rules.filter(|rule| seen.insert(canonical(rule))).collect();
    rules.sort_by_key(|rule| all.config.game.schema().rule_rank(rule));
    let column = |rule: &str, max_score| Column { name: rule.to_owned(), max_score };
    let Some(stated) = &assignment.points else {
        // The first rules take the odd hundredths, so that the sum is exactly 100.
        let (each, odd) = (10_000 / rules.len(), 10_000 % rules.len());
        let equal = |(at, rule)| column(rule, (each + usize::from(at < odd)) as f64 / 100.0);
        return Ok(rules.into_iter().enumerate().map(equal).collect());
    };
    let mut seen = HashSet::new();
    Error::collect(stated.iter().map(|entry| {
        let checked = match seen.insert(canonical(&entry.rule)) {
            true => check_has_scenarios(entry, &rules, all),
            false => Err(Error::new(format!("`{}` is given points twice", entry.rule))),
        };
        checked.map_err(|error| error.at(entry.offset))
    }))?;
    let points = |rule: &str| {
        let entry = stated.iter().find(|entry| canonical(&entry.rule) == canonical(rule));
        if entry.is_none() {
            warnings.push(format!("`points` does not name the rule `{rule}`, so it is worth 0"));
        }
        column(rule, entry.map_or(0.0, |entry| entry.points))
    };
    Ok(rules.into_iter().map(points).collect())
}

fn check_has_scenarios(entry: &RulePoints, rules: &[&str], all: &Suite) -> Result<()> {
    let Err(unknown) = choose("rule", &entry.rule, rules) else { return Ok(()) };
    let is_of_the_game =
        choose("rule", &entry.rule, &all.config.game.schema().rule_names()).is_ok();
    match (is_of_the_game, all.waived + all.for_other_rules) {
        (true, _) if entry.points == 0.0 => Ok(()),
        (true, left_out) => {
            let why = if left_out > 0 { " left under these `rules` and waivers" } else { "" };
            Err(Error::new(format!(
                "the rule `{}` has points, but no scenario{why}, so nobody could earn them",
                entry.rule
            ))
            .help("add a scenario for it, or take it out of `points`"))
        }
        (false, _) if canonical(&entry.rule) == EXPLORE => Err(unknown.help(format!(
            "the search has a key of its own: `explore: {{points: {}}}`",
            entry.points
        ))),
        (false, _) => Err(unknown),
    }
}

fn columns(assignment: &Assignment, rules: &[Column]) -> Result<Vec<Column>> {
    let explore = assignment.explore.iter().map(|explore| (EXPLORE, explore.points));
    let checks = assignment.checks.iter().map(|check| (check.name.as_str(), check.points));
    let others =
        explore.chain(checks).map(|(name, max_score)| Column { name: name.to_owned(), max_score });
    let columns: Vec<_> = rules.iter().cloned().chain(others).collect();
    let mut taken = HashSet::from(FIXED_COLUMNS.map(canonical));
    if let Some(twice) = columns.iter().find(|column| !taken.insert(canonical(&column.name))) {
        return Err(Error::new(format!(
            "grades.csv would have two columns called `{}`",
            twice.name
        ))
        .help("rename that rule or check"));
    }
    if columns.iter().all(|column| column.max_score == 0.0) {
        return Err(Error::new("nothing is worth any points")
            .help("give a rule some, or leave out `points` to share 100 equally"));
    }
    Ok(columns)
}
