//! Finds which of a game's functions make a move, and what they take.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{self, name};
use super::fit::{self, Fit, Subject};
use super::makers::grid_holders;
use super::questions::{ACTIONS, LISTS};
use super::refusals::lists;
use super::site::Site;
use super::{lattice, placing};
use crate::engine::{Cause, EngineError};
use crate::tool::mapping::host::{Callable, Leaves, is_under};
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Call, Class, ClassGame, spelled};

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
const MOST_MARKS: usize = 5;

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
        self.ask_all(&self.mapping.finish.clone())?;
        self.survey(last.printed())
    }
}

/// Each function that makes first moves as it should, with the best ways to call it.
pub fn movers(
    site: &Site,
    game: &mut ClassGame,
    opening: &Leaves,
    callables: &[Callable],
    players: &[[Value; 2]],
) -> Result<Vec<Candidate>, String> {
    let seeds = site.opening()[0];
    let filled =
        opening.0.iter().filter(|(path, value)| is_under(path, "game") && **value == seeds);
    let rows =
        filled.filter_map(|(path, _)| Some(format!("${}", path.rsplit_once('.')?.0))).counts();
    let is_grid = site.places.grid.is_some();
    let holders = rows.into_iter().filter(|(_, pits)| *pits >= 2 * site.places.pits);
    let holders = match is_grid {
        true => grid_holders(site, opening)
            .iter()
            .filter(|it| is_under(it, "game") && !is_a_row(it))
            .map(|it| format!("${it}"))
            .collect(),
        false => holders.map(|(path, _)| path).sorted().collect_vec(),
    };
    let holders: Vec<_> = ["$game".to_owned()].into_iter().chain(holders).unique().collect();
    let may_move = |it: &&Callable| {
        let is = |words: &str| has_any(&name(&it.path), words);
        (1..=3 + usize::from(is_grid)).contains(&it.parameters.len())
            && !is("get is")
            && (!is(ACTIONS) || is_grid && is(SETTERS))
            && !(is_grid && is(NO_MOVES))
            && !(is_grid && is(QUERIES) && !is(&format!("{PLACES} make play")))
    };
    let is_last_resort = |it: &Callable| !it.is_public || has_any(&name(&it.path), SETTERS);
    let ordered = callables.iter().filter(may_move).sorted_by_key(|it| {
        let is = |words| has_any(&name(&it.path), words);
        (is_last_resort(it), !it.is_public, !(is(MOVES) || is_grid && is(PLACES)))
    });
    let is_pass = |it: &&Callable| {
        let words = name(&it.path);
        it.is_public
            && has_any(&words, "switch change swap toggle next end pass flip")
            && has_any(&words, "turn turns player players side")
    };
    let passes = callables
        .iter()
        .filter(is_pass)
        .filter(|it| it.parameters.is_empty())
        .map(|it| Some(vec![json!(it.path)]));
    // A board may take only the moves that it has last been asked to list.
    let keeps_a_list =
        opening.0.keys().any(|it| it.ends_with(".length") && has_any(&plain(it), LISTS));
    let lists = lists(callables, &holders).into_iter().filter(|_| is_grid && keeps_a_list);
    let aids =
        passes.take(1).map(|pass| (pass, None)).chain(lists.take(1).map(|it| (None, Some(it))));
    let aids = Vec::from_iter([(None, None)].into_iter().chain(aids));
    let landings = landings(site, callables, &holders);
    let (mut found, mut why) =
        (Vec::<Candidate>::new(), "no function makes a move on it".to_owned());
    for callable in ordered.take_while(|_| !site.is_late()) {
        if is_last_resort(callable) && !found.is_empty() {
            break;
        }
        let mut fits = Vec::new();
        let roles = arguments::move_roles(site).iter().map(|roles| (*roles, None));
        let told_the_row =
            landings.iter().map(|it| (&["$landing", "$column"][..], Some(it.clone())));
        let plays = roles.chain(told_the_row).flat_map(|(roles, landing)| {
            let calls = arguments::with_roles(callable, roles, &holders).into_iter();
            calls.map(move |play| (play, landing.clone()))
        });
        for ((pass, legal), (play, landing)) in aids.iter().cartesian_product(plays.collect_vec()) {
            if (pass.is_some() || legal.is_some()) && !fits.is_empty() {
                break;
            }
            let has_player = play.iter().any(|it| it == "$player");
            let choices =
                if has_player { players.iter().cloned().map(Some).collect() } else { vec![None] };
            let (pass, legal) = (pass.clone(), legal.clone());
            game.mapping = Class { play, pass, legal, landing, ..game.mapping.clone() };
            if is_grid {
                match placings(site, game, choices).map_err(|error| site.why(error)) {
                    Ok(none) if none.is_empty() => continue,
                    found => fits = found.unwrap_or_default(),
                }
                break;
            }
            let Ok(choices) =
                sowing_players(site, game, opening, choices).map_err(|it| site.why(it))
            else {
                break;
            };
            for players in choices.into_iter().take_while(|_| !site.is_late()) {
                game.mapping.players = players;
                match fit::fit(site, game) {
                    Ok(fit) => fits.push((game.mapping.clone(), fit)),
                    Err(reason) => {
                        why = format!("through `{}` {reason}", spelled(&game.mapping.play))
                    }
                }
                if fits.last().is_some_and(|(_, fit)| fit.cost == 0 && fit.is_in_order) {
                    break;
                }
            }
        }
        fits.sort_by_key(|(_, fit)| (fit.cost, !fit.is_in_order));
        found.extend(fits.into_iter().take(if is_grid { MOST_MARKS } else { 1 }).map(
            |(class, fit)| {
                let (callables, holders) = (callables.to_vec(), holders.clone());
                Candidate { class, fit, is_public: callable.is_public, callables, holders }
            },
        ));
    }
    if found.is_empty() { Err(why) } else { Ok(found) }
}

fn is_a_row(path: &str) -> bool {
    path.rsplit('.').next().is_some_and(|last| last.parse::<usize>().is_ok())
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
    let calls = calls.flat_map(|it| arguments::with_roles(it, &["$column"], holders));
    calls.filter(|call| !call.contains(&json!("$player"))).take(2).collect()
}

/// Each of the `choices` of players under which the move makes the first boards of a grid. An error
/// is a hang.
fn placings(
    site: &Site,
    game: &mut ClassGame,
    choices: Vec<Option<[Value; 2]>>,
) -> Result<Vec<(Class, Fit)>, EngineError> {
    let forms = placing::passed_forms(&site.places, game.mapping.play.contains(&json!("$row")));
    let watched = |path: &str| !is_under(path, "result") && path != "printed";
    let locate = |opening: &_, scenes: &[_]| lattice::in_values(&site.places, opening, scenes);
    let mut fits = Vec::<(Class, Fit)>::new();
    for players in choices {
        let reversed = players.clone().map(|[first, second]| [second, first]);
        let is_known = fits.iter().any(|(it, fit)| fit.is_in_order && it.players == reversed);
        game.mapping.players = players;
        if is_known || fits.len() == MOST_MARKS {
            continue;
        }
        match placing::fit(site, game, &forms, watched, locate) {
            Ok(Some((names, (paths, marks)))) => {
                fits.push((game.mapping.clone(), Fit::of_a_grid(site, names, paths, marks)));
            }
            Err(error) if error.cause == Cause::Timeout && fits.is_empty() => return Err(error),
            _ => {}
        }
    }
    Ok(fits)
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
