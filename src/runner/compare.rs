//! Sets what an engine replied beside what a model of the rules replies.

use super::wrong_moves;
use crate::engine::{Driver, Exchange, Reply, Request, State};
use crate::game::Rulebook;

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
