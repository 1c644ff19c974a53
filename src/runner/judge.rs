//! Plays one seat of a scenario, and compares each reply with what is demanded.

use serde_json::Value;

use super::compare::first_difference;
use super::patience::Patience;
use super::plan::{self, Check, Plan};
use super::{Problem, Setup};
use crate::engine::{Breakdown, Cause, Driver, Exchange, Reply, Request, State};
use crate::game::{Rulebook, word};
use crate::scenario::{Demands, Scenario, Step, snapshot};
use crate::text::{one_line, shorten};

pub enum Shortfall {
    /// The operation, start option or field that the engine does not have.
    Lacks(String),
    Problem(Problem),
}

/// The game as far as it went, and why it stopped if it stopped early.
pub fn play(
    setup: &Setup,
    scenario: &Scenario,
    Plan { swapped, checks }: Plan,
    engine: &mut dyn Driver,
    patience: &Patience,
) -> (Vec<Exchange>, Option<Shortfall>) {
    let game = Vec::with_capacity(checks.len());
    let mut table = Table { setup, scenario, swapped, engine, patience, game };
    let shortfall = checks.into_iter().find_map(|check| table.step(check).err());
    (table.game, shortfall)
}

struct Table<'a> {
    setup: &'a Setup,
    scenario: &'a Scenario,
    swapped: bool,
    engine: &'a mut dyn Driver,
    patience: &'a Patience,
    game: Vec<Exchange>,
}

impl Table<'_> {
    fn state(&self) -> Option<&State> {
        self.game.iter().rev().find_map(|exchange| exchange.reply.state())
    }

    fn ask(&mut self, request: Request, legal: bool) -> Result<&Reply, Shortfall> {
        match self.patience.ask(self.setup, self.engine, &request, legal) {
            Err(breakdown) => Err(Shortfall::Problem(Problem::Broke { request, breakdown })),
            Ok(Reply::Unsupported(what)) => Err(Shortfall::Lacks(shorten(&one_line(&what), 40))),
            Ok(reply) => {
                self.game.push(Exchange { request, reply });
                Ok(&self.game[self.game.len() - 1].reply)
            }
        }
    }

    fn step(&mut self, Check { step, out_of_turn }: Check) -> Result<(), Shortfall> {
        let Step { mut request, legal, then } = step;
        let Demands { state: mut expected, moves, choice } = Demands::new(then);
        let turn = self.state().and_then(|state| state.get("turn"));
        if let Request::Move { by: by @ Value::Null, .. } = &mut request {
            *by = turn.cloned().unwrap_or_default();
        }
        let cannot_know_turn = out_of_turn && turn.is_none();
        if !legal {
            expected = self.state().cloned().into_iter().flatten().chain(expected).collect();
        }

        let verdict = match (self.ask(request, legal)?, legal) {
            (Reply::Done(_), false) if cannot_know_turn => {
                return Err(Shortfall::Lacks("turn".to_owned()));
            }
            (Reply::Done(_), false) => {
                Some("the engine accepted it, but must refuse it".to_owned())
            }
            (Reply::Refused { message, .. }, true) => Some(refused(message)),
            _ => None,
        };
        let rulebook = &*self.setup.game;
        rulebook.allow_choices(&self.game, &mut expected);
        let actual = self.state().expect("a start, a set and a move are answered with a state");
        let mut sentences: Vec<_> = verdict.into_iter().collect();
        if sentences.is_empty() || !legal {
            sentences.extend(mismatches(rulebook, &expected, actual));
            sentences.extend(rulebook.objections(&self.game));
        }
        if !sentences.is_empty() && !self.is_excused() {
            return Err(Shortfall::Problem(Problem::Wrong { expected, sentences }));
        }
        // A snapshot draws every field, so the engine must report them all.
        let drawn = rulebook
            .outline()
            .fields
            .iter()
            .map(|field| field.name)
            .filter(|_| self.scenario.is_snapshot);
        let mut needed = expected.keys().map(String::as_str).chain(drawn);
        if let Some(field) =
            needed.find(|field| !actual.contains_key(*field) && !self.setup.waives(field))
        {
            return Err(Shortfall::Lacks(field.to_owned()));
        }
        self.check_moves(moves, choice)
    }

    fn check_moves(&mut self, stated: Option<Vec<Value>>, choice: bool) -> Result<(), Shortfall> {
        let mut sentences = Vec::new();
        if let Some(expected) = &stated {
            sentences = wrong_moves(expected, self.ask(Request::Moves, true)?.moves());
        }
        if sentences.is_empty() && choice {
            let played = self.game.iter().map(|exchange| &exchange.request);
            let legal = stated.unwrap_or_else(|| self.setup.moves_after(played));
            if let Reply::Chosen(choice) = self.ask(Request::Choose, true)?
                && !legal.contains(choice)
            {
                sentences.push(format!(
                    "the bot chose {}, which is not a legal move",
                    shorten(&choice.to_string(), 80)
                ));
            }
        }
        if sentences.is_empty() || self.is_excused() {
            return Ok(());
        }
        Err(Shortfall::Problem(Problem::Wrong { expected: State::new(), sentences }))
    }

    /// Whether only its free choices keep the engine from a result that the reference gets.
    fn is_excused(&self) -> bool {
        let Self { setup, scenario, swapped, .. } = *self;
        let reference_passes = |plan| {
            setup.reference().is_ok_and(|mut reference| {
                play(setup, scenario, plan, &mut *reference, &Patience::default()).1.is_none()
            })
        };
        with_reference_choices(setup, &self.game).is_some()
            && (plan::for_scenario(setup, scenario).into_iter())
                .any(|plan| plan.swapped == swapped && reference_passes(plan))
    }
}

/// `game` as the reference plays it, when the two differ and yet every reply of `game` is right.
fn with_reference_choices(setup: &Setup, game: &[Exchange]) -> Option<Vec<Exchange>> {
    let new_reference = || setup.game.leaves_choices().then(|| setup.reference().ok()).flatten();
    if first_difference(&*setup.game, &mut *new_reference()?, game).is_some() {
        return None;
    }
    let mut reference = new_reference()?;
    let replay = |Exchange { request, .. }: &Exchange| {
        Some(Exchange {
            reply: setup.ask(&mut *reference, request).ok()?,
            request: request.clone(),
        })
    };
    game.iter().map(replay).collect::<Option<Vec<_>>>().filter(|replayed| replayed != game)
}

fn refused(message: &str) -> String {
    match shorten(&one_line(message), 200) {
        none if none.is_empty() => "the engine refused it, but it is allowed".to_owned(),
        message => format!("the engine refused it (\"{message}\"), but it is allowed"),
    }
}

/// A sentence for each difference in the fields that both states have, in the game's order.
pub fn mismatches(game: &dyn Rulebook, expected: &State, actual: &State) -> Vec<String> {
    let pairs =
        expected.iter().filter_map(|(field, value)| Some((field, value, actual.get(field)?)));
    let mut pairs: Vec<_> = pairs.filter(|(_, expected, actual)| expected != actual).collect();
    pairs.sort_by_key(|(name, ..)| {
        game.outline().fields.iter().position(|field| field.name == *name)
    });
    pairs
        .into_iter()
        .flat_map(|(field, expected, actual)| game.describe(field, expected, actual))
        .collect()
}

/// Sentences about two lists of legal moves that differ in more than their order.
pub fn wrong_moves(expected: &[Value], actual: &[Value]) -> Vec<String> {
    let mut extra: Vec<_> = actual.iter().collect();
    let mut missing: Vec<_> = expected.iter().collect();
    missing.retain(|choice| {
        extra.iter().position(|other| other == choice).map(|at| extra.remove(at)).is_none()
    });
    let (repeated, illegal): (Vec<_>, Vec<_>) =
        extra.into_iter().partition(|choice| expected.contains(choice));
    let sentence = |(moves, before, after): (Vec<&Value>, &str, &str)| {
        // As JSON, so that `1` and `"1"` never read alike.
        let list = moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        (!moves.is_empty()).then(|| {
            format!("the list of legal moves {before} {}{after}", shorten(&one_line(&list), 300))
        })
    };
    let kinds = [
        (missing, "lacks", ""),
        (illegal, "should not have", ""),
        (repeated, "has", " more than once"),
    ];
    kinds.into_iter().filter_map(sentence).collect()
}

/// `games` are the seats that were played, each with whether its sides are swapped.
pub fn compare_snapshot<'a>(
    setup: &Setup,
    scenario: &Scenario,
    games: impl Iterator<Item = (bool, &'a Vec<Exchange>)>,
) -> Option<Problem> {
    const SWAPPED: &str = "with the sides swapped\n";
    let mut parts = Vec::new();
    for (swapped, game) in games {
        parts.extend(swapped.then(|| SWAPPED.to_owned()));
        let replayed = with_reference_choices(setup, game);
        for Exchange { request, reply } in replayed.as_ref().unwrap_or(game) {
            let refused =
                if matches!(reply, Reply::Refused { .. }) { ", which is refused" } else { "" };
            let board = reply.state().map(|state| setup.game.draw(state)).unwrap_or_default();
            parts.push(format!("{}{refused}\n{board}", snapshot_heading(request)));
        }
    }
    let actual = parts.join("\n");
    match snapshot::read(&snapshot::path(scenario, &setup.variant)) {
        Err(error) => Some(Problem::Broke {
            request: Request::Moves,
            breakdown: Breakdown::new(Cause::Machine, error.brief()),
        }),
        Ok(recorded) => {
            let recorded = recorded.map(|text| {
                // A waiver can rule out the second seat alone.
                let one_seat = text
                    .split_once(SWAPPED)
                    .filter(|_| scenario.both_seats && !actual.contains(SWAPPED));
                without_waived(setup, one_seat.map_or(&text, |(first, _)| first))
            });
            let lines = |text: &str| {
                text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
            };
            (recorded.as_deref().map(lines) != Some(lines(&actual)))
                .then_some(Problem::Snapshot { recorded, actual })
        }
    }
}

/// Stored in users' snapshots, so the wording must never change.
fn snapshot_heading(request: &Request) -> String {
    match request {
        Request::Move { by: Value::Null, choice } => format!("after {}", word(choice)),
        Request::Move { by, choice } => format!("after {} plays {}", word(by), word(choice)),
        _ => "given".to_owned(),
    }
}

/// Drops each `field:` line of a waived field, with the indented lines under it.
fn without_waived(setup: &Setup, text: &str) -> String {
    let mut dropping = false;
    let keep = |line: &&str| {
        dropping = (dropping && line.starts_with("  "))
            || line.split_once(':').is_some_and(|(field, _)| setup.waives(field));
        !dropping
    };
    text.split_inclusive('\n').filter(keep).collect()
}
