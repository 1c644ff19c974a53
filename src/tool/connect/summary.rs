//! A connection in words, and as a `gamespec.yaml`.

use itertools::Itertools;

use crate::base::text::indent;
use crate::base::yaml::scalar;
use crate::model::word;
use crate::run::RunConfig;
use crate::tool::mapping::{Class, Console, Mapping, Places, spelled};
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
            mapping.iter().map(Mapping::to_yaml).join("")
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
    vec![
        format!("A console program in {}.{answers}", connection.language),
        format!(
            "Its board reads `{}`, and it takes {}.",
            console.board.lines().join(" / "),
            console.pits.in_words(&places.sides)
        ),
        format!(
            "`{}` means that {} is to move, and `{}` that {} is.",
            console.turn[0], places.sides[0], console.turn[1], places.sides[1]
        ),
    ]
}

fn about_class(connection: &Connection, class: &Class, places: &Places) -> Vec<String> {
    fn split(path: &str) -> (&str, &str) {
        path.rsplit_once('.').unwrap_or((path, ""))
    }
    let stores = [0, 1].map(|seat| &*class.board[places.store(seat)]);
    let board = match class.board.iter().map(|path| split(path).0).all_equal_value() {
        Ok(list) => format!(
            "The board is `{list}`, stores at {} and {}.",
            split(stores[0]).1,
            split(stores[1]).1
        ),
        Err(_) => format!(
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
        class.turn.as_ref().map(|sign| format!("The turn is `{}`.", sign.at)),
        class
            .again
            .as_ref()
            .map(|sign| format!("An extra turn is `{}` in `{}`.", word(&sign.is), sign.at)),
        class.winner.as_ref().map(|sign| format!("The winner is `{}`.", sign.at)),
        class.winner.is_none().then(|| "It names no winner, so none is asked for.".to_owned()),
    ];
    let lines = [
        format!(
            "{} code, in which `{}` makes a game. {board}",
            connection.language,
            spelled(&class.new)
        ),
        format!(
            "`{}` takes {}{players}.",
            spelled(&class.play),
            class.pits.in_words(&places.sides)
        ),
        signs.into_iter().flatten().join(" "),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}
