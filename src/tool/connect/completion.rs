//! Completes the mapping of a class whose move is known, or refuses one that could grade it wrongly.

use itertools::Itertools;

use super::arguments::name;
use super::fit::Subject;
use super::languages::Project;
use super::movers::Candidate;
use super::questions::{self, OVER, SWEEP, WINNER};
use super::refusals::{Refusals, leave_to_the_caller};
use super::signs::Evidence;
use super::site::Site;
use super::trial::{self, Game};
use super::{endings, handovers, validators, variants, winner};
use crate::tool::mapping::host::{Callable, is_under, result_name};
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Call, Class, ClassGame, Sign, Validator, spelled};

const GAMES: usize = 12;
/// In all games together, since those on a large board are long.
const MOST_CELLS: usize = 512;

pub struct Completed {
    pub class: Class,
    pub doubts: Vec<String>,
    /// Wrong boards, in games that are the same for every candidate.
    pub mistakes: usize,
    /// It cannot be just a part of another candidate.
    pub is_whole: bool,
    /// As with marks that it takes, but does not know.
    pub unseen_winners: usize,
    /// Another file names its own.
    pub is_used: bool,
    is_public: bool,
    refusals: usize,
}

impl Completed {
    pub fn wholeness(&self) -> impl Ord + use<> {
        let (class, is_looked_up) =
            (&self.class, self.class.legal.iter().any(Validator::is_a_list));
        (
            self.is_public,
            class.tells_the_end(),
            class.tells_the_turn(),
            !is_looked_up,
            self.refusals,
            // Of two that are otherwise alike, the game holds the other.
            self.depth(),
        )
    }

    /// How many objects lie around its board.
    pub fn depth(&self) -> usize {
        self.class.board[0].split('.').filter(|it| it.parse::<u8>().is_err()).count()
    }
}

fn is_named(call: &Call, words: &str) -> bool {
    has_any(&name(&result_name(call)), words)
}

pub fn complete(
    site: &Site,
    game: &mut ClassGame,
    candidate: Candidate,
    project: &Project,
) -> Result<Completed, String> {
    let Candidate { class, mut fit, is_public, mut callables, holders } = candidate;
    let is_grid = site.places.grid.is_some();
    game.mapping = Class { names: fit.names.clone(), marks: fit.marks.clone(), ..class };
    let unasked = trial::play(site, game, &fit, if is_grid { 3 } else { GAMES / 2 })?;
    trial::settle(site, &mut fit, &unasked)?;
    let board = fit.board();
    let sweeps_by_itself = questions::sweeps(site, &board, &unasked);

    game.mapping.board = board;
    let has_a_caller = is_grid && project.has_a_caller();
    if has_a_caller {
        callables.extend(of_its_parts(game, project));
    }
    let unasked =
        handovers::for_passes(site, game, project, (&fit, &callables), &unasked).unwrap_or(unasked);
    let mut questions = questions::sort(site, game, &callables, &holders, &fit, &unasked);
    // Calling a sweep that the move should have called would hide the bug.
    questions.last.retain(|call| !sweeps_by_itself || is_named(call, WINNER));
    let asks = game.mapping.asks.iter().cloned().chain(questions.harmless).unique().collect();
    game.mapping = Class { asks, finish: questions.last, ..game.mapping.clone() };
    let games = trial::play(site, game, &fit, GAMES.min(MOST_CELLS / site.places.count()))?;
    if games.iter().all(|game| game.moves().count() < 2) {
        return Err(format!(
            "no game through `{}` gets past its first moves",
            spelled(&game.mapping.play)
        ));
    }
    // As when loading a module starts a game, in which a computer player may move first.
    let cells = |it: &Game| Vec::from_iter(game.mapping.board.iter().map(|at| it.opening.cell(at)));
    if is_grid && !games.iter().map(cells).all_equal() {
        return Err(format!(
            "`{}` does not always make the same board",
            spelled(&game.mapping.new)
        ));
    }
    read_turn_and_end(site, &mut game.mapping, &games, project, &callables)?;
    let sweeps_when_asked =
        !sweeps_by_itself && questions::sweeps(site, &game.mapping.board, &games);
    let ends_when_asked = is_grid && endings::needs_asking(&game.mapping, &unasked);
    let passes_when_asked =
        trial::never_passes(site, &unasked) && !trial::never_passes(site, &games);
    let have_effects = sweeps_when_asked || ends_when_asked || passes_when_asked;
    drop_needless_calls(&mut game.mapping, have_effects)?;

    let is_called_for = has_a_caller && game.mapping.is_a_mere_board();
    let mut refused = validators::find(site, game, project, (&callables, &holders), is_called_for);
    if has_a_caller {
        refused = leave_to_the_caller(site, game, project, &games, &refused);
    }
    let refusals = count_checks(site, game, &refused)?;
    questions::find_list(site, game, &questions.lists);
    trial::check(site, game, 2)?;
    let class = game.mapping.clone();
    let mut doubts = doubts(site, &class, sweeps_when_asked);
    doubts.extend(endings::doubts(&class, &games, project));
    let mistakes = trial::mistakes(site, &fit, &games)
        + if is_grid { endings::mistakes(site, &class, &games) } else { 0 };
    // A board that turns discs, refuses bad moves and sees the end lacks only a turn to keep.
    let does_without_a_turn = site.places.begins_with_pieces() && refusals > 0;
    let takes_turns = class.tells_the_turn() || is_grid && !class.is_told_the_mover();
    let is_whole = is_public && class.tells_the_end() && (takes_turns || does_without_a_turn);
    let unseen_winners = endings::unseen_winners(site, &class, &games);
    let is_used = project.uses(&class.new);
    Ok(Completed {
        class,
        doubts,
        mistakes,
        is_whole,
        unseen_winners,
        is_used,
        is_public,
        refusals,
    })
}

/// The functions that a caller asks of the objects between a game and its cells, such as its board.
fn of_its_parts(game: &mut ClassGame, project: &Project) -> Vec<Callable> {
    let cell = game.mapping.board[0].clone();
    let parts = cell.match_indices('.').skip(1).map(|(at, _)| &cell[..at]);
    let parts = parts.take_while(|it| is_under(it, "game") && !it.contains(char::is_numeric));
    let members = parts.filter_map(|part| game.host.members(part).ok());
    let mut all = Vec::from_iter(members.flat_map(|it| it.callables));
    all.retain(|it| project.uses_past(&game.mapping.new, &it.path, "("));
    all
}

fn read_turn_and_end(
    site: &Site,
    class: &mut Class,
    games: &[Game],
    project: &Project,
    callables: &[Callable],
) -> Result<(), String> {
    let evidence = Evidence::new(site, games, &class.board);
    let read = read_signs(site, class, &evidence);
    if site.places.grid.is_none() {
        // What names a winner after most moves names the leader, and does not tell the end.
        let early = evidence.middle.iter().filter(|(step, _)| class.is_over(&step.after));
        if class.over.is_none() && 2 * early.count() > evidence.middle.len() {
            class.winner = None;
        }
        return read.and_then(|()| leaves_no_captures(class, &evidence, &project.text));
    }
    if trial::never_stacks(site, games) {
        return Err(format!("`{}` stacks no discs, and may want a cell", spelled(&class.play)));
    }
    if handovers::is_kept_by_the_caller(site, class, games, project, callables) {
        class.turn = None;
    }
    if class.is_a_mere_board() {
        trial::begin_alike(games)?;
    }
    let may_leave_the_end = class.is_a_mere_board() || project.has_a_caller();
    match may_leave_the_end && endings::is_left_to_the_caller(site, class, &evidence) {
        true => (class.over, class.winner, class.finish) = Default::default(),
        false => read.and_then(|()| endings::read(site, class, &evidence, project))?,
    }
    variants::check(site, class, games)?;
    endings::leaves_no_passes(site, games, callables)
}

/// How many kinds of bad move it refuses. An error if that is too few for a whole game.
fn count_checks(site: &Site, game: &mut ClassGame, refused: &Refusals) -> Result<usize, String> {
    if let Some(then) = game.mapping.then.as_ref().filter(|_| refused.takes_a_barred_move()) {
        return Err(format!("nothing tells which moves may come before `{}`", spelled(then)));
    }
    let checks_nothing = game.mapping.unchecked.len() == 2 && refused.takes_a_barred_move();
    let count = if checks_nothing { 0 } else { refused.count() };
    // Where a line wins, the rules are whole without a check. Where discs turn, they are not.
    let may_check_nothing = site.places.has_lines() && game.mapping.tells_the_end();
    if !game.mapping.tells_the_turn() && !may_check_nothing {
        does_without_turns(site, game, count)?;
    }
    Ok(count)
}

/// What a game offers and gets wrong is never left out, since that would give the bug full marks.
fn read_signs(site: &Site, class: &mut Class, evidence: &Evidence) -> Result<(), String> {
    let mut turns = evidence.turns(class.players.as_ref());
    // On a grid, a move that is told its side may only repeat that.
    let is_an_echo = |at: &str| is_under(at, "result") || at == "printed";
    turns.retain(|it| !(class.marks.is_some() && class.players.is_some() && is_an_echo(&it.at)));
    class.turn =
        turns.first().filter(|_| class.pass.is_none() && class.handover.is_none()).cloned();
    class.again =
        (class.turn.is_none() && class.marks.is_none()).then(|| evidence.again()).flatten();
    class.accepts = evidence.accepted_results();
    class.over = evidence.over(None);
    class.winner = winner::find(site, class, evidence, &turns)?;
    class.over = evidence.over(class.winner.as_ref());
    let offered = class.asks.iter().chain(&class.finish).find(|call| is_named(call, "winner"));
    if let Some(call) = offered.filter(|_| class.winner.is_none() && evidence.has_endings()) {
        return Err(format!("`{}` names no winner when a game has ended", spelled(call)));
    }
    match evidence.idle_flag().filter(|_| !class.tells_the_turn() && class.marks.is_none()) {
        Some(flag) => Err(format!("nothing tells whose turn it is, unless `{flag}` is meant to")),
        None => Ok(()),
    }
}

fn leaves_no_captures(class: &Class, evidence: &Evidence, source: &str) -> Result<(), String> {
    let words = source.split(|letter: char| !letter.is_alphanumeric() && !"_(".contains(letter));
    let mut functions = words.filter_map(|word| Some(word.split_once('(')?.0));
    let helper = functions.find(|it| has_any(&name(it), "capture captures steal"));
    match helper.filter(|_| evidence.never_captures(&class.board)) {
        Some(helper) => Err(format!(
            "`{}` never captures, and may leave `{helper}` to its caller",
            spelled(&class.play)
        )),
        None => Ok(()),
    }
}

fn drop_needless_calls(class: &mut Class, have_effects: bool) -> Result<(), String> {
    let pairs = [&class.turn, &class.winner].into_iter().flatten();
    let pairs = pairs.flat_map(Sign::paths);
    let flags = [&class.again, &class.over, &class.drawn].into_iter().flatten().map(Sign::path);
    let read: Vec<_> = pairs.chain(flags.map(str::to_owned)).chain(class.board.clone()).collect();
    let is_needed = |call: &Call| {
        read.iter().any(|path| is_under(path, &result_name(call)))
            || have_effects
                && [WINNER, OVER, SWEEP, "check status"].iter().any(|words| is_named(call, words))
    };
    class.asks.retain(is_needed);
    class.finish.retain(is_needed);
    let is_told_by =
        |call: &Call| class.over.as_ref().is_none_or(|it| is_under(it.path(), &result_name(call)));
    match class.finish.iter().find(|call| is_told_by(call)) {
        Some(call) => Err(format!("nothing tells when to call `{}`", spelled(call))),
        None => Ok(()),
    }
}

/// An error unless it plainly is a game that leaves the turn to its caller.
fn does_without_turns(site: &Site, game: &mut ClassGame, refusals: usize) -> Result<(), String> {
    let play = spelled(&game.mapping.play);
    if refusals == 0 {
        return Err(format!(
            "`{play}` checks no move and knows no turn, so it may be only a part of the game"
        ));
    }
    let Some(pits) = game.mapping.names.pits() else { return Ok(()) };
    let bad_pit = pits.theirs(0, 3 * site.places.pits as i64, false, &[]);
    let refused = game.open().and_then(|_| game.play(0, &bad_pit));
    let is_ever_false =
        refused.is_ok_and(|leaves| leaves.get("result").is_some_and(|it| it == false));
    match game.mapping.answers_true() && !is_ever_false {
        true => Err(format!("`{play}` always returns true, which may mean an extra turn")),
        false => Ok(()),
    }
}

fn doubts(site: &Site, class: &Class, sweeps_when_asked: bool) -> Vec<String> {
    let sweeps = class.finish.iter().filter(|_| sweeps_when_asked);
    let sweeps = sweeps
        .map(|call| format!("its move never sweeps, so `{}` was called for it", spelled(call)));
    let end = "that a game is over, so the end was graded by the board alone";
    let turn = "whose turn it is, so the rules about that count as its others do";
    let silences = [(class.tells_the_turn(), turn), (class.tells_the_end(), end)];
    let silences = silences.into_iter().filter(|(is_told, _)| !is_told);
    let silences = silences.map(|(_, what)| format!("nothing in it tells {what}"));
    let jobs = class.unchecked.iter().map(|kind| site.config.waiver_in_words(kind)).join(" and ");
    let unchecked = (!jobs.is_empty()).then(|| {
        format!(
            "`{}` seems to leave {jobs} to its caller, so that was not asked",
            spelled(&class.play)
        )
    });
    let draws = "it seems to leave noticing a draw to its caller, so that was not asked";
    let flips = class
        .then
        .iter()
        .map(|call| format!("its move does only a part, so `{}` was called for it", spelled(call)));
    let is_set_up = class.setup.iter().any(|call| call[0] == "gamespec.assign");
    let centre = "its board begins blank, so the centre was set as its other code sets it";
    sweeps
        .chain(flips)
        .chain(is_set_up.then(|| centre.to_owned()))
        .chain(silences)
        .chain(unchecked)
        .chain(class.leaves_draws.then(|| draws.to_owned()))
        .collect()
}
