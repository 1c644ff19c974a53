//! The assignment file: which game, which scenarios, how to start an engine, and what earns points.

pub mod checks;
mod late;
mod limits;
mod recipe;
mod reference;
mod settings;
mod template;
mod time;
mod values;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::canonical;
use crate::base::yaml::{self, Kind, Node};
use crate::diagnose::Exploration;
use crate::engine::DEFAULT_TIMEOUT;
use crate::games;
use crate::model::OwnGame;
use crate::run::RunConfig;
use crate::scenario::is_built_in;
use crate::tool::mapping::Places;
use checks::{Check, Handout};
use values::{filled, line, paths, points, seconds, whole_number};

pub use late::Late;
pub use limits::Limits;
pub use recipe::Recipe;
pub use reference::{own_game, own_schema};
pub use settings::{EngineCommand, Flags, Settings};
pub use template::{Stated, template};
pub use time::Time;

/// In the current folder, this file gives every command its defaults.
pub const FILE_NAME: &str = "gamespec.yaml";

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "game", "title", "rules", "engine", "reference", "specs", "waive", "hidden", "points", "timeout",
    "overlay", "adapters", "readable", "limits", "explore", "checks", "template", "scoring",
    "leave_out", "late", "overrides", "schema",
];

#[derive(Clone)]
pub struct Assignment {
    pub file: PathBuf,
    /// Where the file is. Paths below already include it.
    pub folder: PathBuf,
    /// All that the file says about earning points, and a digest of its template.
    pub content: String,
    pub game: String,
    pub title: String,
    pub rules: String,
    /// A submission gets the first that suits its files.
    pub recipes: Vec<Recipe>,
    /// `engine: auto`: a submission that suits no recipe is connected by experiment.
    pub is_auto: bool,
    /// The recipe for an engine that lies beside the file.
    pub engine: Option<Recipe>,
    /// The shell line that starts the instructor's engine, for a game that is not built in.
    pub reference: Option<String>,
    /// The schema of a game that is not built in, for those who do not have its reference.
    pub schema: Option<PathBuf>,
    /// Empty for the embedded suite.
    pub specs: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    pub waive: Vec<String>,
    /// Names and tags of scenarios, each with its offset for [`Assignment::blame`].
    pub leave_out: Vec<(String, usize)>,
    pub timeout: Duration,
    /// By rule. `None` shares 100 points equally.
    pub points: Option<Vec<RulePoints>>,
    /// `scoring: cause`: a fault costs its own rule only.
    pub is_by_cause: bool,
    /// Laid over every submission.
    pub overlay: Vec<PathBuf>,
    /// Its subfolders are each laid over the submission of the same name.
    pub adapters: Option<PathBuf>,
    /// What a contained program may read, besides its copy and the toolchain.
    pub readable: Vec<PathBuf>,
    pub limits: Limits,
    pub explore: Option<Explore>,
    pub checks: Vec<Check>,
    pub late: Option<Late>,
    /// A table of when each submission was handed in.
    pub times: Option<PathBuf>,
    pub overrides: Option<PathBuf>,
    /// What the course handed out. The checks hold its contents.
    template: Vec<PathBuf>,
    text: String,
}

#[derive(Clone)]
pub struct RulePoints {
    pub rule: String,
    pub points: f64,
    /// For [`Assignment::blame`].
    pub offset: usize,
}

/// Points for agreeing with the reference on positions that no scenario has.
#[derive(Clone, Copy)]
pub struct Explore {
    pub points: f64,
    pub seed: u64,
    pub requests: usize,
}

impl Assignment {
    /// The assignment in the current folder, if there is one.
    pub fn here() -> Result<Option<Self>> {
        Self::in_folder(Path::new(""))
    }

    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        in_folder(folder).as_deref().map(Self::read).transpose()
    }

    /// `file` may also be the folder that holds a `gamespec.yaml`.
    pub fn read(file: &Path) -> Result<Self> {
        let file = &in_folder(file).unwrap_or_else(|| file.to_owned());
        Self::parse(file, files::read_text(file)?)
    }

    pub fn parse(file: &Path, text: String) -> Result<Self> {
        let text = yaml::tidy(text);
        let read =
            || match &yaml::parse(&text)?[..] {
                [document] => Self::from_document(document, file, &text),
                [] => Err(Error::new("this file is empty")
                    .help("an assignment needs at least `game: ...`")),
                [_, second, ..] => Err(second
                    .error("an assignment is a single YAML document")
                    .help("remove the `---` above")),
            };
        read().map_err(|error| error.in_text(&file.to_string_lossy(), &text))
    }

    /// Says that `error`, which may hold an offset, is about this file.
    pub fn blame(&self, error: Error) -> Error {
        error.in_text(&self.file.to_string_lossy(), &self.text)
    }

    pub fn left_out(&self) -> Vec<String> {
        self.leave_out.iter().map(|(word, _)| word.clone()).collect()
    }

    /// The files and folders that grading needs, other than programs and `readable` ones.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let overlays = self.recipes.iter().flat_map(|recipe| &recipe.overlay).chain(&self.overlay);
        let scenarios = self.specs.iter().chain(&self.hidden);
        let others = overlays.chain(&self.adapters).chain(&self.template).chain(&self.schema);
        scenarios.filter(|path| !is_built_in(path)).chain(others).chain(self.records())
    }

    /// The tables about single students, which no other student may see.
    pub fn records(&self) -> impl Iterator<Item = &PathBuf> {
        self.times.iter().chain(&self.overrides)
    }

    fn from_document(document: &Node, file: &Path, text: &str) -> Result<Self> {
        let keys = document.keys("an assignment", KEYS)?;
        let folder = file.parent().unwrap_or(Path::new(""));
        let name = keys.require("game")?;
        // Whose game a contested name means is settled with its scenarios.
        let games = games::registry(Some(OwnGame::default())).preferring_own();
        let game = name.blame(games.find(&name.text()?))?;
        let rules = keys.read("rules", line)?.unwrap_or_default();
        let mut config = keys.get("rules").unwrap_or(name).blame(RunConfig::new(game, &rules))?;
        keys.items("waive").iter().try_for_each(|word| word.blame(config.waive(&word.text()?)))?;
        // A mapping needs a known board, so it is always for the built-in game of that name.
        let built_in = games::registry(None).find(config.game.name());
        let mapped = built_in.and_then(|game| RunConfig::new(game, &rules));
        let mapped = mapped.as_ref().unwrap_or(&config);
        let auto = keys.get("engine").filter(|node| matches!(node.kind, Kind::Text(_)));
        if let Some(node) = auto {
            let help = "write `engine: auto`, or below `engine:` a line `run: COMMAND`";
            node.word("engine", &["auto"]).map_err(|error| error.help(help))?;
            node.blame(Places::required(mapped))?;
        }
        let recipes = keys.get("engine").filter(|_| auto.is_none());
        let recipes = recipes.map_or(Ok(Vec::new()), |node| recipe::read(node, folder, mapped))?;
        let timeout = keys.read("timeout", seconds)?.unwrap_or(DEFAULT_TIMEOUT);
        let scoring = keys.read("scoring", |node| node.word("scoring", &["share", "cause"]))?;
        let (template, mut handout) = (paths(&keys, "template", folder)?, Handout::default());
        for (node, path) in keys.items("template").iter().zip(&template) {
            node.blame(handout.add(path))?;
        }
        let handout = Arc::new(handout);
        let (late, times) = keys.read("late", |node| late::read(node, folder))?.unzip();
        let overrides = keys.read("overrides", |node| filled(node, "a file name"))?;
        let mut content = document.value();
        if let Some(content) = content.as_object_mut() {
            content.retain(|key, _| !["late", "overrides"].contains(&&*canonical(key)));
        }
        Ok(Self {
            file: file.to_owned(),
            folder: folder.to_owned(),
            content: format!("{content} {}", handout.digest()),
            game: config.game.name().to_owned(),
            is_by_cause: scoring == Some("cause"),
            title: keys.read("title", line)?.unwrap_or_else(|| config.game.name().to_owned()),
            rules,
            engine: recipes.iter().find(|recipe| recipe.suits(folder)).cloned(),
            recipes,
            is_auto: auto.is_some(),
            reference: keys.read("reference", line)?,
            schema: keys.read("schema", line)?.map(|path| folder.join(path)),
            specs: paths(&keys, "specs", folder)?,
            hidden: paths(&keys, "hidden", folder)?,
            waive: config.waived.into_iter().collect(),
            leave_out: Error::collect(
                keys.items("leave_out").iter().map(|it| Ok((line(it)?, it.offset))),
            )?,
            timeout,
            points: keys.read("points", read_points)?,
            overlay: paths(&keys, "overlay", folder)?,
            adapters: keys.read("adapters", line)?.map(|path| folder.join(path)),
            readable: paths(&keys, "readable", folder)?,
            limits: Limits::read(keys.get("limits"), timeout)?,
            explore: keys.read("explore", read_explore)?,
            checks: checks::read(keys.items("checks"), &handout)?,
            late,
            times: times.flatten(),
            overrides: overrides.map(|file| folder.join(file)),
            template,
            text: text.to_owned(),
        })
    }
}

fn in_folder(folder: &Path) -> Option<PathBuf> {
    [FILE_NAME, "gamespec.yml"]
        .map(|name| folder.join(name))
        .into_iter()
        .find(|file| file.is_file())
}

fn read_points(node: &Node) -> Result<Vec<RulePoints>> {
    Error::collect(node.entries("the points of each rule")?.iter().map(|entry| {
        let points = points(&entry.value)?;
        Ok(RulePoints { rule: entry.key.to_string(), points, offset: entry.offset })
    }))
}

fn read_explore(node: &Node) -> Result<Explore> {
    let keys = node.keys("`explore`", &["points", "seed", "requests"])?;
    Ok(Explore {
        points: points(keys.require("points")?)?,
        seed: keys.read("seed", |node| whole_number(node, 0))?.unwrap_or(1),
        requests: keys
            .read("requests", |node| whole_number(node, 100))?
            .map_or(Exploration::DEFAULT_REQUESTS, |requests| requests as usize),
    })
}
