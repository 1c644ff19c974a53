//! A position, and the discs on its board.

crate::games::grid::position_types!(7 by 6, Red("red", 'R'), Yellow("yellow", 'Y'));

impl Board {
    /// Columns count from 1 at the left, and rows from 1 at the bottom. Beyond them is nothing.
    pub(crate) fn at(&self, column: i32, row: i32) -> Option<Side> {
        let cells = self.0.get(usize::try_from(6 - row).ok()?)?;
        *cells.get(usize::try_from(column - 1).ok()?)?
    }

    pub(crate) fn put(&mut self, column: i32, row: i32, side: Side) {
        self.0[6 - row as usize][column as usize - 1] = Some(side);
    }

    pub(crate) fn lowest_empty_row(&self, column: i32) -> Option<i32> {
        (1..=6).find(|row| self.at(column, *row).is_none())
    }
}
