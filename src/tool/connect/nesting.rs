//! A function may want what only the project can make: a player, a move, or the discs to turn. It is
//! then given another call as that argument, and takes that call's parameters in its place.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::{HOLDER, name};
use crate::tool::mapping::host::{Callable, Parameter};
use crate::tool::mapping::words::{NAMES, has_any, plain};

pub const FLIPS: &str = "flip flips flipped flippable captured outflanked";
const MOST_CONSTRUCTORS: usize = 4;
const MOST_PARAMETERS: usize = 4;

/// In plain words.
pub fn class_name(constructor: &Callable) -> String {
    plain(constructor.path.trim_end_matches(".new").rsplit(['.', '/']).next().unwrap_or_default())
}

/// Whether the parameter's type, or else its name, is that of the constructor's class.
fn is_made_by(parameter @ (name, kind): &Parameter, constructor: &Callable) -> bool {
    let (class, name) = (class_name(constructor), plain(name).replace(" position ", " pos "));
    let class = class.replace(" human ", " ").replace(" game ", " ");
    match kind.is_empty() {
        _ if is_for_both_players(parameter) => class == " player ",
        // Its type may be what a person and a computer have in common.
        false
            if plain(kind).ends_with(" player ") && has_any(&class_name(constructor), "human") =>
        {
            true
        }
        // Or what the moves of several games have.
        false if plain(kind) == " move " && class.ends_with(" move ") => true,
        true => class != " " && name.contains(&class.replace(" position ", " pos ")),
        false => [class, class_name(constructor)].contains(&plain(kind)),
    }
}

fn is_for_both_players((name, kind): &Parameter) -> bool {
    has_any(&plain(name), "players") && kind != "int"
}

/// The sets of `classes` whose objects `callables` may want, the smallest first.
pub fn choices<'a>(callables: &[Callable], classes: &[&'a Callable]) -> Vec<Vec<&'a Callable>> {
    let is_wanted = |class: &&Callable| {
        let mut parameters = callables.iter().flat_map(|it| &it.parameters);
        class.parameters.len() <= MOST_PARAMETERS && parameters.any(|it| is_made_by(it, class))
    };
    let wanted = classes.iter().copied().filter(is_wanted).take(MOST_CONSTRUCTORS);
    wanted.powerset().filter(|set| set.iter().map(|it| class_name(it)).all_unique()).collect()
}

pub fn is_a_game(constructor: &Callable) -> bool {
    let is = |words| has_any(&class_name(constructor), words);
    is("game match engine model tac connect othello reversi") && !is("player ai bot view gui ui")
}

/// Whether an object of the class may be a side or a move, and so is made anew for each call.
pub fn is_a_value(constructor: &Callable) -> bool {
    !constructor.parameters.is_empty() && !has_any(&class_name(constructor), HOLDER)
}

/// `callable` with each object made by one of the `constructors`.
pub fn with_objects(callable: &Callable, constructors: &[&Callable]) -> Callable {
    let maker = |parameter| constructors.iter().find(|it| is_made_by(parameter, it));
    if callable.parameters.iter().all(|it| maker(it).is_none()) {
        return callable.clone();
    }
    let mut parameters = Vec::new();
    let mut slot = |parameter: &Parameter, is_a_label: bool| {
        if is_a_label && !callable.is_class {
            return json!(NAMES[0]);
        }
        parameters.push(parameter.clone());
        Callable::slot(parameters.len() - 1)
    };
    let argument = |parameter| {
        let Some(maker) = maker(parameter) else { return slot(parameter, false) };
        let is_a_label = |name| maker.parameters.len() > 1 && has_any(&plain(name), "name");
        let mut object =
            || nested(&maker.path, maker.parameters.iter().map(|it| slot(it, is_a_label(&it.0))));
        match is_for_both_players(parameter) {
            true => nested("gamespec.list", [object(), object()].into_iter()),
            false => object(),
        }
    };
    let template = callable.parameters.iter().map(argument).collect();
    Callable { parameters, template, ..callable.clone() }
}

/// `callable` with the discs to turn found by one of `all`, if its last parameter is for them.
pub fn with_flips(callable: &Callable, all: &[Callable]) -> Option<Callable> {
    let ((last, _), rest) = callable.parameters.split_last()?;
    let finds_them = |it: &&Callable| {
        has_any(&name(&it.path), FLIPS)
            && it.parameters.len() == rest.len()
            && it.parameters.iter().all(|parameter| rest.contains(parameter))
    };
    let finder = all.iter().find(finds_them).filter(|_| has_any(&plain(last), FLIPS))?;
    let own = finder.parameters.iter().filter_map(|it| rest.iter().position(|own| own == it));
    let slots = (0..rest.len()).map(Callable::slot);
    let template = slots.chain([nested(&finder.path, own.map(Callable::slot))]).collect();
    Some(Callable { parameters: rest.to_vec(), template, ..callable.clone() })
}

fn nested(path: &str, arguments: impl Iterator<Item = Value>) -> Value {
    json!({ "call": Vec::from_iter([json!(path)].into_iter().chain(arguments)) })
}
