//! Where the experiments on one project take place.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::base::error::Result;
use crate::base::text::{one_line, shorten};
use crate::engine::{Cause, EngineError, Reply, Request, State};
use crate::model::{Field, Trace};
use crate::run::RunConfig;
use crate::tool::mapping::Places;
use crate::tool::process::Launch;

/// For one answer of the project.
pub const PATIENCE: Duration = Duration::from_secs(4);
/// To find a board: in one way of driving the project, and in all.
const SEARCH_TIMES: [Duration; 2] = [Duration::from_secs(9), Duration::from_secs(14)];

/// To find the move, once it is known to be a game.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(60);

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
            has_a_board: Cell::default(),
            timed_out: Cell::default(),
        })
    }

    pub(super) fn allow_more_time(&self) {
        let now = Instant::now();
        self.seeds.set(None);
        self.has_a_board.set(false);
        self.began.set(Some([now, self.began.get().map_or(now, |[_, whole]| whole)]));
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

    pub(super) fn start(&self) -> Request {
        Request::Start(Field::defaults(&self.config.game.schema().start_options))
    }

    pub(super) fn opening(&self) -> Vec<i64> {
        let started = self.config.rehearse([&self.start()]).pop();
        let usual =
            started.and_then(|it| self.places.numbers(it.reply.state()?)).unwrap_or_default();
        usual
            .into_iter()
            .map(|seeds| self.seeds.get().filter(|_| seeds > 0).unwrap_or(seeds))
            .collect()
    }

    /// What `rules` make of a move on this board. `None` for one that they refuse.
    pub(super) fn after(
        &self,
        rules: &RunConfig,
        board: &[i64],
        seat: usize,
        pit: usize,
    ) -> Option<State> {
        let (mut before, by) = (self.places.state(board), self.places.side(seat));
        before.insert("turn".to_owned(), by.clone());
        let request = Request::Move { by, choice: (pit + 1).into() };
        match rules.game.retrace(&before, &request, &mut Trace::new(&rules.variant, &[]))? {
            Reply::Done(state) => Some(state),
            _ => None,
        }
    }
}
