//! Finds what a project calls the cells of a grid: the names under which a few first moves leave the
//! boards that the rules foretell.

use std::time::{Duration, Instant};

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::fit::Subject;
use super::lattice::{Scene, edges};
use super::literals::{keys, literals};
use super::site::{PATIENCE, Script, Site};
use crate::engine::{Cause, EngineError, turn};
use crate::model::word;
use crate::tool::mapping::drawing::{Turn, positions};
use crate::tool::mapping::host::Leaves;
use crate::tool::mapping::listing::{self, LISTED};
use crate::tool::mapping::words::plain;
use crate::tool::mapping::{Cells, Places};

const SCRIPTS_TO_CHOOSE_FROM: usize = 60;
/// On an empty board enough to reach every edge, and on another so few that some miss any one bug.
const LENGTHS: [usize; 2] = [4, 3];
const MOST_SCRIPTS: [usize; 2] = [3, 10];
/// Such a one is a search for the best move, or a loop that a wrong form of move has set off.
const SLOW_MOVE: Duration = Duration::from_millis(800);
const MOST_SLOW_MOVES: usize = 2;

/// Each ends in a board that looks different every way round.
fn scripts(site: &Site) -> Vec<Script> {
    let (places, random) = (&site.places, &mut Rng::with_seed(0));
    let (kind, shape) = (usize::from(places.begins_with_pieces()), places.shape());
    let script = |_| {
        let mut board = places.opening.clone();
        let step = |played: usize| {
            let seat = played % 2;
            let at = random.choice(site.places.open_moves(&board, seat))?;
            let after = site.after(site.config, &board, seat, at)?;
            board = places.numbers(&after).filter(|_| turn(&after) == places.side(1 - seat))?;
            Some((at, board.clone()))
        };
        (0..LENGTHS[kind]).map(step).collect::<Option<Script>>()
    };
    let is_telling = |script: &Script| {
        let (_, board) = script.last()?;
        let turns = [Turn::UpsideDown, Turn::Mirrored, Turn::Transposed].into_iter().powerset();
        let pieces = turns.map(|turned| {
            let all = positions(shape, &turned).into_iter().zip(board);
            all.filter(|(_, side)| **side > 0).sorted().collect_vec()
        });
        Some(pieces.collect_vec().iter().all_unique())
    };
    let all = (0..SCRIPTS_TO_CHOOSE_FROM * shape[1]).filter_map(script).unique();
    let all = Vec::from_iter(all.filter(|it| is_telling(it) == Some(true)));
    let reaching = |wanted: [bool; 2]| {
        all.iter().filter(move |script| {
            let (first, board) = (script[0].0, &script[LENGTHS[kind] - 1].1);
            let begins_inside = !places.drops() || (1..shape[1] - 1).contains(&first);
            kind == 1 || begins_inside && edges(places, board) == wanted
        })
    };
    // A range that is one too short must not keep a game from being found.
    let one_sided = [[true, false], [false, true]].into_iter().filter(|_| places.drops());
    let whole = reaching([true, true]).take(MOST_SCRIPTS[kind]);
    let straight = all.iter().find(|it| kind == 1 && turns_no_diagonal(places, it));
    whole.chain(one_sided.filter_map(|it| reaching(it).next())).chain(straight).cloned().collect()
}

/// Leaving out the diagonals is a common mistake, and shows in most openings.
fn turns_no_diagonal(places: &Places, script: &Script) -> bool {
    let width = places.shape()[1];
    let before = [&places.opening].into_iter().chain(script.iter().map(|(_, board)| board));
    script.iter().zip(before).all(|((at, after), before)| {
        let mut changed = after.iter().zip(before).positions(|(now, was)| now != was);
        changed.all(|cell| cell / width == at / width || cell % width == at % width)
    })
}

/// What may be typed, the likeliest first.
pub fn typed_forms(places: &Places, opening: &str, source: &str) -> Vec<String> {
    if places.drops() {
        return "10Aa".chars().map(|first| format!("<column {first}>")).collect();
    }
    let numbers = |joints: &'static [&str]| {
        iproduct!(joints, [1, 0]).map(|(joint, it)| format!("<row {it}>{joint}<column {it}>"))
    };
    let lettered =
        iproduct!([1, 0], ["", " ", ";", ","], ['a', 'A']).flat_map(|(it, joint, letter)| {
            [
                format!("<column {letter}>{joint}<row {it}>"),
                format!("<row {it}>{joint}<column {letter}>"),
            ]
        });
    let cells = "10".chars().chain("aA".chars().filter(|_| places.count() < 26));
    let mut all = Vec::from_iter(cells.map(|first| format!("<cell {first}>")));
    all.splice(2..2, numbers(&[";", " ", ","]).chain(lettered).chain(numbers(&["", ", "])));
    if plain(opening).contains(" a b c ") {
        all.sort_by_key(|form| !form.to_lowercase().contains("<column a>"));
    }
    // Any other form may set off a loop in a program that reads one number.
    let is_a_pair = |it: &str| it.len() == 2 && it.chars().all(|digit| digit.is_ascii_digit());
    if literals(opening).skip(1).any(is_a_pair) {
        all.sort_by_key(|form| !form.contains("1><column 1>") && !form.contains("0><column 0>"));
    }
    all.push("[<row 0>,<column 0>]".to_owned());
    let worded = ["<row top/middle/bottom>", "<column left/middle/right>"];
    all.extend(
        [";", " ", "-"].iter().filter(|_| places.shape() == [3, 3]).map(|it| worded.join(it)),
    );
    all.extend(["", " "].map(|joint| format!("<row a>{joint}<column a>")));
    let names = labels(places, opening).into_iter().chain(keys(source, places.count()));
    all.splice(2..2, names.map(|it| format!("<cell {}>", it.join("/"))));
    if listing::entries(opening).len() == places.open_moves(&places.opening, 0).len() {
        let pairs = [
            "<row 1> <column 1>",
            "<row 0> <column 0>",
            "<column a> <row 1>",
            "<row 1> <column a>",
        ];
        all.splice(0..0, pairs.map(|it| format!("{LISTED}{it}")));
    }
    all
}

/// The names that an empty board shows in its cells.
fn labels<'a>(places: &Places, text: &'a str) -> Option<Vec<&'a str>> {
    let [rows, columns] = places.shape();
    let words = |line: &'a str| {
        line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect_vec()
    };
    let lines = text.lines().map(words).filter(|words| !words.is_empty()).collect_vec();
    let boards = lines.windows(rows).filter(|block| block.iter().all(|row| row.len() == columns));
    let are_names =
        |all: &Vec<&str>| all.iter().all_unique() && all.iter().any(|it| it.parse::<u8>().is_err());
    boards.map(<[_]>::concat).rfind(are_names)
}

/// What a function may take, as two arguments or as one.
pub fn passed_forms(places: &Places, is_pair: bool) -> Vec<String> {
    let pairs = ["<row 0>;<column 0>", "<row 1>;<column 1>"];
    let wholes = ["<cell 0>", "<cell 1>", "<column a><row 1>", "<column A><row 1>"];
    let all = match (places.drops(), is_pair) {
        (true, _) => vec!["<column 0>", "<column 1>", "<column a>", "<column A>"],
        (_, true) => pairs.to_vec(),
        _ => [&wholes[..], &pairs, &["<row 1><column 1>"]].concat(),
    };
    all.into_iter().map(str::to_owned).collect()
}

/// The first of the `forms` for which `locate` finds the board, given the opening and each move's
/// scene. A move that changes none of the `watched` values was not taken.
pub fn fit<T>(
    site: &Site,
    subject: &mut dyn Subject,
    forms: &[String],
    watched: fn(&str) -> bool,
    locate: impl Fn(&Leaves, &[Scene]) -> Option<T>,
) -> Result<Option<(Cells, T)>, EngineError> {
    let places = &site.places;
    let is_lopsided = places.opening.chunks(places.shape()[1]).any(|it| !it.iter().rev().eq(it));
    let namings = iproduct!(forms, [false, is_lopsided].into_iter().dedup());
    let mut namings = Vec::from_iter(namings.map(|(form, mirrored)| Cells::new(form, mirrored)));
    let (mut untouched, mut slow) = (None, 0);
    let is_a_function = !watched("printed");
    for script in site.scripts.get_or_init(|| scripts(site)) {
        let mut stirring = Vec::new();
        for names in namings.into_iter().take_while(|_| !site.is_late()) {
            let opening = untouched.take().map_or_else(|| subject.open(), Ok);
            let (opening, mut scenes) = (opening?, Vec::new());
            for (played, (at, due)) in script.iter().enumerate() {
                let name = names.theirs(places, &places.choice(*at), &[]);
                let began = Instant::now();
                let leaves = subject.play(played % 2, &name);
                slow += usize::from(began.elapsed() > SLOW_MOVE);
                if slow > MOST_SLOW_MOVES || is_a_function && began.elapsed() >= PATIENCE {
                    return Err(EngineError::new(
                        Cause::Timeout,
                        "it takes too long over its first moves",
                    ));
                }
                let Ok(leaves) = leaves else { break };
                let before = scenes.last().map_or(&opening, |it: &Scene| &it.leaves);
                let changed = Vec::from_iter(
                    leaves
                        .0
                        .iter()
                        .filter(|(path, value)| watched(path) && before.get(path) != Some(value)),
                );
                if changed.is_empty() {
                    untouched = scenes.is_empty().then(|| opening.clone());
                    break;
                }
                // A disc that turns another changes two values, or a text that holds both.
                let is_too_little = places.begins_with_pieces()
                    && matches!(changed[..], [(_, it)] if word(it).chars().count() < places.shape()[1]);
                scenes.push(Scene { leaves, due: due.clone() });
                if is_too_little {
                    break;
                }
            }
            if scenes.len() == script.len()
                && let Some(found) = locate(&opening, &scenes)
            {
                return Ok(Some((names, found)));
            }
            stirring.extend(Some(names).filter(|_| !scenes.is_empty()));
        }
        namings = stirring;
    }
    Ok(None)
}
