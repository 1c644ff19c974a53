//! Loads a project's modules, and finds the calls that make a new game.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::arguments::{self, name};
use super::fit::holds_a_board;
use super::lattice::{cell_paths, patterns};
use super::questions::ACTIONS;
use super::site::Site;
use crate::tool::mapping::host::{Callable, Host, Leaves, Members};
use crate::tool::mapping::words::{NAMES, has_any};
use crate::tool::mapping::{Call, Class, ClassGame};

const MOST_MAKERS: usize = 40;
const MOST_PARAMETERS: usize = 4;
const MAKES: &str = "new init initial initialize initialise create make start setup fresh default standard board game state instance";

/// What a project's modules offer.
#[derive(Default)]
pub struct Code {
    /// Each may hold a game itself, in its globals.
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
                Err(why) => Members { error: Some(why), ..Members::default() },
            };
            if let Some(why) = members.error {
                code.trouble.get_or_insert(format!("`{module}` cannot be loaded ({why})"));
                continue;
            }
            let (path, parameters) = (module.clone(), Vec::new());
            code.modules.push(Callable { path, is_public: true, is_class: true, parameters });
            code.functions.extend(members.callables);
            code.enums.extend(members.enums);
        }
        code
    }

    pub fn makers(&self) -> impl Iterator<Item = &Callable> {
        let is_maker = |it: &&Callable| {
            let words = name(&it.path);
            let is_named = has_any(&words, MAKES)
                && !has_any(&words, "play print show display run main move over");
            (it.is_class || is_named) && it.parameters.len() <= MOST_PARAMETERS
        };
        let makers = self.functions.iter().filter(is_maker).sorted_by_key(|it| it.parameters.len());
        makers.take(MOST_MAKERS).chain(&self.modules)
    }
}

/// The lists and texts that are long enough to be a grid, or its columns.
pub fn grid_holders(site: &Site, leaves: &Leaves) -> Vec<String> {
    let paths = Vec::from_iter(cell_paths(&site.places, leaves));
    let lists = paths
        .iter()
        .flat_map(|path| patterns(path))
        .filter_map(|it| Some((it[..it.find('*')?].rsplit_once('.')?.0.to_owned(), it)));
    let named =
        paths.iter().filter_map(|it| Some((it.rsplit_once('.')?.0.to_owned(), String::new())));
    let long = lists
        .chain(named)
        .counts()
        .into_iter()
        .filter(|(_, count)| *count >= site.places.choices());
    long.map(|((holder, _), _)| holder).sorted().dedup().collect()
}

/// Where the rules begin with pieces on the board, a blank one has yet to be set up.
fn has_pieces(site: &Site, leaves: &Leaves) -> bool {
    let pieces = site.places.opening.iter().filter(|it| **it == 1).count();
    let cells = cell_paths(&site.places, leaves)
        .flat_map(|path| iproduct!(patterns(&path), leaves.cell(&path)).collect_vec());
    let sides = cells.counts().into_iter().filter(|(_, count)| *count == pieces);
    pieces == 0 || !sides.map(|((pattern, _), _)| pattern).all_unique()
}

/// Leaves `game` with a mapping that makes a board, if `new` and the usual preparations do.
pub fn make(site: &Site, game: &mut ClassGame, new: Call) -> Option<(Leaves, Members)> {
    game.mapping = Class { new, ..Class::default() };
    game.open().map_err(|error| site.why(error)).ok()?;
    let members = game.host.members("game").ok()?;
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
    let preparations = "setup set init initialize initialise start new reset fill create populate";
    let preparers = named(preparations, 0)
        .chain(named(preparations, 1))
        .flat_map(|it| arguments::to_make(site, it));
    let setups = [joins.clone(), Vec::new()]
        .into_iter()
        .chain(preparers.map(|call| [&joins[..], &[call]].concat()))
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
                Some(_) => !grid_holders(site, leaves).is_empty() && has_pieces(site, leaves),
                None => holds_a_board(leaves.0.values().filter_map(Value::as_i64), &site.opening()),
            })
        });
    Some((opening?, members))
}
