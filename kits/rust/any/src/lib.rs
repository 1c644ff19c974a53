//! Your GAME_NAME engine. Fill in each TODO, and check it with `cargo test`.

use gamespec::GAME_MODULE::GAME_TYPE;
use gamespec::{Engine, Game};

// `cargo doc --open -p gamespec` describes these.
type State = <GAME_TYPE as Game>::State;
type Start = <GAME_TYPE as Game>::Start;
type Side = <GAME_TYPE as Game>::Side;
type Move = <GAME_TYPE as Game>::Move;

const PLACEHOLDER: &str = "POSITION_JSON";

pub struct Board {
    /// Its fields: FIELD_LIST.
    position: State,
}

impl Default for Board {
    fn default() -> Self {
        let position = serde_json::from_str(PLACEHOLDER).expect("it is a position");
        Self { position }
    }
}

impl Engine<GAME_TYPE> for Board {
    /// Sets up a new game, or says why the options are not allowed.
    fn start(&mut self, _options: Start) -> Result<(), String> {
        // TODO
        Ok(())
    }

    /// Makes a move, or says why it is not allowed.
    fn play(&mut self, _player: Side, _choice: Move) -> Result<(), String> {
        // TODO
        Ok(())
    }

    fn moves(&self) -> Option<Vec<Move>> {
        // TODO
        Some(Vec::new())
    }

    fn set(&mut self, position: State) {
        self.position = position;
    }

    fn state(&self) -> State {
        self.position.clone()
    }
}
