//! One run of a console program, as plain text that answers each line that is typed.

use std::time::{Duration, SystemTime};

use super::words::{has_any, plain};
use crate::engine::{Cause, EngineError};
use crate::tool::process::{Ending, Launch, Terminal};

/// "Press Enter", in a row.
const MOST_PAUSES: usize = 12;
/// Starts in a row in which the other side began: before the clock is waited for, and in all.
const UNLUCKY_STARTS: [usize; 2] = [5, 25];
/// Each of these begins a line: a carriage return, and two ways to clear the screen.
const LINE_BREAKS: [&str; 4] = ["\r\n", "\r", "\x1b[2J", "\x1b[H"];

pub struct Dialogue {
    terminal: Terminal,
    /// Up to each time that it waited, since the last [`Self::say`].
    pub screens: Vec<String>,
}

impl Dialogue {
    /// Starts the program, and gives these answers for as long as it runs.
    pub fn open(launch: &Launch, answers: &[String], limit: Duration) -> Result<Self, EngineError> {
        let mut dialogue = Self {
            terminal: Terminal::start(&launch.clone().without_pauses())?,
            screens: Vec::new(),
        };
        dialogue.listen(limit)?;
        for answer in answers {
            dialogue.terminal.type_line(answer);
            dialogue.listen(limit)?;
        }
        Ok(dialogue)
    }

    /// [`Self::open`] until `is_wanted`, for a program that lets chance decide who begins.
    pub fn open_until(
        launch: &Launch,
        answers: &[String],
        limit: Duration,
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Result<Self, EngineError> {
        for tried in 1..=UNLUCKY_STARTS[1] {
            let dialogue = Self::open(launch, answers, limit)?;
            if is_wanted(&dialogue) || dialogue.ending().is_some() {
                return Ok(dialogue);
            }
            // Chance that is seeded with the time changes with the next second.
            if tried >= UNLUCKY_STARTS[0] {
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
                std::thread::sleep(Duration::from_millis(1010 - u64::from(now.subsec_millis())));
            }
        }
        Err(EngineError::new(Cause::Machine, "the program never begins as its mapping expects"))
    }

    pub fn say(&mut self, line: &str, limit: Duration) -> Result<(), EngineError> {
        self.screens.clear();
        self.terminal.type_line(line);
        self.listen(limit)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.terminal.ending.as_ref()
    }

    pub fn text(&self) -> String {
        self.screens.join("\n")
    }

    pub fn last_screen(&self) -> &str {
        self.screens.last().map_or("", String::as_str)
    }

    fn listen(&mut self, limit: Duration) -> Result<(), EngineError> {
        let (mut output, mut answered) = (Vec::new(), 0);
        for _ in 0..MOST_PAUSES {
            let heard = self.terminal.listen(limit, &mut output);
            let text = LINE_BREAKS
                .iter()
                .fold(String::from_utf8_lossy(&output).into_owned(), |text, it| {
                    text.replace(it, "\n")
                });
            let text = anstream::adapter::strip_str(&text).to_string();
            let answer = formality(&text).filter(|_| heard.is_ok() && self.ending().is_none());
            // A question that is still the last words has had its answer.
            let Some(answer) = answer.filter(|_| output.len() > answered) else {
                self.screens.push(text);
                return heard;
            };
            self.terminal.type_line(answer);
            output.push(b'\n');
            answered = output.len();
        }
        Err(EngineError::new(Cause::Crash, "the program keeps asking for Enter to be pressed"))
    }
}

/// The last line that has a word.
pub fn prompt(screen: &str) -> &str {
    screen.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default().trim()
}

/// Whether `screen` ends in a request for a pit.
pub fn asks_for_a_move(screen: &str) -> bool {
    has_any(&plain(prompt(screen)), "pit house hole cup bin pocket move cell slot")
}

pub fn asks_yes_or_no(screen: &str) -> bool {
    let asked = plain(prompt(screen));
    asked.contains(" y n ") || has_any(&asked, "yes")
}

/// What gets past a question that only holds the game up.
fn formality(screen: &str) -> Option<&'static str> {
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
    let is_pause = keys.iter().any(|words| asked.contains(words)) || asked.ends_with(" continue ");
    if asks_yes_or_no(screen) {
        has_any(&asked, "sure confirm").then_some("y")
    } else {
        (is_pause && !has_any(&asked, "pit house hole cup bin pocket number name default many"))
            .then_some("")
    }
}
