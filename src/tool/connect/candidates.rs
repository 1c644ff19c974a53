//! Finds the pairs of a call that makes a game and one that moves in it, the plainest kind first.

use itertools::{Itertools, iproduct};

use super::languages::Project;
use super::makers::{Code, make, make_and_clear, make_with_a_getter, set_up_the_centre};
use super::movers::{Candidate, Offer, holders, movers};
use super::questions::WINNER;
use super::site::Site;
use super::{arguments, nesting};
use crate::tool::mapping::host::{Callable, Leaves, Members};
use crate::tool::mapping::words::has_any;
use crate::tool::mapping::{Call, Class, ClassGame, spelled};

pub const TOO_LONG: &str = "trying its functions takes too long";
/// Classes that may hold the rules for a board that another keeps.
const HELPERS: &str = "move moves rules logic engine referee";
/// Of one maker, on which nothing moves.
const MOST_BOARDS: usize = 5;
/// What may follow an Othello move: the turning of the discs, or else the placing of its own.
const HALVES: [&str; 2] = ["flip capture outflank reverse", "place put set change"];
const MOST_FOLLOWERS: usize = 2;

struct Search<'a> {
    site: &'a Site<'a>,
    project: &'a Project,
    code: &'a Code,
    game: &'a mut ClassGame,
    /// Mappings that make a board on which nothing has been found to move.
    boards: Vec<Class>,
    why: Option<String>,
}

/// At least one.
pub fn candidates(
    site: &Site,
    game: &mut ClassGame,
    project: &Project,
) -> Result<Vec<Candidate>, String> {
    let code = Code::load(site, &mut game.host, &project.modules);
    site.allow_more_time();
    let mut search = Search { site, project, code: &code, game, boards: Vec::new(), why: None };
    let calls = |maker: &Callable| arguments::to_make(site, maker, project, &code.enums);
    let (public, private): (Vec<_>, Vec<_>) = code.makers(site).partition(|it| it.is_public);
    let [public, private] = [public, private].map(|all| all.into_iter().map(calls).collect_vec());
    let bare = vec![code.bare_boards(site, &project.text)];
    let mut found = Vec::new();
    for makers in [&public, &private, &bare] {
        if found.is_empty() {
            found = search.of_each(makers, make);
        }
    }
    // These come last, since each may also be made to fit a mere part of a plainer game.
    if site.places.grid.is_some() && !site.is_late() {
        site.allow_more_time();
        // A game may hold more of the rules than the board that it is given.
        let may_add = |maker: &&Callable| {
            let is_known = found.iter().any(|it| it.class.new[0] == maker.path);
            found.is_empty() || !is_known && nesting::is_a_game(maker)
        };
        let given_objects = code.makers(site).filter(may_add).map(|maker| {
            let choices = nesting::choices(std::slice::from_ref(maker), &code.classes());
            let ways = choices.iter().skip(1).rev().map(|it| nesting::with_objects(maker, it));
            ways.flat_map(|it| calls(&it)).collect_vec()
        });
        let given_objects = given_objects.collect_vec();
        found.extend(search.of_each(&given_objects, make));
        if found.is_empty() {
            found = search.of_each(&[&public[..], &bare].concat(), set_up_the_centre);
        }
        if found.is_empty() {
            found = search.of_each(&public, make_and_clear);
        }
        if found.is_empty() {
            let boards = search.boards.clone().into_iter().take_while(|_| !site.is_late());
            found = boards.filter_map(|it| search.nested(it)).flatten().collect();
        }
        if found.is_empty() {
            found = search.of_each(&public, make_with_a_getter);
        }
    }
    let otherwise = match (found.is_empty(), site.is_late()) {
        (false, _) => return Ok(found),
        (true, true) => TOO_LONG,
        (true, false) => "no class or function makes the board of a new game",
    };
    Err(search.why.or(code.trouble.clone()).unwrap_or(otherwise.to_owned()))
}

type Make = fn(&Site, &mut ClassGame, Call, &Project) -> Option<(Leaves, Members)>;

impl Search<'_> {
    /// For each of the `makers`, those of the first of its calls that has any.
    fn of_each(&mut self, makers: &[Vec<Call>], make: Make) -> Vec<Candidate> {
        let site = self.site;
        let of_the_first = |calls: &Vec<Call>| {
            let boards = calls.iter().take_while(|_| !site.is_late()).filter_map(|new| {
                let (opening, members) = make(site, self.game, new.clone(), self.project)?;
                site.has_a_board.set(true);
                let made = self.game.mapping.clone();
                let found = movers(site, self.game, self.project, &self.offer(opening, members));
                if let Err(why) = &found {
                    self.why.get_or_insert(format!("`{}` makes a board, but {why}", spelled(new)));
                    if self.boards.iter().all(|it| it.new[0] != new[0] || it.setup != made.setup) {
                        self.boards.push(made);
                    }
                }
                Some(found.ok())
            });
            boards.take(MOST_BOARDS).flatten().next()
        };
        makers.iter().filter_map(of_the_first).flatten().collect()
    }

    fn offer(&self, opening: Leaves, members: Members) -> Offer {
        let callables = members.callables.iter().chain(&self.code.functions);
        let mut callables = Vec::from_iter(callables.filter(|it| !it.is_class).cloned());
        // An underscore does not keep Python's callers away.
        let is_for_a_win =
            |path: &str| path.contains("._") && has_any(&arguments::name(path), WINNER);
        for callable in callables.iter_mut().filter(|it| is_for_a_win(&it.path)) {
            callable.is_public |= self.project.uses_from_outside(&callable.path, "(");
        }
        let enums = [&members.enums[..], &self.code.enums].concat();
        let players = arguments::players(self.site, &opening, &enums, self.project);
        Offer { opening, plays: callables.clone(), followers: Vec::new(), callables, players }
    }

    /// One that nothing calls is a move's own forgotten half.
    fn may_follow(&self, callable: &Callable, words: &str) -> bool {
        let own = callable.path.rsplit('.').next().unwrap_or_default();
        self.site.places.begins_with_pieces()
            && callable.is_public
            && has_any(&arguments::name(own), words)
            && self.project.text.matches(&format!("{own}(")).count() > 1
    }

    /// Those that move on the `board` with other calls beside them, or through a helper.
    fn nested(&mut self, board: Class) -> Option<Vec<Candidate>> {
        let (site, classes) = (self.site, self.code.classes());
        site.has_a_board.set(true);
        self.game.mapping = board.clone();
        let holders = holders(site, &self.game.open().ok()?);
        let helpers = classes.iter().filter(|it| has_any(&nesting::class_name(it), HELPERS));
        let helpers = helpers.flat_map(|it| arguments::as_a_helper(it, &holders));
        let values = Vec::from_iter(classes.iter().copied().filter(|it| nesting::is_a_value(it)));
        [None].into_iter().chain(helpers.map(Some)).find_map(|helper| {
            let setup = board.setup.iter().chain(&helper).cloned().collect();
            let made = Class { setup, ..board.clone() };
            self.game.mapping = made.clone();
            let opening = self.game.open().ok()?;
            let mut members = self.game.host.members("game").ok()?;
            if helper.is_some() {
                let own = self.game.host.members("setup").ok()?;
                members.callables.splice(0..0, own.callables);
                members.enums.extend(own.enums);
            }
            let plain = self.offer(opening, members);
            let choices = nesting::choices(&plain.callables, &values).into_iter();
            choices.take_while(|_| !site.is_late()).find_map(|constructors| {
                let way = |it| {
                    let with_flips = nesting::with_flips(it, &plain.callables);
                    with_flips.unwrap_or_else(|| nesting::with_objects(it, &constructors))
                };
                let callables = Vec::from_iter(plain.callables.iter().map(way));
                let halves = iproduct!(HALVES, &callables);
                let followers =
                    halves.filter(|(words, it)| self.may_follow(it, words)).map(|it| it.1);
                let followers = Vec::from_iter(followers.take(MOST_FOLLOWERS).cloned());
                let is_new = |it: &&Callable| match helper {
                    Some(_) => it.path.starts_with("setup."),
                    None => {
                        !it.template.is_empty() || !followers.is_empty() && constructors.is_empty()
                    }
                };
                let is_forgotten = |it: &&Callable| {
                    has_any(&arguments::name(&it.path), HALVES[0])
                        && !followers.is_empty()
                        && !self.may_follow(it, HALVES[0])
                };
                let plays = callables.iter().filter(is_new).filter(|it| !is_forgotten(it));
                let plays = plays.cloned().collect();
                self.game.mapping = made.clone();
                let offer = Offer { plays, followers, callables, ..plain.clone() };
                movers(site, self.game, self.project, &offer).ok()
            })
        })
    }
}
