//! Chooses among the templates under `kits/`.
//!
//! A language's starter is the files under `kits/<language>/`, overlaid with those of one of its
//! subfolders: the game's own, or else one for its kind of board, or else `any/`. The kit's name
//! starts with `gamespec`, the adapter is called `adapter`, and the skeleton is the file with TODOs.
//! A final `.in` is dropped from names, since `cargo package` leaves out folders that hold a
//! `Cargo.toml`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use super::vendor::all_files;
use crate::base::error::{Error, Result, choose};
use crate::games;
use crate::model::layout::{Grid, Layout};
use crate::model::{AnyGame, OwnGame, Rulebook};
use crate::tool::project::FILE_NAME;

static KITS: Dir = include_dir!("$CARGO_MANIFEST_DIR/kits");

const ANY_GAME: &str = "any";
/// Mancala, in a language whose usual starter is fixed to six pits.
const ANY_PITS: &str = "any-pits";
const GRID: &str = "grid";
/// A game that is not built in, in a language whose other starters use a game's built-in types.
const OWN: &str = "own";
/// An author's reference, and no starter. Beside the languages, what they all share for that.
const NEW_GAME: &str = "new-game";
const ALIASES: [(&str, &str); 4] =
    [("c++", "cpp"), ("js", "javascript"), ("node", "javascript"), ("py", "python")];

/// A template with its path in the project.
pub type Template = (PathBuf, &'static File<'static>);

#[derive(Clone, Copy)]
pub struct Kit(&'static Dir<'static>);

impl Kit {
    pub fn all() -> impl Iterator<Item = Self> {
        KITS.dirs().filter(|kit| kit.path() != Path::new(NEW_GAME)).map(Self)
    }

    pub fn find(language: &str) -> Result<Self> {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(language));
        let languages: Vec<_> = Self::all().map(Self::language).collect();
        let language = choose("language", alias.map_or(language, |(_, name)| name), &languages)?;
        Ok(Self(KITS.get_dir(language).expect("it is one of the folders")))
    }

    pub fn language(self) -> &'static str {
        self.0.path().to_str().unwrap_or_default()
    }

    pub fn starter(self, game: &AnyGame) -> Result<Vec<Template>> {
        let folder = self.folder_for(game).ok_or_else(|| {
            let others = games::built_in().iter().filter(|game| self.folder_for(game).is_some());
            let others = Vec::from_iter(others.map(|game| game.name())).join("` or `--game ");
            Error::new(format!("there is no {} starter for {}", self.language(), game.name()))
                .help(format!("add `--game {others}`"))
        })?;
        let mut templates = placed(folder);
        fill_up(&mut templates, self.common());
        Ok(templates)
    }

    pub fn new_game(self) -> Result<Vec<Template>> {
        let mut templates = placed(self.folder(NEW_GAME).ok_or_else(|| {
            let able = Self::all().filter(|kit| kit.folder(NEW_GAME).is_some());
            Error::new(format!("the {} kit cannot serve a reference", self.language())).help(
                format!("use one of: {}", Vec::from_iter(able.map(Self::language)).join(", ")),
            )
        })?);
        fill_up(&mut templates, self.common().filter(|(path, _)| is_kit(path)));
        fill_up(&mut templates, KITS.get_dir(NEW_GAME).into_iter().flat_map(placed));
        Ok(templates)
    }

    fn folder(self, name: &str) -> Option<&'static Dir<'static>> {
        self.0.get_dir(self.0.path().join(name))
    }

    fn folder_for(self, game: &AnyGame) -> Option<&'static Dir<'static>> {
        let names = [
            (!Arc::ptr_eq(game, game.usual())).then_some(ANY_PITS),
            Some(if game.is_built_in() { game.name() } else { OWN }),
            plain_grid(game).map(|_| GRID),
            Some(ANY_GAME),
        ];
        names.into_iter().flatten().find_map(|name| self.folder(name))
    }

    fn common(self) -> impl Iterator<Item = Template> {
        let games = games::built_in().iter().map(|game| game.name());
        let overlays: Vec<_> = games.chain([ANY_GAME, ANY_PITS, GRID, OWN, NEW_GAME]).collect();
        let all = placed(self.0).into_iter();
        all.filter(move |(path, _)| !overlays.iter().any(|name| path.starts_with(name)))
    }
}

/// Those that every project gets, unless it has its own.
pub fn shared() -> impl Iterator<Item = Template> {
    KITS.files().map(|file| (output_path(file.path()), file))
}

pub fn fill_up(templates: &mut Vec<Template>, more: impl Iterator<Item = Template>) {
    let lacking: Vec<_> =
        more.filter(|(path, _)| templates.iter().all(|it| it.0 != *path)).collect();
    templates.extend(lacking);
}

/// A grid of rows of marks, with nothing else in a state or a start.
pub fn plain_grid(game: &AnyGame) -> Option<&'static Grid> {
    let schema = game.schema();
    let Layout::Grid(grid) = &schema.layout else { return None };
    let is_plain = schema.fields.len() == 3 && schema.start_options.is_empty();
    Some(grid).filter(|grid| is_plain && grid.notation.is_none())
}

/// For each language with a starter for `game`: its adapter, by which a project that came from
/// `init` is known, and the text of its `gamespec.yaml`.
pub fn recipes(name: &str) -> Vec<(PathBuf, String)> {
    let own = || Arc::new(Rulebook::own(name, OwnGame::default()));
    let game = games::registry(None).find(name).unwrap_or_else(|_| own());
    let recipe = |kit: Kit| {
        let templates = kit.starter(&game).ok()?;
        let (_, settings) = templates.iter().find(|(path, _)| path == Path::new(FILE_NAME))?;
        let (adapter, _) = templates.iter().find(|(path, _)| is_adapter(path))?;
        Some((adapter.clone(), settings.contents_utf8()?.replace("GAME_NAME", name)))
    };
    Kit::all().filter_map(recipe).collect()
}

/// Or a file that comes with it.
pub fn is_kit(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().starts_with("gamespec")
}

pub fn is_adapter(path: &Path) -> bool {
    path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case("adapter"))
}

fn placed(folder: &'static Dir) -> Vec<Template> {
    let place = |file: &'static File| {
        let path = file.path().strip_prefix(folder.path()).ok()?;
        path.iter().all(|part| part != "__pycache__").then(|| (output_path(path), file))
    };
    all_files(folder).into_iter().filter_map(place).collect()
}

fn output_path(template: &Path) -> PathBuf {
    match template.extension() {
        Some(extension) if extension == "in" => template.with_extension(""),
        _ => template.to_owned(),
    }
}
