//! What each part of the grade is worth.

use std::collections::HashSet;

use super::adjust::ADJUSTMENT;
use super::class::Column;
use super::grade::total;
use crate::base::error::{Error, Result, choose};
use crate::base::text::canonical;
use crate::run::Suite;
use crate::scenario::Hidden;
use crate::tool::project::{Assignment, RulePoints};

/// The name of the search's column.
pub const EXPLORE: &str = "explore";
/// The first columns of `grades.csv`.
pub const FIXED_COLUMNS: [&str; 4] = ["submission", "status", "score", "max_score"];

pub fn rule_points(
    assignment: &Assignment,
    all: &Suite,
    warnings: &mut Vec<String>,
) -> Result<Vec<Column>> {
    let mut seen = HashSet::new();
    let secret = Hidden::new(&assignment.hidden);
    let (hidden, public): (Vec<_>, Vec<_>) = all.scenarios.iter().partition(|it| secret.has(it));
    let rules = public.into_iter().chain(hidden).map(|scenario| scenario.source.rule.as_str());
    let mut rules: Vec<_> = rules.filter(|rule| seen.insert(canonical(rule))).collect();
    rules.sort_by_key(|rule| all.config.game.schema().rule_rank(rule));
    let column = |rule: &str, max_score| Column { name: rule.to_owned(), max_score };
    let Some(stated) = &assignment.points else {
        // The first rules take the odd hundredths, so that the sum is exactly 100.
        let (each, odd) = (10_000 / rules.len(), 10_000 % rules.len());
        let equal = |(at, rule)| column(rule, (each + usize::from(at < odd)) as f64 / 100.0);
        return Ok(rules.into_iter().enumerate().map(equal).collect());
    };
    let is_waived = |entry: &&RulePoints| {
        all.losses
            .iter()
            .any(|it| it.lost == it.of && canonical(&it.rule) == canonical(&entry.rule))
    };
    let mut seen = HashSet::new();
    Error::collect(stated.iter().map(|entry| {
        let checked = match seen.insert(canonical(&entry.rule)) {
            true if is_waived(&entry) => Ok(()),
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
    let mut columns: Vec<_> = rules.into_iter().map(points).collect();
    for RulePoints { rule, points, .. } in
        stated.iter().filter(is_waived).filter(|it| it.points > 0.0)
    {
        warnings.push(format!(
            "nothing is left of the rule `{rule}`, so the others share its {points} points"
        ));
        spread(&mut columns, *points);
    }
    Ok(columns)
}

/// In proportion to what each column is worth, and so that no hundredth is lost.
fn spread(columns: &mut [Column], mut points: f64) {
    let mut worth = total(columns.iter().map(|column| column.max_score));
    for column in columns.iter_mut().filter(|column| column.max_score > 0.0) {
        let part = total([points * column.max_score / worth]);
        (points, worth) = (points - part, worth - column.max_score);
        column.max_score = total([column.max_score, part]);
    }
}

fn check_has_scenarios(entry: &RulePoints, rules: &[&str], all: &Suite) -> Result<()> {
    let Err(unknown) = choose("rule", &entry.rule, rules) else { return Ok(()) };
    let is_of_the_game =
        choose("rule", &entry.rule, &all.config.game.schema().rule_names()).is_ok();
    match (is_of_the_game, all.for_other_rules) {
        (true, _) if entry.points == 0.0 => Ok(()),
        (true, left_out) => {
            let why = if left_out > 0 { " under these `rules`" } else { "" };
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

pub fn columns(assignment: &Assignment, rules: &[Column]) -> Result<Vec<Column>> {
    let explore = assignment.explore.iter().map(|explore| (EXPLORE, explore.points));
    let checks = assignment.checks.iter().map(|check| (check.name.as_str(), check.points));
    let others =
        explore.chain(checks).map(|(name, max_score)| Column { name: name.to_owned(), max_score });
    let columns: Vec<_> = rules.iter().cloned().chain(others).collect();
    let mut taken = HashSet::from(FIXED_COLUMNS.map(canonical));
    if assignment.late.is_some() || assignment.overrides.is_some() {
        taken.insert(ADJUSTMENT.to_owned());
    }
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
