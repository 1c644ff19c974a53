//! Finds how a class's caller changes the turn, where its move does not, or does not for a pass.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::name;
use super::fit::Fit;
use super::languages::Project;
use super::literals::literals;
use super::passes::PASSES;
use super::questions::TURN;
use super::signs::{Evidence, value};
use super::site::Site;
use super::trial::{self, Game};
use crate::model::word;
use crate::tool::mapping::host::{Callable, Leaves, is_under};
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Call, Class, ClassGame, Handover, Sign, filled, mentions};

const MOST_GUESSES: usize = 3;

/// Whether it may give the turn to the other side.
pub fn is_a_switch(callable: &Callable) -> bool {
    let is = |words| has_any(&name(&callable.path), words);
    callable.is_public
        && callable.parameters.is_empty()
        && is("switch change alter alternate swap toggle next end pass flip")
        && is("turn turns player players side")
}

/// The ways in which code outside the class sets the field at `path`.
fn setters(project: &Project, callables: &[Callable], path: &str) -> Vec<Call> {
    let is_a_setter = |it: &&Callable| {
        let is = |words| has_any(&name(&it.path), words);
        it.parameters.len() == 1
            && is("set")
            && is(TURN)
            && project.uses_from_outside(&it.path, "(")
    };
    let own = callables.iter().filter(is_a_setter).map(|it| vec![json!(it.path), json!("$player")]);
    let assigned = vec![json!("gamespec.assign"), json!(path), json!("$player")];
    own.chain(project.uses_from_outside(path, "=").then_some(assigned)).collect()
}

/// For a move that may leave the turn as it is. Each of `players` may be what the turn holds.
pub fn guesses(
    project: &Project,
    opening: &Leaves,
    callables: &[Callable],
    players: &[[Value; 2]],
) -> Vec<Handover> {
    let fields = opening.0.iter().filter(|(path, _)| has_any(&name(path), TURN));
    let turns = fields.cartesian_product(players).filter(|((_, first), both)| **first == both[0]);
    let each = turns.flat_map(|((path, _), both)| {
        let turn = Sign { at: path.clone(), is: both.clone() };
        let calls = setters(project, callables, path).into_iter();
        calls.map(move |call| Handover { call, turn: turn.clone() })
    });
    each.take(MOST_GUESSES).collect()
}

/// Whether a board that is told each mover only notes the next, which its caller corrects for a pass
/// or never looks at.
pub fn is_kept_by_the_caller(
    site: &Site,
    class: &Class,
    games: &[Game],
    project: &Project,
    callables: &[Callable],
) -> bool {
    let Some(turn) = class.turn.as_ref().filter(|_| class.players.is_some()) else { return false };
    // A turn that only alternates is right again after a second pass.
    let passes = games.iter().filter_map(|game| game.way_to_a_pass(site)?.last());
    let are_noted = passes.map(|step| *value(step, &turn.at) == turn.is[step.mover]);
    let mut switches = callables.iter().filter(|it| is_a_switch(it));
    let is_corrected = project.uses_past(&class.new, &turn.at, "=")
        || switches.any(|it| project.uses_past(&class.new, &it.path, "("));
    let getters = callables.iter().filter(|it| is_under(&it.path, "game"));
    let getters = getters.filter(|it| it.parameters.is_empty() && has_any(&name(&it.path), TURN));
    let mut ways_to_look = getters.map(|it| &*it.path).chain([turn.at.trim_end_matches("()")]);
    let is_ignored = project.uses_past(&class.new, &word(&class.play[0]), "(")
        && !ways_to_look.any(|path| project.uses_past(&class.new, path, ""))
        && !trial::never_passes(site, games);
    (is_corrected || is_ignored) && are_noted.dedup().eq([false])
}

/// The kinds of nothing that the function of `play` looks for in its argument.
fn blanks(project: &Project, callables: &[Callable], play: &Call) -> Vec<Value> {
    let own = callables.iter().filter(|it| play[0] == it.path).flat_map(|it| &it.parameters);
    let is_tested = |tests: &[&str]| {
        let mut all = own.clone().cartesian_product(tests);
        all.any(|((name, _), test)| project.text.contains(&format!("{name} {test}")))
    };
    let empty = is_tested(&["== ()"]).then(|| json!([]));
    let null = is_tested(&["is None", "== null)", "=== null)", "!= null)", "!== null)"]);
    empty.into_iter().chain(null.then_some(Value::Null)).collect()
}

/// Gives a game that never passes in these `games` the call by which its caller does, and then
/// plays them again.
pub fn for_passes(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
    (fit, callables): (&Fit, &[Callable]),
    games: &[Game],
) -> Option<Vec<Game>> {
    trial::never_passes(site, games).then_some(())?;
    let evidence = Evidence::new(site, games, &game.mapping.board);
    let turn = evidence.turns(game.mapping.players.as_ref()).into_iter().next()?;
    let is_a_pass = |it: &&Callable| {
        (is_a_switch(it) || it.parameters.is_empty() && has_any(&name(&it.path), PASSES))
            && project.uses_from_outside(&it.path, "(")
    };
    let own = callables.iter().filter(is_a_pass).map(|it| vec![json!(it.path)]);
    let words = literals(&project.text).filter(|it| it.eq_ignore_ascii_case("pass")).unique();
    let names = words.map(Value::from).chain(blanks(project, callables, &game.mapping.play));
    let as_a_move =
        |name: Value| filled(&game.mapping.play, &|it| (it == "$cell").then(|| name.clone()));
    let moves = Vec::from_iter(names.map(as_a_move).filter(|it| !mentions(it, "$row")));
    let known = game.mapping.handover.clone();
    for call in own.chain(moves).chain(setters(project, callables, &turn.at)).take(MOST_GUESSES) {
        game.mapping.handover = Some(Handover { call, turn: turn.clone() });
        match trial::play(site, game, fit, games.len()) {
            Ok(again) if !trial::never_passes(site, &again) => return Some(again),
            _ => game.mapping.handover = known.clone(),
        }
    }
    None
}
