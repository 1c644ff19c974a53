//! A console program as an engine: types each move, and reads the board, the turn and the result.

use std::time::Duration;

use itertools::iproduct;
use serde_json::Value;

use super::dialogue::{Dialogue, asks_for_a_move, first_line, lines, offers_another_game, prompt};
use super::places::pieces;
use super::words::{self, Verdict, last_named, plain};
use super::{Console, Finale, Picture, Places, Shown, unsupported};
use crate::engine::{Cause, Driver, EngineError, Reply, Request, State};
use crate::tool::process::{Ending, Launch, Log, START_LIMIT};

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
    /// What was typed for each move of this game, and the prompt after the last.
    played: Vec<Vec<String>>,
    asked: String,
    /// Whether it may be waiting for the second half of a move that it has refused.
    is_astray: bool,
    has_drawn: bool,
    log: Log,
}

fn no_board() -> EngineError {
    let message = "after its `answers`, the program shows no board like that of its mapping";
    EngineError::new(Cause::Machine, message)
}

impl Console {
    pub fn tells_the_turn(&self) -> bool {
        self.turn.is_some() || self.alternates
    }
}

impl ConsoleGame {
    pub fn new(mapping: &Console, launch: &Launch, places: Places, timeout: Duration) -> Self {
        let both = |both: &[String; 2]| both.each_ref().map(|it| plain(it));
        let (turn, winner) = (mapping.turn.as_ref().map(both), both(&mapping.winner));
        let stuck = mapping.stuck.as_deref().map(plain);
        let (mapping, launch) =
            (Console { turn, winner, stuck, ..mapping.clone() }, launch.clone());
        let (dialogue, opening, board, mover, played, asked, is_astray, has_drawn, log) =
            Default::default();
        Self {
            mapping,
            launch,
            places,
            timeout,
            dialogue,
            opening,
            board,
            mover,
            played,
            asked,
            is_astray,
            has_drawn,
            log,
        }
    }

    fn named(&self, text: &str) -> Option<usize> {
        let (Console { turn, stuck, pass, .. }, text) = (&self.mapping, plain(text));
        let (turn, stuck) = (turn.as_ref()?, stuck.as_ref().filter(|_| pass.is_none()));
        let named = last_named(&text, turn)?;
        let is_passed_over =
            stuck.is_some_and(|words| text.rfind(words) > text.rfind(&turn[named]));
        Some(named ^ usize::from(is_passed_over))
    }

    fn shown(&self, dialogue: &Dialogue) -> Option<Vec<i64>> {
        match &self.mapping.board {
            Shown::Numbers(it) => Some(it.read(&dialogue.text(), &self.places.names())?.0),
            Shown::Marks(it) => Some(it.read(dialogue, self.places.shape())?.board),
        }
    }

    fn open(&self) -> Result<Dialogue, EngineError> {
        let begins = |it: &Dialogue| {
            // It may be a row of the board, whose hints are no words.
            let text = it.text().to_lowercase();
            let is_said = |line: &str| text.contains(&line.to_lowercase());
            let mut lines = self.mapping.begins.iter().flat_map(|it| it.lines());
            self.named(it.last_screen()) != Some(1) && lines.all(is_said)
        };
        let limit = self.timeout.max(START_LIMIT);
        Dialogue::open_until(&self.launch, &self.mapping.answers, limit, begins)
    }

    /// Another run of the program, with the moves of this game made.
    fn replay(&self) -> Result<Dialogue, EngineError> {
        let mut dialogue = self.open()?;
        dialogue.say(&self.played.concat(), self.timeout)?;
        Ok(dialogue)
    }

    fn start(&mut self) -> Result<Reply, EngineError> {
        self.dialogue = None;
        let dialogue = self.open()?;
        self.log.push(dialogue.text().as_bytes());
        let shown = self.shown(&dialogue);
        self.has_drawn |= shown.is_some();
        // A grid may begin with no board or with an example, and a wrong start shows after a move.
        let opening = self.places.grid.map(|_| self.places.opening.clone());
        self.opening = opening.or(shown).ok_or_else(no_board)?;
        (self.board, self.asked) = (self.opening.clone(), prompt(dialogue.last_screen()).into());
        (self.mover, self.played, self.is_astray) = Default::default();
        self.dialogue = Some(dialogue);
        Ok(Reply::Done(self.state()))
    }

    fn play(&mut self, by: &Value, choice: &Value) -> Result<Reply, EngineError> {
        let Some(mut dialogue) = self.dialogue.take() else {
            return Ok(Reply::Unsupported("after-end".to_owned()));
        };
        let Console { names, reserved, verb, .. } = &self.mapping;
        let seat = self.places.seat(by).unwrap_or(self.mover);
        if seat != self.mover && self.mapping.tells_the_turn() {
            self.dialogue = Some(dialogue);
            return Ok(Reply::Unsupported("out-of-turn".to_owned()));
        }
        self.mover = seat;
        if std::mem::take(&mut self.is_astray) {
            dialogue = self.replay()?;
        }
        let mut typed =
            lines(verb.as_ref(), &names.theirs(&self.places, (seat, choice), true, reserved));
        // After a row that it has turned down, the column would answer some other question.
        let is_turned_down = |screen: &str| {
            self.places.index(choice).is_none()
                && first_line(screen) != prompt(screen)
                && words::is_complaint(first_line(screen))
        };
        let parts = typed.len();
        let heard = dialogue
            .say_until(&typed, self.timeout, is_turned_down)
            .and_then(|()| self.pass(&mut dialogue, &mut typed))
            .and_then(|()| self.resume(&mut dialogue));
        let text = dialogue.text();
        self.log.push(format!("> {}\n{text}", typed.join("\n> ")).as_bytes());
        heard?;

        let shown = self.shown(&dialogue);
        let verdict = self.verdict(&dialogue, shown.as_ref(), &typed);
        if let Some(why) = self.breakdown(&dialogue, choice).filter(|_| verdict.is_none()) {
            return Err(EngineError::new(Cause::Crash, why));
        }
        if verdict.is_some()
            || dialogue.ending().is_some()
            || self.has_left_the_game(&dialogue, choice)
        {
            return Ok(self.finish(&dialogue, verdict, choice));
        }
        self.has_drawn |= shown.is_some();
        if !self.has_drawn && self.places.index(choice).is_some() && !words::is_complaint(&text) {
            return Err(no_board());
        }
        let reply = self.go_on(&dialogue, shown, choice, typed, parts);
        self.dialogue = Some(dialogue);
        Ok(reply)
    }

    /// What is wrong with a program that has stopped without a result.
    fn breakdown(&self, dialogue: &Dialogue, choice: &Value) -> Option<String> {
        let (ending, text) = (dialogue.ending()?, dialogue.text());
        let has_failed = match ending {
            Ending::Exited(0) => false,
            // Many a `main` returns whatever comes to hand.
            Ending::Exited(_) => {
                words::has_any(&plain(&text), "error exception traceback panicked")
            }
            _ => true,
        };
        if has_failed {
            let crash = words::crash(&text).map(|it| format!("crashed: {it}"));
            return Some(format!("the program {}", crash.unwrap_or_else(|| ending.to_string())));
        }
        (self.is_void(choice) && !self.mapping.tells_the_turn())
            .then(|| "the program stopped, and must ask for another move".to_owned())
    }

    /// Reads a move after which the game goes on. Of what was `typed`, so many `parts` were the move.
    fn go_on(
        &mut self,
        dialogue: &Dialogue,
        shown: Option<Vec<i64>>,
        choice: &Value,
        typed: Vec<String>,
        parts: usize,
    ) -> Reply {
        let (Console { turn, verb, rotates, .. }, seat) = (&self.mapping, self.mover);
        let text = dialogue.text();
        let named = self.named(&text).unwrap_or(seat);
        let shown = shown.map(|seen| self.places.as_seen(&seen, *rotates && named == 1));
        let is_redrawn = shown.is_some();
        let is_unmoved = shown.as_ref().is_none_or(|shown| *shown == self.board);
        let complaint = is_unmoved.then(|| dialogue.complaint()).flatten();
        // Whatever it has said, a move on a grid that leaves its cell empty or turns no disc was not made.
        let target = self.places.grid.and(self.places.index(choice));
        let must_show =
            self.places.begins_with_pieces() || target.is_some_and(|at| self.board[at] == 0);
        let is_refused =
            is_unmoved && (named == seat || is_redrawn && must_show) || complaint.is_some();
        self.mover = if turn.is_none() && !is_refused { 1 - seat } else { named };
        self.board = shown.unwrap_or_else(|| self.board.clone());
        let asked = prompt(dialogue.last_screen()).to_owned();
        if is_refused {
            let is_pair = typed.len() > 1 || verb.is_none() && typed[0].contains(' ');
            let is_off_the_board = self.places.index(choice).is_none()
                && is_pair
                && (asked != self.asked || !is_redrawn);
            let repeats_a_part = match dialogue.screens() {
                all @ [.., before, _] if all.len() == parts => {
                    asked != self.asked && prompt(before) == asked
                }
                _ => false,
            };
            self.is_astray = named == seat && (is_off_the_board || repeats_a_part);
        } else {
            self.asked = asked;
            self.played.push(typed);
        }
        let message = complaint.unwrap_or(first_line(&text)).to_owned();
        let state = self.state();
        if is_refused { Reply::Refused { message, state } } else { Reply::Done(state) }
    }

    /// For a program that waits after a move, and has named no result that we know.
    fn has_left_the_game(&self, dialogue: &Dialogue, choice: &Value) -> bool {
        let text = dialogue.text();
        let fills_the_board = self.places.has_lines() && !self.has_room() && !self.is_void(choice);
        offers_another_game(&text)
            || plain(prompt(&text)) == " game over "
            || fills_the_board && !self.wants_a_move(&text) && dialogue.asks_something_new()
    }

    fn wants_a_move(&self, text: &str) -> bool {
        self.named(text).is_some() || asks_for_a_move(&self.places, text)
    }

    /// Whether a cell is still empty after one more move.
    fn has_room(&self) -> bool {
        pieces(&self.board) + 1 < self.board.len()
    }

    fn is_void(&self, choice: &Value) -> bool {
        self.places.index(choice).is_none_or(|at| self.places.is_void(&self.board, self.mover, at))
    }

    /// Types a pass for each side that is stuck, and adds those to `typed`.
    fn pass(&self, dialogue: &mut Dialogue, typed: &mut Vec<String>) -> Result<(), EngineError> {
        for (line, seat) in iproduct!(&self.mapping.pass, [1 - self.mover, self.mover]) {
            let (shown, screen) = (self.shown(dialogue), dialogue.last_screen());
            let is_stuck = match &self.mapping.stuck {
                Some(words) => plain(screen).contains(words),
                None => {
                    shown.iter().any(|board| self.places.open_moves(board, seat).is_empty())
                        && !words::is_about_the_result(&plain(screen))
                }
            };
            if !is_stuck || dialogue.ending().is_some() || shown.as_ref() == Some(&self.board) {
                break;
            }
            for part in line.split(';') {
                typed.push(part.to_owned());
                dialogue.add(part, self.timeout)?;
            }
        }
        Ok(())
    }

    fn resume(&self, dialogue: &mut Dialogue) -> Result<(), EngineError> {
        let Some(line) = &self.mapping.resume else { return Ok(()) };
        let is_held_up = dialogue.ending().is_none()
            && prompt(dialogue.last_screen()) != self.asked
            && self.shown(dialogue).is_none_or(|board| board == self.board);
        if is_held_up { dialogue.add(line, self.timeout) } else { Ok(()) }
    }

    /// What is said of winning in the middle of a game is followed by the next prompt, and is none.
    fn verdict(
        &self,
        dialogue: &Dialogue,
        shown: Option<&Vec<i64>>,
        typed: &[String],
    ) -> Option<Verdict> {
        let (text, labels) = (dialogue.text(), &self.mapping.winner);
        let (line, verdict) = match &self.mapping.results {
            Some(phrases) => words::known_verdict(&text, phrases)?,
            None => words::verdict(&text, labels)
                .map(|(line, it)| (line, it.of_mover(labels, self.mover)))?,
        };
        // A win that fills the board may be called a tie first. A line with a number is a tally.
        let earlier = text.lines().take(line).filter(|it| !it.trim().is_empty()).last();
        let earlier = earlier.filter(|it| !it.contains(char::is_numeric));
        let is_also_a_tie = self.places.has_lines()
            && !self.has_room()
            && earlier.and_then(|it| words::verdict(it, labels)) == Some((0, Verdict::Drawn));
        let verdict = if is_also_a_tie { Verdict::Drawn } else { verdict };
        let rest = Vec::from_iter(text.lines().skip(line + 1)).join("\n");
        let goes_on = self.wants_a_move(&rest);
        let begins_again = match &self.mapping.board {
            Shown::Numbers(_) => shown == Some(&self.opening),
            Shown::Marks(it) => {
                let last = it.sightings(dialogue, self.places.shape()).pop();
                let offers =
                    [" new game ", " play again "].iter().any(|it| plain(&rest).contains(it));
                offers
                    || offers_another_game(&text)
                    || last.is_some_and(|it| it.board == self.opening)
            }
        };
        let is_final =
            dialogue.ending().is_some() || !goes_on || begins_again && self.board != self.opening;
        (is_final || self.places.has_lines() && self.begins_in_silence(typed)).then_some(verdict)
    }

    /// Whether the move that was just `typed`, if made once more, is the first of a new game.
    fn begins_in_silence(&self, typed: &[String]) -> bool {
        let shown_again = || {
            let mut dialogue = self.replay().ok()?;
            (0..2).try_for_each(|_| dialogue.say(typed, self.timeout)).ok()?;
            self.shown(&dialogue)
        };
        pieces(&self.board) > 0 && shown_again().is_some_and(|it| pieces(&it) == 1)
    }

    fn state(&self) -> State {
        let mut state = self.places.state(&self.board);
        let turn = self.mapping.tells_the_turn().then(|| self.places.side(self.mover));
        state.extend(turn.map(|side| ("turn".to_owned(), side)));
        state.insert("winner".to_owned(), Value::Null);
        state
    }

    /// Reports only what the program has shown of the last position.
    fn finish(&self, dialogue: &Dialogue, verdict: Option<Verdict>, choice: &Value) -> Reply {
        let text = &dialogue.text();
        let mut state = match &self.mapping.board {
            Shown::Numbers(picture) => self.last_numbers(picture, text, verdict),
            // The last move may go undrawn, and a winning line be drawn in a way of its own.
            Shown::Marks(drawing) => {
                // Some go on to draw the pieces sorted by colour.
                let is_next = |board: &[i64]| {
                    pieces(board) > pieces(&self.board)
                        && board.iter().zip(&self.board).all(|(now, was)| *now > 0 || *was == 0)
                };
                let all = drawing.sightings(dialogue, self.places.shape()).into_iter();
                let mut all = all.filter(|it| it.strange == 0 && is_next(&it.board));
                // A disc may be drawn as it falls.
                let seen = if self.places.drops() { all.next_back() } else { all.next() };
                seen.map(|it| self.places.state(&it.board)).unwrap_or_default()
            }
        };
        state.extend(self.mapping.tells_the_turn().then(|| ("turn".to_owned(), Value::Null)));
        let is_refused = self.is_void(choice) && (words::is_complaint(text) || verdict.is_none());
        // Without a turn, only a result can show that it has stopped.
        let is_mute = !self.mapping.tells_the_turn() && !words::is_about_the_result(&plain(text));
        // One that names no winner has stopped for the mover, unless the board is full.
        let verdict = match &self.mapping.results {
            Some([one, other, _]) if one == other => None,
            None if self.mapping.winner.iter().all(|it| it.trim().is_empty()) => {
                verdict.or(self.has_room().then_some(Verdict::Won(self.mover)))
            }
            _ => verdict.or(is_mute.then_some(Verdict::Drawn)),
        };
        state.extend(verdict.map(|verdict| ("winner".to_owned(), self.places.winner(verdict))));
        match is_refused {
            true => Reply::Refused { message: first_line(text).to_owned(), state },
            false => Reply::Done(state),
        }
    }

    fn last_numbers(&self, picture: &Picture, text: &str, verdict: Option<Verdict>) -> State {
        let (names, total) = (self.places.names(), self.opening.iter().sum::<i64>());
        let mut shown = picture.read(text, &names);
        // It may have begun the next game by itself.
        if let Some((_, lines)) = shown.take_if(|(numbers, _)| *numbers == self.opening) {
            let earlier = Vec::from_iter(text.lines().take(lines.start)).join("\n");
            shown = picture.read(&earlier, &names);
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
        match (self.mapping.ending.unwrap_or(Finale::Scores), shown, scores.zip(verdict)) {
            (ending, Some((board, _)), _) if ending == Finale::Board || is_miscounted(&board) => {
                self.places.state(&board)
            }
            (Finale::Board | Finale::Scores, _, Some(([one, other], verdict))) => {
                let mut stores = [one.max(other), one.min(other)];
                stores.rotate_left(usize::from(verdict == Verdict::Won(1)));
                self.places.stores(stores)
            }
            _ => State::new(),
        }
    }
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
