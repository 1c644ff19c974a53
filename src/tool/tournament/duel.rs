//! One game between two bots, with the reference engine as the judge of every move.

use fastrand::Rng;
use serde::Serialize;
use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::base::text::{one_line, shorten};
use crate::engine::{self, Cause, Driver, EngineError, Exchange, Reply, Request};
use crate::model::word;
use crate::run::{NoAnswer, Referee, RunConfig};
use crate::scenario::Step;

const MOST_LOG: usize = 2000;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// By the rules of the game.
    Finished,
    MoveLimit,
    IllegalMove,
    /// Or a reply that cannot be read, or a refusal of the game so far.
    Crash,
    /// It lacks an operation that a bot needs.
    Unsupported,
    Timeout,
}

pub struct GameResult {
    /// 0 for the bot that moves first, 1 for the other, `None` for a draw.
    pub winner: Option<usize>,
    pub ending: Ending,
    /// What the loser did, if it lost other than by the rules.
    pub message: String,
    /// What it printed.
    pub log: String,
}

pub struct Duel<'a> {
    referee: Referee<'a>,
    /// The values of `turn`, in the order in which they first came up.
    sides: Vec<Value>,
}

struct Seat {
    bot: Box<dyn Driver>,
    /// How much of the game it has been told. `None` for as long as it can be told positions.
    told: Option<usize>,
}

impl<'a> Duel<'a> {
    pub fn new(config: &'a RunConfig) -> Result<Self> {
        let mut duel = Self { referee: Referee::new(config)?, sides: Vec::new() };
        duel.advance(config.game.schema().usual_start())?;
        if duel.sides.is_empty() {
            let name = config.game.name();
            return Err(if config.game.schema().is_free() {
                Error::new(format!("the reference for {name} does not say whose turn it is"))
                    .help("a tournament needs `turn` and `winner` in its states")
            } else {
                Error::new(format!("{name} has no turns and no choices, so bots cannot compete"))
                    .help("choose another game with `--game`")
            });
        }
        Ok(duel)
    }

    /// Up to `length` random moves, after which the game still goes on.
    pub fn opening(mut self, length: usize, random: &mut Rng) -> Result<Vec<Value>> {
        let mut moves = Vec::new();
        let mut legal = self.legal_moves()?;
        while moves.len() < length {
            let Some(choice) = random.choice(legal) else { break };
            self.make(choice.clone())?;
            legal = self.legal_moves()?;
            moves.extend((!legal.is_empty()).then_some(choice));
        }
        Ok(moves)
    }

    /// An error is never a bot's fault.
    pub fn play(
        &mut self,
        bots: [Box<dyn Driver>; 2],
        opening: &[Value],
        most_moves: usize,
    ) -> Result<GameResult> {
        opening.iter().take(most_moves).try_for_each(|choice| self.make(choice.clone()))?;
        let told = self.referee.config.waives("set").then_some(0);
        let mut seats = bots.map(|bot| Seat { bot, told });
        loop {
            let legal = self.legal_moves()?;
            if legal.is_empty() {
                return Ok(GameResult::new(self.winner()?, Ending::Finished));
            } else if self.moves() >= most_moves {
                return Ok(GameResult::new(None, Ending::MoveLimit));
            }
            let mover = self.sides.iter().position(|side| *side == self.turn()).unwrap_or(0);
            let (ending, message) = match self.choice_of(&mut seats[mover]) {
                Ok(choice) if legal.contains(&choice) => {
                    self.make(choice)?;
                    continue;
                }
                Ok(choice) => {
                    // As JSON, so that `3` and `"3"` never read alike.
                    let choice = shorten(&choice.to_string(), 80);
                    (Ending::IllegalMove, format!("it chose {choice}, which is not a legal move"))
                }
                Err(NoAnswer::Lacks(what)) => {
                    let needs = "`choose`, and `set` or else `start` and `move`";
                    (Ending::Unsupported, format!("it lacks `{what}`: a bot needs {needs}"))
                }
                Err(NoAnswer::Broke(EngineError { cause, message })) => match cause {
                    Cause::Machine => return Err(Error::new(message)),
                    Cause::Timeout => (Ending::Timeout, message),
                    _ => (Ending::Crash, message),
                },
            };
            let message = shorten(&one_line(&message), 300);
            let log = shorten(seats[mover].bot.take_log().trim_end(), MOST_LOG);
            return Ok(GameResult { winner: Some(1 - mover), ending, message, log });
        }
    }

    /// The start and every move, with the referee's replies.
    pub fn game(&self) -> &[Exchange] {
        &self.referee.game
    }

    pub fn moves(&self) -> usize {
        self.referee.game.len() - 1
    }

    /// The game so far as a scenario, which checks the position that it has reached.
    pub fn steps(&self) -> Vec<Step> {
        let step = |exchange: &Exchange| match exchange.request.clone() {
            Request::Move { choice, .. } => Step::new(Request::Move { by: Value::Null, choice }),
            start => Step::new(start),
        };
        let mut steps: Vec<_> = self.referee.game.iter().map(step).collect();
        if let Some(last) = steps.last_mut() {
            last.then.clone_from(&self.referee.position);
        }
        steps
    }

    fn turn(&self) -> Value {
        engine::turn(&self.referee.position)
    }

    fn winner(&self) -> Result<Option<usize>> {
        let winner =
            self.referee.position.get("winner").ok_or_else(|| faulty("it reports no `winner`"))?;
        match self.sides.iter().position(|side| side == winner) {
            Some(seat) => Ok(Some(seat)),
            None if winner.is_null() || winner == "draw" => Ok(None),
            // The second side has won without ever being to move.
            None if self.sides.len() == 1 => Ok(Some(1)),
            None => Err(faulty(format!("its winner {} is no side, nor `draw`", word(winner)))),
        }
    }

    fn legal_moves(&mut self) -> Result<Vec<Value>> {
        if engine::has_winner(&self.referee.position) || self.turn().is_null() {
            return Ok(Vec::new());
        }
        self.referee.legal_moves().map_err(silent)
    }

    fn make(&mut self, choice: Value) -> Result<()> {
        self.advance(Request::Move { by: self.turn(), choice })
    }

    fn advance(&mut self, request: Request) -> Result<()> {
        let op = request.op();
        if !matches!(self.referee.play(request).map_err(silent)?, Reply::Done(_)) {
            return Err(faulty(format!("it refused a `{op}` that should be legal")));
        }
        let turn = self.turn();
        if !turn.is_null() && !self.sides.contains(&turn) {
            self.sides.push(turn);
        }
        if self.sides.len() > 2 { Err(faulty("its game has more than two sides")) } else { Ok(()) }
    }

    /// Brings the bot up to date, with the position or else with the moves, and asks it.
    fn choice_of(&self, Seat { bot, told }: &mut Seat) -> Result<Value, NoAnswer> {
        if told.is_none() {
            match bot.ask(&Request::Set(self.referee.position.clone())).map_err(NoAnswer::Broke)? {
                Reply::Unsupported(_) => *told = Some(0),
                reply => accepted(reply, "the position")?,
            }
        }
        if let Some(told) = told {
            for Exchange { request, .. } in &self.referee.game[*told..] {
                accepted(
                    bot.ask(request).map_err(NoAnswer::Broke)?,
                    &format!("a legal `{}`", request.op()),
                )?;
            }
            *told = self.referee.game.len();
        }
        match self.referee.config.ask(&mut **bot, &Request::Choose).map_err(NoAnswer::Broke)? {
            Reply::Chosen(choice) => Ok(choice),
            _ => Err(NoAnswer::Lacks("choose".to_owned())),
        }
    }
}

impl GameResult {
    fn new(winner: Option<usize>, ending: Ending) -> Self {
        Self { winner, ending, message: String::new(), log: String::new() }
    }
}

fn accepted(reply: Reply, what: &str) -> Result<(), NoAnswer> {
    match reply {
        Reply::Done(_) => Ok(()),
        Reply::Unsupported(lacking) => Err(NoAnswer::Lacks(lacking)),
        _ => Err(NoAnswer::Broke(EngineError::new(Cause::BadReply, format!("it refused {what}")))),
    }
}

fn faulty(why: impl std::fmt::Display) -> Error {
    Error::new(format!("the reference cannot referee: {why}"))
}

fn silent(why: NoAnswer) -> Error {
    match why {
        NoAnswer::Lacks(what) => faulty(format!("it lacks `{what}`")),
        NoAnswer::Broke(error) => faulty(error.message),
    }
}
