//! Guesses at what to pass to a project's functions, from the names and types of their parameters.

use itertools::Itertools;
use serde_json::{Value, json};

use super::languages::Project;
use super::literals::literals;
use super::site::Site;
use super::variants;
use crate::tool::mapping::Call;
use crate::tool::mapping::host::{Callable, Leaves};
use crate::tool::mapping::words::{NAMES, has_any, plain};

const MOST_GUESSES: usize = 12;
const MOST_LITERALS: usize = 16;
const PLAYER: &str = "player side turn who mover row seat current first starting starter";
const SIDE: &str = "player side turn who mark marker symbol token piece color colour disc letter";
const MARK: &str = "mark marker symbol token piece color colour sign disc";
/// These stand for the marks of the two sides, which are guessed together.
const SEATS: [&str; 2] = ["#first", "#second"];
const OPPONENT: &str = "opponent opponents opp oppo opposite opposing other enemy rival";
const PLACE: &str = "col column position pos cell square location coordinates move";
const AXES: [[&str; 2]; 3] = [["x", "y"], ["i", "j"], ["r", "c"]];
pub const HOLDER: &str = "board state game pits position houses holes cups grid";
const SWITCHES: &str = "notify verbose silent quiet debug show display simulate preview";

/// The last part of its path, in plain words.
pub fn name(path: &str) -> String {
    plain(path.rsplit('.').next().unwrap_or(path))
}

/// The number that a parameter with these plain `words` wants, if it is a measure of a grid.
pub fn measure(site: &Site, words: &str) -> Option<usize> {
    let (is, [rows, columns]) = (|any| has_any(words, any), site.places.shape());
    site.places.grid?;
    match () {
        () if is("connect length goal target streak") || words.contains(" to win ") => {
            Some(rows.min(4))
        }
        () if is("rows height") => Some(rows),
        () => is("columns cols width size dimension dim").then_some(columns),
    }
}

/// Calls of `maker` that may give a usual game.
pub fn to_make(
    site: &Site,
    maker: &Callable,
    project: &Project,
    enums: &[[Value; 2]],
) -> Vec<Call> {
    let (is_grid, [rows, columns]) = (site.places.grid.is_some(), site.places.shape());
    // The likeliest numbers, where a name does not tell.
    let (pits, seeds) = match is_grid {
        true => (json!(columns), json!(rows)),
        false => (json!(site.places.pits), json!(site.opening()[0])),
    };
    let (mut seats, mut numbers) = (SEATS.iter().cycle(), (1..=2).cycle());
    let mut names = NAMES.iter().cycle();
    let mut guesses = |(parameter, kind): &(String, String)| {
        let words = plain(&parameter.replace("pits_per", "pits").replace("PerPit", ""));
        let is = |any: &str| has_any(&words, any);
        let count = measure(site, &words);
        let mut chosen = variants::arguments(site, &words, project);
        chosen.extend(match &**kind {
            "boolean" => vec![json!(true), json!(false)],
            "" | "int" if is_grid && is("row") && !is("in") => vec![json!(rows)],
            "" | "int" if count.is_some() => vec![json!(count)],
            "" | "int" if is_grid && is("col n") => vec![json!(columns)],
            "" | "int" if is_grid && is("win winning k") => vec![json!(rows.min(4))],
            "" | "int" if is_grid && is("id") => vec![json!(numbers.next())],
            _ if is_grid && (kind == "char" || is(MARK)) => {
                vec![json!(seats.next())]
            }
            "" if is("cb callback on listener") => vec![json!(format!("${parameter}()"))],
            "" | "String" if is("name") => vec![json!(names.next())],
            _ if is("seeds stones marbles beads beans pebbles pieces seed stone") => {
                vec![seeds.clone()]
            }
            "" | "int" if is("pits houses holes cups bins size") => {
                vec![pits.clone(), json!(site.places.pits + 1), json!(site.places.count())]
            }
            "" if is("names players") => vec![json!(NAMES)],
            "" | "int" if is("first starting start starter turn current") => {
                vec![json!(0), json!(1)]
            }
            "int" => vec![seeds.clone(), pits.clone()],
            "" if !is("name player south north") => {
                let nothing = (is_grid && is(HOLDER)).then_some(Value::Null);
                [seeds.clone(), pits.clone(), json!(names.next())]
                    .into_iter()
                    .chain(nothing)
                    .collect()
            }
            "" | "String" => vec![json!(names.next())],
            _ => vec![json!(names.next()), Value::Null, seeds.clone()],
        });
        chosen
    };
    let each = maker.parameters.iter().map(&mut guesses);
    let ranked = each.map(|all| all.into_iter().enumerate().collect_vec()).collect_vec();
    // Each parameter gets its second guess before any gets its third.
    let calls = ranked.into_iter().multi_cartesian_product();
    let calls = calls.sorted_by_key(|call| call.iter().map(|(rank, _)| rank).sum::<usize>());
    let usual = [site.places.marks().map(|it| json!(it)), [json!(1), json!(2)]];
    let marks = enums.iter().take(2).chain(project.sides.first()).chain(&usual);
    let calls = calls.cartesian_product(marks).map(|(call, marks)| {
        let own = |it: Value| {
            SEATS.iter().position(|seat| it == *seat).map_or(it, |at| marks[at].clone())
        };
        maker.call(call.into_iter().map(|(_, argument)| own(argument)))
    });
    let is_for_all = maker.is_class && maker.parameters.len() == 5;
    let choices = is_for_all.then(|| variants::in_order(site, &project.text)).flatten();
    calls.unique().take(MOST_GUESSES).chain(choices.map(|it| maker.call(it))).collect()
}

/// Calls of a `constructor` that takes nothing, or one of the `holders` of the board.
pub fn as_a_helper(constructor: &Callable, holders: &[String]) -> Vec<Call> {
    match &constructor.parameters[..] {
        [] => vec![constructor.call([])],
        [(name, _)] if has_any(&plain(name), HOLDER) => {
            holders.iter().map(|it| constructor.call([json!(it)])).collect()
        }
        _ => Vec::new(),
    }
}

/// Calls of `callable` with each of `needed`, and for its other parameters a side, a switch, a measure
/// of the grid or one of the `holders` of the board.
pub fn with_roles(
    site: &Site,
    callable: &Callable,
    needed: &[&str],
    holders: &[String],
) -> Vec<Call> {
    // A function reaches the game only through its arguments.
    let needs_holder = !["game.", "setup."].iter().any(|it| callable.path.starts_with(it));
    let names = callable.parameters.iter().map(|(name, _)| plain(name));
    let mut measures = Vec::from_iter(names.map(|it| measure(site, &it)));
    // Such a name as `rows` or `target` may be meant for the move.
    let takes_a_side = callable.parameters.iter().any(|(name, _)| has_any(&plain(name), SIDE));
    let wanted = needed.len() + usize::from(needs_holder) + usize::from(takes_a_side);
    if measures.iter().filter(|it| it.is_none()).count() < wanted {
        measures.fill(None);
    }
    let open = callable.parameters.iter().zip(&measures).filter(|(_, count)| count.is_none());
    let open = Vec::from_iter(open.map(|(parameter, _)| parameter));
    let roles = needed
        .iter()
        .copied()
        .chain(["$player", "$opponent", "true", "false"])
        .chain(holders.iter().map(String::as_str));
    let is_holder = |role: &&str| role.starts_with("$game");
    let suits = |(role, (parameter, kind)): (&&str, &&(String, String))| {
        let words = plain(parameter);
        let is_plain = ["int", "char", "boolean", "String"].contains(&&**kind);
        match *role {
            "true" | "false" => has_any(&words, SWITCHES),
            _ if has_any(&words, SWITCHES) => false,
            "$opponent" => has_any(&words, OPPONENT),
            "$pit" => {
                !has_any(&words, "player side turn who board state game")
                    || has_any(&words, "pit house hole")
            }
            "$cell" | "$row" | "$column" | "$result" | "$result.row" | "$landing" => {
                let is_an_index =
                    has_any(&words, "grid board") && has_any(&words, "num number index");
                let is_other = has_any(&words, SIDE) || has_any(&words, "board state game grid");
                (!is_other || has_any(&words, PLACE) || is_an_index)
                    && !(["$result", "$result.row", "$landing"].contains(role)
                        && has_any(&words, "col column"))
                    && !(needed.contains(&"$landing") && *role == "$column" && words == " row ")
            }
            "$player" => {
                // A `Cell` may be what a place holds.
                let is_a_cell = needed != ["$pit"]
                    && (has_any(&words, PLACE) && !has_any(&words, "first") && kind != "Cell"
                        || site.places.grid.is_some() && is_an_axis(callable, parameter));
                // Where its type is known, a "state" may be that of a cell.
                let is_a_game = has_any(&words, "state") && (kind.is_empty() || needed == ["$pit"]);
                !is_a_cell && !is_a_game && !has_any(&words, "pit house hole board game")
            }
            _ => !is_plain && (needs_holder && !has_any(&words, PLAYER) || has_any(&words, HOLDER)),
        }
    };
    let fits = |roles: &Vec<&str>| {
        let holders = roles.iter().copied().filter(is_holder).count();
        needed.iter().all(|role| roles.contains(role))
            && (roles.contains(&"$player") || !roles.contains(&"$opponent"))
            && (usize::from(needs_holder)..=1).contains(&holders)
            && roles.iter().position(|it| *it == "$row")
                <= roles.iter().position(|it| *it == "$column")
            && roles.iter().zip(&open).all(suits)
    };
    let argument = |role: &str| role.parse().map_or_else(|_| role.into(), Value::Bool);
    let call = |roles: Vec<&str>| {
        let mut roles = roles.into_iter().map(argument);
        callable.call(
            measures.iter().filter_map(|count| count.map(Value::from).or_else(|| roles.next())),
        )
    };
    roles.permutations(open.len()).filter(fits).map(call).collect()
}

/// A single letter is one only beside its twin.
fn is_an_axis(callable: &Callable, parameter: &str) -> bool {
    let has = |wanted: &&str| callable.parameters.iter().any(|(name, _)| name == wanted);
    plain(parameter) == " row "
        || AXES.iter().any(|both| both.contains(&parameter) && both.iter().all(has))
}

/// The ways in which a function may take a move.
pub fn move_roles(site: &Site) -> &'static [&'static [&'static str]] {
    match site.places.grid {
        None => &[&["$pit"]],
        Some(_) if site.places.drops() => &[&["$column"]],
        Some(_) => &[&["$row", "$column"], &["$cell"]],
    }
}

/// Pairs of paths that differ as two players' do, such as `players.0` and `players.1`.
pub fn siblings(leaves: &Leaves) -> Vec<[String; 2]> {
    let twins = [
        ("0", "1"),
        ("1", "2"),
        ("one", "two"),
        ("One", "Two"),
        ("south", "north"),
        ("bottom", "top"),
        ("_a", "_b"),
        ("A", "B"),
    ];
    let texts = leaves.0.iter().filter(|(_, value)| value.is_string());
    let pairs = texts.cartesian_product(twins).filter_map(|((path, value), (first, second))| {
        let other = path.replacen(first, second, 1);
        let is_last = first != "1" || leaves.get(&path.replacen(first, "0", 1)).is_none();
        let is_pair = first != "0" || leaves.get(&path.replacen(first, "2", 1)).is_none();
        leaves
            .get(&other)
            .filter(|it| it.is_string() && *it != value && is_last && is_pair)
            .map(|_| [path.clone(), other])
    });
    pairs.collect()
}

/// What the two sides may be called, the likeliest first.
pub fn players(
    site: &Site,
    leaves: &Leaves,
    enums: &[[Value; 2]],
    project: &Project,
) -> Vec<[Value; 2]> {
    let argument = |path: &String| match leaves.get(path) {
        Some(Value::String(text)) if !text.starts_with('@') => json!(text),
        _ => json!(format!("${path}")),
    };
    let own = siblings(leaves).into_iter().map(|pair| pair.each_ref().map(argument));
    let quoted = literals(&project.text).filter(|it| {
        (1..=12).contains(&it.len())
            && it.chars().all(|it| it.is_alphanumeric() || "_ ".contains(it))
            && it.trim() == *it
    });
    let neighbours =
        quoted.tuple_windows().filter(|(one, other)| one != other).unique().take(MOST_LITERALS);
    // A grid keeps the mark, and 0 often passes for an empty cell.
    let firsts = if site.places.grid.is_some() { [1, 0] } else { [0, 1] };
    let numbers = firsts.map(|first| [json!(first), json!(first + 1)]);
    let all = enums
        .iter()
        .cloned()
        .chain(project.sides.iter().filter(|_| site.places.grid.is_some()).cloned())
        .chain(numbers)
        .chain([[json!(true), json!(false)], [json!(1), json!(-1)]])
        .chain(site.places.grid.map(|_| site.places.marks().map(|mark| json!(mark))))
        .chain(own)
        .chain(neighbours.map(|(one, other)| [json!(one), json!(other)]));
    let all = all.flat_map(|[one, other]| [[one.clone(), other.clone()], [other, one]]).unique();
    // Beside a first player 1, any number may pass for the second in the first moves.
    all.sorted_by_key(|both| site.places.grid.is_none() && *both == [1, 0]).collect()
}
