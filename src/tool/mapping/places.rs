//! A board as a flat list of numbers, which is all that finding and reading one needs to know of it.

use serde_json::Value;

use super::words::Verdict;
use crate::base::error::{Error, Result};
use crate::engine::{Reply, Request, State};
use crate::model::Trace;
use crate::model::layout::{EMPTY, Grid, Layout, Moves};
use crate::run::RunConfig;

/// Of rows, the first side's pits in sowing order and its store, and then the other side's. Of a
/// grid, the cells from the top left, with 0 for an empty one and 1 or 2 for a side's piece.
#[derive(Clone, Default)]
pub struct Places {
    pub pits: usize,
    pub grid: Option<&'static Grid>,
    pub sides: [String; 2],
    /// By the rules.
    pub opening: Vec<i64>,
    pub(super) usual_options: State,
    rules: Option<RunConfig>,
}

/// On a grid.
pub fn pieces(board: &[i64]) -> usize {
    board.iter().filter(|it| **it > 0).count()
}

impl Places {
    /// `None` for a game whose board is of another kind.
    pub fn of(config: &RunConfig) -> Option<Self> {
        let schema = config.game.schema();
        let (pits, grid, sides) = match &schema.layout {
            Layout::Rows(rows) => (rows.pits, None, rows.sides.clone()),
            Layout::Grid(grid)
                if grid.moves != Moves::FromTo
                    && grid.pieces.len() == 2
                    && schema.tour.is_some() =>
            {
                (0, Some(grid), grid.sides.clone())
            }
            _ => return None,
        };
        let (usual_options, rules) = (schema.usual_options(), Some(config.clone()));
        let places = Self { pits, grid, sides, opening: Vec::new(), usual_options, rules };
        let started = config.rehearse([&places.start()]).pop()?;
        Some(Self { opening: places.numbers(started.reply.state()?)?, ..places })
    }

    pub fn required(config: &RunConfig) -> Result<Self> {
        Self::of(config).ok_or_else(|| {
            Error::new(format!(
                "a project for `{}` needs an adapter: only Mancala and games of placing pieces on a grid do without",
                config.game.name()
            ))
            .help(
                config.game.or_misspelt(
                    "`gamespec init LANGUAGE DIR --adapter-only` writes one to fill in",
                ),
            )
        })
    }

    pub fn start(&self) -> Request {
        Request::Start(self.usual_options.clone())
    }

    pub fn count(&self) -> usize {
        self.opening.len()
    }

    /// The rows and columns of a grid.
    pub fn shape(&self) -> [usize; 2] {
        self.grid.map_or([0, 0], |grid| [grid.rows.len(), grid.columns.len()])
    }

    /// Of a grid. Such a game is decided by a count, and not by a line.
    pub fn begins_with_pieces(&self) -> bool {
        self.grid.is_some() && self.opening.contains(&1)
    }

    /// Whether it is a game on a grid that a line wins.
    pub fn has_lines(&self) -> bool {
        self.grid.is_some() && !self.begins_with_pieces()
    }

    /// Whether a move names only a column.
    pub fn drops(&self) -> bool {
        self.grid.is_some_and(|grid| grid.moves == Moves::Column)
    }

    /// The rules' own mark for each side of a grid.
    pub fn marks(&self) -> [char; 2] {
        let pieces = self.grid.map_or(&[][..], |grid| &grid.pieces);
        let mark =
            |side: &String| pieces.iter().find(|it| it.side == *side).map_or(EMPTY, |it| it.mark);
        self.sides.each_ref().map(mark)
    }

    /// How many moves have a name. Each is known by its place among them.
    pub fn choices(&self) -> usize {
        self.grid.map_or(self.pits, Grid::choices)
    }

    pub fn choice(&self, at: usize) -> Value {
        self.grid.map_or_else(|| (at + 1).into(), |grid| grid.choice(at))
    }

    pub fn index(&self, choice: &Value) -> Option<usize> {
        let pit = || (0..self.pits).find(|at| self.choice(*at) == *choice);
        self.grid.map_or_else(pit, |grid| grid.index(choice))
    }

    /// For a `choice` that names nothing on a grid: a row and a column of which one is just off it,
    /// and a cell that is. All count from 0.
    pub(super) fn beyond(&self, choice: &Value) -> [i64; 3] {
        let [rows, columns] = self.shape().map(|it| it as i64);
        let (size, text) = (rows * columns, choice.as_str().unwrap_or_default());
        let label = |at: usize, labels: fn(&Grid) -> &Vec<char>| {
            let own = text.chars().nth(at)?;
            labels(self.grid?).iter().position(|it| *it == own).map(|it| it as i64)
        };
        let (column, row) = (label(0, |it| &it.columns), label(1, |it| &it.rows));
        match choice.as_i64().map(|number| number.saturating_sub(1)) {
            Some(at) if self.drops() => [0, at, at],
            Some(-1) => [-1, 0, -1],
            Some(at @ ..0) => [0, -1, at],
            Some(at) => {
                if at == size {
                    [rows, 0, at]
                } else {
                    [0, columns, at]
                }
            }
            None if text.ends_with('0') => [-1, column.unwrap_or(0), -1],
            None => column.map_or([row.unwrap_or(0), columns, size], |it| [rows, it, size]),
        }
    }

    /// Whether the board alone rules the move out: there is nothing to sow, or no room.
    pub fn is_void(&self, board: &[i64], seat: usize, at: usize) -> bool {
        if self.grid.is_some() { board[at] != 0 } else { self.row(board, seat)[at] <= 0 }
    }

    /// Whether a row is bare or, on a grid, neither side can move.
    pub fn may_be_over(&self, board: &[i64]) -> bool {
        let is_stuck = |seat| self.open_moves(board, seat).is_empty();
        if self.grid.is_some() { is_stuck(0) && is_stuck(1) } else { is_stuck(0) || is_stuck(1) }
    }

    /// Of a game on a grid that is said to be over, if the board or else the last `mover` tells it.
    pub fn presumed_result(&self, board: &[i64], mover: usize) -> Option<Verdict> {
        let [first, second] = [1, 2].map(|side| board.iter().filter(|it| **it == side).count());
        match self.grid.map(|_| self.has_lines())? {
            true => board.contains(&0).then_some(Verdict::Won(mover)),
            false if first == second => Some(Verdict::Drawn),
            false => Some(Verdict::Won(usize::from(second > first))),
        }
    }

    pub fn open_moves(&self, board: &[i64], seat: usize) -> Vec<usize> {
        let all = 0..self.choices();
        let Some(rules) = self.rules.as_ref().filter(|_| self.grid.is_some()) else {
            return all.filter(|at| !self.is_void(board, seat, *at)).collect();
        };
        let listed = self.ask(rules, (board, seat), &Request::Moves);
        let listed = listed.as_ref().map_or(&[][..], Reply::moves);
        all.filter(|at| listed.contains(&self.choice(*at))).collect()
    }

    /// What `rules` answer on this board, with this side to move.
    pub fn ask(
        &self,
        rules: &RunConfig,
        (board, seat): (&[i64], usize),
        request: &Request,
    ) -> Option<Reply> {
        let mut before = self.state(board);
        before.extend([("turn".to_owned(), self.side(seat)), ("winner".to_owned(), Value::Null)]);
        rules.game.retrace(&before, request, &mut Trace::new(&rules.variant, &[]))
    }

    /// Whether a move shows in the place that it names, as it does however wrong the rest may be.
    pub fn shows(&self, [before, after]: [&[i64]; 2], seat: usize, at: usize) -> bool {
        let has_lost = before.iter().zip(after).any(|(before, after)| *before != 0 && *after == 0);
        match self.grid {
            None => self.row(before, seat) != self.row(after, seat),
            Some(_) => !has_lost && if self.drops() { before != after } else { after[at] != 0 },
        }
    }

    pub fn store(&self, seat: usize) -> usize {
        seat * (self.pits + 1) + self.pits
    }

    pub fn row<'a>(&self, numbers: &'a [i64], seat: usize) -> &'a [i64] {
        &numbers[self.store(seat) - self.pits..self.store(seat)]
    }

    /// With the sides changed over if it `is_turned`, which also turns it back.
    pub fn as_seen(&self, numbers: &[i64], is_turned: bool) -> Vec<i64> {
        let (south, north) = numbers.split_at(if is_turned { self.pits + 1 } else { 0 });
        [north, south].concat()
    }

    /// `s1` to `s6`, `S`, `n1` to `n6` and `N`.
    pub fn names(&self) -> Vec<String> {
        let row = |side: &String| {
            let initial = side.chars().next().unwrap_or_default();
            let pits = (1..=self.pits).map(move |pit| format!("{initial}{pit}"));
            pits.chain([initial.to_uppercase().to_string()])
        };
        self.sides.iter().flat_map(row).collect()
    }

    pub fn side(&self, seat: usize) -> Value {
        self.sides[seat].clone().into()
    }

    pub fn winner(&self, verdict: Verdict) -> Value {
        if let Verdict::Won(seat) = verdict { self.side(seat) } else { "draw".into() }
    }

    pub fn seat(&self, side: &Value) -> Option<usize> {
        self.sides.iter().position(|known| side == known)
    }

    pub fn state(&self, numbers: &[i64]) -> State {
        if let Some(grid) = self.grid {
            let [first, second] = self.marks();
            let cells = numbers.iter().map(|it| [EMPTY, first, second][*it as usize]);
            return grid.with_cells(State::new(), &cells.collect());
        }
        let mut state = self.stores([0, 1].map(|seat| numbers[self.store(seat)]));
        state.extend([0, 1].map(|seat| (self.sides[seat].clone(), self.row(numbers, seat).into())));
        state
    }

    pub fn stores(&self, seeds: [i64; 2]) -> State {
        let store = |(side, seeds): (&String, i64)| (format!("{side}_store"), seeds.into());
        self.sides.iter().zip(seeds).map(store).collect()
    }

    pub fn numbers(&self, state: &State) -> Option<Vec<i64>> {
        if let Some(grid) = self.grid {
            let marks = self.marks();
            let number =
                |mark| marks.iter().position(|it| it == mark).map_or(0, |it| it as i64 + 1);
            return Some(grid.cells(state)?.iter().map(number).collect());
        }
        let row = |side: &String| {
            Some(state.get(side)?.as_array()?.iter().chain(state.get(&format!("{side}_store"))))
        };
        row(&self.sides[0])?.chain(row(&self.sides[1])?).map(Value::as_i64).collect()
    }
}
