//! The assignment file: which game, which scenarios, and how to build and start an engine.

mod reference;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::{DEFAULT_TIMEOUT, timeout_from_seconds};
use crate::error::{Error, Result};
use crate::files;
use crate::games::{self, OwnGame};
use crate::runner::Setup;
use crate::scenario::BUILT_IN;
use crate::yaml::{self, Keys, Node};

pub use reference::own_game;

/// In the current folder, this file gives every command its defaults.
pub const FILE_NAME: &str = "gamespec.yaml";

const KEYS: &[&str] =
    &["game", "rules", "engine", "reference", "specs", "waive", "hidden", "points", "timeout"];

pub struct Assignment {
    /// Where the file is. Paths below already include it.
    pub folder: PathBuf,
    pub game: String,
    pub rules: String,
    pub engine: Option<Recipe>,
    /// The shell line that starts the instructor's engine, for a game that is not built in.
    pub reference: Option<String>,
    /// Empty for the embedded suite.
    pub specs: Vec<PathBuf>,
    pub waive: Vec<String>,
    pub timeout: Duration,
}

/// Shell lines.
pub struct Recipe {
    pub build: Option<String>,
    pub run: String,
}

impl Assignment {
    /// The assignment in the current folder, if there is one.
    pub fn here() -> Result<Option<Self>> {
        let file =
            [FILE_NAME, "gamespec.yml"].into_iter().map(Path::new).find(|file| file.is_file());
        file.map(Self::read).transpose()
    }

    pub fn read(file: &Path) -> Result<Self> {
        let text = yaml::tidy(files::read_text(file)?);
        let read =
            || match &yaml::parse(&text)?[..] {
                [document] => Self::from_keys(
                    &document.keys("an assignment", KEYS)?,
                    file.parent().unwrap_or(Path::new("")),
                ),
                [] => Err(Error::new("this file is empty")
                    .help("an assignment needs at least `game: ...`")),
                [_, second, ..] => Err(second
                    .error("an assignment is a single YAML document")
                    .help("remove the `---` above")),
            };
        read().map_err(|error| error.in_text(&file.to_string_lossy(), &text))
    }

    fn from_keys(keys: &Keys, folder: &Path) -> Result<Self> {
        let line = |node: &Node| node.text().map(String::from);
        let list = |key| keys.get(key).map_or(&[][..], Node::items).iter();
        let name = keys.require("game")?;
        let game = name.blame(games::find(&name.text()?, Some(&OwnGame::default())))?;
        let rules = keys.read("rules", line)?.unwrap_or_default();
        let mut setup = keys.get("rules").unwrap_or(name).blame(Setup::new(game, &rules))?;
        list("waive").try_for_each(|word| word.blame(setup.waive(&word.text()?)))?;
        let path = |node: &Node| {
            node.text()
                .map(|path| if path == BUILT_IN { BUILT_IN.into() } else { folder.join(&*path) })
        };
        let recipe = |node: &Node| {
            let keys = node.keys("`engine`", &["build", "run"])?;
            Ok(Recipe { build: keys.read("build", line)?, run: line(keys.require("run")?)? })
        };
        Ok(Self {
            folder: folder.to_owned(),
            game: setup.game.name().to_owned(),
            rules,
            engine: keys.read("engine", recipe)?,
            reference: keys.read("reference", line)?,
            specs: list("specs").map(path).collect::<Result<_>>()?,
            waive: setup.waived.into_iter().collect(),
            timeout: keys
                .read("timeout", |node| node.blame(timeout_from_seconds(node.number()?)))?
                .unwrap_or(DEFAULT_TIMEOUT),
        })
    }
}
