//! A position, and the discs on its board.

crate::games::grid::position_types!(7 by 6, Red("red", 'R'), Yellow("yellow", 'Y'));

impl Board {
    /// Columns count from 1 at the left, and rows from 1 at the bottom. Beyond them is nothing.
    pub(crate) fn at(&self, column: i32, row: i32) -> Option<Side> {
        let cells = self.0.get(usize::try_from(6 - row).ok()?)?;
        *cells.get(usize::try_from(column - 1).ok()?)?
    }

    pub(crate) fn put(&mut self, column: i32, row: i32, disc: Option<Side>) {
        if is_on_board((column, row)) {
            self.0[6 - row as usize][column as usize - 1] = disc;
        }
    }

    pub(crate) fn lowest_empty_row(&self, column: i32) -> Option<i32> {
        (1..=6).find(|row| self.at(column, *row).is_none())
    }

    /// The most discs that `side` has on any one line with this step, gaps or not.
    pub(crate) fn most_along(&self, (across, up): Cell, side: Side) -> usize {
        let mut lines = [0; 21];
        for (column, row) in cells().filter(|(column, row)| self.at(*column, *row) == Some(side)) {
            lines[(across * row - up * column + 7) as usize] += 1;
        }
        lines.into_iter().max().unwrap_or_default()
    }

    /// The most that it has side by side on any such line.
    pub(crate) fn longest_along(&self, (across, up): Cell, side: Side) -> usize {
        let from = |(column, row): Cell| {
            (0..)
                .take_while(|it| self.at(column + it * across, row + it * up) == Some(side))
                .count()
        };
        cells().map(from).max().unwrap_or_default()
    }

    pub(crate) fn open_columns(&self) -> Vec<i32> {
        (1..=7).filter(|column| self.at(*column, 6).is_none()).collect()
    }
}

/// A column and a row.
pub type Cell = (i32, i32);

pub fn is_on_board((column, row): Cell) -> bool {
    (1..=7).contains(&column) && (1..=6).contains(&row)
}

fn cells() -> impl Iterator<Item = Cell> {
    (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row)))
}

/// Every four cells in a line with this step. By the rules, all three `stops` hold: a line ends at
/// the sides, ends at the top and the bottom, and does not run on into the next row.
pub fn fours((across, up): Cell, stops: [bool; 3]) -> impl Iterator<Item = [Cell; 4]> {
    let [sides_stop, top_stops, rows_are_apart] = stops;
    let place = move |(column, row): Cell| {
        let row = if column > 7 && !rows_are_apart { row - 1 } else { row };
        let column = if sides_stop && rows_are_apart { column } else { (column - 1) % 7 + 1 };
        (column, if top_stops { row } else { (row - 1).rem_euclid(6) + 1 })
    };
    let from = move |(column, row): Cell| {
        [0, 1, 2, 3].map(|step| place((column + step * across, row + step * up)))
    };
    cells().map(from).filter(|four| four.iter().copied().all(is_on_board))
}
