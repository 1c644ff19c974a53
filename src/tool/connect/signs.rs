//! Finds, among a game's values, those that tell the turn and the end. What a value means comes
//! from convention where there is one, since the best fit would make a right engine of a wrong one.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::questions::{FULL, OVER, STATUS, TURN, WINNER, is_a_cache};
use super::site::Site;
use super::trial::{Game, Step};
use crate::engine::has_winner;
use crate::model::word;
use crate::tool::mapping::host::{Leaves, is_under};
use crate::tool::mapping::words::{Verdict, has_any, plain};
use crate::tool::mapping::{Class, Sign, is_same, refusal};

const LONGEST_TUPLE: u64 = 6;
const AGAIN: &str = "again another extra free bonus repeat";

pub struct Evidence<'a> {
    site: &'a Site<'a>,
    pub opening: &'a Leaves,
    /// Each move after which the game goes on by the rules, with who moved next.
    pub middle: Vec<(&'a Step, Option<usize>)>,
    pub endings: Vec<&'a Step>,
    games: &'a [Game],
    pub paths: Vec<&'a String>,
}

pub fn value<'a>(step: &'a Step, path: &str) -> &'a Value {
    step.after.get(path).unwrap_or(&Value::Null)
}

/// In plain words. An item is not named by its list, unless that may be a pair or a triple of results.
pub fn own_name(path: &str) -> String {
    let parts = Vec::from_iter(path.split('.'));
    let is_an_item =
        |at: &usize| parts[*at].parse::<u8>().is_ok_and(|it| it > 2 || at + 1 < parts.len());
    plain(&parts[(0..parts.len()).rfind(is_an_item).map_or(0, |at| at + 1)..].join("."))
}

fn lists_around(path: &str) -> impl Iterator<Item = &str> {
    let is_before_an_item = |at: &usize| path[at + 1..].starts_with(char::is_numeric);
    path.match_indices('.').map(|(at, _)| at).filter(is_before_an_item).map(|at| &path[..at])
}

pub fn percent(part: usize, whole: usize) -> usize {
    100 * part / whole.max(1)
}

impl<'a> Evidence<'a> {
    pub fn new(site: &'a Site<'a>, games: &'a [Game], board: &[String]) -> Self {
        let with_next = |game: &'a Game| {
            game.moves().zip(game.moves().skip(1).map(|next| Some(next.mover)).chain([None]))
        };
        let middle: Vec<_> =
            games.iter().flat_map(with_next).filter(|(step, _)| !has_winner(&step.due)).collect();
        let endings: Vec<_> = games.iter().filter_map(Game::ending).collect();
        let sample = middle.iter().map(|(step, _)| *step).take(12).chain(endings.iter().copied());
        let paths = Vec::from_iter(sample.flat_map(|step| step.after.0.keys()).unique());
        // What has no fixed place in its list, or lies in a copy of the board, can tell nothing.
        let is_long = |list: &&str| {
            let length = format!("{list}.length");
            let mut lengths = middle.iter().filter_map(|(step, _)| step.after.get(&length));
            !lengths.clone().all_equal() || lengths.any(|it| it.as_u64() > Some(LONGEST_TUPLE))
        };
        let lists = paths.iter().flat_map(|path| lists_around(path)).unique();
        let long = HashSet::<_>::from_iter(lists.filter(is_long));
        let is_loose = |path: &String| {
            lists_around(path).any(|list| long.contains(list))
                || is_a_cache(path)
                || lists_around(path).count() > 1 && site.places.grid.is_some()
        };
        let paths =
            paths.iter().copied().filter(|it| !board.contains(it) && !is_loose(it)).collect();
        Self { site, opening: &games[0].opening, middle, endings, games, paths }
    }

    /// A value that is false during a game may go on to name the winner.
    pub fn other_than(&self, path: &str, usual: &Value) -> Sign<Value> {
        let mut last = self.endings.iter().map(|step| value(step, path));
        let is_unstarted =
            is_under(path, "game") && self.opening.get(path).unwrap_or(&Value::Null) != usual;
        let ended = last.clone().filter(|it| *it != usual).all_equal_value().ok();
        match usual {
            _ if is_unstarted && ended.is_some() => {
                Sign { at: path.to_owned(), is: ended.cloned().into() }
            }
            Value::Bool(usual) if last.all(|it| it.is_boolean() || it.is_null()) => {
                Sign { at: path.to_owned(), is: (!usual).into() }
            }
            _ => Sign { at: format!("not {path}"), is: usual.clone() },
        }
    }

    /// Every value that goes with the side to move, the best first.
    pub fn turns(&self, players: Option<&[Value; 2]>) -> Vec<Sign<[Value; 2]>> {
        let judged = |path: &&String| {
            let seen =
                self.middle.iter().filter_map(|(step, next)| Some((value(step, path), (*next)?)));
            let (one, other) = seen.clone().map(|(value, _)| value).unique().collect_tuple()?;
            let right = |[south, north]: [&Value; 2]| {
                seen.clone().filter(|(value, next)| *value == [south, north][*next]).count()
            };
            let begins = self
                .opening
                .get(path)
                .or(players.map(|both| &both[0]).filter(|first| [one, other].contains(first)));
            let both = match begins {
                Some(first) => {
                    [[one, other], [other, one]].into_iter().find(|both| both[0] == first)?
                }
                None => [[one, other], [other, one]].into_iter().max_by_key(|both| right(*both))?,
            };
            let words = plain(path);
            let is_named =
                has_any(&words, TURN) && !has_any(&words, &format!("{AGAIN} last previous length"));
            let is_a_player = players.is_some_and(|players| players.iter().eq(both));
            let agreement = percent(right(both), seen.count());
            let is_enough = agreement
                >= if is_named {
                    40
                } else if is_a_player {
                    70
                } else {
                    95
                };
            let is_plain = !both[0].as_str().is_some_and(|it| it.starts_with('@'));
            let rank = (
                agreement,
                self.opening.get(path).is_some(),
                is_plain,
                is_named,
                !path.contains("()"),
            );
            is_enough.then(|| (rank, Sign { at: (*path).clone(), is: both.map(Value::clone) }))
        };
        self.paths
            .iter()
            .filter_map(judged)
            .sorted_by(|a, b| b.0.cmp(&a.0))
            .map(|(_, sign)| sign)
            .collect()
    }

    pub fn again(&self) -> Option<Sign<Value>> {
        let is_due = |step: &Step| step.keeps_the_turn(self.site);
        let steps = || self.middle.iter().map(|(step, _)| *step);
        let values = |path: &String| {
            let own: Vec<_> = steps().map(|step| value(step, path).clone()).unique().collect();
            let words =
                AGAIN.split(' ').map(Value::from).filter(|_| own.iter().any(Value::is_string));
            Vec::from_iter(words.chain(own.iter().filter(|_| own.len() <= 4).cloned()))
        };
        let score = |sign: &Sign<Value>| {
            let shown = steps().filter(|step| is_same(value(step, &sign.at), &sign.is));
            percent(
                2 * shown.clone().filter(|step| is_due(step)).count(),
                shown.count() + steps().filter(|step| is_due(step)).count(),
            )
        };
        let paths = self.paths.iter().filter(|path| {
            is_under(path, "result") || **path == "printed" || has_any(&plain(path), AGAIN)
        });
        let signs = paths
            .clone()
            .flat_map(|path| values(path).into_iter().map(|is| Sign { at: (*path).clone(), is }));
        let is_enough = |sign: &Sign<Value>| {
            score(sign) >= if has_any(&plain(&word(&sign.is)), "again another") { 1 } else { 55 }
        };
        let best = signs.filter(is_enough).collect_vec().into_iter().rev().max_by_key(score);
        // What a flag of that name says is believed, however often it is wrong.
        let is_flag = |path: &&&String| {
            let is_named =
                has_any(&plain(path), AGAIN) && steps().all(|step| value(step, path).is_boolean());
            is_named
                || best.is_none()
                    && **path == "result"
                    && steps().all(|step| value(step, path) == false)
        };
        let flag =
            paths.clone().find(is_flag).map(|path| Sign { at: (*path).clone(), is: true.into() });
        flag.or(best)
    }

    /// A part of a move's result that is always false.
    pub fn idle_flag(&self) -> Option<&String> {
        let moves = self.middle.iter().map(|(step, _)| *step).chain(self.endings.iter().copied());
        let is_idle = |path: &&String| {
            is_under(path, "result") && moves.clone().all(|step| value(step, path) == false)
        };
        self.paths.iter().copied().find(is_idle)
    }

    pub fn has_endings(&self) -> bool {
        !self.endings.is_empty()
    }

    /// Short of a flag, the `winner` tells it best, since other values may miss a draw.
    pub fn over(&self, winner: Option<&Sign<[Value; 2]>>) -> Option<Sign<Value>> {
        let judged = |path: &&String| {
            let counts = self.middle.iter().map(|(step, _)| value(step, path)).counts();
            let (usual, times) = counts.into_iter().max_by_key(|(_, times)| *times)?;
            let changed = percent(
                self.endings.iter().filter(|step| value(step, path) != usual).count(),
                self.endings.len(),
            );
            let words = own_name(path.strip_prefix("result.").unwrap_or(path));
            let is_named =
                has_any(&words, &format!("{OVER} {WINNER} {STATUS}")) && *path != "result";
            let is_flag = has_any(&words, OVER) || is_named && usual.is_boolean();
            let is_steady =
                percent(times, self.middle.len()) >= if is_named || is_flag { 80 } else { 100 };
            // An object may be replaced for any reason.
            let is_an_object = word(usual).starts_with('@') && !is_named;
            let sign = Some(self.other_than(path, usual)).filter(|_| !is_an_object)?;
            if self.site.places.grid.is_some() && has_any(&words, FULL) && !has_any(&words, WINNER)
            {
                return None;
            }
            // What our own last calls set cannot tell when to make them.
            let mut unfinished = self.endings.iter().filter_map(|it| it.unfinished.as_ref());
            if changed > 0
                && is_under(path, "game")
                && unfinished.all(|it| it.get(path) == Some(usual))
            {
                return None;
            }
            // It may be about one side, or one kind of line.
            let misses = |step: &&Step| {
                let verdict = winner.and_then(|it| Class::verdict(it, &step.after, step.mover));
                matches!(verdict, Some(Verdict::Won(_))) && value(step, path) == usual
            };
            let is_about_a_win = has_any(&words, WINNER) && !has_any(&words, OVER);
            if self.site.places.grid.is_some() && is_about_a_win && self.endings.iter().any(misses)
            {
                return None;
            }
            let is_lasting = !is_under(path, "result") && *path != "printed";
            // A field is believed before a function, which may put right what the move forgot.
            let rank = (
                is_lasting,
                is_flag && usual.is_boolean(),
                // Where pieces are counted, a function may name a winner at any time.
                self.site.places.begins_with_pieces() && is_named && !path.contains("()"),
                winner.is_some_and(|it| it.at == **path),
                is_flag,
                is_named,
                !path.contains("()"),
                // On a grid, other functions may each look along one kind of line.
                self.site.places.has_lines().then_some(changed),
                !has_any(&words, "check"),
                changed,
            );
            // Its games may all break off early, and then only a name can tell.
            let is_untried =
                self.site.places.grid.is_some() && !self.has_endings() && is_flag && usual == false;
            // A move may tell of its line, and not of a draw.
            let is_likely = is_named || self.site.places.has_lines() && path.starts_with("result.");
            (is_steady && (is_untried || changed >= if is_likely { 25 } else { 90 }))
                .then_some((rank, sign))
        };
        self.paths
            .iter()
            .rev()
            .filter_map(judged)
            .max_by_key(|(rank, _)| *rank)
            .map(|(_, sign)| sign)
            .or_else(|| self.announced_end())
    }

    /// Where pieces are counted, only what a move says may tell the end from a lead.
    fn announced_end(&self) -> Option<Sign<Value>> {
        let signs = iproduct!(["printed", "result"], ["ended", "game over"]);
        let mut signs = signs.map(|(at, words)| Sign { at: at.to_owned(), is: words.into() });
        signs.find(|sign: &Sign<Value>| {
            let early = self.middle.iter().filter(|(step, _)| sign.holds(&step.after));
            self.site.places.begins_with_pieces()
                && self.endings.iter().any(|step| sign.holds(&step.after))
                && percent(early.count(), self.middle.len()) < 20
        })
    }

    /// Whether the rules take seeds from the other row in these games, and the engine never does.
    pub fn never_captures(&self, board: &[String]) -> bool {
        let places = &self.site.places;
        let takes = |step: &Step, after: Option<Vec<i64>>| {
            after.is_some_and(|after| {
                places
                    .row(&after, 1 - step.mover)
                    .iter()
                    .zip(places.row(&step.before, 1 - step.mover))
                    .any(|(after, before)| after < before)
            })
        };
        self.middle.iter().any(|(step, _)| takes(step, places.numbers(&step.due)))
            && !self.middle.iter().any(|(step, _)| takes(step, step.after.board(board, None).ok()))
    }

    pub fn accepted_results(&self) -> Vec<String> {
        let moves = self.games.iter().flat_map(|game| {
            let before =
                [&game.opening].into_iter().chain(game.steps.iter().map(|step| &step.after));
            before.zip(&game.steps).filter(|(_, step)| step.is_move)
        });
        let mut kinds =
            moves.flat_map(|(before, step)| refusal::kinds(before, &step.after)).counts();
        // On a grid, a rare `false` for a move that was made does not stop it from being the refusal.
        let times = |kind: &str| kinds.get(kind).copied().unwrap_or_default();
        if self.site.places.grid.is_some() && 4 * times("false") < times("true") {
            kinds.remove("false");
        }
        kinds.into_keys().sorted().collect()
    }
}
