//! The built-in suite under rules for which it was not written: those of its scenarios that the
//! other rules leave as they are, and new ones from the model for all that is then missing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::candidate::{Candidate, candidates};
use super::{HangTracker, RunConfig, play};
use crate::base::text::free_name;
use crate::model::{Situation, Variant};
use crate::scenario::{Scenario, Source};

/// In one situation: from a position, and from the start.
const MOST: [usize; 2] = [14, 2];
const FEWEST_OF_A_RULE: usize = 5;

/// The rules for which `scenario`, or else the suite as a whole, was written.
fn written_for(config: &RunConfig, scenario: Option<&Scenario>) -> Variant {
    let (schema, variant) = (config.game.schema(), &config.variant);
    let is_named = |name: &str| {
        let mut only = scenario.iter().flat_map(|scenario| &scenario.only);
        only.any(|(option, values)| {
            option == name && values.iter().any(|it| it == variant.get(name))
        })
    };
    let options = schema.options.iter().filter(|option| {
        let is_derived = option.derived.iter().any(|value| value == variant.get(&option.name));
        (is_derived || option.resizes) && !is_named(&option.name)
    });
    options.fold(variant.clone(), |home, it| home.setting(&it.name, schema.usual_value(&it.name)))
}

/// Whether the built-in `scenario` says what it should under the rules of `config`.
pub fn holds(config: &RunConfig, scenario: &Arc<Scenario>) -> bool {
    if !is_needed(config) {
        return scenario.applies_to(&config.variant);
    }
    let bare = &config.unwaived();
    let home = bare.under(written_for(config, Some(scenario)));
    if !scenario.applies_to(&home.variant) || !Arc::ptr_eq(&home.game, &config.game) {
        return false;
    }
    let played = |config: &RunConfig| {
        let mut reference = config.reference().ok()?;
        let outcome = play(config, scenario, &mut *reference, &HangTracker::default());
        outcome.passed().then(|| outcome.record().games)
    };
    let is_shuffled =
        |games: &Vec<Vec<_>>| !games.iter().all(|it| config.game.by_hand.is_forced(it));
    played(bare).is_some_and(|games| is_shuffled(&games) || Some(games) == played(&home))
}

pub fn is_needed(config: &RunConfig) -> bool {
    written_for(config, None) != config.variant
}

/// What the `written` scenarios lack. The same every time, and whatever is waived, so that a waiver
/// only ever takes scenarios away.
pub fn derive(config: &RunConfig, written: &[Arc<Scenario>]) -> Vec<Arc<Scenario>> {
    let (config, mut derived) = (&config.unwaived(), Vec::new());
    let candidates = candidates(config);
    let mut names: HashSet<_> = written.iter().map(|scenario| scenario.name.clone()).collect();
    for rule in &config.game.schema().rules {
        let file = format!("specs/{}/{} (derived)", config.game.name(), rule.name);
        let (game, rule) = (Arc::clone(&config.game), rule.name.clone());
        let source = Arc::new(Source { file, embedded: true, game, rule });
        for (situation, candidate) in choose(config, &source.rule, &candidates, written) {
            let name = candidate.name(situation);
            let name = free_name(&name, |it| format!("{name} ({it})"), |it| !names.contains(it));
            names.insert(name.clone());
            let tags = ["derived", "from-start"];
            let tags = &tags[..1 + usize::from(candidate.is_from_start())];
            let mut scenario =
                Scenario::made(source.clone(), name, tags, candidate.steps(config, situation));
            scenario.line = derived.len() + 1;
            derived.push(Arc::new(scenario));
        }
    }
    derived
}

/// For each situation of `rule`, the plainest candidates that reach something new in it.
fn choose<'a>(
    config: &RunConfig,
    rule: &str,
    candidates: &'a [Candidate],
    written: &[Arc<Scenario>],
) -> Vec<(&'static Situation, &'a Candidate)> {
    let written = written.iter().filter(|scenario| scenario.source.rule == rule);
    let written: Vec<_> =
        written.map(|scenario| Candidate::last_of(config, scenario.steps())).collect();
    let (mut chosen, mut spare) = (Vec::<(_, &Candidate)>::new(), Vec::new());
    let situations = config.situations();
    let rank: HashMap<_, _> =
        situations.iter().enumerate().map(|(at, it)| (&it.name, at)).collect();
    let own = situations.iter().copied().filter(|situation| situation.rule == rule);
    for (situation, from_start) in own.flat_map(|it| [(it, false), (it, true)]) {
        let fits = |it: &&Candidate| it.is_from_start() == from_start && it.is_in(situation);
        let mut fitting: Vec<_> = candidates.iter().filter(fits).collect();
        // One mistake should cost one rule.
        let fewest = fitting.iter().map(|it| it.other_rules(situation)).min();
        fitting.retain(|it| Some(it.other_rules(situation)) == fewest);
        fitting
            .sort_by_cached_key(|it| (it.earlier.len(), rank.get(&it.situations[0].name).copied()));
        let earlier = written.iter().flatten().chain(chosen.iter().map(|(_, it)| *it)).filter(fits);
        let mut reached: HashSet<_> = earlier.flat_map(|it| it.breadth.clone()).collect();
        let mut taken = 0;
        for candidate in fitting {
            let known = reached.len();
            reached.extend(candidate.breadth.iter().cloned());
            if reached.len() > known && taken < MOST[usize::from(from_start)] {
                taken += 1;
                chosen.push((situation, candidate));
            } else {
                spare.push((situation, candidate));
            }
        }
    }
    for (situation, candidate) in spare {
        if written.len() + chosen.len() >= FEWEST_OF_A_RULE {
            break;
        }
        let is_same =
            |it: &Candidate| (&it.earlier, &it.request) == (&candidate.earlier, &candidate.request);
        if !chosen.iter().any(|(_, it)| is_same(it)) {
            chosen.push((situation, candidate));
        }
    }
    chosen
}
