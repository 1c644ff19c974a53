//! Finds the mapping of a class or module: how a game is made, which call moves, and all the rest.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{self, name};
use super::fit::{self, Fit, Subject, holds_a_board};
use super::languages::Project;
use super::questions::{self, ACTIONS, OVER, SWEEP, WINNER};
use super::signs::Evidence;
use super::site::PATIENCE;
use super::{Site, trial};
use crate::engine::{Cause, EngineError};
use crate::tool::mapping::host::{Callable, Leaves, Members, is_under, result_name};
use crate::tool::mapping::words::{NAMES, has_any};
use crate::tool::mapping::{Call, Class, ClassGame, spelled};
use crate::tool::process::Launch;

const GAMES: usize = 12;
const MOST_MAKERS: usize = 40;
const MOST_CANDIDATES: usize = 6;
const MOST_PAIRS: usize = 10;
const MOVES: &str =
    "move play sow turn make apply step distribute do take result next choose select pick";

/// A mapping as far as the layout, with what else its game offers.
struct Candidate {
    class: Class,
    fit: Fit,
    is_public: bool,
    callables: Vec<Callable>,
    holders: Vec<String>,
}

struct Finished {
    class: Class,
    doubts: Vec<String>,
    /// How much of a whole game it is.
    rank: (bool, bool, bool, usize),
    mistakes: usize,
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
        self.survey(last.get("printed").and_then(Value::as_str).unwrap_or_default())
    }
}

/// With what a person should know about the mapping.
pub fn discover(
    site: &Site,
    launch: &Launch,
    project: &Project,
) -> Result<(Class, Vec<String>), String> {
    let game = &mut ClassGame::new(&Class::default(), launch, site.places.clone(), PATIENCE);
    let (mut functions, mut enums, mut modules, mut trouble) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    for module in project.modules.iter().take_while(|_| !site.is_late()) {
        match game.host.reset().and_then(|()| game.host.members(module)) {
            Ok(members) => {
                trouble = trouble
                    .or(members.error.map(|why| format!("`{module}` cannot be loaded ({why})")));
                modules.push(Callable {
                    path: module.clone(),
                    is_public: true,
                    is_class: true,
                    parameters: Vec::new(),
                });
                functions.extend(members.callables);
                enums.extend(members.enums);
            }
            Err(error) => {
                trouble = trouble
                    .or(Some(format!("`{module}` does not finish loading ({})", site.why(error))))
            }
        }
        // The likeliest modules come first, and the others may be long experiments.
        if trouble.is_some() && !functions.is_empty() && site.timed_out.get() {
            break;
        }
    }
    site.allow_more_time();
    let is_maker = |it: &&Callable| {
        let is_named = has_any(
            &name(&it.path),
            "new init initial initialize initialise create make start setup fresh default standard board game state",
        );
        (it.is_class
            || is_named && !has_any(&name(&it.path), "play print show display run main move over"))
            && it.parameters.len() <= 4
    };
    let makers = functions
        .iter()
        .filter(is_maker)
        .sorted_by_key(|it| it.parameters.len())
        .take(MOST_MAKERS)
        .chain(&modules);
    let (mut candidates, mut why) = (Vec::new(), None);
    for maker in makers.take_while(|_| !site.is_late()) {
        for new in arguments::to_make(site, maker) {
            let Some((opening, members)) = make(site, game, new) else { continue };
            let callables: Vec<_> = members
                .callables
                .into_iter()
                .chain(functions.iter().cloned())
                .filter(|it| !it.is_class)
                .collect();
            let players =
                arguments::players(&opening, &[&members.enums[..], &enums].concat(), &project.text);
            match movers(site, game, &opening, &callables, &players) {
                Ok(found) => {
                    candidates.extend(found);
                    break;
                }
                Err(reason) => {
                    _ = why.get_or_insert(format!(
                        "`{}` makes a board, but {reason}",
                        spelled(&game.mapping.new)
                    ))
                }
            }
        }
    }
    // What was not tried may be the whole game, of which only a part was found.
    if site.is_late() {
        return Err(why.or(trouble).unwrap_or("trying its functions takes too long".to_owned()));
    }
    let none = || {
        why.or(trouble).unwrap_or("no class or function makes the board of a new game".to_owned())
    };
    let candidates = candidates.into_iter().sorted_by_key(|it| !it.is_public).take(MOST_CANDIDATES);
    let (finished, failures): (Vec<_>, Vec<_>) =
        candidates.map(|it| finish(site, game, it, project)).partition_result();
    let mut ranked = finished.into_iter().sorted_by_key(|it| (Reverse(it.rank), it.mistakes));
    // A whole game that cannot be read must not be graded by one of its parts.
    let Some(best) =
        ranked.next().filter(|it| failures.is_empty() || it.rank.0 && it.rank.1 && it.rank.2)
    else {
        return Err(failures.into_iter().next().unwrap_or_else(none));
    };
    if let Some(other) = ranked.find(|it| it.rank == best.rank && it.mistakes != best.mistakes) {
        let [one, other] = [&best, &other]
            .map(|it| format!("`{}` of `{}`", spelled(&it.class.play), spelled(&it.class.new)));
        return Err(format!("{one} and {other} both play, and not alike"));
    }
    Ok((best.class, best.doubts))
}

/// Leaves `game` with a mapping that makes a board, if `new` and the usual preparations do.
fn make(site: &Site, game: &mut ClassGame, new: Call) -> Option<(Leaves, Members)> {
    game.mapping = Class { new, ..Class::default() };
    game.open().map_err(|error| site.why(error)).ok()?;
    let members = game.host.members("game").ok()?;
    let named = |words: &'static str, count: usize| {
        let fits = move |it: &&Callable| {
            it.is_public && it.parameters.len() == count && has_any(&name(&it.path), words)
        };
        members.callables.iter().filter(fits)
    };
    let joins =
        named("create add register new", 1).filter(|it| has_any(&name(&it.path), "player")).take(1);
    let joins: Vec<_> =
        joins.flat_map(|it| NAMES.map(|name| vec![json!(it.path), json!(name)])).collect();
    let preparations = "setup set init initialize initialise start new reset fill create populate";
    let preparers = named(preparations, 0)
        .chain(named(preparations, 1))
        .flat_map(|it| arguments::to_make(site, it));
    let setups = [joins.clone(), Vec::new()]
        .into_iter()
        .chain(preparers.map(|call| [&joins[..], &[call]].concat()))
        .unique();
    // A closure's board shows only through its functions.
    let getters = named("board state pits store stores snapshot houses", 0)
        .filter(|it| !has_any(&name(&it.path), ACTIONS));
    let getters: Vec<_> = getters.map(|it| vec![json!(it.path)]).collect();
    let opening = [Vec::new(), getters]
        .into_iter()
        .unique()
        .cartesian_product(setups.collect_vec())
        .find_map(|(asks, setup)| {
            (game.mapping.asks, game.mapping.setup) = (asks, setup);
            game.open().ok().filter(|leaves| {
                holds_a_board(leaves.0.values().filter_map(Value::as_i64), &site.opening())
            })
        });
    Some((opening?, members))
}

/// Each function that sows as a first move should, with the best way to call it.
fn movers(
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

fn finish(
    site: &Site,
    game: &mut ClassGame,
    candidate: Candidate,
    project: &Project,
) -> Result<Finished, String> {
    let Candidate { class, mut fit, is_public, callables, holders } = candidate;
    game.mapping = Class { pits: fit.pits.clone(), ..class };
    let bare = trial::play(site, game, &fit, GAMES / 2)?;
    trial::settle(site, &mut fit, &bare)?;
    let (board, mut doubts) = (fit.board(), Vec::new());
    let is_self_sweeping = questions::sweeps(site, &board, &bare);
    let mut questions = questions::sort(game, &callables, &holders);
    // Calling a sweep that the move should have called would hide the bug.
    questions.last.retain(|call| !is_self_sweeping || has_any(&name(&result_name(call)), WINNER));
    game.mapping.asks =
        game.mapping.asks.iter().cloned().chain(questions.harmless).unique().collect();
    (game.mapping.board, game.mapping.finish) = (board.clone(), questions.last);
    let games = trial::play(site, game, &fit, GAMES)?;
    if games.iter().all(|game| game.moves().count() < 2) {
        return Err(format!(
            "no game through `{}` gets past its first moves",
            spelled(&game.mapping.play)
        ));
    }
    let (evidence, class) = (Evidence::new(site, &games, &board), &mut game.mapping);
    let turns = evidence.turns(class.players.as_ref());
    class.turn = turns.first().filter(|_| class.pass.is_none()).cloned();
    class.again = class.turn.is_none().then(|| evidence.again()).flatten();
    class.over = evidence.over(None);
    class.winner = evidence.winner(class, &turns)?;
    class.over = evidence.over(class.winner.as_ref());
    // Waiving what it offers and gets wrong would give the bug full marks.
    let offered = class
        .asks
        .iter()
        .chain(&class.finish)
        .find(|call| has_any(&name(&result_name(call)), "winner"));
    if let Some(call) = offered.filter(|_| class.winner.is_none() && evidence.has_endings()) {
        return Err(format!("`{}` names no winner when a game has ended", spelled(call)));
    }
    if let Some(flag) =
        evidence.idle_flag().filter(|_| class.turn.is_none() && class.again.is_none())
    {
        return Err(format!("nothing tells whose turn it is, unless `{flag}` is meant to"));
    }
    class.accepts = evidence.accepted_results();
    let sweeps_when_asked = !is_self_sweeping && questions::sweeps(site, &board, &games);
    let read = [
        class.turn.as_ref().map(|it| &it.at),
        class.again.as_ref().map(|it| &it.at),
        class.over.as_ref().map(|it| &it.at),
        class.winner.as_ref().map(|it| &it.at),
    ];
    let read: Vec<_> = read
        .into_iter()
        .flatten()
        .chain(&board)
        .map(|path| path.trim_start_matches("not ").to_owned())
        .collect();
    let is_needed = |call: &Call| {
        read.iter().any(|path| is_under(path, &result_name(call)))
            || sweeps_when_asked
                && has_any(&name(&result_name(call)), &[WINNER, OVER, SWEEP, "check"].join(" "))
    };
    class.asks.retain(is_needed);
    class.finish.retain(is_needed);
    if class.over.is_none() && !class.finish.is_empty() {
        return Err(format!("nothing tells when to call `{}`", spelled(&class.finish[0])));
    }
    let mut calls = project
        .text
        .split(|letter: char| !letter.is_alphanumeric() && !"_(".contains(letter))
        .filter_map(|it| Some(it.split_once('(')?.0));
    if let Some(helper) = calls
        .find(|it| has_any(&name(it), "capture captures steal"))
        .filter(|_| evidence.never_captures(&board))
    {
        return Err(format!(
            "`{}` never captures, and may leave `{helper}` to its caller",
            spelled(&class.play)
        ));
    }
    doubts.extend(
        class
            .finish
            .iter()
            .filter(|_| sweeps_when_asked)
            .map(|call| format!("its move never sweeps, so `{}` was called for it", spelled(call))),
    );
    if class.turn.is_none() && class.again.is_none() {
        doubts.push(
            "nothing in it tells whose turn it is, so the rules about the turn count as its other rules do"
                .to_owned(),
        );
    }
    if class.winner.is_none() && class.over.is_none() {
        doubts.push(
            "nothing in it tells that a game is over, so the end was graded by the board alone"
                .to_owned(),
        );
    }
    let refusals = questions::find_validator(site, game, &callables, &holders);
    if refusals == 0 && game.mapping.turn.is_none() && game.mapping.again.is_none() {
        let play = spelled(&game.mapping.play);
        return Err(format!(
            "`{play}` sows, but checks no move and knows no turn, so it may be only a part of the game"
        ));
    }
    if game.mapping.turn.is_none()
        && game.mapping.again.is_none()
        && game.mapping.accepts == ["true"]
    {
        let bad_pit = game.mapping.pits.theirs(0, 3 * site.places.pits as i64, false, &[]);
        let refused = game.open().and_then(|_| game.play(0, &bad_pit));
        if !refused.is_ok_and(|leaves| leaves.get("result").is_some_and(|it| it == false)) {
            return Err("its move always returns true, which may mean that it was made, or that the mover goes again".to_owned());
        }
    }
    questions::find_list(site, game, &questions.lists);
    trial::check(site, game, 2)?;
    let class = game.mapping.clone();
    let rank = (
        is_public,
        class.winner.is_some() || class.over.is_some(),
        class.turn.is_some() || class.again.is_some(),
        refusals,
    );
    Ok(Finished { class, doubts, rank, mistakes: trial::mistakes(site, &fit, &games) })
}
