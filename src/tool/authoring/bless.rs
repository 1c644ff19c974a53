//! Writes what the reference does into scenario files, in place.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::confirm::{on_reference, reference_fails};
use super::edit::{Edit, Saved};
use super::layout;
use super::rehearsal::{Rehearsal, left_to_chance};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::yaml::{self, Node, inline};
use crate::engine::{Reply, State};
use crate::model::Registry;
use crate::run::{Outcome, Problem, RunConfig, mismatches, wrong_moves};
use crate::scenario::{self, Demands, Scenario, Step, snapshot};

/// What blessing does about one scenario.
pub enum Blessing {
    /// Its `then` is stated and right.
    Agrees,
    HasSnapshot,
    Filled,
    /// With a sentence for each value that was replaced.
    Overwritten(Vec<String>),
    /// Left as it is, though the reference fails it.
    Disagrees(Outcome),
    /// Left as it is, for this reason.
    Impossible(Error),
}

/// One file, blessed in memory.
pub struct Blessed {
    pub blessings: Vec<(Arc<Scenario>, Blessing)>,
    pub edited: Option<Saved>,
}

/// Blesses the `chosen` scenarios of `file`, given by name, each under its set-up.
pub fn bless(
    file: &str,
    chosen: &HashMap<&str, &RunConfig>,
    games: &Registry,
    overwrite: bool,
) -> Result<Blessed> {
    let saved = Saved::read(Path::new(file))?;
    let scenarios = scenario::parse(file, saved.text.clone(), false, games)?;
    let documents = yaml::parse(&saved.text)?;
    let snapshots = snapshots_beside(file);
    let (mut blessings, mut edits, mut intended) = (Vec::new(), Vec::new(), Vec::new());
    for (scenario, node) in scenarios.into_iter().map(Arc::new).zip(layout::scenarios(&documents)) {
        let mut steps = scenario.steps();
        if let Some(config) = chosen.get(&*scenario.name) {
            let subject = Subject { config, scenario: &scenario, node, text: &saved.text };
            let snapshot = || without_rules(&snapshot::path(&scenario, &config.variant));
            let blessing = match scenario.is_snapshot && snapshots.contains(&snapshot()) {
                true => Blessing::HasSnapshot,
                false => subject.bless(overwrite, &mut steps, &mut edits)?,
            };
            blessings.push((Arc::clone(&scenario), blessing));
        }
        intended.push((scenario, steps));
    }
    if edits.is_empty() {
        return Ok(Blessed { blessings, edited: None });
    }
    let edited = saved.edited(&edits);
    let text = edited.as_ref().map(|edited| edited.text.clone()).unwrap_or_default();
    let read_back = scenario::parse(file, text, false, games).unwrap_or_default();
    confirm(&intended, read_back, chosen)?;
    Ok(Blessed { blessings, edited })
}

/// The edited file must say just what was `intended`, and the reference must pass what changed.
fn confirm(
    intended: &[(Arc<Scenario>, Vec<Step>)],
    read_back: Vec<Scenario>,
    chosen: &HashMap<&str, &RunConfig>,
) -> Result<()> {
    let refuse = |scenario: &Scenario, why: &str, help: &str| {
        let message = format!("{} was left as it is: {why}", scenario.source.file);
        Err(scenario.blame(Error::new(message).help(help)))
    };
    let mut read_back = read_back.into_iter();
    for (old, steps) in intended {
        let is_intact = |new: &Scenario| {
            (&new.name, &new.description, &new.tags, &new.only, new.both_seats, &new.steps())
                == (&old.name, &old.description, &old.tags, &old.only, old.both_seats, steps)
        };
        let Some(new) = read_back.next().filter(is_intact) else {
            let help = "write out what is shared through `&` and `*`, or edit the file yourself";
            return refuse(old, "an edit would have changed more than it should", help);
        };
        if *steps != old.steps() && reference_fails(chosen[&*old.name], &Arc::new(new))?.is_some() {
            let help = "it must give the same answer every time, and from both seats";
            return refuse(old, "the reference fails the `then` that it has just given", help);
        }
    }
    Ok(())
}

/// A scenario, with its place in the file's text.
struct Subject<'a> {
    config: &'a RunConfig,
    scenario: &'a Arc<Scenario>,
    node: &'a Node,
    text: &'a str,
}

impl Subject<'_> {
    /// Adds to `edits`, and changes `steps` to what the file will say after them.
    fn bless(
        &self,
        overwrite: bool,
        steps: &mut Vec<Step>,
        edits: &mut Vec<Edit>,
    ) -> Result<Blessing> {
        let outcome = on_reference(self.config, self.scenario)?;
        let problem = outcome.record().failure.map(|failure| failure.problem);
        let agrees = outcome.passed() || matches!(problem, Some(Problem::Snapshot { .. }));
        let lacks_then = self.scenario.is_snapshot
            || steps.last().is_some_and(|last| last.legal && last.then.is_empty());
        let may_correct = overwrite && matches!(problem, Some(Problem::Wrong { .. }));
        if agrees && !lacks_then {
            return Ok(Blessing::Agrees);
        } else if !agrees && !may_correct {
            return Ok(Blessing::Disagrees(outcome));
        }

        let mut rehearsal = Rehearsal::of(self.config, &[])?;
        let (mut new_steps, mut new_edits, mut changes) = (steps.clone(), Vec::new(), Vec::new());
        for (at, step) in new_steps.iter_mut().enumerate() {
            rehearsal.play(step.request.clone())?;
            // Whether a move is legal is the point of a scenario, so it is never rewritten.
            if step.legal != matches!(rehearsal.game()[at].reply, Reply::Done(_)) {
                return Ok(Blessing::Disagrees(outcome));
            }
            let corrections =
                if agrees { State::new() } else { self.corrections(step, &mut rehearsal)? };
            for (field, value) in corrections {
                let Some(edits) = self.replace(at, &field, &value) else {
                    let error = Error::new(format!("`{field}` cannot be replaced without loss"));
                    let help = format!("write `{field}: {}` yourself", inline(&value));
                    return Ok(Blessing::Impossible(error.help(help)));
                };
                new_edits.extend(edits);
                changes.push(format!(
                    "{field}: {} -> {}",
                    inline(&step.then[&field]),
                    inline(&value)
                ));
                step.then.insert(field, value);
            }
        }
        if !agrees && changes.is_empty() {
            return Ok(Blessing::Disagrees(outcome));
        } else if !rehearsal.is_forced() {
            return Ok(Blessing::Impossible(left_to_chance()));
        }
        if let Some(last) = new_steps.last_mut().filter(|_| lacks_then) {
            last.then = rehearsal.state();
            let schema = self.config.game.schema();
            new_edits.push(layout::add_then(self.text, self.node, schema, &last.then));
        }
        *steps = new_steps;
        edits.extend(new_edits);
        Ok(if changes.is_empty() { Blessing::Filled } else { Blessing::Overwritten(changes) })
    }

    /// The reference's values for those fields of the step's `then` that are wrong.
    fn corrections(&self, step: &Step, rehearsal: &mut Rehearsal) -> Result<State> {
        let Demands { state: mut stated, moves, .. } = Demands::new(step.then.clone());
        let game = &self.config.game;
        self.config.allow_choices(rehearsal.game(), &mut stated);
        let mut right = rehearsal.state();
        right.retain(|field, value| {
            !mismatches(game, &stated, &State::from_iter([(field.clone(), value.clone())]))
                .is_empty()
        });
        if let Some(stated) = &moves {
            let legal = rehearsal.moves()?;
            if !wrong_moves(stated, &legal).is_empty() {
                right.insert("moves".to_owned(), legal.into());
            }
        }
        Ok(right)
    }

    /// The last step's fields may stand in its own `then`, in the scenario's, or in both.
    fn replace(&self, step: usize, field: &str, value: &serde_json::Value) -> Option<Vec<Edit>> {
        let moves = layout::entry(self.node, "when").map_or(&[][..], |when| when.value.items());
        let owners =
            [step.checked_sub(1).map(|at| &moves[at]), (step == moves.len()).then_some(self.node)];
        let thens = owners.into_iter().filter_map(|owner| layout::entry(owner?, "then"));
        let entries = thens.filter_map(|then| layout::entry(&then.value, field));
        let edits: Option<Vec<_>> =
            entries.map(|entry| layout::change_value(self.text, entry, value)).collect();
        Some(edits?.into_iter().flatten().collect())
    }
}

/// The snapshots that are recorded beside a file, under any rule set: a `then` would displace
/// them all.
fn snapshots_beside(file: &str) -> HashSet<String> {
    let paths = files::entries(&Path::new(file).with_file_name("snapshots"));
    let recorded = paths.filter(|path| path.extension().is_some_and(|ending| ending == "snap"));
    recorded.map(|path| without_rules(&path)).collect()
}

fn without_rules(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.split('@').next().unwrap_or_default().to_owned()
}
