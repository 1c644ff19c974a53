//! A console program as an engine: types each move, and reads the board, the turn and the result.

use std::time::Duration;

use itertools::Itertools;
use serde_json::Value;

use super::dialogue::{Dialogue, asks_for_a_move, asks_yes_or_no};
use super::words::{self, Verdict, last_named, plain};
use super::{Console, Finale, Places, unsupported};
use crate::engine::{Cause, Driver, EngineError, Reply, Request, State};
use crate::model::word;
use crate::tool::process::{Ending, Launch, Log};

/// Start-up gets this long, or the time for a request if that is more.
const START_LIMIT: Duration = Duration::from_secs(10);

pub struct ConsoleGame {
    /// With its phrases in plain form.
    mapping: Console,
    launch: Launch,
    places: Places,
    timeout: Duration,
    /// `None` once the game is over.
    dialogue: Option<Dialogue>,
    opening: Vec<i64>,
    board: Vec<i64>,
    mover: usize,
    log: Log,
}

impl ConsoleGame {
    pub fn new(mapping: &Console, launch: &Launch, places: Places, timeout: Duration) -> Self {
        let [turn, winner] =
            [&mapping.turn, &mapping.winner].map(|both| both.each_ref().map(|it| plain(it)));
        let (mapping, launch) = (Console { turn, winner, ..mapping.clone() }, launch.clone());
        let (dialogue, opening, board, mover, log) = Default::default();
        Self { mapping, launch, places, timeout, dialogue, opening, board, mover, log }
    }

    fn start(&mut self) -> Result<Reply, EngineError> {
        let Console { answers, board, turn, .. } = &self.mapping;
        self.dialogue = None;
        let begins = |it: &Dialogue| last_named(&plain(it.last_screen()), turn) != Some(1);
        let limit = self.timeout.max(START_LIMIT);
        let dialogue = Dialogue::open_until(&self.launch, answers, limit, begins)?;
        self.log.push(dialogue.text().as_bytes());
        let Some((opening, _)) = board.read(&dialogue.text(), &self.places.names()) else {
            let message =
                "after its `answers`, the program shows no board like that of its mapping";
            return Err(EngineError::new(Cause::Machine, message));
        };
        (self.board, self.opening, self.mover) = (opening.clone(), opening, 0);
        self.dialogue = Some(dialogue);
        Ok(Reply::Done(self.state()))
    }

    fn play(&mut self, by: &Value, choice: &Value) -> Result<Reply, EngineError> {
        if self.dialogue.is_some() && self.places.seat(by).is_some_and(|seat| seat != self.mover) {
            return Ok(Reply::Unsupported("out-of-turn".to_owned()));
        }
        let Some(mut dialogue) = self.dialogue.take() else {
            return Ok(Reply::Unsupported("after-end".to_owned()));
        };
        let Console { pits, reserved, board, turn, winner, verb, rotates, .. } = &self.mapping;
        let typed = choice
            .as_i64()
            .map_or_else(|| choice.clone(), |pit| pits.theirs(self.mover, pit, true, reserved));
        let typed = verb.iter().cloned().chain([word(&typed)]).join(" ");
        let heard = dialogue.say(&typed, self.timeout);
        let text = dialogue.text();
        self.log.push(format!("> {typed}\n{text}").as_bytes());
        heard?;

        let shown = board.read(&text, &self.places.names()).map(|(numbers, _)| numbers);
        // What is said of winning in the middle of a game is followed by the next prompt.
        let is_final = |(line, _): &(usize, Verdict)| {
            let rest = Vec::from_iter(text.lines().skip(line + 1)).join("\n");
            let goes_on = last_named(&plain(&rest), turn).is_some() || asks_for_a_move(&rest);
            let begins_again = shown.as_ref() == Some(&self.opening) && self.board != self.opening;
            dialogue.ending().is_some() || !goes_on || begins_again
        };
        let is_failure = |ending: &Ending| match ending {
            Ending::Exited(0) => false,
            // Many a `main` returns whatever comes to hand.
            Ending::Exited(_) => {
                words::has_any(&plain(&text), "error exception traceback panicked")
            }
            _ => true,
        };
        match (words::verdict(&text, winner).filter(is_final), dialogue.ending()) {
            (None, None) if !asks_yes_or_no(&text) => {}
            (None, Some(ending)) if is_failure(ending) => {
                return Err(EngineError::new(Cause::Crash, format!("the program {ending}")));
            }
            (verdict, _) => return Ok(self.finish(&text, verdict, choice)),
        }
        let next = last_named(&plain(&text), turn).unwrap_or(self.mover);
        let shown = shown.map(|seen| self.places.as_seen(&seen, *rotates && next == 1));
        let is_unmoved = shown.as_ref().is_none_or(|shown| *shown == self.board);
        let is_refused =
            is_unmoved && (next == self.mover || words::is_complaint(first_line(&text)));
        self.board = shown.unwrap_or_else(|| self.board.clone());
        (self.mover, self.dialogue) = (next, Some(dialogue));
        let (state, message) = (self.state(), first_line(&text).to_owned());
        Ok(if is_refused { Reply::Refused { message, state } } else { Reply::Done(state) })
    }

    fn state(&self) -> State {
        let mut state = self.places.state(&self.board);
        state.extend([
            ("turn".to_owned(), self.places.side(self.mover)),
            ("winner".to_owned(), Value::Null),
        ]);
        state
    }

    /// Reports only what the program has shown of the last position.
    fn finish(&self, text: &str, verdict: Option<(usize, Verdict)>, choice: &Value) -> Reply {
        let (names, total) = (self.places.names(), self.opening.iter().sum::<i64>());
        let mut shown = self.mapping.board.read(text, &names);
        // It may have begun the next game by itself.
        if let Some((_, lines)) = shown.take_if(|(numbers, _)| *numbers == self.opening) {
            let earlier = Vec::from_iter(text.lines().take(lines.start)).join("\n");
            shown = self.mapping.board.read(&earlier, &names);
        }
        let after_board = shown.as_ref().map_or(0, |(_, lines)| lines.end);
        let scores =
            words::scores(&Vec::from_iter(text.lines().skip(after_board)).join("\n"), total);
        // Whichever way round it is drawn, a swept board has the scores in its stores.
        let stores =
            shown.as_ref().map(|(board, _)| [0, 1].map(|seat| board[self.places.store(seat)]));
        let scores = scores.or(stores.filter(|[south, north]| south + north == total));
        let is_miscounted = |board: &[i64]| {
            board.iter().sum::<i64>() != total && self.board.iter().sum::<i64>() == total
        };
        let mut state = match (self.mapping.ending, shown, scores.zip(verdict)) {
            (ending, Some((board, _)), _) if ending == Finale::Board || is_miscounted(&board) => {
                self.places.state(&board)
            }
            (Finale::Board | Finale::Scores, _, Some(([one, other], (_, verdict)))) => {
                let mut stores = [one.max(other), one.min(other)];
                stores.rotate_left(usize::from(verdict == Verdict::Won(1)));
                self.places.stores(stores)
            }
            _ => State::new(),
        };
        state.insert("turn".to_owned(), Value::Null);
        state
            .extend(verdict.map(|(_, verdict)| ("winner".to_owned(), self.places.winner(verdict))));
        let row = self.places.row(&self.board, self.mover);
        let seeds = choice.as_u64().and_then(|pit| row.get((pit as usize).checked_sub(1)?));
        match seeds.is_none_or(|seeds| *seeds == 0) && words::is_complaint(text) {
            true => Reply::Refused { message: first_line(text).to_owned(), state },
            false => Reply::Done(state),
        }
    }
}

fn first_line(text: &str) -> &str {
    text.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default().trim()
}

impl Driver for ConsoleGame {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.log = Log::default();
        match (unsupported(&self.places, request), request) {
            (Some(reply), _) => Ok(reply),
            (_, Request::Start(_)) => self.start(),
            (_, Request::Move { by, choice }) => self.play(by, choice),
            _ => Ok(Reply::Unsupported(request.op().to_owned())),
        }
    }

    fn take_log(&mut self) -> String {
        self.log.take()
    }
}
