//! Translates between gamespec's Mancala and the student's own types.

use gamespec::Engine;
use gamespec::mancala::{Mancala, Side, Start, State, Winner};
use kalah::Kalah;

#[derive(Default)]
pub struct Adapter(Kalah);

fn player(side: Side) -> usize {
    usize::from(side == Side::North)
}

impl Engine<Mancala> for Adapter {
    fn start(&mut self, options: Start) -> Result<(), String> {
        self.0 = Kalah::new(options.seeds, player(options.first));
        Ok(())
    }

    fn set(&mut self, state: State) {
        let holes = [&state.south[..], &[state.south_store], &state.north, &[state.north_store]];
        self.0.holes.copy_from_slice(&holes.concat());
        self.0.player = state.turn.map_or(0, player);
    }

    fn play(&mut self, by: Side, pit: i32) -> Result<(), String> {
        Ok(self.0.play(player(by), (pit - 1) as usize)?)
    }

    fn state(&self) -> State {
        let (holes, over) = (self.0.holes, self.0.is_over());
        State {
            south: std::array::from_fn(|pit| holes[pit]),
            north: std::array::from_fn(|pit| holes[7 + pit]),
            south_store: holes[6],
            north_store: holes[13],
            turn: (!over).then_some([Side::South, Side::North][self.0.player]),
            winner: over.then_some(match holes[6].cmp(&holes[13]) {
                std::cmp::Ordering::Greater => Winner::South,
                std::cmp::Ordering::Less => Winner::North,
                std::cmp::Ordering::Equal => Winner::Draw,
            }),
        }
    }

    fn moves(&self) -> Option<Vec<i32>> {
        Some(self.0.choices().iter().map(|pit| *pit as i32 + 1).collect())
    }
}
