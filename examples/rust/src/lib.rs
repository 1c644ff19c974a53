//! A student's Kalah. It knows nothing of gamespec: `tests/adapter` connects the two.

/// Player 0 owns the holes 0 to 5 and the store 6; player 1 owns 7 to 12 and the store 13.
#[derive(Default)]
pub struct Kalah {
    pub holes: [u32; 14],
    pub player: usize,
}

impl Kalah {
    pub fn new(seeds: u32, player: usize) -> Self {
        let mut holes = [seeds; 14];
        (holes[6], holes[13]) = (0, 0);
        Self { holes, player }
    }

    /// The pits, counted from 0, that the current player may choose.
    pub fn choices(&self) -> Vec<usize> {
        (0..6).filter(|pit| self.holes[7 * self.player + pit] > 0).collect()
    }

    pub fn is_over(&self) -> bool {
        self.seeds_in_row(0) == 0 || self.seeds_in_row(1) == 0
    }

    pub fn play(&mut self, player: usize, pit: usize) -> Result<(), &'static str> {
        if player != self.player {
            return Err("wait for your turn");
        }
        if !self.choices().contains(&pit) {
            return Err("choose a pit that has seeds");
        }
        let store = 7 * player + 6;
        let last = self.sow(7 * player + pit);
        if last != store {
            if last / 7 == player && self.holes[last] == 1 && self.holes[12 - last] > 0 {
                self.holes[store] += self.take(last) + self.take(12 - last);
            }
            self.player = 1 - player;
        }
        if self.is_over() {
            for hole in (0..6).chain(7..13) {
                self.holes[hole / 7 * 7 + 6] += self.take(hole);
            }
        }
        Ok(())
    }

    fn sow(&mut self, mut hole: usize) -> usize {
        let mut hand = self.take(hole);
        while hand > 0 {
            hole = (hole + 1) % 14;
            if hole != 13 - 7 * self.player {
                self.holes[hole] += 1;
                hand -= 1;
            }
        }
        hole
    }

    fn take(&mut self, hole: usize) -> u32 {
        std::mem::take(&mut self.holes[hole])
    }

    fn seeds_in_row(&self, player: usize) -> u32 {
        self.holes[7 * player..][..6].iter().sum()
    }
}
