//! Finds the mapping of a class or module: of all that make a game and move, the one whole game.

use std::cmp::Reverse;

use itertools::Itertools;

use super::arguments;
use super::completion::complete;
use super::languages::Project;
use super::makers::{Code, make};
use super::movers::{Candidate, movers};
use super::site::{PATIENCE, Site};
use crate::tool::mapping::host::result_name;
use crate::tool::mapping::{Call, Class, ClassGame, spelled};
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
    // A grid takes any mark, and only whole games tell which of them a function is meant for.
    let functions = candidates.chunk_by(|it| (it.class.new.clone(), it.class.play[0].clone()));
    let completed = functions.into_iter().take(MOST_CANDIDATES).filter_map(|(_, ways)| {
        let ways = ways.map(|it| complete(site, game, it, project));
        let ways = ways.take_while_inclusive(|it| !it.as_ref().is_ok_and(|it| it.mistakes == 0));
        ways.min_by_key(|it| it.as_ref().map_or(usize::MAX, |it| it.mistakes))
    });
    let (completed, failures): (Vec<_>, Vec<_>) = completed.partition_result();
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

/// At least one.
fn candidates(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
) -> Result<Vec<Candidate>, String> {
    let code = Code::load(site, &mut game.host, &project.modules);
    site.allow_more_time();
    let mut why = None;
    let mut of_the_first = |calls: Vec<Call>| {
        let found = calls.into_iter().take_while(|_| !site.is_late()).find_map(|new| {
            let (opening, members) = make(site, game, new, &project.text)?;
            site.has_a_board.set(true);
            let callables = members.callables.iter().chain(&code.functions);
            let callables: Vec<_> = callables.filter(|it| !it.is_class).cloned().collect();
            let enums = [&members.enums[..], &code.enums].concat();
            let players = arguments::players(site, &opening, &enums, &project.text);
            let new = spelled(&game.mapping.new);
            let note = |reason| {
                why.get_or_insert(format!("`{new}` makes a board, but {reason}"));
            };
            movers(site, game, project, &opening, &callables, &players).map_err(note).ok()
        });
        found.unwrap_or_default()
    };
    let mut candidates = Vec::new();
    let (public, private): (Vec<_>, Vec<_>) = code.makers().partition(|it| it.is_public);
    for makers in [public, private] {
        if candidates.is_empty() {
            let calls = makers.into_iter().map(|it| arguments::to_make(site, it, &project.text));
            candidates.extend(calls.flat_map(&mut of_the_first));
        }
    }
    if candidates.is_empty() {
        candidates = of_the_first(code.bare_boards(site, &project.text));
    }
    // What was not tried in time may be the whole game, of which only a part was found.
    let otherwise = match (site.is_late(), candidates.is_empty()) {
        (false, false) => return Ok(candidates),
        (true, _) => "trying its functions takes too long",
        (false, true) => "no class or function makes the board of a new game",
    };
    Err(why.or(code.trouble).unwrap_or(otherwise.to_owned()))
}
