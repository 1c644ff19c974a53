//! Finds a game by its name: among those that are built in, or else as the user's own.

use std::sync::Arc;

use super::rulebook::{AnyGame, OwnGame, Rulebook};
use super::variant::Variant;
use crate::base::error::{Error, Result};
use crate::base::text::canonical;

/// The built-in games whose names no user's game can have. Any other was built in later, and a
/// user's game of that name must go on working.
const RESERVED: [&str; 3] = ["mancala", "cannon", "war"];

#[derive(Clone)]
pub struct Registry {
    /// The first is the default.
    pub built_in: Vec<AnyGame>,
    /// With this, a name that is not built in is a game of the user's own.
    pub own: Option<OwnGame>,
}

impl Registry {
    pub fn only(game: &AnyGame) -> Self {
        Self { built_in: vec![Arc::clone(game)], own: None }
    }

    /// With each game on the board that `rules` ask for, where they suit it.
    pub fn under(&self, rules: &str) -> Self {
        if rules.is_empty() {
            return self.clone();
        }
        let sized = |game: &AnyGame| {
            Variant::parse(game.schema(), rules)
                .map_or_else(|_| Arc::clone(game), |it| game.under(&it))
        };
        Self { built_in: self.built_in.iter().map(sized).collect(), own: self.own.clone() }
    }

    /// With the user's own game in place of any built-in one that can yield its name.
    pub fn preferring_own(&self) -> Self {
        let own = self.own.clone().map(|own| OwnGame { is_certain: true, ..own });
        Self { own, ..self.clone() }
    }

    /// Whether `name` is built in, and yet may be a game of the user's own.
    pub fn is_contested(&self, name: &str) -> bool {
        self.built_in(name).is_some_and(|game| !RESERVED.contains(&game.name()))
    }

    pub fn find(&self, name: &str) -> Result<AnyGame> {
        let is_theirs = |own: &OwnGame| own.is_certain || own.reference.is_some();
        let yields = self.own.as_ref().is_some_and(is_theirs) && self.is_contested(name);
        if let Some(game) = self.built_in(name).filter(|_| !yields) {
            return Ok(Arc::clone(game));
        }
        let mut game = Rulebook::own(name.trim(), self.own.clone().unwrap_or_default());
        game.lookalike = self.lookalike(name).map(|near| near.name().to_owned());
        let names: Vec<_> = self.built_in.iter().map(|game| game.name()).collect();
        let unknown = || Error::unknown("game", name, &names);
        match &self.own {
            _ if game.name().is_empty() => Err(unknown()),
            Some(OwnGame { rulebook: Some(describe), .. }) => {
                Ok(describe(game.name())?.unwrap_or_else(|| Arc::new(game)))
            }
            Some(_) => Ok(Arc::new(game)),
            None => Err(unknown().help(game.or_misspelt(&format!(
                "the built-in games are: {}. For a game of your own, name its engine with `--reference CMD`",
                names.join(", ")
            )))),
        }
    }

    /// The built-in game whose name is close to `name`, but not the same.
    pub fn lookalike(&self, name: &str) -> Option<&AnyGame> {
        let name = canonical(name);
        self.built_in.iter().find(|game| {
            game.name() != name && strsim::normalized_damerau_levenshtein(game.name(), &name) > 0.65
        })
    }

    /// Mangala is a real game, so a near name is a slip only in a file that also has a rule of the
    /// built-in game, and only if nothing else speaks for a game of the user's own.
    pub fn refuse_misspelling(&self, game: &Rulebook, rule: &str) -> Result<()> {
        let name = game.name();
        let is_meant =
            |own: &OwnGame| own.reference.is_some() || own.chosen.as_deref() == Some(name);
        let is_slip = |near: &AnyGame| {
            RESERVED.contains(&near.name()) && near.schema().rule(&canonical(rule)).is_some()
        };
        if self.own.as_ref().is_some_and(is_meant) || !self.lookalike(name).is_some_and(is_slip) {
            return Ok(());
        }
        let help = format!("choose your own game with `--game {name}`");
        Err(Error::new(format!("unknown game `{name}`")).help(game.or_misspelt(&help)))
    }

    fn built_in(&self, name: &str) -> Option<&AnyGame> {
        let wanted = canonical(name);
        self.built_in.iter().find(|game| game.name() == name.trim() || game.name() == wanted)
    }
}
