//! Finds which of a project's numbers are the board, and what it calls its pits, from the first
//! moves of each side. A few wrong numbers are a bug, and stay one: they cannot buy another layout.

use std::time::{Duration, Instant};

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::site::Site;
use crate::engine::{EngineError, turn};
use crate::run::RunConfig;
use crate::tool::mapping::host::Leaves;
use crate::tool::mapping::{Cells, Names, Pits, Spelling};

/// Of the changes that the rules foretell, how many in a hundred may be missing or extra.
const MOST_WRONG: usize = 45;
/// By so many numbers the best layout must beat any other.
const LEAD: usize = 2;
/// What a move costs that crashed, and so shows nothing.
const COST_OF_A_CRASH: usize = 2;

/// Some forty starts of a slow program that lets chance decide who begins.
const MOST_TIME: Duration = Duration::from_secs(90);

const SPELLINGS: [(Spelling, u8); 5] = [
    (Spelling::Numbers, 0),
    (Spelling::Letters, b'A'),
    (Spelling::Letters, b'a'),
    (Spelling::Prefixed(['A', 'B']), 0),
    (Spelling::Prefixed(['a', 'b']), 0),
];

/// A project that can be played without knowing its layout.
pub trait Subject {
    /// A new game, which the same side always begins.
    fn open(&mut self) -> Result<Leaves, EngineError>;

    fn play(&mut self, seat: usize, pit: &Value) -> Result<Leaves, EngineError>;

    /// Whether it may show the board from the side of whoever is to move.
    fn may_rotate(&self) -> bool {
        false
    }

    /// Whether it has just ended a game, though its board may not show the move.
    fn has_ended(&self, _: &Leaves) -> bool {
        false
    }

    /// The last look at a game that is over by the rules.
    fn finish(&mut self, last: Leaves) -> Result<Leaves, EngineError> {
        Ok(last)
    }
}

#[derive(Clone)]
pub struct Fit {
    pub names: Names,
    /// For each place its path, and then those that the first moves do not tell from it.
    pub paths: Vec<Vec<String>>,
    pub marks: Option<[Value; 2]>,
    /// Those that describe the first moves best. They grade nothing.
    pub rules: RunConfig,
    pub rotates: bool,
    pub cost: usize,
    /// Whether the first side's pits come first among the project's numbers, as is usual.
    pub is_in_order: bool,
}

/// By how much each number changed, for each name that was tried. `None` after a crash.
type Changes = Vec<(i64, Option<Vec<i64>>)>;

struct Lab<'a> {
    site: &'a Site<'a>,
    subject: &'a mut dyn Subject,
    opening: Vec<i64>,
    /// Every number that begins as some place does.
    cells: Vec<(String, i64)>,
    spelling: Spelling,
    /// The lowest number or letter that a pit may have.
    first_name: i64,
    rotates: bool,
    began: Instant,
}

/// One way to read a side's moves: the first and last name, and for each pit what should change
/// and what did.
type Reading<'a> = ([i64; 2], Vec<(Vec<i64>, Option<&'a Vec<i64>>)>);

impl Fit {
    pub fn of_a_grid(site: &Site, names: Cells, paths: Vec<String>, marks: [Value; 2]) -> Self {
        Self {
            is_in_order: !names.is_mirrored,
            names: Names::Cells(names),
            paths: paths.into_iter().map(|path| vec![path]).collect(),
            marks: Some(marks),
            rules: site.config.clone(),
            rotates: false,
            cost: 0,
        }
    }

    pub fn read(&self, leaves: &Leaves) -> Option<Vec<i64>> {
        leaves.board(&self.board(), self.marks.as_ref()).ok()
    }

    pub fn board(&self) -> Vec<String> {
        self.paths.iter().map(|paths| paths[0].clone()).collect()
    }
}

/// Whether these could be the numbers of a new game, among others.
pub fn holds_a_board(numbers: impl Iterator<Item = i64>, opening: &[i64]) -> bool {
    let counts = numbers.counts();
    opening
        .iter()
        .counts()
        .iter()
        .all(|(number, needed)| counts.get(number).is_some_and(|it| it >= needed))
}

pub fn fit(site: &Site, subject: &mut dyn Subject) -> Result<Fit, String> {
    let (opening, leaves) = (site.opening(), subject.open().map_err(|error| site.why(error))?);
    let cells = leaves.0.iter().filter_map(|(path, value)| Some((path.clone(), value.as_i64()?)));
    let cells = cells.filter(|(_, number)| opening.contains(number)).collect();
    let mut lab = Lab {
        site,
        subject,
        opening: opening.clone(),
        cells,
        spelling: Spelling::Numbers,
        first_name: 0,
        rotates: false,
        began: Instant::now(),
    };
    let mut tries = SPELLINGS.into_iter().map(|(spelling, first_name)| {
        (lab.spelling, lab.first_name) = (spelling, first_name.into());
        lab.try_names(None)
    });
    let south = tries.find(|changes| !changes.is_empty()).unwrap_or_default();
    let mut guesses = Vec::new();
    let views = [false, lab.subject.may_rotate()].into_iter().dedup();
    for (rotates, rules) in views.cartesian_product(sowing_rules(site)) {
        lab.rotates = rotates;
        let readings = lab.readings(&rules, &opening, 0, &south);
        guesses.extend(
            readings
                .into_iter()
                .map(|reading| (lab.assign(&reading.1).0, (rules.clone(), rotates), reading)),
        );
    }
    let best = guesses.into_iter().min_by_key(|(cost, ..)| *cost);
    let (_, (rules, rotates), (row, _)) =
        best.ok_or("no number or letter brings up the same board with a pit sown")?;
    lab.rotates = rotates;
    let passing = (0..site.places.pits).filter_map(|pit| {
        let after =
            site.after(&rules, &opening, 0, pit).filter(|it| turn(it) == site.places.side(1))?;
        Some((row[0] + pit as i64 * (row[1] - row[0]).signum(), site.places.numbers(&after)?))
    });
    let passing: Vec<_> = passing.collect();
    let mut why = "no move of the second player follows one of the first".to_owned();
    // A second try, for an engine with a bug in just that move.
    for (first_move, board) in passing.first().into_iter().chain(passing.last()) {
        let north = lab.try_names(Some(*first_move));
        let both = iproduct!(
            lab.readings(&rules, &opening, 0, &south),
            lab.readings(&rules, board, 1, &north)
        );
        if lab.is_late() {
            return Err("it takes too long over its first moves".to_owned());
        }
        match lab.choose(&rules, both.collect()) {
            Some(Ok(fit)) => return Ok(fit),
            Some(Err(reason)) => why = reason,
            None => {}
        }
    }
    Err(why)
}

/// The rules in force, and those that differ in one option that changes a first move.
fn sowing_rules(site: &Site) -> Vec<RunConfig> {
    let (config, opening) = (site.config, site.opening());
    let options = config.game.schema().options.iter().filter(|option| !option.resizes);
    let others = options.flat_map(|it| {
        it.values.iter().map(|value| config.under(config.variant.setting(&it.name, value)))
    });
    let boards = |rules: &RunConfig| {
        Vec::from_iter(
            (0..site.places.pits)
                .map(|pit| site.places.numbers(&site.after(rules, &opening, 0, pit)?)),
        )
    };
    [config.clone()].into_iter().chain(others).unique_by(boards).collect()
}

impl Lab<'_> {
    fn is_late(&self) -> bool {
        self.site.note_lateness(self.began.elapsed() > MOST_TIME)
    }

    /// The first side's names or, after its `first_move`, the second's. A stretch of names is
    /// tried whole only if one in its middle sows, since each try starts the program.
    fn try_names(&mut self, first_move: Option<i64>) -> Changes {
        let pits = self.site.places.pits as i64;
        let first = self.first_name;
        let mut changes = Changes::new();
        for stretch in [first..=first + pits, first + pits..=first + 2 * pits + 2] {
            let middle = stretch.start() + pits / 2;
            let (mut tried, mut sows) = (Changes::new(), false);
            for name in [middle, middle - 1].into_iter().chain(stretch).unique() {
                if tried.len() >= 2 && !sows || self.is_late() {
                    break;
                }
                let change = self.change(first_move, name);
                sows |= change.iter().flatten().any(|by| *by != 0);
                tried.push((name, change));
            }
            changes.extend(tried.into_iter().filter(|_| sows));
            if sows && first_move.is_none() {
                break;
            }
        }
        changes
    }

    fn change(&mut self, first_move: Option<i64>, name: i64) -> Option<Vec<i64>> {
        let (names, seat) = (self.spelling, usize::from(first_move.is_some()));
        let mut play = || {
            let mut before = self.subject.open()?;
            if let Some(first_move) = first_move {
                before = self.subject.play(0, &names.name(0, first_move))?;
            }
            Ok((before, self.subject.play(seat, &names.name(seat, name))?))
        };
        let (before, after) = play().map_err(|error| self.site.why(error)).ok()?;
        let change = |(path, _): &(String, i64)| {
            let [before, after] =
                [&before, &after].map(|leaves| leaves.get(path).and_then(Value::as_i64));
            before.zip(after).map_or(0, |(before, after)| after.saturating_sub(before))
        };
        Some(self.cells.iter().map(change).collect())
    }

    /// Each run of names that were all tried, upwards and downwards.
    fn readings<'c>(
        &self,
        rules: &RunConfig,
        board: &[i64],
        seat: usize,
        changes: &'c Changes,
    ) -> Vec<Reading<'c>> {
        let (site, last) = (self.site, self.site.places.pits as i64 - 1);
        let view =
            |board: &[i64], next| site.places.as_seen(board, self.rotates && next == Some(1));
        let due = |pit: usize| {
            let before = view(board, Some(seat));
            let after = site.after(rules, board, seat, pit);
            let after = after.and_then(|it| {
                Some(view(&site.places.numbers(&it)?, site.places.seat(&turn(&it))))
            });
            Vec::from_iter(
                after
                    .as_ref()
                    .unwrap_or(&before)
                    .iter()
                    .zip(&before)
                    .map(|(after, before)| after - before),
            )
        };
        let due: Vec<_> = (0..site.places.pits).map(due).collect();
        let reading = |[first, end]: [i64; 2]| {
            let seen = |pit: usize| {
                changes
                    .iter()
                    .find(|(name, _)| *name == first + pit as i64 * (end - first).signum())
            };
            let moves =
                due.iter().enumerate().map(|(pit, due)| Some((due.clone(), seen(pit)?.1.as_ref())));
            Some(([first, end], moves.collect::<Option<_>>()?))
        };
        let firsts = changes.iter().map(|(name, _)| *name).sorted().dedup();
        firsts
            .flat_map(|first| [[first, first + last], [first + last, first]])
            .filter_map(reading)
            .collect()
    }

    /// Gives each place the cells that change most as it should, and counts the wrong changes.
    fn assign(&self, moves: &[(Vec<i64>, Option<&Vec<i64>>)]) -> (usize, Vec<Vec<usize>>) {
        let wrong = |place: usize, cell: usize| {
            moves
                .iter()
                .filter(|(due, seen)| seen.is_some_and(|seen| seen[cell] != due[place]))
                .count()
        };
        let pairs = iproduct!(0..self.opening.len(), 0..self.cells.len());
        let pairs = pairs.filter(|(place, cell)| self.opening[*place] == self.cells[*cell].1);
        let pairs: Vec<_> =
            pairs.map(|(place, cell)| (wrong(place, cell), cell, place)).sorted().collect();
        let mut cost = COST_OF_A_CRASH * moves.iter().filter(|(_, seen)| seen.is_none()).count();
        let mut chosen = vec![Vec::new(); self.opening.len()];
        for (wrong, cell, place) in &pairs {
            if chosen[*place].is_empty() && !chosen.iter().any(|cells| cells.first() == Some(cell))
            {
                cost += wrong;
                let equals = pairs
                    .iter()
                    .filter(|other| (other.0, other.2) == (*wrong, *place))
                    .map(|other| other.1);
                chosen[*place] = [*cell].into_iter().chain(equals).unique().collect();
            }
        }
        (if chosen.iter().any(Vec::is_empty) { usize::MAX } else { cost }, chosen)
    }

    /// `None` if there is nothing to choose from.
    fn choose(
        &self,
        rules: &RunConfig,
        pairs: Vec<(Reading, Reading)>,
    ) -> Option<Result<Fit, String>> {
        let score = |(south, north): (Reading, Reading)| {
            let moves = [south.1, north.1].concat();
            let foretold = moves.iter().flat_map(|(due, _)| due).filter(|by| **by != 0).count();
            let (cost, cells) = self.assign(&moves);
            (cost, foretold, Pits { rows: [south.0, north.0], spelling: self.spelling }, cells)
        };
        let mut ranked = pairs.into_iter().map(score).sorted_by_key(|(cost, ..)| *cost);
        let (cost, foretold, pits, cells) = ranked.next()?;
        if cost > foretold * MOST_WRONG / 100 {
            return Some(Err("its first moves do not show how its board is laid out: it may sow wrongly, keep the turn, or play one side itself".to_owned()));
        }
        if let Some((_, _, other, _)) = ranked.next().filter(|(other, ..)| *other < cost + LEAD) {
            return Some(Err(format!(
                "its first moves fit the pits `{pits}` and `{other}` equally well"
            )));
        }
        let is_in_order = cells[0][0] < cells[cells.len() / 2][0];
        let paths =
            |cells: Vec<usize>| cells.into_iter().map(|cell| self.cells[cell].0.clone()).collect();
        Some(Ok(Fit {
            names: Names::Pits(pits),
            marks: None,
            paths: cells.into_iter().map(paths).collect(),
            rules: rules.clone(),
            rotates: self.rotates,
            cost,
            is_in_order,
        }))
    }
}
