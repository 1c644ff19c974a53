//! Finds the mapping of a console program: its opening, its board, and its words for turn and result.

use std::collections::HashSet;
use std::ops::Range;

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::fit::{self, Fit, Subject, holds_a_board};
use super::site::PATIENCE;
use super::trial::{self, Game};
use super::{MOST_QUOTED, Site, opening};
use crate::base::text::{one_line, shorten};
use crate::engine::{Cause, EngineError};
use crate::model::word;
use crate::tool::mapping::dialogue::{Dialogue, asks_for_a_move, asks_yes_or_no, prompt};
use crate::tool::mapping::host::Leaves;
use crate::tool::mapping::words::{self, NAMES, Verdict, last_named, plain};
use crate::tool::mapping::{Console, ConsoleGame, Finale, Picture, Slot, numbers};
use crate::tool::process::Launch;

const MOST_ANSWERS: usize = 9;
const MOST_STARTS: usize = 24;
/// Openings that lead to a board, but to no mapping.
const MOST_DEAD_ENDS: usize = 2;
/// Lines with numbers, on each side of those that surely are the board.
const MARGIN: usize = 4;
const OTHER_SEEDS: [i64; 3] = [3, 5, 6];
const GAMES: usize = 6;
const LONGEST_PHRASE: usize = 4;
/// In a hundred moves, how often the words for the turn must be right.
const LEAST_AGREEMENT: usize = 97;

#[derive(Default)]
pub struct Failure {
    pub why: String,
    pub has_a_board: bool,
}

/// The program once its opening is known. Its numbers are named by line and place, as in `5.0`.
struct Screen<'a> {
    launch: &'a Launch,
    answers: &'a [String],
    /// The first screen of the game.
    first: String,
    core: Picture,
    dialogue: Option<Dialogue>,
    shown: Leaves,
}

pub fn discover(site: &Site, launch: &Launch) -> Result<Console, Failure> {
    let (mut waiting, mut seen) = (vec![Vec::<String>::new()], HashSet::new());
    let (mut failure, mut dead_ends) = (Failure::default(), 0);
    for _ in 0..MOST_STARTS {
        let Some(answers) = waiting.pop().filter(|_| dead_ends < MOST_DEAD_ENDS && !site.is_late())
        else {
            break;
        };
        let mut fail = |why: String, has_a_board| {
            if failure.why.is_empty() || has_a_board && !failure.has_a_board {
                failure = Failure { why, has_a_board };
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
        let asked = shorten(&one_line(prompt(&screen)), MOST_QUOTED);
        let core = find_a_board(site, &dialogue.text(), &answers);
        let is_repeat =
            dialogue.screens.iter().rev().nth(1).is_some_and(|it| prompt(it) == prompt(&screen));
        drop(dialogue);
        if let Some(ending) = ending {
            fail(format!("it {ending} before it asked for a move (`{asked}`)"), false);
            continue;
        }
        if let Some(core) = core.filter(|_| !opening::is_a_question(&screen)) {
            let (first, (dialogue, shown)) = (screen.clone(), Default::default());
            match map(site, Screen { launch, answers: &answers, first, core, dialogue, shown }) {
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
    Err(failure)
}

/// A wrong number of seeds is the program's own doing only if it was given no number.
fn find_a_board(site: &Site, text: &str, answers: &[String]) -> Option<Picture> {
    let is_unprompted = !answers.concat().contains(char::is_numeric);
    let others = OTHER_SEEDS.into_iter().filter(|_| is_unprompted).map(Some);
    let found = [None].into_iter().chain(others).find_map(|seeds| {
        site.seeds.set(seeds);
        core(text, &site.opening())
    });
    site.seeds.set(site.seeds.get().filter(|_| found.is_some()));
    found
}

/// The fewest lines, as late as can be, that have all numbers of a new game.
fn core(text: &str, opening: &[i64]) -> Option<Picture> {
    let lines: Vec<_> = text.lines().map(numbers).filter(|all| !all.is_empty()).collect();
    let is_labels = |line: &&Vec<i64>| {
        line.len() >= 3 && line.iter().counts().values().all(|times| *times <= 1 + line.len() / 7)
    };
    let filled: Vec<_> = opening.iter().copied().filter(|seeds| *seeds > 0).collect();
    let holds = |lines: &[Vec<i64>], all| {
        holds_a_board(lines.iter().filter(|it| !is_labels(it)).flatten().copied(), all)
    };
    let blocks = iproduct!((0..lines.len()).rev(), 1..=3 * opening.len())
        .map(|(first, length)| first..first + length);
    let block =
        blocks.filter(|it| it.end <= lines.len()).find(|it| holds(&lines[it.clone()], &filled))?;
    Some(unmistakable(text, &lines, block, |_, _| Slot::Any))
}

/// The picture of `block`, with the labels below it if those could be taken for a row.
fn unmistakable(
    text: &str,
    lines: &[Vec<i64>],
    block: Range<usize>,
    slot: impl Fn(usize, usize) -> Slot,
) -> Picture {
    let slots = |line: usize| (0..lines[line].len()).map(|at| slot(line, at)).collect();
    let mut picture = Picture(block.clone().map(slots).collect());
    let found = picture.find(text).map(|(numbers, _)| numbers);
    if let Some(labels) = lines.get(block.end).filter(|_| found != Some(lines[block].concat())) {
        picture.0.push(labels.iter().copied().map(Slot::Label).collect());
    }
    picture
}

impl Screen<'_> {
    /// All lines of `text` that have numbers, and the first that is within the margin.
    fn around(&self, text: &str) -> Option<(Vec<Vec<i64>>, isize)> {
        let (_, found) = self.core.find(text)?;
        let with_numbers =
            |count: usize| text.lines().take(count).map(numbers).filter(|all| !all.is_empty());
        Some((
            with_numbers(usize::MAX).collect(),
            with_numbers(found.start).count() as isize - MARGIN as isize,
        ))
    }

    fn look(&mut self, dialogue: Dialogue, text: &str, said: &str) -> Leaves {
        if let Some((lines, first)) = self.around(text) {
            let near = (0..self.core.0.len() + 2 * MARGIN)
                .filter_map(|at| Some((at, lines.get(at.checked_add_signed(first)?)?)));
            let cells = near.flat_map(|(line, all)| {
                all.iter()
                    .enumerate()
                    .map(move |(at, it)| (format!("{line}.{at}"), Value::from(*it)))
            });
            self.shown = Leaves(cells.collect());
        }
        let mut leaves = self.shown.clone();
        leaves.0.insert("printed".to_owned(), said.into());
        leaves.0.insert("ended".to_owned(), dialogue.ending().is_some().into());
        self.dialogue = Some(dialogue).filter(|it| it.ending().is_none());
        leaves
    }
}

impl Subject for Screen<'_> {
    fn open(&mut self) -> Result<Leaves, EngineError> {
        self.dialogue = None;
        let is_alike = |it: &Dialogue| last_lines(it.last_screen()) == last_lines(&self.first);
        let dialogue = Dialogue::open_until(self.launch, self.answers, PATIENCE, is_alike)?;
        let (text, screen) = (dialogue.text(), dialogue.last_screen().to_owned());
        let mut leaves = self.look(dialogue, &text, &screen);
        leaves.0.insert("opening".to_owned(), text.into());
        Ok(leaves)
    }

    fn play(&mut self, _: usize, pit: &Value) -> Result<Leaves, EngineError> {
        let mut dialogue =
            self.dialogue.take().ok_or_else(|| EngineError::new(Cause::Crash, "it has ended"))?;
        dialogue.say(&word(pit), PATIENCE)?;
        let text = dialogue.text();
        Ok(self.look(dialogue, &text, &text))
    }

    fn has_ended(&self, last: &Leaves) -> bool {
        self.dialogue.is_none()
            || asks_yes_or_no(printed(last))
            || words::is_about_the_result(&plain(printed(last)))
    }
}

/// Enough to tell who begins, and too little to hold a die's roll or the time of day.
fn last_lines(screen: &str) -> Vec<&str> {
    screen
        .lines()
        .rev()
        .filter(|line| !line.trim().is_empty())
        .take(12)
        .filter(|line| !words::has_any(&plain(line), "rolled rolls roll seed time"))
        .collect()
}

fn printed(leaves: &Leaves) -> &str {
    leaves.get("printed").and_then(Value::as_str).unwrap_or_default()
}

fn map(site: &Site, mut screen: Screen) -> Result<Console, String> {
    let mut fit = fit::fit(site, &mut screen)?;
    let games = trial::play(site, &mut screen, &fit, GAMES)?;
    screen.dialogue = None;
    trial::settle(site, &mut fit, &games)?;
    let text = games[0].opening.get("opening").and_then(Value::as_str).unwrap_or_default();
    let turn = turn_phrases(&games).ok_or("nothing that it prints tells whose turn it is")?;
    let prompts =
        games.iter().flat_map(|game| game.moves().take(2)).map(|step| prompt(printed(&step.after)));
    let mut reserved = opening::commands(&[text].into_iter().chain(prompts).join("\n"));
    reserved.retain(|number| [0, 1].iter().all(|seat| !fit.pits.is_own(*seat, &(*number).into())));
    let console = Console {
        answers: screen.answers.to_vec(),
        board: picture(site, &screen, &fit, text)
            .ok_or("its board is not drawn the same way each time")?,
        winner: winner_labels(site, &games, &turn)?,
        turn: turn.map(|phrase| phrase.trim().to_owned()),
        ending: finale(site, &fit, &games),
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

fn picture(site: &Site, screen: &Screen, fit: &Fit, text: &str) -> Option<Picture> {
    let (lines, first) = screen.around(text)?;
    let cell = |path: &String| {
        let (line, at) = path.split_once('.')?;
        Some((line.parse::<usize>().ok()?.checked_add_signed(first)?, at.parse::<usize>().ok()?))
    };
    let cells: Vec<_> = fit.board().iter().map(cell).collect::<Option<_>>()?;
    let (top, bottom) = cells.iter().map(|(line, _)| *line).minmax().into_option()?;
    let names = site.places.names();
    let slot = |line, at| {
        cells
            .iter()
            .position(|it| *it == (line, at))
            .map_or(Slot::Any, |place| Slot::Place(names[place].clone()))
    };
    Some(unmistakable(text, &lines, top..bottom + 1, slot))
}

/// The two phrases of which the last one printed best foretells which row is sown next.
fn turn_phrases(games: &[Game]) -> Option<[String; 2]> {
    // For each game, what was printed before each try, and who then moved.
    let history = |game: &Game| {
        let screens = [&game.opening].into_iter().chain(game.steps.iter().map(|step| &step.after));
        Vec::from_iter(
            screens.zip(&game.steps).map(|(screen, step)| {
                (printed(screen).to_owned(), step.is_move.then_some(step.mover))
            }),
        )
    };
    let histories: Vec<_> = games.iter().map(history).collect();
    let lines_before = |seat: usize| {
        let turns = histories.iter().flat_map(|it| it.iter().tuple_windows());
        let turns = turns.filter(|((_, earlier), (_, mover))| {
            *mover == Some(seat) && *earlier == Some(1 - seat)
        });
        Vec::from_iter(
            turns.take(3).flat_map(|(_, (text, _))| text.lines().rev().map(plain)).unique(),
        )
    };
    let [south, north] = [0, 1].map(lines_before);
    let candidates = iproduct!(&south, &north)
        .flat_map(|(south, north)| differing_phrases(south, north))
        .unique();
    let plains: Vec<_> = histories
        .iter()
        .map(|it| Vec::from_iter(it.iter().map(|(text, mover)| (plain(text), *mover))))
        .collect();
    let moves = histories.iter().flatten().filter(|(_, mover)| mover.is_some()).count();
    let allowed = moves * (100 - LEAST_AGREEMENT) / 100;
    let errors = |phrases: &[String; 2]| {
        let wrong = plains.iter().flat_map(|game| {
            game.iter().scan(0, |seat, (text, mover)| {
                *seat = last_named(text, phrases).unwrap_or(*seat);
                Some(mover.is_some_and(|mover| mover != *seat))
            })
        });
        wrong.filter(|is_wrong| *is_wrong).take(allowed + 1).count()
    };
    // The longer a phrase, the less likely it is to stand in some message as well.
    let rank = |phrases: &[String; 2]| {
        (
            errors(phrases),
            !phrases[0].contains("player"),
            usize::MAX - phrases[0].split(' ').count(),
        )
    };
    candidates.min_by_key(rank).filter(|phrases| errors(phrases) <= allowed)
}

/// The runs of words in which two `plain` lines begin to differ.
fn differing_phrases(south: &str, north: &str) -> Vec<[String; 2]> {
    let lines = [south, north].map(|line| Vec::from_iter(line.split_whitespace()));
    let length = lines[0].len().min(lines[1].len());
    let is_wordy = |words: &[&str]| words.iter().any(|word| word.contains(char::is_alphabetic));
    let runs = iproduct!(0..length, 1..=LONGEST_PHRASE)
        .map(|(first, count)| first..first + count)
        .filter(|run| run.end <= length);
    let runs = runs.map(|run| lines.each_ref().map(|words| &words[run.clone()]));
    let differing =
        runs.filter(|[south, north]| south != north && is_wordy(south) && is_wordy(north));
    let alike = differing.filter(|[south, north]| {
        south.iter().zip(*north).filter(|(a, b)| a != b).count() <= 1 + south.len() / 2
    });
    alike.map(|both| both.map(|words| format!(" {} ", words.join(" ")))).collect()
}

/// The sides' names in the result. Those of the prompts are believed whoever should have won, so
/// that a winner who is named wrongly stays a bug.
fn winner_labels(site: &Site, games: &[Game], turn: &[String; 2]) -> Result<[String; 2], String> {
    let [south, north] = turn.each_ref().map(|phrase| Vec::from_iter(phrase.split_whitespace()));
    let at = south.iter().zip(&north).position(|(south, north)| south != north).unwrap_or_default();
    let with_title = [&south, &north].map(|words| words[at.saturating_sub(1)..=at].join(" "));
    let own = [with_title, [&south, &north].map(|words| words[at].to_owned())];
    let usual = NAMES.map(|name| plain(name).trim().to_owned());
    let is_name = |labels: &[String; 2]| {
        labels[0].contains(char::is_alphabetic) || south[at.saturating_sub(1)] == "player"
    };
    let endings: Vec<_> = games.iter().filter_map(Game::ending).collect();
    let has_ended = |step: &&&trial::Step| {
        step.after.get("ended").is_some_and(|it| it == true)
            || last_named(&plain(printed(&step.after)), turn).is_none()
    };
    let verdicts = |labels: &[String; 2]| {
        let labels = labels.each_ref().map(|it| plain(it));
        Vec::from_iter(
            endings
                .iter()
                .map(|step| words::verdict(printed(&step.after), &labels).map(|(_, it)| it)),
        )
    };
    let wins = |labels: &[String; 2]| {
        verdicts(labels).iter().filter(|it| matches!(it, Some(Verdict::Won(_)))).count()
    };
    let agrees = |labels: &[String; 2]| {
        let right = verdicts(labels)
            .into_iter()
            .zip(&endings)
            .filter(|(it, step)| it.is_some_and(|it| site.places.winner(it) == step.due["winner"]));
        4 * right.count() >= 3 * endings.len()
    };
    let mut known: Vec<_> = own.into_iter().filter(is_name).collect();
    known.extend(Some(usual).filter(agrees));
    let best = known.into_iter().rev().max_by_key(wins).unwrap_or_else(|| turn.clone());
    let unread = verdicts(&best).into_iter().zip(&endings).find(|(verdict, step)| {
        verdict.is_none() && has_ended(step) && step.due["winner"] != "draw"
    });
    match unread {
        Some((_, step)) => Err(format!(
            "it is not clear who has won when it says `{}`",
            shorten(&one_line(prompt(printed(&step.after))), MOST_QUOTED)
        )),
        None => Ok(best),
    }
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
    if boards.iter().filter(|(shown, due)| is_bare(shown) || shown == due).count() >= 2 {
        Finale::Board
    } else if boards.iter().all(|(_, due)| is_bare(due)) {
        Finale::Scores
    } else {
        Finale::Winner
    }
}
