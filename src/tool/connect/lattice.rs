//! Finds a known position of a grid among a project's output or values. Only evenly spaced rows and
//! columns will do, so a cell that is misplaced stays a bug.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::model::word;
use crate::tool::mapping::drawing::{ANY, CELL, Cut, Turn, positions};
use crate::tool::mapping::host::{Leaves, is_under};
use crate::tool::mapping::words::NAMES;
use crate::tool::mapping::{Drawing, Places};

/// Lines from one row to the next, and words or letters from one cell to the next.
const MOST_STEPS: [(Cut, [usize; 2]); 3] =
    [(Cut::Words, [6, 2]), (Cut::Tabs, [6, 2]), (Cut::Letters, [6, 8])];
/// A board that is kept in lists may hold its own bars, and a border.
const MOST_STEPS_IN_LISTS: [usize; 2] = [2, 2];
const BORDER: usize = 2;

/// What a project shows after a move, and the board by the rules.
pub struct Scene {
    pub leaves: Leaves,
    pub due: Vec<i64>,
}

type Table<'a> = [Vec<&'a str>];

struct Lattice<'a> {
    top: usize,
    every: usize,
    /// For each of our cells, the line from the top, and the place in that line.
    cells: Vec<[usize; 2]>,
    turned: Vec<Turn>,
    marks: [&'a str; 2],
}

/// Whether there are pieces at the top and left edges, and at the other two. Only those tell where an
/// empty board lies. Discs that drop need not reach the top.
pub fn edges(places: &Places, board: &[i64]) -> [bool; 2] {
    let [rows, columns] = places.shape();
    let pieces = board.iter().positions(|it| *it > 0);
    [(0, 0), (rows - 1, columns - 1)].map(|(row, column)| {
        pieces.clone().any(|at| at % columns == column)
            && (places.drops() || pieces.clone().any(|at| at / columns == row))
    })
}

fn is_pinned_down(places: &Places, board: &[i64]) -> bool {
    places.begins_with_pieces() || edges(places, board) == [true; 2]
}

fn at<'a>(table: &Table<'a>, line: usize, place: usize) -> &'a str {
    table.get(line).and_then(|line| line.get(place)).copied().unwrap_or_default()
}

/// Every way in which `table` shows the board `due`, the least turned first.
fn lattices<'a>(
    table: &Table<'a>,
    due: &[i64],
    shape: [usize; 2],
    [down, across]: [usize; 2],
) -> Vec<Lattice<'a>> {
    let pieces = [1, 2].map(|side| Vec::from_iter(due.iter().positions(|it| *it == side)));
    let (Some(first), Some(second)) = (pieces[0].first(), pieces[1].first()) else {
        return Vec::new();
    };
    let turns = [Turn::UpsideDown, Turn::Transposed, Turn::Mirrored].into_iter().powerset();
    let mut found = Vec::new();
    for (turned, every, step) in iproduct!(turns.collect_vec(), 1..=down, 1..=across) {
        let cells = positions(shape, &turned).into_iter();
        let cells = Vec::from_iter(cells.map(|[row, column]| [row * every, column * step]));
        let height = cells.iter().map(|[line, _]| *line).max().unwrap_or_default();
        for top in 0..table.len().saturating_sub(height) {
            for left in 0..table[top + cells[*first][0]].len().saturating_sub(cells[*first][1]) {
                let look = |cell: &usize| at(table, top + cells[*cell][0], left + cells[*cell][1]);
                let marks = [look(first), look(second)];
                let holds = |seat: usize| {
                    !marks[seat].is_empty() && pieces[seat].iter().all(|it| look(it) == marks[seat])
                };
                if marks[0] != marks[1] && holds(0) && holds(1) {
                    let cells = cells.iter().map(|[line, place]| [*line, left + place]).collect();
                    let lattice = Lattice { top, every, cells, turned: turned.clone(), marks };
                    found.extend(Some(lattice).filter(|it| it.shows(table, top, due)));
                }
            }
        }
    }
    found
}

impl Lattice<'_> {
    fn looks<'t>(&self, table: &Table<'t>, top: usize) -> impl Iterator<Item = &'t str> {
        self.cells.iter().map(move |[line, place]| at(table, top + line, *place))
    }

    fn shows(&self, table: &Table, top: usize, due: &[i64]) -> bool {
        let side =
            |look| self.marks.iter().position(|it| *it == look).map_or(0, |it| it as i64 + 1);
        self.looks(table, top).map(side).eq(due.iter().copied())
    }

    /// If it shows in each of the `tables` too, of which it was found in the last.
    fn drawing(&self, cut: Cut, tables: &[Vec<Vec<&str>>], scenes: &[Scene]) -> Option<Drawing> {
        let mut empty = Vec::new();
        for (table, Scene { due, .. }) in tables.iter().zip(scenes) {
            let top = (0..table.len()).rfind(|top| self.shows(table, *top, due))?;
            empty.extend(self.looks(table, top).filter(|look| !self.marks.contains(look)));
        }
        let table = tables.last()?;
        let rows = self.cells.iter().map(|[line, _]| &table[self.top + line]);
        let last = self.cells.iter().map(|[_, place]| *place).max()?;
        let slot = |place: usize| {
            let frame = rows.clone().map(|row| row.get(place).copied()).all_equal_value();
            let is_frame = |look: &&str| {
                cut == Cut::Letters
                    && !empty.contains(look)
                    && !["", CELL].contains(look)
                    && !look.contains(char::is_alphanumeric)
            };
            match self.cells.iter().any(|[_, own]| *own == place) {
                true => CELL,
                false => frame.ok().flatten().filter(is_frame).unwrap_or(ANY),
            }
        };
        let row = match cut {
            Cut::Letters => (0..last + 3).map(slot).join("").trim_end_matches(ANY).to_owned(),
            Cut::Words | Cut::Tabs => {
                let length = rows.clone().map(Vec::len).all_equal_value().ok();
                (0..length.filter(|it| *it > last)?).map(slot).join(if cut == Cut::Tabs {
                    "\t"
                } else {
                    " "
                })
            }
        };
        Some(Drawing {
            row,
            cut,
            every: self.every,
            marks: self.marks.map(str::to_owned),
            empty: empty.into_iter().unique().map(str::to_owned).collect(),
            turned: self.turned.clone(),
            colours: false,
        })
    }
}

/// How a console draws its board. Colour is heeded only where nothing else tells the sides apart.
pub fn in_print(places: &Places, scenes: &[Scene]) -> Option<Drawing> {
    let last = scenes.last()?;
    let sources = ["printed", "painted"].into_iter().unique_by(|it| last.leaves.get(it));
    let drawing = |source: &str, (cut, steps): (Cut, [usize; 2])| {
        let texts = scenes.iter().map(|it| it.leaves.get(source).and_then(Value::as_str));
        let lines = texts.map(|text| text.unwrap_or_default().lines());
        let tables = Vec::from_iter(lines.map(|all| all.map(|it| cut.line(it)).collect_vec()));
        let found = lattices(tables.last()?, &last.due, places.shape(), steps);
        let is_centred =
            |it: &Drawing| cut != Cut::Letters && it.row.chars().rev().eq(it.row.chars());
        let mut drawings = found.iter().filter_map(|it| it.drawing(cut, &tables, scenes));
        let drawing = drawings.find(|it| is_pinned_down(places, &last.due) || is_centred(it))?;
        Some(Drawing { colours: source == "painted", ..drawing })
    };
    // A cut that takes a label for part of a cell sees more kinds of empty cell.
    let plainest = |source| {
        MOST_STEPS.into_iter().filter_map(|it| drawing(source, it)).min_by_key(|it| it.empty.len())
    };
    sources.into_iter().find_map(plainest)
}

/// The path with `*` for one or two of its numbers, in every way.
pub fn patterns(path: &str) -> Vec<String> {
    let runs = path.chars().chunk_by(char::is_ascii_digit);
    let runs = Vec::from_iter(runs.into_iter().map(|(_, run)| String::from_iter(run)));
    let numbers = runs.iter().positions(|run| run.starts_with(|it: char| it.is_ascii_digit()));
    let numbers = numbers.collect_vec().into_iter();
    let pattern = |blanks: Vec<usize>| {
        runs.iter()
            .enumerate()
            .map(|(at, run)| if blanks.contains(&at) { "*" } else { run })
            .collect()
    };
    numbers.clone().combinations(2).chain(numbers.combinations(1)).map(pattern).collect()
}

/// The paths of all values, and of the letters of each text that may be a row or a board.
pub fn cell_paths<'a>(places: &'a Places, leaves: &'a Leaves) -> impl Iterator<Item = String> {
    let own = leaves.0.iter().filter(|(path, _)| {
        !is_under(path, "result") && !path.ends_with("printed") && !path.ends_with(".length")
    });
    own.flat_map(|(path, value)| {
        let text = value.as_str().filter(|it| !it.starts_with('@') && !NAMES.contains(it));
        let text = text.unwrap_or_default();
        let length = Some(text.chars().count()).filter(|it| *it <= 4 * places.count() && *it > 1);
        let letters = (0..length.unwrap_or_default()).map(move |at| format!("{path}.{at}"));
        [path.clone()].into_iter().chain(letters)
    })
}

/// The paths of a class's cells, and its marks.
pub fn in_values(
    places: &Places,
    opening: &Leaves,
    scenes: &[Scene],
) -> Option<(Vec<String>, [Value; 2])> {
    let (last, shape @ [rows, columns]) = (scenes.last()?, places.shape());
    let side = 2 * rows.max(columns) + BORDER;
    let changed = cell_paths(places, &last.leaves);
    let changed = Vec::from_iter(changed.filter(|it| opening.cell(it) != last.leaves.cell(it)));
    let often = changed.iter().flat_map(|path| patterns(path)).counts();
    let likely = changed.iter().flat_map(|path| patterns(path)).unique();
    let lists = likely.filter(|it| often[it] >= scenes.len()).flat_map(|pattern| {
        let fill = |pattern: &str, at: usize| pattern.replacen('*', &at.to_string(), 1);
        if pattern.matches('*').count() == 2 {
            let row = |row| (0..side).map(|at| fill(&fill(&pattern, row), at)).collect_vec();
            return vec![(0..side).map(row).collect_vec()];
        }
        let widths = [columns, rows, columns + 1, columns + BORDER].into_iter().unique();
        let folded = |(width, first): (usize, usize)| {
            let row = |row| (0..width).map(|at| fill(&pattern, first + row * width + at)).collect();
            (0..side).map(row).collect_vec()
        };
        iproduct!(widths, 0..2).map(folded).collect()
    });
    // As in a dictionary with a name for each cell.
    let parent = |path: &String| Some(path.rsplit_once('.')?.0.to_owned());
    let named = changed.iter().filter_map(parent).unique().filter_map(|holder| {
        let all = opening.0.keys().filter(|it| parent(it).as_ref() == Some(&holder)).cloned();
        let all = Some(all.collect_vec()).filter(|all| all.len() == places.count())?;
        Some(all.chunks(columns).map(<[String]>::to_vec).collect())
    });
    lists.chain(named).find_map(|paths: Vec<Vec<String>>| {
        let look = |path: &String| last.leaves.cell(path).map(|it| word(&it)).unwrap_or_default();
        let looks = Vec::from_iter(paths.iter().map(|row| row.iter().map(look).collect_vec()));
        let table = Vec::from_iter(looks.iter().map(|row| row.iter().map(|it| &**it).collect()));
        lattices(&table, &last.due, shape, MOST_STEPS_IN_LISTS).into_iter().find_map(|it| {
            let cells = it.cells.iter().map(|[row, at]| paths[it.top + row].get(*at).cloned());
            let cells: Vec<_> = cells.collect::<Option<_>>()?;
            let mark = |side| last.leaves.cell(&cells[last.due.iter().position(|it| *it == side)?]);
            let marks = [mark(1)?, mark(2)?];
            let all = scenes.iter().map(|it| (&it.leaves, &it.due));
            let is_right = all.chain([(opening, &places.opening)]).all(|(leaves, due)| {
                leaves.board(&cells, Some(&marks)).is_ok_and(|board| board == *due)
            });
            let is_placed = is_pinned_down(places, &last.due)
                || cells.iter().all(|path| opening.cell(path).is_some());
            (is_right && is_placed).then_some((cells, marks))
        })
    })
}
