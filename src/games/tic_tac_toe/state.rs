//! A position, and the marks on its board.

crate::games::grid::position_types!(3 by 3, X("x", 'X'), O("o", 'O'));

impl Board {
    /// Cells count from 1, row by row from the top left. Beyond them is nothing.
    pub(crate) fn at(&self, cell: i32) -> Option<Side> {
        *self.0.as_flattened().get(usize::try_from(cell - 1).ok()?)?
    }

    pub(crate) fn empty_cells(&self) -> Vec<i32> {
        (1..=9).filter(|cell| self.at(*cell).is_none()).collect()
    }

    pub(crate) fn put(&mut self, cell: i32, mark: Option<Side>) {
        self.0.as_flattened_mut()[cell as usize - 1] = mark;
    }
}
