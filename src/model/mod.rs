//! What gamespec knows about a game, behind one trait. The games themselves are in `games`.

#[cfg(feature = "cli")]
pub mod artist;
mod describe;
mod fault;
mod field;
#[cfg(feature = "cli")]
pub mod junit;
mod probes;
#[cfg(feature = "cli")]
pub mod strategy;
mod variant;

use std::sync::Arc;

use include_dir::Dir;
use serde_json::Value;

use crate::base::error::Result;
use crate::engine::{Driver, Exchange, State};

pub use describe::{differences, is_grid, list_fields, status_lines, word};
pub use fault::{Fault, KnownFault};
pub use field::{Field, Origin, Presence, Shape, check_result, expected};
pub use probes::{Probes, Situation};
pub use variant::{Preset, RuleOption, Variant};

/// A game, as everything outside `games` holds it.
pub type AnyGame = Arc<dyn Rulebook>;

pub struct Rule {
    pub name: &'static str,
    /// The rule in a sentence, shown with each failure.
    pub sentence: &'static str,
}

/// The names that a game's files may use. A game that is not built in has [`GameSchema::FREE`],
/// and its files may use any.
pub struct GameSchema {
    /// In teaching order.
    pub rules: &'static [Rule],
    pub options: &'static [RuleOption],
    /// The first is the default.
    pub presets: &'static [Preset],
    /// The values of `turn` and `by`. Empty when the players do not take turns.
    pub sides: &'static [&'static str],
    pub fields: &'static [Field],
    pub start_options: &'static [Field],
    pub faults: &'static [KnownFault],
    /// The embedded scenario files.
    pub suite: Option<&'static Dir<'static>>,
}

impl GameSchema {
    pub const FREE: Self = Self {
        rules: &[],
        options: &[],
        presets: &[],
        sides: &[],
        fields: &[],
        start_options: &[],
        faults: &[],
        suite: None,
    };

    pub fn is_free(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn rule_names(&self) -> Vec<&'static str> {
        self.rules.iter().map(|rule| rule.name).collect()
    }

    pub fn sentence(&self, rule: &str) -> Option<&'static str> {
        self.rules.iter().find(|known| known.name == rule).map(|known| known.sentence)
    }

    /// Sorts rules into teaching order.
    pub fn rule_rank(&self, rule: &str) -> usize {
        self.rules.iter().position(|known| known.name == rule).unwrap_or(usize::MAX)
    }

    /// The other of two sides. Anything else, such as `draw` or null, stays as it is.
    pub fn other_side(&self, side: &Value) -> Value {
        match self.sides {
            [first, second] if side == first => Value::from(*second),
            [first, second] if side == second => Value::from(*first),
            _ => side.clone(),
        }
    }
}

/// States here may be partial: an engine need not report every field, nor a `then` name it.
pub trait Rulebook: Send + Sync {
    fn name(&self) -> &str;

    fn schema(&self) -> &GameSchema;

    /// The rule in a sentence, as it reads under `variant`.
    fn sentence(&self, _variant: &Variant, rule: &str) -> Option<&'static str> {
        self.schema().sentence(rule)
    }

    /// The engine that defines the rules, with `faults` put in on purpose.
    fn reference(&self, variant: &Variant, faults: &[Fault]) -> Option<Box<dyn Driver>>;

    /// A move as a file gives it, in the form that engines get. It need not be legal.
    fn read_move(&self, choice: &Value) -> Result<Value> {
        Ok(choice.clone())
    }

    /// Fills in the parts of a field that a `given` may leave out.
    fn complete_position(&self, _position: &mut State) {}

    /// Rejects a whole position whose fields, each valid alone, contradict one another.
    fn check_position(&self, _position: &State) -> Result<()> {
        Ok(())
    }

    /// The same fields with the two sides swapped, for `both_seats`.
    fn swap_state(&self, state: &State) -> State {
        state.clone()
    }

    fn swap_move(&self, choice: &Value) -> Value {
        choice.clone()
    }

    /// `None` when a game cannot be started with the sides swapped.
    fn swap_start(&self, _options: &State) -> Option<State> {
        None
    }

    /// The board as lines of text. Users' snapshots hold this text, so it must never change.
    fn draw(&self, state: &State) -> String {
        list_fields(state)
    }

    /// A plain sentence for each place in which two values of `field` differ.
    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        differences(field, expected, actual)
    }

    /// Whether two right engines can answer differently. If so, an engine whose every reply is
    /// right passes whatever the reference passes, wherever its choices have led its game.
    fn leaves_choices(&self) -> bool {
        false
    }

    /// Where the rules leave a choice free, rewrites `expected` to follow the one that the engine
    /// made. The last exchange of `game` holds the state that it will be compared with.
    fn allow_choices(&self, _game: &[Exchange], _expected: &mut State) {}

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

    /// For `doctor`: how an adapter maps the engine wrongly, each as a mistake and its fix.
    #[cfg(feature = "cli")]
    fn mapping_mistakes(&self, _engine: &mut dyn Driver) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Draws the board for pages and reports.
    #[cfg(feature = "cli")]
    fn artist(&self) -> Option<&dyn artist::Artist> {
        None
    }

    /// What the built-in bot needs to look ahead.
    #[cfg(feature = "cli")]
    fn strategy(&self) -> Option<&dyn strategy::Strategy> {
        None
    }

    /// How a course writes this game as JUnit tests, for `convert`.
    #[cfg(feature = "cli")]
    fn junit(&self) -> Option<&dyn junit::Junit> {
        None
    }

    /// What `explore` and `audit` need beyond the reference's legal moves.
    fn probes(&self) -> Option<&dyn Probes> {
        None
    }
}
