//! Loads a project's modules, and finds the calls that make a new game.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::arguments::{self, HOLDER, name};
use super::fit::holds_a_board;
use super::languages::Project;
use super::lattice::{cell_paths, patterns};
use super::literals::{assigned, is_quoted};
use super::nesting::class_name;
use super::questions::{ACTIONS, TURN};
use super::site::{Site, quoted};
use crate::model::word;
use crate::tool::mapping::host::{Callable, Host, Leaves, Members, Parameter, is_under};
use crate::tool::mapping::words::{NAMES, has_any, plain};
use crate::tool::mapping::{Call, Class, ClassGame, Sign, mentions};

const MOST_MAKERS: usize = 40;
const STARTS_FOR_CHANCE: usize = 10;
const MOST_PARAMETERS: usize = 6;
const MOST_PREPARERS: usize = 3;
const MOST_GETTERS: usize = 2;
const GETTERS: &str =
    "get at cell square field piece owner symbol token mark color colour stone disc disk";
const PREPARATIONS: &str =
    "setup set init initialize initialise start new reset restart fill create populate empty clear";
const MAKES: &str = "new init initial initialize initialise create make start setup fresh default standard board game state instance";

/// What a project's modules offer.
#[derive(Default)]
pub struct Code {
    /// Each may hold a game itself, as may an object in it that has functions.
    modules: Vec<Callable>,
    pub functions: Vec<Callable>,
    pub enums: Vec<[Value; 2]>,
    /// Why the first module that cannot be loaded cannot.
    pub trouble: Option<String>,
}

impl Code {
    /// The likeliest `modules` come first.
    pub fn load(site: &Site, host: &mut Host, modules: &[String]) -> Self {
        let mut code = Self::default();
        for module in modules.iter().take_while(|_| !site.is_late()) {
            let loaded = host.reset().and_then(|()| host.members(module));
            let members = match loaded.map_err(|error| site.why(error)) {
                Ok(members) => members,
                // It may be a long experiment, and so may the rest.
                Err(_) if !code.functions.is_empty() => break,
                Err(why) => {
                    let log = host.peer.log.take();
                    let last_words = log.lines().rfind(|it| !it.trim().is_empty()).map(quoted);
                    let error = [why].into_iter().chain(last_words).join(": ");
                    Members { error: Some(error), ..Members::default() }
                }
            };
            if let Some(why) = members.error {
                code.trouble.get_or_insert(format!("`{module}` cannot be loaded ({why})"));
                continue;
            }
            let owners = members.callables.iter().filter_map(|it| it.path.rsplit_once('.'));
            let objects = owners
                .map(|(owner, _)| owner)
                .filter(|owner| members.callables.iter().all(|it| it.path != *owner));
            code.modules.extend([&**module].into_iter().chain(objects).unique().map(|path| {
                Callable {
                    path: path.into(),
                    is_public: true,
                    is_class: true,
                    ..Callable::default()
                }
            }));
            code.functions.extend(members.callables);
            code.enums.extend(members.enums);
        }
        let paths = HashSet::<_>::from_iter(code.functions.iter().map(|it| it.path.clone()));
        let is_imported =
            |it: &Callable| it.origin.iter().any(|own| *own != it.path && paths.contains(own));
        code.functions.retain(|it| !is_imported(it));
        code
    }

    pub fn makers(&self, site: &Site) -> impl Iterator<Item = &Callable> {
        let is_maker = |it: &&Callable| {
            let words = name(&it.path);
            let is_named = has_any(&words, MAKES)
                && !has_any(&words, "play print show display run main move over");
            // A player's list of its own moves may pass for a grid.
            let is_a_player =
                site.places.grid.is_some() && it.is_class && class_name(it).ends_with(" player ");
            (it.is_class || is_named) && !is_a_player && it.parameters.len() <= MOST_PARAMETERS
        };
        let makers = self.functions.iter().filter(is_maker).sorted_by_key(|it| it.parameters.len());
        makers.take(MOST_MAKERS).chain(&self.modules)
    }

    pub fn classes(&self) -> Vec<&Callable> {
        self.functions.iter().filter(|it| it.is_class).collect()
    }

    /// Empty boards of our own, for functions whose caller makes one.
    pub fn bare_boards(&self, site: &Site, source: &str) -> Vec<Call> {
        let takes_a_board =
            |it: &&Callable| !it.is_class && it.parameters.iter().any(is_for_a_board);
        let is_wanted =
            site.places.grid.is_some() && self.functions.iter().filter(takes_a_board).count() > 1;
        let blanks = ["-", ".", "_", " "].into_iter().filter(|it| is_quoted(source, it));
        let [rows, columns] = site.places.shape();
        let blanks = blanks.map(Value::from).chain([0.into()]).filter(|_| is_wanted);
        blanks
            .map(|blank| vec![json!("gamespec.grid"), json!(rows), json!(columns), blank])
            .collect()
    }
}

/// The lists, texts and dictionaries that are long enough to be a grid or its columns, with their cells.
fn grids(site: &Site, leaves: &Leaves) -> Vec<(String, Vec<String>)> {
    let holder = |pattern: &str| Some(pattern.split('*').next()?.rsplit_once('.')?.0.to_owned());
    let cells = cell_paths(&site.places, leaves).flat_map(|path| {
        let named = holder(&path).map(|it| format!("{it}.*name"));
        iproduct!(patterns(&path).into_iter().chain(named), [path]).collect_vec()
    });
    let all = cells.into_group_map().into_iter();
    let long = all.filter(|(_, cells)| cells.len() >= site.places.choices());
    long.filter_map(|(pattern, cells)| Some((holder(&pattern)?, cells))).sorted().collect()
}

/// The paths of those that are not a row of another.
pub fn whole_grids(site: &Site, leaves: &Leaves) -> Vec<String> {
    let is_a_row = |path: &str| path.rsplit('.').next().is_some_and(|it| it.parse::<u8>().is_ok());
    grids(site, leaves).into_iter().map(|it| it.0).dedup().filter(|it| !is_a_row(it)).collect()
}

/// Whether it has a grid with the pieces of a new game. A blank one may have yet to be set up.
fn is_set_up(site: &Site, leaves: &Leaves) -> bool {
    let pieces = site.places.opening.iter().filter(|it| **it == 1).count();
    grids(site, leaves).iter().any(|(_, cells)| {
        let looks = cells.iter().map(|path| leaves.cell(path)).counts();
        pieces == 0 || looks.values().filter(|count| **count == pieces).count() > 1
    })
}

/// Leaves `game` with a mapping that makes a board, if `new` and the usual preparations do.
pub fn make(
    site: &Site,
    game: &mut ClassGame,
    new: Call,
    project: &Project,
) -> Option<(Leaves, Members)> {
    let members = members_of(site, game, new)?;
    Some((prepare(site, game, &members, project)?, members))
}

/// As [`make`], for a grid whose cells are not empty by its own lights until its caller clears them.
pub fn make_and_clear(
    site: &Site,
    game: &mut ClassGame,
    new: Call,
    project: &Project,
) -> Option<(Leaves, Members)> {
    let (made, members) = make(site, game, new, project)?;
    let clears = |it: &&Callable| {
        it.is_public && it.parameters.is_empty() && has_any(&name(&it.path), PREPARATIONS)
    };
    let (usual, cells) = (game.mapping.setup.clone(), grids(site, &made));
    let opening = members.callables.iter().filter(clears).find_map(|it| {
        game.mapping.setup = [usual.clone(), vec![it.call([])]].concat();
        let is_changed = |(path, value): (&String, &Value)| {
            cells.iter().any(|(holder, _)| is_under(path, holder))
                && !word(value).starts_with('@')
                && made.get(path) != Some(value)
        };
        game.open().ok().filter(|leaves| leaves.0.iter().any(is_changed))
    });
    Some((opening?, members))
}

/// As [`make`], for a grid that shows only cell by cell, as one in the bits of a number does.
pub fn make_with_a_getter(
    site: &Site,
    game: &mut ClassGame,
    new: Call,
    project: &Project,
) -> Option<(Leaves, Members)> {
    let members = members_of(site, game, new)?;
    let is_a_getter = |it: &&Callable| {
        let is = |words| has_any(&name(&it.path), words);
        it.is_public
            && is(GETTERS)
            && !is(ACTIONS)
            && !is("is has can place put play make drop move")
    };
    let ways = iproduct!(
        members.callables.iter().filter(is_a_getter),
        [&["$row", "$column"][..], &["$cell"]]
    );
    let calls = ways.flat_map(|(it, roles)| arguments::with_roles(site, it, roles, &[]));
    let mut calls = calls.filter(|call| !mentions(call, "$player")).take(MOST_GETTERS);
    let opening = calls.find_map(|call| {
        game.mapping.read = Some(call);
        let opening = prepare(site, game, &members, project)?;
        opening.get("read.1.1").is_some().then_some(opening)
    });
    Some((opening?, members))
}

fn members_of(site: &Site, game: &mut ClassGame, new: Call) -> Option<Members> {
    game.mapping = Class { new, ..Class::default() };
    game.open().map_err(|error| site.why(error)).ok()?;
    game.host.members("game").ok()
}

/// Finds the calls after which a new game shows a board.
fn prepare(
    site: &Site,
    game: &mut ClassGame,
    members: &Members,
    project: &Project,
) -> Option<Leaves> {
    let named = |words: &'static str, count: usize| {
        let fits = move |it: &&Callable| {
            it.is_public && it.parameters.len() == count && has_any(&name(&it.path), words)
        };
        members.callables.iter().filter(fits)
    };
    // On a grid, a player may join with a side as well as a name.
    let counts = 1..=1 + usize::from(site.places.grid.is_some());
    let joins = counts.flat_map(|count| named("create add register new", count));
    let joins = joins.filter(|it| has_any(&name(&it.path), "player")).take(1);
    let join = |(it, seat): (&Callable, usize)| {
        let all = [json!(it.path), json!(NAMES[seat]), site.places.side(seat)];
        all[..=it.parameters.len()].to_vec()
    };
    let joins: Vec<_> = joins.cartesian_product(0..2).map(join).collect();
    let preparers = named(PREPARATIONS, 0)
        .chain(named(PREPARATIONS, 1))
        .flat_map(|it| arguments::to_make(site, it, project, &members.enums));
    let is_a_measure =
        |(name, _): &(String, String)| has_any(&plain(name), "row rows column columns cols");
    let sizers = named("board grid", 2)
        .filter(|it| site.places.drops() && it.parameters.iter().all(is_a_measure));
    let sizers = sizers.map(|it| it.call(site.places.shape().map(Value::from)));
    let preparers = preparers.chain(sizers).chain(of_its_module(site, game, members, project));
    // One may make the cells, and another put the first pieces on them.
    let plain = named(PREPARATIONS, 0).filter(|_| site.places.begins_with_pieces());
    let pairs = plain.map(|it| it.call([])).take(MOST_PREPARERS).permutations(2);
    let setups = [joins.clone(), Vec::new()]
        .into_iter()
        .chain(preparers.map(|call| [&joins[..], &[call]].concat()))
        .chain(pairs)
        .unique();
    // A closure's board shows only through its functions.
    let getters = named("board state pits store stores snapshot houses grid", 0)
        .filter(|it| !has_any(&name(&it.path), ACTIONS));
    let getters: Vec<_> = getters.map(|it| vec![json!(it.path)]).collect();
    let opening = [Vec::new(), getters]
        .into_iter()
        .unique()
        .cartesian_product(setups.collect_vec())
        .find_map(|(asks, setup)| {
            (game.mapping.asks, game.mapping.setup) = (asks, setup);
            game.open().ok().filter(|leaves| match site.places.grid {
                Some(_) => is_set_up(site, leaves),
                None => holds_a_board(leaves.0.values().filter_map(Value::as_i64), &site.opening()),
            })
        });
    game.mapping.begins = beginner(site, game, opening.as_ref()?);
    if game.mapping.begins.is_some() { game.open().ok() } else { opening }
}

/// The preparations for a bare board, which has no functions of its own.
fn of_its_module(
    site: &Site,
    game: &mut ClassGame,
    members: &Members,
    project: &Project,
) -> Vec<Call> {
    let module = match game.mapping.new[0].as_str().and_then(|it| it.split_once('.')) {
        Some(("gamespec", _)) => project.modules.first().map(String::as_str),
        maker => maker.map(|(module, _)| module),
    };
    let module = module.filter(|_| members.callables.is_empty());
    let own = module.and_then(|it| game.host.members(it).ok()).unwrap_or_default();
    let prepares = |it: &&Callable| {
        let takes_a_game = |own @ (name, kind): &Parameter| {
            is_for_a_board(own) || has_any(&plain(&format!("{name} {kind}")), HOLDER)
        };
        !it.is_class
            && has_any(&name(&it.path), PREPARATIONS)
            && it.parameters.iter().any(takes_a_game)
    };
    let calls = own.callables.iter().filter(prepares);
    let calls = calls.flat_map(|it| arguments::with_roles(site, it, &[], &["$game".to_owned()]));
    calls.filter(|call| !mentions(call, "$player")).collect()
}

/// In C, its type tells that in any language.
fn is_for_a_board((name, kind): &Parameter) -> bool {
    has_any(&plain(name), "board grid state") || kind == "array"
}

/// As [`make`], for a blank board on which the project's other code puts the first pieces.
pub fn set_up_the_centre(
    site: &Site,
    game: &mut ClassGame,
    new: Call,
    project: &Project,
) -> Option<(Leaves, Members)> {
    let columns = site.places.shape()[1];
    let pieces = site.places.opening.iter().positions(|it| *it > 0);
    let piece = |at: usize| {
        let (row, column) = (at / columns, at % columns);
        Some((row, column, assigned(&project.text, &format!("[{row}][{column}]"))?))
    };
    let pieces = pieces.map(piece).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?;
    game.mapping = Class { new, ..Class::default() };
    let blank = game.open().ok().filter(|it| !is_set_up(site, it))?;
    let grid = whole_grids(site, &blank).into_iter().next()?;
    let put = |(row, column, mark)| {
        vec![json!("gamespec.assign"), json!(format!("{grid}.{row}.{column}")), mark]
    };
    game.mapping.setup = pieces.into_iter().map(put).collect();
    Some((game.open().ok()?, game.host.members("game").ok()?))
}

/// One value of the turn, if that is not the same in each new game.
fn beginner(site: &Site, game: &mut ClassGame, opening: &Leaves) -> Option<Sign<Value>> {
    let is_a_turn = |(path, value): &(&String, &Value)| {
        site.places.grid.is_some() && has_any(&plain(path), TURN) && !word(value).starts_with('@')
    };
    let mut turns = opening.0.iter().filter(is_a_turn).peekable();
    turns.peek()?;
    let others = Vec::from_iter((0..STARTS_FOR_CHANCE).map_while(|_| game.open().ok()));
    let signs = turns.filter_map(|(path, value)| {
        let values = others.iter().filter_map(|it| it.get(path)).chain([value]).unique();
        let (first, _) = values.sorted_by_key(|it| word(it)).collect_tuple()?;
        Some(Sign { at: path.clone(), is: first.clone() })
    });
    signs.min_by_key(|sign| sign.at.len())
}
