//! Some courses have Othello ask for its rules, who begins, who has which corner of the centre, and
//! whether the most or the fewest discs win. These are the choices that give the usual game.

use itertools::Itertools;
use serde_json::{Value, json};

use super::languages::Project;
use super::literals::{LONGEST_CHOICE, compared, constant, is_quoted};
use super::site::Site;
use super::trial::Game;
use crate::model::word;
use crate::tool::mapping::words::{has_any, plain};
use crate::tool::mapping::{Class, spelled};

const MOST: &str = "most more high highest higher";
/// For a constructor, the sizes or the sides. With more it is likely to be told how a game is won.
const PLAIN_ARGUMENTS: usize = 3;
const WHOLE: &str = "full standard classic normal";

pub fn is_for_the_most(choice: &str) -> bool {
    choice == ">" || choice.len() <= LONGEST_CHOICE && has_any(&plain(choice), MOST)
}

/// All of them in the order of a widely taken course, whose consoles ask in silence.
pub fn in_order(site: &Site, source: &str) -> Option<[Value; 5]> {
    let is_such =
        site.places.begins_with_pieces() && [">", "<", "B"].iter().all(|it| is_quoted(source, it));
    is_such.then(|| [json!(8), json!(8), json!("B"), json!("W"), json!(">")])
}

/// What such a console may be told: a corner, or in its place the whole first board.
pub fn answers(site: &Site, screen: &str, source: &str) -> Vec<Vec<String>> {
    let is_mute = screen.split_whitespace().count() <= 1;
    let Some(all) = in_order(site, source).filter(|_| is_mute) else { return Vec::new() };
    let with_a_corner = Vec::from_iter(all.iter().map(word));
    let rows = site.places.opening.chunks(site.places.shape()[1]);
    let rows = rows.map(|row| row.iter().map(|side| [".", "B", "W"][*side as usize]).join(" "));
    let with_a_board = [0, 1, 2, 4].map(|at| word(&all[at])).into_iter().chain(rows).collect();
    vec![with_a_corner, with_a_board]
}

/// For a constructor's parameter, given in `plain` words. Empty if it is for no such choice.
pub fn arguments(site: &Site, parameter: &str, project: &Project) -> Vec<Value> {
    let is = |words| has_any(parameter, words);
    let side = |seat: usize| project.sides.iter().map(|both| both[seat].clone()).collect();
    let all: Vec<_> = match () {
        () if !site.places.begins_with_pieces() => Vec::new(),
        () if is("most win winning winner victory mode type style") => {
            let words = compared(&project.text).filter(|it| is_for_the_most(it)).map_into();
            let constant = constant(&project.text, "MOST");
            is(MOST).then_some(json!(true)).into_iter().chain(words).chain(constant).collect()
        }
        () if is("rule rules") => {
            compared(&project.text).filter(|it| has_any(&plain(it), WHOLE)).map_into().collect()
        }
        () if is("top corner upper") => side(usize::from(!is("right"))),
        () if is("first starting start starter turn player") && !is("name 1 2") => side(0),
        () => Vec::new(),
    };
    all.into_iter().unique().take(2).collect()
}

/// A choice that it does not know may mean the fewest, which must not cost it the end.
pub fn check(site: &Site, class: &Class, games: &[Game]) -> Result<(), String> {
    let is_a_choice = |it: &Value| *it == true || it.as_str().is_some_and(is_for_the_most);
    let won = games.iter().filter_map(Game::ending).filter(|step| !step.is_drawn());
    let mut are_right = won.filter_map(|step| {
        let named = Class::verdict(class.winner.as_ref()?, &step.after, step.mover)?;
        Some(site.places.winner(named) == step.due["winner"])
    });
    let has_chosen = class.new.iter().any(is_a_choice) || class.new[1..].len() > PLAIN_ARGUMENTS;
    match site.places.begins_with_pieces() && has_chosen && are_right.all_equal_value() == Ok(false)
    {
        true => {
            Err(format!("`{}` may be a game in which the fewest discs win", spelled(&class.new)))
        }
        false => Ok(()),
    }
}
