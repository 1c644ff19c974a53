//! Tests an adapter and not the rules: whatever a wrong rule could explain is only a note.

use std::sync::Arc;

use super::mapping;
use crate::base::error::{Error, Result};
use crate::base::text::{indent, one_line, printable, shorten};
use crate::engine::{Cause, Driver, EngineError, Exchange, Reply, Request, State, turn};
use crate::games::mancala::Mancala;
use crate::model::Field;
use crate::report;
use crate::report::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::run::{RunConfig, describe_request, mismatches};
use crate::scenario::Scenario;

const HANDSHAKE: &str = "handshake";
/// Enough for both sides to move, and for a score to change.
const PLAIN_MOVES: usize = 4;
/// Most games end sooner, and an ending is what most often outlives its game.
const WHOLE_GAME: usize = 200;

pub struct Finding {
    pub check: &'static str,
    pub severity: Severity,
    /// It may hold the engine's own text, on several lines.
    pub text: String,
}

#[derive(PartialEq)]
pub enum Severity {
    Fine,
    Note,
    Mistake { fix: String },
}

/// Stops at the first check that finds a mistake, since the later ones rely on it. `scenarios`
/// supply start options for a game that has no default ones.
pub fn examine(
    config: &RunConfig,
    scenarios: &[Arc<Scenario>],
    engine: &mut dyn Driver,
) -> Result<Vec<Finding>> {
    let start = opening(config, scenarios);
    let plain_game = plain_game(config, &start);
    let mut visit = Visit { config, engine, start, plain_game, check: "", findings: Vec::new() };
    let checks: [(_, fn(&mut _) -> _); 5] = [
        (HANDSHAKE, Visit::handshake),
        ("new game", Visit::new_game),
        ("mapping", Visit::mapping),
        ("round trip", Visit::round_trip),
        ("plain moves", Visit::plain_moves),
    ];
    for (name, check) in checks {
        visit.check = name;
        match check(&mut visit) {
            Ok(()) => {}
            Err(EngineError { cause: Cause::Machine, message }) => return Err(Error::new(message)),
            Err(error) => visit.broke(&error),
        }
        if visit.findings.iter().any(Finding::is_mistake) {
            break;
        }
    }
    Ok(visit.findings)
}

impl Finding {
    pub fn is_mistake(&self) -> bool {
        matches!(self.severity, Severity::Mistake { .. })
    }
}

fn opening(config: &RunConfig, scenarios: &[Arc<Scenario>]) -> Request {
    let default = config.game.schema().usual_start();
    let is_accepted = |game: &[Exchange]| matches!(game, [Exchange { reply: Reply::Done(_), .. }]);
    if is_accepted(&config.rehearse([&default])) {
        return default;
    }
    let mut steps = scenarios.iter().flat_map(|scenario| scenario.steps());
    let start = steps.find(|step| step.legal && matches!(step.request, Request::Start(_)));
    start.map_or(default, |step| step.request)
}

/// A game by the reference: its moves, each with the position after it. Empty without a reference.
fn plain_game(config: &RunConfig, start: &Request) -> Vec<(Request, State)> {
    let Ok(mut reference) = config.reference() else { return Vec::new() };
    let mut ask = |request: &Request| reference.ask(request).ok();
    let mut state = ask(start).and_then(Reply::into_state);
    let next = || {
        let by = turn(&state.take()?);
        let request = Request::Move { by, choice: ask(&Request::Moves)?.moves().last()?.clone() };
        state = ask(&request)?.into_state();
        Some((request, state.clone()?))
    };
    std::iter::from_fn(next).take(WHOLE_GAME).collect()
}

struct Visit<'a> {
    config: &'a RunConfig,
    engine: &'a mut dyn Driver,
    start: Request,
    plain_game: Vec<(Request, State)>,
    check: &'static str,
    findings: Vec<Finding>,
}

type Checked = Result<(), EngineError>;

impl Visit<'_> {
    fn handshake(&mut self) -> Checked {
        // The driver greets the engine before its first request.
        self.start()?;
        self.say(Severity::Fine, "the engine starts and answers");
        Ok(())
    }

    fn new_game(&mut self) -> Checked {
        let (first, second) = match (self.start()?, self.start()?) {
            (Reply::Done(first), Reply::Done(second)) => (first, second),
            (Reply::Unsupported(what), _) => {
                self.lacks(&what);
                return Ok(());
            }
            _ => {
                self.mistake(
                    "an ordinary start is refused",
                    "make the adapter's start refuse only what the engine refuses",
                );
                return Ok(());
            }
        };
        for field in Field::names(&self.config.game.schema().fields) {
            if !first.contains_key(field) {
                self.lacks(field);
            }
        }
        for (request, _) in &self.plain_game {
            if !matches!(self.config.ask(self.engine, request), Ok(Reply::Done(_))) {
                break;
            }
        }
        let again = self.start()?.into_state().unwrap_or_default();
        // What differs between two starts is left to chance, as who begins may be too.
        let is_left_over = |field: &&str| {
            let value = first.get(*field);
            *field != "turn" && second.get(*field) == value && again.get(*field) != value
        };
        let left_over: Vec<_> = first.keys().map(String::as_str).filter(is_left_over).collect();
        if left_over.is_empty() {
            self.say(Severity::Fine, "each game starts afresh");
        } else {
            self.mistake(
                &format!(
                    "state is shared between games: once a game has been played, a new one \
                     differs from the first in {}",
                    left_over.join(", ")
                ),
                "make a new game object for each start and set, and look for a static, global or \
                 class-level variable that its constructor does not reset",
            );
        }
        Ok(())
    }

    fn mapping(&mut self) -> Checked {
        // Its signs are those of six pits, sown once.
        let is_usual = |option| {
            self.config.variant.get(option) == self.config.game.schema().usual_value(option)
        };
        if !self.config.game.is::<Mancala>() || !["pits", "relay"].into_iter().all(is_usual) {
            return Ok(());
        }
        for (mistake, fix) in mapping::mistakes(self.engine) {
            self.mistake(&mistake, &fix);
        }
        Ok(())
    }

    fn round_trip(&mut self) -> Checked {
        if self.config.waives("set") {
            return Ok(());
        }
        let positions: Vec<_> =
            self.first_moves().into_iter().map(|(_, position)| position).collect();
        for position in &positions {
            let read = match self.ask(&Request::Set(position.clone()))? {
                Reply::Unsupported(what) => {
                    self.lacks(&what);
                    return Ok(());
                }
                reply => reply.into_state().unwrap_or_default(),
            };
            let differences = mismatches(&self.config.game, position, &read);
            if !differences.is_empty() {
                let differences = report::sentences(&self.config.game, &differences);
                self.mistake(
                    &format!("a position reads back differently:\n{}", differences.join("\n")),
                    "make the adapter's set write every field that it reads, and check what it calls the players and a draw",
                );
                return Ok(());
            }
        }
        match positions.len() {
            0 => self.note(
                "not checked, nor are moves: that takes a `--reference` that lists its moves",
            ),
            _ => self.say(Severity::Fine, "positions read back as they were set"),
        }
        Ok(())
    }

    /// Only the first move must work: after it, a wrong rule could explain anything.
    fn plain_moves(&mut self) -> Checked {
        let Reply::Done(mut before) = self.start()? else { return Ok(()) };
        for (index, (request, expected)) in self.first_moves().into_iter().enumerate() {
            let played = describe_request(&request);
            let is_stuck = |after: &State| {
                *after == before && !mismatches(&self.config.game, &expected, after).is_empty()
            };
            match self.config.ask(self.engine, &request) {
                Ok(Reply::Unsupported(what)) => self.lacks(&what),
                Ok(Reply::Done(after)) if is_stuck(&after) => self.note(&format!(
                    "{played}, and nothing changes. Either the engine cannot move yet, or it \
                     returns a new position that the adapter drops"
                )),
                Ok(Reply::Done(after)) => {
                    before = after;
                    continue;
                }
                Ok(_) if index == 0 => self.mistake(
                    &format!("{played}, the first move of a game, and it is refused"),
                    "check the players and the moves that the adapter passes on, and that its \
                     play returns false only for a refusal",
                ),
                Err(error) if index == 0 => return Err(error),
                _ => self.note(&format!(
                    "{played} a few moves in, and that fails. `gamespec run` shows whether a rule \
                     is wrong"
                )),
            }
            return Ok(());
        }
        if !self.plain_game.is_empty() {
            self.say(Severity::Fine, "the first moves of a game are played");
        }
        Ok(())
    }

    fn first_moves(&self) -> Vec<(Request, State)> {
        self.plain_game.iter().take(PLAIN_MOVES).cloned().collect()
    }

    fn start(&mut self) -> Result<Reply, EngineError> {
        self.ask(&self.start.clone())
    }

    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.config.ask(self.engine, request)
    }

    fn say(&mut self, severity: Severity, text: &str) {
        self.findings.push(Finding { check: self.check, severity, text: text.to_owned() });
    }

    fn note(&mut self, text: &str) {
        self.say(Severity::Note, text);
    }

    fn mistake(&mut self, text: &str, fix: &str) {
        self.say(Severity::Mistake { fix: fix.to_owned() }, text);
    }

    fn lacks(&mut self, what: &str) {
        if !self.config.waives(what) {
            let what = shorten(&one_line(what), 40);
            self.note(&format!(
                "the engine lacks `{what}`, so scenarios that need it are skipped. If the course \
                 does not ask for it, waive it; `gamespec run` warns if too little is left"
            ));
        }
    }

    fn broke(&mut self, error: &EngineError) {
        let fix = match error.cause {
            Cause::Crash => {
                "start at the first line named above; if it is in the adapter, check the names and arguments that it uses"
            }
            Cause::Timeout if self.check != HANDSHAKE => {
                "make the adapter call the engine for one move, and not its loop that asks the players"
            }
            _ => {
                "use a kit from `gamespec init --adapter-only`, imported before the engine, or else print each reply on one line and flush it"
            }
        };
        let text = match self.engine.take_log() {
            log if log.trim().is_empty() => error.message.clone(),
            log => format!("{}\nit printed:\n{}", error.message, indent(&log, "  ").trim_end()),
        };
        self.mistake(&text, fix);
    }
}

pub fn show(Finding { check, severity, text }: &Finding) -> String {
    const MARGIN: &str = "      ";
    let (mark, fix) = match severity {
        Severity::Fine => (paint(GOOD, "ok  "), String::new()),
        Severity::Note => (paint(WARNING, "note"), String::new()),
        Severity::Mistake { fix } => {
            (paint(BAD, "FAIL"), format!("{MARGIN}{} {fix}\n", paint(STRONG, "fix:")))
        }
    };
    format!("{mark}  {check}: {}{fix}", indent(&printable(text), MARGIN).trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::model::Fault;
    use crate::run::Suite;

    #[test]
    fn a_wrong_rule_is_never_blamed_on_the_adapter() {
        for game in games::built_in().iter().filter(|game| !game.schema().faults.is_empty()) {
            let suite =
                Suite::load(RunConfig::new(game.clone(), "").unwrap(), &[], &games::registry(None))
                    .unwrap();
            let seats = game.schema().sides.iter().map(|side| Some(&**side)).chain([None]);
            // The wrong side to begin looks just like an adapter that swaps the players.
            let faults = || game.schema().faults.iter().filter(|known| known.rule != "start");
            for (known, seat) in seats.flat_map(|seat| faults().map(move |known| (known, seat))) {
                let mut engine = game
                    .reference(&suite.config.variant, &[Fault::catalogued(known, seat)])
                    .unwrap();
                for finding in examine(&suite.config, &suite.scenarios, &mut *engine).unwrap() {
                    assert!(!finding.is_mistake(), "{} {seat:?}: {}", known.id, finding.text);
                }
            }
        }
    }
}
