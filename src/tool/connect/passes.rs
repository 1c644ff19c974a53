//! Finds how a console gets past a side that has no move, where it does not simply ask the other.

use itertools::Itertools;

use super::refusals::last_reply;
use super::site::Site;
use super::trial::{Game, Step};
use crate::engine::{Driver, has_winner, is_over};
use crate::tool::mapping::dialogue::lines;
use crate::tool::mapping::words::{COLOURS, has_any, is_about_the_result, plain};
use crate::tool::mapping::{Console, ConsoleGame};

pub const PASSES: &str = "pass skip skipping skipped forfeit";
const TYPED: [&str; 9] = ["", "pass", "skip", "p", "PASS", "P", "0", "0 0", "-1 -1"];

/// Gives it `stuck` and `pass`, or else `alternates`, if it needs them. Returns what a person
/// should then know.
pub fn settle(
    site: &Site,
    console: &mut Console,
    games: &[Game],
    engine: impl Fn(&Console) -> ConsoleGame,
) -> Option<String> {
    site.places.grid?;
    let way = games.iter().find_map(|game| game.way_to_a_pass(site))?;
    let goes_on = |it: &Console| moves_again(site, &mut engine(it), way) == Some(true);
    if goes_on(console) {
        return None;
    }
    let stuck = announcement(site, console, games);
    // It may look for a side's moves only once that has tried one.
    let taken = site.places.opening.iter().position(|it| *it > 0)?;
    let attempt = lines(console.verb.as_ref(), &console.names.of(&site.places, 0, taken)).join(";");
    let typed = TYPED.map(str::to_owned).into_iter().chain([attempt]).map(Some);
    // With neither `stuck` nor `pass`, it is the console that has just been tried.
    let typed = stuck.iter().map(|_| None).chain(typed);
    let mut ways = typed.map(|pass| Console { stuck: stuck.clone(), pass, ..console.clone() });
    let knows_the_rule = |it: &Console| stuck.is_some() || refuses_an_early_pass(site, it, &engine);
    if let Some(found) = ways.find(|it| goes_on(it) && knows_the_rule(it)) {
        *console = found;
        return None;
    }
    let mut ways = games.iter().filter_map(|game| game.way_to_a_pass(site));
    console.alternates = console.turn.is_none()
        && ways.all(|way| moves_again(site, &mut engine(console), way) == Some(false));
    let last = way.last()?;
    let said = [&games[0].opening, &last.after].map(|it| plain(it.printed()));
    let has_ended = last.has_stopped() || is_about_the_result(&said[1]);
    (!has_ended && (stuck.is_some() || has_any(&said.concat(), PASSES))).then(|| {
        "it may expect a side without a move to type that it passes, which was not done".to_owned()
    })
}

/// Whether the first side can still make its first move when it has tried to pass.
fn refuses_an_early_pass(
    site: &Site,
    console: &Console,
    engine: impl Fn(&Console) -> ConsoleGame,
) -> bool {
    let pass = console.pass.iter().flat_map(|it| it.split(';')).map(str::to_owned);
    let answers = console.answers.iter().cloned().chain(pass).collect();
    let mut game = engine(&Console { answers, turn: None, ..console.clone() });
    let first = site.first_moves()[0];
    let board =
        last_reply(site, &mut game, &[(0, first)]).and_then(|it| site.places.numbers(it.state()?));
    board.is_some_and(|it| it[first] == 1)
}

/// Whether the side that made the last of these moves gets to make another.
fn moves_again(site: &Site, engine: &mut dyn Driver, way: &[Step]) -> Option<bool> {
    let (places, last) = (&site.places, way.last()?);
    engine.ask(&places.start()).ok()?;
    let moves = way.iter().map(|step| site.request(step.mover, step.at));
    let mut replies = moves.map(|it| engine.ask(&it).ok());
    let state = replies.try_fold(None, |_, reply| reply.map(|it| it.into_state()))??;
    if is_over(&state) {
        return Some(false);
    }
    let at = *site.places.open_moves(&places.numbers(&state)?, last.mover).first()?;
    let after = engine.ask(&site.request(last.mover, at)).ok()?.into_state()?;
    let is_made = places.numbers(&after).is_none_or(|board| board[at] == last.mover as i64 + 1);
    Some(is_made && state.get("turn").is_none_or(|side| *side == places.side(last.mover)))
}

/// Words that it says whenever a side has no move, and after no other move.
fn announcement(site: &Site, console: &Console, games: &[Game]) -> Option<String> {
    let moves = games.iter().flat_map(Game::moves).filter(|step| !has_winner(&step.due));
    let usual = moves.filter(|step| !step.keeps_the_turn(site)).collect_vec();
    let stuck = games.iter().filter_map(|game| game.way_to_a_pass(site)?.last()).collect_vec();
    let [stuck, usual] =
        [stuck, usual].map(|all| all.iter().map(|it| plain(it.after.printed())).collect_vec());
    let names = plain(&console.winner.join(" ")) + &COLOURS.join(" ");
    let is_common = |word: &&str| word.chars().all(char::is_alphabetic) && !has_any(&names, word);
    let words = stuck.first()?.split_whitespace().collect_vec();
    let runs = [3, 2].into_iter().flat_map(|length| words.windows(length));
    let runs = runs.filter(|run| run.iter().all(is_common) && run.iter().any(|it| it.len() > 2));
    let is_telling = |run: &String| {
        let is_said = |text: &String| text.contains(&plain(run));
        stuck.iter().all(is_said) && !usual.iter().any(is_said)
    };
    runs.map(|run| run.join(" ")).find(is_telling)
}
