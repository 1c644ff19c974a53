//! Your GAME_NAME engine. Fill in each TODO, and check it with `cargo test`.

use gamespec::{Engine, Game};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const PLACEHOLDER: &str = "POSITION_JSON";

#[derive(Clone, Serialize, Deserialize)]
pub struct Board {
    #[serde(rename = "FIELD_NAME")]
    FIELD_IDENTIFIER: FIELD_TYPE,
}

impl Default for Board {
    fn default() -> Self {
        serde_json::from_str(PLACEHOLDER).expect("it is a position")
    }
}

impl Game for Board {
    const NAME: &'static str = "GAME_NAME";
    type State = Self;
    type Start = Value;
    type Side = String;
    type Move = i64; // NUMBERED
    // NAMED: type Move = String;
    // OTHER: type Move = Value;
}

type Move = <Board as Game>::Move;

impl Engine<Self> for Board {
    /// Sets up a new game, or says why the options are not allowed.
    fn start(&mut self, _options: Value) -> Result<(), String> {
        // TODO
        Ok(())
    }

    /// Makes a move, or changes nothing and says why it is not allowed.
    fn play(&mut self, _player: String, _choice: Move) -> Result<(), String> {
        // TODO
        Ok(())
    }

    fn moves(&self) -> Option<Vec<Move>> {
        // TODO
        Some(Vec::new())
    }

    fn set(&mut self, position: Self) {
        *self = position;
    }

    fn state(&self) -> Self {
        self.clone()
    }
}
