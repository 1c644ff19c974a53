//! What a built-in game may add by hand, where its rules and schema do not say enough.

use fastrand::Rng;
use serde_json::Value;

use super::layout::BadMove;
use super::schema::GameSchema;
use super::variant::Variant;
use crate::base::error::Result;
use crate::engine::{Exchange, Request, State};

/// Wherever a method returns `None`, the model's own way is used.
pub trait Handwritten: Send + Sync {
    /// A move as a file gives it, in the form that engines get. It need not be legal.
    fn read_move(&self, _choice: &Value) -> Option<Result<Value>> {
        None
    }

    /// Rejects a whole position whose fields, each valid alone, contradict one another.
    fn check_position(&self, _position: &State) -> Result<()> {
        Ok(())
    }

    /// Whether the search may use `position`: play could reach it.
    fn is_reachable(&self, _variant: &Variant, position: &State) -> bool {
        self.check_position(position).is_ok()
    }

    /// Whether the rules say anything about this start or position.
    fn is_asked(&self, _variant: &Variant, _request: &Request) -> bool {
        true
    }

    /// Besides those that every game has, and its board.
    fn bad_moves(&self) -> &'static [BadMove] {
        &[]
    }

    /// Which of [`Self::bad_moves`] this is, whoever's turn it may be.
    fn bad_move(&self, _before: &State, _by: &Value, _choice: &Value) -> Option<BadMove> {
        None
    }

    /// Which of [`Self::bad_moves`] a start with these options is.
    fn bad_start(&self, _options: &State) -> Option<BadMove> {
        None
    }

    /// Whether two right engines can answer differently. If so, an engine whose every reply is
    /// right passes whatever the reference passes, wherever its choices have led its game.
    fn leaves_choices(&self) -> bool {
        false
    }

    /// Where the rules leave a choice free, rewrites `expected` to follow the one that the engine
    /// made. The last exchange of `game` holds the state that it will be compared with.
    fn allow_choices(&self, _variant: &Variant, _game: &[Exchange], _expected: &mut State) {}

    /// Before the rules play on from an engine's `position`, puts back what they keep in the order
    /// of their `own`.
    fn resume(&self, _own: &State, _position: &mut State) {}

    /// Whether every correct engine ends `game` in the same state, but for what
    /// [`Self::allow_choices`] allows. Not so after a shuffle.
    fn is_forced(&self, _game: &[Exchange]) -> bool {
        true
    }

    /// Sentences about properties that the last state of `game` must have whatever a scenario
    /// says, for what no expected value can pin down, such as a shuffled deal.
    fn objections(&self, _game: &[Exchange]) -> Vec<String> {
        Vec::new()
    }

    /// Start options, every one spelled out.
    fn random_start(&self, _random: &mut Rng) -> Option<State> {
        None
    }

    /// Start options that the rules refuse.
    fn odd_starts(&self) -> Vec<State> {
        Vec::new()
    }

    /// A position of a kind that random play rarely reaches.
    fn random_position(&self, _random: &mut Rng) -> Option<State> {
        None
    }

    /// Moves to try in `position` besides the legal ones: near misses and nonsense.
    fn odd_moves(
        &self,
        _schema: &GameSchema,
        _position: &State,
        _: &mut Rng,
    ) -> Option<Vec<Value>> {
        None
    }

    /// Positions like `before` in which `request` brings fewer rules into play, the plainest
    /// first. A mistake that still shows there is not about the rules that were taken out.
    fn plainer(&self, _before: &State, _request: &Request) -> Vec<State> {
        Vec::new()
    }
}

impl Handwritten for () {}
