//! Finds, among a game's values, the one that names the winner. A name that the project itself gives
//! a side is believed, so that a winner who is named wrongly stays a bug.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::arguments::{name, siblings};
use super::questions::WINNER;
use super::signs::{Evidence, own_name, percent, value};
use super::site::Site;
use super::trial::Step;
use crate::model::word;
use crate::tool::mapping::words::{
    NAMES, Verdict, colour_pairs, has_any, is_about_the_result, names_of_marks, plain,
};
use crate::tool::mapping::{Class, Sign};

/// What is named so tells where a game is won, and not by whom.
const WINNING_CELLS: &str =
    "line lines cells squares positions combo combos combination combinations patterns conditions";
const USUAL_NAMES: [[&str; 2]; 5] =
    [["south", "north"], ["a", "b"], ["one", "two"], ["first", "second"], ["bottom", "top"]];
const USUAL_NUMBERS: [[i64; 2]; 3] = [[0, 1], [1, 2], [1, -1]];

type Pair = [Value; 2];

/// Whence a pair of values for the two sides comes.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Project,
    /// The other side may begin in the project, so these count only where they are right.
    Rules,
    Convention,
}

struct Search<'a> {
    site: &'a Site<'a>,
    class: &'a Class,
    evidence: &'a Evidence<'a>,
    turns: &'a [Sign<Pair>],
    /// The endings that have a winner, and that it notices.
    wins: Vec<&'a Step>,
}

/// An error if some value seems to name the winner, and cannot be read.
pub fn find(
    site: &Site,
    class: &Class,
    evidence: &Evidence,
    turns: &[Sign<Pair>],
) -> Result<Option<Sign<Pair>>, String> {
    if let Some(flags) = flags_for_each(site, class, evidence) {
        return Ok(Some(flags));
    }
    let is_a_win =
        |step: &&Step| !step.is_drawn() && class.over.iter().all(|sign| sign.holds(&step.after));
    let wins = evidence.endings.iter().copied().filter(is_a_win).collect();
    let search = Search { site, class, evidence, turns, wins };
    let likely = Vec::from_iter(evidence.paths.iter().filter(|path| search.is_likely(path)));
    let judged = iproduct!(&likely, search.labels()).filter_map(|(path, (is, origin))| {
        let sign = Sign { at: path.to_string(), is };
        Some((search.rank(&sign, origin)?, sign))
    });
    let best = judged.collect_vec().into_iter().rev().max_by_key(|(rank, _)| *rank);
    let found = best.map(|(_, sign)| sign);
    let Some(unread) = likely.iter().find(|path| found.is_none() && search.varies(path)) else {
        return Ok(found);
    };
    let are_scores = search.values(unread).any(|it| it.as_i64().is_none_or(|score| score > 2));
    match unread.strip_suffix(".0").filter(|_| are_scores) {
        Some(list) => Ok(Some(Sign { at: format!("{list}.*"), is: [json!(0), json!(1)] })),
        None => Err(format!("it is not clear from `{unread}` who has won")),
    }
}

fn is_named(path: &str) -> bool {
    path != "result"
        && !has_any(&plain(path), WINNING_CELLS)
        && has_any(&plain(path.strip_prefix("result.").unwrap_or(path)), WINNER)
        && !path.ends_with(".length")
}

impl Search<'_> {
    /// After each win, where there is one.
    fn values(&self, path: &str) -> impl Iterator<Item = &Value> {
        self.wins.iter().map(move |step| value(step, path)).filter(|it| !it.is_null())
    }

    fn is_said(&self, path: &str) -> bool {
        self.values(path).any(|it| is_about_the_result(&plain(&word(it))))
    }

    fn is_likely(&self, path: &str) -> bool {
        // What tells the end may go on to tell how.
        let is_a_code = self.class.marks.is_some()
            && self.class.over.iter().any(|it| it.path() == path && !it.is.is_boolean());
        let is_a_message = self.values(path).any(Value::is_string)
            && (has_any(&own_name(path), "status state phase message")
                || ["result", "printed"].contains(&path));
        // A message may name the side to move until it names the winner.
        (self.turns.iter().all(|sign| sign.at != path) || self.is_said(path))
            && (is_named(path) || is_a_code || is_a_message)
    }

    fn varies(&self, path: &str) -> bool {
        is_named(path)
            && (!path.ends_with("printed") || self.is_said(path))
            && !self.values(path).filter(|it| !word(it).starts_with('@')).all_equal()
    }

    /// What it calls the sides elsewhere. A value that is the same for both means the mover.
    fn own_labels(&self) -> Vec<Pair> {
        let Self { site, class, evidence, turns, wins } = self;
        let own = |path: &str| evidence.opening.get(path.trim_start_matches('$')).cloned();
        let mut all = vec![NAMES.map(|name| json!(plain(name).trim()))];
        all.extend(turns.iter().map(|sign| sign.is.clone()));
        all.extend(
            class
                .players
                .clone()
                .map(|both| both.map(|it| it.as_str().and_then(own).unwrap_or(it))),
        );
        let objects = siblings(evidence.opening).into_iter();
        all.extend(objects.map(|pair| pair.map(|path| own(&path).unwrap_or_default())));
        if let Some(marks) = &class.marks {
            all.push(marks.clone());
            let names = names_of_marks(&marks.each_ref().map(word)).into_iter();
            all.extend(names.map(|both| both.map(Value::from)));
        }
        let is_movers = |step: &&Step| step.due["winner"] == site.places.side(step.mover);
        if site.places.has_lines() && wins.iter().all(is_movers) {
            let told = wins.iter().flat_map(|step| step.after.0.values());
            let is_a_word =
                |text: &str| ["win", "won"].iter().any(|it| it.eq_ignore_ascii_case(text));
            let words = told.filter(|it| it.as_str().is_some_and(is_a_word));
            all.extend([&json!(true)].into_iter().chain(words).map(|it| [it.clone(), it.clone()]));
        }
        all
    }

    fn labels(&self) -> Vec<(Pair, Origin)> {
        let own = self.own_labels();
        let marks = self.site.places.grid.map(|_| self.site.places.marks().map(String::from));
        let ours = marks.iter().flat_map(|it| names_of_marks(it).into_iter().chain(colour_pairs()));
        let numbers = USUAL_NUMBERS.map(|both| both.map(Value::from));
        let usual = numbers.into_iter().chain(USUAL_NAMES.map(|both| both.map(Value::from)));
        let guesses = ours.map(|both| (both.map(Value::from), Origin::Rules));
        let guesses = guesses.chain(usual.map(|it| (it, Origin::Convention)));
        let guesses = guesses.filter(|([first, second], _)| {
            self.class.marks.is_none() || !own.contains(&[second.clone(), first.clone()])
        });
        let all = own.iter().map(|it| (it.clone(), Origin::Project)).chain(guesses);
        all.unique_by(|(both, _)| both.clone()).collect()
    }

    /// The higher the better. `None` if it does not name the winner.
    fn rank(&self, sign: &Sign<Pair>, origin: Origin) -> Option<impl Ord + Copy + use<>> {
        let Sign { at: path, is } = sign;
        let verdict = |step: &Step| Class::verdict(sign, &step.after, step.mover);
        let read = self.wins.iter().filter_map(|step| Some((verdict(step)?, step)));
        let read = Vec::from_iter(read.filter(|(it, _)| *it != Verdict::Drawn));
        let right =
            read.iter().filter(|(it, step)| self.site.places.winner(*it) == step.due["winner"]);
        let (right, seen) = (right.count(), self.values(path).count());
        // One value alone may as well mean a draw, or that the game goes on.
        let is_known = origin == Origin::Project && (is[0] == is[1] || !is[0].is_boolean());
        let is_telling = is_known || !read.iter().map(|(it, _)| it).all_equal();
        let coverage = if is_telling { percent(read.len(), seen) } else { 0 };
        let is_plain = has_any(&plain(path), "winner") || self.values(path).any(Value::is_string);
        let is_believed = 2 * right > seen || is_plain && origin != Origin::Rules;
        (coverage >= 75 && 4 * seen >= self.wins.len() && is_believed).then(|| {
            // Where nothing else tells the end, one that names the leader at any time will not do.
            let tells_the_end = self.site.places.begins_with_pieces()
                && self.class.over.is_none()
                && self.evidence.middle.iter().all(|(step, _)| verdict(step).is_none());
            (tells_the_end, is_named(path), is[0] != is[1], path.contains("()"), coverage, right)
        })
    }
}

/// A flag for each side, such as `redWins` and `yellowWins`.
fn flags_for_each(site: &Site, class: &Class, evidence: &Evidence) -> Option<Sign<Pair>> {
    let own = names_of_marks(&class.marks.as_ref()?.each_ref().map(word));
    let sides = own.into_iter().chain([site.places.sides.clone(), ["1", "2"].map(str::to_owned)]);
    let spellings = sides.flat_map(|both| {
        let capital = |it: String| {
            it.chars().take(1).flat_map(char::to_uppercase).chain(it.chars().skip(1)).collect()
        };
        [both.clone(), both.map(capital)]
    });
    let is_a_flag = |path: &String| {
        has_any(&name(path), WINNER) && evidence.opening.get(path).is_some_and(|it| it == false)
    };
    let paths = Vec::from_iter(evidence.paths.iter().filter(|it| is_a_flag(it)));
    spellings.cartesian_product(paths).find_map(|([first, second], path)| {
        let at = path.rfind(&first).filter(|_| name(path).contains(&plain(&first)))?;
        let at = format!("{}*{}", &path[..at], &path[at + first.len()..]);
        let sign = Sign { at, is: [first, second].map(Value::from) };
        sign.paths().iter().all(is_a_flag).then_some(sign)
    })
}
