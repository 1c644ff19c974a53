//! A position, and the discs on its board.

crate::games::grid::position_types!(8 by 8, Black("black", 'B'), White("white", 'W'));

/// The file from the left and the row from the top, each from 1. It may be off the board.
pub type Square = (i32, i32);

pub const CENTRE: [Square; 4] = [(4, 4), (5, 4), (4, 5), (5, 5)];

pub fn squares() -> impl Iterator<Item = Square> {
    (1..=8).flat_map(|row| (1..=8).map(move |file| (file, row)))
}

/// With the opposite edge for one that is crossed.
pub fn wrapped((file, row): Square) -> Square {
    ((file - 1).rem_euclid(8) + 1, (row - 1).rem_euclid(8) + 1)
}

pub fn name((file, row): Square) -> String {
    [(b'a' + file as u8 - 1) as char, (b'0' + row as u8) as char].into_iter().collect()
}

/// Of a small letter and a digit.
pub fn named(name: &str) -> Option<Square> {
    let [file @ b'a'..=b'z', row @ b'0'..=b'9'] = *name.as_bytes() else { return None };
    Some((i32::from(file - b'a') + 1, i32::from(row - b'0')))
}

impl Board {
    /// Beyond the edge is nothing.
    pub(crate) fn at(&self, (file, row): Square) -> Option<Side> {
        *self.0.get(usize::try_from(row - 1).ok()?)?.get(usize::try_from(file - 1).ok()?)?
    }

    pub(crate) fn put(&mut self, (file, row): Square, side: Side) {
        self.0[row as usize - 1][file as usize - 1] = Some(side);
    }

    pub(crate) fn count(&self, holder: Option<Side>) -> i32 {
        self.0.as_flattened().iter().filter(|cell| **cell == holder).count() as i32
    }
}
