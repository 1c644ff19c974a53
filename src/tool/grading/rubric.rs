//! Which scenarios count, and the share of each rule that an engine earns.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::class::{Class, Column, Listed};
use super::grade::{FORMAT, Part, share, total};
use super::points::{columns, rule_points};
use super::reference_check::ReferenceCheck;
use crate::base::error::{Error, Result, nearest};
use crate::base::text::count;
use crate::engine::Driver;
use crate::games;
use crate::model::{OwnGame, Registry};
use crate::run::{Outcome, RunConfig, Suite, fitting};
use crate::scenario::{Hidden, Scenario, Specs, snapshot};
use crate::tool::project::Assignment;
use crate::tool::project::own_schema;
use crate::tool::submission::Fingerprint;

/// Where the class lists each scenario, by its place in a file and its name.
type Places = HashMap<(String, String), usize>;

/// The scenarios of one reading of the rules.
#[derive(Clone)]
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
    places: Places,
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
        let schema = assignment.schema.as_ref().filter(|_| own.reference.is_none());
        let own = schema.map_or(Ok(own.clone()), |file| own_schema(&assignment.game, file))?;
        let own = OwnGame { chosen: Some(assignment.game.clone()), ..own };
        let (suites, misfit) =
            fitting(&games::registry(Some(own)), |games| load(assignment, games))?;
        let (all, chooser) = (&suites[0], suites.get(1).cloned());
        let (papers, listed, places) = papers(assignment, all)?;
        if assignment.explore.is_some() && papers[0].public.scenarios.is_empty() {
            return Err(Error::new("`explore` needs at least one scenario that is not hidden"));
        }
        let mut warnings = Vec::from_iter(misfit.into_iter().chain(all.waiver_warning()));
        let note = all.waiver_note();
        if assignment.is_auto {
            let written =
                |suite: &Suite| suite.scenarios.iter().filter(|it| !it.source.embedded).count();
            if let lost @ 1.. = written(all) - written(&all.waiving("set")?) {
                let lost = count(lost, "scenario");
                warnings.push(format!("a connected project cannot be given a position, which leaves out {lost} of yours"));
            }
        }
        if all.for_other_games > 0 {
            let others = count(all.for_other_games, "scenario");
            warnings.push(format!("left out {others} for another game than `{}`", assignment.game));
        }
        let rules =
            rule_points(assignment, all, &mut warnings).map_err(|error| assignment.blame(error))?;
        let (mut fingerprint, mut reference) = (Fingerprint::default(), Fingerprint::default());
        let public = papers[0].public.scenarios.len();
        fingerprint.add(public);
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
            fingerprint: [
                env!("GAMESPEC_BUILD"),
                &assignment_digest(assignment),
                &fingerprint.finish(),
            ]
            .join("-"),
            columns: columns(assignment, &rules).map_err(|error| assignment.blame(error))?,
            is_by_cause: assignment.is_by_cause,
            scenarios: listed,
            ..Class::default()
        };
        Ok(Self {
            papers,
            chooser,
            places,
            rules,
            class,
            warnings,
            note,
            reference: reference.finish(),
        })
    }

    /// What all readings have in common.
    pub fn config(&self) -> &RunConfig {
        &self.papers[0].public.config
    }

    /// That of the reading that `engine` follows, without what the `waivers` of its own leave out.
    pub fn paper_of(&self, engine: &mut dyn Driver, waivers: &str) -> Result<Cow<'_, Paper>> {
        if waivers.is_empty() {
            let reading = self.chooser.as_ref().map_or(0, |chooser| chooser.reading_of(engine));
            return Ok(Cow::Borrowed(&self.papers[reading]));
        }
        let chooser = self.chooser.as_ref().map(|chooser| chooser.waiving(waivers)).transpose()?;
        let paper = &self.papers[chooser.map_or(0, |chooser| chooser.reading_of(engine))];
        let [public, hidden] = [paper.public.waiving(waivers)?, paper.hidden.waiving(waivers)?];
        let all = public.scenarios.iter().chain(&hidden.scenarios);
        let listed = all.map(|it| self.places[&(it.place(), it.name.clone())]).collect();
        Ok(Cow::Owned(Paper { public, hidden, listed }))
    }

    /// A part for each rule. `outcomes` has the public scenarios, then the hidden ones.
    pub fn score(&self, paper: &Paper, outcomes: &[Outcome]) -> Vec<Part> {
        let part = |rule: &Column| {
            let results = paper.listed.iter().map(|at| &self.class.scenarios[*at]).zip(outcomes);
            let results = results.filter(|(listed, _)| listed.rule == rule.name);
            let (unreached, results): (Vec<_>, Vec<_>) =
                results.partition(|(_, it)| it.is_out_of_reach());
            let results: Vec<_> =
                results.iter().map(|(listed, it)| (listed.hidden, it.passed())).collect();
            let tally = |kind| results.iter().filter(|result| **result == kind).count();
            let (hidden_passed, hidden_missed) = (tally((true, true)), tally((true, false)));
            let passed = tally((false, true)) + hidden_passed;
            let hidden = match hidden_passed + hidden_missed {
                0 => String::new(),
                hidden => format!(" (hidden: {hidden_passed} of {hidden})"),
            };
            let mut summary =
                format!("{passed} of {} passed{hidden}", count(results.len(), "scenario"));
            if !unreached.is_empty() {
                summary += &format!(
                    "; {} more could not be shown, for its other mistakes",
                    unreached.len()
                );
            }
            let out_of = if passed == 0 { results.len() + unreached.len() } else { results.len() };
            Part { score: share(rule.max_score, passed, out_of), summary, ..rule.unearned() }
        };
        self.rules.iter().map(part).collect()
    }
}

/// The second piece of a class's fingerprint.
pub fn assignment_digest(assignment: &Assignment) -> String {
    Fingerprint::default().add(&assignment.content).finish()
}

/// A rule that an engine's own waivers leave nothing of earns the share that the others do, unless
/// it `is_charged` for a bug that has shown elsewhere.
pub fn carry_over(parts: &mut [Part], paper: &Paper, is_charged: impl Fn(&Part) -> bool) {
    let all = paper.public.scenarios.iter().chain(&paper.hidden.scenarios);
    let (asked, waived): (Vec<_>, Vec<_>) = parts
        .iter_mut()
        .partition(|part| is_charged(part) || all.clone().any(|it| it.source.rule == part.name));
    let hundredths = |points: fn(&Part) -> f64| {
        (100.0 * total(asked.iter().map(|it| points(it)))).round() as usize
    };
    for part in waived {
        part.score =
            share(part.max_score, hundredths(|it| it.score), hundredths(|it| it.max_score));
        part.summary =
            "this project cannot be asked about it, so it counts as the other rules do".to_owned();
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
fn papers(assignment: &Assignment, all: &Suite) -> Result<(Vec<Paper>, Vec<Listed>, Places)> {
    let secret = Hidden::new(&assignment.hidden);
    let paper = |suite: &Suite| {
        let (hidden, public) = suite.scenarios.iter().cloned().partition(|it| secret.has(it));
        let [public, hidden] =
            [public, hidden].map(|scenarios| Suite { scenarios, ..suite.clone() });
        Paper { public, hidden, listed: Vec::new() }
    };
    let mut papers: Vec<_> = all.each_reading().into_iter().map(paper).collect();
    let has_mappings =
        assignment.is_auto || assignment.recipes.iter().any(|it| it.mapping.is_some());
    let (mut places, mut listed) = (HashMap::new(), Vec::new());
    for hidden in [false, true] {
        for paper in &mut papers {
            let suite = if hidden { &paper.hidden } else { &paper.public };
            let mut list = |it: &Arc<Scenario>| {
                *places.entry((it.place(), it.name.clone())).or_insert_with(|| {
                    listed.push(Listed {
                        rule: it.source.rule.clone(),
                        name: it.name.clone(),
                        hidden,
                    });
                    listed.len() - 1
                })
            };
            paper.listed.extend(suite.scenarios.iter().map(&mut list));
            if has_mappings {
                suite.waiving("set")?.scenarios.iter().for_each(|it| _ = list(it));
            }
        }
    }
    Ok((papers, listed, places))
}
