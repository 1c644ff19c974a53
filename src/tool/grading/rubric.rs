//! Which scenarios count, and what each part of the grade is worth.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::class::{Class, Column, Listed};
use super::grade::{FORMAT, Part, share, total};
use super::reference_check::ReferenceCheck;
use crate::base::error::{Error, Result, choose, nearest};
use crate::base::text::{canonical, count};
use crate::engine::Driver;
use crate::games;
use crate::model::{OwnGame, Registry};
use crate::run::{Loss, Outcome, RunConfig, Suite, fitting};
use crate::scenario::{Hidden, Specs, snapshot};
use crate::tool::project::{Assignment, RulePoints};
use crate::tool::submission::Fingerprint;

/// The name of the search's column.
pub const EXPLORE: &str = "explore";
/// The first columns of `grades.csv`.
pub const FIXED_COLUMNS: [&str; 4] = ["submission", "status", "score", "max_score"];

/// The scenarios of one reading of the rules.
pub struct Paper {
    pub public: Suite,
    pub hidden: Suite,
    /// Where the class lists each of them, the public ones first.
    pub listed: Vec<usize>,
}

pub struct Rubric {
    /// One for each reading.
    pub papers: Vec<Paper>,
    /// Tells the readings apart, with no hidden scenario.
    chooser: Option<Suite>,
    /// In teaching order.
    rules: Vec<Column>,
    /// The class, with nobody in it yet.
    pub class: Class,
    /// What the instructor should know before trusting the grades.
    pub warnings: Vec<String>,
    /// What the waivers leave out, unless that is a warning.
    pub note: Option<String>,
    /// The fingerprint of the reference's replies.
    pub reference: String,
}

impl Rubric {
    pub fn new(assignment: &Assignment, own: &OwnGame) -> Result<Self> {
        let own = OwnGame { chosen: Some(assignment.game.clone()), ..own.clone() };
        let (suites, misfit) =
            fitting(&games::registry(Some(own)), |games| load(assignment, games))?;
        let (all, chooser) = (&suites[0], suites.get(1).cloned());
        let (papers, listed) = papers(assignment, all);
        if assignment.explore.is_some() && papers[0].public.scenarios.is_empty() {
            return Err(Error::new("`explore` needs at least one scenario that is not hidden"));
        }
        let mut warnings = Vec::from_iter(misfit.into_iter().chain(all.waiver_warning()));
        let are_all_named = all.losses.iter().all(Loss::is_most);
        let note = all.waiver_note().filter(|_| !are_all_named);
        if all.for_other_games > 0 {
            let others = count(all.for_other_games, "scenario");
            warnings.push(format!("left out {others} for another game than `{}`", assignment.game));
        }
        let rules =
            rule_points(assignment, all, &mut warnings).map_err(|error| assignment.blame(error))?;
        let (mut fingerprint, mut reference) = (Fingerprint::default(), Fingerprint::default());
        let public = papers[0].public.scenarios.len();
        fingerprint.add((env!("GAMESPEC_BUILD"), &assignment.content, public));
        for suite in all.each_reading() {
            suite.check_snapshots(true)?;
            for scenario in &suite.scenarios {
                fingerprint.add((&scenario.name, &scenario.source.rule, &scenario.description));
                fingerprint.add((scenario.both_seats, scenario.steps()));
                if scenario.is_snapshot {
                    fingerprint
                        .add(snapshot::read(&snapshot::path(scenario, &suite.config.variant))?);
                }
            }
            let checked = ReferenceCheck::new(suite, assignment.explore)?;
            warnings.extend(checked.warnings);
            reference.add(checked.fingerprint.finish());
        }
        let class = Class {
            format: FORMAT,
            title: assignment.title.clone(),
            fingerprint: fingerprint.finish(),
            columns: columns(assignment, &rules).map_err(|error| assignment.blame(error))?,
            is_by_cause: assignment.is_by_cause,
            scenarios: listed,
            ..Class::default()
        };
        Ok(Self { papers, chooser, rules, class, warnings, note, reference: reference.finish() })
    }

    /// What all readings have in common.
    pub fn config(&self) -> &RunConfig {
        &self.papers[0].public.config
    }

    /// Which of the papers is that of the reading that `engine` follows.
    pub fn paper_of(&self, engine: &mut dyn Driver) -> usize {
        self.chooser.as_ref().map_or(0, |chooser| chooser.reading_of(engine))
    }

    /// A part for each rule. `outcomes` has the public scenarios, then the hidden ones.
    pub fn score(&self, paper: &Paper, outcomes: &[Outcome]) -> Vec<Part> {
        let part = |rule: &Column| {
            let results = paper.listed.iter().map(|at| &self.class.scenarios[*at]).zip(outcomes);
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

/// All scenarios and then, if there are readings to tell apart, the public ones alone.
fn load(assignment: &Assignment, games: &Registry) -> Result<Vec<Suite>> {
    let config = RunConfig::named(&assignment.game, games, &assignment.rules, &assignment.waive)?;
    let config = RunConfig { are_rules_fixed: true, left_out: assignment.left_out(), ..config };
    let load = |paths: &[PathBuf]| Suite::load(config.clone(), paths, games);
    let secret = Hidden::new(&assignment.hidden);
    let specs = Specs {
        paths: assignment.specs.clone(),
        hidden: assignment.hidden.clone(),
        are_named: false,
    };
    let shown = specs.sift()?.files;
    let paths = [&shown[..], &assignment.hidden].concat();
    if !config.left_out.is_empty() {
        check_left_out(assignment, &Suite::load(config.unwaived(), &paths, games)?)?;
    }
    let all = load(&paths)?;
    for (is_hidden, paths) in [(false, &shown), (true, &assignment.hidden)] {
        if !paths.is_empty() && !all.scenarios.iter().any(|it| secret.has(it) == is_hidden) {
            // Alone, they give the reason why none of them counts.
            load(paths)?;
        }
    }
    let chooser = (!all.readings.is_empty()).then(|| load(&shown)).transpose()?;
    Ok([all].into_iter().chain(chooser).collect())
}

/// A word that matches nothing would leave in what was meant to go.
fn check_left_out(assignment: &Assignment, whole: &Suite) -> Result<()> {
    let scenarios: Vec<_> = whole.each_reading().into_iter().flat_map(|it| &it.scenarios).collect();
    let words = scenarios.iter().flat_map(|it| it.tags.iter().chain([&it.name]));
    let words: Vec<_> = words.map(String::as_str).collect();
    let unknown = assignment
        .leave_out
        .iter()
        .filter(|(word, _)| !scenarios.iter().any(|it| it.is_called(word)));
    Error::any(unknown.map(|(word, offset)| {
        let help = match nearest(word, &words) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "`gamespec run --list` shows the scenarios".to_owned(),
        };
        let error = Error::new(format!("no scenario has the name or the tag `{word}`"));
        assignment.blame(error.help(help).at(*offset))
    }))
}

/// With the scenarios of all of them, the public ones first. A file that is among both is hidden.
fn papers(assignment: &Assignment, all: &Suite) -> (Vec<Paper>, Vec<Listed>) {
    let secret = Hidden::new(&assignment.hidden);
    let paper = |suite: &Suite| {
        let (hidden, public) = suite.scenarios.iter().cloned().partition(|it| secret.has(it));
        let [public, hidden] =
            [public, hidden].map(|scenarios| Suite { scenarios, ..suite.clone() });
        Paper { public, hidden, listed: Vec::new() }
    };
    let mut papers: Vec<_> = all.each_reading().into_iter().map(paper).collect();
    let (mut places, mut listed) = (HashMap::new(), Vec::new());
    for hidden in [false, true] {
        for paper in &mut papers {
            for it in if hidden { &paper.hidden.scenarios } else { &paper.public.scenarios } {
                paper.listed.push(*places.entry((it.place(), it.name.clone())).or_insert_with(
                    || {
                        listed.push(Listed {
                            rule: it.source.rule.clone(),
                            name: it.name.clone(),
                            hidden,
                        });
                        listed.len() - 1
                    },
                ));
            }
        }
    }
    (papers, listed)
}

fn rule_points(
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
