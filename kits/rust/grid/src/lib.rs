//! Your GAME_NAME engine. Fill in each TODO, and check it with `cargo test`.

use gamespec::Engine;
use gamespec::GAME_MODULE::{GAME_TYPE, Side, Start, State};

/// MOVE_WORDS
type Move = i32; // NUMBERED
// NAMED: type Move = String;

#[derive(Default)]
pub struct Board {
    /// `board.0[row][column]` from the top left, each an `Option<Side>`; `turn`, which is `None`
    /// once the game is over; and `winner`. `cargo doc --open -p gamespec` describes them.
    position: State,
}

impl Engine<GAME_TYPE> for Board {
    fn start(&mut self, _options: Start) -> Result<(), String> {
        // TODO: set up a new game.
        Ok(())
    }

    /// Makes a move, or changes nothing and says why it is not allowed.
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
        self.position
    }
}
