//! Completes how a class on a grid tells the end, which is often split between a question for a win
//! and one for a full board. Where a part may be left to its caller, the class is not graded.

use itertools::Itertools;
use serde_json::Value;

use super::arguments::name;
use super::languages::Project;
use super::passes::PASSES;
use super::questions::{FULL, OVER, STATUS, WINNER};
use super::signs::{Evidence, value};
use super::site::Site;
use super::trial::{self, Game, Step};
use crate::model::word;
use crate::tool::mapping::host::{Callable, is_under, result_name};
use crate::tool::mapping::words::{TIES, Verdict, has_any, plain};
use crate::tool::mapping::{Call, Class, Sign, mentions, spelled};

pub fn read(
    site: &Site,
    class: &mut Class,
    evidence: &Evidence,
    project: &Project,
) -> Result<(), String> {
    check_the_signs(site, class, evidence)?;
    let is_believed = claims_the_end(class);
    if !is_believed {
        check_the_wins(site, class, evidence)?;
    }
    let draws = Vec::from_iter(evidence.endings.iter().copied().filter(|it| it.is_drawn()));
    if draws.iter().all(|step| class.is_over(&step.after)) {
        return Ok(());
    }
    let tells_the_draws = |sign: &Sign<Value>| draws.iter().all(|step| sign.holds(&step.after));
    let mut named = steady_signs(evidence, FULL);
    // What claims to tell the end is believed. A draw that it misses is a bug, unless a caller asks apart.
    if is_believed {
        let is_asked = |sign: &Sign<Value>| {
            let question = sign.path().strip_suffix("()");
            question.is_some_and(|it| project.uses_past(&class.new, it, "("))
        };
        let may_be_apart = site.places.has_lines() && speaks_of_a_draw(&project.text);
        class.drawn = named.find(|it| may_be_apart && is_asked(it) && tells_the_draws(it));
        return Ok(());
    }
    let unnamed = evidence.paths.iter().filter_map(|path| shown_at(evidence, path, draws[0]));
    class.drawn = named.chain(unnamed).find(tells_the_draws);
    let is_asked = class.over.iter().all(|sign| sign.at.contains("()"));
    let is_silent = project.source_of(&class.new).is_some_and(|it| !speaks_of_a_draw(&it.text));
    let may_leave_it = is_asked || is_silent && project.has_a_caller();
    let is_elsewhere = class.drawn.is_none() && may_leave_it && speaks_of_a_draw(&project.text);
    class.leaves_draws = is_elsewhere && project.has_a_caller();
    match is_elsewhere && !class.leaves_draws {
        true => Err("it speaks of a draw, but nothing in it was seen to tell of one".to_owned()),
        false => Ok(()),
    }
}

/// Whether its sign for the end is named for that, and not for one side's win.
fn claims_the_end(class: &Class) -> bool {
    class.over.iter().any(|sign| {
        let is_about_a_side =
            |call: &Call| mentions(call, "$player") && sign.path() == result_name(call);
        has_any(&plain(&format!("{} {}", sign.at, sign.is)), &format!("{OVER} {STATUS}"))
            && !class.asks.iter().any(is_about_a_side)
    })
}

/// An error if what was taken for the end or the winner may mean something else.
fn check_the_signs(site: &Site, class: &Class, evidence: &Evidence) -> Result<(), String> {
    if !class.tells_the_end() {
        return Err("nothing in it tells when a game is over".to_owned());
    }
    let (draws, wins): (Vec<&Step>, Vec<_>) = evidence.endings.iter().partition(|it| it.is_drawn());
    if class.is_over(evidence.opening) {
        return Err("what seems to tell the end says so in a new game".to_owned());
    }
    // What it holds from the start, and still after a draw, may mean nobody as well as a side.
    let is_blank = |sign: &&Sign<[Value; 2]>| {
        let first = evidence.opening.get(&sign.at).filter(|it| sign.is.contains(it));
        site.places.has_lines() && draws.iter().any(|step| Some(value(step, &sign.at)) == first)
    };
    if let Some(sign) = class.winner.as_ref().filter(is_blank) {
        return Err(format!("it is not clear from `{}` who has won", sign.at));
    }
    let is_sized = class.new.iter().chain(class.setup.iter().flatten()).any(Value::is_number);
    if !wins.is_empty() && !wins.iter().any(|step| class.is_over(&step.after)) {
        let asked = class.over.as_ref().map(|sign| &sign.at).filter(|it| it.contains("()"));
        if is_sized {
            let new = spelled(&class.new);
            return Err(format!("`{new}` never notices a win, and may need other numbers"));
        } else if let Some(question) = asked {
            return Err(format!("`{question}` never tells of a win, and may not be meant to"));
        }
    }
    Ok(())
}

/// An error if there may be more to the end than the wins that were found.
fn check_the_wins(site: &Site, class: &Class, evidence: &Evidence) -> Result<(), String> {
    if names_only_the_leader(site, class, evidence) {
        return Err("it names a winner, but nothing in it tells when a game is over".to_owned());
    }
    let missed = evidence.endings.iter().filter(|it| !it.is_drawn() && !class.is_over(&it.after));
    let mut others = steady_signs(evidence, WINNER).filter(|sign| !is_under(&sign.at, "result"));
    match others.find(|sign| missed.clone().any(|step| sign.holds(&step.after))) {
        Some(sign) => Err(format!("`{}` tells of wins that nothing else does", sign.at)),
        None => Ok(()),
    }
}

/// For each value with one of these `words` in its path that is steady during a game, that it has changed.
fn steady_signs(evidence: &Evidence, words: &str) -> impl Iterator<Item = Sign<Value>> {
    let named = evidence.paths.iter().filter(move |it| has_any(&plain(it), words));
    named.filter(|it| !it.ends_with("printed")).filter_map(|path| {
        let usual = evidence.middle.iter().map(|(step, _)| value(step, path)).all_equal_value();
        Some(evidence.other_than(path, usual.ok()?))
    })
}

/// What `path` holds after a `draw`, if that may tell of it whatever its name: a word for a draw, or
/// a change in what is steady until then. An item of a list may be just the last move.
fn shown_at(evidence: &Evidence, path: &str, draw: &Step) -> Option<Sign<Value>> {
    let (told, usual) = (value(draw, path), evidence.middle.iter().map(|it| value(it.0, path)));
    let steady = usual.clone().all_equal_value().ok().filter(|_| !is_under(path, "result"));
    let sign = match steady {
        _ if path.contains(char::is_numeric) || usual.clone().contains(told) => return None,
        Some(usual) if word(told).starts_with('@') => evidence.other_than(path, usual),
        _ => Sign { at: path.to_owned(), is: told.clone() },
    };
    (steady.is_some() || has_any(&plain(&word(told)), TIES)).then_some(sign)
}

fn speaks_of_a_draw(source: &str) -> bool {
    has_any(&plain(source), "draw drawn tie tied stalemate")
}

/// A flag that holds after a draw too may be meant for the end, and not for a win. A draw that is
/// never told may be told in a way that was not found, and one that is told apart may have been forgotten.
pub fn doubts(class: &Class, games: &[Game], project: &Project) -> Vec<String> {
    let draws = Vec::from_iter(games.iter().filter_map(Game::ending).filter(|it| it.is_drawn()));
    let flag = class.winner.iter().filter(|sign| {
        sign.is[0] == sign.is[1] && draws.iter().any(|step| *value(step, &sign.at) == sign.is[0])
    });
    let flag = flag
        .map(|it| format!("`{}` was taken to mean a win, though it holds after a draw too", it.at));
    let is_missed = class.marks.is_some()
        && class.tells_the_end()
        && !class.leaves_draws
        && draws.iter().map(|step| class.is_over(&step.after)).all_equal_value() == Ok(false);
    let missed = "it speaks of a draw, but was never seen to tell of one, which cost it points";
    let missed = (is_missed && speaks_of_a_draw(&project.text)).then(|| missed.to_owned());
    let apart = class.over.iter().zip(&class.drawn).filter(|_| claims_the_end(class));
    let apart = apart.map(|(over, drawn)| {
        let (over, drawn) = (over.path(), drawn.path());
        format!("`{over}` misses a draw, which cost nothing since another file asks `{drawn}`")
    });
    flag.chain(missed).chain(apart).collect()
}

/// A board that only turns discs is worth grading. One that claims to tell the end is held to that,
/// unless by a callback, or from counts that its caller has yet to give it.
pub fn is_left_to_the_caller(site: &Site, class: &Class, evidence: &Evidence) -> bool {
    let claims = |path: &&String| has_any(&plain(path), OVER) && !name(path).starts_with(" on ");
    let is_told = class.finish.is_empty() && !names_only_the_leader(site, class, evidence);
    site.places.begins_with_pieces()
        && (class.is_over(evidence.opening) || !is_told && !evidence.paths.iter().any(claims))
}

/// Where pieces are counted, a winner may be named while the game goes on.
fn names_only_the_leader(site: &Site, class: &Class, evidence: &Evidence) -> bool {
    let is_asked = class.over.is_none() && class.winner.iter().all(|it| it.at.contains("()"));
    site.places.begins_with_pieces()
        && (is_asked || evidence.middle.iter().any(|it| class.is_over(&it.0.after)))
}

/// Whether its fields tell the end only once the caller has had it checked.
pub fn needs_asking(class: &Class, unasked: &[Game]) -> bool {
    let is_unknown = |step: &&Step| class.over.iter().any(|it| step.after.get(it.path()).is_none());
    let mut endings = unasked.iter().filter_map(Game::ending).filter(|step| !is_unknown(step));
    !endings.any(|step| class.is_over(&step.after))
}

pub fn leaves_no_passes(site: &Site, games: &[Game], callables: &[Callable]) -> Result<(), String> {
    let pass = callables.iter().find(|it| it.is_public && has_any(&name(&it.path), PASSES));
    match pass.filter(|_| trial::never_passes(site, games)) {
        Some(it) => Err(format!("it never passes, and may leave `{}` to its caller", it.path)),
        None => Ok(()),
    }
}

/// For how many sides a line never ends one of these games while the board has room.
pub fn unseen_winners(site: &Site, class: &Class, games: &[Game]) -> usize {
    let has_room = |step: &&Step| step.before.iter().filter(|it| **it == 0).count() > 1;
    let early = games.iter().filter_map(Game::ending).filter(has_room);
    let is_unseen = |seat: &usize| {
        let own = early.clone().filter(|it| it.mover == *seat);
        own.map(|it| class.is_over(&it.after)).all_equal_value() == Ok(false)
    };
    (0..2).filter(|seat| site.places.has_lines() && is_unseen(seat)).count()
}

/// How many of the games end otherwise than by the rules.
pub fn mistakes(site: &Site, class: &Class, games: &[Game]) -> usize {
    let is_wrong = |step: &&Step| {
        let named = |sign| Class::verdict(sign, &step.after, step.mover).unwrap_or(Verdict::Drawn);
        !class.is_over(&step.after)
            || class.winner.iter().any(|sign| site.places.winner(named(sign)) != step.due["winner"])
    };
    games.iter().filter_map(Game::ending).filter(is_wrong).count()
}
