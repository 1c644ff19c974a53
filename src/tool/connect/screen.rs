//! A console program as numbers on a screen, before it is known which of them are the board.

use std::cell::RefCell;
use std::ops::Range;

use indexmap::IndexSet;
use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::fit::{Fit, Subject, holds_a_board};
use super::site::{PATIENCE, Site};
use crate::engine::{Cause, EngineError};
use crate::tool::mapping::dialogue::{Dialogue, lines, offers_another_game};
use crate::tool::mapping::host::Leaves;
use crate::tool::mapping::words::{self, plain};
use crate::tool::mapping::{Drawing, Picture, Places, Slot, numbers};
use crate::tool::process::Launch;

/// Lines with numbers, on each side of those that surely are the board.
const MARGIN: usize = 4;
const OTHER_SEEDS: [i64; 3] = [3, 5, 6];

/// The program once its opening is known. Its numbers are named by line and place, as in `5.0`.
pub struct Screen<'a> {
    pub launch: &'a Launch,
    pub answers: &'a [String],
    /// The lines of its opening that may tell who begins.
    first: Vec<String>,
    /// Those that chance has been seen to change, on a grid.
    varying: RefCell<IndexSet<String>>,
    pub verb: Option<String>,
    places: &'a Places,
    /// The lines that surely hold the pits. A grid has a `drawing` in its place, once that is known.
    core: Option<Picture>,
    pub drawing: Option<Drawing>,
    pub dialogue: Option<Dialogue>,
    shown: Leaves,
}

/// A wrong number of seeds is the program's own doing only if it was given no number.
pub fn find_a_board(site: &Site, text: &str, answers: &[String]) -> Option<Picture> {
    let is_unprompted = !answers.concat().contains(char::is_numeric);
    let others = OTHER_SEEDS.into_iter().filter(|_| is_unprompted).map(Some);
    let found = [None].into_iter().chain(others).find_map(|seeds| {
        site.seeds.set(seeds);
        core(text, &site.opening())
    });
    site.seeds.set(site.seeds.get().filter(|_| found.is_some()));
    found
}

/// Whether enough lines of `text` have marks or bars and no words.
pub fn may_hold_a_grid(places: &Places, text: &str) -> bool {
    let rows =
        text.lines().filter(|line| line.len() > 2 && !line.trim().is_empty() && is_wordless(line));
    rows.count() >= places.shape()[0]
}

pub fn is_wordless(line: &str) -> bool {
    let is_word = |word: &str| word.len() > 2 && !["None", "null"].contains(&word);
    !line.split(|it: char| !it.is_alphabetic()).any(is_word)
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

impl<'a> Screen<'a> {
    pub fn new(
        site: &'a Site,
        launch: &'a Launch,
        answers: &'a [String],
        first: Vec<String>,
        core: Option<Picture>,
    ) -> Self {
        let (varying, verb, drawing, dialogue, shown) = Default::default();
        Self {
            launch,
            answers,
            varying,
            verb,
            first,
            places: &site.places,
            core,
            drawing,
            dialogue,
            shown,
        }
    }

    /// Chance that is seeded with the time may not have shown yet, so its words count too.
    pub fn begins(&self) -> Option<String> {
        let said = self.first.iter().find(|it| self.core.is_none() && names_a_beginner(it));
        self.varying.take().into_iter().reduce(|all, line| all + "\n" + &line).or(said.cloned())
    }

    /// All lines of `text` that have numbers, and the first that is within the margin.
    fn around(&self, text: &str) -> Option<(Vec<Vec<i64>>, isize)> {
        let (_, found) = self.core.as_ref()?.find(text)?;
        let with_numbers =
            |count: usize| text.lines().take(count).map(numbers).filter(|all| !all.is_empty());
        Some((
            with_numbers(usize::MAX).collect(),
            with_numbers(found.start).count() as isize - MARGIN as isize,
        ))
    }

    fn look(&mut self, dialogue: Dialogue, text: &str, said: &str) -> Leaves {
        if let Some((lines, first)) = self.around(text) {
            let near = (0..self.core.as_ref().map_or(0, |it| it.0.len()) + 2 * MARGIN)
                .filter_map(|at| Some((at, lines.get(at.checked_add_signed(first)?)?)));
            let cells = near.flat_map(|(line, all)| {
                all.iter()
                    .enumerate()
                    .map(move |(at, it)| (format!("{line}.{at}"), Value::from(*it)))
            });
            self.shown = Leaves(cells.collect());
        }
        if let Some(seen) =
            self.drawing.as_ref().and_then(|it| it.read(&dialogue, self.places.shape()))
        {
            self.shown = cells(&seen.board);
        }
        let mut leaves = self.shown.clone();
        if self.core.is_none() && self.drawing.is_none() {
            leaves.0.insert("painted".to_owned(), dialogue.painted().into());
        }
        leaves.0.insert("printed".to_owned(), said.into());
        leaves.0.insert("ended".to_owned(), dialogue.ending().is_some().into());
        // One that ends a game too early must not be asked to make its other moves.
        let offers_another = self.drawing.is_some() && offers_another_game(said);
        self.dialogue = Some(dialogue).filter(|it| it.ending().is_none() && !offers_another);
        leaves
    }
}

/// The cells of a grid are named by their number.
fn cells(board: &[i64]) -> Leaves {
    Leaves(board.iter().enumerate().map(|(at, it)| (at.to_string(), (*it).into())).collect())
}

impl Subject for Screen<'_> {
    fn open(&mut self) -> Result<Leaves, EngineError> {
        self.dialogue = None;
        let is_alike = |it: &Dialogue| {
            let own = who_begins(self.places, it);
            let missing = self.first.iter().filter(|it| !own.contains(it) && self.core.is_none());
            self.varying.borrow_mut().extend(missing.cloned());
            own == self.first
        };
        let dialogue = Dialogue::open_until(self.launch, self.answers, PATIENCE, is_alike)?;
        let (text, screen) = (dialogue.text(), dialogue.last_screen().to_owned());
        let leaves = self.look(dialogue, &text, &screen);
        if self.drawing.is_some() {
            self.shown = cells(&self.places.opening);
        }
        Ok(leaves)
    }

    fn play(&mut self, _: usize, pit: &Value) -> Result<Leaves, EngineError> {
        let mut dialogue =
            self.dialogue.take().ok_or_else(|| EngineError::new(Cause::Crash, "it has ended"))?;
        dialogue.say(&lines(self.verb.as_ref(), pit), PATIENCE)?;
        let text = dialogue.text();
        Ok(self.look(dialogue, &text, &text))
    }

    fn may_rotate(&self) -> bool {
        true
    }

    fn has_ended(&self, last: &Leaves) -> bool {
        self.dialogue.is_none()
            || self.drawing.is_some()
            || offers_another_game(last.printed())
            || words::is_about_the_result(&plain(last.printed()))
    }
}

/// Enough to tell who begins, and too little to hold a die's roll or the time of day.
pub fn who_begins(places: &Places, dialogue: &Dialogue) -> Vec<String> {
    let most = if places.grid.is_some() { 50 } else { 12 };
    let last = dialogue.last_screen().lines().rev().filter(|line| !line.trim().is_empty());
    let earlier = dialogue.screens().iter().rev().skip(1).flat_map(|it| it.lines().rev());
    let earlier = earlier.filter(|line| places.grid.is_some() && names_a_beginner(line));
    let lines = last.take(most).chain(earlier).map(|line| line.trim().to_owned());
    lines.filter(|line| !words::has_any(&plain(line), "rolled rolls roll seed time")).collect()
}

fn names_a_beginner(line: &str) -> bool {
    let has = |any| words::has_any(&plain(line), any);
    has("first start starts begin begins toss") && has("player x o red yellow black white")
}

pub fn picture(site: &Site, screen: &Screen, fit: &Fit, text: &str) -> Option<Picture> {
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
