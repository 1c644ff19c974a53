//! A connection in words, and as a `gamespec.yaml`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use walkdir::WalkDir;

use super::{Site, connect};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{indent, printable, shell_word};
use crate::base::yaml::scalar;
use crate::model::word;
use crate::run::RunConfig;
use crate::tool::console::{note, print};
use crate::tool::mapping::{Class, Console, Mapping, Places, host, spelled};
use crate::tool::process::{Launch, Scratch};
use crate::tool::project::{Assignment, FILE_NAME, Recipe};

const BUILD_TIME: Duration = Duration::from_secs(120);
const LARGEST_FILE: u64 = 10 << 20;

pub struct Connection {
    pub language: &'static str,
    pub recipe: Recipe,
    /// What a person should know before trusting its grade.
    pub doubts: Vec<String>,
}

impl Connection {
    /// Experiments on a copy, so that whatever the project writes leaves the folder as it is.
    pub fn of_folder(folder: &Path, config: &RunConfig) -> Result<Result<Self, String>> {
        folder.read_dir().map_err(|cause| Error::io("read", folder, cause))?;
        let copy = Scratch::new()?;
        let walk = WalkDir::new(folder).min_depth(1).into_iter();
        for entry in
            walk.filter_entry(|it| !files::is_clutter(&it.file_name().to_string_lossy())).flatten()
        {
            let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if fs::metadata(entry.path()).is_ok_and(|it| it.is_file() && it.len() < LARGEST_FILE) {
                files::write(&copy.path.join(inside), files::read(entry.path())?)?;
            }
        }
        host::install(&copy.path)?;
        let launch = |line: &str| Launch::shell(line, &copy.path);
        let connected = connect(&Site::new(&copy.path, &launch, config, BUILD_TIME)?);
        Ok(connected.map_err(|why| why.replace(&format!("{}/", copy.path.display()), "")))
    }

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

/// Returns whether `folder` now has a file that says how to drive it.
pub fn write_settings(folder: &Path, config: &RunConfig, rules: Option<&str>) -> Result<bool> {
    let (file, shown) = (folder.join(FILE_NAME), shell_word(&folder.to_string_lossy()));
    let way = if folder == Path::new(".") { String::new() } else { format!("cd {shown} && ") };
    let next = format!("Test it: {way}gamespec run");
    if let Some(own) = Assignment::in_folder(folder)? {
        let (file, advice) = (own.file.display(), "Remove it to connect the project afresh");
        own.engine.as_ref().ok_or_else(|| {
            Error::new(format!("{file} names no engine, and is never replaced")).help(advice)
        })?;
        return print(|out| {
            writeln!(out, "{file} already says how to drive it. {advice}.\n{next}")
        })
        .map(|()| true);
    }
    match Connection::of_folder(folder, config)? {
        Ok(connection) => {
            files::create(&file, connection.file(config, rules))?;
            let waivers = connection.recipe.waivers().into_iter();
            let waived = format!(
                "Not asked of it: {}.",
                waivers.map(|it| config.waiver_in_words(it)).join("; ")
            );
            let doubts = connection.doubts.iter().map(|doubt| format!("Note: {doubt}."));
            let lines =
                connection.sentences(config).into_iter().chain([waived]).chain(doubts).join("\n");
            print(|out| writeln!(out, "{}\n\nWrote {}. {next}", printable(&lines), file.display()))
                .map(|()| true)
        }
        Err(why) => {
            note(format_args!(
                "Cannot connect {shown}: {why}.\nDescribe it in {}, as docs/connecting.md shows, or write an adapter.",
                file.display()
            ));
            Ok(false)
        }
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
