//! Fills in the templates under `kits/`.
//!
//! A language's starter is the files under `kits/<language>/`, overlaid with those in its subfolder
//! for the game, or else in `any/`. The kit's name starts with `gamespec`, the adapter is called
//! `adapter`, and the skeleton is the file with TODOs. A final `.in` is dropped from names, since
//! `cargo package` leaves out folders that hold a `Cargo.toml`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};
use itertools::{Itertools, chain};
use serde_json::Value;

use super::new_file::NewFile;
use super::vendor;
use crate::base::error::{Error, Result, choose};
use crate::base::files;
use crate::base::text::{capitalised, shell_word};
use crate::engine::{Request, State};
use crate::model::{AnyGame, Field, Variant};
use crate::run::RunConfig;
use crate::tool::project::FILE_NAME;
use crate::{games, scenario};

static KITS: Dir = include_dir!("$CARGO_MANIFEST_DIR/kits");

const ANY_GAME: &str = "any";
/// Mancala, in a language whose usual starter is fixed to six pits.
const ANY_PITS: &str = "any-pits";
const ALIASES: [(&str, &str); 4] =
    [("c++", "cpp"), ("js", "javascript"), ("node", "javascript"), ("py", "python")];

/// A template with its path in the project.
type Template = (PathBuf, &'static File<'static>);

pub struct Starter {
    pub files: Vec<NewFile>,
    /// The file that the user edits first.
    pub to_edit: PathBuf,
    /// A command without which an existing project cannot use these files.
    pub prerequisite: Option<&'static str>,
}

impl Starter {
    /// Without a `game`, for the first for which the language has a starter.
    pub fn choose(
        language: &str,
        game: Option<&str>,
        rules: &str,
        adapter_only: bool,
    ) -> Result<Self> {
        let mut games = games::built_in().to_vec();
        if let Some(name) = game {
            let names: Vec<_> = games.iter().map(|game| game.name()).collect();
            let chosen = choose("game", name, &names)?.to_owned();
            games.retain(|game| game.name() == chosen);
        }
        let mut starters = games.iter().map(|game| {
            Starter::new(language, &RunConfig::new(game.clone(), rules)?, adapter_only)
        });
        let first = starters.next().expect("there is a built-in game");
        first.or_else(|error| starters.find_map(Result::ok).ok_or(error))
    }

    /// What was written to `dir`, and what to do with it.
    pub fn next_steps(&self, dir: &Path, adapter_only: bool) -> String {
        let top_level = self.files.iter().filter_map(|file| file.path.iter().next()?.to_str());
        let written = top_level.sorted().dedup().join(", ");
        let (folder, to_edit) = (dir.to_string_lossy(), self.to_edit.display());
        let (task, verb) = match adapter_only {
            true => (format!("Edit {to_edit} to match the engine"), "doctor"),
            false => (format!("Fill in the TODOs in {to_edit}"), "run"),
        };
        let enter = (folder != ".").then(|| format!("cd {}", shell_word(&folder)));
        let check = format!("gamespec {verb}");
        let commands = chain!(enter.as_deref(), self.prerequisite, [&*check]).join("\n  ");
        format!("Wrote to {folder}: {written}\n{task}, and check it with:\n  {commands}")
    }

    /// With `adapter_only`, just what connects an engine that exists.
    pub fn new(language: &str, config: &RunConfig, adapter_only: bool) -> Result<Self> {
        let (kit, game) = (find_kit(language)?, &config.game);
        let is_resized = !Arc::ptr_eq(game, game.usual());
        let has_own = is_resized && kit.get_dir(kit.path().join(ANY_PITS)).is_some();
        let mut templates = templates(kit, if has_own { ANY_PITS } else { game.name() })?;
        let adapter = adapter_in(&templates);
        let is_skeleton = |(path, file): &&Template| {
            !path.ends_with("README.md")
                && file.contents_utf8().is_some_and(|text| text.contains("TODO"))
        };
        let engine = templates.iter().find(is_skeleton).expect("every starter has one").0.clone();
        if adapter_only {
            templates.retain(|(path, _)| *path == adapter || is_kit(path));
        } else {
            for shared in KITS.files() {
                let path = output_path(shared.path());
                if templates.iter().all(|(own, _)| *own != path) {
                    templates.push((path, shared));
                }
            }
        }
        let blanks =
            Blanks { config, position: placeholder(game)?, engine: &engine, adapter: &adapter };
        let fill = |(path, template): Template| {
            let text = files::decode(template.contents());
            let is_fixed = is_kit(&path) && path != Path::new(FILE_NAME);
            let text = if is_fixed { text } else { blanks.with_rules(&text) };
            NewFile { path, contents: blanks.fill(&text).into() }
        };
        let mut files: Vec<_> = templates.into_iter().map(fill).collect();
        let is_rust = kit.path() == Path::new("rust");
        if is_rust {
            files.extend(vendor::library());
            files.extend((!adapter_only).then(vendor::lock_file));
        }
        let prerequisite = (is_rust && adapter_only)
            .then_some("cargo add gamespec --path vendor/gamespec --no-default-features");
        Ok(Self { files, to_edit: if adapter_only { adapter } else { engine }, prerequisite })
    }

    /// Writes every file, or none. A README or `.gitignore` that is already there is left to stand.
    pub fn write(&mut self, folder: &Path) -> Result<()> {
        let exists = |file: &NewFile| folder.join(&file.path).symlink_metadata().is_ok();
        let is_optional =
            |file: &NewFile| KITS.files().any(|shared| output_path(shared.path()) == file.path);
        self.files.retain(|file| !(is_optional(file) && exists(file)));
        if let Some(taken) = self.files.iter().find(|file| exists(file)) {
            let message = format!(
                "{} already exists, so nothing was written",
                folder.join(&taken.path).display()
            );
            let help = match taken.path == self.to_edit && !is_adapter(&taken.path) {
                true => "to connect an engine that exists, add `--adapter-only`",
                false => "choose another folder, or move that file away",
            };
            return Err(Error::new(message).help(help));
        }
        for (done, file) in self.files.iter().enumerate() {
            files::create(&folder.join(&file.path), &file.contents).inspect_err(|_| {
                self.files[..done]
                    .iter()
                    .for_each(|file| drop(fs::remove_file(folder.join(&file.path))));
            })?;
        }
        Ok(())
    }
}

/// For each language with a starter for `game`: its adapter, by which a project that came from
/// `init` is known, and the text of its `gamespec.yaml`.
pub fn recipes(game: &str) -> Vec<(PathBuf, String)> {
    let recipe = |kit| {
        let templates = templates(kit, game).ok()?;
        let (_, settings) = templates.iter().find(|(path, _)| path == Path::new(FILE_NAME))?;
        Some((adapter_in(&templates), settings.contents_utf8()?.replace("GAME_NAME", game)))
    };
    KITS.dirs().filter_map(recipe).collect()
}

fn find_kit(language: &str) -> Result<&'static Dir<'static>> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(language));
    let languages: Vec<_> = KITS.dirs().filter_map(|kit| kit.path().to_str()).collect();
    let language = choose("language", alias.map_or(language, |(_, name)| name), &languages)?;
    Ok(KITS.get_dir(language).expect("it is one of the folders"))
}

fn templates(kit: &'static Dir, game: &str) -> Result<Vec<Template>> {
    let folder = |name: &str| kit.get_dir(kit.path().join(name));
    let built_in = games::built_in();
    let variants = built_in.iter().map(|game| game.name()).chain([ANY_GAME, ANY_PITS]);
    let variants: Vec<_> = variants.filter(|name| folder(name).is_some()).collect();
    let chosen =
        [game, ANY_GAME].into_iter().find(|name| variants.contains(name)).ok_or_else(|| {
            Error::new(format!("there is no {} starter for {game}", kit.path().display()))
                .help(format!("add `--game {}`", variants.join("` or `--game ")))
        })?;
    let place = |file: &'static File| {
        let path = file.path().strip_prefix(kit.path()).ok()?;
        let path = path.strip_prefix(chosen).unwrap_or(path);
        let is_foreign = variants.iter().chain(&["__pycache__"]).any(|name| path.starts_with(name));
        let own_version = kit.get_file(kit.path().join(chosen).join(path));
        let is_replaced = own_version.is_some_and(|own| own.path() != file.path());
        (!is_foreign && !is_replaced).then(|| (output_path(path), file))
    };
    Ok(vendor::all_files(kit).into_iter().filter_map(place).collect())
}

fn output_path(template: &Path) -> PathBuf {
    match template.extension() {
        Some(extension) if extension == "in" => template.with_extension(""),
        _ => template.to_owned(),
    }
}

fn adapter_in(templates: &[Template]) -> PathBuf {
    let adapter = templates.iter().find(|(path, _)| is_adapter(path));
    adapter.expect("every starter has one").0.clone()
}

/// Or a file that comes with it.
fn is_kit(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().starts_with("gamespec")
}

fn is_adapter(path: &Path) -> bool {
    path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case("adapter"))
}

/// The shortest position in the game's suite. A skeleton reports it, so that its failures are
/// differences and not protocol errors.
fn placeholder(game: &AnyGame) -> Result<State> {
    let steps = scenario::embedded(game)?.into_iter().flat_map(|scenario| scenario.steps());
    let positions = steps.filter_map(|step| match step.request {
        Request::Set(position) => Some(position),
        _ => None,
    });
    Ok(positions
        .min_by_key(|position| Value::from(position.clone()).to_string().len())
        .unwrap_or_default())
}

/// What stands in for the capitalised words of a template. They are valid names or sit in
/// strings, so the templates can be linted as they are.
struct Blanks<'a> {
    config: &'a RunConfig,
    position: State,
    engine: &'a Path,
    adapter: &'a Path,
}

impl Blanks<'_> {
    /// The templates are written for the default rules.
    fn with_rules(&self, template: &str) -> String {
        let RunConfig { game, variant, .. } = self.config;
        let (rules, mut text) = (&variant.name, template.to_owned());
        if Variant::parse(game.schema(), "").is_ok_and(|usual| usual != *variant) {
            text = text
                .replace("game: GAME_NAME\n", &format!("game: GAME_NAME\nrules: {rules}\n"))
                .replace("default).main()", &format!("default).rules(\"{rules}\").main()"));
        }
        let size = game.schema().size_option().map(|option| variant.get(option));
        let Some(pits) = size else { return text };
        ["PITS = ", "PITS: usize = ", "\"1-"]
            .iter()
            .fold(text, |text, lead| text.replace(&format!("{lead}6"), &format!("{lead}{pits}")))
    }

    fn fill(&self, template: &str) -> String {
        let game = &self.config.game;
        let (name, fields) = (game.name(), Field::names(&game.schema().fields));
        let for_each_field = |line: &str| match line.contains("FIELD_NAME") {
            false => line.to_owned(),
            true => (self.position.iter())
                .map(|(field, value)| {
                    line.replace("FIELD_NAME", field).replace("FIELD_VALUE", &in_string(value))
                })
                .collect(),
        };
        (template.split_inclusive('\n').map(for_each_field).collect::<String>())
            .replace("GAME_NAME", name)
            .replace("GAME_MODULE", &name.replace('-', "_"))
            .replace("GAME_TYPE", &name.split('-').map(capitalised).collect::<String>())
            .replace("FIELD_LIST", &fields.join(", "))
            .replace("POSITION_JSON", &in_string(&self.position.clone().into()))
            .replace("ENGINE_FILE", &self.engine.to_string_lossy())
            .replace("ADAPTER_FILE", &self.adapter.to_string_lossy())
    }
}

/// JSON, escaped for a string literal in any of the languages.
fn in_string(value: &Value) -> String {
    value.to_string().replace('\\', r"\\").replace('"', r#"\""#)
}
