//! Finds the mapping of a console program, through each opening that may lead to a game.

use std::collections::HashSet;

use itertools::Itertools;

use super::fit::{self, Fit};
use super::opening;
use super::phrases::{turn_phrases, winner_labels};
use super::screen::{Screen, find_a_board, picture};
use super::site::{PATIENCE, Site, quoted};
use super::trial::{self, Game};
use crate::tool::mapping::dialogue::{Dialogue, asks_for_a_move, prompt};
use crate::tool::mapping::{Console, ConsoleGame, Finale};
use crate::tool::process::Launch;

const MOST_ANSWERS: usize = 9;
const MOST_STARTS: usize = 24;
/// Openings that lead to a board, but to no mapping.
const MOST_DEAD_ENDS: usize = 2;
const GAMES: usize = 6;

#[derive(Default)]
pub struct Failure {
    pub why: String,
    has_a_board: bool,
    /// Whether it ever waited for input.
    pub has_asked: bool,
}

pub fn discover(site: &Site, launch: &Launch) -> Result<Console, Failure> {
    let (mut waiting, mut seen) = (vec![Vec::<String>::new()], HashSet::new());
    let (mut failure, mut dead_ends, mut has_asked) = (Failure::default(), 0, false);
    for _ in 0..MOST_STARTS {
        let Some(answers) = waiting.pop().filter(|_| dead_ends < MOST_DEAD_ENDS && !site.is_late())
        else {
            break;
        };
        let mut fail = |why: String, has_a_board| {
            if failure.why.is_empty() || has_a_board && !failure.has_a_board {
                (failure.why, failure.has_a_board) = (why, has_a_board);
            }
        };
        let dialogue = match Dialogue::open(launch, &answers, PATIENCE) {
            Ok(dialogue) => dialogue,
            Err(error) => {
                fail(site.why(error), false);
                continue;
            }
        };
        let (screen, ending) = (dialogue.last_screen().to_owned(), dialogue.ending().cloned());
        let asked = quoted(prompt(&screen));
        let text = dialogue.text();
        let core = find_a_board(site, &text, &answers);
        let is_repeat =
            dialogue.screens.iter().rev().nth(1).is_some_and(|it| prompt(it) == prompt(&screen));
        drop(dialogue);
        if let Some(ending) = ending {
            fail(format!("it {ending} before it asked for a move (`{asked}`)"), false);
            continue;
        }
        has_asked = true;
        if let Some(core) = core.filter(|_| !opening::is_a_question(&screen)) {
            match map(site, Screen::new(launch, &answers, screen.clone(), core), &text) {
                Ok(console) => return Ok(console),
                Err(why) => fail(why, true),
            }
            dead_ends += 1;
            if asks_for_a_move(&screen) {
                continue;
            }
        }
        fail(format!("it shows no board of a new game, and asks `{asked}`"), false);
        if answers.len() < MOST_ANSWERS
            && !opening::is_rebuff(&screen, is_repeat)
            && seen.insert((screen.clone(), is_repeat))
        {
            let next = opening::answers(site, &screen, &answers).into_iter().rev();
            waiting.extend(next.map(|it| [&answers[..], &[it]].concat()));
        }
    }
    Err(Failure { has_asked, ..failure })
}

fn map(site: &Site, mut screen: Screen, text: &str) -> Result<Console, String> {
    screen.verb = opening::verb(text);
    let mut fit = fit::fit(site, &mut screen)?;
    let games = trial::play(site, &mut screen, &fit, GAMES)?;
    screen.dialogue = None;
    trial::settle(site, &mut fit, &games)?;
    let turn = turn_phrases(&games).ok_or("nothing that it prints tells whose turn it is")?;
    let prompts =
        games.iter().flat_map(|game| game.moves().take(2)).map(|step| prompt(step.after.printed()));
    let mut reserved = opening::commands(&[text].into_iter().chain(prompts).join("\n"));
    reserved.retain(|number| [0, 1].iter().all(|seat| !fit.pits.is_own(*seat, &(*number).into())));
    let console = Console {
        answers: screen.answers.to_vec(),
        board: picture(site, &screen, &fit, text)
            .ok_or("its board is not drawn the same way each time")?,
        winner: winner_labels(site, &games, &turn)?,
        turn: turn.map(|phrase| phrase.trim().to_owned()),
        ending: finale(site, &fit, &games),
        verb: screen.verb.clone(),
        rotates: fit.rotates,
        pits: fit.pits,
        reserved,
    };
    trial::check(
        site,
        &mut ConsoleGame::new(&console, screen.launch, site.places.clone(), PATIENCE),
        2,
    )?;
    Ok(console)
}

/// Many programs draw the board for the last time before they sweep it, and are none the worse.
fn finale(site: &Site, fit: &Fit, games: &[Game]) -> Finale {
    let is_bare = |board: &[i64]| {
        [0, 1].iter().all(|seat| site.places.row(board, *seat).iter().all(|seeds| *seeds == 0))
    };
    let endings = games.iter().filter_map(Game::ending);
    let boards = endings.filter_map(|step| {
        Some((trial::numbers(&step.after, &fit.board())?, site.places.numbers(&step.due)?))
    });
    let boards: Vec<_> = boards.collect();
    if !fit.rotates
        && boards.iter().filter(|(shown, due)| is_bare(shown) || shown == due).count() >= 2
    {
        Finale::Board
    } else if boards.iter().all(|(_, due)| is_bare(due)) {
        Finale::Scores
    } else {
        Finale::Winner
    }
}
