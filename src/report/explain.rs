//! Gathers what a student needs to understand one failure, for any renderer.

use super::wording;
use crate::base::text::{capitalised, count};
use crate::diagnose::Probe;
use crate::engine::{Exchange, Reply, Request, State};
use crate::run::{
    self, Outcome, Problem, RunConfig, describe_request, first_difference, mismatches,
};

/// How many of the moves that led to a failure are listed.
const MOST_EARLIER_MOVES: usize = 12;

#[derive(Default)]
pub struct Explanation {
    pub swapped: bool,
    /// The rule in a sentence.
    pub rule: Option<String>,
    /// How the game got to the failing request, when that took moves.
    pub earlier: Option<String>,
    /// The failing request as a clause: "south plays 3".
    pub moment: String,
    /// The engine's position just before.
    pub before: Option<State>,
    pub boards: Boards,
    /// One for each difference. They may hold the engine's own text.
    pub sentences: Vec<String>,
    pub log: String,
}

#[derive(Default)]
pub enum Boards {
    /// The boards are alike, or the engine gave none.
    #[default]
    None,
    States {
        expected: State,
        actual: State,
    },
    Snapshot {
        recorded: Option<String>,
        actual: String,
    },
}

/// `None` for a pass.
pub fn explain(config: &RunConfig, outcome: &Outcome) -> Option<Explanation> {
    let mut record = (!outcome.passed()).then(|| outcome.record())?;
    let rule = config.sentence(&outcome.scenario.source.rule);
    let sentences = vec![wording::message(outcome)];
    let Some(failure) = record.failure.take() else {
        return Some(Explanation { rule, sentences, ..Explanation::default() });
    };
    let game = &record.games[failure.game][..];
    let common = Explanation {
        swapped: failure.swapped,
        rule,
        sentences,
        log: failure.log,
        ..Explanation::default()
    };
    Some(match (failure.problem, game.split_last()) {
        (Problem::Snapshot { recorded, actual }, _) => {
            Explanation { boards: Boards::Snapshot { recorded, actual }, ..common }
        }
        (Problem::Broke { request, .. }, _) => common.at(config, game, &request),
        (Problem::Wrong { expected, mut differences }, Some((last, earlier))) => {
            let boards = last
                .reply
                .state()
                .map_or(Boards::None, |actual| boards(config, game, &expected, actual));
            if let Boards::States { expected: whole, actual } = &boards {
                let mut unchecked = whole.clone();
                unchecked.retain(|field, _| !expected.contains_key(field));
                // A move that was wrongly refused or accepted leaves every place different.
                if matches!(last.reply, Reply::Done(_))
                    && !mismatches(&config.game, &expected, actual).is_empty()
                {
                    differences.extend(mismatches(&config.game, &unchecked, actual));
                }
            }
            let sentences = wording::sentences(&config.game, &differences);
            Explanation { boards, sentences, ..common }.at(config, earlier, &last.request)
        }
        (Problem::Wrong { .. }, None) => common,
    })
}

/// The same for a wrong answer that a diagnosis met.
pub fn explain_probe(config: &RunConfig, probe: &Probe) -> Explanation {
    let (game, mut boards) = (&config.game, Boards::None);
    let sentences = match &probe.answer {
        Err(error) => vec![capitalised(error.message.lines().next().unwrap_or_default())],
        Ok(answer) => {
            if let Some((due, actual)) = probe.expected.state().zip(answer.state()) {
                let mut expected = due.clone();
                expected.retain(|field, _| actual.contains_key(field));
                boards = Boards::States { expected, actual: actual.clone() };
            }
            wording::sentences(game, &run::differences(game, &probe.expected, answer))
        }
    };
    let before = Some(probe.before.clone()).filter(|before| !before.is_empty());
    Explanation {
        moment: describe_request(&probe.request),
        before,
        boards,
        sentences,
        ..Explanation::default()
    }
}

impl Explanation {
    fn at(mut self, config: &RunConfig, earlier: &[Exchange], request: &Request) -> Self {
        self.moment = describe_request(request);
        // A bot reports no state, but was told one.
        let shown = |exchange: &Exchange| match (exchange.reply.state(), &exchange.request) {
            (Some(state), _) if !state.is_empty() => Some(state.clone()),
            (_, Request::Set(position)) => Some(position.clone()),
            _ => None,
        };
        self.before = earlier.iter().rev().find_map(shown);
        if let Request::Set(position) = request {
            self.before = Some(position.clone());
        }
        let moves =
            earlier.iter().filter(|exchange| matches!(exchange.request, Request::Move { .. }));
        let moves: Vec<_> = moves.map(|exchange| describe_request(&exchange.request)).collect();
        self.earlier = match moves.len().checked_sub(MOST_EARLIER_MOVES + 1) {
            _ if moves.is_empty() => None,
            None => Some(moves.join(", ")),
            Some(cut) => {
                Some(format!("{}, then {}", count(cut + 1, "move"), moves[cut + 1..].join(", ")))
            }
        };
        self.sentences.extend(earlier_mistake(config, earlier));
        self
    }
}

/// A scenario need not check every step, so the failure may only be the echo of an earlier one.
fn earlier_mistake(config: &RunConfig, earlier: &[Exchange]) -> Option<String> {
    let (at, expected) = match (earlier.first(), config.reference()) {
        (Some(Exchange { request: Request::Set(position), reply }), _)
            if reply
                .state()
                .is_some_and(|actual| !mismatches(&config.game, position, actual).is_empty()) =>
        {
            (0, position.clone())
        }
        (_, Ok(mut reference)) => {
            let difference = first_difference(config, &mut *reference, earlier)?;
            (difference.at, difference.expected?.into_state()?)
        }
        _ => return None,
    };
    let differences = mismatches(&config.game, &expected, earlier[at].reply.state()?);
    let first = wording::sentences(&config.game, &differences).into_iter().next()?;
    let number = if at > 0 { format!(" (move {at})") } else { String::new() };
    Some(format!(
        "it first went wrong earlier, when {}{number}: {first}",
        describe_request(&earlier[at].request)
    ))
}

/// Whole boards, although a `then` may name a few fields only. The rest comes from the reference
/// where it agrees with the scenario, and else from the engine, so that it shows no difference.
fn boards(config: &RunConfig, game: &[Exchange], checked: &State, actual: &State) -> Boards {
    let rehearsed = config
        .rehearse(game.iter().map(|exchange| &exchange.request))
        .into_iter()
        .nth(game.len() - 1);
    let mut by_the_rules = rehearsed.and_then(|exchange| exchange.reply.into_state());
    if let Some(state) = &mut by_the_rules {
        config.allow_choices(game, state);
    }
    let by_the_rules = by_the_rules
        .filter(|state| mismatches(&config.game, checked, state).is_empty())
        .unwrap_or_default();
    let mut expected = actual.clone();
    for (field, value) in &mut expected {
        if let Some(right) = checked.get(field).or_else(|| by_the_rules.get(field)) {
            value.clone_from(right);
        }
    }
    if config.game.draw(&expected) == config.game.draw(actual) {
        return Boards::None;
    }
    Boards::States { expected, actual: actual.clone() }
}
