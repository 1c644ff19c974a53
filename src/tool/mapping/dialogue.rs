//! One run of a console program, as plain text that answers each line that is typed.

use std::time::{Duration, SystemTime};

use anstream::adapter::WinconBytes;
use anstyle::{Color, Style};
use itertools::Itertools;
use serde_json::Value;

use super::Places;
use super::foreign::is_foreign;
use super::listing;
use super::words::{has_any, is_complaint, plain};
use crate::engine::{Cause, EngineError};
use crate::model::word;
use crate::tool::process::{Ending, Launch, Terminal, is_our_doing};

/// "Press Enter", in a row.
const MOST_PAUSES: usize = 12;
/// Unwanted starts in a row that are all alike: before the clock is waited for, and in all.
const STARTS_ALIKE: [usize; 2] = [5, 25];
/// Chance may deal the marks as well as the first move.
const MOST_STARTS: usize = 80;
/// Each of these begins a line: a carriage return, and two ways to clear the screen.
const LINE_BREAKS: [&str; 4] = ["\r\n", "\r", "\x1b[2J", "\x1b[H"];
/// The shell's complaint that it lacks one is not the program's.
const WINDOWS_COMMANDS: &str = "cls pause color title chcp mode";

const DISCS: [char; 12] = ['●', '⬤', '◉', '•', '○', '■', '█', 'O', 'o', '0', '@', '*'];

pub struct Dialogue {
    terminal: Terminal,
    /// What it printed up to each time that it waited.
    history: Vec<String>,
    /// How many of those came before the last [`Self::say`].
    earlier: usize,
    /// The others, with their escape codes.
    raw: String,
}

impl Dialogue {
    /// Starts the program, and gives these answers for as long as it runs.
    pub fn open(launch: &Launch, answers: &[String], limit: Duration) -> Result<Self, EngineError> {
        let mut dialogue = Self {
            terminal: Terminal::start(&launch.clone().without_pauses())?,
            history: Vec::new(),
            earlier: 0,
            raw: String::new(),
        };
        dialogue.listen(limit)?;
        answers.iter().try_for_each(|answer| dialogue.add(answer, limit))?;
        Ok(dialogue)
    }

    /// [`Self::open`] until `is_wanted`, for a program that lets chance decide who begins.
    pub fn open_until(
        launch: &Launch,
        answers: &[String],
        limit: Duration,
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Result<Self, EngineError> {
        let (mut last, mut alike) = (String::new(), 0);
        for _ in 0..MOST_STARTS {
            let dialogue = Self::open(launch, answers, limit)?;
            if is_wanted(&dialogue) || dialogue.ending().is_some() {
                return Ok(dialogue);
            }
            alike = if dialogue.text() == last { alike + 1 } else { 1 };
            last = dialogue.text();
            if alike >= STARTS_ALIKE[1] {
                break;
            }
            // Chance that is seeded with the time changes with the next second.
            if alike >= STARTS_ALIKE[0] {
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
                std::thread::sleep(Duration::from_millis(1010 - u64::from(now.subsec_millis())));
            }
        }
        Err(EngineError::new(Cause::Machine, "the program never begins as its mapping expects"))
    }

    pub fn say(&mut self, lines: &[String], limit: Duration) -> Result<(), EngineError> {
        self.say_until(lines, limit, |_| false)
    }

    /// Leaves out the lines after a screen that `is_enough`.
    pub fn say_until(
        &mut self,
        lines: &[String],
        limit: Duration,
        is_enough: impl Fn(&str) -> bool,
    ) -> Result<(), EngineError> {
        self.earlier = self.history.len();
        self.raw.clear();
        for line in lines {
            if self.ending().is_none() && !is_enough(self.last_screen()) {
                self.add(line, limit)?;
            }
        }
        Ok(())
    }

    /// Types one more line, and keeps what was printed before it.
    pub fn add(&mut self, line: &str, limit: Duration) -> Result<(), EngineError> {
        self.terminal.type_line(&listing::typed(line, &self.history));
        self.listen(limit)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.terminal.ending.as_ref()
    }

    /// Since the last [`Self::say`].
    pub fn screens(&self) -> &[String] {
        &self.history[self.earlier..]
    }

    pub fn text(&self) -> String {
        self.screens().join("\n")
    }

    /// Whether its last prompt has other words than every one before.
    pub fn asks_something_new(&self) -> bool {
        let words = |screen: &String| prompt(screen).replace(char::is_numeric, "");
        let mut prompts = self.history.iter().rev().map(words);
        prompts.next().is_some_and(|last| !last.is_empty() && !prompts.contains(&last))
    }

    /// The first words after any part of a move, if they are a complaint.
    pub fn complaint(&self) -> Option<&str> {
        self.screens().iter().map(|screen| first_line(screen)).find(|line| is_complaint(line))
    }

    /// [`Self::text`], with the initial of its colour in the place of each coloured disc.
    pub fn painted(&self) -> String {
        let initial = |colour: Color| match colour {
            Color::Ansi(it) => b"KRGYBMCW"[it as usize % 8],
            Color::Ansi256(it) => b'a' + it.0 % 26,
            Color::Rgb(it) => b'a' + (it.0 / 3 + it.1 / 5 + it.2 / 7) % 26,
        };
        let paint = |(style, text): (Style, String)| match style.get_fg_color() {
            Some(colour) => text.replace(DISCS, &char::from(initial(colour)).to_string()),
            None => text,
        };
        WinconBytes::new().extract_next(self.raw.as_bytes()).map(paint).collect()
    }

    pub fn last_screen(&self) -> &str {
        self.screens().last().map_or("", String::as_str)
    }

    fn listen(&mut self, limit: Duration) -> Result<(), EngineError> {
        let (mut output, mut answered) = (Vec::new(), 0);
        let has_begun = self.earlier > 0;
        for _ in 0..MOST_PAUSES {
            let heard = self.terminal.listen(limit, &mut output);
            let raw = readable(&output);
            let text = anstream::adapter::strip_str(&raw).to_string();
            let answer =
                formality(&text, has_begun).filter(|_| heard.is_ok() && self.ending().is_none());
            // A mapping's `answers` get past the pauses of an opening that is not in English.
            let answer = answer.filter(|_| has_begun || !is_foreign(prompt(&text)));
            // A question that is still the last words has had its answer.
            let Some(answer) = answer.filter(|_| output.len() > answered) else {
                self.history.push(text);
                self.raw += &(raw + "\n");
                return heard;
            };
            self.terminal.type_line(answer);
            output.push(b'\n');
            answered = output.len();
        }
        Err(EngineError::new(Cause::Crash, "the program keeps asking for Enter to be pressed"))
    }
}

fn readable(output: &[u8]) -> String {
    // A cell that was never written to is often printed, and then looks blank.
    let text = String::from_utf8_lossy(output).replace('\0', " ");
    let text = LINE_BREAKS.iter().fold(text, |text, it| text.replace(it, "\n"));
    let is_noise = |line: &str| {
        is_our_doing(line) || line.starts_with("sh: ") && has_any(&plain(line), WINDOWS_COMMANDS)
    };
    text.split_inclusive('\n').filter(|line| !is_noise(line)).collect()
}

pub fn first_line(screen: &str) -> &str {
    screen.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default().trim()
}

/// The last line that has a word.
pub fn prompt(screen: &str) -> &str {
    screen.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default().trim()
}

/// What is typed for a move of this `name`.
pub fn lines(verb: Option<&String>, name: &Value) -> Vec<String> {
    match name {
        Value::Array(parts) => parts.iter().map(word).collect(),
        whole => vec![verb.cloned().into_iter().chain([word(whole)]).join(" ")],
    }
}

pub fn asks_for_a_move(places: &Places, screen: &str) -> bool {
    let words = match places.grid {
        Some(_) => {
            "move cell slot column col row position square spot space box field place placement location coordinate coordinates coord cord turn"
        }
        None => "pit house hole cup bin pocket move cell slot",
    };
    let (asked, count) = (plain(prompt(screen)), places.choices());
    // In any language, as in "1-7" or "entre 1 et 7".
    let numbers = asked.split(' ').filter_map(|it| it.parse::<usize>().ok());
    let has_a_range = numbers.tuple_windows().any(|it| [(1, count), (0, count - 1)].contains(&it));
    has_any(&asked, words) || places.grid.is_some() && has_a_range
}

pub fn asks_yes_or_no(screen: &str) -> bool {
    let asked = plain(prompt(screen));
    letter_for_yes(&asked).is_some() || has_any(&asked, "yes")
}

/// After a move, any question for a yes or no is taken to be about that.
pub fn offers_another_game(screen: &str) -> bool {
    let asked = plain(prompt(screen));
    // Without these, it may be said of an extra turn or after a refusal.
    let is_an_offer =
        has_any(&asked, "press want like would wish type") || screen.contains("again?");
    asks_yes_or_no(screen) || asked.contains(" play again ") && is_an_offer
}

/// As a `plain` question offers it, in `y/n` or the like of another language.
pub fn letter_for_yes(asked: &str) -> Option<&'static str> {
    ["y", "s", "o", "j"].into_iter().find(|letter| asked.contains(&format!(" {letter} n ")))
}

/// What gets past a question that only holds the game up.
fn formality(screen: &str, has_begun: bool) -> Option<&'static str> {
    let asked = plain(prompt(screen));
    let keys = [
        " press enter ",
        " hit enter ",
        " press return ",
        " hit return ",
        " any key ",
        " enter key ",
        " enter to ",
    ];
    // "Type a cell and press Enter" is a question.
    let joints = if asked.starts_with(" type ") { &["and", "then"][..] } else { &["and"] };
    let is_alone = |words: &&str| {
        asked.contains(words) && !joints.iter().any(|it| asked.contains(&format!(" {it}{words}")))
    };
    let is_pause = keys.iter().any(is_alone) || asked.ends_with(" continue ");
    let is_pause = is_pause && (has_begun || !has_any(&asked, "y"));
    if asks_yes_or_no(screen) {
        let offers_help =
            has_begun && has_any(&asked, "hint hints undo debug ai") && !has_any(&asked, "again");
        has_any(&asked, "sure confirm").then_some("y").or(offers_help.then_some("n"))
    } else {
        (is_pause
            && !has_any(
                &asked,
                "pit house hole cup bin pocket number name default many column row position",
            ))
        .then_some("")
    }
}
