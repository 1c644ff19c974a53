//! Finds the mapping of a console program, through each opening that may lead to a game.

use std::collections::HashSet;

use itertools::Itertools;

use super::fit::{self, Fit};
use super::languages::Project;
use super::literals::compared;
use super::phrases::{labels, turn_phrases, unread_results, winner_labels};
use super::refusals::swallows_a_move;
use super::screen::{Screen, find_a_board, may_hold_a_grid, picture, who_begins};
use super::site::{PATIENCE, Site, quoted};
use super::trial::{self, Game};
use super::{lattice, opening, passes, placing, results, variants};
use crate::engine::{Driver, is_over};
use crate::tool::mapping::dialogue::{Dialogue, asks_for_a_move, prompt};
use crate::tool::mapping::drawing::{ANY, CELL, Cut, Turn};
use crate::tool::mapping::words::crash;
use crate::tool::mapping::{Console, ConsoleGame, Finale, Shown};
use crate::tool::process::{Ending, Launch};

const MOST_ANSWERS: usize = 9;
const MOST_STARTS: usize = 24;
/// Openings that lead to a board, but to no mapping: those that look different, and all.
const MOST_DEAD_ENDS: [usize; 2] = [2, 5];
const GAMES: usize = 6;
const NO_FIT: &str = "its first moves never leave the boards of the rules: it may have another board, place wrongly, keep the turn, or play one side itself";

#[derive(Default)]
pub struct Failure {
    pub why: String,
    has_a_board: bool,
    /// Whether it ever waited for input.
    pub has_asked: bool,
    /// All that it printed, if it stopped without that.
    pub last_words: String,
}

impl Failure {
    fn note(&mut self, why: String) {
        if self.why.is_empty() {
            self.why = why;
        }
    }

    /// An opening that leads to a board has got further than one that does not.
    fn note_at_a_board(&mut self, why: String) {
        // One that leads to a game against the computer gets no further than that.
        if !self.has_a_board || self.why == NO_FIT {
            (self.why, self.has_a_board) = (why, true);
        }
    }

    fn note_the_end(&mut self, ending: &Ending, dialogue: &Dialogue) {
        let screen = dialogue.last_screen();
        let why = match (crash(screen), prompt(screen)) {
            (Some(crash), _) => {
                format!("it crashes before it asks for a move ({})", quoted(&crash))
            }
            (None, "") => format!("it {ending} without a word"),
            (None, said) => format!("it {ending} before it asked for a move (`{}`)", quoted(said)),
        };
        self.note(why);
        self.last_words = if self.has_asked { String::new() } else { dialogue.text() };
    }
}

/// With what a person should know about the mapping.
pub fn discover(
    site: &Site,
    launch: &Launch,
    project: &Project,
) -> Result<(Console, Vec<String>), Failure> {
    let (mut waiting, mut seen) = (vec![Vec::<String>::new()], HashSet::new());
    let (mut failure, mut dead_ends) = (Failure::default(), Vec::new());
    let (mut boardless, mut back) = (HashSet::<Vec<String>>::new(), Vec::new());
    let known = Vec::from_iter(compared(&project.text));
    for _ in 0..MOST_STARTS {
        let has_hope = dead_ends.iter().unique().count() < MOST_DEAD_ENDS[0]
            && dead_ends.len() < MOST_DEAD_ENDS[1];
        let is_second_look = !back.is_empty();
        let Some(answers) =
            back.pop().or_else(|| waiting.pop()).filter(|_| has_hope && !site.is_late())
        else {
            break;
        };
        let dialogue = match Dialogue::open(launch, &answers, PATIENCE) {
            Ok(dialogue) => dialogue,
            Err(error) => {
                failure.note(site.why(error));
                continue;
            }
        };
        if let Some(ending) = dialogue.ending() {
            failure.note_the_end(ending, &dialogue);
            continue;
        }
        failure.has_asked = true;
        let screen = dialogue.last_screen().to_owned();
        let asked = quoted(prompt(&screen));
        let (text, telling) = (dialogue.text(), who_begins(&site.places, &dialogue));
        let asks = asks_for_a_move(&site.places, &screen);
        let core = match site.places.grid {
            Some(_) => {
                let is_likely = asks
                    || may_hold_a_grid(&site.places, &text)
                    || opening::may_want_a_move(&screen);
                if !is_likely && !opening::has_a_menu(&screen) {
                    boardless.insert(answers.clone());
                }
                (is_likely || is_second_look).then_some(None)
            }
            None => find_a_board(site, &text, &answers).map(Some),
        };
        let earlier = dialogue.screens().iter().rev().nth(1);
        let is_repeat = earlier.is_some_and(|it| opening::asks_the_same(it, &screen));
        drop(dialogue);
        if opening::asks_for_an_address(&screen) {
            failure.note(format!("it plays over a network (`{asked}`)"));
            continue;
        }
        let unasked = variants::answers(site, &screen, &project.text);
        if answers.is_empty() && !unasked.is_empty() {
            waiting.extend(unasked.into_iter().rev());
            continue;
        }
        if let Some(core) = core.filter(|_| !opening::is_a_question(site, &screen)) {
            match map(site, Screen::new(site, launch, &answers, telling, core), &text, project) {
                Ok(found) => return Ok(found),
                Err(why) => failure.note_at_a_board(why),
            }
            if is_second_look {
                continue;
            }
            dead_ends.push(screen.clone());
            // The last answers may have been a move, in a game that draws no board before one.
            let earlier = answers.len().saturating_sub(2)..answers.len();
            back = earlier.filter_map(|count| boardless.take(&answers[..count])).collect();
            if asks {
                continue;
            }
        }
        failure.note(format!("it shows no board of a new game, and asks `{asked}`"));
        if answers.len() < MOST_ANSWERS
            && !opening::is_rebuff(&screen, is_repeat)
            && seen.insert((screen.clone(), is_repeat, opening::names_given(&answers)))
        {
            let next = opening::answers(site, &screen, &answers, &known).into_iter().rev();
            waiting.extend(next.map(|it| [&answers[..], &[it]].concat()));
        }
    }
    Err(failure)
}

fn map(
    site: &Site,
    mut screen: Screen,
    text: &str,
    project: &Project,
) -> Result<(Console, Vec<String>), String> {
    screen.verb = opening::verb(text);
    let mut fit = match site.places.grid {
        Some(_) => fit_a_grid(site, &mut screen, text, &project.text)?,
        None => fit::fit(site, &mut screen)?,
    };
    let games = trial::play(site, &mut screen, &fit, GAMES)?;
    screen.dialogue = None;
    if site.places.grid.is_some() && games.iter().all(|game| game.moves().count() < 3) {
        return Err("its board cannot be followed past the first moves".to_owned());
    }
    if site.places.grid.is_some() {
        trial::begin_alike(&games)?;
    }
    trial::settle(site, &mut fit, &games)?;
    let (turn, pits) = (turn_phrases(site, &games), fit.names.pits());
    // On a grid, the mark that is placed tells whose turn it was.
    if turn.is_none() && pits.is_some() {
        return Err("nothing that it prints tells whose turn it is".to_owned());
    }
    // After a menu, the last prompt is not that for the move.
    let has_a_menu = opening::key_for_a_move(text).is_some();
    let screens = games.iter().flat_map(|game| game.moves().take(2)).map(|it| it.after.printed());
    let prompts = screens.map(|screen| if has_a_menu { screen } else { prompt(screen) });
    let advice = [text].into_iter().chain(prompts).join("\n");
    let mut reserved = opening::commands(&advice);
    reserved.retain(|number| match pits {
        Some(pits) => [0, 1].iter().all(|seat| !pits.is_own(*seat, &(*number).into())),
        None => !(1..=site.places.shape()[1] as i64).contains(number),
    });
    let board = match screen.drawing.clone() {
        Some(drawing) => Some(Shown::Marks(drawing)),
        None => picture(site, &screen, &fit, text).map(Shown::Numbers),
    };
    let marks = screen.drawing.as_ref().map(|it| it.marks.clone());
    let marks = marks.as_ref();
    let (winner, results) = match winner_labels(site, &games, turn.as_ref(), marks) {
        Ok(labels) => (labels, None),
        Err(why) => {
            let (labels, games) =
                (labels(turn.as_ref(), marks), trial::play(site, &mut screen, &fit, 2 * GAMES)?);
            // Without a turn, only a result can show that a game has stopped.
            let results = results::phrases(site, &games, &labels)
                .filter(|it| turn.is_some() || it[0] != it[1]);
            (Default::default(), Some(results.ok_or(why)?.map(|it| it.trim().to_owned())))
        }
    };
    screen.dialogue = None;
    let mut console = Console {
        answers: screen.answers.to_vec(),
        begins: screen.begins(),
        board: board.ok_or("its board is not drawn the same way each time")?,
        winner,
        results,
        turn: turn.map(|both| both.map(|phrase| phrase.trim().to_owned())),
        alternates: false,
        ending: pits.map(|_| finale(site, &fit, &games)),
        verb: screen.verb.clone(),
        rotates: fit.rotates,
        names: fit.names,
        resume: None,
        stuck: None,
        pass: None,
        reserved,
    };
    let game = |it: &Console| ConsoleGame::new(it, screen.launch, site.places.clone(), PATIENCE);
    let mut resumes = [None, Some(""), Some("0")].into_iter().map(|it| it.map(str::to_owned));
    let goes_on = |resume: &Option<String>| {
        !swallows_a_move(site, &mut game(&Console { resume: resume.clone(), ..console.clone() }))
    };
    console.resume = resumes.find(goes_on).flatten();
    if site.places.grid.is_some() && ends_at_once(site, &mut game(&console)) {
        return Err("something that it says during a game reads like a result".to_owned());
    }
    let doubts =
        [passes::settle(site, &mut console, &games, game), unread_results(site, &console, &games)];
    trial::check(site, &mut game(&console), 2)?;
    Ok((console, doubts.into_iter().flatten().collect()))
}

/// For a program whose games have been seen to go on.
fn ends_at_once(site: &Site, game: &mut ConsoleGame) -> bool {
    let requests = [site.places.start(), site.request(0, site.first_moves()[0])];
    requests.iter().any(|it| game.ask(it).is_ok_and(|reply| reply.state().is_some_and(is_over)))
}

fn fit_a_grid(site: &Site, screen: &mut Screen, text: &str, source: &str) -> Result<Fit, String> {
    let (places, [rows, columns]) = (&site.places, site.places.shape());
    site.has_a_board.set(true);
    let locate = |_: &_, scenes: &[_]| lattice::in_print(places, scenes);
    let mut forms = placing::typed_forms(places, text, source);
    if let Some(key) = opening::key_for_a_move(text) {
        forms.splice(0..0, forms.iter().map(|form| format!("{key};{form}")).collect_vec());
    }
    if let Some(verb) = opening::known_verb(source).filter(|_| screen.verb.is_none()) {
        let on_one_line = forms.iter().filter(|form| !form.contains(';'));
        forms.extend(on_one_line.map(|form| format!("{verb} {form}")).collect_vec());
    }
    let fit = placing::fit(site, screen, &forms, |it| it == "printed", locate);
    let (mut names, mut drawing) = fit.map_err(|error| site.why(error))?.ok_or(NO_FIT)?;
    let shows = |rows| {
        let mut all = screen.dialogue.iter().flat_map(|it| drawing.sightings(it, [rows, columns]));
        all.any(|it| it.strange == 0)
    };
    // It may draw the board twice in a row.
    let is_larger = shows(rows + 1) && !shows(2 * rows);
    // Without a frame, any blank line is like an empty row.
    let is_bare = drawing.cut == Cut::Letters
        && drawing.row.replace(CELL, "").replace(ANY, "").trim().is_empty();
    if !(is_bare && drawing.empty.contains(&String::new())) && is_larger {
        return Err(format!("its board has more than the {rows} rows of the rules"));
    }
    // Then our rows are those that it draws.
    if drawing.turned.contains(&Turn::Transposed)
        && let Some(transposed) = names.transposed()
    {
        let flips = [[Turn::Mirrored, Turn::UpsideDown], [Turn::UpsideDown, Turn::Mirrored]];
        let flips = flips.into_iter().filter(|[old, _]| drawing.turned.contains(old));
        (names, drawing.turned) = (transposed, flips.map(|[_, new]| new).collect());
    }
    screen.drawing = Some(drawing);
    let paths = (0..places.count()).map(|at| at.to_string()).collect();
    Ok(Fit::of_a_grid(site, names, paths, [1.into(), 2.into()]))
}

/// Many programs draw the board for the last time before they sweep it, and are none the worse.
fn finale(site: &Site, fit: &Fit, games: &[Game]) -> Finale {
    let is_bare = |board: &[i64]| {
        [0, 1].iter().all(|seat| site.places.row(board, *seat).iter().all(|seeds| *seeds == 0))
    };
    let endings = games.iter().filter_map(Game::ending);
    let boards =
        endings.filter_map(|step| Some((fit.read(&step.after)?, site.places.numbers(&step.due)?)));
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
