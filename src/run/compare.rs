//! Sets what an engine replied beside what it should have, and words the differences.

use serde_json::Value;

use super::RunConfig;
use crate::base::text::{one_line, shorten};
use crate::engine::{self, Driver, Exchange, Reply, Request, State};
use crate::model::Rulebook;

pub struct Difference {
    /// Which exchange of the game.
    pub at: usize,
    /// The model's reply, if it had one.
    pub expected: Option<Reply>,
}

/// Replays an engine's `game` on `model`, up to the first reply that it does not reproduce.
pub fn first_difference(
    rulebook: &dyn Rulebook,
    model: &mut dyn Driver,
    game: &[Exchange],
) -> Option<Difference> {
    (0..game.len()).find_map(|at| follow(rulebook, model, &game[..=at]).err())
}

/// Has `model`, which has followed `game` so far, answer its last request. Fields that the engine
/// does not report are not compared, and its free choices are adopted.
pub fn follow(
    rulebook: &dyn Rulebook,
    model: &mut dyn Driver,
    game: &[Exchange],
) -> Result<Reply, Difference> {
    let at = game.len() - 1;
    // Any legal move is a right choice.
    let request =
        if game[at].request == Request::Choose { &Request::Moves } else { &game[at].request };
    let mut expected = model.ask(request).map_err(|_| Difference { at, expected: None })?;
    let mut chose_otherwise = false;
    let agrees = match (&mut expected, &game[at].reply) {
        (Reply::Done(state), Reply::Done(actual))
        | (Reply::Refused { state, .. }, Reply::Refused { state: actual, .. }) => {
            let matches = |state: &State| {
                actual.iter().all(|(field, value)| state.get(field).is_none_or(|own| own == value))
            };
            matches(state) || {
                rulebook.allow_choices(game, state);
                chose_otherwise = true;
                matches(state)
            }
        }
        (Reply::Moves(moves), Reply::Moves(actual)) => {
            moves == actual || wrong_moves(moves, actual).is_empty()
        }
        (Reply::Moves(moves), Reply::Chosen(choice)) => moves.contains(choice),
        _ => false,
    };
    if !agrees {
        return Err(Difference { at, expected: Some(expected) });
    }
    if let Some(state) = expected.state().filter(|_| chose_otherwise) {
        let _ = model.ask(&Request::Set(state.clone()));
    }
    Ok(expected)
}

/// `game` as the reference plays it, when the two differ and yet every reply of `game` is right.
pub fn with_reference_choices(config: &RunConfig, game: &[Exchange]) -> Option<Vec<Exchange>> {
    let new_reference = || config.game.leaves_choices().then(|| config.reference().ok()).flatten();
    if first_difference(&*config.game, &mut *new_reference()?, game).is_some() {
        return None;
    }
    let mut reference = new_reference()?;
    let requests = game.iter().map(|exchange| &exchange.request);
    let replayed = engine::record(requests, |request| config.ask(&mut *reference, request));
    (replayed.len() == game.len() && replayed != game).then_some(replayed)
}

/// The sentence for a legal move that the engine refused with this `message`.
pub fn wrongly_refused(message: &str) -> String {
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
        game.schema().fields.iter().position(|field| field.name == *name)
    });
    pairs
        .into_iter()
        .flat_map(|(field, expected, actual)| game.describe(field, expected, actual))
        .collect()
}

/// Adds the rulebook's objections to `game` that `sentences` do not make already.
pub fn add_objections(sentences: &mut Vec<String>, rulebook: &dyn Rulebook, game: &[Exchange]) {
    let mut objections = rulebook.objections(game);
    objections.retain(|objection| !sentences.contains(objection));
    sentences.extend(objections);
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
