//! The games, and the one place that knows them by name.

pub mod cannon;
mod free_form;
pub mod mancala;
pub mod war;

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::game::AnyGame;
use crate::text::canonical;

pub use free_form::OwnGame;

/// The games' types, which the crate exports for Rust engines.
pub mod public {
    pub use super::{cannon, mancala, war};
}

/// The first is the default.
pub fn built_in() -> Vec<AnyGame> {
    vec![Arc::new(mancala::Mancala), Arc::new(cannon::Cannon), Arc::new(war::War)]
}

/// The game called `name`. With `own`, a name that is not built in is a game of the user's own.
pub fn find(name: &str, own: Option<&OwnGame>) -> Result<AnyGame> {
    let (games, wanted) = (built_in(), canonical(name));
    if let Some(game) = games.iter().find(|game| game.name() == wanted) {
        return Ok(Arc::clone(game));
    }
    let names: Vec<_> = games.iter().map(|game| game.name()).collect();
    let misspelt =
        names.iter().any(|known| strsim::normalized_damerau_levenshtein(known, &wanted) > 0.65);
    let unknown = Error::unknown("game", name, &names);
    match own {
        _ if misspelt || wanted.is_empty() => Err(unknown),
        Some(own) => Ok(own.named(name.trim())),
        None => Err(unknown.help(format!(
            "the built-in games are: {}. For a game of your own, name its engine with `--reference CMD`",
            names.join(", ")
        ))),
    }
}
