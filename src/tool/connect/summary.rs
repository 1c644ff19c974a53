//! A connection in words, and as a `gamespec.yaml`.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::base::text::indent;
use crate::base::yaml::scalar;
use crate::model::word;
use crate::run::RunConfig;
use crate::tool::mapping::listing::LISTED;
use crate::tool::mapping::{Class, Console, Mapping, Names, Places, Shown, spelled};
use crate::tool::project::Recipe;

pub struct Connection {
    pub language: &'static str,
    pub recipe: Recipe,
    /// What a person should know before trusting its grade.
    pub doubts: Vec<String>,
}

impl Connection {
    /// What was found, a sentence a line.
    pub fn sentences(&self, config: &RunConfig) -> Vec<String> {
        let places = Places::of(config).unwrap_or_default();
        match &self.recipe.mapping {
            Some(Mapping::Console(console)) => about_console(self, console, &places),
            Some(Mapping::Class(class)) => about_class(self, class, &places),
            None => Vec::new(),
        }
    }

    pub fn file(&self, config: &RunConfig, rules: Option<&str>) -> String {
        let Recipe { build, run, mapping, .. } = &self.recipe;
        let rules = rules.map(|rules| format!("rules: {}\n", scalar(rules))).unwrap_or_default();
        let build = build.iter().map(|line| format!("build: {}\n", scalar(line))).join("");
        let engine = format!(
            "{build}run: {}\n{}",
            scalar(run),
            mapping.iter().zip(Places::of(config)).map(|(it, places)| it.to_yaml(&places)).join("")
        );
        let heading = "# Written by `gamespec connect`. Correct whatever it has misread.";
        format!(
            "{heading}\ngame: {}\n{rules}engine:\n{}",
            config.game.name(),
            indent(&engine, "  ")
        )
    }
}

fn about_console(connection: &Connection, console: &Console, places: &Places) -> Vec<String> {
    let answers = match &console.answers[..] {
        [] => String::new(),
        answers => format!(
            " Its opening is answered with {}.",
            answers.iter().map(|it| format!("`{it}`")).join(", ")
        ),
    };
    let [first, second] = &places.sides;
    let board = match &console.board {
        Shown::Numbers(picture) => format!("Its board reads `{}`", picture.lines().join(" / ")),
        Shown::Marks(it) => format!(
            "Its board has `{}` for {first} and `{}` for {second}",
            it.marks[0], it.marks[1]
        ),
    };
    let turn = match &console.turn {
        Some([one, other]) => {
            format!("`{one}` means that {first} is to move, and `{other}` that {second} is.")
        }
        None if console.alternates => {
            "It does not say whose turn it is, and was never seen to pass.".to_owned()
        }
        None => "It does not say whose turn it is, which shows only in the mark that is placed."
            .to_owned(),
    };
    vec![
        format!("A console program in {}.{answers}", connection.language),
        format!("{board}, and it takes {}.", in_words(&console.names, places)),
        turn,
    ]
}

fn in_words(names: &Names, places: &Places) -> String {
    match names {
        Names::Pits(pits) => pits.in_words(&places.sides),
        Names::Cells(_) => {
            let name = |at| match names.of(places, 0, at) {
                Value::Array(parts) => parts.iter().map(word).join(" and "),
                whole => word(&whole).replace(LISTED, "the number that it lists for "),
            };
            let ours = |at| word(&places.choice(at));
            let ends =
                [0, 1, places.choices() - 1].map(|at| format!("`{}` for {}", name(at), ours(at)));
            format!("{}, {} and so on to {}", ends[0], ends[1], ends[2])
        }
    }
}

/// Doubts about what was allowed to a project on a grid, so that it plays the game of the rules.
pub fn allowances(mapping: &Mapping, places: &Places) -> Vec<String> {
    let first = match mapping {
        Mapping::Console(console) => json!(console.board)["marks"][0].clone(),
        Mapping::Class(class) => json!(class.marks)[0].clone(),
    };
    let ([side, other], first) = (&places.sides, word(&first));
    let results = if let Mapping::Console(it) = mapping { it.results.as_ref() } else { None };
    let results = results.map(|[south, north, _]| match south == north {
        true => "it names no winner, so who won was not asked".to_owned(),
        false => format!("`{south}` was taken to mean that {side} has won, and `{north}` that {other} has, only from when it says so"),
    });
    let doubts = [
        (
            results.is_none() && matches!(mapping, Mapping::Console(it) if it.winner[0].is_empty()),
            "it names no winner, so a game that it stops counts as won by the last mover"
                .to_owned(),
        ),
        (
            places.grid.is_some()
                && [other.clone(), places.marks()[1].to_string()]
                    .iter()
                    .any(|it| it.eq_ignore_ascii_case(&first)),
            format!("`{first}` moves first in it, and so was graded as {side}"),
        ),
        (
            matches!(mapping, Mapping::Class(it) if places.grid.is_some() && it.over.is_some() && it.winner.is_none()),
            "no one value names its winner, so who won was not asked".to_owned(),
        ),
        (
            matches!(mapping.names(), Names::Cells(cells) if cells.is_mirrored),
            format!(
                "the side that begins has the starting places of {other}, so it was graded in a mirror"
            ),
        ),
    ];
    doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).chain(results).collect()
}

fn about_class(connection: &Connection, class: &Class, places: &Places) -> Vec<String> {
    fn split(path: &str) -> (&str, &str) {
        path.rsplit_once('.').unwrap_or((path, ""))
    }
    let stores = [0, 1].map(|seat| &*class.board[places.store(seat)]);
    let board = match (&class.marks, class.board.iter().map(|path| split(path).0).all_equal_value())
    {
        (Some([one, other]), _) => format!(
            "The cells are `{}` to `{}`, with {one} for {} and {other} for {}.",
            class.board[0],
            class.board[places.count() - 1],
            places.sides[0],
            places.sides[1]
        ),
        (_, Ok(list)) => format!(
            "The board is `{list}`, stores at {} and {}.",
            split(stores[0]).1,
            split(stores[1]).1
        ),
        _ => format!(
            "The pits begin at `{}` and `{}`, and the stores are `{}` and `{}`.",
            class.board[0],
            class.board[places.store(0) + 1],
            stores[0],
            stores[1]
        ),
    };
    let players = class
        .players
        .iter()
        .map(|both| format!(", and the players {} and {}", word(&both[0]), word(&both[1])))
        .join("");
    let signs = [
        class.legal.as_ref().map(|it| format!("`{}` is asked first.", spelled(&it.call))),
        class.landing.as_ref().map(|it| format!("`{}` finds the row.", spelled(it))),
        class.then.as_ref().map(|it| format!("`{}` follows it.", spelled(it))),
        class.handover.as_ref().map(|it| format!("`{}` is changed for it.", it.turn.at)),
        class.turn.as_ref().map(|sign| format!("The turn is `{}`.", sign.at)),
        class
            .again
            .as_ref()
            .map(|sign| format!("An extra turn is `{}` in `{}`.", word(&sign.is), sign.at)),
        class.winner.as_ref().map(|sign| format!("The winner is `{}`.", sign.at)),
        class.drawn.as_ref().map(|sign| format!("A draw is `{}`.", sign.at)),
        class.winner.is_none().then(|| "It names no winner, so none is asked for.".to_owned()),
    ];
    let lines = [
        format!(
            "{} code, in which `{}` makes a game. {board}",
            connection.language,
            spelled(&class.new)
        ),
        format!("`{}` takes {}{players}.", spelled(&class.play), in_words(&class.names, places)),
        signs.into_iter().flatten().join(" "),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}
