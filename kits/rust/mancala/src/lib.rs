//! Your Mancala engine. Fill in each TODO, and check it with `cargo test`.

use gamespec::Engine;
use gamespec::mancala::{Mancala, Side, Start, State};

#[derive(Default)]
pub struct Board {
    /// `south` and `north` (six pits each, in sowing order), `south_store`, `north_store`, `turn`
    /// and `winner`. You may keep a layout of your own instead, and convert in `set` and `state`.
    position: State,
}

impl Engine<Mancala> for Board {
    fn start(&mut self, options: Start) -> Result<(), String> {
        self.position = State::default();
        self.position.turn = Some(options.first);
        // TODO: put `options.seeds` seeds in every pit.
        Ok(())
    }

    /// Sows the player's pit, from 1 to 6, or says why that is not allowed.
    fn play(&mut self, _player: Side, _pit: i32) -> Result<(), String> {
        // TODO
        Ok(())
    }

    /// The pits, from 1 to 6, that the player to move may sow.
    fn moves(&self) -> Option<Vec<i32>> {
        // TODO
        Some(Vec::new())
    }

    fn set(&mut self, position: State) {
        self.position = position;
    }

    fn state(&self) -> State {
        self.position
    }
}
