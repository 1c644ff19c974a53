//! A game that is not built in: states and moves are whatever its files say.

use std::sync::Arc;

use crate::engine::protocol::Hello;
use crate::engine::{Driver, State};
use crate::model::{AnyGame, Fault, GameSchema, Rulebook, Variant, list_fields};

type MakeReference = dyn Fn(Hello) -> Box<dyn Driver> + Send + Sync;

/// What the user supplies for a game of their own.
#[derive(Clone, Default)]
pub struct OwnGame {
    /// The game that the flags, the assignment or the crate name.
    pub chosen: Option<String>,
    pub reference: Option<Arc<MakeReference>>,
    pub draw: Option<fn(&State) -> Option<String>>,
}

impl OwnGame {
    pub fn named(&self, name: &str) -> AnyGame {
        Arc::new(FreeForm { name: name.to_owned(), own: self.clone() })
    }
}

struct FreeForm {
    name: String,
    own: OwnGame,
}

impl Rulebook for FreeForm {
    fn name(&self) -> &str {
        &self.name
    }

    fn schema(&self) -> &GameSchema {
        &GameSchema::FREE
    }

    fn reference(&self, variant: &Variant, _faults: &[Fault]) -> Option<Box<dyn Driver>> {
        self.own.reference.as_ref().map(|make| make(variant.hello(&self.name)))
    }

    fn draw(&self, state: &State) -> String {
        let drawn = self.own.draw.and_then(|draw| draw(state));
        drawn.map_or_else(|| list_fields(state), |text| format!("{}\n", text.trim_end()))
    }
}
