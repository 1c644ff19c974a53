//! Your Mancala engine. Fill in each TODO, and check it with `cargo test`.

use gamespec::Engine;
use gamespec::mancala::{AnyPits, Position, Side, Start};

/// On each side.
const PITS: usize = 6;

#[derive(Default)]
pub struct Board {
    /// `south` and `north` (the pits, in sowing order), `south_store`, `north_store`, `turn` and
    /// `winner`. You may keep a layout of your own instead, and convert in `set` and `state`.
    position: Position,
}

impl Engine<AnyPits> for Board {
    fn start(&mut self, options: Start) -> Result<(), String> {
        let (south, north, turn) = (vec![0; PITS], vec![0; PITS], Some(options.first));
        self.position = Position { south, north, turn, ..Position::default() };
        // TODO: put `options.seeds` seeds in every pit.
        Ok(())
    }

    /// Sows the player's pit, from 1 to `PITS`, or says why that is not allowed.
    fn play(&mut self, _player: Side, _pit: i32) -> Result<(), String> {
        // TODO
        Ok(())
    }

    /// The pits, from 1 to `PITS`, that the player to move may sow.
    fn moves(&self) -> Option<Vec<i32>> {
        // TODO
        Some(Vec::new())
    }

    fn set(&mut self, position: Position) {
        self.position = position;
    }

    fn state(&self) -> Position {
        self.position.clone()
    }
}
