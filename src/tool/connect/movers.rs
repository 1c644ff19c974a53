//! Finds which of a game's functions make a move, and what they take.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{self, name};
use super::fit::{self, Fit, Subject};
use super::questions::ACTIONS;
use super::site::Site;
use crate::engine::{Cause, EngineError};
use crate::tool::mapping::host::{Callable, Leaves, is_under};
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Class, ClassGame, spelled};

const MOST_PAIRS: usize = 10;
const MOVES: &str =
    "move play sow turn make apply step distribute do take result next choose select pick";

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

/// Each function that sows as a first move should, with the best way to call it.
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
    let lists =
        filled.filter_map(|(path, _)| Some(format!("${}", path.rsplit_once('.')?.0))).counts();
    let holders = lists
        .into_iter()
        .filter(|(_, pits)| *pits >= 2 * site.places.pits)
        .map(|(path, _)| path)
        .sorted();
    let holders: Vec<_> = ["$game".to_owned()].into_iter().chain(holders).unique().collect();
    let may_move = |it: &&Callable| {
        (1..=3).contains(&it.parameters.len())
            && !has_any(&name(&it.path), &format!("{ACTIONS} get is"))
    };
    let ordered = callables
        .iter()
        .filter(may_move)
        .sorted_by_key(|it| (!it.is_public, !has_any(&name(&it.path), MOVES)));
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
    let passes: Vec<_> = [None].into_iter().chain(passes.take(1)).collect();
    let (mut found, mut why) =
        (Vec::<Candidate>::new(), "no function sows one of its pits".to_owned());
    for callable in ordered.take_while(|_| !site.is_late()) {
        if !callable.is_public && !found.is_empty() {
            break;
        }
        let mut fits = Vec::new();
        let plays = arguments::with_roles(callable, &["$pit"], &holders);
        for (pass, play) in passes.iter().cartesian_product(plays) {
            if pass.is_some() && !fits.is_empty() {
                break;
            }
            let has_player = play.iter().any(|it| it == "$player");
            let choices =
                if has_player { players.iter().cloned().map(Some).collect() } else { vec![None] };
            (game.mapping.play, game.mapping.pass) = (play, pass.clone());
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
        found.extend(fits.into_iter().min_by_key(|(_, fit)| (fit.cost, !fit.is_in_order)).map(
            |(class, fit)| {
                let (callables, holders) = (callables.to_vec(), holders.clone());
                Candidate { class, fit, is_public: callable.is_public, callables, holders }
            },
        ));
    }
    if found.is_empty() { Err(why) } else { Ok(found) }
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
