//! A class or module as an engine: makes the calls that its mapping names, and reads its signs.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::host::{Called, Host, Leaves, is_under, result_name};
use super::signs::items;
use super::words::{self, Verdict, plain};
use super::{Call, Class, Handover, Places, Sign, filled, refusal, unsupported};
use crate::engine::{Cause, Driver, EngineError, Reply, Request, State};
use crate::run::AFTER_END;
use crate::tool::process::Launch;

/// For a game that lets chance decide who begins.
const MOST_STARTS: usize = 40;

pub struct ClassGame {
    pub mapping: Class,
    pub host: Host,
    places: Places,
    /// As last reported.
    state: State,
    leaves: Leaves,
    opening: Leaves,
    /// What came of each question, by the name of its result.
    answers: BTreeMap<String, Called>,
    is_finished: bool,
    /// For whom the last call was made.
    seat: usize,
    /// The last move, by the project's name for it.
    last: Value,
    pub learns_results: bool,
}

impl ClassGame {
    pub fn new(mapping: &Class, launch: &Launch, places: Places, timeout: Duration) -> Self {
        let (state, leaves, opening, answers, is_finished, seat, last) = Default::default();
        Self {
            mapping: mapping.clone(),
            host: Host::new(launch, timeout),
            places,
            state,
            leaves,
            opening,
            answers,
            is_finished,
            seat,
            last,
            learns_results: mapping.accepts.is_empty(),
        }
    }

    /// Makes a new game from freshly loaded code.
    pub fn open(&mut self) -> Result<Leaves, EngineError> {
        for tries_left in (0..MOST_STARTS).rev() {
            let leaves = self.open_once()?;
            let Class { begins, turn, .. } = &self.mapping;
            // If the second side always begins, that is the project's own mistake.
            let is_second = turn.iter().any(|sign| leaves.get(&sign.at) == Some(&sign.is[1]));
            if begins.iter().all(|sign| sign.holds(&leaves)) && (!is_second || tries_left == 0) {
                return Ok(leaves);
            }
        }
        Err(EngineError::new(Cause::Machine, "no new game is as `begins` in its mapping says"))
    }

    fn open_once(&mut self) -> Result<Leaves, EngineError> {
        self.host.reset()?;
        (self.state, self.answers, self.is_finished, self.seat, self.last) = Default::default();
        let setup = self.mapping.setup.iter().map(|call| (call, "setup"));
        for (call, name) in [(&self.mapping.new, "game")].into_iter().chain(setup) {
            if let Some(error) = self.host.call(call, name)?.raised {
                return Err(crash(&error));
            }
        }
        self.survey("")
    }

    /// Makes `call` for a side and one of the project's own names for a move.
    pub fn call(
        &mut self,
        call: &Call,
        seat: usize,
        pit: &Value,
        name: &str,
    ) -> Result<Called, EngineError> {
        self.hand_to(seat)?;
        if ["legal", "result"].contains(&name) {
            self.hand_over()?;
        }
        if name == "result" {
            self.last = pit.clone();
            if let Some(landing) = self.mapping.landing.clone() {
                let called = self.call(&landing, seat, pit, "landing")?;
                if called.raised.is_some() {
                    return Ok(called);
                }
            }
        }
        let players = self.mapping.players.as_ref().or(self.mapping.marks.as_ref());
        let fill = |argument: &Value| match argument.as_str()? {
            "$pit" | "$cell" => Some(pit.clone()),
            "$row" => Some(pit[0].clone()),
            "$column" => Some(pit.get(1).unwrap_or(pit).clone()),
            "$player" => Some(players?[seat].clone()),
            "$opponent" => Some(players?[1 - seat].clone()),
            _ => None,
        };
        let then = self.mapping.then.clone().filter(|_| name == "result");
        let before = then.as_ref().map(|_| self.host.look()).transpose()?;
        let called = self.host.call(&filled(call, &fill), name)?;
        self.host.peer.log.push(called.printed.as_bytes());
        match then.zip(before).filter(|_| called.raised.is_none()) {
            Some((then, before)) if was_taken(&before, &self.host.look()?) => {
                self.call(&then, seat, pit, "then")
            }
            _ => Ok(called),
        }
    }

    /// Asks the mapping's questions, and looks at all that there is to see.
    pub fn survey(&mut self, printed: &str) -> Result<Leaves, EngineError> {
        self.ask_all(&self.mapping.asks.clone())?;
        self.read_cells()?;
        let mut leaves = self.host.look()?;
        leaves.0.insert("printed".to_owned(), printed.into());
        let answers = self.answers.iter().filter(|(_, called)| !called.printed.is_empty());
        leaves.0.extend(
            answers
                .map(|(name, called)| (format!("{name}.printed"), called.printed.clone().into())),
        );
        Ok(leaves)
    }

    /// Until the board is known, one row and column more than it has, since it may count from 1.
    fn read_cells(&mut self) -> Result<(), EngineError> {
        let Some(call) = self.mapping.read.clone() else { return Ok(()) };
        let side = self.places.shape().into_iter().max().unwrap_or_default();
        for (row, column) in iproduct!(0..=side, 0..=side) {
            let (name, board) = (format!("read.{row}.{column}"), &self.mapping.board);
            if board.is_empty() || board.iter().any(|path| is_under(path, &name)) {
                self.call(&call, self.seat, &json!([row, column]), &name)?;
            }
        }
        Ok(())
    }

    /// A question that raises an exception has no answer, as some do while the game goes on.
    pub fn ask_all(&mut self, calls: &[Call]) -> Result<(), EngineError> {
        for call in calls {
            let called = self.call(call, self.seat, &self.last.clone(), &result_name(call))?;
            self.answers.insert(result_name(call), called);
        }
        Ok(())
    }

    fn hand_to(&mut self, seat: usize) -> Result<(), EngineError> {
        let is_other = std::mem::replace(&mut self.seat, seat) != seat;
        self.mapping
            .pass
            .iter()
            .filter(|_| is_other)
            .try_for_each(|pass| self.host.call(pass, "pass").map(drop))
    }

    fn hand_over(&mut self) -> Result<(), EngineError> {
        let Some(Handover { call, turn }) = &self.mapping.handover else { return Ok(()) };
        let side = &turn.is[self.seat];
        if self.host.look()?.get(&turn.at) != Some(side) {
            // A pass that is made as a move may give a new game.
            let name = if call.first() == self.mapping.play.first() { "result" } else { "pass" };
            self.host.call(&filled(call, &|it| (it == "$player").then(|| side.clone())), name)?;
        }
        Ok(())
    }

    fn mover(&self) -> Option<usize> {
        self.places.seat(self.state.get("turn")?)
    }

    fn start(&mut self) -> Result<Reply, EngineError> {
        self.opening = self.open()?;
        self.read(self.opening.clone(), 0)?;
        Ok(Reply::Done(self.state.clone()))
    }

    fn play(&mut self, by: &Value, choice: &Value) -> Result<Reply, EngineError> {
        let seat = self.places.seat(by).or(self.mover()).unwrap_or_default();
        let Class { names, players, legal, play, .. } = &self.mapping;
        let pit = names.theirs(&self.places, (seat, choice), players.is_some(), &[]);
        let (legal, play) = (legal.clone(), play.clone());
        let refused =
            |message: String, state: &State| Ok(Reply::Refused { message, state: state.clone() });
        if let Some(legal) = &legal {
            let called = self.call(&legal.call, seat, &pit, "legal")?;
            match (called.raised, legal.allows(&self.host.look()?, &pit)) {
                (Some(error), _) if !called.is_deliberate => return Err(crash(&error)),
                (None, true) => {}
                (message, _) => return refused(message.unwrap_or(called.printed), &self.state),
            }
        }
        let called = self.call(&play, seat, &pit, "result")?;
        if let Some(error) = called.raised.as_ref().filter(|_| !called.is_deliberate) {
            return Err(crash(error));
        }
        let (before, mut leaves) =
            (std::mem::take(&mut self.leaves), self.survey(&called.printed)?);
        let is_unmoved =
            self.mapping.board.iter().all(|path| before.cell(path) == leaves.cell(path));
        let is_refused = called.raised.is_some()
            || (is_unmoved || self.is_forfeit(&before, seat, choice))
                && refusal::is_signalled(&self.mapping, &self.opening, &before, &leaves);
        // A mapping by hand need not list them.
        if !is_unmoved && !is_refused && self.learns_results {
            let kinds = refusal::kinds(&before, &leaves).into_iter();
            let new = Vec::from_iter(kinds.filter(|it| !self.mapping.accepts.contains(it)));
            self.mapping.accepts.extend(new);
        }
        let goes_again = self.mapping.again.as_ref().is_some_and(|sign| sign.holds(&leaves));
        let next = if is_refused {
            self.mover().unwrap_or(seat)
        } else if goes_again {
            seat
        } else {
            1 - seat
        };
        let said = leaves
            .get("result")
            .and_then(Value::as_str)
            .filter(|it| !it.starts_with('@'))
            .map(str::to_owned);
        // Its answer to a bad move is not the usual one either, and ends nothing.
        if is_refused && is_unmoved {
            leaves.0.shift_remove("result");
            let ends_in_print = self.mapping.over.iter().any(|sign| sign.path() == "printed");
            if ends_in_print && !words::is_about_the_result(&plain(&called.printed)) {
                leaves.0.insert("printed".to_owned(), before.printed().into());
            }
        }
        self.read(leaves, next)?;
        match is_refused {
            true => refused(called.raised.or(said).unwrap_or(called.printed), &self.state),
            false => Ok(Reply::Done(self.state.clone())),
        }
    }

    /// Whether the board can only have changed as a penalty, since there was nothing to sow.
    fn is_forfeit(&self, before: &Leaves, seat: usize, choice: &Value) -> bool {
        let board = before.board(&self.mapping.board, self.mapping.marks.as_ref());
        let place = self.places.index(choice).zip(board.ok());
        self.places.grid.is_none()
            && place.is_none_or(|(at, board)| self.places.is_void(&board, seat, at))
    }

    /// `next` is to move, unless the game keeps the turn itself.
    fn read(&mut self, mut leaves: Leaves, next: usize) -> Result<(), EngineError> {
        let is_over = self.mapping.is_over(&leaves);
        if is_over && !self.is_finished && !self.mapping.finish.is_empty() {
            self.ask_all(&self.mapping.finish.clone())?;
            leaves = self.survey(leaves.printed())?;
        }
        let Class { over, winner, turn, board: paths, marks, .. } = &self.mapping;
        let verdict = |leaves: &Leaves| Class::verdict(winner.as_ref()?, leaves, self.seat);
        let asked = self
            .answers
            .iter()
            .filter(|(name, _)| winner.iter().any(|sign| is_under(&sign.at, name)));
        // On a grid, it may well refuse to name the winner of a draw.
        let mut failed = asked.filter(|(_, it)| is_over && !(it.is_deliberate && marks.is_some()));
        if let Some(error) = failed.find_map(|(_, it)| it.raised.as_ref()) {
            return Err(crash(error));
        }
        // A result is told once, and a refused move after it does not take it back.
        let earlier = self.state.get("winner").filter(|_| self.is_finished).cloned();
        self.is_finished |= is_over;
        let mut board = leaves.board(paths, marks.as_ref()).map_err(|path| {
            let message = format!("its mapping reads `{path}`, which is no place of a board");
            EngineError::new(Cause::Machine, message)
        })?;
        if self.is_finished && self.places.has_lines() {
            let winner = earlier.iter().find_map(|it| self.places.seat(it));
            leaves.unpaint(&mut board, (&self.opening, paths), winner.unwrap_or(self.seat));
        }
        self.state = self.places.state(&board);
        let kept = |sign: &Sign<[Value; 2]>| {
            sign.is.iter().position(|side| leaves.get(&sign.at) == Some(side))
        };
        // A game that does not say when it is over says nothing by its turn once it may be.
        let is_moot = !self.mapping.tells_the_end() && self.places.may_be_over(&board);
        if self.mapping.tells_the_turn() && !is_moot {
            let next = turn.as_ref().map_or(Some(next), |sign| {
                kept(sign).or(leaves.get(&sign.at).is_none().then_some(next))
            });
            let next = next.filter(|_| !self.is_finished).map(|seat| self.places.side(seat));
            self.state.insert("turn".to_owned(), next.unwrap_or_default());
        }
        if winner.is_some() || over.is_some() && !self.is_finished {
            let result = self
                .is_finished
                .then(|| self.places.winner(verdict(&leaves).unwrap_or(Verdict::Drawn)));
            self.state.insert("winner".to_owned(), earlier.or(result).unwrap_or_default());
        } else if self.is_finished && !self.mapping.tells_the_turn() {
            // Without a turn, only a result can show that it has ended too early.
            let result = self.places.presumed_result(&board, self.seat);
            self.state.extend(result.map(|it| ("winner".to_owned(), self.places.winner(it))));
        }
        if self.mapping.leaves_draws && !self.is_finished && !board.contains(&0) {
            self.state = self.places.state(&board);
        }
        self.leaves = leaves;
        Ok(())
    }

    fn moves(&mut self, pattern: &str) -> Result<Reply, EngineError> {
        let is_stopped_for_it =
            self.mapping.is_a_mere_board() || self.mapping.unchecked.contains(&AFTER_END.name);
        if self.is_finished && is_stopped_for_it {
            return Ok(Reply::Moves(Vec::new()));
        }
        // Afresh, now that it is known who is to move.
        self.hand_to(self.mover().unwrap_or(self.seat))?;
        self.hand_over()?;
        let leaves = self.survey("")?;
        let ours = |name: &Value| {
            let Some(pits) = self.mapping.names.pits() else {
                let is_it = |at: &usize| self.mapping.names.of(&self.places, 0, *at) == *name;
                let at = (0..self.places.choices()).find(is_it);
                return at.map_or_else(|| name.clone(), |at| self.places.choice(at));
            };
            let seat = self.mover().unwrap_or_else(|| usize::from(pits.is_own(1, name)));
            pits.ours(seat, name).map_or_else(|| name.clone(), Value::from)
        };
        let listed = items(&leaves, pattern).map(|name| ours(&name));
        // A square that closes two lines is often listed twice.
        Ok(Reply::Moves(if self.places.grid.is_some() {
            listed.unique().collect()
        } else {
            listed.collect()
        }))
    }
}

/// Whether a move has changed its game, and not said no.
fn was_taken(before: &Leaves, after: &Leaves) -> bool {
    let mut own = after.0.iter().filter(|(path, _)| is_under(path, "game"));
    after.get("result") != Some(&false.into())
        && own.any(|(path, value)| before.get(path) != Some(value))
}

fn crash(error: &str) -> EngineError {
    EngineError::new(Cause::Crash, format!("the engine crashed: {error}"))
}

impl Driver for ClassGame {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        match (unsupported(&self.places, request), request, self.mapping.moves.clone()) {
            (Some(reply), ..) => Ok(reply),
            (_, Request::Start(_), _) => self.start(),
            (_, Request::Move { by, choice }, _) => self.play(by, choice),
            (.., Some(pattern)) => self.moves(&pattern),
            (.., None) => Ok(Reply::Unsupported(request.op().to_owned())),
        }
    }

    fn take_log(&mut self) -> String {
        self.host.peer.log.take()
    }
}
