//! Finds the words by which a console program tells whose turn it is, and who has won.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::passes::PASSES;
use super::screen::is_wordless;
use super::site::{Site, quoted};
use super::trial::{self, Game};
use crate::tool::mapping::Console;
use crate::tool::mapping::dialogue::{asks_for_a_move, offers_another_game, prompt};
use crate::tool::mapping::words::{self, NAMES, Verdict, last_named, plain};

const LONGEST_PHRASE: usize = 4;
/// In a hundred moves, how often the words for the turn must be right.
const LEAST_AGREEMENT: usize = 97;

/// The two phrases of which the last one printed best foretells who moves next.
pub fn turn_phrases(site: &Site, games: &[Game]) -> Option<[String; 2]> {
    // For each game, what was printed before each try, and who then moved.
    let history = |game: &Game| {
        let screens = [&game.opening].into_iter().chain(game.steps.iter().map(|step| &step.after));
        Vec::from_iter(screens.zip(&game.steps).map(|(screen, step)| {
            (screen.printed().to_owned(), step.is_move.then_some(step.mover))
        }))
    };
    let histories: Vec<_> = games.iter().map(history).collect();
    // The marks of a grid may foretell the turn by chance.
    let is_a_row = |line: &str| {
        site.places.grid.is_some()
            && line.trim().len() > site.places.shape()[1]
            && is_wordless(line)
    };
    let lines_before = |seat: usize| {
        let turns = histories.iter().flat_map(|it| it.iter().tuple_windows());
        let turns = turns.filter(|((_, earlier), (_, mover))| {
            *mover == Some(seat) && *earlier == Some(1 - seat)
        });
        let lines = turns.take(3).flat_map(|(_, (text, _))| text.lines().rev());
        lines.filter(|line| !is_a_row(line)).map(plain).unique().collect_vec()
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
            phrases[0].split(' ').zip(phrases[1].split(' ')).filter(|(a, b)| a != b).count(),
            usize::MAX - phrases[0].split(' ').count(),
        )
    };
    // Where the sides simply take turns, words about the last mover would fit as well.
    let begins = |phrases: &[String; 2]| {
        site.places.grid.is_none()
            || last_named(&plain(games[0].opening.printed()), phrases) == Some(0)
    };
    candidates.filter(begins).min_by_key(rank).filter(|phrases| errors(phrases) <= allowed)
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

/// What the phrases for the turn call the sides.
fn own_labels(turn: &[String; 2]) -> Vec<[String; 2]> {
    let [south, north] = turn.each_ref().map(|phrase| Vec::from_iter(phrase.split_whitespace()));
    let at = south.iter().zip(&north).position(|(south, north)| south != north).unwrap_or_default();
    let with_title = [&south, &north].map(|words| words[at.saturating_sub(1)..=at].join(" "));
    let with_next = [&south, &north].map(|words| words[at..words.len().min(at + 2)].join(" "));
    let own = [with_title, with_next, [&south, &north].map(|words| words[at].to_owned())];
    let is_name = |labels: &[String; 2]| {
        !labels.contains(&"player".to_owned())
            && (labels[0].contains(char::is_alphabetic) || south[at.saturating_sub(1)] == "player")
    };
    own.into_iter().filter(is_name).collect()
}

/// What its prompts and its `marks` call the sides.
pub fn labels(turn: Option<&[String; 2]>, marks: Option<&[String; 2]>) -> Vec<[String; 2]> {
    let of_marks = Vec::from_iter(marks.into_iter().flat_map(words::names_of_marks));
    // A prompt may name the side that comes after the mover.
    let is_crossed = |[one, other]: &[String; 2]| {
        let names = |label: &str, name: &str| plain(label).contains(&plain(name));
        of_marks.iter().any(|[first, second]| names(one, second) && names(other, first))
    };
    let own = turn.into_iter().flat_map(own_labels).filter(|it| !is_crossed(it)).collect_vec();
    [own, of_marks].concat()
}

/// Whether a game may well end in this `verdict`: by the rules, or by the discs that it has itself turned.
fn is_likely(site: &Site, last: &trial::Step, verdict: Verdict) -> bool {
    let places = &site.places;
    places.winner(verdict) == last.due["winner"]
        || places.begins_with_pieces()
            && places.presumed_result(&last.shown, last.mover) == Some(verdict)
}

/// The sides' names in the result. Those of the prompts and the `marks` are believed whoever should
/// have won, so that a winner who is named wrongly stays a bug.
pub fn winner_labels(
    site: &Site,
    games: &[Game],
    turn: Option<&[String; 2]>,
    marks: Option<&[String; 2]>,
) -> Result<[String; 2], String> {
    let usual = NAMES.map(|name| plain(name).trim().to_owned());
    let endings: Vec<_> = games.iter().filter_map(Game::ending).collect();
    let news = news(games);
    let has_ended = |step: &trial::Step| {
        let is_silent = |turn| last_named(&plain(step.after.printed()), turn).is_none();
        let said = step.after.printed();
        let goes_on = marks.is_some()
            && asks_for_a_move(&site.places, said)
            && !words::is_about_the_result(&plain(said));
        step.has_stopped()
            || step.shown == site.opening()
            || turn.is_some_and(is_silent) && !goes_on
            || marks.is_some() && !news(step).is_empty()
    };
    let verdicts = |labels: &[String; 2]| {
        let labels = labels.each_ref().map(|it| plain(it));
        let verdict = |step: &&trial::Step| {
            Some(words::verdict(step.after.printed(), &labels)?.1.of_mover(&labels, step.mover))
        };
        Vec::from_iter(endings.iter().map(verdict))
    };
    let wins = |labels: &[String; 2]| {
        let won = verdicts(labels).into_iter().zip(&endings).filter(|it| !it.1.is_drawn());
        won.filter(|(it, _)| matches!(it, Some(Verdict::Won(_)))).count()
    };
    let agrees = |labels: &[String; 2]| {
        let read = verdicts(labels).into_iter().zip(&endings);
        // On a grid, a game that misses some wins says nothing in those, and many give a draw to one side.
        let is_telling = |it: &Option<_>, step: &trial::Step| it.is_some() && !step.is_drawn();
        let read = read.filter(|(it, step)| marks.is_none() || is_telling(it, step)).collect_vec();
        let right = read.iter().filter(|(it, step)| it.is_some_and(|it| is_likely(site, step, it)));
        4 * right.count() >= 3 * read.len()
    };
    let mut known = labels(turn, marks);
    known.extend(Some(usual.clone()).filter(agrees));
    if marks.is_some() {
        // Of equals the last counts, and one side may never have been seen to win.
        let colours = words::colour_pairs().chain([site.places.sides.clone()]).collect_vec();
        let said = plain(&endings.iter().map(|step| step.after.printed()).join(" "));
        let is_said = |both: &[String; 2]| both.iter().all(|it| words::has_any(&said, it));
        let names_two = colours.iter().any(is_said);
        let colours = colours.into_iter().filter(|it| !names_two || is_said(it));
        known.extend(colours.filter(agrees).max_by_key(wins));
    }
    let best = known.into_iter().rev().max_by_key(wins).or(turn.cloned()).unwrap_or(usual);
    let unread = verdicts(&best).into_iter().zip(&endings).find(|(verdict, step)| {
        // Where the last mover need not have won, only new words can name a winner.
        let is_mute = site.places.begins_with_pieces()
            && news(step).iter().all(|line| words::has_any(&plain(line), PASSES))
            && (turn.is_some() || !step.has_stopped());
        verdict.is_none() && has_ended(step) && !step.is_drawn() && !is_mute
    });
    let Some((_, unread)) = unread else { return Ok(best) };
    // "You win!" and "Game over" name nobody, and are the same for both sides.
    let won = endings.iter().filter(|step| !step.is_drawn() && has_ended(step));
    let is_plain_stop = |step: &trial::Step| {
        let said = step.after.printed();
        let stops = step.has_stopped() || offers_another_game(said);
        (stops || words::verdict(said, &["", ""].map(plain)).is_some())
            && step.due["winner"] == site.places.side(step.mover)
    };
    let is_last_cell = |step: &trial::Step| step.before.iter().filter(|it| **it == 0).count() == 1;
    let is_of_both = !won.clone().map(|step| step.mover).all_equal();
    let names_nobody = site.places.has_lines()
        && won.clone().all(|step| is_plain_stop(step))
        && won.clone().map(|step| news(step)).all_equal()
        && (is_of_both || won.clone().all(|step| is_last_cell(step)));
    let said = quoted(prompt(unread.after.printed()));
    let said = news(unread).first().filter(|_| marks.is_some()).map_or(said, |it| quoted(it));
    names_nobody
        .then(Default::default)
        .ok_or_else(|| format!("it is not clear who has won when it says `{said}`"))
}

/// What a person should know of the results that it gives in no plain words.
pub fn unread_results(site: &Site, console: &Console, games: &[Game]) -> Option<String> {
    if site.places.grid.is_none() || console.results.is_some() {
        return None;
    }
    let labels = console.winner.each_ref().map(|it| plain(it));
    games.iter().filter_map(Game::ending).find_map(|step| {
        let said = step.after.printed();
        let last = said.lines().rfind(|it| words::is_about_the_result(&plain(it))).map(quoted);
        let is_a_win = |line| matches!(words::verdict(line, &labels), Some((_, Verdict::Won(_))));
        match (words::verdict(said, &labels), step.is_drawn()) {
            (None, true) => {
                Some(format!("`{}` after a draw names no side, and so cost nothing", last?))
            }
            (Some((_, Verdict::Drawn)), false) if said.lines().any(is_a_win) => {
                Some(format!("`{}` was taken to mean a draw, though it names a winner too", last?))
            }
            // Where pieces are counted, nothing stands in for a winner who is not named.
            (None, false) if site.places.begins_with_pieces() && console.turn.is_some() => {
                let doubt =
                    "it stops some games without naming a winner, so who won those was not asked";
                (step.has_stopped() && words::crash(said).is_none()).then(|| doubt.to_owned())
            }
            _ => None,
        }
    })
}

/// Gives the lines of a step that have a word which is never printed while a game goes on.
pub fn news(games: &[Game]) -> impl Fn(&trial::Step) -> Vec<String> {
    let words = |text: &str| {
        let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| it.len() > 2);
        // A row of marks is no word.
        Vec::from_iter(words.filter(|it| it.chars().unique().count() > 2).map(str::to_owned))
    };
    let middle = games.iter().flat_map(Game::middle);
    let usual: HashSet<_> = middle.flat_map(|step| words(step.after.printed())).collect();
    move |step| {
        let is_new = |line: &&str| words(line).iter().any(|it| !usual.contains(it));
        words::before_a_crash(step.after.printed()).filter(is_new).map(str::to_owned).collect()
    }
}
