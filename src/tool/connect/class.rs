//! Finds the mapping of a class or module: of all that make a game and move, the one whole game.

use std::cmp::Reverse;

use itertools::Itertools;

use super::candidates::{TOO_LONG, candidates};
use super::completion::{Completed, complete};
use super::languages::Project;
use super::site::{PATIENCE, Site};
use crate::tool::mapping::host::result_name;
use crate::tool::mapping::{Class, ClassGame, spelled};
use crate::tool::process::Launch;

const MOST_CANDIDATES: usize = 6;

/// With what a person should know about the mapping.
pub fn discover(
    site: &Site,
    launch: &Launch,
    project: &Project,
) -> Result<(Class, Vec<String>), String> {
    let game = &mut ClassGame::new(&Class::default(), launch, site.places.clone(), PATIENCE);
    game.learns_results = false;
    let candidates = candidates(site, game, project)?.into_iter().sorted_by_key(|it| !it.is_public);
    let untried = site.is_late().then(|| TOO_LONG.to_owned());
    // A grid takes any mark, and only whole games tell which of them a function is meant for.
    let functions = candidates.chunk_by(|it| (it.class.new.clone(), it.class.play[0].clone()));
    let completed = functions.into_iter().take(MOST_CANDIDATES).filter_map(|(_, ways)| {
        let ways = ways.map(|it| complete(site, game, it, project));
        let ways = ways.take_while_inclusive(|it| !it.as_ref().is_ok_and(|it| it.mistakes == 0));
        // One that cannot be read may be nearer the truth than one under which a side never wins.
        ways.min_by_key(|it| {
            it.as_ref().map_or((0, usize::MAX), |it| (it.unseen_winners, it.mistakes))
        })
    });
    let (mut completed, mut failures): (Vec<_>, Vec<_>) = completed.partition_result();
    failures.extend(untried);
    // A draft may lie beside the class that is played with. One that adds to that class is no draft.
    let extent = |it: &Completed| (it.class.tells_the_end(), it.class.tells_the_turn(), it.depth());
    let used = completed.iter().filter(|it| it.is_used).map(extent).max();
    completed.retain(|it| it.is_used || Some(extent(it)) > used);
    let mut ranked =
        completed.into_iter().sorted_by_key(|it| (Reverse(it.wholeness()), it.mistakes));
    // A whole game that cannot be read must not be graded by one of its parts.
    let Some(best) = ranked.next().filter(|it| failures.is_empty() || it.is_whole) else {
        return Err(failures.into_iter().next().unwrap_or_default());
    };
    // A module that is its own game offers each function twice.
    let identity = |it: &Class| (it.new.clone(), result_name(&it.play));
    let mut rivals = ranked.filter(|it| identity(&it.class) != identity(&best.class));
    if let Some(other) =
        rivals.find(|it| it.wholeness() == best.wholeness() && it.mistakes != best.mistakes)
    {
        let [one, other] = [&best, &other]
            .map(|it| format!("`{}` of `{}`", spelled(&it.class.play), spelled(&it.class.new)));
        return Err(format!("{one} and {other} both play, and not alike"));
    }
    Ok((best.class, best.doubts))
}
