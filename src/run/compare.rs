//! Replays an engine's game on another engine, to find where the two part.

use super::RunConfig;
use super::difference::wrong_moves;
use crate::engine::{self, Driver, Exchange, Reply, Request, State};

pub struct Divergence {
    /// Which exchange of the game.
    pub at: usize,
    /// The model's reply, if it had one.
    pub expected: Option<Reply>,
}

/// Replays an engine's `game` on `model`, up to the first reply that it does not reproduce.
pub fn first_difference(
    config: &RunConfig,
    model: &mut dyn Driver,
    game: &[Exchange],
) -> Option<Divergence> {
    (0..game.len()).find_map(|at| follow(config, model, &game[..=at]).err())
}

/// Has `model`, which has followed `game` so far, answer its last request. Fields that the engine
/// does not report are not compared, and its free choices are adopted.
pub fn follow(
    config: &RunConfig,
    model: &mut dyn Driver,
    game: &[Exchange],
) -> Result<Reply, Divergence> {
    let at = game.len() - 1;
    // Any legal move is a right choice.
    let request =
        if game[at].request == Request::Choose { &Request::Moves } else { &game[at].request };
    let mut expected = model.ask(request).map_err(|_| Divergence { at, expected: None })?;
    let mut own = None;
    let agrees = match (&mut expected, &game[at].reply) {
        (Reply::Done(state), Reply::Done(actual))
        | (Reply::Refused { state, .. }, Reply::Refused { state: actual, .. }) => {
            let matches = |state: &State| {
                actual.iter().all(|(field, value)| state.get(field).is_none_or(|own| own == value))
            };
            matches(state) || {
                own = Some(state.clone());
                config.allow_choices(game, state);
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
        return Err(Divergence { at, expected: Some(expected) });
    }
    if let Some((own, mut position)) = own.and_then(|own| Some((own, expected.state()?.clone()))) {
        config.game.by_hand.resume(&own, &mut position);
        let _ = model.ask(&Request::Set(position));
    }
    Ok(expected)
}

/// `game` as the reference plays it, when the two differ and yet every reply of `game` is right.
pub fn with_reference_choices(config: &RunConfig, game: &[Exchange]) -> Option<Vec<Exchange>> {
    let new_reference =
        || config.game.by_hand.leaves_choices().then(|| config.reference().ok()).flatten();
    if first_difference(config, &mut *new_reference()?, game).is_some() {
        return None;
    }
    let mut reference = new_reference()?;
    let requests = game.iter().map(|exchange| &exchange.request);
    let replayed = engine::record(requests, |request| config.ask(&mut *reference, request));
    (replayed.len() == game.len() && replayed != game).then_some(replayed)
}
