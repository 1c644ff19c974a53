//! The games, and the one place that knows them by name.

pub mod cannon;
mod free_form;
pub mod mancala;
pub mod war;

use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::text::canonical;
use crate::model::{AnyGame, Rulebook};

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
    let unknown = Error::unknown("game", name, &names);
    match own {
        _ if wanted.is_empty() => Err(unknown),
        Some(own) => Ok(own.named(name.trim())),
        None => Err(unknown.help(or_misspelt(name, &format!(
            "the built-in games are: {}. For a game of your own, name its engine with `--reference CMD`",
            names.join(", ")
        )))),
    }
}

/// The built-in game whose name is close to `name`, but not the same.
pub fn lookalike(name: &str) -> Option<AnyGame> {
    let name = canonical(name);
    built_in().into_iter().find(|game| {
        game.name() != name && strsim::normalized_damerau_levenshtein(game.name(), &name) > 0.65
    })
}

/// `help` about a game that is not built in, after the name that may have been meant.
pub fn or_misspelt(name: &str, help: &str) -> String {
    match lookalike(name) {
        Some(near) => format!("did you mean `{}`? Otherwise, {help}", near.name()),
        None => help.to_owned(),
    }
}

/// Mangala is a real game, so a near name is a slip only in a file that also has a rule of the
/// built-in game, and only if nothing else speaks for a game of the user's own.
pub fn refuse_misspelling(game: &dyn Rulebook, rule: &str, own: Option<&OwnGame>) -> Result<()> {
    let name = game.name();
    let is_meant = |own: &OwnGame| own.reference.is_some() || own.chosen.as_deref() == Some(name);
    let has_rule = |near: AnyGame| near.schema().rule_names().contains(&&*canonical(rule));
    if own.is_some_and(is_meant) || !lookalike(name).is_some_and(has_rule) {
        return Ok(());
    }
    let help = format!("choose your own game with `--game {name}`");
    Err(Error::new(format!("unknown game `{name}`")).help(or_misspelt(name, &help)))
}
