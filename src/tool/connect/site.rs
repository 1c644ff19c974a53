//! Where the experiments on one project take place.

use std::cell::{Cell, OnceCell};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::base::error::Result;
use crate::base::text::{one_line, shorten};
use crate::engine::{Cause, EngineError, Reply, Request, State};
use crate::run::RunConfig;
use crate::tool::mapping::Places;
use crate::tool::process::Launch;

/// For one answer of the project.
pub const PATIENCE: Duration = Duration::from_secs(4);
/// To find a board: in one way of driving the project, and in all.
const SEARCH_TIMES: [Duration; 2] = [Duration::from_secs(9), Duration::from_secs(14)];

/// To find the move, once it is known to be a game.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(60);

/// Moves in which the sides take turns, each with the board after it.
pub type Script = Vec<(usize, Vec<i64>)>;

pub struct Site<'a> {
    pub(super) folder: &'a Path,
    /// Makes a shell line run in the folder, confined as it has to be.
    pub(super) launch: &'a dyn Fn(&str) -> Launch,
    pub(super) config: &'a RunConfig,
    pub(super) places: Places,
    pub(super) build_time: Duration,
    /// Of the whole search, and of its present part.
    began: Cell<Option<[Instant; 2]>>,
    pub(super) has_a_board: Cell<bool>,
    /// In each pit of its new games, if that is not the usual number.
    pub(super) seeds: Cell<Option<i64>>,
    /// First moves on a grid, by which its layout is found.
    pub(super) scripts: OnceCell<Vec<Script>>,
    /// A busy machine may then be why it was not connected.
    pub timed_out: Cell<bool>,
}

/// A line of a compiler's or a program's, for a message of ours.
pub fn quoted(line: &str) -> String {
    shorten(&one_line(line), 200)
}

impl<'a> Site<'a> {
    pub fn new(
        folder: &'a Path,
        launch: &'a dyn Fn(&str) -> Launch,
        config: &'a RunConfig,
        build_time: Duration,
    ) -> Result<Self> {
        let places = Places::required(config)?;
        Ok(Self {
            folder,
            launch,
            config,
            places,
            build_time,
            began: Cell::default(),
            seeds: Cell::default(),
            scripts: OnceCell::new(),
            has_a_board: Cell::default(),
            timed_out: Cell::default(),
        })
    }

    pub(super) fn allow_more_time(&self) {
        let now = Instant::now();
        self.seeds.set(None);
        // The time that was spent on a game is not held against the rest of the search.
        let began = self.began.get().filter(|_| !self.has_a_board.replace(false));
        self.began.set(Some([now, began.map_or(now, |[_, whole]| whole)]));
    }

    pub(super) fn is_late(&self) -> bool {
        let Some(began) = self.began.get() else { return false };
        self.note_lateness(match self.has_a_board.get() {
            true => began[0].elapsed() > TIME_FOR_A_GAME,
            false => began.iter().zip(SEARCH_TIMES).any(|(began, time)| began.elapsed() > time),
        })
    }

    pub(super) fn note_lateness(&self, is_late: bool) -> bool {
        self.timed_out.set(self.timed_out.get() || is_late);
        is_late
    }

    /// The message of an error, with a note taken of a time-out.
    pub(super) fn why(&self, error: EngineError) -> String {
        self.note_lateness(error.cause == Cause::Timeout);
        error.message
    }

    pub(super) fn opening(&self) -> Vec<i64> {
        let own = |seeds: &i64| self.seeds.get().filter(|_| *seeds > 0).unwrap_or(*seeds);
        self.places.opening.iter().map(own).collect()
    }

    /// A legal move for each side in turn, from the start.
    pub(super) fn first_moves(&self) -> [usize; 2] {
        let script = self.scripts.get().and_then(|all| all.first());
        // A script's first column is never one at the edge, which may be broken.
        let second = usize::from(!self.places.drops());
        [0, second].map(|played| script.map_or(0, |moves| moves[played].0))
    }

    pub(super) fn request(&self, seat: usize, at: usize) -> Request {
        Request::Move { by: self.places.side(seat), choice: self.places.choice(at) }
    }

    /// What `rules` make of a move on this board. `None` for one that they refuse.
    pub(super) fn after(
        &self,
        rules: &RunConfig,
        board: &[i64],
        seat: usize,
        pit: usize,
    ) -> Option<State> {
        match self.places.ask(rules, (board, seat), &self.request(seat, pit))? {
            Reply::Done(state) => Some(state),
            _ => None,
        }
    }
}
