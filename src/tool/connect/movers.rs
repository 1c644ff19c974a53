//! Finds which of a game's functions make a move, and what they take.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::arguments::{self, name};
use super::fit::{self, Fit, Subject};
use super::languages::Project;
use super::makers::whole_grids;
use super::questions::{ACTIONS, LISTS, OVER};
use super::site::Site;
use super::validators::lists;
use super::{handovers, lattice, placing};
use crate::engine::{Cause, EngineError};
use crate::tool::mapping::host::{Callable, Leaves, is_under};
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Call, Class, ClassGame, mentions, spelled};

const MOST_PAIRS: usize = 10;
const MOVES: &str =
    "move play sow turn make apply step distribute do take result next choose select pick";
const PLACES: &str = "place put drop mark insert";
/// On a grid these may be the move, but are more often a part of it.
const SETTERS: &str = "set add";
const QUERIES: &str = "check valid legal can has count find win winner score evaluate";
/// These search for a move, which takes long.
const NO_MOVES: &str = "selector agent optimal smart maximize minimize negamax mcts";
/// For one function on a grid.
const MOST_MARKS: usize = 6;

/// What a new game has to try.
#[derive(Clone)]
pub struct Offer {
    pub opening: Leaves,
    pub callables: Vec<Callable>,
    /// Those of them that may yet be the move.
    pub plays: Vec<Callable>,
    /// Those of which one may have to follow it, to do its other half.
    pub followers: Vec<Callable>,
    pub players: Vec<[Value; 2]>,
}

/// A mapping as far as the layout, with what else its game offers.
pub struct Candidate {
    pub class: Class,
    pub fit: Fit,
    pub is_public: bool,
    pub callables: Vec<Callable>,
    pub holders: Vec<String>,
}

impl Subject for ClassGame {
    fn open(&mut self) -> Result<Leaves, EngineError> {
        Self::open(self)
    }

    fn play(&mut self, seat: usize, pit: &Value) -> Result<Leaves, EngineError> {
        if let Some(legal) = self.mapping.legal.clone() {
            self.call(&legal.call, seat, pit, "legal")?;
        }
        let called = self.call(&self.mapping.play.clone(), seat, pit, "result")?;
        match called.raised.filter(|_| !called.is_deliberate) {
            Some(error) => Err(EngineError::new(Cause::Crash, error)),
            None => self.survey(&called.printed),
        }
    }

    fn finish(&mut self, last: Leaves) -> Result<Leaves, EngineError> {
        // To ask again would give a question the effects of those that come after it.
        if self.mapping.finish.is_empty() {
            return Ok(last);
        }
        self.ask_all(&self.mapping.finish.clone())?;
        self.survey(last.printed())
    }
}

/// Each function that makes first moves as it should, with the best ways to call it.
pub fn movers(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
    Offer { opening, callables, plays: all, followers, players }: &Offer,
) -> Result<Vec<Candidate>, String> {
    let (is_grid, holders) = (site.places.grid.is_some(), holders(site, opening));
    let is_last_resort = |it: &Callable| !it.is_public || has_any(&name(&it.path), SETTERS);
    let likely = all.iter().filter(|it| may_move(site, it) && !project.is_the_computers(&it.path));
    let ordered = likely.sorted_by_key(|it| {
        let is = |words| has_any(&name(&it.path), words);
        (is_last_resort(it), !it.is_public, !(is(MOVES) || is_grid && is(PLACES)))
    });
    let mut setups = setups(site, &game.mapping, opening, callables, &holders);
    let guesses = handovers::guesses(project, opening, callables, players).into_iter();
    let handed = |it| Class { handover: Some(it), ..game.mapping.clone() };
    setups.extend(guesses.filter(|_| is_grid).map(handed));
    let landings = landings(site, callables, &holders);
    let (mut found, mut why) = (Vec::new(), "no function makes a move on it".to_owned());
    for callable in ordered.take_while(|_| !site.is_late()) {
        if is_last_resort(callable) && !found.is_empty() {
            break;
        }
        let ways = |setup| plays(site, setup, callable, (&landings, followers), &holders);
        let fits = setups.iter().map(ways).map(|ways| match is_grid {
            true => placings(site, game, ways, players),
            false => sowings(site, game, ways, players, opening, &mut why),
        });
        let mut fits = fits.map_while(|it| it.map_err(|error| site.why(error)).ok());
        let mut fits = fits.find(|it| !it.is_empty()).unwrap_or_default();
        fits.extend(with_a_switch(site, project, callables, &fits));
        found.extend(fits.into_iter().map(|(class, fit)| {
            let (callables, holders) = (callables.to_vec(), holders.clone());
            Candidate { class, fit, is_public: callable.is_public, callables, holders }
        }));
    }
    if found.is_empty() { Err(why) } else { Ok(found) }
}

/// The first of the `fits` with its caller's change of the turn. A move that is told its side does
/// without that, but the question for a line may go by the turn.
fn with_a_switch(
    site: &Site,
    project: &Project,
    callables: &[Callable],
    fits: &[(Class, Fit)],
) -> Option<(Class, Fit)> {
    let is_told = |it: &Class| it.players.is_some() && it.pass.is_none() && it.handover.is_none();
    let (class, fit) = fits.first().filter(|(it, _)| site.places.has_lines() && is_told(it))?;
    let mut switches = callables.iter().filter(|it| handovers::is_a_switch(it));
    let switch = switches.find(|it| project.uses_past(&class.new, &it.path, "("))?;
    Some((Class { pass: Some(switch.call([])), ..class.clone() }, fit.clone()))
}

/// The arguments by which a function may be given the board.
pub fn holders(site: &Site, opening: &Leaves) -> Vec<String> {
    let mut all = match site.places.grid {
        Some(_) => whole_grids(site, opening),
        None => {
            let filled = opening.0.iter().filter(|(_, value)| **value == site.opening()[0]);
            let rows = filled.filter_map(|(path, _)| Some(path.rsplit_once('.')?.0)).counts();
            let rows = rows.into_iter().filter(|(_, pits)| *pits >= 2 * site.places.pits);
            rows.map(|(path, _)| path.to_owned()).sorted().collect_vec()
        }
    };
    all.insert(0, "game".to_owned());
    all.iter().filter(|it| is_under(it, "game")).unique().map(|it| format!("${it}")).collect()
}

fn may_move(site: &Site, callable: &Callable) -> bool {
    let is_grid = site.places.grid.is_some();
    let is = |words: &str| has_any(&name(&callable.path), words);
    let names = callable.parameters.iter().map(|(name, _)| plain(name));
    let sizes = names.filter(|it| arguments::measure(site, it).is_some()).count();
    (1..=3 + usize::from(is_grid) + sizes.min(2)).contains(&callable.parameters.len())
        && !is("get is")
        && (!is(ACTIONS)
            || is_grid && (is(SETTERS) || is(PLACES) && is("new") || is("run input") && is(MOVES)))
        && !(is_grid && is(NO_MOVES))
        && !(is_grid && is(QUERIES) && !is(&format!("{PLACES} make play")))
}

/// The game as it is `made`, and then with each call that its caller may have to make before a move.
fn setups(
    site: &Site,
    made: &Class,
    opening: &Leaves,
    callables: &[Callable],
    holders: &[String],
) -> Vec<Class> {
    let mut all = vec![made.clone()];
    let pass =
        callables.iter().find(|it| handovers::is_a_switch(it)).map(|it| vec![json!(it.path)]);
    // Where discs turn, the end shows when the turn changes, and so that cannot wait for the next move.
    let notes_the_end = opening.0.keys().any(|path| has_any(&name(path), OVER));
    all.extend(pass.is_some().then(|| match site.places.begins_with_pieces() && notes_the_end {
        true => Class { then: pass, ..made.clone() },
        false => Class { pass, ..made.clone() },
    }));
    // A board may take only the moves that it has last been asked to list.
    let is_a_list = |path: &String| path.ends_with(".length") && has_any(&plain(path), LISTS);
    if site.places.grid.is_some() && opening.0.keys().any(is_a_list) {
        let legal = lists(site, callables, holders).into_iter().next();
        all.extend(legal.is_some().then(|| Class { legal, ..made.clone() }));
    }
    all
}

/// `setup` with each call of `callable` that may be a move, alone or with one of the `landings` before
/// it or of the `followers` after it.
fn plays(
    site: &Site,
    setup: &Class,
    callable: &Callable,
    (landings, followers): (&[Call], &[Callable]),
    holders: &[String],
) -> Vec<Class> {
    let calls = |it, roles| arguments::with_roles(site, it, roles, holders);
    let plays =
        |roles| calls(callable, roles).into_iter().map(|play| Class { play, ..setup.clone() });
    let roles = arguments::move_roles(site).iter().copied();
    let mut all = Vec::from_iter(roles.clone().flat_map(plays));
    for landing in landings {
        let told_the_row = plays(&["$landing", "$column"]);
        all.extend(told_the_row.map(|it| Class { landing: Some(landing.clone()), ..it }));
    }
    for (follower, roles) in
        iproduct!(followers.iter().filter(|it| it.path != callable.path), roles)
    {
        let pairs = iproduct!(plays(roles), calls(follower, roles));
        all.extend(pairs.map(|(it, then)| Class { then: Some(then), ..it }));
    }
    all
}

/// The calls that may tell in which row a disc comes to rest.
fn landings(site: &Site, callables: &[Callable], holders: &[String]) -> Vec<Call> {
    let is_likely = |it: &&Callable| {
        let is = |words| has_any(&name(&it.path), words);
        site.places.drops()
            && is("row")
            && is("next open last lowest free available empty first find")
    };
    let calls = callables.iter().filter(is_likely);
    let calls = calls.flat_map(|it| arguments::with_roles(site, it, &["$column"], holders));
    calls.filter(|call| !mentions(call, "$player")).take(2).collect()
}

/// What `$player` may be in its move.
fn choices(way: &Class, players: &[[Value; 2]]) -> Vec<Option<[Value; 2]>> {
    match mentions(&way.play, "$player") {
        true => players.iter().cloned().map(Some).collect(),
        false => vec![None],
    }
}

/// The first of the `ways` that makes the first boards of a grid, with each pair of `players` under
/// which it does. An error is a hang.
fn placings(
    site: &Site,
    game: &mut ClassGame,
    ways: Vec<Class>,
    players: &[[Value; 2]],
) -> Result<Vec<(Class, Fit)>, EngineError> {
    let watched = |path: &str| !is_under(path, "result") && path != "printed";
    let locate = |opening: &_, scenes: &[_]| lattice::in_values(&site.places, opening, scenes);
    let mut fits = Vec::<(Class, Fit)>::new();
    for way in ways.into_iter().take_while(|_| !site.is_late()) {
        let forms = placing::passed_forms(&site.places, mentions(&way.play, "$row"));
        game.mapping = way;
        for players in choices(&game.mapping, players) {
            let reversed = players.clone().map(|[first, second]| [second, first]);
            let is_known = fits.iter().any(|(it, fit)| fit.is_in_order && it.players == reversed);
            game.mapping.players = players;
            if is_known || fits.len() >= MOST_MARKS {
                continue;
            }
            let first = match placing::fit(site, game, &forms, watched, locate) {
                Err(error) if error.cause == Cause::Timeout && fits.is_empty() => {
                    return Err(error);
                }
                first => first.ok().flatten(),
            };
            // A board with a spare cell takes both ways of counting, and only its wins tell them apart.
            let from_one = first.as_ref().and_then(|(names, _)| names.counted_from_one());
            let from_one = from_one.filter(|_| site.places.has_lines());
            let second =
                from_one.and_then(|it| placing::fit(site, game, &[it], watched, locate).ok()?);
            for (names, (paths, marks)) in first.into_iter().chain(second) {
                fits.push((game.mapping.clone(), Fit::of_a_grid(site, names, paths, marks)));
            }
        }
        if !fits.is_empty() {
            break;
        }
    }
    fits.sort_by_key(|(_, fit)| (fit.cost, !fit.is_in_order));
    Ok(fits)
}

/// The one of the `ways` that sows most like the rules, or else `why` the last does not. An error is
/// a hang.
fn sowings(
    site: &Site,
    game: &mut ClassGame,
    ways: Vec<Class>,
    players: &[[Value; 2]],
    opening: &Leaves,
    why: &mut String,
) -> Result<Vec<(Class, Fit)>, EngineError> {
    let mut fits = Vec::new();
    for way in ways {
        let choices = choices(&way, players);
        game.mapping = way;
        let choices = match sowing_players(site, game, opening, choices) {
            Err(_) if !fits.is_empty() => break,
            choices => choices?,
        };
        for players in choices.into_iter().take_while(|_| !site.is_late()) {
            game.mapping.players = players;
            match fit::fit(site, game) {
                Ok(fit) => fits.push((game.mapping.clone(), fit)),
                Err(reason) => *why = format!("through `{}` {reason}", spelled(&game.mapping.play)),
            }
            if fits.last().is_some_and(|(_, fit)| fit.cost == 0 && fit.is_in_order) {
                break;
            }
        }
    }
    Ok(Vec::from_iter(fits.into_iter().min_by_key(|(_, fit)| (fit.cost, !fit.is_in_order))))
}

/// Those `choices` under which the first side can empty a pit, and the second does not do the same.
/// An error is a hang.
fn sowing_players(
    site: &Site,
    game: &mut ClassGame,
    opening: &Leaves,
    choices: Vec<Option<[Value; 2]>>,
) -> Result<Vec<Option<[Value; 2]>>, EngineError> {
    let (seeds, pits) = (site.opening()[0], site.places.pits);
    let mut is_fresh = false;
    // Each of these pits is far enough along its row to sow a store.
    let mut sowing = |player: Option<&Value>| {
        game.mapping.players = player.map(|it| [it.clone(), it.clone()]);
        for pit in
            [json!(pits - 2), json!(2 * pits - 1), json!("E"), json!("e"), json!("A4"), json!("a4")]
        {
            if !is_fresh {
                game.open()?;
            }
            let called = game.call(&game.mapping.play.clone(), 0, &pit, "result")?;
            let after = game.survey(&called.printed)?;
            let changed = opening
                .0
                .iter()
                .filter(|(path, value)| *path != "printed" && after.get(path) != Some(value));
            is_fresh = changed.clone().count() == 0;
            let numbers =
                changed.filter(|(path, value)| value.is_number() && after.get(path).is_some());
            if numbers.clone().filter(|(_, value)| **value == seeds).count() >= 3 {
                return Ok(Some(Vec::from_iter(numbers.map(|(path, _)| path))));
            }
        }
        Ok(None)
    };
    if choices == [None] {
        return Ok(if sowing(None)?.is_some() { choices } else { Vec::new() });
    }
    let players = choices.iter().flatten().flatten().unique();
    let sown: HashMap<_, _> =
        players.map(|it| Ok((it, sowing(Some(it))?))).try_collect::<_, _, EngineError>()?;
    let is_a_pair =
        |[south, north]: &[Value; 2]| sown[south].is_some() && sown[south] != sown[north];
    Ok(choices
        .iter()
        .filter(|it| it.as_ref().is_some_and(is_a_pair))
        .take(MOST_PAIRS)
        .cloned()
        .collect())
}
