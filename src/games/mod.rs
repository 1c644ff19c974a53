//! The built-in games, one folder each.

pub mod cannon;
pub mod connect_four;
mod grid;
pub mod mancala;
pub mod othello;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
pub mod war;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use crate::model::{AnyGame, OwnGame, Registry, Rulebook};

pub static SPECS: Dir = include_dir!("$CARGO_MANIFEST_DIR/specs");

/// The games' types, which the crate exports for Rust engines.
pub mod public {
    pub use super::{cannon, connect_four, mancala, othello, tic_tac_toe, war};
}

/// The first is the default.
pub fn built_in() -> &'static [AnyGame] {
    static GAMES: LazyLock<Vec<AnyGame>> = LazyLock::new(|| {
        let games = [
            mancala::rulebook(),
            cannon::rulebook(),
            war::rulebook(),
            tic_tac_toe::rulebook(),
            connect_four::rulebook(),
            othello::rulebook(),
        ];
        let with_suite = |mut game: Rulebook| {
            game.suite = SPECS.get_dir(game.name());
            Arc::new(game)
        };
        games.map(with_suite).into()
    });
    &GAMES
}

pub fn registry(own: Option<OwnGame>) -> Registry {
    Registry { built_in: built_in().to_vec(), own }
}

/// A built-in game, by default the first.
#[cfg(feature = "cli")]
pub fn named_or_first(name: Option<&str>) -> crate::base::error::Result<AnyGame> {
    name.map_or_else(|| Ok(built_in()[0].clone()), |name| registry(None).find(name))
}
