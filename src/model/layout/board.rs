//! What follows from the kind of a board.

use fastrand::Rng;
use serde_json::Value;

use crate::base::error::Result;
use crate::engine::State;
use crate::model::describe::differences;
use crate::model::field::Field;

/// A kind of move or start that the rules refuse, and that a course may leave open.
#[derive(Clone, Copy, PartialEq)]
pub struct BadMove {
    /// As `--waive` takes it.
    pub name: &'static str,
    pub words: &'static str,
}

/// What a wrong board shows.
pub enum Mishap {
    /// The move itself went wrong.
    Misplayed,
    /// Pieces were taken that should have stayed.
    Removed,
    /// Every piece is in its place, but a total is wrong.
    Miscounted,
}

/// States here may be partial, and may hold what no legal game does.
pub trait Board: Sync {
    /// Those of the board alone, without the turn.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    fn start_options(&self) -> Vec<Field> {
        Vec::new()
    }

    fn read_move(&self, choice: &Value) -> Result<Value> {
        Ok(choice.clone())
    }

    /// Fills in the parts of a field that a `given` may leave out.
    fn complete(&self, _position: &mut State) {}

    /// Rejects a whole position whose fields are each valid alone.
    fn check(&self, _position: &State) -> Result<()> {
        Ok(())
    }

    /// A sentence, if an engine's board cannot be read at all.
    fn malformed(&self, _state: &State) -> Option<String> {
        None
    }

    /// The board as the other side has it.
    fn swap(&self, state: State) -> State {
        state
    }

    fn swap_move(&self, choice: &Value) -> Value {
        choice.clone()
    }

    fn draw(&self, _state: &State) -> Option<String> {
        None
    }

    /// A plain sentence for each place in which two values of `field` differ.
    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        differences(field, expected, actual)
    }

    /// What a wrong state has in common with many others, as in "seeds are lost".
    fn symptom(&self, _expected: &State, _actual: &State) -> Option<&'static str> {
        None
    }

    fn mishap(&self, _expected: &State, _actual: &State) -> Option<Mishap> {
        None
    }

    /// How far the first side is ahead in what the board counts.
    fn lead(&self, _state: &State) -> Option<i32> {
        None
    }

    /// Any arrangement of the usual pieces, if such a board makes sense without play.
    fn random_position(&self, _random: &mut Rng) -> Option<State> {
        None
    }

    /// The kinds that the board alone rules out.
    fn bad_moves(&self) -> &'static [BadMove] {
        &[]
    }

    fn bad_move(&self, _before: &State, _choice: &Value) -> Option<BadMove> {
        None
    }

    /// Every move that the board has a name for, and a few that it has not.
    fn odd_moves(&self, _random: &mut Rng) -> Option<Vec<Value>> {
        None
    }

    /// Positions with less on the board, the simplest first. They need not be reachable.
    fn simpler(&self, _position: &State) -> Vec<State> {
        Vec::new()
    }
}

impl Board for () {}

/// One of two sentences, if the `actual` total is too small or too large.
pub fn miscount<T: Ord>(expected: T, actual: T, [few, many]: [&str; 2]) -> Option<&str> {
    (actual != expected).then(|| if actual < expected { few } else { many })
}

/// The numbers from 0 to one past `last`, and two further out.
pub fn numbers_around(last: usize, random: &mut Rng) -> Vec<Value> {
    let past = last as i32 + 1;
    let further = [random.i32(-past..0), random.i32(past + 1..=2 * past)];
    (0..=past).chain(further).map(Value::from).collect()
}
